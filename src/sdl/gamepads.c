#include "sdl/gamepads.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>

/* A stick lets go nearer the centre than it presses, so that a shaky thumb does not press twice. */
enum { STICK_PRESS = 18000, STICK_RELEASE = 11000, MAX_GAMEPADS = 8 };

static const Key BUTTON_KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = KEY_ENTER,
    [SDL_CONTROLLER_BUTTON_B] = KEY_ESCAPE,
    [SDL_CONTROLLER_BUTTON_X] = KEY_PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = KEY_PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = KEY_HELP,
    [SDL_CONTROLLER_BUTTON_START] = KEY_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = KEY_PAGE_UP,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = KEY_PAGE_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = KEY_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = KEY_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = KEY_RIGHT,
};

enum { SCREEN_SAVER_HOLD_MS = 5 * 60 * 1000 };

typedef struct Pad {
    SDL_GameController *controller; /* NULL for a free place */
    int stick_x, stick_y;
    Key stick_key;
} Pad;

struct Gamepads {
    bool has_started;
    Pad pads[MAX_GAMEPADS];
    const Pad *holder; /* of the key that repeats, or NULL */
    Key held;
    int64_t repeat_ms;
    int64_t awake_until_ms;
};

Gamepads *gamepads_create(void) {
    Gamepads *gamepads = memory_allocate(1, sizeof *gamepads);
    gamepads->has_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    return gamepads;
}

static void close_pad(Gamepads *gamepads, Pad *pad) {
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){0};
    gamepads->holder = gamepads->holder == pad ? NULL : gamepads->holder;
}

void gamepads_destroy(Gamepads *gamepads) {
    if (gamepads == NULL) {
        return;
    }
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        close_pad(gamepads, &gamepads->pads[i]);
    }
    if (gamepads->has_started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    free(gamepads);
}

/* With NULL, finds a free place. */
static Pad *find_pad(Gamepads *gamepads, const SDL_GameController *controller) {
    for (int i = 0; i < MAX_GAMEPADS; i++) {
        if (gamepads->pads[i].controller == controller) {
            return &gamepads->pads[i];
        }
    }
    return NULL;
}

static Pad *find_open_pad(Gamepads *gamepads, SDL_JoystickID id) {
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    return controller == NULL ? NULL : find_pad(gamepads, controller);
}

static void plug_in(Gamepads *gamepads, int device_index) {
    Pad *pad = find_pad(gamepads, NULL);
    if (pad != NULL && find_open_pad(gamepads, SDL_JoystickGetDeviceInstanceID(device_index)) == NULL) {
        pad->controller = SDL_GameControllerOpen(device_index);
    }
}

static Event press(Gamepads *gamepads, const Pad *pad, Key key, int64_t now_ms) {
    gamepads->awake_until_ms = now_ms + SCREEN_SAVER_HOLD_MS;
    if (key >= KEY_LEFT && key <= KEY_PAGE_DOWN) {
        gamepads->holder = pad;
        gamepads->held = key;
        gamepads->repeat_ms = now_ms + GAMEPAD_FIRST_REPEAT_MS;
    }
    return (Event){.kind = key == KEY_NONE ? EVENT_NONE : EVENT_KEY, .device = DEVICE_GAMEPAD, .key = key};
}

static Event release(Gamepads *gamepads, const Pad *pad, Key key) {
    if (gamepads->holder == pad && gamepads->held == key) {
        gamepads->holder = NULL;
    }
    return (Event){0};
}

static Key read_stick(const Pad *pad) {
    const Key across = pad->stick_x < 0 ? KEY_LEFT : KEY_RIGHT;
    const Key down = pad->stick_y < 0 ? KEY_UP : KEY_DOWN;
    if ((pad->stick_key == across && abs(pad->stick_x) > STICK_RELEASE) ||
        (pad->stick_key == down && abs(pad->stick_y) > STICK_RELEASE)) {
        return pad->stick_key;
    }
    if (int_max(abs(pad->stick_x), abs(pad->stick_y)) < STICK_PRESS) {
        return KEY_NONE;
    }
    return abs(pad->stick_x) > abs(pad->stick_y) ? across : down;
}

static Event move_stick(Gamepads *gamepads, const SDL_ControllerAxisEvent *motion, int64_t now_ms) {
    Pad *pad = find_open_pad(gamepads, motion->which);
    if (pad == NULL || (motion->axis != SDL_CONTROLLER_AXIS_LEFTX && motion->axis != SDL_CONTROLLER_AXIS_LEFTY)) {
        return (Event){0};
    }
    *(motion->axis == SDL_CONTROLLER_AXIS_LEFTX ? &pad->stick_x : &pad->stick_y) = motion->value;
    const Key before = pad->stick_key;
    pad->stick_key = read_stick(pad);
    if (pad->stick_key == before) {
        return (Event){0};
    }
    release(gamepads, pad, before);
    return press(gamepads, pad, pad->stick_key, now_ms);
}

static Event move_button(Gamepads *gamepads, const SDL_ControllerButtonEvent *button, int64_t now_ms) {
    const Pad *pad = find_open_pad(gamepads, button->which);
    const Key key = button->button < COUNT_OF(BUTTON_KEYS) ? BUTTON_KEYS[button->button] : KEY_NONE;
    return button->state == SDL_PRESSED ? press(gamepads, pad, key, now_ms) : release(gamepads, pad, key);
}

Event gamepads_translate(Gamepads *gamepads, const SDL_Event *event, int64_t now_ms) {
    if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        return move_button(gamepads, &event->cbutton, now_ms);
    }
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        return move_stick(gamepads, &event->caxis, now_ms);
    }
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(gamepads, event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        Pad *pad = find_open_pad(gamepads, event->cdevice.which);
        if (pad != NULL) {
            close_pad(gamepads, pad);
        }
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        gamepads->holder = NULL;
    }
    return (Event){0};
}

int64_t gamepads_repeat_ms(const Gamepads *gamepads) {
    return gamepads->holder == NULL ? NEVER : gamepads->repeat_ms;
}

Event gamepads_take_repeat(Gamepads *gamepads, int64_t now_ms) {
    if (now_ms < gamepads_repeat_ms(gamepads)) {
        return (Event){0};
    }
    gamepads->repeat_ms = now_ms + GAMEPAD_REPEAT_MS;
    return (Event){.kind = EVENT_KEY, .device = DEVICE_GAMEPAD, .key = gamepads->held, .is_repeat = true};
}

int64_t gamepads_keep_screen_awake(const Gamepads *gamepads, int64_t now_ms) {
    if (now_ms < gamepads->awake_until_ms) {
        SDL_DisableScreenSaver();
        return gamepads->awake_until_ms;
    }
    SDL_EnableScreenSaver();
    return NEVER;
}
