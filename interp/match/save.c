/* A match as a record, and saving it without ever spoiling a file. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/grow.h"
#include "match/match.h"

bool parlor_match_is_saved_game(const parlor_match *match) {
    return match->sitting.saved_game;
}

bool parlor_match_set_seed(parlor_match *match, uint64_t seed) {
    if (!match->sitting.keeps_seed) match->sitting.seed = seed;
    return !match->sitting.keeps_seed;
}

const char *parlor_match_player(const parlor_match *match, int seat) {
    return seat >= 0 && seat < match->spec->seat_count ? match->sitting.players[seat] : NULL;
}

bool parlor_match_set_player(parlor_match *match, int seat, const char *player, parlor_report *report) {
    if (seat < 0 || seat >= match->spec->seat_count)
        return report_error(report, NOWHERE, "there is no seat %d", seat);
    Text text = {0};
    text_add_printable(&text, player, strlen(player), false);
    char *kept = text_take(&text);
    if (!kept) return report_out_of_memory(report);
    free(match->sitting.players[seat]);
    match->sitting.players[seat] = kept;
    return true;
}

/* A ruleset in or below the record's folder is named from there, so that the two can be moved together. */
static const char *game_as_seen_from(const char *locator, const char *folder, Text *scratch) {
    size_t length = folder ? strlen(folder) : 0;
    if (!length || strncmp(locator, folder, length) != 0 || locator[length] != '/') return locator;
    text_addf(scratch, ".%s", locator + length);
    return text_string(scratch);
}

void match_write(const Match *match, const char *folder, Text *out) {
    Record record = match->origin;
    Text game = {0};
    char fingerprint[17];
    Phrase players[MAX_SIDES];
    snprintf(fingerprint, sizeof fingerprint, "%016" PRIx64, match->spec->fingerprint);
    record.game.name = game_as_seen_from(match->spec->locator, folder, &game);
    record.has_seed = true;
    record.seed = match->sitting.seed;
    record.fingerprint.text = fingerprint;
    record.resigned.text = match->state.resigned < 0 ? NULL : match->spec->sides[match->state.resigned].id;
    record.players = (Phrases){.items = players};
    for (; parlor_match_player(match, record.players.count); record.players.count++)
        players[record.players.count] = (Phrase){match->sitting.players[record.players.count], NOWHERE};
    record.players.given = record.players.count > 0;
    record.moves =
        (Phrases){calloc((size_t)match->state.ply + 1, sizeof(Phrase)), match->state.ply, true, NOWHERE};
    if (record.moves.items && !game.failed) {
        for (int ply = 0; ply < match->state.ply; ply++)
            record.moves.items[ply].text = match->history[ply].told.text;
        record_write(&record, out);
    } else {
        out->failed = true;
    }
    free(record.moves.items);
    text_free(&game);
}

char *parlor_match_record(const parlor_match *match) {
    Text text = {0};
    match_write(match, NULL, &text);
    return text_take(&text);
}

char *parlor_match_opening(const parlor_match *match) {
    Text text = {0};
    record_write(&match->origin, &text);
    return text_take(&text);
}

static OwnFile *find_own_file(const Match *match, const char *real) {
    for (int i = 0; i < match->sitting.own_file_count; i++)
        if (strcmp(match->sitting.own_files[i].path, real) == 0) return &match->sitting.own_files[i];
    return NULL;
}

/* Not once something else has written it, such as the same game going on in another window. */
static bool owns_file(const Match *match, const char *real, const struct stat *now) {
    const OwnFile *own = find_own_file(match, real);
    return own && own->status.st_ino == now->st_ino && own->status.st_size == now->st_size &&
           own->status.st_mtim.tv_sec == now->st_mtim.tv_sec &&
           own->status.st_mtim.tv_nsec == now->st_mtim.tv_nsec;
}

void match_own_file(Match *match, const char *path) {
    Sitting *sitting = &match->sitting;
    OwnFile file = {.path = realpath(path, NULL)};
    bool exists = file.path && stat(file.path, &file.status) == 0;
    OwnFile *known = exists ? find_own_file(match, file.path) : NULL;
    if (known) known->status = file.status;
    if (exists && !known && GROW(sitting->own_files, sitting->own_file_capacity, sitting->own_file_count + 1))
        sitting->own_files[sitting->own_file_count++] = file;
    else
        free(file.path);
}

static bool cannot_save(Report *report, const char *path, const char *why) {
    return report_error(report, NOWHERE, "cannot save to `%s`: %s", path, why);
}

