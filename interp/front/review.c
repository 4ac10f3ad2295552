/* Every position gets the chances that the knowledge gives at a glance. The choices are then searched, those
 * that look worst first, and the seeming mistakes are searched again for longer.
 *
 * A move is judged by the position before it and the one after it. No throw lies between those, so luck is
 * never taken for a mistake. */
#include "review.h"

#include <string.h>

#include "base/clock.h"
#include "hint.h"
#include "knowledge.h"
#include "sides.h"

enum { MOST_SEARCHED = 160, MOST_SUSPECTS = 2 * MOST_MISTAKES };

/* The least loss of chances that is worth telling, and the margin that takes the lead, between two teams.
 * With more teams each has less to lose. */
#define NOTABLE_LOSS 0.1
#define CLEAR_LEAD 0.16

typedef enum { GLANCED, SKIMMED, STUDIED, CONFIRMED } Scrutiny;

typedef struct {
    int team;     /* that moves; -1 for chance */
    bool is_free; /* it chose among moves of play, and did not resign */
    bool is_forced;
    Scrutiny scrutiny;
    BetterMove better; /* it has no text if the best move was played */
    bool has_rating;
    double rating; /* the mover's chance after the move that was played, if the search gave it */
} Ply;

typedef struct {
    parlor_match *match;
    Review *review;
    Ply *plies;
    int team_count;
    unsigned winners; /* a bit for each team */
    const atomic_bool *cancelled;
    parlor_report *report;
} Reviewer;

typedef struct {
    int ply;
    double loss;
} Suspect;

parlor_effort review_effort(parlor_effort move) {
    enum { MOVES = 30, MOST_NODES = 300 * 1000 };
    if (move.milliseconds) return (parlor_effort){.milliseconds = REVIEW_MILLISECONDS, .seed = move.seed};
    return (parlor_effort){.nodes = move.nodes < MOST_NODES / MOVES ? move.nodes * MOVES : MOST_NODES,
                           .seed = move.seed};
}

static bool goes_on(const Reviewer *reviewer) {
    return !reviewer->cancelled || !*reviewer->cancelled;
}

static void set_chances(const Reviewer *reviewer, int ply, const double *by_side) {
    const parlor_side *side;
    for (int i = 0; (side = parlor_match_side(reviewer->match, i)); i++)
        reviewer->review->chances[ply][side->team] = by_side[i];
}

static bool glance(const Reviewer *reviewer) {
    parlor_match *match = reviewer->match;
    const parlor_state *state = parlor_match_state(match);
    for (int ply = 0; ply <= reviewer->review->plies; ply++) {
        unsigned withdrawn = state->withdrawn;
        double chances[PARLOR_MAX_SIDES];
        if (!goes_on(reviewer) || !parlor_match_seek(match, ply, reviewer->report) ||
            !parlor_match_chances(match, chances, reviewer->report))
            return false;
        state = parlor_match_state(match);
        set_chances(reviewer, ply, chances);
        if (ply && state->withdrawn != withdrawn)
            reviewer->plies[ply - 1] = (Ply){.team = reviewer->plies[ply - 1].team};
        bool has_move = state->turn >= 0 && ply < reviewer->review->plies;
        reviewer->plies[ply] =
            (Ply){.team = state->turn >= 0 ? parlor_match_side(match, state->turn)->team : -1,
                  .is_free = has_move && state->move_count > 1 && !state->setting_up,
                  .is_forced = has_move && state->move_count == 1};
    }
    return true;
}

/* The next position where a move is not forced. It is as good as any on the way to it. */
static int next_open(const Reviewer *reviewer, int ply) {
    do ply++;
    while (reviewer->plies[ply].is_forced);
    return ply;
}

/* A search of the next position knows more about a move than its rating did, and that more than a glance. */
static double chance_after(const Reviewer *reviewer, int ply) {
    const Ply *at = &reviewer->plies[ply];
    int next = next_open(reviewer, ply);
    return at->has_rating && reviewer->plies[next].scrutiny == GLANCED
               ? at->rating
               : reviewer->review->chances[next][at->team];
}

static double loss_at(const Reviewer *reviewer, int ply) {
    return reviewer->review->chances[ply][reviewer->plies[ply].team] - chance_after(reviewer, ply);
}

static bool is_notable(const Reviewer *reviewer, int team, double loss) {
    return !(reviewer->winners >> team & 1) && loss >= NOTABLE_LOSS * 2 / reviewer->team_count;
}

static int by_loss(const void *one, const void *other) {
    const Suspect *a = one, *b = other;
    return a->loss > b->loss ? -1 : a->loss < b->loss ? 1 : a->ply - b->ply;
}

