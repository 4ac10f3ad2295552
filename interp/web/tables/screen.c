/* Who is at each screen of a table, and so whose view it shows and what it is told of. */
#include <string.h>

#include "sides.h"
#include "tables/discretion.h"
#include "tables/table.h"

/* More than the changes in any one turn. */
enum { VERSIONS_PER_VISIT = 10 * 1000 };

static bool holds(const Screen *screen, int side) {
    return side >= 0 && screen->sides >> side & 1;
}

static int seat_of(const Table *table, int side) {
    return parlor_match_side(table->match, side)->seat;
}

static bool has_one_person(const Table *table, const Screen *screen) {
    return screen->sides == sides_of_seat(table->match, seat_of(table, __builtin_ctz(screen->sides)));
}

bool table_needs_curtain(const Table *table) {
    /* A move that is to be sealed must be chosen unseen, though nothing is concealed yet. */
    if (parlor_match_state(table->match)->simultaneous) return true;
    AUTO_REPORT *unused = new_report();
    const parlor_match *view = parlor_match_view(table->match, PARLOR_NOBODY, unused);
    return !view || parlor_match_conceals(view);
}

static int next_at_screen(const Table *table, const Screen *screen) {
    if (!screen->sides || !parlor_match_has_secrets(table->match)) return PARLOR_NOBODY;
    int side = screen->side, turn = parlor_match_state(table->match)->turn;
    if (!holds(screen, side))
        side = has_one_person(table, screen) ? __builtin_ctz(screen->sides) : PARLOR_NOBODY;
    if (!holds(screen, turn)) return side;
    return (side >= 0 && seat_of(table, side) == seat_of(table, turn)) || !table_needs_curtain(table) ? turn
                                                                                                      : side;
}

/* The owner has every person's seat that no guest has been given. */
static void deal_sides(Table *table) {
    unsigned left = table->people;
    for (int i = FIRST_GUEST; i < MOST_SCREENS; i++) {
        int seat = table->room ? table->room->members[i].seat : -1;
        table->screens[i].sides = seat < 0 ? 0 : left & sides_of_seat(table->match, seat);
        left &= ~table->screens[i].sides;
    }
    table->screens[OWNER].sides = left;
}

void table_open_screens(Table *table) {
    for (int i = 0; i < MOST_SCREENS; i++)
        table->screens[i] = (Screen){.number = i,
                                     .side = PARLOR_NOBODY,
                                     .version = table->version,
                                     .visit_version = table->version,
                                     .line = table->version,
                                     .history_version = table->history_version};
    deal_sides(table);
    for (Screen *screen = table->screens; screen < table->screens + MOST_SCREENS; screen++)
        screen->side = next_at_screen(table, screen);
}

/* The version is rounded up, so that it does not count what the last side has done. */
static void begin_visit(Screen *screen, int side) {
    while (screen->visit_version <= screen->version) screen->visit_version += VERSIONS_PER_VISIT;
    screen->version = screen->line = screen->visit_version;
    screen->side = side;
}

void table_update_screens(Table *table, unsigned told) {
    deal_sides(table);
    for (Screen *screen = table->screens; screen < table->screens + MOST_SCREENS; screen++) {
        if (!(told >> screen->number & 1)) continue;
        int side = next_at_screen(table, screen);
        screen->version++;
        if (screen->history_version != table->history_version) screen->line = screen->version;
        screen->history_version = table->history_version;
        if (side != screen->side) begin_visit(screen, side);
    }
}

void table_hand_over(Table *table, Screen *screen, int side) {
    begin_visit(screen, side);
    table_tell(table, 1U << screen->number);
}

bool table_keeps_secrets(const Table *table) {
    return parlor_match_has_secrets(table->match) && table->people &&
           parlor_match_state(table->match)->turn != PARLOR_NOBODY;
}

bool table_is_curtained(const Table *table, const Screen *screen) {
    return table_keeps_secrets(table) && screen->sides && screen->side == PARLOR_NOBODY;
}

/* An onlooker's view would not do behind the curtain: it shows a side which of its pieces the other has seen.
 */
