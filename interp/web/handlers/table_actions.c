/* The POST routes of a table. The router has checked that the client has seen its present version. */
#include <string.h>

#include "handlers/handlers.h"
#include "sides.h"
#include "viewers.h"

static const Player HINT_PLAYER = {.kind = PLAYER_AI, .level = PARLOR_HARD};

static Reply reply_outcome(const RequestContext *context, parlor_outcome outcome, bool rewound) {
    const parlor_refusal *refusal = parlor_match_refusal(context->table->match);
    if (outcome == PARLOR_FAILED) return reply_failure(context, context->report);
    if (outcome == PARLOR_REFUSED)
        return reply_error_with(HTTP_REFUSED, refusal->message,
                                json_pack("{so}", "refusal", refusal_as_json(refusal)));
    table_changed(context->table, rewound);
    return reply_view(context);
}

static Reply reply_out_of_turn(const RequestContext *context) {
    if (table_awaits(context->table, context->screen) == AWAITS_CURTAIN)
        return reply_error(HTTP_CONFLICT, "the side to move must first lift the curtain");
    if (table_awaits_agreement(context->table))
        return reply_error(HTTP_CONFLICT, "the rules have changed, and not everyone has agreed to them");
    if (table_awaits(context->table, context->screen) == AWAITS_OTHER)
        return reply_error(HTTP_FORBIDDEN, "it is another player's turn");
    bool over = parlor_match_state(context->table->match)->turn == PARLOR_NOBODY;
    return reply_error(HTTP_CONFLICT, over ? "the game is over" : "it is not a person's turn");
}

static bool has_failed(const parlor_match *match) {
    int ply = parlor_match_state(match)->ply;
    return ply && parlor_match_past_move(match, ply - 1)->failed;
}

/* A typed move may be any side's resignation, which at a shared table is not the typist's to make. */
static bool play_own_move(const RequestContext *context, const char *text, parlor_outcome *outcome) {
    Table *table = context->table;
    parlor_state before = *parlor_match_state(table->match);
    *outcome = parlor_match_play(table->match, text, context->report);
    const parlor_state *after = parlor_match_state(table->match);
    if (!table->room || (after->withdrawn == before.withdrawn && after->resigned == before.resigned))
        return true;
    if (after->resigned != before.resigned) parlor_match_undo(table->match, ~0U, context->report);
    table_restore(table, &before);
    return false;
}

/* Plays all of the moves or none. They must all be by one side. With secrets, those that have been played
 * stand, since taking them back would let a side try moves for nothing. */
static Reply play_all(const RequestContext *context, const Strings *moves) {
    parlor_match *match = context->table->match;
    parlor_state before = *parlor_match_state(match);
    Glimpses seen = table_glimpse(context->table);
    parlor_outcome outcome = PARLOR_PLAYED;
    int played = 0;
    bool is_own = true;
    while (is_own && played < moves->count && outcome == PARLOR_PLAYED &&
           parlor_match_state(match)->turn == before.turn && !(played && has_failed(match)))
        is_own = play_own_move(context, moves->items[played++], &outcome);
    bool stands = parlor_match_has_secrets(match) && parlor_match_state(match)->ply > before.ply;
    if (stands || (is_own && outcome == PARLOR_PLAYED && played == moves->count)) {
        json_decref(context->table->old_line);
        context->table->old_line = NULL;
        table_moved(context->table, &seen, context->screen);
        return reply_view(context);
    }
    table_restore(context->table, &before);
    if (!is_own) return reply_error(HTTP_FORBIDDEN, "at a shared table, each player resigns by `Resign`");
    return outcome == PARLOR_PLAYED
               ? reply_error(HTTP_REFUSED, "the turn ends after move %d of these", played)
               : reply_outcome(context, outcome, false);
}

static Reply post_play(const RequestContext *context) {
    enum { MOST_AT_ONCE = 16 };
    AUTO_STRINGS moves = {0};
    bool readable = strings_from_json(json_object_get(context->body, "moves"), &moves) && moves.count &&
                    moves.count <= MOST_AT_ONCE;
    return !readable ? reply_error(HTTP_BAD_REQUEST, "`moves` must be a list of 1 to %d texts", MOST_AT_ONCE)
           : table_awaits(context->table, context->screen) != AWAITS_PERSON ? reply_out_of_turn(context)
                                                                            : play_all(context, &moves);
}

