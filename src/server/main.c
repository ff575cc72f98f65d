/* outflank-server: its flags, and a wait for Ctrl+C. Any other way of ending it is as safe. */
#include "base/clock.h"
#include "base/interrupt.h"
#include "base/options.h"
#include "base/path.h"
#include "base/terminal.h"
#include "base/translate.h"
#include "server/server.h"

#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, MOST = 100000 };

typedef struct Flags {
    ServerSettings settings;
    bool wants_version;
} Flags;

#define TEXT_FLAG(name_, value, kind_, member, help_)                                                                  \
    {                                                                                                                  \
        .name = (name_), .value_name = (value), .help = (help_), .kind = (kind_),                                      \
        .offset = offsetof(Flags, settings.member)                                                                     \
    }
#define NUMBER_FLAG(name_, member, low_, high_, help_)                                                                 \
    {                                                                                                                  \
        .name = (name_), .value_name = "N", .help = (help_), .kind = OPTION_INT,                                       \
        .offset = offsetof(Flags, settings.member), .low = (low_), .high = (high_)                                     \
    }

static const Option OPTIONS[] = {
    TEXT_FLAG("listen", "ADDRESS", OPTION_TEXT, address,
              N_("the address to listen on; 127.0.0.1 unless given, and 0.0.0.0 is every one")),
    NUMBER_FLAG("port", port, 0, 65535, N_("8064 unless given; 0 takes any that is free")),
    TEXT_FLAG("rooms", "FOLDER", OPTION_PATH, rooms_folder,
              N_("where rooms are kept; rooms/ in Outflank's data folder unless given")),
    TEXT_FLAG("page", "FOLDER", OPTION_PATH, page_folder, N_("the web page; the one that came with it unless given")),
    TEXT_FLAG("proxy", "ADDRESS", OPTION_TEXT, proxy, N_("believe X-Forwarded-For from this address alone")),
    NUMBER_FLAG("max-connections", limits.connections, 1, MOST, N_("4096 unless given")),
    NUMBER_FLAG("max-connections-per-address", limits.connections_per_address, 1, MOST, N_("64 unless given")),
    NUMBER_FLAG("max-rooms", limits.rooms, 1, MOST, N_("5000 unless given")),
    NUMBER_FLAG("max-rooms-per-address", limits.rooms_per_address, 1, MOST, N_("32 unless given")),
    NUMBER_FLAG("max-idle-hours", limits.idle_hours, 1, MOST,
                N_("how long a room lasts without a change; 168 unless given")),
    {.name = "version",
     .help = N_("print the version"),
     .kind = OPTION_SWITCH,
     .offset = offsetof(Flags, wants_version)},
};

static const OptionGroup GROUP = {.options = OPTIONS, .count = COUNT_OF(OPTIONS)};

static void print_to_log(const char *line) {
    fprintf(stderr, "outflank-server: %s\n", line);
}

static void print_help(void) {
    Buffer flags = {0};
    options_describe(&GROUP, 1, &flags);
    printf("%s\n\n%s\n\n%s", _("Usage: outflank-server [OPTIONS]"),
           _("Serves Outflank's web page, and referees live games."), flags.bytes);
    buffer_release(&flags);
}

static int run(const ServerSettings *settings) {
    Error error;
    Interrupt *interrupt = interrupt_create();
    Server *server = server_create(settings, &error);
    if (server == NULL) {
        print_to_log(error.message);
        interrupt_destroy(interrupt);
        return EXIT_FAILURE;
    }
    if (settings->page_folder == NULL) {
        print_to_log(_("There is no web page to serve, so only desktop games can play here. `./run web` builds it."));
    }
    const ShortText host =
        strchr(settings->address, ':') != NULL ? text_format("[%s]", settings->address) : text_short(settings->address);
    puts(text_format(_("Outflank is at http://%s:%d/ until you press Ctrl+C."), host.chars, server_port(server)).chars);
    fflush(stdout);
    while (!interrupt_was_pressed(interrupt)) {
        clock_sleep_ms(100);
    }
    server_destroy(server);
    interrupt_destroy(interrupt);
    return EXIT_SUCCESS;
}

static bool parse_flags(int argc, char **argv, Flags *flags, Arguments *arguments, Error *error) {
    if (!options_parse(&GROUP, 1, (const char *const *)argv + 1, int_max(argc - 1, 0), flags, arguments, error)) {
        return false;
    }
    return arguments->word_count == 0 ||
           error_set(error, NOWHERE, "\"%s\" is not an option; --help lists them", arguments->words[0]);
}

int main(int argc, char **argv) {
    terminal_prepare();
    const Folders folders = folders_find();
    translate_start(&folders);
    const LongText rooms = path_join(folders.data.chars, "rooms");
    const LongText page = server_find_page(&folders);
    Flags flags = {.settings = {.address = "127.0.0.1",
                                .port = SERVER_DEFAULT_PORT,
                                .page_folder = page.chars[0] != '\0' ? page.chars : NULL,
                                .rooms_folder = rooms.chars,
                                .limits = SERVER_DEFAULT_LIMITS,
                                .log = print_to_log}};
    Arguments arguments;
    Error error;
    if (!parse_flags(argc, argv, &flags, &arguments, &error)) {
        print_to_log(error.message);
        return EXIT_USAGE;
    }
    if (arguments.wants_help) {
        print_help();
    } else if (flags.wants_version) {
        puts("outflank-server " OUTFLANK_VERSION);
    } else if (flags.settings.rooms_folder[0] == '\0') {
        print_to_log(_("There is no home folder, so give --rooms a folder."));
        return EXIT_USAGE;
    } else {
        return run(&flags.settings);
    }
    return EXIT_SUCCESS;
}
