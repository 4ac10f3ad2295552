#include "ai/secrets/advance.h"

#include <limits.h>

#include "ai/secrets/kinds.h"
#include "game/text/notation.h"
#include "game/umpire/same_text.h"

enum {
    MOST_UNNOTICED = 2000,
    AIMED_TRIES = 24,
    BLIND_TRIES = 16,
    NODES_A_LIST = 4,
    MOST_WEIGHED = 160,
    NOISE = 3
};

static void commit(Evidence *evidence, Particle *particle, Fit fit) {
    int old_piece_slots = particle->pos->piece_slots;
    position_copy(evidence->layout, particle->pos, evidence->after);
    particle->ply += fit == EXPLAINS;
    kinds_note_sight(evidence, particle, old_piece_slots);
}

void advance_by_guess(Evidence *evidence, Particle *particle, const Move *move, Fit fit) {
    evidence->findings->pieces_move |= move->first.from != move_end(move) && move->first.from != NO_SPOT;
    if (!particle_add_guess(evidence->layout, particle, move)) game_out_of_memory(evidence->game);
    commit(evidence, particle, fit);
}

static MoveList *list_moves(Evidence *evidence, const Particle *particle) {
    evidence->searcher->nodes += NODES_A_LIST;
    if (!game_list_moves(evidence->game, particle->pos, &evidence->list)) evidence->list.count = 0;
    game_forgive(evidence->game);
    return &evidence->list;
}

static bool is_chances_turn(Evidence *evidence, const Particle *particle) {
    return evidence->game->chances[particle->pos->phase].count && list_moves(evidence, particle)->chance;
}

static bool looks_like(Evidence *evidence, const Move *move, const Ply *seen) {
    const Leg *leg = &seen->move.first;
    if (move->first.from != leg->from || move_end(move) != move_end(&seen->move)) return false;
    if (leg->rule != SKIP_RULE) return move->first.choice == leg->choice && move->first.die == leg->die;
    if (leg->to == NO_SPOT) return move->first.rule == SKIP_RULE;
    AUTO_TEXT text = {0};
    Move masked = *move;
    masked.first.kind = leg->kind;
    notation_write(evidence->game, &masked, &text);
    return strcmp(text_string(&text), seen->info.text) == 0;
}

/* The move was seen, so it is only a matter of whether it fits. */
static bool explain_seen(Evidence *evidence, const Particle *particle) {
    const Ply *next = &evidence->view->history[particle->ply];
    bool is_own = next->info.side >= 0 && evidence->view->viewers == 1U << next->info.side;
    if (move_withdraws(&next->move) >= 0 || (is_own && !next->info.automatic))
        return (move_withdraws(&next->move) >= 0 || !is_chances_turn(evidence, particle)) &&
               evidence_try(evidence, particle, &next->move) == EXPLAINS;
    const MoveList *list = list_moves(evidence, particle);
    for (int i = 0, first = evidence_random(evidence, list->count); i < list->count; i++) {
        const Move *move = &list->moves[(first + i) % list->count];
        if (looks_like(evidence, move, next) && evidence_try(evidence, particle, move) == EXPLAINS)
            return true;
    }
    return false;
}

static bool touches(const Move *move, const Word *spots) {
    return (move->first.from != NO_SPOT && set_has(spots, move->first.from)) ||
           (move->first.to != NO_SPOT && set_has(spots, move_end(move)));
}

/* Draws one of the listed moves from `first` up to `end`, and puts it at `first`. */
static const Move *draw(Evidence *evidence, const Particle *particle, MoveList *list, int first, int end) {
    int index = evidence_random(evidence, end - first);
    if (list->chance) {
        MoveList rest = {list->moves + first, end - first, .chance = true};
        index = game_sample_chance(evidence->game, particle->pos, &rest,
                                   random_next(&evidence->searcher->random));
        game_forgive(evidence->game);
        if (index < 0) index = 0;
    }
    Move drawn = list->moves[first + index];
    list->moves[first + index] = list->moves[first];
    list->moves[first] = drawn;
    return &list->moves[first];
}

/* Puts first the moves that start or end on `spots`, and returns how many there are. */
static int put_aimed_first(MoveList *list, const Word *spots) {
    int aimed = 0;
    for (int i = 0; i < list->count; i++) {
        if (!touches(&list->moves[i], spots)) continue;
        Move move = list->moves[i];
        list->moves[i] = list->moves[aimed];
        list->moves[aimed++] = move;
    }
    return aimed;
}

static bool may_guess(Evidence *evidence, const Particle *particle) {
    return evidence->view->viewers != 1U << particle->pos->turn || is_chances_turn(evidence, particle);
}

/* Puts first the listed move that agrees best with what has been found since, give or take a little. */
static void put_likeliest_first(Evidence *evidence, const Particle *particle, MoveList *list) {
    int most = INT_MIN, best = 0;
    for (int i = 0; i < list->count && i < MOST_WEIGHED; i++) {
        if (!evidence_play(evidence, evidence->after, particle->pos,
                           draw(evidence, particle, list, i, list->count)))
            continue;
        int score = NOISE * findings_score(evidence->findings, evidence->layout, evidence->view->now.pos,
                                           particle->pos, evidence->after) +
                    evidence_random(evidence, NOISE * NOISE);
        if (score > most) most = score, best = i;
    }
    Move first = list->moves[0];
    list->moves[0] = list->moves[best];
    list->moves[best] = first;
}

