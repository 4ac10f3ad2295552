/* Sells the tickets of one position, as lots.h describes. Inline, so that each size of board has its own
 * code. */
#ifndef PARLOR_GAME_TICKETS_H
#define PARLOR_GAME_TICKETS_H

#include "base/nth.h"
#include "game/conditions.h"

typedef struct {
    Viewpoint view;
    int count; /* of lots */
    uint64_t tickets;
    Word known[(MAX_RULES + WORD_BITS - 1) /
               WORD_BITS]; /* the rules whose `through` and `onto` are worked out */
} Draw;

/* The slower sales, which are not inline. */
bool grow_lots(Game *game, int needed);
void sell_listed(Draw *draw);
void sell_routed(Draw *draw, const Word *from);
void sell_chained(Draw *draw, const Rule *rule, const RulePlan *plan);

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

/* The caller fills in what else the lot needs. There is always room for one, even if it has no tickets. */
SPECIALISED Lot *add_lot(Draw *draw, Sale sale, uint64_t tickets) {
    Game *game = draw->view.game;
    if (draw->count + 1 >= game->lot_capacity && !grow_lots(game, draw->count)) draw->count = 0;
    Lot *lot = &game->lots[draw->count];
    lot->start = draw->tickets;
    lot->end = draw->tickets += tickets;
    lot->sale = sale;
    lot->rule = (uint8_t)draw->view.rule;
    draw->count += tickets != 0;
    return lot;
}

SPECIALISED bool has_two_in_a_column(const Board *board, const Word *spots, int words) {
    Word above[MAX_WORDS], moved[MAX_WORDS];
    shift_off_the_end(above, spots, board->columns, words);
    for (int by = board->columns; by < board->size; by *= 2) {
        shift_off_the_end(moved, above, by, words);
        set_unite(above, above, moved, words);
    }
    return sets_meet(spots, above, words);
}

SPECIALISED void sell_placed(Draw *draw, const Rule *rule, const RulePlan *plan, int words) {
    const Game *game = draw->view.game;
    Word onto[MAX_WORDS];
    work_out(&draw->view, plan->onto, onto, words);
    if (rule->may_repeat && has_two_in_a_column(game->board, onto, words)) {
        sell_listed(draw);
        return;
    }
    set_copy(sets_of(game, draw->view.rule, words) + 2 * words, onto, words);
    const int32_t *hand = position_hand(&game->layout, draw->view.pos, draw->view.side, 0);
    for (int kind = 0; kind < game->spec->kind_count; kind++)
        if (rule->places[kind] && hand[kind])
            add_lot(draw, SALE_PLACED, (uint64_t)set_count(onto, words))->kind = (uint8_t)kind;
}

SPECIALISED void add_landings(Draw *draw, const Word *reached, const Word *onto, int by, int words) {
    Word landings[2];
    set_intersect(landings, reached, onto, words);
    Lot *lot = add_lot(draw, SALE_SHIFTED, (uint64_t)set_count(landings, words));
    lot->by = by;
    set_copy(lot->landings, landings, words);
}

SPECIALISED void sell_shifted(Draw *draw, const RulePlan *plan, const Word *from, int words) {
    Word through[2] = {0}, onto[2], front[2];
    Strides strides = plan->strides;
    work_out(&draw->view, plan->onto, onto, words);
    if (strides.most > 1) work_out(&draw->view, plan->through, through, words);
    for (int i = 0; i < strides.count && strides.most == 1 && strides.least == 1; i++) {
        shift_set(front, from, strides.shifts[i], words);
        add_landings(draw, front, onto, strides.shifts[i].by, words);
    }
    for (int i = 0; i < strides.count && strides.most > 1; i++) {
        set_copy(front, from, words);
        for (int steps = 1; steps <= strides.most; steps++) {
            shift_set(front, front, strides.shifts[i], words);
            if (steps >= strides.least) add_landings(draw, front, onto, steps * strides.shifts[i].by, words);
            set_intersect(front, front, through, words);
            if (set_is_empty(front, words)) break;
        }
    }
}

SPECIALISED void sell_slid(Draw *draw, const Rule *rule, const RulePlan *plan, Word *from, int words) {
    if (plan->in_line) set_intersect(from, from, plan->in_line, words);
    if (movement_is_exact(&rule->movement)) {
        add_lot(draw, SALE_SLID, (uint64_t)set_count(from, words) * (uint64_t)plan->direction_count)->from =
            NO_SPOT;
        return;
    }
    /* Going by the pieces and not by the set's bits takes no branch that depends on where they stand. */
    const Layout *layout = &draw->view.game->layout;
    const Position *pos = draw->view.pos;
    int longest = longest_slide(draw->view.game->board);
    for (int id = set_is_empty(from, words) ? pos->piece_slots : 0; id < pos->piece_slots; id++) {
        int spot = position_piece(layout, pos, id)->spot;
        if (spot == NO_SPOT || !set_has(from, spot) || position_top(layout, pos, spot) != id) continue;
        Journey journey = journey_of_piece(&draw->view, &rule->movement, id, spot, 0);
        int span = (journey.most < longest ? journey.most : longest) - journey.least + 1;
        add_lot(draw, SALE_SLID, span > 0 ? (uint64_t)span * (uint64_t)plan->direction_count : 0)->from =
            (Spot)spot;
    }
}

SPECIALISED bool has_landing_in_sight(const Draw *draw, const RulePlan *plan, const Word *from, int words) {
    Word onto[MAX_WORDS];
    if (set_is_empty(from, words)) return false;
    if (!plan->sight || !plan->onto->is_simple || set_count(from, words) > 1) return true;
    term_planes(draw->view.pos, plan->onto, onto, words);
    return sets_meet(plan->sight + set_nth(from, words, 0, draw->view.game->has_nth_instruction) * words,
                     onto, words);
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
        } else if (!conditions_hold_now(&draw->view)) {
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
            else if (has_landing_in_sight(draw, plan, from, words))
                sell_chained(draw, rule, plan);
        }
    }
}

#endif
