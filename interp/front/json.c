#include "json.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sides.h"

void append_json(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) != 0) out_of_memory();
}

void put_json(json_t *object, const char *key, json_t *item) {
    if (json_object_set_new(object, key, item) != 0) out_of_memory();
}

json_t *names_as_json(const char *names) {
    AUTO_STRINGS list = {0};
    strings_split(&list, names, ",");
    json_t *array = json_array();
    for (int i = 0; i < list.count; i++) append_json(array, json_string(list.items[i] + (i > 0)));
    return array;
}

json_t *strings_as_json(const Strings *strings) {
    json_t *array = allocated(json_array());
    for (int i = 0; i < strings->count; i++) append_json(array, lenient_string(strings->items[i]));
    return array;
}

json_t *game_as_json(const parlor_game_info *game) {
    return json_pack("{ss ss ss ss ss so si si si ss ss}", "id", game->id, "name", game->name, "summary",
                     game->summary, "about", game->about, "board", game->board, "extends",
                     names_as_json(game->extends), "side_count", game->side_count, "team_count",
                     game->team_count, "seat_count", game->seat_count, "family", game->family, "history",
                     game->history);
}

json_t *catalog_as_json(const parlor_catalog *catalog) {
    json_t *games = json_array(), *families = json_array();
    for (int i = 0; parlor_catalog_get(catalog, i); i++)
        append_json(games, game_as_json(parlor_catalog_get(catalog, i)));
    for (int i = 0; parlor_catalog_family(catalog, i); i++)
        append_json(families, json_string(parlor_catalog_family(catalog, i)));
    return allocated(json_pack("{so so}", "games", games, "families", families));
}

json_t *merged(json_t *object, json_t *more) {
    if (json_object_update_new(object, more) != 0) out_of_memory();
    return object;
}

json_t *parsed(char *text) {
    json_t *value = text ? allocated(json_loads(text, 0, NULL)) : NULL;
    free(text);
    return value;
}

static json_t *option_as_json(const parlor_option *option) {
    bool counts = strcmp(option->type, "integer") == 0 || strcmp(option->type, "list") == 0;
    return json_pack("{ss ss ss ss ss ss so so? so?}", "name", option->name, "value", option->value,
                     "default", option->preset, "allowed", option->allowed, "about", option->about, "type",
                     option->type, "choices", names_as_json(option->choices), "min",
                     counts && option->min != INT_MIN ? json_integer(option->min) : NULL, "max",
                     counts && option->max != INT_MAX ? json_integer(option->max) : NULL);
}

json_t *rules_as_json(const parlor_match *match) {
    json_t *sides = json_array(), *options = json_array(), *rules = json_array(), *changes = json_array();
    const parlor_side *side;
    for (int i = 0; (side = parlor_match_side(match, i)); i++)
        append_json(sides, json_pack("{ss ss si si}", "id", side->id, "name", side->name, "team", side->team,
                                     "seat", side->seat));
    const parlor_option *option;
    for (int i = 0; (option = parlor_match_option(match, i)); i++)
        append_json(options, option_as_json(option));
    const parlor_rule *rule;
    for (int i = 0; (rule = parlor_match_rule(match, i)); i++)
        append_json(rules, json_pack("{ss ss ss ss so sb}", "name", rule->name, "type", rule->type, "source",
                                     rule->source, "text", rule->text, "conditions",
                                     names_as_json(rule->conditions), "enabled", rule->enabled));
    const parlor_change *change;
    for (int i = 0; (change = parlor_match_change(match, i)); i++)
        append_json(changes, json_pack("{ss ss}", "variant", change->variant, "text", change->text));
    return merged(
        game_as_json(parlor_match_game(match)),
        json_pack("{so so so so}", "changes", changes, "sides", sides, "options", options, "rules", rules));
}

json_t *options_as_json(const parlor_match *match) {
    json_t *options = allocated(json_object());
    const parlor_option *option;
    for (int i = 0; (option = parlor_match_option(match, i)); i++)
        merged(options, json_pack("{ss}", option->name, option->value));
    return options;
}

json_t *sides_as_json(const parlor_match *match, unsigned sides) {
    json_t *ids = json_array();
    for (int side = 0; parlor_match_side(match, side); side++)
        if (sides >> side & 1) append_json(ids, json_string(turn_id(match, side)));
    return ids;
}

/* A whole score has no decimal point, and one that is not finite is null. */
static json_t *score_as_json(double score) {
    if (!isfinite(score)) return json_null();
    bool is_whole = fabs(score) < 1e15 && score == (double)(json_int_t)score;
    return is_whole ? json_integer((json_int_t)score) : json_real(score);
}

