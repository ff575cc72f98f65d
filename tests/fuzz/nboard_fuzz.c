#include "base/span.h"
#include "fuzz/conversation.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const WORDS[] = {"set", "status", "nodestats", "===", "search", "analysis", "pong", "learned"};
    Buffer replies = fuzz_converse(nboard_serve, data, size);
    for (Span rest = span_of(buffer_text(&replies)); rest.length > 0;) {
        const Span line = span_take_line(&rest);
        const ShortText word = span_text((Span){line.chars, span_find_any(line, " ")});
        fuzz_require(text_find_word(word.chars, WORDS, COUNT_OF(WORDS)) >= 0, "every line is one of the protocol's");
    }
    buffer_release(&replies);
    return 0;
}
