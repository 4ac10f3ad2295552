#include "game/movegen/generate.h"

#include "base/grow.h"
#include "game/movegen/leaving.h"
#include "game/play/play.h"
#include "game/text/notation.h"

typedef struct {
    Game *game;
    MoveList *list;
    bool may_repeat;
    int legs; /* made before the ones being generated */
} Generator;

/* One rule in one position. */
typedef struct {
    Viewpoint view;
    const Rule *rule;
    MoveList *list;
    const Word *from, *through, *onto;
    bool one_is_enough, is_continuation;
    Word from_scratch[MAX_WORDS], through_scratch[MAX_WORDS], onto_scratch[MAX_WORDS];
} Pass;

/* What earlier rules have produced, to tell cheaply that no text can come twice. */
typedef struct {
    uint8_t rules[MAX_RULES];
    int count;
    Word from[MAX_WORDS], onto[MAX_WORDS];
} Produced;

static void run_rules(Generator *generator, const Position *pos, RuleList rules, const MoveFilter *filter);

Move *move_list_room(const Viewpoint *view, MoveList *list, int extra) {
    if (list->count + extra > MAX_MOVES) {
        game_fail(view->game, game_rule_location(view->game, view->rule),
                  "the limit of %d moves in one position is exceeded; split this move into several",
                  MAX_MOVES);
        return NULL;
    }
    if (GROW(list->moves, list->capacity, list->count + extra + 1)) return list->moves + list->count;
    game_out_of_memory(view->game);
    return NULL;
}

static bool passes_conditions(const Viewpoint *view, const Move *move) {
    return conditions_allow_move(view, move_in_play(view, move)) && leaving_allows(view, move);
}

static void add_one(const Pass *pass, Leg leg) {
    Move move = move_of_leg(leg);
    if (pass->rule->tries_each && !passes_conditions(&pass->view, &move)) return;
    Move *room = move_list_room(&pass->view, pass->list, 1);
    if (!room) return;
    room->first = leg;
    pass->list->count++;
}

static void add_landings(const Pass *pass, Leg leg, const Spot *landings, int count) {
    int choices = pass->rule->choice_count;
    if (!game_spend(&pass->view, (int64_t)count * (choices + 1))) return;
    if (pass->rule->tries_each || choices) {
        for (int i = 0; i < count && !pass->view.game->failed; i++) {
            leg.to = landings[i];
            leg.choice = 0;
            do add_one(pass, leg);
            while (++leg.choice < choices);
        }
        return;
    }
    Move *room = move_list_room(&pass->view, pass->list, count);
    if (!room) return;
    for (int i = 0; i < count; i++) {
        room[i].first = leg;
        room[i].first.to = landings[i];
    }
    pass->list->count += count;
}

static void add_placements(const Pass *pass, Leg leg, Spot *landings) {
    const Game *game = pass->view.game;
    int count = 0;
    if (pass->rule->movement.tracks) {
        Journey journey = journey_begin(&pass->view, &pass->rule->movement, NO_SPOT, leg.die);
        count = journey_landings(&pass->view, &journey, pass->through, pass->onto, landings);
    } else {
        FOR_EACH_SPOT (spot, pass->onto, game->words) landings[count++] = (Spot)spot;
    }
    for (int kind = 0; kind < game->spec->kind_count; kind++) {
        leg.kind = (uint8_t)kind;
        if (pass->rule->places[kind] && *position_hand(&game->layout, pass->view.pos, pass->view.side, kind))
            add_landings(pass, leg, landings, count);
    }
}

static void add_journeys(const Pass *pass, Leg leg, int id, Spot *landings) {
    Journey journey = journey_of_piece(&pass->view, &pass->rule->movement, id, leg.from, leg.die);
    add_landings(pass, leg, landings,
                 journey_landings(&pass->view, &journey, pass->through, pass->onto, landings));
}

/* One piece of each kind may move, but only the piece that has just arrived may continue a move. */
static NOINLINE void add_from_mixed_spot(const Pass *pass, Leg leg, Spot *landings) {
    const Layout *layout = &pass->view.game->layout;
    bool has_moved[MAX_KINDS_IN_VIEW] = {false};
    FOR_EACH_PIECE (id, layout, pass->view.pos, leg.from) {
        leg.kind = position_piece(layout, pass->view.pos, id)->kind;
        if (!has_moved[leg.kind] && conditions_allow_piece(&pass->view, id)) {
            has_moved[leg.kind] = true;
            add_journeys(pass, leg, id, landings);
        }
        if (pass->is_continuation) break;
    }
}

