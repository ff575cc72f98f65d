#include "formats/games.h"
#include "support/check.h"
#include "support/fixture.h"

static void any_game_survives_a_save(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        const Variant variant = fixture_random_variant(&random, i % 10 == 0 ? BOARD_MAX_SIZE : 8);
        const SavedGame saved = games_make_random(&random, &variant);
        Buffer text = {0};
        save_file_format(&saved, &text);
        const SavedGame loaded = games_read(text.bytes, 0, NULL);
        buffer_release(&text);
        games_assert_equal(&saved, &loaded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_survives_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
