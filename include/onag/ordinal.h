/* The ordinals below the small Veblen ordinal, in Cantor and Veblen normal form.
 *
 * An ordinal is w^e1*c1 + ... + w^ek*ck, with descending exponents and positive integer
 * coefficients. A fixed point of w^x is named by Veblen's function. Any function that makes an
 * ordinal can fail with ONAG_LIMIT. */
#ifndef ONAG_ORDINAL_H
#define ONAG_ORDINAL_H

#include <onag/core.h>

#include <gmp.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Both are immutable and reference-counted. Retaining and releasing accept NULL. */
typedef struct onag_ordinal onag_ordinal;
typedef struct onag_ordinal_list onag_ordinal_list;

ONAG_API onag_ordinal *onag_ordinal_retain(const onag_ordinal *a);
ONAG_API void onag_ordinal_release(onag_context *ctx, const onag_ordinal *a);

ONAG_API onag_ordinal_list *onag_ordinal_list_retain(const onag_ordinal_list *list);
ONAG_API void onag_ordinal_list_release(onag_context *ctx, const onag_ordinal_list *list);
ONAG_API size_t onag_ordinal_list_count(const onag_ordinal_list *list);

/* The item at an index counted from 0, borrowed from the list; NULL if there is none. */
ONAG_API const onag_ordinal *onag_ordinal_list_get(const onag_ordinal_list *list, size_t index);

/* ---- Making and printing ---- */

ONAG_API ONAG_CHECKED onag_status onag_ordinal_from_ui(onag_context *ctx, onag_ordinal **out,
                                                       unsigned long n);

/* ONAG_DOMAIN if n is negative. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_from_mpz(onag_context *ctx, onag_ordinal **out,
                                                        const mpz_t n);

ONAG_API ONAG_CHECKED onag_status onag_ordinal_omega(onag_context *ctx, onag_ordinal **out);

/* Veblen's function: w^index at level 0, epsilon(index) at level 1, and at each level the common
 * fixed points of all lower ones. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_veblen(onag_context *ctx, onag_ordinal **out,
                                                      const onag_ordinal *level,
                                                      const onag_ordinal *index);

/* Veblen's function of one or more arguments. Leading zeros change nothing, one argument gives a
 * power of w, and (1, 0, 0) gives Gamma_0, the least a with veblen(a, 0) = a. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_veblen_of(onag_context *ctx, onag_ordinal **out,
                                                         const onag_ordinal *const *arguments,
                                                         size_t count);

/* Reads numerals, w, Gamma_0, epsilon(a), veblen(a, b, ...), brackets and Cantor's arithmetic, as
 * the language does inside ord(...) and in any of its notations. ONAG_SYNTAX for anything else, and
 * for what is no ordinal. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_parse(onag_context *ctx, onag_ordinal **out,
                                                     const char *text);

/* The normal form, with coefficients on the right: w^(w*2)*3 + w^2 + 5. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_to_string(onag_context *ctx, char **out,
                                                         const onag_ordinal *a,
                                                         onag_notation notation);

/* ---- Looking inside ---- */

/* Negative, zero or positive as a is less than, equal to or greater than b. */
ONAG_API int onag_ordinal_compare(const onag_ordinal *a, const onag_ordinal *b);

ONAG_API bool onag_ordinal_is_finite(const onag_ordinal *a);

/* Whether a is neither zero nor a successor. */
ONAG_API bool onag_ordinal_is_limit(const onag_ordinal *a);

/* ONAG_DOMAIN if a is infinite. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_to_mpz(onag_context *ctx, mpz_t out,
                                                      const onag_ordinal *a);

/* The number of terms in Cantor normal form; zero has none. */
ONAG_API size_t onag_ordinal_term_count(const onag_ordinal *a);

/* The term at an index counted from the greatest, or ONAG_DOMAIN if there is none. The exponent of
 * a fixed point of w^x is that fixed point. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_term(onag_context *ctx, onag_ordinal **exponent,
                                                    mpz_t coefficient, const onag_ordinal *a,
                                                    size_t index);

/* For a power of w, the level and the index, both less than a, that onag_ordinal_veblen takes to a.
 * ONAG_DOMAIN for any other ordinal, and for one that needs more arguments, as Gamma_0 does. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_veblen_arguments(onag_context *ctx,
                                                                onag_ordinal **level,
                                                                onag_ordinal **index,
                                                                const onag_ordinal *a);

/* The same for every power of w: two or more arguments for onag_ordinal_veblen_of. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_veblen_row(onag_context *ctx,
                                                          onag_ordinal_list **out,
                                                          const onag_ordinal *a);

/* ---- Cantor's arithmetic ---- */

