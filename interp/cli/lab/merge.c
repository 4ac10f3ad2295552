/* Adds shards up, once it is sure that they are all the parts of one run. */
#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "lab/simulation.h"
#include "report/output.h"
#include "terminal/diagnostics.h"

typedef struct {
    char *place;     /* its file, for messages */
    json_t *tallies; /* one from `sim`, several from `compare` */
} Shard;

typedef struct {
    const Stream *err;
    Shard *shards; /* by number, from 1; NULL until one has been read */
    int count;
    const Shard *first; /* to be read, which the others must agree with */
} ShardSet;

/* Adds up two tallies, or only checks the first if `more` is NULL. Returns NULL if either is damaged. */
static char *merge_tallies(const json_t *tally, const json_t *more) {
    AUTO_STRINGS texts = {0};
    strings_take(&texts, json_dumps(tally, JSON_COMPACT | JSON_ENCODE_ANY));
    if (more) strings_take(&texts, json_dumps(more, JSON_COMPACT));
    AUTO_REPORT *report = new_report();
    char *sum = parlor_tally_merge(strings_view(&texts), report);
    if (!sum && strcmp(first_error(report), "out of memory") == 0) out_of_memory();
    return sum;
}

static bool is_whole(const json_t *tally, int64_t number, int64_t count) {
    int64_t games = number_at(tally, "setup.games");
    AUTO_FREE char *checked = merge_tallies(tally, NULL);
    bool is_sound = checked && number_at(tally, "setup.max_moves") <= (int64_t)FLAGS[FLAG_MAX_MOVES].most;
    return is_sound && games > 0 && number_at(tally, "shard.number") == number &&
           number_at(tally, "shard.of") == count &&
           number_at(tally, "games") == games_before(games, (int)number + 1, (int)count) -
                                            games_before(games, (int)number, (int)count);
}

static bool refuse_damaged(const ShardSet *merge, const Shard *shard) {
    return complain(merge->err, PARLOR_ERROR, "the counts in %s do not add up; run that shard again",
                    shard->place);
}

static bool check_alone(const ShardSet *merge, const Shard *shard) {
    const json_t *tally = json_array_get(shard->tallies, 0);
    int64_t number = number_at(tally, "shard.number"), count = number_at(tally, "shard.of");
    if (json_at(tally, "shard.number") && !json_is_integer(json_at(tally, "shard.number")))
        return complain(
            merge->err, PARLOR_ERROR,
            "the whole numbers in %s have become text or decimals; merge the file as parlor wrote it",
            shard->place);
    if (number < 1 || number > count || count > MAX_SHARDS)
        return complain(merge->err, PARLOR_ERROR,
                        "%s is not a shard; make one with `parlor sim GAME --seed N --shard I/N > FILE`",
                        shard->place);
    FOR_EACH_ITEM (tally, i, shard->tallies) {
        if (json_is_true(json_at(tally, "interrupted")))
            return complain(merge->err, PARLOR_ERROR, "%s was interrupted; run shard %d/%d again",
                            shard->place, (int)number, (int)count);
        if (!is_whole(tally, number, count)) return refuse_damaged(merge, shard);
    }
    return true;
}

static bool check_same(const ShardSet *merge, const Shard *shard, const char *what, const json_t *its,
                       const json_t *firsts) {
    if ((!its && !firsts) || json_equal(its, firsts)) return true;
    AUTO_FREE char *a = json_dumps(its, JSON_ENCODE_ANY), *b = json_dumps(firsts, JSON_ENCODE_ANY);
    complain(merge->err, PARLOR_ERROR,
             "%s and %s are not parts of one run: they differ in %s (%s against %s)", merge->first->place,
             shard->place, what, b ? b : "none", a ? a : "none");
    return false;
}

/* A shard from a version that examines nothing only costs the whole its examination. */
static bool check_same_study(const ShardSet *merge, const Shard *shard, const json_t *tally,
                             const json_t *first) {
    const char *its = text_at(tally, "setup.knowledge.id"), *firsts = text_at(first, "setup.knowledge.id");
    if (strcmp(its, firsts) != 0)
        return complain(
            merge->err, PARLOR_ERROR,
            "%s and %s are not parts of one run: the computer had learned `%s` differently (knowledge %s "
            "against %s); play them again with the same `--knowledge FILE` from `parlor learn`, or with "
            "copies of one cache folder and `--knowledge kept`",
            merge->first->place, shard->place, text_at(tally, "setup.label"), *firsts ? firsts : "none",
            *its ? its : "none");
    const json_t *examined = json_at(tally, "setup.examine"), *also = json_at(first, "setup.examine");
    return !examined || !also || check_same(merge, shard, "--examine", examined, also);
}

