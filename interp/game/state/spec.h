/* What a ruleset's YAML declares, once its variants are merged and its options are known.
 * It never changes after loading, so threads may share it. Its strings are free of control codes. */
#pragma once

#include "board/board.h"

typedef enum {
    TOKEN_ROUND,
    TOKEN_SQUARE,
    TOKEN_DIAMOND,
    TOKEN_HEXAGON,
    TOKEN_SHIELD,
    TOKEN_BARE,
    TOKEN_STONE,
    TOKEN_CHECKER
} TokenShape;

typedef struct {
    const char *id;    /* as in moves and JSON */
    const char *name;  /* as in sentences */
    const char *glyph; /* tells its pieces apart without colour; NULL leaves the choice to the view */
    Color color;
    TokenShape shape; /* of its pieces in a picture */
    uint8_t edges;    /* a bit for each Direction in which a grid's edge has its colour */
    Direction facing; /* what "forward" means */
    int team, seat;   /* from 0, numbered in turn order */
} SideSpec;

typedef struct {
    const char *name;
    int value;
} Attribute;

enum { UNLIMITED = -1 };

typedef struct {
    const char *id;                 /* as in moves */
    const char *name;               /* as in sentences */
    const char *glyphs[MAX_SIDES];  /* by side; never NULL for a side in play */
    const char *emblems[MAX_SIDES]; /* by side; NULL for none */
    int counts[MAX_SIDES];          /* in each side's hand at the start, or UNLIMITED */
    bool neutral;                   /* on the board it belongs to no side, and counts as side 0 */
    const Attribute *attributes;
    int attribute_count;
} KindSpec;

typedef enum { OPTION_BOOLEAN, OPTION_INTEGER, OPTION_CHOICE, OPTION_LIST } OptionType;

typedef struct {
    const char *text; /* in its one canonical spelling, as YAML: true, 8, standard, [4, 5, 3] */
    int number;       /* a boolean's 0 or 1, an integer, or the index of a choice */
    const int *items; /* a list's numbers, or the indexes of its choices */
    int item_count;
} OptionValue;

typedef struct {
    const char *name;
    const char *about; /* "" if none */
    OptionType type;
    int min, max;               /* of an integer, or of a list's integers */
    const char *const *choices; /* of a choice, of a list of choices, or an integer's only values */
    int choice_count;
    int min_length, max_length; /* of a list */
    bool fixed;                 /* a variant has settled it; it is not offered and cannot be set */
    OptionValue value;          /* in force */
    OptionValue preset;         /* what the ruleset's files give, before a record or the command line */
    OptionValue original;       /* the default in its declaration */
    Location set_at;            /* where `value` comes from */
    int declared_in, preset_in; /* layers */
} Option;

typedef enum { ZONE_PLAIN, ZONE_TINT, ZONE_DOT, ZONE_OVAL, ZONE_RING, ZONE_WALLED, ZONE_GOAL } ZoneShape;

/* How the ruleset wants one of the board's zones shown. Later styles are drawn over earlier ones. */
typedef struct {
    const Zone *zone;
    const char *label;  /* for a legend; NULL if none */
    const char *glyph;  /* for an empty spot in a terminal; NULL leaves the choice to the view */
    const char *emblem; /* NULL for none */
    ZoneShape shape;
    Color color;
    int side; /* the side that it belongs to, or -1 */
} ZoneStyle;

/* One ruleset file of an `extends` family. */
typedef struct {
    const char *id; /* the file's name without its folder and ending */
    const char *name;
    Location at;
    const char *const *changes; /* in words, what its YAML changes apart from option values */
    int change_count;
} Layer;

typedef struct {
    const Source *source;
    int layer;
} ScriptFile;

typedef struct {
    const char *id, *name;
    const char *summary; /* one line; "" if none */
    const char *about;   /* paragraphs; "" if none */
    const char *family;  /* the heading that it is listed under; "" if none */
    const char *history; /* paragraphs; "" if none */
    const char *locator; /* finds this ruleset from any folder: its bare name, or an absolute path */
    const Board *board;
    int board_layer; /* the one that names it */

    SideSpec sides[MAX_SIDES]; /* those in play, in turn order */
    int side_count, team_count, seat_count;
    const char *const *absent_sides; /* declared, but left out by the options */
    int absent_side_count;

    const KindSpec *kinds; /* the two unknown kinds follow the last */
    int kind_count;
    const Option *options;
    int option_count;
    const ZoneStyle *zone_styles;
    int zone_style_count;

    const Layer *layers; /* ancestors first, the ruleset itself last */
    int layer_count;
    const ScriptFile *scripts; /* in running order */
    int script_count;

    /* Changes when the board's structure, the sides, the pieces, an option's value or the Lua code does. */
    uint64_t fingerprint;
} Spec;

/* What a piece is in a view that hides its kind. No set names it, and no hand holds it. */
static inline int unknown_kind(const Spec *spec, bool neutral) {
    return spec->kind_count + neutral;
}

static inline bool kind_is_unknown(const Spec *spec, int kind) {
    return kind == spec->kind_count || kind == spec->kind_count + 1;
}
