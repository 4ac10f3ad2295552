#include "match/secrets/witness.h"

#include <stdlib.h>

#include "game/text/notation.h"
#include "game/text/wording.h"
#include "game/umpire/same_text.h"
#include "match/secrets/differences.h"

Witness *witness_new(Game *game, unsigned viewers) {
    const Layout *layout = &game->layout;
    Witness *witness = malloc(sizeof *witness);
    if (!witness) return NULL;
    *witness = (Witness){game,
                         viewers,
                         .truth = position_new(layout),
                         sight_new(layout),
                         sight_new(layout),
                         .narrator = {game, viewers, .view = position_new(layout)},
                         .before = position_new(layout),
                         .scratch = position_new(layout)};
    if (witness->truth && witness->sight && witness->earlier && witness->narrator.view && witness->before &&
        witness->scratch)
        return witness;
    witness_free(witness);
    return NULL;
}

void witness_free(Witness *witness) {
    if (!witness) return;
    free(witness->truth);
    free(witness->sight);
    free(witness->earlier);
    free(witness->before);
    free(witness->scratch);
    free(witness->narrator.view);
    text_free(&witness->narrator.if_seen.text);
    text_free(&witness->narrator.if_unseen.text);
    text_free(&witness->account.text);
    move_list_free(&witness->list);
    free(witness);
}

bool witness_look(Witness *witness) {
    return sight_take(witness->sight, witness->game, witness->truth, witness->viewers, witness->ids);
}

static bool differs_only_in_choice(const Move *a, const Move *b) {
    Move other = *b;
    other.first.choice = a->first.choice;
    return a->first.choice != b->first.choice && moves_equal(a, &other);
}

/* A choice is seen only if it shows: no other would have left the same view. */
static bool choice_shows(Witness *witness, const Move *move) {
    Game *game = witness->game;
    Concealment concealment;
    bool shows = true;
    game_enter(game);
    game_list_moves(game, witness->before, &witness->list);
    for (int i = 0; shows && i < witness->list.count && !game->failed; i++) {
        if (!differs_only_in_choice(move, &witness->list.moves[i])) continue;
        position_copy(&game->layout, witness->scratch, witness->before);
        witness->scratch->failed_tries = 0;
        shows =
            game_play(game, witness->scratch, &witness->list.moves[i]) &&
            view_make(game, witness->scratch, witness->viewers, witness->narrator.view, &concealment, NULL) &&
            view_hash(&game->layout, witness->narrator.view, &concealment) != witness->sight->hash;
    }
    bool has_failed = game_forgive(game);
    return game_leave(game) && shows && !has_failed;
}

static bool way_is_seen(const Witness *witness, const Ruling *ruling) {
    const Layout *layout = &witness->game->layout;
    const Move *move = &ruling->move;
    const Word *fog = witness->earlier->fog;
    int end = move_end(move), id = ruling->piece;
    if (move->first.to == NO_SPOT) return true;
    if (move->first.from == NO_SPOT) {
        int placed = position_top(layout, witness->truth, end);
        bool is_for_viewer = witness->viewers == 1U << witness->before->turn;
        return (is_for_viewer || !set_has(fog, end)) &&
               (placed == NO_PIECE || witness->ids[placed] != NO_PIECE);
    }
    if (id == NO_PIECE) return true;
    for (int leg = 0; leg < move->first.further; leg++)
        if (set_has(fog, leg ? move->next[leg - 1] % MAX_SPOTS : move->first.to)) return false;
    bool has_arrived = position_piece(layout, witness->truth, id)->spot == end;
    bool is_gone = position_piece(layout, witness->truth, id)->spot == NO_SPOT;
    return witness->earlier_ids[id] != NO_PIECE && (is_gone || witness->ids[id] != NO_PIECE) &&
           (has_arrived || !set_has(fog, end));
}

