/* Expanding a quotient or a series along its widest scale.
 *
 * The exponents that a number is written with span a real vector space of finite dimension. Its
 * *scale* s is one of those in the largest Archimedean class, with leading coefficient 1, so each
 * exponent is r*s + (something of a smaller class) for one real r. The number is then a series in
 * w^s with real exponents, whose coefficients are numbers over a space of smaller dimension. Taking
 * those exactly, one level at a time, reaches terms that lie beyond the first w. */
#ifndef SURREAL_SERIES_EXPANSION_H
#define SURREAL_SERIES_EXPANSION_H

#include "surreal/series/truncated.h"

/* Zero for a real. ONAG_DOMAIN for a polynomial in an unknown. */
const onag_number *scale_of(onag_context *ctx, const onag_number *x);

/* Whichever is of the larger class. */
const onag_number *wider_scale(onag_context *ctx, const onag_number *a, const onag_number *b);

/* Compares the Archimedean classes of two numbers; zero is in the least. */
int compare_classes(onag_context *ctx, const onag_number *a, const onag_number *b);

/* The real r for an exponent whose class is at most that of the scale. */
const onag_number *component_along(onag_context *ctx, const onag_number *exponent,
                                   const onag_number *scale);

/* False if the precision is too low to learn anything, and after a failure. As the precision grows,
 * the order falls without bound. */
bool expand(onag_context *ctx, truncated *out, const onag_number *x, const onag_number *scale,
            size_t precision);

/* One expansion under way. Nothing is drained while it works, so its results can be shared. */
typedef struct expander {
    truncation job;
    const onag_number *scale;
    const struct known_factor *known;
} expander;

/* For the kinds of generator, which expand their definitions. A result means nothing once the
 * expansion cannot go on. */
truncated expand_number(expander *work, const onag_number *x);
bool expander_can_go_on(const expander *work);

/* coefficient * w^(exponent * scale) */
const onag_number *expansion_term_value(onag_context *ctx, term t, const onag_number *scale);

#endif
