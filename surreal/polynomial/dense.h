/* FLINT's quasi-linear arithmetic, for long runs of rational terms with evenly spaced exponents.
 * Each function returns NULL, with no failure, for terms that do not suit it. */
#ifndef SURREAL_POLYNOMIAL_DENSE_H
#define SURREAL_POLYNOMIAL_DENSE_H

#include "surreal/field/terms.h"

/* Whether the two are long, rational and dense enough, leaving aside their total size. */
bool dense_is_suitable(term_span a, term_span b);

term_list *dense_product(onag_context *ctx, term_span a, term_span b);

/* How a series f follows from two others. `small` has no positive exponent, and outside a product
 * no constant term. */
typedef enum series_rule {
    SERIES_PRODUCT,  /* f = given * small */
    SERIES_QUOTIENT, /* f = given / (1 + small) */
    SERIES_EXP,      /* f = exp(small), and `given` is 1 */
    SERIES_POWER     /* f = (1 + small)^power, and `given` is 1 */
} series_rule;

/* The terms of f above `*order`, which is raised if it is NULL or over `length` steps down. */
term_list *dense_series(onag_context *ctx, const onag_number **order, series_rule rule,
                        term_span given, term_span small, const onag_number *power, size_t length);

#endif
