#include "sdl/display.h"

#include "base/files.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ICON_PX = 128, TITLE_BAR_HEIGHT = 40, USUAL_REFRESH_HZ = 60, FASTEST_REFRESH_HZ = 144 };

struct Display {
    Renderer *renderer;
    SDL_Window *window;
    SDL_Renderer *card;    /* NULL when frames are drawn in memory */
    SDL_Surface *stand_in; /* drawn on instead of a window whose pixels have an unusual format */
    SDL_Point ordinary_size;
    bool is_full_screen;
};

static void set_hints(void) {
    SDL_SetHint(SDL_HINT_APP_NAME, "Outflank");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* by name, which older versions of SDL ignore */
    /* A text field shows what an input method is composing, however long; the method shows its choices itself. */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    /* The close button only asks, where a signal insists. */
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    /* A finger arrives as itself only, and not a second time as a mouse. */
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    /* A is the lowest button, whatever is printed on it. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
}

/* With no display, SDL quietly falls back to a driver that shows nothing. */
static bool is_unseen(void) {
    static const char *const UNSEEN_DRIVERS[] = {"offscreen", "dummy", "evdev"};
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (asked == NULL || asked[0] == '\0') &&
           text_find_word(SDL_GetCurrentVideoDriver(), UNSEEN_DRIVERS, COUNT_OF(UNSEEN_DRIVERS)) >= 0;
}

static bool start_video(Error *error) {
    set_hints();
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_set(
            error, NOWHERE,
            "there is no display to open a window on (%s). To play in this terminal, run: outflank-cli play",
            SDL_GetError());
    }
    if (is_unseen()) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_set(error, NOWHERE,
                         "there is no display to open a window on. To play in this terminal, run: outflank-cli play");
    }
    return true;
}

/* The middle of the desktop, with the size cut to fit, since it may have been remembered on a larger screen. */
static SDL_Rect place_window(const Settings *settings) {
    SDL_Rect screen = {0, 0, WINDOW_MAX_SIZE, WINDOW_MAX_SIZE};
    SDL_GetDisplayBounds(0, &screen);
    SDL_Rect room = screen;
    SDL_GetDisplayUsableBounds(0, &room);
    /* A desktop with a task bar gives windows a title bar too, which SDL counts in neither their size nor place. */
    if (room.w < screen.w || room.h < screen.h) {
        room = (SDL_Rect){room.x, room.y + TITLE_BAR_HEIGHT, room.w, room.h - TITLE_BAR_HEIGHT};
    }
    const int width = int_max(int_min(settings->window_width, room.w), WINDOW_MIN_SIZE);
    const int height = int_max(int_min(settings->window_height, room.h), WINDOW_MIN_SIZE);
    return (SDL_Rect){room.x + int_max(room.w - width, 0) / 2, room.y + int_max(room.h - height, 0) / 2, width, height};
}

static SDL_Window *open_window(const Display *display, SDL_Rect place, Uint32 flags) {
    flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    flags |= display->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    return SDL_CreateWindow("Outflank", place.x, place.y, place.w, place.h, flags);
}

enum { GL_RENDERER_NAME = 0x1F01 };

/* Parts of the names that OpenGL's emulations give themselves. */
static const char *const EMULATIONS[] = {"llvmpipe", "softpipe", "SwiftShader", "Software Rasterizer", "GDI Generic"};

/* How Linux shows a card: with most drivers, with Nvidia's own, and under Windows. */
static const char *const CARD_DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};

static const char *asked_driver(void) {
    const char *name = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return name == NULL ? "" : name;
}

