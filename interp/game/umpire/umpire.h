/* The umpire stands between the sides and the true position of a game with secrets. A side chooses among the
 * moves that its view allows and those that the rules let it try, and the umpire tests the choice on the
 * truth. In an open game these functions are just the referee's. */
#pragma once

#include "base/random.h"
#include "game/movegen/move_list.h"
#include "game/play/play.h"
#include "game/sampling/sampler.h"
#include "game/umpire/view.h"

/* What becomes of a choice. */
typedef struct {
    bool fails, is_sealed;
    Move move;         /* as the true position has it, unless it fails */
    int piece, target; /* as in a MoveInPlay */
} Ruling;

bool umpire_list_choices(Game *game, const Position *pos, MoveList *list);
bool umpire_sample_choice(Game *game, const Position *pos, Random *random, Sample *sample);

/* Changes nothing. `choice` is one that umpire_list_choices gave, any legal move, or a withdrawal. */
bool umpire_rule(Game *game, const Position *pos, const Move *choice, Ruling *ruling);

/* Plays the choice, or notes that it has failed. */
bool umpire_carry_out(Game *game, Position *pos, const Move *choice, const Ruling *ruling);

/* Both of those. */
bool umpire_play_choice(Game *game, Position *pos, const Move *choice);

/* A failed try must not count towards a repetition, so it has this in place of its position's key. */
static inline uint64_t key_of_failed_try(uint32_t ply) {
    return scramble(ply + GOLDEN_GAMMA);
}

static inline bool umpire_list(Game *game, const Position *pos, MoveList *list) {
    return game->has_secrets ? umpire_list_choices(game, pos, list) : game_list_moves(game, pos, list);
}

static inline bool umpire_sample(Game *game, const Position *pos, Random *random, Sample *sample) {
    return game->has_secrets ? umpire_sample_choice(game, pos, random, sample)
                             : game_sample_move(game, pos, random, sample);
}

static inline bool umpire_play(Game *game, Position *pos, const Move *choice) {
    return game->has_secrets ? umpire_play_choice(game, pos, choice) : game_play(game, pos, choice);
}

bool umpire_count(Game *game, const Position *pos, int *count);
