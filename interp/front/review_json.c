#include "review_json.h"

#include "hint.h"
#include "knowledge.h"
#include "sides.h"

/* Every sentence is in the past tense, where a verb is the same for one side as for partners. */
static char *team_name(const parlor_match *match, int team) {
    return side_names(match, sides_of_team(match, team));
}

static json_t *teams_as_json(const Review *review, const parlor_match *match) {
    json_t *teams = json_array();
    for (int team = 0; team < parlor_match_game(match)->team_count; team++) {
        json_t *chances = json_array();
        for (int ply = 0; ply <= review->plies; ply++)
            append_json(chances, chance_as_json(review->chances[ply][team]));
        AUTO_FREE char *name = team_name(match, team);
        append_json(teams, json_pack("{ss so so}", "name", name, "sides",
                                     sides_as_json(match, sides_of_team(match, team)), "chances", chances));
    }
    return teams;
}

static json_t *leads_as_json(const Review *review) {
    json_t *leads = json_array();
    for (const Lead *lead = review->leads; lead < review->leads + review->lead_count; lead++)
        append_json(leads, json_pack("{si si}", "ply", lead->move, "team", lead->team));
    return leads;
}

static json_t *swing_as_json(const Swing *swing, const parlor_match *match) {
    const parlor_past_move *move = parlor_match_past_move(match, swing->move - 1);
    AUTO_FREE char *team = team_name(match, swing->team), *story = story_of(match, swing->move - 1);
    int before = as_percent(swing->before), after = as_percent(swing->after);
    AUTO_FREE char *text =
        swing->better.text
            ? formatted("At move %d, %s played `%s`, which left a chance of %d%%. `%s` would have kept %d%%.",
                        swing->move, parlor_match_side(match, move->side)->name, move->text, after,
                        swing->better.text, before)
            : formatted("Luck mattered most at move %d, when `%s` took %s from %d%% to %d%%.", swing->move,
                        move->text, team, before, after);
    json_t *spots = json_array();
    if (swing->better.from) append_json(spots, json_string(swing->better.from));
    if (swing->better.to) append_json(spots, json_string(swing->better.to));
    return json_pack("{si si ss ss ss ss? so so so ss}", "ply", swing->move, "team", swing->team, "side",
                     turn_id(match, move->side), "move", move->text, "story", story, "better",
                     swing->better.text, "better_spots", spots, "before", chance_as_json(swing->before),
                     "after", chance_as_json(swing->after), "text", text);
}

static void tell_leads(Strings *sentences, const Review *review, const parlor_match *match) {
    if (!review->lead_count) {
        strings_add(sentences, "Nobody had a clear lead.");
        return;
    }
    const Lead *last = &review->leads[review->lead_count - 1];
    AUTO_FREE char *name = team_name(match, last->team);
    int changes = review->lead_count - 1;
    if (changes == 1)
        strings_add(sentences, "The lead changed hands once, when %s took it at move %d.", name, last->move);
    else if (changes)
        strings_add(sentences, "The lead changed hands %d times, and %s took it last, at move %d.", changes,
                    name, last->move);
    else if (last->move)
        strings_add(sentences, "%s took the lead at move %d, and nobody else ever led.", name, last->move);
    else
        strings_add(sentences, "%s led from the start, and nobody else ever did.", name);
}

/* A winner came back if its chance was once under half of an even share. */
static void tell_comeback(Strings *sentences, const Review *review, const parlor_match *match) {
    const parlor_state *state = parlor_match_state(match);
    if (!state->winners || state->resigned >= 0) return;
    int team = parlor_match_side(match, __builtin_ctz(state->winners))->team, lowest = 0;
    for (int ply = 1; ply <= review->plies; ply++)
        if (review->chances[ply][team] < review->chances[lowest][team]) lowest = ply;
    double chance = review->chances[lowest][team];
    if (!lowest || chance * parlor_match_game(match)->team_count >= 0.5) return;
    AUTO_FREE char *name = team_name(match, team);
    strings_add(sentences, "%s came back from %d%% after move %d.", name, as_percent(chance), lowest);
}

static char *summary_of(const Review *review, const parlor_match *match) {
    AUTO_STRINGS sentences = {0};
    const parlor_state *state = parlor_match_state(match);
    tell_leads(&sentences, review, match);
    tell_comeback(&sentences, review, match);
    const parlor_side *quitter = state->resigned >= 0 ? parlor_match_side(match, state->resigned) : NULL;
    if (quitter)
        strings_add(&sentences, "%s resigned with a chance of %d%%.", quitter->name,
                    as_percent(review->chances[review->plies][quitter->team]));
    if (!review->mistake_count)
        strings_add(&sentences, state->winners ? "No one move stands out as having lost it."
                                               : "No move stands out as a mistake.");
    if (work_of(parlor_match_knowledge(match)) < PARLOR_FIRST_LESSON / 2)
        strings_add(&sentences, "The computer knows little of these rules, so the chances are rough.");
    return strings_join(&sentences, " ", " ");
}

json_t *review_as_json(const Review *review, const parlor_match *match) {
    json_t *mistakes = json_array();
    for (int i = 0; i < review->mistake_count; i++)
        append_json(mistakes, swing_as_json(&review->mistakes[i], match));
    AUTO_FREE char *summary = summary_of(review, match);
    return allocated(json_pack("{si ss so so so so? so}", "ply", review->plies, "summary", summary, "teams",
                               teams_as_json(review, match), "leads", leads_as_json(review), "mistakes",
                               mistakes, "luck",
                               review->luck.move ? swing_as_json(&review->luck, match) : NULL, "knowledge",
                               knowledge_as_json(parlor_match_knowledge(match))));
}
