/* Writes a match as a record. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "match/match.h"

/* A ruleset in or below the record's folder is named from there, so that the two can be moved together. */
static const char *game_as_seen_from(const char *locator, const char *folder, Text *scratch) {
    size_t length = folder ? strlen(folder) : 0;
    if (!length || strncmp(locator, folder, length) != 0 || locator[length] != '/') return locator;
    if (strchr(locator + length, '\\')) return locator; /* a relative path reads it as a slash */
    text_addf(scratch, ".%s", locator + length);
    return text_string(scratch);
}

static void write_record(const Match *match, const char *game, bool has_seed, Comments comments, Text *out) {
    Record record = match->origin;
    char fingerprint[17];
    Scalar players[MAX_SIDES];
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, match->spec->fingerprint);
    record.game.name = game;
    record.name.text = parlor_match_name(match);
    record.comments = comments;
    record.has_seed = has_seed;
    record.seed = match->session.seed;
    record.fingerprint.text = fingerprint;
    record.resigned.text = match->state.resigned < 0 ? NULL : match->spec->sides[match->state.resigned].id;
    record.players = (Scalars){.items = players};
    for (; parlor_match_player(match, record.players.count); record.players.count++)
        players[record.players.count] = (Scalar){match->session.players[record.players.count], NOWHERE};
    record.players.given = record.players.count > 0;
    record.moves =
        (Scalars){calloc((size_t)match->state.ply + 1, sizeof(Scalar)), match->state.ply, true, NOWHERE};
    if (record.moves.items) {
        for (int ply = 0; ply < match->state.ply; ply++)
            record.moves.items[ply].text = match->history[ply].info.text;
        record_write(&record, out);
    } else {
        out->failed = true;
    }
    free(record.moves.items);
}

void match_write(const Match *match, const char *folder, Comments comments, Text *out) {
    AUTO_TEXT scratch = {0};
    const char *game = game_as_seen_from(match->spec->locator, folder, &scratch);
    write_record(match, game, !match->viewers, comments, out);
    out->failed |= scratch.failed;
}

char *parlor_match_portable_record(const parlor_match *match) {
    Text text = {0};
    write_record(match, match->description.game.reference, false, (Comments){0}, &text);
    return text_take(&text);
}

char *parlor_match_record(const parlor_match *match) {
    Text text = {0};
    match_write(match, NULL, (Comments){0}, &text);
    return text_take(&text);
}

char *parlor_match_opening(const parlor_match *match) {
    Text text = {0};
    record_write(&match->origin, &text);
    return text_take(&text);
}
