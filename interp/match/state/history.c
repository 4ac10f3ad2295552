/* Plays moves, and goes back and forth in the history. */
#include <stdlib.h>

#include "base/grow.h"
#include "base/random.h"
#include "game/play/results.h"
#include "game/text/notation.h"
#include "match/match.h"
#include "match/text/position_reader.h"
#include "script/script.h"

enum { CHECKPOINT_INTERVAL = 128 };

static parlor_move describe_move(const Game *game, const Move *move, const char *text) {
    Leg leg = move->first;
    const Rule *rule = leg.rule == SKIP_RULE ? NULL : &game->rules[leg.rule];
    return (parlor_move){.text = text,
                         .rule = rule ? rule->name : NULL,
                         .from = spot_name_or_null(game->board, leg.from),
                         .to = spot_name_or_null(game->board, move_end(move)),
                         .kind = rule && leg.kind != NO_KIND ? game->spec->kinds[leg.kind].id : NULL,
                         .choice = rule && rule->choices ? rule->choices[leg.choice] : NULL,
                         .die = leg.die};
}

static bool find_standings(Game *game, Snapshot *snapshot) {
    memcpy(snapshot->places, snapshot->pos->places, sizeof snapshot->places);
    for (int side = 0; game->scores.count && side < game->spec->side_count; side++)
        if (!game_score(game, snapshot->pos, side, &snapshot->scores[side])) return false;
    return snapshot->legal.count || !game_has_standings(game) ||
           game_final_places(game, snapshot->pos, snapshot->places);
}

bool snapshot_write_moves(Game *game, Snapshot *snapshot) {
    int count = snapshot->legal.count;
    text_clear(&snapshot->texts);
    for (int i = 0; i < count; i++) {
        notation_write(game, &snapshot->legal.moves[i], &snapshot->texts);
        text_add_bytes(&snapshot->texts, "", 1);
    }
    if (snapshot->texts.failed || !GROW(snapshot->moves, snapshot->move_capacity, count))
        return game_out_of_memory(game);
    const char *text = text_string(&snapshot->texts);
    for (int i = 0; i < count; i++, text += strlen(text) + 1)
        snapshot->moves[i] = describe_move(game, &snapshot->legal.moves[i], text);
    return true;
}

/* Fills in the rest of a snapshot from its position. */
static bool fill_snapshot(Game *game, Snapshot *snapshot) {
    snapshot->is_simultaneous = simultaneous_applies(game, snapshot->pos);
    return !(game->secrets.seal && game->failed) && umpire_list(game, snapshot->pos, &snapshot->legal) &&
           snapshot_write_moves(game, snapshot) && find_standings(game, snapshot);
}

static int find_commonest_kind(const Layout *layout, const Position *pos) {
    int counts[MAX_KINDS] = {0}, commonest = NO_KIND, most = 0;
    for (int id = 0; id < pos->piece_slots; id++) {
        const Piece *piece = position_piece(layout, pos, id);
        if (piece->spot != NO_SPOT) counts[piece->kind]++;
    }
    for (int kind = 0; kind < layout->spec->kind_count; kind++) {
        if (counts[kind] < most) continue;
        commonest = counts[kind] > most ? kind : NO_KIND;
        most = counts[kind];
    }
    return commonest;
}

static int chances_so_far(const Match *match) {
    const Ply *previous = match->state.ply ? &match->history[match->state.ply - 1] : NULL;
    return previous ? previous->chances_before + (previous->info.side == PARLOR_CHANCE) : 0;
}

static void commit(Match *match, int ply) {
    assert(ply >= 0 && ply <= match->state.length);
    assert(match->spare.legal.count <= match->spare.move_capacity);
    Snapshot old = match->now;
    match->now = match->spare;
    match->spare = old;
    match->state.ply = ply;
    match->state.resigned = -1;
    match_update_state(match);
}

bool match_set_start(Match *match, const PositionSpec *start, Report *report) {
    Game *game = match->game;
    Position *pos = match->spare.pos;
    if (!match_reserve_headline(match)) return report_out_of_memory(report);
    text_clear(&match->story);
    game->observer = match_observer(match);
    bool started = game_start(game, pos);
    if (started) match->commonest_kind = find_commonest_kind(&game->layout, pos);
    bool arranged = started && position_spec_apply(game, start, pos, report);
    bool listed = arranged && fill_snapshot(game, &match->spare);
    game->observer = (Observer){0};
    if (!listed) return match_fail(match, report);
    position_copy(&game->layout, match->start, pos);
    commit(match, 0);
    return script_check_state(game, report);
}

