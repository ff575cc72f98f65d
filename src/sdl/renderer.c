#include "sdl/renderer.h"

#include "base/memory.h"
#include "paint/render/damage.h"
#include "paint/render/redraw.h"
#include "sdl/art.h"
#include "sdl/fonts.h"

#include <stdlib.h>

struct Renderer {
    Folders folders;
    Fonts *fonts;
    Sprites *sprites;
    Damage *damage;
};

static Lettering rasterise(void *context, Font font, int size_px, const char *text) {
    const Renderer *renderer = context;
    return fonts_rasterise(renderer->fonts, font, size_px, text);
}

static void paint_art(void *context, Picture *picture, const char *kind, const char *name) {
    const Renderer *renderer = context;
    art_paint(picture, &renderer->folders, kind, name);
}

static void destroy_texture(void *texture) {
    SDL_DestroyTexture(texture);
}

Renderer *renderer_create(const Folders *folders, Error *error) {
    Fonts *fonts = fonts_create(folders, error);
    if (fonts == NULL) {
        return NULL;
    }
    Renderer *renderer = memory_allocate(1, sizeof *renderer);
    *renderer =
        (Renderer){*folders, fonts, sprites_create((SpriteTools){rasterise, paint_art, destroy_texture, renderer}),
                   damage_create()};
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (renderer != NULL) {
        damage_destroy(renderer->damage);
        sprites_destroy(renderer->sprites);
        fonts_destroy(renderer->fonts);
        free(renderer);
    }
}

TextRuler renderer_ruler(Renderer *renderer) {
    return fonts_ruler(renderer->fonts);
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
