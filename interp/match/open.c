/* Making a match from a game or a record. */
#include <stdlib.h>

#include "base/random.h"
#include "load/files.h"
#include "match/match.h"
#include "match/text/position_reader.h"
#include "script/script.h"

const char *parlor_version(void) {
    return PARLOR_VERSION;
}

static void snapshot_free(Snapshot *snapshot) {
    free(snapshot->pos);
    move_list_free(&snapshot->legal);
    free(snapshot->moves);
    text_free(&snapshot->texts);
}

void parlor_match_free(parlor_match *match) {
    if (!match) return;
    match_truncate_history(match, 0);
    free(match->history);
    snapshot_free(&match->now);
    snapshot_free(&match->spare);
    free(match->start);
    text_free(&match->headline);
    text_free(&match->story);
    text_free(&match->refusal_message);
    text_free(&match->refusal_reason);
    for (int seat = 0; seat < MAX_SIDES; seat++) free(match->session.players[seat]);
    for (int i = 0; i < match->session.own_file_count; i++) free(match->session.own_files[i].path);
    free(match->session.own_files);
    free(match->session.name);
    match_close_views(match);
    match_close_games(match);
    shared_knowledge_release(match->knowledge);
    if (match->shared_spec && atomic_fetch_sub(&match->shared_spec->references, 1) == 1) {
        arena_free(&match->shared_spec->arena);
        free(match->shared_spec);
    }
    arena_free(&match->arena);
    free(match);
}

const Record *match_parse_record(Arena *arena, const char *title, Text *text, Report *report) {
    if (text->failed) report_out_of_memory(report);
    const Record *record =
        text->failed ? NULL
                     : record_parse(arena, &(Source){title, text->bytes, (size_t)text->length}, report);
    text_free(text);
    return record;
}

/* Keeps each option that was set from outside, once and in its canonical spelling, and the start. */
static bool keep_origin(Match *match, const Record *record, Report *report) {
    const Spec *spec = match->spec;
    Record origin = {.game = {spec->locator, NOWHERE}, .start = record->start, .moves = {.given = true}};
    origin.settings = ARENA_NEW(&match->arena, Setting, spec->option_count);
    if (!origin.settings) return report_out_of_memory(report);
    for (int i = 0; i < spec->option_count; i++) {
        bool given = false;
        for (int j = 0; j < record->setting_count; j++)
            given |= strcmp(record->settings[j].name, spec->options[i].name) == 0;
        if (given || strcmp(spec->options[i].value.text, spec->options[i].preset.text) != 0)
            origin.settings[origin.setting_count++] =
                (Setting){.name = spec->options[i].name, .value = spec->options[i].value.text};
    }
    Text text = {0};
    record_write(&origin, &text);
    const Record *kept = match_parse_record(&match->arena, "<this game>", &text, report);
    if (kept) match->origin = *kept;
    return kept != NULL;
}

static bool initialise(Match *match, const Record *record, Report *report) {
    match->state.resigned = -1;
    match->game = script_open_game(match->spec, report);
    if (!match->game) return false;
    const Layout *layout = &match->game->layout;
    match->now.pos = position_new(layout);
    match->spare.pos = position_new(layout);
    match->start = position_new(layout);
    if (!match->now.pos || !match->spare.pos || !match->start || !describe_ruleset(match))
        return report_out_of_memory(report);
    return match_set_start(match, &record->start, report) && keep_origin(match, record, report);
}

Match *match_new(const Record *record, Report *report) {
    Match *match = calloc(1, sizeof *match);
    SharedSpec *shared = match ? match->shared_spec = calloc(1, sizeof *shared) : NULL;
    if (shared) {
        atomic_init(&shared->references, 1);
        match->spec =
            ruleset_load(&shared->arena, record->game, record->settings, record->setting_count, report);
        if (match->spec && initialise(match, record, report)) return match;
    } else {
        report_out_of_memory(report);
    }
    parlor_match_free(match);
    return NULL;
}

