#include "surreal/series/endless.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"
#include "surreal/series/expansion.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/progression.h"
#include "surreal/series/prover.h"

enum { EFFORT = 16 };

/* The least and the greatest power of w^scale that a number is written with, and 0. */
typedef struct exponent_range {
    const onag_number *scale;
    const onag_number *least;
    const onag_number *greatest;
    bool is_integral;
} exponent_range;

static void widen(onag_context *ctx, exponent_range *range, const onag_number *form)
{
    for (size_t i = 0; i < num_term_count(form); i++) {
        const onag_number *whole = num_term(ctx, form, i).exponent;
        const onag_number *exponent = component_along(ctx, whole, range->scale);
        range->is_integral = range->is_integral && num_is_integer(whole);
        range->least = num_compare(ctx, exponent, range->least) < 0 ? exponent : range->least;
        range->greatest =
            num_compare(ctx, exponent, range->greatest) > 0 ? exponent : range->greatest;
    }
}

static exponent_range range_of(onag_context *ctx, const onag_number *x, const onag_number *scale)
{
    exponent_range range = {scale, num_zero(ctx), num_zero(ctx), true};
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
    bool is_integral = range_of(ctx, x, num_one(ctx)).is_integral;
    for (size_t i = 0; i < generators->count; i++) {
        const object_list *definition = ((const generator *)generators->items[i])->definition;
        for (size_t k = 0; k < definition->count; k++) {
            is_integral =
                is_integral && range_of(ctx, definition->items[k], num_one(ctx)).is_integral;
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
static const onag_number *height_of(onag_context *ctx, const onag_number *x,
                                    const onag_number *scale)
{
    const object_list *generators = stack_check(ctx) ? generators_within(ctx, x) : NULL;
    if (generators == NULL) {
        return NULL;
    }
    const exponent_range range = range_of(ctx, x, scale);
    const onag_number *height = num_sub(ctx, range.greatest, range.least);
    for (size_t i = 0; i < generators->count; i++) {
        const generator *g = generators->items[i];
        const object_list *definition = g->definition;
        /* A root is no higher than its coefficients together, and its powers are below its degree;
         * those of a unit are below 1, unless they are too high to multiply out. */
        const onag_number *power =
            num_add(ctx, num_from_long(ctx, (long)definition->count), excess_power(ctx, x, g));
        for (size_t k = 0; generator_is_algebraic(g) && k < definition->count; k++) {
            height = num_add(ctx, height,
                             num_mul(ctx, power, height_of(ctx, definition->items[k], scale)));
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

const onag_number *num_height(onag_context *ctx, const onag_number *x, const onag_number *scale)
{
    const object_list *generators = generators_within(ctx, x);
    return generators != NULL &&
                   (is_algebraic(ctx, x, generators) || are_independent(ctx, generators))
               ? height_of(ctx, x, scale)
               : NULL;
}

/* Takes the denominators of the powers of g in x into a common multiple. */
static void gather_order(onag_context *ctx, fmpz_t order, const onag_number *x, const generator *g)
{
    const term_list *parts[] = {formal_numerator(ctx, x), formal_denominator(ctx, x)};
    for (size_t k = 0; k < 2; k++) {
        for (size_t i = 0; !failed(ctx) && i < parts[k]->count; i++) {
            const onag_number *power =
                monomial_power(ctx, parts[k]->items[i].exponent, g, FACE_VALUE);
            if (num_is_rational(power)) {
                fmpz_lcm(order, order, fmpq_denref(&power->rational));
            }
        }
    }
}

double num_algebraic_degree(onag_context *ctx, const onag_number *x)
{
    const object_list *generators = generators_within(ctx, x);
    if (generators == NULL || !is_algebraic(ctx, x, generators)) {
        return 0;
    }
    double degree = 1;
    for (size_t i = 0; i < generators->count; i++) {
        const generator *g = generators->items[i];
        fmpz_t order;
        fmpz_init_set_si(order, generator_is_exponential(g) ? 1 : poly_degree(g->definition));
        gather_order(ctx, order, x, g);
        for (size_t newer = i + 1; newer < generators->count; newer++) {
            const object_list *definition =
                ((const generator *)generators->items[newer])->definition;
            for (size_t k = 0; k < definition->count; k++) {
                gather_order(ctx, order, definition->items[k], g);
            }
        }
        degree *= fmpz_get_d(order);
        fmpz_clear(order);
    }
    return degree;
}

bool num_is_endless(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || num_is_form(x)) {
        return false;
    }
    const onag_number *scale = scale_of(ctx, x);
    const onag_number *height = num_height(ctx, x, scale);
    if (height == NULL) {
        return false;
    }
    const onag_number *beyond = num_mul(ctx, num_sub(ctx, num_from_long(ctx, -1), height), scale);
    return num_compare(ctx, x, num_head(ctx, x, beyond)) != 0;
}

bool num_is_endless_laurent(onag_context *ctx, const onag_number *x)
{
    const object_list *generators = generators_within(ctx, x);
    return generators != NULL && has_integer_exponents(ctx, x, generators) &&
           num_is_endless(ctx, x);
}
