/* What the effects of one move share while it is being carried out. */
#pragma once

#include "game/rules/referee.h"
#include "game/state/stacks.h"

/* As usual, a side's move ends its turn unless it has dice left, and chance's does not. */
typedef enum { FLOW_USUAL, FLOW_AGAIN, FLOW_END, FLOW_MISSED } Flow;

/* A move, or the start of the game, being carried out. */
typedef struct Play {
    Game *game;
    Position *pos;
    int side;
    bool is_root;       /* the observer hears of it */
    MoveInPlay subject; /* the latest leg; its move is NULL when there is none */
    Move leg;
    Flow flow;
    int next_side; /* negative for the next in turn order */
    int event_depth;
    bool is_simultaneous; /* the moves that were sealed are being made */
    const MoveInPlay *outer_subject;
} Play;

/* The functions that the table of effects names. */
#define X(id, name, needs_landing, apply) void apply(Play *play, const Effect *effect);
EFFECT_TYPES(X)
#undef X

/* False, after a fault, if the effect has no move whose landing it could act on. */
bool play_has_landed(Play *play, const Effect *effect);

/* The piece that has arrived at the landing, or else the top one there; or NO_PIECE. */
int play_landed_piece(const Play *play);

enum { EVERY_SIDE = (1 << MAX_SIDES) - 1 };

static inline bool play_is_heard(const Play *play) {
    return play->is_root && (play->game->observer.story || play->game->observer.said);
}

/* Passes a sentence to the observer. `trigger` may be NO_RULE. */
void play_say(Play *play, SentenceSource source, const Wording *wording, int trigger, unsigned audience);

static inline void play_tell(Play *play, SentenceSource source, const Wording *wording) {
    if (play_is_heard(play)) play_say(play, source, wording, NO_RULE, EVERY_SIDE);
}

#define PIECE_LIMIT_MESSAGE "the limit of %d pieces on the board is exceeded"

/* Puts a piece on the board; NO_PIECE after a fault, which is located at `at`. */
int play_put(Play *play, int side, int kind, int spot, Location at);

static inline Viewpoint play_view(const Play *play) {
    return (Viewpoint){play->game, play->pos, play->side, NO_RULE};
}
