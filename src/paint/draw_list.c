#include "paint/draw_list.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "paint/hash.h"

#include <assert.h>
#include <stdlib.h>

enum { MAX_DEPTH = 16 };

/* What the pushes so far add up to. */
typedef struct Scope {
    PixelRect clip;
    float opacity;
    int x, y;
    PixelRect turned; /* empty unless it is */
} Scope;

struct DrawList {
    TextRuler ruler;
    Theme theme;
    uint64_t theme_id;
    float scale;
    float smallest_text;
    Scope scopes[MAX_DEPTH];
    int depth;
    DrawCommand *commands;
    size_t count, capacity;
    Buffer texts; /* each with its NUL */
};

DrawList *draw_list_create(TextRuler ruler) {
    DrawList *list = memory_allocate(1, sizeof *list);
    list->ruler = ruler;
    list->scale = 1;
    return list;
}

void draw_list_destroy(DrawList *list) {
    if (list != NULL) {
        buffer_release(&list->texts);
        free(list->commands);
        free(list);
    }
}

void draw_begin(DrawList *list, const Theme *theme, int width_px, int height_px, float scale) {
    list->theme = *theme;
    list->theme_id = hash_bytes(theme->is_flat, theme, offsetof(Theme, is_flat));
    list->scale = scale;
    list->smallest_text = 12;
    list->scopes[0] = (Scope){.clip = {0, 0, width_px, height_px}, .opacity = 1};
    list->depth = 0;
    list->count = 0;
    list->texts.length = 0;
}

const Theme *draw_theme(const DrawList *list) {
    return &list->theme;
}

void draw_set_smallest_text(DrawList *list, float size) {
    list->smallest_text = size;
}

float draw_smallest_text(const DrawList *list) {
    return list->smallest_text;
}

float draw_snap(const DrawList *list, float length) {
    /* The allowance keeps a length that is already snapped from losing a pixel to rounding. */
    return floorf(length * list->scale + 0.001F) / list->scale;
}

float draw_list_scale(const DrawList *list) {
    return list->scale;
}

int draw_list_measure(const DrawList *list, Font font, int size_px, const char *text) {
    return text[0] == '\0' ? 0 : list->ruler.measure(list->ruler.context, font, size_px, text);
}

PixelRect draw_list_to_pixels(const DrawList *list, Rect rect) {
    const int x = pixel_round(rect.x * list->scale);
    const int y = pixel_round(rect.y * list->scale);
    return (PixelRect){x, y, pixel_round((rect.x + rect.w) * list->scale) - x,
                       pixel_round((rect.y + rect.h) * list->scale) - y};
}

static PixelRect shifted(PixelRect rect, const Scope *scope) {
    if (!pixel_rect_is_empty(scope->turned)) {
        rect.x = 2 * scope->turned.x + scope->turned.w - rect.x - rect.w;
        rect.y = 2 * scope->turned.y + scope->turned.h - rect.y - rect.h;
    }
    return (PixelRect){rect.x + scope->x, rect.y + scope->y, rect.w, rect.h};
}

static Scope *push_scope(DrawList *list) {
    assert(list->depth + 1 < MAX_DEPTH);
    list->depth++;
    list->scopes[list->depth] = list->scopes[list->depth - 1];
    return &list->scopes[list->depth];
}

void draw_push_clip(DrawList *list, Rect rect) {
    Scope *scope = push_scope(list);
    scope->clip = pixel_rect_overlap(scope->clip, shifted(draw_list_to_pixels(list, rect), scope));
}

void draw_push_fade(DrawList *list, float opacity, Point offset) {
    Scope *scope = push_scope(list);
    scope->opacity *= float_clamp(opacity, 0, 1);
    scope->x += pixel_round(offset.x * list->scale);
    scope->y += pixel_round(offset.y * list->scale);
}

void draw_push_half_turn(DrawList *list, Rect rect) {
    push_scope(list)->turned = draw_list_to_pixels(list, rect);
}

void draw_pop(DrawList *list) {
    assert(list->depth > 0);
    list->depth--;
}

void draw_command_start(DrawCommand *command, LookKind kind) {
    memset(command, 0, sizeof *command);
    command->look.kind = kind;
    command->tint = COLOUR_WHITE;
}

void draw_list_add(DrawList *list, const DrawCommand *command, const char *text) {
    const Scope *scope = &list->scopes[list->depth];
    const Colour tint = colour_fade(command->tint, scope->opacity);
    if ((tint & 0xFFU) == 0 || pixel_rect_is_empty(command->bounds)) {
        return;
    }
    list->commands = memory_reserve(list->commands, &list->capacity, list->count + 1, sizeof *list->commands);
    DrawCommand *added = &list->commands[list->count++];
    const size_t length = strlen(text);
    *added = *command;
    added->look.is_upside_down = !pixel_rect_is_empty(scope->turned);
    added->look_id = hash_bytes(hash_bytes(list->theme_id, &added->look, sizeof added->look), text, length);
    added->bounds = shifted(command->bounds, scope);
    added->shape = shifted(command->shape, scope);
    added->clip = scope->clip;
    added->tint = tint;
    added->text_offset = list->texts.length;
    buffer_append(&list->texts, text, length + 1);
}

const DrawCommand *draw_list_commands(const DrawList *list, size_t *count) {
    *count = list->count;
    return list->commands;
}

const char *draw_list_text(const DrawList *list, const DrawCommand *command) {
    return list->texts.bytes + command->text_offset;
}

PixelRect draw_list_area(const DrawList *list) {
    return list->scopes[0].clip;
}

uint64_t draw_command_id(const DrawCommand *command) {
    const PixelRect places[] = {command->bounds, pixel_rect_overlap(command->bounds, command->clip)};
    return hash_bytes(hash_word(command->look_id, command->tint), places, sizeof places);
}
