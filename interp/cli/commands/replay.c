#include "computer.h"
#include "framework/knowledge_flag.h"
#include "framework/operand.h"
#include "review_json.h"
#include "terminal/diagnostics.h"
#include "terminal/display.h"
#include "terminal/progress_bar.h"
#include "terminal/review_text.h"
#include "viewers.h"

static json_t *position_as_json(const parlor_match *match) {
    const parlor_past_move *last = parlor_match_past_move(match, parlor_match_state(match)->ply - 1);
    json_t *told =
        json_pack("{ss? ss?}", "move", last ? last->text : NULL, "story", last ? last->story : NULL);
    return merged(merged(state_as_json(match), told), secrecy_as_json(last));
}

/* Plays the record again in one match, so that each trace line stands beside its move. */
static bool replay(Call *call, parlor_match *match, TraceOutput *tracer) {
    const Stream *out = &call->out;
    bool as_json = call->flags[FLAG_JSON];
    int end = parlor_match_state(match)->ply, resigned = parlor_match_state(match)->resigned;
    if (!as_json)
        stream_say(out, TEXT_BOLD, "%s, %d move%s", parlor_match_game(match)->name, end, plural(end));
    if (!parlor_match_seek(match, 0, call->report) ||
        !parlor_match_listen(match, trace_event, tracer, true, call->report))
        return false;
    for (int ply = 0; ply < end && !ferror(out->file); ply++) {
        if (as_json)
            print_json(out, position_as_json(match));
        else
            show_past_moves(out, match, ply, ply + 1);
        if (parlor_match_play(match, parlor_match_past_move(match, ply)->text, call->report) != PARLOR_PLAYED)
            return false;
    }
    if (resigned >= 0 && parlor_match_resign(match, resigned, call->report) == PARLOR_FAILED) return false;
    if (as_json) print_json(out, position_as_json(match));
    if (!as_json) fputc('\n', out->file);
    return as_json || show_board(out, match, call->report);
}

static bool tell_view(const Call *call, parlor_match *match, int viewer) {
    const Stream *out = &call->out;
    parlor_match *view = parlor_match_view(match, viewer, call->report);
    if (!view) return false;
    int end = parlor_match_state(view)->ply;
    stream_say(out, TEXT_BOLD, "%s, as %s knows it, %d move%s", parlor_match_game(view)->name,
               viewer_name(view, viewer), end, plural(end));
    show_past_moves(out, view, 0, end);
    fputc('\n', out->file);
    return show_board(out, view, call->report);
}

/* A line waits for the view's next move, so that it is of the position that seek_in_view would find. */
static bool print_view(const Call *call, parlor_match *match, int viewer) {
    int end = parlor_match_state(match)->ply, resigned = parlor_match_state(match)->resigned, waiting = 0;
    json_auto_t *line = NULL;
    for (int ply = 0; ply <= end && !ferror(call->out.file); ply++) {
        if (!parlor_match_seek(match, ply, call->report) ||
            (ply == end && resigned >= 0 &&
             parlor_match_resign(match, resigned, call->report) == PARLOR_FAILED))
            return false;
        const parlor_match *view = parlor_match_view(match, viewer, call->report);
        if (!view) return false;
        if (parlor_match_state(view)->ply > waiting) print_json(&call->out, json_incref(line));
        waiting = parlor_match_state(view)->ply;
        json_decref(line);
        line = position_as_json(view);
    }
    if (line) print_json(&call->out, json_incref(line));
    return true;
}

static Status replay_view(const Call *call, parlor_match *match, int viewer) {
    if (call->flags[FLAG_TRACE] || call->flags[FLAG_REVIEW]) {
        usage_error(call, "%s goes by the whole truth, so it cannot go with --as in a game with secrets",
                    FLAGS[call->flags[FLAG_TRACE] ? FLAG_TRACE : FLAG_REVIEW].name);
        return STATUS_BAD_USAGE;
    }
    return (call->flags[FLAG_JSON] ? print_view : tell_view)(call, match, viewer) ? STATUS_FINE
                                                                                  : STATUS_BAD_INPUT;
}

