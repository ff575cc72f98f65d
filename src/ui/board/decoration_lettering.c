/* The logo and the pop-ups: thick gold letters with an ink outline. */
#include "ui/board/decoration.h"

#include "ui/board/ornament.h"
#include "ui/kit/easing.h"

/* Lettering is lit the same in every theme: from cream at the top to orange, on a red side. */
#define LETTER_TOP 0xFFFDC4FFU
#define LETTER_BOTTOM 0xFFAB0AFFU
#define LETTER_SIDE 0xD4462EFFU

static TextStyle make_lettering(const Theme *theme, float size, float angle) {
    return (TextStyle){.font = FONT_HEADLINE,
                       .size = size,
                       .colour = theme->is_flat ? theme->gold : LETTER_TOP,
                       .colour_bottom = LETTER_BOTTOM,
                       .shadow = LETTER_SIDE,
                       .outline = theme->ink,
                       .outline_width = size * 0.085F,
                       .angle = angle};
}

static void draw_split_disc(DrawList *list, Point centre, float radius) {
    Rect rest = rect_around(centre, 3 * radius, 3 * radius);
    for (Side side = SIDE_BLACK; side < SIDE_COUNT; side++) {
        draw_push_clip(list, rect_cut_left(&rest, 1.5F * radius, 0));
        draw_disc(list, centre, radius, side);
        draw_pop(list);
    }
}

static void draw_letter_o(DrawList *list, Point centre, float radius, TextStyle style) {
    const Theme *theme = draw_theme(list);
    ornament_draw_circle(list, (Point){centre.x, centre.y + style.size / 20}, radius, (BoxStyle){.fill = style.shadow});
    ornament_draw_circle(list, centre, radius, (BoxStyle){.fill = style.colour, .fill_bottom = style.colour_bottom});
    ornament_draw_circle(list, centre, radius * 0.68F, (BoxStyle){.fill = theme->board});
    draw_split_disc(list, centre, radius * 0.52F);
    ornament_draw_circle(list, centre, radius * 0.69F, (BoxStyle){.edge = theme->ink, .edge_width = radius * 0.07F});
}

void decoration_draw_logo(DrawList *list, Rect area) {
    static const char LETTERS[] = "UTFLANK";
    /* In ems. The height allows for the tilt. */
    const float o_radius = 0.44F;
    const float margin = 0.12F;
    const float height = 1.32F;
    const float angle = -3;
    const Theme *theme = draw_theme(list);
    const float width = 2 * (margin + o_radius) + draw_measure_text(list, LETTERS, make_lettering(theme, 100, 0)) / 100;
    const float size = floorf(fminf(area.w / width, area.h / height));
    const TextStyle style = make_lettering(theme, size, angle);
    const Point middle = rect_centre(rect_moved(area, 0, -0.04F * size));
    const Point o_centre = ornament_offset(middle, (Point){(margin + o_radius - width / 2) * size, 0}, angle);
    ornament_draw_circle(list, (Point){o_centre.x, o_centre.y + size / 40},
                         (o_radius + 0.02F) * size + style.outline_width, (BoxStyle){.fill = theme->ink});
    draw_text(list, ornament_offset(o_centre, (Point){o_radius * size, 0}, angle), LETTERS, style);
    draw_letter_o(list, o_centre, o_radius * size, style);
}

void decoration_draw_pop_up(DrawList *list, Point centre, float size, const char *headline, const char *caption,
                            MotionStyle style, float progress) {
    enum { POP_MS = 180, FADE_MS = 200 };
    /* Each size is a new picture, and outlined text is slow to paint. */
    static const float POP_SCALES[] = {0.55F, 0.85F, 1.1F, 1.1F, 1};
    if (progress >= 1) {
        return;
    }
    const Theme *theme = draw_theme(list);
    const float angle = -9;
    const float pop = style.is_reduced ? 1 : ease_part(progress * POP_UP_MS, 0, POP_MS);
    const float fade = ease_part(progress * POP_UP_MS, POP_UP_MS - FADE_MS, POP_UP_MS);
    const int last_scale = COUNT_OF(POP_SCALES) - 1;
    const float scaled = size * POP_SCALES[(int)(pop * (float)last_scale)];
    draw_push_fade(list, 1 - fade, (Point){0, style.is_reduced ? 0 : -size * 0.3F * ease_in_quad(fade)});
    TextStyle lettering = make_lettering(theme, scaled, angle);
    lettering.align = ALIGN_CENTRE;
    lettering.shadow = 0;
    lettering.outline_width = scaled * 0.11F;
    draw_text(list, centre, headline, lettering);
    if (caption[0] != '\0') {
        const float caption_size = fmaxf(size * 0.42F, 12);
        ornament_push_opacity(list, ease_part(pop, 0.25F, 0.5F));
        draw_text(list, ornament_offset(centre, (Point){0, size * 0.5F + caption_size * 0.55F}, angle), caption,
                  (TextStyle){.font = FONT_HEADLINE,
                              .size = caption_size,
                              .colour = theme->text,
                              .outline = theme->ink,
                              .outline_width = caption_size * 0.2F,
                              .align = ALIGN_CENTRE,
                              .angle = angle});
        draw_pop(list);
    }
    draw_pop(list);
}
