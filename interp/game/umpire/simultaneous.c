#include "game/umpire/simultaneous.h"

#include "game/play/play.h"
#include "game/umpire/same_text.h"

/* The first that holds for one of `sides`, or NO_RULE. */
static int rule_in_force(Game *game, const Position *pos, unsigned sides) {
    RuleList rules = game->secrets.simultaneous;
    for (int i = 0; i < rules.count; i++)
        for (unsigned rest = sides; rest; rest &= rest - 1)
            if (rule_in_phase(&game->rules[rules.rules[i]], pos) &&
                conditions_hold_now(&(Viewpoint){game, pos, __builtin_ctz(rest), rules.rules[i]}))
                return rules.rules[i];
    return NO_RULE;
}

bool simultaneous_applies(Game *game, const Position *pos) {
    if (!game->secrets.seal) return false;
    game_enter(game);
    bool applies = pos->sealed || rule_in_force(game, pos, 1U << pos->turn) != NO_RULE;
    return game_leave(game) && applies;
}

typedef struct {
    int side;
    Move leg;
    MoveInPlay subject;
} MadeMove;

static void act_for(Play *play, int side) {
    play->side = play->pos->turn = (uint8_t)side;
    play->subject = (MoveInPlay){NULL, NO_PIECE, NO_PIECE};
}

/* An earlier one may have made it impossible, and then it is lost. */
static bool make_sealed_move(Play *play, const Move *sealed) {
    Move move;
    if (find_same_text(play->game, play->pos, sealed, &move)) {
        play_make_legs(play, &move);
        return true;
    }
    play_fail_try(play, sealed, "{side}'s move can no longer be made", EVERY_SIDE);
    return false;
}

/* No move comes first for an ending, so if it gives them different results, the game is drawn. */
static void run_for_each_move(Play *play, int trigger, const MadeMove *made, int count) {
    Position *pos = play->pos;
    int winners = -1;
    for (const MadeMove *each = made; each < made + count && !pos->over; each++) {
        act_for(play, each->side);
        play->leg = each->leg;
        play->subject = each->subject;
        play_run_trigger(play, trigger);
        if (!pos->over || play->game->gives_places) continue;
        winners = winners < 0 || winners == pos->winners ? pos->winners : 0;
        pos->over = false;
    }
    if (winners < 0) return;
    pos->over = true;
    pos->winners = (uint8_t)winners;
}

static void resolve(Play *play) {
    Game *game = play->game;
    Position *pos = play->pos;
    int count = game->spec->side_count, last = pos->turn, made_count = 0;
    int rule = rule_in_force(game, pos, pos->sealed);
    unsigned sealed = pos->sealed;
    Move moves[MAX_SIDES];
    MadeMove made[MAX_SIDES];
    memcpy(moves, position_sealed_move(&game->layout, pos, 0), (size_t)count * sizeof *moves);
    memset(position_sealed_move(&game->layout, pos, 0), 0, (size_t)count * sizeof *moves);
    pos->sealed = 0;
    play->is_simultaneous = true;
    for (int i = 1; i <= count && !pos->over && !game->failed; i++) {
        int side = (last + i) % count;
        if (!((sealed & ~pos->withdrawn) >> side & 1) || moves[side].first.rule == SKIP_RULE) continue;
        act_for(play, side);
        if (make_sealed_move(play, &moves[side]))
            made[made_count++] = (MadeMove){side, play->leg, play->subject};
    }
    act_for(play, last);
    if (rule != NO_RULE && !pos->over) {
        if (play->is_root) game_note_fired(game, rule);
        if (play_is_heard(play)) play_say(play, SAID_BY_TRIGGER, &game->rules[rule].says, rule, EVERY_SIDE);
        play_effect(play, game->rules[rule].effect);
    }
    RuleList triggers = game->triggers[EVENT_MOVE];
    for (int i = 0; i < triggers.count && !pos->over && !game->failed; i++)
        run_for_each_move(play, triggers.rules[i], made, made_count);
    act_for(play, last);
    play->is_simultaneous = false;
}

bool simultaneous_seal(Play *play, const Move *move) {
    Game *game = play->game;
    Position *pos = play->pos;
    if (!simultaneous_applies(game, pos)) return false;
    if (move->first.rule != SKIP_RULE && game->rules[move->first.rule].spends)
        return !game_fail(
            game, game->rules[move->first.rule].at,
            "`%s` spends a die, so it cannot be simultaneous; the dice last only for their turn",
            game->rules[move->first.rule].name);
    Move *sealed = position_sealed_move(&game->layout, pos, pos->turn);
    *sealed = (Move){.first = move->first};
    memcpy(sealed->next, move->next, move->first.further * sizeof *move->next);
    pos->sealed |= (uint8_t)(1U << pos->turn);
    int next = pos->turn;
    do next = (next + 1) % game->spec->side_count;
    while (pos->withdrawn >> next & 1 && next != pos->turn);
    if (pos->sealed >> next & 1)
        resolve(play);
    else
        play_tell(play, SAID_BY_REFEREE, &(Wording){.text = "{side} has chosen"});
    return true;
}
