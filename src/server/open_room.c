#include "server/open_room.h"

#include "base/memory.h"

#include <stdlib.h>

static const Room *latest(const OpenRoom *room) {
    return room->draft != NULL ? room->draft : &room->stored;
}

typedef struct Attendance {
    int seated[SIDE_COUNT];
    int spectators;
} Attendance;

static Attendance count_visitors(const OpenRoom *room, const Room *seats) {
    Attendance attendance = {0};
    for (const Visitor *visitor = room->visitors; visitor != NULL; visitor = visitor->next) {
        Side side;
        ++*(room_find_seat(seats, &visitor->key, &side) ? &attendance.seated[side] : &attendance.spectators);
    }
    return attendance;
}

static void show_to_all(const OpenRoom *room) {
    for (Visitor *visitor = room->visitors; visitor != NULL; visitor = visitor->next) {
        visitor->is_owed_room = true;
        waker_wake(visitor->waker);
    }
}

void open_room_change(OpenRoom *room, const Room *changed, int64_t now_ms) {
    if (room->draft == NULL) {
        room->draft = memory_allocate(1, sizeof *room->draft);
    }
    *room->draft = *changed;
    room->change++;
    room->changed_ms = now_ms;
}

/* Ends a request that was tried on `next`. Its answer is the room, once all that the request saw is stored. */
static void conclude(OpenRoom *room, Visitor *visitor, Room *next, bool is_changed, int64_t now_ms) {
    const Attendance attendance = count_visitors(room, next);
    const bool are_both_here = attendance.seated[SIDE_BLACK] > 0 && attendance.seated[SIDE_WHITE] > 0;
    if ((are_both_here && room_meet(next, now_ms)) || is_changed) {
        open_room_change(room, next, now_ms);
    }
    visitor->awaited_change = room->change;
    visitor->is_owed_room = true;
    waker_wake(visitor->waker);
}

/* A phone that reconnects leaves dead connections behind, so it is the oldest that gives way. */
static void thin_out_seat(const OpenRoom *room, const LiveToken *key) {
    int count = 0;
    for (Visitor *visitor = room->visitors; visitor != NULL; visitor = visitor->next) {
        if (live_token_matches(&visitor->key, key) && ++count > MOST_VISITORS_IN_A_SEAT) {
            visitor_refuse(visitor, REFUSAL_TOO_MANY_CONNECTIONS);
            return;
        }
    }
}

void open_room_admit(OpenRoom *room, Visitor *visitor, const Request *opening, int64_t now_ms) {
    Room next = *latest(room);
    const bool is_changed = opening->kind == REQUEST_JOIN && room_seat(&next, opening);
    Side side;
    const bool is_seated = room_find_seat(&next, &opening->key, &side);
    if (!is_seated && opening->kind == REQUEST_CREATE) {
        visitor_refuse(visitor, REFUSAL_ROOM_TAKEN);
        return;
    }
    if (!is_seated && count_visitors(room, &next).spectators >= MOST_SPECTATORS) {
        visitor_refuse(visitor, REFUSAL_ROOM_CROWDED);
        return;
    }
    if (is_seated) {
        visitor->key = opening->key;
    }
    visitor->room = room;
    visitor->next = room->visitors;
    room->visitors = visitor;
    thin_out_seat(room, &visitor->key);
    conclude(room, visitor, &next, is_changed, now_ms);
    show_to_all(room);
}

static void pass_on_emote(const OpenRoom *room, Side side, Emote emote) {
    for (Visitor *visitor = room->visitors; visitor != NULL; visitor = visitor->next) {
        visitor->is_owed_emote[side] = visitor->has_seen_room;
        visitor->emotes[side] = emote;
        waker_wake(visitor->waker);
    }
}

void open_room_hear(OpenRoom *room, Visitor *visitor, const Request *request, int64_t now_ms) {
    Room next = *latest(room);
    Side side;
    Refusal refusal = REFUSAL_NONE;
    if (!room_find_seat(&next, &visitor->key, &side)) {
        refusal = REFUSAL_WATCHING;
    } else if (request->kind == REQUEST_EMOTE) {
        pass_on_emote(room, side, request->emote);
    } else {
        conclude(room, visitor, &next, room_apply(&next, side, request, now_ms, &refusal), now_ms);
    }
    if (refusal != REFUSAL_NONE) {
        visitor_refuse(visitor, refusal);
    }
}

/* A clock that is waiting is news when it starts. */
static void schedule(OpenRoom *room, int64_t now_ms) {
    room->due_ms = room->stored.clock_from_ms > now_ms ? room->stored.clock_from_ms : room_flag_ms(&room->stored);
}

