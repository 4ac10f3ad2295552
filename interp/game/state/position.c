#include "game/state/position.h"

#include <stdlib.h>

#include "base/random.h"

static size_t round_up(size_t bytes) {
    return (bytes + sizeof(Word) - 1) / sizeof(Word) * sizeof(Word);
}

static int holder_count(const Spec *spec, Scope scope) {
    return scope == PER_SIDE ? spec->side_count : scope == PER_SPOT ? spec->board->size : 1;
}

static int assign_planes(Layout *layout, const bool *watched) {
    int planes = PLANE_FIRST_SIDE + layout->spec->side_count;
    for (int kind = 0; kind < layout->spec->kind_count; kind++)
        layout->kind_planes[kind] = watched[kind] ? planes++ : NO_PLANE;
    layout->first_value_plane = planes;
    layout->planes_tell_all =
        planes == PLANE_FIRST_SIDE + layout->spec->side_count + layout->spec->kind_count;
    for (int i = 0; i < layout->variable_count; i++) {
        const Variable *variable = &layout->variables[i];
        layout->planes_tell_all &=
            variable->scope != PER_PIECE && !(variable->scope == PER_SPOT && variable->is_clock);
    }
    for (int i = 0; i < layout->variable_count; i++)
        layout->variables[i].plane = layout->variables[i].scope == PER_PIECE ? planes++ : NO_PLANE;
    for (int i = 0; i < layout->variable_count; i++)
        if (layout->variables[i].scope == PER_SPOT) layout->variables[i].plane = planes++;
    layout->mixed_plane = layout->shared ? planes++ : NO_PLANE;
    return planes;
}

void layout_init(Layout *layout, const Spec *spec, Variable *variables, int variable_count,
                 const bool *watched, const Word *shared, bool seals_moves) {
    *layout = (Layout){.spec = spec,
                       .variables = variables,
                       .variable_count = variable_count,
                       .words = spec->board->words,
                       .shared = shared};
    for (int i = 0; i < variable_count; i++) {
        if (variables[i].scope == PER_PIECE) {
            variables[i].slot = layout->piece_value_count++;
            layout->piece_variables[variables[i].slot] = (uint8_t)i;
        } else {
            variables[i].slot = layout->value_count;
            layout->value_count += holder_count(spec, variables[i].scope);
        }
    }
    for (int kind = 0; kind < spec->kind_count; kind++) layout->neutral[kind] = spec->kinds[kind].neutral;
    for (int neutral = 0; neutral <= 1; neutral++) {
        layout->neutral[unknown_kind(spec, neutral)] = neutral;
        layout->kind_planes[unknown_kind(spec, neutral)] = NO_PLANE;
    }
    size_t planes = (size_t)assign_planes(layout, watched);
    layout->hands_at = sizeof(Position) + planes * (size_t)layout->words * sizeof(Word);
    layout->values_at =
        round_up(layout->hands_at + (size_t)(spec->side_count * spec->kind_count) * sizeof(int32_t));
    layout->sealed_at = layout->values_at + (size_t)layout->value_count * sizeof(int32_t);
    layout->tops_at = layout->sealed_at + (seals_moves ? (size_t)spec->side_count * sizeof(Move) : 0);
    layout->pieces_at = round_up(layout->tops_at + (size_t)spec->board->size * sizeof(uint16_t));
    layout->piece_bytes = sizeof(Piece) + (size_t)layout->piece_value_count * sizeof(int32_t);
}

void position_reset(const Layout *layout, Position *pos) {
    const Spec *spec = layout->spec;
    memset(pos, 0, layout->pieces_at);
    pos->first_free = pos->first_gone = NO_PIECE;
    for (int spot = 0; spot < spec->board->size; spot++) stack_tops(layout, pos)[spot] = NO_PIECE;
    for (int side = 0; side < spec->side_count; side++)
        for (int kind = 0; kind < spec->kind_count; kind++)
            *position_hand(layout, pos, side, kind) = spec->kinds[kind].counts[side];
    for (int i = 0; i < layout->variable_count; i++) position_reset_variable(layout, pos, i);
}

Position *position_new(const Layout *layout) {
    Position *pos = malloc(position_capacity(layout));
    if (pos) position_reset(layout, pos);
    return pos;
}

static uint64_t hash_numbers(uint64_t hash, const int32_t *numbers, int count) {
    for (int i = 0; i < count; i++)
        if (numbers[i]) hash = hash_with(hash, (i + 1ULL) << 32 | (uint32_t)numbers[i]);
    return hash;
}

/* The order of the pieces on a shared spot does not count. */
static uint64_t hash_stack(const Layout *layout, const Position *pos, int spot, bool with_clocks) {
    uint64_t hash = (uint64_t)spot, side_by_side = 0;
    FOR_EACH_PIECE (id, layout, pos, spot) {
        const Piece *piece = position_piece(layout, pos, id);
        hash = hash_with(hash, (uint64_t)piece->side << 8 | piece->kind);
        for (int i = 0; i < layout->piece_value_count; i++)
            if (piece->values[i] && (with_clocks || !layout->variables[layout->piece_variables[i]].is_clock))
                hash = hash_with(hash, (i + 1ULL) << 32 | (uint32_t)piece->values[i]);
        if (!layout_is_shared(layout, spot)) continue;
        side_by_side += hash;
        hash = (uint64_t)spot;
    }
    return hash + side_by_side;
}

