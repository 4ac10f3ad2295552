/* Whatever a ruleset says, the computer can read it, learn it and play it. PARLOR_RULESETS=N tries more
 * rulesets. */
#include <stdlib.h>

#include "../support/differential.h"
#include "fixture.h"

#ifdef PARLOR_SANITIZED
enum { USUAL_SEEDS = 7 };
#else
enum { USUAL_SEEDS = 8 };
#endif
enum { WORK = 5 * 1000 * 1000, MOVES = 4 };

/* Random rules can meet a limit in any position, which is their own fault. */
static bool is_fine(bool succeeded) {
    const char *said = diagnostics();
    if (!succeeded && !strstr(said, "more than") && !strstr(said, "too ")) fail_msg("%s", said);
    return succeeded;
}

static bool plays_on(parlor_match *match, parlor_player *player) {
    const parlor_state *state = parlor_match_state(match);
    double chances[PARLOR_MAX_SIDES];
    if (state->turn == PARLOR_NOBODY || !is_fine(parlor_match_chances(match, chances, &report))) return false;
    for (int side = 0; side < PARLOR_MAX_SIDES; side++)
        assert_true(chances[side] >= 0 && chances[side] <= 1.000001);
    int index = state->turn == PARLOR_CHANCE ? 0 : parlor_player_choose(player, match, &report);
    return is_fine(index >= 0) &&
           is_fine(parlor_match_play(match, parlor_match_move(match, index)->text, &report) == PARLOR_PLAYED);
}

static bool learns_and_plays(uint64_t seed) {
    AUTO_TEXT yaml = {0};
    AUTO_TEXT lua = {0};
    random_ruleset((Choices){.random = random_stream(seed, 0)}, &yaml, &lua);
    put("game.yaml", text_string(&yaml));
    put("game.lua", text_string(&lua));
    parlor_match *match = parlor_match_open("game.yaml", NULL, &report);
    parlor_knowledge *knowledge =
        match ? parlor_learn(match, &(parlor_lesson){.work = WORK}, NULL, NULL, &report) : NULL;
    bool has_learned = is_fine(knowledge != NULL);
    parlor_player *player = new_player(LEAST, seed);
    if (has_learned) assert_true(parlor_match_set_knowledge(match, knowledge));
    for (int moves = 0; has_learned && moves < MOVES && plays_on(match, player);) moves++;
    parlor_player_free(player);
    parlor_knowledge_free(knowledge);
    parlor_match_free(match);
    return has_learned;
}

TEST(random_rulesets_are_learned_and_played) {
    const char *wanted = getenv("PARLOR_RULESETS");
    uint64_t seeds = wanted ? strtoul(wanted, NULL, 10) : USUAL_SEEDS, learned = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) learned += learns_and_plays(seed);
    assert_true(4 * learned >= 3 * seeds);
}

int main(void) {
    const struct CMUnitTest tests[] = {IN_SCRATCH(random_rulesets_are_learned_and_played)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
