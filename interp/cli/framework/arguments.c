/* Reads the command line. Flags may stand anywhere on it, even before the command. */
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "computer.h"
#include "framework/command.h"
#include "terminal/diagnostics.h"

const Flag FLAGS[FLAG_COUNT] = {
    [FLAG_GAMES] = {.name = "--games", "N", "how many games to play", 1, 1000000000000, 1000},
    [FLAG_PLAYERS] =
        {.name = "--players",
         "LIST",
         "`human`, `easy`, `medium`, `hard` (or `ai`), `greedy` or `random`, with commas between: "
         "one for each seat, one for each team, or one for all"},
    [FLAG_PROGRAM] =
        {.name = "--program",
         "NAME=COMMAND",
         "names an outside program for --players, where a path with a `/` needs no name; may be repeated"},
    [FLAG_PATIENCE] = {.name = "--patience",
                       "MS",
                       "how long such a program may take beyond --time before it forfeits",
                       1,
                       86400000,
                       5000},
    [FLAG_LEVEL] = {.name = "--level", "LEVEL", "`easy`, `medium`, `hard` (the default) or `greedy`"},
    [FLAG_TIME] =
        {.name = "--time", "MS", "the computer's time for a move, in milliseconds", 1, 86400000, 1000},
    [FLAG_NODES] =
        {.name = "--nodes", "N", "how many positions the computer may look at for a move", 1, INT64_MAX},
    [FLAG_SECONDS] = {.name = "--seconds", "N", "how long to learn", 1, 30000000, 60},
    [FLAG_WORK] = {.name = "--work",
                   "N",
                   "learns by an amount of work instead, about N seconds of one processor, with the same "
                   "result on any machine",
                   1,
                   1000000000},
    [FLAG_THREADS] = {.name = "--threads", "N", "how many threads the computer may use", 1, 256, 1},
    [FLAG_SEED] = {.name = "--seed", "N", "decides the dice, so that a game can be repeated", 0, UINT64_MAX},
    [FLAG_KNOWLEDGE] =
        {.name = "--knowledge",
         "WHICH",
         "what the computer knows: `auto` (the default) learns what is missing, `kept` uses what has been "
         "learned, `rules` only what the rules tell, `none` nothing; or a file from `parlor learn`"},
    [FLAG_FRESH] = {.name = "--fresh",
                    NULL,
                    "starts again from the rules alone, and replaces what was learned"},
    [FLAG_MAX_MOVES] =
        {.name = "--max-moves",
         "N",
         "a game is unfinished after so many moves (default 50000, or 5000 if a computer plays)",
         1,
         10000000},
    [FLAG_OPENINGS] =
        {.name = "--openings", "N", "makes the first N moves of each game random, for variety", 0, 10000000},
    [FLAG_ROTATE] = {.name = "--rotate", NULL, "moves the players on one seat with each game"},
    [FLAG_LADDER] =
        {.name = "--ladder",
         NULL,
         "also plays --nodes against half as many, and so on down, to show what skill is worth; the defaults "
         "are then 100 games and `--players ai`"},
    [FLAG_EXAMINE] =
        {.name = "--examine",
         "N",
         "sets a variant's first N games against its parent's rules (default: as many as cost little)",
         0,
         1000000000000},
    [FLAG_SWEEP] = {.name = "--sweep", "OPTION=A,B,C", "tries each of these values of an option"},
    [FLAG_SHARD] = {.name = "--shard", "I/N", "plays only part I of N, and prints JSON for `parlor merge`"},
    [FLAG_SAVE_ALL] = {.name = "--save-all", "FOLDER", "saves every game there as a record"},
    [FLAG_SAVE_GAME] =
        {.name = "--save-game",
         "WHICH",
         "saves one game as a record: `shortest`, `longest`, or a number to play that game alone"},
    [FLAG_SAVE] = {.name = "--save", "FILE", "where to save the game after every move"},
    [FLAG_HOST] =
        {.name = "--host",
         "ADDRESS",
         "where to listen (default 127.0.0.1, or everywhere with --share); any other lets other machines in"},
    [FLAG_PORT] =
        {.name = "--port", "N", "the port (default 8394, or the next that is free); 0 takes any", 0, 65535},
    [FLAG_SHARE] = {.name = "--share", NULL, "seats people on other machines, each by a link with a key"},
    [FLAG_URL] = {.name = "--url", "ADDRESS", "with --share, the address that others use, as behind a proxy"},
    [FLAG_STUDIO] = {.name = "--studio", NULL, "adds the studio, in which to write house rules"},
    [FLAG_UNABRIDGED] = {.name = "--unabridged",
                         NULL,
                         "keeps all that the computer has learned, however large the page"},
    [FLAG_OUTPUT] = {.name = "--output", "FILE", "where to write, instead of standard output; also -o"},
    [FLAG_PRINT] = {.name = "--print",
                    NULL,
                    "draws the empty board at a size for paper, with pieces to cut out"},
    [FLAG_AFTER] = {.name = "--after", "N", "draws a record's position after so many moves", 0, 100000},
    [FLAG_AS] =
        {.name = "--as",
         "SIDE",
         "shows a game with secrets as that side knows it, or as an `onlooker` does (default `umpire`, "
         "who knows all)"},
    [FLAG_EXTENDS] = {.name = "--extends", "GAME", "the game to make a variant of, by its name or path"},
    [FLAG_SET] = {.name = "--set", "OPTION=VALUE", "sets one of the game's options; may be repeated"},
    [FLAG_REVIEW] = {.name = "--review", NULL, "tells how the chances went, and which moves lost the game"},
    [FLAG_TRACE] = {.name = "--trace", NULL, "names each rule as it fires, on standard error"},
    [FLAG_STRICT] = {.name = "--strict", NULL, "fails on warnings too"},
    [FLAG_PROFILE] = {.name = "--profile", NULL, "says which rules cost the time, and what might be faster"},
    [FLAG_PROGRESS] = {.name = "--progress",
                       NULL,
                       "tells a program of its progress, in lines of JSON on standard error"},
    [FLAG_JSON] = {.name = "--json", NULL, "prints JSON, for programs"},
    [FLAG_CSV] = {.name = "--csv", "[FILE]", "writes a table for a spreadsheet, to FILE or standard output"},
    [FLAG_HTML] = {.name = "--html", "[FILE]", "writes a page with charts, to FILE or standard output"},
    [FLAG_HELP] = {.name = "--help", NULL, "shows this help"},
    [FLAG_VERSION] = {.name = "--version", NULL, "shows parlor's version"},
};

