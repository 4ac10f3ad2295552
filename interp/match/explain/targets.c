/* Lists the pieces that one piece can point at without moving, as in a pass or a shot, and those it nearly
 * can. */
#include "game/explain/legality.h"
#include "game/play/conditions.h"
#include "game/text/wording.h"
#include "match/match.h"

typedef struct {
    int rule; /* NO_RULE until one is found */
    Legality legality;
    Text reason;
} Obstacle;

static int find_legal_rule(const Match *match, int from, int to) {
    for (int i = 0; i < match->state.move_count; i++) {
        Leg leg = match->now.legal.moves[i].first;
        if (leg.from == from && leg.to == to && match->game->rules[leg.rule].stays) return leg.rule;
    }
    return NO_RULE;
}

/* A leg that fails before its way is tried, or ends on the wrong sort of piece, was not meant. */
static void try_leg(Game *game, const Position *pos, Leg leg, Obstacle *obstacle) {
    Viewpoint view = {game, pos, pos->turn, leg.rule};
    Move move = move_of_leg(leg);
    Text reason = {0};
    Legality legality = {.reason = &reason};
    Word scratch[MAX_WORDS];
    if (legality_of_move(game, pos, &move, &legality) && legality.failure != FAILS_NOTHING &&
        (legality.legs || legality.failure >= FAILS_THROUGH) &&
        set_has(conditions_spots(&view, STAGE_ONTO, scratch), leg.to)) {
        if (legality.legs && legality.failure == FAILS_AT_ONCE) {
            text_clear(&reason);
            wording_write(&view, (Wording){.text = "{target} could not go on from {to}"},
                          &(Topic){.subject = move_in_play(&view, &move)}, &reason);
        }
        *obstacle = (Obstacle){leg.rule, legality, reason};
    } else {
        text_free(&reason);
    }
}

static void try_rule(Game *game, const Position *pos, Leg leg, Obstacle *obstacle) {
    const Rule *rule = &game->rules[leg.rule];
    if (!rule->stays || !movement_travels(&rule->movement)) return;
    uint8_t dice[MAX_DICE];
    int count = dice_for_rule(rule, pos, dice);
    for (int i = 0; i < count && obstacle->rule == NO_RULE && !game->failed; i++) {
        leg.die = dice[i];
        try_leg(game, pos, leg, obstacle);
    }
}

/* Returns the rule of a move that is refused, with the match's refusal set, or else NO_RULE. */
static int find_refused_rule(Match *match, int from, int to) {
    Game *game = match->game;
    const Position *pos = match->now.pos;
    const RuleList *rules = &game->moves[pos->phase];
    Obstacle obstacle = {.rule = NO_RULE};
    uint8_t kinds[MAX_KINDS];
    for (int kind = 0, count = kinds_meant_at(game, pos, from, kinds); kind < count; kind++)
        for (int i = 0; i < rules->count; i++)
            try_rule(game, pos, (Leg){(Spot)from, (Spot)to, .rule = rules->rules[i], .kind = kinds[kind]},
                     &obstacle);
    if (obstacle.rule == NO_RULE) return NO_RULE;
    const Legality *legality = &obstacle.legality;
    match_refuse(match, NULL, legality->source, "%s", text_string(&obstacle.reason));
    match_check_refusal_text(match, obstacle.reason.failed);
    match->refusal.rule = legality->rule == NO_RULE ? NULL : game->rules[legality->rule].name;
    match->refusal.condition = legality->condition;
    text_free(&obstacle.reason);
    return obstacle.rule;
}

bool parlor_match_targets(parlor_match *match, const char *spot, parlor_target_listener *listener,
                          void *owner, parlor_report *report) {
    if (!(match = match_as_mover_knows_it(match, report))) return false;
    Game *game = match->game;
    const Word *occupied = position_plane(&game->layout, match->now.pos, PLANE_OCCUPIED);
    int from = board_find_spot(game->board, spot);
    if (from == NO_SPOT || match->state.turn < 0 || !match->state.move_count || !set_has(occupied, from))
        return true;
    FOR_EACH_SPOT (to, occupied, game->words) {
        if (to == from) continue;
        int legal = find_legal_rule(match, from, to);
        game_enter(game);
        int rule = legal == NO_RULE ? find_refused_rule(match, from, to) : legal;
        if (!game_leave(game)) return match_fail(match, report);
        if (rule != NO_RULE)
            listener(owner, game->board->names[to], game->rules[rule].name,
                     legal == NO_RULE ? &match->refusal : NULL);
    }
    return true;
}
