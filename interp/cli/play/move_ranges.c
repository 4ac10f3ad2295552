/* A side that moves blind may bid any number or try every spot, so its moves are listed as ranges. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "play/session.h"

/* A move's text with "_" for its landing, or NULL if that is not in it. The caller frees it. */
static char *pattern_of(const parlor_move *move) {
    const char *last = NULL;
    for (const char *at = move->text; move->to && (at = strstr(at, move->to)); at++) last = at;
    return last ? formatted("%.*s_%s", (int)(last - move->text), move->text, last + strlen(move->to)) : NULL;
}

/* The number that ends a word, and the length of what comes before it; -1 if there is none. */
static long final_number(const char *word, size_t *stem) {
    enum { MOST_DIGITS = 9 };
    size_t length = strlen(word);
    for (*stem = length; *stem && isdigit((unsigned char)word[*stem - 1]);) --*stem;
    return *stem < length && length - *stem <= MOST_DIGITS ? strtol(word + *stem, NULL, 10) : -1;
}

static bool comes_next(const char *word, const char *next) {
    size_t stem, next_stem;
    long number = final_number(word, &stem), next_number = final_number(next, &next_stem);
    return number >= 0 && next_number == number + 1 && stem == next_stem && strncmp(word, next, stem) == 0;
}

/* Sorts the words, and writes each long run of them as "a1..a10". The caller frees it. */
static char *join_runs(Strings *words) {
    enum { SHORTEST_RUN = 3 };
    AUTO_STRINGS parts = {0};
    strings_sort(words);
    for (int first = 0, end; first < words->count; first = end) {
        for (end = first + 1; end < words->count && comes_next(words->items[end - 1], words->items[end]);)
            end++;
        if (end - first < SHORTEST_RUN) end = first + 1;
        strings_add(&parts, "%s%s%s", words->items[first], end - first > 1 ? ".." : "",
                    end - first > 1 ? words->items[end - 1] : "");
    }
    return strings_join(&parts, " ", " ");
}

/* The landings of the moves that have this pattern, or with "" the texts of those with none. */
static char *runs_of(const parlor_match *match, const char *wanted) {
    AUTO_STRINGS words = {0};
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(match, i)); i++) {
        AUTO_FREE char *pattern = pattern_of(move);
        if (strcmp(pattern ? pattern : "", wanted) == 0)
            strings_add(&words, "%s", pattern ? move->to : move->text);
    }
    return join_runs(&words);
}

bool goes_somewhere(const parlor_move *move) {
    return move->from && !(move->to && strcmp(move->from, move->to) == 0);
}

char *ranges_of_moves(const parlor_match *match) {
    AUTO_STRINGS patterns = {0}, parts = {0};
    const parlor_move *move;
    for (int i = 0; (move = parlor_match_move(match, i)); i++) {
        AUTO_FREE char *pattern = pattern_of(move);
        if (goes_somewhere(move)) return NULL;
        strings_add_once(&patterns, pattern ? pattern : "");
    }
    strings_sort(&patterns);
    for (int i = 0; i < patterns.count; i++) {
        const char *pattern = patterns.items[i];
        AUTO_FREE char *runs = runs_of(match, pattern),
                       *next = i + 1 < patterns.count ? runs_of(match, patterns.items[i + 1]) : NULL;
        if (*pattern && strcmp(pattern, "_") != 0) strings_add(&parts, "`%s`", pattern);
        if (!next || strcmp(runs, next) != 0) strings_add(&parts, "%s ", runs);
    }
    return strings_join(&parts, " ", " ");
}
