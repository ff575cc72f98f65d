#include "base/clock.h"
#include "base/files.h"
#include "base/path.h"
#include "sdl/loop.h"
#include "sdl/scene.h"
#include "support/check.h"
#include "support/fixture.h"

typedef struct Rig {
    Folders folders;
    App *app;
    Display *display;
    Ui *ui;
    Loop *loop;
} Rig;

/* Opens a game between two people. */
static void open_game(Rig *rig) {
    Error error;
    rig->app = app_create(&rig->folders, 1, loop_waker());
    if (!app_has_unfinished_game(rig->app)) {
        const Game game = fixture_game(UNDO_FREE, "");
        app_start_game(rig->app, &game, clock_now_ms());
    }
    rig->display = display_create(&rig->folders, app_settings(rig->app), &error);
    assert_non_null(rig->display);
    rig->ui = ui_create(rig->app, UI_OPENS_ON_BOARD, renderer_ruler(display_renderer(rig->display)), &error);
    assert_non_null(rig->ui);
    rig->loop = loop_create(rig->app, rig->display, rig->ui);
    assert_true(loop_step(rig->loop));
    loop_wait(rig->loop, 0);
    assert_true(loop_step(rig->loop));
}

static void close_game(const Rig *rig) {
    loop_destroy(rig->loop);
    ui_destroy(rig->ui);
    app_destroy(rig->app);
    display_destroy(rig->display);
    SDL_Quit();
}

static int set_up(void **state) {
    scene_go_headless();
    Rig *rig = test_calloc(1, sizeof *rig);
    rig->folders = fixture_create_folders();
    open_game(rig);
    *state = rig;
    return 0;
}

static int tear_down(void **state) {
    Rig *rig = *state;
    close_game(rig);
    fixture_remove_folders(&rig->folders);
    test_free(rig);
    return 0;
}

/* SDL numbers its windows from 1 each time that it starts. */
static SDL_Window *find_window(void) {
    SDL_Window *window = SDL_GetWindowFromID(1);
    assert_non_null(window);
    return window;
}

static void press(SDL_Keycode code, Uint16 modifiers) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code, .mod = modifiers}}});
    if (SDL_IsTextInputActive() && modifiers == 0 && code > ' ' && code <= 'z') {
        SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {(char)code}}});
    }
}

static void type_move(const char *name) {
    press(name[0], 0);
    press(name[1], 0);
    press(SDLK_RETURN, 0);
}

static int count_moves(const Rig *rig) {
    return session_game(app_session(rig->app))->played;
}

/* Where a square is, from the board that the interface draws. */
static Point locate(const Rig *rig, Square square) {
    const Frame frame = ui_make_frame(rig->ui, display_viewport(rig->display), clock_now_ms() + 1000);
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(frame.draw_list, &count);
    for (size_t i = 0; i < count; i++) {
        if (commands[i].look.kind == LOOK_BOARD) {
            const BoardLook *board = &commands[i].look.board;
            return (Point){(float)commands[i].shape.x + board->frame_width +
                               ((float)square_column(square) + 0.5F) * board->square_size,
                           (float)commands[i].shape.y + board->frame_width +
                               ((float)square_row(square) + 0.5F) * board->square_size};
        }
    }
    fail_msg("no board is drawn");
    return (Point){0, 0};
}

static void input_that_comes_all_at_once_is_not_lost_and_closing_the_window_saves_it(void **state) {
    Rig *rig = *state;
    type_move("f5");
    type_move("d6");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(loop_step(rig->loop));
    close_game(rig);
    open_game(rig);
    assert_int_equal(count_moves(rig), 2);
}

static void ctrl_q_quits(void **state) {
    const Rig *rig = *state;
    press(SDLK_q, KMOD_LCTRL);
    assert_false(loop_step(rig->loop));
}

static void a_tap_plays_a_move(void **state) {
    const Rig *rig = *state;
    const Viewport viewport = display_viewport(rig->display);
    const Point at = locate(rig, square_parse("f5"));
    SDL_Event tap = {.tfinger = {.type = SDL_FINGERDOWN,
                                 .x = at.x / (float)viewport.width_px,
                                 .y = at.y / (float)viewport.height_px}};
    SDL_PushEvent(&tap);
    tap.type = SDL_FINGERUP;
    SDL_PushEvent(&tap);
    assert_true(loop_step(rig->loop));
    assert_int_equal(count_moves(rig), 1);
}

static void a_gamepad_plugged_in_during_a_game_can_pause_it(void **state) {
    const Rig *rig = *state;
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    loop_step(rig->loop);
    assert_false(session_is_paused(app_session(rig->app)));
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)),
                                 SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    loop_wait(rig->loop, clock_now_ms() + 5000);
    loop_step(rig->loop);
    assert_true(session_is_paused(app_session(rig->app)));
}

