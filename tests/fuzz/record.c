/* The input is a record of a bundled game. */
#include "fuzz.h"

static const char *bundled_only(void *owner, const char *game) {
    (void)owner;
    return strpbrk(game, "/.") ? NULL : game;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    parlor_report *report = parlor_report_new();
    parlor_match *match =
        parlor_match_parse("<record>", fuzz_begin(data, size), size, bundled_only, NULL, report);
    require_explained(match != NULL, report);
    if (match) exercise(match, size);
    parlor_match_free(match);
    return 0;
}
