#include "base/terminal.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

#ifdef _WIN32

#include <conio.h>
#include <io.h>
#include <windows.h>

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

static void allow_escapes(FILE *stream) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode)) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void terminal_prepare(void) {
    SetConsoleOutputCP(CP_UTF8);
    allow_escapes(stdout);
    allow_escapes(stderr);
}

static Terminal inspect_platform(FILE *stream) {
    DWORD mode = 0;
    const bool is_present = GetConsoleMode(handle_of(stream), &mode) != 0;
    return (Terminal){.is_present = is_present,
                      .can_redraw = is_present && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0,
                      .has_unicode = is_present};
}

bool terminal_is_detached(FILE *stream) {
    return GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN;
}

bool terminal_wait_for_input(FILE *stream, int timeout_ms) {
    /* A console also wakes for the mouse and for focus. Those events are dropped, or it would wake for ever. */
    if (WaitForSingleObject(handle_of(stream), (DWORD)timeout_ms) != WAIT_OBJECT_0) {
        return false;
    }
    INPUT_RECORD event;
    DWORD count = 0;
    return _kbhit() != 0 || !ReadConsoleInputW(handle_of(stream), &event, 1, &count);
}

#else

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

void terminal_prepare(void) {
    signal(SIGPIPE, SIG_IGN);
    /* A limit on the size of files then fails a write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);
}

static bool locale_is_utf8(void) {
    static const char *const NAMES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const ShortText locale = text_upper(variable(NAMES[i]));
        if (locale.chars[0] != '\0') {
            return strstr(locale.chars, "UTF-8") != NULL || strstr(locale.chars, "UTF8") != NULL;
        }
    }
    return false;
}

static Terminal inspect_platform(FILE *stream) {
    const bool is_present = isatty(fileno(stream)) != 0;
    const char *kind = variable("TERM");
    return (Terminal){.is_present = is_present,
                      .can_redraw = is_present && kind[0] != '\0' && !text_equals(kind, "dumb"),
                      .has_unicode = is_present && locale_is_utf8()};
}

bool terminal_is_detached(FILE *stream) {
    return fcntl(fileno(stream), F_GETFD) < 0;
}

bool terminal_wait_for_input(FILE *stream, int timeout_ms) {
    struct pollfd input = {.fd = fileno(stream), .events = POLLIN};
    return poll(&input, 1, timeout_ms) > 0;
}

#endif

Terminal terminal_inspect(FILE *stream) {
    Terminal terminal = inspect_platform(stream);
    terminal.has_colour = terminal.can_redraw && variable("NO_COLOR")[0] == '\0';
    return terminal;
}
