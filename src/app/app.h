/* Outflank without its face: the game in progress and everything that lasts between runs. The window and the
 * terminal game are two faces on it. */
#pragma once

#include "arcade/arcade.h"
#include "formats/save_file.h"
#include "friends/friends.h"
#include "gauntlet/gauntlet.h"
#include "learn/learn.h"
#include "profile/backup.h"
#include "profile/settings.h"
#include "session/new_game.h"
#include "session/session.h"

typedef struct App App;
typedef struct Live Live; /* see app/live.h */

/* Reads the settings and the autosave, whose game waits, paused, in the session. `threads` is for the engine, 0
 * meaning all cores. The waker is called from another thread when app_update has something new to do. */
App *app_create(const Folders *folders, int threads, Waker waker);

/* Puts the game in progress away first. To have its clock up to the moment, pause the session before this. */
void app_destroy(App *app);

const Folders *app_folders(const App *app);
Waker app_waker(const App *app);
JobQueue *app_jobs(App *app);
Notices *app_notices(App *app);
Session *app_session(App *app);
Learn *app_learn(App *app);
Arcade *app_arcade(App *app);
Gauntlet *app_gauntlet(App *app);
Friends *app_friends(App *app);
Live *app_live(App *app);

/* What the ladder's stars and the Gauntlet's runs have earned together. */
Unlocks app_find_unlocks(const App *app);

/* The address stays the same for the app's life. */
const Settings *app_settings(const App *app);

/* Gives the settings to change. Follow it at once with app_commit_settings. */
Settings *app_edit_settings(App *app);
void app_commit_settings(App *app);

/* Silences this run without changing the settings. */
void app_set_hushed(App *app, bool is_hushed);

/* The player's own switch, which is remembered, and lifts a hush. */
void app_set_muted(App *app, bool is_muted);
bool app_is_muted(const App *app);

/* The server that invitations use, or "". One that is borrowed lasts for this run, or until the player sets another. */
const char *app_server(const App *app);
void app_borrow_server(App *app, const char *address);
void app_set_server(App *app, const char *address);

/* Seeds for games. After app_fix_seed they are that seed and then a sequence that follows from it. */
void app_fix_seed(App *app, int64_t seed);
int64_t app_next_seed(App *app);

/* Updates the session, and autosaves whatever has changed. Call it after every action and every wake-up. */
void app_update(App *app, int64_t now_ms);

/* When app_update next has something to do, unless the waker is called first; or NEVER. */
int64_t app_wake_ms(const App *app);

bool app_has_unfinished_game(const App *app);

/* Gives a game that begins here its id and its date, unless it has an id already. */
void app_stamp_new_game(Game *game);

/* Makes this the game in progress, paused. An unfinished game that it replaces goes to the saved games, and the
 * player is told. If that fails, the old game stays, and app_take_refusal says why. Every start comes through here. */
void app_start_game(App *app, const Game *game, int64_t now_ms);

/* Whether a game can be had again from where it came, as from a file; or not, as from the clipboard or a pipe. */
typedef enum GameOrigin { ORIGIN_LASTING, ORIGIN_FLEETING } GameOrigin;

/* The same for a game from elsewhere, whose title is offered again when it is next saved. */
void app_load_game(App *app, const SavedGame *saved, GameOrigin origin, int64_t now_ms);

/* As friends_take_link, for the player whose name is in the settings. */
Game app_take_link(App *app, const Game *link);

/* Whether a start was held back, and why; it says so once. If the player then agrees to lose the game in progress,
 * app_replace_game goes ahead with that start. */
bool app_take_refusal(App *app, Error *out);
void app_replace_game(App *app, int64_t now_ms);

/* Whether there is an unfinished game, which the next launch would offer to continue. */
bool app_will_continue(const App *app);

/* For quitting. An unfinished game that the next launch would not find goes to the saved games, and `path` is its
 * file; otherwise `path` is empty. Fails if quitting would lose the game. */
bool app_put_game_away(App *app, LongText *path, Error *error);

/* Starts a game on `choice`. If its variant's file is gone or broken, the player is told and gets the standard one. */
void app_start_choice(App *app, const GameChoice *choice, int64_t now_ms);

/* Starts or resumes a stage of the arcade, paused. Fails if it cannot be played now. */
bool app_start_stage(App *app, int stage, int64_t now_ms);

/* Starts or resumes that run's fight, paused. Fails if the run is between fights. */
bool app_start_fight(App *app, RunKind kind, int64_t now_ms);

/* The game in progress, under the title that it was last saved or loaded with, which may be empty. */
SavedGame app_snapshot(const App *app);

/* The player's saves/ folder, or "" if there is none; and this copy's autosave in it. */
LongText app_saves_folder(const App *app);
const char *app_autosave_path(const App *app);

/* Where a game of this title is saved. */
LongText app_save_path(const App *app, const char *title);

/* Whether saving under this title would replace anything but the game's own file, unchanged. Ask the player if so. */
bool app_is_title_taken(const App *app, const char *title);

/* The game as it stands has been saved outside the saved games, so it need not be kept there. */
void app_note_saved_elsewhere(App *app);

/* Saves the game in progress at app_save_path, over any game there. */
bool app_save_game(App *app, const char *title, Error *error);

/* As backup_create, but it also fails unless the settings and the progress in it would open whole. */
Backup *app_create_backup(Span bytes, const char *name, Error *error);

/* As backup_restore; then the running program takes up the new settings and progress, and the player is told. The game
 * in progress is paused. Only if it has no moves to lose does the backup's own take its place. */
bool app_restore(App *app, const Backup *backup, int64_t now_ms, Error *error);
