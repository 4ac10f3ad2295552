/* Gives matches their knowledge while people play, and learns in the background what is missing.
 *
 * It has one thread, at the lowest priority, which works on copies of the matches and only while there is
 * something to learn. Matches under the same rules share what it learns. Any thread may call it. */
#pragma once

#include "knowledge.h"

typedef struct Learner Learner;

/* It learns only with KNOWLEDGE_AUTO and no limit on nodes, since that promises the same moves each time. */
Learner *learner_new(KnowledgeSource source, const parlor_effort *effort);

/* Does not wait for the lesson to end. Nothing else may be using the learner. */
void learner_free(Learner *learner);

/* Says that the computer will be wanted for this match, so that learning can begin. It reads no file. */
void learner_expect(Learner *learner, parlor_match *match);

/* Gives the match the best that is known now, and expects it again. Call it before each search. If nothing
 * can be found, there is a note, and the computer plays without knowledge. */
void learner_teach(Learner *learner, parlor_match *match);

/* How much work has gone into the best that has been learned here for a match's rules; 0 if none has. */
int64_t learner_work_done(Learner *learner, const parlor_match *match);

/* Whether it has more to learn about them. */
bool learner_is_studying(Learner *learner, const parlor_match *match);

/* What the user has yet to be told, such as that a file was damaged. Each note comes only once. */
Strings learner_take_notes(Learner *learner);
void learner_add_note(Learner *learner, const char *note);
