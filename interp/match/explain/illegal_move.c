/* Says why input is refused. It checks each way to complete each parse, and the one that gets farthest
 * through its rule's conditions gives the reason. */
#include <ctype.h>
#include <stdio.h>

#include "base/ascii.h"
#include "base/names.h"
#include "game/text/wording.h"
#include "match/explain/explanation.h"

enum { MAX_TRIES = 2000 };

static int rank(const Legality *legality) {
    /* Getting through a leg counts for more than any one stage, if the next leg's rule is about the move. */
    bool is_relevant = legality->failure > FAILS_OTHER_LANDING || legality->failure == FAILS_AT_ONCE;
    return (int)legality->failure + (legality->legs ? FAILS_NOTHING * (2 * legality->legs + is_relevant) : 0);
}

/* A rule whose movement fits, and which is only kept from the landing, explains better than one that is wrong
 * about both. */
static int compare_legalities(const Legality *legality, const Legality *other) {
    if (legality->legs == other->legs && legality->failure == FAILS_WRONG_LANDING && other->lands_badly)
        return 1;
    if (legality->legs == other->legs && other->failure == FAILS_WRONG_LANDING && legality->lands_badly)
        return -1;
    int lead = rank(legality) - rank(other);
    return lead || legality->rule != other->rule ? lead : legality->passed - other->passed;
}

void explanation_consider(Explanation *explanation, Legality *legality, FailurePoint least) {
    const Legality *best = &explanation->legality;
    int lead = explanation->found ? compare_legalities(legality, best) : 1;
    bool same_words = strcmp(text_string(legality->reason), text_string(&explanation->reason)) == 0;
    if (lead == 0 && legality->rule != best->rule && !same_words) explanation->contested = true;
    if (legality->failure != FAILS_NOTHING && legality->failure >= least &&
        (lead > 0 || (lead == 0 && legality->own_words && !best->own_words))) {
        Text old = explanation->reason;
        *explanation = (Explanation){.legality = *legality, .reason = *legality->reason, .found = true};
        *legality->reason = old;
    }
    text_free(legality->reason);
}

void explanation_try(Explanation *explanation, Game *game, const Position *pos, const Move *move,
                     FailurePoint least) {
    Text reason = {0};
    Legality legality = {.reason = &reason};
    if (!parlor_report_failed(&game->faults)) legality_of_move(game, pos, move, &legality);
    explanation_consider(explanation, &legality, least);
}

typedef struct {
    Match *match;
    const ParsedMove *parsed;
    Explanation *explanation;
    int tries_left;
} MoveCompleter;

/* The kinds that the moving piece may be of, and how many there are. */
static int list_kinds(const MoveCompleter *completer, const Move *move, uint8_t kinds[MAX_KINDS]) {
    const Game *game = completer->match->game;
    bool is_given = parsed_move_has(completer->parsed, PART_KIND);
    if (move->first.from != NO_SPOT) {
        int count = kinds_meant_at(game, completer->match->now.pos, move->first.from, kinds);
        if (!is_given || !memchr(kinds, move->first.kind, (size_t)count)) return count;
    } else if (!is_given && game->rules[move->first.rule].places) {
        for (int kind = 0; kind < game->spec->kind_count; kind++) kinds[kind] = (uint8_t)kind;
        return game->spec->kind_count;
    }
    kinds[0] = move->first.kind;
    return 1;
}

static void try_each_kind_and_die(MoveCompleter *completer, Move move) {
    Game *game = completer->match->game;
    const Position *pos = completer->match->now.pos;
    const Rule *rule = &game->rules[move.first.rule];
    uint8_t dice[MAX_DICE] = {move.first.die};
    int dice_count = parsed_move_has(completer->parsed, PART_DIE) ? 1 : dice_for_rule(rule, pos, dice);
    uint8_t kinds[MAX_KINDS];
    for (int kind = 0, count = list_kinds(completer, &move, kinds); kind < count; kind++)
        for (int i = 0; i < dice_count && completer->tries_left > 0; i++, completer->tries_left--) {
            move.first.die = dice[i];
            move.first.kind = kinds[kind];
            explanation_try(completer->explanation, game, pos, &move, FAILS_AT_ONCE);
        }
}

static void try_each_start(MoveCompleter *completer, Move move) {
    const Game *game = completer->match->game;
    const Movement *movement = &game->rules[move.first.rule].movement;
    if (movement->type == MOVEMENT_PICK) move.first.from = move.first.to;
    if (move.first.from != NO_SPOT || !movement_travels(movement)) {
        try_each_kind_and_die(completer, move);
        return;
    }
    FOR_EACH_SPOT (from, position_plane(&game->layout, completer->match->now.pos, PLANE_OCCUPIED),
                   game->words) {
        move.first.from = (Spot)from;
        try_each_kind_and_die(completer, move);
    }
}

