/* The folder of rooms, with a file named ID.ini for each. Threads do the writing, so nobody waits for another's disk.
 */
#pragma once

#include "server/lobby.h"

typedef struct Store Store;

/* Locks the folder, and restores its rooms to `lobby` at the time 0. The lobby is borrowed until the end. A damaged
 * room is set aside. `waker` is called when a write has ended. */
Store *store_create(const char *folder, Lobby *lobby, Waker waker, ServerLog *log, Error *error);

/* Waits for the writes under way. */
void store_destroy(Store *store);

/* Tells the lobby of the writes that have ended, and starts those that it is waiting for. Gives whether any ended. */
bool store_serve(Store *store, int64_t now_ms);
