/* 64-bit fingerprints. Equal ones are taken to mean equal things: a clash is too unlikely to matter for a picture. */
#pragma once

#include "base/common.h"

#include <string.h>

static inline uint64_t hash_word(uint64_t hash, uint64_t word) {
    const uint64_t mixed = (hash ^ word ^ UINT64_C(0x2545F4914F6CDD1D)) * UINT64_C(0x9E3779B97F4A7C15);
    return (mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93) ^ mixed >> 29;
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    const char *next = bytes;
    uint64_t word = 0;
    for (; length >= sizeof word; length -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = hash_word(hash, word);
    }
    word = 0;
    memcpy(&word, next, length);
    return hash_word(hash + length, word);
}
