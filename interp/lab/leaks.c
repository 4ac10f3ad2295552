/* The two games of a pair may come apart by fair means: a piece is seen, a try fails, something is announced
 * or one of them ends. The second then takes up the first's position. Any other difference is a leak. */
#include "lab/leaks.h"

#include "base/grow.h"
#include "game/text/notation.h"
#include "game/umpire/same_text.h"
#include "match/secrets/witness.h"

enum { MOST_WORK = 12 * 1000 * 1000, COST_OF_A_MOVE = 3000, LONGEST_GAME = 300, ONE_OTHER_MOVE_IN = 3 };

typedef struct {
    Playtest *test;
    Game *game;
    Report *report;
    int viewer;
    Witness *pair[2];
    Move moves[2]; /* the latest of each */
    int parted;    /* the latest ply at which the games have had different moves, or -1 */
    Move other;    /* the second game's there */
    int64_t work;
    bool blamed[MAX_RULES + 1], named[MAX_VARIABLES];
} LeakSearch;

static bool pieces_look_alike(const Layout *layout, const Position *a, const Position *b) {
    bool are_alike = a->piece_slots == b->piece_slots;
    for (int id = 0; are_alike && id < a->piece_slots; id++) {
        const Piece *one = position_piece(layout, a, id), *other = position_piece(layout, b, id);
        are_alike = one->spot == other->spot && one->side == other->side && one->kind == other->kind &&
                    (kind_is_unknown(layout->spec, one->kind) || pieces_alike(layout, one, other));
    }
    return are_alike;
}

static bool have_parted_fairly(const LeakSearch *search) {
    const Witness *a = search->pair[0], *b = search->pair[1];
    const Position *one = a->sight->pos, *other = b->sight->pos;
    return !a->sight->concealment.by_rules || !b->sight->concealment.by_rules ||
           !pieces_look_alike(&search->game->layout, one, other) ||
           a->sight->announced != b->sight->announced || a->sight->took_unseen != b->sight->took_unseen ||
           a->account.has_failed != b->account.has_failed || a->account.is_seen != b->account.is_seen ||
           strcmp(text_string(&a->account.text), text_string(&b->account.text)) != 0 || one->over ||
           other->over || one->turn != other->turn || one->withdrawn != other->withdrawn ||
           memcmp(one->dice, other->dice, MAX_DICE) != 0;
}

/* A number that differs if any holder's value does. A negative variable stands for the phase and the hands.
 */
static uint64_t hash_values(const Layout *layout, const Position *pos, int variable) {
    const Spec *spec = layout->spec;
    if (variable < 0)
        return hash_bytes(pos->phase, position_hand(layout, pos, 0, 0),
                          (size_t)(spec->side_count * spec->kind_count) * sizeof(int32_t));
    const int holders[] = {[PER_GAME] = 1,
                           [PER_SIDE] = spec->side_count,
                           [PER_PIECE] = pos->piece_slots,
                           [PER_SPOT] = spec->board->size};
    uint64_t hash = 0;
    for (int holder = 0; holder < holders[layout->variables[variable].scope]; holder++)
        if (position_get(layout, pos, variable, holder))
            hash = hash_with(hash,
                             (uint64_t)holder << 32 | (uint32_t)position_get(layout, pos, variable, holder));
    return hash;
}

/* Plays a move again, to see which rule last changes a variable. */
typedef struct {
    const Layout *layout;
    const Position *pos;
    int variable, running, culprit;
    uint64_t value;
} Watch;

static void on_rule_fired(void *owner, int rule) {
    Watch *watch = owner;
    uint64_t value = hash_values(watch->layout, watch->pos, watch->variable);
    if (value != watch->value) watch->culprit = watch->running;
    watch->value = value;
    watch->running = rule;
}

static int find_writer(LeakSearch *search, int variable) {
    Game *game = search->game;
    Position *pos = search->test->scratch;
    Watch watch = {&game->layout, pos, variable, .culprit = NO_RULE};
    for (int i = 0; i < 2 && watch.culprit == NO_RULE; i++) {
        position_copy(&game->layout, pos, search->pair[i]->before);
        watch.value = hash_values(&game->layout, pos, variable);
        watch.running = NO_RULE;
        game->observer = (Observer){.fired = on_rule_fired, .owner = &watch};
        umpire_play(game, pos, &search->moves[i]);
        game->observer = (Observer){0};
        on_rule_fired(&watch, NO_RULE);
    }
    return watch.culprit;
}

