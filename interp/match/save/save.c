/* Saving a match without ever writing over anything else. */
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>

#include "base/file_writer.h"
#include "base/grow.h"
#include "base/random.h"
#include "load/file/text_file.h"
#include "match/match.h"

static OwnFile *find_own_file(const Match *match, const char *real) {
    for (int i = 0; i < match->session.own_file_count; i++)
        if (strcmp(match->session.own_files[i].path, real) == 0) return &match->session.own_files[i];
    return NULL;
}

/* By its text, since two writes can have the same size and time. */
static bool is_unchanged(const OwnFile *own, const Source *now) {
    return own && now && own->text_hash == hash_bytes(0, now->text, strlen(now->text));
}

void match_claim_file(Match *match, const char *path, const char *text) {
    MatchSession *session = &match->session;
    OwnFile file = {realpath(path, NULL), hash_bytes(0, text, strlen(text))};
    OwnFile *known = file.path ? find_own_file(match, file.path) : NULL;
    if (known) known->text_hash = file.text_hash;
    if (file.path && !known &&
        GROW(session->own_files, session->own_file_capacity, session->own_file_count + 1))
        session->own_files[session->own_file_count++] = file;
    else
        free(file.path);
}

bool parlor_match_file_changed(const parlor_match *match, const char *path) {
    AUTO_ARENA arena = {0};
    AUTO_CLEAR Report unused = {0};
    char *real = realpath(path, NULL);
    const OwnFile *own = real ? find_own_file(match, real) : NULL;
    bool changed = !own || !is_unchanged(own, text_file_read(&arena, real, NOWHERE, false, &unused));
    free(real);
    return changed;
}

static bool cannot_save(Report *report, const char *path, const char *why) {
    return report_error(report, NOWHERE, "cannot save to `%s`: %s", path, why);
}

static bool begins_alike(const Record *one, const Record *other, Report *report) {
    Text texts[2] = {0};
    for (int i = 0; i < 2; i++) {
        const Record *record = i ? other : one;
        record_write(&(Record){.game = {"", NOWHERE},
                               .settings = record->settings,
                               .setting_count = record->setting_count,
                               .start = record->start},
                     &texts[i]);
    }
    bool alike = texts[0].failed || texts[1].failed ? report_out_of_memory(report)
                                                    : strcmp(texts[0].bytes, texts[1].bytes) == 0;
    text_free(&texts[0]);
    text_free(&texts[1]);
    return alike;
}

/* Whether the file is an earlier save of this very game, with nothing that a new save would drop. */
static bool is_earlier_save(const Match *match, const Record *record, Report *report) {
    int resigned = match->state.resigned;
    bool same = record->has_seed && record->seed == match->session.seed && record->fingerprint.text &&
                strtoull(record->fingerprint.text, NULL, 16) == match->spec->fingerprint &&
                record->moves.count <= match->state.length && !record->expect.given && !record->test_count &&
                begins_alike(record, &match->origin, report);
    if (record->resigned.text)
        same = same && resigned >= 0 && strcmp(record->resigned.text, match->spec->sides[resigned].id) == 0;
    for (int ply = 0; same && ply < record->moves.count; ply++)
        same = strcmp(record->moves.items[ply].text, match->history[ply].info.text) == 0;
    return same;
}

/* One attempt to save. */
typedef struct {
    Match *match;
    const char *path;
    Report *report;
    FileWriter writer;
    Arena arena;
    Comments comments;
} Save;

/* Refuses a file that holds anything but this game, and takes over what a person has added to it. */
static bool check_old_file(Save *save) {
    Match *match = save->match;
    Report unused = {0};
    const OwnFile *own = find_own_file(match, save->writer.path);
    const Source *source = text_file_read(&save->arena, save->writer.path, NOWHERE, false, &unused);
    bool unchanged = is_unchanged(own, source),
         needs_reading = source && (!unchanged || strchr(source->text, '#'));
    const Record *record = needs_reading ? record_parse(&save->arena, source, &unused) : NULL;
    bool is_this_game = unchanged || (record && is_earlier_save(match, record, &unused));
    bool out_of_memory =
        unused.out_of_memory || (record && !comments_find(&save->arena, record, &save->comments));
    parlor_report_clear(&unused);
    if (out_of_memory) return report_out_of_memory(save->report);
    if (unchanged) return true;
    if (!is_this_game)
        return cannot_save(save->report, save->path,
                           own ? "something else has changed it since this game was last saved there"
                           : record
                               ? "it holds another game; play that file to resume it, or choose another name"
                               : "it holds something that is not a saved game; choose another name");
    if (match->session.renamed || (!own && !record->name.text)) return true;
    return parlor_match_set_name(match, record->name.text ? record->name.text : "", save->report);
}

/* Paths in a record are relative to the folder that it is opened in, even through a link. */
static void write_text(const Save *save, Text *text) {
    char *copy = strdup(save->path), *folder = copy ? realpath(dirname(copy), NULL) : NULL;
    match_write(save->match, folder, save->comments, text);
    free(copy);
    free(folder);
}

static bool commit(Save *save, const Text *text) {
    if (text->failed) return report_out_of_memory(save->report);
    if (text->length > MAX_FILE_BYTES)
        return report_error(
            save->report, NOWHERE,
            "cannot save to `%s`: its %d moves take more than %d MB, the most that a record may hold",
            save->path, save->match->state.ply, MAX_FILE_BYTES >> 20);
    if (!file_writer_commit(&save->writer, text->bytes, (size_t)text->length))
        return save->writer.error != EEXIST &&
               file_writer_report(&save->writer, "save to", save->path, save->report);
    match_claim_file(save->match, save->writer.path, text->bytes);
    save->match->session.renamed = false;
    return true;
}

static bool try_to_save(Save *save) {
    FileWriter *writer = &save->writer;
    if (!file_writer_open(writer, save->path))
        return file_writer_report(writer, "save to", save->path, save->report);
    if (writer->type == TARGET_STREAM)
        return cannot_save(save->report, save->path, "it is not an ordinary file");
    if (writer->type == TARGET_FILE && writer->old.st_size && !check_old_file(save)) return false;
    AUTO_TEXT text = {0};
    write_text(save, &text);
    return commit(save, &text);
}

bool parlor_match_save(parlor_match *match, const char *path, parlor_report *report) {
    if (!match_needs_truth(match, "saved", report)) return false;
    /* If a new file appears meanwhile, the second attempt judges it like any other. */
    for (int attempt = 0; attempt < 2; attempt++) {
        Save save = {.match = match, .path = path, .report = report};
        bool saved = try_to_save(&save);
        file_writer_close(&save.writer);
        arena_free(&save.arena);
        if (saved || save.writer.error != EEXIST) return saved;
    }
    return cannot_save(report, path, "something else keeps making it");
}
