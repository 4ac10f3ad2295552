/* A particle filter. Each particle is taken through the new moves, and those that cannot explain them are
 * dropped. New ones come from guessing one unseen move anew and playing the game again from there, which is a
 * Metropolis step. Only if none is left is one repaired by force, and the search for a sound one goes on. */
#include "ai/secrets/belief.h"

#include <limits.h>
#include <stdlib.h>

#include "ai/secrets/advance.h"
#include "ai/secrets/kinds.h"
#include "ai/secrets/rebuild.h"
#include "ai/secrets/repair.h"
#include "base/numbers.h"

enum {
    PARTICLES_FOR_KINDS = 2, /* where only kinds are hidden, shuffling gives the variety */
    MOST_ALTERNATIVES = 120,
    MOST_DOUBTS = 2,
    LONGEST_SETUP = 2000,
    MOST_ATTEMPTS = 40 * MAX_PARTICLES,
    /* Each array has these after its particles, as room to work in. */
    CANDIDATE = MAX_PARTICLES,
    TRIAL,
    ROOM,
};

typedef struct {
    Belief *belief;
    Evidence *evidence;
    Particle *candidate, *trial;
    int wanted;
    int trouble; /* the view's move that has last stopped a particle, or -1 */
} Filter;

static void free_particles(Particle *particles) {
    for (int i = 0; particles && i < ROOM; i++) particle_free(&particles[i]);
    free(particles);
}

void belief_free(Belief *belief) {
    free_particles(belief->particles);
    free_particles(belief->earlier);
    *belief = (Belief){0};
}

static bool make_room(Evidence *evidence, Particle *particle) {
    if (particle->pos || particle_init(particle, evidence->game)) return true;
    particle_free(particle);
    return game_out_of_memory(evidence->game);
}

static uint64_t hash_history(const Match *view, int plies) {
    uint64_t hash = hash_with(view->viewers, view->first_sight->hash);
    for (const Ply *ply = view->history; plies > 0; ply++, plies--)
        hash = hash_bytes(hash_with(hash ^ ply->sight->announced, ply->sight->hash), ply->info.text,
                          strlen(ply->info.text));
    return hash;
}

/* A record may begin from a position of its own, which is a secret too. The guess is then a game played at
 * random up to the same phase. */
static void guess_start(Evidence *evidence, Particle *particle) {
    const Position *seen = evidence->view->first_sight->pos;
    particle_forget_guesses(particle);
    position_copy(evidence->layout, particle->pos, evidence->view->start);
    particle->ply = particle->flaws.count = 0;
    kinds_note_sight(evidence, particle, 0);
    if (evidence_agrees(evidence, particle->pos, 0)) return;
    Sample sample;
    for (int i = 0; i < LONGEST_SETUP && particle->pos->phase != seen->phase; i++) {
        position_copy(evidence->layout, evidence->after, particle->pos);
        if (!game_sample_move(evidence->game, particle->pos, &evidence->searcher->random, &sample) ||
            sample.over || !game_play(evidence->game, evidence->after, &sample.move))
            break;
        position_copy(evidence->layout, particle->pos, evidence->after);
    }
    game_forgive(evidence->game);
    rebuild_from_view(evidence, particle, 0);
}

/* Takes the candidate to the present, with no more than so many flaws. */
static bool run(Filter *filter, Script *script, int most_flaws) {
    Evidence *evidence = filter->evidence;
    Particle *candidate = filter->candidate;
    while (candidate->ply < evidence->view->state.ply && !evidence_has_failed(evidence)) {
        if (filter->belief->count && !searcher_has_time(evidence->searcher)) return false;
        if (advance_once(evidence, candidate, script)) continue;
        if (!script) filter->trouble = candidate->ply;
        if (candidate->flaws.count >= most_flaws) return false;
        repair_and_advance(evidence, candidate, filter->trial);
    }
    return advance_to_choice(evidence, candidate) || most_flaws == INT_MAX;
}

static int fewest_flaws(const Belief *belief) {
    return belief->count ? belief->particles->flaws.count : INT_MAX;
}

/* All of a belief's particles have equally many flaws. */
static void keep_candidate(Filter *filter) {
    Belief *belief = filter->belief;
    if (filter->candidate->flaws.count < fewest_flaws(belief)) belief->count = 0;
    Particle *place =
        &belief->particles[belief->count < filter->wanted ? belief->count
                                                          : evidence_random(filter->evidence, belief->count)];
    if (!make_room(filter->evidence, place)) return;
    particle_swap(place, filter->candidate);
    belief->count += belief->count < filter->wanted;
}

