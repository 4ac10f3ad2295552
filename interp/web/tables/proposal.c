/* What the people at a shared table must all agree to: an undo, a rematch, clocks and new rules. */
#include <stdio.h>
#include <string.h>

#include "saves.h"
#include "tables/table.h"

/* A seat counts even while it is empty, or its link could be replaced to get round it. One that has left the
 * game has a say again when that is over. */
unsigned table_voters(const Table *table) {
    const parlor_state *state = parlor_match_state(table->match);
    unsigned voters = 0, gone = state->turn == PARLOR_NOBODY ? 0 : state->out;
    for (int screen = 0; screen < MOST_SCREENS; screen++)
        if (table->screens[screen].sides & ~gone && (screen == OWNER || table->room->has_had_guests))
            voters |= 1U << screen;
    return voters;
}

bool table_awaits_agreement(const Table *table) {
    return table->room && table->room->fingerprint != parlor_match_fingerprint(table->match);
}

/* ---- Carrying one out ---- */

static void undo(Table *table, const Screen *asker) {
    AUTO_REPORT *report = new_report();
    parlor_outcome outcome = parlor_match_undo(table->match, table_undo_sides(table, asker), report);
    game_clock_go_back(&table->room->clock);
    if (outcome == PARLOR_FAILED) table_halt(table, report);
    if (outcome == PARLOR_PLAYED) table_changed(table, true);
}

/* Each person moves on to the next seat that a person holds. */
static void rotate_seats(Table *table) {
    int seats = parlor_match_game(table->match)->seat_count;
    for (int screen = FIRST_GUEST; screen < MOST_SCREENS; screen++) {
        int *seat = &table->room->members[screen].seat;
        if (*seat < 0 || !table->screens[screen].sides) continue;
        do *seat = (*seat + 1) % seats;
        while (table->seats[*seat].kind != PLAYER_HUMAN);
    }
}

/* The table keeps its id, which the keys lead to, and goes on in the state folder. So the finished game is
 * given another id, unless it has a file of the owner's own. Returns NULL, or why it failed. */
static char *put_game_away(Table *table) {
    if (table->path && table->save_error) return formatted("%s", table->save_error);
    AUTO_FREE char *id = new_save_id(table->match), *kept = save_path(table->config->folder, id);
    char *usual = save_path(table->config->folder, table->id);
    if (usual && rename(usual, kept) != 0 && errno != ENOENT) {
        free(usual);
        return formatted("cannot keep the finished game as `%s`: %s", kept, strerror(errno));
    }
    free(table->path);
    table->path = usual;
    watch_free(&table->save_watch);
    if (usual) watch_add_as_changed(&table->save_watch, usual);
    return NULL;
}

static void begin_rematch(Table *table) {
    AUTO_REPORT *report = new_report();
    parlor_match *match = parlor_match_arrange(table->match, "{}", report);
    AUTO_FREE char *failure = match ? put_game_away(table) : NULL;
    if (!match) table_halt(table, report);
    if (failure) table_set_save_error(table, formatted("%s, so the rematch has not begun", failure));
    if (!match || failure) {
        parlor_match_free(match);
        return;
    }
    AUTO_STRINGS players = {0};
    for (int seat = 0; seat < parlor_match_game(match)->seat_count; seat++)
        strings_add(&players, "%s", table->seats[seat].name);
    parlor_match_set_seed(match, fresh_seed()); /* even with --seed, since the players have seen those dice */
    parlor_match_free(table->match);
    table->match = match;
    table_seat(table, &players);
    table_attach_listener(table);
    rotate_seats(table);
    table->room->clock = game_clock_new(table->room->clock.total, table->room->clock.increment);
    table_changed(table, true);
}

/* They may refuse a move that has been made since they were put, and must then be put again with that cut. */
static void take_rules(Table *table, const Proposal *proposal) {
    Room *room = table->room;
    uint64_t agreed = room->fingerprint;
    room->fingerprint = proposal->fingerprint;
    table_reload(table, proposal->cuts);
    room->has_other_files = parlor_match_fingerprint(table->match) == agreed;
    if (!room->has_other_files) return;
    room->fingerprint = agreed;
    room->news = (RoomNews){0};
    if (table->can_cut && !table_rules_need_consent(table, true)) table_reload(table, true);
}

void table_settle_proposal(Table *table) {
    Room *room = table->room;
    Proposal proposal = room->proposal;
    if (proposal.kind == PROPOSES_NOTHING || table_voters(table) & ~proposal.agreed) return;
    room_drop_proposal(room);
    room->news = (RoomNews){"agreed", proposal.kind, proposal.by};
    if (proposal.kind == PROPOSES_UNDO) undo(table, &table->screens[proposal.by]);
    if (proposal.kind == PROPOSES_REMATCH) begin_rematch(table);
    if (proposal.kind == PROPOSES_CLOCK) room->clock = game_clock_new(proposal.total, proposal.increment);
    if (proposal.kind == PROPOSES_RULES) take_rules(table, &proposal);
    table_room_changed(table);
}

