#include "http.h"

#include <stdlib.h>
#include <string.h>

long long read_count(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return digits && digits < 18 && !text[digits] ? strtoll(text, NULL, 10) : -1;
}

Reply reply_text(const char *type, char *body) {
    return (Reply){.status = HTTP_OK, .type = type, .body = allocated(body)};
}

Reply reply_json(HttpStatus status, json_t *value) {
    Reply reply =
        reply_text("application/json", json_dumps(allocated(value), JSON_COMPACT | JSON_REAL_PRECISION(12)));
    reply.status = status;
    json_decref(value);
    return reply;
}

Reply reply_error_with(HttpStatus status, const char *message, json_t *more) {
    return reply_json(status, merged(json_pack("{so}", "error", lenient_string(message)), more));
}

Reply reply_error(HttpStatus status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *message = vformatted(format, arguments);
    va_end(arguments);
    return reply_error_with(status, message, json_object());
}

Reply reply_too_large(void) {
    return reply_error(HTTP_TOO_LARGE, "a body is limited to %d MB", MOST_FILE_BYTES / (1024 * 1024));
}

Reply reply_pending(void) {
    return reply_json(HTTP_ACCEPTED, json_pack("{sb}", "pending", true));
}

Reply reply_report(const parlor_report *report) {
    return reply_error_with(HTTP_REFUSED, first_error(report),
                            json_pack("{so}", "problems", report_as_json(report)));
}

Reply reply_picture(char *svg, const parlor_report *report) {
    return svg ? reply_text("image/svg+xml", svg) : reply_report(report);
}
