/* The leading term of a formula for large m, and from it the eventual sign and the gap. */
#include "surreal/sequence/formula.h"

#include "base/budget.h"

/* coefficient * w^exponent, both of which may vary with m. */
typedef struct leading {
    monomials coefficient; /* real */
    formula exponent;
    monomial source; /* one of the monomials that the coefficient comes from */
    int sign;
} leading;

/* Distinct m^k * c^m are linearly independent, so the coefficient is not zero as a function. */
static leading leading_of_group(onag_context *ctx, monomials sum, const formula *group)
{
    leading lead = {.coefficient = monomials_new(ctx, sum.count)};
    const onag_number *highest = NULL;
    for (size_t i = 0; i < sum.count && !failed(ctx); i++) {
        monomial x = sum.items[i];
        term first;
        if (x.exponent != group || !num_leading(ctx, &first, x.factor)) {
            continue;
        }
        const int order = highest == NULL ? 1 : num_compare(ctx, first.exponent, highest);
        if (order > 0) {
            highest = first.exponent;
            lead.coefficient.count = 0;
            lead.source = x;
        }
        if (order >= 0) {
            x.factor = first.coefficient;
            x.exponent = NULL;
            lead.coefficient.items[lead.coefficient.count++] = x;
        }
    }
    lead.exponent = formula_constant(ctx, highest);
    if (group != NULL) {
        lead.exponent = formula_add(ctx, lead.exponent, *group);
    }
    return lead;
}

/* The exponents of two groups differ by no constant, so in the end one group leads. Between the
 * breaks of all those differences and of the coefficients, neither leader nor sign can change. */
static leading leading_of(onag_context *ctx, monomials sum, breaks *out)
{
    leading *groups = pool_array(ctx, sum.count, sizeof *groups);
    size_t count = 0;
    size_t leader = 0;
    for (size_t i = 0; i < sum.count && stack_check(ctx); i++) {
        size_t known = 0;
        while (known < count && groups[known].source.exponent != sum.items[i].exponent) {
            known++;
        }
        if (known < count) {
            continue;
        }
        leading *group = &groups[count];
        *group = leading_of_group(ctx, sum, sum.items[i].exponent);
        group->sign = growth_sign(ctx, group->coefficient, out);
        bool leads = true;
        for (size_t j = 0; j < count; j++) {
            if (out != NULL || j == leader) {
                const formula excess = formula_sub(ctx, group->exponent, groups[j].exponent);
                leads = formula_sign(ctx, excess, out) > 0 && leads;
            }
        }
        leader = leads ? count : leader;
        count++;
    }
    return count == 0 || failed(ctx) ? (leading){.sign = 0} : groups[leader];
}

int formula_sign(onag_context *ctx, formula f, breaks *out)
{
    const int sign = leading_of(ctx, f.numerator, out).sign;
    return sign * leading_of(ctx, f.denominator, out).sign;
}

static int sign_hint(onag_context *ctx, monomials sum, const onag_number *m)
{
    for (size_t i = 0; i < sum.count; i++) {
        if (sum.items[i].exponent != sum.items[0].exponent || sum.items[i].fraction != 1) {
            return 0;
        }
    }
    if (sum.count == 0) {
        return 0;
    }
    return growth_sign_at(ctx, leading_of_group(ctx, sum, sum.items[0].exponent).coefficient, m);
}

int formula_sign_hint(onag_context *ctx, formula f, const onag_number *m)
{
    const size_t mark = pool_mark(ctx);
    const int sign = sign_hint(ctx, f.numerator, m) * sign_hint(ctx, f.denominator, m);
    pool_drain(ctx, mark);
    return sign;
}

tail formula_tail(onag_context *ctx, formula f, breaks *out)
{
    const leading below = leading_of(ctx, f.denominator, out);
    if (!stack_check(ctx)) {
        return (tail){NULL, 0};
    }
    /* With this centre taken away, the leading term of what is left cannot be constant. */
    const onag_number *centre = formula_ratio_at(ctx, f, below.source);
    const leading above =
        leading_of(ctx, formula_sub(ctx, f, formula_constant(ctx, centre)).numerator, out);
    const int sign = above.sign * below.sign;

    const formula exponent = formula_sub(ctx, above.exponent, below.exponent);
    const onag_number *fixed = formula_value(ctx, exponent);
    if (fixed == NULL) {
        const tail inner = formula_tail(ctx, exponent, out);
        return (tail){gap_new(ctx, centre, sign, inner.gap), sign * inner.direction};
    }
    const formula coefficient = {above.coefficient, below.coefficient};
    const onag_number *limit = growth_limit(ctx, coefficient);
    if (limit == NULL) {
        return (tail){gap_new(ctx, centre, sign, gap_beside(ctx, fixed, UP)), sign};
    }
    const int side =
        formula_sign(ctx, formula_sub(ctx, coefficient, formula_constant(ctx, limit)), out);
    return (tail){gap_new(ctx, num_add(ctx, centre, num_monomial(ctx, limit, fixed)), side,
                          gap_beside(ctx, fixed, DOWN)),
                  -side};
}
