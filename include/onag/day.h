/* Any day, however late. The finite days are listed whole in <onag/tree.h>. */
#ifndef ONAG_DAY_H
#define ONAG_DAY_H

#include <onag/number.h>
#include <onag/ordinal.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The numbers born on a day whose signs change only after a plain number of signs, ascending.
 * With the day written as a descending sum of powers of w, with repeats, an ordinal is plain if it
 * is a partial sum of that, plus a polynomial in w which is less than the next power and whose
 * degree and coefficients are at most detail + 1. So a finite day is listed whole.
 * ONAG_LIMIT, at once, for a list that is too long. */
ONAG_API ONAG_CHECKED onag_status onag_day_sample(onag_context *ctx, onag_number_list **out,
                                                  const onag_ordinal *day, size_t detail);

/* The logarithm to base 2 of the length of that list; SIZE_MAX if it is that or more. */
ONAG_API ONAG_CHECKED onag_status onag_day_sample_bits(onag_context *ctx, size_t *out,
                                                       const onag_ordinal *day, size_t detail);

/* The least positive number born on a day; the greatest is the day itself. ONAG_DOMAIN for 0. */
ONAG_API ONAG_CHECKED onag_status onag_day_least_positive(onag_context *ctx, onag_number **out,
                                                          const onag_ordinal *day);

/* Each takes in those above it. */
typedef enum onag_closure {
    ONAG_CLOSED_UNDER_NEGATION,
    ONAG_CLOSED_AS_GROUP, /* the day is w^a */
    ONAG_CLOSED_AS_RING,  /* the day is w^(w^a) */
    ONAG_CLOSED_AS_FIELD  /* the day is an epsilon number; real closed, and under exp and log too */
} onag_closure;

/* The most that the numbers born before a day are closed under (van den Dries and Ehrlich). */
ONAG_API ONAG_CHECKED onag_status onag_day_closure(onag_context *ctx, onag_closure *out,
                                                   const onag_ordinal *day);

#ifdef __cplusplus
}
#endif

#endif
