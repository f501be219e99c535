/* Sums and products of lists of terms whose exponents descend.
 *
 * Coefficients and exponents are combined by the field's own operations, so the same code serves
 * normal forms, polynomials in symbols (series/formal.h) and expansions (series/expansion.h). */
#ifndef SURREAL_FIELD_TERMS_H
#define SURREAL_FIELD_TERMS_H

#include "surreal/field/number.h"

/* Borrowed terms. */
typedef struct term_span {
    const term *items;
    size_t count;
} term_span;

/* A growing list in the pool, which retains its terms. */
typedef struct term_list {
    object base;
    term *items;
    size_t count;
    size_t capacity;
} term_list;

/* Whether a number may have so many terms; false is a failure. */
bool terms_fit(onag_context *ctx, double count);

term_list *terms_new(onag_context *ctx);
term_list *terms_single(onag_context *ctx, const onag_number *coefficient,
                        const onag_number *exponent);

/* Appends a term unless its coefficient is zero. */
void terms_push(onag_context *ctx, term_list *list, const onag_number *coefficient,
                const onag_number *exponent);

/* Empty for NULL. */
static inline term_span span_of_list(const term_list *list)
{
    return list != NULL ? (term_span){list->items, list->count} : (term_span){NULL, 0};
}

/* The terms of a finite normal form. A real's only term is put in `spare`. */
term_span span_of_form(onag_context *ctx, const onag_number *x, term *spare);

static inline const onag_number *num_from_list(onag_context *ctx, const term_list *list)
{
    return list != NULL ? num_from_terms(ctx, list->items, list->count) : NULL;
}

bool terms_identical(onag_context *ctx, term_span a, term_span b);

term_list *terms_add(onag_context *ctx, term_span a, term_span b);
term_list *terms_mul(onag_context *ctx, term_span a, term_span b);

/* Each coefficient times that of `factor`, and each exponent plus that of `factor`. */
term_list *terms_scale(onag_context *ctx, term_span a, term factor);

/* Sorts terms that came in any order, and adds up those with equal exponents. */
term_list *terms_collect(onag_context *ctx, term_list *unsorted);

#endif
