/* Describes games and rulesets in the plain structures of parlor.h. */
#include <limits.h>

#include "base/ascii.h"
#include "match/match.h"

/* Moves a text into the arena, which notes any failure. */
static const char *take_text(Arena *arena, Text *text) {
    arena->failed |= text->failed;
    const char *kept = arena_string(arena, text_string(text));
    text_free(text);
    return kept;
}

bool describe_game(Arena *arena, const Spec *spec, parlor_game_info *info) {
    Text extends = {0};
    for (int i = spec->layer_count - 2; i >= 0; i--)
        text_addf(&extends, "%s%s", extends.length ? ", " : "", spec->layers[i].id);
    const char *last_slash = strrchr(spec->locator, '/');
    Text reference = {0};
    text_addf(&reference, "%s%s", last_slash ? "." : "", last_slash ? last_slash : spec->locator);
    *info =
        (parlor_game_info){.id = arena_string(arena, spec->id),
                           .name = arena_string(arena, spec->name),
                           .summary = arena_string(arena, spec->summary),
                           .about = arena_string(arena, spec->about),
                           .file = arena_string(arena, spec->layers[spec->layer_count - 1].at.source->path),
                           .board = arena_string(arena, spec->board->name),
                           .extends = take_text(arena, &extends),
                           .side_count = spec->side_count,
                           .team_count = spec->team_count,
                           .seat_count = spec->seat_count,
                           .reference = take_text(arena, &reference),
                           .board_file = arena_string(arena, spec->board->at.source->path),
                           .family = arena_string(arena, spec->family),
                           .history = arena_string(arena, spec->history)};
    return !arena->failed;
}

static void write_allowed(const Option *option, Text *out) {
    if (option->type == OPTION_LIST) text_add(out, "a list of ");
    for (int i = 0; i < option->choice_count; i++) {
        text_add_separator(out, i, option->choice_count, "or");
        text_add(out, option->choices[i]);
    }
    if (option->choice_count) return;
    bool has_min = option->min != INT_MIN, has_max = option->max != INT_MAX;
    if (option->type == OPTION_BOOLEAN)
        text_add(out, "true or false");
    else if (has_min && has_max)
        text_addf(out, "%d to %d", option->min, option->max);
    else if (has_min || has_max)
        text_addf(out, "%d or %s", has_min ? option->min : option->max, has_min ? "more" : "less");
    else
        text_add(out, "whole numbers");
}

static void describe_options(Match *match) {
    static const char *const TYPES[] = {"boolean", "integer", "choice", "list"};
    Description *description = &match->description;
    description->options = ARENA_NEW(&match->arena, parlor_option, match->spec->option_count);
    for (int i = 0; description->options && i < match->spec->option_count; i++) {
        const Option *option = &match->spec->options[i];
        if (option->fixed) continue;
        Text allowed = {0}, choices = {0};
        for (int j = 0; j < option->choice_count; j++)
            text_addf(&choices, "%s%s", j ? ", " : "", option->choices[j]);
        write_allowed(option, &allowed);
        description->options[description->option_count++] =
            (parlor_option){option->name,
                            option->about,
                            option->value.text,
                            option->preset.text,
                            take_text(&match->arena, &allowed),
                            TYPES[option->type],
                            take_text(&match->arena, &choices),
                            option->min,
                            option->max};
    }
}

/* Whether a condition is a rule of the game in its own right: it has a source, and words that stand alone. */
static bool stands_alone(const Condition *condition) {
    return condition->source && *condition->source && condition->reason.text && *condition->reason.text &&
           !strchr(condition->reason.text, '{');
}

/* Adds such conditions to a rule's text, unless their source has been cited. `cited` has each on a line. */
static void add_own_conditions(const Rule *rule, Text *cited, Text *text) {
    AUTO_TEXT line = {0};
    for (Stage stage = 0; rule->enabled && text->length && stage < STAGE_COUNT; stage++)
        for (int i = 0; i < rule->conditions[stage].count; i++) {
            const Condition *condition = &rule->conditions[stage].items[i];
            if (!stands_alone(condition)) continue;
            text_clear(&line);
            text_addf(&line, "\n%s\n", condition->source);
            if (strstr(text_string(cited), text_string(&line))) continue;
            text_add(cited, text_string(&line));
            const char *words = condition->reason.text;
            text_addf(text, " %c%s (%s).", ascii_toupper((unsigned char)*words), words + 1,
                      condition->source);
        }
    text->failed |= line.failed || cited->failed;
}

static void describe_rules(Match *match) {
    static const char *const TYPES[] = {"move", "chance", "forbid", "priority", "trigger", "ending",
                                        "note", "shared", "score",  "measure",  "hide",    "simultaneous"};
    parlor_rule *rules = match->description.rules =
        ARENA_NEW(&match->arena, parlor_rule, match->game->rule_count);
    AUTO_TEXT cited = {0};
    for (int i = 0; i < match->game->rule_count; i++)
        if (match->game->rules[i].enabled) text_addf(&cited, "\n%s\n", match->game->rules[i].source);
    for (int i = 0; rules && i < match->game->rule_count; i++) {
        const Rule *rule = &match->game->rules[i];
        Text names = {0}, text = {0};
        text_add(&text, rule->text);
        add_own_conditions(rule, &cited, &text);
        for (Stage stage = 0; stage < STAGE_COUNT; stage++)
            for (int j = 0; j < rule->conditions[stage].count; j++)
                if (rule->conditions[stage].items[j].name)
                    text_addf(&names, "%s%s", names.length ? ", " : "",
                              rule->conditions[stage].items[j].name);
        const char *type = rule->type == RULE_TRIGGER && rule->events == 1U << EVENT_START ? "start"
                           : rule->is_try                                                  ? "try"
                                          : TYPES[rule->type];
        rules[i] = (parlor_rule){rule->name,
                                 type,
                                 rule->source,
                                 take_text(&match->arena, &text),
                                 take_text(&match->arena, &names),
                                 rule->enabled};
    }
}

