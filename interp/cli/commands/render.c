#include <string.h>
#include <strings.h>

#include "framework/operand.h"
#include "terminal/diagnostics.h"
#include "viewers.h"

static char *picture_of_board(const Call *call, parlor_picture picture) {
    parlor_board *board = parlor_board_open(call->operands.items[0], call->report);
    char *svg = board ? parlor_board_svg(board, picture, call->report) : NULL;
    parlor_board_free(board);
    return svg;
}

/* --after counts the moves that the viewer knows of. */
static parlor_match *find_position(const Call *call, parlor_match *match, int viewer, bool *has_moves) {
    parlor_match *view = parlor_match_view(match, viewer, call->report);
    int length = view ? parlor_match_state(view)->length : 0, after = (int)call->numbers[FLAG_AFTER];
    *has_moves = length > 0;
    if (!view || !call->flags[FLAG_AFTER]) return view;
    if (view == match || after <= length) return seek_in_view(match, viewer, after, call->report);
    complain(&call->err, PARLOR_ERROR, "there is no move %d; %s knows of %d", after,
             viewer_name(match, viewer), length);
    return NULL;
}

static char *picture_of_game(const Call *call, Status *failure) {
    AUTO_MATCH *match = open_operand(call);
    int viewer;
    bool has_moves;
    if (!match) return NULL;
    if (!read_viewer(call, match, &viewer)) {
        *failure = STATUS_BAD_USAGE;
        return NULL;
    }
    parlor_match *view = find_position(call, match, viewer, &has_moves);
    parlor_picture picture = call->flags[FLAG_PRINT] ? PARLOR_PRINT
                             : has_moves             ? PARLOR_CAPTIONED
                                                     : PARLOR_POSITION;
    return view ? parlor_match_svg(view, picture, call->report) : NULL;
}

static bool check_usage(const Call *call, bool is_board) {
    const char *path = call->flags[FLAG_OUTPUT];
    if (!path && call->out.is_terminal)
        return usage_error(call, "say where the picture goes, as in `-o board.svg`");
    const char *ending = path ? strrchr(path, '.') : NULL;
    if (ending && !strchr(ending, '/') && strcasecmp(ending, ".svg") != 0)
        return usage_error(call, "the picture is SVG, so `%s` would mislead; end the name in `.svg`", path);
    if (is_board && (call->settings.count || call->flags[FLAG_AFTER]))
        return usage_error(call, "`%s` is a board, which has no options or moves; name a game or a record",
                           call->operands.items[0]);
    if (is_board && call->flags[FLAG_AS])
        return usage_error(call, "`%s` is a board, which has no sides; name a game or a record",
                           call->operands.items[0]);
    return true;
}

static Status run_render(Call *call) {
    bool is_board = parlor_names_board(call->operands.items[0]);
    if (!check_usage(call, is_board)) return STATUS_BAD_USAGE;
    Status failure = STATUS_BAD_INPUT;
    AUTO_FREE char *svg = is_board
                              ? picture_of_board(call, call->flags[FLAG_PRINT] ? PARLOR_PRINT : PARLOR_BOARD)
                              : picture_of_game(call, &failure);
    const char *path = call->flags[FLAG_OUTPUT];
    bool to_output = !path || strcmp(path, "-") == 0;
    if (svg && to_output) fputs(svg, call->out.file);
    bool drawn =
        svg && (to_output || parlor_file_write(path, svg, strlen(svg), PARLOR_REPLACE, call->report));
    return drawn ? STATUS_FINE : failure;
}

const Command RENDER_COMMAND = {
    .name = "render",
    .operands = "GAME|BOARD|RECORD",
    .flags = TAKES(FLAG_OUTPUT) | TAKES(FLAG_PRINT) | TAKES(FLAG_AFTER) | TAKES(FLAG_AS) | TAKES(FLAG_SET),
    .summary = "a picture, or a board to print",
    .about = "Draws a game's start, a record's last position or a board by itself as SVG, just as the "
             "browser shows it.",
    .examples = {{"render game.yaml -o game.svg", "Where a saved game stands."},
                 {"render game.yaml --after 12 -o game.svg", "The same after its twelfth move."},
                 {"render game.yaml --as red -o red.svg", "What Red sees of a game with secrets."},
                 {"render nine-mens-morris --print -o morris.svg",
                  "A board for A3 paper, with pieces to cut out."},
                 {"render my-map.yaml -o map.svg", "A board, with its zones tinted."}},
    .run = run_render,
};
