#define _GNU_SOURCE /* for sched_getaffinity */
#include "computer.h"

#include <assert.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numbers.h"

enum { SETUP_SHARE = 25, LONGEST_SETUP_MOVE = 100 };

uint64_t fresh_seed(void) {
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) == 0) return seed;
    return (uint64_t)read_nanoseconds(CLOCK_REALTIME) ^ (uint64_t)getpid() << 48;
}

int usable_processors(void) {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    cpu_set_t allowed[8]; /* the call fails without room for all that the kernel knows, which may be 8,192 */
    if (sched_getaffinity(0, sizeof allowed, allowed) == 0) return CPU_COUNT_S(sizeof allowed, allowed);
    return larger((int)sysconf(_SC_NPROCESSORS_ONLN), 1);
#endif
}

/* The dice get the seed itself. The computer gets a draw from another generator, which is too short to give
 * the seed back. */
Computer computer_new(parlor_effort effort) {
    uint64_t seed = effort.seed;
    Computer computer = {.effort = effort,
                         .random_state = {(unsigned short)(seed >> 32 ^ seed >> 48), (unsigned short)seed,
                                          (unsigned short)(seed >> 16)}};
    computer.effort.seed = (uint64_t)nrand48(computer.random_state);
    return computer;
}

void computer_free(Computer *computer) {
    for (int level = 0; level < PARLOR_LEVEL_COUNT; level++) {
        parlor_player_free(computer->players[level]);
        parlor_player_free(computer->setup_players[level]);
    }
}

parlor_player *computer_player(Computer *computer, parlor_level level, const parlor_match *match,
                               parlor_report *report) {
    bool setting_up = parlor_match_state(match)->setting_up;
    parlor_player **player = setting_up ? &computer->setup_players[level] : &computer->players[level];
    parlor_effort effort = computer->effort;
    effort.level = level;
    if (setting_up && effort.nodes) effort.nodes = effort.nodes / SETUP_SHARE + 1;
    if (setting_up && effort.milliseconds)
        effort.milliseconds = smaller(larger(effort.milliseconds / SETUP_SHARE, 1), LONGEST_SETUP_MOVE);
    if (!*player) *player = parlor_player_new(&effort, report);
    return *player;
}

int computer_choose(Computer *computer, parlor_level level, parlor_match *match, parlor_report *report) {
    parlor_player *player = computer_player(computer, level, match, report);
    return player ? parlor_player_choose(player, match, report) : -1;
}

Hint computer_hint(Computer *computer, parlor_level level, parlor_match *match, parlor_report *report) {
    parlor_player *player = computer_player(computer, level, match, report);
    return player ? find_hint(player, level, match, report) : (Hint){0};
}

int computer_choose_at_random(Computer *computer, const parlor_match *match) {
    assert(parlor_match_state(match)->move_count > 0);
    return (int)(erand48(computer->random_state) * parlor_match_state(match)->move_count);
}
