/* Figures and conclusions in words, the same in a terminal and on the page. The caller frees each `char *`.
 */
#pragma once

#include "report/histogram.h"
#include "report/results.h"

/* Short text by value. Use its `text` within the expression that makes it. */
typedef struct {
    char text[96];
} ShortText;

/* With commas between the thousands. */
ShortText count_figure(int64_t count);
ShortText value_figure(parlor_estimate estimate);
ShortText interval_figure(parlor_estimate estimate);

/* The value, and then its interval in brackets. The second is for a mean that is in percent. */
ShortText estimate_figure(parlor_estimate estimate);
ShortText percentage_figure(parlor_estimate estimate);

/* These are for a measure that has a base. A gap between shares is in percentage points. */
ShortText gap_figure(const parlor_measure *measure);
ShortText gap_interval_figure(const parlor_measure *measure);

const char *verdict_in_words(const parlor_measure *measure);

/* Whether a share of all games has moved only because more or fewer were drawn or unfinished. */
bool is_side_effect(const parlor_measure *measure);

/* Whether a figure, or its base, counts fewer games than were played. */
bool leaves_out_games(const Summary *run, const parlor_measure *measure);
bool has_only_random_players(const Summary *run);

/* The share of games in which a rule fired. */
ShortText rule_reach_figure(const Summary *summary, const parlor_measure *rule);

const char *run_label(const Summary *summary);

/* How many games were played, by whom, and how to play them again. */
char *setup_in_words(const Summary *summary);
char *length_in_words(const Summary *summary, const Histogram *histogram);

/* Adds a sentence on what a count of firings means, if some rule needs one. */
void add_rule_note(Strings *sentences, const Summary *summary);

/* Adds what each of the ruleset's own measures says of itself. */
void add_measure_notes(Strings *sentences, const Summary *summary);

/* Adds a sentence for each thing that limits what a run shows. */
void add_cautions(Strings *sentences, const Summary *summary);

/* These add sentences on what a variant changes, and on what could not be compared. */
void add_conclusions(Strings *sentences, const Summary *base, const Summary *variant);
void add_leftovers(Strings *sentences, const Summary *base, const Summary *variant);

/* What the verdicts mean, and how small a difference so many games can show. */
char *method_in_words(const Results *results);
