/* All the rooms of a server, with the limits on them. It touches no socket, disk or clock: messages and the time come
 * in, and reports and files to write are taken out. */
#pragma once

#include "server/open_room.h"
#include "server/server.h"

enum { MESSAGE_BURST = 20, MESSAGES_PER_SECOND = 5 };

/* How long after a restart a clock waits for both players to come back. */
enum { RESTART_GRACE_MS = 30000 };

typedef struct Lobby Lobby;

Lobby *lobby_create(const ServerLimits *limits);

/* Every visitor must have left. */
void lobby_destroy(Lobby *lobby);

/* Opens a room that was last stored `age_ms` ago. Its mover's turn begins again. */
void lobby_restore(Lobby *lobby, const LiveToken *id, const Room *room, int64_t age_ms, int64_t now_ms);

/* Counts anything that a visitor sends against its rate, and dismisses it if that is passed. */
void lobby_count_message(Visitor *visitor, int64_t now_ms);

void lobby_hear(Lobby *lobby, Visitor *visitor, Span message, int64_t now_ms);

/* Lets flags fall and old rooms go. */
void lobby_tick(Lobby *lobby, int64_t now_ms);

/* A room has one of these under way at most. */
typedef struct RoomWrite {
    LiveToken id;
    bool is_removal;
    Room room;
    int64_t change;
} RoomWrite;

/* Gives the one that has waited longest, or false. Each must come back through lobby_finish_write. */
bool lobby_take_write(Lobby *lobby, RoomWrite *out);
void lobby_finish_write(Lobby *lobby, const RoomWrite *write, bool is_done, int64_t now_ms);
