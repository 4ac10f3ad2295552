#include "background_learning.h"

#include <inttypes.h>

#include "studio/process.h"

static Process lesson;
static uint64_t subject; /* the fingerprint of the latest lesson's rules */

/* The table that was last used, if the computer has searched there without having learned its rules. */
static const Table *find_pupil(const Registry *registry) {
    const RegistryEntry *latest = NULL;
    for (const RegistryEntry *entry = registry->entries; entry < registry->entries + registry->capacity;
         entry++)
        if (entry->table && (!latest || entry->last_used > latest->last_used)) latest = entry;
    const parlor_knowledge *knowledge = latest ? parlor_match_knowledge(latest->table->match) : NULL;
    return knowledge && !is_learned(knowledge) ? latest->table : NULL;
}

static void begin_lesson(const parlor_match *match) {
    enum { WORK_UNIT = 1000 * 1000 * 1000 };
    subject = parlor_match_fingerprint(match);
    AUTO_STRINGS arguments = {0};
    strings_add(&arguments, "learn");
    strings_add(&arguments, "%s", parlor_match_game(match)->file);
    strings_add(&arguments, "--work=%" PRId64, PARLOR_FIRST_LESSON / WORK_UNIT);
    const parlor_option *option;
    for (int i = 0; (option = parlor_match_option(match, i)); i++)
        strings_add(&arguments, "--set=%s=%s", option->name, option->value);
    process_free(&lesson);
    if (process_prepare(&lesson)) process_start(&lesson, &arguments);
}

static void end_lesson(const Registry *registry) {
    process_free(&lesson);
    for (const RegistryEntry *entry = registry->entries; entry < registry->entries + registry->capacity;
         entry++) {
        if (!entry->table || parlor_match_fingerprint(entry->table->match) != subject) continue;
        parlor_match_set_knowledge(entry->table->match, NULL);
        if (entry->table->search_match) parlor_match_set_knowledge(entry->table->search_match, NULL);
    }
}

void learn_in_background(Registry *registry) {
    if (lesson.folder && !process_is_running(&lesson)) end_lesson(registry);
    /* A limit on nodes promises the same moves each time. */
    const Table *pupil = registry->config.effort.nodes ? NULL : find_pupil(registry);
    if (pupil && parlor_match_fingerprint(pupil->match) != subject) begin_lesson(pupil->match);
}
