#include "game/umpire/view.h"

#include "base/random.h"
#include "game/play/conditions.h"
#include "game/state/stacks.h"

typedef enum { SHOWN, KIND_HIDDEN, HIDDEN } Visibility;

typedef struct {
    Game *game;
    const Position *truth;
    Position *view;
    Concealment *concealment;
    uint8_t visibility[MAX_PIECES];
    uint64_t hidden_values[MAX_PIECES]; /* of each piece, a bit for each variable */
} ViewMaker;

uint32_t view_rules_in_force(Game *game, const Position *truth, int viewer) {
    uint32_t rules = 0;
    game_enter(game);
    for (int i = 0; i < game->secrets.hides.count; i++) {
        Viewpoint view = {game, truth, viewer, game->secrets.hides.rules[i]};
        if (rule_in_phase(hide_rule(game, i), truth) && conditions_hold_now(&view)) rules |= 1U << i;
    }
    game_leave(game);
    return rules;
}

/* To all of the viewers, since that one of them has been shown a piece is a secret from the rest. */
static bool is_revealed(const ViewMaker *maker, int id) {
    const Game *game = maker->game;
    bool is_known = game->secrets.seen_by >= 0;
    for (unsigned rest = maker->concealment->viewers; is_known && rest; rest &= rest - 1)
        is_known =
            position_get(&game->layout, maker->truth, game->secrets.seen_by + __builtin_ctz(rest), id) ||
            position_get(&game->layout, maker->truth, game->secrets.glimpsed_by + __builtin_ctz(rest), id);
    return is_known;
}

/* Those that have not been revealed. Each piece of a stack counts as if it stood there alone. */
static int list_pieces(const ViewMaker *maker, const Viewpoint *view, const Expr *set, uint16_t *ids) {
    const Layout *layout = &view->game->layout;
    const Word *stacked = position_plane(layout, view->pos, PLANE_STACKED);
    Word scratch[MAX_WORDS], spots[MAX_WORDS];
    set_intersect(spots, expr_spots(view, set, scratch), position_plane(layout, view->pos, PLANE_OCCUPIED),
                  layout->words);
    set_unite(spots, spots, stacked, layout->words);
    int count = 0;
    FOR_EACH_SPOT (spot, spots, layout->words) {
        const Piece *above = NULL;
        bool is_in_set = true;
        FOR_EACH_PIECE (id, layout, view->pos, spot) {
            const Piece *piece = position_piece(layout, view->pos, id);
            if (set_has(stacked, spot) && !(above && pieces_alike(layout, above, piece)))
                is_in_set = expr_has_piece(view, set, id);
            if (is_in_set && !is_revealed(maker, id)) ids[count++] = (uint16_t)id;
            above = piece;
        }
    }
    return count;
}

static void hide_pieces(ViewMaker *maker, const Viewpoint *view, const Expr *set, Visibility visibility) {
    uint16_t ids[MAX_PIECES];
    for (int i = 0, count = set ? list_pieces(maker, view, set, ids) : 0; i < count; i++)
        if (maker->visibility[ids[i]] < visibility) maker->visibility[ids[i]] = (uint8_t)visibility;
}

static void hide_piece_variable(ViewMaker *maker, const Viewpoint *view, const Secret *secret, int variable) {
    const Layout *layout = &maker->game->layout;
    uint16_t ids[MAX_PIECES];
    int count = secret->spots ? list_pieces(maker, view, secret->spots, ids) : 0;
    for (int id = 0; !secret->spots && id < view->pos->piece_slots; id++) {
        int owner = piece_owner(layout, position_piece(layout, view->pos, id));
        if ((owner < 0 || secret->whose[view->side] >> owner & 1) && !is_revealed(maker, id))
            ids[count++] = (uint16_t)id;
    }
    /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): view_make sets it for every piece. */
    for (int i = 0; i < count; i++) maker->hidden_values[ids[i]] |= (uint64_t)1 << variable;
}

