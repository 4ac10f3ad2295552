/* Who is at the screen of a table, and so whose view it shows. */
#include <string.h>

#include "sides.h"
#include "tables/table.h"

/* More than the changes in any one turn. */
enum { VERSIONS_PER_VISIT = 10 * 1000 };

static bool is_person(const Table *table, int side) {
    return side >= 0 && table->people >> side & 1;
}

static int seat_of(const Table *table, int side) {
    return parlor_match_side(table->match, side)->seat;
}

static bool has_one_person(const Table *table) {
    return table->people == sides_of_seat(table->match, seat_of(table, __builtin_ctz(table->people)));
}

bool table_needs_curtain(const Table *table) {
    /* A move that is to be sealed must be chosen unseen, though nothing is concealed yet. */
    if (parlor_match_state(table->match)->simultaneous) return true;
    AUTO_REPORT *unused = new_report();
    const parlor_match *view = parlor_match_view(table->match, PARLOR_NOBODY, unused);
    return !view || parlor_match_conceals(view);
}

static int next_at_screen(const Table *table) {
    if (!table->people || !parlor_match_has_secrets(table->match)) return PARLOR_NOBODY;
    int side = table->screen.side, turn = parlor_match_state(table->match)->turn;
    if (!is_person(table, side)) side = has_one_person(table) ? __builtin_ctz(table->people) : PARLOR_NOBODY;
    if (!is_person(table, turn)) return side;
    return (side >= 0 && seat_of(table, side) == seat_of(table, turn)) || !table_needs_curtain(table) ? turn
                                                                                                      : side;
}

void table_open_screen(Table *table) {
    table->screen = (SharedScreen){.side = PARLOR_NOBODY,
                                   .version = table->version,
                                   .visit_version = table->version,
                                   .line = table->version,
                                   .history_version = table->history_version};
    table->screen.side = next_at_screen(table);
}

/* The version is rounded up, so that it does not count what the last side has done. */
static void begin_visit(SharedScreen *screen, int side) {
    while (screen->visit_version <= screen->version) screen->visit_version += VERSIONS_PER_VISIT;
    screen->version = screen->line = screen->visit_version;
    screen->side = side;
}

void table_update_screen(Table *table) {
    SharedScreen *screen = &table->screen;
    int side = next_at_screen(table);
    screen->version++;
    if (screen->history_version != table->history_version) screen->line = screen->version;
    screen->history_version = table->history_version;
    if (side != screen->side) begin_visit(screen, side);
}

void table_hand_over(Table *table, int side) {
    begin_visit(&table->screen, side);
    table_notify(table);
}

bool table_awaits_handover(const Table *table) {
    int turn = parlor_match_state(table->match)->turn;
    return parlor_match_has_secrets(table->match) && is_person(table, turn) && turn != table->screen.side;
}

bool table_keeps_secrets(const Table *table) {
    return parlor_match_has_secrets(table->match) && table->people &&
           parlor_match_state(table->match)->turn != PARLOR_NOBODY;
}

bool table_is_curtained(const Table *table) {
    return table_keeps_secrets(table) && table->screen.side == PARLOR_NOBODY;
}

/* An onlooker's view would not do behind the curtain: it shows a side which of its pieces the other has seen.
 */
parlor_match *table_view(const Table *table, int wanted, parlor_report *report) {
    return table_is_curtained(table) ? NULL
                                     : parlor_match_view(table->match, table_viewer(table, wanted), report);
}

int table_viewer(const Table *table, int wanted) {
    if (table_keeps_secrets(table)) return table->screen.side;
    bool exists = wanted == PARLOR_NOBODY || parlor_match_side(table->match, wanted);
    return exists && parlor_match_has_secrets(table->match) ? wanted : PARLOR_UMPIRE;
}

json_int_t table_line(const Table *table, int viewer) {
    enum { VIEWERS = PARLOR_MAX_SIDES - PARLOR_UMPIRE };
    if (!parlor_match_has_secrets(table->match)) return table->history_version;
    return table->screen.line * VIEWERS + viewer - PARLOR_UMPIRE;
}
