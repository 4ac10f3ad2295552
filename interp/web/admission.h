/* Who a request to a shared server is from, and whether it is within a guest's limits. */
#pragma once

#include "http.h"
#include "share/room.h"

enum { MOST_GUEST_BYTES = 8 * 1024 };

/* False if the request needs a key and has no good one. If it is a guest's, `guest_table` is set to the id of
 * their table, for the caller to free. `sharing` may be NULL. */
bool identify(Sharing *sharing, const HttpRequest *request, char **guest_table);

Reply reply_bad_key(void);

/* What is decided from a request's headers, before its body is kept. */
typedef struct {
    Reply refusal; /* it has no body if the request may go on */
    size_t most_bytes;
    Key guest; /* whose limits it counts against until admission_end; may be none */
} Admission;

Admission admit(Sharing *sharing, const HttpRequest *request);

/* For a body of more than its `most_bytes`. */
Reply reply_past_limit(const Admission *admission);

void admission_end(Sharing *sharing, Admission *admission);