/* `focus` is NULL if only a move that goes unnoticed will do. */
static Fit guess_move(Evidence *evidence, Particle *particle, const Word *focus) {
    if (!may_guess(evidence, particle)) return CONTRADICTS;
    MoveList *list = list_moves(evidence, particle);
    if (list->count && findings_bear_on(evidence->findings, particle->ply)) {
        put_likeliest_first(evidence, particle, list);
        Fit fit = evidence_try(evidence, particle, list->moves);
        if (fit == GOES_UNNOTICED || (fit == EXPLAINS && focus)) {
            advance_by_guess(evidence, particle, list->moves, fit);
            return fit;
        }
    }
    int aimed = focus ? put_aimed_first(list, focus) : 0;
    for (int i = 0; i < list->count && i < aimed + BLIND_TRIES;
         i = i + 1 == AIMED_TRIES && i < aimed ? aimed : i + 1) {
        const Move *move = draw(evidence, particle, list, i, i < aimed ? aimed : list->count);
        Fit fit = evidence_try(evidence, particle, move);
        if (fit == CONTRADICTS || (fit == EXPLAINS && !focus)) continue;
        advance_by_guess(evidence, particle, move, fit);
        return fit;
    }
    return CONTRADICTS;
}

static bool is_legal(Evidence *evidence, const Particle *particle, Move *move) {
    if (move->first.rule != SKIP_RULE && !evidence->game->chances[particle->pos->phase].count) {
        Move wanted = *move;
        bool is_found = find_same_text(evidence->game, particle->pos, &wanted, move);
        return !game_forgive(evidence->game) && is_found;
    }
    const MoveList *list = list_moves(evidence, particle);
    for (int i = 0; i < list->count; i++)
        if (moves_equal(&list->moves[i], move)) return true;
    return false;
}

/* The script's next guess, if it belongs here and still fits. */
static Fit follow_script(Evidence *evidence, Particle *particle, Script *script, bool may_explain) {
    while (script && script->next < script->count && script->guesses[script->next]->ply <= particle->ply) {
        const Guess *guess = script->guesses[script->next++];
        Move move = guess->move;
        if (guess->ply < particle->ply || !may_guess(evidence, particle) ||
            !is_legal(evidence, particle, &move))
            continue;
        Fit fit = evidence_try(evidence, particle, &move);
        if (fit == CONTRADICTS || (fit == EXPLAINS && !may_explain)) continue;
        advance_by_guess(evidence, particle, &move, fit);
        return fit;
    }
    return CONTRADICTS;
}

static bool advance_by_seen(Evidence *evidence, Particle *particle) {
    if (kinds_are_in_question(evidence, particle) && !kinds_deduce(evidence, particle, explain_seen))
        return false;
    if (!explain_seen(evidence, particle)) return false;
    const Ply *next = &evidence->view->history[particle->ply];
    int end = move_end(&next->move);
    if (end != NO_SPOT && set_has(match_sight(evidence->view, particle->ply)->fog, end))
        findings_add(evidence->findings, particle->ply, end,
                     position_top(evidence->layout, particle->pos, end) != NO_PIECE);
    commit(evidence, particle, EXPLAINS);
    return true;
}

/* Another side's failed try is heard of only by an announcement, and says next to nothing of the position. */
static bool may_be_failed_try(const Evidence *evidence, int ply) {
    const Game *game = evidence->game;
    const Ply *next = &evidence->view->history[ply];
    return next->info.unseen && next->sight->hash == match_sight(evidence->view, ply)->hash &&
           game->secrets.failed_try >= 0 && game->triggers[game->secrets.failed_try].count;
}

bool advance_once(Evidence *evidence, Particle *particle, Script *script) {
    const Ply *next = &evidence->view->history[particle->ply];
    Word focus[MAX_WORDS];
    if (!conceals_anything(&next->sight->concealment)) {
        particle_forget_guesses(particle);
        position_copy(evidence->layout, evidence->after, next->sight->pos);
        commit(evidence, particle, EXPLAINS);
        return true;
    }
    if (may_be_failed_try(evidence, particle->ply)) {
        particle->ply++;
        return true;
    }
    if (next->info.unseen) evidence_focus(evidence, particle->ply, focus);
    for (int i = 0; i < MOST_UNNOTICED && !evidence_has_failed(evidence); i++) {
        Fit fit = follow_script(evidence, particle, script, next->info.unseen);
        if (fit == CONTRADICTS && !next->info.unseen && advance_by_seen(evidence, particle)) return true;
        if (fit == CONTRADICTS) fit = guess_move(evidence, particle, next->info.unseen ? focus : NULL);
        if (fit != GOES_UNNOTICED) return fit == EXPLAINS;
    }
    return false;
}

bool advance_to_choice(Evidence *evidence, Particle *particle) {
    for (int i = 0; i < MOST_UNNOTICED && evidence->view->state.turn >= 0; i++) {
        if (!is_chances_turn(evidence, particle)) return true;
        if (guess_move(evidence, particle, NULL) == CONTRADICTS) break;
    }
    return evidence->view->state.turn < 0;
}
