#include "net/socket.h"

#include "base/memory.h"

#include <libwebsockets.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* The library would otherwise make room for as many files as the process may open. */
enum { MOST_FILES = 16 };

/* Long enough for a thread to end, unless it is looking a name up. */
enum { CLOSING_PATIENCE_MS = 100 };

typedef struct Queue {
    Buffer messages[SOCKET_MAX_WAITING];
    int first, count;
} Queue;

struct Socket {
    ServerAddress server;
    ShortText path;
    Worker *worker;

    /* The thread's own: */
    struct lws *connection; /* once it is open */
    Buffer fragments;

    pthread_mutex_t mutex;       /* for the rest */
    struct lws_context *context; /* while the thread can be woken through it */
    Waker waker;
    Queue incoming, outgoing;
    SocketNews ending; /* SOCKET_QUIET until it has ended */
};

/* Takes the message over, unless the queue is full. */
static bool push(Queue *queue, Buffer *message) {
    if (queue->count == SOCKET_MAX_WAITING) {
        return false;
    }
    queue->messages[(queue->first + queue->count++) % SOCKET_MAX_WAITING] = *message;
    *message = (Buffer){0};
    return true;
}

/* Appends the oldest to `out`. */
static bool pop(Queue *queue, Buffer *out) {
    if (queue->count == 0) {
        return false;
    }
    Buffer *oldest = &queue->messages[queue->first];
    buffer_append(out, buffer_text(oldest), oldest->length);
    buffer_release(oldest);
    queue->first = (queue->first + 1) % SOCKET_MAX_WAITING;
    queue->count--;
    return true;
}

static void end(Socket *socket, SocketNews ending) {
    pthread_mutex_lock(&socket->mutex);
    if (socket->ending == SOCKET_QUIET) {
        socket->ending = ending;
        waker_wake(socket->waker);
    }
    pthread_mutex_unlock(&socket->mutex);
}

static bool read_fragment(Socket *socket, struct lws *connection, const void *bytes, size_t length) {
    if (socket->fragments.length + length > SOCKET_MAX_MESSAGE_BYTES) {
        return false;
    }
    buffer_append(&socket->fragments, bytes, length);
    if (!lws_is_final_fragment(connection) || lws_remaining_packet_payload(connection) > 0) {
        return true;
    }
    pthread_mutex_lock(&socket->mutex);
    const bool is_taken = push(&socket->incoming, &socket->fragments);
    waker_wake(socket->waker);
    pthread_mutex_unlock(&socket->mutex);
    return is_taken;
}

static bool write_next(Socket *socket, struct lws *connection) {
    static const char HEADROOM[LWS_PRE] = {0};
    Buffer frame = {0};
    buffer_append(&frame, HEADROOM, LWS_PRE);
    pthread_mutex_lock(&socket->mutex);
    const bool has_message = pop(&socket->outgoing, &frame);
    pthread_mutex_unlock(&socket->mutex);
    bool is_sound = true;
    if (has_message) {
        is_sound =
            lws_write(connection, (unsigned char *)frame.bytes + LWS_PRE, frame.length - LWS_PRE, LWS_WRITE_TEXT) >= 0;
        lws_callback_on_writable(connection);
    }
    buffer_release(&frame);
    return is_sound;
}

static int handle_event(struct lws *connection, enum lws_callback_reasons reason, void *user, void *bytes,
                        size_t length) {
    Socket *socket = lws_context_user(lws_get_context(connection));
    (void)user;
    if (reason == LWS_CALLBACK_CLIENT_RECEIVE) {
        return read_fragment(socket, connection, bytes, length) ? 0 : -1;
    }
    if (reason == LWS_CALLBACK_CLIENT_WRITEABLE) {
        return write_next(socket, connection) ? 0 : -1;
    }
    if (reason == LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION && length == 0) {
        end(socket, SOCKET_UNTRUSTED);
        return -1;
    }
    if (reason == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        socket->connection = connection;
    } else if (reason == LWS_CALLBACK_CLIENT_CLOSED || reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR) {
        socket->connection = NULL;
        end(socket, SOCKET_CLOSED);
    }
    if ((reason == LWS_CALLBACK_CLIENT_ESTABLISHED || reason == LWS_CALLBACK_EVENT_WAIT_CANCELLED) &&
        socket->connection != NULL) {
        lws_callback_on_writable(socket->connection);
    }
    return 0;
}

