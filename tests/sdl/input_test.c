#include "sdl/input.h"
#include "sdl/scene.h"
#include "support/check.h"

#define VIEWPORT ((Viewport){1600, 1000, 2})

static int set_up(void **state) {
    scene_go_headless();
    *state = test_calloc(1, sizeof(Input));
    return SDL_Init(SDL_INIT_VIDEO);
}

static int tear_down(void **state) {
    input_release(*state);
    test_free(*state);
    SDL_Quit();
    return 0;
}

static Event press(Input *input, SDL_Keycode code, int modifiers) {
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code, .mod = (Uint16)modifiers}}};
    return input_translate(input, &event, VIEWPORT);
}

static Event touch(Input *input, Uint32 type, SDL_FingerID finger) {
    const SDL_Event event = {.tfinger = {.type = type, .fingerId = finger, .x = 0.25F, .y = 0.5F}};
    return input_translate(input, &event, VIEWPORT);
}

static Event click(Input *input, Uint32 type, Uint8 button, Viewport viewport) {
    return input_translate(input, &(SDL_Event){.button = {.type = type, .button = button, .x = 100, .y = 50}},
                           viewport);
}

static void the_mouse_is_in_pixels_at_every_density(void **state) {
    static const float DENSITIES[] = {1, 1.5F, 2};
    for (size_t i = 0; i < COUNT_OF(DENSITIES); i++) {
        const Viewport viewport = {1600, 1000, DENSITIES[i]};
        const Event down = click(*state, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, viewport);
        assert_int_equal(down.kind, EVENT_POINTER_DOWN);
        assert_float_equal(down.at.x, 100 * DENSITIES[i], 0);
        assert_float_equal(down.at.y, 50 * DENSITIES[i], 0);
    }
}

static void only_the_main_button_clicks_and_the_back_button_goes_back(void **state) {
    assert_int_equal(click(*state, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, VIEWPORT).kind, EVENT_POINTER_UP);
    assert_int_equal(click(*state, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, VIEWPORT).kind, EVENT_NONE);
    assert_int_equal(click(*state, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_X1, VIEWPORT).key, KEY_ESCAPE);
    assert_int_equal(click(*state, SDL_MOUSEBUTTONUP, SDL_BUTTON_X1, VIEWPORT).kind, EVENT_NONE);
}

static void the_wheel_turns_where_the_mouse_is(void **state) {
    input_translate(*state, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 7, .y = 9}}, VIEWPORT);
    const Event wheel =
        input_translate(*state, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -0.5F}}, VIEWPORT);
    assert_int_equal(wheel.kind, EVENT_WHEEL);
    assert_float_equal(wheel.wheel, 0.5F, 0);
    assert_float_equal(wheel.at.y, 18, 0);
}

static void the_first_finger_is_the_pointer_until_it_lifts(void **state) {
    const Event down = touch(*state, SDL_FINGERDOWN, 5);
    assert_true(down.kind == EVENT_POINTER_DOWN && down.device == DEVICE_TOUCH);
    assert_float_equal(down.at.x, 400, 0);
    assert_float_equal(down.at.y, 500, 0);
    assert_int_equal(touch(*state, SDL_FINGERDOWN, 6).kind, EVENT_NONE);
    assert_int_equal(touch(*state, SDL_FINGERMOTION, 5).kind, EVENT_POINTER_MOVE);
    assert_int_equal(touch(*state, SDL_FINGERUP, 5).kind, EVENT_POINTER_UP);
    assert_int_equal(touch(*state, SDL_FINGERUP, 6).kind, EVENT_NONE);
    assert_int_equal(touch(*state, SDL_FINGERDOWN, 6).kind, EVENT_POINTER_DOWN);
}

static void keys_mean_what_people_expect(void **state) {
    static const struct {
        SDL_Keycode code;
        int modifiers;
        Key key;
    } CASES[] = {
        {SDLK_f, KMOD_CAPS, (Key)'f'},
        {SDLK_5, 0, (Key)'5'},
        {SDLK_KP_5, KMOD_NUM, (Key)'5'},
        {SDLK_KP_0, KMOD_NUM, (Key)'0'},
        {SDLK_KP_8, 0, KEY_UP},
        {SDLK_KP_ENTER, 0, KEY_ENTER},
        {SDLK_SPACE, 0, KEY_SPACE},
        {SDLK_DELETE, 0, KEY_DELETE},
        {SDLK_F1, 0, KEY_HELP},
        {SDLK_F11, 0, KEY_FULL_SCREEN},
        {SDLK_RETURN, KMOD_LALT, KEY_FULL_SCREEN},
        {SDLK_TAB, KMOD_LALT, KEY_NONE},
        {SDLK_q, KMOD_LCTRL | KMOD_RALT, KEY_NONE},
        {SDLK_LSHIFT, KMOD_LSHIFT, KEY_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Event event = press(*state, CASES[i].code, CASES[i].modifiers);
        assert_int_equal(event.key, CASES[i].key);
        assert_int_equal(event.kind, CASES[i].key == KEY_NONE ? EVENT_NONE : EVENT_KEY);
    }
    assert_true(press(*state, SDLK_z, KMOD_LGUI).ctrl);
    assert_true(press(*state, SDLK_TAB, KMOD_RSHIFT).shift);
}

static void shortcuts_work_on_a_cyrillic_layout(void **state) {
    const SDL_Event ya = {
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_Z, .sym = 0x44F, .mod = KMOD_LCTRL}}};
    const Event event = input_translate(*state, &ya, VIEWPORT);
    assert_true(event.key == (Key)'z' && event.ctrl);
}

