#include "ai/secrets/repair.h"

#include "ai/secrets/advance.h"
#include "ai/secrets/kinds.h"
#include "base/nth.h"
#include "game/state/stacks.h"

enum { DISPLACEMENTS = 20, MOST_CLIMBS = 600, RECENT_PLIES = 2, HIDING_TRIES = 6, NEAR_DRAWS = 4 };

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

/* Whether a forbid about what any move may leave, such as a king in check, would have stopped the last one.
 */
static bool is_unreachable(Evidence *evidence, const Position *pos) {
    Game *game = evidence->game;
    RuleList forbids = game->forbids[pos->phase];
    int sides = game->spec->side_count;
    bool is_barred = false;
    game_enter(game);
    for (int i = 0; i < forbids.count && !is_barred; i++) {
        Viewpoint view = {game, pos, (pos->turn + sides - 1) % sides, forbids.rules[i]};
        const Rule *rule = &game->rules[view.rule];
        const Conditions *leaving = &rule->conditions[STAGE_LEAVING];
        is_barred = leaving->count && !rule->covers;
        for (Stage stage = 0; stage < STAGE_LEAVING; stage++) is_barred &= !rule->conditions[stage].count;
        for (const Condition *each = leaving->items; is_barred && each < leaving->items + leaving->count;
             each++)
            is_barred = !each->set->reads_move && expr_holds(&view, each->set);
    }
    is_barred |= game_forgive(game);
    game_leave(game);
    return is_barred;
}

/* Counts the tries that have just failed but would not in the particle, and one more if it is unreachable.
 * `culprit` receives one of the tries. */
static int count_faults(Evidence *evidence, const Particle *particle, int *culprit) {
    int count = is_unreachable(evidence, particle->pos);
    for (int ply = particle->ply - 1; ply >= 0 && evidence->view->history[ply].info.failed; ply--) {
        Ruling ruling;
        if (match_sight(evidence->view, ply)->pos->turn != particle->pos->turn) break;
        evidence->searcher->nodes++;
        umpire_rule(evidence->game, particle->pos, &evidence->view->history[ply].move, &ruling);
        if ((game_forgive(evidence->game) || !ruling.fails) && evidence_random(evidence, ++count) == 0)
            *culprit = ply;
    }
    return count;
}

/* Several failed tries may need several pieces in the right places, so this climbs towards them. */
static void remove_faults(Evidence *evidence, Particle *particle, Particle *trial) {
    const Sight *sight = match_sight(evidence->view, particle->ply);
    Word focus[MAX_WORDS];
    int culprit = particle->ply - 1, left = count_faults(evidence, particle, &culprit);
    for (int i = 0; left && i < MOST_CLIMBS && !evidence_has_failed(evidence); i++) {
        int next = culprit, now;
        evidence_focus(evidence, culprit, focus);
        particle_copy(evidence->layout, trial, particle);
        displace(evidence, trial->pos, sight->fog, focus);
        if (!evidence_agrees(evidence, trial->pos, trial->ply) ||
            (now = count_faults(evidence, trial, &next)) > left)
            continue;
        particle_swap(particle, trial);
        left = now;
        culprit = next;
    }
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
        if (evidence_agrees(evidence, trial->pos, trial->ply) && !count_faults(evidence, trial, &(int){0}) &&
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
        double far = distance(layout->spec->board, piece->spot, spot);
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

void repair_to_agree(Evidence *evidence, Particle *particle, int ply) {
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

void repair_and_advance(Evidence *evidence, Particle *particle, Particle *trial) {
    particle->flaws.plies[particle->flaws.count++ % FLAWS_KEPT] = particle->ply;
    /* A new player has a whole game to go through, and must not be late for the sake of its early moves. */
    bool has_time =
        searcher_has_time(evidence->searcher) || particle->ply + RECENT_PLIES >= evidence->view->state.ply;
    if (has_time && advance_after_displacing(evidence, particle, trial)) return;
    repair_to_agree(evidence, particle, particle->ply + 1);
    if (has_time) remove_faults(evidence, particle, trial);
}