/* Makes a move that nobody has typed, or with no text an automatic one. If the rules fail on it the table
 * stops, until an undo or mended files. */
static bool make_move(const RequestContext *context, const char *text) {
    Table *table = context->table;
    Glimpses before = table_glimpse(table);
    bool is_for_person = table_awaits(table, context->screen) == AWAITS_PERSON;
    parlor_outcome outcome = text ? parlor_match_play(table->match, text, context->report)
                                  : parlor_match_play_automatic(table->match, context->report);
    if (outcome == PARLOR_PLAYED) table_moved(table, &before, is_for_person ? context->screen : NULL);
    if (outcome == PARLOR_FAILED) table_halt(table, context->report);
    return outcome == PARLOR_PLAYED;
}

static bool play_choice(const RequestContext *context, ComputerMove choice) {
    if (choice.failure) table_halt(context->table, choice.failure);
    return choice.hint.count &&
           make_move(context, parlor_match_move(context->table->match, choice.hint.moves[0].move)->text);
}

/* False if the computer is still thinking. */
static bool take_step(const RequestContext *context) {
    Table *table = context->table;
    Awaited awaited = table_awaits(table, context->screen);
    if (awaited == AWAITS_OTHER) return true;
    if (awaited != AWAITS_COMPUTER) {
        make_move(context, awaited == AWAITS_PERSON ? parlor_match_move(table->match, 0)->text : NULL);
        return true;
    }
    int seat = parlor_match_side(table->match, parlor_match_state(table->match)->turn)->seat;
    ComputerMove choice = table_choose_move(table, table->seats[seat], false, context->deadline);
    play_choice(context, choice);
    return !choice.pending;
}

/* It goes on until the screen has something new to show, so that the steps do not count unseen moves. */
static Reply post_step(const RequestContext *context) {
    enum { MOST_UNTOLD = 4096 }; /* unseen moves need not end by themselves */
    Table *table = context->table;
    Awaited awaited = table_awaits(table, context->screen);
    bool is_forced = awaited == AWAITS_PERSON && parlor_match_state(table->match)->move_count == 1 &&
                     parlor_match_is_pure_luck(table->match);
    if (awaited != AWAITS_AUTOMATIC && awaited != AWAITS_COMPUTER && !is_forced)
        return reply_error(HTTP_CONFLICT, "neither chance nor the computer is to move");
    if (table->paused) return reply_error(HTTP_CONFLICT, "the game is paused");
    json_int_t shown = context->screen->version;
    for (int steps = 1; take_step(context); steps++) {
        if (context->screen->version != shown || !table_keeps_secrets(table) || table->config->closing)
            return reply_view(context);
        if (steps < MOST_UNTOLD) continue;
        table_changed(table, false);
        return reply_view(context);
    }
    return reply_pending();
}

static Reply post_set_up(const RequestContext *context) {
    enum { MOST_MOVES = 1024 }; /* a set-up need not end by itself */
    Table *table = context->table;
    if (table_awaits(table, context->screen) != AWAITS_PERSON) return reply_out_of_turn(context);
    if (!parlor_match_state(table->match)->setting_up)
        return reply_error(HTTP_CONFLICT, "there is nothing to set up now");
    int side = parlor_match_state(table->match)->turn;
    for (int moves = 0; moves < MOST_MOVES; moves++) {
        ComputerMove choice = table_choose_move(table, HINT_PLAYER, false, context->deadline);
        if (choice.pending && !moves) return reply_pending();
        if (!play_choice(context, choice)) break;
        const parlor_state *state = parlor_match_state(table->match);
        if (!state->setting_up || state->turn != side || state->must_skip) break;
    }
    return reply_view(context);
}

/* What would be unfair to the others, or is theirs to decide too. */
static Reply reply_not_when_shared(const char *what) {
    return reply_error(HTTP_CONFLICT, "a table that is shared has no %s", what);
}

