/* Command-line flags, described once in tables that feed the parser, the help and the shells' completion.
 * It reads `--flag value` and `--flag=value`, anywhere among the other words; `--` ends the flags, and `-` is a word.
 */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* What a flag takes, and the type of the field that receives it. */
typedef enum OptionKind {
    OPTION_SWITCH, /* nothing; sets a bool */
    OPTION_INT,    /* an int from `low` to `high` */
    OPTION_INT64,  /* an int64_t from `low` to `high` */
    OPTION_TEXT,   /* a const char *, which points into the arguments */
    OPTION_PATH,   /* the same, for the name of a file or folder */
    OPTION_CHOICE, /* an int or an enum: the index among `choices` */
    OPTION_CUSTOM  /* whatever `parse` writes; any `choices` are only examples for completion */
} OptionKind;

typedef struct Option {
    const char *name;       /* without the dashes */
    const char *value_name; /* such as "N", for the help; NULL for a switch */
    const char *help;       /* a phrase with no capital and no full stop */
    OptionKind kind;
    size_t offset; /* of the field, within its group's struct */
    int64_t low, high;
    const char *const *choices;
    size_t choice_count;
    bool (*parse)(const char *text, void *field);
    const char *expected; /* what `parse` reads, to follow "--flag takes " */
} Option;

/* Flags that fill one struct, so that several commands can share them. */
typedef struct OptionGroup {
    const Option *options;
    size_t count;
    size_t offset; /* of that struct, within the settings */
} OptionGroup;

enum { OPTIONS_MAX_ARGUMENTS = 256 };

typedef struct Arguments {
    const char *words[OPTIONS_MAX_ARGUMENTS]; /* those that are not flags, in order */
    int word_count;
    const Option *given[OPTIONS_MAX_ARGUMENTS];
    int given_count;
    bool wants_help; /* there was a --help or -h; if so, nothing else was read */
} Arguments;

/* Reads `texts`, which exclude the program's name, into `settings`. A field whose flag is absent keeps its value, and
 * of a repeated flag the last counts. After a failure, `settings` may be partly filled. */
bool options_parse(const OptionGroup *groups, size_t group_count, const char *const *texts, int text_count,
                   void *settings, Arguments *out, Error *error);

/* The row for a flag such as "--seed", or NULL. */
const Option *options_find(const OptionGroup *groups, size_t group_count, const char *flag);

/* Whether the flag called `name`, without its dashes, was on the command line. */
bool options_was_given(const Arguments *arguments, const char *name);

/* Appends an aligned, wrapped line or two for each flag. */
void options_describe(const OptionGroup *groups, size_t group_count, Buffer *out);
