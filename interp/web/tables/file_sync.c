/* Keeps a table in step with its files: the rules, and the save that a terminal may be playing too. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "saves.h"
#include "tables/discretion.h"
#include "tables/table.h"

/* Saves the game under a new id before its moves are replaced. Returns NULL, or why it failed. */
static char *save_old_line(Table *table, const char *why) {
    AUTO_REPORT *report = new_report();
    AUTO_MATCH *copy = parlor_match_copy(table->match, report);
    AUTO_FREE char *id = new_save_id(table->match), *path = save_path(table->config->folder, id),
                   *title = line_title(table->match, "up to", public_ply(table->match));
    char *failure = copy && parlor_match_set_name(copy, title, report) ? save_in_folder(copy, path)
                                                                       : formatted("%s", first_error(report));
    if (!failure) {
        json_decref(table->old_line);
        table->old_line = allocated(json_pack("{so ss}", "id", lenient_string(id), "why", why));
    }
    return failure;
}

void table_reload(Table *table, bool cut_short) {
    /* A game that cannot be saved has said so, and may still be cut. */
    if (cut_short && table->can_cut) free(save_old_line(table, "the new rules cut the game short"));
    AUTO_REPORT *report = new_report();
    bool reloaded = parlor_match_reload(table->match, cut_short, report);
    /* A refused move is the only error for which no file is at fault. */
    const parlor_diagnostic *last = parlor_report_get(report, parlor_report_count(report) - 1);
    table->can_cut = !reloaded && last && last->severity == PARLOR_ERROR && !last->file;
    watch_add(&table->rules_watch, table->match, reloaded ? NULL : report);
    table_set_file_problems(table, report);
    if (!reloaded) {
        table_notify(table);
        return;
    }
    watch_forget_others(&table->rules_watch, table->match);
    table->rules_version++;
    table_seat(table, &(Strings){0});
    if (table_awaits_agreement(table)) table_propose_rules(table, table->match, false);
    table_changed(table, true);
}

static bool has_same_rules(const parlor_match *one, const parlor_match *other) {
    return parlor_match_fingerprint(one) == parlor_match_fingerprint(other) &&
           strcmp(parlor_match_game(one)->id, parlor_match_game(other)->id) == 0;
}

static bool continues(const parlor_match *later, const parlor_match *earlier) {
    AUTO_FREE char *one = allocated(parlor_match_opening(later)),
                   *other = allocated(parlor_match_opening(earlier));
    int shared = parlor_match_state(earlier)->ply;
    bool same = strcmp(one, other) == 0 && parlor_match_state(later)->ply >= shared;
    for (int ply = 0; same && ply < shared; ply++)
        same =
            strcmp(parlor_match_past_move(later, ply)->text, parlor_match_past_move(earlier, ply)->text) == 0;
    return same;
}

/* Takes over the match, which is what the save now holds. */
static void adopt(Table *table, parlor_match *match, const parlor_report *report) {
    bool goes_on = continues(match, table->match), same_rules = has_same_rules(match, table->match);
    char *failure = table->save_error && !goes_on
                        ? save_old_line(table, "the game has gone another way elsewhere")
                        : NULL;
    if (failure) {
        parlor_match_free(match);
        table_set_save_error(table, failure);
        return;
    }
    bool has_moved = !goes_on || parlor_match_state(match)->ply != parlor_match_state(table->match)->ply;
    parlor_match_free(table->match);
    table->match = match;
    table->history_version += !goes_on || !same_rules;
    table->rules_version += !same_rules;
    table->can_cut = false;
    table_attach_listener(table);
    table_seat(table, &(Strings){0});
    table_set_file_problems(table, report);
    json_array_clear(table->rule_errors);
    watch_add(&table->rules_watch, match, NULL);
    watch_forget_others(&table->rules_watch, match);
    /* Whatever wrote the file makes the computer's moves too, and two of them would part the game in two. */
    Awaited awaited = table_awaits(table, &table->screens[OWNER]);
    if (table_awaits_agreement(table)) table_propose_rules(table, match, false);
    if (has_moved && !table->room) table->paused = awaited == AWAITS_COMPUTER || awaited == AWAITS_AUTOMATIC;
    table_set_save_error(table, NULL);
}

static char *why_unreadable(const Table *table, const parlor_report *report) {
    table_tell_owner(table, report);
    if (table_keeps_secrets(table))
        return formatted("its file has changed, and cannot be read; " WITHHELD_DETAILS);
    for (int i = 0; i < parlor_report_count(report); i++) {
        const parlor_diagnostic *problem = parlor_report_get(report, i);
        if (problem->severity == PARLOR_ERROR && problem->file)
            return formatted("its file has changed, and cannot be read: %s:%d:%d: %s", problem->file,
                             problem->line, problem->column, problem->message);
    }
    return formatted("`%s` has changed, and no longer holds a saved game", table->path);
}

/* A save that has been deleted is written again at the next change. */
static void sync_with_save(Table *table) {
    if (access(table->path, F_OK) != 0) return;
    if (!parlor_match_file_changed(table->match, table->path)) {
        if (!table->save_error) return;
        table_save(table);
        table_notify(table);
        return;
    }
    AUTO_REPORT *report = new_report();
    parlor_match *match = parlor_match_open(table->path, NULL, report);
    if (match && parlor_match_is_saved_game(match)) {
        adopt(table, match, report);
    } else {
        parlor_match_free(match);
        table_set_save_error(table, why_unreadable(table, report));
    }
}

void table_refresh(Table *table) {
    table_cancel_stale_search(table);
    bool rules_changed = watch_changed(&table->rules_watch);
    if (table->path && (watch_changed(&table->save_watch) || rules_changed)) sync_with_save(table);
    if (rules_changed && !table_rules_need_consent(table, false)) table_reload(table, false);
    table_check_clock(table);
}