static Reply post_hint(const RequestContext *context) {
    Table *table = context->table;
    if (table->room) return reply_not_when_shared("hints");
    if (table_awaits(table, context->screen) != AWAITS_PERSON) return reply_out_of_turn(context);
    ComputerMove choice = table_choose_move(table, HINT_PLAYER, true, context->deadline);
    if (choice.pending) return reply_pending();
    if (choice.failure) return reply_failure(context, choice.failure);
    if (!choice.hint.count) return reply_error(HTTP_CONFLICT, "the game has moved on");
    parlor_match *view = request_view(context);
    json_t *moves = view ? hint_as_json(view, &choice.hint, context->report) : NULL, *item;
    if (!moves) return reply_failure(context, context->report);
    FOR_EACH_ITEM (item, i, moves) put_json(item, "move", move_as_json(view, choice.hint.moves[i].move));
    const json_t *best = json_array_get(moves, 0);
    return reply_json(HTTP_OK, json_pack("{sO ss so so}", "move", json_object_get(best, "move"), "story",
                                         text_at(best, "story"), "moves", moves, "knowledge",
                                         knowledge_as_json(parlor_match_knowledge(table->match))));
}

static Reply post_pause(const RequestContext *context) {
    const json_t *paused = json_object_get(context->body, "paused");
    if (!json_is_boolean(paused)) return reply_error(HTTP_BAD_REQUEST, "`paused` must be true or false");
    if (context->table->room) return reply_not_when_shared("pause");
    context->table->paused = json_is_true(paused);
    table_notify(context->table);
    return reply_view(context);
}

/* Going back into another person's turn lowers the curtain, or further undos would count that side's tries.
 */
static Reply reply_gone_back(const RequestContext *context, parlor_outcome outcome) {
    Table *table = context->table;
    if (outcome != PARLOR_PLAYED) return reply_outcome(context, outcome, true);
    table_changed(table, true);
    if (table_awaits(table, context->screen) == AWAITS_CURTAIN)
        table_hand_over(table, context->screen, PARLOR_NOBODY);
    return reply_view(context);
}

static Reply post_undo(const RequestContext *context) {
    Table *table = context->table;
    if (table->room) return reply_proposing(context, (Proposal){.kind = PROPOSES_UNDO});
    if (table_is_curtained(table, context->screen) && table_awaits(table, context->screen) == AWAITS_CURTAIN)
        return reply_out_of_turn(context);
    return reply_gone_back(
        context, parlor_match_undo(table->match, table_undo_sides(table, context->screen), context->report));
}

static Reply post_redo(const RequestContext *context) {
    Table *table = context->table;
    if (table->room) return reply_not_when_shared("redo");
    if (table_awaits(table, context->screen) == AWAITS_CURTAIN) return reply_out_of_turn(context);
    return reply_outcome(
        context, parlor_match_redo(table->match, table_undo_sides(table, context->screen), context->report),
        true);
}

static Reply post_seek(const RequestContext *context) {
    if (context->table->room) return reply_not_when_shared("way back but an undo");
    Reply reply;
    const parlor_match *view = request_view(context);
    if (!view) return reply_failure(context, context->report);
    int ply = read_ply(context->body, parlor_match_state(view)->length, &reply);
    if (ply < 0) return reply;
    bool found = seek_request_view(context, ply) != NULL;
    return reply_gone_back(context, found ? PARLOR_PLAYED : PARLOR_FAILED);
}

/* Which of `sides` the request names, or -1. The default is the side to move, or else the first. */
static int requested_side(const RequestContext *context, unsigned sides) {
    const parlor_match *match = context->table->match;
    const json_t *named = json_object_get(context->body, "side");
    int turn = parlor_match_state(match)->turn;
    if (!named) return turn >= 0 && sides >> turn & 1 ? turn : __builtin_ctz(sides);
    for (int side = 0; json_is_string(named) && parlor_match_side(match, side); side++)
        if (sides >> side & 1 && strcmp(turn_id(match, side), json_string_value(named)) == 0) return side;
    return -1;
}

