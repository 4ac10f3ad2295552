/* The studio's routes: a ruleset's files, and the commands that it runs on them. */
#include <string.h>

#include "handlers/handlers.h"
#include "paths.h"

static Reply reply_no_such_work(const char *id) {
    return reply_error(HTTP_NOT_FOUND, "there is no ruleset `%.80s` of your own", id);
}

static Reply get_works(const RequestContext *context) {
    AUTO_STRINGS ids = {0};
    studio_list(&context->registry->studio, &ids);
    return reply_json(HTTP_OK, json_pack("{so}", "works", strings_as_json(&ids)));
}

static Reply post_import(const RequestContext *context) {
    Studio *studio = &context->registry->studio;
    pthread_mutex_lock(&studio->lock);
    Reply reply = studio_import(studio, text_at(context->body, "name"), json_at(context->body, "files"));
    pthread_mutex_unlock(&studio->lock);
    game_catalog_forget(&context->registry->catalog);
    return reply;
}

/* With `after`, it says only that nothing has changed if that is the files' stamp. */
static Reply get_work(const RequestContext *context) {
    AUTO_WORK work = {0};
    if (!studio_find(&context->registry->studio, context->id, &work)) return reply_no_such_work(context->id);
    json_t *answer = work_as_json(&work);
    if (context->request->after && strcmp(context->request->after, text_at(answer, "stamp")) == 0) {
        json_decref(answer);
        return reply_pending();
    }
    AUTO_MATCH *match = parlor_match_open(work.path, NULL, context->report);
    game_catalog_forget(&context->registry->catalog);
    put_json(answer, "game", match ? rules_as_json(match) : json_null());
    put_json(answer, "problems", report_as_json(context->report));
    return reply_json(HTTP_OK, answer);
}

static Reply post_save(const RequestContext *context) {
    Studio *studio = &context->registry->studio;
    const char *text = json_string_value(json_at(context->body, "text"));
    if (!text) return reply_error(HTTP_BAD_REQUEST, "`text` must be what the file is to hold");
    AUTO_WORK work = {0};
    if (!studio_find(studio, context->id, &work)) return reply_no_such_work(context->id);
    pthread_mutex_lock(&studio->lock);
    Reply reply = work_save(&work, text_at(context->body, "name"), text,
                            json_string_value(json_at(context->body, "base")));
    pthread_mutex_unlock(&studio->lock);
    return reply;
}

static Reply post_remove(const RequestContext *context) {
    const Studio *studio = &context->registry->studio;
    AUTO_WORK work = {0};
    if (!studio_find(studio, context->id, &work)) return reply_no_such_work(context->id);
    if (!studio->folder || !is_below(work.path, studio->folder))
        return reply_error(HTTP_FORBIDDEN, "the studio did not make this ruleset, so it does not remove it");
    bool removed = work_remove(&work, context->report);
    game_catalog_forget(&context->registry->catalog);
    return removed ? reply_json(HTTP_OK, json_object()) : reply_report(context->report);
}

/* Which work a table plays, and by what id a variant extends its game. Either may be null. */
static Reply get_table_work(const RequestContext *context) {
    Reply reply;
    Registry *registry = context->registry;
    Table *table = registry_lock_table(registry, context->id, &reply);
    if (!table) return reply;
    AUTO_FREE char *id = game_catalog_id_of(&registry->catalog, parlor_match_game(table->match));
    registry_unlock_table(registry, table);
    AUTO_WORK work = {0};
    bool is_work = id && studio_find(&registry->studio, id, &work);
    return reply_json(HTTP_OK, json_pack("{so so}", "game", lenient_string(id), "work",
                                         lenient_string(is_work ? id : NULL)));
}

/* ---- Commands ---- */

static void note_first_file(void *first, const char *path, bool is_own) {
    (void)is_own;
    if (!*(char **)first) *(char **)first = plain_path(path);
}

/* A parent that is not bundled is named by its path, so that the two work together wherever they are put. */
static Reply post_new(const RequestContext *context) {
    Reply reply;
    Registry *registry = context->registry;
    const char *parent_id = json_string_value(json_at(context->body, "extends"));
    AUTO_FREE char *folder = studio_new_folder(&registry->studio, text_at(context->body, "name"), &reply);
    if (!folder) return reply;
    AUTO_STRINGS arguments = {0};
    strings_add(&arguments, "new");
    strings_add(&arguments, "%s", folder);
    if (parent_id) {
        AUTO_FREE char *parent = game_catalog_find(&registry->catalog, parent_id), *path = NULL;
        if (!parent) return reply_error(HTTP_NOT_FOUND, "there is no game `%.80s`", parent_id);
        if (!parlor_ruleset_files(parent, note_first_file, (void *)&path, context->report))
            return reply_report(context->report);
        strings_add(&arguments, "--extends=%s", is_bundled(path) ? parent : path);
    }
    return jobs_start(&registry->studio.jobs, &arguments);
}

/* Each of these adds what follows the command's name, or returns why it cannot. */
typedef const char *ArgumentMaker(const RequestContext *context, const Work *work, Strings *arguments);

