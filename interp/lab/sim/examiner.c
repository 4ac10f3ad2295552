#include "lab/sim/examiner.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/grow.h"
#include "game/explain/legality.h"
#include "game/text/notation.h"
#include "script/script.h"

/* Explaining a move is slow, so of those in which two lists differ only so many are explained. */
enum { MOST_EXPLAINED = 12 };

/* One of the two rulesets, and what it makes of the position. */
typedef struct {
    Game *game;
    Translation to_other;
    const Position *pos;
    Position *after;
    MoveList legal;
    uint64_t *keys; /* of the legal moves' texts, and then the same sorted */
    int key_capacity;
    bool fired[MAX_RULES];
} Referee;

/* A change that may be to blame in this position, with a move that shows it. */
typedef struct {
    const Referee *referee; /* whose move it is; NULL if the change is not suspected */
    const Move *move;       /* may be NULL */
    Difference difference;
} Suspicion;

struct Examiner {
    const ChangeList *list;
    Referee variant, ancestor;
    Position *translated, *expected; /* the variant's position before and after its move, for the ancestor */
    Suspicion *suspicions;           /* by change */
    Impact (*impacts)[IMPACT_TYPES]; /* by change, in this game */
    int64_t number, positions;
    int ply;
    Text text;
    bool out_of_memory;
};

Examiner *examiner_open(const ChangeList *list, Game *variant, Report *report) {
    AUTO_CLEAR Report loading = {0};
    Game *ancestor = script_open_game(list->ancestor, &loading);
    if (!ancestor) {
        report_move(report, &loading);
        return NULL;
    }
    Examiner *examiner = malloc(sizeof *examiner);
    if (!examiner) {
        script_close_game(ancestor);
        report_out_of_memory(report);
        return NULL;
    }
    *examiner = (Examiner){.list = list,
                           .variant = {variant, .after = position_new(&variant->layout)},
                           .ancestor = {ancestor, .after = position_new(&ancestor->layout)},
                           .translated = position_new(&ancestor->layout),
                           .expected = position_new(&ancestor->layout),
                           .suspicions = calloc((size_t)list->count, sizeof *examiner->suspicions),
                           .impacts = calloc((size_t)list->count, sizeof *examiner->impacts)};
    translation_init(&examiner->variant.to_other, variant, ancestor);
    translation_init(&examiner->ancestor.to_other, ancestor, variant);
    if (examiner->variant.after && examiner->ancestor.after && examiner->translated && examiner->expected &&
        examiner->suspicions && examiner->impacts)
        return examiner;
    examiner_close(examiner);
    report_out_of_memory(report);
    return NULL;
}

static void referee_free(Referee *referee) {
    free(referee->after);
    free(referee->keys);
    move_list_free(&referee->legal);
}

void examiner_close(Examiner *examiner) {
    if (!examiner) return;
    referee_free(&examiner->variant);
    referee_free(&examiner->ancestor);
    script_close_game(examiner->ancestor.game);
    free(examiner->translated);
    free(examiner->expected);
    free(examiner->suspicions);
    free(examiner->impacts);
    text_free(&examiner->text);
    free(examiner);
}

void examiner_begin(Examiner *examiner, int64_t number) {
    examiner->number = number;
    examiner->positions = 0;
    memset(examiner->impacts, 0, (size_t)examiner->list->count * sizeof *examiner->impacts);
}

static const char *write_move(Examiner *examiner, const Referee *referee, const Move *move) {
    text_clear(&examiner->text);
    if (move) notation_write(referee->game, move, &examiner->text);
    examiner->out_of_memory |= examiner->text.failed;
    return text_string(&examiner->text);
}

static uint64_t key_of(Examiner *examiner, const Referee *referee, const Move *move) {
    const char *text = write_move(examiner, referee, move);
    return hash_bytes(0, text, strlen(text));
}

/* ---- Blame ---- */

static void suspect(Examiner *examiner, int change, Suspicion suspicion) {
    if (!examiner->suspicions[change].referee) examiner->suspicions[change] = suspicion;
    if (!examiner->suspicions[ANY_CHANGE].referee) examiner->suspicions[ANY_CHANGE] = suspicion;
}

static void count_impact(Examiner *examiner, Impact *impact, const Suspicion *suspicion) {
    if (impact->positions++) return;
    impact->games = 1;
    impact->first.game = examiner->number;
    impact->first.ply = examiner->ply;
    impact->first.difference = suspicion->difference;
    const char *text = write_move(examiner, suspicion->referee, suspicion->move);
    if (strlen(text) < sizeof impact->first.move)
        snprintf(impact->first.move, sizeof impact->first.move, "%s", text);
}

