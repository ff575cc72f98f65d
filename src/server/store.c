#include "server/store.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/translate.h"
#include "server/room_file.h"
#include "server/system.h"

#include <stdlib.h>
#include <string.h>

/* A file system commits together the writes that wait together, so a slow disk is best served by many at once. */
enum { WRITER_COUNT = 16 };

enum { LARGEST_ROOM_BYTES = 1 << 16, LONGEST_FOLDER = LONG_TEXT_SIZE - 64, QUIET_AFTER_COMPLAINT_MS = 60000 };

#define ROOM_SUFFIX ".ini"

typedef struct Writer {
    Worker *worker;
    bool has_write;
    RoomWrite write;
    LongText path;
    int failure; /* an errno */
} Writer;

struct RoomStore {
    LongText folder;
    FileLock *lock;
    Lobby *lobby;
    ServerLog *log;
    int64_t quiet_until_ms;
    Writer writers[WRITER_COUNT];
};

static bool restore_room(const RoomStore *store, const LiveToken *id, const FolderEntry *entry, Error *error) {
    const LongText path = path_join(store->folder.chars, entry->name.chars);
    const bool is_small = entry->info.size <= LARGEST_ROOM_BYTES;
    Buffer text = {0};
    if (is_small && !files_read(path.chars, LARGEST_ROOM_BYTES, &text, error)) {
        buffer_release(&text);
        return false;
    }
    Room room;
    const bool is_whole = room_file_parse(buffer_text(&text), &room);
    buffer_release(&text);
    if (is_whole) {
        const int64_t age_seconds = int64_max(clock_unix_seconds() - entry->info.modified, 0);
        lobby_restore(store->lobby, id, &room, age_seconds * 1000, 0);
        return true;
    }
    if (save_file_is_newer(path.chars)) {
        return error_set(error, (Place){path.chars, 0}, "this room is from a newer Outflank");
    }
    LongText aside;
    if (!files_set_aside(path.chars, &aside, error)) {
        return false;
    }
    store->log(text_format_long(_("A damaged room was set aside as %s."), aside.chars).chars);
    return true;
}

static bool restore_rooms(const RoomStore *store, Error *error) {
    FolderList list;
    if (!files_list(store->folder.chars, &list, error)) {
        return false;
    }
    bool is_restored = true;
    for (size_t i = 0; i < list.count && is_restored; i++) {
        const char *name = list.entries[i].name.chars;
        const char *suffix = name + strcspn(name, ".");
        LiveToken id;
        if (!live_token_parse((Span){name, (size_t)(suffix - name)}, &id)) {
            continue;
        }
        if (text_equals(suffix, ROOM_SUFFIX)) {
            is_restored = restore_room(store, &id, &list.entries[i], error);
        } else if (text_equals(suffix, ROOM_SUFFIX UNFINISHED_SUFFIX)) {
            is_restored = files_remove(path_join(store->folder.chars, name).chars, error);
        }
    }
    files_release_list(&list);
    return is_restored;
}

static bool lock_folder(RoomStore *store, const char *folder, Error *error) {
    const Place place = {folder, 0};
    if (strlen(folder) > LONGEST_FOLDER) {
        return error_set(error, place, "the path is too long");
    }
    if (!files_make_private_folder(folder, error)) {
        return false;
    }
    const LockResult result = file_lock_try(path_join(folder, ".lock").chars, &store->lock);
    if (result == LOCK_BUSY) {
        return error_set(error, place, "another server keeps its rooms in this folder");
    }
    return result == LOCK_TAKEN || error_set(error, place, "cannot write in this folder");
}

RoomStore *room_store_create(const char *folder, Lobby *lobby, Waker waker, ServerLog *log, Error *error) {
    RoomStore *store = memory_allocate(1, sizeof *store);
    store->folder = text_long(folder);
    store->lobby = lobby;
    store->log = log;
    bool is_ready = lock_folder(store, folder, error) && restore_rooms(store, error);
    for (int i = 0; i < WRITER_COUNT && is_ready; i++) {
        store->writers[i].worker = worker_create(waker, error);
        is_ready = store->writers[i].worker != NULL;
    }
    if (!is_ready) {
        room_store_destroy(store);
        return NULL;
    }
    return store;
}

void room_store_destroy(RoomStore *store) {
    if (store == NULL) {
        return;
    }
    for (int i = 0; i < WRITER_COUNT; i++) {
        worker_destroy(store->writers[i].worker);
    }
    file_lock_destroy(store->lock);
    free(store);
}

static void write_room(void *job, const atomic_bool *stop) {
    (void)stop;
    Writer *writer = job;
    if (writer->write.is_removal) {
        /* A file that stays is an old room at the next start, and is removed then. */
        Error ignored;
        files_remove(writer->path.chars, &ignored);
        writer->failure = 0;
        return;
    }
    Buffer text = {0};
    room_file_format(&writer->write.room, &text);
    writer->failure = system_write_private(writer->path.chars, &text);
    buffer_release(&text);
}

static void finish_write(RoomStore *store, Writer *writer, int64_t now_ms) {
    writer->has_write = false;
    lobby_finish_write(store->lobby, &writer->write, writer->failure == 0, now_ms);
    if (writer->failure != 0 && now_ms >= store->quiet_until_ms) {
        store->quiet_until_ms = now_ms + QUIET_AFTER_COMPLAINT_MS;
        /* Translators: a folder, and the system's reason. */
        const LongText line = text_format_long(_("Moves are being refused, because rooms cannot be written in %s: %s."),
                                               store->folder.chars, strerror(writer->failure));
        store->log(line.chars);
    }
}

bool room_store_serve(RoomStore *store, int64_t now_ms) {
    bool has_any_ended = false;
    for (int i = 0; i < WRITER_COUNT; i++) {
        Writer *writer = &store->writers[i];
        if (writer->has_write && !worker_is_busy(writer->worker)) {
            finish_write(store, writer, now_ms);
            has_any_ended = true;
        }
        if (!writer->has_write && lobby_take_write(store->lobby, &writer->write)) {
            writer->has_write = true;
            writer->path = text_format_long("%s/%s" ROOM_SUFFIX, store->folder.chars, writer->write.id.chars);
            worker_start(writer->worker, write_room, writer);
        }
    }
    return has_any_ended;
}
