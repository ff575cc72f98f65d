/* A client of a server on the loopback address. It frames its own messages, so it can also send what no library would.
 */
#pragma once

#include "base/buffer.h"
#include "live/protocol.h"

typedef struct Peer {
    Buffer input; /* received, and not yet taken */
    int socket;
    bool is_closed;
} Peer;

enum { FRAME_MORE = 0x01, FRAME_REST = 0x80, FRAME_TEXT = 0x81, FRAME_BINARY = 0x82, FRAME_PONG = 0x8A };

/* Prints the claim and aborts if it is not true. The benchmark uses these helpers too, and has no cmocka. */
void require(bool is_true, const char *claim);

/* `from` is an address in 127/8, all of which Linux gives to the loopback. */
Peer peer_connect(int port, const char *from);
void peer_close(Peer *peer);

void peer_send_bytes(const Peer *peer, Span bytes);
void peer_send_frame(const Peer *peer, int first_byte, Span payload);
void peer_send(const Peer *peer, const Request *request);

/* Asks for a WebSocket, with any more lines of `headers`. Gives the HTTP status, or 0 for a closed connection. */
int peer_upgrade(Peer *peer, const char *path, const char *headers);

/* Connects and upgrades. */
Peer peer_visit(int port, const char *from, const LiveToken *room);

/* Waits for more input. Gives false if the connection has closed. */
bool peer_read(Peer *peer);
void peer_read_to_end(Peer *peer);

/* The next report that has been read already. Pings on the way are answered. */
bool peer_take(Peer *peer, Report *out);

/* Waits for the next report of a kind, and skips others. */
Report peer_await(Peer *peer, ReportKind kind);

/* Waits until the room has reached `step`. */
RoomView peer_await_step(Peer *peer, int step);

LiveToken make_token(void);

/* A request for a room of standard Othello, with fresh tokens, and Black as its creator. */
Request make_create(TimeControl time);
