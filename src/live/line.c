#include "live/line.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/translate.h"

#include <stdlib.h>

/* The wait between tries grows to a few seconds. After about five minutes nobody is waiting on it, and it slows. */
enum { FIRST_WAIT_MS = 250, LONGEST_WAIT_MS = 3000, EAGER_TRIES = 100, IDLE_WAIT_MS = 30000 };

/* A connection's first answer comes after a look-up and two handshakes. */
enum { FIRST_PATIENCE_MS = 2 * LINE_PATIENCE_MS };

struct Line {
    const Network *network;
    LiveLink link;
    Request opening;
    Waker waker;
    Socket *socket; /* NULL between tries */
    LineState state;
    const char *trouble;
    int failures; /* since it was last up */
    bool awaits_answer;
    int64_t due_ms; /* for that answer; or else for the next heartbeat, or the next try */
};

Line *line_create(const Network *network, const LiveLink *link, const Request *opening, Waker waker) {
    Line *line = memory_allocate(1, sizeof *line);
    *line = (Line){.network = network, .link = *link, .opening = *opening, .waker = waker, .due_ms = INT64_MIN};
    return line;
}

static void hang_up(Line *line) {
    if (line->socket != NULL) {
        line->network->close(line->socket);
        line->socket = NULL;
    }
}

void line_destroy(Line *line) {
    if (line != NULL) {
        hang_up(line);
        free(line);
    }
}

static void end(Line *line, const char *trouble) {
    hang_up(line);
    line->state = LINE_ENDED;
    line->trouble = trouble;
    line->due_ms = NEVER;
}

static void drop(Line *line, const char *trouble, int64_t now_ms) {
    hang_up(line);
    line->state = LINE_DOWN;
    line->trouble = trouble;
    line->failures++;
    /* A server that has given a reason is not helped by haste. */
    const int wait_ms = trouble != NULL ? LONGEST_WAIT_MS : int_min(FIRST_WAIT_MS * line->failures, LONGEST_WAIT_MS);
    line->due_ms = now_ms + (line->failures < EAGER_TRIES ? wait_ms : IDLE_WAIT_MS);
}

void line_send(Line *line, const Request *request, int64_t now_ms) {
    Buffer text = {0};
    live_format_request(request, &text);
    line->network->send(line->socket, buffer_text(&text));
    buffer_release(&text);
    if (!line->awaits_answer) {
        line->awaits_answer = true;
        line->due_ms = now_ms + LINE_PATIENCE_MS;
    }
}

static void dial(Line *line, int64_t now_ms) {
    const ShortText name = text_format(LIVE_ROOM_PATH "%s", line->link.room.chars);
    line->socket = line->network->open(&line->link.server, name.chars, line->waker);
    line->awaits_answer = true;
    line->due_ms = now_ms + FIRST_PATIENCE_MS;
    line_send(line, &line->opening, now_ms);
}

/* Returns whether the caller should hear of it. */
static bool take_report(Line *line, const Report *report, int64_t now_ms) {
    if (report->kind == REPORT_REFUSAL && live_refusal_is_final(report->refusal)) {
        end(line, LIVE_REFUSALS[report->refusal]);
    } else if (report->kind == REPORT_REFUSAL && (live_refusal_hangs_up(report->refusal) || line->state != LINE_UP)) {
        drop(line, LIVE_REFUSALS[report->refusal], now_ms);
    } else if (report->kind == REPORT_ROOM || line->state == LINE_UP) {
        /* A room that has since been deleted must not be made anew, without its moves. */
        line->opening.kind = REQUEST_JOIN;
        line->state = LINE_UP;
        line->trouble = NULL;
        line->failures = 0;
        line->awaits_answer = false;
        line->due_ms = now_ms + LINE_HEARTBEAT_MS;
        return report->kind != REPORT_PONG;
    }
    return false;
}

static bool read_socket(Line *line, int64_t now_ms, Report *out) {
    SocketNews news = SOCKET_MESSAGE;
    bool has_report = false;
    while (line->socket != NULL && news == SOCKET_MESSAGE && !has_report) {
        Buffer message = {0};
        news = line->network->receive(line->socket, &message);
        if (news == SOCKET_CLOSED) {
            drop(line, NULL, now_ms);
        } else if (news == SOCKET_UNTRUSTED) {
            drop(line, N_("The server’s certificate cannot be trusted."), now_ms);
        } else if (news == SOCKET_MESSAGE && !live_parse_report((Span){buffer_text(&message), message.length}, out)) {
            end(line, N_("The server’s answer cannot be read. It may run another version of Outflank."));
        } else if (news == SOCKET_MESSAGE) {
            has_report = take_report(line, out, now_ms);
        }
        buffer_release(&message);
    }
    return has_report;
}

bool line_receive(Line *line, int64_t now_ms, Report *out) {
    /* First, since an answer may have come in time and waited through a sleep. */
    if (read_socket(line, now_ms, out)) {
        return true;
    }
    if (now_ms < line->due_ms) {
        return false;
    }
    if (line->socket == NULL) {
        dial(line, now_ms);
    } else if (line->awaits_answer) {
        drop(line, NULL, now_ms);
    } else {
        line_send(line, &(Request){.kind = REQUEST_PING}, now_ms);
    }
    return false;
}

int64_t line_wake_ms(const Line *line) {
    return line->due_ms;
}

void line_hurry(Line *line, int64_t now_ms) {
    if (line->state != LINE_ENDED && (line->socket == NULL || !line->awaits_answer)) {
        line->due_ms = now_ms;
    }
}

LineState line_state(const Line *line) {
    return line->state;
}

const char *line_trouble(const Line *line) {
    return line->trouble;
}
