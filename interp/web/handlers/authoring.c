/* The routes of the board editor and of the position arranger.
 *
 * They read a table's files afresh, since the table itself keeps its old rules while the new ones refuse one
 * of its moves. */
#include <stdlib.h>

#include "handlers/handlers.h"

/* Returns the table's game at its start, to be used without the table's lock; or NULL, with `error_reply`. */
static parlor_match *begin_game(const RequestContext *context, Reply *error_reply) {
    Table *table = registry_lock_table(context->registry, context->id, error_reply);
    if (!table) return NULL;
    parlor_match *match = parlor_match_arrange(table->match, "{}", context->report);
    registry_unlock_table(context->registry, table);
    if (!match) *error_reply = reply_report(context->report);
    return match;
}

/* Like begin_game, but under the files as they are now. */
static parlor_match *reread_game(const RequestContext *context, Reply *error_reply) {
    parlor_match *match = begin_game(context, error_reply);
    if (!match || parlor_match_reload(match, false, context->report)) return match;
    *error_reply = reply_report(context->report);
    parlor_match_free(match);
    return NULL;
}

/* If `game` is not NULL, the reply also lists its reasons for refusing the board. */
static Reply describe_board(const RequestContext *context, const parlor_match *game) {
    parlor_board *board =
        parlor_board_parse("<board>", context->request->body, context->request->length, context->report);
    if (!board) return reply_report(context->report);
    AUTO_FREE char *svg = allocated(parlor_board_svg(board, PARLOR_BOARD, context->report));
    AUTO_REPORT *game_problems = new_report();
    if (game) parlor_board_suits(board, game, game_problems);
    json_t *answer = json_pack("{so ss so so}", "board", parsed(parlor_board_json(board, context->report)),
                               "svg", svg, "problems", report_as_json(context->report), "game_problems",
                               report_as_json(game_problems));
    parlor_board_free(board);
    return reply_json(HTTP_OK, answer);
}

static Reply post_board(const RequestContext *context) {
    return describe_board(context, NULL);
}

static Reply post_board_for_game(const RequestContext *context) {
    Reply reply;
    AUTO_MATCH *game = begin_game(context, &reply);
    if (game) reply = describe_board(context, game);
    return reply;
}

/* Takes over `opening`. */
static json_t *files_as_json(parlor_match *match, json_t *opening, parlor_report *report) {
    const parlor_game_info *game = parlor_match_game(match);
    AUTO_FREE char *svg = allocated(parlor_match_svg(match, PARLOR_BOARD, report));
    AUTO_FREE char *board_file = realpath(game->board_file, NULL);
    return allocated(json_pack("{so so ss so so so}", "game", rules_as_json(match), "equipment",
                               parsed(parlor_match_equipment_json(match, report)), "svg", svg, "opening",
                               opening, "reference", lenient_string(game->reference), "board_file",
                               lenient_string(board_file ? board_file : game->board_file)));
}

/* While the files are broken the last good ones stand in, so that a board can be mended in the editor. */
static Reply get_files(const RequestContext *context) {
    Reply reply;
    AUTO_MATCH *match = begin_game(context, &reply);
    if (!match) return reply;
    AUTO_REPORT *reading = new_report();
    if (parlor_match_reload(match, false, reading)) parlor_report_clear(reading);
    json_t *opening = parsed(parlor_match_position_json(match, context->report));
    return opening ? reply_json(HTTP_OK, merged(files_as_json(match, opening, context->report),
                                                json_pack("{so}", "errors", report_as_json(reading))))
                   : reply_report(context->report);
}

static parlor_match *arrange(const RequestContext *context, Reply *error_reply) {
    const json_t *start = json_object_get(context->body, "start");
    if (!json_is_object(start)) {
        *error_reply = reply_error(HTTP_BAD_REQUEST, "`start` must be an object, as in a record");
        return NULL;
    }
    AUTO_MATCH *game = reread_game(context, error_reply);
    if (!game) return NULL;
    AUTO_FREE char *text = allocated(json_dumps(start, 0));
    parlor_match *match = parlor_match_arrange(game, text, context->report);
    if (!match) *error_reply = reply_report(context->report);
    return match;
}

static Reply post_preview(const RequestContext *context) {
    Reply reply;
    AUTO_MATCH *match = arrange(context, &reply);
    if (!match) return reply;
    json_t *frame = frame_as_json(match, context->report);
    AUTO_FREE char *test = allocated(parlor_match_portable_test(match));
    return frame ? reply_json(HTTP_OK, json_pack("{so so si}", "frame", frame, "test", lenient_string(test),
                                                 "move_count", parlor_match_state(match)->move_count))
                 : reply_report(context->report);
}

static Reply post_start_from(const RequestContext *context) {
    Reply reply;
    parlor_match *match = arrange(context, &reply);
    return match ? reply_new_table(context, match) : reply;
}

const Route AUTHORING_ROUTES[] = {
    {"/api/boards", BODY_YAML, FOR_OWNER, post_board},
    {"/api/tables/ID/board", BODY_YAML, FOR_OWNER, post_board_for_game},
    {"/api/tables/ID/files", BODY_NONE, FOR_OWNER, get_files},
    {"/api/tables/ID/preview", BODY_JSON, FOR_OWNER, post_preview},
    {"/api/tables/ID/start-from", BODY_JSON, FOR_OWNER, post_start_from},
    {0},
};
