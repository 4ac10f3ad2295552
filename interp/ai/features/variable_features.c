/* What is not on the board: the turn, the phase, the dice, the scores, and the variables of the game and of
 * the sides. */
#include "ai/features/survey.h"

enum { NUMBER_RANGE = 16, NUMBER_CELLS = 2 * NUMBER_RANGE + 2, POINTS_A_SCORE = 100, TYPICAL_SCORES = 5 };

typedef struct {
    const Family *phases[MAX_PHASES], *dice, *scores, *out;
    const Family *variables[MAX_VARIABLES];
    float score_scale;
} StateFamilies;

/* A number is an input by its size, and a flag for each small value. */
static void add_number(const Reading *reading, const Family *family, int owner, float size, int value) {
    enum { LARGEST = 8 };
    input_add(reading, family, owner, 0, size > LARGEST ? LARGEST : size > -LARGEST ? size : -LARGEST);
    input_add(reading, family, owner, 1 + NUMBER_RANGE + clamp_int(value, -NUMBER_RANGE, NUMBER_RANGE), 1);
}

static void read_variable(const Reading *reading, const Family *family, int index, int holder, int owner) {
    const Layout *layout = &reading->game->layout;
    int32_t value = position_get(layout, reading->pos, index, holder);
    if (!value) return;
    switch (layout->variables[index].type) {
    case VALUE_FLAG: input_add(reading, family, owner, 0, 1); break;
    case VALUE_NUMBER: add_number(reading, family, owner, (float)value / (2 * NUMBER_RANGE), value); break;
    case VALUE_SPOT: input_add(reading, family, owner, value - 1, 1); break;
    case VALUE_SIDE: input_add(reading, family, value - 1, 0, 1); break;
    }
}

static void read_variables(const Reading *reading, const StateFamilies *families) {
    const Layout *layout = &reading->game->layout;
    for (int i = 0; i < layout->variable_count; i++) {
        if (!families->variables[i]) continue;
        if (layout->variables[i].scope == PER_GAME)
            read_variable(reading, families->variables[i], i, 0, reading->side);
        else
            for (int side = 0; side < layout->spec->side_count; side++)
                read_variable(reading, families->variables[i], i, side, side);
    }
}

/* The input is the team's lead over the average of the others. */
static void read_scores(const Reading *reading, const StateFamilies *families) {
    enum { MOST = 1000 * 1000 };
    const Spec *spec = reading->game->spec;
    double lead = 0, points = 0;
    for (int side = 0; side < spec->side_count; side++) {
        if (!game_score(reading->game, reading->pos, side, &points)) return;
        bool is_ours = spec->sides[side].team == spec->sides[reading->side].team;
        lead += is_ours ? points : -points / (spec->team_count - 1);
    }
    lead = lead > MOST ? MOST : lead > -MOST ? lead : -MOST;
    add_number(reading, families->scores, reading->side, (float)lead * families->score_scale, (int)lead);
}

static void read_state(const Reading *reading, const void *data) {
    const StateFamilies *families = data;
    const Position *pos = reading->pos;
    input_add(reading, families->phases[pos->phase], reading->side, 0, 1);
    if (pos->dice_count) input_add(reading, families->dice, pos->turn, dice_left(pos), 1);
    for (int i = 0; i < pos->dice_count; i++)
        if (!die_is_spent(pos, i))
            input_add(reading, families->dice, pos->turn,
                      MAX_DICE + 1 + clamp_int(pos->dice[i], 0, MAX_DIE_FACES), 1);
    for (unsigned rest = pos->withdrawn; rest; rest &= rest - 1)
        input_add(reading, families->out, __builtin_ctz(rest), 0, 1);
    read_variables(reading, families);
    if (families->scores) read_scores(reading, families);
}

/* Points that count spots are many, and often change hands, so each says less. */
static float points_in_a_clear_lead(const Game *game) {
    float points = TYPICAL_SCORES;
    for (int i = 0; i < game->scores.count; i++) {
        const Rule *rule = &game->rules[game->scores.rules[i]];
        float each = (float)(rule->points < 0 ? -rule->points : rule->points);
        float many = rule->counting == COUNT_ONCE ? 0 : each * TYPICAL_SCORES;
        if (rule->counting == COUNT_SPOTS && rule->spots->type == EXPR_OWNED)
            many = each * (float)game->board->spot_count / TYPICAL_SCORES;
        if (many > points) points = many;
    }
    return points;
}

void add_variable_features(Features *features, const Survey *survey) {
    Game *game = features->game;
    StateFamilies *families = ARENA_NEW(&game->arena, StateFamilies, 1);
    if (!families) return;
    for (int i = 0; i < game->phase_count; i++)
        families->phases[i] = family_add(features, key_of("phase", game->phases[i].name), 1, 2);
    families->dice = family_add(features, key_of("dice", ""), MAX_DICE + MAX_DIE_FACES + 2, 1);
    families->out = family_add(features, key_of("out", ""), 1, 1);
    for (int i = 0; i < game->layout.variable_count; i++) {
        const Variable *variable = &game->layout.variables[i];
        int cells = variable->type == VALUE_SPOT     ? game->board->size
                    : variable->type == VALUE_NUMBER ? NUMBER_CELLS
                                                     : 1;
        if (!variable_is_on_board(variable))
            families->variables[i] = family_add(features, key_of("variable", variable->name), cells, 2);
    }
    Family *scores = game->scores.count ? family_add(features, key_of("scores", ""), NUMBER_CELLS, 2) : NULL;
    if (scores) scores->priors[0] = (float)(survey->score_sign * POINTS_A_SCORE * TYPICAL_SCORES);
    families->scores = scores;
    families->score_scale = 1 / points_in_a_clear_lead(game);
    reader_add(features, read_state, families);
}
