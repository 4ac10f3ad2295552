#include "report/answers/answers.h"

Answers answers_for(const Results *results, const Summary *run) {
    static const struct {
        const char *question;
        Answerer *answer;
    } QUESTIONS[QUESTION_COUNT] = {{"Is it fair?", answer_fairness},
                                   {"Did my rule ever matter?", answer_changes},
                                   {"Does skill matter?", answer_skill},
                                   {"Is it exciting?", answer_excitement}};
    bool is_compared = run != results->runs && number_at(results->runs->tally, "games");
    Answers answers = {0};
    for (int i = 0; number_at(run->tally, "games") && i < QUESTION_COUNT; i++) {
        Answer answer = {.question = QUESTIONS[i].question};
        QUESTIONS[i].answer(&answer, run, is_compared ? results->runs : NULL);
        if (answer.sentences.count) answers.items[answers.count++] = answer;
    }
    return answers;
}

void answers_free(Answers *answers) {
    for (Answer *answer = answers->items; answer < answers->items + answers->count; answer++) {
        strings_free(&answer->sentences);
        strings_free(&answer->details);
        free(answer->command);
    }
}

void add_unasked(Strings *sentences, const Summary *run) {
    if (team_count_of(run) < 2 || !number_at(run->tally, "games") || json_at(run->tally, "ladder")) return;
    strings_add(sentences, "`--ladder` would also tell whether skill matters%s.",
                has_only_random_players(run) ? ", and `--players ai` whether the game is exciting" : "");
}
