#include "lab/sim/changes.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/grow.h"
#include "script/script.h"

typedef struct {
    char text[2 * MAX_NAME_LENGTH + 2];
} ChangeName;

static ChangeName name_of(const char *rule, const char *condition) {
    ChangeName name;
    snprintf(name.text, sizeof name.text, "%s%s%s", rule, condition ? "." : "", condition ? condition : "");
    return name;
}

static int index_of(const Change *changes, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (strcmp(changes[i].name, name) == 0) return i;
    return -1;
}

static bool add_once(ChangeList *list, int *capacity, const char *name, const char *verb) {
    if (index_of(list->changes, list->count, name) >= 0) return true;
    if (!GROW(list->changes, *capacity, list->count + 1)) return false;
    Change change = {arena_string(&list->arena, name), verb ? arena_string(&list->arena, verb) : NULL};
    list->changes[list->count++] = change;
    return !list->arena.failed;
}

static bool add_rules(ChangeList *list, int *capacity, const Game *game) {
    bool fine = true;
    for (const Rule *rule = game->rules; fine && rule < game->rules + game->rule_count; rule++) {
        fine = add_once(list, capacity, rule->name, NULL);
        for (Stage stage = 0; stage < STAGE_COUNT; stage++)
            for (int i = 0; fine && i < rule->conditions[stage].count; i++)
                fine = add_once(list, capacity,
                                name_of(rule->name, rule->conditions[stage].items[i].name).text, NULL);
    }
    return fine;
}

bool change_is_about(const Change *change, const Rule *rule) {
    size_t length = strcspn(change->name, ".");
    if (*change->name != '*') return strncmp(change->name, rule->name, length) == 0 && !rule->name[length];
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for (int i = 0; i < rule->conditions[stage].count; i++) {
            const char *name = rule->conditions[stage].items[i].name;
            if (name && strcmp(name, change->name + length + 1) == 0) return true;
        }
    return false;
}

/* The other types of rule take no part in a move, so nothing could be counted for them. */
static bool is_about_moves(const char *target, const Game *game) {
    for (const Rule *rule = game->rules; rule < game->rules + game->rule_count; rule++)
        if (change_is_about(&(Change){.name = target}, rule) && rule->type <= RULE_ENDING &&
            rule->events != 1U << EVENT_START)
            return true;
    return false;
}

/* False if the variant's Lua only adds or edits what has no say once play has begun. */
static bool may_alter_play(const Game *variant, const Spec *ancestor) {
    for (const Alteration *its = variant->alterations; its < variant->alterations + variant->alteration_count;
         its++) {
        bool is_idle = ancestor_has_layer(ancestor, variant->spec, its->layer);
        for (const Rule *rule = variant->rules; !is_idle && rule < variant->rules + variant->rule_count;
             rule++)
            is_idle = strcmp(rule->name, its->target) == 0 &&
                      (rule->type == RULE_NOTE || rule->type == RULE_MEASURE || rule->type == RULE_HIDE ||
                       rule->is_try || rule->events == 1U << EVENT_START);
        if (!is_idle) return true;
    }
    return false;
}

static bool list_changes(ChangeList *list, const Game *variant, const Game *ancestor) {
    int capacity = 0;
    bool fine = add_once(list, &capacity, "", NULL);
    for (int i = 0; fine && i < variant->alteration_count; i++) {
        const Alteration *its = &variant->alterations[i];
        if (!ancestor_has_layer(ancestor->spec, variant->spec, its->layer) &&
            (is_about_moves(its->target, variant) || is_about_moves(its->target, ancestor)))
            fine = add_once(list, &capacity, its->target, its->verb);
    }
    list->own_count = list->count;
    return fine && add_rules(list, &capacity, variant) && add_rules(list, &capacity, ancestor);
}

bool change_list_init(ChangeList *list, const Match *variant, int layer, Report *report) {
    /* What the files print, and their warnings, have been shown once already. */
    AUTO_CLEAR Report loading = {0};
    const Spec *spec = ancestor_load(&list->arena, variant, layer, &loading);
    if (spec && ancestor_has_same_settings(spec, variant->spec) && !may_alter_play(variant->game, spec))
        return true;
    Game *game = spec ? script_open_game(spec, &loading) : NULL;
    if (!game) report_move(report, &loading);
    /* A secret changes what the sides know and not what they may do, so comparing positions would miss it. */
    if (game && game->has_secrets != variant->game->has_secrets) {
        script_close_game(game);
        return true;
    }
    bool fine = game && (list_changes(list, variant->game, game) || report_out_of_memory(report));
    script_close_game(game);
    if (fine) list->ancestor = spec;
    return fine;
}

void change_list_free(ChangeList *list) {
    free(list->changes);
    arena_free(&list->arena);
    *list = (ChangeList){0};
}

int change_list_find(const ChangeList *list, const char *rule, const char *condition) {
    ChangeName exact = name_of(rule, condition);
    int found = index_of(list->changes, list->own_count, exact.text);
    if (found < 0 && condition)
        found = index_of(list->changes, list->own_count, name_of("*", condition).text);
    if (found < 0) found = index_of(list->changes, list->own_count, rule);
    if (found < 0) found = index_of(list->changes, list->count, exact.text);
    return found < 0 ? ANY_CHANGE : found;
}
