/* Counts the legal moves, and picks one at random, by the tickets that lots.h describes. Wherever tickets
 * cannot answer, the moves are listed after all. */
#include "base/grow.h"
#include "game/conditions.h"
#include "game/listing.h"
#include "game/notation.h"

enum { MOST_BLANKS = 48, LOTS_AT_A_TIME = 1024 };

typedef struct {
    Viewpoint view;
    int count; /* of lots */
    uint64_t tickets;
    Word known[(MAX_RULES + WORD_BITS - 1) /
               WORD_BITS]; /* the rules whose `through` and `onto` are worked out */
} Draw;

/* A rule's `from`, `through` and `onto`, one after another. */
SPECIALISED Word *sets_of(const Game *game, int rule, int words) {
    return game->lot_sets + 3 * (size_t)rule * (size_t)words;
}

SPECIALISED void work_out(const Viewpoint *view, const Term *term, Word *out, int words) {
    view->game->budget.left -= term->cost;
    term_spots(view, term, out, words);
}

/* Most rules are never drawn in a given position, so this waits until it is needed. */
SPECIALISED const Word *landing_sets(Draw *draw, const RulePlan *plan, int words) {
    Word *sets = sets_of(draw->view.game, draw->view.rule, words);
    if (!set_has(draw->known, draw->view.rule)) {
        set_add(draw->known, draw->view.rule);
        work_out(&draw->view, plan->through, sets + words, words);
        work_out(&draw->view, plan->onto, sets + 2 * words, words);
    }
    return sets;
}

static bool grow_lots(Game *game, int needed) {
    return GROW(game->lots, game->lot_capacity, needed + LOTS_AT_A_TIME) || game_out_of_memory(game);
}

/* The caller fills in what else the lot needs. There is always room for one, even if it has no tickets. */
SPECIALISED Lot *add_lot(Draw *draw, uint64_t tickets) {
    Game *game = draw->view.game;
    if (draw->count + 1 >= game->lot_capacity && !grow_lots(game, draw->count)) draw->count = 0;
    Lot *lot = &game->lots[draw->count];
    lot->end = draw->tickets += tickets;
    lot->rule = (uint8_t)draw->view.rule;
    draw->count += tickets != 0;
    return lot;
}

static void sell_listed(Draw *draw) {
    Game *game = draw->view.game;
    MoveList *list = &game->listed;
    uint8_t rule = (uint8_t)draw->view.rule;
    int first = list->count;
    if (generate_moves(game, draw->view.pos, (RuleList){&rule, 1}, &(MoveFilter){0}, list))
        listing_merge(game, list, first);
    add_lot(draw, (uint64_t)(list->count - first))->by = first;
}

SPECIALISED void sell_placed(Draw *draw, const Rule *rule, const RulePlan *plan, int words) {
    const Game *game = draw->view.game;
    Word *onto = sets_of(game, draw->view.rule, words) + 2 * words;
    work_out(&draw->view, plan->onto, onto, words);
    if (rule->twins && words <= 2) {
        Word repeats[2] = {0};
        for (int i = 0; i < words; i++)
            for (Word rest = onto[i]; rest; rest &= rest - 1)
                if (sets_meet(onto, rule->twins + (i * WORD_BITS + __builtin_ctzll(rest)) * words, words))
                    repeats[i] |= rest & -rest;
        set_subtract(onto, onto, repeats, words);
    }
    const int32_t *hand = position_hand(&game->layout, draw->view.pos, draw->view.side, 0);
    for (int kind = 0; kind < game->spec->kind_count; kind++)
        if (rule->places[kind] && hand[kind])
            add_lot(draw, (uint64_t)set_count(onto, words))->kind = (uint8_t)kind;
}

SPECIALISED void sell_shifted(Draw *draw, const RulePlan *plan, const Word *from, int words) {
    Word through[2] = {0}, onto[2], front[2], landings[2];
    Strides strides = plan->strides;
    work_out(&draw->view, plan->onto, onto, words);
    if (strides.most > 1) work_out(&draw->view, plan->through, through, words);
    for (int i = 0; i < strides.count; i++) {
        set_copy(front, from, words);
        for (int steps = 1; steps <= strides.most; steps++) {
            shift_set(front, front, strides.shifts[i], words);
            set_intersect(landings, front, onto, words);
            if (steps >= strides.least) {
                Lot *lot = add_lot(draw, (uint64_t)set_count(landings, words));
                lot->by = steps * strides.shifts[i].by;
                set_copy(lot->landings, landings, words);
            }
            set_intersect(front, front, through, words);
            if (set_is_empty(front, words)) break;
        }
    }
}

