/* Times the real loop's frames in a window that fills the screen: from taking events to the X server having the
 * pixels. Each cascade starts with none of its pictures painted, as the first of a game does. */
#include "base/clock.h"
#include "samples.h"
#include "sdl/loop.h"

#include <stdio.h>
#include <stdlib.h>

enum { TITLE_MS = 12000, CHANGE_COUNT = 20, CHANGE_MS = 300, CASCADE_COUNT = 12, CASCADE_MS = 900, SETTLE_MS = 500 };

typedef struct Bench {
    App *app;
    Display *display;
    Ui *ui;
    Loop *loop;
    Samples elapsed, busy; /* by the clock on the wall, and by this thread's processor time */
    int thinking_frames;
} Bench;

static void *require(void *thing, const Error *error) {
    if (thing == NULL) {
        fprintf(stderr, "benchmark_frames: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
    return thing;
}

static void run_for(Bench *bench, int duration_ms, bool is_timed) {
    const int64_t end_ms = clock_now_ms() + duration_ms;
    while (clock_now_ms() < end_ms) {
        const double began_ms = samples_read_clock_ms(CLOCK_MONOTONIC);
        const double busy_ms = samples_read_clock_ms(CLOCK_THREAD_CPUTIME_ID);
        if (!loop_step(bench->loop)) {
            exit(EXIT_FAILURE);
        }
        if (is_timed) {
            samples_add(&bench->elapsed, samples_read_clock_ms(CLOCK_MONOTONIC) - began_ms);
            samples_add(&bench->busy, samples_read_clock_ms(CLOCK_THREAD_CPUTIME_ID) - busy_ms);
            const Session *session = app_session(bench->app);
            bench->thinking_frames += session_phase(session) == PHASE_THINKING && !session_is_paused(session);
        }
        loop_wait(bench->loop, end_ms);
    }
}

static void report(Bench *bench, const char *name) {
    printf("  %-26s %6zu %8d %7.1f %6.1f %6.1f %9.1f\n", name, bench->elapsed.count, bench->thinking_frames,
           samples_percentile(&bench->elapsed, 50), samples_percentile(&bench->elapsed, 99),
           samples_percentile(&bench->elapsed, 100), samples_percentile(&bench->busy, 99));
    samples_release(&bench->elapsed);
    samples_release(&bench->busy);
    bench->thinking_frames = 0;
}

static void open_ui(Bench *bench, UiOpening opening) {
    Error error;
    bench->ui =
        require(ui_create(bench->app, opening, renderer_ruler(display_renderer(bench->display)), &error), &error);
    bench->loop = loop_create(bench->app, bench->display, bench->ui);
    renderer_reset(display_renderer(bench->display));
    run_for(bench, SETTLE_MS, false);
}

static void close_ui(const Bench *bench) {
    loop_destroy(bench->loop);
    ui_destroy(bench->ui);
}

static void time_title(Bench *bench) {
    open_ui(bench, UI_OPENS_ON_TITLE);
    run_for(bench, TITLE_MS, true);
    report(bench, "title's demonstration");
    for (int i = 0; i < CHANGE_COUNT; i++) {
        const SDL_Keysym new_game = {.sym = SDLK_n, .mod = KMOD_LCTRL};
        const SDL_Keysym back = {.sym = SDLK_ESCAPE};
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = i % 2 == 0 ? new_game : back}});
        run_for(bench, CHANGE_MS, true);
    }
    report(bench, "screen changes");
    close_ui(bench);
}

/* Black's `move` turns eight lines, each as long as the board allows. Half of the other squares hold a disc. */
static Variant make_biggest_cascade(int size, Square move) {
    Variant variant = variant_standard(size, size);
    variant.opening = OPENING_DRAWN;
    variant.has_rows = true;
    SquareSet rest = variant.squares;
    squares_remove(&rest, move);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (Square at = square_step(move, direction); squares_has(rest, at); at = square_step(at, direction)) {
            const bool is_last = !squares_has(rest, square_step(at, direction));
            squares_add(&variant.drawn[is_last ? SIDE_BLACK : SIDE_WHITE], at);
            squares_remove(&rest, at);
        }
    }
    Random random = {1};
    for (Square square; (square = squares_take(&rest)) != SQUARE_NONE;) {
        const int choice = random_below(&random, 4);
        if (choice < SIDE_COUNT) {
            squares_add(&variant.drawn[choice], square);
        }
    }
    return variant;
}

static void time_cascade(Bench *bench, int size, int white_level) {
    const Square move = square_at(size / 2 - 1, size / 2 - 1);
    const Variant variant = make_biggest_cascade(size, move);
    const Record record = record_begin(&variant);
    const GameTerms terms = {.players = {[SIDE_WHITE] = {.level = white_level}}, .undo = UNDO_OFF};
    const Game game = game_begin(&record, &terms);
    Session *session = app_session(bench->app);
    int turned = 0;
    for (int i = 0; i < CASCADE_COUNT; i++) {
        session_start(session, &game, clock_now_ms());
        open_ui(bench, UI_OPENS_ON_BOARD);
        session_play(session, move, clock_now_ms());
        turned =
            squares_count(squares_common(variant.drawn[SIDE_WHITE], session_game(session)->position.discs[SIDE_BLACK]));
        run_for(bench, CASCADE_MS, true);
        close_ui(bench);
    }
    const char *opponent = white_level == LEVEL_PERSON ? "friend" : "computer";
    report(bench, text_format("%dx%d, %d discs, %s", size, size, turned, opponent).chars);
}

int main(void) {
    const Folders folders = folders_find();
    Error error;
    Bench bench = {.app = app_create(&folders, 1, loop_waker())};
    const Settings largest = {.window_width = WINDOW_MAX_SIZE, .window_height = WINDOW_MAX_SIZE};
    bench.display = require(display_create(&folders, &largest, &error), &error);
    const Viewport viewport = display_viewport(bench.display);
    printf("%-28s frames thinking  median    99%%  worst  99%% busy\n",
           text_format("ms a frame at %dx%d", viewport.width_px, viewport.height_px).chars);
    time_title(&bench);
    for (int size = 8; size <= BOARD_MAX_SIZE; size += 8) {
        time_cascade(&bench, size, LEVEL_PERSON);
        time_cascade(&bench, size, LEVEL_COUNT);
    }
    app_destroy(bench.app);
    display_destroy(bench.display);
    SDL_Quit();
    return EXIT_SUCCESS;
}
