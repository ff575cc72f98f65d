#include "ui/kit/gui.h"

/* Below this the wide layout's smallest text would fall under twelve pixels by too much to be enlarged in place. */
#define SMALLEST_WIDE_SCALE 0.8F

static float fit(float width, float height, float design_width, float design_height) {
    return fminf(width / design_width, height / design_height);
}

/* A small page first gains room as its window grows, and only then is magnified. */
static float fit_small(float width, float height, Point smallest, Point roomy) {
    return fmaxf(fminf(fit(width, height, smallest.x, smallest.y), 1), fit(width, height, roomy.x, roomy.y));
}

Page page_fit(int width_px, int height_px, float density) {
    const float width = (float)int_max(width_px, 1) / density;
    const float height = (float)int_max(height_px, 1) / density;
    Page page = {.shape = SHAPE_COMPACT, .margin = 10, .gap = 8, .row_height = LEAST_TARGET};
    float zoom = fit_small(width, height, (Point){640, 360}, (Point){800, 600});
    if (width >= 1.45F * height && fit(width, height, 1280, 800) >= SMALLEST_WIDE_SCALE) {
        page = (Page){.shape = SHAPE_WIDE, .margin = 32, .gap = 16, .row_height = 58};
        zoom = fit(width, height, 1280, 800);
    } else if (width < height) {
        page.shape = SHAPE_PORTRAIT;
        zoom = fit_small(width, height, (Point){360, 640}, (Point){560, 840});
    }
    page.scale = zoom * density;
    page.finger_size = LEAST_TARGET / zoom;
    page.smallest_text = 12 / fminf(zoom, 1);
    page.window = (Rect){0, 0, width / zoom, height / zoom};
    page.is_phone = fminf(page.window.w, page.window.h) < 480;
    page.margin = page.is_phone ? 8 : page.margin;
    /* A phone has no room to spare for backdrop. */
    const Point longest = page.is_phone ? (Point){2.6F, 2.6F} : (Point){1.7F, 1.9F};
    const Point centre = rect_centre(page.window);
    page.area = page.shape == SHAPE_WIDE ? rect_around(centre, 1280, 800)
                                         : rect_around(centre, fminf(page.window.w, page.window.h * longest.x),
                                                       fminf(page.window.h, page.window.w * longest.y));
    return page;
}

Rect page_reach_edges(const Page *page, Rect rect) {
    if (!page->is_phone) {
        return rect;
    }
    return page->shape == SHAPE_PORTRAIT ? (Rect){0, rect.y, page->window.w, rect.h}
                                         : (Rect){rect.x, 0, rect.w, page->window.h};
}

Rect page_cut_column(const Page *page, Rect *head, Rect *board) {
    const float narrowest_column = 280;
    Rect rest = page->area;
    *board = rect_cut_right(&rest, fminf(rest.h, rest.w - narrowest_column), 0);
    rest = rect_inset(rest, page->margin, page->margin);
    *head = rect_cut_top(&rest, LEAST_TARGET, page->gap);
    return rest;
}
