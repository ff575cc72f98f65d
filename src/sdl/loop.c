#include "sdl/loop.h"

#include "base/clock.h"
#include "base/memory.h"
#include "sdl/audio.h"
#include "sdl/gamepads.h"
#include "sdl/input.h"

#include <stdlib.h>

enum {
    GAMEPAD_POLL_MS = 16,
    UNSEEN_FRAME_MS = 500, /* while minimised, the clocks and the computer still need their turns */
    LONGEST_WAIT_MS = 60000
};

struct Loop {
    App *app;
    Display *display;
    Ui *ui;
    Input input;
    bool has_text_input;
    SDL_Rect text_place; /* in window units */
    /* These two are slow to start, so they wait for the first frame to be on the screen. */
    Gamepads *gamepads;
    Audio *audio;
    SDL_Point first_size;
    bool has_lost_focus;
    int64_t stepped_ms, wake_ms;
};

static void push_wake_event(void *context) {
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

Waker loop_waker(void) {
    return (Waker){push_wake_event, NULL};
}

static bool may_open_field(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) {
        return event->type == SDL_MOUSEBUTTONUP;
    }
    const SDL_Keysym *key = &event->key.keysym;
    return key->sym == SDLK_RETURN || key->sym == SDLK_KP_ENTER || (key->mod & (KMOD_CTRL | KMOD_GUI)) != 0;
}

/* SDL reads all waiting keys before we see the first, and would drop the text of those typed ahead of a slow frame. */
static int keep_text_typed_ahead(void *context, SDL_Event *event) {
    (void)context;
    if (may_open_field(event)) {
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    }
    return 0;
}

Loop *loop_create(App *app, Display *display, Ui *ui) {
    Loop *loop = memory_allocate(1, sizeof *loop);
    *loop = (Loop){.app = app,
                   .display = display,
                   .ui = ui,
                   .has_text_input = SDL_IsTextInputActive(),
                   .first_size = display_ordinary_size(display)};
    SDL_AddEventWatch(keep_text_typed_ahead, NULL);
    return loop;
}

static void remember_size(const Loop *loop) {
    const SDL_Point size = display_ordinary_size(loop->display);
    if (size.x != loop->first_size.x || size.y != loop->first_size.y) {
        Settings *settings = app_edit_settings(loop->app);
        settings->window_width = size.x;
        settings->window_height = size.y;
        app_commit_settings(loop->app);
    }
}

void loop_destroy(Loop *loop) {
    if (loop != NULL) {
        remember_size(loop);
        audio_destroy(loop->audio);
        gamepads_destroy(loop->gamepads);
        SDL_DelEventWatch(keep_text_typed_ahead, NULL);
        input_release(&loop->input);
        free(loop);
    }
}

static bool has_devices(const Loop *loop) {
    return loop->audio != NULL;
}

static void deliver(Loop *loop, Event event, int64_t now_ms) {
    if (event.kind == EVENT_FOCUS_LOST || event.kind == EVENT_FOCUS_GAINED) {
        loop->has_lost_focus = event.kind == EVENT_FOCUS_LOST;
    }
    if (event.kind != EVENT_NONE) {
        ui_handle_event(loop->ui, &event, display_viewport(loop->display), now_ms);
    }
}

/* Returns whether the desktop, or a signal, told the game to end. */
static bool handle_events(Loop *loop, int64_t now_ms) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        display_handle_event(loop->display, &event);
        deliver(loop, input_translate(&loop->input, &event, display_viewport(loop->display)), now_ms);
        /* On a Mac this is also the menu's Quit, which the interface may answer with a question. */
        if (event.type == SDL_QUIT && !keyboard_find_layout().is_mac) {
            return true;
        }
        if (has_devices(loop)) {
            audio_handle_event(loop->audio, &event, now_ms);
            deliver(loop, gamepads_translate(loop->gamepads, &event, now_ms), now_ms);
        }
    }
    if (has_devices(loop)) {
        deliver(loop, gamepads_take_repeat(loop->gamepads, now_ms), now_ms);
    }
    return false;
}

