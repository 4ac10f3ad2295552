#include "lab/sim/ancestor.h"

#include "load/ruleset/ruleset.h"

int ancestor_find(const Spec *variant, const char *id) {
    int layer = variant->layer_count - 2;
    while (layer >= 0 && id && strcmp(variant->layers[layer].id, id) != 0) layer--;
    return layer;
}

static const Option *find_option(const Spec *spec, const char *name) {
    for (int i = 0; i < spec->option_count; i++)
        if (strcmp(spec->options[i].name, name) == 0) return &spec->options[i];
    return NULL;
}

static const Spec *read_layer(Arena *arena, const Match *variant, int layer, Report *report) {
    const Spec *spec = variant->spec;
    Setting *settings = ARENA_NEW(arena, Setting, variant->origin.setting_count);
    if (!settings) {
        report_out_of_memory(report);
        return NULL;
    }
    Reference file = {spec->layers[layer].at.source->path, NOWHERE};
    const Spec *plain = ruleset_load(arena, file, NULL, 0, report);
    int count = 0;
    for (int i = 0; plain && i < variant->origin.setting_count; i++)
        if (find_option(plain, variant->origin.settings[i].name))
            settings[count++] = variant->origin.settings[i];
    if (!count) return plain;
    /* A setting may be one that only the variant allows. */
    AUTO_CLEAR Report refusal = {0};
    const Spec *set = ruleset_load(arena, file, settings, count, &refusal);
    if (refusal.out_of_memory) report_out_of_memory(report);
    return set || refusal.out_of_memory ? set : plain;
}

/* Options may be what gives the variant its board or its sides, and then the ancestor's Lua needs them too.
 */
static void take_options(Arena *arena, Spec *spec, const Spec *variant) {
    Option *options = arena_copy(arena, spec->options, (size_t)spec->option_count, sizeof *options);
    for (int i = 0; options && i < spec->option_count; i++) {
        const Option *own = find_option(variant, options[i].name);
        if (own) options[i] = *own;
    }
    spec->options = options;
}

static void take_kinds(Arena *arena, Spec *spec, const Spec *variant) {
    KindSpec *kinds = arena_copy(arena, variant->kinds, (size_t)variant->kind_count, sizeof *kinds);
    for (int i = 0; kinds && i < variant->kind_count; i++)
        for (const KindSpec *old = spec->kinds; old < spec->kinds + spec->kind_count; old++) {
            if (strcmp(old->id, kinds[i].id) != 0) continue;
            kinds[i].attributes = old->attributes;
            kinds[i].attribute_count = old->attribute_count;
        }
    spec->kinds = kinds;
    spec->kind_count = variant->kind_count;
}

const Spec *ancestor_load(Arena *arena, const Match *variant, int layer, Report *report) {
    const Spec *own = variant->spec, *read = read_layer(arena, variant, layer, report);
    if (!read) return NULL;
    Spec spec = *read;
    if (spec.side_count != own->side_count || spec.board->spot_count != own->board->spot_count)
        take_options(arena, &spec, own);
    take_kinds(arena, &spec, own);
    spec.board = own->board;
    memcpy(spec.sides, own->sides, sizeof spec.sides);
    spec.side_count = own->side_count;
    spec.team_count = own->team_count;
    spec.seat_count = own->seat_count;
    spec.absent_sides = own->absent_sides;
    spec.absent_side_count = own->absent_side_count;
    const Spec *kept = arena_copy(arena, &spec, 1, sizeof spec);
    if (!arena->failed) return kept;
    report_out_of_memory(report);
    return NULL;
}

static bool same_attributes(const KindSpec *a, const KindSpec *b) {
    bool same = a->attribute_count == b->attribute_count;
    for (int i = 0; same && i < a->attribute_count; i++)
        same = strcmp(a->attributes[i].name, b->attributes[i].name) == 0 &&
               a->attributes[i].value == b->attributes[i].value;
    return same;
}

bool ancestor_has_same_settings(const Spec *ancestor, const Spec *variant) {
    bool same = true;
    for (int i = 0; same && i < ancestor->option_count; i++) {
        const Option *own = find_option(variant, ancestor->options[i].name);
        same = own && strcmp(own->value.text, ancestor->options[i].value.text) == 0;
    }
    for (int i = 0; same && i < variant->kind_count; i++)
        same = same_attributes(&ancestor->kinds[i], &variant->kinds[i]);
    return same;
}

bool ancestor_has_layer(const Spec *ancestor, const Spec *variant, int layer) {
    const Layer *wanted = &variant->layers[layer];
    for (const Layer *each = ancestor->layers; each < ancestor->layers + ancestor->layer_count; each++)
        if (strcmp(each->id, wanted->id) == 0 && strcmp(each->at.source->text, wanted->at.source->text) == 0)
            return true;
    return false;
}

static bool has_same_layout(const Translation *translation) {
    const Layout *a = &translation->from->layout, *b = &translation->to->layout;
    bool same = a->variable_count == b->variable_count && !a->shared == !b->shared &&
                (!a->shared || memcmp(a->shared, b->shared, (size_t)a->words * sizeof(Word)) == 0) &&
                memcmp(a->kind_planes, b->kind_planes, sizeof a->kind_planes) == 0;
    for (int i = 0; same && i < a->variable_count; i++) same = translation->variables[i] == i;
    return same;
}