static void add_from_each_spot(const Pass *pass, Leg leg, Spot *landings) {
    const Viewpoint *view = &pass->view;
    const Layout *layout = &view->game->layout;
    bool travels = movement_travels(&pass->rule->movement);
    int start = pass->list->count;
    FOR_EACH_SPOT (from, pass->from, view->game->words) {
        if (view->game->failed || (pass->one_is_enough && pass->list->count > start)) return;
        int id = position_top(layout, view->pos, from);
        leg.from = (Spot)from;
        leg.kind = id == NO_PIECE ? NO_KIND : position_piece(layout, view->pos, id)->kind;
        if (travels && position_is_mixed(layout, view->pos, from))
            add_from_mixed_spot(pass, leg, landings);
        else if ((travels && id == NO_PIECE) ||
                 (pass->rule->asks_each[STAGE_FROM] && !conditions_allow_spot(view, STAGE_FROM, from)))
            continue;
        else if (travels)
            add_journeys(pass, leg, id, landings);
        else if (set_has(pass->onto, from))
            add_landings(pass, leg, &leg.from, 1);
    }
}

static void add_legs(const Pass *pass, int die) {
    Leg leg = {NO_SPOT, NO_SPOT, .rule = (uint8_t)pass->view.rule, .die = (uint8_t)die, .kind = NO_KIND};
    Spot landings[MAX_SPOTS];
    if (pass->rule->movement.type == MOVEMENT_NONE)
        add_landings(pass, leg, &leg.to, 1);
    else if (pass->rule->movement.type == MOVEMENT_PLACE)
        add_placements(pass, leg, landings);
    else
        add_from_each_spot(pass, leg, landings);
}

static void find_passable(Pass *pass) {
    const Viewpoint *view = &pass->view;
    pass->through = conditions_spots(view, STAGE_THROUGH, pass->through_scratch);
    if (!pass->rule->asks_each[STAGE_THROUGH]) return;
    set_copy(pass->through_scratch, pass->through, view->game->words);
    pass->through = pass->through_scratch;
    FOR_EACH_SPOT (spot, pass->through, view->game->words)
        if (!conditions_allow_spot(view, STAGE_THROUGH, spot)) set_remove(pass->through_scratch, spot);
}

/* False when the set comes out empty. */
static bool find_ends(const Viewpoint *view, Stage stage, const Word *within, Word *scratch,
                      const Word **ends) {
    const Layout *layout = &view->game->layout;
    *ends = conditions_spots(view, stage, scratch);
    if (layout->shared && stage == STAGE_FROM && movement_travels(&view->game->rules[view->rule].movement)) {
        /* A piece may meet conditions that its spot, with the others on it, does not. */
        set_unite(scratch, *ends, position_plane(layout, view->pos, layout->mixed_plane), layout->words);
        *ends = scratch;
    }
    if (within) {
        set_intersect(scratch, *ends, within, view->game->words);
        *ends = scratch;
    }
    return !set_is_empty(*ends, view->game->words);
}

/* For short steps on a small grid: shifts the landings back, to leave only the pieces that have one. */
SPECIALISED bool prepare_by_shifts(Pass *pass, const MoveFilter *filter, int words) {
    const Viewpoint *view = &pass->view;
    const CompiledConditions *sets = &pass->rule->compiled[view->side];
    Word *from = pass->from_scratch, *through = pass->through_scratch, *onto = pass->onto_scratch;
    Word mobile[2] = {0}, front[2], back[2];
    term_spots(view, sets->from, from, words);
    if (filter->from) set_intersect(from, from, filter->from, words);
    if (!game_spend(view, sets->from->cost + sets->through->cost + sets->onto->cost) ||
        set_is_empty(from, words))
        return false;
    term_spots(view, sets->onto, onto, words);
    if (filter->onto && !pass->rule->continuation_count) set_intersect(onto, onto, filter->onto, words);
    if (set_is_empty(onto, words)) return false;
    term_spots(view, sets->through, through, words);
    for (const Shift *shift = sets->strides.shifts, *end = shift + sets->strides.count; shift < end;
         shift++) {
        shift_bits(back, onto, -shift->by, words);
        set_intersect(back, back, shift->able, words);
        if (sets->strides.least == 1) set_unite(mobile, mobile, back, words);
        if (sets->strides.most == 1) continue;
        set_intersect(front, back, through, words);
        shift_bits(back, front, -shift->by, words);
        set_intersect(back, back, shift->able, words);
        set_unite(mobile, mobile, back, words);
    }
    set_intersect(from, from, mobile, words);
    pass->from = from;
    pass->through = through;
    pass->onto = onto;
    return !set_is_empty(from, words);
}

