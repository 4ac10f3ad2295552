#include "server.h"

#include <errno.h>
#include <malloc.h>
#include <microhttpd.h>
#include <netdb.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <unistd.h>

#include "admission.h"
#include "origin.h"
#include "router.h"

enum {
    MOST_CONNECTIONS = 128,
    MOST_SHARED_CONNECTIONS = 2048,
    MOST_ARENAS = 4,
    LARGE_BLOCK = 24 * 1024,
    IDLE_SECONDS = 30,
    MOST_DRAINED = 8 * MOST_FILE_BYTES,
    PORTS_TO_TRY = 20,
};

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy",
     "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
     "form-action 'none'; frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cache-Control", "no-store"},
};

/* A body past the limit is dropped. The owner's is read to its end, and a stranger's is refused at once. */
typedef struct {
    char *bytes;
    size_t length;
    Admission admission;
    bool is_unread; /* it has been refused by its headers */
} Upload;

static enum MHD_Result send_reply(struct MHD_Connection *connection, Reply reply) {
    struct MHD_Response *response =
        allocated(MHD_create_response_from_buffer(strlen(reply.body), reply.body, MHD_RESPMEM_MUST_FREE));
    MHD_add_response_header(response, "Content-Type", reply.type);
    for (int i = 0; i < COUNT_OF(HEADERS); i++)
        MHD_add_response_header(response, HEADERS[i][0], HEADERS[i][1]);
    if (reply.allow) MHD_add_response_header(response, "Allow", reply.allow);
    if (reply.status == HTTP_UNAUTHORIZED) MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (reply.status == HTTP_TOO_MANY) MHD_add_response_header(response, "Retry-After", "1");
    if (reply.is_download) MHD_add_response_header(response, "Content-Disposition", "attachment");
    enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

static const char *header(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static const char *bearer_key(struct MHD_Connection *connection) {
    static const char SCHEME[] = "Bearer ";
    const char *value = header(connection, "Authorization");
    return value && strncasecmp(value, SCHEME, strlen(SCHEME)) == 0 ? value + strlen(SCHEME) : NULL;
}

static HttpRequest read_request(struct MHD_Connection *connection, const char *path, const char *method) {
    return (HttpRequest){
        .method = method,
        .path = path,
        .host = header(connection, "Host"),
        .origin = header(connection, "Origin"),
        .fetch_site = header(connection, "Sec-Fetch-Site"),
        .content_type = header(connection, "Content-Type"),
        .key = bearer_key(connection),
        .after = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "after"),
        .wait = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "wait"),
        .all = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "all"),
        .as = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "as"),
        .body = "",
        .socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd};
}

static Reply answer(const Server *server, HttpRequest request, Upload *upload) {
    Admission *admission = &upload->admission;
    Reply refusal = admission->refusal;
    admission->refusal.body = NULL;
    if (refusal.body) return refusal;
    /* No other site's page can send a key, and a proxy may give the server any name. */
    const char *error =
        server->registry->config.sharing ? NULL : check_origin(&request, server->host, server->loopback_only);
    if (error) return reply_error(HTTP_FORBIDDEN, "%s", error);
    if (upload->length > admission->most_bytes) return reply_past_limit(admission);
    if (upload->bytes) request.body = upload->bytes;
    request.length = upload->length;
    return route_request(server->registry, &request);
}

/* Called once with the headers, once for each part of the body, and once at its end. */
static enum MHD_Result receive(void *owner, struct MHD_Connection *connection, const char *path,
                               const char *method, const char *version, const char *bytes, size_t *length,
                               void **state) {
    (void)version;
    const Server *server = owner;
    Upload *upload = *state;
    if (server->registry->config.closing) return MHD_NO;
    if (!upload) {
        HttpRequest request = read_request(connection, path, method);
        upload = *state = allocated(calloc(1, sizeof *upload));
        upload->admission = admit(server->registry->config.sharing, &request);
        const char *promised = header(connection, "Content-Length");
        unsigned long long size = promised ? strtoull(promised, NULL, 10) : 0;
        if (size <=
            (upload->admission.most_bytes == MOST_FILE_BYTES ? MOST_DRAINED : upload->admission.most_bytes))
            return MHD_YES;
        upload->length = MOST_DRAINED;
        upload->is_unread = true;
    } else if (*length) {
        if (upload->length + *length <= upload->admission.most_bytes) {
            upload->bytes = allocated(realloc(upload->bytes, upload->length + *length));
            memcpy(upload->bytes + upload->length, bytes, *length);
        }
        upload->length += *length;
        *length = 0;
        return upload->length > MOST_DRAINED ? MHD_NO : MHD_YES;
    }
    return send_reply(connection, answer(server, read_request(connection, path, method), upload));
}

