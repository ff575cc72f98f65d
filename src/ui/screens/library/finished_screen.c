/* The latest finished games, which nobody had to save. */
#include "base/clock.h"
#include "base/path.h"
#include "base/translate.h"
#include "profile/finished_games.h"
#include "session/describe.h"
#include "ui/screens/library/game_list.h"
#include "ui/screens/library/library_screens.h"

#include <stdlib.h>

typedef struct Finished {
    LongText folder;
    FinishedGames games;
    GameList list;
} Finished;

static bool read_game(const void *context, size_t index, SavedGame *out, Error *error) {
    const Finished *finished = context;
    const LongText path = path_join(finished->folder.chars, finished->games.entries[index].file_name.chars);
    if (!save_file_read(path.chars, out, error)) {
        return false;
    }
    out->title = describe_match(&out->game);
    return true;
}

static GameTag tag_game(const void *context, size_t index, const char *title) {
    const Finished *finished = context;
    return (GameTag){.title = text_short(title), .note = clock_describe_date(finished->games.entries[index].ended)};
}

static void run_finished(ScreenStack *stack, void *state) {
    Finished *finished = state;
    const ShortText subtitle = text_format(_("The last %d are kept"), FINISHED_GAMES_KEPT);
    const Rect rest = screen_run_header(stack, _("Finished games"), subtitle.chars, 0, NULL);
    game_list_run(stack, &finished->list, rest,
                  &(GameSource){.count = finished->games.count,
                                .read = read_game,
                                .tag = tag_game,
                                .context = finished,
                                .if_empty = _("Every game that you finish is kept here, ready to review.")});
}

static void release_finished(void *state) {
    free(((Finished *)state)->games.entries);
}

static const ScreenType FINISHED = {
    .name = "finished", .state_size = sizeof(Finished), .run = run_finished, .release = release_finished};

void finished_screen_open(ScreenStack *stack) {
    Finished *finished = screen_stack_open(stack, &FINISHED);
    finished->folder = finished_games_folder(app_folders(stack->app));
    finished->games = finished_games_list(finished->folder.chars);
}
