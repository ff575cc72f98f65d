/* Sends seeded random input through every screen. usage: ui_monkey_test [INPUTS [SEED]] */
#include "ui/support/scenes.h"

#include <stdio.h>

enum { DEFAULT_INPUTS = 4000, SHORTEST_VISIT = 60, LONGEST_VISIT = 2000, MOST_STEPS_HOME = 12 };

typedef struct Plan {
    int64_t inputs, seed;
} Plan;

typedef struct Monkey {
    Driver *driver;
    Random random;
    int64_t inputs;
} Monkey;

static int roll(Monkey *monkey, int bound) {
    return random_below(&monkey->random, bound);
}

static const Gui *gui_of(const Monkey *monkey) {
    return ui_inspect(monkey->driver->ui)->gui;
}

/* Several events often come between two frames. */
static void send(Monkey *monkey, Event event) {
    Driver *driver = monkey->driver;
    ui_handle_event(driver->ui, &event, driver->viewport, driver->now_ms);
    monkey->inputs++;
}

static Point pick_point(Monkey *monkey) {
    const Gui *gui = gui_of(monkey);
    const bool aims = gui->widget_count > 0 && roll(monkey, 8) > 0;
    const Rect rect = aims ? gui->widgets[roll(monkey, gui->widget_count)].rect : gui->page.window;
    return (Point){(rect.x + rect.w * random_fraction(&monkey->random)) * gui->page.scale,
                   (rect.y + rect.h * random_fraction(&monkey->random)) * gui->page.scale};
}

static void click(Monkey *monkey) {
    const Device device = roll(monkey, 4) == 0 ? DEVICE_TOUCH : DEVICE_MOUSE;
    const Point at = pick_point(monkey);
    send(monkey, (Event){.kind = EVENT_POINTER_DOWN, .device = device, .at = at});
    send(monkey,
         (Event){.kind = EVENT_POINTER_UP, .device = device, .at = roll(monkey, 10) > 0 ? at : pick_point(monkey)});
}

static void stir_pointer(Monkey *monkey) {
    const EventKind kind = (EventKind)(EVENT_POINTER_MOVE + roll(monkey, EVENT_WHEEL - EVENT_POINTER_MOVE + 1));
    send(monkey, (Event){.kind = kind, .at = pick_point(monkey), .wheel = (float)(roll(monkey, 21) - 10)});
}

static void press_key(Monkey *monkey) {
    const Key key = roll(monkey, 8) == 0 ? KEY_SPACE : (Key)(KEY_ENTER + roll(monkey, KEY_PAD_START - KEY_ENTER + 1));
    send(monkey, (Event){.kind = EVENT_KEY,
                         .device = roll(monkey, 2) == 0 ? DEVICE_KEYBOARD : DEVICE_GAMEPAD,
                         .key = key,
                         .shift = roll(monkey, 4) == 0,
                         .is_repeat = roll(monkey, 8) == 0});
}

static void press_shortcut(Monkey *monkey) {
    static const char LETTERS[] = "zzzyysoncma";
    send(monkey, (Event){.kind = EVENT_KEY,
                         .key = (Key)LETTERS[roll(monkey, sizeof LETTERS - 1)],
                         .ctrl = true,
                         .shift = roll(monkey, 4) == 0});
}

static void type(Monkey *monkey) {
    static const char *const TEXTS[] = {"a", "d", "p", "1",    "4", "6",  "0", "u",
                                        "r", "y", "?", "%s%n", "é", "山", " ", LONG_NAME};
    const char *text = TEXTS[roll(monkey, COUNT_OF(TEXTS))];
    if (text[1] == '\0') {
        send(monkey, (Event){.kind = EVENT_KEY, .key = (Key)text[0]});
    }
    send(monkey, (Event){.kind = EVENT_TEXT, .text = text});
}

/* Chance alone would hardly ever finish a game. */
static void play_legal_move(Monkey *monkey) {
    const Game *game = driver_game(monkey->driver);
    const SquareSet moves = position_find_moves(&game->position, &game->record.variant);
    if (!squares_is_empty(moves)) {
        const SquareName name = square_name(squares_nth(moves, roll(monkey, squares_count(moves))));
        for (const char *letter = name.chars; *letter != '\0'; letter++) {
            send(monkey, (Event){.kind = EVENT_KEY, .key = (Key)*letter});
        }
        send(monkey, (Event){.kind = EVENT_KEY, .key = KEY_ENTER});
    }
}

