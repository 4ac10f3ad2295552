#include "match/text/position_reader.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "game/play/play.h"
#include "game/play/results.h"
#include "game/text/wording.h"
#include "load/reader/reader.h"
#include "match/text/position_writer.h"

typedef struct {
    const Game *game;
    const Layout *layout;
    Report *report;
} PositionReader;

static int report_unknown(Report *report, Scalar name, const char *noun, Suggestion *nearest) {
    report_error(report, name.at, "there is no %s `%s`%s", noun, name.text, suggestion_phrase(nearest));
    return -1;
}

static int look_up_side(const Spec *spec, const char *word) {
    for (int side = 0; side < spec->side_count; side++)
        if (ascii_strcasecmp(spec->sides[side].id, word) == 0) return side;
    return -1;
}

int read_side_scalar(const Game *game, Scalar name, Report *report) {
    int side = look_up_side(game->spec, name.text);
    if (side >= 0) return side;
    Suggestion nearest = {.typed = name.text};
    for (side = 0; side < game->spec->side_count; side++)
        suggestion_offer(&nearest, game->spec->sides[side].id);
    return report_unknown(report, name, "side", &nearest);
}

int read_spot_scalar(const Game *game, Scalar name, Report *report) {
    int spot = board_find_spot(game->board, name.text);
    if (spot != NO_SPOT) return spot;
    Suggestion nearest = {.typed = name.text};
    FOR_EACH_SPOT (other, game->board->all, game->words)
        suggestion_offer(&nearest, game->board->names[other]);
    return report_unknown(report, name, "spot", &nearest);
}

/* By its id or its name; -1 if it is neither. */
static int look_up_kind(const Spec *spec, const char *word) {
    for (int kind = 0; kind < spec->kind_count; kind++)
        if (ascii_strcasecmp(spec->kinds[kind].id, word) == 0) return kind;
    for (int kind = 0; kind < spec->kind_count; kind++)
        if (ascii_strcasecmp(spec->kinds[kind].name, word) == 0) return kind;
    return -1;
}

static int find_kind(const PositionReader *reader, Scalar name) {
    const Spec *spec = reader->game->spec;
    int kind = look_up_kind(spec, name.text);
    if (kind >= 0) return kind;
    Suggestion nearest = {.typed = name.text};
    for (kind = 0; kind < spec->kind_count; kind++) {
        suggestion_offer(&nearest, spec->kinds[kind].id);
        suggestion_offer(&nearest, spec->kinds[kind].name);
    }
    return report_unknown(reader->report, name, "kind of piece", &nearest);
}

static int find_variable(const PositionReader *reader, Scalar name) {
    Suggestion nearest = {.typed = name.text};
    for (int i = 0; i < reader->layout->variable_count; i++) {
        if (strcmp(reader->layout->variables[i].name, name.text) == 0) return i;
        suggestion_offer(&nearest, reader->layout->variables[i].name);
    }
    return report_unknown(reader->report, name, "variable", &nearest);
}

static int find_phase(const PositionReader *reader, Scalar name) {
    Suggestion nearest = {.typed = name.text};
    for (int i = 0; i < reader->game->phase_count; i++) {
        if (ascii_strcasecmp(reader->game->phases[i].name, name.text) == 0) return i;
        suggestion_offer(&nearest, reader->game->phases[i].name);
    }
    return report_unknown(reader->report, name, "phase", &nearest);
}

static bool read_number(const PositionReader *reader, Scalar text, const char *what, long least, long most,
                        int32_t *value) {
    long long number = 0;
    bool is_number = parse_integer(text.text, &number);
    *value = (int32_t)number;
    return (is_number && number >= least && number <= most) ||
           report_error(reader->report, text.at, "%s is a whole number from %ld to %ld, not `%s`", what,
                        least, most, text.text);
}

/* A NULL text is YAML's null. */
static bool read_value(const PositionReader *reader, const Variable *variable, Scalar text, int32_t *value) {
    *value = 0;
    if (variable->type == VALUE_SPOT || variable->type == VALUE_SIDE) {
        if (!text.text || ascii_strcasecmp(text.text, "none") == 0) return true;
        *value = 1 + (variable->type == VALUE_SPOT ? read_spot_scalar : read_side_scalar)(reader->game, text,
                                                                                          reader->report);
        return *value > 0;
    }
    if (!text.text) text.text = "";
    if (variable->type == VALUE_NUMBER)
        return read_number(reader, text, variable->name, -INT32_MAX, INT32_MAX, value);
    bool flag = false, is_flag = parse_boolean(text.text, &flag);
    *value = flag;
    return is_flag || report_error(reader->report, text.at, "`%s` is true or false, not `%s`", variable->name,
                                   text.text);
}

