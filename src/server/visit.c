/* A WebSocket to a room: whole messages go to the lobby, and reports are made only when the socket can take them. */
#include "base/clock.h"
#include "server/connection.h"

#include <string.h>

enum { MOST_UNANSWERED_PINGS = 2, PULSE_BATCH_US = 100000 };

/* A page of another site could otherwise spend the limits of whoever opens it, or reach into a home network. */
static bool is_from_own_page(const Connection *connection) {
    if (lws_hdr_total_length(connection->socket, WSI_TOKEN_ORIGIN) == 0) {
        return true;
    }
    const LongText origin = connection_header(connection, WSI_TOKEN_ORIGIN);
    const char *site = strstr(origin.chars, "://");
    return site != NULL && text_equals_ignoring_case(site + 3, connection_header(connection, WSI_TOKEN_HOST).chars);
}

bool visit_check_request(Connection *connection) {
    static const char PREFIX[] = "/" LIVE_ROOM_PATH;
    const LongText path = connection_header(connection, WSI_TOKEN_GET_URI);
    const bool is_room = strncmp(path.chars, PREFIX, strlen(PREFIX)) == 0 &&
                         live_token_parse(span_of(path.chars + strlen(PREFIX)), &connection->visitor.room_id);
    if (is_room && is_from_own_page(connection)) {
        return true;
    }
    lws_return_http_status(connection->socket, is_room ? HTTP_STATUS_FORBIDDEN : HTTP_STATUS_NOT_FOUND, NULL);
    return false;
}

/* Every turn of the loop polls every socket, so it is not asked for in vain. */
static void ask_to_send(void *context) {
    const Connection *connection = context;
    if (visitor_has_report(&connection->visitor) || connection->visitor.is_dismissed || connection->is_owed_ping) {
        lws_callback_on_writable(connection->socket);
    }
}

/* For the same reason pulses are put off a little, to come many at a time. */
static void schedule_pulse(const Connection *connection) {
    const int64_t delay_us = PULSE_BATCH_US - clock_now_us() % PULSE_BATCH_US;
    lws_set_timer_usecs(connection->socket, connection->service->limits.patience_seconds * LWS_USEC_PER_SEC + delay_us);
}

void visit_begin(Connection *connection) {
    const Service *service = connection->service;
    Visitor *visitor = &connection->visitor;
    visitor->address = connection->address;
    visitor->waker = (Waker){ask_to_send, connection};
    schedule_pulse(connection);
    if (connection->excess != REFUSAL_NONE) {
        visitor_refuse(visitor, connection->excess);
    } else if (!gate_allows_visit(service->gate, connection->address, service_now_ms(connection->service))) {
        visitor_refuse(visitor, REFUSAL_TOO_FAST);
    }
}

void visit_receive(Connection *connection, Span piece) {
    Buffer *message = &connection->message;
    Visitor *visitor = &connection->visitor;
    if (message->length + piece.length + lws_remaining_packet_payload(connection->socket) > LIVE_MAX_REQUEST_BYTES) {
        visitor_refuse(visitor, REFUSAL_TOO_LONG);
    } else if (lws_frame_is_binary(connection->socket)) {
        visitor_refuse(visitor, REFUSAL_MALFORMED);
    }
    if (visitor->is_dismissed) {
        return;
    }
    if (piece.length > 0) {
        buffer_append(message, piece.chars, piece.length);
    }
    if (lws_is_final_fragment(connection->socket)) {
        lobby_hear(connection->service->lobby, visitor, (Span){buffer_text(message), message->length},
                   service_now_ms(connection->service));
        buffer_release(message);
    }
}

/* libwebsockets puts the frame's header in front of what it is given. */
static bool send_frame(Connection *connection, const Report *report) {
    static const char HEADROOM[LWS_PRE];
    Buffer frame = {0};
    buffer_append(&frame, HEADROOM, LWS_PRE);
    if (report != NULL) {
        live_format_report(report, &frame);
    } else {
        buffer_append_text(&frame, "?"); /* libwebsockets does not tell of an empty pong */
    }
    const int sent = lws_write(connection->socket, (unsigned char *)frame.bytes + LWS_PRE, frame.length - LWS_PRE,
                               report != NULL ? LWS_WRITE_TEXT : LWS_WRITE_PING);
    buffer_release(&frame);
    ask_to_send(connection);
    return sent >= 0;
}

bool visit_send(Connection *connection) {
    Report report;
    if (visitor_take_report(&connection->visitor, service_now_ms(connection->service), &report)) {
        return send_frame(connection, &report);
    }
    if (connection->visitor.is_dismissed) {
        lws_close_reason(connection->socket, LWS_CLOSE_STATUS_POLICY_VIOLATION, NULL, 0);
        return false;
    }
    const bool is_owed_ping = connection->is_owed_ping;
    connection->is_owed_ping = false;
    return !is_owed_ping || send_frame(connection, NULL);
}

void visit_receive_pong(Connection *connection) {
    /* While a ping cannot be sent, the peer is not reading, whatever it says. */
    if (!connection->is_owed_ping) {
        connection->unanswered_pings = 0;
    }
    lobby_count_message(&connection->visitor, service_now_ms(connection->service));
}

void visit_check_pulse(Connection *connection) {
    if (connection->visitor.is_dismissed || connection->unanswered_pings == MOST_UNANSWERED_PINGS) {
        lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        return;
    }
    if (connection->visitor.room == NULL) {
        visitor_refuse(&connection->visitor, REFUSAL_TOO_SLOW);
    }
    connection->unanswered_pings++;
    connection->is_owed_ping = true;
    ask_to_send(connection);
    schedule_pulse(connection);
}
