/* What a player can do, in the game's own terms. The window translates its devices into these. */
#pragma once

#include "base/text.h"
#include "paint/geometry.h"
#include "rules/square.h"

/* A letter, digit or sign is its lower-case ASCII code. */
typedef enum Key {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_ENTER = 128, /* also a gamepad's A */
    KEY_ESCAPE,      /* also B */
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_LEFT, /* the arrows are also the direction pad and the left stick, which repeat when held */
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP, /* also the shoulder buttons */
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_HELP,        /* F1, or a gamepad's Back */
    KEY_FULL_SCREEN, /* F11 */
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_START,
} Key;

typedef enum Device { DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_TOUCH, DEVICE_GAMEPAD } Device;

typedef enum EventKind {
    EVENT_NONE,
    EVENT_POINTER_MOVE,
    EVENT_POINTER_DOWN, /* the main button, or the first finger */
    EVENT_POINTER_UP,
    EVENT_POINTER_LEAVE,
    EVENT_WHEEL,
    EVENT_KEY,         /* a press, or its repeat */
    EVENT_TEXT,        /* characters typed into a text field; a key that types also sends its EVENT_KEY first */
    EVENT_COMPOSITION, /* what an input method has so far, before it becomes an EVENT_TEXT; empty when given up */
    EVENT_PASTE,       /* Ctrl+V, with the clipboard's text, instead of an EVENT_KEY */
    EVENT_DROP,        /* a file dropped on the window, with its path */
    EVENT_LINK,        /* a link to a game, or only its fragment */
    EVENT_BACK,        /* a phone's or browser's Back: as Esc, but it leaves a game and does not open its menu */
    EVENT_CHOOSE,      /* a screen reader has moved the focus to one of the outline's controls */
    EVENT_ACTIVATE,    /* or has pressed one */
    EVENT_FOCUS_LOST,
    EVENT_FOCUS_GAINED,
    EVENT_QUIT,
} EventKind;

typedef struct Event {
    EventKind kind;
    Device device;
    Point at;    /* in pixels, for the pointer and the wheel */
    float wheel; /* notches; positive scrolls towards the end */
    Key key;
    bool ctrl; /* or Command */
    bool shift;
    bool is_repeat;
    const char *text; /* UTF-8, borrowed for the call */
    uint32_t widget;  /* these two name a control */
    Square square;
} Event;

/* The text field on show, if there is one. Only then are EVENT_TEXT and EVENT_COMPOSITION wanted: at any other time
 * an input method would swallow the keys that name squares. */
typedef struct Typing {
    bool has_field;
    bool wants_keyboard; /* the player has chosen to type, so a keyboard on the screen would not be in the way */
    bool is_selected;    /* the next text replaces all of `text` */
    Rect rect;           /* in pixels */
    ShortText text;
} Typing;
