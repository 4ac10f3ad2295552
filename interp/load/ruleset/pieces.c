/* Reads the kinds of piece. */
#include <limits.h>

#include "base/ascii.h"
#include "load/ruleset/loader.h"

static bool check_piece_id(Reader *reader, const Node *id) {
    return check_id(reader, id, "a piece");
}

static const ItemType PIECES = {"pieces", "piece", &PIECE_KEYS, MAX_KINDS, check_piece_id};

typedef struct {
    RulesetLoader *loader;
    KindSpec *kind;
    long total; /* of all the pieces that are counted so far */
} KindReader;

/* Sets a key for the sides from `first` up to `end`; that may be none, and then only checks it. */
typedef void SetForSides(KindReader *kinds, const Node *node, int first, int end);

static void set_glyph(KindReader *kinds, const Node *node, int first, int end) {
    const char *glyph = read_glyph(kinds->loader->reader, node);
    for (int side = first; glyph && side < end; side++) kinds->kind->glyphs[side] = glyph;
}

static void set_emblem(KindReader *kinds, const Node *node, int first, int end) {
    const char *emblem = read_emblem(kinds->loader->reader, node);
    for (int side = first; side < end; side++) kinds->kind->emblems[side] = emblem;
}

static void set_hand(KindReader *kinds, const Node *node, int first, int end) {
    Reader *reader = kinds->loader->reader;
    int count = UNLIMITED;
    long long number = 0;
    if (node_is_null(node)) return;
    if (ascii_strcasecmp(node->text, "unlimited") != 0) {
        if (node->text[0] != '$' && !parse_integer(node->text, &number)) {
            report_expected(reader, node, "a whole number, `unlimited` or `$option`");
            return;
        }
        if (!read_amount(reader, node, 0, MAX_PIECES, &count)) return;
    }
    for (int side = first; side < end; side++) kinds->kind->counts[side] = count;
    bool was_within = kinds->total <= MAX_PIECES;
    kinds->total += count == UNLIMITED ? 0 : count * (end - first);
    if (!was_within || kinds->total <= MAX_PIECES) return;
    reader_error(reader, node->at,
                 "this count%s brings the pieces of all sides to %ld, beyond the limit of %d",
                 option_cause(reader, node), kinds->total, MAX_PIECES);
    note_option_cause(reader, node);
}

static void read_by_side(KindReader *kinds, const Node *node, SetForSides *set) {
    if (node && node->type != NODE_MAPPING) set(kinds, node, 0, kinds->loader->spec->side_count);
    for (int i = 0; node && node->type == NODE_MAPPING && i < node->count; i++) {
        int side = read_side_name(kinds->loader, node_key(node, i));
        Node value = *node_value(node, i);
        value.parent_key = node->parent_key;
        set(kinds, &value, side, side < 0 ? side : side + 1);
    }
}

static void read_attributes(Reader *reader, const Node *node, KindSpec *kind) {
    int count = read_pairs(reader, node, "a mapping such as `{value: 9}`", MAX_ATTRIBUTES);
    Attribute *attributes = NEW(reader, Attribute, count);
    kind->attributes = attributes;
    for (int i = 0; attributes && i < count; i++) {
        Attribute attribute = {.name = read_name(reader, node_key(node, i), "an attribute")};
        if (read_amount(reader, node_value(node, i), INT_MIN, INT_MAX, &attribute.value) && attribute.name)
            attributes[kind->attribute_count++] = attribute;
    }
}

static void read_kind(KindReader *kinds, const MergedItem *item) {
    Reader *reader = kinds->loader->reader;
    KindSpec *kind = kinds->kind;
    kind->id = item->id->text;
    const char *name = read_line(reader, field(&item->fields, "name")),
               *initial = reader_format(reader, "%c", kind->id[0]);
    kind->name = name ? name : kind->id;
    for (int side = 0; side < kinds->loader->spec->side_count; side++) kind->glyphs[side] = initial;
    read_by_side(kinds, field_even_null(&item->fields, "glyph"), set_glyph);
    read_by_side(kinds, field(&item->fields, "emblem"), set_emblem);
    read_by_side(kinds, field(&item->fields, "count"), set_hand);
    read_boolean(reader, field(&item->fields, "neutral"), &kind->neutral);
    read_attributes(reader, field(&item->fields, "attributes"), kind);
}

void read_pieces(RulesetLoader *loader) {
    MergedItems pieces = merge_items(loader, &PIECES);
    KindReader kinds = {.loader = loader, .kind = NEW(loader->reader, KindSpec, pieces.count + 2)};
    if (!kinds.kind) return;
    loader->spec->kinds = kinds.kind;
    loader->spec->kind_count = pieces.count;
    for (int i = 0; i < pieces.count; i++, kinds.kind++) read_kind(&kinds, &pieces.items[i]);
    for (int neutral = 0; neutral <= 1; neutral++, kinds.kind++) {
        *kinds.kind = (KindSpec){.id = "?", .name = "piece", .neutral = neutral};
        for (int side = 0; side < MAX_SIDES; side++) kinds.kind->glyphs[side] = "?";
    }
}
