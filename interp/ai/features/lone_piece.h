/* Where a piece could go if it were alone on the board. */
#pragma once

#include "ai/features/survey.h"

typedef struct {
    int side, kind;
    int mark; /* a variable of the piece that is set, or -1 */
} LonePiece;

/* Writes its landings from a spot by every rule that moves it freely and always. It overwrites `pos`. */
void lone_piece_landings(Game *game, Position *pos, LonePiece piece, int spot, Word *reached);
