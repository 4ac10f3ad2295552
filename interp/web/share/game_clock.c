#include "share/game_clock.h"

#include "base/clock.h"

GameClock game_clock_new(int64_t total, int64_t increment) {
    GameClock clock = {.total = total, .increment = increment, .running = -1, .last = -1};
    for (int seat = 0; seat < PARLOR_MAX_SIDES; seat++) clock.left[seat] = total;
    return clock;
}

int64_t game_clock_left(const GameClock *clock, int seat) {
    int64_t left = clock->left[seat] - (seat == clock->running ? monotonic_milliseconds() - clock->since : 0);
    return left > 0 ? left : 0;
}

void game_clock_pass(GameClock *clock, int seat, bool is_timed) {
    if (!clock->total || !clock->has_begun) return;
    if (clock->running >= 0) clock->left[clock->running] = game_clock_left(clock, clock->running);
    if (seat >= 0 && clock->last >= 0 && seat != clock->last && clock->left[clock->last])
        clock->left[clock->last] += clock->increment;
    if (seat >= 0) clock->last = seat;
    clock->running = is_timed ? seat : -1;
    clock->since = monotonic_milliseconds();
}

void game_clock_go_back(GameClock *clock) {
    enum { ENOUGH = 30 * 1000 };
    int64_t least = clock->total < ENOUGH ? clock->total : ENOUGH;
    game_clock_pass(clock, -1, false);
    clock->last = -1;
    for (int seat = 0; seat < PARLOR_MAX_SIDES; seat++)
        if (clock->left[seat] < least) clock->left[seat] = least;
}
