#include "sdl/keyboard.h"

#include "base/text.h"

#include <string.h>

enum { SHARP_S = 0xDF, LAST_LATIN_LETTER = 0x24F };

static const struct {
    SDL_Keycode code;
    Key key;
} NAMED_KEYS[] = {
    {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_AC_BACK, KEY_ESCAPE},
    {SDLK_TAB, KEY_TAB},
    {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_HOME, KEY_HOME},
    {SDLK_END, KEY_END},
    {SDLK_F1, KEY_HELP},
    {SDLK_F11, KEY_FULL_SCREEN},
    {SDLK_KP_PLUS, (Key)'+'},
    {SDLK_KP_MINUS, (Key)'-'},
};

/* The keypad's 1 to 9 and then 0, in SDL's order, with Num Lock off. */
static const Key KEYPAD_MOVES[] = {KEY_END,   KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT,    KEY_NONE,
                                   KEY_RIGHT, KEY_HOME, KEY_UP,        KEY_PAGE_UP, KEY_NONE};

KeyboardLayout keyboard_find_layout(void) {
    return (KeyboardLayout){.is_mac = text_equals(SDL_GetPlatform(), "Mac OS X"),
                            .at_a = SDL_GetKeyFromScancode(SDL_SCANCODE_A),
                            .at_slash = SDL_GetKeyFromScancode(SDL_SCANCODE_SLASH)};
}

static bool is_latin(KeyboardLayout layout) {
    return layout.at_a <= LAST_LATIN_LETTER;
}

static bool is_among(int code, const char *signs) {
    return code > ' ' && code <= '~' && strchr(signs, code) != NULL;
}

/* SDL tells only what a key types without Shift. Off the US layout, this takes any key that has the mark on some
 * layout, none of which has another use here. */
static bool has_question_mark(KeyboardLayout layout, const SDL_Keysym *symbol) {
    if (symbol->scancode == SDL_SCANCODE_SLASH) {
        return true;
    }
    if (!is_latin(layout)) {
        return is_among(symbol->sym, "27");
    }
    const bool is_digit_key = symbol->scancode >= SDL_SCANCODE_1 && symbol->scancode <= SDL_SCANCODE_0;
    return layout.at_slash != '/' && !is_digit_key && (symbol->sym == SHARP_S || is_among(symbol->sym, "/,'+*"));
}

/* A Mac's keypad has no Num Lock and types digits, on any computer; so they are digits wherever one is expected. */
static Key find_keypad_key(const Keyboard *keyboard, KeyboardLayout layout, const SDL_Keysym *symbol) {
    const int index = symbol->sym - SDLK_KP_1;
    const bool is_digit =
        (symbol->mod & KMOD_NUM) != 0 || layout.is_mac || keyboard->has_text_field || keyboard->row_digits_left > 0;
    return is_digit ? (Key)('0' + (index + 1) % 10) : KEYPAD_MOVES[index];
}

static Key find_key(const Keyboard *keyboard, KeyboardLayout layout, const SDL_Keysym *symbol) {
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == symbol->sym) {
            return NAMED_KEYS[i].key;
        }
    }
    if (symbol->sym >= SDLK_KP_1 && symbol->sym <= SDLK_KP_0) {
        return find_keypad_key(keyboard, layout, symbol);
    }
    if ((symbol->mod & KMOD_SHIFT) != 0 && has_question_mark(layout, symbol)) {
        return (Key)'?';
    }
    /* French and Czech layouts need Shift for their digits; here they work with it and without. */
    if (symbol->scancode >= SDL_SCANCODE_1 && symbol->scancode <= SDL_SCANCODE_0) {
        return (Key)('0' + (symbol->scancode - SDL_SCANCODE_1 + 1) % 10);
    }
    /* On a Cyrillic or Greek layout, letters go by where the key is. */
    const bool is_ascii = symbol->sym >= ' ' && symbol->sym <= '~';
    if (symbol->scancode >= SDL_SCANCODE_A && symbol->scancode <= SDL_SCANCODE_Z && !(is_ascii && is_latin(layout))) {
        return (Key)('a' + symbol->scancode - SDL_SCANCODE_A);
    }
    return is_ascii ? (Key)text_lower_ascii((char)symbol->sym) : KEY_NONE;
}

static void follow_square_name(Keyboard *keyboard, const Event *event) {
    if (event->key >= 'a' && event->key <= 'p' && !event->ctrl) {
        keyboard->row_digits_left = 2;
    } else if (event->key != KEY_NONE) {
        keyboard->row_digits_left = event->key == '1' && keyboard->row_digits_left == 2 ? 1 : 0;
    }
}

Event keyboard_translate(Keyboard *keyboard, KeyboardLayout layout, const SDL_KeyboardEvent *press) {
    const SDL_Keysym *symbol = &press->keysym;
    Event event = {.kind = EVENT_KEY,
                   .device = DEVICE_KEYBOARD,
                   .key = find_key(keyboard, layout, symbol),
                   .ctrl = (symbol->mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                   .shift = (symbol->mod & KMOD_SHIFT) != 0,
                   .is_repeat = press->repeat != 0};
    /* Apart from Alt+Enter, Alt belongs to the desktop; and Windows reports AltGr, which types, as Ctrl+Alt. */
    if ((symbol->mod & KMOD_ALT) != 0) {
        event.key = event.key == KEY_ENTER ? KEY_FULL_SCREEN : KEY_NONE;
    }
    /* With Command, a Mac's menus take these to hide, minimise, quit and close, and SDL reports them as well. */
    if ((symbol->mod & KMOD_GUI) != 0 && is_among((int)event.key, "hmqw")) {
        event.key = KEY_NONE;
    }
    follow_square_name(keyboard, &event);
    if ((event.ctrl && event.key == (Key)'v') || (event.shift && symbol->sym == SDLK_INSERT)) {
        return (Event){.kind = EVENT_PASTE, .device = DEVICE_KEYBOARD};
    }
    const bool would_flicker = event.key == KEY_FULL_SCREEN && event.is_repeat;
    event.kind = event.key == KEY_NONE || would_flicker ? EVENT_NONE : EVENT_KEY;
    return event;
}
