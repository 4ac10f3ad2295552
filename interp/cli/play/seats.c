/* Who plays which sides. */
#include <assert.h>
#include <stdlib.h>
#include <strings.h>

#include "play/session.h"

static const char *const PLAYER_NAMES[PLAYER_KINDS] = {"human", "ai", "random"};

/* PLAYER_KINDS if there is none. */
static PlayerKind find_player(const char *name) {
    if (strcasecmp(name, "computer") == 0) return PLAYER_AI;
    PlayerKind kind = 0;
    while (kind < PLAYER_KINDS && strcasecmp(name, PLAYER_NAMES[kind]) != 0) kind++;
    return kind;
}

static Strings players_asked_for(const Call *call) {
    Strings names = {0};
    if (call->flags[FLAG_PLAYERS]) strings_split(&names, call->flags[FLAG_PLAYERS], ", ");
    return names;
}

bool check_players(const Call *call) {
    Strings names = players_asked_for(call);
    bool known = true;
    for (int i = 0; known && i < names.count; i++)
        known =
            find_player(names.items[i]) != PLAYER_KINDS ||
            usage_error(call, "there is no player `%s`; choose `human`, `ai` or `random`", names.items[i]);
    strings_free(&names);
    return known;
}

static void refuse_count(const Session *session, int count) {
    const parlor_game_info *game = parlor_match_game(session->match);
    Strings seats = {0};
    for (int seat = 0; seat < game->seat_count; seat++) {
        char *names = side_names(session->match, sides_of_seat(session->match, seat));
        strings_add(&seats, "%s", names);
        free(names);
    }
    char *joined = strings_join(&seats, "; ", "; ");
    usage_error(session->call,
                "--players names %d, but `%s` has %d seat%s (%s); give one for each seat%s or one for all",
                count, game->id, game->seat_count, plural(game->seat_count), joined,
                game->team_count < game->seat_count ? ", one for each team," : "");
    free(joined);
    strings_free(&seats);
}

static int team_of_seat(const parlor_match *match, int seat) {
    return parlor_match_side(match, __builtin_ctz(sides_of_seat(match, seat)))->team;
}

static PlayerKind usual_player(Session *session, int seat) {
    const char *saved = parlor_match_player(session->match, seat);
    if (saved && find_player(saved) != PLAYER_KINDS) return find_player(saved);
    PlayerKind kind = seat == 0 ? PLAYER_HUMAN : PLAYER_AI;
    if (saved)
        complain(screen_aside(session), PARLOR_WARNING, "there is no player `%s`, so seat %d goes to `%s`",
                 saved, seat + 1, PLAYER_NAMES[kind]);
    return kind;
}

static void seat_players(Session *session, const Strings *names) {
    parlor_match *match = session->match;
    int seat_count = parlor_match_game(match)->seat_count;
    session->people = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        int entry = names->count == 1 ? 0 : names->count == seat_count ? seat : team_of_seat(match, seat);
        PlayerKind kind = names->count ? find_player(names->items[entry]) : usual_player(session, seat);
        session->seats[seat] = kind;
        assert(kind < PLAYER_KINDS);
        if (kind == PLAYER_HUMAN) session->people |= sides_of_seat(match, seat);
        if (!parlor_match_set_player(match, seat, PLAYER_NAMES[kind], session->report)) out_of_memory();
    }
}

bool take_seats(Session *session) {
    const parlor_game_info *game = parlor_match_game(session->match);
    Strings names = players_asked_for(session->call);
    bool fits = !session->call->flags[FLAG_PLAYERS] || names.count == 1 || names.count == game->seat_count ||
                names.count == game->team_count;
    if (fits)
        seat_players(session, &names);
    else
        refuse_count(session, names.count);
    strings_free(&names);
    return fits;
}

void keep_seats(Session *session) {
    seat_players(session, &(Strings){0});
}

static bool are_rivals(const parlor_match *match, unsigned sides) {
    return sides & ~sides_of_team(match, parlor_match_side(match, __builtin_ctz(sides))->team);
}

char *seats_in_words(const Session *session) {
    static const char *const CLAUSES[PLAYER_KINDS] = {"You play", "The computer plays",
                                                      "A random player plays"};
    const parlor_match *match = session->match;
    Strings sentences = {0};
    for (PlayerKind kind = 0; kind < PLAYER_KINDS; kind++) {
        unsigned sides = 0;
        int seats = 0;
        for (int seat = 0; seat < parlor_match_game(match)->seat_count; seat++) {
            if (session->seats[seat] != kind) continue;
            sides |= sides_of_seat(match, seat);
            seats++;
        }
        char *names = side_names(match, sides);
        if (sides)
            strings_add(&sentences, "%s %s.",
                        kind == PLAYER_HUMAN && seats > 1 && are_rivals(match, sides) ? "People play"
                                                                                      : CLAUSES[kind],
                        names);
        free(names);
    }
    for (int team = 0; team < parlor_match_game(match)->team_count; team++) {
        unsigned sides = sides_of_team(match, team);
        char *names = side_names(match, sides);
        if (sides & session->people && sides & (sides - 1))
            strings_add(&sentences, "%s are partners.", names);
        free(names);
    }
    char *joined = strings_join(&sentences, " ", " ");
    strings_free(&sentences);
    return joined;
}
