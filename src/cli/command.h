/* The commands of outflank-cli. To add one, write a file in commands/ that defines a Command (perft.c is a short
 * example), declare it below and list it in command.c. Help and shell completion follow from that, and a test says
 * what the manual page and docs/command-line.md still lack. */
#pragma once

#include "base/options.h"
#include "cli/console.h"

enum { COMMAND_MAX_GROUPS = 2 };

/* What a shell should offer for a command's operands. */
typedef enum OperandKind { OPERANDS_OTHER, OPERANDS_FILES, OPERANDS_COMMANDS, OPERANDS_SHELLS } OperandKind;

typedef struct Command {
    const char *name;
    const char *operands; /* as in "IN [OUT]", which also tells how many there may be; NULL for none */
    OperandKind operand_kind;
    const char *summary; /* a phrase with no capital and no full stop */
    const char *details; /* for its own help: whole lines of up to 80 columns */
    OptionGroup groups[COMMAND_MAX_GROUPS];
    size_t flags_size;    /* of the struct that the flags fill */
    const void *defaults; /* that struct before they do; NULL for zeros */
    Status (*run)(Console *console, const void *flags, const Arguments *arguments);
} Command;

extern const Command BENCH_COMMAND;
extern const Command COMPLETION_COMMAND;
extern const Command CONVERT_COMMAND;
extern const Command GAUNTLET_COMMAND;
extern const Command GTP_COMMAND;
extern const Command HELP_COMMAND;
extern const Command LEVELS_COMMAND;
extern const Command MATCH_COMMAND;
extern const Command NBOARD_COMMAND;
extern const Command MAKE_PUZZLES_COMMAND;
extern const Command PERFT_COMMAND;
extern const Command PUZZLES_COMMAND;
extern const Command PLAY_COMMAND;
extern const Command REVIEW_COMMAND;
extern const Command SHOW_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command TRAIN_COMMAND;

/* In the order of the help, and ending with NULL. */
extern const Command *const COMMANDS[];

/* The command called `name`; or NULL, with a message that suggests one. */
const Command *command_find(const char *name, Error *error);

/* Runs a whole command line, given without the program's name. */
Status command_run_line(Console *console, const char *const *texts, int count);