/* Lists the choices that have come so far and, once searched, look like mistakes. The worst is first. */
static int list_suspects(const Reviewer *reviewer, Scrutiny least, Suspect *suspects) {
    int count = 0;
    for (int ply = 0; ply < reviewer->review->plies; ply++) {
        const Ply *at = &reviewer->plies[ply];
        if (!at->is_free || at->scrutiny < least) continue;
        double loss = loss_at(reviewer, ply);
        if (least == GLANCED || (at->better.text && is_notable(reviewer, at->team, loss)))
            suspects[count++] = (Suspect){ply, loss};
    }
    qsort(suspects, (size_t)count, sizeof *suspects, by_loss);
    return count;
}

/* A legal move's own strings go when the match moves on. */
static const char *lasting_spot(const parlor_match *match, const char *spot) {
    return spot ? parlor_match_find_spot(match, spot) : NULL;
}

static bool search(const Reviewer *reviewer, parlor_player *player, int ply, Scrutiny scrutiny) {
    parlor_match *match = reviewer->match;
    Ply *at = &reviewer->plies[ply];
    if (!at->is_free || at->scrutiny >= scrutiny) return true;
    if (!goes_on(reviewer) || !parlor_match_seek(match, ply, reviewer->report)) return false;
    /* Other moves than the best are worth rating only if the next position cannot be searched. */
    parlor_advice advice[HINT_MOVES];
    int most = reviewer->plies[next_open(reviewer, ply)].is_free ? 1 : HINT_MOVES,
        count = parlor_player_advise(player, match, advice, most, reviewer->report);
    if (count <= 0) return false;
    set_chances(reviewer, ply, advice[0].chances);
    free(at->better.text);
    *at = (Ply){.team = at->team, .is_free = true, .scrutiny = scrutiny};
    for (int i = 0; i < count; i++) {
        const parlor_move *move = parlor_match_move(match, advice[i].move);
        if (strcmp(move->text, parlor_match_past_move(match, ply)->text) == 0) {
            at->has_rating = true;
            at->rating = advice[i].chances[parlor_match_state(match)->turn];
        } else if (i == 0) {
            at->better = (BetterMove){formatted("%s", move->text), lasting_spot(match, move->from),
                                      lasting_spot(match, move->to)};
        }
    }
    return true;
}

/* A search tends to favour the side that makes it, which would make every move look like a loss. So the
 * better move is played too, and judged by the same search of the next position as the real one was. */
static bool try_better_move(const Reviewer *reviewer, parlor_player *player, int ply) {
    parlor_report *report = reviewer->report;
    Ply *at = &reviewer->plies[ply];
    at->scrutiny = CONFIRMED;
    if (!at->better.text || !is_notable(reviewer, at->team, loss_at(reviewer, ply)) ||
        !reviewer->plies[next_open(reviewer, ply)].is_free)
        return true;
    if (!goes_on(reviewer) || !parlor_match_seek(reviewer->match, ply, report)) return false;
    AUTO_MATCH *trial = parlor_match_copy(reviewer->match, report);
    if (!trial || parlor_match_play(trial, at->better.text, report) == PARLOR_FAILED) return false;
    if (parlor_match_state(trial)->turn < 0) return true;
    parlor_advice reply;
    if (parlor_player_advise(player, trial, &reply, 1, report) < 1) return false;
    set_chances(reviewer, ply, reply.chances);
    return true;
}

static bool examine(const Reviewer *reviewer, parlor_player *player, int ply, Scrutiny scrutiny) {
    return search(reviewer, player, ply, scrutiny) &&
           (scrutiny == SKIMMED || (search(reviewer, player, next_open(reviewer, ply), scrutiny) &&
                                    try_better_move(reviewer, player, ply)));
}

/* Shares half of the effort among the suspects. A slow ruleset may overrun a short time, so the clock can end
 * this too. */
static bool examine_all(const Reviewer *reviewer, parlor_effort effort, Scrutiny scrutiny,
                        const Suspect *suspects, int count) {
    enum { LEAST_SHARES = 12 }; /* so that a short game is done sooner, and no one search is long */
    int shares = 2 * larger(scrutiny == SKIMMED ? count : 3 * count, LEAST_SHARES);
    int64_t deadline = effort.milliseconds ? monotonic_milliseconds() + effort.milliseconds : INT64_MAX;
    if (effort.milliseconds) effort.milliseconds = larger(effort.milliseconds / shares, 1);
    if (effort.nodes) effort.nodes = effort.nodes / shares + 1;
    effort.level = PARLOR_HARD;
    parlor_player *player = parlor_player_new(&effort, reviewer->report);
    bool sound = player != NULL;
    for (int i = 0; sound && i < count && (!i || monotonic_milliseconds() < deadline); i++)
        sound = examine(reviewer, player, suspects[i].ply, scrutiny);
    parlor_player_free(player);
    return sound;
}

