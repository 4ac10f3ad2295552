/* The keys that each kind of mapping may have. tests/schemas holds docs/schemas to these tables. */
#pragma once

enum { MAX_KEYS = 24 };

typedef struct {
    const char *owner;           /* for messages: "a grid" */
    const char *names[MAX_KEYS]; /* ends in NULL */
} Keys;

extern const Keys BOARD_KEYS, GRID_KEYS, TRACK_KEYS, HOLDER_KEYS, IMAGE_KEYS, SPOT_KEYS, ROAD_KEYS,
    SCENERY_KEYS;
extern const Keys RULESET_KEYS, SIDE_KEYS, GROUP_KEYS, PIECE_KEYS, ZONE_KEYS, OPTION_KEYS;
extern const Keys RECORD_KEYS, TEST_KEYS, START_KEYS, EXPECT_KEYS;

/* The index of a name, or -1. */
int keys_find(const Keys *keys, const char *name);