/* "2 red king moved timer=2": perhaps a count, a side unless the kind is neutral, a kind unless the game has
 * only one, and then variables. */
typedef struct {
    int32_t count;
    int side, kind;
    uint64_t given; /* a bit for each variable */
    int32_t values[MAX_VARIABLES];
} PieceSpec;

static bool read_piece_variable(const PositionReader *reader, char *word, Location at, PieceSpec *piece) {
    char *equals = strchr(word, '=');
    if (equals) *equals = '\0';
    int index = find_variable(reader, (Scalar){word, at});
    if (index < 0) return false;
    const Variable *variable = &reader->layout->variables[index];
    if (variable->scope != PER_PIECE)
        return report_error(reader->report, at, "`%s` does not belong to a piece; give it under `variables`",
                            word);
    piece->given |= (uint64_t)1 << index;
    return read_value(reader, variable, (Scalar){equals ? equals + 1 : "true", at}, &piece->values[index]);
}

typedef struct {
    char text[512];
    char *word, *rest;
} WordSplitter;

static char *next_word(WordSplitter *words) {
    char *word = words->word;
    words->word = strtok_r(NULL, " ", &words->rest);
    return word;
}

/* Only a view can have such a piece, so a start may not name one. */
static bool is_unknown(const PositionReader *reader, const char *word) {
    return reader->game->footing == ON_VIEW && word && look_up_kind(reader->game->spec, word) < 0 &&
           (strcmp(word, "?") == 0 || ascii_strcasecmp(word, "unknown") == 0);
}

static bool read_identity(const PositionReader *reader, WordSplitter *words, Location at, PieceSpec *piece) {
    const Spec *spec = reader->game->spec;
    const char *first = words->word ? next_word(words) : "";
    piece->kind = is_unknown(reader, first) ? unknown_kind(spec, true) : look_up_kind(spec, first);
    if (piece->kind >= 0 && spec->kinds[piece->kind].neutral) return true;
    if (piece->kind >= 0 && look_up_side(spec, first) < 0)
        return report_error(reader->report, at, "name the side first, as in `%s %s`", spec->sides[0].id,
                            first);
    if ((piece->side = read_side_scalar(reader->game, (Scalar){first, at}, reader->report)) < 0) return false;
    piece->kind = 0;
    if (is_unknown(reader, words->word)) {
        piece->kind = unknown_kind(spec, false);
        return next_word(words);
    }
    if (spec->kind_count != 1 || (words->word && look_up_kind(spec, words->word) == 0)) {
        if (!words->word) return report_error(reader->report, at, "name a kind of piece after the side");
        if ((piece->kind = find_kind(reader, (Scalar){next_word(words), at})) < 0) return false;
    }
    return !spec->kinds[piece->kind].neutral ||
           report_error(reader->report, at, "`%s` belongs to no side, so name it alone",
                        spec->kinds[piece->kind].id);
}

static bool read_piece(const PositionReader *reader, Scalar scalar, PieceSpec *piece) {
    WordSplitter words;
    snprintf(words.text, sizeof words.text, "%s", scalar.text);
    words.word = strtok_r(words.text, " ", &words.rest);
    *piece = (PieceSpec){.count = 1};
    bool counted = words.word && isdigit((unsigned char)words.word[0]) && strchr(scalar.text, ' ') &&
                   look_up_side(reader->game->spec, words.word) < 0;
    if (counted &&
        !read_number(reader, (Scalar){next_word(&words), scalar.at}, "a count", 0, MAX_PIECES, &piece->count))
        return false;
    if (!read_identity(reader, &words, scalar.at, piece)) return false;
    while (words.word)
        if (!read_piece_variable(reader, next_word(&words), scalar.at, piece)) return false;
    return true;
}

static int stack_items(const Entry *entry) {
    return entry->values.count == 1 && ascii_strcasecmp(entry->values.items[0].text, "empty") == 0
               ? 0
               : entry->values.count;
}

typedef struct {
    int variable, holder;
    int32_t value;
} Assignment;

