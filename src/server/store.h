/* The folder of rooms, with a file named ID.ini for each. Threads do the writing, so nobody waits for another's disk.
 */
#pragma once

#include "server/lobby.h"

typedef struct RoomStore RoomStore;

/* Locks the folder, and restores its rooms to `lobby` at the time 0. The lobby is borrowed until the end. A damaged
 * room is set aside. `waker` is called when a write has ended. */
RoomStore *room_store_create(const char *folder, Lobby *lobby, Waker waker, ServerLog *log, Error *error);

/* Waits for the writes under way. */
void room_store_destroy(RoomStore *store);

/* Tells the lobby of the writes that have ended, and starts those that it is waiting for. Gives whether any ended. */
bool room_store_serve(RoomStore *store, int64_t now_ms);
