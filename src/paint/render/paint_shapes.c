/* Boxes and polygons. A distance also tells how many of the next pixels must be the same, so only those near an edge
 * are worked out one by one. */
#include "paint/render/shade.h"

#define DASH_SHARE 0.62F

typedef struct Brush {
    Shade top, bottom, edge;
    float top_y, height; /* of the gradient */
    float edge_width, blur;
    bool is_white; /* a plain fill, which is most shapes and every glow, and needs only its alpha worked out */
} Brush;

static Brush make_brush(const BoxStyle *style, float top_y, float height, float blur) {
    const Colour bottom = style->fill_bottom != 0 ? style->fill_bottom : style->fill;
    const bool is_white = style->fill == COLOUR_WHITE && bottom == COLOUR_WHITE && style->edge == 0;
    return (Brush){shade_of(style->fill),
                   shade_of(bottom),
                   shade_of(style->edge),
                   top_y,
                   greater(height, 1),
                   style->edge_width,
                   blur,
                   is_white};
}

static inline uint32_t brush_pixel(const Brush *brush, float distance, float y, float dash) {
    const float inside = cover(distance);
    const float halo = brush->blur > 0 ? greater(fade_out(distance / brush->blur), inside) : inside;
    if (brush->is_white) {
        const uint32_t alpha = (uint32_t)(halo * 255 + 0.5F);
        return alpha == 0 ? 0 : alpha << 24 | 0xFFFFFFU;
    }
    const Shade fill = shade_mix(brush->top, brush->bottom, unit_clamp((y - brush->top_y) / brush->height));
    const float on_edge = (inside - cover(distance + brush->edge_width)) * dash;
    return shade_to_pixel(fill * (halo - on_edge) + shade_over(fill, brush->edge) * on_edge);
}

/* Paints the pixel at `x` and those after it that must match, and returns the next one to work out. */
static int paint_run(uint32_t *row, int x, int width, uint32_t pixel, float clearance) {
    /* A branch, so that the processor can start on the next pixel without waiting for this one's distance. */
    if (clearance < 2) {
        row[x] = pixel;
        return x + 1;
    }
    const int end = int_min(x + (int)clearance, width);
    for (; pixel != 0 && x < end; x++) {
        row[x] = pixel;
    }
    return end;
}

/* How far it is to the nearest pixel that an edge or the blur affects. */
static float clearance(const Brush *brush, float distance) {
    return greater(distance - brush->blur, -distance - brush->edge_width) - 0.5F;
}

/* How far round a quarter of the outline a point is, from the middle of the top towards the middle of the side. */
static float quarter_position(Point at, Point straight, float radius) {
    const float x = fabsf(at.x) - straight.x;
    const float y = fabsf(at.y) - straight.y;
    if (x > 0 && y > 0) {
        return straight.x + radius * atan2f(x, y);
    }
    return y > x ? fabsf(at.x) : straight.x + radius * HALF_TURN_RADIANS / 2 - y;
}

static float cover_dash(const BoxLook *box, Point at) {
    const float radius = box->style.radius;
    const Point straight = {box->width / 2 - radius, box->height / 2 - radius};
    const float quarter = straight.x + straight.y + radius * HALF_TURN_RADIANS / 2;
    const float position = quarter_position(at, straight, radius);
    const float period = 4 * quarter / (float)box->style.dashes;
    return cover(fabsf(remainderf(at.y < 0 ? position : 2 * quarter - position, period)) - period * DASH_SHARE / 2);
}

void picture_paint_box(Picture *picture, const Look *look) {
    const BoxLook *box = &look->box;
    const BoxStyle *style = &box->style;
    const Brush brush = make_brush(style, -box->height / 2, box->height, style->blur);
    const Turn turn = turn_by(style->angle);
    const bool are_rows_even = style->angle == 0 || style->fill_bottom == 0;
    const float stride = style->angle == 0 ? 1 : 1 / (1 + fabsf(style->slant));
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width;) {
            Point at = turn_undo(turn, pixel_centre(x, y, look->origin));
            at.x += style->slant * at.y;
            const float distance = distance_to_box(at, box->width / 2, box->height / 2, style->radius);
            const float clear = are_rows_even || distance > 0 ? clearance(&brush, distance) : 0;
            const float dash = style->dashes > 0 && clear < 0 ? cover_dash(box, at) : 1;
            x = paint_run(picture_row(picture, y), x, picture->width, brush_pixel(&brush, distance, at.y, dash),
                          clear * stride);
        }
    }
}

static float distance_to_polygon(const PolygonLook *polygon, Point at) {
    float nearest = INFINITY;
    bool is_inside = false;
    for (int i = 0, previous = polygon->count - 1; i < polygon->count; previous = i++) {
        const Point from = polygon->points[previous];
        const Point to = polygon->points[i];
        const Point side = {to.x - from.x, to.y - from.y};
        const Point reach = {at.x - from.x, at.y - from.y};
        const float along =
            unit_clamp((reach.x * side.x + reach.y * side.y) / greater(side.x * side.x + side.y * side.y, 1e-6F));
        const Point gap = {reach.x - side.x * along, reach.y - side.y * along};
        nearest = lesser(nearest, gap.x * gap.x + gap.y * gap.y);
        if ((from.y > at.y) != (to.y > at.y) && reach.x < side.x * reach.y / side.y) {
            is_inside = !is_inside;
        }
    }
    return is_inside ? -sqrtf(nearest) : sqrtf(nearest);
}

void picture_paint_polygon(Picture *picture, const Look *look) {
    const Brush brush = make_brush(&look->polygon.style, 0, (float)picture->height, 0);
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width;) {
            const Point at = pixel_centre(x, y, look->origin);
            const float distance = distance_to_polygon(&look->polygon, at);
            x = paint_run(picture_row(picture, y), x, picture->width, brush_pixel(&brush, distance, at.y, 1),
                          clearance(&brush, distance));
        }
    }
}
