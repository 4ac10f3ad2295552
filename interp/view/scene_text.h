/* Draws a scene for a terminal. */
#ifndef PARLOR_VIEW_SCENE_TEXT_H
#define PARLOR_VIEW_SCENE_TEXT_H

#include "base/text.h"
#include "parlor.h"
#include "view/scene.h"

/* Appends the board, its legend and the state of play. Running out of memory sets out->failed. */
void scene_write_text(const Scene *scene, const parlor_terminal *terminal, Text *out);

#endif
