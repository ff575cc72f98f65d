#include "base/platform.h"

#ifndef _WIN32

#include "base/memory.h"
#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS_IN_A_ROW = 40 };

FILE *platform_open_input(const char *path) {
    return text_equals(path, "-") ? stdin : fopen(path, "rb");
}

bool platform_is_stream(const char *path) {
    /* These lead to an ordinary file when the shell has redirected them, and the shell still holds that file. */
    static const char *const DESCRIPTORS[] = {"/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < COUNT_OF(DESCRIPTORS); i++) {
        if (strncmp(path, DESCRIPTORS[i], strlen(DESCRIPTORS[i])) == 0) {
            return true;
        }
    }
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

FILE *platform_open_stream(const char *path) {
    return fopen(path, "ab");
}

bool platform_follow_links(const char *path, LongText *out) {
    LongText current = text_long(path);
    for (int i = 0; i < MOST_LINKS_IN_A_ROW; i++) {
        LongText link = {{0}};
        const ssize_t length = readlink(current.chars, link.chars, sizeof link.chars - 1);
        if (length < 0) {
            *out = current;
            return true;
        }
        if ((size_t)length == sizeof link.chars - 1) {
            errno = ENAMETOOLONG;
            return false;
        }
        current = link.chars[0] == '/' ? link : path_join(path_folder(current.chars).chars, link.chars);
    }
    errno = ELOOP;
    return false;
}

FILE *platform_create_replacement(const char *path, const char *target) {
    struct stat status;
    const bool exists = stat(target, &status) == 0;
    if (exists && access(target, W_OK) != 0) {
        return NULL;
    }
    FILE *file = fopen(path, "wbx");
    if (file != NULL && exists) {
        /* A file system without permissions refuses this, which does no harm. */
        fchmod(fileno(file), status.st_mode & 0777);
    }
    return file;
}

static bool sync_descriptor(int descriptor) {
#ifdef F_FULLFSYNC
    /* On macOS fsync stops at the drive's own cache. Network file systems refuse this, each with its own error. */
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool platform_sync(FILE *file) {
    return sync_descriptor(fileno(file));
}

bool platform_rename(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return false;
    }
    /* The new name survives a power cut only once its folder is on the disk too. */
    const int folder = open(path_folder(to).chars, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        sync_descriptor(folder);
        close(folder);
    }
    return true;
}

bool platform_remove(const char *path) {
    return unlink(path) == 0;
}

bool platform_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool platform_make_private(const char *folder) {
    return chmod(folder, 0700) == 0;
}

bool platform_visit_folder(const char *folder, NameVisitor *visit, void *context) {
    DIR *stream = opendir(folder);
    if (stream == NULL) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(stream)) != NULL;) {
        visit(context, entry->d_name);
    }
    closedir(stream);
    return true;
}

int64_t platform_process_id(void) {
    return getpid();
}

bool platform_process_exists(int64_t id) {
    return kill((pid_t)id, 0) == 0 || errno == EPERM;
}

FileInfo files_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){.exists = false};
    }
    return (FileInfo){
        .exists = true, .is_folder = S_ISDIR(status.st_mode), .size = status.st_size, .modified = status.st_mtime};
}

struct FileLock {
    int descriptor;
};

LockResult file_lock_try(const char *path, FileLock **out) {
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return LOCK_FAILED;
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        const bool is_busy = errno == EWOULDBLOCK;
        close(descriptor);
        return is_busy ? LOCK_BUSY : LOCK_FAILED;
    }
    *out = memory_allocate(1, sizeof **out);
    (*out)->descriptor = descriptor;
    return LOCK_TAKEN;
}

void file_lock_destroy(FileLock *lock) {
    if (lock != NULL) {
        close(lock->descriptor);
        free(lock);
    }
}

#endif
