/* Playing a friend on another device, as it happens. */
#pragma once

#include "app/live.h"
#include "ui/kit/play_mode.h"

extern const PlayMode LIVE_MODE;

/* Finds a home for a room in which player one of `game` invites the other, and starts it there. */
void invite_friend(ScreenStack *stack, const Game *game);

/* Asks whether to host the room of the game in progress again. */
void invite_offer_to_resume(ScreenStack *stack);

/* Asks for the address of the server that invitations are to use. */
void invite_ask_for_server(ScreenStack *stack);

/* The links to the game in progress. */
void invitation_dialog_open(ScreenStack *stack);

/* Joins or watches the game whose link is in `text`. */
void join_open_link(ScreenStack *stack, const char *text);

/* Why a room that was to be made or joined is not there yet. */
LongText join_describe_delay(const LiveStatus *status);
