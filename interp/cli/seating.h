/* --players, for `play` and `serve`. */
#ifndef PARLOR_CLI_SEATING_H
#define PARLOR_CLI_SEATING_H

#include "command.h"

/* None if the flag was not given. */
Strings players_asked_for(const Call *call);

/* Both explain a usage error. The first needs no game. */
bool check_players(const Call *call);
bool check_seat_count(const Call *call, const parlor_match *match, const Strings *names);

#endif
