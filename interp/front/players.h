/* Who may sit in a seat. */
#ifndef PARLOR_FRONT_PLAYERS_H
#define PARLOR_FRONT_PLAYERS_H

#include "memory.h"
#include "parlor.h"

#define PLAYER_CHOICES "`human`, `easy`, `medium`, `hard`, `greedy` or `random`"

typedef enum { PLAYER_HUMAN, PLAYER_AI, PLAYER_RANDOM, PLAYER_KINDS } PlayerKind;

typedef struct {
    const char *name; /* as a saved game has it */
    PlayerKind kind;
    parlor_level level; /* the computer's */
} Player;

/* One without a name if there is none. */
Player find_player(const char *name);

/* Whether so many names are one for each seat, one for each team or one for all. */
bool fits_seats(const parlor_match *match, int name_count);

/* Fills `seats` from names that are known and fit, and tells the match. With no names, a saved game keeps its
 * players, and any other has a person in the first seat and the computer in the rest. A saved name that is
 * unknown gets that too, with a warning added to `warnings`, which may be NULL. Returns a bit for each side
 * that a person holds. */
unsigned seat_players(parlor_match *match, const Strings *names, Player *seats, Strings *warnings);

#endif
