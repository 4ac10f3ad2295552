/* Is it exciting? That is judged by how the learned chance of winning moves. */
#include <string.h>

#include "report/answers/answers.h"

enum { FEWEST_DECIDED = 10 };

/* Percentages of a game. */
enum { EARLY = 40, LATE = 65 };

static const char *judge(parlor_estimate changes, parlor_estimate comebacks, parlor_estimate settled) {
    if (settled.games < FEWEST_DECIDED) return "Too few games were decided to tell.";
    if (settled.value < EARLY) return "Not for long.";
    bool swings = changes.value >= 1 || comebacks.value >= 0.2;
    if (settled.value >= LATE) return swings ? "Yes." : "It stays open until late, but seldom swings.";
    return swings ? "Fairly." : "Not very.";
}

void answer_excitement(Answer *answer, const Summary *run, const Summary *base) {
    (void)base;
    const parlor_measure *changes = find_measure(run, PARLOR_LEAD_CHANGES, ""),
                         *comebacks = find_measure(run, PARLOR_COMEBACKS, ""),
                         *settled = find_measure(run, PARLOR_SETTLED, "");
    if (!changes || !comebacks || !settled) return;
    Strings *sentences = &answer->sentences;
    strings_add(sentences, "%s", judge(changes->estimate, comebacks->estimate, settled->estimate));
    if (changes->estimate.games > 0)
        strings_add(sentences, "The lead changed hands %s times a game.",
                    estimate_figure(changes->estimate).text);
    if (settled->estimate.games > 0)
        strings_add(
            sentences,
            "In %s of the decided games the winner came back from a chance under %.3g%%. On average the "
            "winner was clear for good, with a chance of 75%% or more, after %s of the game.",
            estimate_figure(comebacks->estimate).text, 50.0 / team_count_of(run),
            percentage_figure(settled->estimate).text);
    const char *origin = text_at(run->tally, "setup.knowledge.origin");
    if (strcmp(origin, "rules") == 0 || strcmp(origin, "relative") == 0)
        strings_add(sentences,
                    "These chances are only a guess, since nothing was learned under these rules.");
}
