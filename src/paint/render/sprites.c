#include "paint/render/sprites.h"

#include "base/memory.h"

#include <stdlib.h>

enum { BUCKET_COUNT = 2048, ENTRY_OVERHEAD_BYTES = 1024 };

/* Looks that are off the screen may take as much memory as this many windows: enough for the previous screen, or
 * for every frame of a turning disc along every line. */
enum { SPARE_WINDOWS = 3 };

/* They go anyway after this many frames, in which a cascade has come back to any that it will. */
enum { SPARE_FRAMES = 20 };

typedef struct Entry {
    Sprite sprite;
    uint64_t look_id;
    size_t bytes;
    uint64_t frame; /* in which it was last used */
    struct Entry *next_in_bucket, *newer, *older;
} Entry;

struct Sprites {
    SpriteTools tools;
    Entry *buckets[BUCKET_COUNT];
    Entry ring; /* its `older` is the newest entry, and its `newer` the oldest */
    uint64_t frame;
    SpriteStats stats;
};

Sprites *sprites_create(SpriteTools tools) {
    Sprites *sprites = memory_allocate(1, sizeof *sprites);
    sprites->tools = tools;
    sprites->ring.newer = sprites->ring.older = &sprites->ring;
    return sprites;
}

/* The link that points to the look's entry, or to NULL. */
static Entry **find_link(Sprites *sprites, uint64_t look_id) {
    Entry **link = &sprites->buckets[look_id % BUCKET_COUNT];
    while (*link != NULL && (*link)->look_id != look_id) {
        link = &(*link)->next_in_bucket;
    }
    return link;
}

static void leave_ring(Entry *entry) {
    entry->newer->older = entry->older;
    entry->older->newer = entry->newer;
}

static void join_ring(Sprites *sprites, Entry *entry) {
    entry->frame = sprites->frame;
    entry->newer = &sprites->ring;
    entry->older = sprites->ring.older;
    entry->older->newer = entry;
    sprites->ring.older = entry;
}

/* Drops the oldest entries until at most `bytes` are held, and none is stale. */
static void shrink_to(Sprites *sprites, size_t bytes) {
    Entry *oldest = sprites->ring.newer;
    while (oldest != &sprites->ring &&
           (sprites->stats.bytes > bytes || oldest->frame + SPARE_FRAMES < sprites->frame)) {
        Entry *entry = oldest;
        oldest = entry->newer;
        *find_link(sprites, entry->look_id) = entry->next_in_bucket;
        sprites->stats.count--;
        sprites->stats.bytes -= entry->bytes;
        if (entry->sprite.texture != NULL) {
            sprites->tools.destroy_texture(entry->sprite.texture);
        }
        picture_release(&entry->sprite.picture);
        free(entry);
    }
    sprites->ring.newer = oldest;
    oldest->older = &sprites->ring;
}

void sprites_clear(Sprites *sprites) {
    shrink_to(sprites, 0);
}

void sprites_destroy(Sprites *sprites) {
    if (sprites != NULL) {
        sprites_clear(sprites);
        free(sprites);
    }
}

static size_t count_bytes(int width, int height) {
    return (size_t)width * (size_t)height * sizeof(uint32_t);
}

void sprites_keep_for(Sprites *sprites, const DrawList *list) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    size_t used_bytes = 0;
    sprites->frame++;
    for (size_t i = 0; i < count; i++) {
        Entry *entry = *find_link(sprites, commands[i].look_id);
        if (entry != NULL && entry->frame != sprites->frame) {
            leave_ring(entry);
            join_ring(sprites, entry);
            used_bytes += entry->bytes;
        }
    }
    const PixelRect area = draw_list_area(list);
    shrink_to(sprites, used_bytes + SPARE_WINDOWS * count_bytes(area.w, area.h));
}

static void paint_text(const SpriteTools *tools, Picture *picture, const Look *look, const char *text) {
    const Lettering lettering =
        tools->rasterise(tools->context, look->text.style.font, (int)look->text.style.size, text);
    picture_paint_text(picture, look, &lettering);
    free(lettering.coverage);
}

static Picture paint(const SpriteTools *tools, const DrawList *list, const DrawCommand *command) {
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
        paint_text(tools, &picture, look, draw_list_text(list, command));
        break;
    case LOOK_ICON:
        tools->paint_art(tools->context, &picture, "icon", draw_list_text(list, command));
        break;
    case LOOK_PORTRAIT:
        tools->paint_art(tools->context, &picture, "portrait", draw_list_text(list, command));
        picture_cut_to_circle(&picture);
        break;
    case LOOK_DISC:
        picture_paint_disc(&picture, look, draw_theme(list));
        break;
    case LOOK_BOARD:
        picture_paint_board(&picture, look, draw_theme(list));
        break;
    }
    if (look->is_upside_down) {
        picture_turn_upside_down(&picture);
    }
    return picture;
}

Sprite *sprites_get(Sprites *sprites, const DrawList *list, const DrawCommand *command) {
    Entry **link = find_link(sprites, command->look_id);
    if (*link == NULL) {
        Entry *entry = memory_allocate(1, sizeof *entry);
        entry->sprite.picture = paint(&sprites->tools, list, command);
        entry->look_id = command->look_id;
        entry->bytes = count_bytes(command->look.width, command->look.height) + ENTRY_OVERHEAD_BYTES;
        join_ring(sprites, entry);
        *link = entry;
        sprites->stats.count++;
        sprites->stats.bytes += entry->bytes;
        sprites->stats.painted++;
    }
    return &(*link)->sprite;
}

SpriteStats sprites_stats(const Sprites *sprites) {
    return sprites->stats;
}