static bool is_seen(Witness *witness, const Ruling *ruling, bool is_own) {
    const Game *game = witness->game;
    const Move *move = &ruling->move;
    const Concealment *before = &witness->earlier->concealment, *after = &witness->sight->concealment;
    if (is_own || move_withdraws(move) >= 0) return true;
    if (ruling->fails || ruling->is_sealed) return false;
    if (!before->by_rules && !after->by_rules) return true;
    if (move->first.rule == SKIP_RULE) return !before->lacks_pieces;
    return !view_hides_move(game, before, move, witness->before->turn) && way_is_seen(witness, ruling) &&
           (!game->rules[move->first.rule].choices || choice_shows(witness, move));
}

static int kind_in_view(const Witness *witness, const Ruling *ruling) {
    const Layout *layout = &witness->game->layout;
    Leg leg = ruling->move.first;
    if (leg.kind == NO_KIND) return NO_KIND;
    if (ruling->piece != NO_PIECE)
        return position_piece(layout, witness->earlier->pos, witness->earlier_ids[ruling->piece])->kind;
    bool shows = position_kind_at(layout, witness->sight->pos, move_end(&ruling->move)) == leg.kind;
    return shows ? leg.kind : unknown_kind(layout->spec, layout->neutral[leg.kind]);
}

static void begin_story(Story *story, const Viewpoint *view, const char *sentence, const Move *move) {
    Text told = {0};
    game_enter(view->game);
    wording_tell(view, (Wording){.text = sentence}, &(Topic){.subject = {move, NO_PIECE, NO_PIECE}}, &told);
    game_leave(view->game);
    text_addf(&told, "%s%s", story->text.length ? " " : "", text_string(&story->text));
    told.failed |= story->text.failed;
    text_free(&story->text);
    story->text = told;
}

static void describe_seen_move(Witness *witness, const Ruling *ruling, bool is_own) {
    Account *account = &witness->account;
    const Move *apparent = witness->narrator.apparent;
    Move *move = &account->move;
    *move = apparent ? *apparent : ruling->move;
    if (!is_own && (witness->earlier->concealment.by_rules || witness->sight->concealment.by_rules))
        move->first.kind = (uint8_t)kind_in_view(witness, ruling);
    notation_write(witness->game, move, &account->text);
    if (!is_own && witness->earlier->concealment.by_rules && move->first.from == NO_SPOT &&
        move->first.to != NO_SPOT) {
        Viewpoint view = {witness->game, witness->earlier->pos, witness->before->turn, NO_RULE};
        begin_story(account->story, &view, "{piece} is placed at {to}", move);
    }
    if (!apparent || kind_is_unknown(witness->game->spec, move->first.kind))
        *move = move_of_leg(
            (Leg){move->first.from, (Spot)move_end(move), .rule = SKIP_RULE, .kind = move->first.kind});
}

static void describe_unseen_move(Witness *witness, const Ruling *ruling) {
    Account *account = &witness->account;
    account->move = move_of_skip();
    text_add(&account->text, UNSEEN_MOVE_TEXT);
    /* A failed try that changes nothing must look like an unseen move that changes nothing. */
    if (ruling->is_sealed || witness->sight->hash == witness->earlier->hash) return;
    Viewpoint view = {witness->game, witness->earlier->pos, witness->before->turn, NO_RULE};
    begin_story(account->story, &view,
                account->side == PARLOR_CHANCE ? "Chance decides unseen" : "{side} moves unseen", NULL);
}

