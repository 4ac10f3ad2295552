/* Lines between terminal cells, which join into corners and crossings where they meet. */
#ifndef PARLOR_VIEW_STROKES_H
#define PARLOR_VIEW_STROKES_H

#include "view/canvas.h"

typedef struct {
    uint8_t *cells;
    int width, height;
} Strokes;

/* Room for the strokes of a canvas. It has no size when memory runs out. */
Strokes strokes_new(Arena *arena, const Canvas *canvas);

/* A shallow line becomes steps, and a steep one slashes and bars. */
void strokes_add(Strokes *strokes, Place from, Place to);

typedef enum { STROKE_ASCII, STROKE_LIGHT, STROKE_HEAVY } StrokeWeight;

void strokes_draw(const Strokes *strokes, Canvas *canvas, StrokeWeight weight, Style style);

#endif
