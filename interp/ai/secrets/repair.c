#include "ai/secrets/repair.h"

#include "ai/secrets/advance.h"
#include "ai/secrets/kinds.h"
#include "base/nth.h"
#include "game/state/stacks.h"

enum { DISPLACEMENTS = 20, HIDING_TRIES = 6, NEAR_DRAWS = 4 };

/* One at random, or NO_SPOT. */
static int draw_spot(Evidence *evidence, const Word *spots) {
    int words = evidence->layout->words, count = set_count(spots, words);
    return count ? set_nth(spots, words, evidence_random(evidence, count), false) : NO_SPOT;
}

static double distance(const Board *board, int a, int b) {
    double x = board->places[a].x - board->places[b].x, y = board->places[a].y - board->places[b].y;
    return x * x + y * y;
}

/* An empty spot of the fog, more likely one that is near `spot`; or NO_SPOT. */
static int draw_hiding_place(Evidence *evidence, const Position *pos, const Word *fog, int spot) {
    const Layout *layout = evidence->layout;
    Word free[MAX_WORDS];
    set_subtract(free, fog, position_plane(layout, pos, PLANE_OCCUPIED), layout->words);
    int best = draw_spot(evidence, free);
    for (int i = 1; best != NO_SPOT && i < NEAR_DRAWS; i++) {
        int other = draw_spot(evidence, free);
        if (distance(evidence->game->board, other, spot) < distance(evidence->game->board, best, spot))
            best = other;
    }
    return best;
}

static int draw_piece_near(Evidence *evidence, const Position *pos, const Word *spots, int spot) {
    int best = draw_spot(evidence, spots), other = draw_spot(evidence, spots);
    if (best == NO_SPOT) return NO_PIECE;
    const Board *board = evidence->game->board;
    return position_top(evidence->layout, pos,
                        distance(board, other, spot) < distance(board, best, spot) ? other : best);
}

/* Moves one hidden piece off the spots in question, onto one of them, or near them. */
static void displace(Evidence *evidence, Position *pos, const Word *fog, const Word *focus) {
    const Layout *layout = evidence->layout;
    Word hidden[MAX_WORDS], open[MAX_WORDS];
    set_intersect(hidden, fog, position_plane(layout, pos, PLANE_OCCUPIED), layout->words);
    set_intersect(open, fog, focus, layout->words);
    int spot = draw_spot(evidence, open), near = draw_spot(evidence, focus);
    if (near == NO_SPOT) near = draw_spot(evidence, evidence->game->board->all);
    bool is_aimed = spot != NO_SPOT && evidence_random(evidence, 3) > 0;
    bool clears = is_aimed && set_has(hidden, spot);
    Word loose[MAX_WORDS];
    set_subtract(loose, hidden, evidence->probed, layout->words);
    if (!set_is_empty(loose, layout->words) && evidence_random(evidence, 4))
        set_copy(hidden, loose, layout->words);
    int id = clears ? position_top(layout, pos, spot)
                    : draw_piece_near(evidence, pos, hidden, is_aimed ? spot : near);
    int to = is_aimed && !clears ? spot : draw_hiding_place(evidence, pos, fog, clears ? spot : near);
    if (id != NO_PIECE && to != NO_SPOT) position_move(layout, pos, id, to);
}

/* Tries that have failed in this turn must still fail. */
static bool keeps_failed_tries(Evidence *evidence, const Particle *particle) {
    Ruling ruling;
    for (int ply = particle->ply - 1; ply >= 0 && evidence->view->history[ply].info.failed; ply--) {
        if (match_sight(evidence->view, ply)->pos->turn != particle->pos->turn) break;
        evidence->searcher->nodes++;
        umpire_rule(evidence->game, particle->pos, &evidence->view->history[ply].move, &ruling);
        if (game_forgive(evidence->game) || !ruling.fails) return false;
    }
    return true;
}

static bool advance_after_displacing(Evidence *evidence, Particle *particle, Particle *trial) {
    const Sight *sight = match_sight(evidence->view, particle->ply);
    Word focus[MAX_WORDS];
    evidence_focus(evidence, particle->ply, focus);
    for (int i = 0; sight->concealment.lacks_pieces && i < DISPLACEMENTS && !evidence_has_failed(evidence);
         i++) {
        particle_copy(evidence->layout, trial, particle);
        for (int moved = 0; moved <= 3 * i / DISPLACEMENTS; moved++)
            displace(evidence, trial->pos, sight->fog, focus);
        if (evidence_agrees(evidence, trial->pos, trial->ply) && keeps_failed_tries(evidence, trial) &&
            advance_once(evidence, trial, NULL)) {
            particle_swap(particle, trial);
            return true;
        }
    }
    return false;
}

