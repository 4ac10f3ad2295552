/* Sums up the present position as a parlor_state. */
#include "game/play/results.h"
#include "match/match.h"

bool match_reserve_headline(Match *match) {
    Text *room = &match->headline;
    if (room->capacity) return true;
    text_addf(room, "%64s", "");
    for (int side = 0; side < match->spec->side_count; side++)
        text_addf(room, "%s and %s", match->spec->sides[side].name, match->spec->sides[side].name);
    for (int i = 0; i < match->game->phase_count; i++)
        text_add(room, match->game->phases[i].prompt ? match->game->phases[i].prompt : "");
    return !room->failed;
}

static void write_result(const Match *match, Text *out) {
    const Spec *spec = match->spec;
    int count = __builtin_popcount(match->state.winners), written = 0;
    if (match->state.resigned >= 0) text_addf(out, "%s resigns. ", spec->sides[match->state.resigned].name);
    for (int side = 0; side < spec->side_count; side++) {
        if (!(match->state.winners >> side & 1)) continue;
        text_add_separator(out, written++, count, "and");
        text_add(out, spec->sides[side].name);
    }
    text_add(out, count > 1 ? " win" : count ? " wins" : "The game is drawn");
}

void match_write_prompt(const Match *match, Text *out) {
    const Position *pos = match->now.pos;
    const char *prompt = match->game->phases[pos->phase].prompt;
    text_addf(out, "%s to %s", match->spec->sides[pos->turn].name, prompt ? prompt : "move");
}

static void write_headline(Match *match) {
    const char *side = match->spec->sides[match->now.pos->turn].name;
    Text *out = &match->headline;
    text_clear(out);
    if (match->state.turn == PARLOR_NOBODY)
        write_result(match, out);
    else if (match->state.turn != PARLOR_CHANCE)
        match_write_prompt(match, out);
    else if (match->game->rules[match->now.legal.moves[0].first.rule].throws)
        text_addf(out, "%s to throw", side);
    else
        text_add(out, "Chance decides");
    match->state.headline = text_string(out);
}

int match_idle_moves(const Match *match) {
    const Ply *last = match->state.ply ? &match->history[match->state.ply - 1] : NULL;
    return last && last->info.automatic ? last->idle_before + 1 : 0;
}

static bool skips_have_circled(const Match *match) {
    uint64_t key = position_repetition_key(&match->game->layout, match->now.pos);
    /* A clock that runs on may yet end the game, so with one only the long wait counts. */
    if (key != match->state.hash) return false;
    for (int ply = match->state.ply - 1; ply >= 0; ply--) {
        const Ply *past = &match->history[ply];
        if (!past->info.automatic || past->info.side == PARLOR_CHANCE) return false;
        if (past->key_before == key) return true;
    }
    return false;
}

/* Throw after throw has given nobody a move, or skips alone have come back to this position. */
static bool has_stalled(const Match *match) {
    const parlor_state *state = &match->state;
    if (state->turn != PARLOR_CHANCE && !state->must_skip) return false;
    return match_idle_moves(match) >= MAX_IDLE_MOVES || (state->must_skip && skips_have_circled(match));
}

/* The other teams that are still playing win, unless some team has already come first. */
static void settle_resignation(Match *match) {
    const Game *game = match->game;
    parlor_state *state = &match->state;
    Position ended = *match->now.pos;
    unsigned first = 0, others = 0;
    ended.withdrawn |= game_team_of(game, state->resigned);
    for (int side = 0; side < match->spec->side_count; side++) {
        if (ended.places[side] == 1) first |= 1U << side;
        if (!(ended.withdrawn >> side & 1)) others |= game_team_of(game, side);
    }
    state->winners = first ? first : others;
    if (!game->gives_places) return;
    results_place_team(game, &ended, state->resigned, false);
    if (others && others == game_team_of(game, __builtin_ctz(others))) {
        ended.withdrawn |= others;
        results_place_team(game, &ended, __builtin_ctz(others), true);
    }
    for (int side = 0; side < match->spec->side_count; side++) state->places[side] = ended.places[side];
}

void match_update_state(Match *match) {
    assert(match->headline.capacity > 0);
    const Snapshot *now = &match->now;
    parlor_state *state = &match->state;
    bool resigned = match->state.resigned >= 0, over = resigned || now->legal.count == 0;
    state->withdrawn = state->ply ? match->history[state->ply - 1].withdrawn : 0;
    state->out = now->pos->withdrawn;
    state->has_scores = match->game->scores.count > 0;
    for (int side = 0; side < match->spec->side_count; side++) {
        state->scores[side] = now->scores[side];
        state->places[side] = now->places[side];
    }
    state->turn = over ? PARLOR_NOBODY : now->legal.chance ? PARLOR_CHANCE : now->pos->turn;
    state->winners = over ? now->legal.winners : 0;
    if (resigned) settle_resignation(match);
    state->move_count = over ? 0 : now->legal.count;
    state->setting_up = state->turn >= 0 && match->game->phases[now->pos->phase].setup;
    state->simultaneous = state->turn >= 0 && now->is_simultaneous;
    state->must_skip = state->turn >= 0 && now->legal.count == 1 && strcmp(now->moves[0].text, "skip") == 0;
    state->hash = position_hash(&match->game->layout, now->pos);
    state->stalled = has_stalled(match);
    write_headline(match);
}
