/* What live play needs of the system that it runs on. src/net supplies it with libwebsockets, and src/web with the
 * browser's own. No call waits for the network. */
#pragma once

#include "base/folders.h"
#include "base/worker.h"
#include "live/address.h"

enum { SOCKET_MAX_MESSAGE_BYTES = 2 * LIVE_MAX_REQUEST_BYTES };

/* A server that gets this far ahead of the reader is hung up on, as is one that sends a larger message. */
enum { SOCKET_MAX_WAITING = 256 };

typedef struct Socket Socket;

typedef enum SocketNews {
    SOCKET_QUIET,
    SOCKET_MESSAGE,
    SOCKET_CLOSED,    /* or it never opened. The messages that came before are given first. */
    SOCKET_UNTRUSTED, /* the same, because of the server's certificate */
} SocketNews;

/* A server within this program. */
typedef struct Server Server;

typedef struct Network {
    /* A WebSocket to `name` in the server's folder. It follows no redirection. The waker is called when it has news. */
    Socket *(*open)(const ServerAddress *server, const char *name, Waker waker);
    void (*send)(Socket *socket, const char *text);         /* as soon as it is open */
    SocketNews (*receive)(Socket *socket, Buffer *message); /* appends */
    void (*close)(Socket *socket);

    /* Only in a web page: a plain request for `name` beside it. Whatever its host answers is the one message. */
    Socket *(*fetch)(const char *name);

    /* Only in a window, and as in server/server.h. `port` is the one wanted, and becomes the one that was free. */
    ShortText (*find_private_address)(void);
    LongText (*find_page)(const Folders *folders);
    Server *(*start_hosting)(const char *address, int *port, const char *page_folder, const char *rooms_folder,
                             Error *error);
    void (*stop_hosting)(Server *server);
} Network;

/* Called when a network is first needed. What it gives lasts as long as the program. */
typedef const Network *NetworkFinder(Error *error);
