/* The effects that let sides know what is hidden from them. */
#include "game/play/context.h"
#include "game/sets/evaluate.h"

/* The effect's value is 1 for good, and 0 until the side next moves. */
void reveal_pieces(Play *play, const Effect *effect) {
    Game *game = play->game;
    int flags = effect->value ? game->secrets.seen_by : game->secrets.glimpsed_by;
    if (flags < 0) return;
    Viewpoint view = play_view(play);
    uint16_t ids[MAX_PIECES];
    for (int i = 0, count = expr_pieces(&view, effect->set, false, ids); i < count; i++)
        for (int side = 0; side < game->spec->side_count; side++)
            if (effect->sides[play->side] >> side & 1)
                position_set(&game->layout, play->pos, flags + side, ids[i], 1);
}

void announce(Play *play, const Effect *effect) {
    if (play_is_heard(play))
        play_say(play, SAID_IN_ANNOUNCEMENT, &(Wording){effect->text, effect->hook}, NO_RULE,
                 effect->sides[play->side]);
}
