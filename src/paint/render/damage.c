#include "paint/render/damage.h"

#include "base/memory.h"
#include "paint/hash.h"

#include <stdlib.h>

enum { CELL_PX = 32 };

struct Damage {
    PixelRect area; /* empty when nothing is remembered */
    int columns, rows;
    uint64_t *before, *after;
    PixelRect *rects;
};

Damage *damage_create(void) {
    return memory_allocate(1, sizeof(Damage));
}

void damage_forget(Damage *damage) {
    free(damage->before);
    free(damage->after);
    free(damage->rects);
    *damage = (Damage){0};
}

void damage_destroy(Damage *damage) {
    if (damage != NULL) {
        damage_forget(damage);
        free(damage);
    }
}

static void fit_grid(Damage *damage, PixelRect area) {
    damage_forget(damage);
    damage->area = area;
    damage->columns = (area.w + CELL_PX - 1) / CELL_PX;
    damage->rows = (area.h + CELL_PX - 1) / CELL_PX;
    const size_t cells = (size_t)damage->columns * (size_t)damage->rows;
    damage->before = memory_allocate(cells, sizeof *damage->before);
    damage->after = memory_allocate(cells, sizeof *damage->after);
    damage->rects = memory_allocate(cells, sizeof *damage->rects);
}

static void fingerprint_cells(Damage *damage, const DrawList *list) {
    for (int i = 0; i < damage->columns * damage->rows; i++) {
        damage->after[i] = 1; /* unlike a cell that has never been drawn */
    }
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    for (size_t i = 0; i < count; i++) {
        const PixelRect touched = pixel_rect_overlap(commands[i].bounds, commands[i].clip);
        if (pixel_rect_is_empty(touched)) {
            continue;
        }
        const uint64_t id = draw_command_id(&commands[i]);
        for (int row = touched.y / CELL_PX; row * CELL_PX < touched.y + touched.h; row++) {
            for (int column = touched.x / CELL_PX; column * CELL_PX < touched.x + touched.w; column++) {
                uint64_t *cell = &damage->after[row * damage->columns + column];
                *cell = hash_word(*cell, id);
            }
        }
    }
}

/* Joins the damaged cells of each row into runs. */
static size_t collect_runs(Damage *damage) {
    size_t count = 0;
    for (int row = 0; row < damage->rows; row++) {
        int start = 0;
        for (int column = 0; column <= damage->columns; column++) {
            const int cell = row * damage->columns + column;
            if (column < damage->columns && damage->before[cell] != damage->after[cell]) {
                continue;
            }
            if (column > start) {
                const PixelRect run = {start * CELL_PX, row * CELL_PX, (column - start) * CELL_PX, CELL_PX};
                damage->rects[count++] = pixel_rect_overlap(run, damage->area);
            }
            start = column + 1;
        }
    }
    return count;
}

const PixelRect *damage_compare(Damage *damage, const DrawList *list, size_t *count) {
    const PixelRect area = draw_list_area(list);
    if (area.w != damage->area.w || area.h != damage->area.h) {
        fit_grid(damage, area);
    }
    uint64_t *spare = damage->before;
    damage->before = damage->after;
    damage->after = spare;
    fingerprint_cells(damage, list);
    *count = collect_runs(damage);
    return damage->rects;
}
