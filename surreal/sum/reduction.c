#include "surreal/sum/reduction.h"

#include "base/budget.h"
#include "surreal/sum/sum.h"

#include <stdlib.h>

/* above/pole^order */
typedef struct fraction {
    const polynomial *above;
    const polynomial *pole;
    long order;
} fraction;

/* With h(k + 1)/h(k) = rise(k)/fall(k), the sum is always that of (whole + the fractions)*h from
 * the start on, plus edge*h(start). */
typedef struct reducer {
    onag_context *ctx;
    const polynomial *rise;
    const polynomial *fall;
    const onag_number *start;
    const polynomial *whole;
    const onag_number *edge;
} reducer;

static const polynomial *shifted(onag_context *ctx, const polynomial *p, long by)
{
    return poly_shift(ctx, p, num_from_long(ctx, by));
}

/* The product of the k + a whose rising factorials have powers of this sign. */
static const polynomial *factors_of_sign(onag_context *ctx, const onag_number *rising, int sign)
{
    const polynomial *product = poly_constant(ctx, num_one(ctx));
    for (size_t i = 0; i < num_term_count(rising); i++) {
        const term t = num_term(ctx, rising, i);
        const long power = sign * fmpz_get_si(fmpq_numref(&t.coefficient->rational));
        product = poly_times(ctx, product, poly_power(ctx, poly_linear(ctx, t.exponent), power));
    }
    return product;
}

/* The p of least degree with p*factor = above, modulo the modulus. */
static const polynomial *divided_modulo(onag_context *ctx, const polynomial *above,
                                        const polynomial *factor, const polynomial *modulus)
{
    const polynomial *inverse = poly_inverse(ctx, poly_remainder(ctx, factor, modulus), modulus);
    return poly_remainder(ctx, poly_times(ctx, poly_remainder(ctx, above, modulus), inverse),
                          modulus);
}

/* Moves a pole by one step, using that the sum of f(k + 1)*h(k + 1) - f(k)*h(k) telescopes. The f
 * is a multiple of what the ratio of h would divide by, so that no other pole appears. */
static fraction move_pole(reducer *job, fraction part, int step)
{
    onag_context *ctx = job->ctx;
    const polynomial *below = poly_power(ctx, part.pole, part.order);
    const polynomial *moved_below = shifted(ctx, below, step);
    const polynomial *fall_before = shifted(ctx, job->fall, -1);
    const polynomial *cancelled = step > 0 ? fall_before : job->rise;
    const polynomial *p = divided_modulo(ctx, part.above, cancelled, below);
    const polynomial *f = poly_times(ctx, p, cancelled);
    const polynomial *moved =
        poly_times(ctx, shifted(ctx, p, step), step > 0 ? job->rise : fall_before);
    const onag_number *edge = num_div(ctx, poly_value(ctx, step > 0 ? f : moved, job->start),
                                      poly_value(ctx, step > 0 ? below : moved_below, job->start));
    job->edge = step > 0 ? num_add(ctx, job->edge, edge) : num_sub(ctx, job->edge, edge);
    job->whole =
        poly_add_multiple(ctx, job->whole, num_from_long(ctx, -1), poly_quotient(ctx, f, below));
    job->whole =
        poly_add_multiple(ctx, job->whole, num_one(ctx), poly_quotient(ctx, moved, moved_below));
    return (fraction){poly_remainder(ctx, moved, moved_below), shifted(ctx, part.pole, step),
                      part.order};
}

/* The shift of the index that takes a pole to its place; see basic_sum. */
static long steps_to_place(const reducer *job, const polynomial *pole)
{
    onag_context *ctx = job->ctx;
    const long degree = poly_degree(pole);
    const onag_number *c = num_div(ctx, poly_at(ctx, pole, degree - 1), num_from_long(ctx, degree));
    const onag_number *steps = num_sub(ctx, num_one(ctx), num_ceil(ctx, c));
    const long count = count_of_terms(ctx, num_abs(ctx, steps)) * num_sign(ctx, steps);
    return count - (poly_degree(poly_remainder(ctx, job->fall, shifted(ctx, pole, count))) < 0);
}

static void add_basic(onag_context *ctx, reduction *out, basic_sum added)
{
    for (basic_sum **link = &out->rest; *link != NULL && !failed(ctx); link = &(*link)->next) {
        basic_sum *same = *link;
        if (same->degree == added.degree && same->order == added.order &&
            poly_identical(ctx, same->pole, added.pole)) {
            added.weight = num_add(ctx, added.weight, same->weight);
            *link = same->next;
            break;
        }
    }
    basic_sum *kept = num_sign(ctx, added.weight) != 0 ? pool_array(ctx, 1, sizeof *kept) : NULL;
    if (kept != NULL) {
        added.next = out->rest;
        *kept = added;
        out->rest = kept;
    }
}