static uint64_t hash_position(const Layout *layout, const Position *pos, bool with_clocks) {
    const Spec *spec = layout->spec;
    uint64_t hash = hash_with(0, (uint64_t)pos->turn | (uint64_t)pos->phase << 8 | (uint64_t)pos->over << 16 |
                                     (uint64_t)pos->winners << 24 | (uint64_t)pos->spent << 32 |
                                     (uint64_t)pos->withdrawn << 40);
    hash = hash_bytes(hash, pos->dice, pos->dice_count);
    if (pos->withdrawn) hash = hash_bytes(hash, pos->places, MAX_SIDES);
    if (pos->sealed)
        hash = hash_bytes(hash_with(hash, pos->sealed), position_sealed_move(layout, pos, 0),
                          layout->tops_at - layout->sealed_at);
    hash = hash_numbers(hash, position_hand(layout, pos, 0, 0), spec->side_count * spec->kind_count);
    const int32_t *values = position_part(pos, layout->values_at);
    for (int i = 0; i < layout->variable_count; i++) {
        const Variable *variable = &layout->variables[i];
        if (variable->scope != PER_PIECE && (with_clocks || !variable->is_clock))
            hash = hash_numbers(hash_with(hash, (uint64_t)i), values + variable->slot,
                                holder_count(spec, variable->scope));
    }
    uint64_t stacks = 0;
    FOR_EACH_SPOT (spot, position_plane(layout, pos, PLANE_OCCUPIED), layout->words)
        stacks += hash_stack(layout, pos, spot, with_clocks);
    return hash_with(hash, stacks);
}

uint64_t position_hash(const Layout *layout, const Position *pos) {
    return hash_position(layout, pos, true);
}

/* A cheaper mix than hash_with, for words that one last hash_with scrambles. */
static uint64_t mix_words(uint64_t hash, const Word *words, int count) {
    for (int i = 0; i < count; i++) {
        Word word;
        memcpy(&word, (const char *)words + (size_t)i * sizeof word, sizeof word);
        hash = multiply_high(hash ^ word, GOLDEN_GAMMA) ^ ((hash ^ word) + 1) * GOLDEN_GAMMA;
    }
    return hash;
}

/* Rules about repetition want a key at every move, so where the planes tell all, the pieces are not visited.
 */
uint64_t position_repetition_key(const Layout *layout, const Position *pos) {
    int words = layout->words;
    if (!layout->planes_tell_all || pos->withdrawn | pos->sealed ||
        !set_is_empty(position_plane(layout, pos, PLANE_STACKED), words))
        return hash_position(layout, pos, false);
    Word header[2] = {pos->turn | pos->phase << 8 | pos->over << 16 | (Word)pos->winners << 24 |
                      (Word)pos->spent << 32 | (Word)pos->dice_count << 40};
    memcpy(&header[1], pos->dice, MAX_DICE);
    /* The planes of sides, kinds and variables, and then the hands, lie together. */
    const Word *first = position_plane(layout, pos, PLANE_FIRST_SIDE),
               *end = position_part(pos, layout->values_at);
    uint64_t hash = mix_words(mix_words(GOLDEN_GAMMA, header, 2), first, (int)(end - first));
    for (int i = 0; i < layout->variable_count; i++) {
        const Variable *variable = &layout->variables[i];
        const int32_t *values = (const int32_t *)position_part(pos, layout->values_at) + variable->slot;
        if (!variable->is_clock && (variable->scope != PER_SPOT || variable->type != VALUE_FLAG))
            hash = hash_numbers(hash_with(hash, (uint64_t)i), values,
                                holder_count(layout->spec, variable->scope));
    }
    return scramble(hash);
}

bool position_is_consistent(const Layout *layout, const Position *pos) {
    int stacked_pieces = 0, owned_tops = 0;
    FOR_EACH_SPOT (spot, position_plane(layout, pos, PLANE_OCCUPIED), layout->words) {
        const Piece *top = position_piece(layout, pos, position_top(layout, pos, spot));
        int owner = piece_owner(layout, top), kind_plane = layout->kind_planes[top->kind];
        if (top->spot != spot ||
            set_has(position_plane(layout, pos, PLANE_STACKED), spot) != (top->below != NO_PIECE) ||
            (owner >= 0 && !set_has(position_plane(layout, pos, PLANE_FIRST_SIDE + owner), spot)) ||
            (kind_plane != NO_PLANE && !set_has(position_plane(layout, pos, kind_plane), spot)))
            return false;
        stacked_pieces += position_height(layout, pos, spot);
        owned_tops += owner >= 0;
    }
    return stacked_pieces == position_piece_count(layout, pos) &&
           (layout->shared || owned_tops == set_count(position_plane(layout, pos, PLANE_FIRST_SIDE),
                                                      layout->spec->side_count * layout->words));
}

