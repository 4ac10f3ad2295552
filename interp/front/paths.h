/* Paths and folders. The caller frees each string. */
#pragma once

#include <sys/types.h>

#include "base/path.h"
#include "memory.h"

bool is_folder(const char *path);
char *path_join(const char *folder, const char *name);
char *folder_of(const char *path);
char *last_name_of(const char *path);

/* As a shell needs it typed. */
char *shell_quoted(const char *word);

/* A file's path as it is typed after `parlor`: quoted for the shell, and unlike a flag or a game's name. */
char *path_as_operand(const char *path);

/* Makes a folder and those above it, if they are missing. Sets errno on failure. */
bool make_folders(const char *path, mode_t mode);

/* Adds the path of each entry of a folder, in order, leaving out what is hidden. Sets errno on failure. */
bool list_folder(const char *folder, Strings *paths);

/* Both remove all that they can of what is in a folder, and follow no link. */
void empty_folder(const char *folder);
void remove_folder(const char *folder);

/* Adds every YAML file in and below a folder, in order, leaving out what is hidden. Returns the path of a
 * folder that cannot be read, with errno set, or else NULL. */
char *find_yaml_files(const char *folder, Strings *files);

/* Whether a path lies somewhere below a folder, by their spelling. */
bool is_below(const char *path, const char *folder);

/* Absolute, and without `.` and `..`, by its spelling alone. */
char *plain_path(const char *path);

/* Adds a plain file's bytes, if it has no more than `most`. Sets errno on failure. */
bool read_file(const char *path, size_t most, Text *bytes);

/* The folder of the bundled games. */
char *data_folder(void);

/* Whether a file came with parlor. Under the prefix ~/.local the user's own games share that folder, but
 * those have the `.parlor` of `parlor new` beside them. */
bool is_bundled(const char *path);

/* FOLDER/FOLDER.yaml, where `parlor new` puts a ruleset; NULL if there is no such file. */
char *ruleset_in(const char *folder);

/* The way to an existing file from an existing folder. NULL, with errno set, if either is missing. */
char *path_from_folder(const char *folder, const char *file);
