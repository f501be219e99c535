/* Surreal numbers: an ordered field with real roots, exp and log.
 *
 * Every number is exact. Besides the statuses that a function names, any can give ONAG_LIMIT, and
 * ONAG_UNDECIDED when it needs an equality that cannot be proved. docs/field.md says which numbers
 * are represented and which questions are always decided. */
#ifndef ONAG_NUMBER_H
#define ONAG_NUMBER_H

#include <onag/core.h>
#include <onag/game.h>
#include <onag/ordinal.h>

#include <gmp.h>
#include <mpfr.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct onag_number onag_number;
typedef struct onag_number_list onag_number_list;

/* Take and give up a reference. All accept NULL. */
ONAG_API onag_number *onag_number_retain(const onag_number *x);
ONAG_API void onag_number_release(onag_context *ctx, const onag_number *x);
ONAG_API onag_number_list *onag_number_list_retain(const onag_number_list *list);
ONAG_API void onag_number_list_release(onag_context *ctx, const onag_number_list *list);

/* An item lasts as long as its list. NULL past the end. */
ONAG_API size_t onag_number_list_count(const onag_number_list *list);
ONAG_API const onag_number *onag_number_list_get(const onag_number_list *list, size_t index);

/* ---- Making numbers ---- */

typedef enum onag_constant { ONAG_OMEGA, ONAG_PI, ONAG_E } onag_constant;

ONAG_API ONAG_CHECKED onag_status onag_number_constant(onag_context *ctx, onag_number **out,
                                                       onag_constant constant);
ONAG_API ONAG_CHECKED onag_status onag_number_from_long(onag_context *ctx, onag_number **out,
                                                        long n);
ONAG_API ONAG_CHECKED onag_status onag_number_from_mpz(onag_context *ctx, onag_number **out,
                                                       mpz_srcptr n);

/* ONAG_DOMAIN for a zero denominator. */
ONAG_API ONAG_CHECKED onag_status onag_number_from_mpq(onag_context *ctx, onag_number **out,
                                                       mpq_srcptr q);

/* The dyadic that x holds. ONAG_DOMAIN for an infinity or NaN. */
ONAG_API ONAG_CHECKED onag_status onag_number_from_mpfr(onag_context *ctx, onag_number **out,
                                                        mpfr_srcptr x);

ONAG_API ONAG_CHECKED onag_status onag_number_from_ordinal(onag_context *ctx, onag_number **out,
                                                           const onag_ordinal *a);

/* ONAG_DOMAIN unless the game is a number. */
ONAG_API ONAG_CHECKED onag_status onag_number_from_game(onag_context *ctx, onag_number **out,
                                                        onag_game g);

/* ---- Asking what a number is ---- */

typedef enum onag_number_class {
    ONAG_INTEGER, /* a finite one */
    ONAG_DYADIC,
    ONAG_RATIONAL,
    ONAG_REAL,
    ONAG_ORDINAL,
    ONAG_FINITE,        /* between two integers */
    ONAG_INFINITESIMAL, /* between -r and r for every positive real r; zero is */
    ONAG_KNOWN          /* any number, but no polynomial in an unknown, which is in no class */
} onag_number_class;

ONAG_API ONAG_CHECKED onag_status onag_number_is(onag_context *ctx, bool *out, const onag_number *x,
                                                 onag_number_class wanted);

