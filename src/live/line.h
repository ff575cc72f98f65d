/* The line to one room, which mends itself: it notices when it has gone dead, and dials again for as long as that
 * could help. The caller supplies the time. */
#pragma once

#include "live/network.h"

enum {
    LINE_HEARTBEAT_MS = 10000, /* of silence, after which the server is asked whether it is still there */
    LINE_PATIENCE_MS = 5000,   /* for an answer */
};

typedef enum LineState {
    LINE_DIALLING, /* for the first time */
    LINE_UP,
    LINE_DOWN, /* and it will be tried again */
    LINE_ENDED,
} LineState;

typedef struct Line Line;

/* `opening` is the request to create or join the room, with which each connection starts. */
Line *line_create(const Network *network, const LiveLink *link, const Request *opening, Waker waker);
void line_destroy(Line *line);

/* Does whatever is due, and gives the next report, if there is one. Call it until there is none. */
bool line_receive(Line *line, int64_t now_ms, Report *out);

/* When line_receive next has something to do, unless the waker is called first; or NEVER. */
int64_t line_wake_ms(const Line *line);

/* Only while it is up. The request may be lost with the connection. */
void line_send(Line *line, const Request *request, int64_t now_ms);

/* Tests or dials it now, as when a device has woken. */
void line_hurry(Line *line, int64_t now_ms);

LineState line_state(const Line *line);

/* Why it is not up, as a sentence to give to _(); NULL if there was merely no answer. */
const char *line_trouble(const Line *line);
