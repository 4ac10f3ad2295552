#include "game/movegen/move_list.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"
#include "game/movegen/chance.h"
#include "game/movegen/leaving.h"
#include "game/play/play.h"
#include "game/text/notation.h"

bool move_list_generate(Game *game, const Position *pos, RuleList rules, MoveList *list) {
    return generate_moves(game, pos, rules, &(MoveFilter){0}, list);
}

static int dice_worth(const Position *pos, Ranking ranking) {
    return ranking == RANK_PIPS ? dice_total_left(pos) : dice_left(pos);
}

/* The most dice, or pips, that a sequence beginning with this move uses. Ending the game counts as using all.
 */
static int dice_usable(const Viewpoint *view, const Move *move, Ranking ranking) {
    Game *game = view->game;
    Scratch *scratch = game_look_ahead(view);
    if (!scratch) return 0;
    Viewpoint after = {game, scratch->pos, view->side, view->rule};
    int available = dice_worth(view->pos, ranking);
    bool goes_on = play_within_turn(game, scratch->pos, move);
    int spent = scratch->pos->over ? available : available - dice_worth(scratch->pos, ranking), most = spent;
    scratch->list.count = 0;
    if (goes_on && spent > 0)
        move_list_generate(game, scratch->pos, game->moves[scratch->pos->phase], &scratch->list);
    for (int i = 0; i < scratch->list.count && most < available && !game->failed; i++) {
        int used = spent + dice_usable(&after, &scratch->list.moves[i], ranking);
        if (used > most) most = used;
    }
    game_look_back(game);
    return most;
}

static double rank(const Matcher *matcher, const Move *move) {
    const Viewpoint *view = &matcher->view;
    const Rule *rule = &view->game->rules[view->rule];
    HookCall call = {.subject = move_in_play(view, move), .wanted = ANSWER_NUMBER};
    if (!matcher_selects(matcher, move)) return -INFINITY;
    switch (rule->ranking) {
    case RANK_DICE:
    case RANK_PIPS: return dice_usable(view, move, rule->ranking);
    case RANK_LEGS: return move->first.further;
    case RANK_HOOK: return game_ask(view, rule->score, &call) ? call.number : 0;
    case RANK_MATCHING: break;
    }
    return 0;
}

void move_list_apply_priority(const Viewpoint *view, MoveList *list) {
    if (list->count < 2 || !conditions_hold_now(view)) return;
    Matcher matcher;
    matcher_begin(&matcher, view);
    double best = -INFINITY;
    int kept = 0;
    for (int i = 0; i < list->count && !view->game->failed; i++) {
        double value = rank(&matcher, &list->moves[i]);
        if (value > best) {
            best = value;
            kept = 0;
        }
        if (value == best) list->moves[kept++] = list->moves[i];
    }
    if (kept < list->count && game_is_at_root(view->game)) game_note_fired(view->game, view->rule);
    list->count = kept;
}

typedef struct {
    uint64_t hash;
    int start, length; /* of its text; a length of 0 marks an unused slot */
} Seen;

/* Adds the text that lies at the end of `texts`, unless it is there already. */
static bool is_new(Seen *table, size_t mask, const Text *texts, int start) {
    const char *all = text_string(texts);
    Seen seen = {hash_bytes(0, all + start, (size_t)(texts->length - start)), start, texts->length - start};
    size_t slot = seen.hash & mask;
    for (; table[slot].length; slot = (slot + 1) & mask)
        if (table[slot].hash == seen.hash && table[slot].length == seen.length &&
            memcmp(all + table[slot].start, all + start, (size_t)seen.length) == 0)
            return false;
    table[slot] = seen;
    return true;
}

/* Most texts name their spots, so if no two moves have the same spots, none need be written. */
static bool may_share_a_text(const Game *game, const MoveList *list, int first) {
    enum { SLOTS = 512 };
    uint32_t keys[SLOTS];
    Word used[SLOTS / WORD_BITS] = {0};
    if (list->count - first > SLOTS / 2) return true;
    for (const Move *move = list->moves + first; move < list->moves + list->count; move++) {
        const Rule *rule = &game->rules[move->first.rule];
        if (!rule->names_its_spots) return true;
        uint32_t key = (uint32_t)move->first.from << 16 | move->first.to;
        for (int i = 0; i < move->first.further; i++) key = key * 0x01000193U + move->next[i] % MAX_SPOTS;
        int slot = (int)(key * 0x9e3779b1U >> 23);
        for (; set_has(used, slot); slot = (slot + 1) % SLOTS)
            if (keys[slot] == key) return true;
        set_add(used, slot);
        keys[slot] = key;
    }
    return false;
}

