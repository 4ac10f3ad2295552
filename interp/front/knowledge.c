#include "knowledge.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "paths.h"

const char *const KNOWLEDGE_WORDS[] = {"auto", "kept", "rules", "none", NULL};

KnowledgeSource knowledge_source(const char *text) {
    for (KnowledgeMode mode = 0; mode < KNOWLEDGE_FILE; mode++)
        if (strcmp(text, KNOWLEDGE_WORDS[mode]) == 0) return (KnowledgeSource){.mode = mode};
    return (KnowledgeSource){KNOWLEDGE_FILE, text};
}

/* NULL if the user has no home. */
static char *cache_folder(void) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && *cache == '/') return path_join(cache, "parlor");
    return home && *home ? path_join(home, ".cache/parlor") : NULL;
}

bool give_knowledge(parlor_match *match, KnowledgeSource source, parlor_report *report) {
    if (source.mode == KNOWLEDGE_NONE) return parlor_match_set_knowledge(match, NULL);
    AUTO_FREE char *folder = cache_folder();
    SHARED_KNOWLEDGE *knowledge =
        source.mode == KNOWLEDGE_FILE    ? parlor_knowledge_open(match, source.file, report)
        : source.mode == KNOWLEDGE_RULES ? parlor_knowledge_from_rules(match, report)
                                         : parlor_knowledge_find(match, folder, report);
    return knowledge && parlor_match_set_knowledge(match, knowledge);
}

bool is_learned(const parlor_knowledge *knowledge) {
    if (!knowledge) return false;
    parlor_knowledge_origin origin = parlor_knowledge_describe(knowledge)->origin;
    return origin == PARLOR_SHIPPED || origin == PARLOR_LEARNED;
}

int64_t work_of(const parlor_knowledge *knowledge) {
    return is_learned(knowledge) ? parlor_knowledge_describe(knowledge)->work : 0;
}

char *open_cache(char **failure) {
    char *folder = cache_folder();
    if (folder && make_folders(folder, 0700) && access(folder, W_OK | X_OK) == 0) return folder;
    *failure = folder
                   ? formatted("cannot keep what is learned in `%s`: %s", folder, strerror(errno))
                   : formatted("cannot keep what is learned, because neither HOME nor XDG_CACHE_HOME is set");
    free(folder);
    return NULL;
}

char *keep_knowledge(const parlor_knowledge *knowledge, char **failure) {
    AUTO_FREE char *folder = open_cache(failure);
    if (!folder) return NULL;
    AUTO_REPORT *report = new_report();
    char *path = parlor_knowledge_keep(knowledge, folder, report);
    if (!path) *failure = formatted("cannot keep what is learned: %s", first_error(report));
    return path;
}

char *knowledge_in_words(const parlor_knowledge *knowledge) {
    if (!knowledge) return formatted("no knowledge");
    const parlor_knowledge_info *info = parlor_knowledge_describe(knowledge);
    if (info->origin == PARLOR_FROM_RULES) return formatted("knowledge %s, from the rules alone", info->id);
    if (info->origin == PARLOR_FROM_RELATIVE)
        return formatted("knowledge %s, learned for other rules (%s)", info->id,
                         info->relative ? info->relative : "a relative");
    return formatted("knowledge %s, learned in %" PRId64 " game%s", info->id, info->games,
                     plural(info->games));
}

json_t *knowledge_as_json(const parlor_knowledge *knowledge) {
    static const char *const ORIGINS[] = {[PARLOR_FROM_RULES] = "rules",
                                          [PARLOR_FROM_RELATIVE] = "relative",
                                          [PARLOR_SHIPPED] = "shipped",
                                          [PARLOR_LEARNED] = "learned"};
    if (!knowledge) return json_null();
    const parlor_knowledge_info *info = parlor_knowledge_describe(knowledge);
    return allocated(json_pack("{ss ss so ss sI sI}", "id", info->id, "origin", ORIGINS[info->origin],
                               "relative", lenient_string(info->relative), "search", info->search, "games",
                               (json_int_t)info->games, "work", (json_int_t)info->work));
}
