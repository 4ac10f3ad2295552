#ifndef PARLOR_VIEW_JSON_H
#define PARLOR_VIEW_JSON_H

#include "base/report.h"
#include "board/board.h"

/* For the caller to free; NULL when memory runs out. */
char *board_as_json(const Board *board, Report *report);

#endif
