#include "sdl/renderer.h"

#include "base/memory.h"
#include "paint/damage.h"
#include "sdl/art.h"
#include "sdl/fonts.h"

#include <stdlib.h>

struct Renderer {
    Folders folders;
    Fonts *fonts;
    Sprites *sprites;
    Damage *damage;
};

Renderer *renderer_create(const Folders *folders, Error *error) {
    Fonts *fonts = fonts_create(folders, error);
    if (fonts == NULL) {
        return NULL;
    }
    Renderer *renderer = memory_allocate(1, sizeof *renderer);
    *renderer = (Renderer){*folders, fonts, sprites_create(), damage_create()};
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

static void paint_text(Renderer *renderer, Picture *picture, const Look *look, const char *text) {
    const Lettering lettering =
        fonts_rasterise(renderer->fonts, look->text.style.font, (int)look->text.style.size, text);
    picture_paint_text(picture, look, &lettering);
    free(lettering.coverage);
}

static Picture paint(Renderer *renderer, const DrawList *list, const DrawCommand *command) {
    const Look *look = &command->look;
    Picture picture = picture_blank(look->width, look->height);
    switch (look->kind) {
    case LOOK_BACKDROP:
        picture_paint_backdrop(&picture, look, draw_theme(list));
        break;
    case LOOK_BOX:
        picture_paint_box(&picture, look);
        break;
    case LOOK_POLYGON:
        picture_paint_polygon(&picture, look);
        break;
    case LOOK_TEXT:
        paint_text(renderer, &picture, look, draw_list_text(list, command));
        break;
    case LOOK_ICON:
        art_paint(&picture, &renderer->folders, "icon", draw_list_text(list, command));
        break;
    case LOOK_PORTRAIT:
        art_paint(&picture, &renderer->folders, "portrait", draw_list_text(list, command));
        picture_cut_to_circle(&picture);
        break;
    case LOOK_DISC:
        picture_paint_disc(&picture, look, draw_theme(list));
        break;
    case LOOK_BOARD:
        picture_paint_board(&picture, look, draw_theme(list));
        break;
    }
    return picture;
}

static Sprite *get_sprite(Renderer *renderer, const DrawList *list, const DrawCommand *command) {
    Sprite *sprite = sprites_get(renderer->sprites, command);
    if (sprite->picture.width == 0) {
        sprite->picture = paint(renderer, list, command);
    }
    return sprite;
}

static bool shows_in(const DrawCommand *command, PixelRect area) {
    return !pixel_rect_is_empty(pixel_rect_overlap(pixel_rect_overlap(command->bounds, area), command->clip));
}

static void draw_commands(Renderer *renderer, const DrawList *list, size_t first, Canvas canvas, PixelRect area) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (size_t i = first; i < count; i++) {
        if (shows_in(&commands[i], area)) {
            canvas_draw(canvas, area, &commands[i], &get_sprite(renderer, list, &commands[i])->picture);
        }
    }
}

/* Draws as much from the left of `area` as has the same lowest visible command, and returns that width. What lies
 * under a board is most of the work of a move's frames, and none of it shows. */
static int redraw_part(Renderer *renderer, const DrawList *list, Canvas canvas, PixelRect area) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (size_t i = count; i-- > 0;) {
        const DrawCommand *command = &commands[i];
        const bool may_hide = command->look.kind == LOOK_BACKDROP || command->look.kind == LOOK_BOARD;
        if (!may_hide || !shows_in(command, area)) {
            continue;
        }
        const Picture *picture = &get_sprite(renderer, list, command)->picture;
        const PixelRect hidden = pixel_rect_overlap(canvas_find_hidden(command, picture), area);
        if (hidden.h == area.h && hidden.w > 0 && hidden.x == area.x) {
            draw_commands(renderer, list, i, canvas, hidden);
            return hidden.w;
        }
        area.w = hidden.h == area.h && hidden.w > 0 ? hidden.x - area.x : area.w;
    }
    canvas_clear(canvas, area);
    draw_commands(renderer, list, 0, canvas, area);
    return area.w;
}

static void redraw_area(Renderer *renderer, const DrawList *list, Canvas canvas, PixelRect area) {
    while (area.w > 0) {
        const int done = redraw_part(renderer, list, canvas, area);
        area = (PixelRect){area.x + done, area.y, area.w - done, area.h};
    }
}

const PixelRect *renderer_draw_on_canvas(Renderer *renderer, const DrawList *list, Canvas canvas, size_t *count) {
    const PixelRect *areas = damage_compare(renderer->damage, list, count);
    sprites_keep_for(renderer->sprites, list);
    for (size_t i = 0; i < *count; i++) {
        redraw_area(renderer, list, canvas, areas[i]);
    }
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
        if (shows_in(&commands[i], draw_list_area(list))) {
            Sprite *sprite = get_sprite(renderer, list, &commands[i]);
            if (sprite->picture.pixels != NULL) {
                upload(sprite, target);
            }
            copy_texture(target, sprite->texture, &commands[i]);
        }
    }
    return true;
}
