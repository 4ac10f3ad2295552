/* A designer's questions about one run, answered in sentences that are the same in a terminal and on the
 * page. */
#pragma once

#include "report/phrases.h"

typedef struct {
    const char *question;
    Strings sentences;
    Strings details; /* a list that follows them */
    char *command;   /* that the last detail speaks of; may be NULL */
} Answer;

enum { QUESTION_COUNT = 4 };

/* Those that the run can answer. Free them with answers_free. */
typedef struct {
    Answer items[QUESTION_COUNT];
    int count;
} Answers;

Answers answers_for(const Results *results, const Summary *run);
void answers_free(Answers *answers);

/* Adds a sentence on the flags that would answer the other questions, if there are any. */
void add_unasked(Strings *sentences, const Summary *run);

/* Each adds nothing if the run cannot tell. `base` is NULL unless the run is compared with one. */
typedef void Answerer(Answer *answer, const Summary *run, const Summary *base);
Answerer answer_fairness, answer_changes, answer_skill, answer_excitement;
