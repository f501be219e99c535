/* Exact reals: the numbers for which num_is_real holds. The general operations of number.h work on
 * them and end here. Rationals never touch Calcium. */
#ifndef SURREAL_REAL_REAL_H
#define SURREAL_REAL_REAL_H

#include "surreal/polynomial/polynomial.h"

enum {
    MAX_REAL_CONSTANTS = 40,      /* such as pi and log(2), in one real */
    MAX_REAL_PRECISION = 1 << 22, /* bits */
    MAX_ALGEBRAIC_DEGREE = 120,
};

const onag_number *real_pi(onag_context *ctx);

int real_sign(const onag_number *x);
int real_compare(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *real_add(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *real_mul(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *real_neg(onag_context *ctx, const onag_number *x);

/* y is not zero. */
const onag_number *real_div(onag_context *ctx, const onag_number *x, const onag_number *y);

/* x is positive, or y is an integer and x is not zero. */
const onag_number *real_pow(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *real_exp(onag_context *ctx, const onag_number *x);

/* x is positive. */
const onag_number *real_log(onag_context *ctx, const onag_number *x);

/* The integer floor(x * 2^shift): the binary digits of x, exactly. */
const onag_number *real_floor(onag_context *ctx, const onag_number *x, unsigned long shift);

/* x again, of the kind NUMBER_RATIONAL exactly if it is rational. ONAG_UNDECIDED where no theorem
 * says which, as for pi + e. */
const onag_number *real_decide_rational(onag_context *ctx, const onag_number *x);

/* Proved either way, or ONAG_UNDECIDED. */
bool real_is_dyadic(onag_context *ctx, const onag_number *x);

/* Whether x is made of rationals and radicals, or roots over them, alone. */
bool real_is_written_algebraic(onag_context *ctx, const onag_number *x);

/* Of the representation. */
uint64_t real_hash(onag_context *ctx, const onag_number *x);
bool real_identical(onag_context *ctx, const onag_number *x, const onag_number *y);

/* Correctly rounded. */
void real_to_mpfr(onag_context *ctx, mpfr_ptr out, const onag_number *x, mpfr_rnd_t rounding);

/* The real roots, ascending, of a squarefree polynomial with real coefficients. */
object_list *real_roots(onag_context *ctx, const polynomial *p);

/* ---- How a real is put together ---- */

/* x as a sum: each term's `coefficient` is rational, and multiplies the product of constants that
 * its `exponent` field holds. */
const term_list *real_summands(onag_context *ctx, const onag_number *x);

/* Such a product: each term's `coefficient` is a constant, and its `exponent` an integer power. */
const term_list *real_factors(onag_context *ctx, const onag_number *product);

typedef enum constant_kind {
    CONSTANT_PI,
    CONSTANT_EXP,   /* of first */
    CONSTANT_LOG,   /* of first */
    CONSTANT_SIN,   /* of first */
    CONSTANT_COS,   /* of first */
    CONSTANT_TAN,   /* of first; only within a proof */
    CONSTANT_ATAN,  /* of first */
    CONSTANT_POWER, /* first^second */
    CONSTANT_RATIO, /* first/second, where the second is a sum */
    CONSTANT_ROOT   /* the index-th real root of `defining`, counted from 1 */
} constant_kind;

typedef struct constant_recipe {
    constant_kind kind;
    bool is_negated;
    const onag_number *first;
    const onag_number *second;
    const polynomial *defining;
    size_t index;
} constant_recipe;

constant_recipe real_recipe(onag_context *ctx, const onag_number *constant);

#endif
