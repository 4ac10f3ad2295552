/* Templates, and what goes into their {{blanks}}. */
#ifndef PARLOR_CLI_NEW_BLANKS_H
#define PARLOR_CLI_NEW_BLANKS_H

#include "parlor.h"
#include "stream.h"

typedef struct {
    Strings names, values;
} Blanks;

/* Takes over the value. */
void blanks_set(Blanks *blanks, const char *name, char *value);
void blanks_free(Blanks *blanks);

/* The caller frees these. */
char *fill_template(const char *name, const Blanks *blanks);

/* In quotes if YAML needs them. NULL if it is not UTF-8. */
char *yaml_scalar(const char *text);

/* Fills in what a variant's templates say of its parent, by playing the parent's opening. */
bool describe_parent(Blanks *blanks, parlor_match *parent, parlor_report *report);

#endif
