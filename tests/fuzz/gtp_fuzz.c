#include "fuzz/conversation.h"
#include "fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer replies = fuzz_converse(gtp_serve, data, size);
    for (const char *reply = buffer_text(&replies); *reply != '\0';) {
        const char *end = strstr(reply, "\n\n");
        fuzz_require(*reply == '=' || *reply == '?', "a reply starts with = or ?");
        fuzz_require(end != NULL, "a reply ends with an empty line");
        reply = end != NULL ? end + 2 : "";
    }
    buffer_release(&replies);
    return 0;
}
