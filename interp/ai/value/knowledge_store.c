/* Where knowledge is kept: in a cache folder under its rules' fingerprint, or beside its ruleset. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ai/value/knowledge.h"

enum { FORGETTING = 8 }; /* by how much a relative's steps grow again, so that it can unlearn */

/* One file that has been read. */
typedef struct {
    Text path, bytes;
    KnowledgeHeader header;
    parlor_knowledge_origin origin;
} Found;

static void found_free(Found *found) {
    text_free(&found->path);
    text_free(&found->bytes);
}

/* NULL if it is sound, and otherwise why not. It opens without waiting, since the path may be a pipe's. */
static const char *read_found(Found *found) {
    char buffer[16 * 1024];
    struct stat status;
    text_clear(&found->bytes);
    int file = open(text_string(&found->path), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) return strerror(errno);
    ssize_t length = 0;
    bool is_file = fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    while (is_file && found->bytes.length <= MAX_KNOWLEDGE_BYTES &&
           (length = read(file, buffer, sizeof buffer)) > 0)
        text_add_bytes(&found->bytes, buffer, (size_t)length);
    const char *problem = length < 0 ? strerror(errno) : is_file ? NULL : "it is not a plain file";
    close(file);
    errno = 0;
    return problem ? problem : knowledge_decode(&found->bytes, &found->header, NULL);
}

static void write_cache_path(Text *path, const char *folder, uint64_t fingerprint) {
    text_clear(path);
    text_addf(path, "%s/%016" PRIx64 ".knowledge", folder, fingerprint);
}

static void write_shipped_path(Text *path, const Layer *layer) {
    const char *ruleset = layer->at.source->path;
    text_clear(path);
    text_addf(path, "%.*s.knowledge", path_stem_length(ruleset), ruleset);
}

/* A file that is not there is no news. */
static bool try_file(Found *found, const uint64_t *fingerprint, Report *report) {
    const char *problem = found->path.failed ? NULL : read_found(found);
    if (found->path.failed || found->bytes.failed) return report_out_of_memory(report);
    if (problem && (errno == ENOENT || errno == ENOTDIR)) return false;
    if (!problem && fingerprint && found->header.fingerprint != *fingerprint)
        problem = "it was learned under other rules";
    if (problem)
        report_note(report, NOWHERE, "the computer ignores `%s`, because %s", found->path.bytes, problem);
    return !problem;
}

/* Keeps in `best` the better of a layer's cached and shipped knowledge. A shipped file may be out of date,
 * and is then still a better start than nothing. */
static bool find_for(const Layer *layer, uint64_t fingerprint, const char *folder, Found *best,
                     Report *report) {
    Found shipped = {.origin = PARLOR_SHIPPED};
    best->origin = PARLOR_LEARNED;
    if (folder) write_cache_path(&best->path, folder, fingerprint);
    bool is_cached = folder && try_file(best, &fingerprint, report);
    write_shipped_path(&shipped.path, layer);
    bool is_shipped = try_file(&shipped, NULL, report);
    if (is_shipped && (!is_cached || (shipped.header.fingerprint == fingerprint &&
                                      shipped.header.work > best->header.work))) {
        Found worse = *best;
        *best = shipped;
        shipped = worse;
    }
    found_free(&shipped);
    return is_cached || is_shipped;
}

/* That of a layer as a ruleset by itself, with its own options; 0 if it is none. */
static uint64_t fingerprint_of(const Layer *layer, Report *report) {
    AUTO_ARENA arena = {0};
    AUTO_CLEAR Report loading = {0};
    const Spec *spec = ruleset_load(&arena, (Reference){layer->at.source->path, NOWHERE}, NULL, 0, &loading);
    if (loading.out_of_memory) report_out_of_memory(report);
    return spec ? spec->fingerprint : 0;
}

static Knowledge *with_name(Knowledge *knowledge, char **owned, const char **shown, const char *name,
                            Report *report) {
    if ((*shown = *owned = strdup(name))) return knowledge;
    parlor_knowledge_free(knowledge);
    report_out_of_memory(report);
    return NULL;
}

