/* The player's preferences, and the last choice of a new game. */
#pragma once

#include "profile/store.h"
#include "session/new_game.h"

typedef enum ThemeChoice { THEME_ARCADE, THEME_FELT, THEME_CONTRAST, THEME_COUNT } ThemeChoice;
typedef enum Speed { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_COUNT } Speed;
typedef enum TextSize { TEXT_NORMAL, TEXT_LARGE, TEXT_SIZE_COUNT } TextSize;

/* The stems of the files in assets/themes. */
extern const char *const THEME_NAMES[THEME_COUNT];

enum { REPLY_DELAY_MAX_MS = 5000, VOLUME_MAX = 100, WINDOW_MIN_SIZE = 480, WINDOW_MAX_SIZE = 16384 };

/* Enums are held as ints, so that one table can read and write them. */
typedef struct Settings {
    int theme;           /* ThemeChoice */
    int animation_speed; /* Speed */
    int text_size;       /* TextSize */
    bool has_reduced_motion;
    bool shows_legal_moves;
    bool shows_flip_preview;
    bool shows_coordinates;
    int reply_delay_ms; /* the window for an undo before the computer replies */
    bool shows_stable_discs, shows_risky_squares, shows_move_values, warns_of_blunders;
    int effects_volume, music_volume;
    bool is_muted;
    int window_width, window_height; /* in window units */
    bool is_full_screen;
    Choice choice;
} Settings;

extern const StoreFormat SETTINGS_FORMAT;
