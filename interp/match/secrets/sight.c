#include "match/secrets/sight.h"

#include <stdlib.h>

#include "base/random.h"
#include "game/text/wording.h"

static Sight *allocate(const Layout *layout, const Sight *model, size_t position_bytes) {
    size_t head = (sizeof(Sight) / sizeof(Word) + 1) * sizeof(Word),
           fog = (size_t)layout->words * sizeof(Word);
    void *memory = malloc(head + fog + position_bytes);
    Sight *sight = memory;
    if (!sight) return NULL;
    *sight = *model;
    sight->fog = (void *)((char *)memory + head);
    sight->pos = (void *)((char *)memory + head + fog);
    return sight;
}

Sight *sight_new(const Layout *layout) {
    return allocate(layout, &(Sight){0}, position_capacity(layout));
}

Sight *sight_clone(const Layout *layout, const Sight *sight) {
    Sight *clone = allocate(layout, sight, position_bytes(layout, sight->pos));
    if (!clone) return NULL;
    set_copy(clone->fog, sight->fog, layout->words);
    position_copy(layout, clone->pos, sight->pos);
    return clone;
}

bool sight_take(Sight *sight, Game *game, const Position *truth, unsigned viewers, uint16_t ids[MAX_PIECES]) {
    *sight = (Sight){.pos = sight->pos, .fog = sight->fog};
    if (!view_make(game, truth, viewers, sight->pos, &sight->concealment, ids)) return false;
    sight->hash = view_hash(&game->layout, sight->pos, &sight->concealment);
    return fog_find(game, sight->pos, &sight->concealment, sight->fog);
}

bool sight_hear(uint64_t *announced, const Sentence *sentence, unsigned viewers) {
    if (sentence->source != SAID_IN_ANNOUNCEMENT || viewers & ~sentence->audience) return false;
    AUTO_TEXT words = {0};
    wording_write(&sentence->view, sentence->wording, &(Topic){.subject = sentence->subject}, &words);
    if (words.length) *announced = hash_bytes(*announced, words.bytes, (size_t)words.length);
    return true;
}
