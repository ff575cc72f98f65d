/* Devices that play through a real server on the loopback address, each with a cable that a test can pull. */
#pragma once

#include "app/app.h"
#include "app/live.h"
#include "base/clock.h"
#include "server/server.h"
#include "support/check.h"
#include "support/fixture.h"

/* A cable that is out loses everything, and neither end is told. */
typedef enum Cable { CABLE_IN, CABLE_OUT, CABLE_ONLY_SENDS } Cable;

typedef struct Device {
    Folders folders;
    App *app;
    Cable cable;
    int64_t ahead_ms; /* of the real time */
} Device;

typedef struct Table {
    Folders folders; /* the server's */
    Server *server;
    ServerAddress address;
    Device ana, ben, cy;
} Table;

int table_set_up(void **state);
int table_tear_down(void **state);
#define TABLE_TEST(test) cmocka_unit_test_setup_teardown(test, table_set_up, table_tear_down)

/* On the port that it had before. */
void table_start_server(Table *table);
void table_stop_server(Table *table);

/* Gives every device a turn. One whose line is down is spared the wait before it dials again. */
void table_step(Table *table);

/* Steps until the condition holds, for up to half a minute. */
#define AWAIT(table, condition)                                                                                        \
    for (const int64_t deadline_ms = clock_now_ms() + 30000; table_step(table), !(condition);)                         \
    assert_true(clock_now_ms() < deadline_ms && #condition)

/* Ana invites Ben to `game` as Black, and he joins. Gives the invitation. */
LiveLink table_begin(Table *table, Game game);

/* Waits until the device shows the room. */
void table_join(Table *table, Device *device, const LiveLink *link);

/* Whoever is to move plays each of these, and the other is waited for. */
void table_play(Table *table, const char *moves);

/* Whether both are connected, and the server has confirmed the same game to them. */
bool table_is_settled(const Table *table);

void device_restart(Device *device);
void device_play(const Device *device, const char *square);
int64_t device_now_ms(const Device *device);
Session *device_session(const Device *device);
const Game *device_game(const Device *device);
const LiveStatus *device_status(const Device *device);

/* Takes its notices, and says whether one of them holds `text`. */
bool device_was_told(const Device *device, const char *text);
