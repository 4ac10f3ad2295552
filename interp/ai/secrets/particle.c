#include "ai/secrets/particle.h"

#include <stdlib.h>

bool particle_init(Particle *particle, const Game *game) {
    bool hides_kinds = false;
    for (int i = 0; i < game->secrets.hides.count; i++)
        hides_kinds |= hide_rule(game, i)->secret->kinds != NULL;
    *particle = (Particle){.pos = position_new(&game->layout),
                           .suspects = hides_kinds ? calloc(MAX_PIECES, sizeof(Suspect)) : NULL};
    return particle->pos && (particle->suspects || !hides_kinds);
}

static void set_guess(Particle *particle, Guess *guess) {
    Guess *old = particle->guess;
    if (guess) guess->references++;
    particle->guess = guess;
    while (old && --old->references == 0) {
        Guess *earlier = old->earlier;
        free(old->before);
        free(old);
        old = earlier;
    }
}

void particle_forget_guesses(Particle *particle) {
    set_guess(particle, NULL);
}

void particle_free(Particle *particle) {
    particle_forget_guesses(particle);
    free(particle->pos);
    free(particle->suspects);
    *particle = (Particle){0};
}

void particle_copy(const Layout *layout, Particle *to, const Particle *from) {
    position_copy(layout, to->pos, from->pos);
    if (to->suspects) {
        int count = from->pos->piece_slots;
        memcpy(to->suspects, from->suspects, (size_t)count * sizeof *to->suspects);
    }
    to->ply = from->ply;
    to->flaws = from->flaws;
    set_guess(to, from->guess);
}

bool particle_add_guess(const Layout *layout, Particle *particle, const Move *move) {
    if (particle->guess && particle->guess->depth == MOST_GUESSES) particle_forget_guesses(particle);
    Guess *guess = malloc(sizeof *guess), *earlier = particle->guess;
    Position *before = malloc(position_bytes(layout, particle->pos));
    if (!guess || !before) {
        free(guess);
        free(before);
        return false;
    }
    position_copy(layout, before, particle->pos);
    /* The particle's reference to the earlier guess becomes the new one's. */
    *guess =
        (Guess){earlier, 1, earlier ? earlier->depth + 1 : 1, particle->ply, particle->flaws, *move, before};
    particle->guess = guess;
    return true;
}

void particle_rewind(const Layout *layout, Particle *particle, Guess *guess) {
    position_copy(layout, particle->pos, guess->before);
    particle->ply = guess->ply;
    particle->flaws = guess->flaws;
    set_guess(particle, guess->earlier);
}
