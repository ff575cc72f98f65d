#include "paint/render/redraw.h"

static void draw_commands(Sprites *sprites, const DrawList *list, size_t first, Canvas canvas, PixelRect area) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (size_t i = first; i < count; i++) {
        if (draw_command_shows_in(&commands[i], area)) {
            canvas_draw(canvas, area, &commands[i], &sprites_get(sprites, list, &commands[i])->picture);
        }
    }
}

/* Draws as much from the left of `area` as has the same lowest visible command, and returns that width. What lies
 * under a board is most of the work of a move's frames, and none of it shows. */
static int redraw_part(Sprites *sprites, const DrawList *list, Canvas canvas, PixelRect area) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (size_t i = count; i-- > 0;) {
        const DrawCommand *command = &commands[i];
        const bool may_hide = command->look.kind == LOOK_BACKDROP || command->look.kind == LOOK_BOARD;
        if (!may_hide || !draw_command_shows_in(command, area)) {
            continue;
        }
        const Picture *picture = &sprites_get(sprites, list, command)->picture;
        const PixelRect hidden = pixel_rect_overlap(canvas_find_hidden(command, picture), area);
        if (hidden.h == area.h && hidden.w > 0 && hidden.x == area.x) {
            draw_commands(sprites, list, i, canvas, hidden);
            return hidden.w;
        }
        area.w = hidden.h == area.h && hidden.w > 0 ? hidden.x - area.x : area.w;
    }
    canvas_clear(canvas, area);
    draw_commands(sprites, list, 0, canvas, area);
    return area.w;
}

void redraw_area(Canvas canvas, PixelRect area, const DrawList *list, Sprites *sprites) {
    while (area.w > 0) {
        const int done = redraw_part(sprites, list, canvas, area);
        area = (PixelRect){area.x + done, area.y, area.w - done, area.h};
    }
}

void redraw_areas(Canvas canvas, const PixelRect *areas, size_t count, const DrawList *list, Sprites *sprites) {
    sprites_keep_for(sprites, list);
    for (size_t i = 0; i < count; i++) {
        redraw_area(canvas, areas[i], list, sprites);
    }
}
