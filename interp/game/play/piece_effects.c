/* The effects that put, move, change and remove pieces. */
#include <stdio.h>

#include "game/play/conditions.h"
#include "game/play/context.h"

static int top_piece(const Play *play, int spot) {
    return position_top(&play->game->layout, play->pos, spot);
}

static void remove_piece(Play *play, int id) {
    const Layout *layout = &play->game->layout;
    if (id != NO_PIECE && position_piece(layout, play->pos, id)->spot != NO_SPOT)
        position_remove(layout, play->pos, id);
}

void capture(Play *play, const Effect *effect) {
    (void)effect;
    remove_piece(play, play->subject.target);
}

void capture_passed(Play *play, const Effect *effect) {
    (void)effect;
    Viewpoint view = play_view(play);
    Path path;
    conditions_path_taken(&view, play->subject, &path);
    for (int i = 0; i < path.steps - 1; i++) remove_piece(play, top_piece(play, path.passed[i]));
}

static int list_pieces(Play *play, const Effect *effect, bool tops_only, uint16_t *ids) {
    Viewpoint view = play_view(play);
    return expr_pieces(&view, effect->set, tops_only, ids);
}

void remove_pieces(Play *play, const Effect *effect) {
    uint16_t ids[MAX_PIECES];
    for (int i = 0, count = list_pieces(play, effect, false, ids); i < count; i++) remove_piece(play, ids[i]);
}

void convert_pieces(Play *play, const Effect *effect) {
    const Layout *layout = &play->game->layout;
    uint16_t ids[MAX_PIECES];
    for (int i = 0, count = list_pieces(play, effect, true, ids); i < count; i++)
        position_recast(layout, play->pos, ids[i], play->side,
                        position_piece(layout, play->pos, ids[i])->kind);
}

void fill_spots(Play *play, const Effect *effect) {
    Viewpoint view = play_view(play);
    Word spots[MAX_WORDS]; /* a copy, since the set may be one of the planes that are about to change */
    set_copy(spots, expr_spots(&view, effect->set, spots), play->game->words);
    FOR_EACH_SPOT (spot, spots, play->game->words)
        for (int i = 0; i < effect->value && game_spend(&view, 4); i++)
            play_put(play, play->side, effect->index, spot, effect->at);
}

static void add_to_hand(Play *play, int side, int kind, int count, Location at) {
    if (kind_is_unknown(play->game->spec, kind)) return;
    int32_t *hand = position_hand(&play->game->layout, play->pos, side, kind);
    if (*hand == UNLIMITED) return;
    if (*hand + count > MAX_PIECES)
        game_fail(play->game, at, "the limit of %d pieces of a kind in a hand is exceeded", MAX_PIECES);
    *hand = *hand + count > 0 ? *hand + count : 0;
}

void give_pieces(Play *play, const Effect *effect) {
    add_to_hand(play, play->side, effect->index, effect->value, effect->at);
}

/* The first spot of the effect's destination, as one side sees it; NO_SPOT after a fault. */
static int find_destination(Play *play, const Effect *effect, int side) {
    Word scratch[MAX_WORDS];
    Viewpoint view = {play->game, play->pos, side, NO_RULE};
    int spot = set_next(expr_spots(&view, effect->other, scratch), play->game->words, 0);
    if (spot >= 0) return spot;
    game_fail(play->game, effect->at, "`send` has no spot to send a piece to");
    return NO_SPOT;
}

/* Each piece goes to its owner's hand or destination, which is settled before any of them moves. */
void send_pieces(Play *play, const Effect *effect) {
    const Layout *layout = &play->game->layout;
    uint16_t ids[MAX_PIECES];
    uint8_t owners[MAX_PIECES];
    int count = list_pieces(play, effect, false, ids), destinations[MAX_SIDES] = {0};
    unsigned known = 0;
    for (int i = 0; i < count; i++) {
        int owner = piece_owner(layout, position_piece(layout, play->pos, ids[i]));
        owners[i] = (uint8_t)(owner < 0 ? play->side : owner);
        if (effect->other && !(known >> owners[i] & 1))
            destinations[owners[i]] = find_destination(play, effect, owners[i]);
        known |= 1U << owners[i];
    }
    for (int i = 0; i < count && !play->game->failed; i++) {
        if (effect->other) {
            position_move(layout, play->pos, ids[i], destinations[owners[i]]);
        } else {
            add_to_hand(play, owners[i], position_piece(layout, play->pos, ids[i])->kind, 1, effect->at);
            remove_piece(play, ids[i]);
        }
    }
}

