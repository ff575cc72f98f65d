#include "sdl/text_input.h"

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

TextInput text_input_open(void) {
    SDL_AddEventWatch(keep_text_typed_ahead, NULL);
    return (TextInput){.is_started = SDL_IsTextInputActive()};
}

void text_input_close(void) {
    SDL_DelEventWatch(keep_text_typed_ahead, NULL);
}

void text_input_follow(TextInput *input, const Typing *typing, float density) {
    const Rect rect = typing->rect;
    SDL_Rect place = {(int)(rect.x / density), (int)(rect.y / density), (int)(rect.w / density),
                      (int)(rect.h / density)};
    const bool should_start = typing->has_field && (typing->wants_keyboard || !SDL_HasScreenKeyboardSupport());
    if (should_start && !(input->is_started && SDL_RectEquals(&place, &input->place))) {
        SDL_SetTextInputRect(&place);
        SDL_StartTextInput();
    } else if (!should_start && input->is_started) {
        SDL_StopTextInput();
    }
    *input = (TextInput){should_start, place};
    /* A real keyboard types into a field even while the one on the screen is away. */
    SDL_EventState(SDL_TEXTINPUT, typing->has_field ? SDL_ENABLE : SDL_DISABLE);
}
