/* A view is a position with the parts taken out that some sides cannot see. It is built anew, so that not
 * even the order or the number of its piece slots tells of what is missing. Its ply is 0. */
#pragma once

#include "game/rules/referee.h"

enum { UNKNOWN_SIZE = -1 };

/* What a view lacks. The rules decide this, and so it is no secret itself. */
typedef struct {
    uint8_t viewers;               /* a bit for each side; the view has only what all of them see */
    bool by_rules;                 /* some hide rule is in force */
    bool lacks_pieces;             /* one that hides whole pieces is */
    uint8_t sealed_moves, hands;   /* a bit for each side whose own is hidden */
    uint8_t values[MAX_VARIABLES]; /* the same; any bit for a variable that is not a side's */
    int hand_sizes[MAX_SIDES];     /* of the hidden hands, or UNKNOWN_SIZE */
    uint32_t rules[MAX_SIDES];     /* for each viewer, a bit for each of secrets.hides that is in force */
} Concealment;

static inline bool conceals_anything(const Concealment *concealment) {
    return concealment->by_rules || concealment->sealed_moves;
}

static inline const Rule *hide_rule(const Game *game, int index) {
    return &game->rules[game->secrets.hides.rules[index]];
}

/* A bit for each of secrets.hides that is in force for one side. */
uint32_t view_rules_in_force(Game *game, const Position *truth, int viewer);

/* `ids` may be NULL. It receives, for each piece of the truth, its id in the view or NO_PIECE. */
bool view_make(Game *game, const Position *truth, unsigned viewers, Position *view, Concealment *concealment,
               uint16_t ids[MAX_PIECES]);

/* Equal for views that show the same. */
uint64_t view_hash(const Layout *layout, const Position *view, const Concealment *concealment);

/* Whether a hide rule names this move, which `mover` makes or has chance make. */
bool view_hides_move(const Game *game, const Concealment *concealment, const Move *move, int mover);
