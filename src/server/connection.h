/* One TCP connection, as libwebsockets reports it: either a single HTTP request, or a visit to a room. */
#pragma once

#include "server/gate.h"
#include "server/lobby.h"
#include "server/page.h"

#include <libwebsockets.h>

/* Past a limit, this many more connections are still taken, only to be told why they are refused. */
enum { CONNECTIONS_TO_REFUSE = 64 };

/* What connections share. It is the libwebsockets context's user pointer. */
typedef struct Service {
    ServerLimits limits;
    bool has_proxy;
    Address proxy;
    Page page;
    Gate *gate;
    Lobby *lobby;
    int connections;
    bool has_worked; /* set by every event of a connection */
    int64_t now_ms, clock_read_ms;
} Service;

/* The time since it started, less any for which the machine was asleep or frozen: no player is charged for that. */
int64_t service_now_ms(Service *service);

typedef struct Connection {
    Service *service;
    struct lws *socket;
    Address address; /* the peer's, until a proxy has said whom it speaks for */
    bool is_counted; /* at the gate */
    Refusal excess;  /* the limit that it is past */

    Span unsent; /* of an HTTP answer */

    Visitor visitor;
    Buffer message; /* as far as it has come */
    bool is_owed_ping;
    int unanswered_pings;
} Connection;

/* The callback of the server's only protocol. */
int connection_handle(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in, size_t length);

/* Below, false means that the connection is to close. */

/* In http.c. */
bool http_answer(Connection *connection, const char *path);
bool http_send_more(Connection *connection);

/* In visit.c. */
bool visit_check_request(Connection *connection);
void visit_begin(Connection *connection);
void visit_receive(Connection *connection, Span piece);
void visit_receive_pong(Connection *connection);
bool visit_send(Connection *connection);
void visit_check_pulse(Connection *connection);

/* Empty if it is missing or too long. */
LongText connection_header(const Connection *connection, enum lws_token_indexes token);
