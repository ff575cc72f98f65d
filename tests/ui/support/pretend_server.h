/* The network of every Driver. It goes nowhere: the test reads what was sent, and says what the server answers. */
#pragma once

#include "app/live.h"
#include "ui/support/driver.h"

#define PRETEND_ROOM "aaaaabbbbbcccccdddddeeeeef"
#define PRETEND_INVITATION "22222333334444455555666667"
#define PRETEND_LINK "https://games.example/#room=" PRETEND_ROOM "&invite=" PRETEND_INVITATION

typedef struct PretendServer {
    const char *private_address, *page_folder; /* of this computer */
    ShortText hosted_at;                       /* while it hosts */
    ShortText called;                          /* the latest socket's address */
    int open_sockets;
    Request request; /* the latest */
    RoomView room;   /* which pretend_show_room sends */
    const char *answer;
    bool hangs_up;
} PretendServer;

/* There is one at a time. Resetting puts this computer on a home network, with a page to serve. */
PretendServer *pretend_server(void);
void pretend_reset(void);
const Network *pretend_find_network(Error *error);

/* Each ends with a frame. */
void pretend_send(Driver *driver, const char *message);
void pretend_report(Driver *driver, const Report *report);
void pretend_show_room(Driver *driver);
void pretend_hang_up(Driver *driver);

/* Follows PRETEND_LINK, and takes White's seat against Ana in a five-minute game after `moves`. */
void pretend_join(Driver *driver, const char *moves);

/* Presses Invite a friend, agrees to host, and has the room made. */
void pretend_host(Driver *driver);