bool usage_error(const Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *message = vformatted(format, arguments);
    va_end(arguments);
    complain(&call->err, PARLOR_ERROR, "%s", message);
    if (call->command && call->command != &HELP_COMMAND)
        stream_say(&call->err, TEXT_PLAIN, "Try `parlor help %s`.", call->command->name);
    else
        stream_say(&call->err, TEXT_PLAIN, "Try `parlor help`.");
    return false;
}

const Command *find_command(const Call *call, const char *name) {
    for (int i = 0; OWN_COMMANDS[i]; i++)
        if (strcmp(OWN_COMMANDS[i]->name, name) == 0) return OWN_COMMANDS[i];
    for (int i = 0; COMMANDS[i]; i++)
        if (strcmp(COMMANDS[i]->name, name) == 0) return COMMANDS[i];
    AUTO_STRINGS names = {0};
    for (int i = 0; COMMANDS[i]; i++) strings_add(&names, "%s", COMMANDS[i]->name);
    AUTO_FREE char *suggestion = did_you_mean(name, &names);
    usage_error(call, "there is no command `%s`%s", name, suggestion);
    return NULL;
}

bool read_number(const Call *call, const Flag *flag, const char *text, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    if (isdigit((unsigned char)*text) && !*end && !errno && *number >= flag->least && *number <= flag->most)
        return true;
    return usage_error(call, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not `%s`",
                       flag->name, flag->least, flag->most, text);
}

static bool is_flag(const char *argument) {
    return argument[0] == '-' && argument[1] && !isdigit((unsigned char)argument[1]);
}

FlagId find_flag(const char *argument) {
    if (strcmp(argument, "-h") == 0) return FLAG_HELP;
    if (strcmp(argument, "-o") == 0) return FLAG_OUTPUT;
    if (strcmp(argument, "-V") == 0) return FLAG_VERSION;
    size_t length = strcspn(argument, "=");
    FlagId id = 0;
    while (id < FLAG_COUNT && (strncmp(FLAGS[id].name, argument, length) || FLAGS[id].name[length])) id++;
    return id;
}

static bool takes(const Command *command, FlagId id) {
    return !command || id == FLAG_HELP || id == FLAG_VERSION || command->flags & TAKES(id);
}

static bool refuse_flag(const Call *call, const char *argument) {
    AUTO_STRINGS names = {0};
    for (FlagId id = 0; id < FLAG_COUNT; id++)
        if (takes(call->command, id)) strings_add(&names, "%s", FLAGS[id].name + 2);
    AUTO_FREE char *typed = formatted("%.*s", (int)strcspn(argument, "="), argument);
    const char *meant = nearest(typed + strspn(typed, "-"), &names);
    if (meant)
        usage_error(call, "there is no flag `%s`; did you mean `--%s`?", typed, meant);
    else if (call->command && takes(call->command, FLAG_SET) && typed[1] == '-' && typed[2])
        usage_error(call, "there is no flag `%s`; a game's option is set with `--set %s=VALUE`", typed,
                    typed + 2);
    else
        usage_error(call, "there is no flag `%s`", typed);
    return false;
}

