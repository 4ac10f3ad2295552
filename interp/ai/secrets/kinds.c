#include "ai/secrets/kinds.h"

#include "game/state/stacks.h"

enum { MOST_IN_QUESTION = 2, SHUFFLES_A_PIECE = 2 };

static bool may_be(const Particle *particle, int id, int kind) {
    return !set_has(particle->suspects[id].ruled_out, kind);
}

static Piece *piece_of(const Evidence *evidence, const Particle *particle, int id) {
    return position_piece(evidence->layout, particle->pos, id);
}

static bool are_of_one_army(const Layout *layout, const Piece *a, const Piece *b) {
    return b->spot != NO_SPOT && piece_owner(layout, a) == piece_owner(layout, b);
}

static void recast(const Evidence *evidence, Particle *particle, int id, int kind) {
    position_recast(evidence->layout, particle->pos, id, piece_of(evidence, particle, id)->side, kind);
}

/* Has the rest of the army give up one piece of the kind `wanted` for one of the kind that `taker` now is. It
 * may take a chain of exchanges, which is an augmenting path. */
static bool release(Evidence *evidence, Particle *particle, int taker, int wanted, Word *visited) {
    const Layout *layout = evidence->layout;
    const Piece *piece = piece_of(evidence, particle, taker);
    int slots = particle->pos->piece_slots, first = evidence_random(evidence, slots);
    int32_t *hand = position_hand(layout, particle->pos, piece->side, 0);
    set_add(visited, wanted);
    if (match_sight(evidence->view, particle->ply)->concealment.hands >> piece->side & 1 && hand[wanted] &&
        hand[piece->kind] != UNLIMITED) {
        hand[wanted] -= hand[wanted] > 0;
        hand[piece->kind]++;
        return true;
    }
    for (int by_chain = 0; by_chain <= 1; by_chain++)
        for (int i = 0; i < slots; i++) {
            int id = (first + i) % slots, kind = by_chain ? 0 : piece->kind;
            const Piece *other = piece_of(evidence, particle, id);
            if (id == taker || other->kind != wanted || !are_of_one_army(layout, piece, other)) continue;
            while (by_chain && kind < layout->spec->kind_count &&
                   !(may_be(particle, id, kind) && !set_has(visited, kind) &&
                     release(evidence, particle, taker, kind, visited)))
                kind++;
            if (kind == layout->spec->kind_count || !may_be(particle, id, kind)) continue;
            recast(evidence, particle, id, kind);
            return true;
        }
    return false;
}

static bool give_kind(Evidence *evidence, Particle *particle, int id, int kind) {
    const Layout *layout = evidence->layout;
    int own = piece_of(evidence, particle, id)->kind;
    Word visited[MAX_KINDS / WORD_BITS] = {0};
    if (kind == own) return true;
    set_add(visited, own);
    if (layout->neutral[kind] != layout->neutral[own] || !may_be(particle, id, kind)) return false;
    /* A piece that comes from an unlimited supply can be anything. */
    bool is_free =
        *position_hand(layout, particle->pos, piece_of(evidence, particle, id)->side, kind) == UNLIMITED;
    if (!is_free && !release(evidence, particle, id, kind, visited)) return false;
    recast(evidence, particle, id, kind);
    return true;
}

/* The pieces at the ends of the view's next move. */
static int list_in_question(const Evidence *evidence, const Particle *particle, int ids[MOST_IN_QUESTION]) {
    const Layout *layout = evidence->layout;
    const Move *move = &evidence->view->history[particle->ply].move;
    const Position *seen = match_sight(evidence->view, particle->ply)->pos;
    int ends[] = {move->first.from, move_end(move)}, count = 0;
    for (int i = ends[0] == ends[1]; i < MOST_IN_QUESTION; i++)
        if (ends[i] != NO_SPOT && kind_is_unknown(layout->spec, position_kind_at(layout, seen, ends[i])) &&
            position_top(layout, particle->pos, ends[i]) != NO_PIECE)
            ids[count++] = position_top(layout, particle->pos, ends[i]);
    return count;
}

bool kinds_are_in_question(Evidence *evidence, const Particle *particle) {
    int ids[MOST_IN_QUESTION];
    return particle->suspects && list_in_question(evidence, particle, ids) > 0;
}

