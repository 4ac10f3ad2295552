/* A board without a game, to be looked at. */
#include <stdlib.h>

#include "load/files.h"
#include "view/json.h"
#include "view/svg/picture.h"

struct parlor_board {
    Arena arena;
    const Board *board;
};

bool parlor_names_board(const char *name) {
    return names_board(name);
}

/* From `source`, or if that is NULL by `name`. */
static parlor_board *read_lone_board(const char *name, const Source *source, Report *report) {
    parlor_board *lone = calloc(1, sizeof *lone);
    if (!lone) {
        report_out_of_memory(report);
        return NULL;
    }
    lone->board = source ? board_parse(&lone->arena, source, report)
                         : board_load(&lone->arena, (Reference){name, NOWHERE}, report);
    if (lone->board) return lone;
    parlor_board_free(lone);
    return NULL;
}

parlor_board *parlor_board_open(const char *name_or_path, parlor_report *report) {
    return read_lone_board(name_or_path, NULL, report);
}

parlor_board *parlor_board_parse(const char *title, const char *bytes, size_t length, parlor_report *report) {
    return read_lone_board(NULL, &(Source){title, bytes, length}, report);
}

void parlor_board_free(parlor_board *board) {
    if (board) arena_free(&board->arena);
    free(board);
}

char *parlor_board_svg(const parlor_board *board, parlor_picture picture, parlor_report *report) {
    return board_as_svg(board->board, picture == PARLOR_PRINT, report);
}

char *parlor_board_json(const parlor_board *board, parlor_report *report) {
    return board_as_json(board->board, report);
}
