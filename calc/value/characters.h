/* The characters of clean UTF-8. */
#ifndef CALC_VALUE_CHARACTERS_H
#define CALC_VALUE_CHARACTERS_H

#include "base/text.h"

/* The character of decoded text at `*at`, which moves past it. */
uint32_t read_character(const char **at);

/* Text on one line, with its middle left out if it is long. Lasts until the pool is drained. */
const char *quote_text(onag_context *ctx, const char *start, const char *end);

static inline bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) != 0x80U;
}

#endif
