/* What the history keeps of one move. */
#include <stdlib.h>

#include "game/play/conditions.h"
#include "match/match.h"

int find_trail(Game *game, const Position *before, const Position *after, const Move *move, Spot *trail) {
    Viewpoint view = {game, before, before->turn, NO_RULE};
    Leg leg = move->first;
    int length = 0;
    if (leg.to == NO_SPOT) return 0;
    if (leg.from != NO_SPOT && leg.from != leg.to) trail[length++] = leg.from;
    game_enter(game);
    Path path;
    for (int index = 0; index <= move->first.further; index++) {
        if (index) leg = move_next_leg(game, move, leg, index);
        Move alone = move_of_leg(leg);
        path.steps = 1;
        /* A later leg's route would depend on a position that is not at hand. */
        if (!index || game->rules[leg.rule].movement.type == MOVEMENT_SLIDE)
            conditions_path_taken(&view, move_in_play(&view, &alone), &path);
        for (int i = 0; i < path.steps - 1 && length < MAX_SPOTS - MAX_LEGS; i++)
            trail[length++] = path.passed[i];
        trail[length++] = leg.to;
    }
    /* On a track, a link or an effect may have carried the piece on. */
    int id = after && game->rules[leg.rule].movement.tracks ? leg_piece(&view, move->first) : NO_PIECE;
    if (id != NO_PIECE && id < after->piece_slots && length < MAX_SPOTS) {
        Spot rest = position_piece(&game->layout, after, id)->spot;
        if (rest != NO_SPOT && rest != leg.to) trail[length++] = rest;
    }
    game_leave(game);
    return length;
}

bool ply_keep_texts(Ply *ply, const Spot *trail) {
    size_t trail_bytes = (size_t)ply->trail_length * sizeof *trail, text_bytes = strlen(ply->info.text) + 1,
           story_bytes = strlen(ply->info.story) + 1;
    ply->trail = malloc(trail_bytes + text_bytes + story_bytes);
    if (!ply->trail) return false;
    char *bytes = memcpy(ply->trail, trail, trail_bytes);
    ply->info.text = memcpy(bytes + trail_bytes, ply->info.text, text_bytes);
    ply->info.story = memcpy(bytes + trail_bytes + text_bytes, ply->info.story, story_bytes);
    return true;
}
