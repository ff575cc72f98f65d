#include "sdl/art.h"

#include <SDL_image.h>

void art_paint(Picture *picture, const Folders *folders, const char *kind, const char *name) {
    const LongText path = folders_asset(folders, text_format("art/%s-%s.svg", kind, name).chars);
    SDL_RWops *file = SDL_RWFromFile(path.chars, "rb");
    if (file == NULL) {
        return;
    }
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(file, picture->width, picture->height);
    SDL_RWclose(file);
    if (surface != NULL) {
        SDL_ConvertPixels(int_min(surface->w, picture->width), int_min(surface->h, picture->height),
                          surface->format->format, surface->pixels, surface->pitch, SDL_PIXELFORMAT_ARGB8888,
                          picture->pixels, picture->width * (int)sizeof *picture->pixels);
        SDL_FreeSurface(surface);
    }
}