/* A hidden variable has its initial value. */
static void hide_variable(ViewMaker *maker, const Viewpoint *view, const Secret *secret, int index) {
    const Layout *layout = &maker->game->layout;
    const Variable *variable = &layout->variables[index];
    unsigned holders = variable->scope == PER_SIDE ? secret->whose[view->side] : 1;
    maker->concealment->values[index] |= (uint8_t)holders;
    if (variable->scope == PER_PIECE) {
        hide_piece_variable(maker, view, secret, index);
    } else if (variable->scope == PER_SPOT) {
        Word scratch[MAX_WORDS];
        const Word *spots =
            secret->spots ? expr_spots(view, secret->spots, scratch) : maker->game->board->all;
        FOR_EACH_SPOT (spot, spots, layout->words)
            position_set(layout, maker->view, index, spot, variable->initial);
    } else {
        for (; holders; holders &= holders - 1)
            position_set(layout, maker->view, index, __builtin_ctz(holders), variable->initial);
    }
}

/* An unlimited supply never changes, and so stays. Where pieces are placed unseen, a hand's size is a secret
 * too. */
static void hide_hand(ViewMaker *maker, int side, bool with_size) {
    const Layout *layout = &maker->game->layout;
    Concealment *concealment = maker->concealment;
    bool has_limit = false;
    for (int kind = 0; kind < layout->spec->kind_count; kind++) {
        int32_t *count = position_hand(layout, maker->view, side, kind);
        if (*count == UNLIMITED) continue;
        if (concealment->hand_sizes[side] != UNKNOWN_SIZE) concealment->hand_sizes[side] += *count;
        *count = 0;
        has_limit = true;
    }
    concealment->hands |= (uint8_t)(has_limit << side);
    if (with_size && has_limit) concealment->hand_sizes[side] = UNKNOWN_SIZE;
}

static bool covers_a_throw(const Game *game, const Rule *hide) {
    for (int i = 0; hide->covers && i < game->rule_count; i++)
        if (hide->covers[i] && game->rules[i].throws) return true;
    return false;
}

static void apply_rule(ViewMaker *maker, const Viewpoint *view) {
    const Rule *rule = &maker->game->rules[view->rule];
    const Secret *secret = rule->secret;
    unsigned whose = secret->whose[view->side];
    maker->concealment->by_rules = true;
    maker->concealment->lacks_pieces |= secret->pieces != NULL;
    hide_pieces(maker, view, secret->pieces, HIDDEN);
    hide_pieces(maker, view, secret->kinds, KIND_HIDDEN);
    for (uint64_t rest = secret->variables; rest; rest &= rest - 1)
        hide_variable(maker, view, secret, __builtin_ctzll(rest));
    for (unsigned rest = secret->hands ? whose : 0; rest; rest &= rest - 1)
        hide_hand(maker, __builtin_ctz(rest), secret->pieces != NULL);
    if (view->pos->dice_count && whose >> view->pos->turn & 1 && covers_a_throw(maker->game, rule))
        dice_set(maker->view, NULL, 0);
    /* The dice that another side has spent would count its unseen moves. */
    if ((secret->pieces || rule->covers) && view->side != view->pos->turn) maker->view->spent = 0;
}

static void copy_without_pieces(const Layout *layout, Position *view, const Position *truth) {
    size_t plane_bytes = (size_t)layout->words * sizeof(Word);
    memcpy(view, truth, layout->tops_at);
    view->ply = view->piece_slots = view->failed_tries = 0;
    view->first_free = view->first_gone = NO_PIECE;
    memset(view->data, 0, (size_t)(layout->first_value_plane + layout->piece_value_count) * plane_bytes);
    if (layout->shared) memset(position_plane(layout, view, layout->mixed_plane), 0, plane_bytes);
    memset(stack_tops(layout, view), 0xff, layout->pieces_at - layout->tops_at);
}

static void hide_sealed_moves(ViewMaker *maker) {
    for (unsigned rest = maker->truth->sealed; rest; rest &= rest - 1) {
        int side = __builtin_ctz(rest);
        if (maker->concealment->viewers == 1U << side) continue;
        maker->concealment->sealed_moves |= (uint8_t)(1U << side);
        *position_sealed_move(&maker->game->layout, maker->view, side) = move_of_skip();
    }
}

