#include "sdl/keyboard.h"

#include "base/text.h"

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

static Key find_key(const SDL_Keysym *symbol) {
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].code == symbol->sym) {
            return NAMED_KEYS[i].key;
        }
    }
    if (symbol->sym >= SDLK_KP_1 && symbol->sym <= SDLK_KP_0) {
        const int index = symbol->sym - SDLK_KP_1;
        return (symbol->mod & KMOD_NUM) != 0 ? (Key)('0' + (index + 1) % 10) : KEYPAD_MOVES[index];
    }
    if (symbol->sym >= ' ' && symbol->sym <= '~') {
        return (Key)text_lower_ascii((char)symbol->sym);
    }
    /* On a Cyrillic or Greek layout, shortcuts go by where the key is. */
    const bool is_letter_key = symbol->scancode >= SDL_SCANCODE_A && symbol->scancode <= SDL_SCANCODE_Z;
    return is_letter_key ? (Key)('a' + symbol->scancode - SDL_SCANCODE_A) : KEY_NONE;
}

Event keyboard_translate(const SDL_KeyboardEvent *press) {
    const SDL_Keysym *symbol = &press->keysym;
    Event event = {.kind = EVENT_KEY,
                   .device = DEVICE_KEYBOARD,
                   .key = find_key(symbol),
                   .ctrl = (symbol->mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                   .shift = (symbol->mod & KMOD_SHIFT) != 0,
                   .is_repeat = press->repeat != 0};
    /* Apart from Alt+Enter, Alt belongs to the desktop; and Windows reports AltGr, which types, as Ctrl+Alt. */
    if ((symbol->mod & KMOD_ALT) != 0) {
        event.key = event.key == KEY_ENTER ? KEY_FULL_SCREEN : KEY_NONE;
    }
    if ((event.ctrl && event.key == (Key)'v') || (event.shift && symbol->sym == SDLK_INSERT)) {
        return (Event){.kind = EVENT_PASTE, .device = DEVICE_KEYBOARD};
    }
    const bool would_flicker = event.key == KEY_FULL_SCREEN && event.is_repeat;
    event.kind = event.key == KEY_NONE || would_flicker ? EVENT_NONE : EVENT_KEY;
    return event;
}
