/* Who plays which sides. */
#include <stdlib.h>
#include <strings.h>

#include "play/session.h"

static const Player USUAL_PLAYERS[PLAYER_KINDS] = {{"human", PLAYER_HUMAN, PARLOR_HARD},
                                                   {"ai", PLAYER_AI, PARLOR_HARD},
                                                   {"random", PLAYER_RANDOM, PARLOR_HARD}};

/* One without a name if there is none. */
static Player find_player(const char *name) {
    if (strcasecmp(name, "computer") == 0) return USUAL_PLAYERS[PLAYER_AI];
    for (PlayerKind kind = 0; kind < PLAYER_KINDS; kind++)
        if (strcasecmp(name, USUAL_PLAYERS[kind].name) == 0) return USUAL_PLAYERS[kind];
    Player player = {.kind = PLAYER_AI};
    if (parlor_level_find(name, &player.level)) player.name = parlor_level_name(player.level);
    return player;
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
        known = find_player(names.items[i]).name ||
                usage_error(
                    call,
                    "there is no player `%s`; choose `human`, `easy`, `medium`, `hard`, `greedy` or `random`",
                    names.items[i]);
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

static Player usual_player(Session *session, int seat) {
    const char *saved = parlor_match_player(session->match, seat);
    if (saved && find_player(saved).name) return find_player(saved);
    Player player = USUAL_PLAYERS[seat == 0 ? PLAYER_HUMAN : PLAYER_AI];
    if (saved)
        complain(screen_aside(session), PARLOR_WARNING, "there is no player `%s`, so seat %d goes to `%s`",
                 saved, seat + 1, player.name);
    return player;
}

static void seat_players(Session *session, const Strings *names) {
    parlor_match *match = session->match;
    int seat_count = parlor_match_game(match)->seat_count;
    session->people = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        int entry = names->count == 1 ? 0 : names->count == seat_count ? seat : team_of_seat(match, seat);
        Player player = names->count ? find_player(names->items[entry]) : usual_player(session, seat);
        session->seats[seat] = player;
        if (player.kind == PLAYER_HUMAN) session->people |= sides_of_seat(match, seat);
        if (!parlor_match_set_player(match, seat, player.name, session->report)) out_of_memory();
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

/* Names the sides of the players of one kind and level, if there are any. */
static void add_sentence(Strings *sentences, const Session *session, PlayerKind kind, parlor_level level) {
    static const char *const CLAUSES[PLAYER_KINDS] = {"You play", "The computer plays",
                                                      "A random player plays"};
    const parlor_match *match = session->match;
    unsigned sides = 0;
    int seats = 0;
    for (int seat = 0; seat < parlor_match_game(match)->seat_count; seat++) {
        if (session->seats[seat].kind != kind || session->seats[seat].level != level) continue;
        sides |= sides_of_seat(match, seat);
        seats++;
    }
    if (!sides) return;
    char *names = side_names(match, sides);
    bool several_people = kind == PLAYER_HUMAN && seats > 1 && are_rivals(match, sides);
    if (level == PARLOR_HARD)
        strings_add(sentences, "%s %s.", several_people ? "People play" : CLAUSES[kind], names);
    else
        strings_add(sentences, "The computer (%s) plays %s.", parlor_level_name(level), names);
    free(names);
}

char *seats_in_words(const Session *session) {
    const parlor_match *match = session->match;
    Strings sentences = {0};
    for (PlayerKind kind = 0; kind < PLAYER_KINDS; kind++)
        for (parlor_level level = 0; level < PARLOR_LEVEL_COUNT; level++)
            add_sentence(&sentences, session, kind, level);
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