/* Leaves the particle with a kind for the piece that fits, if there is one. */
static bool test_each_kind(Evidence *evidence, Particle *particle, int id, Explainer *explains) {
    Particle *trial = &evidence->spares[0], *fitting = &evidence->spares[1];
    Suspect suspect = particle->suspects[id];
    int fits = 0;
    for (int kind = 0; kind < evidence->layout->spec->kind_count; kind++) {
        if (!may_be(particle, id, kind)) continue;
        particle_copy(evidence->layout, trial, particle);
        if (!give_kind(evidence, trial, id, kind) || !explains(evidence, trial))
            set_add(suspect.ruled_out, kind);
        else if (evidence_random(evidence, ++fits) == 0)
            particle_swap(trial, fitting);
    }
    if (!fits) return false;
    particle_copy(evidence->layout, particle, fitting);
    particle->suspects[id] = suspect;
    return true;
}

/* Which way a move goes if it is a single step, or else 0. Another such step can rule out no more. */
static int step_of(const Board *board, const Move *move) {
    int from = move->first.from;
    if (from == NO_SPOT) return 0;
    for (int i = board->first_neighbour[from]; i < board->first_neighbour[from + 1]; i++)
        if (board->neighbours[i] == move_end(move)) return move_end(move) - from;
    return 0;
}

bool kinds_deduce(Evidence *evidence, Particle *particle, Explainer *explains) {
    const Ply *next = &evidence->view->history[particle->ply];
    int ids[MOST_IN_QUESTION], count = list_in_question(evidence, particle, ids), end = move_end(&next->move);
    if (count == 0) return true;
    bool is_quiet = !next->sight->announced && position_top(evidence->layout, particle->pos, end) == NO_PIECE;
    int step = is_quiet ? step_of(evidence->game->board, &next->move) : 0;
    if (step && particle->suspects[ids[0]].tested_step == step && explains(evidence, particle)) return true;
    bool fits = false;
    for (int i = 0; i < count; i++) fits |= test_each_kind(evidence, particle, ids[i], explains);
    particle->suspects[ids[0]].tested_step = step;
    return fits;
}

void kinds_note_sight(Evidence *evidence, Particle *particle, int old_piece_slots) {
    if (!particle->suspects) return;
    evidence_agrees(evidence, particle->pos, particle->ply);
    for (int id = 0; id < particle->pos->piece_slots; id++) {
        const Piece *piece = piece_of(evidence, particle, id);
        Suspect *suspect = &particle->suspects[id];
        int seen = piece->spot == NO_SPOT ? NO_PIECE : evidence->ids[id];
        if (piece->spot == NO_SPOT || id >= old_piece_slots || !may_be(particle, id, piece->kind))
            *suspect = (Suspect){0};
        if (seen == NO_PIECE) continue;
        if (kind_is_unknown(evidence->layout->spec,
                            position_piece(evidence->layout, evidence->seen, seen)->kind)) {
            /* Going back over its moves would undo the exchanges of kinds. */
            particle_forget_guesses(particle);
        } else {
            memset(suspect->ruled_out, 0xff, sizeof suspect->ruled_out);
            set_remove(suspect->ruled_out, piece->kind);
        }
    }
}

void kinds_shuffle(Evidence *evidence, Particle *particle) {
    const Layout *layout = evidence->layout;
    const Position *seen = match_sight(evidence->view, particle->ply)->pos;
    uint16_t ids[MAX_PIECES];
    int count = 0;
    for (int id = 0; particle->suspects && id < particle->pos->piece_slots; id++) {
        int spot = piece_of(evidence, particle, id)->spot;
        if (spot != NO_SPOT && kind_is_unknown(layout->spec, position_kind_at(layout, seen, spot)))
            ids[count++] = (uint16_t)id;
    }
    for (int i = 0; i < SHUFFLES_A_PIECE * count; i++) {
        int a = ids[i % count], b = ids[evidence_random(evidence, count)];
        int kind = piece_of(evidence, particle, a)->kind, other = piece_of(evidence, particle, b)->kind;
        if (kind == other ||
            !are_of_one_army(layout, piece_of(evidence, particle, a), piece_of(evidence, particle, b)) ||
            !may_be(particle, a, other) || !may_be(particle, b, kind))
            continue;
        recast(evidence, particle, a, other);
        recast(evidence, particle, b, kind);
    }
    for (int i = 0; i < count; i++) {
        int kind = evidence_random(evidence, layout->spec->kind_count);
        if (*position_hand(layout, particle->pos, piece_of(evidence, particle, ids[i])->side, kind))
            give_kind(evidence, particle, ids[i], kind);
    }
}
