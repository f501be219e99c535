#include "surreal/sequence/formula.h"

#include "base/budget.h"

/* ---- Monomials ---- */

monomial monomial_constant(onag_context *ctx, const onag_number *factor)
{
    return (monomial){.factor = factor, .base = num_one(ctx), .fraction = 1};
}

monomial monomial_raise(onag_context *ctx, monomial x, formula exponent)
{
    if (x.exponent != NULL) {
        exponent = formula_add(ctx, *x.exponent, exponent);
    }
    const onag_number *constant = formula_value(ctx, exponent);
    formula *held = NULL;
    if (constant != NULL) {
        x.factor = num_mul(ctx, x.factor, num_omega_power(ctx, constant));
    } else if ((held = pool_array(ctx, 1, sizeof *held)) != NULL) {
        *held = exponent;
    }
    x.exponent = held;
    return x;
}

static monomial monomial_mul(onag_context *ctx, monomial x, monomial y)
{
    monomial product = {.factor = num_mul(ctx, x.factor, y.factor),
                        .base = num_is_one(y.base) ? x.base : num_mul(ctx, x.base, y.base),
                        .exponent = x.exponent != NULL ? x.exponent : y.exponent};
    if (__builtin_add_overflow(x.degree, y.degree, &product.degree) ||
        __builtin_mul_overflow(x.fraction, y.fraction, &product.fraction)) {
        fail(ctx, ONAG_LIMIT, "a power in a general term is past the limit of its degree");
    }
    return x.exponent != NULL && y.exponent != NULL ? monomial_raise(ctx, product, *y.exponent)
                                                    : product;
}

static bool differ_by_factor(onag_context *ctx, const monomial *x, const monomial *y)
{
    return x->degree == y->degree && x->exponent == y->exponent && x->fraction == y->fraction &&
           (x->base == y->base || num_equal(ctx, x->base, y->base));
}

/* ---- Sums ---- */

static bool starts_group(monomials sum, size_t index)
{
    size_t first = 0;
    while (sum.items[first].exponent != sum.items[index].exponent) {
        first++;
    }
    return first == index;
}

/* x again, written with the exponent of its group in the sum if there is one. */
static monomial join_group(onag_context *ctx, monomials sum, monomial x)
{
    if (x.exponent == NULL) {
        return x;
    }
    for (size_t i = 0; i < sum.count; i++) {
        if (sum.items[i].exponent == x.exponent) {
            return x;
        }
    }
    for (size_t i = 0; i < sum.count && stack_check(ctx); i++) {
        const formula *group = sum.items[i].exponent;
        if (group == NULL || !starts_group(sum, i)) {
            continue;
        }
        const size_t mark = pool_mark(ctx);
        const onag_number *excess =
            pool_keep(ctx, mark, formula_value(ctx, formula_sub(ctx, *x.exponent, *group)));
        if (excess != NULL) {
            x.factor = num_mul(ctx, x.factor, num_omega_power(ctx, excess));
            x.exponent = group;
            break;
        }
    }
    return x;
}

static size_t index_of_like(onag_context *ctx, monomials sum, const monomial *x)
{
    size_t i = 0;
    while (i < sum.count && !differ_by_factor(ctx, &sum.items[i], x)) {
        i++;
    }
    return i;
}

monomials monomials_new(onag_context *ctx, size_t room)
{
    return (monomials){
        .items = pool_array(ctx, room < MAX_MONOMIALS ? room : MAX_MONOMIALS, sizeof(monomial))};
}

void monomials_insert(onag_context *ctx, monomials *sum, monomial x)
{
    x = join_group(ctx, *sum, x);
    const size_t i = index_of_like(ctx, *sum, &x);
    if (i < sum->count) {
        x.factor = num_settle(ctx, num_add(ctx, sum->items[i].factor, x.factor));
        sum->items[i] = sum->items[--sum->count];
    }
    if (sum->count == MAX_MONOMIALS) {
        fail(ctx, ONAG_LIMIT, "a general term is limited to %d monomials when multiplied out",
             MAX_MONOMIALS);
    }
    const bool remains = num_sign(ctx, x.factor) != 0;
    if (!budget_poll(ctx)) {
        sum->count = 0;
    } else if (remains) {
        sum->items[sum->count++] = x;
    }
}

static monomials monomials_of(onag_context *ctx, monomial x)
{
    monomials sum = monomials_new(ctx, 1);
    monomials_insert(ctx, &sum, x);
    return sum;
}

static bool is_unit(monomials sum)
{
    const monomial *x = sum.items;
    return sum.count == 1 && x->degree == 0 && x->fraction == 1 && x->exponent == NULL &&
           num_is_one(x->factor) && num_is_one(x->base);
}

