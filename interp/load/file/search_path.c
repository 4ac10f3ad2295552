/* Finds games and boards by their bare names. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "load/file/document.h"
#include "load/file/paths.h"
#include "load/file/text_file.h"

typedef struct {
    const char *name, *path;
} FoundFile;

/* Every YAML file where one type is looked for, in the order of the search. */
typedef struct {
    Reader *reader;
    FileType type;
    FoundFile *items;
    int count;
} FileSearch;

typedef enum { NO_SUBFOLDERS, ALL_IN_SUBFOLDERS, SAME_NAME_IN_SUBFOLDERS } SearchDepth;

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The names in a folder, sorted and without hidden ones; none if it cannot be read. */
static int list_folder(Reader *reader, const char *path, const char ***names) {
    DIR *folder = opendir(path);
    if (!folder && errno == ENOMEM) report_out_of_memory(reader->report);
    if (!folder) return 0;
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.' && MAKE_ROOM(reader, *names, count))
            (*names)[count++] = reader_format(reader, "%s", entry->d_name);
    closedir(folder);
    if (count) qsort((void *)*names, (size_t)count, sizeof **names, compare_strings);
    return count;
}

static void add_file(FileSearch *search, const char *folder, const char *file, const char *only_name) {
    if (!path_is_yaml(file)) return;
    const char *name = path_stem(search->reader, file);
    if ((only_name && strcmp(name, only_name) != 0) ||
        !MAKE_ROOM(search->reader, search->items, search->count))
        return;
    search->items[search->count++] = (FoundFile){name, reader_format(search->reader, "%s/%s", folder, file)};
}

static void search_folder(FileSearch *search, const char *folder, SearchDepth depth) {
    const char **names = NULL;
    int count = list_folder(search->reader, folder, &names);
    for (int i = 0; i < count; i++) add_file(search, folder, names[i], NULL);
    for (int i = 0; depth != NO_SUBFOLDERS && i < count; i++) {
        const char *subfolder = reader_format(search->reader, "%s/%s", folder, names[i]);
        const char **files = NULL;
        int file_count = list_folder(search->reader, subfolder, &files);
        for (int j = 0; j < file_count; j++)
            add_file(search, subfolder, files[j], depth == SAME_NAME_IN_SUBFOLDERS ? names[i] : NULL);
    }
}

static void search_data_folder(FileSearch *search, const char *folder) {
    const char *part = search->type == FILE_BOARD ? "boards" : "rulesets";
    search_folder(search, reader_format(search->reader, "%s/%s", folder, part), ALL_IN_SUBFOLDERS);
}

