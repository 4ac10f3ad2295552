/* Does skill matter? The ladder tells what thinking longer is worth, and how often far less thought wins. */
#include "report/answers/answers.h"

/* The least luck, in percent, that is worth a mention. */
enum { SOME_LUCK = 20 };

/* A score that is at most this much above an even one shows hardly any skill. */
static const double SLIGHT_EDGE = 0.15;

typedef struct {
    parlor_estimate doubling, last_doubling, over_weakest, over_random, elo, luck;
    double even;
} Skill;

static Skill skill_of(const Summary *run) {
    Skill skill = {.even = 1.0 / team_count_of(run)};
    FOR_EACH_MEASURE (measure, run) {
        if (measure->topic == PARLOR_DOUBLING)
            *(*measure->item ? &skill.last_doubling : &skill.doubling) = measure->estimate;
        if (measure->topic == PARLOR_OVER_WEAKEST) skill.over_weakest = measure->estimate;
        if (measure->topic == PARLOR_OVER_RANDOM) skill.over_random = measure->estimate;
        if (measure->topic == PARLOR_ELO && !*measure->item) skill.elo = measure->estimate;
        if (measure->topic == PARLOR_LUCK) skill.luck = measure->estimate;
    }
    return skill;
}

static const char *judge(const Skill *skill) {
    bool thought_helps = skill->over_weakest.low > skill->even || skill->doubling.low > skill->even;
    if (skill->over_random.high < skill->even + SLIGHT_EDGE && skill->over_random.games > 0) return "Hardly.";
    if (!thought_helps && !(skill->over_random.low > skill->even)) return "These games cannot tell.";
    if (!thought_helps) return "Yes, but more thought did not clearly help.";
    return skill->luck.value >= SOME_LUCK ? "Yes, and so does luck." : "Yes.";
}

static int64_t count_unfinished(const json_t *ladder) {
    int64_t count =
        number_at(ladder, "over_weakest.unfinished") + number_at(ladder, "over_random.unfinished");
    const char *nodes;
    const json_t *rung;
    FOR_EACH_KEY (nodes, rung, json_at(ladder, "doublings")) count += number_at(rung, "unfinished");
    return count;
}

void answer_skill(Answer *answer, const Summary *run, const Summary *base) {
    (void)base;
    const json_t *ladder = json_at(run->tally, "ladder");
    if (!ladder || team_count_of(run) < 2) return;
    Skill skill = skill_of(run);
    Strings *sentences = &answer->sentences;
    strings_add(sentences, "%s", judge(&skill));
    if (skill.doubling.games > 0)
        strings_add(sentences,
                    "With twice its rival%s nodes the computer scored %s, where an equal scores %.3g%%. So a "
                    "doubling is worth %s Elo points.",
                    team_count_of(run) > 2 ? "s'" : "'s", estimate_figure(skill.doubling).text,
                    100 * skill.even, estimate_figure(skill.elo).text);
    if (skill.last_doubling.games > 0)
        strings_add(sentences, "The last doubling, to %s nodes, scored %s.",
                    count_figure(number_at(run->tally, "setup.ladder")).text,
                    estimate_figure(skill.last_doubling).text);
    if (skill.over_weakest.games > 0)
        strings_add(
            sentences,
            "The top of the ladder scored %s against its foot. It lost %s as often as it would by drawing "
            "lots, and that much is luck.",
            estimate_figure(skill.over_weakest).text, percentage_figure(skill.luck).text);
    if (skill.over_random.games > 0)
        strings_add(sentences, "Against random moves it scored %s.", estimate_figure(skill.over_random).text);
    int64_t unfinished = count_unfinished(ladder);
    if (unfinished)
        strings_add(sentences, "That leaves out %s unfinished game%s.", count_figure(unfinished).text,
                    plural(unfinished));
}
