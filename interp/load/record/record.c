#include "load/record/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "load/file/document.h"
#include "load/file/text_file.h"

static Scalar read_scalar(Reader *reader, const Node *node) {
    return node ? (Scalar){read_line(reader, node), node->at} : (Scalar){0};
}

/* YAML reads `3: a-b`, a move typed with a space, as a mapping. */
static Scalar read_item(Reader *reader, const Node *node) {
    if (node->type != NODE_MAPPING || node->count != 1 || !*node_value(node, 0)->text)
        return read_scalar(reader, node);
    return (Scalar){
        reader_format(reader, "%s:%s", node_key(node, 0)->text, read_paragraphs(reader, node_value(node, 0))),
        node->at};
}

static Scalars read_scalars(Reader *reader, const Node *node) {
    if (!node) return (Scalars){0};
    const Node *items = NULL;
    int count = check_count(reader, node, MAX_RECORD_MOVES) ? node_items(node, &items) : 0;
    Scalars scalars = {.items = NEW(reader, Scalar, count), .given = true, .at = node->at};
    for (; scalars.items && scalars.count < count; scalars.count++)
        scalars.items[scalars.count] =
            (node->type == NODE_LIST ? read_item : read_scalar)(reader, &items[scalars.count]);
    return scalars;
}

static void add_entry(Reader *reader, Entries *entries, const Node *key, const Node *value) {
    if (MAKE_ROOM(reader, entries->items, entries->count))
        entries->items[entries->count++] = (Entry){read_scalar(reader, key), read_scalars(reader, value)};
}

static void add_entries(Reader *reader, Entries *entries, const Node *node, const char *wanted) {
    for (int i = 0, count = read_pairs(reader, node, wanted, MAX_RECORD_MOVES); i < count; i++)
        add_entry(reader, entries, node_key(node, i), node_value(node, i));
}

static Entries read_entries(Reader *reader, const Node *node, const char *wanted) {
    Entries entries = {.given = node != NULL};
    if (node) add_entries(reader, &entries, node, wanted);
    return entries;
}

/* A mapping of moves to rules, or a list of moves in which any may have its rule. */
static Entries read_illegal_moves(Reader *reader, const Node *node) {
    Entries entries = {.given = node != NULL};
    const Node *items = NULL;
    int count = check_count(reader, node, MAX_RECORD_MOVES) ? node_items(node, &items) : 0;
    for (int i = 0; i < count; i++) {
        if (items[i].type == NODE_MAPPING)
            add_entries(reader, &entries, &items[i], "moves");
        else
            add_entry(reader, &entries, &items[i], NULL);
    }
    return entries;
}

static PositionSpec read_position_spec(Reader *reader, const Fields *fields) {
    PositionSpec read = {.at = fields->at};
    read.pieces =
        read_entries(reader, field_even_null(fields, "pieces"), "a mapping such as `{e4: white K}`");
    read.hands =
        read_entries(reader, field_even_null(fields, "hands"), "a mapping such as `{white: [K, Q]}`");
    read.variables =
        read_entries(reader, field_even_null(fields, "variables"), "a mapping such as `{white.score: 2}`");
    read.dice = read_scalars(reader, field_even_null(fields, "dice"));
    read.turn = read_scalar(reader, field(fields, "turn"));
    read.phase = read_scalar(reader, field(fields, "phase"));
    read.out = read_scalars(reader, field_even_null(fields, "out"));
    read.places = read_entries(reader, field_even_null(fields, "places"), "a mapping such as `{white: 1}`");
    read.given = read.out.given || read.places.given || read.pieces.given || read.hands.given ||
                 read.variables.given || read.dice.given || read.turn.text || read.phase.text;
    return read;
}

static Scalar read_result(Reader *reader, const Node *node) {
    static const char *const RESULTS[] = {"none", "draw"};
    for (int i = 0; node && i < 2; i++)
        if (ascii_strcasecmp(node->text, RESULTS[i]) == 0) return (Scalar){RESULTS[i], node->at};
    if (node) report_expected(reader, node, "`none` or `draw` (a win goes under `winners`)");
    return (Scalar){0};
}

static Expectation read_expectation(Reader *reader, const Node *node) {
    Fields fields;
    Expectation read = {.given = read_fields(reader, node, &EXPECT_KEYS, &fields)};
    if (!read.given) return read;
    read.position = read_position_spec(reader, &fields);
    read.legal = read_scalars(reader, field_even_null(&fields, "legal"));
    read.illegal = read_illegal_moves(reader, field_even_null(&fields, "illegal"));
    read.reasons =
        read_entries(reader, field_even_null(&fields, "reasons"), "a mapping such as `{a1-a3: blocked}`");
    read.moves = read_scalars(reader, field_even_null(&fields, "moves"));
    read.moves_from =
        read_entries(reader, field_even_null(&fields, "moves_from"), "a mapping such as `{a1: [a1-a2]}`");
    read.result = read_result(reader, field(&fields, "result"));
    read.winners = read_scalars(reader, field_even_null(&fields, "winners"));
    read.scores =
        read_entries(reader, field_even_null(&fields, "scores"), "a mapping such as `{white: 7.5}`");
    read.as = read_scalar(reader, field(&fields, "as"));
    read.told = read_scalars(reader, field_even_null(&fields, "told"));
    read.not_told = read_scalars(reader, field_even_null(&fields, "not_told"));
    read.fails = read_scalars(reader, field_even_null(&fields, "fails"));
    return read;
}

