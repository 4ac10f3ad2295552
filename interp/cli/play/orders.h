/* What can be typed at the prompt besides moves. They are called orders here, to keep them apart from the
 * program's commands. */
#ifndef PARLOR_CLI_PLAY_ORDERS_H
#define PARLOR_CLI_PLAY_ORDERS_H

#include "play/session.h"

typedef struct {
    const char *name;
    const char *argument; /* as help shows it; NULL if it takes none */
    const char *about;    /* NULL for another spelling, which help leaves out */
    void (*run)(Session *session, const char *argument);
} Order;

/* Ends in one with no name. */
extern const Order ORDERS[];

#endif
