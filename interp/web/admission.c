#include "admission.h"

#include <string.h>

bool identify(Sharing *sharing, const HttpRequest *request, char **guest_table) {
    static const char API[] = "/api/";
    if (!sharing || strncmp(request->path, API, strlen(API)) != 0) return true;
    Key key = key_read(request->key);
    return key_matches(&key, &sharing->keyring.owner) ||
           (*guest_table = keyring_find(&sharing->keyring, &key));
}

Reply reply_bad_key(void) {
    return reply_error(HTTP_UNAUTHORIZED,
                       "this needs a link with a key; yours is missing, or has been withdrawn");
}

Admission admit(Sharing *sharing, const HttpRequest *request) {
    AUTO_FREE char *guest_table = NULL;
    Key key = key_read(request->key);
    if (!identify(sharing, request, &guest_table)) return (Admission){.refusal = reply_bad_key()};
    if (!sharing || key_matches(&key, &sharing->keyring.owner))
        return (Admission){.most_bytes = MOST_FILE_BYTES};
    if (!guest_table) return (Admission){.most_bytes = MOST_GUEST_BYTES};
    if (keyring_begin_request(&sharing->keyring, &key))
        return (Admission){.most_bytes = MOST_GUEST_BYTES, .guest = key};
    return (Admission){.refusal = reply_error(HTTP_TOO_MANY,
                                              "a link is limited to %d requests a second, and %d at once",
                                              REQUESTS_A_SECOND, REQUESTS_AT_ONCE)};
}

Reply reply_past_limit(const Admission *admission) {
    return admission->most_bytes == MOST_FILE_BYTES
               ? reply_too_large()
               : reply_error(HTTP_TOO_LARGE, "a guest's request is limited to %d KB",
                             MOST_GUEST_BYTES / 1024);
}

void admission_end(Sharing *sharing, Admission *admission) {
    if (*admission->guest.digits) keyring_end_request(&sharing->keyring, &admission->guest);
    free(admission->refusal.body);
}
