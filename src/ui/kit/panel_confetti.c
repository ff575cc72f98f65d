/* Confetti, fired from the two lower corners. */
#include "ui/kit/panel.h"

#include "base/random.h"

/* With a corner's and a big capture's sparks, this stays within 160 particles. */
enum { CONFETTI_PIECES = 110, CONFETTI_COLOURS = 5, CONFETTI_POSES = 6 };

static void draw_piece(DrawList *list, Rect area, int index, float progress) {
    Random random = {random_derive(0, (uint64_t)index)};
    const float age = ease_part(progress, 0.15F * random_fraction(&random), 1);
    if (age <= 0) {
        return;
    }
    /* The air soon stops a piece, and then it flutters down. */
    const float flight = ease_out_cubic(age);
    const float across = float_mix(0.04F, 0.62F, random_fraction(&random)) * flight;
    const float up = float_mix(0.4F, 1.15F, random_fraction(&random)) * flight - 0.33F * ease_in_quad(age);
    const float spin = random_fraction(&random) + age * float_mix(1.5F, 3, random_fraction(&random));
    const Point at = {area.x + area.w * (index % 2 == 0 ? across : 1 - across) + 6 * sinf(spin * 4),
                      area.y + area.h * (1 - up)};
    const int pose = (int)(spin * CONFETTI_POSES) % CONFETTI_POSES;
    const float length = float_clamp(fminf(area.w, area.h) / 40, 10, 18);
    draw_box(list, rect_around(at, length, length * (0.25F + 0.15F * (float)(pose % 3))),
             (BoxStyle){.fill = theme_accent(draw_theme(list), (size_t)index % CONFETTI_COLOURS),
                        .radius = 1.5F,
                        .angle = 15 + (float)pose * 180 / CONFETTI_POSES});
}

void panel_draw_confetti(Gui *gui, Rect area, int64_t began_ms) {
    const float progress = gui->motion.is_reduced ? 1 : gui_animate(gui, began_ms, CONFETTI_MS);
    if (progress <= 0 || progress >= 1) {
        return;
    }
    draw_push_fade(gui->list, 1 - ease_part(progress, 0.8F, 1), (Point){0, 0});
    for (int i = 0; i < CONFETTI_PIECES; i++) {
        draw_piece(gui->list, area, i, progress);
    }
    draw_pop(gui->list);
}
