/* The page's pictures, as inline SVG. Their colours are in page.css. */
#pragma once

#include "report/histogram.h"
#include "report/results.h"

/* Text that is safe in an element or a quoted attribute. */
void put_escaped(FILE *file, const char *text);

/* A bar with its interval, where the whole width stands for `most`. */
void draw_estimate(FILE *file, parlor_estimate estimate, double most);

/* A difference and its interval, on either side of a line for no change. */
void draw_gap(FILE *file, parlor_gap gap, double reach);
void draw_histogram(FILE *file, const Histogram *histogram);

/* A run's figures on one topic, in percent, as a line with their intervals and a rule at an even share. Their
 * items label the points, and `caption` the axis. */
void draw_series(FILE *file, const Summary *run, parlor_topic topic, const char *caption);

/* Where moves end, on the board, with a key. */
void draw_heat_map(FILE *file, const json_t *tally);