static void surprise(Monkey *monkey) {
    static const Event EVENTS[] = {
        {.kind = EVENT_FOCUS_LOST},
        {.kind = EVENT_FOCUS_GAINED},
        {.kind = EVENT_PASTE, .text = "f5d6c3d3c4"},
        {.kind = EVENT_PASTE, .text = "[not\na game"},
        {.kind = EVENT_PASTE, .text = "---XOOOXXXOOOOOO X"},
        {.kind = EVENT_DROP, .text = OUTFLANK_SOURCE_DIR "/tests/fixtures/samples/server.ggf"},
        {.kind = EVENT_DROP, .text = OUTFLANK_SOURCE_DIR "/tests/fixtures/samples/bad-short.wtb"},
        {.kind = EVENT_DROP, .text = OUTFLANK_SOURCE_DIR "/variants/tiny.ini"},
    };
    if (roll(monkey, 3) > 0) {
        send(monkey, EVENTS[roll(monkey, COUNT_OF(EVENTS))]);
    } else {
        driver_resize(monkey->driver, 480 + roll(monkey, 1600), 480 + roll(monkey, 900));
    }
}

static void let_time_pass(Monkey *monkey) {
    Driver *driver = monkey->driver;
    driver->now_ms += roll(monkey, 20) == 0 ? roll(monkey, 100000) : roll(monkey, 2000);
    driver->frame = ui_make_frame(driver->ui, driver->viewport, driver->now_ms);
}

static void act(Monkey *monkey) {
    static const struct {
        void (*run)(Monkey *monkey);
        int weight;
    } HABITS[] = {{click, 22},           {stir_pointer, 16}, {press_key, 26}, {press_shortcut, 3},
                  {play_legal_move, 16}, {type, 6},          {surprise, 1},   {let_time_pass, 10}};
    int chance = roll(monkey, 100);
    size_t habit = 0;
    while ((chance -= HABITS[habit].weight) >= 0) {
        habit++;
    }
    HABITS[habit].run(monkey);
}

static void check_game(const Driver *driver) {
    if (session_phase(app_session(driver->app)) == PHASE_NO_GAME) {
        return;
    }
    const Game *game = driver_game(driver);
    Position position = record_position(&game->record, 0);
    for (int i = 0; i < game->played; i++) {
        assert_int_equal(position_check_move(&position, &game->record.variant, game->record.moves[i]), MOVE_LEGAL);
        position = position_advance(&position, &game->record.variant, game->record.moves[i]);
    }
    assert_true(position_equals(&position, &game->position));
}

/* There is no dead end if a few presses lead back to the title from anywhere. */
static void go_home(Driver *driver) {
    static const char *const EXITS[] = {"Title screen", "Leave"};
    for (int steps = 0; !text_equals(driver_screen(driver), "title"); steps++) {
        if (steps == MOST_STEPS_HOME) {
            fail_msg("there is no way out of the %s screen", driver_screen(driver));
        }
        driver_press(driver, KEY_ESCAPE);
        for (size_t i = 0; i < COUNT_OF(EXITS); i++) {
            if (driver_find(driver, EXITS[i]) != NULL) {
                driver_click(driver, EXITS[i]);
            }
        }
    }
}

/* The file browser must not lead the monkey out of its own folder. */
static void keep_in_sandbox(Driver *driver) {
    if (text_equals(driver_screen(driver), "browser")) {
        driver_resize(driver, driver->viewport.width_px, driver->viewport.height_px);
        if (!driver_sees(driver, driver->folders.home.chars)) {
            driver_press(driver, KEY_ESCAPE);
        }
    }
}

static void visit(Monkey *monkey, const Scene *scene, int64_t inputs) {
    monkey->driver = scenes_stack(scene);
    uint32_t checked_revision = 0;
    for (const int64_t end = monkey->inputs + inputs; monkey->inputs < end;) {
        act(monkey);
        keep_in_sandbox(monkey->driver);
        if (ui_inspect(monkey->driver->ui)->should_quit) {
            driver_restart(monkey->driver);
        }
        if (session_revision(app_session(monkey->driver->app)) != checked_revision) {
            checked_revision = session_revision(app_session(monkey->driver->app));
            check_game(monkey->driver);
        }
    }
    go_home(monkey->driver);
    driver_destroy(monkey->driver);
}

static void random_input_finds_no_fault_on_any_screen(void **state) {

    const Plan *plan = *state;
    Monkey monkey = {.random = {(uint64_t)plan->seed}};
    const int64_t inputs = int64_max(SHORTEST_VISIT, int64_min(plan->inputs / 400, LONGEST_VISIT));
    do {
        for (size_t i = 0; scenes_find(i) != NULL; i++) {
            visit(&monkey, scenes_find(i), inputs);
        }
        printf("%lld inputs\n", (long long)monkey.inputs);
        fflush(stdout);
    } while (monkey.inputs < plan->inputs);
}

int main(int argc, char *argv[]) {
    Plan plan = {.inputs = DEFAULT_INPUTS, .seed = 1};
    if ((argc > 1 && !text_parse_int(argv[1], 1, INT64_MAX, &plan.inputs)) ||
        (argc > 2 && !text_parse_int(argv[2], 0, INT64_MAX, &plan.seed))) {
        fputs("usage: ui_monkey_test [INPUTS [SEED]]\n", stderr);
        return 2;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(random_input_finds_no_fault_on_any_screen, &plan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
