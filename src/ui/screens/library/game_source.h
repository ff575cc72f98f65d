/* What a list needs to know of its games, whether they are a folder of saves or one file of many. */
#pragma once

#include "formats/save_file.h"
#include "ui/kit/screen_stack.h"

typedef struct GameTag {
    ShortText title;
    ShortText note; /* a date, or a number */
    bool can_delete;
} GameTag;

typedef struct GameSource {
    size_t count;
    bool (*read)(const void *context, size_t index, SavedGame *out, Error *error);
    /* `title` is the game's own, and is empty if it has none or cannot be read. */
    GameTag (*tag)(const void *context, size_t index, const char *title);
    /* The words by which a search finds the game. It is called for every game, so it must be quick. */
    LongText (*keywords)(const void *context, size_t index);
    /* Needed only if a tag allows deleting. */
    void (*ask_to_delete)(ScreenStack *stack, void *context, size_t index, const char *title);
    void *context;
    GameOrigin origin;
    const char *search_prompt; /* NULL for a list that is too short to need a search */
    bool is_numbered;          /* a number finds the game in that place */
} GameSource;
