/* A table's state as the JSON that the page reads. */
#include <string.h>

#include "base/numbers.h"
#include "sides.h"
#include "tables/discretion.h"
#include "tables/table.h"
#include "viewers.h"

json_t *frame_as_json(parlor_match *match, parlor_report *report) {
    json_auto_t *position = parsed(parlor_match_position_json(match, report));
    AUTO_FREE char *svg = position ? parlor_match_svg(match, PARLOR_PIECES, report) : NULL;
    if (!svg) return NULL;
    return merged(
        json_pack("{si sO ss}", "ply", parlor_match_state(match)->ply, "position", position, "svg", svg),
        standings_as_json(match));
}

json_t *history_as_json(const parlor_match *match, int first) {
    json_t *moves = json_array();
    for (int ply = first; ply < parlor_match_state(match)->ply; ply++) {
        const parlor_past_move *move = parlor_match_past_move(match, ply);
        json_t *trail = json_array();
        for (int i = 0; parlor_match_trail(match, ply, i); i++)
            append_json(trail, json_string(parlor_match_trail(match, ply, i)));
        AUTO_FREE char *story = story_of(match, ply);
        append_json(
            moves, merged(json_pack("{ss ss ss sb so}", "text", move->text, "story", story, "side",
                                    turn_id(match, move->side), "automatic", move->automatic, "trail", trail),
                          secrecy_as_json(move)));
    }
    return json_pack("{si so}", "first", first, "moves", moves);
}

typedef struct {
    const parlor_match *match;
    const parlor_rule *ending;
} EndingLookup;

static void note_ending(void *owner, parlor_event event, const char *file, int line, const char *name) {
    (void)file, (void)line;
    EndingLookup *lookup = owner;
    const parlor_rule *rule;
    for (int i = 0; event == PARLOR_FIRED && (rule = parlor_match_rule(lookup->match, i)); i++)
        if (strcmp(rule->name, name) == 0 && strcmp(rule->type, "ending") == 0) lookup->ending = rule;
}

/* The rule that has ended the game, found by listening to the last move again; NULL if there is none. */
static json_t *ending_as_json(Table *table) {
    parlor_match *match = table->match;
    parlor_state now = *parlor_match_state(match);
    if (now.turn != PARLOR_NOBODY || now.resigned >= 0 || !now.ply) return NULL;
    AUTO_REPORT *report = new_report();
    EndingLookup lookup = {match, NULL};
    parlor_match_listen(match, note_ending, &lookup, false, report);
    if (parlor_match_seek(match, now.ply - 1, report))
        parlor_match_play(match, parlor_match_past_move(match, now.ply - 1)->text, report);
    table_attach_listener(table);
    table_restore(table, &now);
    const parlor_rule *rule = lookup.ending;
    return rule ? json_pack("{ss ss ss}", "name", rule->name, "text", rule->text, "source", rule->source)
                : NULL;
}

/* That another side must skip, or that chance is moving for it, may be its secret. */
static const char *awaited_name(const Table *table, const Screen *screen, int turn) {
    static const char *const NAMES[] = {NULL, "person", "computer", "automatic", "curtain", "other"};
    Awaited awaited = table_awaits(table, screen);
    bool is_others = table_keeps_secrets(table) && turn >= 0 && turn != screen->side;
    return NAMES[awaited == AWAITS_AUTOMATIC && is_others ? AWAITS_COMPUTER : awaited];
}

/* A view has no moves to redo, and is told only whether there are any. Without a view, no move is told of. */
static json_t *moves_as_json(const Table *table, const Screen *screen, const parlor_match *view) {
    enum { LATEST = 24 };
    if (!view)
        return json_pack("{si si s{si s[]} s[]}", "ply", 0, "length", 0, "history", "first", 0, "moves",
                         "legal");
    const parlor_state *truth = parlor_match_state(table->match), *state = parlor_match_state(view);
    json_t *legal = json_array();
    for (int i = 0; table_awaits(table, screen) == AWAITS_PERSON && i < state->move_count; i++)
        append_json(legal, move_as_json(view, i));
    bool can_redo =
        !table->room && truth->length > truth->ply && table_awaits(table, screen) != AWAITS_CURTAIN;
    int length = view == table->match && !table->room ? truth->length : state->ply + can_redo;
    return json_pack("{si si so so}", "ply", state->ply, "length", length, "history",
                     history_as_json(view, larger(0, state->ply - LATEST)), "legal", legal);
}

static json_t *players_as_json(const Table *table) {
    json_t *players = json_array();
    for (int seat = 0; seat < parlor_match_game(table->match)->seat_count; seat++)
        append_json(players, json_string(table->seats[seat].name));
    return players;
}

