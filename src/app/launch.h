/* The game's own flags, which the window and the terminal game share, and the opening of a file into a game. */
#pragma once

#include "app/app.h"
#include "base/options.h"

enum { LAUNCH_UNSET = -1 };

typedef struct BoardSize {
    int width, height;
} BoardSize;

/* A flag that was not given leaves LAUNCH_UNSET, or NULL. */
typedef struct Launch {
    const char *file;
    const char *variant;
    BoardSize size;
    int opening;
    int levels[SIDE_COUNT];
    int first;
    TimeControl time;
    int undo;
    int64_t seed;
    bool is_muted;
    bool should_continue;
} Launch;

/* They fill a Launch that starts as launch_default. The FILE, which is no flag, is for the caller to set. */
enum { LAUNCH_OPTION_COUNT = 11 };
extern const Option LAUNCH_OPTIONS[LAUNCH_OPTION_COUNT];

#define LAUNCH_DEFAULTS                                                                                                \
    {                                                                                                                  \
        .size = {LAUNCH_UNSET, LAUNCH_UNSET}, .opening = LAUNCH_UNSET, .levels = {LAUNCH_UNSET, LAUNCH_UNSET},         \
        .first = LAUNCH_UNSET, .time = {.minutes = LAUNCH_UNSET}, .undo = LAUNCH_UNSET, .seed = LAUNCH_UNSET           \
    }

Launch launch_default(void);

/* Fails for flags that contradict each other, which is bad usage and not bad input. */
bool launch_check(const Launch *launch, Error *error);

/* Whether it names a file or any option of a game, and so goes straight to the board. */
bool launch_wants_game(const Launch *launch);

/* Up to this size a file is read in two or three frames. */
enum { LAUNCH_LARGEST_QUICK_BYTES = 4 << 20 };

/* Whether its file holds several games, among which the player should choose, or is too large to count now. */
bool launch_has_many_games(const Launch *launch);

/* Starts, loads or continues the game that it asks for, paused; with nothing asked, a standard game against the
 * computer. The file may be a variant, or hold games, of which the first is taken. On failure nothing has changed.
 * Like any start it may be held back: see app_take_refusal. */
bool launch_start(App *app, const Launch *launch, int64_t now_ms, Error *error);
