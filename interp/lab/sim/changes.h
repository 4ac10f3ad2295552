/* The list of what may be to blame when a variant and its ancestor disagree. */
#pragma once

#include "lab/sim/ancestor.h"

typedef struct {
    const char *name; /* "rule", "rule.condition", "*.condition", or "" for any change */
    const char
        *verb; /* as in Alteration; NULL for what the variant's Lua leaves alone, which an option may alter */
} Change;

enum { ANY_CHANGE };

/* A zeroed one stands for no examination. Threads share it. */
typedef struct {
    Arena arena;
    const Spec *ancestor;
    Change *changes; /* ANY_CHANGE, then those with a verb, then the rest */
    int count, own_count;
    int64_t games; /* those up to this number are examined */
} ChangeList;

/* Fills in a zeroed list but for its `games`, and leaves `ancestor` NULL if the rules are the same. */
bool change_list_init(ChangeList *list, const Match *variant, int layer, Report *report);
void change_list_free(ChangeList *list);

/* The change that best accounts for what a rule did. `condition` may be NULL. */
int change_list_find(const ChangeList *list, const char *rule, const char *condition);

/* Whether a change is to that rule or to one of its conditions. */
bool change_is_about(const Change *change, const Rule *rule);
