/* Reads a grid that is drawn as a map: a character for each square, with blanks of no account. */
#include <string.h>

#include "load/board/draft.h"

typedef struct {
    char text[5]; /* one character; "" past the end of the row */
    const char *start;
} MapMark;

/* Takes the next mark before `end`. */
static MapMark next_mark(const char **at, const char *end) {
    MapMark mark = {.start = end};
    while (*at < end) {
        uint32_t code = 0;
        int size = utf8_decode(*at, (size_t)(end - *at), &code);
        const char *start = *at;
        *at += size ? size : 1;
        if (code == ' ') continue;
        mark.start = start;
        memcpy(mark.text, start, (size_t)size);
        break;
    }
    return mark;
}

static int count_characters(const char *start, const char *end) {
    int count = 0;
    for (; start < end; start++) count += (*start & 0xc0) != 0x80;
    return count;
}

/* Where a row's mark number `column` stands in the file. */
static Location locate_mark(const MapRow *row, int column) {
    const char *at = row->start;
    MapMark mark = next_mark(&at, row->end);
    for (int i = 0; i < column; i++) mark = next_mark(&at, row->end);
    Location location = row->node->at;
    if (row->node->style != SCALAR_LITERAL) {
        if (row->line == 0)
            location.column += (row->node->style == SCALAR_QUOTED) + count_characters(row->start, mark.start);
        return location;
    }
    /* The file's line is the row with more indentation, so count from the end. */
    location.line += 1 + row->line;
    size_t length = 0;
    const char *line = source_line(location.source, location.line, &length);
    int line_width = line ? count_characters(line, line + length) : 0,
        rest = count_characters(mark.start, row->end);
    location.column = line_width > rest ? 1 + line_width - rest : 1;
    return location;
}

Location map_location(const BoardDraft *draft, int spot) {
    const Board *board = draft->board;
    return locate_mark(&draft->map[board->rows - 1 - spot / board->columns], spot % board->columns);
}

static bool add_rows(BoardDraft *draft, const Node *node) {
    Reader *reader = draft->reader;
    Board *board = draft->board;
    if (node->type != NODE_SCALAR || node->style == SCALAR_FOLDED)
        return reader_error(
            reader, node->at,
            "YAML does not keep these rows as they are drawn; write `map: |` with the rows below it");
    const char *start = node->text;
    for (int line = 0; *start; line++) {
        MapRow row = {.node = node, .start = start, .end = start + strcspn(start, "\n"), .line = line};
        while (next_mark(&start, row.end).text[0]) row.width++;
        start = *row.end ? row.end + 1 : row.end;
        if (row.width == 0) continue;
        if (board->rows == MAX_SPOTS)
            return reader_error(reader, locate_mark(&row, 0), "this map is beyond the limit of %d spots",
                                MAX_SPOTS);
        if (!MAKE_ROOM(reader, draft->map, board->rows)) return false;
        draft->map[board->rows++] = row;
    }
    return true;
}

/* The width that more than half of the rows have; failing that, the first row's. */
static int usual_width(const MapRow *rows, int count) {
    int width = 0, lead = 0, having = 0;
    for (int i = 0; i < count; i++) {
        if (lead == 0) width = rows[i].width;
        lead += rows[i].width == width ? 1 : -1;
    }
    for (int i = 0; i < count; i++) having += rows[i].width == width;
    return 2 * having > count ? width : rows[0].width;
}

static bool check_widths(const BoardDraft *draft) {
    int width = draft->board->columns;
    bool even = true;
    for (int i = 0; i < draft->board->rows && (even || reader_shows_errors(draft->reader)); i++) {
        const MapRow *row = &draft->map[i];
        if (row->width == width) continue;
        even = reader_error(draft->reader, locate_mark(row, row->width < width ? row->width : width),
                            "this row has %d mark%s where the map has %d; write `-` where there is no square",
                            row->width, row->width == 1 ? "" : "s", width);
    }
    return even;
}

/* Walks the squares in the order of their spots. */
typedef struct {
    const BoardDraft *draft;
    int spot, visited;
    const char *at;
    MapMark mark;
} MapIterator;

static bool next_square(MapIterator *square) {
    const Board *board = square->draft->board;
    square->spot = square->visited++;
    if (square->spot == board->columns * board->rows) return false;
    const MapRow *row = &square->draft->map[board->rows - 1 - square->spot / board->columns];
    if (square->spot % board->columns == 0) square->at = row->start;
    square->mark = next_mark(&square->at, row->end);
    return true;
}