/* A rule that the variant left alone is blamed only if none that it changed is: a new capture, say, also
 * makes the old "you must capture" refuse other moves. */
static void settle_blame(Examiner *examiner, ImpactType type) {
    const ChangeList *list = examiner->list;
    Suspicion *suspicions = examiner->suspicions;
    if (!suspicions[ANY_CHANGE].referee) return;
    int end = list->count;
    for (int change = list->own_count - 1; change > ANY_CHANGE; change--) {
        if (!suspicions[change].referee) continue;
        suspicions[ANY_CHANGE] = suspicions[change];
        end = list->own_count;
    }
    for (int change = 0; change < end; change++)
        if (suspicions[change].referee)
            count_impact(examiner, &examiner->impacts[change][type], &suspicions[change]);
    memset(suspicions, 0, (size_t)list->count * sizeof *suspicions);
}

/* The first of a move's rules that the other referee lacks, or else the rule that begins it. */
static int find_foreign_rule(const Referee *referee, const Move *move) {
    Leg leg = move->first;
    for (int index = 1; referee->to_other.rules[leg.rule] >= 0 && index <= move->first.further; index++)
        leg = move_next_leg(referee->game, move, leg, index);
    return referee->to_other.rules[leg.rule] < 0 ? leg.rule : move->first.rule;
}

/* Asks the referee that lacks a move why. Its `pos` is NULL if it has no such phase. */
static int explain(Examiner *examiner, const Referee *has, const Referee *lacks, const Move *move) {
    if (move->first.rule == SKIP_RULE) return ANY_CHANGE;
    Move same;
    text_clear(&examiner->text);
    Legality legality = {.reason = &examiner->text}; /* without words, it may not name the condition */
    if (lacks->pos && translate_move(&has->to_other, move, &same) &&
        legality_of_move(lacks->game, lacks->pos, &same, &legality) && legality.failure != FAILS_NOTHING &&
        legality.rule != NO_RULE)
        return change_list_find(examiner->list, lacks->game->rules[legality.rule].name, legality.condition);
    return change_list_find(examiner->list, has->game->rules[find_foreign_rule(has, move)].name, NULL);
}

/* ---- The legal moves ---- */

