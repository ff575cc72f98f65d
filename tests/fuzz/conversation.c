#include "fuzz/conversation.h"

#include "fuzz/fuzz.h"

static Buffer read_replies(FILE *file) {
    Buffer replies = {0};
    rewind(file);
    for (int byte; (byte = getc(file)) != EOF;) {
        const char letter = (char)byte;
        fuzz_require(!text_is_control(letter) || letter == '\n' || letter == '\t', "replies are plain text");
        buffer_append(&replies, &letter, 1);
    }
    return replies;
}

Buffer fuzz_converse(Status (*serve)(const Protocol *protocol), const uint8_t *data, size_t size) {
    FILE *in = tmpfile();
    FILE *out = tmpfile();
    fuzz_require(in != NULL && out != NULL && (size == 0 || fwrite(data, 1, size, in) == size), "the input is stored");
    rewind(in);
    Console console = {.in = in, .out = out, .err = out};
    const EngineOptions options = {.threads = 1, .table_mib = 1, .without_book = true, .is_unlearned = true};
    Error error;
    const Protocol protocol = {.console = &console,
                               .engine = engine_create(&console.folders, &options, &error),
                               .variant = variant_standard(8, 8),
                               .strength = {.level = 1, .depth = 1}};
    fuzz_require(protocol.engine != NULL && serve(&protocol) == STATUS_DONE, "no input is a reason to fail");
    const Buffer replies = read_replies(out);
    engine_destroy(protocol.engine);
    fclose(in);
    fclose(out);
    return replies;
}
