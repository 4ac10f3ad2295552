/* A ruleset with its ancestors, and the steps that merge them into a Spec. */
#ifndef PARLOR_LOAD_FAMILY_H
#define PARLOR_LOAD_FAMILY_H

#include "load/name_table.h"
#include "load/reader.h"
#include "load/ruleset.h"

/* A side, piece or zone, with the keys that the whole family gives it. */
typedef struct {
    const Node *id;
    Fields fields;
    int layer; /* the one that added it */
} Item;

typedef struct {
    Item *items;
    int count;
    NameTable removed; /* inherited keys may still name these */
    bool partial;      /* an error has left some out */
} Items;

typedef struct {
    Reader *reader;
    Spec *spec;

    /* By layer. */
    Layer *layers;
    struct FamilyFile {
        const char *identity;
        Fields fields;
        const char **changes;
    } files[MAX_FAMILY_FILES];

    Option *options;
    struct OptionDraft *option_drafts;
    Items sides; /* absent ones too */
    int board_layer;
    Location board_at; /* where the board is named */
} Family;

/* Finds the layers. False if not even the ruleset's own file can be read. */
bool read_family(Family *family, Reference game);
void read_scripts(Family *family);
bool is_variant(const Family *family, int layer);
int layer_of(const Family *family, const Node *node);

/* The last value that any layer gives to a key, and that layer. */
const Node *latest_field(const Family *family, const char *key, int *layer);

/* Adds to what a variant changes. Does nothing for a layer that extends none. */
void note_change(Family *family, int layer, const char *format, ...) PRINTF_LIKE(3, 4);

/* "`a`, `b` and `c`": the keys that a mapping gives. */
const char *list_keys(Reader *reader, const Fields *fields);

typedef struct {
    const char *key, *noun; /* "sides", "side" */
    const Keys *keys;
    int limit;
    bool (*check_id)(Reader *reader, const Node *id);
} ItemType;

Items merge_items(Family *family, const ItemType *type);

/* Whether the text of `id` is a name just as it stands. */
bool check_id(Reader *reader, const Node *id, const char *noun);

/* The steps, in their order. */
void read_options(Family *family);
void apply_setting(Family *family, const Setting *setting);
void read_sides(Family *family);
void read_pieces(Family *family);
void read_zone_looks(Family *family);

/* Whether the options meet a `when`; true if it is NULL, false after an error. */
bool read_condition(Family *family, const Node *when);

/* The index of a side in play, or -1: quietly if it is absent or removed, and with an error if it is unknown.
 */
int read_side_name(Family *family, const Node *node);

uint64_t spec_fingerprint(const Spec *spec);

#endif
