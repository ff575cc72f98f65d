/* Measures the real program from outside, beside a bare SDL window: how soon its first frame is on the X server's
 * screen, how much memory it holds, and how much processor time it uses when it should be asleep. */
#include "app/app.h"
#include "base/clock.h"
#include "samples.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { START_COUNT = 21, START_LIMIT_MS = 10000, SETTLE_MS = 3000, TITLE_MS = 45000, IDLE_MS = 10000 };

typedef struct Child {
    pid_t id;
    double first_frame_ms; /* after it was started */
} Child;

static _Noreturn void give_up(const char *reason) {
    fprintf(stderr, "benchmark_process: %s\n", reason);
    exit(EXIT_FAILURE);
}

/* The empty screen is black, and a frame reaches its last pixel last. */
static bool shows_a_frame(Display *screen) {
    XImage *image = XGetImage(screen, DefaultRootWindow(screen), DisplayWidth(screen, 0) - 1,
                              DisplayHeight(screen, 0) - 1, 1, 1, AllPlanes, ZPixmap);
    const bool is_lit = (XGetPixel(image, 0, 0) & 0xFFFFFFU) != 0;
    XDestroyImage(image);
    return is_lit;
}

static bool await_screen(Display *screen, bool should_show) {
    const int64_t limit_ms = clock_now_ms() + START_LIMIT_MS;
    while (shows_a_frame(screen) != should_show && clock_now_ms() < limit_ms) {
        clock_sleep_ms(1);
    }
    return shows_a_frame(screen) == should_show;
}

static void stop(Child child) {
    kill(child.id, SIGTERM);
    waitpid(child.id, NULL, 0);
}

/* `white` is what to give --white, which starts a game; or NULL for the title screen. */
static Child start(Display *screen, const char *program, const char *white) {
    if (!await_screen(screen, false)) {
        give_up("the screen is not empty");
    }
    const double began_ms = samples_read_clock_ms(CLOCK_MONOTONIC);
    Child child = {.id = fork()};
    if (child.id < 0) {
        give_up("cannot start a process");
    }
    if (child.id == 0) {
        execl(program, program, white == NULL ? NULL : "--white", white, "--clock", "off", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    if (!await_screen(screen, true)) {
        stop(child);
        give_up("no frame appeared");
    }
    child.first_frame_ms = samples_read_clock_ms(CLOCK_MONOTONIC) - began_ms;
    return child;
}

static double peak_resident_mib(Child child) {
    FILE *status = fopen(text_format("/proc/%d/status", (int)child.id).chars, "r");
    if (status == NULL) {
        give_up("cannot read the process's status");
    }
    double kib = 0;
    for (char line[256]; fgets(line, sizeof line, status) != NULL;) {
        kib = strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0 ? strtod(line + strlen("VmHWM:"), NULL) : kib;
    }
    fclose(status);
    return kib / 1024;
}

/* Over all its threads. */
static double processor_ms(Child child) {
    clockid_t clock;
    if (clock_getcpuclockid(child.id, &clock) != 0) {
        give_up("cannot read the process's time");
    }
    return samples_read_clock_ms(clock);
}

static double percent_of_a_core(Child child, int duration_ms) {
    clock_sleep_ms(SETTLE_MS);
    const double before_ms = processor_ms(child);
    clock_sleep_ms(duration_ms);
    return 100 * (processor_ms(child) - before_ms) / duration_ms;
}

/* What a window manager does to a window that is minimised. */
static void unmap_windows(Display *screen) {
    XUnmapSubwindows(screen, DefaultRootWindow(screen));
    XSync(screen, False);
}

static void set_music_volume(int volume) {
    const Folders folders = folders_find();
    App *app = app_create(&folders, 1, (Waker){0});
    app_edit_settings(app)->music_volume = volume;
    app_commit_settings(app);
    app_destroy(app);
}

static void report_starts(const char *name, Samples times[2]) {
    const double bare_ms = samples_percentile(&times[0], 50);
    const double game_ms = samples_percentile(&times[1], 50);
    printf("%s, median of %d: bare %.0f ms, game %.0f ms, %.0f ms more\n", name, START_COUNT, bare_ms, game_ms,
           game_ms - bare_ms);
    samples_release(&times[0]);
    samples_release(&times[1]);
}

static void measure_starts(Display *screen, const char *bare, const char *game) {
    const char *programs[] = {bare, game};
    Samples elapsed[2] = {{0}};
    Samples busy[2] = {{0}};
    for (int i = 0; i < 2 * START_COUNT; i++) {
        const Child child = start(screen, programs[i % 2], NULL);
        samples_add(&busy[i % 2], processor_ms(child));
        samples_add(&elapsed[i % 2], child.first_frame_ms);
        stop(child);
    }
    report_starts("first frame", elapsed);
    report_starts("processor time until then", busy);
}

static void measure_title(Display *screen, const char *bare, const char *game) {
    Child child = start(screen, bare, NULL);
    const double bare_mib = peak_resident_mib(child);
    stop(child);
    child = start(screen, game, NULL);
    const double percent = percent_of_a_core(child, TITLE_MS);
    printf("peak resident memory: bare %.1f MiB, title screen %.1f MiB\n", bare_mib, peak_resident_mib(child));
    printf("title screen, playing its demonstration and music: %.1f%% of a core\n", percent);
    unmap_windows(screen);
    printf("minimised: %.2f%% of a core\n", percent_of_a_core(child, IDLE_MS));
    stop(child);
}

static void measure_waiting(Display *screen, const char *game) {
    set_music_volume(0);
    const Child child = start(screen, game, "6");
    printf("waiting for a move, clock and music off: %.2f%% of a core\n", percent_of_a_core(child, IDLE_MS));
    stop(child);
}

int main(int argc, char *argv[]) {
    Display *screen = argc == 3 ? XOpenDisplay(NULL) : NULL;
    if (screen == NULL) {
        give_up("start this through tests/benchmark/run");
    }
    measure_starts(screen, argv[1], argv[2]);
    measure_title(screen, argv[1], argv[2]);
    measure_waiting(screen, argv[2]);
    XCloseDisplay(screen);
    return EXIT_SUCCESS;
}
