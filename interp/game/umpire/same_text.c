#include "game/umpire/same_text.h"

#include "base/random.h"
#include "game/movegen/move_list.h"
#include "game/play/conditions.h"
#include "game/text/notation.h"

uint32_t move_text_hash(Game *game, const Move *move) {
    AUTO_TEXT text = {0};
    notation_write(game, move, &text);
    if (text.failed) game_out_of_memory(game);
    return (uint32_t)hash_bytes(0, text_string(&text), (size_t)text.length) | 1;
}

static bool search_list(Game *game, const MoveList *list, const Move *move, Move *found) {
    for (const Move *each = list->moves; each < list->moves + list->count; each++) {
        *found = *each;
        if (moves_equal(each, move)) return true;
    }
    AUTO_TEXT wanted = {0};
    AUTO_TEXT text = {0};
    if (list->count) notation_write(game, move, &wanted);
    for (const Move *each = list->moves; each < list->moves + list->count; each++) {
        text_clear(&text);
        notation_write(game, each, &text);
        if (text.failed || wanted.failed) return game_out_of_memory(game);
        *found = *each;
        if (strcmp(text_string(&text), text_string(&wanted)) == 0) return true;
    }
    return false;
}

/* Far fewer moves have the same ends, and the one that is wanted is nearly always among them. */
static bool search_by_ends(Game *game, const Position *pos, const Move *move, MoveList *list, Move *found) {
    Word from[MAX_WORDS], onto[MAX_WORDS];
    MoveFilter filter = {.from = move->first.from == NO_SPOT ? NULL : from,
                         .onto = move->first.to == NO_SPOT ? NULL : onto};
    set_clear(from, game->words);
    set_clear(onto, game->words);
    if (filter.from) set_add(from, move->first.from);
    if (filter.onto) set_add(onto, move_end(move));
    list->count = 0;
    generate_moves(game, pos, game->moves[pos->phase], &filter, list);
    return search_list(game, list, move, found);
}

/* Whether every move that might have this rule's text has its ends too. */
static bool text_names_ends(const Game *game, const Rule *rule, RuleList others) {
    bool is_alike = !rule->omits;
    for (int i = 0; i < others.count; i++) {
        const Rule *other = &game->rules[others.rules[i]];
        is_alike &= !other->omits && !other->continuation_count &&
                    strcmp(other->notation, rule->notation) == 0 &&
                    other->movement.type == rule->movement.type;
    }
    return rule->names_its_spots || is_alike;
}

/* A move that names no spot can be tested by itself, without the rule's other choices. */
static bool is_legal_action(Game *game, const Position *pos, const Move *move) {
    Viewpoint view = {game, pos, pos->turn, move->first.rule};
    const Rule *rule = &game->rules[view.rule];
    const MoveInPlay *outer = swap_subject(game, NULL);
    bool is_legal = rule->movement.type == MOVEMENT_NONE && rule->alone && !rule->is_try && rule->enabled &&
                    !rule->spends && rule_in_phase(rule, pos) && conditions_hold_now(&view) &&
                    generate_allows_leg(&view, move);
    swap_subject(game, outer);
    return is_legal;
}

bool find_same_text(Game *game, const Position *pos, const Move *move, Move *found) {
    game_enter(game);
    Scratch *scratch = game_look_ahead(&(Viewpoint){game, pos, pos->turn, NO_RULE});
    bool is_legal = false;
    if (scratch) {
        bool is_quick = !game->priorities[pos->phase].count;
        *found = *move;
        is_legal = is_quick && (is_legal_action(game, pos, move) ||
                                search_by_ends(game, pos, move, &scratch->list, found));
        if (!is_legal &&
            !(is_quick && text_names_ends(game, &game->rules[move->first.rule], game->moves[pos->phase]))) {
            move_list_of_side(game, pos, &scratch->list);
            is_legal = search_list(game, &scratch->list, move, found);
        }
        game_look_back(game);
    }
    return game_leave(game) && is_legal;
}
