/* Reads what a person has typed by each rule's notation, whether or not it is a legal move. */
#ifndef PARLOR_MATCH_READING_H
#define PARLOR_MATCH_READING_H

#include "game/game.h"

enum { MOST_READINGS = 128, LONGEST_TYPED = 1000 };

/* One way to understand it. Whatever was not typed is left open. */
typedef struct {
    Move move;
    unsigned given; /* a bit for each PartType of the first leg */
    int column, row;
} Reading;

typedef struct {
    Reading items[MOST_READINGS];
    int count;
} Readings;

static inline bool reading_gives(const Reading *reading, PartType part) {
    return reading->given >> part & 1;
}

/* Copies a line without its outer blanks, with typographic dashes, arrows and spaces as ASCII. */
void reading_tidy(const char *typed, char tidy[LONGEST_TYPED + 1]);

void reading_find_all(const Game *game, const char *typed, Readings *readings);
bool reading_fits(const Game *game, const Reading *reading, const Move *move);

/* "9:a-b" or "a-b-c": spots for one piece to visit, and perhaps what the dice must add up to. */
typedef struct {
    int total; /* 0 if not given */
    Spot stops[MAX_DICE + 1];
    int stop_count;
} Itinerary;

bool reading_itinerary(const Game *game, const char *typed, Itinerary *itinerary);

#endif