static void try_each_landing(MoveCompleter *completer) {
    const Game *game = completer->match->game;
    Move move = completer->parsed->move;
    if (move.first.to != NO_SPOT || game->rules[move.first.rule].movement.type == MOVEMENT_NONE) {
        try_each_start(completer, move);
        return;
    }
    FOR_EACH_SPOT (to, game->board->all, game->words) {
        move.first.to = (Spot)to;
        if (parsed_move_matches(game, completer->parsed, &move)) try_each_start(completer, move);
    }
}

/* As against a side's move when chance is to move, or the other way round. */
static bool is_for_mover(const Match *match, const ParsedMove *parsed) {
    return (match->game->rules[parsed->move.first.rule].type == RULE_CHANCE) == match->now.legal.chance;
}

/* Where spots have numbers, `8-10` may also be read as an 8 that enters at 10. Without an 8 to play, the
 * reading that has no die is the one that was meant. */
static bool takes_spot_for_die(const Match *match, const ParsedMoves *parses, const ParsedMove *parsed) {
    uint8_t dice[MAX_DICE];
    if (!parsed_move_has(parsed, PART_DIE) ||
        memchr(dice, parsed->move.first.die, (size_t)dice_numbers_left(match->now.pos, dice)))
        return false;
    for (int i = 0; i < parses->count; i++) {
        const ParsedMove *other = &parses->items[i];
        if (!parsed_move_has(other, PART_DIE) && other->move.first.from != NO_SPOT &&
            other->move.first.to != NO_SPOT && is_for_mover(match, other))
            return true;
    }
    return false;
}

void explanation_try_parses(Explanation *explanation, Match *match, const ParsedMoves *parses) {
    MoveCompleter completer = {match, NULL, explanation, MAX_TRIES};
    for (int i = 0; i < parses->count; i++) {
        completer.parsed = &parses->items[i];
        if (is_for_mover(match, completer.parsed) && !takes_spot_for_die(match, parses, completer.parsed))
            try_each_landing(&completer);
    }
}

parlor_outcome refuse_with(Match *match, const char *input, const Explanation *explanation) {
    const Legality *legality = &explanation->legality;
    const Rule *rule = legality->rule == NO_RULE ? NULL : &match->game->rules[legality->rule];
    AUTO_TEXT source = {0};
    text_add(&source, legality->source);
    if (rule && !*legality->source) text_addf(&source, "rule `%s`", rule->name);
    /* A stock reason says little, and without a source there is nowhere else to look. */
    if (rule && !*legality->source && !legality->own_words && *rule->text)
        text_addf(&source, ": %s", rule->text);
    match_refuse(match, input, text_string(&source), "%s", text_string(&explanation->reason));
    match_check_refusal_text(match, source.failed || explanation->reason.failed);
    match->refusal.rule = rule ? rule->name : NULL;
    match->refusal.condition = legality->condition;
    return PARLOR_REFUSED;
}

static bool is_known_word(const Game *game, const char *word) {
    for (int kind = 0; kind < game->spec->kind_count; kind++)
        if (ascii_strcasecmp(word, game->spec->kinds[kind].id) == 0 ||
            ascii_strcasecmp(word, game->spec->kinds[kind].name) == 0)
            return true;
    return strspn(word, "0123456789") == strlen(word) || ascii_strcasecmp(word, "x") == 0 ||
           ascii_strcasecmp(word, "to") == 0;
}

/* A move that names one spot rightly, or a word that is nearly a spot, has most likely misspelt a spot. */
parlor_outcome refuse_as_unreadable(Match *match, const char *input) {
    const Game *game = match->game;
    char word[MAX_NAME_LENGTH + 1], unknown[MAX_NAME_LENGTH + 1] = "";
    int spots = 0, words = 0;
    for (const char *at = input; *at;) {
        int length = 0;
        while (is_name_character(at[length])) length++;
        snprintf(word, sizeof word, "%.*s", length, at);
        at += length ? length : 1;
        words += length > 0;
        if (length && board_find_spot(game->board, word) != NO_SPOT)
            spots++;
        else if (length && !*unknown && !is_known_word(game, word))
            memcpy(unknown, word, sizeof word);
    }
    Suggestion nearest = {.typed = unknown};
    if (game->board->shape == BOARD_GRAPH)
        FOR_EACH_SPOT (spot, game->board->all, game->words)
            suggestion_offer(&nearest, game->board->names[spot]);
    bool ends_in_digit = *unknown && isdigit((unsigned char)unknown[strlen(unknown) - 1]);
    const char *noun = game->board->shape == BOARD_SQUARE ? "square" : "spot";
    const char *example = match->now.moves[match->state.move_count / 2].text;
    if (*unknown && nearest.best && (spots || words > 1 || ends_in_digit))
        return match_refuse(match, input, "", "there is no %s `%s`%s", noun, unknown,
                            suggestion_phrase(&nearest));
    if (*unknown && ends_in_digit)
        return match_refuse(match, input, "", "there is no %s `%s`; a move here looks like %s", noun, unknown,
                            example);
    return match_refuse(match, input, "", "that is not a move; a move here looks like %s", example);
}

