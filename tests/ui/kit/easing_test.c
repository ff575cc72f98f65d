#include "base/clock.h"
#include "support/check.h"
#include "ui/kit/easing.h"

static void progress_runs_from_0_to_1_and_stays_there(void **state) {
    (void)state;
    assert_float_equal(ease_progress(1000, 200, 900), 0, 0);
    assert_float_equal(ease_progress(1000, 200, 1050), 0.25F, 0);
    assert_float_equal(ease_progress(1000, 200, 9000), 1, 0);
    assert_float_equal(ease_progress(1000, 0, 1000), 1, 0);
    assert_float_equal(ease_progress(NEVER, 200, 1000), 0, 0);
}

static void every_curve_joins_its_ends_and_has_its_own_middle(void **state) {
    (void)state;
    static const struct {
        float (*curve)(float);
        float middle;
    } CASES[] = {{ease_in_quad, 0.25F},
                 {ease_out_quad, 0.75F},
                 {ease_out_cubic, 0.875F},
                 {ease_in_out_sine, 0.5F},
                 {ease_out_back, 1.0875F}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_float_equal(CASES[i].curve(0), 0, 1e-6F);
        assert_float_equal(CASES[i].curve(0.5F), CASES[i].middle, 1e-6F);
        assert_float_equal(CASES[i].curve(1), 1, 1e-6F);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_runs_from_0_to_1_and_stays_there),
        cmocka_unit_test(every_curve_joins_its_ends_and_has_its_own_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
