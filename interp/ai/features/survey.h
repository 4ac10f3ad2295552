/* What the rules say matters: the zones that pieces must reach, the tracks that they race along, and the sets
 * that conditions ask about. */
#pragma once

#include "ai/features/family.h"

enum { MAX_FOCI = 2, MAX_SURVEYED_SETS = 64 };

typedef struct {
    const Expr *pieces;               /* those that must get there; NULL for any of the side's */
    const uint16_t *steps[MAX_SIDES]; /* by spot, to the side's zone; NULL for a side that has none */
    int farthest;
    int sign; /* 1 if getting there wins, -1 if it loses, and 0 if the rules do not say */
} Goal;

typedef struct {
    const Expr *set;
    const Expr *target; /* a constant that it must meet; may be NULL */
    int sign;           /* as a goal's */
} SurveyedSet;

typedef struct {
    Goal goals[MAX_GOALS];
    SurveyedSet sets[MAX_SURVEYED_SETS];
    const Track *tracks[MAX_TRACKS]; /* each has one for every side */
    const Expr *foci[MAX_FOCI];      /* kinds and marked pieces that decide the game */
    const Expr *groups;              /* a set of connected spots that is no chain to a target; may be NULL */
    int goal_count, set_count, track_count, focus_count;
    bool captures;  /* some declared effect takes pieces off the board */
    int zones_left; /* bounds the work of finding goals */
    int score_sign; /* 1 if most points win, -1 if fewest do, and 0 without scores */
} Survey;

Survey survey_rules(Game *game);

/* Whether a set can be worked out in any position, quickly and without a hook. */
bool set_is_plain(const Expr *set);

bool set_names_owners(const Expr *set);

/* Equal for sets that are written alike, in any game. */
uint64_t set_key(const Game *game, const Expr *set);

/* Whether a rule takes a piece across the board by a way that depends on no die and no hook. */
static inline bool rule_moves_freely(const Rule *rule) {
    const Movement *movement = &rule->movement;
    return rule->enabled && rule->type == RULE_MOVE && !rule->is_try && movement_travels(movement) &&
           !movement->hook.function && movement->most.type != DISTANCE_DIE &&
           movement->least.type != DISTANCE_DIE;
}

/* The intersection of a stage's plain conditions, compiled. NULL when memory runs out. */
const Term *compile_plain_stage(Game *game, const Rule *rule, Stage stage, int side);

/* As family_add, for cells that are the board's spots at each of several depths. */
Family *family_by_depth(Features *features, const Survey *survey, uint64_t key, int depths, int turns);

static inline Family *family_by_spot(Features *features, const Survey *survey, uint64_t key, int turns) {
    return family_by_depth(features, survey, key, 1, turns);
}

/* ---- Each of these adds some families and their readers ---- */

void add_piece_features(Features *features, const Survey *survey);
void add_variable_features(Features *features, const Survey *survey);
void add_goal_features(Features *features, const Survey *survey);
void add_route_features(Features *features, const Survey *survey);
void add_neighbour_features(Features *features, const Survey *survey);
void add_mobility_features(Features *features, const Survey *survey);
void add_group_features(Features *features, const Survey *survey);
void add_set_features(Features *features, const Survey *survey);
void add_connection_features(Features *features, const Survey *survey);