static void reword(const Match *match, const ParsedMove *parsed, Explanation *explanation,
                   const char *template) {
    Viewpoint view = {match->game, match->now.pos, match->now.pos->turn, NO_RULE};
    text_clear(&explanation->reason);
    wording_write(&view, (Wording){.text = template}, &(Topic){.subject = move_in_play(&view, &parsed->move)},
                  &explanation->reason);
}

/* Where a piece has several ways of moving, one rule's distance would mislead. */
static void generalise_over_rules(const Match *match, const ParsedMove *parsed, Explanation *explanation) {
    Legality *legality = &explanation->legality;
    if (!explanation->contested || legality->own_words || legality->legs ||
        parsed->move.first.from == NO_SPOT || parsed->move.first.to == NO_SPOT ||
        (legality->failure != FAILS_DIRECTION && legality->failure != FAILS_DISTANCE))
        return;
    reword(match, parsed, explanation, "{piece} cannot move from {from} to {to}");
    *legality = (Legality){.rule = NO_RULE, .source = ""};
}

/* With the die left out, no one die's complaint is the point. */
static void generalise_over_dice(const Match *match, const ParsedMove *parsed, Explanation *explanation) {
    const Position *pos = match->now.pos;
    Game *game = match->game;
    if (explanation->legality.failure != FAILS_DISTANCE || parsed_move_has(parsed, PART_DIE) ||
        dice_left(pos) < 2 || game->rules[explanation->legality.rule].spends == SPEND_NOTHING ||
        parsed->move.first.from == NO_SPOT || parsed->move.first.to == NO_SPOT)
        return;
    /* The dice's sum is one distance, which the rule's own complaint names. */
    if (game->rules[explanation->legality.rule].spends != SPEND_DIE && !explanation->contested) return;
    Word start[MAX_WORDS] = {0};
    uint16_t steps[MAX_SPOTS];
    set_add(start, parsed->move.first.from);
    board_distances(game->board, start, steps);
    reword(match, parsed, explanation, "{piece} cannot reach {to} with the {dice_left}");
    explanation->contested = false;
    int shortest = steps[parsed->move.first.to];
    if (shortest != UNREACHABLE)
        text_addf(&explanation->reason, "; it is %d step%s away", shortest, shortest == 1 ? "" : "s");
}

static bool names_absent_kind(const Match *match, const ParsedMove *parsed) {
    Leg leg = parsed->move.first;
    uint8_t kinds[MAX_KINDS];
    return parsed_move_has(parsed, PART_KIND) && leg.from != NO_SPOT &&
           layout_is_shared(&match->game->layout, leg.from) &&
           !memchr(kinds, leg.kind, (size_t)kinds_meant_at(match->game, match->now.pos, leg.from, kinds));
}

parlor_outcome explain_refusal(Match *match, const char *input, const ParsedMoves *parses,
                               Explanation *explanation) {
    bool wrong_mover = false;
    for (int i = 0; i < parses->count; i++) wrong_mover |= !is_for_mover(match, &parses->items[i]);
    if (!parses->count || !names_absent_kind(match, &parses->items[0]))
        explanation_try_parses(explanation, match, parses);
    if (explanation->found && parses->count) {
        generalise_over_dice(match, &parses->items[0], explanation);
        generalise_over_rules(match, &parses->items[0], explanation);
    }
    /* A lone spot parses as a placement, which is seldom what was meant once the placing is over. */
    bool lone_spot = board_find_spot(match->spec->board, input) != NO_SPOT;
    bool misread = lone_spot && explanation->found && explanation->legality.failure == FAILS_OTHER_PHASE;
    const char *mover = match->spec->sides[match->now.pos->turn].name;
    if (explanation->found && !misread)
        refuse_with(match, input, explanation);
    else if (match->now.legal.chance && (wrong_mover || ascii_strcasecmp(input, "skip") == 0))
        match_refuse(match, input, "", "chance moves first, with a move such as %s",
                     match->now.moves[0].text);
    else if (wrong_mover)
        match_refuse(match, input, "", "it is %s%s move, not chance's", mover, wording_possessive(mover));
    else if (ascii_strcasecmp(input, "skip") == 0)
        match_refuse(match, input, "", "a side may skip only when it has no legal move");
    else if (parses->count && names_absent_kind(match, &parses->items[0]))
        match_refuse(match, input, "", "%s has no %s at %s", mover,
                     match->spec->kinds[parses->items[0].move.first.kind].name,
                     match->spec->board->names[parses->items[0].move.first.from]);
    else if (parses->count && !misread)
        match_refuse(match, input, "", "that is not a legal move here");
    else
        refuse_as_unreadable(match, input);
    match->refusal.unreadable = !parses->count && !explanation->found && ascii_strcasecmp(input, "skip") != 0;
    return PARLOR_REFUSED;
}
