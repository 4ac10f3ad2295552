/* `parlor __complete -- WORD...`: what the last word may become, for the shells' completion scripts. Each
 * line is a word, a tab and its meaning. A line of FILES_TOO alone means that a file's name may stand there
 * as well. */
#include <string.h>

#include "framework/command.h"
#include "viewers.h"

#define FILES_TOO "<files>"

typedef struct {
    const Call *call;
    const char *word;
    const Command *command; /* NULL if none has been typed */
    const Flag *flag;       /* the one whose value is being typed, or NULL */
    const char *game;       /* the first operand, or NULL */
    int operand_count;
} Typed;

/* The first `kept` bytes of the word stay as they are. */
static void offer(const Typed *typed, size_t kept, const char *candidate, const char *meaning) {
    if (strncmp(candidate, typed->word + kept, strlen(typed->word + kept)) != 0) return;
    stream_print(&typed->call->out, TEXT_PLAIN, "%.*s%s", (int)kept, typed->word, candidate);
    fputc('\t', typed->call->out.file);
    stream_print(&typed->call->out, TEXT_PLAIN, "%.*s\n", (int)strcspn(meaning, "\n"), meaning);
}

static void offer_each(const Typed *typed, size_t kept, const char *words) {
    AUTO_STRINGS list = {0};
    strings_split(&list, words, ", ");
    for (int i = 0; i < list.count; i++) offer(typed, kept, list.items[i], "");
}

static void offer_games(const Typed *typed, size_t kept) {
    parlor_catalog *catalog = strchr(typed->word, '/') ? NULL : parlor_catalog_load(typed->call->report);
    const parlor_game_info *game;
    for (int i = 0; catalog && (game = parlor_catalog_get(catalog, i)); i++)
        offer(typed, kept, game->id, game->name);
    parlor_catalog_free(catalog);
    puts(FILES_TOO);
}

static void offer_options(const Typed *typed, size_t kept) {
    AUTO_MATCH *match = typed->game ? parlor_match_open(typed->game, NULL, typed->call->report) : NULL;
    const parlor_option *option;
    for (int i = 0; match && (option = parlor_match_option(match, i)); i++) {
        AUTO_FREE char *start = formatted("%s=", option->name);
        if (strncmp(typed->word + kept, start, strlen(start)) != 0)
            offer(typed, kept, start, option->about);
        else
            offer_each(typed, kept + strlen(start),
                       strcmp(option->type, "boolean") == 0 ? "true, false" : option->choices);
    }
}

static void offer_viewers(const Typed *typed, size_t kept) {
    AUTO_MATCH *match = typed->game ? parlor_match_open(typed->game, NULL, typed->call->report) : NULL;
    AUTO_STRINGS ids = {0};
    if (match) add_viewer_ids(match, &ids);
    for (int i = 0; i < ids.count; i++) offer(typed, kept, ids.items[i], "");
}

static void offer_values(const Typed *typed, size_t kept) {
    const char *comma = strrchr(typed->word, ',');
    switch (typed->flag - FLAGS) {
    case FLAG_PLAYERS:
        offer_each(typed, comma ? (size_t)(comma + 1 - typed->word) : kept,
                   "easy, medium, hard, greedy, random");
        if (typed->command == &PLAY_COMMAND || typed->command == &SERVE_COMMAND)
            offer(typed, comma ? (size_t)(comma + 1 - typed->word) : kept, "human", "");
        break;
    case FLAG_LEVEL: offer_each(typed, kept, "easy, medium, hard, greedy"); break;
    case FLAG_KNOWLEDGE:
        for (int i = 0; KNOWLEDGE_WORDS[i]; i++) offer(typed, kept, KNOWLEDGE_WORDS[i], "");
        puts(FILES_TOO);
        break;
    case FLAG_SAVE_GAME: offer_each(typed, kept, "shortest, longest"); break;
    case FLAG_SET:
    case FLAG_SWEEP: offer_options(typed, kept); break;
    case FLAG_AS: offer_viewers(typed, kept); break;
    case FLAG_EXTENDS: offer_games(typed, kept); break;
    default:
        if (strstr(typed->flag->value, "FILE") || strstr(typed->flag->value, "FOLDER")) puts(FILES_TOO);
    }
}

static const Flag *flag_with_value(const char *word) {
    FlagId id = find_flag(word);
    return id < FLAG_COUNT && FLAGS[id].value ? &FLAGS[id] : NULL;
}

static Typed read_typed(const Call *call) {
    Typed typed = {.call = call, .word = call->operands.items[call->operands.count - 1]};
    for (int i = 0; i < call->operands.count - 1; i++) {
        const char *word = call->operands.items[i];
        if (typed.flag || *word == '-') {
            typed.flag = typed.flag || strchr(word, '=') ? NULL : flag_with_value(word);
        } else if (typed.command) {
            if (!typed.operand_count++) typed.game = word;
        } else {
            for (int c = 0; COMMANDS[c]; c++)
                if (strcmp(COMMANDS[c]->name, word) == 0) typed.command = COMMANDS[c];
        }
    }
    return typed;
}

static void offer_operands(const Typed *typed) {
    const Command *command = typed->command;
    if (command && typed->operand_count >= most_operands(command)) return;
    if (!command || command == &HELP_COMMAND)
        for (int i = 0; COMMANDS[i]; i++) offer(typed, 0, COMMANDS[i]->name, COMMANDS[i]->summary);
    else if (command == &MERGE_COMMAND || command == &REPLAY_COMMAND || command == &NEW_COMMAND)
        puts(FILES_TOO);
    else if (command != &PERFT_COMMAND || !typed->operand_count)
        offer_games(typed, 0);
}

static Status run_complete(Call *call) {
    Typed typed = read_typed(call);
    const char *equals = !typed.flag && *typed.word == '-' ? strchr(typed.word, '=') : NULL;
    if (equals) typed.flag = flag_with_value(typed.word);
    if (typed.flag) {
        offer_values(&typed, equals ? (size_t)(equals + 1 - typed.word) : 0);
    } else if (*typed.word == '-') {
        for (FlagId id = 0; id < FLAG_COUNT; id++)
            if (id >= FLAG_HELP || (typed.command && typed.command->flags & TAKES(id)))
                offer(&typed, 0, FLAGS[id].name, FLAGS[id].about);
    } else {
        offer_operands(&typed);
    }
    parlor_report_clear(call->report);
    return STATUS_FINE;
}

const Command COMPLETE_COMMAND = {.name = "__complete", .operands = "WORD...", .run = run_complete};
