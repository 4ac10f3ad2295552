/* The input is game.yaml, a line of `=====`, and game.lua. */
#include "fuzz.h"

static void write_file(const char *name, const char *text) {
    FILE *file = fopen(name, "w");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *yaml = fuzz_begin(data, size);
    write_file("game.lua", split_at(yaml, "=====\n"));
    write_file("game.yaml", yaml);
    parlor_report *report = parlor_report_new();
    parlor_match *match = parlor_match_open("game.yaml", NULL, report);
    require_explained(match != NULL, report);
    if (match) exercise(match, size);
    parlor_match_free(match);
    return 0;
}
