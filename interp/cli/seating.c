#include "seating.h"

#include <stdlib.h>

#include "players.h"
#include "sides.h"

Strings players_asked_for(const Call *call) {
    Strings names = {0};
    if (call->flags[FLAG_PLAYERS]) strings_split(&names, call->flags[FLAG_PLAYERS], ", ");
    return names;
}

bool check_players(const Call *call) {
    Strings names = players_asked_for(call);
    bool known = true;
    for (int i = 0; known && i < names.count; i++)
        known = find_player(names.items[i]).name ||
                usage_error(call, "there is no player `%s`; choose " PLAYER_CHOICES, names.items[i]);
    strings_free(&names);
    return known;
}

bool check_seat_count(const Call *call, const parlor_match *match, const Strings *names) {
    if (!call->flags[FLAG_PLAYERS] || fits_seats(match, names->count)) return true;
    const parlor_game_info *game = parlor_match_game(match);
    Strings seats = {0};
    for (int seat = 0; seat < game->seat_count; seat++) {
        char *sides = side_names(match, sides_of_seat(match, seat));
        strings_add(&seats, "%s", sides);
        free(sides);
    }
    char *joined = strings_join(&seats, "; ", "; ");
    usage_error(call,
                "--players names %d, but `%s` has %d seat%s (%s); give one for each seat%s or one for all",
                names->count, game->id, game->seat_count, plural(game->seat_count), joined,
                game->team_count < game->seat_count ? ", one for each team," : "");
    free(joined);
    strings_free(&seats);
    return false;
}
