/* Builds scenes for tests without a ruleset, and draws them. */
#ifndef PARLOR_TESTS_STAGE_H
#define PARLOR_TESTS_STAGE_H

#include "view/scene_text.h"

enum { STAGE_ITEMS = 16 };

typedef struct {
    Arena arena;
    Spec spec;
    Scene scene;
    SceneSpot *spots;
    KindSpec kinds[STAGE_ITEMS];
    ZoneLook looks[STAGE_ITEMS];
    Mark marks[STAGE_ITEMS];
    int hands[MAX_SIDES * STAGE_ITEMS];
    Word highlighted[MAX_WORDS];
    Text picture;
} Stage;

/* `board` is the text of a board file after its `format` and `name`, and `sides` are names between spaces. */
Stage *stage_new(const char *board, const char *sides);
Stage *stage_on_file(const char *path, const char *sides);
void stage_free(Stage *stage);

int stage_spot(const Stage *stage, const char *name);
KindSpec *stage_kind(Stage *stage, const char *name, const char *glyph);
ZoneLook *stage_look(Stage *stage, const char *zone, ZoneLook look);

/* Returns the mark's bit. */
uint64_t stage_mark(Stage *stage, const char *glyph, const char *label);

/* Puts a piece on top of whatever is there. */
ScenePiece *stage_put_at(Stage *stage, int spot, int side, int kind);

/* Spots are names between spaces. stage_put returns the last piece. */
ScenePiece *stage_put(Stage *stage, const char *spots, int side, int kind);
void stage_trail(Stage *stage, const char *move, const char *spots);
void stage_highlight(Stage *stage, const char *spots);

/* Games under way, as large as the bundled ones. */
Stage *stage_field(void);
Stage *stage_front(void);

/* Valid until the next drawing. */
const char *stage_draw(Stage *stage, parlor_terminal terminal);

#endif
