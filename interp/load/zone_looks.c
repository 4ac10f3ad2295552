/* Reads the zones that a ruleset needs, and finds them on its board. */
#include <string.h>

#include "load/family.h"

#define SIDE_MARK "{side}"

static const char *const SHAPES[] = {"plain", "tint", "dot", "oval", "ring", "walled", "goal", NULL};

static const char *fill_in_side(Reader *reader, const char *pattern, const char *side) {
    Text name = {0};
    for (const char *mark; (mark = strstr(pattern, SIDE_MARK)); pattern = mark + strlen(SIDE_MARK))
        text_addf(&name, "%.*s%s", (int)(mark - pattern), pattern, side);
    text_add(&name, pattern);
    return reader_keep(reader, &name);
}

static bool check_zone_id(Reader *reader, const Node *id) {
    if (!strchr(id->text, '{')) return check_id(reader, id, "a zone");
    return is_name(fill_in_side(reader, id->text, "x")) ||
           reader_error(reader, id->at,
                        "`%.80s` cannot name a zone; use letters, digits, `_` and `" SIDE_MARK "`", id->text);
}

static const ItemType ZONES = {"zones", "zone", &ZONE_KEYS, MAX_ZONES, check_zone_id};

typedef struct {
    const Item *item;
    ZoneLook look;
    bool optional;
    int size; /* -1 if any will do */
} Need;

static Need read_need(Reader *reader, const Item *item) {
    const Fields *fields = &item->fields;
    Need need = {.item = item, .look.side = -1, .size = -1};
    int shape = ZONE_PLAIN;
    read_word(reader, field(fields, "shape"), SHAPES, -1, &shape);
    need.look.shape = (ZoneShape)shape;
    need.look.label = read_line(reader, field(fields, "label"));
    need.look.glyph = read_glyph(reader, field_even_null(fields, "glyph"));
    need.look.emblem = read_emblem(reader, field(fields, "emblem"));
    read_color(reader, field_even_null(fields, "color"), &need.look.color);
    read_boolean(reader, field(fields, "optional"), &need.optional);
    read_amount(reader, field(fields, "size"), 0, MAX_SPOTS, &need.size);
    return need;
}

/* Blames whichever came later in the family, the board or the need, and points at the other in a note. */
static void report_mismatch(Family *family, const Need *need, const Node *asking, const char *message) {
    Reader *reader = family->reader;
    bool board_is_later = family->board_layer > layer_of(family, asking);
    reader_error(reader, board_is_later ? family->board_at : asking->at, "%s", message);
    if (board_is_later)
        reader_note(reader, asking->at, "the rules ask for `%s` here", need->item->id->text);
    else
        reader_note(reader, family->spec->board->at, "this is the board");
}

static const char *mend_missing(Reader *reader, const Board *board, const char *name) {
    Suggestion near = {.typed = name};
    for (int i = 0; i < board->zone_count && reader_is_heard(reader); i++)
        suggestion_offer(&near, board->zones[i].name);
    return near.best && near.distance <= 2
               ? reader_format(reader, ", or is the board's `%s` meant?", near.best)
               : "";
}

static const Zone *find_needed_zone(Family *family, const Need *need, const char *name) {
    Reader *reader = family->reader;
    const Board *board = family->spec->board;
    const Zone *zone = board_find_zone(board, name);
    const Node *size = field(&need->item->fields, "size");
    if (!zone && !need->optional)
        report_mismatch(
            family, need, need->item->id,
            reader_format(reader,
                          "the board `%s` has no zone `%s`, which the rules need; add it to the board%s",
                          board->name, name, mend_missing(reader, board, name)));
    if (zone && need->size >= 0 && zone->count != need->size)
        report_mismatch(
            family, need, size,
            reader_format(reader, "the zone `%s` of the board `%s` has %d spot%s, but the rules need %d%s",
                          name, board->name, zone->count, zone->count == 1 ? "" : "s", need->size,
                          option_cause(reader, size)));
    return zone;
}

static void add_look(Family *family, const Need *need, int side, ZoneLook **looks) {
    Spec *spec = family->spec;
    const char *id = need->item->id->text;
    ZoneLook look = need->look;
    look.side = side;
    look.zone = find_needed_zone(family, need,
                                 side < 0 ? id : fill_in_side(family->reader, id, spec->sides[side].id));
    if (side >= 0 && !look.color.given) look.color = spec->sides[side].color;
    if (look.zone && MAKE_ROOM(family->reader, *looks, spec->look_count)) (*looks)[spec->look_count++] = look;
}

void read_zone_looks(Family *family) {
    Items zones = merge_items(family, &ZONES);
    ZoneLook *looks = NULL;
    for (int i = 0; i < zones.count; i++) {
        Need need = read_need(family->reader, &zones.items[i]);
        if (!family->spec->board) continue;
        bool by_side = strstr(need.item->id->text, SIDE_MARK) != NULL;
        if (!by_side) add_look(family, &need, -1, &looks);
        for (int side = 0; by_side && side < family->spec->side_count; side++)
            add_look(family, &need, side, &looks);
    }
    family->spec->looks = looks ? looks : NEW(family->reader, ZoneLook, 0);
}