/* The particle's old pieces, each of which either stands for one in the view or stays hidden. */
typedef struct {
    Evidence *evidence;
    const Position *old;
    Position *pos;
    const Sight *sight;
    bool is_used[MAX_PIECES];
} Rebuild;

typedef enum { SAME_SPOT_AND_KIND, SAME_KIND, SAME_SPOT, SAME_OWNER } Likeness;

/* The nearest unused piece that is so like the model, or NO_PIECE. */
static int find_like(const Rebuild *rebuild, const Piece *model, Likeness likeness) {
    const Layout *layout = rebuild->evidence->layout;
    const Board *board = layout->spec->board;
    int best = NO_PIECE;
    double least = 0;
    for (int id = 0; id < rebuild->old->piece_slots; id++) {
        const Piece *piece = position_piece(layout, rebuild->old, id);
        if (rebuild->is_used[id] || piece->spot == NO_SPOT ||
            piece_owner(layout, piece) != piece_owner(layout, model) ||
            (likeness <= SAME_KIND && piece->kind != model->kind) ||
            ((likeness == SAME_SPOT_AND_KIND || likeness == SAME_SPOT) && piece->spot != model->spot))
            continue;
        double far = distance(board, piece->spot, model->spot);
        if (best == NO_PIECE || far < least) best = id, least = far;
    }
    return best;
}

/* For a piece that stands for none of the old ones: a kind from the hand if there is one. */
static int take_from_hand(Rebuild *rebuild, const Piece *piece) {
    const Layout *layout = rebuild->evidence->layout;
    bool is_unknown = kind_is_unknown(layout->spec, piece->kind);
    int count = layout->spec->kind_count, first = evidence_random(rebuild->evidence, count), any = first;
    for (int i = 0; i < count; i++) {
        int kind = (first + i) % count;
        int32_t *hand = position_hand(layout, rebuild->pos, piece->side, kind);
        if (is_unknown ? layout->neutral[kind] != layout->neutral[piece->kind] : kind != piece->kind)
            continue;
        any = kind;
        if (!*hand) continue;
        *hand -= *hand > 0 && rebuild->sight->concealment.hands >> piece->side & 1;
        break;
    }
    return any;
}

static void account_for_seen_pieces(Rebuild *rebuild) {
    const Layout *layout = rebuild->evidence->layout;
    bool is_done[MAX_PIECES] = {false};
    for (Likeness likeness = 0; likeness <= SAME_OWNER; likeness++)
        for (int id = 0; id < rebuild->pos->piece_slots; id++) {
            const Piece *piece = position_piece(layout, rebuild->pos, id);
            bool is_unknown = kind_is_unknown(layout->spec, piece->kind);
            if (is_done[id] || (likeness > SAME_KIND && !is_unknown)) continue;
            int old = find_like(rebuild, piece, likeness);
            if (old == NO_PIECE) continue;
            is_done[id] = rebuild->is_used[old] = true;
            position_recast(layout, rebuild->pos, id, piece->side,
                            position_piece(layout, rebuild->old, old)->kind);
        }
    for (int id = 0; id < rebuild->pos->piece_slots; id++) {
        const Piece *piece = position_piece(layout, rebuild->pos, id);
        if (!is_done[id])
            position_recast(layout, rebuild->pos, id, piece->side, take_from_hand(rebuild, piece));
    }
}

static void restore_hidden_values(Rebuild *rebuild) {
    const Layout *layout = rebuild->evidence->layout;
    const Concealment *concealment = &rebuild->sight->concealment;
    for (int side = 0; side < layout->spec->side_count; side++) {
        for (int kind = 0; concealment->hands >> side & 1 && kind < layout->spec->kind_count; kind++)
            *position_hand(layout, rebuild->pos, side, kind) =
                *position_hand(layout, rebuild->old, side, kind);
        for (int i = 0; i < layout->variable_count; i++)
            if (!variable_is_on_board(&layout->variables[i]) && concealment->values[i] >> side & 1)
                position_set(layout, rebuild->pos, i, side, position_get(layout, rebuild->old, i, side));
    }
}

