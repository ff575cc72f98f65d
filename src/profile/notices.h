/* Things that the player should be told, waiting until a window or a terminal can show them. */
#pragma once

#include "base/text.h"

typedef enum NoticeKind { NOTICE_NEWS, NOTICE_PROBLEM } NoticeKind;

typedef struct Notice {
    NoticeKind kind;
    LongText text;
} Notice;

enum { NOTICES_MAX = 8 };

/* Zeroed, it is empty. */
typedef struct Notices {
    Notice waiting[NOTICES_MAX];
    int count;
} Notices;

/* Translates `format`. A notice that is already waiting is not added twice. */
void notices_add(Notices *notices, NoticeKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Takes the oldest, if there is one. */
bool notices_take(Notices *notices, Notice *out);