void translation_init(Translation *translation, Game *from, Game *to) {
    *translation = (Translation){.from = from, .to = to};
    memset(translation->rules, -1, sizeof translation->rules);
    memset(translation->phases, -1, sizeof translation->phases);
    memset(translation->variables, -1, sizeof translation->variables);
    for (int i = 0; i < from->rule_count; i++)
        for (int j = 0; j < to->rule_count; j++)
            if (strcmp(from->rules[i].name, to->rules[j].name) == 0 &&
                from->rules[i].type == to->rules[j].type)
                translation->rules[i] = j;
    for (int i = 0; i < from->phase_count; i++)
        for (int j = 0; j < to->phase_count; j++)
            if (strcmp(from->phases[i].name, to->phases[j].name) == 0) translation->phases[i] = j;
    for (int i = 0; i < from->layout.variable_count; i++)
        for (int j = 0; j < to->layout.variable_count; j++) {
            const Variable *a = &from->layout.variables[i], *b = &to->layout.variables[j];
            if (strcmp(a->name, b->name) == 0 && a->scope == b->scope && a->type == b->type)
                translation->variables[i] = j;
        }
    translation->has_same_layout = has_same_layout(translation);
}

static void copy_value(const Translation *translation, int variable, const Position *pos, int holder,
                       Position *out, int out_holder) {
    if (translation->variables[variable] >= 0)
        position_set(&translation->to->layout, out, translation->variables[variable], out_holder,
                     position_get(&translation->from->layout, pos, variable, holder));
}

static void copy_stack(const Translation *translation, const Position *pos, int spot, Position *out) {
    const Layout *layout = &translation->from->layout;
    uint16_t stack[MAX_PIECES];
    int height = 0;
    FOR_EACH_PIECE (id, layout, pos, spot) stack[height++] = (uint16_t)id;
    while (height--) {
        const Piece *piece = position_piece(layout, pos, stack[height]);
        int copy = position_put(&translation->to->layout, out, piece->side, piece->kind, spot);
        for (int slot = 0; slot < layout->piece_value_count; slot++)
            copy_value(translation, layout->piece_variables[slot], pos, stack[height], out, copy);
    }
}

static void rebuild_position(const Translation *translation, const Position *pos, Position *out) {
    const Layout *from = &translation->from->layout, *to = &translation->to->layout;
    const Spec *spec = from->spec;
    position_reset(to, out);
    *out = *pos;
    out->piece_slots = 0;
    out->first_free = out->first_gone = NO_PIECE;
    FOR_EACH_SPOT (spot, position_plane(from, pos, PLANE_OCCUPIED), from->words)
        copy_stack(translation, pos, spot, out);
    memcpy(position_hand(to, out, 0, 0), position_hand(from, pos, 0, 0),
           (size_t)(spec->side_count * spec->kind_count) * sizeof(int32_t));
    for (int i = 0; i < from->variable_count; i++) {
        Scope scope = from->variables[i].scope;
        if (scope == PER_GAME) copy_value(translation, i, pos, 0, out, 0);
        for (int side = 0; scope == PER_SIDE && side < spec->side_count; side++)
            copy_value(translation, i, pos, side, out, side);
        if (scope == PER_SPOT)
            FOR_EACH_SPOT (spot, spec->board->all, from->words)
                copy_value(translation, i, pos, spot, out, spot);
    }
}

bool translate_position(const Translation *translation, const Position *pos, Position *out) {
    if (translation->has_same_layout)
        position_copy(&translation->from->layout, out, pos);
    else
        rebuild_position(translation, pos, out);
    int phase = translation->phases[pos->phase];
    out->phase = (uint8_t)(phase < 0 ? 0 : phase);
    return phase >= 0;
}

static bool takes_same_moves(const Translation *translation, int rule) {
    if (translation->rules[rule] < 0) return false;
    const Rule *a = &translation->from->rules[rule], *b = &translation->to->rules[translation->rules[rule]];
    return a->movement.type == b->movement.type && !a->places == !b->places && a->stays == b->stays &&
           a->spends == b->spends && !a->throws == !b->throws && a->choice_count == b->choice_count &&
           (a->choices == b->choices || (a->choices && b->choices));
}

bool translate_move(const Translation *translation, const Move *move, Move *out) {
    *out = *move;
    int rule = move->first.rule;
    if (rule == SKIP_RULE) return true;
    if (!takes_same_moves(translation, rule)) return false;
    out->first.rule = (uint8_t)translation->rules[rule];
    const Rule *a = &translation->from->rules[rule], *b = &translation->to->rules[out->first.rule];
    if (a->choices && strcmp(a->choices[move->first.choice], b->choices[move->first.choice]) != 0)
        return false;
    for (int leg = 0; leg < move->first.further; leg++) {
        int continuation = move->next[leg] / MAX_SPOTS;
        const Rule *last = &translation->to->rules[translation->rules[rule]];
        rule = translation->from->rules[rule].continuations[continuation];
        if (continuation >= last->continuation_count || !takes_same_moves(translation, rule) ||
            last->continuations[continuation] != translation->rules[rule])
            return false;
    }
    return true;
}
