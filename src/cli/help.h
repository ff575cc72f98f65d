/* The help, written from the command table. */
#pragma once

#include "cli/command.h"

/* Every command in a line, with no final line end. The caller releases it. */
Buffer help_overview(void);

void help_print_command(Console *console, const Command *command);
