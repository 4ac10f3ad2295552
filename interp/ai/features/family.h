/* The inputs of the network come in families, which are made from a game's rules.
 *
 * An input is one cell of a family, such as a spot, with the side that it is about (its owner) and a value.
 * It selects a row of weights by the owner, by how the owner stands to the side that is judging, by the cell
 * and in some families by whether the owner's team has the turn. What belongs to nobody is given to the side
 * that is judging. */
#pragma once

#include "base/random.h"
#include "game/game.h"

enum {
    MAX_INPUTS = 2048, /* of one position; any more are left out */
    MAX_ROWS = 96 * 1024,
    MAX_FAMILIES = 512,
    MAX_READERS = 128,
    MAX_GOALS = 4,
    POINTS_A_LOGIT = 300, /* in the units of `evaluate`, where a piece is about 100 */
};

typedef struct {
    uint32_t row;
    float value;
} Input;

typedef struct {
    Input items[MAX_INPUTS];
    int count;
    int64_t work; /* of the rules, in reading them */
} Inputs;

/* Roughly the nanoseconds that the rules took in the game's latest call, as fitted to the bundled games. */
static inline int64_t work_of_rules(const Game *game) {
    enum { WORK_A_STEP = 4, WORK_A_LUA_STEP = 13 };
    const Budget *budget = &game->budget;
    return WORK_A_STEP * (MAX_WORK - budget->left - budget->hooks_spent + budget->library_spent) +
           WORK_A_LUA_STEP * (budget->hooks_spent - budget->recalled);
}

typedef enum { RELATION_SELF, RELATION_ENEMY, RELATION_PARTNER } Relation;

/* Cells of one class learn from each other. A class is a number below `cells`. */
typedef enum { FINE_CLASSES, COARSE_CLASSES, CLASS_LEVELS } ClassLevel;

typedef struct {
    uint64_t key; /* made of names, so that a variant finds its parent's weights */
    int cells;
    int turns;                             /* 2 if it matters who has the turn, or else 1 */
    const uint16_t *classes[CLASS_LEVELS]; /* [owner * cells + cell]; NULL makes each cell its own class */
    float *priors;                         /* by cell, in points for the owner before any learning */
    int first_row;
} Family;

/* One position that is being turned into inputs, for one side. */
typedef struct {
    Game *game;
    const Position *pos;
    int side;
    Inputs *inputs;
    int roles[2][MAX_SIDES]; /* [turns - 1][owner] counts the runs of cells before the owner's */
} Reading;

typedef void Reader(const Reading *reading, const void *data);

/* Those of one Game, in whose arena they are. Every Game of a Spec has the same rows. */
typedef struct Features {
    Game *game;
    Family *families[MAX_FAMILIES];
    struct {
        Reader *read;
        const void *data;
    } readers[MAX_READERS];
    const struct GoalFamily *winning_goals[MAX_GOALS];
    int family_count, reader_count, row_count, winning_goal_count;
    int side_count, team_count, relation_count;
    uint8_t relations[MAX_SIDES][MAX_SIDES];    /* [judge][owner] */
    const uint16_t *spot_classes[CLASS_LEVELS]; /* shared by the families by spot */
    bool has_evaluate;                          /* which is then the first family */
    bool has_second_opinion;                    /* it is inherited, and the rules name a goal too */
    bool suits_alpha_beta;                      /* it has two sides and no dice */
    bool has_guide;                             /* the priors say something of how the game is won */
} Features;

/* NULL if there is no room for it, which loses only its inputs. Its priors start as 0. */
Family *family_add(Features *features, uint64_t key, int cells, int turns);
void reader_add(Features *features, Reader *read, const void *data);

static inline uint64_t key_with(uint64_t key, const char *name) {
    return hash_bytes(key, name, strlen(name));
}

static inline uint64_t key_of(const char *family, const char *name) {
    return key_with(key_with(0, family), name);
}

static inline int family_rows(const Features *features, const Family *family) {
    return features->side_count * features->relation_count * family->turns * family->cells;
}

/* How a prior counts for the side that is judging: what is good for one enemy is shared among the rest. */
static inline float role_sign(const Features *features, int role) {
    return role % features->relation_count != RELATION_ENEMY
               ? 1
               : -1 / (float)(features->team_count - 1 + (features->team_count == 1));
}

/* `family` may be NULL. */
static inline void input_add(const Reading *reading, const Family *family, int owner, int cell, float value) {
    Inputs *inputs = reading->inputs;
    if (!family || inputs->count == MAX_INPUTS) return;
    assert(cell >= 0 && cell < family->cells);
    int row = family->first_row + reading->roles[family->turns - 1][owner] * family->cells + cell;
    inputs->items[inputs->count++] = (Input){(uint32_t)row, value};
}

static inline int clamp_int(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

/* A count takes these cells: its size, and then a flag each for 1, 2, and more. */
enum { COUNT_CELLS = 4 };

static inline void input_add_count(const Reading *reading, const Family *family, int owner, int first_cell,
                                   int count, float scale) {
    if (count <= 0) return;
    input_add(reading, family, owner, first_cell, (float)count * scale);
    input_add(reading, family, owner, first_cell + clamp_int(count, 1, COUNT_CELLS - 1), 1);
}

static inline const Word *pieces_of_side(const Reading *reading, int side) {
    return position_plane(&reading->game->layout, reading->pos, PLANE_FIRST_SIDE + side);
}

static inline const Word *occupied_spots(const Reading *reading) {
    return position_plane(&reading->game->layout, reading->pos, PLANE_OCCUPIED);
}

/* Writes the spots that hold the pieces of a side's opponents. */
void find_enemy_pieces(const Reading *reading, int side, Word *out);

static inline int count_common(const Word *a, const Word *b, int words) {
    int count = 0;
    for (int i = 0; i < words; i++) count += __builtin_popcountll(a[i] & b[i]);
    return count;
}

/* As FOR_SIZE, with forms of their own only for boards of one word and of two. */
#define FOR_SMALL_SIZE(words, function, ...)                                                                 \
    ((words) == 1   ? function(__VA_ARGS__, 1)                                                               \
     : (words) == 2 ? function(__VA_ARGS__, 2)                                                               \
                    : function(__VA_ARGS__, words))