static int by_move(const void *one, const void *other) {
    return ((const Swing *)one)->move - ((const Swing *)other)->move;
}

static bool find_mistakes(const Reviewer *reviewer, parlor_effort effort, Suspect *suspects) {
    Review *review = reviewer->review;
    int count = smaller(list_suspects(reviewer, GLANCED, suspects), MOST_SEARCHED);
    if (!examine_all(reviewer, effort, SKIMMED, suspects, count)) return false;
    count = smaller(list_suspects(reviewer, SKIMMED, suspects), MOST_SUSPECTS);
    if (!examine_all(reviewer, effort, STUDIED, suspects, count)) return false;
    review->mistake_count = smaller(list_suspects(reviewer, CONFIRMED, suspects), MOST_MISTAKES);
    for (int i = 0; i < review->mistake_count; i++) {
        int ply = suspects[i].ply;
        Ply *at = &reviewer->plies[ply];
        review->mistakes[i] = (Swing){ply + 1, at->team, review->chances[ply][at->team],
                                      chance_after(reviewer, ply), at->better};
        at->better.text = NULL;
    }
    qsort(review->mistakes, (size_t)review->mistake_count, sizeof *review->mistakes, by_move);
    return true;
}

static void carry_back_forced_moves(const Reviewer *reviewer) {
    Review *review = reviewer->review;
    for (int ply = review->plies - 1; ply >= 0; ply--)
        if (reviewer->plies[ply].is_forced)
            memcpy(review->chances[ply], review->chances[ply + 1], sizeof *review->chances);
}

static void find_luck(const Reviewer *reviewer) {
    Review *review = reviewer->review;
    for (int ply = 0; ply < review->plies; ply++) {
        for (int team = 0; reviewer->plies[ply].team < 0 && team < reviewer->team_count; team++) {
            Swing swing = {ply + 1, team, review->chances[ply][team], review->chances[ply + 1][team], {0}};
            double loss = swing.before - swing.after;
            if (is_notable(reviewer, team, loss) && loss > review->luck.before - review->luck.after)
                review->luck = swing;
        }
    }
}

/* A team takes the lead only by a clear margin over the last leader, so that a close game has no flurry. */
static void find_leads(const Reviewer *reviewer) {
    Review *review = reviewer->review;
    for (int ply = 0, leader = -1; ply <= review->plies; ply++) {
        const double *chances = review->chances[ply];
        int best = 0, second = -1;
        for (int team = 1; team < reviewer->team_count; team++) {
            if (chances[team] > chances[best])
                second = best, best = team;
            else if (second < 0 || chances[team] > chances[second])
                second = team;
        }
        if (second >= 0 && chances[best] - chances[leader < 0 ? second : leader] >= CLEAR_LEAD)
            review->leads[review->lead_count++] = (Lead){ply, leader = best};
    }
}

Review *review_new(parlor_match *match, parlor_effort effort, const atomic_bool *cancelled,
                   parlor_report *report) {
    if (!parlor_match_knowledge(match) &&
        !give_knowledge(match, (KnowledgeSource){.mode = KNOWLEDGE_RULES}, report))
        return NULL;
    parlor_state end = *parlor_match_state(match);
    size_t positions = (size_t)end.ply + 1;
    Review *review = allocated(malloc(sizeof *review));
    *review = (Review){.plies = end.ply,
                       .chances = allocated(calloc(positions, sizeof *review->chances)),
                       .leads = allocated(calloc(positions, sizeof *review->leads))};
    Reviewer reviewer = {.match = match,
                         .review = review,
                         .plies = allocated(calloc(positions, sizeof *reviewer.plies)),
                         .team_count = parlor_match_game(match)->team_count,
                         .cancelled = cancelled,
                         .report = report};
    for (int team = 0; team < reviewer.team_count; team++)
        if (end.winners & sides_of_team(match, team)) reviewer.winners |= 1U << team;
    Suspect *suspects = allocated(calloc(positions, sizeof *suspects));

    bool sound = glance(&reviewer) && find_mistakes(&reviewer, effort, suspects);
    if (sound) {
        carry_back_forced_moves(&reviewer);
        find_luck(&reviewer);
        find_leads(&reviewer);
    }
    sound &= parlor_match_seek(match, end.ply, report);
    if (sound && end.resigned >= 0) sound = parlor_match_resign(match, end.resigned, report) == PARLOR_PLAYED;

    for (int ply = 0; ply < end.ply; ply++) free(reviewer.plies[ply].better.text);
    free(reviewer.plies);
    free(suspects);
    if (sound) return review;
    review_free(review);
    return NULL;
}

void review_free(Review *review) {
    if (!review) return;
    for (int i = 0; i < review->mistake_count; i++) free(review->mistakes[i].better.text);
    free(review->chances);
    free(review->leads);
    free(review);
}