static void reduce_fraction(reducer *job, reduction *out, fraction part)
{
    onag_context *ctx = job->ctx;
    const long steps = steps_to_place(job, part.pole);
    const size_t mark = pool_mark(ctx);
    for (long i = 0; i < labs(steps) && budget_poll(ctx); i++) {
        part = move_pole(job, part, steps > 0 ? 1 : -1);
        object_list *live = list_new(ctx);
        list_push(ctx, live, part.above);
        list_push(ctx, live, part.pole);
        list_push(ctx, live, job->whole);
        list_push(ctx, live, job->edge);
        pool_keep(ctx, mark, live);
    }
    for (long order = part.order; order > 0 && !failed(ctx); order--) {
        const polynomial *digit = poly_remainder(ctx, part.above, part.pole);
        part.above = poly_quotient(ctx, part.above, part.pole);
        for (long degree = 0; degree <= poly_degree(digit); degree++) {
            add_basic(ctx, out, (basic_sum){digit->items[degree], degree, part.pole, order, NULL});
        }
    }
}

/* Lowers the degree with f = fall(k - 1)*k^n, for as long as the sum that telescopes reaches it. */
static void reduce_whole(reducer *job, reduction *out)
{
    onag_context *ctx = job->ctx;
    const onag_number *minus_one = num_from_long(ctx, -1);
    const polynomial *one = poly_constant(ctx, num_one(ctx));
    const polynomial *fall_before = shifted(ctx, job->fall, -1);
    const long gain =
        FLINT_MAX(poly_degree(poly_add_multiple(ctx, job->rise, minus_one, job->fall)),
                  poly_degree(job->fall) - 1);
    for (long degree = poly_degree(job->whole); degree >= 0 && budget_poll(ctx); degree--) {
        const onag_number *top = poly_at(ctx, job->whole, degree);
        const polynomial *p =
            poly_binomial(ctx, num_from_long(ctx, FLINT_MAX(degree - gain, 0)), num_zero(ctx));
        const polynomial *f = poly_times(ctx, p, fall_before);
        const polynomial *change =
            poly_add_multiple(ctx, poly_times(ctx, shifted(ctx, p, 1), job->rise), minus_one, f);
        if (poly_degree(change) != degree) {
            add_basic(ctx, out, (basic_sum){top, degree, one, 0, NULL});
            continue;
        }
        const onag_number *times = num_neg(ctx, num_div(ctx, top, poly_at(ctx, change, degree)));
        job->whole = poly_add_multiple(ctx, job->whole, times, change);
        job->edge = num_add(ctx, job->edge, num_mul(ctx, times, poly_value(ctx, f, job->start)));
    }
}

summand basic_summand(onag_context *ctx, const summand *t, const basic_sum *basic)
{
    return (summand){.above = poly_binomial(ctx, num_from_long(ctx, basic->degree), num_zero(ctx)),
                     .below = poly_power(ctx, basic->pole, basic->order),
                     .ratio = t->ratio,
                     .rising = t->rising};
}

static const onag_sequence *as_term(onag_context *ctx, const summand *t, const basic_sum *basic)
{
    const summand plain = basic_summand(ctx, t, basic);
    return seq_times(ctx, summand_coefficient(ctx, &plain), seq_geometric(ctx, t->ratio));
}

reduction reduce_summand(onag_context *ctx, const summand *t, const onag_number *start)
{
    reduction out = {NULL, NULL};
    reducer job = {ctx,
                   poly_add_multiple(ctx, NULL, t->ratio, factors_of_sign(ctx, t->rising, 1)),
                   factors_of_sign(ctx, t->rising, -1),
                   start,
                   poly_quotient(ctx, t->above, t->below),
                   num_zero(ctx)};
    const object_list *poles = poly_rational_factors(ctx, t->below);
    for (size_t i = 0; !failed(ctx) && i < poles->count; i++) {
        fraction part = {.pole = poles->items[i]};
        const polynomial *others = t->below;
        for (; poly_degree(poly_remainder(ctx, others, part.pole)) < 0 && budget_poll(ctx);
             part.order++) {
            others = poly_quotient(ctx, others, part.pole);
        }
        part.above = divided_modulo(ctx, t->above, others, poly_power(ctx, part.pole, part.order));
        reduce_fraction(&job, &out, part);
    }
    reduce_whole(&job, &out);
    out.known =
        num_mul(ctx, job.edge, seq_element(ctx, as_term(ctx, t, &(basic_sum){0}), job.start));
    for (const basic_sum *basic = out.rest; basic != NULL; basic = basic->next) {
        const onag_number *early = sum_before(ctx, as_term(ctx, t, basic), num_one(ctx), start);
        out.known = num_sub(ctx, out.known, num_mul(ctx, basic->weight, early));
    }
    return out;
}
