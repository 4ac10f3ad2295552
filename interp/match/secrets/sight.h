/* A view at one moment, with what came with it. */
#pragma once

#include "game/umpire/fog.h"

typedef struct Sight {
    Position *pos;
    Word *fog;
    Concealment concealment;
    uint64_t hash; /* of the view */
    /* Of the move that led here. */
    uint64_t announced; /* a hash of what was announced, or 0 */
    bool took_unseen;   /* it was the viewer's, and took a piece that was hidden */
    bool has_news;      /* it let the viewer know something that was hidden */
} Sight;

/* With room for any position. Release it with free(); NULL without memory. */
Sight *sight_new(const Layout *layout);

/* A copy that has only the room that it needs. */
Sight *sight_clone(const Layout *layout, const Sight *sight);

/* Fills in the view, the fog and the hash. `ids` is as for view_make. */
bool sight_take(Sight *sight, Game *game, const Position *truth, unsigned viewers, uint16_t ids[MAX_PIECES]);

/* Adds a sentence to a Sight's `announced`, if it is an announcement that all the viewers hear. */
bool sight_hear(uint64_t *announced, const Sentence *sentence, unsigned viewers);
