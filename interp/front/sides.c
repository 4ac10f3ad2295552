#include "sides.h"

#include <string.h>

#include "base/ascii.h"
#include "memory.h"

const char *turn_id(const parlor_match *match, int turn) {
    return turn >= 0 ? parlor_match_side(match, turn)->id : turn == PARLOR_CHANCE ? "chance" : NULL;
}

char *side_names(const parlor_match *match, unsigned sides) {
    AUTO_STRINGS names = {0};
    const parlor_side *side;
    for (int i = 0; (side = parlor_match_side(match, i)); i++)
        if (sides >> i & 1) strings_add(&names, "%s", side->name);
    return strings_join(&names, ", ", " and ");
}

unsigned sides_of_seat(const parlor_match *match, int seat) {
    unsigned sides = 0;
    for (int i = 0; parlor_match_side(match, i); i++)
        if (parlor_match_side(match, i)->seat == seat) sides |= 1U << i;
    return sides;
}

unsigned sides_of_team(const parlor_match *match, int team) {
    unsigned sides = 0;
    for (int i = 0; parlor_match_side(match, i); i++)
        if (parlor_match_side(match, i)->team == team) sides |= 1U << i;
    return sides;
}

char *story_of(const parlor_match *match, int ply) {
    const parlor_past_move *move = parlor_match_past_move(match, ply);
    if (*move->story) return formatted("%s", move->story);
    if (move->unseen && move->side == PARLOR_CHANCE) return formatted("Chance decides unseen.");
    if (move->unseen) return formatted("%s moves unseen.", parlor_match_side(match, move->side)->name);
    if (move->side == PARLOR_CHANCE) return formatted("Chance gives %s.", move->text);
    return formatted("%s plays %s.", parlor_match_side(match, move->side)->name, move->text);
}

/* Between two teams the headline has said who is first. */
static void add_standing(Strings *sentences, const parlor_match *match, int side) {
    static const char *const PLACES[PARLOR_MAX_SIDES] = {"first", "second", "third",   "fourth",
                                                         "fifth", "sixth",  "seventh", "eighth"};
    const parlor_state *state = parlor_match_state(match);
    const char *name = parlor_match_side(match, side)->name;
    if (state->withdrawn >> side & 1)
        strings_add(sentences, "%s has resigned.", name);
    else if (state->places[side] && parlor_match_game(match)->team_count > 2)
        strings_add(sentences, "%s is %s.", name, PLACES[state->places[side] - 1]);
    else if (state->out >> side & 1 && state->turn != PARLOR_NOBODY)
        strings_add(sentences, "%s has no more to play.", name);
}

static void add_timer(Strings *sentences, const parlor_match *match, const parlor_timer *timer) {
    const char *side = timer->side < 0 ? NULL : parlor_match_side(match, timer->side)->name;
    const char *turns = timer->turns == 1 ? "turn" : "turns";
    AUTO_FREE char *name = formatted("%s", timer->name);
    for (char *at = name; (at = strchr(at, '_'));) *at = ' ';
    *name = (char)ascii_toupper((unsigned char)*name);
    if (timer->misses_turns)
        strings_add(sentences, "%s must miss %d %s.", side, timer->turns, turns);
    else
        strings_add(sentences, "%s%s%s: %d %s to go.", name, side ? " for " : "", side ? side : "",
                    timer->turns, turns);
}

char *standings_in_words(const parlor_match *match) {
    const parlor_state *state = parlor_match_state(match);
    int sides = parlor_match_game(match)->side_count;
    AUTO_STRINGS sentences = {0}, scores = {0};
    for (int side = 0; state->has_scores && side < sides; side++)
        strings_add(&scores, "%s %.10g", parlor_match_side(match, side)->name, state->scores[side]);
    AUTO_FREE char *list = strings_join(&scores, ", ", ", ");
    if (state->has_scores) strings_add(&sentences, "Score: %s.", list);
    for (int place = 1; place <= sides + 1; place++)
        for (int side = 0; side < sides; side++)
            if ((state->places[side] ? state->places[side] : sides + 1) == place)
                add_standing(&sentences, match, side);
    parlor_timer timer;
    for (int i = 0; parlor_match_timer(match, i, &timer); i++) add_timer(&sentences, match, &timer);
    return strings_join(&sentences, " ", " ");
}
