#include "game/play/context.h"

#include "game/text/wording.h"

bool play_has_landed(Play *play, const Effect *effect) {
    return (play->subject.move && play->leg.first.to != NO_SPOT) ||
           game_fail(play->game, effect->at,
                     "this effect acts where a move lands, and there is no such move here");
}

int play_landed_piece(const Play *play) {
    const Layout *layout = &play->game->layout;
    int to = play->leg.first.to, id = play->subject.piece;
    bool has_arrived =
        id != NO_PIECE && layout_is_shared(layout, to) && position_piece(layout, play->pos, id)->spot == to;
    return has_arrived ? id : position_top(layout, play->pos, to);
}

void play_say(Play *play, SentenceSource source, const Wording *wording, int trigger, unsigned audience) {
    const Observer *observer = &play->game->observer;
    Viewpoint view = play_view(play);
    if (observer->story) wording_tell(&view, *wording, &(Topic){.subject = play->subject}, observer->story);
    view.rule = trigger;
    if (observer->said && wording_given(*wording))
        observer->said(observer->owner,
                       &(Sentence){source, view, *wording, play->subject, audience, play->is_simultaneous});
}

int play_put(Play *play, int side, int kind, int spot, Location at) {
    int id = position_put(&play->game->layout, play->pos, side, kind, spot);
    if (id == NO_PIECE) game_fail(play->game, at, PIECE_LIMIT_MESSAGE, MAX_PIECES);
    return id;
}
