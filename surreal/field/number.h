/* Numbers from the inside: how they are held, and the field's operations.
 *
 * Results belong to the pool. After a failure they are NULL, or 0 or false, and every function here
 * that takes the context accepts NULL. */
#ifndef SURREAL_FIELD_NUMBER_H
#define SURREAL_FIELD_NUMBER_H

#include "base/bignum.h"
#include "base/object.h"

#include <onag/number.h>

enum { MAX_TERMS = 1000000 };

/* A number has the first of these kinds that is known to fit. The first three are the finite
 * normal forms. */
typedef enum number_kind {
    NUMBER_RATIONAL,
    NUMBER_IRRATIONAL, /* a real that is not known to be rational; never zero */
    NUMBER_FORM,       /* finitely many terms, and not a real */
    NUMBER_QUOTIENT,   /* of two finite normal forms; never zero */
    NUMBER_SERIES      /* built with roots, exp or log of series; see series/formal.h */
} number_kind;

/* coefficient * w^exponent. The coefficient is a real other than zero. */
typedef struct term {
    const onag_number *coefficient;
    const onag_number *exponent;
} term;

struct onag_number {
    object base;
    number_kind kind;
    bool is_settled; /* of a series: num_settle finds nothing more */
    union {
        fmpq rational;
        struct irrational *irrational;
        struct {
            size_t count;
            const onag_ordinal *atom; /* of an atom that is an ordinal; else NULL */
        } form;
        struct {
            const onag_number *numerator;
            const onag_number *denominator;
        } quotient;
        struct {
            const struct term_list *numerator;
            const struct term_list *denominator;
        } series;
    };
    /* Of a form, descending; of a series, its leading term once that is known. They follow the
     * struct, but see long_sum.c. Any other number is allocated without this member. */
    term *terms;
};

/* A public list is an object_list of numbers. */
struct onag_number_list {
    object_list list;
};

/* ---- Kinds. All are false for NULL. ---- */

static inline bool num_is_rational(const onag_number *x)
{
    return x != NULL && x->kind == NUMBER_RATIONAL;
}

static inline bool num_is_real(const onag_number *x)
{
    return x != NULL && x->kind <= NUMBER_IRRATIONAL;
}

/* A finite normal form, at the top: its exponents can be any numbers. */
static inline bool num_is_form(const onag_number *x)
{
    return x != NULL && x->kind <= NUMBER_FORM;
}

/* A fixed point x == w^x, whose one exponent is itself; see epsilon.h. */
static inline bool num_is_atom(const onag_number *x)
{
    return x != NULL && x->kind == NUMBER_FORM && x->terms[0].exponent == x;
}

static inline bool num_is_ordinal_atom(const onag_number *x)
{
    return x != NULL && x->kind == NUMBER_FORM && x->form.atom != NULL;
}

/* These look only at the representation. A series can be zero in disguise: ask num_sign. */
static inline bool num_is_zero(const onag_number *x)
{
    return num_is_rational(x) && fmpq_is_zero(&x->rational);
}

static inline bool num_is_one(const onag_number *x)
{
    return num_is_rational(x) && fmpq_is_one(&x->rational);
}

static inline bool num_is_integer(const onag_number *x)
{
    return num_is_rational(x) && fmpz_is_one(fmpq_denref(&x->rational));
}

/* ---- Making numbers ---- */

const onag_number *num_zero(onag_context *ctx);
const onag_number *num_one(onag_context *ctx);
const onag_number *num_omega(onag_context *ctx);
const onag_number *num_from_long(onag_context *ctx, long n);
const onag_number *num_from_ratio(onag_context *ctx, long numerator, unsigned long denominator);
const onag_number *num_from_fmpz(onag_context *ctx, const fmpz_t n);
const onag_number *num_from_fmpq(onag_context *ctx, const fmpq_t q);

/* coefficient * w^exponent, for a real coefficient. */
const onag_number *num_monomial(onag_context *ctx, const onag_number *coefficient,
                                const onag_number *exponent);
const onag_number *num_omega_power(onag_context *ctx, const onag_number *exponent);

