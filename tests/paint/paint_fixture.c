#include "paint/paint_fixture.h"

#include "support/check.h"

const char *const EASEL_THEMES[3] = {"arcade", "felt", "contrast"};

Theme paint_fixture_theme(const char *name) {
    Theme theme = {0};
    Error error;
    if (!theme_read(text_format_long("%s/assets/themes/%s.ini", OUTFLANK_SOURCE_DIR, name).chars, &theme, &error)) {
        fail_msg("%s", error.message);
    }
    return theme;
}

static int measure(void *context, Font font, int size_px, const char *text) {
    (void)context;
    (void)font;
    return (int)strlen(text) * size_px / 2;
}

DrawList *paint_fixture_create_list(const char *theme, float scale) {
    DrawList *list = draw_list_create((TextRuler){measure, NULL});
    const Theme colours = paint_fixture_theme(theme);
    draw_begin(list, &colours, 400, 300, scale);
    return list;
}

DrawCommand paint_fixture_last_command(const DrawList *list) {
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    assert_true(count > 0);
    return commands[count - 1];
}

Picture paint_fixture_paint(const DrawList *list, const Look *look) {
    Picture picture = picture_blank(look->width, look->height);
    if (look->kind == LOOK_BACKDROP) {
        picture_paint_backdrop(&picture, look, draw_theme(list));
    } else if (look->kind == LOOK_BOX) {
        picture_paint_box(&picture, look);
    } else if (look->kind == LOOK_POLYGON) {
        picture_paint_polygon(&picture, look);
    } else if (look->kind == LOOK_DISC) {
        picture_paint_disc(&picture, look, draw_theme(list));
    } else {
        assert_int_equal(look->kind, LOOK_BOARD);
        picture_paint_board(&picture, look, draw_theme(list));
    }
    return picture;
}

Colour paint_fixture_colour_at(const Picture *picture, int x, int y) {
    const uint32_t pixel = picture->pixels[y * picture->width + x];
    return pixel << 8 | pixel >> 24;
}
