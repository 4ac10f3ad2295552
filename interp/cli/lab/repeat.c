/* Writes the command that plays one game of a run again. */
#include <inttypes.h>

#include "lab/simulation.h"
#include "paths.h"

/* Later lessons replace the file that the cache has for these rules, so the command gets a copy of its own.
 * NULL if none can be kept. */
static char *keep_copy(const parlor_knowledge *knowledge) {
    AUTO_FREE char *failure = NULL, *cache = open_cache(&failure);
    if (!cache) return NULL;
    AUTO_FREE char *folder = path_join(cache, "played");
    char *path = formatted("%s/%s.knowledge", folder, parlor_knowledge_describe(knowledge)->id);
    AUTO_REPORT *report = new_report();
    if (make_folders(folder, 0700) && parlor_knowledge_save(knowledge, path, report)) return path;
    free(path);
    return NULL;
}

/* A value for --knowledge that gives just what the match has. */
static char *name_knowledge(const parlor_match *match, KnowledgeSource source) {
    const parlor_knowledge *knowledge = parlor_match_knowledge(match);
    if (!knowledge) return formatted("%s", KNOWLEDGE_WORDS[KNOWLEDGE_NONE]);
    if (source.mode == KNOWLEDGE_FILE) return formatted("%s", source.file);
    const parlor_knowledge_info *info = parlor_knowledge_describe(knowledge);
    if (info->origin == PARLOR_FROM_RULES) return formatted("%s", KNOWLEDGE_WORDS[KNOWLEDGE_RULES]);
    if (info->origin == PARLOR_SHIPPED && info->file) return formatted("%s", info->file);
    char *copy = info->origin == PARLOR_LEARNED ? keep_copy(knowledge) : NULL;
    return copy ? copy : formatted("%s", KNOWLEDGE_WORDS[source.mode]);
}

static void add_flag(Strings *words, FlagId flag, const char *value) {
    strings_add(words, "%s", FLAGS[flag].name);
    if (*value) strings_take(words, shell_quoted(value));
}

char *command_to_save(const Simulation *simulation, const SimOptions *options) {
    static const FlagId DECISIVE[] = {FLAG_PLAYERS,  FLAG_TIME,   FLAG_NODES, FLAG_MAX_MOVES,
                                      FLAG_OPENINGS, FLAG_ROTATE, FLAG_LADDER};
    const Call *call = options->call;
    AUTO_STRINGS words = {0};
    strings_add(&words, "parlor sim %s --seed %" PRIu64, simulation->operands, simulation->plan.seed);
    for (int i = 0; i < COUNT_OF(DECISIVE); i++)
        if (call->flags[DECISIVE[i]]) add_flag(&words, DECISIVE[i], call->flags[DECISIVE[i]]);
    for (int i = 0; i < call->programs.count; i++) add_flag(&words, FLAG_PROGRAM, call->programs.items[i]);
    if (options->needs_knowledge) {
        AUTO_FREE char *knowledge = name_knowledge(simulation->match, call->knowledge);
        add_flag(&words, FLAG_KNOWLEDGE, knowledge);
    }
    add_flag(&words, FLAG_SAVE_GAME, "");
    return strings_join(&words, " ", " ");
}