static bool dial(const Socket *socket, struct lws_context *context) {
    const struct lws_client_connect_info call = {.context = context,
                                                 .address = socket->server.host.chars,
                                                 .port = socket->server.port,
                                                 .host = socket->server.authority.chars,
                                                 .path = socket->path.chars,
                                                 /* A redirection would take the seat's key to another server. */
                                                 .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT |
                                                                   (socket->server.is_secure ? LCCSCF_USE_SSL : 0),
                                                 .alpn = "http/1.1"};
    return lws_client_connect_via_info(&call) != NULL;
}

/* Returns whether the socket is still in use. */
static bool offer_context(Socket *socket, struct lws_context *context) {
    pthread_mutex_lock(&socket->mutex);
    socket->context = context;
    const bool is_in_use = socket->ending == SOCKET_QUIET;
    pthread_mutex_unlock(&socket->mutex);
    return is_in_use;
}

static void run(void *job, const atomic_bool *stop) {
    (void)stop;
    static const struct lws_protocols PROTOCOLS[] = {{.name = "outflank", .callback = handle_event}, {0}};
    Socket *socket = job;
    const struct lws_context_creation_info settings = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = PROTOCOLS,
        .options = socket->server.is_secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0,
        .http_proxy_address = "",
        .fd_limit_per_thread = MOST_FILES,
        .gid = -1,
        .uid = -1,
        .user = socket};
    struct lws_context *context = lws_create_context(&settings);
    if (context != NULL) {
        bool is_sound = dial(socket, context);
        while (is_sound && offer_context(socket, context)) {
            is_sound = lws_service(context, 0) >= 0;
        }
        offer_context(socket, NULL);
        lws_context_destroy(context);
    }
    end(socket, SOCKET_CLOSED);
}

Socket *socket_create(const ServerAddress *server, const char *name, Waker waker) {
    lws_set_log_level(0, NULL);
    Socket *socket = memory_allocate(1, sizeof *socket);
    socket->server = *server;
    socket->path = text_format("%s%s", server->path.chars, name);
    socket->waker = waker;
    pthread_mutex_init(&socket->mutex, NULL);
    Error tried_again_later;
    socket->worker = worker_create((Waker){0}, &tried_again_later);
    if (socket->worker != NULL) {
        worker_start(socket->worker, run, socket);
    } else {
        end(socket, SOCKET_CLOSED);
    }
    return socket;
}

/* With the mutex held. */
static void wake_thread(const Socket *socket) {
    if (socket->context != NULL) {
        lws_cancel_service(socket->context);
    }
}

void socket_send(Socket *socket, const char *text) {
    Buffer message = {0};
    buffer_append_text(&message, text);
    pthread_mutex_lock(&socket->mutex);
    if (!push(&socket->outgoing, &message)) {
        socket->ending = SOCKET_CLOSED;
    }
    wake_thread(socket);
    pthread_mutex_unlock(&socket->mutex);
    buffer_release(&message);
}

SocketNews socket_receive(Socket *socket, Buffer *message) {
    pthread_mutex_lock(&socket->mutex);
    const SocketNews news = pop(&socket->incoming, message) ? SOCKET_MESSAGE : socket->ending;
    pthread_mutex_unlock(&socket->mutex);
    return news;
}

static void release(void *job) {
    Socket *socket = job;
    for (int i = 0; i < SOCKET_MAX_WAITING; i++) {
        buffer_release(&socket->incoming.messages[i]);
        buffer_release(&socket->outgoing.messages[i]);
    }
    buffer_release(&socket->fragments);
    pthread_mutex_destroy(&socket->mutex);
    free(socket);
}

void socket_destroy(Socket *socket) {
    pthread_mutex_lock(&socket->mutex);
    socket->waker = (Waker){0};
    socket->ending = SOCKET_CLOSED;
    wake_thread(socket);
    pthread_mutex_unlock(&socket->mutex);
    if (socket->worker == NULL) {
        release(socket);
        return;
    }
    worker_wait_for(socket->worker, CLOSING_PATIENCE_MS);
    worker_abandon(socket->worker, release);
}
