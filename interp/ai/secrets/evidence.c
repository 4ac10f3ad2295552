#include "ai/secrets/evidence.h"

#include <stdlib.h>

enum { NODES_A_TRY = 3 }; /* with its view, it takes as long as so many moves of a search */

bool evidence_open(Evidence *evidence, const Match *view, Searcher *searcher) {
    const Layout *layout = &searcher->game->layout;
    *evidence = (Evidence){
        view, searcher, searcher->game, layout, position_new(layout), .seen = position_new(layout)};
    evidence_probed(evidence, 0, evidence->probed);
    return evidence->after && evidence->seen && particle_init(&evidence->spares[0], searcher->game) &&
           particle_init(&evidence->spares[1], searcher->game);
}

void evidence_close(Evidence *evidence) {
    free(evidence->after);
    free(evidence->seen);
    move_list_free(&evidence->list);
    for (int i = 0; i < 2; i++) particle_free(&evidence->spares[i]);
}

static void hear(void *owner, const Sentence *sentence) {
    Evidence *evidence = owner;
    sight_hear(&evidence->announced, sentence, evidence->view->viewers);
}

/* 0 if the rules fail on it. */
static uint64_t hash_view_of(Evidence *evidence, const Position *pos) {
    Concealment concealment;
    if (view_make(evidence->game, pos, evidence->view->viewers, evidence->seen, &concealment, evidence->ids))
        return view_hash(evidence->layout, evidence->seen, &concealment);
    game_forgive(evidence->game);
    return 0;
}

bool evidence_agrees(Evidence *evidence, const Position *pos, int ply) {
    evidence->searcher->nodes++;
    return hash_view_of(evidence, pos) == match_sight(evidence->view, ply)->hash;
}

bool evidence_play(Evidence *evidence, Position *after, const Position *before, const Move *move) {
    evidence->searcher->nodes++;
    position_copy(evidence->layout, after, before);
    bool played = game_play(evidence->game, after, move);
    game_forgive(evidence->game);
    return played;
}

static bool takes_unseen(const Evidence *evidence, const Particle *particle, const Ruling *ruling) {
    const Layout *layout = evidence->layout;
    int end = move_end(&ruling->move);
    return ruling->target != NO_PIECE &&
           position_piece(layout, evidence->after, ruling->target)->spot == NO_SPOT &&
           position_height(layout, match_sight(evidence->view, particle->ply)->pos, end) <
               position_height(layout, particle->pos, end);
}

Fit evidence_try(Evidence *evidence, const Particle *particle, const Move *move) {
    Game *game = evidence->game;
    const Match *view = evidence->view;
    bool has_next = particle->ply < view->state.ply;
    const Ply *next = has_next ? &view->history[particle->ply] : NULL;
    bool is_own =
        view->viewers == 1U << particle->pos->turn && !move_is_chance(game, move) && move_withdraws(move) < 0;
    Ruling ruling = {.move = *move};
    evidence->searcher->nodes += NODES_A_TRY;
    if (is_own && (!umpire_rule(game, particle->pos, move, &ruling) || !has_next ||
                   ruling.fails != next->info.failed)) {
        game_forgive(game);
        return CONTRADICTS;
    }
    position_copy(evidence->layout, evidence->after, particle->pos);
    Observer outer = game->observer;
    game->observer = (Observer){.said = hear, .owner = evidence};
    evidence->announced = 0;
    bool played = umpire_carry_out(game, evidence->after, move, &ruling);
    game->observer = outer;
    evidence->after->ply = 0;
    if (!played) game_forgive(game);
    uint64_t hash = played ? hash_view_of(evidence, evidence->after) : 0;
    if (has_next && hash == next->sight->hash && evidence->announced == next->sight->announced &&
        (!is_own || takes_unseen(evidence, particle, &ruling) == next->sight->took_unseen))
        return EXPLAINS;
    return !is_own && !evidence->announced && hash == match_sight(view, particle->ply)->hash ? GOES_UNNOTICED
                                                                                             : CONTRADICTS;
}

void evidence_probed(const Evidence *evidence, int ply, Word *spots) {
    const Match *view = evidence->view;
    set_clear(spots, evidence->layout->words);
    for (; ply < view->state.ply; ply++) {
        const Ply *past = &view->history[ply];
        if (past->info.side >= 0 && view->viewers == 1U << past->info.side &&
            move_end(&past->move) != NO_SPOT)
            set_add(spots, move_end(&past->move));
    }
}

static bool look_alike(const Layout *layout, const Position *a, const Position *b, int spot) {
    int id = position_top(layout, a, spot), other = position_top(layout, b, spot);
    if (id == NO_PIECE || other == NO_PIECE) return id == other;
    const Piece *one = position_piece(layout, a, id), *two = position_piece(layout, b, other);
    return one->side == two->side && one->kind == two->kind;
}

void evidence_focus(Evidence *evidence, int ply, Word *spots) {
    const Layout *layout = evidence->layout;
    const Position *before = match_sight(evidence->view, ply)->pos,
                   *after = match_sight(evidence->view, ply + 1)->pos;
    Word occupied[MAX_WORDS];
    Spot trail[MAX_SPOTS];
    set_clear(spots, layout->words);
    set_unite(occupied, position_plane(layout, before, PLANE_OCCUPIED),
              position_plane(layout, after, PLANE_OCCUPIED), layout->words);
    FOR_EACH_SPOT (spot, occupied, layout->words)
        if (!look_alike(layout, before, after, spot)) set_add(spots, spot);
    int length = find_trail(evidence->game, before, NULL, &evidence->view->history[ply].move, trail);
    game_forgive(evidence->game);
    for (int i = 0; i < length; i++) set_add(spots, trail[i]);
}