static Knowledge *adopt(Match *match, Found *found, Report *report) {
    Knowledge *knowledge = knowledge_of_bytes(match->game, &found->bytes, report);
    if (!knowledge) return NULL;
    if (knowledge->header.work) knowledge->info.origin = found->origin;
    return with_name(knowledge, &knowledge->file, &knowledge->info.file, found->path.bytes, report);
}

static Knowledge *adapt(Match *match, Found *found, const char *relative, Report *report) {
    const Features *features = knowledge_features(match->game, report);
    Parameters *parameters = features ? parameters_new(features, found->header.doubts_evaluate) : NULL;
    if (features && !parameters) report_out_of_memory(report);
    if (!parameters) return NULL;
    knowledge_decode(&found->bytes, &found->header, parameters);
    for (int i = 0; i < parameters->weights.count; i++) {
        parameters->usage[i].linear /= FORGETTING;
        parameters->usage[i].hidden /= FORGETTING;
    }
    const KnowledgeHeader *old = &found->header;
    KnowledgeHeader header = {.fingerprint = match->spec->fingerprint,
                              .experience = old->experience,
                              .games_seen = old->games_seen,
                              .positions_seen = old->positions_seen,
                              .doubts_evaluate = old->doubts_evaluate,
                              .strategy = old->strategy};
    Knowledge *knowledge = knowledge_of_parameters(match->game, &header, parameters, report);
    parameters_free(parameters);
    if (knowledge)
        knowledge = with_name(knowledge, &knowledge->file, &knowledge->info.file, found->path.bytes, report);
    return knowledge ? with_name(knowledge, &knowledge->relative, &knowledge->info.relative, relative, report)
                     : NULL;
}

parlor_knowledge *parlor_knowledge_find(parlor_match *match, const char *folder, parlor_report *report) {
    const Spec *spec = match->spec;
    const Layer *own = &spec->layers[spec->layer_count - 1], *layer = own;
    __attribute__((cleanup(found_free))) Found found = {0};
    int errors = report->errors;
    bool is_found = find_for(own, spec->fingerprint, folder, &found, report);
    if (is_found && found.header.fingerprint == spec->fingerprint)
        return report->errors == errors ? adopt(match, &found, report) : NULL;
    is_found = false;
    for (int i = spec->layer_count - 1; i >= 0 && !is_found; i--) {
        layer = &spec->layers[i];
        is_found = find_for(layer, folder ? fingerprint_of(layer, report) : 0, folder, &found, report);
    }
    if (report->errors > errors) return NULL;
    return is_found ? adapt(match, &found, layer->id, report) : parlor_knowledge_from_rules(match, report);
}

parlor_knowledge *parlor_knowledge_open(parlor_match *match, const char *path, parlor_report *report) {
    __attribute__((cleanup(found_free))) Found found = {.origin = PARLOR_LEARNED};
    text_add(&found.path, path);
    const char *problem = read_found(&found);
    if (!problem && found.header.fingerprint != match->spec->fingerprint)
        problem = "it was learned for another game, or under other rules or options";
    if (found.path.failed || found.bytes.failed)
        report_out_of_memory(report);
    else if (problem)
        report_error(report, NOWHERE, "cannot use the knowledge in `%s`: %s", path, problem);
    else
        return adopt(match, &found, report);
    return NULL;
}

bool parlor_knowledge_save(const parlor_knowledge *knowledge, const char *path, parlor_report *report) {
    return parlor_file_write(path, knowledge->bytes.bytes, (size_t)knowledge->bytes.length, PARLOR_REPLACE,
                             report);
}

char *parlor_knowledge_keep(const parlor_knowledge *knowledge, const char *folder, parlor_report *report) {
    __attribute__((cleanup(found_free))) Found old = {0};
    write_cache_path(&old.path, folder, knowledge->header.fingerprint);
    bool is_better = !old.path.failed && !read_found(&old) &&
                     old.header.fingerprint == knowledge->header.fingerprint &&
                     old.header.work > knowledge->header.work;
    if (old.path.failed || old.bytes.failed) {
        report_out_of_memory(report);
        return NULL;
    }
    return is_better || parlor_knowledge_save(knowledge, old.path.bytes, report) ? text_take(&old.path)
                                                                                 : NULL;
}
