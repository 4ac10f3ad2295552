#include "match/secrets/differences.h"

#include "base/ascii.h"
#include "game/text/wording.h"

enum { MOST_NAMED = 3 };

typedef struct {
    const Piece *pieces[MOST_NAMED];
    int count;
} Changes;

static int count_like(const Layout *layout, const Position *pos, const Piece *model) {
    int count = 0;
    FOR_EACH_PIECE (id, layout, pos, model->spot) {
        const Piece *piece = position_piece(layout, pos, id);
        count += piece->side == model->side && piece->kind == model->kind;
    }
    return count;
}

static bool has_unknown_kind(const Layout *layout, const Position *pos, int spot) {
    FOR_EACH_PIECE (id, layout, pos, spot)
        if (kind_is_unknown(layout->spec, position_piece(layout, pos, id)->kind)) return true;
    return false;
}

/* Any other piece that the fog closes over may still be there. */
static bool holds_own_piece(const Layout *layout, const Sight *sight, int spot) {
    return set_has(
        position_plane(layout, sight->pos, PLANE_FIRST_SIDE + __builtin_ctz(sight->concealment.viewers)),
        spot);
}

/* Notes a piece of the spot of which `pos` has more than `other`. */
static void add_surplus(const Layout *layout, const Position *pos, const Position *other, int spot,
                        Changes *changes) {
    FOR_EACH_PIECE (id, layout, pos, spot) {
        const Piece *piece = position_piece(layout, pos, id);
        if (count_like(layout, pos, piece) <= count_like(layout, other, piece)) continue;
        if (changes->count++ < MOST_NAMED) changes->pieces[changes->count - 1] = piece;
        return;
    }
}

static void tell(const Game *game, const Changes *changes, const char *of_one, const char *of_many,
                 Text *story) {
    if (changes->count > MOST_NAMED)
        text_addf(story, "%s%d pieces %s.", story->length ? " " : "", changes->count, of_many);
    for (int i = 0; changes->count <= MOST_NAMED && i < changes->count; i++) {
        const Piece *piece = changes->pieces[i];
        text_add(story, story->length ? " " : "");
        int start = story->length;
        wording_write_piece(game, piece->side, piece->kind, story);
        if (!story->failed && story->bytes[start] > 0)
            story->bytes[start] = (char)ascii_toupper((unsigned char)story->bytes[start]);
        text_addf(story, " %s %s.", of_one, game->board->names[piece->spot]);
    }
}

bool tell_differences(const Game *game, const Sight *before, const Sight *after, const Word *explained,
                      Text *story) {
    const Layout *layout = &game->layout;
    Changes gone = {0}, come = {0};
    bool has_news = false;
    Word spots[MAX_WORDS];
    set_unite(spots, position_plane(layout, before->pos, PLANE_OCCUPIED),
              position_plane(layout, after->pos, PLANE_OCCUPIED), layout->words);
    FOR_EACH_SPOT (spot, spots, layout->words) {
        bool is_unmasked =
            has_unknown_kind(layout, before->pos, spot) && !has_unknown_kind(layout, after->pos, spot) &&
            position_height(layout, before->pos, spot) == position_height(layout, after->pos, spot);
        bool was_hidden = set_has(before->fog, spot) || is_unmasked;
        int come_before = come.count;
        if (!explained && !is_unmasked &&
            (!set_has(after->fog, spot) || holds_own_piece(layout, before, spot)))
            add_surplus(layout, before->pos, after->pos, spot, &gone);
        if (!explained || (was_hidden && !set_has(explained, spot)))
            add_surplus(layout, after->pos, before->pos, spot, &come);
        has_news |= was_hidden && come.count > come_before;
    }
    tell(game, &gone, "is gone from", "are gone", story);
    tell(game, &come, "is seen at", "come into sight", story);
    return has_news;
}