static bool review(Call *call, parlor_match *match) {
    if (!parlor_match_state(match)->ply)
        return complain(&call->err, PARLOR_ERROR,
                        "there is nothing to review, because no move has been made");
    if (!study_game(call, match, parlor_match_game(match)->id, usable_processors())) return false;
    if (was_interrupted()) return complain(&call->err, PARLOR_ERROR, "interrupted before the review began");
    parlor_effort effort = effort_asked_for(call);
    if (effort.milliseconds && !call->flags[FLAG_TIME]) effort.milliseconds = REVIEW_MILLISECONDS;
    effort.seed = 0;
    Review *review = review_new(match, effort, NULL, call->report);
    if (!review) return false;
    json_auto_t *told = review_as_json(review, match);
    review_free(review);
    if (call->flags[FLAG_JSON]) {
        print_rounded_json(&call->out, json_incref(told));
        return true;
    }
    const parlor_state *state = parlor_match_state(match);
    stream_say(&call->out, TEXT_BOLD, "%s, %d move%s. %s.", parlor_match_game(match)->name, state->ply,
               plural(state->ply), state->headline);
    show_review(&call->out, told);
    if (effort.nodes) show_knowledge(&call->out, match);
    return true;
}

static bool check_flags(const Call *call) {
    static const FlagId REVIEW_FLAGS[] = {FLAG_TIME, FLAG_NODES, FLAG_KNOWLEDGE};
    if (call->flags[FLAG_REVIEW])
        return !call->flags[FLAG_TRACE] || usage_error(call, "--trace cannot go with --review");
    for (int i = 0; i < COUNT_OF(REVIEW_FLAGS); i++)
        if (call->flags[REVIEW_FLAGS[i]])
            return usage_error(call, "%s needs --review", FLAGS[REVIEW_FLAGS[i]].name);
    return true;
}

static Status run_replay(Call *call) {
    if (!check_flags(call)) return STATUS_BAD_USAGE;
    AUTO_MATCH *match = open_operand(call);
    int viewer;
    if (!match) return STATUS_BAD_INPUT;
    if (!read_viewer(call, match, &viewer)) return STATUS_BAD_USAGE;
    if (viewer != PARLOR_UMPIRE && parlor_match_has_secrets(match)) return replay_view(call, match, viewer);
    TraceOutput tracer = {&call->err, call->flags[FLAG_TRACE]};
    bool replayed = call->flags[FLAG_REVIEW] ? review(call, match) : replay(call, match, &tracer);
    return replayed ? STATUS_FINE : STATUS_BAD_INPUT;
}

static const char *const FLAG_ABOUTS[FLAG_COUNT] = {
    [FLAG_TIME] = "about how long the whole review may take, in milliseconds (default 3000)",
    [FLAG_NODES] = "about how many positions it may look at instead, so that it can be repeated",
};

const Command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "RECORD",
    .flags = TAKES(FLAG_SET) | TAKES(FLAG_TRACE) | TAKES(FLAG_JSON) | TAKES(FLAG_REVIEW) | TAKES(FLAG_TIME) |
             TAKES(FLAG_NODES) | TAKES(FLAG_KNOWLEDGE) | TAKES(FLAG_AS),
    .flag_abouts = FLAG_ABOUTS,
    .summary = "checks a record, and tells it move by move",
    .about =
        "Referees a record or a saved game from its start, tells each move, and shows the last position. "
        "An illegal move is an error that points at its place in the file.",
    .examples = {{"replay game.yaml", "The moves in words, and the board."},
                 {"replay game.yaml --trace", "The same, with each rule that fires."},
                 {"replay game.yaml --as red", "Only what Red knows of a game with secrets."},
                 {"replay game.yaml --review", "How the chances went, and the moves that lost it."},
                 {"replay game.yaml --json", "A line for each position: whose turn, legal moves, result."}},
    .run = run_replay,
};