parlor_match *table_view(const Table *table, const Screen *screen, int wanted, parlor_report *report) {
    return table_is_curtained(table, screen)
               ? NULL
               : parlor_match_view(table->match, table_viewer(table, screen, wanted), report);
}

int table_viewer(const Table *table, const Screen *screen, int wanted) {
    if (table_keeps_secrets(table)) return screen->side;
    bool exists = wanted == PARLOR_NOBODY || parlor_match_side(table->match, wanted);
    return exists && parlor_match_has_secrets(table->match) ? wanted : PARLOR_UMPIRE;
}

json_int_t table_line(const Table *table, const Screen *screen, int viewer) {
    enum { VIEWERS = PARLOR_MAX_SIDES - PARLOR_UMPIRE };
    if (!parlor_match_has_secrets(table->match)) return table->history_version;
    return screen->line * VIEWERS + viewer - PARLOR_UMPIRE;
}

static Glimpse glimpse(const Table *table, const Screen *screen) {
    if (table_is_curtained(table, screen)) return (Glimpse){0, public_state(table->match)->turn, true};
    AUTO_REPORT *unused = new_report();
    const parlor_match *view =
        table_keeps_secrets(table) ? table_view(table, screen, PARLOR_UMPIRE, unused) : NULL;
    if (!view) return (Glimpse){0, parlor_match_state(table->match)->turn, false};
    return (Glimpse){parlor_match_state(view)->ply, parlor_match_state(view)->turn, true};
}

int table_turn_seen(const Table *table, const Screen *screen) {
    return glimpse(table, screen).turn;
}

/* That another person must skip, or that chance is moving for them, may be their secret. */
static bool is_turn_elsewhere(const Table *table, const Screen *screen, Awaited awaited) {
    if (!table->room) return false;
    int turn = awaited == AWAITS_PERSON     ? parlor_match_state(table->match)->turn
               : table_keeps_secrets(table) ? table_turn_seen(table, screen)
                                            : PARLOR_CHANCE;
    return turn >= 0 && table->people >> turn & 1 && !holds(screen, turn);
}

Awaited table_awaits(const Table *table, const Screen *screen) {
    const parlor_state *state = parlor_match_state(table->match);
    if (state->turn == PARLOR_NOBODY || state->stalled || json_array_size(table->rule_errors) ||
        table_awaits_agreement(table))
        return AWAITS_NOTHING;
    if (parlor_match_has_secrets(table->match) && holds(screen, state->turn) && state->turn != screen->side)
        return AWAITS_CURTAIN;
    Awaited awaited = state->turn == PARLOR_CHANCE || state->must_skip ? AWAITS_AUTOMATIC
                      : table->people >> state->turn & 1               ? AWAITS_PERSON
                                                                       : AWAITS_COMPUTER;
    return is_turn_elsewhere(table, screen, awaited) ? AWAITS_OTHER : awaited;
}

/* A screen that nobody has looked at needs no view, since it has seen no count to compare a later one with.
 */
Glimpses table_glimpse(const Table *table) {
    Glimpses glimpses = {0};
    for (int i = 0; i < MOST_SCREENS; i++)
        if (table->screens[i].seen_at) glimpses.of[i] = glimpse(table, &table->screens[i]);
    return glimpses;
}

/* A move that a screen cannot tell of is not counted as a change there. Nor is each of a run of chance's
 * moves, such as a deal, which would be slow to watch. */
static bool is_told(const Table *table, const Screen *screen, Glimpse before) {
    if (!before.is_partial) return true;
    Awaited awaited = table_awaits(table, screen);
    if (awaited != AWAITS_COMPUTER && awaited != AWAITS_AUTOMATIC && awaited != AWAITS_OTHER) return true;
    Glimpse after = glimpse(table, screen);
    return !after.is_partial || after.turn != before.turn ||
           (after.ply != before.ply && after.turn != PARLOR_CHANCE);
}

unsigned table_screens_told(const Table *table, const Glimpses *before) {
    unsigned told = 0, in_use = 0;
    for (int i = 0; i < MOST_SCREENS; i++) {
        if (!table->screens[i].seen_at) continue;
        in_use |= 1U << i;
        told |= (unsigned)is_told(table, &table->screens[i], before->of[i]) << i;
    }
    return told ? told | ~in_use : 0;
}
