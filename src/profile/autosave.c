#include "profile/autosave.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/span.h"
#include "profile/store.h"

#include <stdlib.h>

enum { MOST_COPIES = 32 };

struct Autosave {
    LongText folder;
    LongText path;
    FileLock *lock;
    Notices *notices;
    bool is_spare;   /* the next launch may well read another file */
    bool is_failing; /* the player has been told, and is not told again at every move */
};

bool autosave_claims_name(const char *stem) {
    return span_starts_with(span_of(stem), AUTOSAVE_STEM);
}

static bool is_untouchable(Autosave *autosave, const char *path) {
    Buffer bytes = {0};
    Error error;
    const bool is_unreadable = files_inspect(path).exists && !store_read_bytes(path, &bytes, &error);
    buffer_release(&bytes);
    if (is_unreadable) {
        notices_add(autosave->notices, NOTICE_PROBLEM,
                    "Your last game cannot be read, so it has been left untouched. %s", error.message);
        autosave->is_spare = true;
        return true;
    }
    if (save_file_is_newer(path)) {
        notices_add(autosave->notices, NOTICE_PROBLEM, "%s is from a newer Outflank, so it has been left untouched.",
                    path);
        return true;
    }
    return false;
}

static bool try_slot(Autosave *autosave, int number) {
    const ShortText stem = number == 1 ? text_short(AUTOSAVE_STEM) : text_format(AUTOSAVE_STEM "-%d", number);
    const LongText path = path_join(autosave->folder.chars, text_format("%s.ini", stem.chars).chars);
    if (is_untouchable(autosave, path.chars)) {
        return false;
    }
    /* Where locks do not work at all, saving without one beats not saving. */
    const LongText lock_path = path_join(autosave->folder.chars, text_format(".%s.lock", stem.chars).chars);
    if (file_lock_try(lock_path.chars, &autosave->lock) == LOCK_BUSY) {
        autosave->is_spare = true;
        return false;
    }
    autosave->path = path;
    return true;
}

Autosave *autosave_create(const char *saves_folder, Notices *notices) {
    Autosave *autosave = memory_allocate(1, sizeof *autosave);
    autosave->folder = text_long(saves_folder);
    autosave->notices = notices;
    if (saves_folder[0] != '\0') {
        Error reported_on_writing;
        files_make_folder(saves_folder, &reported_on_writing);
        for (int number = 1; number <= MOST_COPIES && !try_slot(autosave, number); number++) {
        }
    }
    return autosave;
}

void autosave_destroy(Autosave *autosave) {
    if (autosave != NULL) {
        file_lock_destroy(autosave->lock);
        free(autosave);
    }
}

bool autosave_read(Autosave *autosave, SavedGame *out) {
    Error damage;
    if (autosave->path.chars[0] == '\0' || !files_inspect(autosave->path.chars).exists) {
        return false;
    }
    if (save_file_read(autosave->path.chars, out, &damage)) {
        return true;
    }
    LongText new_path;
    Error error;
    if (files_set_aside(autosave->path.chars, &new_path, &error)) {
        notices_add(autosave->notices, NOTICE_PROBLEM, "Your last game was damaged, so it has been set aside as %s. %s",
                    path_name(new_path.chars), damage.message);
    } else {
        notices_add(autosave->notices, NOTICE_PROBLEM, "Games will not be saved automatically. %s", damage.message);
        autosave->path = text_long("");
    }
    return false;
}

void autosave_write(Autosave *autosave, const SavedGame *saved) {
    if (autosave->path.chars[0] == '\0') {
        return;
    }
    Error error;
    const bool is_written =
        files_make_folder(autosave->folder.chars, &error) && save_file_write(autosave->path.chars, saved, &error);
    if (!is_written && !autosave->is_failing) {
        notices_add(autosave->notices, NOTICE_PROBLEM, "The game could not be saved, but you can play on. %s",
                    error.message);
    }
    autosave->is_failing = !is_written;
}

const char *autosave_path(const Autosave *autosave) {
    return autosave->path.chars;
}

bool autosave_is_sound(const Autosave *autosave) {
    return autosave->path.chars[0] != '\0' && !autosave->is_failing;
}

bool autosave_is_spare(const Autosave *autosave) {
    return autosave->is_spare;
}
