#include "ai/features/features.h"

#include <stdlib.h>

#include "ai/features/survey.h"

static void find_relations(Features *features, const Spec *spec) {
    features->side_count = spec->side_count;
    features->team_count = spec->team_count;
    features->relation_count =
        spec->team_count < spec->side_count ? RELATION_PARTNER + 1 : RELATION_ENEMY + 1;
    for (int judge = 0; judge < spec->side_count; judge++)
        for (int owner = 0; owner < spec->side_count; owner++)
            features->relations[judge][owner] = owner == judge ? RELATION_SELF
                                                : spec->sides[owner].team == spec->sides[judge].team
                                                    ? RELATION_PARTNER
                                                    : RELATION_ENEMY;
}

static void read_evaluation(const Reading *reading, const void *family) {
    enum { MOST_POINTS = 100 * POINTS_A_LOGIT, BANDS_FROM = 3 };
    double points = 0;
    if (!game_evaluate(reading->game, reading->pos, reading->side, &points)) return;
    points = points > MOST_POINTS ? MOST_POINTS : points > -MOST_POINTS ? points : -MOST_POINTS;
    float logits = (float)points / POINTS_A_LOGIT;
    /* The part beyond a clear lead is an input of its own, so that the rest can be rescaled without it. */
    float near = logits > BANDS_FROM ? BANDS_FROM : logits > -BANDS_FROM ? logits : -BANDS_FROM;
    input_add(reading, family, reading->side, 0, near);
    if (near != logits) input_add(reading, family, reading->side, 1, (logits - near) / 8);
}

static void add_evaluation(Features *features) {
    Family *family = family_add(features, key_of("evaluate", ""), 2, 1);
    if (!family) return;
    family->priors[0] = POINTS_A_LOGIT;
    family->priors[1] = 8 * POINTS_A_LOGIT;
    features->has_evaluate = true;
    reader_add(features, read_evaluation, family);
}

typedef struct {
    const Family *family;
    float logits[MAX_SIDES]; /* by the side that judges */
} Handicap;

static void read_handicap(const Reading *reading, const void *data) {
    const Handicap *handicap = data;
    if (handicap->logits[reading->side] != 0)
        input_add(reading, handicap->family, reading->side, 0, -handicap->logits[reading->side]);
}

static float prior_of(const Features *features, const Inputs *inputs) {
    float points = 0;
    for (const Input *input = inputs->items; input < inputs->items + inputs->count; input++) {
        int index = features->family_count - 1;
        while (features->families[index]->first_row > (int)input->row) index--;
        const Family *family = features->families[index];
        int row = (int)input->row - family->first_row;
        points += input->value * family->priors[row % family->cells] *
                  role_sign(features, row / family->cells / family->turns);
    }
    return points / POINTS_A_LOGIT;
}

/* Unequal sides were presumably given equal chances, so whatever lead the priors see at the start is taken
 * off. */
static void add_handicap(Features *features, Family *family) {
    Game *game = features->game;
    Handicap *handicap = ARENA_NEW(&game->arena, Handicap, 1);
    Position *start = position_new(&game->layout);
    Inputs inputs;
    if (!start) game_out_of_memory(game);
    bool has_started = handicap && start && game_start(game, start);
    for (int side = 0;
         has_started && side < features->side_count && features_read(features, start, side, &inputs); side++)
        handicap->logits[side] = prior_of(features, &inputs);
    free(start);
    if (!has_started) return;
    family->priors[0] = POINTS_A_LOGIT;
    handicap->family = family;
    reader_add(features, read_handicap, handicap);
}

static bool inherits_evaluate(const Game *game) {
    const Spec *spec = game->spec;
    for (int i = 0; i < spec->script_count; i++)
        if (spec->scripts[i].source == game->evaluate.at.source)
            return spec->scripts[i].layer < spec->layer_count - 1;
    return false;
}

static bool throws_dice(const Game *game) {
    for (int i = 0; i < game->rule_count; i++)
        if (game->rules[i].enabled && game->rules[i].throws) return true;
    return false;
}

static void add_families(Features *features) {
    Game *game = features->game;
    Survey survey = survey_rules(game);
    if (game->evaluate.function) add_evaluation(features);
    Family *handicap = game->evaluate.function ? NULL : family_add(features, key_of("handicap", ""), 1, 1);
    /* The families by spot are the largest, so they come last and go without if room runs out. */
    add_variable_features(features, &survey);
    add_goal_features(features, &survey);
    add_route_features(features, &survey);
    add_connection_features(features, &survey);
    add_mobility_features(features, &survey);
    add_group_features(features, &survey);
    add_set_features(features, &survey);
    add_neighbour_features(features, &survey);
    add_piece_features(features, &survey);
    features->has_guide |= game->evaluate.function || survey.goal_count || survey.track_count ||
                           survey.score_sign || survey.captures;
    features->has_second_opinion = features->has_evaluate && survey.goal_count && inherits_evaluate(game);
    if (handicap && !game->arena.failed) add_handicap(features, handicap);
}

const Features *features_of(Game *game) {
    if (game->features) return game->features;
    game_enter(game);
    Features *features = ARENA_NEW(&game->arena, Features, 1);
    if (features) {
        features->game = game;
        find_relations(features, game->spec);
        features->suits_alpha_beta = game->spec->side_count <= 2 && !throws_dice(game);
        add_families(features);
    }
    if (game->arena.failed) game_out_of_memory(game);
    game->arena.failed = false;
    return game_leave(game) ? game->features = features : NULL;
}

bool features_read(const Features *features, const Position *pos, int side, Inputs *inputs) {
    Game *game = features->game;
    Reading reading = {.game = game, .pos = pos, .side = side, .inputs = inputs};
    for (int owner = 0; owner < features->side_count; owner++) {
        int role = owner * features->relation_count + features->relations[side][owner];
        reading.roles[0][owner] = role;
        reading.roles[1][owner] = 2 * role + (features->relations[pos->turn][owner] != RELATION_ENEMY);
    }
    inputs->count = 0;
    inputs->work = 0;
    /* Each reader has a budget to itself, so that `evaluate` may use as much as it always could. */
    for (int i = 0; i < features->reader_count; i++) {
        game_enter(game);
        features->readers[i].read(&reading, features->readers[i].data);
        inputs->work += work_of_rules(game);
        if (!game_leave(game)) return false;
    }
    return true;
}
