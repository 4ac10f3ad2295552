/* Reads places, colours and glyphs. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "load/reader.h"

static const double FARTHEST = 1e9;

static const struct {
    const char *name;
    uint32_t rgb;
} COLORS[] = {
    {"red", 0xc62828},    {"blue", 0x1f56b3},  {"green", 0x2e7d32},   {"yellow", 0xe6c229},
    {"gold", 0xd4a017},   {"white", 0xffffff}, {"black", 0x000000},   {"grey", 0x808080},
    {"gray", 0x808080},   {"brown", 0x7b4f2c}, {"orange", 0xe67e22},  {"purple", 0x7b3fa0},
    {"pink", 0xe87ea1},   {"cyan", 0x1fb5c9},  {"magenta", 0xc2339b}, {"teal", 0x14807a},
    {"navy", 0x14285f},   {"olive", 0x77772a}, {"maroon", 0x7a1f2b},  {"crimson", 0xa51c30},
    {"silver", 0xc0c0c0}, {"tan", 0xd2b48c},   {"ivory", 0xfaf5e1},
};

enum { COLOR_COUNT = sizeof COLORS / sizeof *COLORS };

/* With a decimal point whatever the program's locale. */
static bool read_coordinate(Reader *reader, const Node *node, double *value) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) return report_out_of_memory(reader->report);
    locale_t previous = uselocale(plain);
    char *end = NULL;
    *value = strtod(node->text, &end);
    uselocale(previous);
    freelocale(plain);
    if (end == node->text || end[strspn(end, " ")])
        return report_expected(reader, node, "a number such as 12 or 3.5");
    return (*value >= -FARTHEST && *value <= FARTHEST) ||
           report_expected(reader, node, "a number within a billion of zero");
}

bool read_point(Reader *reader, const Node *node, Point *point) {
    if (!node) return false;
    if (node->type != NODE_LIST) return report_expected(reader, node, "a place such as `[30, 40]`");
    if (node->count != 2)
        return reader_error(reader, node->at, "a place has two numbers, as in `[30, 40.5]`, but this has %d",
                            node->count);
    Point read = {0};
    bool has_x = read_coordinate(reader, &node->items[0], &read.x);
    if (!read_coordinate(reader, &node->items[1], &read.y) || !has_x) return false;
    *point = read;
    return true;
}

int read_points(Reader *reader, const Node *node, const Point **points) {
    const Node *items = NULL;
    int count = node_items(node, &items);
    if (count > 0 && items[0].type == NODE_SCALAR) {
        items = node;
        count = 1;
    }
    Point *read = NEW(reader, Point, count);
    bool sound = read != NULL;
    for (int i = 0; read && i < count; i++) sound &= read_point(reader, &items[i], &read[i]);
    if (sound) *points = read;
    return sound ? count : 0;
}

/* Whether a value is missing only because YAML took its `#` for a comment. */
static bool is_lost_to_comment(const Reader *reader, const Node *node) {
    if (!node_is_null(node) || *node->text || !reader_is_heard(reader)) return false;
    Location hash = source_find(node->at.source, node->at.line, 0, "#");
    return hash.column > node->at.column;
}

static bool parse_color(const char *text, uint32_t *rgb) {
    for (int i = 0; i < COLOR_COUNT; i++) {
        *rgb = COLORS[i].rgb;
        if (strcasecmp(text, COLORS[i].name) == 0) return true;
    }
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[1 + digits]) return false;
    *rgb = (uint32_t)strtoul(text + 1, NULL, 16);
    if (digits == 3) *rgb = ((*rgb & 0xf00) << 8 | (*rgb & 0xf0) << 4 | (*rgb & 0xf)) * 0x11;
    return true;
}

static bool report_unknown_color(Reader *reader, const Node *node) {
    Suggestion suggestion = {.typed = node->text};
    for (int i = 0; i < COLOR_COUNT; i++) suggestion_offer(&suggestion, COLORS[i].name);
    if (!suggestion.best)
        return report_expected(reader, node, "a colour such as `red`, `gold` or `\"#1f56b3\"`");
    return reader_error(reader, node->at, "there is no colour `%s`%s", node->text,
                        suggestion_phrase(&suggestion));
}

bool read_color(Reader *reader, const Node *node, Color *color) {
    if (node && is_lost_to_comment(reader, node))
        return reader_error(reader, node->at,
                            "`#` starts a comment; put the colour in quotes, as in `\"#1f56b3\"`");
    if (!node || node_is_null(node)) return false;
    uint32_t rgb = 0;
    if (!parse_color(node->text, &rgb)) return report_unknown_color(reader, node);
    *color = (Color){true, (uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    return true;
}

const char *read_glyph(Reader *reader, const Node *node) {
    if (node && is_lost_to_comment(reader, node))
        reader_error(reader, node->at, "`#` starts a comment; put the glyph in quotes, as in `\"#\"`");
    if (!node || (node_is_null(node) && strcmp(node->text, "~") != 0)) return NULL;
    uint32_t code = 0;
    int size = utf8_decode(node->text, strlen(node->text), &code);
    /* A symbol that is copied from a page often brings one of these unseen selectors along. */
    const char *rest = node->text + size;
    bool is_alone = !*rest || strcmp(rest, u8"\ufe0e") == 0 || strcmp(rest, u8"\ufe0f") == 0;
    if (size && is_alone && code != '\n') return reader_format(reader, "%.*s", size, node->text);
    report_expected(reader, node, "one character");
    return NULL;
}
