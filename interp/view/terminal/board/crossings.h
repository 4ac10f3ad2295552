/* Draws the grids whose lines matter: pieces where lines cross, or lines between dots. */
#pragma once

#include "view/terminal/symbols.h"

Canvas draw_crossings(const Symbols *symbols, int columns, int rows);
Canvas draw_dots(const Symbols *symbols, int columns, int rows);
