#include "new/blanks.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "embedded.h"
#include "json.h"

void blanks_set(Blanks *blanks, const char *name, char *value) {
    strings_add(&blanks->names, "{{%s}}", name);
    strings_add(&blanks->values, "%s", (char *)allocated(value));
    free(value);
}

void blanks_free(Blanks *blanks) {
    strings_free(&blanks->names);
    strings_free(&blanks->values);
}

/* The blank that `text` starts with, or -1. */
static int find_blank(const Blanks *blanks, const char *text) {
    for (int i = 0; i < blanks->names.count; i++)
        if (strncmp(text, blanks->names.items[i], strlen(blanks->names.items[i])) == 0) return i;
    return -1;
}

char *fill_template(const char *name, const Blanks *blanks) {
    const Embedded *template = TEMPLATES;
    while (template->name && strcmp(template->name, name) != 0) template ++;
    assert(template->name);
    Draft draft;
    draft_open(&draft, &(Stream){0});
    for (const char *at = template->text; *at;) {
        int blank = find_blank(blanks, at);
        if (blank < 0) {
            fputc(*at++, draft.stream.file);
        } else {
            fputs(blanks->values.items[blank], draft.stream.file);
            at += strlen(blanks->names.items[blank]);
        }
    }
    return draft_close(&draft);
}

static bool needs_no_quotes(const char *text) {
    static const char *const RESERVED[] = {"null", "true", "false", "yes", "no", "on", "off"};
    bool has_letter = false;
    for (int i = 0; i < COUNT_OF(RESERVED); i++)
        if (strcasecmp(text, RESERVED[i]) == 0) return false;
    for (const char *at = text; *at; at++) {
        has_letter |= isalpha((unsigned char)*at) != 0;
        if (!isalnum((unsigned char)*at) && !strchr(at == text ? "./" : at[1] ? "_-./@ " : "_", *at))
            return false;
    }
    return has_letter;
}

/* A JSON string is a YAML string too. */
char *yaml_scalar(const char *text) {
    if (needs_no_quotes(text)) return formatted("%s", text);
    json_t *string = json_string(text);
    char *quoted = string ? allocated(json_dumps(string, JSON_ENCODE_ANY)) : NULL;
    json_decref(string);
    return quoted;
}
