#include "sdl/input.h"

static void release_lent_text(Input *input) {
    SDL_free(input->lent_text);
    input->lent_text = NULL;
}

void input_release(Input *input) {
    release_lent_text(input);
    buffer_release(&input->dropped_text);
}

static Event move_mouse(Input *input, EventKind kind, int x, int y, Viewport viewport) {
    input->mouse = (Point){(float)x * viewport.density, (float)y * viewport.density};
    return (Event){.kind = kind, .device = DEVICE_MOUSE, .at = input->mouse};
}

static Event click(Input *input, const SDL_MouseButtonEvent *button, Viewport viewport) {
    const bool is_down = button->type == SDL_MOUSEBUTTONDOWN;
    if (button->button == SDL_BUTTON_X1 && is_down) {
        return (Event){.kind = EVENT_KEY, .device = DEVICE_MOUSE, .key = KEY_ESCAPE}; /* "back", as in a browser */
    }
    if (button->button != SDL_BUTTON_LEFT) {
        return (Event){0};
    }
    return move_mouse(input, is_down ? EVENT_POINTER_DOWN : EVENT_POINTER_UP, button->x, button->y, viewport);
}

/* A laptop's trackpad reports fingers too, but it moves the mouse. */
static bool is_trackpad(SDL_TouchID device) {
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static Event touch(Input *input, EventKind kind, const SDL_TouchFingerEvent *finger, Viewport viewport) {
    const bool is_pointer = input->has_finger ? finger->fingerId == input->finger : kind == EVENT_POINTER_DOWN;
    if (!is_pointer || is_trackpad(finger->touchId)) {
        return (Event){0};
    }
    input->has_finger = kind != EVENT_POINTER_UP;
    input->finger = finger->fingerId;
    const Point at = {finger->x * (float)viewport.width_px, finger->y * (float)viewport.height_px};
    return (Event){.kind = kind, .device = DEVICE_TOUCH, .at = at};
}

static Event press_key(Input *input, const SDL_KeyboardEvent *press) {
    Event event = keyboard_translate(&input->keyboard, keyboard_find_layout(), press);
    if (event.kind == EVENT_PASTE) {
        input->lent_text = SDL_GetClipboardText();
        event.text = input->lent_text == NULL ? "" : input->lent_text;
    }
    return event;
}

/* X11 hands dropped text over a line at a time, and a game needs all of its lines. */
static Event drop(Input *input, const SDL_DropEvent *part) {
    Buffer *text = &input->dropped_text;
    input->lent_text = part->file;
    if (part->type == SDL_DROPFILE) {
        return (Event){.kind = EVENT_DROP, .device = DEVICE_MOUSE, .text = part->file};
    }
    if (part->type == SDL_DROPBEGIN) {
        buffer_release(text);
    } else if (part->type == SDL_DROPTEXT) {
        buffer_print(text, "%s%s", text->length > 0 ? "\n" : "", part->file);
    } else if (text->length > 0) {
        return (Event){.kind = EVENT_PASTE, .device = DEVICE_MOUSE, .text = text->bytes};
    }
    return (Event){0};
}

static Event change_window(Input *input, const SDL_WindowEvent *change) {
    switch (change->event) {
    case SDL_WINDOWEVENT_LEAVE:
        return (Event){.kind = EVENT_POINTER_LEAVE, .device = DEVICE_MOUSE};
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        input->has_finger = false; /* it may be lifted over another window */
        return (Event){.kind = EVENT_FOCUS_LOST};
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return (Event){.kind = EVENT_FOCUS_GAINED};
    case SDL_WINDOWEVENT_CLOSE:
        return (Event){.kind = EVENT_QUIT};
    default:
        return (Event){0};
    }
}

Event input_translate(Input *input, const SDL_Event *event, Viewport viewport) {
    release_lent_text(input);
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return move_mouse(input, EVENT_POINTER_MOVE, event->motion.x, event->motion.y, viewport);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return click(input, &event->button, viewport);
    case SDL_MOUSEWHEEL:
        return (Event){
            .kind = EVENT_WHEEL, .device = DEVICE_MOUSE, .at = input->mouse, .wheel = -event->wheel.preciseY};
    case SDL_FINGERDOWN:
        return touch(input, EVENT_POINTER_DOWN, &event->tfinger, viewport);
    case SDL_FINGERMOTION:
        return touch(input, EVENT_POINTER_MOVE, &event->tfinger, viewport);
    case SDL_FINGERUP:
        return touch(input, EVENT_POINTER_UP, &event->tfinger, viewport);
    case SDL_KEYDOWN:
        return press_key(input, &event->key);
    case SDL_TEXTINPUT:
        return (Event){.kind = EVENT_TEXT, .device = DEVICE_KEYBOARD, .text = event->text.text};
    case SDL_TEXTEDITING:
        return (Event){.kind = EVENT_COMPOSITION, .device = DEVICE_KEYBOARD, .text = event->edit.text};
    case SDL_TEXTEDITING_EXT:
        input->lent_text = event->editExt.text;
        return (Event){.kind = EVENT_COMPOSITION, .device = DEVICE_KEYBOARD, .text = input->lent_text};
    case SDL_DROPBEGIN:
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
        return drop(input, &event->drop);
    case SDL_WINDOWEVENT:
        return change_window(input, &event->window);
    case SDL_QUIT:
        return (Event){.kind = EVENT_QUIT};
    default:
        return (Event){0};
    }
}
