/* What many games add up to. All of it is whole numbers, so the order of adding makes no difference. */
#pragma once

#include "game/game.h"

/* Enough of one figure of many games to give its mean and its interval. */
typedef struct {
    int64_t games;
    parlor_sums sums;
} Moments;

/* What is not a whole number is kept in thousandths. */
enum { THOUSAND = 1000 };

enum { CURVE_POINTS = 11 };

typedef struct {
    Moments lead_changes, settled;
    int64_t games_with_lead_changes, comebacks;
    Moments winner_chances[CURVE_POINTS]; /* from a game's start to its end */
} ExcitementTotals;

/* After the doublings, the most nodes play the fewest, and then random moves. */
enum { DOUBLINGS = 5, WEAKEST_RUNG = DOUBLINGS, RANDOM_RUNG, RUNG_COUNT };

/* A game is worth this many parts, which any number of teams can share equally. */
enum { PARTS_OF_A_GAME = 840 };

/* The stronger player's results. */
typedef struct {
    Moments parts; /* of the games that ended */
    int64_t wins, draws, unfinished;
} RungTotals;

typedef enum { MOVE_ALLOWED, MOVE_REFUSED, MOVE_REWEIGHED, MOVE_REDIRECTED } Difference;

/* How often one of a variant's changes mattered in one way. */
typedef struct {
    int64_t games, positions;
    struct {
        int64_t game; /* the lowest, or 0 */
        int ply;      /* how many moves lead to its first such position */
        Difference difference;
        char move[64];
    } first;
} Impact;

typedef enum { ON_MOVES, ON_RESULTS, IMPACT_TYPES } ImpactType;

typedef struct {
    parlor_totals sums; /* its landings are indexed by Spot */
    int rule_count, spot_count, length_capacity;

    Moments (*measures)[MAX_SIDES]; /* by the game's `measures`, and then by side, or at 0 for the game */
    int measure_count;
    ExcitementTotals excitement;
    RungTotals rungs[RUNG_COUNT];

    int64_t examined_games, examined_positions;
    Impact (*impacts)[IMPACT_TYPES]; /* by change; NULL unless a variant is examined */
    int change_count;
} Totals;

void moments_add(Moments *moments, int64_t value);

/* Adds a number in thousandths. */
void moments_add_real(Moments *moments, double value);
void impact_add(Impact *impact, const Impact *more);

/* What one game came to, apart from its landings. */
typedef struct {
    int64_t number;
    int moves;
    int rotation; /* how many places the players have moved on */
    bool over, stalled;
    unsigned winners, winning_teams, winning_players, forfeiting_players; /* a bit for each */
    int first_side; /* -1 until a side has moved outside the set-up */
    int64_t decisions, choices;
    bool has_scores;
    double scores[MAX_SIDES];
    uint8_t places[MAX_SIDES]; /* all 0 if it gave none */
} GameResult;

/* Those that return a bool return false when memory runs out. */
bool totals_init(Totals *totals, const Game *game, int spot_count);
bool totals_expect_changes(Totals *totals, int change_count);
void totals_free(Totals *totals);

/* `fired` is by rule, and is left zeroed for the next game. Results are counted by rotation only. */
bool totals_add_game(Totals *totals, const GameResult *result, int64_t *fired);

/* Adds all but the landings, and sums the rotations' results. */
bool totals_add(Totals *totals, const Totals *more);
