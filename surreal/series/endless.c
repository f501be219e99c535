/* Proofs that a series in integer powers of w never ends. */
#include "surreal/field/number.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/prover.h"

enum { EFFORT = 16 };

/* The least and the greatest exponent of w that a number is written with, and 0. */
typedef struct exponent_range {
    const onag_number *least;
    const onag_number *greatest;
    bool is_integral;
} exponent_range;

static void widen(onag_context *ctx, exponent_range *range, const onag_number *form)
{
    for (size_t i = 0; i < num_term_count(form) && range->is_integral; i++) {
        const onag_number *exponent = num_term(ctx, form, i).exponent;
        range->is_integral = num_is_integer(exponent);
        range->least = num_compare(ctx, exponent, range->least) < 0 ? exponent : range->least;
        range->greatest =
            num_compare(ctx, exponent, range->greatest) > 0 ? exponent : range->greatest;
    }
}

static exponent_range range_of(onag_context *ctx, const onag_number *x)
{
    exponent_range range = {num_zero(ctx), num_zero(ctx), true};
    if (x->kind != NUMBER_SERIES) {
        widen(ctx, &range, numerator_of(x));
        widen(ctx, &range, denominator_of(ctx, x));
        return range;
    }
    const term_list *parts[] = {x->series.numerator, x->series.denominator};
    for (size_t k = 0; k < 2; k++) {
        for (size_t i = 0; i < parts[k]->count; i++) {
            widen(ctx, &range, parts[k]->items[i].coefficient);
        }
    }
    return range;
}

static bool has_integer_exponents(onag_context *ctx, const onag_number *x,
                                  const object_list *generators)
{
    bool is_integral = range_of(ctx, x).is_integral;
    for (size_t i = 0; i < generators->count; i++) {
        const object_list *definition = ((const generator *)generators->items[i])->definition;
        for (size_t k = 0; k < definition->count; k++) {
            is_integral = is_integral && range_of(ctx, definition->items[k]).is_integral;
        }
    }
    return is_integral;
}

/* An integer that bounds the spread of the powers of an exponential g in x; 0 if they lie in [0,
 * 1). */
static const onag_number *excess_power(onag_context *ctx, const onag_number *x, const generator *g)
{
    const onag_number *highest = num_zero(ctx);
    if (x->kind != NUMBER_SERIES || !generator_is_exponential(g) || !generator_is_algebraic(g)) {
        return highest;
    }
    const term_list *parts[] = {x->series.numerator, x->series.denominator};
    for (size_t k = 0; k < 2; k++) {
        for (size_t i = 0; i < parts[k]->count; i++) {
            const onag_number *power =
                monomial_power(ctx, parts[k]->items[i].exponent, g, FACE_VALUE);
            const onag_number *size = num_abs(ctx, num_floor(ctx, power));
            highest = num_compare(ctx, size, highest) > 0 ? size : highest;
        }
    }
    return num_add(ctx, highest, highest);
}

/* A bound on the Weil height of x as an algebraic function of w: its poles, counted with their
 * orders, over its degree. Exps and logs count as constants. */
static const onag_number *height_of(onag_context *ctx, const onag_number *x)
{
    const object_list *generators = stack_check(ctx) ? generators_within(ctx, x) : NULL;
    if (generators == NULL) {
        return NULL;
    }
    const exponent_range range = range_of(ctx, x);
    const onag_number *height = num_sub(ctx, range.greatest, range.least);
    for (size_t i = 0; i < generators->count; i++) {
        const generator *g = generators->items[i];
        const object_list *definition = g->definition;
        /* A root is no higher than its coefficients together, and its powers are below its degree;
         * those of a unit are below 1, unless they are too high to multiply out. */
        const onag_number *power =
            num_add(ctx, num_from_long(ctx, (long)definition->count), excess_power(ctx, x, g));
        for (size_t k = 0; generator_is_algebraic(g) && k < definition->count; k++) {
            height =
                num_add(ctx, height, num_mul(ctx, power, height_of(ctx, definition->items[k])));
        }
    }
    return height;
}

/* Whether x is written with no exp, no log and no irrational power of this generator. */
static bool is_written_algebraic(onag_context *ctx, const onag_number *x, const generator *g)
{
    if (x->kind != NUMBER_SERIES) {
        return true;
    }
    const term_list *parts[] = {x->series.numerator, x->series.denominator};
    for (size_t k = 0; k < 2; k++) {
        for (size_t i = 0; i < parts[k]->count; i++) {
            if (!differ_algebraically(ctx, g, parts[k]->items[i].exponent, num_zero(ctx))) {
                return false;
            }
        }
    }
    return true;
}

static bool is_algebraic(onag_context *ctx, const onag_number *x, const object_list *generators)
{
    bool is_plain = true;
    for (size_t i = 0; i < generators->count; i++) {
        is_plain = is_plain && is_written_algebraic(ctx, x, generators->items[i]);
        for (size_t newer = i + 1; newer < generators->count; newer++) {
            const object_list *definition =
                ((const generator *)generators->items[newer])->definition;
            for (size_t k = 0; k < definition->count; k++) {
                is_plain = is_plain &&
                           is_written_algebraic(ctx, definition->items[k], generators->items[i]);
            }
        }
    }
    return is_plain;
}

/* Exps and logs may count as constants only if no law ties them to each other or to w. */
static bool are_independent(onag_context *ctx, const object_list *generators)
{
    object_list *older = list_new(ctx);
    for (size_t i = 0; i < generators->count; i++) {
        const generator *g = generators->items[i];
        if (g->kind->is_independent == NULL || !g->kind->is_independent(ctx, g, older, EFFORT)) {
            return false;
        }
        list_push(ctx, older, g);
    }
    return true;
}

bool num_is_endless_laurent(onag_context *ctx, const onag_number *x)
{
    const object_list *generators = generators_within(ctx, x);
    if (generators == NULL || num_is_form(x) || !has_integer_exponents(ctx, x, generators) ||
        !(is_algebraic(ctx, x, generators) || are_independent(ctx, generators))) {
        return false;
    }
    /* A finite form with a term in w^-n has height n or more. */
    const onag_number *beyond = num_sub(ctx, num_from_long(ctx, -1), height_of(ctx, x));
    return num_compare(ctx, x, num_head(ctx, x, beyond)) != 0;
}
