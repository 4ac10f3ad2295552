/* What `--share` adds to `parlor serve`: the address that others use, and the links that it prints. */
#pragma once

#include "framework/command.h"
#include "server.h"

/* Explains a usage error. */
bool check_sharing_flags(const Call *call);

void begin_sharing(const Call *call, Sharing *sharing);

/* Call it once the server is listening. */
void find_address(const Call *call, const Server *server, Sharing *sharing);

/* Gives a key to each person's seat and to the watchers, unless the table was shared before. */
void invite_everyone(Table *table);

/* The owner's link comes first. */
void announce_sharing(const Call *call, const Server *server);