SPECIALISED void sell_slid(Draw *draw, const Rule *rule, const RulePlan *plan, const Word *from, int words) {
    if (movement_is_exact(&rule->movement)) {
        add_lot(draw, (uint64_t)set_count(from, words) * (uint64_t)plan->direction_count)->from = NO_SPOT;
        return;
    }
    int longest = longest_slide(draw->view.game->board);
    for (int i = 0; i < words; i++)
        for (Word rest = from[i]; rest; rest &= rest - 1) {
            Journey journey =
                journey_begin(&draw->view, &rule->movement, i * WORD_BITS + __builtin_ctzll(rest), 0);
            int span = (journey.most < longest ? journey.most : longest) - journey.least + 1;
            add_lot(draw, span > 0 ? (uint64_t)span * (uint64_t)plan->direction_count : 0)->from =
                (Spot)journey.from;
        }
}

static void sell_routed(Draw *draw, const Word *from) {
    const Game *game = draw->view.game;
    uint8_t numbers[MAX_DICE];
    int count = dice_numbers_left(draw->view.pos, numbers);
    FOR_EACH_SPOT (spot, from, game->words)
        for (int i = 0; i < count; i++) {
            Lot *lot = add_lot(draw, game->walks[numbers[i] * game->board->size + spot]);
            lot->from = (Spot)spot;
            lot->die = numbers[i];
        }
}

static void sell_chained(Draw *draw, const Rule *rule, const RulePlan *plan) {
    int words = draw->view.game->words;
    const Word *sets = landing_sets(draw, plan, words);
    Spot landings[MAX_SPOTS];
    FOR_EACH_SPOT (spot, sets, words) {
        Journey journey = journey_begin(&draw->view, &rule->movement, spot, 0);
        int count = journey_landings(&draw->view, &journey, sets + words, sets + 2 * words, landings);
        for (int i = 0; i < count && game_spend(&draw->view, 8); i++) {
            Lot *lot = add_lot(draw, (uint64_t)plan->continuations);
            lot->from = (Spot)spot;
            lot->to = landings[i];
        }
    }
}

SPECIALISED void sell_tickets(Draw *draw, int words) {
    Game *game = draw->view.game;
    RuleList rules = game->moves[draw->view.pos->phase];
    game->listed.count = 0;
    for (int i = 0; i < rules.count; i++) {
        const Rule *rule = &game->rules[draw->view.rule = rules.rules[i]];
        const RulePlan *plan = &rule->plans[draw->view.side];
        Word *from = sets_of(game, draw->view.rule, words);
        if (plan->sale == SALE_LISTED) {
            sell_listed(draw);
        } else if (plan->when && !term_holds(&draw->view, plan->when)) {
            set_clear(from, words);
        } else if (plan->sale == SALE_PLACED) {
            sell_placed(draw, rule, plan, words);
        } else {
            work_out(&draw->view, plan->from, from, words);
            if (words <= 2 && plan->sale == SALE_SHIFTED)
                sell_shifted(draw, plan, from, words);
            else if (plan->sale == SALE_SLID)
                sell_slid(draw, rule, plan, from, words);
            else if (plan->sale == SALE_ROUTED)
                sell_routed(draw, from);
            else if (!set_is_empty(from, words))
                sell_chained(draw, rule, plan);
        }
    }
}

/* These fill in a leg's ends, and return false for a blank. */

SPECIALISED bool find_slide(Draw *draw, const Lot *lot, unsigned ticket, Leg *leg, int words) {
    const Game *game = draw->view.game;
    const Rule *rule = &game->rules[lot->rule];
    const RulePlan *plan = &rule->plans[draw->view.side];
    const Word *from = landing_sets(draw, plan, words), *through = from + words, *onto = through + words;
    unsigned rest = ticket / (unsigned)plan->direction_count,
             direction = ticket % (unsigned)plan->direction_count;
    leg->from = lot->from == NO_SPOT ? (Spot)set_nth(from, words, (int)rest) : lot->from;
    Journey journey = journey_begin(&draw->view, &rule->movement, leg->from, 0);
    int steps = journey.least + (lot->from == NO_SPOT ? 0 : (int)rest);
    const Spot *ray = game->board->rays[game->board->first_ray[leg->from] + plan->directions[direction]];
    if (steps > journey.most) return false;
    for (; steps > 1; steps--, ray++)
        if (*ray == NO_SPOT || !set_has(through, *ray)) return false;
    leg->to = *ray;
    return *ray != NO_SPOT && set_has(onto, *ray);
}

