/* `parlor new`: a folder with a ruleset, its rules, a test, and what an editor needs to help with them. */
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "editor_help.h"
#include "framework/operand.h"
#include "new/template.h"
#include "paths.h"
#include "terminal/diagnostics.h"

typedef struct {
    Call *call;
    char *folder, *id;
    char *parent; /* its name or path; NULL for a whole game */
    Placeholders values;
    bool is_claimed, was_there; /* of the folder, which is put back as it was after a failure */
} Project;

static bool is_empty_folder(const char *path) {
    DIR *entries = opendir(path);
    if (!entries) return false;
    int count = 0;
    while (readdir(entries)) count++;
    closedir(entries);
    return count <= 2;
}

static bool cannot_make(const Project *project, const char *path) {
    return complain(&project->call->err, PARLOR_ERROR, "cannot make `%s`: %s", path, strerror(errno));
}

/* Takes over `name`, which is a path within the project. */
static bool write_template(const Project *project, char *name, const char *template) {
    AUTO_FREE char *owned = name, *text = fill_template(template, &project->values);
    return create_file(project->folder, owned, text, project->call->report);
}

static bool write_files(Project *project) {
    bool variant = project->parent;
    const char *id = project->id;
    return write_template(project, formatted("%s.yaml", id), variant ? "variant.yaml.in" : "game.yaml.in") &&
           write_template(project, formatted("%s.lua", id), variant ? "variant.lua.in" : "game.lua.in") &&
           write_template(project, formatted("tests/%s.yaml", id),
                          variant ? "variant-tests.yaml.in" : "game-tests.yaml.in") &&
           add_editor_help(project->folder, project->call->report);
}

static bool set_scalar(Project *project, const char *placeholder, char *text) {
    AUTO_FREE char *scalar = yaml_scalar(text);
    bool fits = scalar && !strchr(text, '\\');
    for (const char *at = text; *at; at++) fits &= !iscntrl((unsigned char)*at);
    if (fits)
        placeholders_set(&project->values, placeholder, formatted("%s", scalar));
    else
        complain(&project->call->err, PARLOR_ERROR,
                 "a ruleset cannot name `%s`; leave out backslashes and unprintable characters", text);
    free(text);
    return fits;
}

/* "long-march" gives "Long march". */
static char *title_for(const char *id) {
    char *title = formatted("%s", id);
    for (char *at = title; (at = strpbrk(at, "-_"));) *at = ' ';
    title[0] = (char)toupper((unsigned char)title[0]);
    return title;
}

static bool name_files(Project *project) {
    AUTO_FREE char *real = realpath(project->folder, NULL);
    if (!real) return cannot_make(project, project->folder);
    project->id = last_name_of(real);
    placeholders_set(&project->values, "title", title_for(project->id));
    return set_scalar(project, "lua_file", formatted("%s.lua", project->id)) &&
           set_scalar(project, "name", title_for(project->id)) &&
           set_scalar(project, "ruleset_file", formatted("../%s.yaml", project->id));
}

static bool name_parent(Project *project) {
    if (!project->parent) return true;
    if (!is_path(project->parent)) return set_scalar(project, "parent", formatted("%s", project->parent));
    char *path = path_from_folder(project->folder, project->parent);
    return path ? set_scalar(project, "parent", path) : cannot_make(project, project->folder);
}

static bool read_parent(Project *project) {
    const Call *call = project->call;
    if (!call->flags[FLAG_EXTENDS]) return true;
    project->parent = game_meant_by(call->flags[FLAG_EXTENDS]);
    AUTO_MATCH *parent = parlor_match_open(project->parent, strings_view(&call->settings), call->report);
    if (!parent) return false;
    return is_path(project->parent) && parlor_may_hold_tests(project->parent)
               ? complain(&call->err, PARLOR_ERROR, "`%s` is a record; a variant extends a game",
                          project->parent)
               : describe_parent(&project->values, parent, call->report);
}

static bool claim_folder(Project *project) {
    struct stat status;
    project->was_there = lstat(project->folder, &status) == 0;
    if (project->was_there && !is_empty_folder(project->folder))
        return complain(&project->call->err, PARLOR_ERROR, "`%s` already exists; choose another name",
                        project->folder);
    return project->is_claimed = make_folders(project->folder, 0777) || cannot_make(project, project->folder);
}

static void show_next_steps(const Project *project) {
    const Stream *out = &project->call->out;
    const char *id = project->id;
    AUTO_FREE char *name = formatted("%s.yaml", id), *path = path_join(project->folder, name);
    AUTO_FREE char *ruleset = path_as_operand(path);
    AUTO_FREE char *folder =
        *project->folder == '-' ? path_as_operand(project->folder) : shell_quoted(project->folder);
    stream_print(out, TEXT_BOLD, "Made %s, with:\n", project->folder);
    stream_print(out, TEXT_PLAIN, "  %s.yaml        %s\n", id,
                 project->parent ? "its options" : "its board, pieces and options");
    stream_print(out, TEXT_PLAIN, "  %s.lua         its rules\n", id);
    stream_print(out, TEXT_PLAIN, "  tests/%s.yaml  its rule tests\n", id);
    stream_print(out, TEXT_BOLD, "\nIt works as it is. Edit it, and try:\n");
    stream_print(out, TEXT_CODE, "  parlor play %s\n  parlor rules %s\n  parlor check %s\n  parlor test %s\n",
                 ruleset, ruleset, ruleset, folder);
}

static Status run_new(Call *call) {
    const char *name = call->operands.items[0];
    if (!*name || (call->settings.count && !call->flags[FLAG_EXTENDS])) {
        usage_error(call,
                    *name ? "`--set` sets an option of the game that `--extends` names" : "NAME is empty");
        return STATUS_BAD_USAGE;
    }
    Project project = {.call = call, .folder = formatted("%.*s", path_stem_length(name), name)};
    bool made = read_parent(&project) && claim_folder(&project) && name_files(&project) &&
                name_parent(&project) && write_files(&project);
    if (made) show_next_steps(&project);
    if (!made && project.is_claimed) (project.was_there ? empty_folder : remove_folder)(project.folder);
    free(project.folder);
    free(project.id);
    free(project.parent);
    placeholders_free(&project.values);
    return made ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Command NEW_COMMAND = {
    .name = "new",
    .operands = "NAME",
    .flags = TAKES(FLAG_EXTENDS) | TAKES(FLAG_SET),
    .summary = "a working ruleset to edit",
    .about =
        "Makes the folder NAME, with a ruleset, its Lua rules and a rule test, all working, and sets it up "
        "for editors. With `--extends` it is a variant, which lists its parent's options and rules in "
        "comments; without, it is a small whole game. Nothing is ever overwritten.",
    .examples = {{"new my-rules --extends breakthrough", "A house rule for a game."},
                 {"new small-hex --extends hex --set size=7", "A variant with an option already changed."},
                 {"new games/my-game", "A game of your own."}},
    .run = run_new,
};
