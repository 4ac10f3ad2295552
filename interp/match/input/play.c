/* Finds the legal moves that a line of input means, and plays them. */
#include <stdio.h>

#include "base/ascii.h"
#include "base/names.h"
#include "match/input/algebraic.h"
#include "match/input/dice_path.h"

enum { MAX_SHOWN = 6 };

/* The legal moves that some input fits: how many there are, and the first few. */
typedef struct {
    int count;
    int indexes[MAX_SHOWN];
} Matches;

static void add_match(Matches *found, int index) {
    if (found->count++ < MAX_SHOWN) found->indexes[found->count - 1] = index;
}

static Matches find_matching(const Match *match, const ParsedMoves *parses) {
    Matches found = {0};
    for (int i = 0; i < match->state.move_count; i++) {
        bool fits = false;
        for (int j = 0; j < parses->count && !fits; j++)
            fits = parsed_move_matches(match->game, &parses->items[j], &match->now.legal.moves[i]);
        if (fits) add_match(&found, i);
    }
    return found;
}

/* The moves of several legs that take one piece between two spots. */
static Matches find_by_ends(const Match *match, const Waypoints *ends) {
    Matches found = {0};
    for (int i = 0; ends->stop_count == 2 && !ends->total && i < match->state.move_count; i++) {
        const Move *move = &match->now.legal.moves[i];
        if (move->first.further && !match->game->rules[move->first.rule].stays &&
            move->first.from == ends->stops[0] && move_end(move) == ends->stops[1])
            add_match(&found, i);
    }
    return found;
}

/* Those that fit without the last word, which may be a choice that does not exist. */
static Matches find_by_beginning(const Match *match, const char *input) {
    char beginning[MAX_INPUT_LENGTH + 1];
    size_t length = strlen(input);
    while (length && is_name_character(input[length - 1])) length--;
    snprintf(beginning, sizeof beginning, "%.*s", (int)length, input);
    ParsedMoves parses;
    parse_move(match->game, beginning, &parses);
    return find_matching(match, &parses);
}

static int find_ignoring_case(const Match *match, const char *input) {
    int found = -1;
    for (int i = 0; i < match->state.move_count; i++) {
        if (ascii_strcasecmp(match->now.moves[i].text, input) != 0) continue;
        if (found >= 0) return -1;
        found = i;
    }
    return found;
}

static parlor_outcome ask_which(Match *match, const char *input, Matches found, bool is_ambiguous) {
    AUTO_TEXT list = {0};
    for (int i = 0; i < found.count && i < MAX_SHOWN; i++) {
        text_add_separator(&list, i, found.count, "or");
        text_add(&list, match->now.moves[found.indexes[i]].text);
    }
    match_refuse(match, input, "", "say which: %s%s", text_string(&list),
                 found.count > MAX_SHOWN ? ", ..." : "");
    match->refusal.ambiguous = is_ambiguous;
    return match_check_refusal_text(match, list.failed);
}

static parlor_outcome choose(const Match *match, int index, MoveSequence *plan) {
    plan->moves[0] = match->now.legal.moves[index];
    plan->count = 1;
    return PARLOR_PLAYED;
}

static Matches find_short(const Match *match, const ShortMoves *readings, bool exactly) {
    Matches found = {0};
    for (int i = 0; i < match->state.move_count; i++)
        if (short_moves_match(match, readings, &match->now.legal.moves[i], exactly)) add_match(&found, i);
    return found;
}

/* The text of a try of this turn that has failed and that either reading fits, or NULL. */
static const char *find_failed_try(const Match *match, const ParsedMoves *parses,
                                   const ShortMoves *readings) {
    for (int ply = match->viewers ? match_turn_began(match) : match->state.ply; ply < match->state.ply;
         ply++) {
        const Ply *past = &match->history[ply];
        if (past->info.failed && readings && short_moves_match(match, readings, &past->move, false))
            return past->info.text;
        for (int i = 0; past->info.failed && parses && i < parses->count; i++)
            if (parsed_move_matches(match->game, &parses->items[i], &past->move)) return past->info.text;
    }
    return NULL;
}

static parlor_outcome refuse_as_tried(Match *match, const char *input, const char *tried) {
    return match_refuse(match, input, "", "the umpire has already refused %s in this turn", tried);
}

