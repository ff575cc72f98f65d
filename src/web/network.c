#include "web/network.h"

#include "web/bridge.h"

#include <stdlib.h>
#include <string.h>

/* A Socket is only the script's number for one. */
IMPORT(network, open) Socket *page_open_socket(const char *url, int most_bytes, int most_waiting);
IMPORT(network, fetch) Socket *page_fetch(const char *name);
IMPORT(network, send) void page_send(Socket *socket, const char *text);
IMPORT(network, receive) char *page_receive(Socket *socket); /* to be freed; NULL if nothing is waiting */
IMPORT(network, isClosed) bool page_is_closed(Socket *socket);
IMPORT(network, close) void page_close_socket(Socket *socket);

static Socket *open_socket(const ServerAddress *server, const char *name, Waker waker) {
    (void)waker;
    const LongText url = text_format_long("ws%s%s", server->url.chars + strlen("http"), name);
    return page_open_socket(url.chars, SOCKET_MAX_MESSAGE_BYTES, SOCKET_MAX_WAITING);
}

static SocketNews receive(Socket *socket, Buffer *message) {
    char *text = page_receive(socket);
    if (text == NULL) {
        return page_is_closed(socket) ? SOCKET_CLOSED : SOCKET_QUIET;
    }
    buffer_append_text(message, text);
    free(text);
    return SOCKET_MESSAGE;
}

const Network *network_find(Error *error) {
    (void)error;
    static const Network NETWORK = {
        .open = open_socket, .send = page_send, .receive = receive, .close = page_close_socket, .fetch = page_fetch};
    return &NETWORK;
}