/* Only a side itself knows what it has been shown. */
static uint64_t flags_of_others(const Game *game, unsigned viewers) {
    unsigned others = ((1U << game->spec->side_count) - 1) & ~(viewers & (viewers - 1) ? 0 : viewers);
    return game->secrets.seen_by < 0
               ? 0
               : (uint64_t)others << game->secrets.seen_by | (uint64_t)others << game->secrets.glimpsed_by;
}

static int copy_piece(ViewMaker *maker, int id) {
    const Layout *layout = &maker->game->layout;
    const Piece *piece = position_piece(layout, maker->truth, id);
    int seen = maker->view->piece_slots++;
    Piece *copy = memcpy(position_piece(layout, maker->view, seen), piece, layout->piece_bytes);
    if (maker->visibility[id] == KIND_HIDDEN)
        copy->kind = (uint8_t)unknown_kind(layout->spec, layout->neutral[piece->kind]);
    for (uint64_t rest = maker->hidden_values[id]; rest; rest &= rest - 1) {
        const Variable *variable = &layout->variables[__builtin_ctzll(rest)];
        copy->values[variable->slot] = variable->initial;
    }
    position_drop_unlike(layout, maker->view, seen, piece->spot);
    return seen;
}

static void copy_pieces(ViewMaker *maker, uint16_t *ids) {
    const Layout *layout = &maker->game->layout;
    uint16_t stack[MAX_PIECES];
    if (ids) memset(ids, 0xff, maker->truth->piece_slots * sizeof *ids);
    FOR_EACH_SPOT (spot, position_plane(layout, maker->truth, PLANE_OCCUPIED), layout->words) {
        int height = 0;
        FOR_EACH_PIECE (id, layout, maker->truth, spot)
            if (maker->visibility[id] != HIDDEN) stack[height++] = (uint16_t)id;
        while (height--) {
            int seen = copy_piece(maker, stack[height]);
            if (ids) ids[stack[height]] = (uint16_t)seen;
        }
    }
}

bool view_make(Game *game, const Position *truth, unsigned viewers, Position *view, Concealment *concealment,
               uint16_t ids[MAX_PIECES]) {
    ViewMaker maker; /* not zeroed: its arrays are large */
    maker.game = game;
    maker.truth = truth;
    maker.view = view;
    maker.concealment = concealment;
    *concealment = (Concealment){.viewers = (uint8_t)viewers};
    uint64_t flags = flags_of_others(game, viewers);
    for (int id = 0; id < truth->piece_slots; id++) {
        maker.visibility[id] = SHOWN;
        maker.hidden_values[id] = flags;
    }
    copy_without_pieces(&game->layout, view, truth);
    game_enter(game);
    const MoveInPlay *outer = swap_subject(game, NULL);
    for (; viewers; viewers &= viewers - 1) {
        int viewer = __builtin_ctz(viewers);
        concealment->rules[viewer] = view_rules_in_force(game, truth, viewer);
        for (uint32_t rest = concealment->rules[viewer]; rest; rest &= rest - 1)
            apply_rule(&maker,
                       &(Viewpoint){game, truth, viewer, game->secrets.hides.rules[__builtin_ctz(rest)]});
    }
    swap_subject(game, outer);
    hide_sealed_moves(&maker);
    copy_pieces(&maker, ids);
    game_spend(&(Viewpoint){game, truth, truth->turn, NO_RULE}, 4 * truth->piece_slots);
    return game_leave(game);
}

uint64_t view_hash(const Layout *layout, const Position *view, const Concealment *concealment) {
    uint64_t hash = position_hash(layout, view);
    for (int side = 0; side < layout->spec->side_count; side++)
        hash = hash_with(hash,
                         (uint64_t)concealment->rules[side] << 32 | (uint32_t)concealment->hand_sizes[side]);
    return hash;
}

bool view_hides_move(const Game *game, const Concealment *concealment, const Move *move, int mover) {
    for (int viewer = 0; viewer < game->spec->side_count; viewer++)
        for (uint32_t rest = concealment->rules[viewer]; rest; rest &= rest - 1) {
            const Rule *rule = hide_rule(game, __builtin_ctz(rest));
            if (rule->covers && rule_covers(rule, move->first.rule) &&
                rule->secret->whose[viewer] >> mover & 1)
                return true;
        }
    return false;
}