/* Works out the rule's sets. False when it can give no move. */
static bool prepare(Pass *pass, const MoveFilter *filter) {
    const Viewpoint *view = &pass->view;
    const Rule *rule = pass->rule;
    MovementType type = rule->movement.type;
    if (filter->from && (type == MOVEMENT_NONE || type == MOVEMENT_PLACE)) return false;
    if (filter->onto && type == MOVEMENT_NONE) return false;
    if (rule->spends != SPEND_NOTHING && !dice_left(view->pos)) return false;
    if (!conditions_hold_now(view)) return false;
    pass->one_is_enough =
        filter->one_is_enough && !rule->continuation_count && !view->game->forbids[view->pos->phase].count;
    Strides strides = rule->compiled[view->side].strides;
    if (strides.shifts && strides.most <= 2 && !rule->asks_each[STAGE_THROUGH] && !view->game->layout.shared)
        return view->game->words == 1 ? prepare_by_shifts(pass, filter, 1)
                                      : prepare_by_shifts(pass, filter, 2);
    const Word *onto = rule->continuation_count ? NULL : filter->onto;
    if (!find_ends(view, STAGE_FROM, filter->from, pass->from_scratch, &pass->from) ||
        !find_ends(view, STAGE_ONTO, onto, pass->onto_scratch, &pass->onto))
        return false;
    find_passable(pass);
    return true;
}

static void add_legs_for_each_die(const Pass *pass) {
    const Position *pos = pass->view.pos;
    uint8_t numbers[MAX_DICE];
    if (pass->rule->spends == SPEND_DIE) {
        for (int i = 0, count = dice_numbers_left(pos, numbers); i < count; i++)
            if (pass->rule->die_numbers >> numbers[i] & 1) add_legs(pass, numbers[i]);
    } else {
        add_legs(pass, pass->rule->spends == SPEND_DICE ? dice_total_left(pos) : 0);
    }
}

static void apply_forbid(const Viewpoint *view, MoveList *list, int start) {
    Matcher matcher;
    matcher_begin(&matcher, view);
    int kept = start;
    for (int i = start; i < list->count; i++)
        if (!matcher_selects(&matcher, &list->moves[i])) list->moves[kept++].first = list->moves[i].first;
    if (kept < list->count && game_is_at_root(view->game)) game_note_fired(view->game, view->rule);
    list->count = kept;
}

static void apply_forbids(const Pass *pass, int start) {
    Viewpoint view = pass->view;
    RuleList forbids = view.game->forbids[view.pos->phase];
    for (int i = 0; i < forbids.count && pass->list->count > start; i++) {
        view.rule = forbids.rules[i];
        if (rule_forbids_for(&view.game->rules[view.rule], pass->rule, pass->view.rule) &&
            !view.game->asking[view.rule] && conditions_hold_now(&view))
            apply_forbid(&view, pass->list, start);
    }
}

void move_list_prefix(const Viewpoint *view, MoveList *list, int start, Leg leg) {
    const Rule *rule = &view->game->rules[leg.rule];
    for (int i = start; i < list->count; i++) {
        const Move *tail = &list->moves[i];
        if (tail->first.further + 2 > MAX_LEGS) {
            game_fail(view->game, rule->at, "the limit of %d legs in one move is exceeded", MAX_LEGS);
            return;
        }
        Move whole = move_of_leg(leg);
        int continuation = 0;
        while (rule->continuations[continuation] != tail->first.rule) continuation++;
        assert(continuation < rule->continuation_count);
        move_add_leg(&whole, continuation, tail->first.to);
        memcpy(whole.next + 1, tail->next, tail->first.further * sizeof *tail->next);
        whole.first.further += tail->first.further;
        list->moves[i] = whole;
    }
}

static void run_continuations(Generator *generator, const Position *pos, int rule, int spot) {
    const Rule *before = &generator->game->rules[rule];
    Word from[MAX_WORDS];
    set_clear(from, generator->game->words);
    set_add(from, spot);
    if (++generator->legs > MAX_LEGS)
        game_fail(generator->game, before->at, "the limit of %d legs in one move is exceeded", MAX_LEGS);
    else
        run_rules(generator, pos, (RuleList){before->continuations, before->continuation_count},
                  &(MoveFilter){.from = from});
    generator->legs--;
}

/* Appends every whole move that begins with `leg`. */
static void add_whole_moves(Generator *generator, const Viewpoint *view, Leg leg) {
    MoveList *list = generator->list;
    Scratch *scratch = game_look_ahead(view);
    if (!scratch) return;
    Move alone = move_of_leg(leg);
    int start = list->count;
    if (play_legs(generator->game, scratch->pos, &alone) && !scratch->pos->over)
        run_continuations(generator, scratch->pos, leg.rule, leg.to);
    move_list_prefix(view, list, start, leg);
    Stopping stops = generator->game->rules[leg.rule].stops;
    if (scratch->pos->over || stops == STOP_ANYWHERE || (stops == STOP_WHEN_STUCK && list->count == start)) {
        Move *room = move_list_room(view, list, 1);
        if (room) list->moves[list->count++] = alone;
    }
    game_look_back(generator->game);
}

