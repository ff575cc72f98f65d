/* Stands in for libunistring's decoder, as base/encoding.c calls it. The browser knows every encoding already, and the
 * C library's tables for them would be a sixth of the download. */
#include "web/bridge.h"

#include <errno.h>
#include <uniconv.h>

IMPORT(decoding, knows) bool page_knows_encoding(const char *encoding);

/* To be freed. NULL if the bytes are not in that encoding. */
IMPORT(decoding, decode)
uint8_t *page_decode(const char *encoding, const char *bytes, size_t length, size_t *out_length);

/* NOLINTBEGIN(readability-non-const-parameter): the library's own prototype */
uint8_t *u8_conv_from_encoding(const char *fromcode, enum iconv_ilseq_handler handler, const char *src, size_t srclen,
                               size_t *offsets, uint8_t *resultbuf, size_t *lengthp) {
    (void)handler;
    (void)offsets;
    (void)resultbuf;
    const bool is_known = page_knows_encoding(fromcode);
    uint8_t *text = is_known ? page_decode(fromcode, src, srclen, lengthp) : NULL;
    errno = is_known ? EILSEQ : EINVAL;
    return text;
}
/* NOLINTEND(readability-non-const-parameter) */
