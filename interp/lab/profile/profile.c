/* Finds which rules cost the time in random play. The same seeded games are played twice. The first time,
 * each function is timed. A set is found too quickly for a clock, so the second time each rule's steps of
 * work are counted, and the time outside functions is divided in proportion to them. */
#include <stdlib.h>

#include "lab/profile/advice.h"
#include "lab/profile/stopwatch.h"
#include "load/files.h"
#include "match/match.h"

/* Play is limited by work and not by the clock, so that the games are the same on every machine. */
enum { WORK_LIMIT = 20 * 1000 * 1000, COST_OF_A_MOVE = 100, LONGEST_GAME = 2000, SEED = 1 };

/* What is measured of a HookSite. A function's time is kept at the first of its sites. */
typedef struct {
    int64_t nanoseconds, calls;
} SiteCounts;

typedef struct {
    Match *match;
    Game *game;
    HookCaller *call_hook; /* the script's own, and its owner */
    void *script;
    HookSites sites;
    SiteCounts *counts;
    Position *pos;
    int64_t games, moves;

    Stopwatch watch;
    int64_t *running;            /* receives the time that is passing */
    int64_t outside_nanoseconds; /* outside every function */

    int64_t steps[MAX_RULES];
    int64_t last_left, unclaimed_steps, last_claim;
    int rule; /* the latest to have done anything */
    int hook_depth;
} Profiler;

typedef struct {
    parlor_profile public; /* first, so that one pointer serves for both */
    Arena arena;
} Profile;

/* The site of a function in this rule, or else its first; -1 for a function that a hook has made. */
static int find_site(const Profiler *profiler, Hook hook, int rule) {
    int first = -1;
    for (int i = 0; i < profiler->sites.count; i++) {
        const HookSite *site = &profiler->sites.items[i];
        if (site->hook.function != hook.function) continue;
        if (site->rule == rule || rule == NO_RULE) return i;
        if (first < 0) first = i;
    }
    return first;
}

static void switch_clock(Profiler *profiler, int64_t *next) {
    *profiler->running += stopwatch_lap(&profiler->watch);
    profiler->running = next;
}

static bool call_timed(void *owner, Hook hook, HookCall *call) {
    Profiler *profiler = owner;
    int site = find_site(profiler, hook, NO_RULE);
    int64_t *outer = profiler->running;
    switch_clock(profiler, site < 0 ? outer : &profiler->counts[site].nanoseconds);
    bool answered = profiler->call_hook(profiler->script, hook, call);
    switch_clock(profiler, outer);
    return answered;
}

/* Steps inside a function are left out, since it has been timed. */
static void collect_steps(Profiler *profiler) {
    int64_t left = profiler->game->budget.left;
    if (!profiler->hook_depth) profiler->unclaimed_steps += profiler->last_left - left;
    profiler->last_left = left;
}

/* Work that names no rule, such as an effect's, belongs to the latest that was named. */
static void claim_steps(void *owner, int rule) {
    Profiler *profiler = owner;
    collect_steps(profiler);
    if (rule != NO_RULE && rule != SKIP_RULE) profiler->rule = rule;
    profiler->steps[profiler->rule] += profiler->unclaimed_steps;
    profiler->last_claim = profiler->unclaimed_steps;
    profiler->unclaimed_steps = 0;
}

/* Making a move draws little or nothing on the budget, but it takes time. */
static void note_fired(void *owner, int rule) {
    enum { STEPS_FOR_FIRING = 4 };
    ((Profiler *)owner)->unclaimed_steps += STEPS_FOR_FIRING;
    claim_steps(owner, rule);
}

static bool call_counted(void *owner, Hook hook, HookCall *call) {
    Profiler *profiler = owner;
    int site = find_site(profiler, hook, profiler->rule), rule = profiler->rule;
    if (site >= 0) profiler->counts[site].calls++;
    profiler->steps[rule] -= profiler->last_claim; /* which was for this call */
    profiler->last_claim = 0;
    profiler->hook_depth++;
    bool answered = profiler->call_hook(profiler->script, hook, call);
    collect_steps(profiler);
    profiler->hook_depth--;
    profiler->rule = rule;
    return answered;
}

/* After each call of the referee, whose next call starts with a full budget. Returns the work done. */
static int64_t end_call(Profiler *profiler) {
    if (profiler->game->watcher.spent) collect_steps(profiler);
    profiler->last_left = MAX_WORK;
    return MAX_WORK - profiler->game->budget.left;
}

static bool play_game(Profiler *profiler, Random *random, int64_t *work) {
    Game *game = profiler->game;
    position_copy(&game->layout, profiler->pos, profiler->match->now.pos);
    for (int moves = 0; moves < LONGEST_GAME && *work < WORK_LIMIT; moves++) {
        Sample pick;
        if (!umpire_sample(game, profiler->pos, random, &pick)) return false;
        *work += COST_OF_A_MOVE + end_call(profiler);
        if (pick.over) break;
        if (!umpire_play(game, profiler->pos, &pick.move)) return false;
        *work += end_call(profiler);
        profiler->moves++;
    }
    return true;
}

/* Stands between the referee and its script meanwhile. */
static bool play_games(Profiler *profiler, HookCaller *caller) {
    Game *game = profiler->game;
    Random random = random_stream(SEED, 0);
    bool played = true;
    game->call_hook = caller;
    game->script = profiler;
    profiler->games = profiler->moves = 0;
    profiler->last_left = MAX_WORK;
    for (int64_t work = 0; played && work < WORK_LIMIT; profiler->games++)
        played = play_game(profiler, &random, &work);
    game->call_hook = profiler->call_hook;
    game->script = profiler->script;
    return played;
}

