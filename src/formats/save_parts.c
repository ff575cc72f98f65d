#include "formats/save_parts.h"

ShortText save_line_key(int index) {
    return text_format("line%d", index + 1);
}

int save_take_lines(Ini *ini, const char *section, const IniEntry *lines[SAVE_MOST_LINES]) {
    int count = 0;
    for (int i = 0; i < SAVE_MOST_LINES; i++) {
        lines[count] = ini_take(ini, section, save_line_key(i).chars);
        count += lines[count] != NULL;
    }
    return count;
}

void save_write_unless_zero(Buffer *out, const char *key, int64_t value) {
    if (value != 0) {
        ini_write_int(out, key, value);
    }
}
