/* Follows the true game move by move, and says what some sides get to know of each. This is the only way from
 * the truth to a seat. */
#pragma once

#include "game/umpire/umpire.h"
#include "match/secrets/narrator.h"

#define UNSEEN_MOVE_TEXT "?"

/* One move, as the viewers know it. */
typedef struct {
    bool is_blank; /* they cannot tell that it was made, and the rest means nothing */
    bool is_seen, has_failed;
    int side;  /* or PARLOR_CHANCE */
    Move move; /* of SKIP_RULE, with no more than its ends, unless its rule is plain to see */
    Text text;
    Story *story;
} Account;

typedef struct {
    Game *game;
    unsigned viewers;
    Position *truth;
    Sight *sight, *earlier; /* of the truth, and of the position before */
    Account account;        /* of the move between them */

    Narrator narrator;
    Move apparent;
    Position *before, *scratch;
    MoveList list;
    uint16_t ids[MAX_PIECES], earlier_ids[MAX_PIECES];
} Witness;

/* NULL without memory. Put a position in its `truth`, and call witness_look. */
Witness *witness_new(Game *game, unsigned viewers);
void witness_free(Witness *witness);
bool witness_look(Witness *witness);

/* Plays a choice on its truth. `ends_game` says that the game is known to be over after it. */
bool witness_watch(Witness *witness, const Move *choice, bool ends_game);