static Reply post_resign(const RequestContext *context) {
    Table *table = context->table;
    unsigned playing = context->screen->sides & ~parlor_match_state(table->match)->out;
    if (!playing)
        return reply_error(HTTP_CONFLICT,
                           table->room ? "no side is being played at this screen" : "no person is playing");
    int side = requested_side(context, playing);
    if (side < 0)
        return table->room ? reply_error(HTTP_FORBIDDEN, "`side` must be the id of a side of your own")
                           : reply_error(HTTP_BAD_REQUEST,
                                         "`side` must be the id of a side that a person is playing");
    parlor_outcome outcome = parlor_match_resign(table->match, side, context->report);
    if (outcome != PARLOR_PLAYED) return reply_outcome(context, outcome, false);
    table_changed(table, false);
    if (table->room) table_settle_proposal(table); /* it may have been waiting for this side alone */
    return reply_view(context);
}

static Reply post_players(const RequestContext *context) {
    Table *table = context->table;
    AUTO_STRINGS names = {0};
    bool fits = read_players(context->body, table->match, &names) && names.count;
    for (int seat = 0; fits && table->room && seat < parlor_match_game(table->match)->seat_count; seat++) {
        const char *name = names.items[entry_for_seat(table->match, seat, names.count)];
        if (room_find_guest(table->room, seat) >= 0 && find_player(name, NULL).kind != PLAYER_HUMAN)
            return reply_error(HTTP_CONFLICT, "that seat is a guest's; take it back first");
    }
    if (fits) table_seat(table, &names);
    return fits ? reply_outcome(context, PARLOR_PLAYED, false) : reply_bad_players();
}

static Reply post_lower_curtain(const RequestContext *context) {
    if (table_awaits(context->table, context->screen) != AWAITS_CURTAIN)
        return reply_error(HTTP_CONFLICT, "no other person is to move");
    table_hand_over(context->table, context->screen, PARLOR_NOBODY);
    return reply_view(context);
}

/* The request names its side, so that one which was meant for another cannot lift it. */
static Reply post_lift_curtain(const RequestContext *context) {
    Table *table = context->table;
    const char *name = json_string_value(json_object_get(context->body, "side"));
    int side = PARLOR_NOBODY;
    if (!name || !find_viewer(table->match, name, &side) || side < 0)
        return reply_error(HTTP_BAD_REQUEST, "`side` must be the id of one of the game's sides");
    if (table_awaits(table, context->screen) != AWAITS_CURTAIN || context->screen->side != PARLOR_NOBODY)
        return reply_error(HTTP_CONFLICT, "the curtain is not down");
    if (side != parlor_match_state(table->match)->turn)
        return reply_error(HTTP_CONFLICT, "only the side to move may lift the curtain");
    table_hand_over(table, context->screen, side);
    return reply_view(context);
}

static Reply post_cut(const RequestContext *context) {
    if (!table_rules_need_consent(context->table, true)) table_reload(context->table, true);
    return reply_view(context);
}

const Route TABLE_ACTION_ROUTES[] = {
    {"/api/tables/ID/play", BODY_JSON, FOR_PLAYERS, post_play},
    {"/api/tables/ID/step", BODY_JSON, FOR_PLAYERS, post_step},
    {"/api/tables/ID/set-up", BODY_JSON, FOR_PLAYERS, post_set_up},
    {"/api/tables/ID/hint", BODY_JSON, FOR_OWNER, post_hint},
    {"/api/tables/ID/undo", BODY_JSON, FOR_PLAYERS, post_undo},
    {"/api/tables/ID/redo", BODY_JSON, FOR_OWNER, post_redo},
    {"/api/tables/ID/seek", BODY_JSON, FOR_OWNER, post_seek},
    {"/api/tables/ID/resign", BODY_JSON, FOR_PLAYERS, post_resign},
    {"/api/tables/ID/players", BODY_JSON, FOR_OWNER, post_players},
    {"/api/tables/ID/pause", BODY_JSON, FOR_OWNER, post_pause},
    {"/api/tables/ID/cut", BODY_JSON, FOR_OWNER, post_cut},
    {"/api/tables/ID/lower-curtain", BODY_JSON, FOR_OWNER, post_lower_curtain},
    {"/api/tables/ID/lift-curtain", BODY_JSON, FOR_OWNER, post_lift_curtain},
    {0},
};
