#include "computer.h"

#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

enum { SETUP_SHARE = 25, LONGEST_SETUP_MOVE = 100 };

uint64_t fresh_seed(void) {
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) == 0) return seed;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 48;
}

/* The dice get the seed itself. The computer gets a draw from another generator, which is too short to give
 * the seed back. */
Computer computer_new(const Call *call) {
    uint64_t seed = call->flags[FLAG_SEED] ? call->numbers[FLAG_SEED] : fresh_seed();
    bool timed = call->flags[FLAG_TIME] || !call->flags[FLAG_NODES];
    Computer computer = {.effort = {.milliseconds = timed ? (int)call->numbers[FLAG_TIME] : 0,
                                    .nodes = (int64_t)call->numbers[FLAG_NODES],
                                    .threads = (int)call->numbers[FLAG_THREADS]},
                         .random_state = {(unsigned short)(seed >> 32 ^ seed >> 48), (unsigned short)seed,
                                          (unsigned short)(seed >> 16)}};
    computer.effort.seed = (uint64_t)nrand48(computer.random_state);
    return computer;
}

void computer_free(Computer *computer) {
    for (int level = 0; level < PARLOR_LEVEL_COUNT; level++) {
        parlor_player_free(computer->players[level]);
        parlor_player_free(computer->hasty_players[level]);
    }
}

int computer_choose(Computer *computer, parlor_level level, parlor_match *match, parlor_report *report) {
    bool hasty = parlor_match_state(match)->setting_up;
    parlor_player **player = hasty ? &computer->hasty_players[level] : &computer->players[level];
    parlor_effort effort = computer->effort;
    effort.level = level;
    if (hasty && effort.nodes) effort.nodes = effort.nodes / SETUP_SHARE + 1;
    if (hasty && effort.milliseconds)
        effort.milliseconds = smaller(larger(effort.milliseconds / SETUP_SHARE, 1), LONGEST_SETUP_MOVE);
    if (!*player) *player = parlor_player_new(&effort, report);
    return *player ? parlor_player_choose(*player, match, report) : -1;
}

int computer_choose_at_random(Computer *computer, const parlor_match *match) {
    return (int)(erand48(computer->random_state) * parlor_match_state(match)->move_count);
}

bool show_hint(const Stream *out, parlor_match *match, int index, parlor_report *report) {
    char *story = parlor_match_foretell(match, index, report);
    if (!story) return false;
    stream_say(out, INK_PLAIN, "Try `%s`%s %s", parlor_match_move(match, index)->text, *story ? ":" : ".",
               story);
    free(story);
    return true;
}
