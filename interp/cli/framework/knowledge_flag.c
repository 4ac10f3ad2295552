#include "framework/knowledge_flag.h"

#include <string.h>
#include <unistd.h>

#include "computer.h"
#include "terminal/diagnostics.h"
#include "terminal/progress_bar.h"

bool read_knowledge(Call *call) {
    const char *flag = call->flags[FLAG_KNOWLEDGE], *text = flag ? flag : getenv("PARLOR_KNOWLEDGE");
    if (!(call->command->flags & TAKES(FLAG_KNOWLEDGE)) || !text || !*text) return true;
    call->knowledge = knowledge_source(text);
    if (call->knowledge.mode != KNOWLEDGE_FILE || strpbrk(text, "./") || access(text, F_OK) == 0) return true;
    return usage_error(call, "%s must be `auto`, `kept`, `rules`, `none` or the path of a file, not `%s`",
                       flag ? "--knowledge" : "PARLOR_KNOWLEDGE", text);
}

bool study_game(const Call *call, parlor_match *match, const char *label, int threads) {
    if (!give_knowledge(match, call->knowledge, call->report)) return false;
    show_report(&call->err, call->report);
    if (call->knowledge.mode != KNOWLEDGE_AUTO || is_learned(parlor_match_knowledge(match)) ||
        parlor_match_is_pure_luck(match) || was_interrupted())
        return true;
    AUTO_FREE char *title = formatted("Learning %s", label);
    ProgressBar bar = progress_bar_begin(&call->err, title, 0);
    parlor_lesson lesson = {.work = PARLOR_FIRST_LESSON, .threads = smaller(threads, MOST_COMPUTER_THREADS)};
    SHARED_KNOWLEDGE *learned = parlor_learn(match, &lesson, progress_bar_show_share, &bar, call->report);
    progress_bar_erase(&call->err);
    if (!learned) return false;
    parlor_match_set_knowledge(match, learned);
    AUTO_FREE char *failure = NULL;
    if (!was_interrupted()) free(keep_knowledge(learned, &failure));
    if (failure) complain(&call->err, PARLOR_NOTE, "%s", failure);
    return true;
}
