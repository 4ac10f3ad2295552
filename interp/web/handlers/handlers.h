/* What the router gives a handler. Each file in this folder ends with the routes that it serves. */
#pragma once

#include "tables/registry.h"

typedef struct {
    Registry *registry;
    const HttpRequest *request;
    char *id;             /* what stands for `ID` in the route's pattern */
    const char *argument; /* what stands for `...` */
    json_t *body;         /* NULL unless the route takes JSON */
    Table *table;         /* only for a table's queries and actions: it is locked and up to date */
    Screen *screen;       /* of that table, by the request's key */
    char *guest_table;    /* the id that the key leads to; NULL for the owner */
    int wanted_viewer; /* what the query's `as` names, or else PARLOR_UMPIRE; table_viewer has the last word
                        */
    parlor_report *report;
    Deadline deadline;
} RequestContext;

typedef enum { BODY_NONE, BODY_JSON, BODY_LARGE_JSON, BODY_YAML } BodyType;

/* Who may use a route of a shared server. The owner may use any, and a guest none but those of one table. */
typedef enum { FOR_OWNER, FOR_PLAYERS, FOR_WATCHERS } Audience;

typedef struct {
    const char *pattern; /* `ID` matches one part of a path, and a final `...` all the rest */
    BodyType body;       /* a route with a body is a POST, and any other is a GET */
    Audience audience;
    Reply (*handler)(const RequestContext *context);
} Route;

/* Each list ends in a route with no pattern. */
extern const Route GAME_ROUTES[], SAVED_GAME_ROUTES[], AUTHORING_ROUTES[], TABLE_QUERY_ROUTES[],
    TABLE_ACTION_ROUTES[], STUDIO_ROUTES[], SHARING_ROUTES[];

/* The screen of the request's key at the context's table; NULL if the key has been withdrawn. */
Screen *find_screen(const RequestContext *context);

/* Puts it to the others, from the context's screen. */
Reply reply_proposing(const RequestContext *context, Proposal proposal);

/* Reads the query's `as` for the context's table. Sets `error_reply` if it returns false. */
bool read_wanted_viewer(RequestContext *context, Reply *error_reply);

/* The table's game as the request may see it. Make every answer from this. If it is NULL, answer with
 * reply_failure. */
parlor_match *request_view(const RequestContext *context);

/* Takes the table's match back to a ply of that view, and returns the view there. NULL after an error. */
parlor_match *seek_request_view(const RequestContext *context, int ply);

Reply reply_view(const RequestContext *context);

/* Like reply_report, but without what the context's table must keep secret. */
Reply reply_failure(const RequestContext *context, const parlor_report *report);

/* Refuses what would tell a table's secrets. */
Reply reply_withheld(const char *what);

/* Opens a table for the match, which it takes over. The table shows any warnings in the context's report. */
Reply reply_new_table(const RequestContext *context, parlor_match *match);

/* Reads the body's `players`, which may be left out. False unless they are known and fit the match. */
bool read_players(const json_t *body, const parlor_match *match, Strings *names);
Reply reply_bad_players(void);

/* Reads the body's `ply`. Returns -1 and sets `error_reply` unless it is from 0 to `last`. */
int read_ply(const json_t *body, int last, Reply *error_reply);
