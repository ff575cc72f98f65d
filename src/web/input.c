/* Turns the page's events into the interface's. They come by name, so the script need know none of our numbers. */
#include "web/tab.h"

EXPORT(sendPointer) void input_send_pointer(Tab *tab, const char *kind, bool is_touch, float x, float y, float wheel);
EXPORT(sendKey) void input_send_key(Tab *tab, const char *key, bool is_gamepad, bool ctrl, bool shift, bool is_repeat);
EXPORT(send) void input_send(Tab *tab, const char *kind, const char *text);
EXPORT(sendToElement) void input_send_to_element(Tab *tab, const char *kind, uint32_t widget, int square);

typedef struct Name {
    const char *name;
    int value;
} Name;

static const Name EVENTS[] = {
    {"move", EVENT_POINTER_MOVE},   {"down", EVENT_POINTER_DOWN},  {"up", EVENT_POINTER_UP},
    {"leave", EVENT_POINTER_LEAVE}, {"wheel", EVENT_WHEEL},        {"text", EVENT_TEXT},
    {"paste", EVENT_PASTE},         {"drop", EVENT_DROP},          {"link", EVENT_LINK},
    {"back", EVENT_BACK},           {"choose", EVENT_CHOOSE},      {"activate", EVENT_ACTIVATE},
    {"blur", EVENT_FOCUS_LOST},     {"focus", EVENT_FOCUS_GAINED},
};

/* As KeyboardEvent.key has them, but for the last four. */
static const Name KEYS[] = {
    {"Enter", KEY_ENTER},
    {"Escape", KEY_ESCAPE},
    {"Tab", KEY_TAB},
    {"Backspace", KEY_BACKSPACE},
    {"Delete", KEY_DELETE},
    {"ArrowLeft", KEY_LEFT},
    {"ArrowRight", KEY_RIGHT},
    {"ArrowUp", KEY_UP},
    {"ArrowDown", KEY_DOWN},
    {"PageUp", KEY_PAGE_UP},
    {"PageDown", KEY_PAGE_DOWN},
    {"Home", KEY_HOME},
    {"End", KEY_END},
    {"F1", KEY_HELP},
    {"FullScreen", KEY_FULL_SCREEN},
    {"PadX", KEY_PAD_X},
    {"PadY", KEY_PAD_Y},
    {"PadStart", KEY_PAD_START},
};

/* 0, which is both EVENT_NONE and KEY_NONE, for a name that is not there. */
static int find(const Name *names, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++) {
        if (text_equals(names[i].name, name)) {
            return names[i].value;
        }
    }
    return 0;
}

void input_send_pointer(Tab *tab, const char *kind, bool is_touch, float x, float y, float wheel) {
    tab_handle_event(tab, (Event){.kind = (EventKind)find(EVENTS, COUNT_OF(EVENTS), kind),
                                  .device = is_touch ? DEVICE_TOUCH : DEVICE_MOUSE,
                                  .at = {x, y},
                                  .wheel = wheel});
}

/* A letter, digit or sign is its own name. */
void input_send_key(Tab *tab, const char *key, bool is_gamepad, bool ctrl, bool shift, bool is_repeat) {
    tab_handle_event(tab, (Event){.kind = EVENT_KEY,
                                  .device = is_gamepad ? DEVICE_GAMEPAD : DEVICE_KEYBOARD,
                                  .key = (Key)(key[1] == '\0' ? key[0] : find(KEYS, COUNT_OF(KEYS), key)),
                                  .ctrl = ctrl,
                                  .shift = shift,
                                  .is_repeat = is_repeat});
}

void input_send(Tab *tab, const char *kind, const char *text) {
    tab_handle_event(
        tab, (Event){.kind = (EventKind)find(EVENTS, COUNT_OF(EVENTS), kind), .device = DEVICE_KEYBOARD, .text = text});
}

void input_send_to_element(Tab *tab, const char *kind, uint32_t widget, int square) {
    tab_handle_event(
        tab,
        (Event){.kind = (EventKind)find(EVENTS, COUNT_OF(EVENTS), kind), .widget = widget, .square = (Square)square});
}
