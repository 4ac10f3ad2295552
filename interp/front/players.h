/* Who may sit in a seat. */
#pragma once

#include "memory.h"
#include "parlor.h"

#define PLAYER_CHOICES "`human`, `easy`, `medium`, `hard`, `greedy` or `random`"

typedef enum { PLAYER_HUMAN, PLAYER_AI, PLAYER_RANDOM, PLAYER_PROGRAM, PLAYER_KINDS } PlayerKind;

typedef struct {
    const char *name; /* as a saved game has it */
    PlayerKind kind;
    parlor_level level;  /* the computer's */
    const char *command; /* a program's */
} Player;

static inline bool uses_knowledge(Player player) {
    return player.kind == PLAYER_AI && player.level != PARLOR_GREEDY;
}

/* The outside programs that the command line names. A name in a saved game never runs any other. */
typedef struct {
    Strings names, commands;
} Roster;

/* One without a name if there is none. `roster` may be NULL, here and below. */
Player find_player(const char *name, const Roster *roster);

/* Whether so many names are one for each seat, one for each team or one for all. */
bool fits_seats(const parlor_match *match, int name_count);

/* Which of them a seat gets. */
int entry_for_seat(const parlor_match *match, int seat, int name_count);

/* Fills `seats` from names that are known and fit, and tells the match. With no names, a saved game keeps its
 * players, and any other has a person in the first seat and the computer in the rest. A saved name that is
 * unknown gets that too, with a warning added to `warnings`, which may be NULL. Returns a bit for each side
 * that a person holds. */
unsigned seat_players(parlor_match *match, const Strings *names, const Roster *roster, Player *seats,
                      Strings *warnings);
