#include "sdl/renderer.h"

#include "base/memory.h"
#include "paint/render/damage.h"
#include "paint/render/redraw.h"
#include "sdl/typefaces.h"

#include <SDL_image.h>
#include <stdlib.h>

struct Renderer {
    Folders folders;
    Typefaces *typefaces;
    TextWidths widths;
    Sprites *sprites;
    Damage *damage;
};

static int measure_run(const Run *run) {
    int width = 0;
    return TTF_SizeUTF8(run_prepare(run, MEASURING_PX), run->text, &width, NULL) == 0 ? width - 2 * run->margin : 0;
}

static int measure_line(void *typefaces, Font font, const char *text) {
    int width = 0;
    for (Run run; typefaces_take_run(typefaces, font, &text, &run);) {
        width += measure_run(&run);
    }
    return width;
}

static void add_run(Lettering *lettering, const Run *run, int size_px, int x) {
    TTF_Font *font = run_prepare(run, size_px);
    /* A shaded surface has a byte of coverage for each pixel. It is NULL for text with no width. */
    SDL_Surface *surface =
        TTF_RenderUTF8_Shaded(font, run->text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (surface == NULL) {
        return;
    }
    /* When it places letters between pixels, SDL_ttf starts one pixel in. */
    const PixelRect whole = {x - 1, lettering->baseline - TTF_FontAscent(font), surface->w, surface->h};
    const PixelRect area = pixel_rect_overlap(whole, (PixelRect){0, 0, lettering->width, lettering->height});
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint8_t *from = (const uint8_t *)surface->pixels + (ptrdiff_t)(y - whole.y) * surface->pitch;
        uint8_t *to = lettering->coverage + (ptrdiff_t)y * lettering->width;
        for (int column = area.x; column < area.x + area.w; column++) {
            to[column] |= from[column - whole.x];
        }
    }
    SDL_FreeSurface(surface);
}

static Lettering rasterise(void *context, Font font, int size_px, const char *text) {
    Renderer *renderer = context;
    Lettering lettering = lettering_blank(text_widths_measure(&renderer->widths, font, size_px, text), size_px);
    int pen = 0;
    for (Run run; typefaces_take_run(renderer->typefaces, font, &text, &run);) {
        add_run(&lettering, &run, size_px, lettering.left + text_widths_scale(pen - run.margin, size_px));
        pen += *text == '\0' ? 0 : measure_run(&run);
    }
    return lettering;
}

void renderer_paint_art(void *context, Picture *picture, const char *kind, const char *name) {
    const Renderer *renderer = context;
    const LongText path = folders_asset(&renderer->folders, text_format("art/%s-%s.svg", kind, name).chars);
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

static void destroy_texture(void *texture) {
    SDL_DestroyTexture(texture);
}

Renderer *renderer_create(const Folders *folders, Error *error) {
    Typefaces *typefaces = typefaces_create(folders, error);
    if (typefaces == NULL) {
        return NULL;
    }
    Renderer *renderer = memory_allocate(1, sizeof *renderer);
    renderer->folders = *folders;
    renderer->typefaces = typefaces;
    renderer->widths.measure_line = measure_line;
    renderer->widths.context = typefaces;
    renderer->sprites = sprites_create((SpriteTools){rasterise, renderer_paint_art, destroy_texture, renderer});
    renderer->damage = damage_create();
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer != NULL) {
        damage_destroy(renderer->damage);
        sprites_destroy(renderer->sprites);
        typefaces_destroy(renderer->typefaces);
        free(renderer);
    }
}

TextRuler renderer_ruler(Renderer *renderer) {
    return (TextRuler){text_widths_measure, &renderer->widths};
}

SpriteStats renderer_stats(const Renderer *renderer) {
    return sprites_stats(renderer->sprites);
}

void renderer_invalidate(Renderer *renderer) {
    damage_forget(renderer->damage);
}

void renderer_reset(Renderer *renderer) {
    sprites_clear(renderer->sprites);
    renderer_invalidate(renderer);
}

const PixelRect *renderer_draw_on_canvas(Renderer *renderer, const DrawList *list, Canvas canvas, size_t *count) {
    const PixelRect *areas = damage_compare(renderer->damage, list, count);
    redraw_areas(canvas, areas, *count, list, renderer->sprites);
    return areas;
}

static void upload(Sprite *sprite, SDL_Renderer *target) {
    Picture *picture = &sprite->picture;
    sprite->texture =
        SDL_CreateTexture(target, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, picture->width, picture->height);
    if (sprite->texture != NULL) {
        SDL_UpdateTexture(sprite->texture, NULL, picture->pixels, picture->width * (int)sizeof *picture->pixels);
        SDL_SetTextureBlendMode(sprite->texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(sprite->texture, SDL_ScaleModeNearest);
    }
    picture_release(picture);
}

static SDL_Rect to_sdl(PixelRect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
}

static void copy_texture(SDL_Renderer *target, SDL_Texture *texture, const DrawCommand *command) {
    const Colour tint = command->tint;
    SDL_SetTextureColorMod(texture, (Uint8)(tint >> 24), (Uint8)(tint >> 16), (Uint8)(tint >> 8));
    SDL_SetTextureAlphaMod(texture, (Uint8)tint);
    Slice slices[MAX_SLICES];
    const int count = canvas_slice(command, command->clip, slices);
    for (int i = 0; i < count; i++) {
        const SDL_Rect from = to_sdl(slices[i].from);
        const SDL_Rect to = to_sdl(slices[i].to);
        SDL_RenderCopy(target, texture, &from, &to);
    }
}

bool renderer_draw_with_textures(Renderer *renderer, const DrawList *list, SDL_Renderer *target) {
    size_t count = 0;
    damage_compare(renderer->damage, list, &count);
    if (count == 0) {
        return false;
    }
    sprites_keep_for(renderer->sprites, list);
    SDL_SetRenderDrawColor(target, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(target);
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (size_t i = 0; i < count; i++) {
        if (draw_command_shows_in(&commands[i], draw_list_area(list))) {
            Sprite *sprite = sprites_get(renderer->sprites, list, &commands[i]);
            if (sprite->picture.pixels != NULL) {
                upload(sprite, target);
            }
            copy_texture(target, sprite->texture, &commands[i]);
        }
    }
    return true;
}
