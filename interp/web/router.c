#include "router.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "admission.h"
#include "browser_parts.h"
#include "embedded.h"
#include "handlers/handlers.h"
#include "tables/discretion.h"

typedef enum { NEEDS_NOTHING, NEEDS_STUDIO, NEEDS_TABLE, NEEDS_SHARING } RouteNeed;

static const struct {
    const Route *routes;
    RouteNeed need;
} ROUTE_GROUPS[] = {
    {GAME_ROUTES, NEEDS_NOTHING},      {SAVED_GAME_ROUTES, NEEDS_NOTHING}, {AUTHORING_ROUTES, NEEDS_NOTHING},
    {TABLE_QUERY_ROUTES, NEEDS_TABLE}, {TABLE_ACTION_ROUTES, NEEDS_TABLE}, {STUDIO_ROUTES, NEEDS_STUDIO},
    {SHARING_ROUTES, NEEDS_SHARING},
};

static bool has_type(const HttpRequest *request, const char *type) {
    size_t length = strlen(type);
    return request->content_type && strncasecmp(request->content_type, type, length) == 0 &&
           strchr("; ", request->content_type[length]);
}

/* Checks the method and the body, and parses a JSON one. Sets `error_reply` if it returns false. */
static bool read_body(const HttpRequest *request, BodyType type, json_t **body, Reply *error_reply) {
    bool is_json = type == BODY_JSON || type == BODY_LARGE_JSON;
    const char *wanted = is_json ? "application/json" : "application/yaml";
    bool reads = strcmp(request->method, "GET") == 0 || strcmp(request->method, "HEAD") == 0;
    json_error_t error;
    if (type == BODY_NONE ? !reads : strcmp(request->method, "POST") != 0) {
        *error_reply =
            reply_error(HTTP_WRONG_METHOD, "this path takes %s", type == BODY_NONE ? "GET" : "POST");
        error_reply->allow = type == BODY_NONE ? "GET, HEAD" : "POST";
    } else if (type != BODY_NONE && !has_type(request, wanted)) {
        *error_reply = reply_error(HTTP_WRONG_TYPE, "the Content-Type must be %s", wanted);
    } else if (type == BODY_JSON && request->length > MOST_JSON_BYTES) {
        *error_reply = reply_error(HTTP_TOO_LARGE, "JSON is limited to %d KB", MOST_JSON_BYTES / 1024);
    } else if (is_json &&
               !(*body = json_loadb(request->body, request->length, JSON_REJECT_DUPLICATES, &error))) {
        *error_reply = reply_error(HTTP_BAD_REQUEST, "the body is not JSON: line %d, column %d: %s",
                                   error.line, error.column, error.text);
    } else if (is_json && !json_is_object(*body)) {
        *error_reply = reply_error(HTTP_BAD_REQUEST, "the body must be a JSON object");
    } else {
        return true;
    }
    return false;
}

static Reply reply_not_allowed(void) {
    return reply_error(HTTP_FORBIDDEN, "your link does not allow that");
}

/* A POST must name the table's present version, so that no client acts on a position that it has not seen. */
static Reply run_if_current(const Route *route, RequestContext *context) {
    const json_t *version = json_object_get(context->body, "version");
    if (context->body && !json_is_integer(version))
        return reply_error(HTTP_BAD_REQUEST, "`version` must be that of the view which you are acting on");
    if (context->body && json_integer_value(version) != context->screen->version)
        return reply_error_with(
            HTTP_CONFLICT, "the game has moved on since that version",
            json_pack("{so}", "view",
                      table_as_json(context->table, context->screen, context->wanted_viewer)));
    return route->handler(context);
}

static Reply run_at_table(const Route *route, RouteNeed need, RequestContext *context) {
    Reply reply;
    if (!(context->screen = find_screen(context))) return reply_bad_key();
    if (context->screen->number == WATCHERS && route->audience != FOR_WATCHERS) return reply_not_allowed();
    table_refresh(context->table);
    table_welcome(context->table, context->screen);
    if (!read_wanted_viewer(context, &reply)) return reply;
    reply = need == NEEDS_SHARING ? route->handler(context) : run_if_current(route, context);
    /* A handler may wait without the lock, and the key be withdrawn meanwhile. */
    if (find_screen(context)) return reply;
    free(reply.body);
    return reply_bad_key();
}

