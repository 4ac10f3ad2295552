/* A position as something to draw. It holds no rules, so every kind of picture is made from it alone. */
#pragma once

#include "game/state/position.h"

typedef struct {
    int side, kind;
    uint64_t marks; /* a bit for each of the scene's marks */
    int id;         /* stays with it from one position to the next */
} ScenePiece;

static inline bool are_alike(const ScenePiece *a, const ScenePiece *b) {
    return a->side == b->side && a->kind == b->kind;
}

typedef struct {
    const ScenePiece *pieces; /* top first */
    int height;
    uint64_t marks;
} SceneSpot;

/* The spots that a move started from, crossed and ended on, in order. There is at least one. */
typedef struct {
    const Spot *spots;
    int length;
} Trail;

enum { MAX_TRAILS = 24 };

typedef struct {
    const Spec *spec;       /* the board, the sides, the zones' styles, and the kinds with any unknown ones */
    const SceneSpot *spots; /* board->size of them */
    const Word *shared;     /* the spots where pieces stand side by side; NULL if there are none */
    const Mark *marks;      /* such as a token that a piece carries */
    int mark_count;
    /* What only a view of a game with secrets has. */
    const Word *fog;             /* the spots that look empty, but where a piece could be unseen; or NULL */
    const ScenePiece *last_seen; /* by spot of the fog; a kind of NO_KIND if nothing. NULL without fog */
    unsigned unknown_hands;      /* a bit for each side of whose hand not even the size is known */

    const int *hands; /* [side * kind_count + kind]: how many are in hand, or UNLIMITED */

    int turn; /* the side whose turn it is, also while chance moves for it; -1 when the game is over */
    const char *headline; /* whose turn it is and what for, or the result */
    const char *status;   /* the ruleset's own line; "" if none */
    int dice[MAX_DICE];   /* the whole throw, small numbers first */
    bool spent[MAX_DICE]; /* for each die */
    int dice_count;

    bool has_secrets;         /* the game does, whoever is looking */
    const char *last_move;    /* its text; NULL at the start */
    bool last_failed;         /* it was a try that the umpire did not allow */
    bool last_unseen;         /* it stands for moves that the viewer did not see */
    Trail trails[MAX_TRAILS]; /* of the last turn's moves, the latest first */
    int trail_count;

    const Word *highlighted; /* spots to pick out, such as where a piece can go; NULL if none */
    bool name_spots;         /* show every spot's name where the board has no coordinates */
} Scene;

static inline bool scene_is_shared(const Scene *scene, int spot) {
    return scene->shared && set_has(scene->shared, spot);
}

/* The side whose hand a holder shows, or -1. */
int holder_side(const Spec *spec, const Holder *holder);

typedef enum { FOR_TERMINAL, FOR_PICTURE } Medium;

struct parlor_match;
struct parlor_report;

/* Of a match's present position, in `arena`. False after an error. */
bool scene_make(Arena *arena, struct parlor_match *match, Medium medium, Scene *scene,
                struct parlor_report *report);

/* The same without a position, and so without running any hook. */
bool scene_make_empty(Arena *arena, const struct parlor_match *match, Scene *scene,
                      struct parlor_report *report);