bool read_map(BoardDraft *draft, const Node *map, Word *missing) {
    Board *board = draft->board;
    const Node *parts = NULL;
    for (int i = 0, count = node_items(map, &parts); i < count; i++)
        if (!add_rows(draft, &parts[i])) return false;
    bool has_square = false;
    if (board->rows > 0) {
        board->columns = usual_width(draft->map, board->rows);
        if (!check_widths(draft) || !check_grid_size(draft, map->at)) return false;
        for (MapIterator square = {.draft = draft}; next_square(&square);) {
            if (square.mark.text[0] == '-') set_add(missing, square.spot);
            has_square |= square.mark.text[0] != '-';
        }
    }
    return has_square || reader_error(draft->reader, map->at, "this map has no squares; write `.` for each");
}

typedef struct {
    const Node *key;
    int *zones;
    int zone_count;
    bool used;
} LegendEntry;

static void read_legend_entry(BoardDraft *draft, const Node *value, LegendEntry *entry) {
    const Node *names = NULL;
    int count = check_count(draft->reader, value, MAX_ZONES) ? node_items(value, &names) : 0;
    entry->zones = NEW(draft->reader, int, count);
    for (int i = 0; entry->zones && i < count; i++) {
        int index = name_table_get(&draft->zone_names, names[i].text);
        if (index == NOT_FOUND || strcmp(draft->zones[index].zone.name, names[i].text) != 0) {
            if (!add_zone(draft, &names[i])) continue;
            index = draft->zone_count - 1;
        }
        entry->zones[entry->zone_count++] = index;
    }
}

static bool check_mark(Reader *reader, const Node *key) {
    if (strcmp(key->text, "-") == 0)
        return reader_error(reader, key->at,
                            "`-` marks a missing square, which is in no zone; choose another mark");
    return count_characters(key->text, key->text + strlen(key->text)) == 1 ||
           reader_error(reader, key->at, "a mark is one character, and `%.80s` is not; write `MARK: zone`",
                        key->text);
}

/* Reports each unknown mark once, where it first stands on the page. */
static bool check_marks_are_known(const BoardDraft *draft, NameTable *marks, int unknown) {
    Reader *reader = draft->reader;
    bool known = true;
    for (const MapRow *row = draft->map; row < draft->map + draft->board->rows; row++) {
        const char *at = row->start;
        for (int column = 0; column < row->width && reader_shows_errors(reader); column++) {
            MapMark mark = next_mark(&at, row->end);
            if (strchr(".-", mark.text[0]) || name_table_get(marks, mark.text) != NOT_FOUND) continue;
            known = reader_error(reader, locate_mark(row, column),
                                 "the mark `%s` is not in `legend`; add it there with its zone, or write `.` "
                                 "for a plain square",
                                 mark.text);
            if (!reader_set_name(reader, marks, reader_format(reader, "%s", mark.text), unknown))
                return false;
        }
    }
    return known;
}

void read_legend(BoardDraft *draft, const Node *legend) {
    Reader *reader = draft->reader;
    int errors = reader->report->errors;
    int count = read_pairs(reader, legend, "a mapping such as `{G: goal}`", MAX_SPOTS);
    LegendEntry *entries = NEW(reader, LegendEntry, count + 1); /* the last is for unknown marks */
    NameTable marks = {0};
    if (!entries) return;
    for (int i = 0; i < count; i++) {
        entries[i].key = node_key(legend, i);
        if (check_mark(reader, entries[i].key)) reader_set_name(reader, &marks, entries[i].key->text, i);
    }
    bool is_valid = reader->report->errors == errors && check_marks_are_known(draft, &marks, count);
    for (int i = 0; i < count; i++) read_legend_entry(draft, node_value(legend, i), &entries[i]);
    for (MapIterator square = {.draft = draft}; next_square(&square);) {
        int index = name_table_get(&marks, square.mark.text);
        if (index == NOT_FOUND) continue;
        entries[index].used = true;
        for (int i = 0; i < entries[index].zone_count; i++)
            add_to_zone(draft, &draft->zones[entries[index].zones[i]], square.spot);
    }
    for (int i = 0; is_valid && i < count; i++)
        if (!entries[i].used)
            reader_warning(reader, entries[i].key->at,
                           "the map has no mark `%s`; use it there, or remove it here", entries[i].key->text);
}