void match_truncate_history(Match *match, int ply) {
    assert(ply >= 0);
    for (; match->state.length > ply; match->state.length--) {
        free(match->history[match->state.length - 1].trail);
        free(match->history[match->state.length - 1].checkpoint);
        free(match->history[match->state.length - 1].sight);
    }
    if (match->game && match->game->has_secrets) match_cut_views(match, ply);
}

void match_restore_key_history(const Match *match, Game *game, int first, int end) {
    assert(first >= 0 && end <= match->state.length);
    for (int ply = first; game->keeps_key_history && ply < end; ply++)
        key_history_set(&game->key_history, ply, match->history[ply].key_before);
}

bool match_find_position(Match *match, int ply, Position *pos) {
    Game *game = match->game;
    int at = ply < match->state.length ? ply : ply - 1;
    while (at > 0 && !match->history[at].checkpoint) at--;
    if (match->state.ply > at && match->state.ply <= ply) {
        at = match->state.ply;
        position_copy(&game->layout, pos, match->now.pos);
    } else {
        at = at < 0 ? 0 : at;
        position_copy(&game->layout, pos, at ? match->history[at].checkpoint : match->start);
    }
    /* A search may have written other lines over the keys of moves that were undone. */
    match_restore_key_history(match, game, match->state.ply, at);
    for (; at < ply; at++)
        if (!umpire_play(game, pos, &match->history[at].move)) return false;
    return true;
}

bool parlor_match_seek(parlor_match *match, int ply, parlor_report *report) {
    if (!match_needs_truth(match, "taken to another move", report)) return false;
    if (ply < 0 || ply > match->state.length)
        return report_error(report, NOWHERE, "there is no move %d; the game has %d", ply,
                            match->state.length);
    if (!match_find_position(match, ply, match->spare.pos) || !fill_snapshot(match->game, &match->spare))
        return match_fail(match, report);
    commit(match, ply);
    return true;
}

static bool make_ply(Match *match, Move move, const Ruling *ruling, const char *text, Ply *ply) {
    const Layout *layout = &match->game->layout;
    const Snapshot *now = &match->now;
    bool withdraws = move_withdraws(&move) >= 0;
    *ply = (Ply){.info = {.text = text,
                          .story = text_string(&match->story),
                          .failed = ruling->fails,
                          .side = withdraws ? move_withdraws(&move) : match->state.turn,
                          .automatic = !withdraws && (now->legal.chance || match->state.must_skip)},
                 .move = move,
                 .key_before = ruling->fails ? key_of_failed_try(now->pos->ply)
                                             : position_repetition_key(layout, now->pos),
                 .ends_game = !match->spare.legal.count,
                 .chances_before = chances_so_far(match),
                 .idle_before = match_idle_moves(match),
                 .withdrawn = match->state.withdrawn |
                              (withdraws ? game_team_of(match->game, move_withdraws(&move)) : 0)};
    Spot trail[MAX_SPOTS];
    if (!ruling->fails && !ruling->is_sealed)
        ply->trail_length = find_trail(match->game, now->pos, match->spare.pos, &ruling->move, trail);
    bool wants_checkpoint = match->state.ply % CHECKPOINT_INTERVAL == 0;
    ply->checkpoint = wants_checkpoint ? malloc(position_bytes(layout, now->pos)) : NULL;
    if ((wants_checkpoint && !ply->checkpoint) || match->story.failed || !ply_keep_texts(ply, trail)) {
        free(ply->checkpoint);
        return false;
    }
    if (ply->checkpoint) position_copy(layout, ply->checkpoint, now->pos);
    return true;
}