Match *match_new_like(const Match *other, const PositionSpec *start, Report *report) {
    Match *match = calloc(1, sizeof *match);
    if (!match) {
        report_out_of_memory(report);
        return NULL;
    }
    match->shared_spec = other->shared_spec;
    match->spec = other->spec;
    match->knowledge = shared_knowledge_retain(other->knowledge);
    atomic_fetch_add(&match->shared_spec->references, 1);
    Record record = other->origin;
    record.start = *start;
    /* What the files print as they load has been shown once already. */
    AUTO_CLEAR Report loading = {0};
    bool prepared = initialise(match, &record, &loading);
    if (!prepared) report_move(report, &loading);
    if (prepared) return match;
    parlor_match_free(match);
    return NULL;
}

bool match_play_all(Match *match, Scalars moves, Report *report) {
    for (int i = 0; i < moves.count; i++) {
        parlor_outcome outcome = parlor_match_play(match, moves.items[i].text, report);
        if (outcome == PARLOR_REFUSED)
            return report_error(report, moves.items[i].at, "move %d, %s", i + 1, match->refusal.message);
        if (outcome == PARLOR_FAILED) {
            report_note(report, moves.items[i].at, "that happened at move %d", i + 1);
            return false;
        }
    }
    return true;
}

static void check_fingerprint(const Match *match, Scalar saved, Report *report) {
    if (saved.text && strtoull(saved.text, NULL, 16) != match->spec->fingerprint)
        report_warning(
            report, saved.at,
            "the rules of `%s` have changed since this game was saved; it is replayed under the new ones",
            match->spec->id);
}

static bool restore_session(Match *match, const Record *record, Report *report) {
    match->session.keeps_seed = record->has_seed;
    match->session.saved_game =
        record->has_seed && record->fingerprint.text && !record->expect.given && !record->test_count;
    match->session.seed = record->seed;
    for (int i = 0; !record->has_seed && i < record->moves.count; i++)
        match->session.seed =
            hash_bytes(match->session.seed, record->moves.items[i].text, strlen(record->moves.items[i].text));
    for (int seat = 0; seat < record->players.count && seat < match->spec->seat_count; seat++)
        if (!parlor_match_set_player(match, seat, record->players.items[seat].text, report)) return false;
    if (record->name.text && !parlor_match_set_name(match, record->name.text, report)) return false;
    match->session.renamed = false;
    if (!record->resigned.text) return true;
    int side = read_side_scalar(match->game, record->resigned, report);
    if (side < 0) return false;
    return match_concede(match, side) == PARLOR_PLAYED ||
           report_error(report, record->resigned.at, "the game is over before this resignation; remove it");
}

/* The game cannot simply end there, since records may hold moves from such a start. */
bool match_warn_if_over(Match *match, const PositionSpec *start, Report *report) {
    if (!start->given || match->state.turn == PARLOR_NOBODY) return true;
    int side, ending = game_find_standing_ending(match->game, match->now.pos, &side);
    if (ending != NO_RULE)
        report_warning(
            report, start->at,
            "the ending `%s` already holds for %s in this position, but endings are only tried after a "
            "move, so play goes on; start a move earlier",
            match->game->rules[ending].name, match->spec->sides[side].name);
    return !match->game->faults.out_of_memory || match_fail(match, report);
}

Match *match_from_record(const Record *record, Report *report) {
    Match *match = match_new(record, report);
    if (!match) return NULL;
    check_fingerprint(match, record->fingerprint, report);
    bool is_test = record->expect.given || record->test_count;
    if ((is_test || match_warn_if_over(match, &record->start, report)) &&
        match_play_all(match, record->moves, report) && restore_session(match, record, report))
        return match;
    parlor_match_free(match);
    return NULL;
}

static bool add_settings(Arena *arena, Record *record, const char *const *settings, Report *report) {
    int count = 0, errors = report->errors;
    while (settings && settings[count]) count++;
    Setting *all = ARENA_NEW(arena, Setting, record->setting_count + count);
    if (!all) return report_out_of_memory(report);
    for (int i = 0; i < record->setting_count; i++) all[i] = record->settings[i];
    record->settings = all;
    for (int i = 0; i < count; i++)
        record->setting_count += setting_parse(arena, settings[i], &all[record->setting_count], report);
    return report->errors == errors;
}

