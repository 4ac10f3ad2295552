/* Words and symbols set in lines of a given width. */
#ifndef PARLOR_VIEW_FLOW_H
#define PARLOR_VIEW_FLOW_H

#include "view/canvas.h"

typedef struct {
    Canvas *canvas; /* a zeroed one to measure */
    Place corner;
    int width;
    int x, y;   /* the next cell, from the corner */
    int indent; /* of a line that continues the one before */
    int gap;    /* blanks owed before the next item on this line */
} Flow;

/* Returns the place for an item, on a new line if it and `kept` more cells would not fit on this one. */
Place flow_item(Flow *flow, int width, int kept);

/* Writes one item, which is broken only if it is longer than a line. */
void flow_word(Flow *flow, const char *word, Style style);

/* Writes text that may be broken at its spaces. */
void flow_text(Flow *flow, const char *text, Style style);

/* Sets the next phrase apart, on a new line if `width` cells do not fit on this one. */
void flow_phrase(Flow *flow, int width);

/* Ends the line, if it has begun. `y` is then the number of lines. */
void flow_end_line(Flow *flow);

#endif