static void carry_on(Filter *filter, int index, int most_flaws) {
    const Belief *belief = filter->belief;
    if (belief->earlier_count)
        particle_copy(filter->evidence->layout, filter->candidate,
                      &belief->earlier[index % belief->earlier_count]);
    else
        guess_start(filter->evidence, filter->candidate);
    if (run(filter, NULL, most_flaws)) keep_candidate(filter);
}

/* How little promise a new guess has, by where it leaves pieces otherwise than the old one did. It should do
 * so on some spot of `aim`, and not where later moves have borne the old one out. */
static int count_doubts(const Layout *layout, const Position *old, const Position *new, const Word *aim,
                        const Word *probed) {
    const Word *a = position_plane(layout, old, PLANE_OCCUPIED),
               *b = position_plane(layout, new, PLANE_OCCUPIED);
    int upset = 0;
    bool is_on_aim = set_is_empty(aim, layout->words);
    for (int i = 0; i < layout->words; i++)
        upset += __builtin_popcountll((a[i] ^ b[i]) & probed[i] & ~aim[i]);
    FOR_EACH_SPOT (spot, aim, layout->words)
        is_on_aim |= position_kind_at(layout, old, spot) != position_kind_at(layout, new, spot);
    return is_on_aim ? upset : INT_MAX;
}

/* The most promising of some moves other than the guess's. `trouble` is a ply that it is to help with, or -1.
 */
static bool find_other_move(Filter *filter, const Guess *guess, int trouble, Move *found) {
    Evidence *evidence = filter->evidence;
    MoveList *list = &evidence->list;
    Position *guessed = filter->trial->pos;
    Word aim[MAX_WORDS] = {0}, probed[MAX_WORDS];
    if (trouble >= 0) evidence_focus(evidence, trouble, aim);
    evidence_probed(evidence, guess->ply, probed);
    if (!evidence_play(evidence, guessed, guess->before, &guess->move)) return false;
    if (!game_list_moves(evidence->game, guess->before, list)) list->count = 0;
    game_forgive(evidence->game);
    evidence->searcher->nodes += 1 + list->count / 8;
    int fewest = MOST_DOUBTS + 1;
    for (int i = 0; fewest && list->count && i < MOST_ALTERNATIVES; i++) {
        Move *drawn = &list->moves[evidence_random(evidence, list->count)], move = *drawn;
        *drawn = list->moves[--list->count];
        if (moves_equal(&move, &guess->move) ||
            !evidence_play(evidence, evidence->after, guess->before, &move))
            continue;
        int doubts = count_doubts(evidence->layout, guessed, evidence->after, aim, probed);
        if (doubts < fewest) fewest = doubts, *found = move;
    }
    return fewest <= MOST_DOUBTS;
}

/* Recent guesses are the cheapest to play again, but any may be the wrong one. */
static int draw_age(Evidence *evidence, int depth) {
    int age = 0;
    if (evidence_random(evidence, depth) < 6) return evidence_random(evidence, depth);
    while (age + 1 < depth && evidence_random(evidence, 3)) age++;
    return age;
}

static void guess_again(Filter *filter, const Particle *model, int trouble, int most_flaws) {
    Evidence *evidence = filter->evidence;
    Guess *line[MOST_GUESSES], *guess = model->guess;
    int count = guess ? draw_age(evidence, guess->depth) : -1;
    for (int i = count - 1; i >= 0; i--, guess = guess->earlier) line[i] = guess;
    Move move;
    if (!guess || !find_other_move(filter, guess, trouble >= guess->ply ? trouble : -1, &move)) return;
    particle_copy(evidence->layout, filter->candidate, model);
    particle_rewind(evidence->layout, filter->candidate, guess);
    bool may_explain =
        guess->ply < evidence->view->state.ply && evidence->view->history[guess->ply].info.unseen;
    Fit fit = evidence_try(evidence, filter->candidate, &move);
    if (fit == CONTRADICTS || (fit == EXPLAINS && !may_explain)) return;
    advance_by_guess(evidence, filter->candidate, &move, fit);
    if (run(filter, &(Script){line, count, 0}, most_flaws)) keep_candidate(filter);
}

/* Where pieces stay put, one wrong guess often leans on another, so this guesses the rest of a whole unseen
 * stretch anew. */
