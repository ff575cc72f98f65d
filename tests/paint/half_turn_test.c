#include "paint/render/picture.h"
#include "support/check.h"

static void a_picture_turns_upside_down_with_its_solid_part(void **state) {
    (void)state;
    uint32_t pixels[] = {1, 2, 3, 4, 5, 6};
    Picture picture = {.pixels = pixels, .width = 3, .height = 2, .solid = {0, 0, 2, 1}};
    picture_turn_upside_down(&picture);
    assert_memory_equal(pixels, ((uint32_t[]){6, 5, 4, 3, 2, 1}), sizeof pixels);
    assert_memory_equal(&picture.solid, (&(PixelRect){1, 1, 2, 1}), sizeof picture.solid);
}

static void a_half_turn_mirrors_places_about_its_middle_until_it_is_popped(void **state) {
    (void)state;
    DrawList *list = draw_list_create((TextRuler){0});
    draw_begin(list, &(Theme){0}, 400, 400, 2);
    draw_push_half_turn(list, (Rect){10, 20, 100, 50});
    for (int i = 0; i < 2; i++) {
        draw_box(list, (Rect){10, 25, 30, 10}, (BoxStyle){.fill = COLOUR_WHITE});
        if (i == 0) {
            draw_pop(list);
        }
    }
    size_t count = 0;
    const DrawCommand *commands = draw_list_commands(list, &count);
    assert_memory_equal(&commands[0].shape, (&(PixelRect){160, 110, 60, 20}), sizeof(PixelRect));
    assert_memory_equal(&commands[1].shape, (&(PixelRect){20, 50, 60, 20}), sizeof(PixelRect));
    assert_int_not_equal(commands[0].look_id, commands[1].look_id);
    draw_list_destroy(list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_turns_upside_down_with_its_solid_part),
        cmocka_unit_test(a_half_turn_mirrors_places_about_its_middle_until_it_is_popped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
