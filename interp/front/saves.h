/* Where games are saved. The caller frees each string. */
#ifndef PARLOR_FRONT_SAVES_H
#define PARLOR_FRONT_SAVES_H

#include "parlor.h"

#define NO_STATE_FOLDER "cannot save, because neither HOME nor XDG_STATE_HOME is set"

/* NULL if the user has no home. */
char *state_folder(void);

typedef struct {
    char text[32];
} SaveTime;

/* The time now, for a file's name. */
SaveTime save_time(void);

/* Whether a saved game can go on being saved where it is. */
bool can_replace(const char *path);

/* Returns NULL, or why it failed. */
char *save_match(parlor_match *match, const char *path);

#endif
