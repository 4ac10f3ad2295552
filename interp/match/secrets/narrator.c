#include "match/secrets/narrator.h"

#include "game/play/conditions.h"
#include "game/text/wording.h"

/* One sentence, with the viewers' view of its position. */
typedef struct {
    Narrator *narrator;
    const Sentence *sentence;
    Viewpoint view;
    Move move;
    MoveInPlay subject;
    bool is_own;
} Retelling;

static void add_to(Story *story, const Text *words, int rule) {
    if (!words->length) return;
    text_addf(&story->text, "%s%s", story->text.length ? " " : "", words->bytes);
    if (rule != NO_RULE && rule != SKIP_RULE && story->rule_count < (int)sizeof story->rules)
        story->rules[story->rule_count++] = (uint8_t)rule;
}

static void tell(Narrator *narrator, const Sentence *sentence, bool needs_sight) {
    AUTO_TEXT words = {0};
    const Move *move = sentence->subject.move;
    int rule = move && sentence->source == SAID_OF_LEG ? move->first.rule : sentence->view.rule;
    Viewpoint view = sentence->view;
    view.rule = NO_RULE;
    wording_tell(&view, sentence->wording, &(Topic){.subject = sentence->subject}, &words);
    if (words.failed) game_out_of_memory(narrator->game);
    if (narrator->game->failed) return;
    add_to(&narrator->if_seen, &words, rule);
    if (!needs_sight) add_to(&narrator->if_unseen, &words, rule);
}

static void tell_from_view(const Retelling *retelling, Wording wording, bool needs_sight) {
    Sentence sentence = *retelling->sentence;
    sentence.view = retelling->view;
    sentence.wording = wording;
    sentence.subject = retelling->subject;
    tell(retelling->narrator, &sentence, needs_sight);
}

/* Which rule makes a move may depend on secrets, so this has only its ends. */
static const char *plain_sentence(const Game *game, Leg leg) {
    const Rule *rule = &game->rules[leg.rule];
    if (rule->movement.type == MOVEMENT_PLACE) return "{piece} is placed at {to}";
    if (rule->movement.type == MOVEMENT_NONE) return "";
    return movement_travels(&rule->movement) && !rule->stays ? "{piece} moves from {from} to {to}"
                                                             : "{side} picks {to}";
}

static void retell_leg(Retelling *retelling) {
    Narrator *narrator = retelling->narrator;
    const Game *game = narrator->game;
    Leg *leg = &retelling->move.first;
    bool is_sealed = retelling->sentence->is_simultaneous;
    if (is_sealed && !retelling->is_own) return;
    const Move *apparent = is_sealed ? NULL : narrator->apparent;
    int index = narrator->legs_told++;
    Wording wording = {.text = plain_sentence(game, *leg)};
    if (apparent && index <= apparent->first.further) {
        narrator->leg = index ? move_next_leg(game, apparent, narrator->leg, index) : apparent->first;
        *leg = move_of_leg(narrator->leg).first;
        wording = game->rules[leg->rule].says;
    }
    /* What another has placed is known only once it stands there, so the witness tells that. */
    const Rule *rule = &game->rules[leg->rule];
    if (rule->movement.type == MOVEMENT_PLACE && !(retelling->is_own && rule->type == RULE_MOVE)) return;
    tell_from_view(retelling, wording, !is_sealed);
}

static bool mentions_move(Wording wording) {
    for (const char *at = wording.text; at && (at = strchr(at, '{')); at++)
        if (strncmp(at, "{side}", strlen("{side}")) != 0) return true;
    return wording.hook.function != NULL;
}

/* That a trigger has fired is itself news, unless the view shows that it must. The end of a game is told to
 * all. */
static void retell_trigger(const Retelling *retelling) {
    const Viewpoint *view = &retelling->view;
    const Rule *rule = &view->game->rules[view->rule];
    bool has_move = retelling->subject.move != NULL, is_ending = rule->type == RULE_ENDING;
    bool is_about_move = has_move && (!is_ending || mentions_move(rule->says));
    if (is_about_move && retelling->sentence->is_simultaneous && !retelling->is_own) return;
    if (!is_ending) {
        Matcher matcher;
        if (!conditions_hold_now(view)) return;
        if (rule->filters_moves) matcher_begin(&matcher, view);
        if (rule->filters_moves && !matcher_matches(&matcher, retelling->subject)) return;
    }
    tell_from_view(retelling, rule->says, is_about_move && !retelling->sentence->is_simultaneous);
}

static int id_in_view(const uint16_t *ids, int id) {
    return id == NO_PIECE ? NO_PIECE : ids[id];
}

static void retell(Narrator *narrator, const Sentence *sentence, const uint16_t *ids) {
    Game *game = narrator->game;
    Retelling retelling = {narrator, sentence, sentence->view, .subject = {NULL, NO_PIECE, NO_PIECE},
                           .is_own = narrator->viewers == 1U << sentence->view.side};
    retelling.view.pos = narrator->view;
    if (sentence->subject.move) {
        retelling.move = move_of_leg(sentence->subject.move->first);
        retelling.subject = (MoveInPlay){&retelling.move, id_in_view(ids, sentence->subject.piece),
                                         id_in_view(ids, sentence->subject.target)};
        Leg *leg = &retelling.move.first;
        if (leg->from != NO_SPOT || sentence->source != SAID_OF_LEG)
            leg->kind = retelling.subject.piece == NO_PIECE
                            ? NO_KIND
                            : position_piece(&game->layout, narrator->view, retelling.subject.piece)->kind;
    }
    Footing footing = game->footing;
    game->footing = ON_VIEW;
    const MoveInPlay *outer = swap_subject(game, &retelling.subject);
    if (sentence->source == SAID_OF_LEG)
        retell_leg(&retelling);
    else
        retell_trigger(&retelling);
    swap_subject(game, outer);
    game->footing = footing;
    game_forgive(game);
}

static void hear(void *owner, const Sentence *sentence) {
    Narrator *narrator = owner;
    Concealment concealment;
    uint16_t ids[MAX_PIECES];
    if (narrator->viewers & ~sentence->audience || narrator->game->failed) return;
    if (sight_hear(&narrator->announced, sentence, narrator->viewers) ||
        sentence->source == SAID_BY_REFEREE || sentence->source == SAID_OF_SKIP) {
        tell(narrator, sentence, sentence->source == SAID_OF_SKIP);
    } else if (!view_make(narrator->game, sentence->view.pos, narrator->viewers, narrator->view, &concealment,
                          ids)) {
        return;
    } else if (!concealment.by_rules) {
        tell(narrator, sentence, sentence->subject.move && !sentence->is_simultaneous);
    } else if (sentence->source != SAID_BY_EFFECT) {
        retell(narrator, sentence, ids);
    }
}

Observer narrator_begin(Narrator *narrator, const Move *apparent) {
    narrator->apparent = apparent;
    narrator->announced = 0;
    narrator->legs_told = narrator->if_seen.rule_count = narrator->if_unseen.rule_count = 0;
    text_clear(&narrator->if_seen.text);
    text_clear(&narrator->if_unseen.text);
    return (Observer){.said = hear, .owner = narrator};
}
