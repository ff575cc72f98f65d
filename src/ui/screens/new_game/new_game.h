/* The new-game screen's parts, and the state that they share. */
#pragma once

#include "formats/catalog.h"
#include "ui/kit/screen_stack.h"
#include "ui/kit/scroll.h"

typedef struct NewGame {
    Catalog catalog;
    Position *samples; /* for each variant, a position from early in a game, for its picture */
    size_t picked;
    GameChoice choice;
    Scroll gallery, details;
    bool has_revealed_pick;
} NewGame;

const CatalogEntry *new_game_entry(const NewGame *screen);

/* The picked variant as the options have changed it. */
Variant new_game_variant(const NewGame *screen);

/* The variants' cards, in a grid that scrolls. */
void gallery_run(ScreenStack *stack, NewGame *screen, Rect view, int columns, float card_height);

/* Returns a position for each variant's picture; release them with free. */
Position *gallery_make_samples(const Catalog *catalog);

/* The start of the picked variant, with the main openings beside it, each one press away. */
void start_preview_run(Gui *gui, NewGame *screen, Rect rect);

/* Its rules in a sentence, and for the player's own where its file is; or what is wrong with that file. */
LongText start_preview_describe(const NewGame *screen, const Folders *folders);

/* Opens the editor on the picked variant: the player's own to change, or a shipped one to start from. */
void editor_screen_open(ScreenStack *stack, const NewGame *from);

extern const char *const OPENING_LABELS[OPENING_COUNT];

/* The options that are rows, in the order of the full list. */
typedef enum OptionRow {
    OPTION_ROW_WIDTH,
    OPTION_ROW_HEIGHT,
    OPTION_ROW_OPENING,
    OPTION_ROW_CLOCK,
    OPTION_ROW_FIRST,
    OPTION_ROW_UNDO,
    OPTION_ROW_INCREMENT,
    OPTION_ROW_HANDICAP,
    OPTION_ROW_DEALT,
    OPTION_ROW_SERIES,
    OPTION_ROW_AUTOPLAY,
    OPTION_ROW_YOUR_NAME,
    OPTION_ROW_FRIEND_NAME,
    OPTION_ROW_COUNT
} OptionRow;

#define OPTION_ROW_GAP 5.0F

/* Runs the rows from `first` up to `end`, spread over `rect`. */
void option_rows_run(ScreenStack *stack, NewGame *screen, Rect rect, OptionRow first, OptionRow end);
