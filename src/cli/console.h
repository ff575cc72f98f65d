/* A command's way to the outside. Commands print nowhere else, so tests and fuzzers can run them in-process. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/folders.h"
#include "base/terminal.h"

/* The program's exit status. */
typedef enum Status { STATUS_DONE = 0, STATUS_BAD_INPUT = 1, STATUS_BAD_USAGE = 2, STATUS_INTERRUPTED = 130 } Status;

typedef struct Console {
    FILE *in, *out, *err;
    Terminal in_terminal, out_terminal, err_terminal;
    Folders folders;
    const char *command; /* the name of the one that is running, or NULL */
    int write_failure;   /* the errno of the first write to `out` that failed, or 0 */
    bool shows_progress;
} Console;

Console console_open(FILE *in, FILE *out, FILE *err, const Folders *folders);

/* Prints a result. Control characters other than line ends and tabs are replaced, so a player's text cannot steer
 * the terminal. The same holds for every message below. */
void console_print(Console *console, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints bytes as they are: only for what holds no unchecked text. */
void console_write(Console *console, const Buffer *bytes);

/* False once the output has failed, as on a closed pipe or a full disk. The command should then stop. */
bool console_flush(Console *console);

/* A line on standard error. */
void console_note(Console *console, const char *format, ...) PRINTF_LIKE(2, 3);

/* These report the fault and return the status that goes with it. */
Status console_fail(Console *console, const Error *error);
Status console_refuse_usage(Console *console, const char *format, ...) PRINTF_LIKE(2, 3);

/* A line on standard error that the next output replaces. It is shown only on a terminal. */
void console_show_progress(Console *console, const char *format, ...) PRINTF_LIKE(2, 3);
void console_clear_progress(Console *console);

typedef enum LineResult { LINE_READ, LINE_TOO_LONG, LINE_NONE_LEFT } LineResult;
enum { LINE_MAX_BYTES = 1 << 16 };

/* Replaces `line` with the next line of input, without its ending. Of a line that is too long, the start is kept. */
LineResult console_read_line(Console *console, Buffer *line);