/* ---- Making and answering one ---- */

static void put_forward(Table *table, Proposal proposal) {
    Room *room = table->room;
    room_drop_proposal(room);
    proposal.number = room->proposal.number;
    proposal.agreed = 1U << proposal.by;
    room->proposal = proposal;
    room->news = (RoomNews){0};
}

const char *table_propose(Table *table, Proposal proposal) {
    const Proposal *pending = &table->room->proposal;
    const Screen *screen = &table->screens[proposal.by];
    if (pending->kind == PROPOSES_REMATCH && proposal.kind == PROPOSES_REMATCH) {
        table_answer(table, screen, true);
        return NULL;
    }
    if (pending->kind == PROPOSES_RULES || (pending->kind != PROPOSES_NOTHING && pending->by != proposal.by))
        return "there is another request to be answered first";
    if (proposal.kind == PROPOSES_UNDO &&
        !parlor_match_can_undo(table->match, table_undo_sides(table, screen)))
        return "there is no move of yours to take back";
    if (proposal.kind == PROPOSES_REMATCH && parlor_match_state(table->match)->turn != PARLOR_NOBODY)
        return "the game is not over";
    put_forward(table, proposal);
    table_room_changed(table);
    table_settle_proposal(table);
    return NULL;
}

/* Rules that the table already has cannot be declined away, so that proposal stays. */
void table_answer(Table *table, const Screen *screen, bool agrees) {
    Room *room = table->room;
    Proposal *proposal = &room->proposal;
    proposal->agreed = (proposal->agreed & ~(1U << screen->number)) | (unsigned)agrees << screen->number;
    if (!agrees) {
        room->news = (RoomNews){"declined", proposal->kind, screen->number};
        room->has_other_files |= proposal->kind == PROPOSES_RULES;
        if (!table_awaits_agreement(table)) room_drop_proposal(room);
    }
    table_room_changed(table);
    table_settle_proposal(table);
}

/* Each rule's words, and each option's value, by a name. */
static json_t *statements_of(const parlor_match *match) {
    json_t *statements = allocated(json_object());
    const parlor_rule *rule;
    for (int i = 0; (rule = parlor_match_rule(match, i)); i++)
        if (rule->enabled)
            put_json(statements, rule->name, lenient_string(*rule->text ? rule->text : rule->name));
    const parlor_option *option;
    for (int i = 0; (option = parlor_match_option(match, i)); i++) {
        AUTO_FREE char *name = formatted("option %s", option->name),
                       *words = formatted("The option `%s` is %s.", option->name, option->value);
        put_json(statements, name, lenient_string(words));
    }
    return statements;
}

static json_t *changes_between(const parlor_match *old, const parlor_match *new) {
    json_auto_t *before = statements_of(old), *after = statements_of(new);
    json_t *changes = allocated(json_array()), *words;
    const char *name;
    FOR_EACH_KEY (name, words, after)
        if (!json_equal(words, json_object_get(before, name)))
            append_json(changes,
                        json_pack("{sO? sO}", "before", json_object_get(before, name), "after", words));
    FOR_EACH_KEY (name, words, before)
        if (!json_object_get(after, name))
            append_json(changes, json_pack("{sO sn}", "before", words, "after"));
    return changes;
}

void table_propose_rules(Table *table, const parlor_match *changed, bool cuts) {
    put_forward(
        table,
        (Proposal){.kind = PROPOSES_RULES,
                   .by = OWNER,
                   .fingerprint = parlor_match_fingerprint(changed),
                   .cuts = cuts,
                   .changes = changed == table->match ? NULL : changes_between(table->match, changed)});
}

bool table_rules_need_consent(Table *table, bool cuts) {
    Room *room = table->room;
    if (!room) return false;
    AUTO_REPORT *report = new_report();
    AUTO_MATCH *changed = parlor_match_copy(table->match, report);
    if (room->proposal.kind == PROPOSES_RULES && !table_awaits_agreement(table)) room_drop_proposal(room);
    /* The table's own reloading will then fail too, and say why. */
    if (!changed || !parlor_match_reload(changed, cuts, report)) return false;
    uint64_t fingerprint = parlor_match_fingerprint(changed);
    if (fingerprint == room->fingerprint || !(table_voters(table) & ~(1U << OWNER))) {
        if (room->proposal.kind == PROPOSES_RULES) room_drop_proposal(room);
        room->fingerprint = fingerprint;
        room->has_other_files = false;
        table_save_room(table);
        return false;
    }
    watch_add(&table->rules_watch, changed, NULL);
    table_set_file_problems(table, report);
    table->can_cut = false;
    table_propose_rules(table, changed, cuts);
    table_room_changed(table);
    return true;
}