/* A quick look that can rule a card out without loading any driver. One named in SDL_RENDER_DRIVER is respected. */
static bool may_have_card(void) {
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

/* NULL if the renderer would have no card behind it. SDL calls OpenGL "accelerated" even on the processor. */
static SDL_Renderer *open_card(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (renderer != NULL && asked_driver()[0] == '\0' && is_emulated(renderer)) {
        SDL_DestroyRenderer(renderer);
        return NULL;
    }
    return renderer;
}

static bool open_with_card(Display *display, SDL_Rect place) {
    display->window = open_window(display, place, SDL_WINDOW_HIDDEN);
    display->card = display->window == NULL ? NULL : open_card(display->window);
    if (display->card != NULL) {
        SDL_ShowWindow(display->window);
    } else {
        SDL_DestroyWindow(display->window);
        display->window = NULL;
    }
    return display->card != NULL;
}

static bool open_in_memory(Display *display, SDL_Rect place) {
    /* On X11, SDL would send even these pixels through OpenGL. Wayland and macOS have no other way. */
    if (text_equals(SDL_GetCurrentVideoDriver(), "x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    display->window = open_window(display, place, 0);
    return display->window != NULL && SDL_GetWindowSurface(display->window) != NULL;
}

Display *display_create(const Folders *folders, const Settings *settings, Error *error) {
    if (!start_video(error)) {
        return NULL;
    }
    Display *display = memory_allocate(1, sizeof *display);
    const SDL_Rect place = place_window(settings);
    display->ordinary_size = (SDL_Point){place.w, place.h};
    display->is_full_screen = settings->is_full_screen;
    display->renderer = renderer_create(folders, error);
    if (display->renderer == NULL) {
        goto failed;
    }
    if (!(may_have_card() && open_with_card(display, place)) && !open_in_memory(display, place)) {
        error_set(error, NOWHERE, "cannot open a window: %s", SDL_GetError());
        goto failed;
    }
    SDL_SetWindowMinimumSize(display->window, WINDOW_MIN_SIZE, WINDOW_MIN_SIZE);
    return display;
failed:
    display_destroy(display);
    return NULL;
}

void display_destroy(Display *display) {
    if (display == NULL) {
        return;
    }
    renderer_destroy(display->renderer);
    SDL_FreeSurface(display->stand_in);
    SDL_DestroyRenderer(display->card);
    SDL_DestroyWindow(display->window);
    free(display);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void display_set_icon(const Display *display) {
    Picture picture = picture_blank(ICON_PX, ICON_PX);
    renderer_paint_art(display->renderer, &picture, "app", "icon");
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        picture.pixels, ICON_PX, ICON_PX, 32, ICON_PX * (int)sizeof *picture.pixels, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(display->window, icon);
    SDL_FreeSurface(icon);
    picture_release(&picture);
}

Renderer *display_renderer(const Display *display) {
    return display->renderer;
}

Viewport display_viewport(const Display *display) {
    SDL_Point units;
    SDL_GetWindowSize(display->window, &units.x, &units.y);
    SDL_Point pixels = units;
    if (display->card != NULL) {
        SDL_GetRendererOutputSize(display->card, &pixels.x, &pixels.y);
    } else {
        const SDL_Surface *surface = SDL_GetWindowSurface(display->window);
        pixels = surface == NULL ? units : (SDL_Point){surface->w, surface->h};
    }
    return (Viewport){pixels.x, pixels.y, (float)pixels.x / (float)int_max(units.x, 1)};
}

/* The window's own pixels, unless the screen has fewer or more than 24 bits of colour. */
static SDL_Surface *choose_surface(Display *display, SDL_Surface *own) {
    if (own->format->format == SDL_PIXELFORMAT_RGB888) {
        return own;
    }
    if (display->stand_in == NULL || display->stand_in->w != own->w || display->stand_in->h != own->h) {
        SDL_FreeSurface(display->stand_in);
        display->stand_in = SDL_CreateRGBSurfaceWithFormat(0, own->w, own->h, 32, SDL_PIXELFORMAT_RGB888);
        renderer_invalidate(display->renderer);
    }
    return display->stand_in;
}

static bool show_from_memory(Display *display, const DrawList *list) {
    const PixelRect whole = draw_list_area(list);
    SDL_Surface *own = SDL_GetWindowSurface(display->window);
    SDL_Surface *surface = own == NULL ? NULL : choose_surface(display, own);
    if (surface == NULL || whole.w > surface->w || whole.h > surface->h) {
        return false;
    }
    size_t count = 0;
    const Canvas canvas = {.pixels = surface->pixels, .stride = surface->pitch / (int)sizeof(uint32_t)};
    const PixelRect *areas = renderer_draw_on_canvas(display->renderer, list, canvas, &count);
    if (count == 0) {
        return false;
    }
    SDL_Rect *rects = memory_allocate(count, sizeof *rects);
    for (size_t i = 0; i < count; i++) {
        rects[i] = (SDL_Rect){areas[i].x, areas[i].y, areas[i].w, areas[i].h};
        if (surface != own) {
            SDL_LowerBlit(surface, &rects[i], own, &rects[i]);
        }
    }
    SDL_UpdateWindowSurfaceRects(display->window, rects, (int)count);
    free(rects);
    return true;
}

bool display_show(Display *display, const DrawList *list) {
    if (display->card == NULL) {
        return show_from_memory(display, list);
    }
    const bool is_new = renderer_draw_with_textures(display->renderer, list, display->card);
    if (is_new) {
        SDL_RenderPresent(display->card);
    }
    return is_new;
}

static void handle_window_event(Display *display, const SDL_WindowEvent *event) {
    const bool is_resized = event->event == SDL_WINDOWEVENT_SIZE_CHANGED;
    if (is_resized || event->event == SDL_WINDOWEVENT_EXPOSED || event->event == SDL_WINDOWEVENT_RESTORED) {
        renderer_invalidate(display->renderer);
    }
    if (is_resized && !display->is_full_screen && (SDL_GetWindowFlags(display->window) & SDL_WINDOW_MAXIMIZED) == 0) {
        display->ordinary_size = (SDL_Point){int_clamp(event->data1, WINDOW_MIN_SIZE, WINDOW_MAX_SIZE),
                                             int_clamp(event->data2, WINDOW_MIN_SIZE, WINDOW_MAX_SIZE)};
    }
}

void display_handle_event(Display *display, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT) {
        handle_window_event(display, &event->window);
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        renderer_reset(display->renderer);
    }
}

bool display_is_visible(const Display *display) {
    return (SDL_GetWindowFlags(display->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

int display_frame_ms(const Display *display) {
    SDL_DisplayMode mode = {0};
    if (display->card != NULL) {
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    }
    return 1000 / int_clamp(mode.refresh_rate, USUAL_REFRESH_HZ, FASTEST_REFRESH_HZ);
}

void display_set_full_screen(Display *display, bool is_full_screen) {
    if (is_full_screen != display->is_full_screen) {
        display->is_full_screen = is_full_screen;
        SDL_SetWindowFullscreen(display->window, is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

SDL_Point display_ordinary_size(const Display *display) {
    return display->ordinary_size;
}
