/* A position and a game's equipment as JSON.
 *
 * Each builder takes over the values that it is given, and gives NULL if any of them is NULL, so that one
 * test at the end finds any lack of memory. */
#include "base/json.h"
#include "game/text/wording.h"
#include "load/files.h"
#include "match/match.h"
#include "match/secrets/sight.h"
#include "match/text/position_writer.h"
#include "view/board_preview.h"
#include "view/palette.h"
#include "view/scene.h"

/* jansson's own "s?" would take a lack of memory for null. */
static json_t *string_or_null(const char *string) {
    return string ? json_string(string) : json_null();
}

static json_t *take_string(Text *text) {
    json_t *string = text->failed ? NULL : json_string(text_string(text));
    text_free(text);
    return string;
}

static char *dump_and_free(json_t *value, Report *report) {
    char *string = json_to_text(value, JSON_COMPACT | JSON_REAL_PRECISION(12));
    if (!string) report_out_of_memory(report);
    return string;
}

static json_t *color_as_json(Color color) {
    return color.given ? json_string(color_code(color).text) : json_null();
}

static json_t *spot_names(const Board *board, const Spot *spots, int count) {
    json_t *names = json_array();
    for (int i = 0; i < count; i++) names = array_with(names, json_string(board->names[spots[i]]));
    return names;
}

static json_t *scenery_as_json(const Scenery *item) {
    json_t *points = json_array();
    for (int i = 0; i < item->point_count; i++)
        points = array_with(points, json_pack("[ff]", item->points[i].x, item->points[i].y));
    return json_pack("{ss so so so}", "type", SCENERY_TYPES[item->type], "name", string_or_null(item->name),
                     "color", color_as_json(item->color), "points", points);
}

static json_t *links_as_json(const Board *board) {
    json_t *links = json_array();
    FOR_EACH_SPOT (spot, board->all, board->links ? board->words : 0)
        if (board->links[spot] != NO_SPOT)
            links = array_with(links, spot_names(board, (Spot[]){(Spot)spot, board->links[spot]}, 2));
    return links;
}

/* The keys of the board's file that the JSON does not carry in full, so that an editor can say so. */
static json_t *omitted_keys(const Board *board) {
    json_t *keys = json_array();
    if (board->track_count) keys = array_with(keys, json_string("tracks"));
    if (board->holder_count) keys = array_with(keys, json_string("holders"));
    if (board->image.file) keys = array_with(keys, json_string("image"));
    return keys;
}

static json_t *build_board(const Board *board) {
    static const char *const SHAPES[] = {"square", "hex", "graph"};
    json_t *spots = json_array(), *roads = json_array(), *zones = json_array(), *scenery = json_array();
    FOR_EACH_SPOT (spot, board->all, board->words)
        spots = array_with(spots,
                           json_pack("{ss s[ff] so}", "name", board->names[spot], "at", board->places[spot].x,
                                     board->places[spot].y, "label", string_or_null(board->labels[spot])));
    for (int i = 0; i < board->road_count; i++)
        roads = array_with(roads, spot_names(board, board->roads[i].spots, board->roads[i].count));
    for (const Zone *zone = board->zones; zone && zone < board->zones + board->zone_count; zone++)
        zones = array_with(zones, json_pack("{ss so}", "name", zone->name, "spots",
                                            spot_names(board, zone->spots, zone->count)));
    for (int i = 0; i < board->scenery_count; i++)
        scenery = array_with(scenery, scenery_as_json(&board->scenery[i]));
    return json_pack("{ss ss ss ss so so so so so ss so}", "name", board->name, "about", board->about,
                     "shape", SHAPES[board->shape], "style", BOARD_STYLES[board->style], "spots", spots,
                     "roads", roads, "zones", zones, "scenery", scenery, "links", links_as_json(board),
                     "link_style", LINK_STYLES[board->link_style], "omitted", omitted_keys(board));
}

char *parlor_board_json(const parlor_board *board, parlor_report *report) {
    return dump_and_free(build_board(board->board), report);
}

static json_t *value_as_json(const Game *game, const Variable *variable, int32_t value) {
    if (variable->type == VALUE_FLAG) return json_boolean(value);
    if (variable->type == VALUE_NUMBER) return json_integer(value);
    Text name = {0};
    if (value) write_variable_value(game, variable, value, &name);
    return value ? take_string(&name) : json_null();
}

