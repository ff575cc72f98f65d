/* The manual page, the docs and the completion all know every command and flag. */
#include "cli/run.h"

#include "base/files.h"
#include "base/path.h"

static Buffer read_page(const char *name) {
    Buffer page = {0};
    Error error;
    assert_true(files_read(path_join(OUTFLANK_SOURCE_DIR, name).chars, 1 << 20, &page, &error));
    return page;
}

/* The manual page as it reads, without the backslashes before its hyphens. */
static Buffer read_manual(void) {
    Buffer source = read_page("packaging/outflank-cli.6");
    Buffer text = {0};
    for (const char *letter = buffer_text(&source); *letter != '\0'; letter++) {
        buffer_append(&text, letter, letter[0] == '\\' && letter[1] == '-' ? 0 : 1);
    }
    buffer_release(&source);
    return text;
}

/* The flags of a command in one row, or NULL after the last. */
static const Option *nth_option(const Command *command, size_t index) {
    for (int group = 0; group < COMMAND_MAX_GROUPS; index -= command->groups[group++].count) {
        if (index < command->groups[group].count) {
            return &command->groups[group].options[index];
        }
    }
    return NULL;
}

static void the_manual_page_has_a_synopsis_with_every_flag_of_each_command(void **state) {
    (void)state;
    Buffer manual = read_manual();
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        const char *synopsis = strstr(buffer_text(&manual), text_format("\n.SY %s\n", (*command)->name).chars);
        if (synopsis == NULL) {
            fail_msg("packaging/outflank-cli.6 lacks \".SY %s\"", (*command)->name);
            return;
        }
        const LongText flags = text_format_long("%.*s", (int)(strstr(synopsis, ".YS") - synopsis), synopsis);
        size_t count = 0;
        for (const Option *option; (option = nth_option(*command, count)) != NULL; count++) {
            const bool has_value = option->value_name != NULL;
            assert_contains(flags.chars, text_format(".OP --%s%s", option->name, has_value ? " " : "\n").chars);
        }
        assert_int_equal(run_count(flags.chars, ".OP "), count);
    }
    buffer_release(&manual);
}

static void the_docs_list_every_command(void **state) {
    (void)state;
    Buffer page = read_page("docs/command-line.md");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        if (strstr(buffer_text(&page), text_format("\n| `%s", (*command)->name).chars) == NULL) {
            fail_msg("the table in docs/command-line.md lacks %s", (*command)->name);
        }
    }
    buffer_release(&page);
}

static void completion_offers_every_command_and_flag(void **state) {
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        const char *name = (*command)->name;
        assert_contains(run_ok(*state, "completion bash --line 'outflank-cli '", ""), text_format("%s\t", name).chars);
        const char *offers = run_ok(*state, text_format("completion bash --line 'outflank-cli %s -'", name).chars, "");
        const Option *option = NULL;
        for (size_t i = 0; (option = nth_option(*command, i)) != NULL; i++) {
            assert_contains(offers, text_format("--%s\t", option->name).chars);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_page_has_a_synopsis_with_every_flag_of_each_command),
        cmocka_unit_test(the_docs_list_every_command),
        RUN_TEST(completion_offers_every_command_and_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
