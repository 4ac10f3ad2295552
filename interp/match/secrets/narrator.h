/* Tells a move's sentences as some sides may hear them. Only an announcement comes from the true position;
 * any other sentence is written anew from their view, or left out. */
#pragma once

#include "match/secrets/sight.h"

/* Whether they have seen a move is known only when it is over, so there is a story for either case. */
typedef struct {
    Text text;
    uint8_t rules[16]; /* whose sentences it has, as far as they fit */
    int rule_count;
} Story;

typedef struct {
    Game *game;
    unsigned viewers;
    Position *view; /* room to work in */
    const Move *apparent;
    Leg leg; /* the one of it that is being told */
    int legs_told;
    Story if_seen, if_unseen;
    uint64_t announced;
} Narrator;

/* Readies it for a move, and returns the observer that the move needs. `apparent` is the move as the viewers'
 * view has it, which may be by another rule than the true one; it is NULL if their view has no such move. */
Observer narrator_begin(Narrator *narrator, const Move *apparent);
