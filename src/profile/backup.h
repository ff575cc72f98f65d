/* A whole profile as one text file: the settings, all progress, the saved, finished and link games and the player's
 * variants. docs/files.md describes the format. */
#pragma once

#include "base/folders.h"
#include "base/span.h"
#include "profile/store.h"

enum { BACKUP_MAX_BYTES = 32 << 20, BACKUP_MAX_FILES = 10000 };

/* Writes a backup under a new name in the player's backups/ folder, and gives its path. It fails rather than leave a
 * file out. */
bool backup_write(const Folders *folders, LongText *path, Error *error);

/* Whether a file starts as a backup does. Its first BACKUP_TELLING_BYTES are enough. */
enum { BACKUP_TELLING_BYTES = 256 };
bool backup_is_recognised(Span bytes);

typedef struct Backup Backup;

/* Reads and checks all of it, and touches no file. `name` is for messages. */
Backup *backup_create(Span bytes, const char *name, Error *error);
void backup_destroy(Backup *backup);

/* Fails if it holds a file of this format that would not open whole. */
bool backup_check_store(const Backup *backup, const StoreFormat *format, Error *error);

typedef struct Restoration {
    LongText undo_path; /* a backup of the profile as it was before */
    LongText game_path; /* the backup's game in progress, which is a saved game now; empty if it had none */
} Restoration;

/* Backs the profile up, and then replaces its settings and progress. Saved games and variants are only added: one whose
 * name is taken by other contents gains a number. A failure takes back all that was done. After a crash, restoring
 * again is safe, and finishes the job. */
bool backup_restore(const Backup *backup, const Folders *folders, Restoration *out, Error *error);