/* Each of these gives ONAG_DOMAIN unless x is of the class that the result can hold. */
ONAG_API ONAG_CHECKED onag_status onag_number_to_mpz(onag_context *ctx, mpz_ptr out,
                                                     const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_number_to_mpq(onag_context *ctx, mpq_ptr out,
                                                     const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_number_to_ordinal(onag_context *ctx, onag_ordinal **out,
                                                         const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_number_to_game(onag_context *ctx, onag_game *out,
                                                      const onag_number *x);

/* A real, correctly rounded to the precision of `out`. */
ONAG_API ONAG_CHECKED onag_status onag_number_to_mpfr(onag_context *ctx, mpfr_ptr out,
                                                      const onag_number *x, mpfr_rnd_t rounding);

/* -1, 0 or 1: the sign of x, and that of x - y. */
ONAG_API ONAG_CHECKED onag_status onag_number_sign(onag_context *ctx, int *out,
                                                   const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_number_compare(onag_context *ctx, int *out,
                                                      const onag_number *x, const onag_number *y);

/* For caches. It is a hash of the representation: equal numbers share it if they are finite normal
 * forms that are rational throughout, and otherwise need not. It may change between releases. */
ONAG_API ONAG_CHECKED onag_status onag_number_hash(onag_context *ctx, uint64_t *out,
                                                   const onag_number *x);

/* A hash that all equal numbers share. It costs more, and can be ONAG_UNDECIDED where a comparison
 * could be. It may change between releases. */
ONAG_API ONAG_CHECKED onag_status onag_number_digest(onag_context *ctx, uint64_t *out,
                                                     const onag_number *x);

/* ---- Arithmetic ---- */

ONAG_API ONAG_CHECKED onag_status onag_number_neg(onag_context *ctx, onag_number **out,
                                                  const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_number_abs(onag_context *ctx, onag_number **out,
                                                  const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_number_add(onag_context *ctx, onag_number **out,
                                                  const onag_number *x, const onag_number *y);
ONAG_API ONAG_CHECKED onag_status onag_number_sub(onag_context *ctx, onag_number **out,
                                                  const onag_number *x, const onag_number *y);
ONAG_API ONAG_CHECKED onag_status onag_number_mul(onag_context *ctx, onag_number **out,
                                                  const onag_number *x, const onag_number *y);

/* ONAG_DOMAIN if y is zero. */
ONAG_API ONAG_CHECKED onag_status onag_number_div(onag_context *ctx, onag_number **out,
                                                  const onag_number *x, const onag_number *y);

/* The sum of many, in n log n steps where adding one at a time takes n^2. */
ONAG_API ONAG_CHECKED onag_status onag_number_sum(onag_context *ctx, onag_number **out,
                                                  const onag_number *const *summands, size_t count);

/* Conway's omega-map. */
ONAG_API ONAG_CHECKED onag_status onag_number_omega_power(onag_context *ctx, onag_number **out,
                                                          const onag_number *x);

/* Gonshor's exp and log. ONAG_UNSUPPORTED for the few exponents that docs/field.md lists, and
 * ONAG_DOMAIN for the log of a number that is not positive. */
ONAG_API ONAG_CHECKED onag_status onag_number_exp(onag_context *ctx, onag_number **out,
                                                  const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_number_log(onag_context *ctx, onag_number **out,
                                                  const onag_number *x);

/* The fixed point of w^x with this index, which may be any number: epsilon(-1) lies between the
 * towers of w and epsilon(0). Its inverse is ONAG_DOMAIN unless x == w^x. */
ONAG_API ONAG_CHECKED onag_status onag_number_epsilon(onag_context *ctx, onag_number **out,
                                                      const onag_number *index);
ONAG_API ONAG_CHECKED onag_status onag_number_epsilon_index(onag_context *ctx, onag_number **out,
                                                            const onag_number *x);

/* exp(y*log(x)). An integer power takes a base of either sign, and 0 takes any y >= 0;
 * otherwise ONAG_DOMAIN unless x is positive. */
ONAG_API ONAG_CHECKED onag_status onag_number_pow(onag_context *ctx, onag_number **out,
                                                  const onag_number *x, const onag_number *y);

/* What `x^y` means in the language: the omega-map if x is omega, and onag_number_pow where nothing
 * else could be meant. ONAG_DOMAIN where it is ambiguous, as (w + 1)^w is. */
ONAG_API ONAG_CHECKED onag_status onag_number_caret(onag_context *ctx, onag_number **out,
                                                    const onag_number *x, const onag_number *y);

/* The real kth root, not negative if k is even. ONAG_DOMAIN if there is none, or k is 0. */
ONAG_API ONAG_CHECKED onag_status onag_number_root(onag_context *ctx, onag_number **out,
                                                   const onag_number *x, unsigned long k);

/* A fresh unknown, from which sums, products and natural powers build polynomials.
 * Asking for the sign, the terms or the text of such a polynomial is ONAG_DOMAIN. */
ONAG_API ONAG_CHECKED onag_status onag_number_unknown(onag_context *ctx, onag_number **out);

/* The roots of a polynomial in that unknown, ascending, once each. ONAG_DOMAIN for zero. */
ONAG_API ONAG_CHECKED onag_status onag_number_roots(onag_context *ctx, onag_number_list **out,
                                                    const onag_number *polynomial,
                                                    const onag_number *unknown);

/* ---- Parts ---- */

/* The nearest omnific integers at or below x, and at or above it. */
ONAG_API ONAG_CHECKED onag_status onag_number_floor(onag_context *ctx, onag_number **out,
                                                    const onag_number *x);
ONAG_API ONAG_CHECKED onag_status onag_number_ceil(onag_context *ctx, onag_number **out,
                                                   const onag_number *x);

/* The real that is infinitely close to x. ONAG_DOMAIN if x is infinite. */
ONAG_API ONAG_CHECKED onag_status onag_number_standard(onag_context *ctx, onag_number **out,
                                                       const onag_number *x);

/* The sum of the first `count` terms of the normal form, or of all if there are fewer. */
ONAG_API ONAG_CHECKED onag_status onag_number_series(onag_context *ctx, onag_number **out,
                                                     const onag_number *x, size_t count);

/* The terms of a finite normal form, largest first. ONAG_UNSUPPORTED for any other number. */
ONAG_API ONAG_CHECKED onag_status onag_number_terms(onag_context *ctx, onag_number_list **out,
                                                    const onag_number *x);

/* ---- Text ---- */

/* Text that reads back as x, unless x is a series; that ends in dots. */
ONAG_API ONAG_CHECKED onag_status onag_number_to_string(onag_context *ctx, char **out,
                                                        const onag_number *x,
                                                        onag_notation notation);

/* A real, rounded to the nearest multiple of 10^-places; a tie goes to the even one. */
ONAG_API ONAG_CHECKED onag_status onag_number_decimal(onag_context *ctx, char **out,
                                                      const onag_number *x, size_t places);

#ifdef __cplusplus
}
#endif

#endif
