#include "base/options.h"

#include "base/text.h"
#include "support/check.h"

typedef struct Shared {
    bool json;
    int64_t seed;
} Shared;

typedef struct Settings {
    int depth;
    const char *file;
    int colour;
    char initial;
    Shared shared;
} Settings;

static bool parse_initial(const char *text, void *field) {
    *(char *)field = text[0];
    return strlen(text) == 1;
}

static const char *const COLOURS[] = {"black", "white"};
static const Option OWN[] = {
    {"depth", "N", "how far to look", .kind = OPTION_INT, offsetof(Settings, depth), .low = 1, .high = 9},
    {"file", "FILE", "what to read", .kind = OPTION_PATH, offsetof(Settings, file)},
    {"colour", "C", "who starts", .kind = OPTION_CHOICE, offsetof(Settings, colour), .choices = COLOURS,
     .choice_count = COUNT_OF(COLOURS)},
    {"initial", "L", "a help that is so long that it cannot fit on one line of eighty columns", .kind = OPTION_CUSTOM,
     offsetof(Settings, initial), .parse = parse_initial, .expected = "one letter"},
};
static const Option SHARED[] = {
    {"json", NULL, "print JSON", .kind = OPTION_SWITCH, offsetof(Shared, json)},
    {"seed", "N", "repeat a run", .kind = OPTION_INT64, offsetof(Shared, seed), .high = INT64_MAX},
};
static const OptionGroup GROUPS[] = {{OWN, COUNT_OF(OWN), 0}, {SHARED, COUNT_OF(SHARED), offsetof(Settings, shared)}};

/* `texts` ends with NULL. */
static bool parse(const char *const *texts, Settings *settings, Arguments *arguments, Error *error) {
    int count = 0;
    while (texts[count] != NULL) {
        count++;
    }
    return options_parse(GROUPS, COUNT_OF(GROUPS), texts, count, settings, arguments, error);
}

static void flags_fill_their_fields_in_either_spelling(void **state) {
    (void)state;
    const char *const texts[] = {"one", "--depth=3",         "--file",    "-", "--colour", "WHITE",   "--json",
                                 "-",   "--seed=5000000000", "--initial", "q", "--",       "--depth", NULL};
    Settings settings = {0};
    Arguments arguments;
    Error error;
    assert_true(parse(texts, &settings, &arguments, &error));
    assert_int_equal(settings.depth, 3);
    assert_string_equal(settings.file, "-");
    assert_int_equal(settings.colour, 1);
    assert_int_equal(settings.initial, 'q');
    assert_true(settings.shared.json);
    assert_int_equal(settings.shared.seed, INT64_C(5000000000));
    assert_string_equal(text_join(arguments.words, (size_t)arguments.word_count, " ").chars, "one - --depth");
}

static void an_absent_flag_leaves_its_default(void **state) {
    (void)state;
    Settings settings = {.depth = 7};
    Arguments arguments;
    Error error;
    assert_true(parse((const char *const[]){"--json", NULL}, &settings, &arguments, &error));
    assert_int_equal(settings.depth, 7);
    assert_true(options_was_given(&arguments, "json"));
    assert_false(options_was_given(&arguments, "depth"));
}

static void a_bad_flag_is_told_what_it_takes(void **state) {
    (void)state;
    static const struct {
        const char *texts[3];
        const char *message;
    } CASES[] = {
        {{"--depth", "10"}, "--depth takes a whole number from 1 to 9, not \"10\""},
        {{"--seed", "-1"}, "--seed takes a whole number, 0 or more, not \"-1\""},
        {{"--depth"}, "--depth needs a whole number from 1 to 9"},
        {{"--file", "--json"}, "--file needs a path"},
        {{"--file="}, "--file takes a path, not \"\""},
        {{"--colour=red"}, "--colour takes one of black, white, not \"red\""},
        {{"--initial=qq"}, "--initial takes one letter, not \"qq\""},
        {{"--json=yes"}, "--json takes no value, not \"yes\""},
        {{"--zebra=1"}, "unknown flag --zebra"},
        {{"--dpeth", "3"}, "unknown flag --dpeth; did you mean --depth?"},
        {{"--col", "black"}, "unknown flag --col; did you mean --colour?"},
        {{"-json"}, "unknown flag -json; did you mean --json?"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Settings settings = {0};
        Arguments arguments;
        Error error;
        assert_false(parse(CASES[i].texts, &settings, &arguments, &error));
        assert_string_equal(error.message, CASES[i].message);
    }
}

static void help_is_given_even_beside_a_mistake(void **state) {
    (void)state;
    Settings settings = {0};
    Arguments arguments;
    Error error;
    assert_true(parse((const char *const[]){"--zebra", "-h", NULL}, &settings, &arguments, &error));
    assert_true(arguments.wants_help);
}

static void the_help_is_aligned_and_wrapped(void **state) {
    (void)state;
    Buffer help = {0};
    options_describe(GROUPS, 1, &help);
    assert_string_equal(buffer_text(&help),
                        "  --depth N           how far to look\n"
                        "  --file FILE         what to read\n"
                        "  --colour C          who starts: black, white\n"
                        "  --initial L         a help that is so long that it cannot fit on one line of\n"
                        "                      eighty columns\n");
    buffer_release(&help);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_fill_their_fields_in_either_spelling),
        cmocka_unit_test(an_absent_flag_leaves_its_default),
        cmocka_unit_test(a_bad_flag_is_told_what_it_takes),
        cmocka_unit_test(help_is_given_even_beside_a_mistake),
        cmocka_unit_test(the_help_is_aligned_and_wrapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