/* Closing a socket with input unread would reset it, and the client might never see its refusal. */
static void linger(struct MHD_Connection *connection) {
    enum { MILLISECONDS = 2000 };
    struct pollfd input = {MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                           POLLIN, 0};
    char dropped[16 * 1024];
    for (int64_t until = monotonic_milliseconds() + MILLISECONDS, left;
         (left = until - monotonic_milliseconds()) > 0;)
        if (poll(&input, 1, (int)left) <= 0 || recv(input.fd, dropped, sizeof dropped, MSG_DONTWAIT) <= 0)
            return;
}

static void free_upload(void *owner, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode why) {
    (void)why;
    const Server *server = owner;
    Upload *upload = *state;
    if (!upload) return;
    if (upload->is_unread) linger(connection);
    admission_end(server->registry->config.sharing, &upload->admission);
    free(upload->bytes);
    free(upload);
}

static in_port_t *port_of(struct sockaddr_storage *address) {
    return address->ss_family == AF_INET6 ? &((struct sockaddr_in6 *)address)->sin6_port
                                          : &((struct sockaddr_in *)address)->sin_port;
}

static bool is_loopback(const struct sockaddr_storage *address) {
    if (address->ss_family == AF_INET6)
        return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address)->sin6_addr);
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr) >> 24 == 127;
}

/* Returns 0 or an errno. */
static int listen_at(Server *server, const struct addrinfo *found, int port) {
    struct sockaddr_storage address = {0};
    socklen_t length = found->ai_addrlen;
    memcpy(&address, found->ai_addr, length);
    *port_of(&address) = htons((uint16_t)port);
    int listener = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener < 0) return errno;
    /* So that a restart gets the same port at once, and open pages find it again. */
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(listener, (struct sockaddr *)&address, length) != 0 ||
        listen(listener, MOST_SHARED_CONNECTIONS) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &length) != 0) {
        int error = errno;
        close(listener);
        return error;
    }
    server->socket = listener;
    server->port = ntohs(*port_of(&address));
    server->loopback_only = is_loopback(&address);
    return 0;
}

char *server_listen(Server *server, const char *host, int port) {
    *server = (Server){.host = host, .socket = -1};
    struct addrinfo *found = NULL;
    int unknown = getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (unknown) return formatted("cannot listen on `%s`: %s", host, gai_strerror(unknown));
    int first = port == ANY_USUAL_PORT ? USUAL_PORT : port, error = listen_at(server, found, first);
    for (int i = 1; port == ANY_USUAL_PORT && error == EADDRINUSE && i < PORTS_TO_TRY; i++)
        error = listen_at(server, found, first + i);
    freeaddrinfo(found);
    if (!error) return NULL;
    return formatted("cannot listen on %s, port %d: %s%s", host, first, strerror(error),
                     error == EADDRINUSE || error == EACCES ? "; choose another with --port" : "");
}

/* Leaves half of the descriptors that the system allows for files. */
static unsigned make_room_for_guests(void) {
    struct rlimit limit;
    rlim_t wanted = 2 * (rlim_t)MOST_SHARED_CONNECTIONS;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted) return MOST_SHARED_CONNECTIONS;
    struct rlimit raised = {limit.rlim_max < wanted ? limit.rlim_max : wanted, limit.rlim_max};
    return (unsigned)(setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised : limit).rlim_cur / 2;
}

char *server_start(Server *server, Registry *registry) {
    server->registry = registry;
#ifdef M_ARENA_MAX
    /* glibc would reserve 64 MB of address space for each of up to eight threads a core. */
    mallopt(M_ARENA_MAX, MOST_ARENAS);
    /* A game's large blocks are mostly left untouched, which costs nothing only while they are mapped apart.
     */
    if (registry->config.sharing) mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    /* JSON frees many small blocks at once, which fast bins leave scattered among the games' own. */
    mallopt(M_MXFAST, 0);
#endif
    unsigned connections = registry->config.sharing ? make_room_for_guests() : MOST_CONNECTIONS;
    json_object_seed(0); /* jansson would otherwise do this on first use, in some thread */
    server->daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, receive,
        server, MHD_OPTION_LISTEN_SOCKET, server->socket, MHD_OPTION_CONNECTION_LIMIT, connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_THREAD_STACK_SIZE,
        (size_t)STACK_BYTES, MHD_OPTION_NOTIFY_COMPLETED, free_upload, server, MHD_OPTION_END);
    return server->daemon ? NULL : formatted("cannot start the server: %s", strerror(errno));
}

void server_stop(Server *server) {
    if (!server->daemon) {
        if (server->socket >= 0) close(server->socket);
        return;
    }
    registry_shut_down(server->registry);
    MHD_stop_daemon(server->daemon);
}
