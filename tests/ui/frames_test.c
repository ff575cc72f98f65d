/* Compares the draw lists of a few key frames, as text, with the reviewed copies in tests/fixtures/frames. After a
 * change that is meant, `ui_frames_test --renew` rewrites them; read the difference before committing it. */
#include "ui/support/driver.h"

#include "base/unicode.h"

#include <stdio.h>

/* In place of the fonts, whose widths depend on the version of FreeType. */
static int measure_evenly(void *context, Font font, int size_px, const char *text) {
    (void)context;
    (void)font;
    return (int)unicode_count_characters(text) * size_px * 2 / 3;
}

static void describe(Buffer *out, const DrawList *list, const DrawCommand *command) {
    static const char *const KINDS[] = {
        [LOOK_BACKDROP] = "backdrop", [LOOK_BOX] = "box",           [LOOK_POLYGON] = "polygon", [LOOK_TEXT] = "text",
        [LOOK_ICON] = "icon",         [LOOK_PORTRAIT] = "portrait", [LOOK_DISC] = "disc",       [LOOK_BOARD] = "board"};
    const Look *look = &command->look;
    const PixelRect shape = command->shape;
    buffer_print(out, "%s %dx%d at %d,%d tint %08X", KINDS[look->kind], shape.w, shape.h, shape.x, shape.y,
                 command->tint);
    if (look->kind == LOOK_BOX) {
        buffer_print(out, " fill %08X edge %08X", look->box.style.fill, look->box.style.edge);
    } else if (look->kind == LOOK_DISC) {
        buffer_print(out, " %s tilt %.0f", look->disc.side == SIDE_BLACK ? "black" : "white", (double)look->disc.tilt);
    }
    const char *text = draw_list_text(list, command);
    buffer_print(out, text[0] != '\0' ? " \"%s\"\n" : "%s\n", text);
}

static void check_frame(Driver *driver, const char *name, bool renews) {
    Buffer drawn = {0};
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(driver->frame.draw_list, &count);
    for (size_t i = 0; i < count; i++) {
        /* The title shows another game each time. */
        if (commands[i].look.kind != LOOK_DISC || !text_equals(name, "title")) {
            describe(&drawn, driver->frame.draw_list, &commands[i]);
        }
    }
    const LongText path = text_format_long("%s/tests/fixtures/frames/%s.txt", OUTFLANK_SOURCE_DIR, name);
    FILE *copy = fopen(path.chars, renews ? "wb" : "rb");
    assert_non_null(copy);
    const char *rest = buffer_text(&drawn);
    char line[LONG_TEXT_SIZE] = "";
    if (renews) {
        fputs(rest, copy);
        rest = "";
    }
    while (!renews && fgets(line, sizeof line, copy) != NULL && strncmp(rest, line, strlen(line)) == 0) {
        rest += strlen(line);
        line[0] = '\0';
    }
    fclose(copy);
    const LongText found = text_format_long("%.*s", (int)strcspn(rest, "\n"), rest);
    buffer_release(&drawn);
    driver_take_picture(driver, name);
    if (found.chars[0] != '\0' || line[0] != '\0') {
        fail_msg("%s has\n%sbut the frame has\n%s", path.chars, line, found.chars);
    }
}

static void key_frames_are_as_reviewed(void **state) {
    const bool renews = *(const bool *)*state;
    Driver *driver = driver_create();
    driver->ruler = (TextRuler){.measure = measure_evenly};
    driver_restart(driver);
    driver_wait(driver, 300);
    check_frame(driver, "title", renews);

    driver_launch(driver, "--white human");
    driver_play(driver, "e6 f4 e3 f6 g5 d6");
    driver_wait(driver, 2000);
    driver_play(driver, "e7");
    const Point reply = driver_locate(driver, &driver_game(driver)->record.variant, "f5");
    driver_send(driver, (Event){.kind = EVENT_POINTER_MOVE, .at = reply});
    driver_wait(driver, 250);
    check_frame(driver, "cascade", renews);

    driver_play(driver, "f5 c5");
    driver_wait(driver, 20000);
    check_frame(driver, "result", renews);

    /* The smallest board is solved outright, so its review does not depend on the engine's weights. */
    driver_launch(driver, "--variant tiny --white human");
    driver_finish_game(driver);
    driver_click(driver, "Review");
    driver_await_text(driver, "Accuracy");
    driver_wait(driver, 20000);
    check_frame(driver, "review", renews);
    driver_destroy(driver);
}

int main(int argc, char *argv[]) {
    bool renews = argc > 1 && text_equals(argv[1], "--renew");
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(key_frames_are_as_reviewed, &renews)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