/* A game that was saved elsewhere, as in an exported page, takes a ruleset at hand that has its very rules.
 */
static void find_moved_game(Arena *arena, Record *record, Report *report) {
    if (!record->fingerprint.text) return;
    for (const char *const *name = list_moved_games(arena, record->game, report); *name; name++) {
        AUTO_ARENA scratch = {0};
        AUTO_CLEAR Report loading = {0};
        Reference game = {*name, NOWHERE};
        const Spec *spec = ruleset_load(&scratch, game, record->settings, record->setting_count, &loading);
        if (loading.out_of_memory) report_out_of_memory(report);
        if (!spec || spec->fingerprint != strtoull(record->fingerprint.text, NULL, 16)) continue;
        record->game = game;
        return;
    }
}

const Record *match_read_record(Arena *arena, const char *game_or_record, const char *const *settings,
                                Report *report) {
    Record empty = {.game = {game_or_record, NOWHERE}};
    int errors = report->errors;
    bool is_record = is_path(game_or_record) && file_type_quietly(game_or_record, report) == FILE_RECORD;
    const Record *read = is_record ? record_load(arena, game_or_record, report) : &empty;
    if (!read || report->errors > errors) return NULL;
    Record *record = arena_copy(arena, read, 1, sizeof *read);
    if (!record) report_out_of_memory(report);
    if (record) find_moved_game(arena, record, report);
    return record && add_settings(arena, record, settings, report) && report->errors == errors ? record
                                                                                               : NULL;
}

parlor_match *parlor_match_open(const char *game_or_record, const char *const *settings,
                                parlor_report *report) {
    AUTO_ARENA arena = {0};
    const Record *record = match_read_record(&arena, game_or_record, settings, report);
    Match *match = record ? match_from_record(record, report) : NULL;
    if (match && match->session.saved_game) match_claim_file(match, game_or_record, record->at.source->text);
    return match;
}

parlor_match *parlor_match_parse(const char *title, const char *bytes, size_t length,
                                 parlor_game_finder *finder, void *owner, parlor_report *report) {
    AUTO_ARENA arena = {0};
    const Record *parsed = record_parse(&arena, &(Source){title, bytes, length}, report);
    Match *match = NULL;
    if (parsed) {
        Record record = *parsed;
        record.game = (Reference){finder ? finder(owner, parsed->game.name) : parsed->game.name, NOWHERE};
        if (record.game.name)
            match = match_from_record(&record, report);
        else
            report_error(report, parsed->game.at, "the game `%.200s` is not one of those on offer here",
                         parsed->game.name);
    }
    return match;
}

/* How many of a record's moves its rules allow, or -1 after an error. */
static int count_legal_moves(const Record *record, Report *report) {
    AUTO_CLEAR Report attempt = {0};
    Match *match = match_new(record, &attempt);
    parlor_outcome outcome = match ? PARLOR_PLAYED : PARLOR_FAILED;
    int count = 0;
    while (match && count < record->moves.count &&
           (outcome = parlor_match_play(match, record->moves.items[count].text, &attempt)) == PARLOR_PLAYED)
        count++;
    if (outcome == PARLOR_FAILED) report_move(report, &attempt);
    if (outcome == PARLOR_REFUSED)
        report_warning(report, record->moves.items[count].at,
                       "the game stops before move %d, which the rules refuse: %s", count + 1,
                       match->refusal.message);
    parlor_match_free(match);
    return outcome == PARLOR_FAILED ? -1 : count;
}

parlor_match *parlor_match_salvage(const char *path, parlor_report *report) {
    AUTO_ARENA arena = {0};
    const Record *whole = match_read_record(&arena, path, NULL, report);
    int count = whole ? count_legal_moves(whole, report) : -1;
    Match *match = NULL;
    if (count >= 0) {
        Record record = *whole;
        record.moves.count = count;
        record.resigned.text = record.fingerprint.text = NULL;
        match = match_from_record(&record, report);
    }
    return match;
}
