/* The referee of one room. A Room is a value, and knows nothing of connections or of the disk. */
#pragma once

#include "live/protocol.h"

typedef struct Room {
    LiveToken keys[SIDE_COUNT]; /* of those who play each colour in this round; empty for a free seat */
    LiveToken invitation;       /* empty once it is used */
    int step, round;
    bool wants_rematch[SIDE_COUNT];
    bool have_met;         /* both players have been here at once in this round, so the clock has started */
    int64_t clock_from_ms; /* the mover has yet to be charged from this moment on, which may be still to come */
    Game game;
} Room;

/* Keeps of the request's game only what two players agree on. */
Refusal room_begin(const Request *create, Room *out);

bool room_find_seat(const Room *room, const LiveToken *key, Side *out);

/* Each of these gives whether the room changed. */

/* Gives the free seat to a newcomer who brings the invitation. */
bool room_seat(Room *room, const Request *join);
/* Both players are here, so a clock that was waiting for them runs. */
bool room_meet(Room *room, int64_t now_ms);
/* Ends the game if the mover's time is up. */
bool room_check_flag(Room *room, int64_t now_ms);
/* A move, an undo, a resignation or a wish for a rematch. One that comes too late is neither done nor refused. */
bool room_apply(Room *room, Side side, const Request *request, int64_t now_ms, Refusal *refusal);

bool room_is_clock_running(const Room *room, int64_t now_ms);

/* When the mover's time will be up, or NEVER. */
int64_t room_flag_ms(const Room *room);

/* What the holder of `key` sees, less who is present. */
RoomView room_view(const Room *room, const LiveToken *key, int64_t now_ms);
