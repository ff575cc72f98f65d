/* The engine's binary files: an eight-letter tag, a version, little-endian numbers, and a checksum of all that. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

typedef struct PackedFormat {
    const char *tag;  /* eight letters */
    const char *noun; /* for messages */
    int version;
    size_t size_limit;
} PackedFormat;

Buffer packing_begin(const PackedFormat *format);

/* Appends a signed number of 1, 2, 4 or 8 bytes. */
void packing_put(Buffer *out, int64_t value, int size);

/* Adds the checksum, writes the file and releases the buffer. */
bool packing_finish(Buffer *out, const char *path, Error *error);

typedef struct Unpacker {
    const PackedFormat *format;
    const char *path;
    Buffer file;
    size_t offset, end;
    bool is_damaged; /* once set, everything reads as its lowest allowed value */
} Unpacker;

/* Reads the file and checks its tag, version and checksum. Only on success must unpacker_close follow. */
bool unpacker_open(Unpacker *in, const PackedFormat *format, const char *path, Error *error);

/* The next number. One that is missing or out of range marks the file as damaged. */
int64_t unpacker_take(Unpacker *in, int size, int64_t low, int64_t high);
void unpacker_take_bytes(Unpacker *in, void *out, size_t length);

/* Fails if the file was damaged, or has more in it than was taken. */
bool unpacker_close(Unpacker *in, Error *error);