static parlor_outcome resolve_short(Match *match, const char *input, ShortMoves *readings,
                                    MoveSequence *plan) {
    Matches found = find_short(match, readings, true);
    if (!found.count) found = find_short(match, readings, false);
    if (found.count == 1) return choose(match, found.indexes[0], plan);
    if (found.count) return ask_which(match, input, found, true);
    const char *tried = find_failed_try(match, NULL, readings);
    if (tried) return refuse_as_tried(match, input, tried);
    /* Perhaps only the choice is wrong. */
    for (int i = 0; i < readings->count; i++) *readings->items[i].choice = '\0';
    found = find_short(match, readings, false);
    if (!found.count) return refuse_short_move(match, input, &readings->items[0]);
    if (found.count > 1) return ask_which(match, input, found, false);
    return match_refuse(match, input, "", "that choice does not go with %s",
                        match->now.moves[found.indexes[0]].text);
}

static parlor_outcome resolve_by_parsing(Match *match, const char *input, MoveSequence *plan) {
    ShortMoves readings;
    if (parse_alias(match, input, &readings)) return resolve_short(match, input, &readings, plan);
    ParsedMoves parses;
    parse_move(match->game, input, &parses);
    Waypoints waypoints = {0};
    bool names_spots = parse_waypoints(match->game, input, &waypoints);
    Matches found = find_matching(match, &parses);
    if (!found.count && names_spots) found = find_by_ends(match, &waypoints);
    if (found.count == 1) return choose(match, found.indexes[0], plan);
    if (found.count) return ask_which(match, input, found, true);
    const char *tried = find_failed_try(match, &parses, NULL);
    if (tried) return refuse_as_tried(match, input, tried);
    if (!parses.count && !names_spots) {
        if (parse_algebraic(match, input, &readings)) return resolve_short(match, input, &readings, plan);
        if ((found = find_by_beginning(match, input)).count > 1) {
            ask_which(match, input, found, false);
            match->refusal.unreadable = true;
            return PARLOR_REFUSED;
        }
    }
    AUTO_EXPLANATION explanation = {0};
    if (dice_left(match->now.pos) > 1 && names_spots) {
        parlor_outcome outcome = find_dice_path(match, input, &waypoints, plan, &explanation);
        if (outcome != PARLOR_REFUSED || plan->count) return outcome;
    }
    return explain_refusal(match, input, &parses, &explanation);
}

static parlor_outcome resolve_input(Match *match, const char *input, MoveSequence *plan, Report *report) {
    int index = match_find_text(match, input);
    if (index >= 0) return choose(match, index, plan);
    char normal[MAX_INPUT_LENGTH + 1];
    normalise_input(input, normal);
    if (match->state.turn == PARLOR_NOBODY) return match_refuse(match, normal, "", "the game is over");
    if ((index = match_find_withdrawal(match, normal)) >= 0) {
        plan->moves[plan->count++] = move_of_withdrawal(index);
        return PARLOR_PLAYED;
    }
    Match *view = match_as_mover_knows_it(match, report);
    if (view != match)
        return view ? match_take_outcome(match, view, resolve_input(view, input, plan, report))
                    : PARLOR_FAILED;
    if (!match->state.move_count) return match_refuse_out_of_turn(match, normal);
    if ((index = find_ignoring_case(match, normal)) >= 0) return choose(match, index, plan);
    parlor_outcome outcome = resolve_by_parsing(match, normal, plan);
    return parlor_report_failed(&match->game->faults) ? match_failure(match, report) : outcome;
}

parlor_outcome parlor_match_try(parlor_match *match, const char *input, parlor_report *report) {
    MoveSequence plan = {0};
    return resolve_input(match, input, &plan, report);
}

static int index_of(const Match *match, const Move *move) {
    for (int index = 0; index < match->state.move_count; index++)
        if (moves_equal(&match->now.legal.moves[index], move)) return index;
    assert(match->game->has_secrets);
    return -1;
}

parlor_outcome parlor_match_play(parlor_match *match, const char *input, parlor_report *report) {
    MoveSequence plan = {0};
    parlor_outcome outcome = resolve_input(match, input, &plan, report);
    int ply = match->state.ply;
    if (outcome == PARLOR_PLAYED && move_withdraws(plan.moves) >= 0) {
        match->concession.sides = 0;
        return parlor_match_resign(match, move_withdraws(plan.moves), report);
    }
    /* A way over several dice was planned on a view, so it ends where the truth turns out otherwise. */
    for (int i = 0, index;
         outcome == PARLOR_PLAYED && i < plan.count && (index = index_of(match, &plan.moves[i])) >= 0; i++) {
        if (!match_play_index(match, index, report))
            outcome = PARLOR_FAILED;
        else if (match->history[match->state.ply - 1].info.failed)
            break;
    }
    if (outcome == PARLOR_FAILED && match->state.ply != ply && parlor_match_seek(match, ply, report))
        match_truncate_history(match, ply);
    return outcome;
}
