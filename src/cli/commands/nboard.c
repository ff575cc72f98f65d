#include "cli/command.h"
#include "cli/protocols/protocol.h"

static Status run_nboard(Console *console, const void *flags, const Arguments *arguments) {
    (void)arguments;
    return protocol_run(console, flags, nboard_serve);
}

const Command NBOARD_COMMAND = {
    .name = "nboard",
    .summary = "be the engine of the NBoard program",
    .details = "Speaks version 2 of the NBoard protocol on standard input and output.\n",
    .groups = {{PROTOCOL_OPTIONS, PROTOCOL_OPTION_COUNT, 0}},
    .flags_size = sizeof(ProtocolFlags),
    .defaults = &PROTOCOL_DEFAULTS,
    .run = run_nboard,
};
