/* A particle is one guess at the true position, with the unseen moves that were guessed on the way to it. */
#pragma once

#include "game/game.h"

enum {
    MOST_GUESSES = 120, /* in one line, which then begins afresh */
    FLAWS_KEPT = 4,
};

/* How often a particle had to be altered by force to agree with one of the view's moves. */
typedef struct {
    int count;
    int plies[FLAWS_KEPT]; /* of the latest, going round */
} Flaws;

/* One guessed move. Particles that descend from the same guess share it. */
typedef struct Guess {
    struct Guess *earlier; /* may be NULL */
    int references, depth;
    int ply;     /* the particle's, before the move */
    Flaws flaws; /* and these too */
    Move move;
    Position *before;
} Guess;

/* What a piece whose kind is hidden can still be. */
typedef struct {
    Word ruled_out[MAX_KINDS / WORD_BITS];
    int tested_step; /* the way of the latest single step that it was tested on, or 0 */
} Suspect;

typedef struct {
    Position *pos;
    int ply; /* how many of the view's moves it has been through */
    Flaws flaws;
    Guess *guess;      /* the latest; may be NULL */
    Suspect *suspects; /* by piece; NULL unless the game hides kinds */
} Particle;

/* False when memory runs out; free it either way. */
bool particle_init(Particle *particle, const Game *game);
void particle_free(Particle *particle);
void particle_copy(const Layout *layout, Particle *to, const Particle *from);

/* Notes that `move` is about to be guessed. False when memory runs out. */
bool particle_add_guess(const Layout *layout, Particle *particle, const Move *move);

/* Puts it back to just before a guess. */
void particle_rewind(const Layout *layout, Particle *particle, Guess *guess);
void particle_forget_guesses(Particle *particle);

static inline void particle_swap(Particle *a, Particle *b) {
    Particle other = *a;
    *a = *b;
    *b = other;
}