static json_t *declarations(const Game *game) {
    static const char *const SCOPES[] = {"game", "side", "piece", "spot"}, *const TYPES[] = {"flag", "number",
                                                                                             "spot", "side"};
    json_t *variables = json_array();
    for (int i = 0; i < game->layout.variable_count; i++) {
        const Variable *variable = &game->layout.variables[i];
        variables =
            array_with(variables, json_pack("{ss ss ss so so}", "name", variable->name, "per",
                                            SCOPES[variable->scope], "type", TYPES[variable->type], "initial",
                                            value_as_json(game, variable, variable->initial), "label",
                                            string_or_null(variable->mark.label)));
    }
    return variables;
}

static json_t *build_equipment(const Game *game, const Scene *scene) {
    const Spec *spec = game->spec;
    json_t *kinds = json_array(), *zones = json_array(), *marks = json_array(), *phases = json_array();
    for (const KindSpec *kind = spec->kinds; kind && kind < spec->kinds + spec->kind_count; kind++)
        kinds = array_with(
            kinds, json_pack("{ss ss sb}", "id", kind->id, "name", kind->name, "neutral", kind->neutral));
    for (const ZoneStyle *style = spec->zone_styles;
         style && style < spec->zone_styles + spec->zone_style_count; style++)
        zones = array_with(
            zones, json_pack("{ss so so}", "name", style->zone->name, "label", string_or_null(style->label),
                             "side", string_or_null(style->side < 0 ? NULL : spec->sides[style->side].id)));
    for (int i = 0; i < scene->mark_count; i++) marks = array_with(marks, json_string(scene->marks[i].label));
    for (int i = 0; i < game->phase_count; i++)
        phases = array_with(
            phases, json_pack("{ss sb}", "name", game->phases[i].name, "setup", game->phases[i].setup));
    json_t *colors = json_object();
    for (int side = 0; side < spec->side_count; side++)
        colors =
            object_with(colors, spec->sides[side].id, json_string(color_code(side_color(spec, side)).text));
    return json_pack("{so so so so so so so}", "board", build_board(spec->board), "kinds", kinds, "zones",
                     zones, "marks", marks, "phases", phases, "variables", declarations(game), "colors",
                     colors);
}

char *parlor_match_equipment_json(parlor_match *match, parlor_report *report) {
    Arena arena = {0};
    Scene scene;
    char *text = scene_make_empty(&arena, match, &scene, report)
                     ? dump_and_free(build_equipment(match->game, &scene), report)
                     : NULL;
    arena_free(&arena);
    return text;
}

static json_t *mark_labels(const Scene *scene, uint64_t marks) {
    json_t *labels = json_array();
    for (int i = 0; i < scene->mark_count; i++)
        if (marks >> i & 1) labels = array_with(labels, json_string(scene->marks[i].label));
    return labels;
}

/* Whether it is one of the flags that say who has been shown a piece. */
static bool is_umpires(const Game *game, int variable) {
    return game->secrets.seen_by >= 0 && variable >= game->secrets.seen_by;
}

static json_t *piece_as_json(const Match *match, const Scene *scene, const ScenePiece *piece) {
    const Game *game = match->game;
    const KindSpec *kind = &scene->spec->kinds[piece->kind];
    json_t *variables = json_object();
    for (int slot = 0; slot < game->layout.piece_value_count; slot++) {
        int index = game->layout.piece_variables[slot];
        const Variable *variable = &game->layout.variables[index];
        if (is_umpires(game, index) && !position_get(&game->layout, match->now.pos, index, piece->id))
            continue;
        variables = object_with(
            variables, variable->name,
            value_as_json(game, variable, position_get(&game->layout, match->now.pos, index, piece->id)));
    }
    Text name = {0};
    wording_write_piece(game, piece->side, piece->kind, &name);
    return json_pack("{so ss so so so}", "side",
                     string_or_null(kind->neutral ? NULL : scene->spec->sides[piece->side].id), "kind",
                     kind->id, "name", take_string(&name), "variables", variables, "marks",
                     mark_labels(scene, piece->marks));
}

static json_t *stack_as_json(const Match *match, const Scene *scene, const SceneSpot *spot) {
    json_t *stack = json_array();
    for (int i = spot->height - 1; i >= 0; i--)
        stack = array_with(stack, piece_as_json(match, scene, &spot->pieces[i]));
    return stack;
}

