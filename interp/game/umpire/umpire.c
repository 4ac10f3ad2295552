#include "game/umpire/umpire.h"

#include <stdlib.h>

#include "game/movegen/chance.h"
#include "game/text/notation.h"
#include "game/text/wording.h"
#include "game/umpire/same_text.h"
#include "game/umpire/simultaneous.h"

/* Whether the game is over or chance is to move, which only the truth can tell. */
static bool has_no_chooser(Game *game, const Position *pos) {
    Sample sample;
    if (pos->over) return true;
    if (!game->chances[pos->phase].count && !game->triggers[EVENT_NO_MOVE].count) return false;
    return game_sample_move(game, pos, &(Random){0}, &sample) && (sample.over || sample.chance);
}

static int compare_hashes(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) - (*(const uint32_t *)a < *(const uint32_t *)b);
}

static void drop_failed_tries(Game *game, const Position *pos, MoveList *list) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        uint32_t hash = move_text_hash(game, &list->moves[i]);
        if (!bsearch(&hash, position_failed_tries(&game->layout, pos), pos->failed_tries, sizeof hash,
                     compare_hashes))
            list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
}

static void list_on_view(Game *game, const Position *view, MoveList *list) {
    Footing footing = game->footing;
    game->footing = ON_VIEW;
    move_list_of_side(game, view, list);
    int allowed = list->count;
    if (game->secrets.tries[view->phase].count)
        move_list_generate(game, view, game->secrets.tries[view->phase], list);
    if (list->count > allowed) move_list_merge(game, list, 0);
    game->footing = footing;
    if (game->failed && !game->faults.out_of_memory)
        report_note(&game->faults, NOWHERE, "that happened on %s%s view, which lacks what is hidden from it",
                    game->spec->sides[view->turn].name,
                    wording_possessive(game->spec->sides[view->turn].name));
}

static void list_untried(Game *game, const Position *pos, MoveList *list) {
    Concealment concealment;
    Scratch *scratch = game_look_ahead(&(Viewpoint){game, pos, pos->turn, NO_RULE});
    if (!scratch) return;
    if (view_make(game, pos, 1U << pos->turn, scratch->pos, &concealment, NULL))
        list_on_view(game, scratch->pos, list);
    game_look_back(game);
    if (pos->failed_tries) drop_failed_tries(game, pos, list);
}

bool umpire_list_choices(Game *game, const Position *pos, MoveList *list) {
    *list = (MoveList){.moves = list->moves, .capacity = list->capacity};
    game_enter(game);
    uint32_t rules = view_rules_in_force(game, pos, pos->turn);
    bool is_blind = rules && !has_no_chooser(game, pos);
    for (; is_blind && rules && game_is_at_root(game); rules &= rules - 1)
        game_note_fired(game, game->secrets.hides.rules[__builtin_ctz(rules)]);
    if (is_blind && pos->failed_tries < MAX_FAILED_TRIES) list_untried(game, pos, list);
    if (!game_leave(game)) return false;
    if (list->count) return true;
    if (!game_list_moves(game, pos, list)) return false;
    list->is_told = is_blind && list->count && list->moves[0].first.rule != SKIP_RULE;
    return true;
}

bool umpire_sample_choice(Game *game, const Position *pos, Random *random, Sample *sample) {
    MoveList *list = &game->secrets.listed;
    if (!umpire_list_choices(game, pos, list)) return false;
    *sample = (Sample){
        .over = !list->count, .chance = list->chance, .winners = list->winners, .count = list->count};
    if (sample->over) return true;
    int index = list->chance ? game_sample_chance(game, pos, list, random_next(random))
                             : (int)random_below(random, (uint64_t)list->count);
    if (index >= 0) sample->move = list->moves[index];
    return index >= 0;
}

bool umpire_count(Game *game, const Position *pos, int *count) {
    if (!game->has_secrets) return game_count_moves(game, pos, count);
    bool listed = umpire_list_choices(game, pos, &game->secrets.listed);
    *count = game->secrets.listed.count;
    return listed;
}