static void play(const Loop *loop, const Frame *frame) {
    const bool is_away = loop->has_lost_focus || !display_is_visible(loop->display);
    audio_set_volumes(loop->audio, (Volumes){frame->volumes.effects, is_away ? 0 : frame->volumes.music});
    for (int i = 0; i < frame->cue_count; i++) {
        audio_play(loop->audio, frame->cues[i]);
    }
}

/* The system's text input is on only for a text field. With it come an input method's window and, on a device that has
 * one, the keyboard on the screen. */
static void follow_typing(Loop *loop, const Typing *typing) {
    const float density = display_viewport(loop->display).density;
    const Rect rect = typing->rect;
    SDL_Rect place = {(int)(rect.x / density), (int)(rect.y / density), (int)(rect.w / density),
                      (int)(rect.h / density)};
    const bool should_start = typing->has_field && (typing->wants_keyboard || !SDL_HasScreenKeyboardSupport());
    if (should_start && !(loop->has_text_input && SDL_RectEquals(&place, &loop->text_place))) {
        SDL_SetTextInputRect(&place);
        SDL_StartTextInput();
    } else if (!should_start && loop->has_text_input) {
        SDL_StopTextInput();
    }
    loop->has_text_input = should_start;
    loop->text_place = place;
    loop->input.keyboard.has_text_field = typing->has_field;
    /* A real keyboard types into a field even while the one on the screen is away. */
    SDL_EventState(SDL_TEXTINPUT, typing->has_field ? SDL_ENABLE : SDL_DISABLE);
}

static void paste(Loop *loop) {
    char *text = SDL_GetClipboardText();
    deliver(loop, (Event){.kind = EVENT_PASTE, .text = text != NULL ? text : ""}, loop->stepped_ms);
    SDL_free(text);
    loop->wake_ms = loop->stepped_ms;
}

bool loop_step(Loop *loop) {
    loop->stepped_ms = clock_now_ms();
    const bool must_quit = handle_events(loop, loop->stepped_ms);
    const Frame frame = ui_make_frame(loop->ui, display_viewport(loop->display), loop->stepped_ms);
    if (must_quit || frame.should_quit) {
        return false;
    }
    if (display_is_visible(loop->display)) {
        display_show(loop->display, frame.draw_list);
    }
    if (has_devices(loop)) {
        play(loop, &frame);
    }
    if (frame.copied_text != NULL) {
        SDL_SetClipboardText(frame.copied_text);
    }
    display_set_full_screen(loop->display, frame.is_full_screen);
    follow_typing(loop, &frame.typing);
    loop->wake_ms = frame.wake_ms;
    if (frame.wants_paste) {
        paste(loop);
    }
    return true;
}

static void wait_for_event(int64_t deadline_ms) {
    for (int64_t left; (left = int64_min(deadline_ms - clock_now_ms(), LONGEST_WAIT_MS)) > 0;) {
        /* While a gamepad is plugged in, SDL's own wait wakes up every millisecond. */
        const bool should_poll = SDL_NumJoysticks() > 0;
        if (should_poll) {
            clock_sleep_ms(int64_min(left, GAMEPAD_POLL_MS));
        }
        if (SDL_WaitEventTimeout(NULL, should_poll ? 0 : (int)left) != 0) {
            return;
        }
    }
}

void loop_wait(Loop *loop, int64_t latest_ms) {
    if (!has_devices(loop)) {
        display_set_icon(loop->display);
        loop->gamepads = gamepads_create();
        loop->audio = audio_create();
        return; /* for a frame that sets the volumes */
    }
    const int64_t wanted_ms = display_is_visible(loop->display)
                                  ? loop->wake_ms
                                  : int64_max(loop->wake_ms, loop->stepped_ms + UNSEEN_FRAME_MS);
    clock_sleep_ms(int64_max(loop->stepped_ms + display_frame_ms(loop->display) - clock_now_ms(), 0));
    const int64_t gamepads_ms =
        int64_min(gamepads_repeat_ms(loop->gamepads), gamepads_keep_screen_awake(loop->gamepads, loop->stepped_ms));
    wait_for_event(int64_min(int64_min(wanted_ms, gamepads_ms), latest_ms));
}
