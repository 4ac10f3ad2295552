/* An ancestor's rules, made to referee its variant's positions. */
#pragma once

#include "match/match.h"

/* The index of the ancestor with this id among a variant's layers, or -1. NULL asks for the nearest. */
int ancestor_find(const Spec *variant, const char *id);

/* That layer's Lua, options and attributes, with the variant's board, sides and kinds of piece, so that
 * spots, sides and kinds have the same numbers in both. It lives in `arena`; NULL after an error. */
const Spec *ancestor_load(Arena *arena, const Match *variant, int layer, Report *report);

/* Whether its Lua is given the same options and attributes in both. */
bool ancestor_has_same_settings(const Spec *ancestor, const Spec *variant);

/* Whether the ancestor has the ruleset file that is this layer of the variant. */
bool ancestor_has_layer(const Spec *ancestor, const Spec *variant, int layer);

/* How one Game's rules, phases and variables are numbered in another, by their names; -1 where it has none.
 */
typedef struct {
    Game *from, *to;
    int rules[MAX_RULES], phases[MAX_PHASES], variables[MAX_VARIABLES];
    bool has_same_layout;
} Translation;

void translation_init(Translation *translation, Game *from, Game *to);

/* Leaves out the variables that `to` lacks. False if it lacks the phase, when the first one stands in. */
bool translate_position(const Translation *translation, const Position *pos, Position *out);

/* False if its rules are missing in `to`, or take moves of another form there. */
bool translate_move(const Translation *translation, const Move *move, Move *out);
