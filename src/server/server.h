/* A server of live games: it serves the web page and referees rooms, on threads of its own. outflank-server is little
 * more than this, and the desktop game hosts a room with the same calls. */
#pragma once

#include "base/error.h"
#include "base/folders.h"

enum { SERVER_DEFAULT_PORT = 8064 };

typedef struct ServerLimits {
    int connections; /* in all */
    int connections_per_address;
    int rooms;
    int rooms_per_address; /* that it created */
    int idle_hours;        /* after which a room that nothing has changed is deleted */
    int patience_seconds;  /* for a first message, and between pings; thrice this for a peer that stops altogether */
} ServerLimits;

extern const ServerLimits SERVER_DEFAULT_LIMITS;

/* Takes a line that holds nothing which a client wrote. It is called on the server's threads. */
typedef void ServerLog(const char *line);

/* The strings are borrowed for the call alone. */
typedef struct ServerSettings {
    const char *address;      /* the one IPv4 or IPv6 address to listen on, in figures */
    int port;                 /* 0 takes any that is free */
    const char *page_folder;  /* NULL serves no page */
    const char *rooms_folder; /* made if it is missing; one server at a time can use it */
    const char *proxy;        /* the address whose X-Forwarded-For is believed, or NULL */
    ServerLimits limits;
    ServerLog *log; /* may be NULL */
} ServerSettings;

typedef struct Server Server;

/* When this returns, the stored rooms are open again and the server is listening. */
Server *server_create(const ServerSettings *settings, Error *error);

/* Hangs up on everyone, and waits for the writes under way. The rooms stay in their folder. */
void server_destroy(Server *server);

int server_port(const Server *server);

/* The folder of the page that came with this program, or that `./run web` built in its checkout. Empty if neither. */
LongText server_find_page(const Folders *folders);

/* This machine's IPv4 address on its home network: one in 10/8, 172.16/12 or 192.168/16. Empty if it has none. */
ShortText server_find_private_address(void);
