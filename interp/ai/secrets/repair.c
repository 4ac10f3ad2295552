#include "ai/secrets/repair.h"

#include "ai/secrets/advance.h"
#include "ai/secrets/hiding.h"
#include "ai/secrets/rebuild.h"
#include "game/state/stacks.h"

enum { DISPLACEMENTS = 20, MOST_CLIMBS = 600, RECENT_PLIES = 2 };

static int draw_piece_near(Evidence *evidence, const Position *pos, const Word *spots, int spot) {
    int best = draw_spot(evidence, spots), other = draw_spot(evidence, spots);
    if (best == NO_SPOT) return NO_PIECE;
    const Board *board = evidence->game->board;
    return position_top(evidence->layout, pos,
                        squared_distance(board, other, spot) < squared_distance(board, best, spot) ? other
                                                                                                   : best);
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

void repair_and_advance(Evidence *evidence, Particle *particle, Particle *trial) {
    particle->flaws.plies[particle->flaws.count++ % FLAWS_KEPT] = particle->ply;
    /* A new player has a whole game to go through, and must not be late for the sake of its early moves. */
    bool has_time =
        searcher_has_time(evidence->searcher) || particle->ply + RECENT_PLIES >= evidence->view->state.ply;
    if (has_time && advance_after_displacing(evidence, particle, trial)) return;
    rebuild_from_view(evidence, particle, particle->ply + 1);
    if (has_time) remove_faults(evidence, particle, trial);
}