static void warn(LeakSearch *search, int rule, const char *what) {
    Game *game = search->game;
    Playtest *test = search->test;
    const Rule *blamed = rule == NO_RULE ? hide_rule(game, 0) : &game->rules[rule];
    AUTO_TEXT record = {0}, one = {0}, other = {0};
    notation_write(game, &test->moves[search->parted], &one);
    notation_write(game, &search->other, &other);
    playtest_write(test, test->move_count, false, &record);
    int first = search->report->count;
    report_warning(search->report, blamed->at,
                   "`%s` gives away a secret to %s, who can tell whether move %d was %s or %s: %s",
                   blamed->name, game->spec->sides[search->viewer].name, search->parted + 1,
                   text_string(&one), text_string(&other), what);
    report_attach_record(search->report, first, text_string(&record));
}

static bool report_variables(LeakSearch *search) {
    const Layout *layout = &search->game->layout;
    const Position *a = search->pair[0]->sight->pos, *b = search->pair[1]->sight->pos;
    bool differ = false;
    for (int i = -1; i < layout->variable_count; i++) {
        if (hash_values(layout, a, i) == hash_values(layout, b, i)) continue;
        differ = true;
        bool *is_told = i < 0 ? &search->blamed[MAX_RULES] : &search->named[i];
        if (*is_told) continue;
        *is_told = true;
        AUTO_TEXT what = {0};
        if (i >= 0)
            text_addf(&what, "`%s` differs; list it in a hide rule's `variables`, or announce what happens",
                      layout->variables[i].name);
        else if (a->phase != b->phase)
            text_add(&what,
                     "the phase differs; use a hidden variable in its place, or announce what happens");
        else
            text_add(&what, "a hand differs; give a hide rule `hands = true`, or announce what happens");
        warn(search, find_writer(search, i), text_string(&what));
    }
    return differ;
}

static int find_teller(const Story *a, const Story *b) {
    for (int i = 0; i < a->rule_count || i < b->rule_count; i++) {
        if (i >= a->rule_count || i >= b->rule_count) return (i < a->rule_count ? a : b)->rules[i];
        if (a->rules[i] != b->rules[i]) return (a->rule_count >= b->rule_count ? a : b)->rules[i];
    }
    return a->rule_count ? a->rules[a->rule_count - 1] : NO_RULE;
}

static bool report_story(LeakSearch *search) {
    const Story *a = search->pair[0]->account.story, *b = search->pair[1]->account.story;
    if (strcmp(text_string(&a->text), text_string(&b->text)) == 0) return false;
    int rule = find_teller(a, b);
    if (rule == NO_RULE || search->blamed[rule]) return true;
    search->blamed[rule] = true;
    AUTO_TEXT what = {0};
    text_addf(&what, "one story is \"%s\" and the other \"%s\"; say the same in both, or use `announce`",
              text_string(&a->text), text_string(&b->text));
    warn(search, rule, text_string(&what));
    return true;
}

static bool report_hide_rules(LeakSearch *search) {
    uint32_t differing = search->pair[0]->sight->concealment.rules[search->viewer] ^
                         search->pair[1]->sight->concealment.rules[search->viewer];
    int rule = differing ? search->game->secrets.hides.rules[__builtin_ctz(differing)] : NO_RULE;
    if (differing && !search->blamed[rule]) {
        search->blamed[rule] = true;
        warn(search, rule,
             "it is in force in only one of the games; let its `when` ask only what is in sight");
    }
    return differing != 0;
}

/* What a screen would ask of a view. */
static void exercise_view(Game *game, const Position *view) {
    AUTO_TEXT status = {0};
    Word scratch[MAX_WORDS];
    double score;
    game->footing = ON_VIEW;
    game_enter(game);
    game_write_status(game, view, &status);
    for (int side = 0; side < game->spec->side_count; side++) {
        game_score(game, view, side, &score);
        for (int i = 0; i < game->rule_count; i++)
            if (game->rules[i].shows && game->rules[i].enabled)
                expr_spots(&(Viewpoint){game, view, side, i}, game->rules[i].shows, scratch);
    }
    game_forgive(game);
    game_leave(game);
    game->footing = ON_TRUTH;
}

static bool take_up(Witness *witness, const Position *pos) {
    position_copy(&witness->game->layout, witness->truth, pos);
    return witness_look(witness);
}

