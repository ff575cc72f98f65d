#include "cli/play/play.h"

#include "app/launch.h"
#include "base/clock.h"
#include "base/files.h"
#include "base/path.h"
#include "base/translate.h"
#include "cli/game_sink.h"
#include "session/describe.h"

#include <string.h>

/* A path has a folder or an extension that we know; anything else is a title. */
static bool is_path(const char *name) {
    GameFormat format = FORMAT_SAVE;
    Error unknown;
    return path_name(name) != name || game_file_format_for_path(name, &format, &unknown);
}

static bool save_to_path(Play *play, const char *path, Error *error) {
    const SavedGame saved = app_snapshot(play->app);
    GameFormat format = FORMAT_SAVE;
    if ((path_extension(path)[0] != '\0' && !game_file_format_for_path(path, &format, error)) ||
        !game_sink_write(&saved, format, play->given, path, true, error)) {
        return false;
    }
    game_sink_note_losses(play->console, &saved, format);
    if (format == FORMAT_SAVE) {
        app_note_saved_elsewhere(play->app);
    }
    return true;
}

void obey_save(Play *play, const char *name) {
    const ShortText own_title = app_snapshot(play->app).title;
    const ShortText fallback = describe_match(session_game(play->session));
    const char *title = name[0] != '\0' ? name : own_title.chars[0] != '\0' ? own_title.chars : fallback.chars;
    const LongText path =
        is_path(name) ? folders_expand_home(app_folders(play->app), name) : app_save_path(play->app, title);
    const bool is_taken = is_path(name) ? files_inspect(path.chars).exists : app_is_title_taken(play->app, title);
    Error error;
    if (is_taken && !commands_is_confirmed(play, path.chars)) {
        console_print(play->console, _("\"%s\" already exists. Type the same again to replace it, or save NAME.\n"),
                      title);
    } else if (is_path(name) ? save_to_path(play, path.chars, &error) : app_save_game(play->app, title, &error)) {
        console_print(play->console, _("Saved in %s\n"), path.chars);
    } else {
        console_note(play->console, _("Not saved. %s"), error.message);
    }
}

static LongText examples_folder(const Play *play) {
    return path_join(app_folders(play->app)->shipped.chars, "saves");
}

static void list_folder(Play *play, const char *heading, const char *folder) {
    FolderList list = {0};
    Error missing;
    if (!files_list(folder, &list, &missing)) {
        return;
    }
    for (size_t i = 0; i < list.count; i++) {
        const LongText path = path_join(folder, list.entries[i].name.chars);
        if (text_equals(path_extension(path.chars), "ini") && !text_equals(path.chars, app_autosave_path(play->app))) {
            console_print(play->console, "%s  %s\n", heading, path_stem(path.chars).chars);
            heading = "";
        }
    }
    files_release_list(&list);
}

static LongText find_game(const Play *play, const char *name) {
    const ShortText file = text_format("%s.ini", name);
    const LongText places[] = {
        app_save_path(play->app, name),
        path_join(app_saves_folder(play->app).chars, file.chars),
        path_join(examples_folder(play).chars, file.chars),
    };
    for (size_t i = 0; i < COUNT_OF(places) && !is_path(name); i++) {
        if (files_inspect(places[i].chars).exists) {
            return places[i];
        }
    }
    /* "-" would be standard input, which holds the player's next lines. */
    return text_equals(name, "-") ? text_long("./-") : folders_expand_home(app_folders(play->app), name);
}

void obey_load(Play *play, const char *name) {
    if (name[0] == '\0') {
        list_folder(play, _("Your games:\n"), app_saves_folder(play->app).chars);
        list_folder(play, _("Examples:\n"), examples_folder(play).chars);
        console_print(play->console, _("Type \"load\" and a game's name, or a file's path.\n"));
        return;
    }
    const LongText path = find_game(play, name);
    Launch launch = launch_default();
    launch.file = path.chars;
    Error error;
    if (launch_start(play->app, &launch, clock_now_ms(), &error)) {
        commands_begin_game(play);
    } else {
        console_note(play->console, _("Not loaded. %s"), error.message);
    }
}