static Reply run_route(const Route *route, RouteNeed need, RequestContext *context) {
    Registry *registry = context->registry;
    bool has_table = need == NEEDS_TABLE || need == NEEDS_SHARING;
    if (context->guest_table &&
        (route->audience == FOR_OWNER || (has_table && strcmp(context->id, context->guest_table) != 0)))
        return reply_not_allowed();
    if (need == NEEDS_STUDIO && !registry->studio.is_open)
        return reply_error(HTTP_FORBIDDEN, "there is no studio here");
    if (need == NEEDS_SHARING && !registry->config.sharing)
        return reply_error(HTTP_FORBIDDEN, "to seat people on other machines, run `parlor serve --share`");
    Reply reply;
    if (!read_body(context->request, route->body, &context->body, &reply)) return reply;
    if (!has_table) return route->handler(context);
    context->table = registry_lock_table(registry, context->id, &reply);
    if (!context->table && context->guest_table) {
        free(reply.body);
        return reply_error(reply.status, "the game cannot be opened now; " ONLY_FOR_OWNER);
    }
    if (!context->table) return reply;
    reply = run_at_table(route, need, context);
    registry_unlock_table(registry, context->table);
    return reply;
}

/* They are built apart from the program, since they are not parlor's own source. */
static Reply serve_libraries(void) {
    AUTO_TEXT code = {0};
    if (!read_browser_part("libraries.js", &code))
        return reply_error(HTTP_NOT_FOUND, "the studio's libraries have not been built");
    return reply_text("text/javascript; charset=utf-8", text_take(&code));
}

static Reply serve_page_file(RequestContext *context) {
    static const char *const TYPES[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const char *path = context->request->path,
               *name = strcmp(path, "/") == 0 ? "index.html" : path + (*path == '/');
    if (strcmp(name, "studio/libraries.js") == 0) return serve_libraries();
    const Embedded *file = PAGE_FILES;
    while (file->name && strcmp(file->name, name) != 0) file++;
    if (!file->name) return reply_error(HTTP_NOT_FOUND, "there is nothing at this path");
    Reply reply;
    if (!read_body(context->request, BODY_NONE, &context->body, &reply)) return reply;
    int type = 0;
    while (type + 1 < COUNT_OF(TYPES) && strcmp(strrchr(name, '.'), TYPES[type][0]) != 0) type++;
    return reply_text(TYPES[type][1], strdup(file->text));
}

/* Sets the context's `id` and `argument` if the request's path fits the pattern. */
static bool match_path(const char *pattern, RequestContext *context) {
    const char *path = context->request->path, *id = "";
    for (; *pattern && strcmp(pattern, "...") != 0; pattern++) {
        if (strncmp(pattern, "ID", 2) == 0) {
            id = path;
            path += strcspn(path, "/");
            pattern++;
        } else if (*pattern != *path++) {
            return false;
        }
    }
    if (!*pattern && *path) return false;
    context->id = formatted("%.*s", (int)strcspn(id, "/"), id);
    context->argument = path;
    return true;
}

static Reply dispatch(RequestContext *context) {
    static const char TABLES[] = "/api/tables/";
    for (int i = 0; i < COUNT_OF(ROUTE_GROUPS); i++)
        for (const Route *route = ROUTE_GROUPS[i].routes; route->pattern; route++)
            if (match_path(route->pattern, context)) return run_route(route, ROUTE_GROUPS[i].need, context);
    if (context->guest_table) return reply_not_allowed();
    if (strncmp(context->request->path, TABLES, strlen(TABLES)) == 0)
        return reply_error(HTTP_NOT_FOUND, "a table has no such path");
    return serve_page_file(context);
}

Reply route_request(Registry *registry, const HttpRequest *request) {
    AUTO_FREE char *guest_table = NULL;
    if (!identify(registry->config.sharing, request, &guest_table)) return reply_bad_key();
    long long wait = request->wait ? read_count(request->wait) : 0;
    if (wait < 0) return reply_error(HTTP_BAD_REQUEST, "`wait` must be a whole number of milliseconds");
    RequestContext context = {.registry = registry,
                              .request = request,
                              .guest_table = guest_table,
                              .wanted_viewer = PARLOR_UMPIRE,
                              .report = new_report(),
                              .deadline = request->wait ? monotonic_milliseconds() + wait : NO_DEADLINE};
    Reply reply = dispatch(&context);
    free(context.id);
    json_decref(context.body);
    parlor_report_free(context.report);
    return reply;
}