static void add_change(Match *match, int layer, const char *text) {
    Description *description = &match->description;
    description->changes[description->change_count++] = (parlor_change){match->spec->layers[layer].id, text};
}

static void add_option_change(Match *match, int layer, const Option *option) {
    Text text = {0};
    if (option->preset_in == layer && option->declared_in != layer && !option->fixed)
        text_addf(&text, "sets `%s` to %s (from %s)", option->name, option->preset.text,
                  option->original.text);
    if (text.length || text.failed) add_change(match, layer, take_text(&match->arena, &text));
}

static void describe_changes(Match *match) {
    const Spec *spec = match->spec;
    const Game *game = match->game;
    int most = game->amendment_count + spec->option_count;
    for (int layer = 1; layer < spec->layer_count; layer++) most += spec->layers[layer].change_count;
    match->description.changes = ARENA_NEW(&match->arena, parlor_change, most);
    for (int layer = 1; match->description.changes && layer < spec->layer_count; layer++) {
        for (int i = 0; i < spec->layers[layer].change_count; i++)
            add_change(match, layer, spec->layers[layer].changes[i]);
        for (int i = 0; i < spec->option_count; i++) add_option_change(match, layer, &spec->options[i]);
        for (int i = 0; i < game->amendment_count; i++)
            if (game->amendments[i].layer == layer) add_change(match, layer, game->amendments[i].text);
    }
}

bool describe_ruleset(Match *match) {
    for (int i = 0; i < match->spec->side_count; i++) {
        const SideSpec *side = &match->spec->sides[i];
        match->description.sides[i] = (parlor_side){side->id, side->name, side->team, side->seat};
    }
    describe_options(match);
    describe_rules(match);
    describe_changes(match);
    return describe_game(&match->arena, match->spec, &match->description.game);
}

#define ITEM(items, count, index) ((index) >= 0 && (index) < (count) ? &(items)[index] : NULL)

const parlor_game_info *parlor_match_game(const parlor_match *match) {
    return &match->description.game;
}

const parlor_side *parlor_match_side(const parlor_match *match, int index) {
    return ITEM(match->description.sides, match->spec->side_count, index);
}

const parlor_option *parlor_match_option(const parlor_match *match, int index) {
    return ITEM(match->description.options, match->description.option_count, index);
}

const parlor_rule *parlor_match_rule(const parlor_match *match, int index) {
    return ITEM(match->description.rules, match->game->rule_count, index);
}

const parlor_change *parlor_match_change(const parlor_match *match, int index) {
    return ITEM(match->description.changes, match->description.change_count, index);
}

const char *parlor_match_file(const parlor_match *match, int index) {
    const Spec *spec = match->spec;
    if (index < 0) return NULL;
    if (index < spec->layer_count) return spec->layers[index].at.source->path;
    index -= spec->layer_count;
    if (index < spec->script_count) return spec->scripts[index].source->path;
    for (int layer = 0; layer < spec->layer_count; layer++)
        if (spec->layers[layer].at.source == spec->board->at.source) return NULL;
    return index == spec->script_count ? spec->board->at.source->path : NULL;
}

const char *parlor_match_spot(const parlor_match *match, int index) {
    const Board *board = match->spec->board;
    return index >= 0 && index < board->spot_count ? board->names[board->by_name[index]] : NULL;
}

uint64_t parlor_match_fingerprint(const parlor_match *match) {
    return match->spec->fingerprint;
}

bool parlor_match_place(const parlor_match *match, int spot, parlor_place *place) {
    static const char *const SHAPES[] = {
        [BOARD_SQUARE] = "square", [BOARD_HEX] = "hex", [BOARD_GRAPH] = "graph"};
    const Board *board = match->spec->board;
    if (spot < 0 || spot >= board->spot_count) return false;
    int at = board->by_name[spot];
    *place = (parlor_place){SHAPES[board->shape], board->labels ? board->labels[at] : NULL,
                            board->places[at].x, board->places[at].y};
    return true;
}

const char *parlor_match_neighbour(const parlor_match *match, int spot, int index) {
    const Board *board = match->spec->board;
    if (spot < 0 || spot >= board->spot_count) return NULL;
    const int *first = &board->first_neighbour[board->by_name[spot]];
    return index >= 0 && index < first[1] - first[0] ? board->names[board->neighbours[first[0] + index]]
                                                     : NULL;
}

const char *parlor_match_find_spot(const parlor_match *match, const char *input) {
    return spot_name_or_null(match->spec->board, board_find_spot(match->spec->board, input));
}