int position_height(const Layout *layout, const Position *pos, int spot) {
    int height = 0;
    FOR_EACH_PIECE (id, layout, pos, spot) height++;
    return height;
}

int position_piece_count(const Layout *layout, const Position *pos) {
    int count = 0;
    for (int id = 0; id < pos->piece_slots; id++) count += position_piece(layout, pos, id)->spot != NO_SPOT;
    return count;
}

int position_in_hand(const Layout *layout, const Position *pos, int side, int kind) {
    int total = 0;
    for (int each = 0; each < layout->spec->kind_count; each++) {
        int count = *position_hand(layout, pos, side, each);
        if (kind < 0 || kind == each) total += count == UNLIMITED ? MAX_PIECES : count;
    }
    return total;
}

void position_refresh_shared(const Layout *layout, Position *pos, int spot) {
    int words = layout->words;
    Word *column = pos->data + spot / WORD_BITS, bit = (Word)1 << spot % WORD_BITS;
    for (int plane = 0; plane < layout->first_value_plane + layout->piece_value_count; plane++)
        column[plane * words] &= ~bit;
    column[layout->mixed_plane * words] &= ~bit;
    const Piece *above = NULL;
    FOR_EACH_PIECE (id, layout, pos, spot) {
        const Piece *piece = position_piece(layout, pos, id);
        column[(above ? PLANE_STACKED : PLANE_OCCUPIED) * words] |= bit;
        if (above && pieces_alike(layout, above, piece)) continue;
        if (above) column[layout->mixed_plane * words] |= bit;
        if (!layout->neutral[piece->kind]) column[(PLANE_FIRST_SIDE + piece->side) * words] |= bit;
        if (layout->kind_planes[piece->kind] != NO_PLANE)
            column[layout->kind_planes[piece->kind] * words] |= bit;
        for (int i = 0; i < layout->piece_value_count; i++)
            if (piece->values[i]) column[(layout->first_value_plane + i) * words] |= bit;
        above = piece;
    }
}

void position_sweep(const Layout *layout, Position *pos) {
    while (pos->first_gone != NO_PIECE) {
        uint16_t id = pos->first_gone;
        Piece *piece = position_piece(layout, pos, id);
        pos->first_gone = piece->below;
        piece->below = pos->first_free;
        pos->first_free = id;
    }
}

static int32_t *value_of(const Layout *layout, const Position *pos, int variable, int holder) {
    const Variable *declared = &layout->variables[variable];
    if (declared->scope == PER_PIECE) return &position_piece(layout, pos, holder)->values[declared->slot];
    return (int32_t *)position_part(pos, layout->values_at) + declared->slot + holder;
}

int32_t position_get(const Layout *layout, const Position *pos, int variable, int holder) {
    return *value_of(layout, pos, variable, holder);
}

void position_set(const Layout *layout, Position *pos, int variable, int holder, int32_t value) {
    const Variable *declared = &layout->variables[variable];
    *value_of(layout, pos, variable, holder) = value;
    if (declared->plane == NO_PLANE) return;
    int spot = declared->scope == PER_PIECE ? position_piece(layout, pos, holder)->spot : holder;
    if (spot == NO_SPOT) return;
    if (declared->scope == PER_PIECE && layout_is_shared(layout, spot))
        position_refresh_shared(layout, pos, spot);
    else if (declared->scope == PER_SPOT || position_top(layout, pos, spot) == holder)
        (value ? set_add : set_remove)(position_plane(layout, pos, declared->plane), spot);
}

void position_reset_variable(const Layout *layout, Position *pos, int variable) {
    const Variable *declared = &layout->variables[variable];
    if (declared->scope == PER_GAME) {
        *value_of(layout, pos, variable, 0) = declared->initial;
        return;
    }
    int holders =
        declared->scope == PER_PIECE ? pos->piece_slots : holder_count(layout->spec, declared->scope);
    for (int holder = 0; holder < holders; holder++)
        if (position_get(layout, pos, variable, holder) != declared->initial &&
            (declared->scope != PER_SPOT || set_has(layout->spec->board->all, holder)))
            position_set(layout, pos, variable, holder, declared->initial);
}

uint64_t position_quick_hash(const Layout *layout, const Position *pos) {
    uint64_t hash = position_repetition_key(layout, pos);
    const int32_t *values = position_part(pos, layout->values_at);
    for (int i = 0; i < layout->variable_count; i++) {
        const Variable *variable = &layout->variables[i];
        if (!variable->is_clock) continue;
        if (variable->scope == PER_PIECE) return position_hash(layout, pos);
        hash = hash_numbers(hash_with(hash, (uint64_t)i), values + variable->slot,
                            holder_count(layout->spec, variable->scope));
    }
    return hash;
}