bool match_play_move(Match *match, Move move, const char *text, Report *report) {
    Game *game = match->game;
    int at = match->state.ply;
    if (!match_needs_truth(match, "played on", report)) return false;
    if (at == MAX_RECORD_MOVES)
        return report_error(report, NOWHERE, "the limit of %d moves in one game is reached",
                            MAX_RECORD_MOVES);
    position_copy(&game->layout, match->spare.pos, match->now.pos);
    text_clear(&match->story);
    Ruling ruling = {.move = move};
    if (game->has_secrets && !umpire_rule(game, match->now.pos, &move, &ruling))
        return match_fail(match, report);
    game->observer = match_observer(match);
    bool played = (game->has_secrets ? umpire_carry_out(game, match->spare.pos, &move, &ruling)
                                     : game_play(game, match->spare.pos, &move)) &&
                  fill_snapshot(game, &match->spare);
    game->observer = (Observer){0};
    if (!played) return match_fail(match, report);
    if (!script_check_state(game, report)) return false;
    bool redoes = at < match->state.length && moves_equal(&match->history[at].move, &move);
    if (!redoes) {
        Ply ply;
        if (!GROW(match->history, match->history_capacity, at + 1) ||
            !make_ply(match, move, &ruling, text, &ply))
            return report_out_of_memory(report);
        match_truncate_history(match, at);
        match->concession.sides = 0;
        assert(match->state.length == at);
        match->history[match->state.length++] = ply;
    }
    commit(match, at + 1);
    return true;
}

bool match_play_index(Match *match, int index, Report *report) {
    assert(index >= 0 && index < match->state.move_count);
    return match_play_move(match, match->now.legal.moves[index], match->now.moves[index].text, report);
}

int match_find_text(const Match *match, const char *text) {
    for (int i = 0; i < match->state.move_count; i++)
        if (strcmp(match->now.moves[i].text, text) == 0) return i;
    return -1;
}

parlor_outcome parlor_match_play_automatic(parlor_match *match, parlor_report *report) {
    int index = 0, ply = match->state.ply;
    if (!match_needs_truth(match, "played on", report)) return PARLOR_FAILED;
    if (match->state.turn == PARLOR_CHANCE) {
        Random random = random_stream(match->session.seed, (uint64_t)chances_so_far(match));
        index = game_sample_chance(match->game, match->now.pos, &match->now.legal, random_next(&random));
        /* A throw that a record has already made stands, whatever the seed would give. */
        if (index >= 0 && ply < match->state.length && match->history[ply].info.side == PARLOR_CHANCE)
            index = match_find_text(match, match->history[ply].info.text);
        if (index < 0) return match_failure(match, report);
    } else if (!match->state.must_skip) {
        return match_refuse(match, NULL, "", "no move here plays itself");
    }
    return match_play_index(match, index, report) ? PARLOR_PLAYED : PARLOR_FAILED;
}

static bool was_chosen_by(const Match *match, int ply, unsigned sides) {
    const parlor_past_move *move = &match->history[ply].info;
    return !move->automatic && sides >> move->side & 1;
}

static parlor_outcome go_to(Match *match, int ply, Report *report) {
    return parlor_match_seek(match, ply, report) ? PARLOR_PLAYED : PARLOR_FAILED;
}

int match_ply_to_undo(const Match *match, unsigned sides) {
    if (match->state.resigned >= 0) return match->state.ply;
    int ply = match->state.ply - 1;
    while (ply >= 0 && !was_chosen_by(match, ply, sides)) ply--;
    return ply;
}

bool parlor_match_can_undo(const parlor_match *match, unsigned sides) {
    return match_ply_to_undo(match, sides) >= 0;
}

parlor_outcome parlor_match_undo(parlor_match *match, unsigned sides, parlor_report *report) {
    int ply = match_ply_to_undo(match, sides);
    match->concession.sides = 0;
    return ply < 0 ? match_refuse(match, NULL, "", "there is no move to take back")
                   : go_to(match, ply, report);
}

parlor_outcome parlor_match_redo(parlor_match *match, unsigned sides, parlor_report *report) {
    if (match->state.ply == match->state.length)
        return match_refuse(match, NULL, "", "there is no move to redo");
    int ply = match->state.ply + 1;
    while (ply < match->state.length && !was_chosen_by(match, ply, sides)) ply++;
    return go_to(match, ply, report);
}

bool parlor_match_listen(parlor_match *match, parlor_listener *listener, void *owner, bool replay,
                         parlor_report *report) {
    if (!match_needs_truth(match, "listened to", report)) return false;
    match->session.listener = (Listener){listener, owner};
    if (!replay) return true;
    int end = match->state.ply, resigned = match->state.resigned;
    bool replayed = match_set_start(match, &match->origin.start, report);
    for (int ply = 0; replayed && ply < end; ply++)
        replayed = match_play_move(match, match->history[ply].move, match->history[ply].info.text, report);
    match->state.resigned = resigned;
    match_update_state(match);
    return replayed;
}