static int chosen_kind(Play *play, const Effect *effect) {
    const Rule *rule = play->leg.first.rule == SKIP_RULE ? NULL : &play->game->rules[play->leg.first.rule];
    const Spec *spec = play->game->spec;
    for (int kind = 0; rule && rule->choices && kind < spec->kind_count; kind++)
        if (strcmp(spec->kinds[kind].id, rule->choices[play->leg.first.choice]) == 0) return kind;
    game_fail(play->game, effect->at, "`become()` needs a move whose choice is a kind of piece");
    return 0;
}

void become(Play *play, const Effect *effect) {
    const Layout *layout = &play->game->layout;
    int id = play_landed_piece(play);
    if (id == NO_PIECE) return;
    int kind = effect->index < 0 ? chosen_kind(play, effect) : effect->index;
    int owner = piece_owner(layout, position_piece(layout, play->pos, id));
    position_recast(layout, play->pos, id, owner < 0 ? play->side : owner, kind);
}

/* Where the move's piece now stands, or NO_SPOT. */
static int moved_spot(const Play *play) {
    int id = play->subject.piece;
    return id == NO_PIECE ? NO_SPOT : position_piece(&play->game->layout, play->pos, id)->spot;
}

static void carry_on(Play *play, int to, const char *verb) {
    if (to == NO_SPOT) return;
    position_move(&play->game->layout, play->pos, play->subject.piece, to);
    if (!play_is_heard(play)) return;
    char sentence[2 * MAX_NAME_LENGTH + 1];
    snprintf(sentence, sizeof sentence, "{piece} %s to %s", verb, play->game->board->names[to]);
    play_tell(play, SAID_BY_EFFECT, &(Wording){.text = sentence});
}

/* While the piece stands on the effect's set, the whole journey grows by as much again, so a bounce is kept.
 */
static void advance_repeatedly(Play *play, const Effect *effect, int steps) {
    Viewpoint view = play_view(play);
    Word scratch[MAX_WORDS];
    for (int total = 2 * steps; moved_spot(play) != NO_SPOT && game_spend(&view, 4); total += steps) {
        int to = track_landing(&effect->movement, play->side, play->leg.first.from, total);
        if (to == NO_SPOT || !set_has(expr_spots(&view, effect->set, scratch), moved_spot(play))) return;
        carry_on(play, to, "is carried");
    }
}

void advance_piece(Play *play, const Effect *effect) {
    Viewpoint view = play_view(play);
    int from = moved_spot(play);
    if (effect->movement.most.type == DISTANCE_DIE &&
        (play->leg.first.rule == SKIP_RULE || !play->game->rules[play->leg.first.rule].spends))
        game_fail(play->game, effect->at,
                  "this move has spent no die, so `advance` needs a distance, as in by = 2");
    if (from == NO_SPOT) return;
    int steps = distance_for(&view, effect->movement.most, play->subject.piece, from, play->leg.first.die);
    if (!effect->set)
        carry_on(play, track_landing(&effect->movement, play->side, from, steps), "is carried");
    else if (steps > 0 && steps < MAX_SPOTS)
        advance_repeatedly(play, effect, steps);
}

void follow_link(Play *play, const Effect *effect) {
    (void)effect;
    const Board *board = play->game->board;
    int from = moved_spot(play);
    if (!board->links || from == NO_SPOT) return;
    const char *verb = leads_onward(board, from) ? "climbs the ladder" : "slides down the snake";
    carry_on(play, board->links[from], board->link_style == LINKS_LADDERS ? verb : "is carried");
}

/* The last piece sown becomes the move's piece, so that `moved` is where it fell. */
void sow_pieces(Play *play, const Effect *effect) {
    const Layout *layout = &play->game->layout;
    const Track *track = &effect->movement.tracks[play->side];
    Viewpoint view = play_view(play);
    Word skipped[MAX_WORDS];
    int from = moved_spot(play), passed = 0, work = 0;
    if (from == NO_SPOT) return;
    int place = track->places[from];
    set_copy(skipped, expr_spots(&view, effect->set, skipped), layout->words);
    while (place >= 0 && passed < track->length && set_has(skipped, track->spots[passed])) passed++;
    if (place < 0 || passed == track->length) {
        game_fail(play->game, effect->at,
                  place < 0 ? "`sow` starts at %s, which is not on its track"
                            : "`sow` from %s skips every spot of its track",
                  play->game->board->names[from]);
        return;
    }
    for (int id = position_lift_stack(layout, play->pos, from), next; id != NO_PIECE; id = next) {
        do place = place + 1 == track->length ? 0 : place + 1;
        while (work++, set_has(skipped, track->spots[place]));
        next = position_piece(layout, play->pos, id)->below;
        position_drop(layout, play->pos, play->subject.piece = id, track->spots[place]);
    }
    game_spend(&view, work);
}