bool umpire_rule(Game *game, const Position *pos, const Move *choice, Ruling *ruling) {
    *ruling = (Ruling){.move = *choice, .piece = NO_PIECE, .target = NO_PIECE};
    if (move_withdraws(choice) >= 0) return true;
    game_enter(game);
    if (!move_is_chance(game, choice)) {
        ruling->is_sealed = simultaneous_applies(game, pos);
        ruling->fails = choice->first.rule != SKIP_RULE && view_rules_in_force(game, pos, pos->turn) &&
                        !find_same_text(game, pos, choice, &ruling->move);
    }
    /* A sealed move stays as it was chosen, since its side can see it. */
    if (ruling->fails || ruling->is_sealed) ruling->move = *choice;
    ruling->is_sealed &= !ruling->fails;
    MoveInPlay subject = move_in_play(&(Viewpoint){game, pos, pos->turn, NO_RULE}, &ruling->move);
    ruling->piece = subject.piece;
    ruling->target = subject.target;
    return game_leave(game);
}

static bool fail_try(Game *game, Position *pos, const Move *choice, bool *goes_on) {
    game_enter(game);
    if (game->keeps_key_history && game->footing == ON_TRUTH &&
        !key_history_set(&game->key_history, (int)pos->ply, key_of_failed_try(pos->ply)))
        game_out_of_memory(game);
    pos->ply++;
    Play play;
    play_begin(&play, game, pos, game_is_at_root(game));
    AUTO_TEXT sentence = {0};
    if (play_is_heard(&play)) {
        text_add(&sentence, "The umpire does not allow ");
        notation_write(game, choice, &sentence);
        if (sentence.failed) game_out_of_memory(game);
    }
    play_fail_try(&play, choice, text_string(&sentence), 1U << pos->turn);
    *goes_on = play.flow != FLOW_END && !pos->over && !(pos->withdrawn >> pos->turn & 1);
    play_finish(&play, *goes_on);
    return game_leave(game);
}

static void end_glimpses(const Game *game, Position *pos) {
    if (game->secrets.glimpsed_by >= 0)
        position_reset_variable(&game->layout, pos, game->secrets.glimpsed_by + pos->turn);
}

/* They are kept in order. */
static void add_failed_try(uint32_t *tries, int count, uint32_t hash) {
    for (; count > 0 && tries[count - 1] > hash; count--) tries[count] = tries[count - 1];
    tries[count] = hash;
}

bool umpire_carry_out(Game *game, Position *pos, const Move *choice, const Ruling *ruling) {
    uint32_t tries[MAX_FAILED_TRIES];
    int count = pos->failed_tries;
    bool goes_on = false;
    memcpy(tries, position_failed_tries(&game->layout, pos), (size_t)count * sizeof *tries);
    pos->failed_tries = 0;
    if (choice->first.rule != SKIP_RULE && game->rules[choice->first.rule].is_try && !game->entered)
        game_note_fired(game, choice->first.rule);
    if (ruling->fails && count < MAX_FAILED_TRIES)
        add_failed_try(tries, count++, move_text_hash(game, choice));
    if (game->faults.out_of_memory) return false;
    if (!ruling->fails && !move_is_chance(game, choice) && move_withdraws(choice) < 0)
        end_glimpses(game, pos);
    if (!(ruling->fails ? fail_try(game, pos, choice, &goes_on)
                        : game_play_in_turn(game, pos, &ruling->move, &goes_on)))
        return false;
    pos->failed_tries = goes_on ? (uint16_t)count : 0;
    memcpy(position_failed_tries(&game->layout, pos), tries, pos->failed_tries * sizeof *tries);
    return true;
}

bool umpire_play_choice(Game *game, Position *pos, const Move *choice) {
    Ruling ruling;
    return umpire_rule(game, pos, choice, &ruling) && umpire_carry_out(game, pos, choice, &ruling);
}