static const char *getenv_or(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

/* Takes the next folder from a list with colons between them; NULL at its end. */
static const char *next_folder(Reader *reader, const char **list, const char *suffix) {
    *list += strspn(*list, ":");
    int length = (int)strcspn(*list, ":");
    *list += length;
    return length ? reader_format(reader, "%.*s%s", length, *list - length, suffix) : NULL;
}

/* The XDG specification has relative paths ignored: they would make a name depend on the working folder. */
static void search_user_folder(FileSearch *search) {
    const char *data = getenv_or("XDG_DATA_HOME", "");
    if (*data != '/') data = reader_format(search->reader, "%s/.local/share", getenv_or("HOME", ""));
    search_data_folder(search, reader_format(search->reader, "%s/parlor", data));
}

static void search_system_folders(FileSearch *search) {
    const char *list = getenv_or("XDG_DATA_DIRS", "");
    if (*list != '/' && !strstr(list, ":/")) list = "/usr/local/share:/usr/share";
    for (const char *folder; (folder = next_folder(search->reader, &list, "/parlor"));)
        if (*folder == '/') search_data_folder(search, folder);
}

static FileSearch search_everywhere(Reader *reader, FileType type) {
    FileSearch search = {.reader = reader, .type = type};
    const char *list = getenv_or("PARLOR_PATH", "");
    for (const char *folder; (folder = next_folder(reader, &list, ""));) {
        search_data_folder(&search, folder);
        search_folder(&search, folder, type == FILE_BOARD ? NO_SUBFOLDERS : SAME_NAME_IN_SUBFOLDERS);
    }
    search_user_folder(&search);
    /* Before the system's, where another version may have put its own. */
    search_data_folder(&search, bundled_data_folder(reader));
    search_system_folders(&search);
    return search;
}

/* A file of another type is passed over, but not a broken one: its errors are what the user needs. */
static const char *find_named(const FileSearch *search, const char *name) {
    for (int i = 0; i < search->count; i++) {
        if (strcmp(search->items[i].name, name) != 0) continue;
        FileType type = file_type_quietly(search->items[i].path, search->reader->report);
        if (type == search->type || type == FILE_UNKNOWN) return search->items[i].path;
    }
    return NULL;
}

static int list_names(const FileSearch *search, const char ***names) {
    *names = NEW(search->reader, const char *, search->count + 1);
    if (!*names) return 0;
    int count = 0, unique = 0;
    for (int i = 0; i < search->count; i++)
        if (file_type_quietly(search->items[i].path, search->reader->report) == search->type)
            (*names)[count++] = search->items[i].name;
    qsort((void *)*names, (size_t)count, sizeof **names, compare_strings);
    for (int i = 0; i < count; i++)
        if (unique == 0 || strcmp((*names)[unique - 1], (*names)[i]) != 0) (*names)[unique++] = (*names)[i];
    return unique;
}

const char **list_games(Arena *arena, int *count) {
    Report report = {0};
    Reader reader = reader_start(arena, &report);
    FileSearch search = search_everywhere(&reader, FILE_RULESET);
    const char **names = NULL;
    *count = list_names(&search, &names);
    bool listed = reader_finish(&reader);
    parlor_report_clear(&report);
    return listed ? names : NULL;
}

const char *read_family_list(Arena *arena) {
    Report ignored = {0};
    Reader reader = reader_start(arena, &ignored);
    const char *path = reader_format(&reader, "%s/rulesets/families.txt", bundled_data_folder(&reader));
    const Source *source = text_file_read(arena, path, NOWHERE, false, &ignored);
    arena->failed |= ignored.out_of_memory;
    parlor_report_clear(&ignored);
    return source ? source->text : "";
}

bool parlor_names_board(const char *name) {
    Arena arena = {0};
    Report ignored = {0};
    Reader reader = reader_start(&arena, &ignored);
    bool is_board = is_path(name) && file_type_quietly(name, &ignored) == FILE_BOARD;
    if (!is_path(name)) {
        FileSearch games = search_everywhere(&reader, FILE_RULESET),
                   boards = search_everywhere(&reader, FILE_BOARD);
        is_board = !find_named(&games, name) && find_named(&boards, name);
    }
    parlor_report_clear(&ignored);
    arena_free(&arena);
    return is_board;
}

const char *const *list_moved_games(Arena *arena, Reference game, Report *report) {
    static const char *const NONE[] = {NULL};
    enum { MOST = 5 };
    Reader reader = reader_start(arena, report);
    bool has_path = is_path(game.name);
    if (has_path && access(path_from(&reader, game.at.source, game.name), F_OK) == 0) return NONE;
    const char *name = path_stem(&reader, game.name), **found = NEW(&reader, const char *, MOST + 1);
    if (!found) return NONE;
    int count = 0;
    for (int i = 0; i < MOST - 1; i++) {
        const char *file = reader_format(&reader, "./%s/%s.yaml", i % 2 ? name : ".", name),
                   *path = path_from(&reader, i < 2 ? game.at.source : NULL, file);
        if (access(path, F_OK) == 0) found[count++] = path;
    }
    if (!has_path && !count) return NONE;
    FileSearch search = search_everywhere(&reader, FILE_RULESET);
    if (!find_named(&search, name)) return found;
    found[count] = name;
    return has_path ? found : NONE;
}

static const char *advise_on_unknown(Reader *reader, const FileSearch *search, Reference reference) {
    static const char *const ENDINGS[] = {".yaml", ".yml"};
    for (int i = 0; i < 2; i++) {
        const char *file = reader_format(reader, "./%s%s", reference.name, ENDINGS[i]);
        const char *path = path_from(reader, reference.at.source, file);
        bool is_itself = reference.at.source && strcmp(path, reference.at.source->path) == 0;
        if (!is_itself && access(path, F_OK) == 0)
            return reader_format(reader, "; for the file of that name, write `%s`", file);
    }
    FileSearch other =
        search_everywhere(search->reader, search->type == FILE_BOARD ? FILE_RULESET : FILE_BOARD);
    if (find_named(&other, reference.name))
        return reader_format(reader, "; that is a %s", file_type_noun(other.type));
    const char **names = NULL;
    int count = list_names(search, &names);
    const char *advice = advise_among(reader, reference.name, names, count, "choose", "or");
    return *advice ? advice : "; a file is named by a path that ends in `.yaml`";
}

const char *document_find(Reader *reader, Reference reference, FileType type) {
    if (is_path(reference.name)) return path_from(reader, reference.at.source, reference.name);
    Arena scratch = {0};
    Reader searcher = reader_start(&scratch, reader->report);
    FileSearch search = search_everywhere(&searcher, type);
    const char *path = find_named(&search, reference.name);
    if (path)
        path = reader_format(reader, "%s", path);
    else
        reader_error(reader, reference.at, "there is no %s `%.80s`%s", file_type_noun(type), reference.name,
                     advise_on_unknown(reader, &search, reference));
    arena_free(&scratch);
    return path;
}
