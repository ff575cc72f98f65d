#include "cli/run.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/path.h"
#include "support/fixture.h"

#include <stdlib.h>

enum { MAX_WORDS = 32 };

int run_set_up(void **state) {
    Run *run = memory_allocate(1, sizeof *run);
    run->folders = fixture_create_folders();
    Error error;
    *state = run;
    return files_make_folder(run->folders.data.chars, &error) ? 0 : -1;
}

int run_tear_down(void **state) {
    Run *run = *state;
    fixture_remove_folders(&run->folders);
    buffer_release(&run->out);
    buffer_release(&run->err);
    free(run);
    return 0;
}

static int split_words(const Run *run, const char *line, LongText words[MAX_WORDS]) {
    int count = 0;
    while (*line != '\0') {
        const bool is_quoted = *line == '\'';
        line += is_quoted;
        const char *folder = *line == '~' ? run->folders.data.chars : *line == '@' ? OUTFLANK_SOURCE_DIR : "";
        line += folder[0] != '\0';
        const size_t length = strcspn(line, is_quoted ? "'" : " ");
        assert_true(count < MAX_WORDS);
        words[count++] = text_format_long("%s%.*s", folder, (int)length, line);
        line += length + is_quoted;
        line += strspn(line, " ");
    }
    return count;
}

static FILE *open_scratch(const Run *run, const char *name) {
    FILE *file = fopen(path_join(run->folders.data.chars, name).chars, "w+b");
    assert_non_null(file);
    return file;
}

static void collect(FILE *file, Buffer *out) {
    buffer_truncate(out, 0);
    rewind(file);
    char chunk[4096];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        buffer_append(out, chunk, length);
    }
    fclose(file);
}

const char *run_line(Run *run, const char *line, const char *input) {
    LongText words[MAX_WORDS];
    const char *texts[MAX_WORDS] = {0};
    const int count = split_words(run, line, words);
    for (int i = 0; i < count; i++) {
        texts[i] = words[i].chars;
    }
    /* The real standard input, because a FILE of "-" reads that. */
    run_write_file(run, ".in", input);
    assert_non_null(freopen(path_join(run->folders.data.chars, ".in").chars, "rb", stdin));
    Console console = console_open(stdin, open_scratch(run, ".out"), open_scratch(run, ".err"), &run->folders);
    console.out_terminal = console.err_terminal = run->screen;
    console.in_terminal = run->keyboard;
    run->status = command_run_line(&console, texts, count);
    collect(console.out, &run->out);
    collect(console.err, &run->err);
    /* Windows cannot replace or remove a file that is open. */
    assert_non_null(freopen(OUTFLANK_SOURCE_DIR "/CMakeLists.txt", "rb", stdin));
    return buffer_text(&run->out);
}

const char *run_ok(Run *run, const char *line, const char *input) {
    const char *out = run_line(run, line, input);
    if (run->status != STATUS_DONE) {
        fail_msg("\"%s\" ended with %d: %s", line, (int)run->status, buffer_text(&run->err));
    }
    return out;
}

void run_refused(Run *run, const char *line, Status status, const char *cause) {
    assert_string_equal(run_line(run, line, ""), "");
    assert_contains(buffer_text(&run->err), cause);
    assert_int_equal(run->status, status);
}

void run_write_file(const Run *run, const char *name, const char *text) {
    /* Not files_write, whose wait for the disk would be most of the tests' time. */
    FILE *file = open_scratch(run, name);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

int run_count(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part)) {
        count++;
    }
    return count;
}
