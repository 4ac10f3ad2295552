#include "players.h"

#include <strings.h>

#include "sides.h"

static const Player USUAL_PLAYERS[PLAYER_KINDS] = {{"human", PLAYER_HUMAN, PARLOR_HARD},
                                                   {"ai", PLAYER_AI, PARLOR_HARD},
                                                   {"random", PLAYER_RANDOM, PARLOR_HARD}};

Player find_player(const char *name) {
    if (strcasecmp(name, "computer") == 0) return USUAL_PLAYERS[PLAYER_AI];
    for (PlayerKind kind = 0; kind < PLAYER_KINDS; kind++)
        if (strcasecmp(name, USUAL_PLAYERS[kind].name) == 0) return USUAL_PLAYERS[kind];
    Player player = {.kind = PLAYER_AI};
    if (parlor_level_find(name, &player.level)) player.name = parlor_level_name(player.level);
    return player;
}

bool fits_seats(const parlor_match *match, int name_count) {
    const parlor_game_info *game = parlor_match_game(match);
    return name_count == 1 || name_count == game->seat_count || name_count == game->team_count;
}

static int team_of_seat(const parlor_match *match, int seat) {
    return parlor_match_side(match, __builtin_ctz(sides_of_seat(match, seat)))->team;
}

static Player usual_player(const parlor_match *match, int seat, Strings *warnings) {
    const char *saved = parlor_match_player(match, seat);
    if (saved && find_player(saved).name) return find_player(saved);
    Player player = USUAL_PLAYERS[seat == 0 ? PLAYER_HUMAN : PLAYER_AI];
    if (saved && warnings)
        strings_add(warnings, "there is no player `%s`, so seat %d goes to `%s`", saved, seat + 1,
                    player.name);
    return player;
}

unsigned seat_players(parlor_match *match, const Strings *names, Player *seats, Strings *warnings) {
    parlor_report *report = allocated(parlor_report_new());
    int seat_count = parlor_match_game(match)->seat_count;
    unsigned people = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        int entry = names->count == 1 ? 0 : names->count == seat_count ? seat : team_of_seat(match, seat);
        seats[seat] = names->count ? find_player(names->items[entry]) : usual_player(match, seat, warnings);
        if (seats[seat].kind == PLAYER_HUMAN) people |= sides_of_seat(match, seat);
        if (!parlor_match_set_player(match, seat, seats[seat].name, report)) out_of_memory();
    }
    parlor_report_free(report);
    return people;
}
