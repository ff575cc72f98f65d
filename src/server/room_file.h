/* A room's file: an ordinary save, under a comment that holds the seats. One file means that one rename stores both. */
#pragma once

#include "server/room.h"

void room_file_format(const Room *room, Buffer *out);

/* `text` is a string. The room's clock_from_ms is left at 0. */
bool room_file_parse(const char *text, Room *out);
