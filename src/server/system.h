/* What the server needs of the operating system, beyond what base and libwebsockets give it. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "server/address.h"

bool system_parse_address(const char *figures, Address *out);
bool system_find_peer(intptr_t socket, Address *out);

/* Caps what the system holds for a peer that does not read. */
void system_limit_output(intptr_t socket, int bytes);

enum { MOST_INTERFACES = 64 };

/* The IPv4 addresses that are up and are not one end of a tunnel. Gives their number, or -1. */
int system_list_interfaces(Interface out[MOST_INTERFACES]);

/* Raises the limit on open files and sockets, and gives how many of those `wanted` there may be. */
int system_allow_files(int wanted);

bool system_is_link(const char *path);

#define UNFINISHED_SUFFIX ".new"

/* As files_write, but for this user alone, and without its look through the whole folder: a crash may leave a file
 * named with UNFINISHED_SUFFIX. Gives 0, or an errno. */
int system_write_private(const char *path, const Buffer *contents);
