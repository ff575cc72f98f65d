/* What this device must remember to return to its live games. It is kept apart from the games, and below the folders
 * that a backup takes, so that no save, export, link or backup ever holds a seat's key. */
#pragma once

#include "live/address.h"
#include "profile/store.h"

typedef enum Role { ROLE_GUEST, ROLE_INVITER, ROLE_HOST /* an inviter whose room is in this program */ } Role;

/* Enums are held as ints, as in the settings. */
typedef struct Ticket {
    int number; /* from 1. It is the seed of the room's games here, which is how a save finds its way back */
    int role;
    LiveLink link; /* as it was received, or as the friend is to receive it */
    LiveToken key;
    bool has_room; /* the server has shown the room at least once */
    bool has_started;
    bool is_at_board; /* the player has not left it, though the program may have ended */
    int game_id;      /* of the room's latest game */
    bool has_ended;   /* the server has said that this game is over */
} Ticket;

/* With a new number and key, and no link yet. */
bool ticket_make(Role role, Ticket *out, Error *error);

/* A server says how a game stands. Whose it is, and what it counts for, is settled here, whatever the server said. */
void ticket_claim_room(const Ticket *ticket, RoomView *room);

/* Whether `game` is one to take to the ticket's room. Those that were finished there earlier are only records. */
bool ticket_fits(const Ticket *ticket, const Game *game);

/* Beyond these, the one that has gone unused the longest is forgotten. */
enum { TICKETS_KEPT = 40 };

/* Its value is for the functions below. */
extern const StoreFormat TICKETS_FORMAT;

/* Each gives false if there is none. Of two seats in one room, the guest's is found. */
bool tickets_find(Store *store, int64_t number, Ticket *out);
bool tickets_find_by_link(Store *store, const LiveLink *link, Ticket *out);

/* Adds it, or replaces the one with its number. */
void tickets_put(Store *store, const Ticket *ticket);
