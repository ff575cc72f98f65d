#include "base/encoding.h"

#include "base/span.h"
#include "base/translate.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <unistr.h>

static const char *find_marked_encoding(Span bytes, const char *otherwise) {
    if (span_starts_with(bytes, "\xFF\xFE") || span_starts_with(bytes, "\xFE\xFF")) {
        return "UTF-16";
    }
    return span_starts_with(bytes, UTF8_MARK) ? "UTF-8" : otherwise;
}

/* Leaves `out` without bytes if they are UTF-8 already: a large archive is not held twice, nor each value copied. */
static bool convert(Buffer *bytes, const char *encoding, Buffer *out) {
    if ((text_equals(encoding, ENCODING_UNDECLARED) || text_equals_ignoring_case(encoding, "UTF-8")) &&
        u8_check((const uint8_t *)bytes->bytes, bytes->length) == NULL) {
        return true;
    }
    /* The library drops a character that the end of its input cuts short. So it is given NULs after the text, which
     * show such a character up as invalid, and which must come out again. */
    const size_t length = bytes->length;
    buffer_append(bytes, "\0", 2);
    out->bytes =
        (char *)u8_conv_from_encoding(encoding, iconveh_error, bytes->bytes, bytes->length, NULL, NULL, &out->capacity);
    buffer_truncate(bytes, length);
    if (out->bytes == NULL) {
        return false;
    }
    out->length = out->capacity - (text_equals(encoding, "UTF-16") ? 1 : 2);
    errno = EILSEQ;
    return out->bytes[out->length] == '\0';
}

/* U+0080 to U+009F are no letters. Where they come out, the bytes were in Windows-1252, Shift_JIS or the like. */
static const char *find_control(const char *text) {
    while ((text = strchr(text, 0xC2)) != NULL && (unsigned char)text[1] > 0x9F) {
        text++;
    }
    return text;
}

/* In bytes that were read as Latin-1, a sound UTF-8 character shows that two encodings are mixed. */
static const char *find_utf8(const Buffer *bytes) {
    for (size_t i = 0; i < bytes->length; i++) {
        if (u8_mblen((const uint8_t *)bytes->bytes + i, bytes->length - i) > 1) {
            return bytes->bytes + i;
        }
    }
    return NULL;
}

static bool refuse(Place place, const char *text, const char *at, const char *cause, Error *error) {
    for (place.line = 1; text < at; text++) {
        place.line += *text == '\n' || (text[0] == '\r' && text[1] != '\n');
    }
    return error_set(error, place, "%s", cause);
}

static bool check_text(const Buffer *text, Place place, Error *error) {
    return strlen(text->bytes) == text->length || refuse(place, text->bytes, strchr(text->bytes, '\0'),
                                                         _("this is not a text file, or it is damaged, or it is UTF-16 "
                                                           "with no byte order mark; save it as UTF-8 and try again"),
                                                         error);
}

static bool decode(Buffer *bytes, const char *encoding, Place place, Buffer *out, Error *error) {
    if (!convert(bytes, encoding, out)) {
        return error_set(error, place,
                         errno == EINVAL
                             ? N_("the file declares the encoding \"%s\", which is unknown; save it as UTF-8")
                             : N_("the file declares the encoding \"%s\", but is not in it; save it as UTF-8"),
                         encoding);
    }
    if (out->bytes == NULL) {
        return check_text(bytes, place, error);
    }
    const char *guess = _("the encoding of this text could only be guessed; save it as UTF-8 and try again");
    const char *control = find_control(out->bytes);
    const char *utf8 = text_equals(encoding, ENCODING_UNDECLARED) ? find_utf8(bytes) : NULL;
    return check_text(out, place, error) && (control == NULL || refuse(place, out->bytes, control, guess, error)) &&
           (utf8 == NULL || refuse(place, bytes->bytes, utf8, guess, error));
}

/* Files that were joined have a mark at the start of each part. */
static void tidy_lines(Buffer *text) {
    size_t length = 0;
    for (const char *next = text->bytes; *next != '\0';) {
        next += strncmp(next, UTF8_MARK, strlen(UTF8_MARK)) == 0 ? strlen(UTF8_MARK) : 0;
        const size_t line_length = strcspn(next, "\r\n");
        memmove(text->bytes + length, next, line_length);
        length += line_length;
        next += line_length;
        if (*next != '\0') {
            next += next[0] == '\r' && next[1] == '\n' ? 2 : 1;
            text->bytes[length++] = '\n';
        }
    }
    buffer_truncate(text, length);
}

bool encoding_decode_file(Buffer *bytes, const char *encoding, const char *name, Error *error) {
    const Place place = {name, 0};
    buffer_append(bytes, "", 0);
    encoding = find_marked_encoding((Span){bytes->bytes, bytes->length}, encoding);
    Buffer text = {0};
    if (!decode(bytes, encoding, place, &text, error)) {
        buffer_release(&text);
        return false;
    }
    if (text.bytes != NULL) {
        buffer_release(bytes);
        *bytes = text;
    }
    tidy_lines(bytes);
    return true;
}

void encoding_append(Buffer *out, const char *bytes, size_t length, const char *encoding) {
    Buffer given = {0};
    Buffer text = {0};
    buffer_append(&given, bytes, strnlen(bytes, length));
    buffer_append_text(out, convert(&given, encoding, &text) && text.bytes != NULL ? text.bytes : given.bytes);
    buffer_release(&given);
    buffer_release(&text);
}

ShortText encoding_decode_name(const char *bytes, size_t length, const char *encoding) {
    Buffer decoded = {0};
    encoding_append(&decoded, bytes, length, encoding);
    const ShortText name = text_short(decoded.bytes);
    buffer_release(&decoded);
    return name;
}
