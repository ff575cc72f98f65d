/* What the fuzz targets of the engine protocols share. */
#pragma once

#include "cli/protocols/protocol.h"

/* Feeds the bytes to a protocol with a very shallow engine, and returns its replies, which hold no control characters
 * but line ends and tabs. The caller releases them. */
Buffer fuzz_converse(Status (*serve)(const Protocol *protocol), const uint8_t *data, size_t size);