static void add_discoveries(Witness *witness, const Ruling *ruling, bool is_own) {
    const Game *game = witness->game;
    const Account *account = &witness->account;
    Sight *sight = witness->sight;
    Text *story = &account->story->text;
    int end = move_end(&account->move);
    sight->took_unseen = is_own && ruling->target != NO_PIECE &&
                         witness->earlier_ids[ruling->target] == NO_PIECE &&
                         position_piece(&game->layout, witness->truth, ruling->target)->spot == NO_SPOT;
    if (sight->took_unseen && !sight->announced)
        text_addf(story, "%sAn unseen piece is taken at %s.", story->length ? " " : "",
                  game->board->names[end]);
    Word explained[MAX_WORDS] = {0};
    if (end != NO_SPOT && !account->has_failed) set_add(explained, end);
    bool is_resolved = ruling->is_sealed && !witness->truth->sealed;
    bool tells_all = account->is_seen && !is_resolved;
    sight->has_news = account->has_failed || sight->took_unseen || sight->announced || is_resolved;
    if (witness->earlier->concealment.by_rules || sight->concealment.by_rules)
        sight->has_news |=
            tell_differences(game, witness->earlier, sight, tells_all ? explained : NULL, story);
}

/* Which rule makes a move can depend on secrets, so another side's is looked up in the view by its text. */
static const Move *find_apparent(Witness *witness, const Move *choice, const Ruling *ruling) {
    Game *game = witness->game;
    if (witness->viewers == 1U << witness->truth->turn && !move_is_chance(game, choice)) return choice;
    if (!witness->earlier->concealment.by_rules || choice->first.to == NO_SPOT) return &ruling->move;
    if (ruling->fails || ruling->is_sealed || move_is_chance(game, choice)) return NULL;
    Footing footing = game->footing;
    game->footing = ON_VIEW;
    bool is_found = find_same_text(game, witness->earlier->pos, &ruling->move, &witness->apparent);
    game_forgive(game);
    game->footing = footing;
    return is_found ? &witness->apparent : NULL;
}

static bool play(Witness *witness, const Move *choice, bool ends_game, Ruling *ruling) {
    Game *game = witness->game;
    position_copy(&game->layout, witness->before, witness->truth);
    if (!umpire_rule(game, witness->truth, choice, ruling)) return false;
    const Move *apparent = find_apparent(witness, choice, ruling);
    Observer outer = game->observer;
    game->observer = narrator_begin(&witness->narrator, apparent);
    bool played = umpire_carry_out(game, witness->truth, choice, ruling);
    /* An ending on `no_move` speaks only as the moves are listed. */
    played = played && (!ends_game || game_list_moves(game, witness->truth, &witness->list));
    game->observer = outer;
    return played;
}

bool witness_watch(Witness *witness, const Move *choice, bool ends_game) {
    Game *game = witness->game;
    Narrator *narrator = &witness->narrator;
    Account *account = &witness->account;
    Ruling ruling;
    Sight *earlier = witness->sight;
    witness->sight = witness->earlier;
    witness->earlier = earlier;
    memcpy(witness->earlier_ids, witness->ids, witness->truth->piece_slots * sizeof *witness->ids);
    account->side = move_withdraws(choice) >= 0    ? move_withdraws(choice)
                    : move_is_chance(game, choice) ? PARLOR_CHANCE
                                                   : witness->truth->turn;
    if (!play(witness, choice, ends_game, &ruling) || !witness_look(witness)) return false;
    bool is_own = account->side >= 0 && witness->viewers == 1U << account->side;
    witness->sight->announced = narrator->announced;
    account->has_failed = is_own && ruling.fails;
    account->is_seen = is_seen(witness, &ruling, is_own);
    /* Whether a side has moved or has had chance move for it is a part of what was not seen. */
    if (!account->is_seen && witness->viewers != 1U << witness->before->turn)
        account->side = witness->before->turn;
    account->story = account->is_seen ? &narrator->if_seen : &narrator->if_unseen;
    account->is_blank = !account->is_seen && !ends_game && !account->story->text.length &&
                        witness->sight->hash == earlier->hash;
    text_clear(&account->text);
    if (account->is_seen)
        describe_seen_move(witness, &ruling, is_own);
    else
        describe_unseen_move(witness, &ruling);
    add_discoveries(witness, &ruling, is_own);
    if (account->text.failed || account->story->text.failed) game_out_of_memory(game);
    return !game->faults.out_of_memory;
}
