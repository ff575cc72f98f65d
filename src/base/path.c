#include "base/path.h"

#include "base/encoding.h"
#include "base/platform.h"
#include "base/unicode.h"

#include <string.h>

enum { LONGEST_STEM = 100 };

static bool is_separator(char letter) {
    return letter != '\0' && strchr(PLATFORM_SEPARATORS, letter) != NULL;
}

LongText path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    if (length == 0 || length + 1 + strlen(name) >= LONG_TEXT_SIZE) {
        return (LongText){{0}};
    }
    return text_format_long("%s%s%s", folder, is_separator(folder[length - 1]) ? "" : "/", name);
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

LongText path_folder(const char *path) {
    int length = (int)(path_name(path) - path);
    /* A root keeps its separator: "/" and "C:/". */
    while (length > 1 && is_separator(path[length - 1]) && !(length == 3 && path[1] == ':')) {
        length--;
    }
    return length == 0 ? text_long(".") : text_format_long("%.*s", length, path);
}

static const char *find_stem_end(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot != NULL && dot != name ? dot : name + strlen(name);
}

ShortText path_stem(const char *path) {
    const char *name = path_name(path);
    return text_format("%.*s", (int)(find_stem_end(name) - name), name);
}

const char *path_extension(const char *path) {
    const char *end = find_stem_end(path_name(path));
    return *end == '.' ? end + 1 : end;
}

/* Windows takes these for devices, whatever follows a dot. */
static bool is_device_name(const char *stem) {
    static const char *const PLAIN[] = {"con", "prn", "aux", "nul"};
    static const char *const NUMBERED[] = {"com", "lpt"};
    const ShortText front = text_format("%.3s", stem);
    const char *rest = stem + strlen(front.chars);
    if (text_find_word(front.chars, NUMBERED, COUNT_OF(NUMBERED)) >= 0 && text_is_digit(*rest)) {
        rest++;
    } else if (text_find_word(front.chars, PLAIN, COUNT_OF(PLAIN)) < 0) {
        return false;
    }
    rest += strspn(rest, " ");
    return *rest == '\0' || *rest == '.';
}

ShortText path_safe_stem(const char *name) {
    ShortText cleaned = encoding_decode_name(name, strlen(name), ENCODING_UNDECLARED);
    for (char *letter = cleaned.chars; *letter != '\0'; letter++) {
        if (text_is_control(*letter) || strchr("/\\:*?\"<>|", *letter) != NULL) {
            *letter = '-';
        }
    }
    const char *start = cleaned.chars + strspn(cleaned.chars, ".- ");
    int length = (int)unicode_fit(start, strlen(start), LONGEST_STEM);
    while (length > 0 && strchr(".- ", start[length - 1]) != NULL) {
        length--;
    }
    const ShortText stem = text_format("%.*s", length, start);
    if (length == 0) {
        return text_short("game");
    }
    return is_device_name(stem.chars) ? text_format("_%s", stem.chars) : stem;
}
