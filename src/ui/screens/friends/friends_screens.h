/* Two friends: the card on which they choose a game, and what playing each other adds to the play screen. */
#pragma once

#include "ui/kit/play_mode.h"

void friends_screen_open(ScreenStack *stack);

/* For two people at this screen, and for a game by link. */
extern const PlayMode ONE_SCREEN_MODE, LINK_MODE;

/* The score between the players of the game in progress, as a sentence; nothing if that game does not count. */
ShortText one_screen_describe_score(ScreenStack *stack);

/* Starts a game by link, in which player one is played here. */
void link_mode_start(ScreenStack *stack, const Game *chosen);

/* Opens the game that a link holds; or says why it does not, and changes nothing. */
void link_mode_receive(ScreenStack *stack, const Game *link);

/* Shares or copies the link of the game in progress. */
void link_mode_send(ScreenStack *stack);