void move_list_merge(Game *game, MoveList *list, int first) {
    if (list->count - first < 2 || !may_share_a_text(game, list, first)) return;
    size_t slots = 8;
    while (slots < 2 * (size_t)(list->count - first)) slots *= 2;
    Seen *table = calloc(slots, sizeof *table);
    Text texts = {0};
    int kept = first;
    for (int i = first; table && i < list->count; i++) {
        int start = texts.length;
        notation_write(game, &list->moves[i], &texts);
        if (is_new(table, slots - 1, &texts, start)) list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
    budget_spend(&game->budget, texts.length);
    if (!table || texts.failed) game_out_of_memory(game);
    text_free(&texts);
    free(table);
}

static void drop_impossible(Game *game, const Position *pos, MoveList *list) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        uint64_t weight = 0;
        if (game_weigh(game, pos, &list->moves[i], &weight) && weight) list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
}

static void apply_no_move_rule(Game *game, const Position *pos, MoveList *list) {
    Viewpoint view = {game, pos, pos->turn, NO_RULE};
    if (game->triggers[EVENT_NO_MOVE].count && play_no_move(&view, &list->winners)) return;
    Move *room = move_list_room(&view, list, 1);
    if (!room) return;
    *room = move_of_skip();
    list->count++;
}

static void apply_priorities(Game *game, const Position *pos, MoveList *list) {
    RuleList priorities = game->priorities[pos->phase];
    for (int i = 0; i < priorities.count; i++)
        move_list_apply_priority(&(Viewpoint){game, pos, pos->turn, priorities.rules[i]}, list);
}

void move_list_of_side(Game *game, const Position *pos, MoveList *list) {
    list->count = 0;
    bool may_repeat = move_list_generate(game, pos, game->moves[pos->phase], list);
    apply_priorities(game, pos, list);
    if (may_repeat) move_list_merge(game, list, 0);
}

bool move_list_build(Game *game, const Position *pos, MoveFinder *find, bool merge, MoveList *list) {
    assert(position_is_consistent(&game->layout, pos));
    list->count = 0;
    list->chance = list->may_repeat = false;
    list->winners = pos->winners;
    if (pos->over) return true;
    game_enter(game);
    bool may_repeat = false;
    if (game->chances[pos->phase].count) {
        may_repeat = find(game, pos, game->chances[pos->phase], list);
        drop_impossible(game, pos, list);
        list->chance = list->count > 0;
    }
    if (!list->chance) {
        may_repeat = find(game, pos, game->moves[pos->phase], list);
        apply_priorities(game, pos, list);
    }
    list->may_repeat = may_repeat && !merge;
    if (merge && may_repeat) move_list_merge(game, list, 0);
    if (list->count == 0 && !game->failed) apply_no_move_rule(game, pos, list);
    return game_leave(game);
}

static void note_if_outranking(Game *game, const Position *pos, MoveList *list) {
    int count = list->count;
    if (!game->observer.fired || !game_is_at_root(game)) return;
    generate_moves(game, pos, game->outranked[pos->phase], &(MoveFilter){.one_is_enough = true}, list);
    if (list->count > count) game_note_fired(game, game->priorities[pos->phase].rules[0]);
    list->count = count;
}

Preference move_list_preferred(Game *game, const Position *pos, MoveList *list) {
    RuleList priorities = game->priorities[pos->phase];
    if (!game->preferred[pos->phase].count || pos->over ||
        !conditions_hold_now(&(Viewpoint){game, pos, pos->turn, priorities.rules[0]}))
        return NOTHING_PREFERRED;
    list->count = 0;
    bool may_repeat = move_list_generate(game, pos, game->preferred[pos->phase], list);
    if (!list->count) return NO_PREFERRED_MOVE;
    note_if_outranking(game, pos, list);
    for (int i = 1; i < priorities.count; i++)
        move_list_apply_priority(&(Viewpoint){game, pos, pos->turn, priorities.rules[i]}, list);
    if (may_repeat) move_list_merge(game, list, 0);
    list->chance = list->may_repeat = false;
    list->winners = 0;
    return PREFERRED_MOVES_LISTED;
}

bool game_list_moves(Game *game, const Position *pos, MoveList *list) {
    if (game->preferred[pos->phase].count) {
        game_enter(game);
        Preference preference = move_list_preferred(game, pos, list);
        if (!game_leave(game)) return false;
        if (preference == PREFERRED_MOVES_LISTED) return true;
    }
    return move_list_build(game, pos, move_list_generate, true, list);
}
