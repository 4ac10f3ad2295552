/* Keeps other sites' pages out. Listening on loopback does not: any page can send a request there, and can
 * make its own name stand for 127.0.0.1. */
#ifndef PARLOR_WEB_GUARD_H
#define PARLOR_WEB_GUARD_H

#include "exchange.h"

/* Why the request is refused, or NULL. `own_name` is the host that the server was told to listen on. */
const char *guard_objection(const Request *request, const char *own_name, bool loopback_only);

#endif
