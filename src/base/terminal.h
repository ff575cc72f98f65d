/* What a program needs from the terminal, pipe or file at the other end of a stream. */
#pragma once

#include "base/common.h"

#include <stdio.h>

typedef struct Terminal {
    bool is_present;  /* a person is there, not a pipe or a file */
    bool can_redraw;  /* it understands ANSI escapes */
    bool has_colour;  /* it does, and NO_COLOR is not set */
    bool has_unicode; /* it shows UTF-8 */
} Terminal;

/* Call it first in main. From then on, writing to a closed pipe is an error and not the program's end, and a Windows
 * console takes UTF-8 and escapes. */
void terminal_prepare(void);

Terminal terminal_inspect(FILE *stream);

/* Whether the stream leads nowhere at all, as when Windows starts a program without a console. */
bool terminal_is_detached(FILE *stream);

/* Whether there is something to read, or the input has ended, within `timeout_ms`; it may give up early. The stream
 * must be unbuffered. */
bool terminal_wait_for_input(FILE *stream, int timeout_ms);
