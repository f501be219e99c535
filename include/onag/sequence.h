/* Sequences of numbers: a general term in an integer index n, with the range of that index.
 *
 * Building a term only records it. Its bound is proved when it becomes an option of a cut. */
#ifndef ONAG_SEQUENCE_H
#define ONAG_SEQUENCE_H

#include <onag/calculus.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct onag_sequence onag_sequence;

ONAG_API onag_sequence *onag_sequence_retain(const onag_sequence *s);
ONAG_API void onag_sequence_release(onag_context *ctx, const onag_sequence *s);

/* The term n. Indices run over 0, 1, 2, ... until onag_sequence_over says otherwise. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_index(onag_context *ctx, onag_sequence **out);

/* The term x. In a cut it is a single option. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_constant(onag_context *ctx, onag_sequence **out,
                                                         const onag_number *x);

/* Operations term by term. The result runs over the indices that the operands' ranges share. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_neg(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s);
ONAG_API ONAG_CHECKED onag_status onag_sequence_add(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s, const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_sub(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s, const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_mul(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s, const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_div(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s, const onag_sequence *t);

/* s^t, as the language reads it: the omega-map when s is the constant w. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_pow(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s, const onag_sequence *t);

/* exp(t*log(s)), as onag_number_pow; and the real root of s whose degree is t. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_exponential_pow(onag_context *ctx,
                                                                onag_sequence **out,
                                                                const onag_sequence *s,
                                                                const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_root(onag_context *ctx, onag_sequence **out,
                                                     const onag_sequence *s,
                                                     const onag_sequence *t);

/* An elementary function of each element; ONAG_UNSUPPORTED for ONAG_SIGN. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_apply(onag_context *ctx, onag_sequence **out,
                                                      onag_function function,
                                                      const onag_sequence *s);

/* The functions of these names in the language. epsilon(t) is veblen(1, t). */
ONAG_API ONAG_CHECKED onag_status onag_sequence_factorial(onag_context *ctx, onag_sequence **out,
                                                          const onag_sequence *s);
ONAG_API ONAG_CHECKED onag_status onag_sequence_min(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s, const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_max(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s, const onag_sequence *t);

/* s - t*floor(s/t), for terms that are written as integers. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_mod(onag_context *ctx, onag_sequence **out,
                                                    const onag_sequence *s, const onag_sequence *t);

/* Veblen's function of any number of arguments, of which the last and one other may vary. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_veblen_of(onag_context *ctx, onag_sequence **out,
                                                          const onag_sequence *const *arguments,
                                                          size_t count);
ONAG_API ONAG_CHECKED onag_status onag_sequence_binomial(onag_context *ctx, onag_sequence **out,
                                                         const onag_sequence *s,
                                                         const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_series(onag_context *ctx, onag_sequence **out,
                                                       const onag_sequence *s,
                                                       const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_fundamental(onag_context *ctx, onag_sequence **out,
                                                            const onag_sequence *s,
                                                            const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_veblen(onag_context *ctx, onag_sequence **out,
                                                       const onag_sequence *s,
                                                       const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_floor(onag_context *ctx, onag_sequence **out,
                                                      const onag_sequence *s);
ONAG_API ONAG_CHECKED onag_status onag_sequence_ceil(onag_context *ctx, onag_sequence **out,
                                                     const onag_sequence *s);

/* Cantor's operations, on terms whose elements are ordinals. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_ordinal_add(onag_context *ctx, onag_sequence **out,
                                                            const onag_sequence *s,
                                                            const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_ordinal_sub(onag_context *ctx, onag_sequence **out,
                                                            const onag_sequence *s,
                                                            const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_ordinal_mul(onag_context *ctx, onag_sequence **out,
                                                            const onag_sequence *s,
                                                            const onag_sequence *t);
ONAG_API ONAG_CHECKED onag_status onag_sequence_ordinal_pow(onag_context *ctx, onag_sequence **out,
                                                            const onag_sequence *s,
                                                            const onag_sequence *t);

/* Variable 0 is the index n. A further one runs over the integers from `first`, or from 0, so that
 * in a cut a term with several stands for an option for each choice of them all. */
enum { ONAG_SEQUENCE_VARIABLES = 64 };
ONAG_API ONAG_CHECKED onag_status onag_sequence_variable(onag_context *ctx, onag_sequence **out,
                                                         unsigned variable,
                                                         mpz_srcptr first /* or NULL */);
ONAG_API bool onag_sequence_has_variable(const onag_sequence *s, unsigned variable);

/* s with t in the place of a variable. The range of s is dropped. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_substitute(onag_context *ctx, onag_sequence **out,
                                                           const onag_sequence *s,
                                                           unsigned variable,
                                                           const onag_sequence *t);

/* The sum or product of s as the variable runs over the integers from..to, which are terms. Other
 * variables must come out of s as factors or as a shift; otherwise ONAG_UNSUPPORTED. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_partial_sum(onag_context *ctx, onag_sequence **out,
                                                            const onag_sequence *s,
                                                            unsigned variable,
                                                            const onag_sequence *from,
                                                            const onag_sequence *to);
ONAG_API ONAG_CHECKED onag_status onag_sequence_partial_product(
    onag_context *ctx, onag_sequence **out, const onag_sequence *s, unsigned variable,
    const onag_sequence *from, const onag_sequence *to);

/* The term f, as a function of its own index, applied `count` times to `start`. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_iterate(onag_context *ctx, onag_sequence **out,
                                                        const onag_sequence *f,
                                                        const onag_sequence *start,
                                                        const onag_sequence *count);

/* The term of s over first <= n <= last, or over n >= first if `last` is NULL. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_over(onag_context *ctx, onag_sequence **out,
                                                     const onag_sequence *s, mpz_srcptr first,
                                                     mpz_srcptr last /* or NULL */);

/* Reads the terms as a pattern: a sequence that starts with them. ONAG_SYNTAX if they follow none
 * of the laws in the manual's page on cuts. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_from_pattern(onag_context *ctx, onag_sequence **out,
                                                             const onag_number *const *terms,
                                                             size_t count);

/* Sets `first` to the start of the range. True if the range ends; then sets `last` too. */
ONAG_API bool onag_sequence_range(const onag_sequence *s, mpz_ptr first /* or NULL */,
                                  mpz_ptr last /* or NULL */);

/* The general term at n, in or out of the range. Further variables are at their starts. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_element(onag_context *ctx, onag_number **out,
                                                        const onag_sequence *s, mpz_srcptr n);

/* Whether x is an element; if so, sets `n` to its least index in the range. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_find(onag_context *ctx, bool *found, mpz_ptr n,
                                                     const onag_sequence *s, const onag_number *x);

/* The limit of a real sequence with no last index: a real, or w or -w for the infinities.
 * ONAG_DOMAIN if it is proved to have none. Early elements need not be defined. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_limit(onag_context *ctx, onag_number **out,
                                                      const onag_sequence *s);

/* Whether it has a factorial, binomial, partial sum or product, or recurrence, which give it no
 * meaning between its indices. False for NULL. */
ONAG_API bool onag_sequence_is_discrete(const onag_sequence *s);

/* As an item of braces: `w/2^n for n >= 0`, or `w, w^w, w^(w^w), ...` for a tower. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_to_string(onag_context *ctx, char **out,
                                                          const onag_sequence *s,
                                                          onag_notation notation);

#ifdef __cplusplus
}
#endif

#endif
