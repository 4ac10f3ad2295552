/* The input is a board's YAML. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    parlor_report *report = parlor_report_new();
    parlor_board *board = parlor_board_parse("<board>", fuzz_begin(data, size), size, report);
    for (int as_picture = 0; board && as_picture <= 1; as_picture++) {
        char *text =
            as_picture ? parlor_board_svg(board, PARLOR_BOARD, report) : parlor_board_json(board, report);
        REQUIRE(text);
        require_printable(text);
        free(text);
    }
    require_explained(board != NULL, report);
    parlor_board_free(board);
    return 0;
}