static bool find_route(Draw *draw, const Lot *lot, unsigned ticket, Leg *leg) {
    const Game *game = draw->view.game;
    const Rule *rule = &game->rules[lot->rule];
    const Word *through = landing_sets(draw, &rule->plans[draw->view.side], game->words) + game->words;
    Spot landings[MAX_SPOTS];
    Journey journey = journey_begin(&draw->view, &rule->movement, lot->from, lot->die);
    if ((int)ticket >= journey_landings(&draw->view, &journey, through, through + game->words, landings))
        return false;
    leg->from = lot->from;
    leg->to = landings[ticket];
    leg->die = lot->die;
    return true;
}

static bool find_whole_move(const Draw *draw, unsigned ticket, Move *move) {
    Game *game = draw->view.game;
    MoveList *list = &game->listed;
    int first = list->count;
    if (generate_whole_moves(&draw->view, move->first, list)) listing_merge(game, list, first);
    bool found = (int)ticket < list->count - first;
    if (found) *move = list->moves[first + (int)ticket];
    list->count = first;
    return found;
}

static bool gives_same_text(const Draw *draw, uint8_t other, const Move *move, bool same_spots) {
    Game *game = draw->view.game;
    MoveList *list = &game->listed;
    Word from[MAX_WORDS];
    int first = list->count;
    set_clear(from, game->words);
    if (same_spots) set_add(from, move->first.from);
    generate_moves(game, draw->view.pos, (RuleList){&other, 1},
                   &(MoveFilter){.from = same_spots ? from : NULL}, list);
    listing_merge(game, list, first);
    int count = list->count;
    Move *room = move_list_room(&draw->view, list, 1);
    if (room) list->moves[list->count++] = *move;
    listing_merge(game, list, first);
    bool repeats = list->count == count;
    list->count = first;
    return repeats;
}

/* Of the moves with one text, only the first rule's ticket passes. */
static bool is_repeat(Draw *draw, const Move *move) {
    const Game *game = draw->view.game;
    const uint8_t *overlaps = game->overlaps + move->first.rule * game->rule_count;
    for (const uint8_t *other = game->moves[draw->view.pos->phase].rules; *other != move->first.rule;
         other++) {
        if (overlaps[*other] == OVERLAP_NEVER) continue;
        const RulePlan *plan = &game->rules[*other].plans[draw->view.side];
        bool same_spots = overlaps[*other] == OVERLAP_ON_SAME_SPOTS;
        if (same_spots && plan->sale >= SALE_SHIFTED) {
            draw->view.rule = *other;
            if (!set_has(sets_of(game, *other, game->words), move->first.from) ||
                !set_has(landing_sets(draw, plan, game->words) + 2 * game->words, move->first.to))
                continue;
        }
        if (gives_same_text(draw, *other, move, same_spots)) return true;
    }
    return false;
}

static bool passes_the_rest(Draw *draw, Sale sale, unsigned ticket, Move *move) {
    if (sale != SALE_LISTED && !generate_allows_leg(&draw->view, move)) return false;
    return (sale != SALE_CHAINED || find_whole_move(draw, ticket, move)) && !is_repeat(draw, move);
}

SPECIALISED bool redeem(Draw *draw, uint64_t number, Move *move, int words) {
    const Game *game = draw->view.game;
    int index = 0;
    for (int i = 0; i < draw->count; i++) index += game->lots[i].end <= number;
    const Lot *lot = &game->lots[index];
    unsigned ticket = (unsigned)(number - (index ? lot[-1].end : 0));
    Sale sale = game->rules[draw->view.rule = lot->rule].plans[draw->view.side].sale;
    Leg leg = {NO_SPOT, NO_SPOT, .rule = lot->rule};
    if (sale == SALE_PLACED) {
        leg.to = (Spot)set_nth(sets_of(game, lot->rule, words) + 2 * words, words, (int)ticket);
        leg.kind = lot->kind;
    } else if (words <= 2 && sale == SALE_SHIFTED) {
        leg.to = (Spot)set_nth(lot->landings, words, (int)ticket);
        leg.from = (Spot)(leg.to - lot->by);
    } else if (sale == SALE_CHAINED) {
        leg.from = lot->from;
        leg.to = lot->to;
    } else if (sale != SALE_LISTED && !(sale == SALE_SLID ? find_slide(draw, lot, ticket, &leg, words)
                                                          : find_route(draw, lot, ticket, &leg))) {
        return false;
    }
    if (leg.from != NO_SPOT) leg.kind = (uint8_t)position_kind_at(&game->layout, draw->view.pos, leg.from);
    move->first = leg;
    if (sale == SALE_LISTED) *move = game->listed.moves[lot->by + (int)ticket];
    return game->tickets_are_moves[draw->view.pos->phase] || passes_the_rest(draw, sale, ticket, move);
}

