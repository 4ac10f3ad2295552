#include "ai/features/family.h"

Family *family_add(Features *features, uint64_t key, int cells, int turns) {
    Family family = {.key = key, .cells = cells, .turns = turns, .first_row = features->row_count};
    int rows = family_rows(features, &family);
    if (features->family_count == MAX_FAMILIES || rows > MAX_ROWS - features->row_count) return NULL;
    /* Two rules can have the same set, and the second adds nothing. */
    for (int i = 0; i < features->family_count; i++)
        if (features->families[i]->key == key) return NULL;
    Arena *arena = &features->game->arena;
    family.priors = ARENA_NEW(arena, float, cells);
    Family *kept = family.priors ? arena_copy(arena, &family, 1, sizeof family) : NULL;
    if (!kept) return NULL;
    features->row_count += rows;
    return features->families[features->family_count++] = kept;
}

void reader_add(Features *features, Reader *read, const void *data) {
    if (features->reader_count == MAX_READERS) return;
    features->readers[features->reader_count].read = read;
    features->readers[features->reader_count++].data = data;
}

void find_enemy_pieces(const Reading *reading, int side, Word *out) {
    const Spec *spec = reading->game->spec;
    int words = reading->game->words;
    set_clear(out, words);
    for (int other = 0; other < spec->side_count; other++)
        if (spec->sides[other].team != spec->sides[side].team)
            set_unite(out, out, pieces_of_side(reading, other), words);
}
