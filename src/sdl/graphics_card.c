#include "sdl/graphics_card.h"

#include "base/files.h"

#include <string.h>

enum { GL_RENDERER_NAME = 0x1F01 };

/* Parts of the names that OpenGL's emulations give themselves. */
static const char *const EMULATIONS[] = {"llvmpipe", "softpipe", "SwiftShader", "Software Rasterizer", "GDI Generic"};

/* How Linux shows a card: with most drivers, with Nvidia's own, and under Windows. */
static const char *const CARD_DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};

static const char *asked_driver(void) {
    const char *name = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return name == NULL ? "" : name;
}

bool graphics_card_is_worth_trying(void) {
    if (asked_driver()[0] != '\0') {
        return !text_equals_ignoring_case(asked_driver(), "software");
    }
    if (text_equals(SDL_GetCurrentVideoDriver(), "dummy")) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(CARD_DEVICES); i++) {
        if (files_inspect(CARD_DEVICES[i]).exists) {
            return true;
        }
    }
    return !text_equals(SDL_GetPlatform(), "Linux");
}

static bool is_emulated(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {.name = ""};
    SDL_GetRendererInfo(renderer, &info);
    if (strncmp(info.name, "opengl", strlen("opengl")) != 0) {
        return false;
    }
    /* ISO C has no cast from an object pointer to a function pointer. */
    const void *address = SDL_GL_GetProcAddress("glGetString");
    const char *(*get_string)(unsigned name) = NULL;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string == NULL ? NULL : get_string(GL_RENDERER_NAME);
    for (size_t i = 0; name != NULL && i < COUNT_OF(EMULATIONS); i++) {
        if (strstr(name, EMULATIONS[i]) != NULL) {
            return true;
        }
    }
    return false;
}

SDL_Renderer *graphics_card_open(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (renderer != NULL && asked_driver()[0] == '\0' && is_emulated(renderer)) {
        SDL_DestroyRenderer(renderer);
        return NULL;
    }
    return renderer;
}
