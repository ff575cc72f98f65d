/* Everyone can play: on every scene, all text stands out from the pixels behind it, and a gamepad reaches everything.
 */
#include "ui/support/scenes.h"

#include "base/memory.h"
#include "support/contrast.h"
#include "ui/kit/gui.h"

#include <stdio.h>
#include <stdlib.h>

#define LEAST_CONTRAST 4.5F

/* Even the boldest letters leave a third of their box to the background, so that much must contrast with them. */
static bool stands_out(const DrawCommand *command, Canvas canvas) {
    const Colour own = command->look.text.style.colour;
    const Colour colour = own == COLOUR_WHITE ? command->tint : own;
    const PixelRect shape = command->shape;
    const PixelRect box = pixel_rect_overlap(
        (PixelRect){shape.x - shape.h / 2, shape.y - 2, shape.w + shape.h, shape.h + 4}, command->clip);
    int balance = 0;
    for (int y = box.y; y < box.y + box.h; y += 2) {
        for (int x = box.x; x < box.x + box.w; x += 3) {
            balance +=
                colour_contrast(colour, canvas.pixels[y * canvas.stride + x] << 8 | 0xFF) >= LEAST_CONTRAST ? 2 : -1;
        }
    }
    return balance >= 0;
}

static bool needs_contrast(const DrawCommand *command) {
    const TextStyle *style = &command->look.text.style;
    const bool is_whole = pixel_rect_overlap(command->shape, command->clip).h == command->shape.h;
    /* Outlined words bring their own background, and fading ones are on their way in or out. */
    return command->look.kind == LOOK_TEXT && style->outline == 0 && (command->tint & 0xFF) == 0xFF && is_whole;
}

static int count_faint_texts(Driver *driver, const char *where) {
    const Viewport size = driver->viewport;
    const Canvas canvas = {.pixels = memory_allocate((size_t)size.width_px * (size_t)size.height_px, sizeof(uint32_t)),
                           .stride = size.width_px};
    const DrawList *list = driver->frame.draw_list;
    size_t count = 0;
    renderer_invalidate(driver->renderer);
    renderer_draw_on_canvas(driver->renderer, list, canvas, &count);
    const DrawCommand *commands = draw_list_commands(list, &count);
    int faults = 0;
    for (size_t i = ui_inspect(driver->ui)->first_live_command; i < count; i++) {
        if (needs_contrast(&commands[i]) && !stands_out(&commands[i], canvas)) {
            printf("%s: \"%s\" is faint\n", where, draw_list_text(list, &commands[i]));
            faults++;
        }
    }
    free(canvas.pixels);
    return faults;
}

static void mark_reachable(const Gui *gui, int from, bool reached[GUI_MAX_WIDGETS]) {
    reached[from] = true;
    for (Key key = KEY_LEFT; key <= KEY_DOWN; key++) {
        /* A row keeps Left and Right for its value. */
        if ((gui->widgets[from].flags & WIDGET_ADJUSTS) != 0 && key <= KEY_RIGHT) {
            continue;
        }
        const int next = gui_find_neighbour(gui, from, key);
        if (!reached[next]) {
            mark_reachable(gui, next, reached);
        }
    }
}

static int count_unreachable_widgets(const Driver *driver, const char *where) {
    const Gui *gui = ui_inspect(driver->ui)->gui;
    bool reached[GUI_MAX_WIDGETS] = {false};
    for (int i = 0; i < gui->widget_count; i++) {
        if (gui->widgets[i].id == gui->focus) {
            mark_reachable(gui, i, reached);
        }
    }
    int faults = 0;
    for (int i = 0; i < gui->widget_count; i++) {
        if (!reached[i]) {
            printf("%s: the arrows cannot reach \"%s\"\n", where, gui->widgets[i].name);
            faults++;
        }
    }
    return faults;
}

static void all_text_is_clear_and_every_widget_is_in_reach(void **state) {
    (void)state;
    /* Each theme on one shape of window, and the default one, whose backdrop is the brightest, on two. */
    static const struct {
        ThemeChoice theme;
        int width, height;
    } LOOKS[] = {
        {THEME_ARCADE, 1280, 800}, {THEME_ARCADE, 640, 480}, {THEME_FELT, 1024, 640}, {THEME_CONTRAST, 480, 700}};
    int faults = 0;
    for (size_t index = 0; scenes_find(index) != NULL; index++) {
        Driver *driver = scenes_stack(scenes_find(index));
        for (size_t i = 0; i < COUNT_OF(LOOKS); i++) {
            app_edit_settings(driver->app)->theme = (int)LOOKS[i].theme;
            app_commit_settings(driver->app);
            driver_resize(driver, LOOKS[i].width, LOOKS[i].height);
            const ShortText where = text_format("%s-%s-%dx%d", scenes_find(index)->name, THEME_NAMES[LOOKS[i].theme],
                                                LOOKS[i].width, LOOKS[i].height);
            faults += count_faint_texts(driver, where.chars) + count_unreachable_widgets(driver, where.chars);
            driver_take_picture(driver, where.chars);
        }
        driver_destroy(driver);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(all_text_is_clear_and_every_widget_is_in_reach)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