static bool measure(Profiler *profiler) {
    Game *game = profiler->game;
    profiler->running = &profiler->outside_nanoseconds;
    profiler->watch = stopwatch_start();
    if (!play_games(profiler, call_timed)) return false;
    switch_clock(profiler, NULL);

    game->observer = (Observer){.fired = note_fired, .owner = profiler};
    game_watch_work(game, (WorkWatcher){claim_steps, profiler});
    bool played = play_games(profiler, call_counted);
    game_watch_work(game, (WorkWatcher){0});
    game->observer = (Observer){0};
    return played;
}

/* A function that several rules use is divided among them by their calls. */
static double site_nanoseconds(const Profiler *profiler, int site) {
    Hook hook = profiler->sites.items[site].hook;
    int64_t nanoseconds = 0, calls = 0;
    for (int i = 0; i < profiler->sites.count; i++) {
        if (profiler->sites.items[i].hook.function != hook.function) continue;
        nanoseconds += profiler->counts[i].nanoseconds;
        calls += profiler->counts[i].calls;
    }
    return (double)nanoseconds * (double)profiler->counts[site].calls / (double)calls;
}

static const char *keep_path(Arena *arena, Location at) {
    return arena_string(arena, at.source ? at.source->path : "");
}

static bool describe_function(Profiler *profiler, int index, double total, Arena *arena,
                              parlor_function_cost *cost) {
    const HookSite *site = &profiler->sites.items[index];
    HookSketch sketch = {0};
    bool sketched = script_sketch_hook(profiler->game, site->hook, &sketch);
    *cost = (parlor_function_cost){.field = site->field,
                                   .file = keep_path(arena, site->hook.at),
                                   .line = site->hook.at.line,
                                   .calls = profiler->counts[index].calls,
                                   .share = site_nanoseconds(profiler, index) / total,
                                   .advice = sketched ? advice_for(site, &sketch) : NULL};
    text_free(&sketch.words);
    return sketched;
}

static int compare_functions(const void *first, const void *second) {
    const parlor_function_cost *a = first, *b = second;
    return a->share != b->share ? (a->share < b->share) - (a->share > b->share) : a->line - b->line;
}

static int compare_rules(const void *first, const void *second) {
    const parlor_rule_cost *a = first, *b = second;
    return a->share != b->share ? (a->share < b->share) - (a->share > b->share) : strcmp(a->name, b->name);
}

static bool describe(Profiler *profiler, Profile *profile) {
    Game *game = profiler->game;
    Arena *arena = &profile->arena;
    double total = (double)profiler->outside_nanoseconds, steps = 0;
    for (int i = 0; i < profiler->sites.count; i++) total += (double)profiler->counts[i].nanoseconds;
    for (int i = 0; i < game->rule_count; i++) steps += (double)profiler->steps[i];
    parlor_rule_cost *rules = ARENA_NEW(arena, parlor_rule_cost, game->rule_count);
    parlor_function_cost *functions = ARENA_NEW(arena, parlor_function_cost, profiler->sites.count);
    if (!rules || !functions) return game_out_of_memory(game);
    int count = 0;
    for (int i = 0, site = 0; i < game->rule_count; i++) {
        double sets =
            steps ? (double)profiler->outside_nanoseconds / total * (double)profiler->steps[i] / steps : 0;
        parlor_rule_cost cost = {.name = arena_string(arena, game->rules[i].name),
                                 .file = keep_path(arena, game->rules[i].at),
                                 .line = game->rules[i].at.line,
                                 .share = sets,
                                 .declared_share = sets,
                                 .functions = functions};
        for (; site < profiler->sites.count && profiler->sites.items[site].rule == i; site++) {
            if (!profiler->counts[site].calls) continue;
            if (!describe_function(profiler, site, total, arena, &functions[cost.function_count]))
                return false;
            cost.share += functions[cost.function_count++].share;
        }
        qsort(functions, (size_t)cost.function_count, sizeof *functions, compare_functions);
        functions += cost.function_count;
        if (profiler->steps[i] || cost.function_count) rules[count++] = cost;
    }
    if (arena->failed) return game_out_of_memory(game);
    qsort(rules, (size_t)count, sizeof *rules, compare_rules);
    profile->public = (parlor_profile){profiler->games, profiler->moves, total / 1e9, rules, count};
    return true;
}

static bool profile_match(Match *match, Profile *profile, Report *report) {
    Game *game = match->game;
    Profiler profiler = {.match = match, .game = game, .call_hook = game->call_hook, .script = game->script};
    bool listed = sites_list(game, &profiler.sites);
    profiler.counts = calloc((size_t)profiler.sites.count + 1, sizeof *profiler.counts);
    profiler.pos = position_new(&game->layout);
    bool done = listed && profiler.counts && profiler.pos ? measure(&profiler) && describe(&profiler, profile)
                                                          : game_out_of_memory(game);
    free(profiler.sites.items);
    free(profiler.counts);
    free(profiler.pos);
    return done || match_fail(match, report);
}

parlor_profile *parlor_profile_new(const char *file, const char *const *settings, parlor_report *report) {
    Profile *profile = calloc(1, sizeof *profile);
    if (!profile) {
        report_out_of_memory(report);
        return NULL;
    }
    Report found = {0};
    if (!is_path(file) || file_type(file, &found) == FILE_RULESET) {
        Match *match = parlor_match_open(file, settings, &found);
        if (match) profile_match(match, profile, &found);
        parlor_match_free(match);
    }
    bool failed = parlor_report_failed(&found);
    report_move(report, &found);
    if (!failed) return &profile->public;
    parlor_profile_free(&profile->public);
    return NULL;
}

void parlor_profile_free(parlor_profile *profile) {
    if (profile) arena_free(&((Profile *)profile)->arena);
    free(profile);
}
