/* Calculus at w: the parts of a normal form, the derivative, and limits of real functions. */
#ifndef ONAG_CALCULUS_H
#define ONAG_CALCULUS_H

#include <onag/number.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Parts of a normal form ---- */

typedef enum onag_part {
    ONAG_LEADING_TERM,     /* 0 of 0 */
    ONAG_LEADING_EXPONENT, /* ONAG_DOMAIN for 0 */
    ONAG_INFINITE_PART,    /* this and the next two add up to the number */
    ONAG_REAL_PART,
    ONAG_INFINITESIMAL_PART
} onag_part;

ONAG_API ONAG_CHECKED onag_status onag_number_part(onag_context *ctx, onag_number **out,
                                                   const onag_number *x, onag_part part);

/* The real that multiplies w^exponent in x. */
ONAG_API ONAG_CHECKED onag_status onag_number_coefficient(onag_context *ctx, onag_number **out,
                                                          const onag_number *x,
                                                          const onag_number *exponent);

/* Whether x is an omnific integer: its infinite part plus an ordinary integer. */
ONAG_API ONAG_CHECKED onag_status onag_number_is_omnific(onag_context *ctx, bool *out,
                                                         const onag_number *x);

/* ---- Exp-log expressions in w. Other numbers, such as epsilon(0), are ONAG_UNSUPPORTED. ---- */

/* Exact text in w, exp and log, in which w has only real powers. */
ONAG_API ONAG_CHECKED onag_status onag_number_explog(onag_context *ctx, char **out,
                                                     const onag_number *x, onag_notation notation);

/* The derivative of Berarducci and Mantova, for which that of w is 1. */
ONAG_API ONAG_CHECKED onag_status onag_number_derivative(onag_context *ctx, onag_number **out,
                                                         const onag_number *x);

/* ---- Elementary functions ---- */

typedef enum onag_function {
    ONAG_EXP,
    ONAG_LOG,
    ONAG_ABS,
    ONAG_SIGN,
    ONAG_FLOOR,
    ONAG_CEIL,
    ONAG_SINH,
    ONAG_COSH,
    ONAG_TANH,
    ONAG_SIN, /* this and the next two are ONAG_DOMAIN for an infinite number */
    ONAG_COS,
    ONAG_TAN,
    ONAG_ASIN,
    ONAG_ACOS,
    ONAG_ATAN
} onag_function;

ONAG_API ONAG_CHECKED onag_status onag_number_apply(onag_context *ctx, onag_number **out,
                                                    onag_function function, const onag_number *x);

/* ---- Limits ----
 *
 * A germ is a real function of one variable, near the point that the variable tends to. Germs of
 * unrelated variables do not combine. Where a function oscillates only bounds on it are kept, and
 * what those do not settle is ONAG_UNSUPPORTED. */

typedef struct onag_germ onag_germ;

typedef enum onag_approach { ONAG_FROM_ABOVE, ONAG_FROM_BELOW } onag_approach;

/* A new variable that tends to a real point, or else to the infinity that can be so approached. */
ONAG_API ONAG_CHECKED onag_status onag_germ_variable(onag_context *ctx, onag_germ **out,
                                                     const onag_number *point /* or NULL */,
                                                     onag_approach approach);

/* ONAG_DOMAIN unless x is real. */
ONAG_API ONAG_CHECKED onag_status onag_germ_constant(onag_context *ctx, onag_germ **out,
                                                     const onag_number *x);

/* Accepts NULL. */
ONAG_API void onag_germ_release(onag_context *ctx, const onag_germ *f);

ONAG_API ONAG_CHECKED onag_status onag_germ_add(onag_context *ctx, onag_germ **out,
                                                const onag_germ *f, const onag_germ *g);
ONAG_API ONAG_CHECKED onag_status onag_germ_sub(onag_context *ctx, onag_germ **out,
                                                const onag_germ *f, const onag_germ *g);
ONAG_API ONAG_CHECKED onag_status onag_germ_mul(onag_context *ctx, onag_germ **out,
                                                const onag_germ *f, const onag_germ *g);
ONAG_API ONAG_CHECKED onag_status onag_germ_div(onag_context *ctx, onag_germ **out,
                                                const onag_germ *f, const onag_germ *g);
ONAG_API ONAG_CHECKED onag_status onag_germ_pow(onag_context *ctx, onag_germ **out,
                                                const onag_germ *f, const onag_germ *g);
ONAG_API ONAG_CHECKED onag_status onag_germ_root(onag_context *ctx, onag_germ **out,
                                                 const onag_germ *f, unsigned long k);
ONAG_API ONAG_CHECKED onag_status onag_germ_apply(onag_context *ctx, onag_germ **out,
                                                  onag_function function, const onag_germ *f);

/* The sign that f - g has near the point. */
ONAG_API ONAG_CHECKED onag_status onag_germ_compare(onag_context *ctx, int *out, const onag_germ *f,
                                                    const onag_germ *g);

/* The limit of f as this variable tends to its point: a real, or w or -w for the infinities. */
ONAG_API ONAG_CHECKED onag_status onag_germ_limit(onag_context *ctx, onag_number **out,
                                                  const onag_germ *f, const onag_germ *variable);

/* The variable of a limit within that of `outer`, which is any germ that is not constant. It
 * combines with the outer variables, and they stay fixed while it tends to its point. */
ONAG_API ONAG_CHECKED onag_status onag_germ_inner_variable(onag_context *ctx, onag_germ **out,
                                                           const onag_germ *outer,
                                                           const onag_germ *point /* or NULL */,
                                                           onag_approach approach);

/* The limit for such a variable, as a germ of the outer ones. ONAG_DOMAIN if it is infinite. */
ONAG_API ONAG_CHECKED onag_status onag_germ_inner_limit(onag_context *ctx, onag_germ **out,
                                                        const onag_germ *f,
                                                        const onag_germ *variable);

#ifdef __cplusplus
}
#endif

#endif