static monomials monomials_add(onag_context *ctx, monomials a, monomials b)
{
    monomials sum = monomials_new(ctx, a.count + b.count);
    for (; sum.count < a.count && !failed(ctx); sum.count++) {
        sum.items[sum.count] = a.items[sum.count];
    }
    for (size_t i = 0; i < b.count; i++) {
        monomials_insert(ctx, &sum, b.items[i]);
    }
    return sum;
}

static monomials monomials_mul(onag_context *ctx, monomials a, monomials b)
{
    if (is_unit(a) || is_unit(b)) {
        return is_unit(a) ? b : a;
    }
    monomials product = monomials_new(ctx, a.count * b.count);
    for (size_t i = 0; i < a.count && !failed(ctx); i++) {
        for (size_t j = 0; j < b.count; j++) {
            monomials_insert(ctx, &product, monomial_mul(ctx, a.items[i], b.items[j]));
        }
    }
    return product;
}

/* Whether they are written alike. */
static bool are_alike(onag_context *ctx, monomials a, monomials b)
{
    bool alike = a.count == b.count;
    for (size_t i = 0; alike && i < a.count; i++) {
        alike = differ_by_factor(ctx, &a.items[i], &b.items[i]) &&
                num_equal(ctx, a.items[i].factor, b.items[i].factor);
    }
    return alike;
}

/* ---- Quotients ---- */

/* A denominator of one monomial keeps only its power of m and its fraction. */
static formula quotient(onag_context *ctx, monomials numerator, monomials denominator)
{
    if (denominator.count != 1 || is_unit(denominator)) {
        return (formula){numerator, denominator};
    }
    const monomial x = denominator.items[0];
    monomial inverse = monomial_constant(ctx, num_div(ctx, num_one(ctx), x.factor));
    inverse.base = num_div(ctx, num_one(ctx), x.base);
    if (x.exponent != NULL) {
        inverse = monomial_raise(ctx, inverse, formula_neg(ctx, *x.exponent));
    }
    monomial rest = monomial_constant(ctx, num_one(ctx));
    rest.degree = x.degree;
    rest.fraction = x.fraction;
    return (formula){monomials_mul(ctx, numerator, monomials_of(ctx, inverse)),
                     monomials_of(ctx, rest)};
}

formula formula_of(onag_context *ctx, monomial x)
{
    return (formula){monomials_of(ctx, x), monomials_of(ctx, monomial_constant(ctx, num_one(ctx)))};
}

formula formula_constant(onag_context *ctx, const onag_number *x)
{
    return formula_of(ctx, monomial_constant(ctx, x));
}

formula formula_neg(onag_context *ctx, formula f)
{
    monomials negative = monomials_new(ctx, f.numerator.count);
    for (; negative.count < f.numerator.count && !failed(ctx); negative.count++) {
        monomial *x = &negative.items[negative.count];
        *x = f.numerator.items[negative.count];
        x->factor = num_neg(ctx, x->factor);
    }
    return (formula){negative, f.denominator};
}

formula formula_add(onag_context *ctx, formula f, formula g)
{
    if (are_alike(ctx, f.denominator, g.denominator)) {
        return (formula){monomials_add(ctx, f.numerator, g.numerator), f.denominator};
    }
    return (formula){monomials_add(ctx, monomials_mul(ctx, f.numerator, g.denominator),
                                   monomials_mul(ctx, g.numerator, f.denominator)),
                     monomials_mul(ctx, f.denominator, g.denominator)};
}

formula formula_sub(onag_context *ctx, formula f, formula g)
{
    return formula_add(ctx, f, formula_neg(ctx, g));
}

formula formula_mul(onag_context *ctx, formula f, formula g)
{
    return (formula){monomials_mul(ctx, f.numerator, g.numerator),
                     monomials_mul(ctx, f.denominator, g.denominator)};
}

formula formula_div(onag_context *ctx, formula f, formula g)
{
    return quotient(ctx, monomials_mul(ctx, f.numerator, g.denominator),
                    monomials_mul(ctx, f.denominator, g.numerator));
}

const onag_number *formula_ratio_at(onag_context *ctx, formula f, monomial x)
{
    x = join_group(ctx, f.numerator, x);
    const size_t i = index_of_like(ctx, f.numerator, &x);
    if (i == f.numerator.count) {
        return num_zero(ctx);
    }
    return num_settle(ctx, num_div(ctx, f.numerator.items[i].factor, x.factor));
}

const onag_number *formula_value(onag_context *ctx, formula f)
{
    if (failed(ctx) || (f.numerator.count != 0 && f.numerator.count != f.denominator.count)) {
        return NULL;
    }
    const onag_number *ratio = formula_ratio_at(ctx, f, f.denominator.items[0]);
    const bool is_all = formula_sub(ctx, f, formula_constant(ctx, ratio)).numerator.count == 0;
    return is_all && !failed(ctx) ? ratio : NULL;
}
