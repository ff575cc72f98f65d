#include "server/peer.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000, FRAME_PING = 0x89, MASKED = 0x80, LONG_LENGTH = 126 };

void require(bool is_true, const char *claim) {
    if (!is_true) {
        fprintf(stderr, "not true: %s\n", claim);
        abort();
    }
}

Peer peer_connect(int port, const char *from) {
    const struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr = {inet_addr(from)}};
    const struct sockaddr_in server = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    Peer peer = {.socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    require(peer.socket >= 0 && bind(peer.socket, (const void *)&own, sizeof own) == 0, "a socket can be opened");
    setsockopt(peer.socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    peer.is_closed = connect(peer.socket, (const void *)&server, sizeof server) != 0;
    buffer_append(&peer.input, "", 0);
    return peer;
}

void peer_close(Peer *peer) {
    close(peer->socket);
    buffer_release(&peer->input);
    peer->is_closed = true;
}

void peer_send_bytes(const Peer *peer, Span bytes) {
    send(peer->socket, bytes.chars, bytes.length, MSG_NOSIGNAL);
}

void peer_send_frame(const Peer *peer, int first_byte, Span payload) {
    /* A mask of zeros leaves the payload as it is. */
    const uint8_t header[8] = {(uint8_t)first_byte, MASKED | LONG_LENGTH, (uint8_t)(payload.length >> 8),
                               (uint8_t)payload.length};
    const uint8_t short_header[6] = {(uint8_t)first_byte, (uint8_t)(MASKED | payload.length)};
    const bool is_short = payload.length < LONG_LENGTH;
    Buffer frame = {0};
    buffer_append(&frame, is_short ? short_header : header, is_short ? sizeof short_header : sizeof header);
    buffer_append(&frame, payload.chars, payload.length);
    peer_send_bytes(peer, (Span){frame.bytes, frame.length});
    buffer_release(&frame);
}

void peer_send(const Peer *peer, const Request *request) {
    Buffer text = {0};
    live_format_request(request, &text);
    peer_send_frame(peer, FRAME_TEXT, span_of(text.bytes));
    buffer_release(&text);
}

bool peer_read(Peer *peer) {
    char chunk[1 << 14];
    require(peer->is_closed || poll(&(struct pollfd){.fd = peer->socket, .events = POLLIN}, 1, PATIENCE_MS) == 1,
            "the server answers or hangs up");
    const ssize_t length = peer->is_closed ? 0 : recv(peer->socket, chunk, sizeof chunk, 0);
    peer->is_closed = length <= 0;
    buffer_append(&peer->input, chunk, length > 0 ? (size_t)length : 0);
    return !peer->is_closed;
}

void peer_read_to_end(Peer *peer) {
    while (peer_read(peer)) {
    }
}

static void drop_input(Peer *peer, size_t length) {
    memmove(peer->input.bytes, peer->input.bytes + length, peer->input.length - length);
    buffer_truncate(&peer->input, peer->input.length - length);
}

int peer_upgrade(Peer *peer, const char *path, const char *headers) {
    const LongText request = text_format_long("GET %s HTTP/1.1\r\nHost: games.test:81\r\nUpgrade: websocket\r\n"
                                              "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                              "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n%s\r\n",
                                              path, headers);
    peer_send_bytes(peer, span_of(request.chars));
    const char *end = NULL;
    while ((end = strstr(peer->input.bytes, "\r\n\r\n")) == NULL) {
        if (!peer_read(peer)) {
            return 0;
        }
    }
    const int status = atoi(peer->input.bytes + strlen("HTTP/1.1 "));
    drop_input(peer, (size_t)(end - peer->input.bytes) + 4);
    return status;
}

Peer peer_visit(int port, const char *from, const LiveToken *room) {
    Peer peer = peer_connect(port, from);
    require(peer_upgrade(&peer, text_format("/room/%s", room->chars).chars, "") == 101, "a room takes a WebSocket");
    return peer;
}

bool peer_take(Peer *peer, Report *out) {
    for (bool is_report = false; !is_report;) {
        const uint8_t *bytes = (const uint8_t *)peer->input.bytes;
        const size_t header = peer->input.length >= 2 && bytes[1] == LONG_LENGTH ? 4 : 2;
        if (peer->input.length < header) {
            return false;
        }
        const Span payload = {peer->input.bytes + header, header == 4 ? bytes[2] * 256U + bytes[3] : bytes[1]};
        if (peer->input.length < header + payload.length) {
            return false;
        }
        is_report = bytes[0] == FRAME_TEXT;
        require(!is_report || live_parse_report(payload, out), "a report can be read");
        if (bytes[0] == FRAME_PING) {
            peer_send_frame(peer, FRAME_PONG, payload);
        }
        drop_input(peer, header + payload.length);
    }
    return true;
}

Report peer_await(Peer *peer, ReportKind kind) {
    for (Report report;;) {
        while (!peer_take(peer, &report)) {
            require(peer_read(peer), "the report comes before the connection closes");
        }
        if (report.kind == kind) {
            return report;
        }
        require(report.kind != REPORT_REFUSAL, LIVE_REFUSALS[report.refusal]);
    }
}

RoomView peer_await_step(Peer *peer, int step) {
    for (;;) {
        const Report report = peer_await(peer, REPORT_ROOM);
        if (report.room.step >= step) {
            return report.room;
        }
    }
}

LiveToken make_token(void) {
    LiveToken token;
    Error error;
    require(live_token_make(&token, &error), "the system has randomness");
    return token;
}

Request make_create(TimeControl time) {
    const Variant variant = variant_standard(8, 8);
    const Record record = record_begin(&variant);
    return (Request){.kind = REQUEST_CREATE,
                     .key = make_token(),
                     .invitation = make_token(),
                     .game = game_begin(&record, &(GameTerms){.time = time})};
}