/* "name", "side.name" or "spot.name". */
static bool read_assignment(const PositionReader *reader, const Entry *entry, Assignment *assignment) {
    char holder[MAX_NAME_LENGTH + 2];
    const char *dot = strchr(entry->key.text, '.');
    snprintf(holder, sizeof holder, "%.*s", dot ? (int)(dot - entry->key.text) : 0, entry->key.text);
    int index = find_variable(reader, (Scalar){dot ? dot + 1 : entry->key.text, entry->key.at});
    if (index < 0) return false;
    const Variable *variable = &reader->layout->variables[index];
    if (variable->scope == PER_PIECE)
        return report_error(reader->report, entry->key.at,
                            "`%s` belongs to a piece; give it after the piece's kind", variable->name);
    if ((variable->scope == PER_GAME) == (dot != NULL))
        return report_error(reader->report, entry->key.at, "write this variable as `%s%s`",
                            variable->scope == PER_GAME   ? ""
                            : variable->scope == PER_SIDE ? "SIDE."
                                                          : "SPOT.",
                            variable->name);
    *assignment = (Assignment){.variable = index};
    if (dot)
        assignment->holder = (variable->scope == PER_SIDE ? read_side_scalar : read_spot_scalar)(
            reader->game, (Scalar){holder, entry->key.at}, reader->report);
    if (entry->values.count > 1)
        return report_error(reader->report, entry->values.at, "a variable holds one value");
    Scalar value = entry->values.count ? entry->values.items[0] : (Scalar){NULL, entry->key.at};
    return assignment->holder >= 0 && read_value(reader, variable, value, &assignment->value);
}

static void empty_hand(const Layout *layout, Position *pos, int side) {
    for (int kind = 0; kind < layout->spec->kind_count; kind++)
        if (*position_hand(layout, pos, side, kind) != UNLIMITED) *position_hand(layout, pos, side, kind) = 0;
}

/* Returns the side, or -1. */
static int put_hand(const PositionReader *reader, const Entry *entry, Position *pos) {
    int side = read_side_scalar(reader->game, entry->key, reader->report);
    if (side < 0) return -1;
    empty_hand(reader->layout, pos, side);
    for (int i = 0; i < entry->values.count; i++) {
        int kind = find_kind(reader, entry->values.items[i]);
        int32_t *hand = kind < 0 ? NULL : position_hand(reader->layout, pos, side, kind);
        if (hand && *hand != UNLIMITED && *hand < MAX_PIECES) ++*hand;
    }
    return side;
}

static bool put_pieces(const PositionReader *reader, const PieceSpec *piece, int spot, Position *pos) {
    for (int i = 0; i < piece->count; i++) {
        int id = position_put(reader->layout, pos, piece->side, piece->kind, spot);
        if (id == NO_PIECE) return false;
        for (int variable = 0; variable < reader->layout->variable_count; variable++)
            if (piece->given >> variable & 1)
                position_set(reader->layout, pos, variable, id, piece->values[variable]);
    }
    return true;
}

static void put_stack(const PositionReader *reader, const Entry *entry, Position *pos) {
    int spot = read_spot_scalar(reader->game, entry->key, reader->report);
    for (int i = 0; i < stack_items(entry); i++) {
        PieceSpec piece;
        if (read_piece(reader, entry->values.items[i], &piece) && spot >= 0 &&
            !put_pieces(reader, &piece, spot, pos))
            report_error(reader->report, entry->key.at, PIECE_LIMIT_MESSAGE, MAX_PIECES);
    }
}

static void put_dice(const PositionReader *reader, Scalars listed, Position *pos) {
    uint8_t dice[MAX_DICE] = {0};
    if (listed.count > MAX_DICE) {
        report_error(reader->report, listed.at, "the limit of %d dice is exceeded", MAX_DICE);
        return;
    }
    for (int i = 0; i < listed.count; i++) {
        int32_t number = 0;
        if (read_number(reader, listed.items[i], "a die", 0, MAX_DIE_FACES, &number))
            dice[i] = (uint8_t)number;
    }
    dice_set(pos, dice, listed.count);
}

static void clear_pieces(const Layout *layout, Position *pos) {
    for (int id = 0; id < pos->piece_slots; id++)
        if (position_piece(layout, pos, id)->spot != NO_SPOT) position_remove(layout, pos, id);
    position_sweep(layout, pos);
    for (int side = 0; side < layout->spec->side_count; side++) empty_hand(layout, pos, side);
}

int read_place_entry(const Game *game, const Entry *entry, Report *report) {
    PositionReader reader = {game, &game->layout, report};
    int32_t place = 0;
    if (entry->values.count > 1) {
        report_error(report, entry->values.at, "a side has one place");
        return -1;
    }
    if (!entry->values.count || ascii_strcasecmp(entry->values.items[0].text, "none") == 0) return 0;
    return read_number(&reader, entry->values.items[0], "a place", 1, game->spec->team_count, &place) ? place
                                                                                                      : -1;
}