static json_t *play_as_json(const Table *table, const Screen *screen, const parlor_match *view) {
    parlor_match *match = table->match;
    const parlor_state *state = view ? parlor_match_state(view) : public_state(match);
    /* Whether anyone else has moved may be a secret from a screen that has no side. */
    bool can_undo =
        (screen->sides || !table->room) && parlor_match_can_undo(match, table_undo_sides(table, screen));
    return json_pack("{ss? so sb sb sb ss? so sb so sb sb}", "turn", turn_id(match, state->turn), "result",
                     result_as_json(match), "resigned", state->resigned >= 0, "setting_up", state->setting_up,
                     "stalled", state->stalled, "awaits", awaited_name(table, screen, state->turn), "players",
                     players_as_json(table), "paused", table->paused, "withdrawn",
                     sides_as_json(match, state->withdrawn), "can_undo", can_undo, "pure_luck",
                     parlor_match_is_pure_luck(table->match));
}

/* Whether another person has learned anything is that person's secret, so it is taken that they have. */
static bool undo_reveals(const Table *table, const Screen *screen) {
    if (!screen->sides || !parlor_match_can_undo(table->match, screen->sides)) return false;
    if (!table_keeps_secrets(table) || table->room) return true;
    for (int ply = parlor_match_state(table->match)->ply - 1; ply >= 0; ply--) {
        const parlor_past_move *move = parlor_match_past_move(table->match, ply);
        if (move->automatic || !(table->people >> move->side & 1)) continue;
        if (move->side == screen->side) break;
        return table_needs_curtain(table);
    }
    return parlor_match_undo_reveals(table->match, table->people);
}

static const char *viewer_id(const Table *table, const Screen *screen, int viewer) {
    if (viewer >= 0) return turn_id(table->match, viewer);
    return viewer == PARLOR_UMPIRE ? "umpire" : table_is_curtained(table, screen) ? NULL : "onlooker";
}

static json_t *secrets_as_json(const Table *table, const Screen *screen, int viewer) {
    if (!parlor_match_has_secrets(table->match)) return json_object();
    return json_pack("{s{ss? sb sb sb}}", "secrets", "viewer", viewer_id(table, screen, viewer), "kept",
                     table_keeps_secrets(table), "curtain", table_is_curtained(table, screen), "undo_reveals",
                     undo_reveals(table, screen));
}

json_t *table_problems(const Table *table, const Screen *screen, json_t *problems, bool are_of_play) {
    if (screen->number != OWNER) {
        bool has_failed = are_of_play && json_array_size(problems);
        json_decref(problems);
        return has_failed
                   ? json_pack("[o]", diagnostic_as_json(&(parlor_diagnostic){.message = ONLY_FOR_OWNER}))
                   : allocated(json_array());
    }
    return table_keeps_secrets(table) ? discreet_problems(table->match, problems, are_of_play) : problems;
}

static json_t *problems_as_json(const Table *table, const Screen *screen) {
    json_t *problems = table_problems(table, screen, allocated(json_deep_copy(table->file_problems)), false);
    for (int i = 0; screen->number == OWNER && i < table->player_warnings.count; i++)
        append_json(problems, diagnostic_as_json(&(parlor_diagnostic){
                                  .severity = PARLOR_WARNING, .message = table->player_warnings.items[i]}));
    return problems;
}

json_t *table_as_json(Table *table, const Screen *screen, int wanted_viewer) {
    int viewer = table_viewer(table, screen, wanted_viewer);
    json_t *ending = ending_as_json(table), *secrets = secrets_as_json(table, screen, viewer);
    AUTO_REPORT *drawing = new_report();
    parlor_match *view = table_view(table, screen, viewer, drawing);
    json_t *frame = view ? frame_as_json(view, drawing) : NULL,
           *rule_errors = json_deep_copy(table->rule_errors);
    json_auto_t *more = report_as_json(drawing);
    if (json_array_extend(rule_errors, more) != 0) out_of_memory();
    bool is_owner = screen->number == OWNER;
    const char *unsaved = table->save_error || !table->room ? table->save_error : table->room->save_error;
    json_t *answer = json_pack(
        "{so sI sI sI so? so so sb so so? so so?}", "id", lenient_string(table->id), "version",
        screen->version, "line", table_line(table, screen, viewer), "edition", table->rules_version, "frame",
        frame, "file_problems", problems_as_json(table, screen), "faults",
        table_problems(table, screen, rule_errors, true), "can_cut", is_owner && table->can_cut, "unsaved",
        lenient_string(is_owner ? unsaved : NULL), "kept", is_owner ? json_deep_copy(table->old_line) : NULL,
        "title", lenient_string(parlor_match_name(table->match)), "ending", ending);
    merged(answer, room_as_json(table, screen));
    return merged(
        merged(merged(answer, moves_as_json(table, screen, view)), play_as_json(table, screen, view)),
        secrets);
}
