/* What a command is, and what it is given. */
#pragma once

#include "knowledge.h"
#include "players.h"
#include "terminal/stream.h"

typedef enum { STATUS_FINE, STATUS_BAD_INPUT, STATUS_BAD_USAGE } Status;

typedef enum {
    FLAG_GAMES,
    FLAG_PLAYERS,
    FLAG_PROGRAM,
    FLAG_PATIENCE,
    FLAG_LEVEL,
    FLAG_TIME,
    FLAG_NODES,
    FLAG_SECONDS,
    FLAG_WORK,
    FLAG_THREADS,
    FLAG_SEED,
    FLAG_KNOWLEDGE,
    FLAG_FRESH,
    FLAG_MAX_MOVES,
    FLAG_OPENINGS,
    FLAG_ROTATE,
    FLAG_LADDER,
    FLAG_EXAMINE,
    FLAG_SWEEP,
    FLAG_SHARD,
    FLAG_SAVE_ALL,
    FLAG_SAVE_GAME,
    FLAG_SAVE,
    FLAG_HOST,
    FLAG_PORT,
    FLAG_SHARE,
    FLAG_URL,
    FLAG_STUDIO,
    FLAG_UNABRIDGED,
    FLAG_OUTPUT,
    FLAG_PRINT,
    FLAG_AFTER,
    FLAG_AS,
    FLAG_EXTENDS,
    FLAG_SET,
    FLAG_REVIEW,
    FLAG_TRACE,
    FLAG_STRICT,
    FLAG_PROFILE,
    FLAG_PROGRESS,
    FLAG_JSON,
    FLAG_CSV,
    FLAG_HTML,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} FlagId;

_Static_assert(FLAG_COUNT <= 64, "a command's flags are the bits of one word");
#define TAKES(flag) (UINT64_C(1) << (flag))

typedef struct {
    const char *name;
    const char *value; /* what help calls its value; NULL if it takes none, in [] if it may be left out */
    const char *about;
    uint64_t least, most, usual; /* `most` is 0 unless the value is a number */
} Flag;

extern const Flag FLAGS[FLAG_COUNT];

typedef struct Command Command;

typedef struct {
    Stream out, err;
    parlor_report *report;  /* whatever is left in it is shown when the command ends */
    const Command *command; /* NULL until the command line has named one */
    Strings operands, settings, programs;
    Roster roster;
    KnowledgeSource knowledge;
    const char *flags[FLAG_COUNT]; /* each one's last value; NULL if it was not given */
    uint64_t numbers[FLAG_COUNT];
} Call;

typedef struct {
    const char *line, *about;
} Example;

struct Command {
    const char *name;
    const char
        *operands; /* as help shows them, which also says how many: "GAME DEPTH", "[GAME]", "FILE..." */
    uint64_t flags;
    const char *const *flag_abouts; /* by flag, its own words and default where it has them; may be NULL */
    const char *summary, *about;    /* NULL for a command that is for parlor's own use */
    Example examples[5];
    Status (*run)(Call *call);
};

/* Each ends in NULL. The second are for parlor's own use, and no help lists them. */
extern const Command *const COMMANDS[], *const OWN_COMMANDS[];

extern const Command LIST_COMMAND, RULES_COMMAND, PLAY_COMMAND, REPLAY_COMMAND, HINT_COMMAND, LEARN_COMMAND,
    PERFT_COMMAND, NEW_COMMAND, CHECK_COMMAND, TEST_COMMAND, SIM_COMMAND, COMPARE_COMMAND, MERGE_COMMAND,
    RENDER_COMMAND, EXPORT_COMMAND, SERVE_COMMAND, ENGINE_COMMAND, COMPLETE_COMMAND, MANUAL_COMMAND,
    HELP_COMMAND;

/* `arguments` are those after the program's name, and end in NULL. */
Status run_command_line(char *const *arguments);

/* These three explain a usage error themselves, and return false or NULL. */
bool read_arguments(Call *call, char *const *arguments);
const Command *find_command(const Call *call, const char *name);
bool read_number(const Call *call, const Flag *flag, const char *text, uint64_t *number);

int most_operands(const Command *command);

/* The flag that an argument begins with; FLAG_COUNT if there is none. */
FlagId find_flag(const char *argument);

/* What a flag means to a command, with its default. The caller frees it. */
char *flag_meaning(const Command *command, FlagId id);

/* From --level, if it is given. Explains a usage error. */
bool read_level(const Call *call, parlor_level *level);

/* From --time, --nodes, --threads and --seed, without which the seed is a fresh one. */
parlor_effort effort_asked_for(const Call *call);

/* Says what is wrong with the command line and where help is. Returns false. */
bool usage_error(const Call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* Help on one command, or on all if it is NULL. */
void show_help(const Stream *out, const Command *command);
