#define _DEFAULT_SOURCE /* for the flags of a network interface */
#include "commands/serve_sharing.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

#include "paths.h"
#include "saves.h"
#include "share/qr_code.h"
#include "sides.h"
#include "terminal/diagnostics.h"

bool check_sharing_flags(const Call *call) {
    const char *url = call->flags[FLAG_URL];
    if (!url) return true;
    if (!call->flags[FLAG_SHARE])
        return usage_error(call, "--url is the address for guests, so it needs --share");
    return ((strstr(url, "https://") == url || strstr(url, "http://") == url) && !strpbrk(url, " #?")) ||
           usage_error(call, "--url takes the page's address, as in `https://example.org/parlor/`; not `%s`",
                       url);
}

void begin_sharing(const Call *call, Sharing *sharing) {
    AUTO_FREE char *folder = state_folder();
    AUTO_STRINGS warnings = {0};
    sharing_init(sharing, folder, &warnings);
    if (call->flags[FLAG_SEED])
        strings_add(&warnings,
                    "with --seed every new game has the same dice, which a guest can learn from one");
    sharing->draw_code = draw_qr_code;
    for (int i = 0; i < warnings.count; i++) complain(&call->err, PARLOR_WARNING, "%s", warnings.items[i]);
}

/* That of the first network that is connected, or else the loopback's. */
static char *own_address(void) {
    char digits[INET_ADDRSTRLEN] = "127.0.0.1";
    struct ifaddrs *interfaces = NULL;
    for (const struct ifaddrs *at = getifaddrs(&interfaces) == 0 ? interfaces : NULL; at; at = at->ifa_next) {
        if (!at->ifa_addr || at->ifa_addr->sa_family != AF_INET ||
            (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        inet_ntop(AF_INET, &((const struct sockaddr_in *)at->ifa_addr)->sin_addr, digits, sizeof digits);
        break;
    }
    if (interfaces) freeifaddrs(interfaces);
    return formatted("%s", digits);
}

static bool listens_everywhere(const Server *server) {
    return strcmp(server->host, "0.0.0.0") == 0 || strcmp(server->host, "::") == 0;
}

static char *address_at(const char *host, int port) {
    return formatted(strchr(host, ':') ? "http://[%s]:%d/" : "http://%s:%d/", host, port);
}

void find_address(const Call *call, const Server *server, Sharing *sharing) {
    const char *url = call->flags[FLAG_URL];
    AUTO_FREE char *host = listens_everywhere(server) ? own_address() : formatted("%s", server->host);
    sharing->is_address_given = url;
    sharing->address =
        url ? formatted("%s%s", url, path_ends_in(url, "/") ? "" : "/") : address_at(host, server->port);
}

void invite_everyone(Table *table) {
    if (table->room) return;
    for (int seat = 0; seat < parlor_match_game(table->match)->seat_count; seat++)
        if (table->seats[seat].kind == PLAYER_HUMAN) table_invite(table, seat);
    table_invite(table, WATCHING);
}

static void show_link(const Stream *out, const char *who, const char *link) {
    stream_print(out, TEXT_PLAIN, "  %s: ", who);
    stream_print(out, TEXT_BOLD, "%s\n", link);
}

static void show_invitations(const Stream *out, const Table *table) {
    const Room *room = table->room;
    int seats = parlor_match_game(table->match)->seat_count;
    stream_print(out, TEXT_PLAIN, "Send each player one link, and take one yourself if you play:\n");
    for (int seat = 0; seat <= seats; seat++) {
        int screen = seat < seats ? room_find_guest(room, seat) : WATCHERS;
        if (screen < 0 || !*room->members[screen].key.digits) continue;
        AUTO_FREE char *who = seat < seats ? side_names(table->match, sides_of_seat(table->match, seat))
                                           : formatted("To watch"),
                       *link = invitation_link(table->config->sharing->address, &room->members[screen].key);
        show_link(out, who, link);
    }
}

void announce_sharing(const Call *call, const Server *server) {
    Registry *registry = server->registry;
    const Sharing *sharing = registry->config.sharing;
    /* On this machine the owner's key need not cross the network. */
    AUTO_FREE char *local = address_at("127.0.0.1", server->port);
    bool is_local = !sharing->is_address_given && strcmp(server->host, "0.0.0.0") == 0;
    stream_print(&call->out, TEXT_PLAIN, "Open ");
    stream_print(&call->out, TEXT_BOLD, "%s#/owner/%s", is_local ? local : sharing->address,
                 sharing->keyring.owner.digits);
    stream_print(&call->out, TEXT_PLAIN, " in a browser, and keep that link to yourself.\n");
    Reply error = {0};
    Table *table = registry->home ? registry_lock_table(registry, registry->home, &error) : NULL;
    free(error.body);
    if (table) {
        show_invitations(&call->out, table);
        registry_unlock_table(registry, table);
    } else {
        stream_print(&call->out, TEXT_PLAIN, "Start a game there, and choose Invite.\n");
    }
    stream_print(&call->out, TEXT_PLAIN,
                 "Ctrl-C stops the server. Games stay saved, and their links work when it is back.\n");
    fflush(call->out.file);
}