static void put_unless_empty(json_t *object, const char *key, json_t *item) {
    if (json_object_size(allocated(item)) || json_array_size(item))
        put_json(object, key, item);
    else
        json_decref(item);
}

json_t *standings_as_json(const parlor_match *match) {
    const parlor_state *state = parlor_match_state(match);
    json_t *standings = allocated(json_object()), *scores = json_object(), *places = json_object(),
           *timers = json_array();
    for (int side = 0; parlor_match_side(match, side); side++) {
        if (state->has_scores) put_json(scores, turn_id(match, side), score_as_json(state->scores[side]));
        if (state->places[side]) put_json(places, turn_id(match, side), json_integer(state->places[side]));
    }
    parlor_timer timer;
    for (int i = 0; parlor_match_timer(match, i, &timer); i++)
        append_json(timers, json_pack("{ss ss? si sb}", "name", timer.name, "side",
                                      timer.side < 0 ? NULL : turn_id(match, timer.side), "turns",
                                      timer.turns, "misses_turns", timer.misses_turns));
    put_unless_empty(standings, "scores", scores);
    put_unless_empty(standings, "places", places);
    put_unless_empty(standings, "out", sides_as_json(match, state->out));
    put_unless_empty(standings, "timers", timers);
    return standings;
}

json_t *state_as_json(const parlor_match *match) {
    const parlor_state *state = parlor_match_state(match);
    json_t *legal = json_array();
    for (int i = 0; i < state->move_count; i++)
        append_json(legal, json_string(parlor_match_move(match, i)->text));
    return merged(json_pack("{si ss? so so so*}", "ply", state->ply, "turn", turn_id(match, state->turn),
                            "legal", legal, "result", result_as_json(match), "stalled",
                            state->stalled ? json_true() : NULL),
                  standings_as_json(match));
}

json_t *result_as_json(const parlor_match *match) {
    const parlor_state *state = parlor_match_state(match);
    if (state->turn != PARLOR_NOBODY) return json_null();
    return json_pack("{so}", "winners", sides_as_json(match, state->winners));
}

json_t *move_as_json(const parlor_match *match, int index) {
    const parlor_move *move = parlor_match_move(match, index);
    json_t *stops = json_array();
    for (int leg = 0; parlor_match_stop(match, index, leg); leg++)
        append_json(stops, json_string(parlor_match_stop(match, index, leg)));
    return json_pack("{ss ss? ss? so ss? ss? si}", "text", move->text, "rule", move->rule, "from", move->from,
                     "stops", stops, "kind", move->kind, "choice", move->choice, "die", move->die);
}

json_t *refusal_as_json(const parlor_refusal *refusal) {
    return json_pack("{so so ss? ss?}", "message", lenient_string(refusal->message), "reason",
                     lenient_string(refusal->reason), "rule", refusal->rule, "condition", refusal->condition);
}

const char *severity_name(parlor_severity severity) {
    return severity == PARLOR_ERROR ? "error" : severity == PARLOR_WARNING ? "warning" : "note";
}

json_t *diagnostic_as_json(const parlor_diagnostic *diagnostic) {
    return json_pack("{so si si ss so so so si}", "file", lenient_string(diagnostic->file), "line",
                     diagnostic->line, "column", diagnostic->column, "severity",
                     severity_name(diagnostic->severity), "message", lenient_string(diagnostic->message),
                     "record", lenient_string(diagnostic->record), "excerpt",
                     lenient_string(diagnostic->excerpt), "caret", diagnostic->caret);
}

json_t *report_as_json(const parlor_report *report) {
    json_t *diagnostics = json_array();
    for (int i = 0; i < parlor_report_count(report); i++)
        append_json(diagnostics, diagnostic_as_json(parlor_report_get(report, i)));
    return diagnostics;
}

const char *first_error(const parlor_report *report) {
    for (int i = 0; i < parlor_report_count(report); i++)
        if (parlor_report_get(report, i)->severity == PARLOR_ERROR)
            return parlor_report_get(report, i)->message;
    return "the rules have failed";
}

static char *value_as_typed(json_t *value) {
    return json_is_string(value) ? formatted("%s", json_string_value(value))
                                 : allocated(json_dumps(value, JSON_ENCODE_ANY));
}

bool settings_from_json(json_t *options, Strings *settings) {
    const char *name;
    json_t *value;
    json_object_foreach(options, name, value) {
        AUTO_FREE char *typed = value_as_typed(value);
        strings_add(settings, "%s=%s", name, typed);
    }
    return !options || json_is_object(options);
}

bool strings_from_json(const json_t *array, Strings *strings) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        const char *string = json_string_value(json_array_get(array, i));
        if (!string) return false;
        strings_add(strings, "%s", string);
    }
    return !array || json_is_array(array);
}
