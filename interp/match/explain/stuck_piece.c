/* Says why no legal move starts from a spot. */
#include "game/text/wording.h"
#include "match/explain/explanation.h"

enum { MAX_TRIES = 6000 };

/* Of unlike pieces on a shared spot, none of which can move, the first stands for all. */
static Leg leg_from(const Match *match, int rule, int spot) {
    const Game *game = match->game;
    uint8_t kinds[MAX_KINDS];
    kinds_meant_at(game, match->now.pos, spot, kinds);
    bool picks = game->rules[rule].movement.type == MOVEMENT_PICK;
    return (Leg){(Spot)spot, picks ? (Spot)spot : NO_SPOT, .rule = (uint8_t)rule, .kind = kinds[0]};
}

/* Whether every rule refuses the piece itself, wherever it might go. */
static bool explain_piece(Match *match, int spot, Explanation *explanation) {
    Game *game = match->game;
    bool free_to_move = false;
    game_enter(game);
    for (int index = 0; index < game->rule_count; index++) {
        const Rule *rule = &game->rules[index];
        if (rule->type != RULE_MOVE || !rule->alone || !rule->enabled ||
            (!movement_travels(&rule->movement) && rule->movement.type != MOVEMENT_PICK))
            continue;
        Text reason = {0};
        Legality legality = {.reason = &reason};
        uint8_t dice[MAX_DICE];
        Leg leg = leg_from(match, index, spot);
        dice_for_rule(rule, match->now.pos, dice);
        if (leg.to != NO_SPOT) leg.die = dice[0];
        free_to_move |= legality_of_leg(game, match->now.pos, leg, &legality);
        explanation_consider(explanation, &legality, FAILS_AT_ONCE);
    }
    game_leave(game);
    return !free_to_move && explanation->found;
}

/* Only a landing that the piece's movement fits tells anything about the piece. */
static void try_leg(Match *match, Leg leg, Explanation *explanation) {
    Text reason = {0};
    Legality legality = {.reason = &reason};
    Move move = move_of_leg(leg);
    legality_of_move(match->game, match->now.pos, &move, &legality);
    bool fits = legality.legs || legality.failure == FAILS_WRONG_LANDING;
    explanation_consider(explanation, &legality, fits ? FAILS_AT_ONCE : FAILS_THROUGH);
}

static void try_landing(Match *match, int from, int to, Explanation *explanation, int *tries_left) {
    const Game *game = match->game;
    RuleList rules = game->moves[match->now.pos->phase];
    for (int i = 0; i < rules.count; i++) {
        const Rule *rule = &game->rules[rules.rules[i]];
        Leg leg = leg_from(match, rules.rules[i], from);
        if (leg.to == NO_SPOT ? !movement_travels(&rule->movement) : leg.to != to) continue;
        leg.to = (Spot)to;
        uint8_t dice[MAX_DICE];
        for (int die = dice_for_rule(rule, match->now.pos, dice);
             die > 0 && !parlor_report_failed(&game->faults); --*tries_left) {
            leg.die = dice[--die];
            try_leg(match, leg, explanation);
        }
    }
}

typedef enum { HOLDS_AN_OPPONENT, HOLDS_ANOTHER_PIECE, HOLDS_NOTHING } Occupant;

static Occupant occupant_of(const Match *match, int spot) {
    const Layout *layout = &match->game->layout;
    const Position *pos = match->now.pos;
    int id = position_top(layout, pos, spot),
        owner = id == NO_PIECE ? -1 : piece_owner(layout, position_piece(layout, pos, id));
    if (id == NO_PIECE) return HOLDS_NOTHING;
    return owner >= 0 && !(game_team_of(match->game, pos->turn) >> owner & 1) ? HOLDS_AN_OPPONENT
                                                                              : HOLDS_ANOTHER_PIECE;
}

/* Of equal explanations the first stands, and an attack is what a player most likely has in mind. */
static void explain_its_moves(Match *match, int from, Explanation *explanation) {
    int tries_left = MAX_TRIES;
    for (Occupant occupant = HOLDS_AN_OPPONENT; occupant <= HOLDS_NOTHING; occupant++)
        FOR_EACH_SPOT (to, match->game->board->all, match->game->words)
            if (tries_left > 0 && occupant_of(match, to) == occupant)
                try_landing(match, from, to, explanation, &tries_left);
}

static void refuse_for_its_moves(Match *match, const char *input, int from) {
    AUTO_EXPLANATION explanation = {0};
    if (!match->now.legal.chance) explain_its_moves(match, from, &explanation);
    AUTO_TEXT words = {0};
    const Position *pos = match->now.pos;
    int id = piece_meant_at(&match->game->layout, pos, from);
    if (id != NO_PIECE && !match->now.legal.chance) {
        Viewpoint view = {match->game, pos, pos->turn, NO_RULE};
        Move move = move_of_leg((Leg){(Spot)from, NO_SPOT, .rule = SKIP_RULE, .kind = NO_KIND});
        MoveInPlay subject = {&move, id, NO_PIECE};
        wording_write(&view,
                      (Wording){.text = dice_left(pos) ? "{piece} has no move with the {dice_left}"
                                                       : "{piece} has no move"},
                      &(Topic){.subject = subject}, &words);
    } else {
        text_add(&words, "no legal move starts there");
    }
    if (!explanation.found) {
        match_refuse(match, input, "", "%s", text_string(&words));
        match_check_refusal_text(match, words.failed);
    } else if (explanation.legality.failure >= FAILS_FORBID) {
        refuse_with(match, input, &explanation);
    } else {
        text_addf(&words, "; for example, %s", text_string(&explanation.reason));
        refuse_with(match, input, &(Explanation){.legality = explanation.legality, .reason = words});
    }
}

parlor_outcome parlor_match_try_spot(parlor_match *match, const char *spot, parlor_report *report) {
    int from = board_find_spot(match->spec->board, spot);
    if (match->state.turn == PARLOR_NOBODY) return match_refuse(match, spot, "", "the game is over");
    Match *view = match_as_mover_knows_it(match, report);
    if (view != match)
        return view ? match_take_outcome(match, view, parlor_match_try_spot(view, spot, report))
                    : PARLOR_FAILED;
    if (!match->state.move_count) return match_refuse_out_of_turn(match, spot);
    if (from == NO_SPOT) return refuse_as_unreadable(match, spot);
    for (int i = 0; i < match->state.move_count; i++)
        if (match->now.legal.moves[i].first.from == from) return PARLOR_PLAYED;
    AUTO_EXPLANATION explanation = {0};
    if (explain_piece(match, from, &explanation))
        refuse_with(match, spot, &explanation);
    else
        refuse_for_its_moves(match, spot, from);
    return parlor_report_failed(&match->game->faults) ? match_failure(match, report) : PARLOR_REFUSED;
}
