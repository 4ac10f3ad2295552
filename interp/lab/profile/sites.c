#include "lab/profile/sites.h"

#include "base/grow.h"

/* Lists of effects may share their parts, so a short one can have a vast number of paths. */
enum { MOST_PARTS_OF_A_FIELD = 10000 };

typedef struct {
    HookSites *sites;
    int rule;
    const char *field;
    int parts_left;
    bool failed;
} SiteFinder;

static SiteFinder *in_field(SiteFinder *finder, const char *field) {
    finder->field = field;
    finder->parts_left = MOST_PARTS_OF_A_FIELD;
    return finder;
}

static void add_hook(SiteFinder *finder, Hook hook, const char *wrapper) {
    HookSites *sites = finder->sites;
    if (!hook.function) return;
    for (int i = sites->count - 1; i >= 0 && sites->items[i].rule == finder->rule; i--)
        if (sites->items[i].hook.function == hook.function) return;
    if (GROW(sites->items, sites->capacity, sites->count + 1))
        sites->items[sites->count++] = (HookSite){hook, finder->rule, finder->field, wrapper};
    else
        finder->failed = true;
}

static void add_set(SiteFinder *finder, const Expr *set) {
    if (!set || !set->asks || finder->parts_left-- <= 0) return;
    add_hook(finder, set->hook,
             set->type == EXPR_ASK_EACH    ? "where"
             : set->type == EXPR_ASK_SPOTS ? "computed"
                                           : NULL);
    add_hook(finder, set->movement.hook, NULL);
    add_set(finder, set->a);
    add_set(finder, set->b);
}

static void add_effect(SiteFinder *finder, const Effect *effect) {
    if (!effect || finder->parts_left-- <= 0) return;
    add_hook(finder, effect->hook, NULL);
    add_set(finder, effect->set);
    add_set(finder, effect->other);
    add_effect(finder, effect->first);
    add_effect(finder, effect->second);
}

static void add_rule(SiteFinder *finder, const Rule *rule) {
    static const char *const STAGES[STAGE_COUNT] = {"when", "from", "through", "onto", "provided", "leaving"};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int i = 0; i < rule->conditions[stage].count; i++) {
            add_hook(in_field(finder, STAGES[stage]), rule->conditions[stage].items[i].hook, NULL);
            add_set(finder, rule->conditions[stage].items[i].set);
        }
    add_hook(in_field(finder, "lands"), rule->movement.hook, NULL);
    add_hook(in_field(finder, "weight"), rule->weight, NULL);
    add_hook(in_field(finder, rule->type == RULE_SCORE     ? "points"
                              : rule->type == RULE_MEASURE ? "value"
                                                           : "most"),
             rule->score, NULL);
    add_set(in_field(finder, "spots"), rule->spots);
    add_effect(in_field(finder, rule->type == RULE_ENDING ? "result" : "effect"), rule->effect);
}

bool sites_list(const Game *game, HookSites *sites) {
    SiteFinder finder = {.sites = sites};
    for (; finder.rule < game->rule_count; finder.rule++)
        if (game->rules[finder.rule].enabled) add_rule(&finder, &game->rules[finder.rule]);
    return !finder.failed;
}