static json_t *hands_as_json(const Scene *scene) {
    const Spec *spec = scene->spec;
    json_t *hands = json_object();
    for (int side = 0; side < spec->side_count; side++) {
        json_t *hand = json_object();
        for (int kind = 0; kind < spec->kind_count; kind++) {
            int count = scene->hands[side * spec->kind_count + kind];
            if (count)
                hand = object_with(hand, spec->kinds[kind].id,
                                   count == UNLIMITED ? json_string("unlimited") : json_integer(count));
        }
        if (scene->unknown_hands >> side & 1) hand = object_with(hand, "?", json_string("unknown"));
        hands = object_with(hands, spec->sides[side].id, hand);
    }
    return hands;
}

/* Named as in a record's start. A spot's is left out while it is as declared, and so is any that is hidden.
 */
static json_t *variables_as_json(const Match *match) {
    const Game *game = match->game;
    const Position *pos = match->now.pos;
    const Concealment *hidden = match->viewers ? &match_sight(match, match->state.ply)->concealment : NULL;
    json_t *values = json_object();
    for (int i = 0; i < game->layout.variable_count; i++) {
        const Variable *variable = &game->layout.variables[i];
        Scope scope = variable->scope;
        int holders = scope == PER_GAME   ? 1
                      : scope == PER_SIDE ? game->spec->side_count
                      : scope == PER_SPOT ? game->board->size
                                          : 0;
        for (int holder = 0; holder < holders; holder++) {
            const char *owner = scope == PER_GAME   ? ""
                                : scope == PER_SIDE ? game->spec->sides[holder].id
                                                    : game->board->names[holder];
            int32_t value = position_get(&game->layout, pos, i, holder);
            if (!owner || (scope == PER_SPOT && value == variable->initial)) continue;
            if (hidden && scope != PER_SPOT && hidden->values[i] >> holder & 1) continue;
            char key[2 * MAX_NAME_LENGTH + 2];
            snprintf(key, sizeof key, "%s%s%s", owner, *owner ? "." : "", variable->name);
            values = object_with(values, key, value_as_json(game, variable, value));
        }
    }
    return values;
}

static json_t *build_position(const Match *match, const Scene *scene) {
    const Board *board = scene->spec->board;
    const Position *pos = match->now.pos;
    json_t *pieces = json_object(), *marks = json_object(), *dice = json_array();
    FOR_EACH_SPOT (spot, board->all, board->words) {
        const SceneSpot *here = &scene->spots[spot];
        if (here->height) pieces = object_with(pieces, board->names[spot], stack_as_json(match, scene, here));
        if (here->marks) marks = object_with(marks, board->names[spot], mark_labels(scene, here->marks));
    }
    for (int i = 0; i < scene->dice_count; i++)
        dice = array_with(dice, json_pack("{si sb}", "number", scene->dice[i], "spent", scene->spent[i]));
    return json_pack("{ss ss ss ss so so so so so}", "side", scene->spec->sides[pos->turn].id, "phase",
                     match->game->phases[pos->phase].name, "headline", scene->headline, "status",
                     scene->status, "pieces", pieces, "marks", marks, "hands", hands_as_json(scene), "dice",
                     dice, "variables", variables_as_json(match));
}

static json_t *with_fog(json_t *position, const Match *match, const Scene *scene) {
    const Spec *spec = scene->spec;
    json_t *fog = json_array(), *last_seen = json_object();
    FOR_EACH_SPOT (spot, scene->fog, scene->fog ? spec->board->words : 0) {
        const ScenePiece *piece = &scene->last_seen[spot];
        fog = array_with(fog, json_string(spec->board->names[spot]));
        if (piece->kind == NO_KIND) continue;
        Text name = {0};
        wording_write_piece(match->game, piece->side, piece->kind, &name);
        const KindSpec *kind = &spec->kinds[piece->kind];
        last_seen = object_with(last_seen, spec->board->names[spot],
                                json_pack("{so ss so}", "side",
                                          string_or_null(kind->neutral ? NULL : spec->sides[piece->side].id),
                                          "kind", kind->id, "name", take_string(&name)));
    }
    int viewer = parlor_match_viewer(match);
    position = object_with(position, "viewer", string_or_null(viewer < 0 ? NULL : spec->sides[viewer].id));
    return object_with(object_with(position, "fog", fog), "last_seen", last_seen);
}

char *parlor_match_position_json(parlor_match *match, parlor_report *report) {
    Arena arena = {0};
    Scene scene;
    char *text = NULL;
    if (scene_make(&arena, match, FOR_PICTURE, &scene, report)) {
        json_t *position = build_position(match, &scene);
        text = dump_and_free(match->viewers ? with_fog(position, match, &scene) : position, report);
    }
    arena_free(&arena);
    return text;
}