static const char *read_setting_value(Reader *reader, const Node *node) {
    if (node->type != NODE_LIST) {
        if (*node->text) return read_line(reader, node);
        report_expected(reader, node, "a value");
        return NULL;
    }
    Text text = {0};
    text_add(&text, "[");
    for (int i = 0; i < node->count; i++) {
        const char *item = read_line(reader, &node->items[i]);
        text_addf(&text, "%s%s", i ? ", " : "", item ? item : "");
    }
    text_add(&text, "]");
    return reader_keep(reader, &text);
}

/* Puts them after those that the record has already. */
static void read_settings(Reader *reader, const Node *node, Record *record) {
    int count = read_pairs(reader, node, "a mapping such as `{size: 9}`", MAX_OPTIONS);
    Setting *settings = count ? NEW(reader, Setting, record->setting_count + count) : NULL;
    if (!settings) return;
    for (int i = 0; i < record->setting_count; i++) settings[i] = record->settings[i];
    record->settings = settings;
    for (int i = 0; i < count; i++) {
        const Node *key = node_key(node, i), *value = node_value(node, i);
        Setting *setting = &settings[record->setting_count++];
        *setting =
            (Setting){.name = read_name(reader, key, "an option"), .name_at = key->at, .value_at = value->at};
        if (setting->name) setting->value = read_setting_value(reader, value);
    }
}

/* The keys that a record and each of its tests have alike. */
static void read_shared_keys(Reader *reader, const Fields *fields, Record *record) {
    record->at = fields->at;
    record->name = read_scalar(reader, field(fields, "name"));
    read_settings(reader, field(fields, "options"), record);
    Fields start;
    if (read_fields(reader, field(fields, "start"), &START_KEYS, &start))
        record->start = read_position_spec(reader, &start);
    record->moves = read_scalars(reader, field_even_null(fields, "moves"));
    record->expect = read_expectation(reader, field(fields, "expect"));
}

static void read_tests(Reader *reader, const Node *node, Record *file) {
    const Node *items = NULL;
    if (node && node->type != NODE_LIST) {
        report_expected(reader, node, "a list, with `- ` before each test,");
        return;
    }
    int count = check_count(reader, node, MAX_TESTS) ? node_items(node, &items) : 0;
    file->tests = count ? NEW(reader, Record, count) : NULL;
    for (int i = 0; file->tests && i < count; i++) {
        Record *test = &file->tests[file->test_count++];
        *test = (Record){.game = file->game,
                         .settings = file->settings,
                         .setting_count = file->setting_count,
                         .start = file->start};
        Fields fields;
        if (node_is_null(&items[i])) report_expected(reader, &items[i], "a test");
        if (read_fields(reader, &items[i], &TEST_KEYS, &fields)) read_shared_keys(reader, &fields, test);
    }
}

static bool read_seed(Reader *reader, const Node *node, uint64_t *seed) {
    if (!node) return false;
    return parse_unsigned(node->text, seed) ||
           report_expected(reader, node, "a whole number from 0 to 18446744073709551615");
}

/* A name, a path, or a path with bytes written as %XX after `file:`. */
static Reference read_game(Reader *reader, const Node *node) {
    Scalar named = read_scalar(reader, node);
    size_t scheme = strlen(FILE_SCHEME);
    if (!named.text || strncmp(named.text, FILE_SCHEME, scheme) != 0 || !strchr(named.text, '%'))
        return (Reference){named.text, named.at};
    Text path = {0};
    for (const char *at = named.text + scheme; *at; at++) {
        char digits[3] = {0}, byte = *at;
        if (byte == '%' && strspn(at + 1, "0123456789abcdefABCDEF") >= 2) {
            byte = (char)strtol(memcpy(digits, at + 1, 2), NULL, 16);
            at += 2;
        }
        text_add_bytes(&path, &byte, 1);
    }
    return (Reference){reader_keep(reader, &path), named.at};
}

static const Record *read_record(Reader *reader, const Source *source) {
    Fields fields;
    Record *record = source ? NEW(reader, Record, 1) : NULL;
    if (!record || !document_parse(reader, source, NOWHERE, FILE_RECORD, &fields)) return NULL;
    const Node *game = field(&fields, "game");
    if (!game)
        reader_error(reader, fields.at,
                     "a record needs `game`; add a line with the name or path of its game");
    record->game = read_game(reader, game);
    read_shared_keys(reader, &fields, record);
    record->has_seed = read_seed(reader, field(&fields, "seed"), &record->seed);
    record->fingerprint = read_scalar(reader, field(&fields, "fingerprint"));
    record->players = read_scalars(reader, field(&fields, "players"));
    record->resigned = read_scalar(reader, field(&fields, "resigned"));
    read_tests(reader, field(&fields, "tests"), record);
    return reader_finish(reader) ? record : NULL;
}

const Record *record_load(Arena *arena, const char *path, Report *report) {
    Reader reader = reader_start(arena, report);
    return read_record(&reader, text_file_read(arena, path, NOWHERE, true, report));
}

const Record *record_parse(Arena *arena, const Source *source, Report *report) {
    Reader reader = reader_start(arena, report);
    return read_record(&reader,
                       text_file_decode(arena, source->path, source->text, source->length, NOWHERE, report));
}
