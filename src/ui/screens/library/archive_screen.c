/* The games in one file, which can be searched by player. */
#include "base/translate.h"
#include "ui/screens/library/game_list.h"
#include "ui/screens/library/library_screens.h"

typedef struct ArchiveScreen {
    GameFile *file;
    ShortText name;
    GameOrigin origin;
    GameList list;
} ArchiveScreen;

static bool read_game(const void *file, size_t index, SavedGame *out, Error *error) {
    return game_file_read(file, index, out, error);
}

/* The players come first, since the title is usually a tournament's, which many games share. */
static GameTag tag_game(const void *file, size_t index, const char *title) {
    const ShortText black = game_file_player(file, index, SIDE_BLACK);
    const ShortText white = game_file_player(file, index, SIDE_WHITE);
    const ShortText number = text_format(_("Game %d"), (int)index + 1);
    const bool has_title = title[0] != '\0';
    if (black.chars[0] == '\0' && white.chars[0] == '\0') {
        return has_title ? (GameTag){.title = text_short(title), .note = number} : (GameTag){.title = number};
    }
    return (GameTag){.title = text_format("%s – %s", black.chars[0] != '\0' ? black.chars : _(SIDE_TITLES[SIDE_BLACK]),
                                          white.chars[0] != '\0' ? white.chars : _(SIDE_TITLES[SIDE_WHITE])),
                     .note = has_title ? text_format("%s · %s", number.chars, title) : number};
}

static LongText name_players(const void *file, size_t index) {
    return text_format_long("%s %s", game_file_player(file, index, SIDE_BLACK).chars,
                            game_file_player(file, index, SIDE_WHITE).chars);
}

static void run_archive(ScreenStack *stack, void *state) {
    ArchiveScreen *screen = state;
    const GameSource source = {.count = game_file_count(screen->file),
                               .read = read_game,
                               .tag = tag_game,
                               .keywords = name_players,
                               .context = screen->file,
                               .origin = screen->origin,
                               .search_prompt = _("Type a player’s name, or a number"),
                               .is_numbered = true};
    game_list_run(stack, &screen->list, screen_run_header(stack, screen->name.chars, "", 0, NULL), &source);
}

static void release_archive(void *state) {
    game_file_destroy(((ArchiveScreen *)state)->file);
}

static const ScreenType ARCHIVE = {
    .name = "archive", .state_size = sizeof(ArchiveScreen), .run = run_archive, .release = release_archive};

void archive_screen_open(ScreenStack *stack, GameFile *file, const char *name, GameOrigin origin) {
    ArchiveScreen *screen = screen_stack_open(stack, &ARCHIVE);
    screen->file = file;
    screen->origin = origin;
    screen->name = text_short(name);
}