/* Whether the file is a save of this very game, from no later than now. */
static bool is_earlier_save(const Match *match, const Record *record) {
    bool same = record->has_seed && record->seed == match->sitting.seed && record->fingerprint.text &&
                strtoull(record->fingerprint.text, NULL, 16) == match->spec->fingerprint &&
                record->moves.count <= match->state.length;
    for (int ply = 0; same && ply < record->moves.count; ply++)
        same = strcmp(record->moves.items[ply].text, match->history[ply].told.text) == 0;
    return same;
}

static bool may_replace(const Match *match, const char *path, const char *real, const struct stat *old,
                        Report *report) {
    if (!S_ISREG(old->st_mode)) return cannot_save(report, path, "it is not an ordinary file");
    if (access(real, W_OK) != 0) return cannot_save(report, path, strerror(errno));
    if (old->st_size == 0 || owns_file(match, real, old)) return true;
    Arena arena = {0};
    Report unused = {0};
    const Record *record = record_load(&arena, real, &unused);
    bool allowed = record && !unused.out_of_memory && is_earlier_save(match, record);
    if (unused.out_of_memory)
        report_out_of_memory(report);
    else if (!allowed)
        cannot_save(report, path,
                    find_own_file(match, real)
                        ? "something else has changed it since this game was last saved there"
                    : record ? "it holds another game; play that file to resume it, or choose another name"
                             : "it holds something that is not a saved game; choose another name");
    parlor_report_clear(&unused);
    arena_free(&arena);
    return allowed;
}

static bool write_all(int file, const Text *text) {
    for (int done = 0; done < text->length;) {
        ssize_t written = write(file, text->bytes + done, (size_t)(text->length - done));
        if (written < 0 && errno != EINTR) return false;
        done += written < 0 ? 0 : (int)written;
    }
    return true;
}

/* A new file must not replace one that has appeared meanwhile. A link sees to that, where the disk has links.
 */
static int put_in_place(const char *draft, const char *path, bool is_new) {
    if (is_new && link(draft, path) == 0) {
        unlink(draft);
        return 0;
    }
    if (is_new && errno == EEXIST) return EEXIST;
    return rename(draft, path) == 0 ? 0 : errno;
}

/* Returns 0 or an errno. `old` is NULL for a new file. */
static int replace_file(const char *path, const struct stat *old, const Text *text) {
    enum { TRIES = 100 };
    Text name = {0};
    int file = -1, error = EEXIST;
    for (int attempt = 0; error == EEXIST && attempt < TRIES; attempt++) {
        text_clear(&name);
        text_addf(&name, "%s.%ld-%d.tmp", path, (long)getpid(), attempt);
        file = name.failed ? -1 : open(name.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        error = file >= 0 ? 0 : name.failed ? ENOMEM : errno;
    }
    if (file >= 0) {
        if (old) (void)fchmod(file, old->st_mode & 0777);
        if (!write_all(file, text) || fdatasync(file) != 0) error = errno;
        if (close(file) != 0 && !error) error = errno;
        if (!error) error = put_in_place(name.bytes, path, !old);
        if (error) unlink(name.bytes);
    }
    text_free(&name);
    return error;
}

/* The real path of the folder that `path` is in, or NULL with errno set. */
static char *real_folder(const char *path) {
    char *copy = strdup(path), *folder = copy ? realpath(dirname(copy), NULL) : NULL;
    int error = errno;
    free(copy);
    errno = error;
    return folder;
}

/* `target` is the file itself, where `path` may be a link to it. */
static bool save_as(Match *match, const char *path, const char *target, const struct stat *old,
                    Report *report) {
    char *folder = real_folder(path);
    if (!folder)
        return cannot_save(report, path, errno == ENOENT ? "there is no such folder" : strerror(errno));
    Text text = {0};
    match_write(match, folder, &text);
    int error = text.failed                    ? ENOMEM
                : text.length > MAX_FILE_BYTES ? EFBIG
                                               : replace_file(target, old, &text);
    text_free(&text);
    free(folder);
    if (error) return cannot_save(report, path, strerror(error));
    match_own_file(match, target);
    return true;
}

bool parlor_match_save(parlor_match *match, const char *path, parlor_report *report) {
    struct stat old;
    char *real = realpath(path, NULL);
    if (!real && errno != ENOENT) return cannot_save(report, path, strerror(errno));
    bool exists = real && stat(real, &old) == 0;
    bool saved = (!exists || may_replace(match, path, real, &old, report)) &&
                 save_as(match, path, exists ? real : path, exists ? &old : NULL, report);
    free(real);
    return saved;
}
