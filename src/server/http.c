/* One GET or HEAD to a connection. The page is a handful of files, and without bodies or a second request there is
 * nothing that this server and a proxy could read differently. */
#include "server/connection.h"

#include <string.h>

enum { CHUNK_BYTES = 16 << 10 };

typedef struct Answer {
    const char *status, *type, *caching;
    Span body;
} Answer;

static Answer answer_in_words(const char *status, const char *words) {
    return (Answer){status, "text/plain; charset=utf-8", "no-store", span_of(words)};
}

static Answer choose_answer(const Connection *connection, const char *path) {
    if (connection->excess != REFUSAL_NONE) {
        const bool is_full = connection->excess == REFUSAL_SERVER_FULL;
        return answer_in_words(is_full ? "503 Service Unavailable" : "429 Too Many Requests",
                               LIVE_REFUSALS[connection->excess]);
    }
    if (text_equals(path, "/" LIVE_GREETING_PATH)) {
        return answer_in_words("200 OK", LIVE_GREETING);
    }
    const PageFile *file = page_find(&connection->service->page, path);
    if (file == NULL) {
        return answer_in_words("404 Not Found", "There is no such file.\n");
    }
    return (Answer){.status = "200 OK",
                    .type = file->type,
                    .caching = file->is_versioned ? "public, max-age=31536000, immutable" : "no-cache",
                    .body = {file->contents.bytes, file->contents.length}};
}

static bool send_bytes(Connection *connection, Span bytes, enum lws_write_protocol kind) {
    unsigned char chunk[LWS_PRE + CHUNK_BYTES];
    memcpy(chunk + LWS_PRE, bytes.chars, bytes.length);
    lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, 3 * connection->service->limits.patience_seconds);
    lws_callback_on_writable(connection->socket);
    return lws_write(connection->socket, chunk + LWS_PRE, bytes.length, kind) >= 0;
}

bool http_answer(Connection *connection, const char *path) {
    const bool is_head = lws_hdr_total_length(connection->socket, WSI_TOKEN_HEAD_URI) > 0;
    const bool is_get = lws_hdr_total_length(connection->socket, WSI_TOKEN_GET_URI) > 0;
    const Answer answer =
        is_get || is_head ? choose_answer(connection, path) : answer_in_words("405 Method Not Allowed", "");
    const LongText head = text_format_long("HTTP/1.1 %s\r\n"
                                           "Content-Type: %s\r\n"
                                           "Content-Length: %zu\r\n"
                                           "Cache-Control: %s\r\n"
                                           "Allow: GET, HEAD\r\n"
                                           "X-Content-Type-Options: nosniff\r\n"
                                           "Content-Security-Policy: frame-ancestors 'self'\r\n"
                                           "Connection: close\r\n\r\n",
                                           answer.status, answer.type, answer.body.length, answer.caching);
    connection->unsent = is_head ? span_of("") : answer.body;
    return send_bytes(connection, span_of(head.chars), LWS_WRITE_HTTP_HEADERS);
}

bool http_send_more(Connection *connection) {
    const Span chunk = {connection->unsent.chars, (size_t)int64_min((int64_t)connection->unsent.length, CHUNK_BYTES)};
    connection->unsent = span_after(connection->unsent, chunk.length);
    return chunk.length > 0 && send_bytes(connection, chunk, LWS_WRITE_HTTP);
}
