#include "ai/secrets/rebuild.h"

#include "ai/secrets/hiding.h"
#include "ai/secrets/kinds.h"
#include "game/state/stacks.h"

enum { HIDING_TRIES = 6 };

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
        double far = squared_distance(board, piece->spot, model->spot);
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

/* The nearest other side's piece that could have stood on a spot, or NO_PIECE. */
static int find_victim(Rebuild *rebuild, int spot) {
    Evidence *evidence = rebuild->evidence;
    const Layout *layout = evidence->layout;
    Position *moved = evidence->spares[0].pos;
    int best = NO_PIECE;
    double least = 0;
    for (int id = 0; id < rebuild->old->piece_slots; id++) {
        const Piece *piece = position_piece(layout, rebuild->old, id);
        if (rebuild->is_used[id] || piece->spot == NO_SPOT ||
            piece_owner(layout, piece) == rebuild->old->turn)
            continue;
        double far = squared_distance(layout->spec->board, piece->spot, spot);
        if (best != NO_PIECE && far >= least) continue;
        position_copy(layout, moved, rebuild->old);
        position_move(layout, moved, id, spot);
        if (!is_unreachable(evidence, moved)) best = id, least = far;
    }
    return best;
}

/* The view's own move may have taken what it saw at its landing, or something unseen. */
static void remove_taken(Rebuild *rebuild, int ply) {
    const Layout *layout = rebuild->evidence->layout;
    const Match *view = rebuild->evidence->view;
    const Ply *last = &view->history[ply];
    int end = move_end(&last->move), id = NO_PIECE;
    if (last->info.side != parlor_match_viewer(view) || last->info.failed || end == NO_SPOT) return;
    if (position_top(layout, match_sight(view, ply)->pos, end) != NO_PIECE)
        id = position_top(layout, rebuild->old, end);
    else if (last->sight->took_unseen)
        id = find_victim(rebuild, end);
    if (id != NO_PIECE) rebuild->is_used[id] = true;
}

void rebuild_from_view(Evidence *evidence, Particle *particle, int ply) {
    const Layout *layout = evidence->layout;
    Rebuild rebuild = {evidence, particle->pos, evidence->after, match_sight(evidence->view, ply), {false}};
    position_copy(layout, rebuild.pos, rebuild.sight->pos);
    restore_hidden_values(&rebuild);
    account_for_seen_pieces(&rebuild);
    resize_hands(&rebuild);
    if (ply) remove_taken(&rebuild, ply - 1);
    for (int id = 0; rebuild.sight->concealment.lacks_pieces && id < rebuild.old->piece_slots; id++) {
        const Piece *old = position_piece(layout, rebuild.old, id);
        if (!rebuild.is_used[id] && old->spot != NO_SPOT) hide_again(&rebuild, old, ply);
    }
    position_copy(layout, particle->pos, rebuild.pos);
    particle->ply = ply;
    kinds_note_sight(evidence, particle, 0);
}
