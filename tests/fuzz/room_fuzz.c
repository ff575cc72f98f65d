/* The protocol's parser and the rooms behind it. The input is a script whose steps each follow a "|": a digit and what
 * that visitor says, or one letter for what befalls the server. The whole is also tried as a report and as a file. */
#include "base/memory.h"
#include "fuzz/fuzz.h"
#include "server/lobby.h"
#include "server/room_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistr.h>

enum { VISITORS = 6, ROOMS = 2 };

static const LiveToken IDS[ROOMS] = {{"roomroomroomroomroomroom22"}, {"roomroomroomroomroomroom33"}};
static const ServerLimits LIMITS = {.rooms = ROOMS, .rooms_per_address = 1, .idle_hours = 2};

typedef struct World {
    Lobby *lobby;
    int64_t now_ms;
    Visitor visitors[VISITORS]; /* the last goes to the second room */
    bool has_write;
    RoomWrite write;
    bool is_stored[ROOMS];
    Room stored[ROOMS];
} World;

static int room_index(const LiveToken *id) {
    return live_token_matches(id, &IDS[1]);
}

static void reconnect(World *world, int index) {
    visitor_leave(&world->visitors[index]);
    world->visitors[index] = (Visitor){.room_id = IDS[index == VISITORS - 1], .address = {{(uint8_t)(index % 2)}}};
}

static void check_report(const World *world, const Visitor *visitor, const Report *report) {
    Buffer text = {0};
    Report read;
    live_format_report(report, &text);
    fuzz_require(text.length <= (size_t)2 * LIVE_MAX_REQUEST_BYTES, "a report is of a bounded size");
    fuzz_require(u8_check((const uint8_t *)text.bytes, text.length) == NULL, "a report is UTF-8");
    fuzz_require(live_parse_report((Span){text.bytes, text.length}, &read), "a report can be read");
    buffer_release(&text);
    if (report->kind == REPORT_ROOM) {
        const int index = room_index(&visitor->room_id);
        const Room *stored = &world->stored[index];
        fuzz_require(world->is_stored[index] && read.room.step == stored->step &&
                         position_equals(&read.room.game.position, &stored->game.position) &&
                         read.room.game.forfeit == stored->game.forfeit,
                     "only what is stored is shown");
        fuzz_require(!read.room.is_seated || live_token_matches(&visitor->key, &stored->keys[read.room.side]),
                     "only a key has a seat");
    }
}

static void store(World *world) {
    const int index = room_index(&world->write.id);
    const Room before = world->stored[index];
    const Room *room = &world->write.room;
    if (!world->write.is_removal) {
        Buffer text = {0};
        room_file_format(room, &text);
        fuzz_require(room_file_parse(text.bytes, &world->stored[index]), "a room's file can be read");
        buffer_release(&text);
        for (Side side = 0, found; side < SIDE_COUNT && world->is_stored[index]; side++) {
            fuzz_require(before.keys[side].chars[0] == '\0' || room_find_seat(room, &before.keys[side], &found),
                         "a seat is never taken away");
        }
    }
    world->is_stored[index] = !world->write.is_removal;
}

static void finish_write(World *world, bool is_done) {
    if (world->has_write) {
        if (is_done || world->write.is_removal) {
            store(world);
        }
        lobby_finish_write(world->lobby, &world->write, is_done, world->now_ms);
        world->has_write = false;
    }
}

static void restart(World *world) {
    for (int i = 0; i < VISITORS; i++) {
        reconnect(world, i);
    }
    lobby_destroy(world->lobby);
    world->lobby = lobby_create(&LIMITS);
    world->has_write = false;
    for (int i = 0; i < ROOMS; i++) {
        if (world->is_stored[i]) {
            lobby_restore(world->lobby, &IDS[i], &world->stored[i], 0, world->now_ms);
        }
    }
}

static void take_step(World *world, char kind, Span text) {
    if (kind >= '0' && kind < '0' + VISITORS) {
        lobby_hear(world->lobby, &world->visitors[kind - '0'], text, world->now_ms);
    } else if (kind >= 'A' && kind < 'A' + VISITORS) {
        reconnect(world, kind - 'A');
    } else if (kind == 'w' || kind == 'f') {
        finish_write(world, kind == 'w');
    } else if (kind == 'r') {
        restart(world);
    } else {
        world->now_ms += kind == 'h' ? 3600000 : 20000;
        lobby_tick(world->lobby, world->now_ms);
    }
    world->has_write = world->has_write || lobby_take_write(world->lobby, &world->write);
    for (int i = 0; i < VISITORS; i++) {
        for (Report report; visitor_take_report(&world->visitors[i], world->now_ms, &report);) {
            check_report(world, &world->visitors[i], &report);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    World *world = memory_allocate(1, sizeof *world);
    restart(world);
    for (Span rest = {(const char *)data, size}; rest.length > 0;) {
        const Span step = {rest.chars, span_find_any(rest, "|")};
        if (step.length > 0) {
            take_step(world, step.chars[0], span_after(step, 1));
        }
        rest = span_after(rest, step.length + 1);
    }
    char *whole = memory_allocate(size + 1, 1);
    memcpy(whole, data, size);
    live_parse_report((Span){(const char *)data, size}, &(Report){0});
    room_file_parse(whole, &world->stored[0]);
    free(whole);
    lobby_destroy(world->lobby);
    free(world);
    return 0;
}