/* A place is the whole team's. */
static void put_place(const PositionReader *reader, const Entry *entry, Position *pos) {
    const Spec *spec = reader->game->spec;
    int side = read_side_scalar(reader->game, entry->key, reader->report),
        place = read_place_entry(reader->game, entry, reader->report);
    for (int other = 0; side >= 0 && place > 0 && other < spec->side_count; other++) {
        bool is_partner = spec->sides[other].team == spec->sides[side].team;
        if (pos->places[other] && (pos->places[other] == place) != is_partner) {
            report_error(reader->report, entry->key.at, "%s already has place %d, and %s",
                         spec->sides[other].id, pos->places[other],
                         is_partner ? "partners share one" : "only partners share one");
            return;
        }
        if (!is_partner) continue;
        pos->places[other] = (uint8_t)place;
        pos->withdrawn |= (uint8_t)(1U << other);
    }
}

/* Those that are out with no place given take the last places, as if they had dropped out in that order. */
static void put_sides_out(const PositionReader *reader, const PositionSpec *start, Position *pos) {
    const Game *game = reader->game;
    Location at = start->out.count ? start->out.at : start->places.items[0].key.at;
    if (!game->gives_places) {
        report_error(reader->report, at,
                     "no rule of this game lets a side finish or drop out before the end");
        return;
    }
    for (int i = 0; i < start->places.count; i++) put_place(reader, &start->places.items[i], pos);
    for (int i = 0; i < start->out.count; i++) {
        int side = read_side_scalar(game, start->out.items[i], reader->report);
        if (side < 0) continue;
        pos->withdrawn |= (uint8_t)(1U << side);
        results_place_team(game, pos, side, false);
    }
    unsigned teams = 0;
    for (int side = 0; side < game->spec->side_count; side++)
        if (!(pos->withdrawn >> side & 1)) teams |= 1U << game->spec->sides[side].team;
    if (__builtin_popcount(teams) < (game->spec->team_count > 1 ? 2 : 1))
        report_error(reader->report, at, "with these sides out the game would be over; start a move earlier");
    else if (start->turn.text && pos->withdrawn >> pos->turn & 1)
        report_error(reader->report, start->turn.at, "%s is out, so it cannot be to move", start->turn.text);
    else
        while (pos->withdrawn >> pos->turn & 1)
            pos->turn = (uint8_t)((pos->turn + 1) % game->spec->side_count);
}

bool position_spec_apply(const Game *game, const PositionSpec *start, Position *pos, Report *report) {
    PositionReader reader = {game, &game->layout, report};
    int errors = report->errors, number;
    if (start->pieces.given) clear_pieces(reader.layout, pos);
    for (int i = 0; i < start->pieces.count; i++) put_stack(&reader, &start->pieces.items[i], pos);
    for (int i = 0; i < start->hands.count; i++) put_hand(&reader, &start->hands.items[i], pos);
    for (int i = 0; i < start->variables.count; i++) {
        Assignment assignment = {0};
        if (read_assignment(&reader, &start->variables.items[i], &assignment))
            position_set(reader.layout, pos, assignment.variable, assignment.holder, assignment.value);
    }
    if (start->dice.given) put_dice(&reader, start->dice, pos);
    if (start->turn.text && (number = read_side_scalar(game, start->turn, report)) >= 0)
        pos->turn = (uint8_t)number;
    if (start->phase.text && (number = find_phase(&reader, start->phase)) >= 0) pos->phase = (uint8_t)number;
    if (start->out.count || start->places.count) put_sides_out(&reader, start, pos);
    return report->errors == errors;
}

static bool piece_is(const Layout *layout, const Position *pos, int id, const PieceSpec *expected) {
    const Piece *piece = position_piece(layout, pos, id);
    for (int variable = 0; variable < layout->variable_count; variable++)
        if (expected->given >> variable & 1 &&
            position_get(layout, pos, variable, id) != expected->values[variable])
            return false;
    return piece->side == expected->side && piece->kind == expected->kind;
}

/* Pieces that stand side by side may be listed in any order. Each match is ticked off in `used`. */
static bool find_beside(const Layout *layout, const Position *pos, int spot, const PieceSpec *expected,
                        bool *used) {
    FOR_EACH_PIECE (id, layout, pos, spot)
        if (!used[id] && piece_is(layout, pos, id, expected)) return used[id] = true;
    return false;
}