/* Within a major version a seed gives the same random games, but the computer's moves change. */
static bool check_same_version(const ShardSet *merge, const Shard *shard, const json_t *tally,
                               const json_t *first) {
    const char *its = text_at(tally, "setup.version"), *firsts = text_at(first, "setup.version");
    bool plays_alike = strncmp(its, firsts, strcspn(its, ".") + 1) == 0 && !json_at(first, "setup.ladder");
    const json_t *player;
    FOR_EACH_ITEM (player, i, json_at(first, "setup.players"))
        plays_alike = plays_alike && strcmp(text_at(player, "name"), "random") == 0;
    return plays_alike || check_same(merge, shard, "parlor's version", json_at(tally, "setup.version"),
                                     json_at(first, "setup.version"));
}

/* Options come before the fingerprint, which they change too. */
static bool check_agreement(const ShardSet *merge, const Shard *shard) {
    static const char *const TERMS[][2] = {
        {"setup.game", "the game"},
        {"setup.options", "the options"},
        {"setup.fingerprint", "the fingerprint of the rules"},
        {"setup.start", "the start"},
        {"setup.seed", "--seed"},
        {"setup.games", "--games"},
        {"setup.players", "the players"},
        {"setup.sides", "the sides"},
        {"setup.rotate", "--rotate"},
        {"setup.openings", "--openings"},
        {"setup.max_moves", "--max-moves"},
        {"setup.ladder", "--ladder"},
        {"shard.of", "the number of shards"},
    };
    size_t count = json_array_size(shard->tallies), expected = json_array_size(merge->first->tallies);
    if (count != expected)
        return complain(merge->err, PARLOR_ERROR,
                        "%s and %s are not parts of one run: they compare %zu and %zu games",
                        merge->first->place, shard->place, expected, count);
    const json_t *tally;
    FOR_EACH_ITEM (tally, run, shard->tallies) {
        const json_t *first = json_array_get(merge->first->tallies, run);
        if (!check_same_version(merge, shard, tally, first)) return false;
        for (int i = 0; i < COUNT_OF(TERMS); i++)
            if (!check_same(merge, shard, TERMS[i][1], json_at(tally, TERMS[i][0]),
                            json_at(first, TERMS[i][0])))
                return false;
        if (!check_same_study(merge, shard, tally, first)) return false;
    }
    return true;
}

static void shard_free(Shard *shard) {
    free(shard->place);
    json_decref(shard->tallies);
}

static bool admit(ShardSet *merge, const Shard *shard) {
    if (!check_alone(merge, shard) || (merge->first && !check_agreement(merge, shard))) return false;
    const json_t *tally = json_array_get(shard->tallies, 0);
    int number = (int)number_at(tally, "shard.number");
    if (!merge->first) {
        merge->count = (int)number_at(tally, "shard.of");
        merge->shards = allocated(calloc((size_t)merge->count + 1, sizeof *merge->shards));
        merge->first = &merge->shards[number];
    }
    assert(number >= 1 && number <= merge->count);
    if (merge->shards[number].tallies)
        return complain(merge->err, PARLOR_ERROR,
                        "shard %d/%d is given twice, in %s and in %s; leave one out", number, merge->count,
                        merge->shards[number].place, shard->place);
    merge->shards[number] = *shard;
    return true;
}

/* Takes over the document. */
static bool take_document(ShardSet *merge, json_t *document, const char *name, int line) {
    json_t *runs = json_object_get(document, "runs");
    Shard shard = {line > 1 ? formatted("`%s` (line %d)", name, line) : formatted("`%s`", name),
                   runs ? json_incref(runs) : allocated(json_pack("[O]", document))};
    json_decref(document);
    bool admitted = admit(merge, &shard);
    if (!admitted) shard_free(&shard);
    return admitted;
}