static void nothing_is_painted_while_the_window_is_hidden_but_the_game_goes_on(void **state) {
    const Rig *rig = *state;
    SDL_HideWindow(find_window());
    const size_t painted = renderer_stats(display_renderer(rig->display)).painted;
    type_move("f5");
    loop_step(rig->loop);
    assert_int_equal(count_moves(rig), 1);
    assert_int_equal(renderer_stats(display_renderer(rig->display)).painted, painted);
    SDL_ShowWindow(find_window());
    loop_step(rig->loop);
    assert_true(renderer_stats(display_renderer(rig->display)).painted > painted);
}

static void the_windows_size_is_remembered(void **state) {
    Rig *rig = *state;
    SDL_SetWindowSize(find_window(), 500, 700);
    loop_step(rig->loop);
    close_game(rig);
    open_game(rig);
    assert_int_equal(display_viewport(rig->display).width_px, 500);
    assert_int_equal(display_viewport(rig->display).height_px, 700);
}

static void f11_switches_to_full_screen(void **state) {
    const Rig *rig = *state;
    press(SDLK_F11, 0);
    loop_step(rig->loop);
    assert_true((SDL_GetWindowFlags(find_window()) & SDL_WINDOW_FULLSCREEN) != 0);
}

static void the_waker_leaves_an_event_that_ends_a_wait(void **state) {
    (void)state;
    assert_false(SDL_HasEvent(SDL_USEREVENT));
    waker_wake(loop_waker());
    assert_true(SDL_HasEvent(SDL_USEREVENT));
}

/* Whether the last twentieth of a second of a recording is silent. */
static bool ends_in_silence(const char *path) {
    enum { TAIL_BYTES = 9600 };
    Buffer bytes = {0};
    Error error;
    assert_true(files_read(path, 1 << 26, &bytes, &error));
    bool is_silent = true;
    for (size_t i = bytes.length > TAIL_BYTES ? bytes.length - TAIL_BYTES : 0; i < bytes.length; i++) {
        is_silent = is_silent && bytes.bytes[i] == 0;
    }
    buffer_release(&bytes);
    return is_silent;
}

static void await_silence(const Rig *rig, const char *path, bool is_wanted) {
    for (const int64_t deadline_ms = clock_now_ms() + 20000; ends_in_silence(path) != is_wanted;) {
        assert_true(clock_now_ms() < deadline_ms);
        loop_step(rig->loop);
        clock_sleep_ms(20);
    }
}

static void the_music_stops_while_another_window_has_the_focus(void **state) {
    Rig *rig = *state;
    close_game(rig);
    const LongText path = path_join(rig->folders.data.chars, "sound.raw");
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path.chars, 1);
    open_game(rig);
    await_silence(rig, path.chars, false);
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    await_silence(rig, path.chars, true);
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    await_silence(rig, path.chars, false);
}

static void text_input_is_on_only_for_a_text_field_and_nothing_typed_ahead_is_lost(void **state) {
    const Rig *rig = *state;
    assert_false(SDL_IsTextInputActive());
    type_move("f5");
    loop_step(rig->loop);
    assert_int_equal(count_moves(rig), 1);
    assert_false(SDL_IsTextInputActive());
    press(SDLK_s, KMOD_LCTRL);
    press(SDLK_x, 0);
    loop_step(rig->loop);
    assert_true(SDL_IsTextInputActive());
    press(SDLK_KP_4, 0);
    press(SDLK_y, 0);
    press(SDLK_RETURN, 0);
    loop_step(rig->loop);
    assert_string_equal(app_snapshot(rig->app).title.chars, "xy");
    assert_false(SDL_IsTextInputActive());
}

static void the_close_button_quits(void **state) {
    const Rig *rig = *state;
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    assert_false(loop_step(rig->loop));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(input_that_comes_all_at_once_is_not_lost_and_closing_the_window_saves_it,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(ctrl_q_quits, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_tap_plays_a_move, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_gamepad_plugged_in_during_a_game_can_pause_it, set_up, tear_down),
        cmocka_unit_test_setup_teardown(nothing_is_painted_while_the_window_is_hidden_but_the_game_goes_on, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_windows_size_is_remembered, set_up, tear_down),
        cmocka_unit_test_setup_teardown(f11_switches_to_full_screen, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_waker_leaves_an_event_that_ends_a_wait, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_music_stops_while_another_window_has_the_focus, set_up, tear_down),
        cmocka_unit_test_setup_teardown(text_input_is_on_only_for_a_text_field_and_nothing_typed_ahead_is_lost, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_close_button_quits, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
