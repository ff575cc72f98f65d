#include "profile/notices.h"

#include "base/translate.h"

#include <string.h>

void notices_add(Notices *notices, NoticeKind kind, const char *format, ...) {
    Notice notice = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    text_print(notice.text.chars, sizeof notice.text.chars, _(format), arguments);
    va_end(arguments);
    for (int i = 0; i < notices->count; i++) {
        if (text_equals(notices->waiting[i].text.chars, notice.text.chars)) {
            return;
        }
    }
    if (notices->count < NOTICES_MAX) {
        notices->waiting[notices->count++] = notice;
    }
}

bool notices_take(Notices *notices, Notice *out) {
    if (notices->count == 0) {
        return false;
    }
    *out = notices->waiting[0];
    notices->count--;
    memmove(notices->waiting, notices->waiting + 1, (size_t)notices->count * sizeof notices->waiting[0]);
    return true;
}