static void plan_again(Filter *filter, const Particle *model, int most_flaws) {
    Evidence *evidence = filter->evidence;
    Guess *line[MOST_GUESSES], *guess = model->guess;
    int count = draw_age(evidence, guess->depth), first = 0;
    for (int i = count; i > 0; i--, guess = guess->earlier) line[i - 1] = guess;
    while (first < count && line[first]->ply == guess->ply) first++;
    particle_copy(evidence->layout, filter->candidate, model);
    particle_rewind(evidence->layout, filter->candidate, guess);
    if (run(filter, &(Script){line, count, first}, most_flaws)) keep_candidate(filter);
}

/* The ways to a new particle take turns: an earlier one goes through the new moves again, perhaps after a new
 * guess, or a present one has a guess changed. One with no fewer flaws is still a step across a plateau. */
static void improve(Filter *filter, int attempt) {
    Belief *belief = filter->belief;
    Evidence *evidence = filter->evidence;
    const Particle *model = &belief->particles[evidence_random(evidence, belief->count)];
    int flaws = model->flaws.count, earlier_flaws = belief->earlier_count ? belief->earlier->flaws.count : 0;
    int strictly = flaws > earlier_flaws ? flaws - 1 : flaws;
    if (model->guess && findings_bear_on(&belief->findings, 0) &&
        (flaws ? attempt % 4 != 3 : attempt % 4 == 1))
        plan_again(filter, model, flaws - (flaws > 0));
    else if (attempt % 3 == 0)
        carry_on(filter, evidence_random(evidence, MAX_PARTICLES), attempt % 12 ? strictly : flaws);
    else if (attempt % 3 == 1 && belief->earlier_count && filter->trouble >= 0 &&
             belief->count < filter->wanted)
        guess_again(filter, &belief->earlier[evidence_random(evidence, belief->earlier_count)],
                    filter->trouble, strictly);
    else if (flaws && evidence_random(evidence, 4))
        guess_again(filter, model, model->flaws.plies[evidence_random(evidence, smaller(flaws, FLAWS_KEPT))],
                    flaws);
    else
        guess_again(filter, model, -1, flaws);
}

static bool wants_more(const Filter *filter, int attempts) {
    const Belief *belief = filter->belief;
    if (!belief->count || attempts == MOST_ATTEMPTS || evidence_has_failed(filter->evidence)) return false;
    return belief->count < filter->wanted ||
           (belief->particles->guess && (attempts < MAX_PARTICLES || fewest_flaws(belief)));
}

bool belief_update(Belief *belief, Evidence *evidence) {
    const Match *view = evidence->view;
    if (!belief->particles) belief->particles = calloc(ROOM, sizeof(Particle));
    if (!belief->earlier) belief->earlier = calloc(ROOM, sizeof(Particle));
    if (!belief->particles || !belief->earlier) return game_out_of_memory(evidence->game);
    if (belief->ply > view->state.ply || belief->history != hash_history(view, belief->ply)) {
        belief->count = 0;
        belief->findings = (Findings){0};
    }
    evidence->findings = &belief->findings;
    *belief = (Belief){belief->earlier,
                       belief->particles,
                       0,
                       belief->count,
                       belief->findings,
                       view->state.ply,
                       hash_history(view, view->state.ply)};
    Filter filter = {belief,        evidence, &belief->particles[CANDIDATE], &belief->particles[TRIAL],
                     MAX_PARTICLES, -1};
    if (!make_room(evidence, filter.candidate) || !make_room(evidence, filter.trial)) return false;
    if (filter.candidate->suspects && !match_sight(view, view->state.ply)->concealment.lacks_pieces)
        filter.wanted = PARTICLES_FOR_KINDS;
    for (int i = 0; i < belief->earlier_count && searcher_has_time(evidence->searcher); i++)
        carry_on(&filter, i, belief->earlier->flaws.count);
    if (!belief->count) carry_on(&filter, evidence_random(evidence, MAX_PARTICLES), INT_MAX);
    for (int i = 0; wants_more(&filter, i) && searcher_has_time(evidence->searcher); i++) improve(&filter, i);
    if (evidence_has_failed(evidence)) belief->count = 0;
    return belief->count > 0;
}

const Particle *belief_sample(const Belief *belief, Evidence *evidence, int index) {
    const Particle *particle = &belief->particles[index % belief->count];
    if (!particle->suspects) return particle;
    Particle *shuffled = &evidence->spares[0];
    particle_copy(evidence->layout, shuffled, particle);
    kinds_shuffle(evidence, shuffled);
    return evidence_agrees(evidence, shuffled->pos, shuffled->ply) ? shuffled : particle;
}
