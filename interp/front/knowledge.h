/* Where the computer's knowledge comes from, where it is kept, and how it is named. */
#pragma once

#include "json.h"

typedef enum {
    KNOWLEDGE_AUTO, /* what is found, and if that was not learned for these rules, what can be learned */
    KNOWLEDGE_KEPT,
    KNOWLEDGE_RULES,
    KNOWLEDGE_NONE,
    KNOWLEDGE_FILE
} KnowledgeMode;

/* The words for the modes before KNOWLEDGE_FILE, and then NULL. */
extern const char *const KNOWLEDGE_WORDS[];

typedef struct {
    KnowledgeMode mode;
    const char *file; /* for KNOWLEDGE_FILE */
} KnowledgeSource;

static inline void free_knowledge(parlor_knowledge **knowledge) {
    parlor_knowledge_free(*knowledge);
}

#define SHARED_KNOWLEDGE __attribute__((cleanup(free_knowledge))) parlor_knowledge

/* Any other text than one of KNOWLEDGE_WORDS is a file's path, which is not copied. */
KnowledgeSource knowledge_source(const char *text);

/* Gives the match what the source has for its rules, and learns nothing. */
bool give_knowledge(parlor_match *match, KnowledgeSource source, parlor_report *report);

/* Whether it was learned for its very rules, and with how much work. `knowledge` may be NULL, here and in the
 * last two below. */
bool is_learned(const parlor_knowledge *knowledge);
int64_t work_of(const parlor_knowledge *knowledge);

/* Makes the cache folder if need be. Returns its path, or else NULL and why nothing can be kept there. The
 * caller frees either. */
char *open_cache(char **failure);

/* Returns the file's path in the cache, or else NULL and why. The caller frees either. */
char *keep_knowledge(const parlor_knowledge *knowledge, char **failure);

/* "knowledge 0123456789abcdef, learned in 5000 games", or "no knowledge". The caller frees it. */
char *knowledge_in_words(const parlor_knowledge *knowledge);

/* JSON's null for none. */
json_t *knowledge_as_json(const parlor_knowledge *knowledge);
