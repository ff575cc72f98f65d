/* A room in use, and its visitors. A request changes a draft at once, so that it is timed fairly, but visitors are only
 * ever shown what is on the disk. */
#pragma once

#include "base/worker.h"
#include "server/address.h"
#include "server/rate.h"
#include "server/room.h"

enum { MOST_SPECTATORS = 32, MOST_VISITORS_IN_A_SEAT = 4 };

typedef struct OpenRoom OpenRoom;

/* One connection. Its owner sets the first three members and zeroes the rest. It holds what it is owed, not a queue of
 * messages, so one that never reads costs no more than one that does. */
typedef struct Visitor {
    LiveToken room_id;
    Address address;
    Waker waker; /* called when it may have a report to take */

    LiveToken key;
    Rate rate;
    OpenRoom *room;         /* NULL before it has joined, and once it is dismissed */
    struct Visitor *next;   /* in that room, from the newest to the oldest */
    int64_t awaited_change; /* it is not shown the room until this one is stored */
    bool has_seen_room;
    bool is_dismissed; /* by a refusal that hangs up */
    Refusal owed_refusal;
    bool is_owed_room, is_owed_pong, is_owed_emote[SIDE_COUNT];
    Emote emotes[SIDE_COUNT];
} Visitor;

struct OpenRoom {
    LiveToken id;
    Address creator; /* as a subscriber. It is never stored, so a restart forgets it. */
    Room stored;     /* meaningless while stored_change is 0 */
    Room *draft;     /* what it will be, while some changes are not stored; otherwise NULL */
    int64_t change, stored_change;
    int64_t changed_ms;
    int64_t due_ms; /* when open_room_tick next has something to do */
    Visitor *visitors;

    /* These are the lobby's. */
    bool is_closed;  /* only its file is left to remove */
    bool is_writing; /* or waiting to */
    OpenRoom *next_to_write;
};

/* Makes `changed` the draft. */
void open_room_change(OpenRoom *room, const Room *changed, int64_t now_ms);

/* Seats the visitor, or lets it watch. */
void open_room_admit(OpenRoom *room, Visitor *visitor, const Request *opening, int64_t now_ms);

/* Any later request of a visitor who is in the room. */
void open_room_hear(OpenRoom *room, Visitor *visitor, const Request *request, int64_t now_ms);

void open_room_tick(OpenRoom *room, int64_t now_ms);

/* The draft as it was after `change` is on the disk. */
void open_room_commit(OpenRoom *room, const Room *written, int64_t change, int64_t now_ms);

/* Drops the draft, which could not be stored. */
void open_room_roll_back(OpenRoom *room, int64_t now_ms);

/* Dismisses every visitor, and frees the draft. */
void open_room_empty(OpenRoom *room, Refusal refusal);

void visitor_refuse(Visitor *visitor, Refusal refusal);

/* Takes it out of its room, if it is in one. This must come before its memory is released. */
void visitor_leave(Visitor *visitor);

bool visitor_has_report(const Visitor *visitor);

/* Gives false if it has none. */
bool visitor_take_report(Visitor *visitor, int64_t now_ms, Report *out);
