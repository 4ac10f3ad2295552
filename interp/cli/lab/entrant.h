/* An outside program as one of a simulation's players. */
#ifndef PARLOR_CLI_LAB_ENTRANT_H
#define PARLOR_CLI_LAB_ENTRANT_H

#include <stdatomic.h>

#include "command.h"

typedef struct {
    parlor_guest guest;
    const Call *call;
    Player player;
    parlor_effort effort;
    atomic_int forfeits;
} Entrant;

/* It must not be moved afterwards. */
const parlor_guest *entrant_enter(Entrant *entrant, const Call *call, Player player, parlor_effort effort);

#endif
