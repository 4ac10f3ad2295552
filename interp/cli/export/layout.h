/* Where the games' files lie in an exported page, so that they find each other there as they do here. The
 * folders above them are left out, since a page may be published. */
#pragma once

#include "memory.h"

#define PAGE_DATA_FOLDER "/parlor"
#define PAGE_RULESETS_FOLDER "/home/rulesets"

typedef struct {
    Strings sources; /* each file, as it was opened */
    Text *contents;  /* of each */
    Strings places;  /* of each, in the page */
    Strings search_path;
} Layout;

/* Adds a ruleset's files. Unless it is opened by its name, its path must be relative: only then can a file
 * that was found by its name be told from one that lies beside it. */
bool layout_add_game(Layout *layout, const char *game, parlor_report *report);

/* Reads the files, and places them. `first_id` names their folder if it needs a name. Returns NULL, or why it
 * failed for the caller to free. */
char *layout_finish(Layout *layout, const char *first_id);

const char *layout_place_of(const Layout *layout, const char *source);
void layout_free(Layout *layout);
