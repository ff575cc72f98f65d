#include "server/connection.h"

#include "base/clock.h"
#include "base/memory.h"
#include "server/system.h"

#include <stdlib.h>

/* Linux doubles it. That is room for 10 Mbit/s over a round trip of 100 ms. */
enum { OUTPUT_BYTES = 64 << 10 };

/* The server asks the time many times a second, so it was not running for most of a longer gap. */
enum { LONGEST_GAP_MS = 500 };

int64_t service_now_ms(Service *service) {
    const int64_t read_ms = clock_now_ms();
    service->now_ms += int64_min(read_ms - service->clock_read_ms, LONGEST_GAP_MS);
    service->clock_read_ms = read_ms;
    return service->now_ms;
}

LongText connection_header(const Connection *connection, enum lws_token_indexes token) {
    LongText value = {{0}};
    if (lws_hdr_copy(connection->socket, value.chars, sizeof value.chars, token) < 0) {
        value.chars[0] = '\0';
    }
    return value;
}

/* Gives false if it is so far past the limit that it is not worth an answer. */
static bool count_at_gate(Connection *connection) {
    const int limit = connection->service->limits.connections_per_address;
    const int count = gate_enter(connection->service->gate, connection->address);
    connection->is_counted = true;
    connection->excess = count > limit ? REFUSAL_TOO_MANY_CONNECTIONS : connection->excess;
    return count <= limit + CONNECTIONS_TO_REFUSE;
}

static bool open_connection(struct lws *socket) {
    Service *service = lws_context_user(lws_get_context(socket));
    Connection *connection = memory_allocate(1, sizeof *connection);
    *connection = (Connection){.service = service, .socket = socket};
    lws_set_opaque_user_data(socket, connection);
    connection->excess = ++service->connections > service->limits.connections ? REFUSAL_SERVER_FULL : REFUSAL_NONE;
    if (service->connections > service->limits.connections + CONNECTIONS_TO_REFUSE ||
        !system_find_peer((intptr_t)lws_get_socket_fd(socket), &connection->address)) {
        return false;
    }
    system_limit_output((intptr_t)lws_get_socket_fd(socket), OUTPUT_BYTES);
    return (service->has_proxy && address_equals(connection->address, service->proxy)) || count_at_gate(connection);
}

/* A proxy's connection can be counted only when its headers have come. One that names nobody counts as its own. */
static bool identify(Connection *connection) {
    if (connection->is_counted) {
        return true;
    }
    address_parse_forwarded(connection_header(connection, WSI_TOKEN_X_FORWARDED_FOR).chars, &connection->address);
    return count_at_gate(connection);
}

static void close_connection(Connection *connection) {
    lws_set_opaque_user_data(connection->socket, NULL);
    visitor_leave(&connection->visitor);
    if (connection->is_counted) {
        gate_leave(connection->service->gate, connection->address);
    }
    connection->service->connections--;
    buffer_release(&connection->message);
    free(connection);
}

static bool handle(Connection *connection, enum lws_callback_reasons reason, const char *in, size_t length) {
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return identify(connection) && http_answer(connection, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return http_send_more(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return text_equals_ignoring_case(in, "websocket") && identify(connection) && visit_check_request(connection);
    case LWS_CALLBACK_ESTABLISHED:
        visit_begin(connection);
        return true;
    case LWS_CALLBACK_RECEIVE:
        visit_receive(connection, (Span){in, length});
        return true;
    case LWS_CALLBACK_RECEIVE_PONG:
        visit_receive_pong(connection);
        return true;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return visit_send(connection);
    case LWS_CALLBACK_TIMER:
        visit_check_pulse(connection);
        return true;
    case LWS_CALLBACK_CLOSED:
        visitor_leave(&connection->visitor);
        return true;
    case LWS_CALLBACK_WSI_DESTROY:
        close_connection(connection);
        return true;
    case LWS_CALLBACK_RAW_ADOPT: /* what libwebsockets makes of a CONNECT, with no timeout */
    case LWS_CALLBACK_HTTP_BODY:
        return false;
    default:
        return true;
    }
}

int connection_handle(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in, size_t length) {
    (void)user;
    if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED) {
        return open_connection(socket) ? 0 : -1;
    }
    Connection *connection = socket != NULL ? lws_get_opaque_user_data(socket) : NULL;
    if (connection == NULL) {
        return 0;
    }
    connection->service->has_worked = true;
    return handle(connection, reason, in, length) ? 0 : -1;
}
