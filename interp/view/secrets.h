/* The parts of a scene that a game with secrets changes. Lack of memory is noted in the arena. */
#pragma once

#include "match/match.h"
#include "view/scene.h"

/* The game's spec, with the unknown kinds counted in if some view may show one. */
const Spec *spec_as_shown(Arena *arena, const Game *game);

/* A hidden hand whose size is known holds so many pieces of the unknown kind. */
void add_hands(Arena *arena, const Match *match, Scene *scene);

void add_fog(Arena *arena, const Match *match, Scene *scene);
