/* A WebSocket on libwebsockets, as live/network.h describes it. Each has a thread of its own, since the library waits
 * while it looks a name up. Certificates are checked against the system's, and no proxy is used. */
#pragma once

#include "live/network.h"

Socket *socket_create(const ServerAddress *server, const char *name, Waker waker);
void socket_send(Socket *socket, const char *text);
SocketNews socket_receive(Socket *socket, Buffer *message);
void socket_destroy(Socket *socket);
