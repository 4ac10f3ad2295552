#include "load/reader/keys.h"

#include <string.h>

const Keys BOARD_KEYS = {"a board",
                         {"format", "name", "about", "style", "grid", "spots", "roads", "tracks", "zones",
                          "links", "link_style", "holders", "scenery", "image"}};
const Keys IMAGE_KEYS = {"an image", {"file", "spots"}};
const Keys GRID_KEYS = {"a grid",
                        {"columns", "rows", "map", "legend", "first_row", "shape", "tints", "diagonals",
                         "lines", "cuts", "stars"}};
const Keys TRACK_KEYS = {
    "a track",
    {"shape", "spots", "columns", "rows", "via", "loop", "at", "prefix", "first", "start", "tints"}};
const Keys HOLDER_KEYS = {"a holder", {"type", "spots", "hand", "at", "size", "color"}};
const Keys SPOT_KEYS = {"a spot", {"at", "label"}};
const Keys ROAD_KEYS = {"a road", {"from", "to", "spots", "name", "via"}};
const Keys SCENERY_KEYS = {"scenery", {"type", "name", "color", "points"}};

const Keys RULESET_KEYS = {"a ruleset",
                           {"format", "name", "summary", "about", "family", "history", "extends", "board",
                            "rules", "sides", "teams", "seats", "pieces", "zones", "options"}};
const Keys SIDE_KEYS = {"a side", {"name", "color", "glyph", "shape", "edges", "facing", "when"}};
const Keys GROUP_KEYS = {"a team or seat", {"sides", "when"}};
const Keys PIECE_KEYS = {"a piece", {"name", "glyph", "emblem", "count", "neutral", "attributes"}};
const Keys ZONE_KEYS = {"a ruleset's zone",
                        {"label", "glyph", "emblem", "shape", "color", "size", "optional"}};
const Keys OPTION_KEYS = {
    "an option", {"type", "default", "about", "choices", "min", "max", "min_length", "max_length", "fixed"}};

const Keys RECORD_KEYS = {"a record",
                          {"format", "name", "game", "options", "start", "moves", "seed", "fingerprint",
                           "players", "resigned", "expect", "tests"}};
const Keys TEST_KEYS = {"a test", {"name", "options", "start", "moves", "expect"}};
const Keys START_KEYS = {"a start",
                         {"pieces", "hands", "variables", "dice", "turn", "phase", "out", "places"}};
const Keys EXPECT_KEYS = {"an expectation",
                          {"pieces",  "hands",   "variables", "dice",       "turn",     "phase",   "legal",
                           "illegal", "reasons", "moves",     "moves_from", "result",   "winners", "out",
                           "places",  "scores",  "as",        "told",       "not_told", "fails"}};

int keys_find(const Keys *keys, const char *name) {
    for (int i = 0; keys->names[i]; i++)
        if (strcmp(keys->names[i], name) == 0) return i;
    return -1;
}