static int by_key(const void *a, const void *b) {
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

static bool make_keys(Examiner *examiner, Referee *referee) {
    int count = referee->legal.count;
    if (!GROW(referee->keys, referee->key_capacity, 2 * count + 1)) {
        examiner->out_of_memory = true;
        return false;
    }
    for (int i = 0; i < count; i++)
        referee->keys[i] = referee->keys[count + i] = key_of(examiner, referee, &referee->legal.moves[i]);
    qsort(referee->keys + count, (size_t)count, sizeof *referee->keys, by_key);
    return true;
}

static bool has_key(const Referee *referee, uint64_t key) {
    return bsearch(&key, referee->keys + referee->legal.count, (size_t)referee->legal.count, sizeof key,
                   by_key);
}

/* Most positions have the same moves in the same order, which shows without writing them. */
static bool lists_plainly_agree(const Referee *variant, const Referee *ancestor) {
    bool agree = variant->legal.count == ancestor->legal.count && !variant->legal.chance;
    for (int i = 0; agree && i < variant->legal.count; i++) {
        Move same;
        agree = translate_move(&variant->to_other, &variant->legal.moves[i], &same) &&
                moves_equal(&same, &ancestor->legal.moves[i]);
    }
    return agree;
}

/* A rule's first missing move is always explained, so that one rule with many does not hide the others. */
static void blame_missing(Examiner *examiner, const Referee *has, const Referee *lacks,
                          Difference difference) {
    for (int i = 0, explained = 0, last_rule = NO_RULE; i < has->legal.count; i++) {
        const Move *move = &has->legal.moves[i];
        if (has_key(lacks, has->keys[i]) || (explained++ >= MOST_EXPLAINED && move->first.rule == last_rule))
            continue;
        last_rule = move->first.rule;
        suspect(examiner, explain(examiner, has, lacks, move), (Suspicion){has, move, difference});
    }
}

/* NAN after a fault. */
static double weight_of(const Referee *referee, int index) {
    uint64_t weight = 0;
    return game_weigh(referee->game, referee->pos, &referee->legal.moves[index], &weight) ? (double)weight
                                                                                          : NAN;
}

static int index_of_key(const Referee *referee, uint64_t key) {
    int index = 0;
    while (index < referee->legal.count && referee->keys[index] != key) index++;
    return index < referee->legal.count ? index : -1;
}

/* For two lists of chance's that have the same outcomes. */
static void blame_weights(Examiner *examiner) {
    const Referee *variant = &examiner->variant, *ancestor = &examiner->ancestor;
    double total = 0, old_total = 0;
    for (int i = 0; i < variant->legal.count; i++) {
        total += weight_of(variant, i);
        old_total += weight_of(ancestor, i);
    }
    for (int i = 0; i < variant->legal.count; i++) {
        const Move *move = &variant->legal.moves[i];
        int same = ancestor->keys[i] == variant->keys[i] ? i : index_of_key(ancestor, variant->keys[i]);
        if (same >= 0 && fabs(weight_of(variant, i) / total - weight_of(ancestor, same) / old_total) > 1e-12)
            suspect(examiner,
                    change_list_find(examiner->list, variant->game->rules[move->first.rule].name, NULL),
                    (Suspicion){variant, move, MOVE_REWEIGHED});
    }
}

/* Returns the ancestor's move with the text of `move`, or NULL. */
static const Move *compare_lists(Examiner *examiner, const Move *move) {
    Referee *variant = &examiner->variant, *ancestor = &examiner->ancestor;
    bool agree = lists_plainly_agree(variant, ancestor);
    for (int i = 0; agree && move && i < variant->legal.count; i++)
        if (moves_equal(move, &variant->legal.moves[i])) return &ancestor->legal.moves[i];
    if (!make_keys(examiner, variant) || !make_keys(examiner, ancestor)) return NULL;
    blame_missing(examiner, variant, ancestor, MOVE_ALLOWED);
    blame_missing(examiner, ancestor, variant, MOVE_REFUSED);
    if (!examiner->suspicions[ANY_CHANGE].referee && variant->legal.chance && ancestor->legal.chance &&
        variant->legal.count == ancestor->legal.count)
        blame_weights(examiner);
    settle_blame(examiner, ON_MOVES);
    int index = move ? index_of_key(ancestor, key_of(examiner, variant, move)) : -1;
    return index < 0 ? NULL : &ancestor->legal.moves[index];
}

/* ---- What a move does ---- */

static void note_fired(void *referee, int rule) {
    ((Referee *)referee)->fired[rule] = true;
}

static bool try_move(Referee *referee, const Move *move) {
    position_copy(&referee->game->layout, referee->after, referee->pos);
    return game_play(referee->game, referee->after, move);
}

static bool is_added_trigger(const Examiner *examiner, int rule) {
    RuleType type = examiner->variant.game->rules[rule].type;
    return (type == RULE_TRIGGER || type == RULE_ENDING) && examiner->variant.to_other.rules[rule] < 0;
}

/* Suspects the variant's changes to the rules that fired, and any rule that fired for this referee alone. */
static void blame_fired(Examiner *examiner, const Referee *referee, const Referee *other,
                        Suspicion suspicion) {
    const ChangeList *list = examiner->list;
    for (int index = 0; index < referee->game->rule_count; index++) {
        const Rule *rule = &referee->game->rules[index];
        if (!referee->fired[index] || rule->type == RULE_FORBID || rule->type == RULE_PRIORITY) continue;
        if (suspicion.move && referee == &examiner->variant && is_added_trigger(examiner, index)) continue;
        int twin = referee->to_other.rules[index];
        bool alone = twin < 0 || !other->fired[twin];
        if (alone) suspect(examiner, change_list_find(list, rule->name, NULL), suspicion);
        /* A condition only decides whether its rule fires. */
        for (int change = ANY_CHANGE + 1; change < list->own_count; change++)
            if (change_is_about(&list->changes[change], rule) &&
                (alone || !strchr(list->changes[change].name, '.')))
                suspect(examiner, change, suspicion);
    }
}

/* What the ancestor can see of the variant's position after its move, which leaves out the variables that the
 * variant added. */
static uint64_t visible_result(Examiner *examiner) {
    const Referee *variant = &examiner->variant;
    bool has_phase = translate_position(&variant->to_other, variant->after, examiner->expected);
    uint64_t hash = position_hash(&examiner->ancestor.game->layout, examiner->expected);
    return has_phase ? hash : hash_with(hash, variant->after->phase);
}

/* Many an added trigger only keeps count, so each that fired is tried by playing the move without it. */
static void blame_added_triggers(Examiner *examiner, const Move *move) {
    Referee *variant = &examiner->variant;
    Game *game = variant->game;
    bool fired[MAX_RULES];
    memcpy(fired, variant->fired, sizeof fired);
    uint64_t result = 0;
    for (int index = 0, tried = 0; index < game->rule_count; index++) {
        if (!fired[index] || !is_added_trigger(examiner, index)) continue;
        if (!tried++) result = visible_result(examiner);
        Rule *rule = &game->rules[index];
        uint32_t phases = rule->phases;
        rule->phases = 0;
        bool matters = !try_move(variant, move) || visible_result(examiner) != result;
        rule->phases = phases;
        if (matters)
            suspect(examiner, change_list_find(examiner->list, rule->name, NULL),
                    (Suspicion){variant, move, MOVE_REDIRECTED});
    }
}

static void blame_result(Examiner *examiner, const Move *move) {
    Suspicion suspicion = {&examiner->variant, move, MOVE_REDIRECTED};
    suspect(examiner, ANY_CHANGE, suspicion);
    blame_fired(examiner, &examiner->variant, &examiner->ancestor, suspicion);
    blame_fired(examiner, &examiner->ancestor, &examiner->variant, suspicion);
}

/* `same` is the ancestor's move, or NULL if it has none like it. */
static void compare_results(Examiner *examiner, const Move *move, const Move *same) {
    Referee *variant = &examiner->variant, *ancestor = &examiner->ancestor;
    if (!try_move(variant, move) || (same && !try_move(ancestor, same))) return;
    if (same && visible_result(examiner) == position_hash(&ancestor->game->layout, ancestor->after)) return;
    if (same) blame_result(examiner, move);
    blame_added_triggers(examiner, move);
    settle_blame(examiner, ON_RESULTS);
}

static void compare(Examiner *examiner, const Position *pos, const Move *move) {
    Referee *variant = &examiner->variant, *ancestor = &examiner->ancestor;
    variant->pos = pos;
    ancestor->pos =
        translate_position(&variant->to_other, pos, examiner->translated) ? examiner->translated : NULL;
    ancestor->legal.count = 0;
    ancestor->legal.chance = false;
    if (!game_note_position(ancestor->game, examiner->translated) ||
        !game_list_moves(variant->game, pos, &variant->legal) ||
        (ancestor->pos && !game_list_moves(ancestor->game, ancestor->pos, &ancestor->legal)))
        return;
    examiner->positions++;
    /* An ending on `no_move` has applied in one of them, or in both with other winners. */
    bool has_ended = !variant->legal.count, had_ended = !ancestor->legal.count;
    if (ancestor->pos && (has_ended || had_ended)) {
        const MoveList *rest = has_ended ? &ancestor->legal : &variant->legal;
        if (!rest->count || rest->moves[0].first.rule == SKIP_RULE) {
            if (has_ended != had_ended || variant->legal.winners != ancestor->legal.winners)
                blame_result(examiner, NULL);
            settle_blame(examiner, ON_RESULTS);
            return;
        }
    }
    const Move *same = compare_lists(examiner, move);
    if (move) compare_results(examiner, move, ancestor->pos ? same : NULL);
}

bool examiner_look(Examiner *examiner, const Position *pos, const Move *move, int ply) {
    Referee *both[] = {&examiner->variant, &examiner->ancestor};
    Observer observer = examiner->variant.game->observer;
    for (int i = 0; i < 2; i++) {
        memset(both[i]->fired, 0, sizeof both[i]->fired);
        both[i]->game->observer = (Observer){.fired = note_fired, .owner = both[i]};
    }
    examiner->ply = ply;
    compare(examiner, pos, move);
    examiner->variant.game->observer = observer;
    for (int i = 0; i < 2; i++) {
        examiner->out_of_memory |= both[i]->game->faults.out_of_memory;
        parlor_report_clear(&both[i]->game->faults);
    }
    return !examiner->out_of_memory;
}

void examiner_add_to(const Examiner *examiner, Totals *totals) {
    totals->examined_games++;
    totals->examined_positions += examiner->positions;
    for (int change = 0; change < examiner->list->count; change++)
        for (ImpactType type = 0; type < IMPACT_TYPES; type++)
            impact_add(&totals->impacts[change][type], &examiner->impacts[change][type]);
}