static bool draw_move(LeakSearch *search, int which, Sample *sample) {
    bool drawn = umpire_sample(search->game, search->pair[which]->truth, &search->test->random, sample);
    search->work += COST_OF_A_MOVE + MAX_WORK - search->game->budget.left;
    return drawn && !sample->over;
}

/* The second game's choice that is written as the first's move is. */
static bool follow(LeakSearch *search) {
    Game *game = search->game;
    MoveList *list = &search->test->replies;
    uint32_t text = move_text_hash(game, &search->moves[0]);
    if (!umpire_list(game, search->pair[1]->truth, list)) return false;
    for (int i = 0; i < list->count; i++) {
        search->moves[1] = list->moves[i];
        if (move_end(&list->moves[i]) == move_end(&search->moves[0]) &&
            move_text_hash(game, &list->moves[i]) == text)
            return true;
    }
    return false;
}

/* Whether the second game has made a move that leaves it still alike in all fair respects. */
static bool move_second(LeakSearch *search) {
    Witness *second = search->pair[1];
    Sample sample;
    bool can_follow = follow(search), is_seen = search->pair[0]->account.is_seen;
    bool may_part = !is_seen || strchr(text_string(&search->pair[0]->account.text), '?');
    if (may_part && (!can_follow || random_below(&search->test->random, ONE_OTHER_MOVE_IN) == 0) &&
        draw_move(search, 1, &sample) && !moves_equal(&sample.move, &search->moves[0])) {
        if (!witness_watch(second, &sample.move, false)) return false;
        if (!have_parted_fairly(search)) {
            search->parted = search->test->move_count - 1;
            search->other = search->moves[1] = sample.move;
            return true;
        }
        if (!take_up(second, second->before)) return false;
    }
    return can_follow && witness_watch(second, &search->moves[1], false) && !have_parted_fairly(search);
}

static void play_pair(LeakSearch *search) {
    Playtest *test = search->test;
    Witness *first = search->pair[0];
    Sample sample;
    test->move_count = 0;
    search->parted = -1;
    if (!game_start(search->game, test->pos) || !take_up(first, test->pos) ||
        !take_up(search->pair[1], test->pos))
        return;
    while (test->move_count < LONGEST_GAME && search->work < MOST_WORK && draw_move(search, 0, &sample) &&
           GROW(test->moves, test->move_capacity, test->move_count + 1)) {
        test->moves[test->move_count++] = search->moves[0] = sample.move;
        if (!witness_watch(first, &sample.move, false)) return;
        exercise_view(search->game, first->sight->pos);
        /* The second game's positions must not count towards the first's repetitions. */
        search->game->footing = ON_SAMPLE;
        bool is_alike = move_second(search);
        game_forgive(search->game);
        search->game->footing = ON_TRUTH;
        if (is_alike && (search->parted < 0 ||
                         !(report_hide_rules(search) || report_variables(search) || report_story(search))))
            continue;
        search->parted = -1;
        if (!take_up(search->pair[1], first->truth)) return;
    }
}

static void warn_of_failing_hook(Game *game, Report *report) {
    Report *fault = &game->secrets.forgiven;
    if (!fault->count) return;
    for (int i = 0; i < fault->count; i++)
        if (fault->items[i].severity == PARLOR_ERROR) fault->items[i].severity = PARLOR_WARNING;
    fault->errors = 0;
    report_move(report, fault);
    report_note(
        report, NOWHERE,
        "that happened on a side's view, which lacks what is hidden from it; the side is then shown nothing "
        "in its place");
}

void find_leaks(Playtest *test, Report *report) {
    Game *game = test->match->game;
    LeakSearch search = {test, game, report, .parted = -1};
    for (int number = 0; game->secrets.hides.count && search.work < MOST_WORK; number++) {
        search.viewer = number % game->spec->side_count;
        search.work += 10 * COST_OF_A_MOVE;
        for (int i = 0; i < 2; i++) search.pair[i] = witness_new(game, 1U << search.viewer);
        if (search.pair[0] && search.pair[1])
            play_pair(&search);
        else
            game_out_of_memory(game);
        for (int i = 0; i < 2; i++) witness_free(search.pair[i]);
        if (parlor_report_failed(&game->faults)) break;
    }
    report_move(report, &game->faults);
    warn_of_failing_hook(game, report);
}
