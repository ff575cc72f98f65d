/* Runs outflank-cli in this process, with a new empty folder for the player's files. */
#pragma once

#include "cli/command.h"
#include "support/check.h"

typedef struct Run {
    Folders folders;
    Terminal screen;   /* what the output and the errors seem to go to */
    Terminal keyboard; /* what the input seems to come from; it is all typed ahead */
    Status status;
    Buffer out, err;
} Run;

/* cmocka's setup and teardown for a Run in `*state`. */
int run_set_up(void **state);
int run_tear_down(void **state);
#define RUN_TEST(test) cmocka_unit_test_setup_teardown(test, run_set_up, run_tear_down)

/* `line` is split at spaces, except inside single quotes. In it "~" stands for the player's folder, and "@" for the
 * checkout. Returns the standard output. */
const char *run_line(Run *run, const char *line, const char *input);

/* The same, and fails the test unless the status is 0. */
const char *run_ok(Run *run, const char *line, const char *input);

/* The same, and fails the test unless it ends with `status` and a message that contains `cause`. */
void run_refused(Run *run, const char *line, Status status, const char *cause);

/* Makes the file "~/name". */
void run_write_file(const Run *run, const char *name, const char *text);

int run_count(const char *text, const char *part);
