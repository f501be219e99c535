/* Rationals that fit in a word, for holding numbers by the million. They belong to no context. */
#ifndef ONAG_FRACTION_H
#define ONAG_FRACTION_H

#include <onag/number.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { ONAG_FRACTION_MAX = (1 << 30) - 1 };

/* The denominator is positive, and neither part is past ONAG_FRACTION_MAX in size. The library
 * gives them in lowest terms, but takes them in any. */
typedef struct onag_fraction {
    int32_t numerator;
    int32_t denominator;
} onag_fraction;

/* Whether x is held as a rational that fits; only then is `*out` set. It does no arithmetic. */
ONAG_API bool onag_number_as_fraction(onag_fraction *out, const onag_number *x);

/* Both give ONAG_DOMAIN for parts out of range. A loop that keeps one `*out` allocates nothing. */
ONAG_API ONAG_CHECKED onag_status onag_number_from_fraction(onag_context *ctx, onag_number **out,
                                                            onag_fraction q);
ONAG_API ONAG_CHECKED onag_status onag_number_list_from_fractions(onag_context *ctx,
                                                                  onag_number_list **out,
                                                                  const onag_fraction *fractions,
                                                                  size_t count);

/* The lists of onag_number_born_on and onag_number_born_by, in a sixth of the memory. Each sets
 * `*count`, and fills the array if it has room for that many. So a call with no room asks how much
 * is needed. */
ONAG_API ONAG_CHECKED onag_status onag_fractions_born_on(onag_context *ctx, size_t *count,
                                                         onag_fraction *fractions, size_t room,
                                                         size_t day);
ONAG_API ONAG_CHECKED onag_status onag_fractions_born_by(onag_context *ctx, size_t *count,
                                                         onag_fraction *fractions, size_t room,
                                                         size_t day);

#ifdef __cplusplus
}
#endif

#endif
