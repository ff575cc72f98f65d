#include "base/interrupt.h"

#include "base/memory.h"

#include <stdlib.h>

#ifdef _WIN32

#include "base/text.h"

#include <windows.h>

struct Interrupt {
    HANDLE event;
};

/* A handler has no context, so it finds the event by its name. */
static HANDLE open_event(void) {
    return CreateEventA(NULL, TRUE, FALSE, text_format("outflank-interrupt-%lu", GetCurrentProcessId()).chars);
}

static BOOL WINAPI note_press(DWORD kind) {
    if (kind != CTRL_C_EVENT) {
        return FALSE;
    }
    HANDLE event = open_event();
    SetEvent(event);
    CloseHandle(event);
    return TRUE;
}

Interrupt *interrupt_create(void) {
    Interrupt *interrupt = memory_allocate(1, sizeof *interrupt);
    interrupt->event = open_event();
    SetConsoleCtrlHandler(note_press, TRUE);
    return interrupt;
}

static void restore(const Interrupt *interrupt) {
    SetConsoleCtrlHandler(note_press, FALSE);
    CloseHandle(interrupt->event);
}

bool interrupt_was_pressed(const Interrupt *interrupt) {
    return WaitForSingleObject(interrupt->event, 0) == WAIT_OBJECT_0;
}

#else

#include <pthread.h>
#include <signal.h>

struct Interrupt {
    sigset_t held;
    sigset_t mask_before;
};

Interrupt *interrupt_create(void) {
    Interrupt *interrupt = memory_allocate(1, sizeof *interrupt);
    sigemptyset(&interrupt->held);
    sigaddset(&interrupt->held, SIGINT);
    pthread_sigmask(SIG_BLOCK, &interrupt->held, &interrupt->mask_before);
    return interrupt;
}

static void restore(const Interrupt *interrupt) {
    while (interrupt_was_pressed(interrupt)) {
        int number = 0;
        sigwait(&interrupt->held, &number);
    }
    pthread_sigmask(SIG_SETMASK, &interrupt->mask_before, NULL);
}

bool interrupt_was_pressed(const Interrupt *interrupt) {
    (void)interrupt;
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, SIGINT) == 1;
}

#endif

void interrupt_destroy(Interrupt *interrupt) {
    if (interrupt != NULL) {
        restore(interrupt);
        free(interrupt);
    }
}
