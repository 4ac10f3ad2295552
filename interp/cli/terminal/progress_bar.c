#include "terminal/progress_bar.h"

#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/json.h"

enum { BAR_WIDTH = 20, ROOM_FOR_FIGURES = 46 };

static atomic_long interrupted_at; /* the second of the first interrupt, or 0 */

/* Some programs send the signal twice at once, so only a later one ends this one. */
static void note_interrupt(int signal_number) {
    long now = (long)time(NULL), first = 0;
    if (atomic_compare_exchange_strong(&interrupted_at, &first, now) || now - first < 2) return;
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void interrupt_on(int signal_number) {
    sigaction(signal_number, &(struct sigaction){.sa_handler = note_interrupt, .sa_flags = SA_RESTART}, NULL);
}

void interrupt_on_termination(void) {
    interrupt_on(SIGTERM);
}

bool was_interrupted(void) {
    return atomic_load(&interrupted_at) != 0;
}

static atomic_bool bar_is_shown;

ProgressBar progress_bar_begin(const Stream *stream, const char *label, int64_t games) {
    interrupt_on(SIGINT);
    return (ProgressBar){
        .stream = stream, .label = label, .games = games, .started = monotonic_milliseconds()};
}

static void show_time_left(const Stream *stream, double seconds) {
    if (seconds < 100)
        stream_print(stream, TEXT_DIM, ", %.0f s left", seconds);
    else if (seconds < 6000)
        stream_print(stream, TEXT_DIM, ", %.0f min left", seconds / 60);
    else
        stream_print(stream, TEXT_DIM, ", %.0f h left", seconds / 3600);
}

/* It keeps within one line, or going back to the line's start would not erase it. */
static void draw_bar(const ProgressBar *bar, double share, int64_t played) {
    const Stream *stream = bar->stream;
    int room = stream->columns - ROOM_FOR_FIGURES, width = smaller(room, BAR_WIDTH);
    flockfile(stream->file);
    fputc('\r', stream->file);
    if (string_width(bar->label) < room - width) stream_print(stream, TEXT_PLAIN, "%s ", bar->label);
    for (int i = 0; i < width; i++) {
        bool full = i < (int)(share * width);
        fputs(stream->unicode ? (full ? "█" : "░") : (full ? "#" : "."), stream->file);
    }
    stream_print(stream, TEXT_PLAIN, " %d%%", (int)(100 * share));
    if (room >= 0) stream_print(stream, TEXT_PLAIN, ", %" PRId64 " game%s", played, plural(played));
    if (room >= 0 && share > 0)
        show_time_left(stream,
                       (double)(monotonic_milliseconds() - bar->started) / 1000 * (1 - share) / share);
    fputs("\033[K", stream->file);
    fflush(stream->file);
    atomic_store(&bar_is_shown, true);
    funlockfile(stream->file);
}

static void tell_progress(ProgressBar *bar, double share, int64_t played) {
    enum { INTERVAL = 200 };
    if (monotonic_milliseconds() - bar->told < INTERVAL) return;
    bar->told = monotonic_milliseconds();
    print_rounded_json(bar->stream, json_pack("{so sf sI}", "progress", lenient_string(bar->label), "share",
                                              (int)(1000 * share) / 1000.0, "games", (json_int_t)played));
}

bool progress_bar_show_share(void *owner, double share_done, int64_t games_played) {
    ProgressBar *bar = owner;
    const char *terminal = getenv("TERM");
    if (bar->stream->tells_progress)
        tell_progress(bar, share_done, games_played);
    else if (bar->stream->is_terminal && !(terminal && strcmp(terminal, "dumb") == 0))
        draw_bar(bar, share_done, games_played);
    return !was_interrupted();
}

bool progress_bar_show(void *owner, int64_t games_played) {
    const ProgressBar *bar = owner;
    return progress_bar_show_share(owner, (double)games_played / (double)bar->games, games_played);
}

void progress_bar_erase(const Stream *stream) {
    if (atomic_exchange(&bar_is_shown, false)) fputs("\r\033[K", stream->file);
    fflush(stream->file);
}