static void typed_and_pasted_text_arrives_whole(void **state) {
    const SDL_Event typed = {.text = {.type = SDL_TEXTINPUT, .text = "é"}};
    assert_string_equal(input_translate(*state, &typed, VIEWPORT).text, "é");

    assert_int_equal(SDL_SetClipboardText("f5 d6"), 0);
    const Event paste = press(*state, SDLK_v, KMOD_LCTRL);
    assert_int_equal(paste.kind, EVENT_PASTE);
    assert_string_equal(paste.text, "f5 d6");
    assert_int_equal(press(*state, SDLK_INSERT, KMOD_LSHIFT).kind, EVENT_PASTE);
}

static Event drop(Input *input, Uint32 type, const char *text) {
    const SDL_Event event = {.drop = {.type = type, .file = text != NULL ? SDL_strdup(text) : NULL}};
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the input takes the text over */
    return input_translate(input, &event, VIEWPORT);
}

static void a_dropped_file_is_opened_and_dropped_lines_are_one_paste(void **state) {
    drop(*state, SDL_DROPBEGIN, NULL);
    assert_int_equal(drop(*state, SDL_DROPTEXT, "[Black \"Zoë\"]").kind, EVENT_NONE);
    assert_int_equal(drop(*state, SDL_DROPTEXT, "1. f5 d6").kind, EVENT_NONE);
    const Event paste = drop(*state, SDL_DROPCOMPLETE, NULL);
    assert_int_equal(paste.kind, EVENT_PASTE);
    assert_string_equal(paste.text, "[Black \"Zoë\"]\n1. f5 d6");

    drop(*state, SDL_DROPBEGIN, NULL);
    const Event file = drop(*state, SDL_DROPFILE, "/games/Zoë 100%.ini");
    assert_int_equal(file.kind, EVENT_DROP);
    assert_string_equal(file.text, "/games/Zoë 100%.ini");
    assert_int_equal(drop(*state, SDL_DROPCOMPLETE, NULL).kind, EVENT_NONE);
}

static Event tell_window(Input *input, Uint8 news) {
    return input_translate(input, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = news}}, VIEWPORT);
}

static void a_finger_that_lifts_over_another_window_is_forgotten(void **state) {
    touch(*state, SDL_FINGERDOWN, 5);
    assert_int_equal(tell_window(*state, SDL_WINDOWEVENT_LEAVE).kind, EVENT_POINTER_LEAVE);
    assert_int_equal(tell_window(*state, SDL_WINDOWEVENT_FOCUS_LOST).kind, EVENT_FOCUS_LOST);
    assert_int_equal(touch(*state, SDL_FINGERDOWN, 6).kind, EVENT_POINTER_DOWN);
}

static void a_composition_arrives_whole_however_long(void **state) {
    static const char LONG[] = "にほんごのなまえをにゅうりょくする";
    const SDL_Event brief = {.edit = {.type = SDL_TEXTEDITING, .text = "にほ"}};
    assert_int_equal(input_translate(*state, &brief, VIEWPORT).kind, EVENT_COMPOSITION);
    assert_string_equal(input_translate(*state, &brief, VIEWPORT).text, "にほ");
    const SDL_Event extended = {.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(LONG)}};
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the input takes the text over */
    const Event event = input_translate(*state, &extended, VIEWPORT);
    assert_int_equal(event.kind, EVENT_COMPOSITION);
    assert_string_equal(event.text, LONG);
}

static void the_close_button_asks_to_quit_and_a_minimised_window_has_no_focus(void **state) {
    assert_int_equal(tell_window(*state, SDL_WINDOWEVENT_CLOSE).kind, EVENT_QUIT);
    assert_int_equal(tell_window(*state, SDL_WINDOWEVENT_MINIMIZED).kind, EVENT_FOCUS_LOST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_mouse_is_in_pixels_at_every_density, set_up, tear_down),
        cmocka_unit_test_setup_teardown(only_the_main_button_clicks_and_the_back_button_goes_back, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_wheel_turns_where_the_mouse_is, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_first_finger_is_the_pointer_until_it_lifts, set_up, tear_down),
        cmocka_unit_test_setup_teardown(keys_mean_what_people_expect, set_up, tear_down),
        cmocka_unit_test_setup_teardown(shortcuts_work_on_a_cyrillic_layout, set_up, tear_down),
        cmocka_unit_test_setup_teardown(typed_and_pasted_text_arrives_whole, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_dropped_file_is_opened_and_dropped_lines_are_one_paste, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_finger_that_lifts_over_another_window_is_forgotten, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_composition_arrives_whole_however_long, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_close_button_asks_to_quit_and_a_minimised_window_has_no_focus, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
