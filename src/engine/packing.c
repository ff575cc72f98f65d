#include "engine/packing.h"

#include "base/files.h"

#include <string.h>

enum { TAG_SIZE = 8, VERSION_SIZE = 4, CHECKSUM_SIZE = 8 };

static uint64_t read_unsigned(const char *bytes, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)(unsigned char)bytes[i] << (8 * i);
    }
    return value;
}

/* Every step can be undone, so a change to any one word always changes the result. */
static uint64_t checksum(const char *bytes, size_t length) {
    uint64_t sum = length;
    for (size_t i = 0; i < length; i += 8) {
        sum = (sum ^ read_unsigned(bytes + i, length - i < 8 ? length - i : 8)) * UINT64_C(0x9E3779B97F4A7C15);
        sum ^= sum >> 32;
    }
    return sum;
}

Buffer packing_begin(const PackedFormat *format) {
    Buffer out = {0};
    buffer_append(&out, format->tag, TAG_SIZE);
    packing_put(&out, format->version, VERSION_SIZE);
    return out;
}

void packing_put(Buffer *out, int64_t value, int size) {
    unsigned char bytes[sizeof value];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (unsigned char)((uint64_t)value >> (8 * i));
    }
    buffer_append(out, bytes, (size_t)size);
}

bool packing_finish(Buffer *out, const char *path, Error *error) {
    packing_put(out, (int64_t)checksum(out->bytes, out->length), CHECKSUM_SIZE);
    const bool ok = files_write(path, out->bytes, out->length, error);
    buffer_release(out);
    return ok;
}

static bool report_damage(const Unpacker *in, Error *error) {
    return error_set(error, (Place){in->path, 0}, "this %s is damaged", in->format->noun);
}

static bool check_envelope(Unpacker *in, Error *error) {
    const Place place = {in->path, 0};
    const Buffer *file = &in->file;
    if (file->length < TAG_SIZE + VERSION_SIZE + CHECKSUM_SIZE || memcmp(file->bytes, in->format->tag, TAG_SIZE) != 0) {
        return error_set(error, place, "this is not an Outflank %s", in->format->noun);
    }
    if (read_unsigned(file->bytes + TAG_SIZE, VERSION_SIZE) > (uint64_t)in->format->version) {
        return error_set(error, place, "this %s is from a newer version of Outflank", in->format->noun);
    }
    in->offset = TAG_SIZE + VERSION_SIZE;
    in->end = file->length - CHECKSUM_SIZE;
    return checksum(file->bytes, in->end) == read_unsigned(file->bytes + in->end, CHECKSUM_SIZE) ||
           report_damage(in, error);
}

bool unpacker_open(Unpacker *in, const PackedFormat *format, const char *path, Error *error) {
    *in = (Unpacker){.format = format, .path = path};
    if (files_read(path, format->size_limit, &in->file, error) && check_envelope(in, error)) {
        return true;
    }
    buffer_release(&in->file);
    return false;
}

void unpacker_take_bytes(Unpacker *in, void *out, size_t length) {
    in->is_damaged = in->is_damaged || length > in->end - in->offset;
    if (in->is_damaged) {
        memset(out, 0, length);
        return;
    }
    memcpy(out, in->file.bytes + in->offset, length);
    in->offset += length;
}

int64_t unpacker_take(Unpacker *in, int size, int64_t low, int64_t high) {
    char bytes[sizeof(int64_t)];
    unpacker_take_bytes(in, bytes, (size_t)size);
    const uint64_t sign = UINT64_C(1) << (8 * size - 1);
    const int64_t value = (int64_t)((read_unsigned(bytes, (size_t)size) ^ sign) - sign);
    in->is_damaged = in->is_damaged || value < low || value > high;
    return in->is_damaged ? low : value;
}

bool unpacker_close(Unpacker *in, Error *error) {
    buffer_release(&in->file);
    return (!in->is_damaged && in->offset == in->end) || report_damage(in, error);
}