ONAG_API ONAG_CHECKED onag_status onag_ordinal_add(onag_context *ctx, onag_ordinal **out,
                                                   const onag_ordinal *a, const onag_ordinal *b);

/* The c with b + c = a. ONAG_DOMAIN if b is greater than a. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_sub(onag_context *ctx, onag_ordinal **out,
                                                   const onag_ordinal *a, const onag_ordinal *b);

/* b copies of a, end to end. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_mul(onag_context *ctx, onag_ordinal **out,
                                                   const onag_ordinal *a, const onag_ordinal *b);

/* a^b, where 0^0 is 1. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_pow(onag_context *ctx, onag_ordinal **out,
                                                   const onag_ordinal *a, const onag_ordinal *b);

/* The q, and the r, with a = b*q + r and r < b. ONAG_DOMAIN if b is zero. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_div(onag_context *ctx, onag_ordinal **out,
                                                   const onag_ordinal *a, const onag_ordinal *b);
ONAG_API ONAG_CHECKED onag_status onag_ordinal_mod(onag_context *ctx, onag_ordinal **out,
                                                   const onag_ordinal *a, const onag_ordinal *b);

/* Primes whose product, in order, is a: limit primes first and descending, and neighbouring finite
 * ones ascending. ONAG_DOMAIN for zero; ONAG_LIMIT for a coefficient that is too hard to split. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_factor(onag_context *ctx, onag_ordinal_list **out,
                                                      const onag_ordinal *a);

/* ---- The natural (Hessenberg) operations, which are those of the surreals ---- */

ONAG_API ONAG_CHECKED onag_status onag_ordinal_natural_add(onag_context *ctx, onag_ordinal **out,
                                                           const onag_ordinal *a,
                                                           const onag_ordinal *b);
ONAG_API ONAG_CHECKED onag_status onag_ordinal_natural_mul(onag_context *ctx, onag_ordinal **out,
                                                           const onag_ordinal *a,
                                                           const onag_ordinal *b);

/* ---- Sequences ---- */

/* Term n, from 0, of the usual fundamental sequence. ONAG_DOMAIN unless a is a limit and n is
 * finite. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_fundamental(onag_context *ctx, onag_ordinal **out,
                                                           const onag_ordinal *a,
                                                           const onag_ordinal *n);

/* The value that Goodstein's sequence from n in base 2 reaches after so many steps; it stays at
 * zero. ONAG_DOMAIN unless both are finite. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_goodstein(onag_context *ctx, onag_ordinal **out,
                                                         const onag_ordinal *n,
                                                         const onag_ordinal *steps);

/* Hardy's hierarchy, with H(0, n) = n and H(a + 1, n) = H(a, n + 1); and the fast-growing one, with
 * f(0, n) = n + 1 and f(a + 1, n) the nth iterate of f(a, .) at n. At a limit both go to term n of
 * its fundamental sequence. ONAG_DOMAIN unless n is finite; ONAG_LIMIT for a value too large. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_hardy(onag_context *ctx, onag_ordinal **out,
                                                     const onag_ordinal *a, const onag_ordinal *n);
ONAG_API ONAG_CHECKED onag_status onag_ordinal_fast_growing(onag_context *ctx, onag_ordinal **out,
                                                            const onag_ordinal *a,
                                                            const onag_ordinal *n);

/* ---- Nimbers ---- */

ONAG_API ONAG_CHECKED onag_status onag_ordinal_nim_add(onag_context *ctx, onag_ordinal **out,
                                                       const onag_ordinal *a,
                                                       const onag_ordinal *b);

/* This and those below are ONAG_UNSUPPORTED from w^(w^105) on. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_nim_mul(onag_context *ctx, onag_ordinal **out,
                                                       const onag_ordinal *a,
                                                       const onag_ordinal *b);

/* For any integer n; ONAG_DOMAIN for a negative power of zero. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_nim_pow(onag_context *ctx, onag_ordinal **out,
                                                       const onag_ordinal *a, const mpz_t n);

/* ONAG_DOMAIN for zero. */
ONAG_API ONAG_CHECKED onag_status onag_ordinal_nim_inv(onag_context *ctx, onag_ordinal **out,
                                                       const onag_ordinal *a);

#ifdef __cplusplus
}
#endif

#endif