/* A hand of a known size must have that many pieces. */
static void resize_hands(Rebuild *rebuild) {
    const Layout *layout = rebuild->evidence->layout;
    const Concealment *concealment = &rebuild->sight->concealment;
    int kinds = layout->spec->kind_count;
    for (int side = 0; side < layout->spec->side_count; side++) {
        if (!(concealment->hands >> side & 1) || concealment->hand_sizes[side] == UNKNOWN_SIZE) continue;
        int32_t *hand = position_hand(layout, rebuild->pos, side, 0),
                surplus = -concealment->hand_sizes[side];
        for (int kind = 0; kind < kinds; kind++) surplus += hand[kind] > 0 ? hand[kind] : 0;
        while (surplus) {
            int kind = evidence_random(rebuild->evidence, kinds), change = surplus > 0 ? -1 : 1;
            if (hand[kind] == UNLIMITED || hand[kind] + change < 0) continue;
            hand[kind] += change;
            surplus += change;
        }
    }
}

/* Leaves the piece out if it would show wherever it is put. */
static void hide_again(Rebuild *rebuild, const Piece *old, int ply) {
    Evidence *evidence = rebuild->evidence;
    const Layout *layout = evidence->layout;
    int32_t *hand = position_hand(layout, rebuild->pos, old->side, old->kind), held = *hand;
    for (int i = 0, spot = old->spot; i < HIDING_TRIES; i++) {
        if (i || !set_has(rebuild->sight->fog, spot) || position_top(layout, rebuild->pos, spot) != NO_PIECE)
            spot = draw_hiding_place(evidence, rebuild->pos, rebuild->sight->fog, old->spot);
        int id = spot == NO_SPOT ? NO_PIECE : position_put(layout, rebuild->pos, old->side, old->kind, spot);
        *hand = held;
        if (id == NO_PIECE || evidence_agrees(evidence, rebuild->pos, ply)) return;
        position_remove(layout, rebuild->pos, id);
        position_sweep(layout, rebuild->pos);
    }
}

/* The view's own move has taken what stood at its landing, or else some unseen piece that was guessed wrong.
 */
static void remove_taken(Rebuild *rebuild, const Ply *last) {
    const Layout *layout = rebuild->evidence->layout;
    int end = move_end(&last->move), viewer = __builtin_ctz(rebuild->evidence->view->viewers);
    if (last->info.side != viewer || last->info.failed || end == NO_SPOT) return;
    const Position *seen =
        match_sight(rebuild->evidence->view, (int)(last - rebuild->evidence->view->history))->pos;
    if (position_top(layout, seen, end) != NO_PIECE && position_top(layout, rebuild->old, end) != NO_PIECE)
        rebuild->is_used[position_top(layout, rebuild->old, end)] = true;
    for (int side = 0; last->sight->took_unseen && side < layout->spec->side_count; side++) {
        int id = game_team_of(rebuild->evidence->game, viewer) >> side & 1
                     ? NO_PIECE
                     : find_like(rebuild,
                                 &(Piece){.spot = (Spot)end,
                                          .side = (uint8_t)side,
                                          .kind = (uint8_t)unknown_kind(layout->spec, false)},
                                 SAME_OWNER);
        if (id == NO_PIECE) continue;
        rebuild->is_used[id] = true;
        return;
    }
}

void repair_to_agree(Evidence *evidence, Particle *particle, int ply) {
    const Layout *layout = evidence->layout;
    Rebuild rebuild = {evidence, particle->pos, evidence->after, match_sight(evidence->view, ply), {false}};
    position_copy(layout, rebuild.pos, rebuild.sight->pos);
    restore_hidden_values(&rebuild);
    account_for_seen_pieces(&rebuild);
    resize_hands(&rebuild);
    if (ply) remove_taken(&rebuild, &evidence->view->history[ply - 1]);
    for (int id = 0; rebuild.sight->concealment.lacks_pieces && id < rebuild.old->piece_slots; id++) {
        const Piece *old = position_piece(layout, rebuild.old, id);
        if (!rebuild.is_used[id] && old->spot != NO_SPOT) hide_again(&rebuild, old, ply);
    }
    position_copy(layout, particle->pos, rebuild.pos);
    particle->ply = ply;
    kinds_note_sight(evidence, particle, 0);
}

void repair_and_advance(Evidence *evidence, Particle *particle, Particle *trial) {
    particle->flaws.plies[particle->flaws.count++ % FLAWS_KEPT] = particle->ply;
    if (!advance_after_displacing(evidence, particle, trial))
        repair_to_agree(evidence, particle, particle->ply + 1);
}
