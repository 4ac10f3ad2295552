/* The GET routes of a table, which leave its game as it is. */
#include <errno.h>
#include <sys/socket.h>

#include "handlers/handlers.h"

static bool has_hung_up(const HttpRequest *request) {
    char byte;
    ssize_t count = request->socket < 0 ? 0 : recv(request->socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

/* With `after` this is a long poll: it waits for another version, and watches the files meanwhile. */
static Reply get_view(const RequestContext *context) {
    enum { LONGEST_WAIT = 20 * 1000 };
    Table *table = context->table;
    long long known = context->request->after ? read_count(context->request->after) : -1;
    if (context->request->after && known < 0)
        return reply_error(HTTP_BAD_REQUEST, "`after` must be a version that this table has had");
    if (context->request->after) table_expect_computer(table); /* nobody is waiting for a poll */
    Deadline latest = monotonic_milliseconds() + LONGEST_WAIT,
             until = context->deadline < latest ? context->deadline : latest;
    while (context->screen->version == known && !table->config->closing && !has_hung_up(context->request) &&
           table_wait(table, until) && find_screen(context)) {
        table_refresh(table);
        table_welcome(table, context->screen);
    }
    /* Who is there, and the clocks, change without a new version. */
    if (context->screen->version == known && context->request->wait)
        return reply_json(HTTP_ACCEPTED,
                          merged(json_pack("{sb}", "pending", true), room_as_json(table, context->screen)));
    return reply_view(context);
}

static Reply get_setting(const RequestContext *context) {
    parlor_match *match = context->table->match;
    AUTO_FREE char *svg = allocated(parlor_match_svg(match, PARLOR_BOARD, context->report));
    json_t *shared = json_array();
    const char *spot;
    for (int i = 0; (spot = parlor_match_spot(match, i)); i++)
        if (parlor_match_is_shared(match, spot)) append_json(shared, json_string(spot));
    return reply_json(HTTP_OK, json_pack("{sI so so ss so}", "edition", context->table->rules_version, "game",
                                         rules_as_json(match), "equipment",
                                         parsed(parlor_match_equipment_json(match, context->report)), "svg",
                                         svg, "shared", shared));
}

static Reply get_history(const RequestContext *context) {
    const parlor_match *view = request_view(context);
    if (!view) return reply_failure(context, context->report);
    return reply_json(
        HTTP_OK, merged(history_as_json(view, 0),
                        json_pack("{sI}", "line",
                                  table_line(context->table, context->screen, parlor_match_viewer(view)))));
}

static Reply get_frame(const RequestContext *context) {
    parlor_match *view = request_view(context);
    if (!view) return reply_failure(context, context->report);
    parlor_state now = *parlor_match_state(context->table->match);
    int last = parlor_match_state(view)->ply;
    long long ply = read_count(context->argument);
    if (ply < 0 || ply > last) return reply_error(HTTP_NOT_FOUND, "the game has positions 0 to %d", last);
    view = seek_request_view(context, (int)ply);
    json_t *frame = view ? frame_as_json(view, context->report) : NULL;
    table_restore(context->table, &now);
    return frame ? reply_json(HTTP_OK, frame) : reply_failure(context, context->report);
}

static Reply get_review(const RequestContext *context) {
    ReviewAnswer answer = table_review(context->table, context->deadline);
    if (answer.pending) return reply_pending();
    if (answer.failure) return reply_failure(context, answer.failure);
    if (!answer.review) return reply_error(HTTP_CONFLICT, "the game is not over");
    return reply_json(HTTP_OK, merged(json_copy(answer.review),
                                      json_pack("{sI sb}", "line",
                                                table_line(context->table, context->screen, PARLOR_UMPIRE),
                                                "provisional", answer.is_provisional)));
}

static void add_journey(void *journeys, const char *to, const char *const *moves, const int *dice) {
    json_t *texts = json_array(), *numbers = json_array();
    for (int i = 0; moves[i]; i++) {
        append_json(texts, json_string(moves[i]));
        append_json(numbers, json_integer(dice[i]));
    }
    append_json(journeys, json_pack("{ss so so}", "to", to, "moves", texts, "dice", numbers));
}

static void add_target(void *targets, const char *to, const char *rule, const parlor_refusal *refusal) {
    append_json(targets, json_pack("{ss ss so?}", "to", to, "rule", rule, "refusal",
                                   refusal ? refusal_as_json(refusal) : NULL));
}

/* A view has no moves out of its turn, and so no reasons against any. NULL if the rules can answer. */
static json_t *refusal_out_of_turn(const parlor_match *view) {
    static const parlor_refusal NOT_NOW = {.message = "it is another side's turn",
                                           .reason = "it is another side's turn"};
    int viewer = parlor_match_viewer(view);
    return viewer == PARLOR_UMPIRE || (viewer >= 0 && viewer == parlor_match_state(view)->turn)
               ? NULL
               : refusal_as_json(&NOT_NOW);
}

/* Where a piece can get with several dice and what it can point at, or why it cannot move. */
static Reply get_journeys(const RequestContext *context) {
    parlor_match *match = request_view(context);
    if (!match) return reply_failure(context, context->report);
    if (!parlor_match_find_spot(match, context->argument))
        return reply_error(HTTP_NOT_FOUND, "there is no such spot");
    json_t *not_now = refusal_out_of_turn(match);
    if (not_now)
        return reply_json(HTTP_OK, json_pack("{sI s[] s[] so}", "version", context->screen->version,
                                             "journeys", "targets", "refusal", not_now));
    parlor_outcome outcome = parlor_match_try_spot(match, context->argument, context->report);
    json_t *journeys = json_array(), *targets = json_array();
    json_auto_t *answer = allocated(json_pack(
        "{sI so so so?}", "version", context->screen->version, "journeys", journeys, "targets", targets,
        "refusal", outcome == PARLOR_REFUSED ? refusal_as_json(parlor_match_refusal(match)) : NULL));
    if (outcome != PARLOR_FAILED &&
        parlor_match_journeys(match, context->argument, add_journey, journeys, context->report) &&
        parlor_match_targets(match, context->argument, add_target, targets, context->report))
        return reply_json(HTTP_OK, json_incref(answer));
    return reply_failure(context, context->report);
}

/* Why a typed move is illegal. A move that is only ambiguous gets no refusal. */
static Reply get_refusal(const RequestContext *context) {
    parlor_match *match = request_view(context);
    if (!match) return reply_failure(context, context->report);
    json_t *refusal = refusal_out_of_turn(match);
    parlor_outcome outcome =
        refusal ? PARLOR_PLAYED : parlor_match_try(match, context->argument, context->report);
    if (outcome == PARLOR_FAILED) return reply_failure(context, context->report);
    if (outcome == PARLOR_REFUSED && !parlor_match_refusal(match)->ambiguous)
        refusal = refusal_as_json(parlor_match_refusal(match));
    return reply_json(HTTP_OK,
                      json_pack("{sI so?}", "version", context->screen->version, "refusal", refusal));
}

static Reply reply_yaml(char *text) {
    Reply reply = reply_text("application/yaml; charset=utf-8", text);
    reply.is_download = true;
    return reply;
}

static Reply get_record(const RequestContext *context) {
    if (table_keeps_secrets(context->table)) return reply_withheld("the record");
    return reply_yaml(
        (context->guest_table ? parlor_match_portable_record : parlor_match_record)(context->table->match));
}

static Reply get_test(const RequestContext *context) {
    if (table_keeps_secrets(context->table)) return reply_withheld("a rule test");
    return reply_yaml(parlor_match_portable_test(context->table->match));
}

static Reply get_picture(const RequestContext *context) {
    parlor_match *view = request_view(context);
    char *svg = view ? parlor_match_svg(view, PARLOR_CAPTIONED, context->report) : NULL;
    return svg ? reply_picture(svg, context->report) : reply_failure(context, context->report);
}

/* The pieces are counted from a match's start, which may be a secret. */
static Reply get_print(const RequestContext *context) {
    bool is_secret = table_keeps_secrets(context->table);
    AUTO_MATCH *fresh = is_secret ? parlor_match_arrange(context->table->match, "{}", context->report) : NULL;
    parlor_match *match = is_secret ? fresh : context->table->match;
    char *svg = match ? parlor_match_svg(match, PARLOR_PRINT, context->report) : NULL;
    return svg ? reply_picture(svg, context->report) : reply_failure(context, context->report);
}

const Route TABLE_QUERY_ROUTES[] = {
    {"/api/tables/ID", BODY_NONE, FOR_WATCHERS, get_view},
    {"/api/tables/ID/", BODY_NONE, FOR_WATCHERS, get_view},
    {"/api/tables/ID/setting", BODY_NONE, FOR_WATCHERS, get_setting},
    {"/api/tables/ID/history", BODY_NONE, FOR_WATCHERS, get_history},
    {"/api/tables/ID/positions/...", BODY_NONE, FOR_WATCHERS, get_frame},
    {"/api/tables/ID/review", BODY_NONE, FOR_WATCHERS, get_review},
    {"/api/tables/ID/journeys/...", BODY_NONE, FOR_WATCHERS, get_journeys},
    {"/api/tables/ID/refusal/...", BODY_NONE, FOR_WATCHERS, get_refusal},
    {"/api/tables/ID/record.yaml", BODY_NONE, FOR_WATCHERS, get_record},
    {"/api/tables/ID/test.yaml", BODY_NONE, FOR_OWNER, get_test},
    {"/api/tables/ID/picture.svg", BODY_NONE, FOR_WATCHERS, get_picture},
    {"/api/tables/ID/print.svg", BODY_NONE, FOR_WATCHERS, get_print},
    {0},
};
