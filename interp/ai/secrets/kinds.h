/* Guesses at pieces whose kinds are hidden. They only ever change places among one side's pieces and its
 * hidden hand, so each army keeps its numbers, and each piece keeps to what it has been seen to do. */
#pragma once

#include "ai/secrets/evidence.h"

/* A way to take a particle through the view's next move. It leaves the result in evidence->after. */
typedef bool Explainer(Evidence *evidence, const Particle *particle);

/* Whether the view's next move is about a piece whose kind is hidden. */
bool kinds_are_in_question(Evidence *evidence, const Particle *particle);

/* Rules out each kind with which such a piece could not have done what it did, and gives it one of the rest.
 * False if none is left. */
bool kinds_deduce(Evidence *evidence, Particle *particle, Explainer *explains);

/* After a move: what is in sight is known, and a piece that has left is forgotten. */
void kinds_note_sight(Evidence *evidence, Particle *particle, int old_piece_slots);

void kinds_shuffle(Evidence *evidence, Particle *particle);
