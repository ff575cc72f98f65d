/* What lasts of the games that people play: the finished ones, the score between two friends, and those under way by
 * link. It watches the session. A link game's own file is the truth about it, since a link often opens in a new tab
 * while the old one is still there: a copy from anywhere else gives way to it. */
#pragma once

#include "base/folders.h"
#include "friends/link_games.h"
#include "friends/link_verdict.h"
#include "friends/rivals.h"
#include "session/session.h"

typedef struct Friends Friends;

/* Borrows `session` and `notices`. A game that is in the session already is taken to be the autosave's. */
Friends *friends_create(const Folders *folders, Session *session, Notices *notices);
void friends_destroy(Friends *friends);

/* Stores what the session has done. Call it before the autosave is written. */
void friends_update(Friends *friends, int64_t now_ms);

/* Takes up what another running copy has done to the link game in progress, and says whether there was anything. It
 * looks at most once a second. */
bool friends_catch_up(Friends *friends, int64_t now_ms);

/* Keeps a finished game, and counts it if it is between friends. Telling it twice does no harm. */
void friends_note_result(Friends *friends, const Game *game);

/* The address stays the same. friends_refresh reads it again. */
const Rivals *friends_rivals(const Friends *friends);
void friends_refresh(Friends *friends);

/* Whether the game in progress is by link, and is in its own file as it stands. */
bool friends_holds_game(const Friends *friends);

LinkGames friends_list_link_games(const Friends *friends);
bool friends_find_link_game(const Friends *friends, int id, Game *out);

/* Stores what link_verdict_merge makes of a link, and gives that game to be loaded. `name` is for a player whom the
 * link does not name. */
Game friends_take_link(Friends *friends, const Game *link, const char *name);

/* Notes that the game in progress is being sent, after which its moves stand. It fails if another running copy has
 * changed the game, which has then been taken up. */
bool friends_send(Friends *friends, int64_t now_ms);

/* If it is the game in progress, that goes on as a game at this screen. */
bool friends_forget_link_game(Friends *friends, int id, int64_t now_ms, Error *error);