void open_room_tick(OpenRoom *room, int64_t now_ms) {
    if (now_ms < room->due_ms || room->draft != NULL) {
        return;
    }
    Room next = room->stored;
    if (room_check_flag(&next, now_ms)) {
        open_room_change(room, &next, now_ms);
    } else if (room_is_clock_running(&next, now_ms)) {
        show_to_all(room);
    }
    schedule(room, now_ms);
}

static void drop_draft(OpenRoom *room) {
    free(room->draft);
    room->draft = NULL;
    room->change = room->stored_change;
}

void open_room_commit(OpenRoom *room, const Room *written, int64_t change, int64_t now_ms) {
    room->stored = *written;
    room->stored_change = change;
    if (change == room->change) {
        drop_draft(room);
        /* Nobody pays for a slow disk: the mover could not see the board until now. */
        room->stored.clock_from_ms = int64_max(written->clock_from_ms, now_ms);
    }
    schedule(room, now_ms);
    show_to_all(room);
}

void open_room_roll_back(OpenRoom *room, int64_t now_ms) {
    drop_draft(room);
    /* Nor for a full one: the turn begins again. */
    room->stored.clock_from_ms = int64_max(room->stored.clock_from_ms, now_ms);
    schedule(room, now_ms);
    for (Visitor *visitor = room->visitors, *next; visitor != NULL; visitor = next) {
        next = visitor->next;
        Side side;
        if (visitor->awaited_change > room->stored_change) {
            visitor->awaited_change = room->stored_change;
            const bool has_lost_seat =
                visitor->key.chars[0] != '\0' && !room_find_seat(&room->stored, &visitor->key, &side);
            visitor_refuse(visitor, has_lost_seat ? REFUSAL_SERVER_FULL : REFUSAL_NOT_SAVED);
        }
    }
    show_to_all(room);
}

void open_room_empty(OpenRoom *room, Refusal refusal) {
    while (room->visitors != NULL) {
        visitor_refuse(room->visitors, refusal);
    }
    drop_draft(room);
}

void visitor_refuse(Visitor *visitor, Refusal refusal) {
    if (visitor->is_dismissed) {
        return;
    }
    visitor->owed_refusal = refusal;
    if (live_refusal_hangs_up(refusal)) {
        visitor->is_dismissed = true;
        visitor_leave(visitor);
    }
    waker_wake(visitor->waker);
}

void visitor_leave(Visitor *visitor) {
    OpenRoom *room = visitor->room;
    if (room == NULL) {
        return;
    }
    Visitor **link = &room->visitors;
    while (*link != visitor) {
        link = &(*link)->next;
    }
    *link = visitor->next;
    visitor->room = NULL;
    show_to_all(room);
}

static void describe_room(const Visitor *visitor, int64_t now_ms, Report *out) {
    const OpenRoom *room = visitor->room;
    const Attendance attendance = count_visitors(room, &room->stored);
    *out = (Report){.kind = REPORT_ROOM, .room = room_view(&room->stored, &visitor->key, now_ms)};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        out->room.is_present[side] = attendance.seated[side] > 0;
    }
    /* One whose seat is not stored yet is neither. */
    out->room.spectators = count_visitors(room, latest(room)).spectators;
}

static bool can_be_shown_room(const Visitor *visitor) {
    return visitor->is_owed_room && visitor->room->stored_change >= visitor->awaited_change;
}

bool visitor_has_report(const Visitor *visitor) {
    return visitor->owed_refusal != REFUSAL_NONE ||
           (visitor->room != NULL && (can_be_shown_room(visitor) || visitor->is_owed_pong ||
                                      visitor->is_owed_emote[SIDE_BLACK] || visitor->is_owed_emote[SIDE_WHITE]));
}

bool visitor_take_report(Visitor *visitor, int64_t now_ms, Report *out) {
    if (!visitor_has_report(visitor)) {
        return false;
    }
    if (visitor->owed_refusal != REFUSAL_NONE) {
        *out = (Report){.kind = REPORT_REFUSAL, .refusal = visitor->owed_refusal};
        visitor->owed_refusal = REFUSAL_NONE;
    } else if (can_be_shown_room(visitor)) {
        describe_room(visitor, now_ms, out);
        visitor->is_owed_room = false;
        visitor->has_seen_room = true;
    } else if (visitor->is_owed_pong) {
        *out = (Report){.kind = REPORT_PONG};
        visitor->is_owed_pong = false;
    } else {
        const Side side = visitor->is_owed_emote[SIDE_BLACK] ? SIDE_BLACK : SIDE_WHITE;
        *out = (Report){.kind = REPORT_EMOTE, .side = side, .emote = visitor->emotes[side]};
        visitor->is_owed_emote[side] = false;
    }
    return true;
}
