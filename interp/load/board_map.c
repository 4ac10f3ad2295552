/* Reads a grid that is drawn as a map: a character for each square, with blanks of no account. */
#include <string.h>

#include "load/board_file.h"

typedef struct {
    char text[5]; /* one character; "" past the end of the row */
    const char *start;
} Mark;

/* Takes the next mark before `end`. */
static Mark next_mark(const char **at, const char *end) {
    Mark mark = {.start = end};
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
    Mark mark = next_mark(&at, row->end);
    for (int i = 0; i < column; i++) mark = next_mark(&at, row->end);
    Location location = row->node->at;
    if (row->node->style != STYLE_BLOCK) {
        if (row->line == 0)
            location.column += (row->node->style == STYLE_QUOTED) + count_characters(row->start, mark.start);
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
    if (node->type != NODE_SCALAR || node->style == STYLE_FOLDED)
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
    for (int i = 0; i < draft->board->rows && (even || reader_is_heard(draft->reader)); i++) {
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
    int spot;
    const char *at;
    Mark mark;
} Walk;

static bool next_square(Walk *walk) {
    const Board *board = walk->draft->board;
    if (walk->at) walk->spot++;
    if (walk->spot == board->columns * board->rows) return false;
    const MapRow *row = &walk->draft->map[board->rows - 1 - walk->spot / board->columns];
    if (walk->spot % board->columns == 0) walk->at = row->start;
    walk->mark = next_mark(&walk->at, row->end);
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
        for (Walk walk = {.draft = draft}; next_square(&walk);) {
            if (walk.mark.text[0] == '-') set_add(missing, walk.spot);
            has_square |= walk.mark.text[0] != '-';
        }
    }
    return has_square || reader_error(draft->reader, map->at, "this map has no squares; write `.` for each");
}

typedef struct {
    const Node *key;
    int *zones;
    int zone_count;
    bool used;
} Meaning;

static void read_meaning(BoardDraft *draft, const Node *value, Meaning *meaning) {
    const Node *names = NULL;
    int count = check_count(draft->reader, value, MAX_ZONES) ? node_items(value, &names) : 0;
    meaning->zones = NEW(draft->reader, int, count);
    for (int i = 0; meaning->zones && i < count; i++) {
        int index = name_table_get(&draft->zone_names, names[i].text);
        if (index == NOT_FOUND || strcmp(draft->zones[index].zone.name, names[i].text) != 0) {
            if (!add_zone(draft, &names[i])) continue;
            index = draft->zone_count - 1;
        }
        meaning->zones[meaning->zone_count++] = index;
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
        for (int column = 0; column < row->width && reader_is_heard(reader); column++) {
            Mark mark = next_mark(&at, row->end);
            if (strchr(".-", mark.text[0]) || name_table_get(marks, mark.text) != NOT_FOUND) continue;
            known = reader_error(reader, locate_mark(row, column),
                                 "the mark `%s` is not in `legend`; add it there with its zone, or write `.` "
                                 "for a plain square",
                                 mark.text);
            if (!name_table_set(marks, reader->arena, reader_format(reader, "%s", mark.text), unknown))
                return report_out_of_memory(reader->report);
        }
    }
    return known;
}

void read_legend(BoardDraft *draft, const Node *legend) {
    Reader *reader = draft->reader;
    int errors = reader->report->errors;
    int count = read_pairs(reader, legend, "a mapping such as `{G: goal}`", MAX_SPOTS);
    Meaning *meanings = NEW(reader, Meaning, count + 1); /* the last is for unknown marks */
    NameTable marks = {0};
    if (!meanings) return;
    for (int i = 0; i < count; i++) {
        meanings[i].key = node_key(legend, i);
        if (check_mark(reader, meanings[i].key) &&
            !name_table_set(&marks, reader->arena, meanings[i].key->text, i))
            report_out_of_memory(reader->report);
    }
    bool is_sound = reader->report->errors == errors && check_marks_are_known(draft, &marks, count);
    for (int i = 0; i < count; i++) read_meaning(draft, node_value(legend, i), &meanings[i]);
    for (Walk walk = {.draft = draft}; next_square(&walk);) {
        int index = name_table_get(&marks, walk.mark.text);
        if (index == NOT_FOUND) continue;
        meanings[index].used = true;
        for (int i = 0; i < meanings[index].zone_count; i++)
            add_to_zone(draft, &draft->zones[meanings[index].zones[i]], walk.spot);
    }
    for (int i = 0; is_sound && i < count; i++)
        if (!meanings[i].used)
            reader_warning(reader, meanings[i].key->at,
                           "the map has no mark `%s`; use it there, or remove it here",
                           meanings[i].key->text);
}
