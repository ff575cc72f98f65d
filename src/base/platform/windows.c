/* Windows takes non-ASCII paths only through its wide functions. */
#include "base/platform.h"

#ifdef _WIN32

#include "base/memory.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

enum { MOST_RETRIES = 9 };

typedef struct WidePath {
    wchar_t chars[LONG_TEXT_SIZE];
} WidePath;

static WidePath widen(const char *path) {
    WidePath wide = {{0}};
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.chars, LONG_TEXT_SIZE) > 0 ? wide : (WidePath){{0}};
}

static LongText narrow(const wchar_t *wide) {
    LongText path = {{0}};
    if (wide == NULL || WideCharToMultiByte(CP_UTF8, 0, wide, -1, path.chars, LONG_TEXT_SIZE, NULL, NULL) == 0) {
        return (LongText){{0}};
    }
    for (char *letter = path.chars; *letter != '\0'; letter++) {
        *letter = *letter == '\\' ? '/' : *letter;
    }
    return path;
}

static bool fail_with_last_error(void) {
    const DWORD code = GetLastError();
    const bool is_missing = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND;
    errno = is_missing ? ENOENT : code == ERROR_DISK_FULL ? ENOSPC : EACCES;
    return false;
}

FILE *platform_open_input(const char *path) {
    if (text_equals(path, "-")) {
        _setmode(_fileno(stdin), _O_BINARY);
        return stdin;
    }
    return _wfopen(widen(path).chars, L"rb");
}

bool platform_is_stream(const char *path) {
    return text_equals_ignoring_case(path, "con") || text_equals_ignoring_case(path, "nul");
}

FILE *platform_open_stream(const char *path) {
    return _wfopen(widen(path).chars, L"wb");
}

bool platform_follow_links(const char *path, LongText *out) {
    const WidePath wide = widen(path);
    const DWORD attributes = GetFileAttributesW(wide.chars);
    *out = text_long(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return true;
    }
    HANDLE file = CreateFileW(wide.chars, 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return fail_with_last_error();
    }
    WidePath target = {{0}};
    const DWORD length = GetFinalPathNameByHandleW(file, target.chars, LONG_TEXT_SIZE, 0);
    CloseHandle(file);
    *out = narrow(target.chars);
    errno = ENAMETOOLONG;
    return length > 0 && length < LONG_TEXT_SIZE;
}

FILE *platform_create_replacement(const char *path, const char *target) {
    if (files_inspect(target).exists && _waccess(widen(target).chars, W_OK) != 0) {
        return NULL;
    }
    const int descriptor = _wopen(widen(path).chars, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor >= 0 ? _fdopen(descriptor, "wb") : NULL;
}

bool platform_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

/* A virus scanner or an indexer opens each new file for a moment. The pauses double, and come to half a second. */
static bool wait_for_other_program(int attempt) {
    const DWORD code = GetLastError();
    const bool may_be_held = code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION;
    if (!may_be_held || attempt == MOST_RETRIES) {
        return fail_with_last_error();
    }
    Sleep((DWORD)1 << attempt);
    return true;
}

bool platform_rename(const char *from, const char *to) {
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int attempt = 0; !MoveFileExW(widen(from).chars, widen(to).chars, flags); attempt++) {
        if (!wait_for_other_program(attempt)) {
            return false;
        }
    }
    return true;
}

bool platform_remove(const char *path) {
    for (int attempt = 0; !DeleteFileW(widen(path).chars); attempt++) {
        if (!wait_for_other_program(attempt)) {
            return false;
        }
    }
    return true;
}

bool platform_make_folder(const char *path) {
    return _wmkdir(widen(path).chars) == 0;
}

/* A user's own folders are closed to others already. */
bool platform_make_private(const char *folder) {
    (void)folder;
    return true;
}

bool platform_visit_folder(const char *folder, NameVisitor *visit, void *context) {
    WIN32_FIND_DATAW found;
    errno = ENOENT;
    if (folder[0] == '\0') {
        return false;
    }
    HANDLE search = FindFirstFileW(widen(text_format_long("%s/*", folder).chars).chars, &found);
    if (search == INVALID_HANDLE_VALUE) {
        return fail_with_last_error();
    }
    do {
        visit(context, narrow(found.cFileName).chars);
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

int64_t platform_process_id(void) {
    return GetCurrentProcessId();
}

bool platform_process_exists(int64_t id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (process == NULL) {
        return GetLastError() == ERROR_ACCESS_DENIED;
    }
    const bool is_running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return is_running;
}

LongText platform_program_path(void) {
    WidePath path = {{0}};
    return narrow(GetModuleFileNameW(NULL, path.chars, LONG_TEXT_SIZE) < LONG_TEXT_SIZE ? path.chars : NULL);
}

LongText platform_home_folder(void) {
    return narrow(_wgetenv(L"USERPROFILE"));
}

LongText platform_data_folder(void) {
    return narrow(_wgetenv(L"APPDATA"));
}

LongText platform_config_folder(void) {
    return platform_data_folder();
}

static int64_t join_halves(DWORD high, DWORD low) {
    return (int64_t)((uint64_t)high << 32 | low);
}

FileInfo files_inspect(const char *path) {
    static const int64_t TICKS_PER_SECOND = 10000000;
    static const int64_t SECONDS_FROM_1601_TO_1970 = INT64_C(11644473600);
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(widen(path).chars, GetFileExInfoStandard, &data)) {
        return (FileInfo){.exists = false};
    }
    const int64_t ticks = join_halves(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime);
    return (FileInfo){.exists = true,
                      .is_folder = (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                      .size = join_halves(data.nFileSizeHigh, data.nFileSizeLow),
                      .modified = ticks / TICKS_PER_SECOND - SECONDS_FROM_1601_TO_1970};
}

struct FileLock {
    HANDLE file;
};

LockResult file_lock_try(const char *path, FileLock **out) {
    /* Being its only writer is the lock. A virus scanner that reads it is not another copy of the game. */
    HANDLE file =
        CreateFileW(widen(path).chars, GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION ? LOCK_BUSY : LOCK_FAILED;
    }
    *out = memory_allocate(1, sizeof **out);
    (*out)->file = file;
    return LOCK_TAKEN;
}

void file_lock_destroy(FileLock *lock) {
    if (lock != NULL) {
        CloseHandle(lock->file);
        free(lock);
    }
}

#endif
