#include "cli/command.h"
#include "cli/protocols/protocol.h"

static Status run_gtp(Console *console, const void *flags, const Arguments *arguments) {
    (void)arguments;
    return protocol_run(console, flags, gtp_serve);
}

const Command GTP_COMMAND = {
    .name = "gtp",
    .summary = "be the engine of Quarry, or of any GTP program",
    .details = "Speaks the Go Text Protocol on standard input and output. Row 1 is at the top,\n"
               "column i exists, and a forced pass may be sent or left out. Send list_commands\n"
               "to see what it knows.\n",
    .groups = {{PROTOCOL_OPTIONS, PROTOCOL_OPTION_COUNT, 0}},
    .flags_size = sizeof(ProtocolFlags),
    .defaults = &PROTOCOL_DEFAULTS,
    .run = run_gtp,
};