/* Those that name variables go first, so that one which names none does not take their piece. */
static bool is_as_listed_in_any_order(const PositionReader *reader, const Entry *entry, const Position *pos,
                                      int spot) {
    bool used[MAX_PIECES] = {0};
    int left = position_height(reader->layout, pos, spot);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < stack_items(entry); i++) {
            PieceSpec piece;
            if (!read_piece(reader, entry->values.items[i], &piece)) return false;
            for (int copy = 0; (piece.given ? 0 : 1) == pass && copy < piece.count; copy++, left--)
                if (!find_beside(reader->layout, pos, spot, &piece, used)) return false;
        }
    return left == 0;
}

static void expect_stack(const PositionReader *reader, const Entry *entry, const Position *pos, Text *found) {
    int spot = read_spot_scalar(reader->game, entry->key, reader->report);
    if (spot < 0) return;
    bool same = true;
    int id = position_top(reader->layout, pos, spot);
    for (int i = stack_items(entry) - 1; i >= 0; i--) {
        PieceSpec piece;
        if (!read_piece(reader, entry->values.items[i], &piece)) return;
        for (int copy = 0; same && copy < piece.count; copy++) {
            same = id != NO_PIECE && piece_is(reader->layout, pos, id, &piece);
            if (same) id = position_piece(reader->layout, pos, id)->below;
        }
    }
    if (layout_is_shared(reader->layout, spot) && is_as_listed_in_any_order(reader, entry, pos, spot)) return;
    text_clear(found);
    write_stack(reader->game, pos, spot, found);
    if (!same || id != NO_PIECE)
        report_error(reader->report, entry->key.at, "%s is not as expected: it is %s", entry->key.text,
                     text_string(found));
}

static void expect_hand(const PositionReader *reader, const Entry *entry, const Position *pos,
                        Position *scratch, Text *found) {
    int side = put_hand(reader, entry, scratch);
    size_t bytes = (size_t)reader->game->spec->kind_count * sizeof(int32_t);
    if (side < 0 || memcmp(position_hand(reader->layout, pos, side, 0),
                           position_hand(reader->layout, scratch, side, 0), bytes) == 0)
        return;
    text_clear(found);
    write_hand(reader->game, pos, side, found);
    report_error(reader->report, entry->key.at, "%s%s hand is not as expected: it is %s", entry->key.text,
                 wording_possessive(entry->key.text), text_string(found));
}

static void expect_variable(const PositionReader *reader, const Entry *entry, const Position *pos,
                            Text *found) {
    Assignment expected = {0};
    if (!read_assignment(reader, entry, &expected)) return;
    int32_t value = position_get(reader->layout, pos, expected.variable, expected.holder);
    text_clear(found);
    write_variable_value(reader->game, &reader->layout->variables[expected.variable], value, found);
    if (value != expected.value)
        report_error(reader->report, entry->key.at, "`%s` is not as expected: it is %s", entry->key.text,
                     text_string(found));
}

static void expect_dice(const PositionReader *reader, Scalars dice, const Position *pos, Position *scratch,
                        Text *found) {
    AUTO_TEXT wanted = {0};
    put_dice(reader, dice, scratch);
    write_dice_left(scratch, &wanted);
    text_clear(found);
    write_dice_left(pos, found);
    if (strcmp(text_string(&wanted), text_string(found)) != 0)
        report_error(reader->report, dice.at, "the dice left are not as expected: they are %s",
                     text_string(found));
}

bool position_spec_check(const Game *game, const PositionSpec *expected, const Position *pos,
                         Report *report) {
    PositionReader reader = {game, &game->layout, report};
    int errors = report->errors, number;
    Position *scratch = position_new(reader.layout);
    if (!scratch) return report_out_of_memory(report);
    AUTO_TEXT found = {0};
    for (int i = 0; i < expected->pieces.count; i++)
        expect_stack(&reader, &expected->pieces.items[i], pos, &found);
    for (int i = 0; i < expected->hands.count; i++)
        expect_hand(&reader, &expected->hands.items[i], pos, scratch, &found);
    for (int i = 0; i < expected->variables.count; i++)
        expect_variable(&reader, &expected->variables.items[i], pos, &found);
    if (expected->dice.given) expect_dice(&reader, expected->dice, pos, scratch, &found);
    if (expected->phase.text && (number = find_phase(&reader, expected->phase)) >= 0 && number != pos->phase)
        report_error(report, expected->phase.at, "the phase is not as expected: it is %s",
                     game->phases[pos->phase].name);
    free(scratch);
    return report->errors == errors;
}