static void continue_legs(Generator *generator, const Pass *pass, int start, const Word *onto) {
    MoveList *list = generator->list;
    int legs_end = list->count, kept = start;
    for (int i = start; i < legs_end && !generator->game->failed; i++)
        add_whole_moves(generator, &pass->view, list->moves[i].first);
    for (int i = legs_end; i < list->count; i++)
        if (!onto || set_has(onto, move_end(&list->moves[i]))) list->moves[kept++] = list->moves[i];
    list->count = kept;
}

/* Returns whether this rule's moves may share a text with each other or with earlier ones. */
static bool note_produced(Produced *produced, const Pass *pass) {
    const Game *game = pass->view.game;
    bool may_repeat = pass->rule->omits;
    if (produced->count == 0) {
        set_clear(produced->from, game->words);
        set_clear(produced->onto, game->words);
    }
    bool same_spots = sets_meet(produced->from, pass->from, game->words) &&
                      sets_meet(produced->onto, pass->onto, game->words);
    for (int i = 0; i < produced->count; i++) {
        Overlap overlap = game->overlaps[pass->view.rule * game->rule_count + produced->rules[i]];
        may_repeat |= overlap == OVERLAP_MAYBE || (overlap == OVERLAP_ON_SAME_SPOTS && same_spots);
    }
    produced->rules[produced->count++] = (uint8_t)pass->view.rule;
    set_unite(produced->from, produced->from, pass->from, game->words);
    set_unite(produced->onto, produced->onto, pass->onto, game->words);
    return may_repeat;
}

static void run_rules(Generator *generator, const Position *pos, RuleList rules, const MoveFilter *filter) {
    Game *game = generator->game;
    MoveList *list = generator->list;
    Produced produced;
    produced.count = 0;
    const MoveInPlay *outer = swap_subject(game, NULL);
    for (int i = 0; i < rules.count && !game->failed; i++) {
        int index = rules.rules[i], start = list->count;
        Pass pass; /* not zeroed: its scratch sets are large */
        pass.view = (Viewpoint){game, pos, pos->turn, index};
        pass.rule = &game->rules[index];
        pass.list = list;
        pass.is_continuation = generator->legs > 0;
        if (!pass.rule->enabled || !rule_in_phase(pass.rule, pos) || game->asking[index] ||
            (filter->rules && !filter->rules[index]) || !prepare(&pass, filter))
            continue;
        add_legs_for_each_die(&pass);
        apply_forbids(&pass, start);
        if (pass.rule->continuation_count) continue_legs(generator, &pass, start, filter->onto);
        if (list->count == start) continue;
        if (filter->one_is_enough) break;
        /* Further legs write only the end of their notation, so any two of them may look alike. */
        generator->may_repeat |= note_produced(&produced, &pass) || (generator->legs && produced.count > 1);
    }
    swap_subject(game, outer);
}

bool generate_moves(Game *game, const Position *pos, RuleList rules, const MoveFilter *filter,
                    MoveList *list) {
    Generator generator = {.game = game, .list = list};
    run_rules(&generator, pos, rules, filter);
    return generator.may_repeat;
}

void generate_continuations(Game *game, const Position *pos, int rule, int spot, MoveList *list) {
    run_continuations(&(Generator){.game = game, .list = list}, pos, rule, spot);
}

bool generate_allows_leg(const Viewpoint *view, const Move *move) {
    const Rule *rule = &view->game->rules[view->rule];
    RuleList forbids = view->game->forbids[view->pos->phase];
    if (rule->asks_each[STAGE_FROM] && !conditions_allow_spot(view, STAGE_FROM, move->first.from))
        return false;
    if (rule->tries_each && !passes_conditions(view, move)) return false;
    for (int i = 0; i < forbids.count; i++) {
        Viewpoint ban = {view->game, view->pos, view->side, forbids.rules[i]};
        if (!rule_forbids_for(&view->game->rules[ban.rule], rule, view->rule) || !conditions_hold_now(&ban))
            continue;
        Matcher matcher;
        matcher_begin(&matcher, &ban);
        if (!matcher_selects(&matcher, move)) continue;
        game_note_fired(view->game, ban.rule);
        return false;
    }
    return true;
}

bool generate_whole_moves(const Viewpoint *view, Leg leg, MoveList *list) {
    Generator generator = {.game = view->game, .list = list};
    add_whole_moves(&generator, view, leg);
    return generator.may_repeat;
}
