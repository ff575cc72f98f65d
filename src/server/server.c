#include "server/server.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/platform.h"
#include "base/translate.h"
#include "server/connection.h"
#include "server/store.h"
#include "server/system.h"

#include <stdlib.h>
#include <string.h>

/* How late a fallen flag may be announced. A move is always timed exactly. */
enum { TICK_US = 100000 };

/* Descriptors that connections must leave free, so that a crowd cannot keep a move from being written. */
enum { SPARE_FILES = 64 + CONNECTIONS_TO_REFUSE };

enum { HEADER_BYTES = 8192 };

const ServerLimits SERVER_DEFAULT_LIMITS = {.connections = 4096,
                                            .connections_per_address = 64,
                                            .rooms = 5000,
                                            .rooms_per_address = 32,
                                            .idle_hours = 7 * 24,
                                            .patience_seconds = 10};

static const struct lws_protocols PROTOCOLS[] = {
    {.name = "outflank", .callback = connection_handle, .rx_buffer_size = 1024, .tx_packet_size = 1 << 16},
    {.name = NULL}};

struct Server {
    lws_sorted_usec_list_t tick; /* first, so that its callback can find the rest */
    Service service;
    RoomStore *store;
    struct lws_context *context;
    ShortText address; /* which libwebsockets borrows */
    int port;
    Worker *loop;
};

static void tick(lws_sorted_usec_list_t *timer) {
    Server *server = (Server *)timer;
    const int64_t now_ms = service_now_ms(&server->service);
    gate_tick(server->service.gate, now_ms);
    lobby_tick(server->service.lobby, now_ms);
    room_store_serve(server->store, now_ms);
    lws_sul_schedule(server->context, 0, timer, tick, TICK_US);
}

static void serve(void *job, const atomic_bool *stop) {
    Server *server = job;
    tick(&server->tick);
    while (!*stop) {
        server->service.has_worked = false;
        lws_service(server->context, 0);
        /* libwebsockets spins on input that it will not read yet, such as a second request from a client that is not
         * reading the first one's answer. */
        if (!room_store_serve(server->store, service_now_ms(&server->service)) && !server->service.has_worked) {
            clock_sleep_ms(1);
        }
    }
}

static void wake_loop(void *context) {
    const Server *server = context;
    lws_cancel_service(server->context);
}

static void log_nothing(const char *line) {
    (void)line;
}

static bool check_addresses(const ServerSettings *settings, Service *service, Error *error) {
    Address own;
    service->has_proxy = settings->proxy != NULL;
    const bool is_own_good = system_parse_address(settings->address, &own);
    if (!is_own_good || (service->has_proxy && !system_parse_address(settings->proxy, &service->proxy))) {
        return error_set(error, NOWHERE, "\"%s\" is not an address in figures, such as 127.0.0.1 or ::1",
                         is_own_good ? settings->proxy : settings->address);
    }
    /* If it cannot list them, libwebsockets listens on every address instead of the one that it is given. */
    Interface interfaces[MOST_INTERFACES];
    return system_list_interfaces(interfaces) >= 0 || error_set(error, NOWHERE, "cannot list this machine's addresses");
}

static void fit_connections(ServerLimits *limits, ServerLog *log) {
    const int possible = int_max(system_allow_files(limits->connections + SPARE_FILES) - SPARE_FILES, 1);
    if (possible < limits->connections) {
        limits->connections = possible;
        log(text_format(_("The system's limit on open files lowers the limit on connections to %d."), possible).chars);
    }
}

static bool start_listening(Server *server, int port, Error *error) {
    const int patience = server->service.limits.patience_seconds;
    /* Its own check for dead peers sorts a list of all connections for each pong, which a flood of them would abuse. */
    static const lws_retry_bo_t NO_PINGS = {.secs_since_valid_hangup = 0};
    const struct lws_context_creation_info info = {
        .iface = server->address.chars,
        .port = port,
        .protocols = PROTOCOLS,
        .user = &server->service,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   LWS_SERVER_OPTION_VALIDATE_UTF8 |
                   (strchr(server->address.chars, ':') == NULL ? LWS_SERVER_OPTION_DISABLE_IPV6 : 0),
        .max_http_header_data = HEADER_BYTES,
        .timeout_secs = (unsigned)patience,
        .timeout_secs_ah_idle = (unsigned)patience,
        .retry_and_idle_policy = &NO_PINGS,
        .gid = -1,
        .uid = -1};
    /* Its log would repeat what clients send. */
    lws_set_log_level(0, NULL);
    server->context = lws_create_context(&info);
    struct lws_vhost *host = server->context != NULL ? lws_create_vhost(server->context, &info) : NULL;
    if (host == NULL) {
        return error_set(error, NOWHERE,
                         "cannot listen on port %d of %s: the port is taken or forbidden, or this machine does not "
                         "have that address",
                         port, server->address.chars);
    }
    server->port = lws_get_vhost_listen_port(host);
    return true;
}

static bool start(Server *server, const ServerSettings *settings, Error *error) {
    Service *service = &server->service;
    ServerLog *log = settings->log != NULL ? settings->log : log_nothing;
    if (!check_addresses(settings, service, error) ||
        (settings->page_folder != NULL && !page_read(settings->page_folder, &service->page, error))) {
        return false;
    }
    fit_connections(&service->limits, log);
    server->store = room_store_create(settings->rooms_folder, service->lobby, (Waker){wake_loop, server}, log, error);
    if (server->store == NULL || !start_listening(server, settings->port, error)) {
        return false;
    }
    server->loop = worker_create((Waker){0}, error);
    if (server->loop != NULL) {
        worker_start(server->loop, serve, server);
    }
    return server->loop != NULL;
}

Server *server_create(const ServerSettings *settings, Error *error) {
    Server *server = memory_allocate(1, sizeof *server);
    server->address = text_short(settings->address);
    server->service = (Service){.limits = settings->limits,
                                .gate = gate_create(settings->limits.connections_per_address),
                                .lobby = lobby_create(&settings->limits)};
    if (!start(server, settings, error)) {
        server_destroy(server);
        return NULL;
    }
    return server;
}

void server_destroy(Server *server) {
    if (server == NULL) {
        return;
    }
    /* In this order: the writers wake the context, and its connections leave the lobby and the gate. */
    worker_destroy(server->loop);
    room_store_destroy(server->store);
    if (server->context != NULL) {
        lws_sul_cancel(&server->tick);
        lws_context_destroy(server->context);
    }
    lobby_destroy(server->service.lobby);
    gate_destroy(server->service.gate);
    page_release(&server->service.page);
    free(server);
}

int server_port(const Server *server) {
    return server->port;
}

LongText server_find_page(const Folders *folders) {
    const LongText candidates[] = {path_join(path_folder(platform_program_path().chars).chars, "web"),
                                   path_join(folders->shipped.chars, "web"),
                                   path_join(folders->shipped.chars, "build/web")};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (files_inspect(path_join(candidates[i].chars, PAGE_LIST).chars).exists) {
            return candidates[i];
        }
    }
    return (LongText){{0}};
}

ShortText server_find_private_address(void) {
    Interface interfaces[MOST_INTERFACES];
    return address_choose_private(interfaces, system_list_interfaces(interfaces));
}
