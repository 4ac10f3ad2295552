#include "fuzz.h"

#include <jansson.h>
#include <unistd.h>

static char folder[] = "/tmp/parlor-fuzz-XXXXXX", *input;

static void leave_folder(void) {
    free(input);
    unlink("game.yaml");
    unlink("game.lua");
    rmdir(folder);
}

char *fuzz_begin(const uint8_t *data, size_t size) {
    if (!input) {
        REQUIRE(mkdtemp(folder) && chdir(folder) == 0 && atexit(leave_folder) == 0);
        unsetenv("HOME");
        unsetenv("XDG_STATE_HOME");
        unsetenv("XDG_CACHE_HOME");
        unsetenv("PARLOR_PATH");
        setenv("XDG_DATA_HOME", folder, 1);
        setenv("XDG_DATA_DIRS", folder, 1);
    }
    free(input);
    input = calloc(size + 1, 1);
    REQUIRE(input);
    return size ? memcpy(input, data, size) : input;
}

char *split_at(char *text, const char *separator) {
    char *found = strstr(text, separator);
    if (!found) return text + strlen(text);
    *found = '\0';
    return found + strlen(separator);
}

void require_printable(const char *text) {
    json_t *valid = json_string(text);
    REQUIRE(valid);
    json_decref(valid);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        REQUIRE((*at >= ' ' || *at == '\n' || *at == '\t') && *at != 0x7f &&
                !(at[0] == 0xc2 && at[1] < 0xa0));
}

void require_explained(bool succeeded, parlor_report *report) {
    REQUIRE(succeeded != parlor_report_failed(report));
    for (int i = 0; i < parlor_report_count(report); i++) {
        const parlor_diagnostic *diagnostic = parlor_report_get(report, i);
        REQUIRE(*diagnostic->message &&
                (!diagnostic->file || (diagnostic->line > 0 && diagnostic->column > 0)));
        require_printable(diagnostic->message);
        if (diagnostic->excerpt) require_printable(diagnostic->excerpt);
    }
    parlor_report_free(report);
}

/* A hook may fail in drawing, but nothing may fail silently. */
static void require_text(char *text, parlor_report *report) {
    if (text) require_printable(text);
    REQUIRE(text || parlor_report_failed(report));
    free(text);
    parlor_report_clear(report);
}

static void require_same_again(const parlor_match *match, parlor_report *report) {
    char *record = parlor_match_record(match);
    parlor_match *again = parlor_match_parse("<again>", record, strlen(record), NULL, NULL, report);
    if (!again) fprintf(stderr, "%s\n%s\n", parlor_report_get(report, 0)->message, record);
    REQUIRE(again && parlor_match_state(again)->hash == parlor_match_state(match)->hash);
    parlor_match_free(again);
    free(record);
}

void exercise(parlor_match *match, uint64_t choices) {
    enum { MOVES = 8 };
    parlor_report *report = parlor_report_new();
    for (int i = 0; i < MOVES && parlor_match_state(match)->move_count; i++) {
        const parlor_move *move = parlor_match_move(
            match, (int)((choices + 7919U * (unsigned)i) % (unsigned)parlor_match_state(match)->move_count));
        parlor_outcome outcome = parlor_match_play(match, move->text, report);
        REQUIRE(outcome != PARLOR_REFUSED);
        if (outcome == PARLOR_FAILED) break;
    }
    bool is_sound = !parlor_report_failed(report);
    require_text(parlor_match_draw(
                     match, &(parlor_terminal){.columns = 80, .rows = 24, .unicode = choices & 1}, report),
                 report);
    require_text(parlor_match_svg(match, choices & 6 ? PARLOR_PIECES : PARLOR_CAPTIONED, report), report);
    require_text(parlor_match_position_json(match, report), report);
    require_text(parlor_match_equipment_json(match, report), report);
    require_text(parlor_match_rule_test(match), report);
    if (is_sound) require_same_again(match, report);
    parlor_report_free(report);
}
