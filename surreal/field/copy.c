#include "surreal/field/copy.h"

#include "base/budget.h"
#include "surreal/field/epsilon.h"
#include "surreal/field/terms.h"
#include "surreal/real/real.h"

static const onag_number *refuse_copy(onag_context *ctx)
{
    fail(ctx, ONAG_UNSUPPORTED, "this number cannot be copied to another context");
    return NULL;
}

static const onag_number *copy_constant(onag_context *ctx, onag_context *home,
                                        const onag_number *constant)
{
    const constant_recipe recipe = real_recipe(home, constant);
    const onag_number *first = recipe.first != NULL ? num_copy(ctx, home, recipe.first) : NULL;
    const onag_number *second = recipe.second != NULL ? num_copy(ctx, home, recipe.second) : NULL;
    const onag_number *copy = recipe.kind == CONSTANT_PI      ? real_pi(ctx)
                              : recipe.kind == CONSTANT_EXP   ? num_exp(ctx, first)
                              : recipe.kind == CONSTANT_LOG   ? num_log(ctx, first)
                              : recipe.kind == CONSTANT_POWER ? num_pow(ctx, first, second)
                              : recipe.kind == CONSTANT_RATIO ? num_div(ctx, first, second)
                                                              : refuse_copy(ctx);
    return recipe.is_negated ? num_neg(ctx, copy) : copy;
}

/* It is put together again from its constants. */
static const onag_number *copy_irrational(onag_context *ctx, onag_context *home,
                                          const onag_number *x)
{
    const term_span summands = span_of_list(real_summands(home, x));
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < summands.count; i++) {
        const term_span factors = span_of_list(real_factors(home, summands.items[i].exponent));
        const onag_number *product = num_copy(ctx, home, summands.items[i].coefficient);
        for (size_t k = 0; k < factors.count; k++) {
            const onag_number *constant = copy_constant(ctx, home, factors.items[k].coefficient);
            product =
                num_mul(ctx, product,
                        num_pow(ctx, constant, num_copy(ctx, home, factors.items[k].exponent)));
        }
        sum = num_add(ctx, sum, product);
    }
    return num_hash(ctx, sum) == num_hash(home, x) ? sum : refuse_copy(ctx);
}

static const onag_number *copy_form(onag_context *ctx, onag_context *home, const onag_number *x)
{
    if (num_is_atom(x)) {
        const onag_number *index = num_epsilon_index(home, x);
        return num_is_ordinal_atom(index) && num_compare_atoms(home, index, x) == 0
                   ? refuse_copy(ctx)
                   : num_epsilon(ctx, num_copy(ctx, home, index));
    }
    term_list *terms = terms_new(ctx);
    for (size_t i = 0; i < x->form.count && !failed(ctx); i++) {
        terms_push(ctx, terms, num_copy(ctx, home, x->terms[i].coefficient),
                   num_copy(ctx, home, x->terms[i].exponent));
    }
    return num_from_list(ctx, terms);
}

const onag_number *num_copy(onag_context *ctx, onag_context *home, const onag_number *x)
{
    if (!budget_poll(home) || !stack_check(ctx)) {
        return refuse_copy(ctx);
    }
    switch (x->kind) {
    case NUMBER_RATIONAL:
        return num_from_fmpq(ctx, &x->rational);
    case NUMBER_IRRATIONAL:
        return copy_irrational(ctx, home, x);
    case NUMBER_FORM:
        return copy_form(ctx, home, x);
    case NUMBER_QUOTIENT:
        return num_div(ctx, num_copy(ctx, home, x->quotient.numerator),
                       num_copy(ctx, home, x->quotient.denominator));
    default:
        return refuse_copy(ctx);
    }
}
