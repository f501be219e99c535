/* Unicode text for a program that sets exponents and subscripts itself. The byte 0x0E starts an
 * exponent, 0x0F a subscript, and 0x10 ends either. They may nest. */
#ifndef ONAG_TYPESET_H
#define ONAG_TYPESET_H

#include <onag/core.h>

#ifdef __cplusplus
extern "C" {
#endif

struct onag_mixed;
struct onag_number;
struct onag_ordinal;

ONAG_API ONAG_CHECKED onag_status onag_mixed_typeset(onag_context *ctx, char **out,
                                                     const struct onag_mixed *m);
ONAG_API ONAG_CHECKED onag_status onag_number_typeset(onag_context *ctx, char **out,
                                                      const struct onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_ordinal_typeset(onag_context *ctx, char **out,
                                                       const struct onag_ordinal *a);

#ifdef __cplusplus
}
#endif

#endif
