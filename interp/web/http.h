/* An HTTP request and its reply. They need no socket, so that a fuzzer can make them. */
#pragma once

#include "base/clock.h"
#include "json.h"

enum { MOST_JSON_BYTES = 256 * 1024, MOST_FILE_BYTES = 4 * 1024 * 1024 };

/* The time by which a request must be answered, as monotonic_milliseconds gives it. */
typedef int64_t Deadline;

#define NO_DEADLINE INT64_MAX

typedef enum {
    HTTP_OK = 200,
    HTTP_CREATED = 201,
    HTTP_ACCEPTED = 202,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_WRONG_TYPE = 415,
    HTTP_REFUSED = 422,
    HTTP_TOO_MANY = 429,
} HttpStatus;

typedef struct {
    const char *method, *path;
    const char *host, *origin, *fetch_site, *content_type; /* headers; each may be NULL */
    const char *key;                                       /* from the header Authorization; may be NULL */
    const char *after, *wait, *all, *as;                   /* from the query; each may be NULL */
    const char *body;
    size_t length;
    int socket; /* to tell whether the client is still there; -1 if there is none */
} HttpRequest;

/* A number in a path or a query; -1 if it is not a whole one. */
long long read_count(const char *text);

typedef struct {
    HttpStatus status;
    const char *type;
    char *body;        /* the reply owns it */
    const char *allow; /* for HTTP_WRONG_METHOD */
    bool is_download;
} Reply;

/* These take over their value or body. */
Reply reply_json(HttpStatus status, json_t *value);
Reply reply_text(const char *type, char *body);

/* {"error": message}, to which reply_error_with adds the keys of `more`, taking it over. */
Reply reply_error(HttpStatus status, const char *format, ...) PRINTF_LIKE(2, 3);
Reply reply_error_with(HttpStatus status, const char *message, json_t *more);

/* For a body of more than MOST_FILE_BYTES. */
Reply reply_too_large(void);

/* Says that the request's deadline has passed, and that the client may ask again. */
Reply reply_pending(void);

/* A report's diagnostics, with the first error as the message. */
Reply reply_report(const parlor_report *report);

/* SVG from the library, or if that is NULL the report. */
Reply reply_picture(char *svg, const parlor_report *report);
