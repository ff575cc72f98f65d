/* The games in one file, which can be searched by player. */
#include "base/memory.h"
#include "ui/kit/label.h"
#include "ui/kit/text_field.h"
#include "ui/library/game_list.h"
#include "ui/screens.h"

#include <stdlib.h>
#include <string.h>

/* Nobody scrolls further, and a longer list would outrun a float's precision. Searching reaches the rest. */
enum { MOST_LISTED = 20000 };

typedef struct ArchiveScreen {
    GameFile *file;
    ShortText name;
    TextField search;
    size_t *listed; /* indices into the file */
    size_t listed_count, match_count;
    GameList list;
} ArchiveScreen;

static bool read_listed(const void *context, size_t index, SavedGame *out, Error *error) {
    const ArchiveScreen *screen = context;
    return game_file_read(screen->file, screen->listed[index], out, error);
}

static GameTag tag_listed(const void *context, size_t index) {
    const ArchiveScreen *screen = context;
    const ShortText black = game_file_player(screen->file, screen->listed[index], SIDE_BLACK);
    const ShortText white = game_file_player(screen->file, screen->listed[index], SIDE_WHITE);
    const ShortText number = text_format("Game %d", (int)screen->listed[index] + 1);
    if (black.chars[0] == '\0' && white.chars[0] == '\0') {
        return (GameTag){.title = number};
    }
    return (GameTag){.title = text_format("%s – %s", black.chars[0] != '\0' ? black.chars : "Black",
                                          white.chars[0] != '\0' ? white.chars : "White"),
                     .note = number};
}

/* Every word must be in one name or the other, so that two names find their meetings, in any order. */
static bool has_players(const GameFile *file, size_t index, const char *words) {
    const ShortText black = game_file_player(file, index, SIDE_BLACK);
    const ShortText white = game_file_player(file, index, SIDE_WHITE);
    for (size_t length; (length = strcspn(words += strspn(words, " "), " ")) > 0; words += length) {
        if (!text_contains_loosely(black.chars, words, length) && !text_contains_loosely(white.chars, words, length)) {
            return false;
        }
    }
    return true;
}

static void search(ArchiveScreen *screen) {
    const char *words = screen->search.text.chars;
    int64_t number = 0;
    text_parse_int(words, 1, INT32_MAX, &number);
    screen->listed_count = screen->match_count = 0;
    for (size_t i = 0; i < game_file_count(screen->file); i++) {
        if (words[0] == '\0' || (int64_t)i + 1 == number || has_players(screen->file, i, words)) {
            screen->match_count++;
            if (screen->listed_count < MOST_LISTED) {
                screen->listed[screen->listed_count++] = i;
            }
        }
    }
    screen->list = (GameList){0};
}

static ShortText describe_count(const ArchiveScreen *screen) {
    const ShortText games = text_count((int)screen->match_count, "game");
    return screen->match_count > MOST_LISTED ? text_format("First %d of %s", MOST_LISTED, games.chars) : games;
}

static void run_archive(Stage *stage, void *state) {
    ArchiveScreen *screen = state;
    Gui *gui = stage->gui;
    Rect rest = stage_run_header(stage, screen->name.chars, "", 0, NULL);
    Rect bar = rect_cut_top(&rest, gui_pick(gui, 50, 40), gui_pick(gui, 20, 10));
    const Rect field = rect_cut_left(&bar, bar.w * 0.6F, 12);
    if (text_field_run(gui, field, &screen->search, "Type a player’s name, or a number")) {
        search(screen);
        gui_set_focus(gui, NULL);
    }
    label_line(gui, bar, describe_count(screen).chars, label_style(FONT_BOLD, 16, gui->theme->quiet_text, ALIGN_RIGHT));
    size_t never_deleted = 0;
    game_list_run(stage, &screen->list, rest, &(GameSource){screen->listed_count, read_listed, tag_listed, screen},
                  &never_deleted);
}

static void release_archive(void *state) {
    ArchiveScreen *screen = state;
    game_file_destroy(screen->file);
    free(screen->listed);
}

static const ScreenType ARCHIVE = {
    .name = "archive", .state_size = sizeof(ArchiveScreen), .run = run_archive, .release = release_archive};

void archive_screen_open(Stage *stage, GameFile *file, const char *name) {
    ArchiveScreen *screen = stage_open(stage, &ARCHIVE);
    screen->file = file;
    screen->name = text_short(name);
    screen->listed = memory_allocate(MOST_LISTED, sizeof screen->listed[0]);
    search(screen);
}
