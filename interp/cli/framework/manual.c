/* `parlor __manual`: the man page, which the build makes from the same words as `parlor help`. */
#include <string.h>

#include "framework/command.h"

static const char ENDING[] =
    ".SH \"EXIT STATUS\"\n"
    ".TP\n0\nAll is well.\n.TP\n1\nA file, an option or a move is at fault, a test "
    "failed, or the output could not be written.\n"
    ".TP\n2\nThe command line is wrong.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B PARLOR_PATH\nFolders, with colons between them, in which games and "
    "boards are looked for first.\n"
    ".TP\n.BR XDG_DATA_HOME \", \" XDG_DATA_DIRS\nGames are also looked for in "
    "their\n.IR parlor/rulesets ,\nand boards in\n.IR parlor/boards .\n"
    ".TP\n.B XDG_STATE_HOME\nGames are saved in its\n.IR parlor ,\nby default\n.IR "
    "\\(ti/.local/state/parlor .\n"
    ".TP\n.B XDG_CACHE_HOME\nWhat the computer learns is kept in its\n.IR parlor ,\nby default\n.IR "
    "\\(ti/.cache/parlor .\n"
    ".TP\n.B PARLOR_KNOWLEDGE\nThe default for\n.BR \\-\\-knowledge .\n"
    ".TP\n.B NO_COLOR\nTurns colour off.\n"
    ".SH \"SEE ALSO\"\n"
    "The manual, with a tutorial and the file formats, is in\n.I "
    "share/doc/parlor\nunder the folder where parlor is installed.\n";

/* A line of text, in which `code` is bold and a blank line starts a paragraph. */
static void write_text(const char *text) {
    bool is_code = false;
    fputs("\\&", stdout);
    for (size_t length; *text; text += length) {
        uint32_t character = '?';
        length = (size_t)larger(utf8_decode(text, strlen(text), &character), 1);
        if (character == '`')
            fputs((is_code = !is_code) ? "\\fB" : "\\fR", stdout);
        else if (character == '\n' && text[1] == '\n')
            fputs("\n.PP\n\\&", stdout), length = 2;
        else if (character == '-')
            fputs("\\-", stdout);
        else if (character == '\\' || character == '\'' || character == '~')
            fputs(character == '~' ? "\\(ti" : character == '\'' ? "\\(aq" : "\\e", stdout);
        else if (character > '~')
            printf("\\[u%04X]", (unsigned)character);
        else
            putchar((int)character);
    }
    putchar('\n');
}

static PRINTF_LIKE(2, 3) void write_term(const char *meaning, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *term = vformatted(format, arguments);
    va_end(arguments);
    puts(".TP");
    write_text(term);
    write_text(meaning);
}

static void write_command(const Command *command) {
    AUTO_FREE char *form = formatted("parlor %s %s", command->name, command->operands);
    puts(".SS");
    write_text(form);
    write_text(command->about);
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        if (!(command->flags & TAKES(id))) continue;
        AUTO_FREE char *meaning = flag_meaning(command, id);
        write_term(meaning, "`%s` %s", FLAGS[id].name, FLAGS[id].value ? FLAGS[id].value : "");
    }
    puts(".PP\nExamples:\n.RS");
    for (int i = 0; i < COUNT_OF(command->examples) && command->examples[i].line; i++)
        write_term(command->examples[i].about, "`parlor %s`", command->examples[i].line);
    puts(".RE");
}

static Status run_manual(Call *call) {
    (void)call;
    printf(".TH PARLOR 1 \"\" \"parlor %s\" \"User Commands\"\n.nh\n.ad l\n", parlor_version());
    puts(".SH NAME\nparlor \\- play, write and check board games\n.SH SYNOPSIS\n.B parlor\n.I COMMAND\n.RI [ "
         "FLAGS ]\n.SH DESCRIPTION");
    write_text(
        "parlor plays, referees and checks board games that are written as a YAML board and Lua rules.\n\n"
        "A GAME is a name from `parlor list` or the path of a ruleset. A RECORD is the path of a game so "
        "far, such as a saved "
        "game. Flags may stand anywhere on the line. `--help` explains any command, and `--version` gives "
        "the version.");
    puts(".SH COMMANDS");
    for (int i = 0; COMMANDS[i]; i++) write_command(COMMANDS[i]);
    fputs(ENDING, stdout);
    return STATUS_FINE;
}

const Command MANUAL_COMMAND = {.name = "__manual", .operands = "", .run = run_manual};
