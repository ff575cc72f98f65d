#include "server/system.h"

#include <string.h>

#ifdef _WIN32
#include <ws2tcpip.h>
typedef SOCKET Socket;
#else
#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
typedef int Socket;
#endif

bool system_parse_address(const char *figures, Address *out) {
    Address address;
    if (inet_pton(AF_INET, figures, address.bytes) == 1) {
        address = address_from_ipv4(address.bytes);
    } else if (inet_pton(AF_INET6, figures, address.bytes) != 1) {
        return false;
    }
    *out = address;
    return true;
}

bool system_find_peer(intptr_t socket, Address *out) {
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } peer = {.ipv6 = {0}};
    socklen_t length = sizeof peer;
    if (getpeername((Socket)socket, &peer.any, &length) != 0) {
        return false;
    }
    if (peer.any.sa_family == AF_INET) {
        *out = address_from_ipv4(&peer.ipv4.sin_addr);
    } else {
        memcpy(out->bytes, &peer.ipv6.sin6_addr, sizeof out->bytes);
    }
    return true;
}

void system_limit_output(intptr_t socket, int bytes) {
    setsockopt((Socket)socket, SOL_SOCKET, SO_SNDBUF, (const void *)&bytes, sizeof bytes);
}
