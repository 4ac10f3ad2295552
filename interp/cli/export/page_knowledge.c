#include "export/page_knowledge.h"

#include "paths.h"
#include "terminal/diagnostics.h"

/* In bytes after compression. The room is what a page with the studio leaves of 3 MB. */
enum { ROOM = 1100 * 1000, FULL_FILE = 160 * 1000, PERCENT = 100 };

/* How far whole and abridged files compress. */
#define WHOLE_RATIO 0.82
#define ABRIDGED_RATIO 0.52

static double whole_length(const parlor_match *match) {
    size_t length;
    parlor_knowledge_bytes(parlor_match_knowledge(match), &length);
    return (double)length;
}

/* A file that is small anyway stays whole. */
static bool is_abridged(const parlor_match *match, int percent) {
    return percent < PERCENT &&
           WHOLE_RATIO * whole_length(match) > ABRIDGED_RATIO * FULL_FILE * percent / PERCENT;
}

static double packed_length(const parlor_match *match, int percent) {
    double whole = whole_length(match), most = (double)FULL_FILE * percent / PERCENT;
    return is_abridged(match, percent) ? ABRIDGED_RATIO * (whole < most ? whole : most) : WHOLE_RATIO * whole;
}

/* The most of each file's room that they can all keep. */
static int percent_that_fits(parlor_match *const *matches, int count) {
    for (int percent = PERCENT; percent > 1; percent--) {
        double length = 0;
        for (int i = 0; i < count; i++) length += packed_length(matches[i], percent);
        if (length <= ROOM) return percent;
    }
    return 1;
}

bool add_page_knowledge(const Call *call, parlor_match *const *matches, int count, const Layout *layout,
                        Archive *archive) {
    for (int i = 0; i < count; i++)
        if (!give_knowledge(matches[i], (KnowledgeSource){.mode = KNOWLEDGE_KEPT}, call->report))
            return false;
    int percent = call->flags[FLAG_UNABRIDGED] ? PERCENT : percent_that_fits(matches, count), abridged = 0;
    for (int i = 0; i < count; i++) {
        bool abridges = is_abridged(matches[i], percent);
        SHARED_KNOWLEDGE *knowledge =
            abridges ? parlor_knowledge_abridge(matches[i], (double)percent / PERCENT, call->report)
                     : parlor_knowledge_share(parlor_match_knowledge(matches[i]));
        if (!knowledge) return false;
        abridged += abridges;
        const char *ruleset = layout_place_of(layout, parlor_match_game(matches[i])->file);
        AUTO_FREE char *place = formatted("%.*s.knowledge", path_stem_length(ruleset), ruleset);
        size_t length;
        const char *bytes = parlor_knowledge_bytes(knowledge, &length);
        if (parlor_knowledge_describe(knowledge)->origin != PARLOR_FROM_RULES)
            archive_add(archive, place, bytes, length);
    }
    if (abridged)
        complain(&call->err, PARLOR_NOTE,
                 "to keep the page small, what the computer has learned of %d game%s is abridged; name fewer "
                 "games, or add `--unabridged`, to keep it all",
                 abridged, plural(abridged));
    return true;
}
