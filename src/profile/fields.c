#include "profile/fields.h"

static bool take_field(Ini *ini, const Field *field, void *member, Error *error) {
    switch (field->kind) {
    case FIELD_KIND_INT:
        return ini_take_int(ini, field->section, field->key, field->low, field->high, member, error);
    case FIELD_KIND_BOOL:
        return ini_take_bool(ini, field->section, field->key, member, error);
    case FIELD_KIND_NAMED:
        return ini_take_choice(ini, field->section, field->key, field->names, (size_t)field->high + 1, member, error);
    case FIELD_KIND_TEXT:
        return ini_take_short_text(ini, field->section, field->key, member, error);
    }
    return false;
}

bool fields_take(Ini *ini, const Field *fields, size_t count, void *value, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!take_field(ini, &fields[i], (char *)value + fields[i].offset, error)) {
            return false;
        }
    }
    return true;
}

static void write_field(const Field *field, const void *member, Buffer *out) {
    switch (field->kind) {
    case FIELD_KIND_INT:
        ini_write_int(out, field->key, *(const int *)member);
        break;
    case FIELD_KIND_BOOL:
        ini_write_bool(out, field->key, *(const bool *)member);
        break;
    case FIELD_KIND_NAMED:
        ini_write_text(out, field->key, field->names[*(const int *)member]);
        break;
    case FIELD_KIND_TEXT:
        ini_write_text(out, field->key, ((const ShortText *)member)->chars);
        break;
    }
}

void fields_write(const Field *fields, size_t count, const void *value, Buffer *out) {
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !text_equals(fields[i].section, fields[i - 1].section)) {
            ini_write_section(out, fields[i].section);
        }
        write_field(&fields[i], (const char *)value + fields[i].offset, out);
    }
}