static bool check_flag(Call *call, FlagId id) {
    const Flag *flag = &FLAGS[id];
    const char *value = call->flags[id];
    call->numbers[id] = flag->usual;
    if (!value) return true;
    if (!takes(call->command, id))
        return usage_error(call, "`%s` does not take `%s`", call->command->name, flag->name);
    return !flag->most || read_number(call, flag, value, &call->numbers[id]);
}

int most_operands(const Command *command) {
    int words = *command->operands != '\0';
    for (const char *at = command->operands; *at; at++) words += *at == ' ';
    return strstr(command->operands, "...") ? INT_MAX : words;
}

static int fewest_operands(const Command *command) {
    return *command->operands == '[' ? 0 : strstr(command->operands, "...") ? 1 : most_operands(command);
}

static bool check_operands(const Call *call) {
    const Command *command = call->command;
    if (call->operands.count < fewest_operands(command))
        return usage_error(
            call, "something is missing; the form is `parlor %s %s`%s", command->name, command->operands,
            strstr(command->operands, "GAME") && !call->operands.count ? ", and `parlor list` shows the games"
                                                                       : "");
    if (call->operands.count <= most_operands(command)) return true;
    const char *extra = call->operands.items[most_operands(command)];
    if (strchr(extra, '=') && takes(command, FLAG_SET))
        return usage_error(call, "`%s` is one word too many; did you mean `--set %s`?", extra, extra);
    return usage_error(call, "`%s` is one word too many; the form is `parlor %s%s%s`", extra, command->name,
                       *command->operands ? " " : "", command->operands);
}

/* Takes the flag at **arguments, and the next argument too if that is its value. False if it is misused. */
static bool take_flag(Call *call, char *const **arguments) {
    const char *argument = **arguments, *equals = strchr(argument, '='), *value = equals ? equals + 1 : "";
    FlagId id = find_flag(argument);
    if (id == FLAG_COUNT) return false;
    const char *next = (*arguments)[1];
    if (FLAGS[id].value && !equals && next && strncmp(next, "--", 2) != 0) value = *++*arguments;
    if (FLAGS[id].value ? !*value && *FLAGS[id].value != '[' : equals != NULL) return false;
    if (id == FLAG_SET) strings_add(&call->settings, "%s", value);
    if (id == FLAG_PROGRAM) strings_add(&call->programs, "%s", value);
    call->flags[id] = value;
    return true;
}

static bool explain_flag(const Call *call, const char *argument) {
    FlagId id = find_flag(argument);
    if (id == FLAG_COUNT) return refuse_flag(call, argument);
    if (!FLAGS[id].value) return usage_error(call, "`%s` takes no value", FLAGS[id].name);
    return usage_error(call, "`%s` needs a value: `%s %s`", FLAGS[id].name, FLAGS[id].name, FLAGS[id].value);
}

bool read_arguments(Call *call, char *const *arguments) {
    const char *name = NULL, *misused = NULL;
    for (bool flags_ended = false; *arguments; arguments++) {
        const char *argument = *arguments;
        if (!flags_ended && strcmp(argument, "--") == 0)
            flags_ended = true;
        else if (!flags_ended && is_flag(argument))
            misused = take_flag(call, &arguments) || misused ? misused : argument;
        else if (name)
            strings_add(&call->operands, "%s", argument);
        else
            name = argument;
    }
    if (name && !(call->command = find_command(call, name))) return false;
    if (misused) return explain_flag(call, misused);
    if (!call->command || call->flags[FLAG_HELP] || call->flags[FLAG_VERSION]) return true;
    for (FlagId id = 0; id < FLAG_COUNT; id++)
        if (!check_flag(call, id)) return false;
    return check_operands(call);
}

parlor_effort effort_asked_for(const Call *call) {
    bool timed = call->flags[FLAG_TIME] || !call->flags[FLAG_NODES];
    return (parlor_effort){.milliseconds = timed ? (int)call->numbers[FLAG_TIME] : 0,
                           .nodes = (int64_t)call->numbers[FLAG_NODES],
                           .threads = (int)call->numbers[FLAG_THREADS],
                           .seed = call->flags[FLAG_SEED] ? call->numbers[FLAG_SEED] : fresh_seed()};
}

bool read_level(const Call *call, parlor_level *level) {
    const char *name = call->flags[FLAG_LEVEL];
    return !name || parlor_level_find(name, level) ||
           usage_error(call, "there is no level `%s`; choose `easy`, `medium`, `hard` or `greedy`", name);
}