static const char *check_arguments(const RequestContext *context, const Work *work, Strings *arguments) {
    (void)context;
    strings_add(arguments, "%s", work->path);
    strings_add(arguments, "--json");
    return NULL;
}

static const char *test_arguments(const RequestContext *context, const Work *work, Strings *arguments) {
    (void)context;
    AUTO_STRINGS own = {0}, inherited = {0};
    work_list_files(work, &own, &inherited);
    AUTO_FREE char *tests = path_join(work->folder, "tests");
    int before = arguments->count;
    for (int i = 0; i < own.count; i++)
        if (is_below(own.items[i], tests) && path_is_yaml(own.items[i]))
            strings_add(arguments, "%s", own.items[i]);
    if (arguments->count == before) return "this ruleset has no rule tests yet";
    strings_add(arguments, "--json");
    return NULL;
}

/* The report calls each game as it is named here, so a name is better than a path. */
static char *shortest_name(const char *path) {
    AUTO_FREE char *file = last_name_of(path), *id = formatted("%.*s", path_stem_length(file), file),
                   *found = NULL;
    AUTO_REPORT *unused = new_report();
    parlor_ruleset_files(id, note_first_file, (void *)&found, unused);
    return formatted("%s", found && strcmp(found, path) == 0 ? id : path);
}

static const char *compare_arguments(const RequestContext *context, const Work *work, Strings *arguments) {
    enum { MOST_GAMES = 100 * 1000, COMPUTER_NODES = 300 };
    int64_t games = number_at(context->body, "games");
    bool by_computer = strcmp(text_at(context->body, "players"), "computer") == 0;
    if (games < 1 || games > MOST_GAMES) return "`games` must be a whole number from 1 to 100000";
    AUTO_STRINGS own = {0}, inherited = {0};
    work_list_files(work, &own, &inherited);
    if (!inherited.count || !path_is_yaml(inherited.items[0]) || parlor_names_board(inherited.items[0]))
        return "this ruleset has no parent to compare it with";
    strings_take(arguments, shortest_name(inherited.items[0]));
    strings_take(arguments, shortest_name(work->path));
    strings_add(arguments, "--games=%d", (int)games);
    if (by_computer) strings_add(arguments, "--nodes=%d", COMPUTER_NODES);
    strings_split(arguments, by_computer ? "--players=ai --openings=2" : "--players=random", " ");
    strings_split(arguments, "--progress --html " JOB_PAGE, " ");
    return NULL;
}

static const char *export_arguments(const RequestContext *context, const Work *work, Strings *arguments) {
    (void)context;
    strings_add(arguments, "%s", work->path);
    strings_split(arguments, "--output " JOB_PAGE, " ");
    return NULL;
}

static Reply post_run(const RequestContext *context) {
    static const struct {
        const char *name;
        ArgumentMaker *add;
    } COMMANDS[] = {{"check", check_arguments},
                    {"test", test_arguments},
                    {"compare", compare_arguments},
                    {"export", export_arguments}};
    Studio *studio = &context->registry->studio;
    AUTO_WORK work = {0};
    if (!studio_find(studio, context->id, &work)) return reply_no_such_work(context->id);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(text_at(context->body, "command"), COMMANDS[i].name) != 0) continue;
        AUTO_STRINGS arguments = {0};
        strings_add(&arguments, "%s", COMMANDS[i].name);
        const char *problem = COMMANDS[i].add(context, &work, &arguments);
        return problem ? reply_error(HTTP_REFUSED, "%s", problem) : jobs_start(&studio->jobs, &arguments);
    }
    return reply_error(HTTP_BAD_REQUEST, "`command` must be `check`, `test`, `compare` or `export`");
}

static Reply get_job(const RequestContext *context) {
    return jobs_describe(&context->registry->studio.jobs, read_count(context->id));
}

static Reply post_stop(const RequestContext *context) {
    jobs_stop(&context->registry->studio.jobs, read_count(context->id));
    return reply_json(HTTP_OK, json_object());
}

const Route STUDIO_ROUTES[] = {
    {"/api/studio", BODY_NONE, FOR_OWNER, get_works},
    {"/api/studio/new", BODY_JSON, FOR_OWNER, post_new},
    {"/api/studio/import", BODY_LARGE_JSON, FOR_OWNER, post_import},
    {"/api/works/ID", BODY_NONE, FOR_OWNER, get_work},
    {"/api/works/ID/save", BODY_LARGE_JSON, FOR_OWNER, post_save},
    {"/api/works/ID/remove", BODY_JSON, FOR_OWNER, post_remove},
    {"/api/works/ID/run", BODY_JSON, FOR_OWNER, post_run},
    {"/api/jobs/ID", BODY_NONE, FOR_OWNER, get_job},
    {"/api/jobs/ID/stop", BODY_JSON, FOR_OWNER, post_stop},
    {"/api/tables/ID/work", BODY_NONE, FOR_OWNER, get_table_work},
    {0},
};