/* From terms whose exponents descend strictly and whose coefficients are not zero. */
const onag_number *num_from_terms(onag_context *ctx, const term *terms, size_t count);

/* A new variable for a polynomial. */
const onag_number *num_unknown(onag_context *ctx);

/* ---- Ordinals and games ---- */

const onag_number *num_from_ordinal(onag_context *ctx, const onag_ordinal *a);
bool num_is_ordinal(onag_context *ctx, const onag_number *x);

/* ONAG_DOMAIN unless x is an ordinal. */
const onag_ordinal *num_to_ordinal(onag_context *ctx, const onag_number *x);

/* The least ordinal that is at least x, as a number: the count of the pluses that x starts with. */
const onag_number *num_ordinal_ceiling(onag_context *ctx, const onag_number *x);

/* ---- Terms ---- */

/* Of a finite normal form. Zero has none, as has NULL, and a real has one. */
static inline size_t num_term_count(const onag_number *x)
{
    if (!num_is_form(x) || num_is_zero(x)) {
        return 0;
    }
    return x->kind == NUMBER_FORM ? x->form.count : 1;
}

static inline term num_term(onag_context *ctx, const onag_number *x, size_t index)
{
    return x != NULL && x->kind == NUMBER_FORM ? x->terms[index] : (term){x, num_zero(ctx)};
}

/* The leading term of any number. False for zero, and after a failure. */
bool num_leading(onag_context *ctx, term *out, const onag_number *x);

/* The real coefficient of w^exponent in any number; often zero. */
const onag_number *num_coefficient(onag_context *ctx, const onag_number *x,
                                   const onag_number *exponent);

/* The sum of the terms whose exponents exceed `exponent`, exactly, even if they are endless. */
const onag_number *num_head(onag_context *ctx, const onag_number *x, const onag_number *exponent);

/* The sum of the first `count` terms: a finite normal form. */
const onag_number *num_first_terms(onag_context *ctx, const onag_number *x, size_t count);

/* Whether x is proved to have infinitely many terms, all of them integer powers of w. */
bool num_is_endless_laurent(onag_context *ctx, const onag_number *x);

/* The same value, as a finite normal form or a quotient if a short search finds one. The results of
 * public functions are settled; those of the arithmetic below, on series, are not. */
const onag_number *num_settle(onag_context *ctx, const onag_number *x);

/* ---- Order ---- */

int num_sign(onag_context *ctx, const onag_number *x);
int num_compare(onag_context *ctx, const onag_number *x, const onag_number *y);

static inline bool num_equal(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return num_compare(ctx, x, y) == 0 && !failed(ctx);
}

/* Whether x lies between two reals. */
bool num_is_finite(onag_context *ctx, const onag_number *x);

/* Of the representation; see onag_number_hash. */
uint64_t num_hash(onag_context *ctx, const onag_number *x);

/* ---- Arithmetic, with the contracts of the public functions ---- */

const onag_number *num_neg(onag_context *ctx, const onag_number *x);
const onag_number *num_abs(onag_context *ctx, const onag_number *x);
const onag_number *num_add(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *num_sub(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *num_mul(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *num_div(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *num_sum(onag_context *ctx, const onag_number *const *summands, size_t count);
const onag_number *num_pow(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *num_caret(onag_context *ctx, const onag_number *x, const onag_number *y);
const onag_number *num_root(onag_context *ctx, const onag_number *x, unsigned long k);
const onag_number *num_exp(onag_context *ctx, const onag_number *x);
const onag_number *num_log(onag_context *ctx, const onag_number *x);
const onag_number *num_floor(onag_context *ctx, const onag_number *x);
const onag_number *num_ceil(onag_context *ctx, const onag_number *x);

/* The roots of a polynomial in an unknown: ascending, once each. */
object_list *num_roots(onag_context *ctx, const onag_number *p, const onag_number *unknown);

/* ---- Text ---- */

void num_print(text_buffer *text, const onag_number *x, onag_notation notation);

/* For messages: ASCII, in the pool, and cut short if it is long. */
const char *num_brief(onag_context *ctx, const onag_number *x);

#endif