/* Moves to the next character that is not blank or a byte order mark, and returns its first byte or EOF. */
static int skip_blanks(FILE *file, int *line) {
    int c = 0;
    while ((c = getc(file)) > 0 && strchr("\n\r\t \xef\xbb\xbf", c)) *line += c == '\n';
    return ungetc(c, file);
}

/* A file may hold several shards, one after another. */
static bool read_documents(ShardSet *merge, FILE *file, const char *name) {
    int line = 1, count = 0;
    for (int first; (first = skip_blanks(file, &line)) != EOF; count++) {
        if (first >= 0xfe)
            return complain(merge->err, PARLOR_ERROR, "`%s` is UTF-16 text; save it as UTF-8", name);
        json_error_t error;
        json_t *document = json_loadf(file, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error);
        if (!document) {
            AUTO_FREE char *message =
                formatted("this is not a whole shard (%s); run that shard again", error.text);
            show_diagnostic(merge->err, &(parlor_diagnostic){.file = name,
                                                             .line = line + larger(error.line, 1) - 1,
                                                             .column = larger(error.column, 1),
                                                             .message = message});
            return false;
        }
        if (!take_document(merge, document, name, line)) return false;
    }
    if (ferror(file))
        return complain(merge->err, PARLOR_ERROR, "cannot read `%s`: %s", name, strerror(errno));
    return count || complain(merge->err, PARLOR_ERROR,
                             "`%s` is empty; its shard has failed or is still running", name);
}

static bool read_file(ShardSet *merge, const char *path) {
    if (strcmp(path, "-") == 0) return read_documents(merge, stdin, "<standard input>");
    FILE *file = fopen(path, "r");
    if (!file) return complain(merge->err, PARLOR_ERROR, "cannot read `%s`: %s", path, strerror(errno));
    bool read = read_documents(merge, file, path);
    fclose(file);
    return read;
}

/* The gaps are listed as a job array takes them: 2,5-7. */
static bool check_complete(const ShardSet *merge) {
    AUTO_STRINGS gaps = {0};
    int missing = 0;
    for (int from = 1, to = 1; from <= merge->count; from = ++to) {
        if (merge->shards[from].tallies) continue;
        while (to < merge->count && !merge->shards[to + 1].tallies) to++;
        strings_add(&gaps, to > from ? "%d-%d" : "%d", from, to);
        missing += to - from + 1;
    }
    AUTO_FREE char *joined = strings_join(&gaps, ",", ",");
    if (missing)
        complain(merge->err, PARLOR_ERROR, "shard%s %s of %d %s missing; merge needs every one",
                 plural(missing), joined, merge->count, missing == 1 ? "is" : "are");
    return !missing;
}

/* Into the tallies of shard 1. */
static bool add_up(const ShardSet *merge) {
    json_t *sums = merge->shards[1].tallies, *sum;
    FOR_EACH_ITEM (sum, run, sums) {
        json_object_del(sum, "shard");
        for (const Shard *shard = merge->shards + 2; shard <= merge->shards + merge->count; shard++) {
            sum = parsed(merge_tallies(sum, json_array_get(shard->tallies, run)));
            if (!sum) return refuse_damaged(merge, shard);
            json_array_set_new(sums, run, sum);
        }
    }
    return true;
}

static Status run_merge(Call *call) {
    Status status = check_outputs(call);
    if (status != STATUS_FINE) return status;
    ShardSet merge = {.err = &call->err};
    bool fine = true;
    for (int i = 0; fine && i < call->operands.count; i++) fine = read_file(&merge, call->operands.items[i]);
    fine = fine && merge.shards && check_complete(&merge) && add_up(&merge) &&
           write_outputs(call, merge.shards[1].tallies);
    for (int i = 1; i <= merge.count; i++) shard_free(&merge.shards[i]);
    free(merge.shards);
    return fine ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Command MERGE_COMMAND = {
    .name = "merge",
    .operands = "FILE...",
    .flags = OUTPUT_FLAGS,
    .summary = "add up the shards of a sim or a comparison",
    .about =
        "Adds up what `parlor sim` or `parlor compare` printed with --shard, and tells exactly what a single "
        "run "
        "would have. It refuses a shard that is missing, doubled or from another run. `-` is standard input.",
    .examples = {{"merge part-*.json --html all.html", "The totals, and a page with charts."}},
    .run = run_merge,
};
