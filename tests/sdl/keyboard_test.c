/* The layouts here are X's own: what each has in the places named, with and without Shift. */
#include "sdl/keyboard.h"
#include "support/check.h"

#define US ((KeyboardLayout){.at_a = 'a', .at_slash = '/'})
#define MAC ((KeyboardLayout){.is_mac = true, .at_a = 'a', .at_slash = '/'})
#define FRENCH ((KeyboardLayout){.at_a = 'q', .at_slash = '!'})
#define GERMAN ((KeyboardLayout){.at_a = 'a', .at_slash = '-'})
#define RUSSIAN ((KeyboardLayout){.at_a = 0x444, .at_slash = '.'})
#define GREEK ((KeyboardLayout){.at_a = 0x3B1, .at_slash = '/'})

static Key press(Keyboard *keyboard, KeyboardLayout layout, SDL_Keysym symbol) {
    return keyboard_translate(keyboard, layout, &(SDL_KeyboardEvent){.keysym = symbol}).key;
}

static Key press_us(Keyboard *keyboard, SDL_Keycode code) {
    return press(keyboard, US, (SDL_Keysym){.sym = code});
}

static void a_key_means_what_is_printed_on_it(void **state) {
    (void)state;
    const struct {
        const char *claim;
        KeyboardLayout layout;
        SDL_Scancode place;
        SDL_Keycode code;
        Uint16 modifiers;
        int key;
    } CASES[] = {
        {"French A is where US Q is", FRENCH, SDL_SCANCODE_Q, 'a', 0, 'a'},
        {"French digits take Shift", FRENCH, SDL_SCANCODE_4, '\'', KMOD_LSHIFT, '4'},
        {"or do without it", FRENCH, SDL_SCANCODE_1, '&', 0, '1'},
        {"up to zero", FRENCH, SDL_SCANCODE_0, 0xE0, 0, '0'},
        {"some versions of SDL call them digits", FRENCH, SDL_SCANCODE_7, '7', KMOD_LSHIFT, '7'},
        {"the French comma is not an M", FRENCH, SDL_SCANCODE_M, ',', 0, ','},
        {"the French question mark", FRENCH, SDL_SCANCODE_M, ',', KMOD_LSHIFT, '?'},
        {"the German one", GERMAN, SDL_SCANCODE_MINUS, 0xDF, KMOD_RSHIFT, '?'},
        {"the Swedish one", GERMAN, SDL_SCANCODE_MINUS, '+', KMOD_RSHIFT, '?'},
        {"the Russian one", RUSSIAN, SDL_SCANCODE_7, '7', KMOD_LSHIFT, '?'},
        {"the US one", US, SDL_SCANCODE_SLASH, '/', KMOD_LSHIFT, '?'},
        {"which needs Shift", US, SDL_SCANCODE_SLASH, '/', 0, '/'},
        {"and has one place", US, SDL_SCANCODE_COMMA, ',', KMOD_LSHIFT, ','},
        {"Russian letters go by their place", RUSSIAN, SDL_SCANCODE_A, 0x444, 0, 'a'},
        {"so does a Greek sign among the letters", GREEK, SDL_SCANCODE_Q, ';', KMOD_LCTRL, 'q'},
        {"a Mac's keypad has no Num Lock", MAC, SDL_SCANCODE_KP_2, SDLK_KP_2, 0, '2'},
        {"Command+M minimises", MAC, SDL_SCANCODE_M, 'm', KMOD_LGUI, KEY_NONE},
        {"Command+H hides", MAC, SDL_SCANCODE_H, 'h', KMOD_LGUI, KEY_NONE},
        {"Command+Q is the menu's", MAC, SDL_SCANCODE_Q, 'q', KMOD_RGUI, KEY_NONE},
        {"Command+W closes", MAC, SDL_SCANCODE_W, 'w', KMOD_LGUI, KEY_NONE},
        {"Command+S is ours", MAC, SDL_SCANCODE_S, 's', KMOD_LGUI, 's'},
        {"and so is Control+M", MAC, SDL_SCANCODE_M, 'm', KMOD_LCTRL, 'm'},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const SDL_Keysym symbol = {.scancode = CASES[i].place, .sym = CASES[i].code, .mod = CASES[i].modifiers};
        if ((int)press(&(Keyboard){0}, CASES[i].layout, symbol) != CASES[i].key) {
            fail_msg("not true: %s", CASES[i].claim);
        }
    }
}

static void without_num_lock_the_keypad_finishes_a_squares_name_and_otherwise_moves(void **state) {
    (void)state;
    Keyboard keyboard = {0};
    assert_int_equal(press_us(&keyboard, SDLK_KP_4), KEY_LEFT);
    press_us(&keyboard, 'a');
    assert_int_equal(press_us(&keyboard, SDLK_KP_4), '4');
    assert_int_equal(press_us(&keyboard, SDLK_KP_4), KEY_LEFT);
    press_us(&keyboard, 'p');
    press_us(&keyboard, SDLK_LSHIFT);
    assert_int_equal(press_us(&keyboard, SDLK_KP_1), '1');
    assert_int_equal(press_us(&keyboard, SDLK_KP_1), '1');
    assert_int_equal(press_us(&keyboard, SDLK_KP_1), KEY_END);
    press_us(&keyboard, 'u');
    assert_int_equal(press_us(&keyboard, SDLK_KP_2), KEY_DOWN);
    press(&keyboard, US, (SDL_Keysym){.sym = 'o', .mod = KMOD_LCTRL});
    assert_int_equal(press_us(&keyboard, SDLK_KP_2), KEY_DOWN);
    assert_int_equal(press_us(&(Keyboard){.has_text_field = true}, SDLK_KP_4), '4');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_means_what_is_printed_on_it),
        cmocka_unit_test(without_num_lock_the_keypad_finishes_a_squares_name_and_otherwise_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