/* The first of these rules that may have something to say in the position, or NULL. */
static const Rule *first_in_force(Viewpoint view, RuleList rules) {
    for (int i = 0; i < rules.count; i++) {
        const Rule *rule = &view.game->rules[view.rule = rules.rules[i]];
        if (conditions_hold_now(&view) && term_holds(&view, rule->plans[view.side].from)) return rule;
    }
    return NULL;
}

SPECIALISED bool tickets_can_answer(const Viewpoint *view) {
    RuleList chances = view->game->chances[view->pos->phase],
             priorities = view->game->priorities[view->pos->phase];
    return !view->pos->over && (!chances.count || !first_in_force(*view, chances)) &&
           (!priorities.count || !first_in_force(*view, priorities));
}

SPECIALISED bool draw_move(Game *game, const Position *pos, Random *random, Pick *pick, int words) {
    Draw draw = {.view = {game, pos, pos->turn, NO_RULE}};
    if (!tickets_can_answer(&draw.view)) return false;
    sell_tickets(&draw, words);
    pick->over = pick->chance = false;
    pick->count = game->tickets_are_moves[pos->phase] ? (int)draw.tickets : 0;
    for (int blanks = 0; draw.tickets && blanks < MOST_BLANKS && !game->failed; blanks++)
        if (redeem(&draw, random_below(random, draw.tickets), &pick->move, words)) return true;
    return false;
}

/* The common case of chance: one throw, which nothing narrows. */
static bool draw_throw(Game *game, const Position *pos, Random *random, Pick *pick) {
    RuleList chances = game->chances[pos->phase];
    const Rule *rule = chances.count == 1 && !pos->over ? &game->rules[chances.rules[0]] : NULL;
    if (!rule || !rule->throws || rule->movement.type != MOVEMENT_NONE || rule->weight.function ||
        rule->may_repeat || rule->spends != SPEND_NOTHING || conditions_need_each_move(rule))
        return false;
    for (int i = 0; i < game->forbids[pos->phase].count; i++)
        if (rule_forbids_for(&game->rules[game->forbids[pos->phase].rules[i]], rule, chances.rules[0]))
            return false;
    if (!conditions_hold_now(&(Viewpoint){game, pos, pos->turn, chances.rules[0]})) return false;
    uint16_t choice = 0;
    for (uint64_t ticket = random_below(random, rule->rolls); ticket >= rule->throws[choice].ways; choice++)
        ticket -= rule->throws[choice].ways;
    pick->over = false;
    pick->chance = true;
    pick->count = rule->choice_count;
    pick->move.first = (Leg){NO_SPOT, NO_SPOT, choice, chances.rules[0], .kind = NO_KIND};
    return true;
}

static bool pick_from_list(Game *game, const Position *pos, Random *random, Pick *pick) {
    const MoveList *list = &game->listed;
    if (!game_list_moves(game, pos, &game->listed)) return false;
    *pick = (Pick){
        .over = list->count == 0, .chance = list->chance, .winners = list->winners, .count = list->count};
    if (pick->over) return true;
    int index = list->chance ? game_draw(game, pos, list, random_next(random))
                             : (int)random_below(random, (uint64_t)list->count);
    if (index >= 0) pick->move = list->moves[index];
    return index >= 0;
}

bool game_pick_move(Game *game, const Position *pos, Random *random, Pick *pick) {
    int words = game->words;
    game_enter(game);
    bool drawn = (game->chances[pos->phase].count && draw_throw(game, pos, random, pick)) ||
                 (words == 1   ? draw_move(game, pos, random, pick, 1)
                  : words == 2 ? draw_move(game, pos, random, pick, 2)
                               : draw_move(game, pos, random, pick, words));
    return game_leave(game) && (drawn || pick_from_list(game, pos, random, pick));
}

bool game_count_moves(Game *game, const Position *pos, int *count) {
    Draw draw = {.view = {game, pos, pos->turn, NO_RULE}};
    game_enter(game);
    if (game->tickets_are_moves[pos->phase] && tickets_can_answer(&draw.view)) {
        if (game->words == 1)
            sell_tickets(&draw, 1);
        else
            sell_tickets(&draw, game->words);
    }
    if (!game_leave(game)) return false;
    *count = (int)draw.tickets;
    if (draw.tickets && draw.tickets <= MAX_MOVES) return true;
    bool listed = game_list_moves(game, pos, &game->listed);
    *count = game->listed.count;
    return listed;
}
