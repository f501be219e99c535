/* The log of a monomial such as w^(1/(w + 1)), which is log(log(w)) - log(log(log(w))) + ... Each
 * term is on a narrower scale than the last, so the series has no scale of its own (unscaled.h). */
#include "surreal/field/exponent_map.h"

#include "base/budget.h"
#include "surreal/field/gonshor.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/text.h"

static const generator_kind LOG_TAIL_GENERATOR;

static const onag_number *leading_exponent_of_log(onag_context *ctx, const onag_number *a)
{
    term leading;
    return num_leading(ctx, &leading, a) ? gonshor_h(ctx, leading.exponent) : NULL;
}

/* The generator's value is log(w^a) over this, which makes it infinitesimal. */
static const onag_number *divisor_of(onag_context *ctx, const onag_number *a)
{
    const onag_number *top = leading_exponent_of_log(ctx, a);
    return num_omega_power(ctx, num_add(ctx, top, top));
}

const onag_number *log_tail_divisor(onag_context *ctx, const generator *g)
{
    return g->kind == &LOG_TAIL_GENERATOR ? divisor_of(ctx, generator_argument(g)) : num_one(ctx);
}

const onag_number *log_tail(onag_context *ctx, const onag_number *a)
{
    term leading;
    if (num_is_form(a) || !num_leading(ctx, &leading, a)) {
        return monomial_logarithm(ctx, a);
    }
    /* Real multiples share a generator. */
    a = num_div(ctx, a, leading.coefficient);
    const generator *g = generator_of_number(ctx, &LOG_TAIL_GENERATOR, a);
    return num_mul(ctx, num_mul(ctx, leading.coefficient, divisor_of(ctx, a)),
                   symbol_value(ctx, g, FACE_VALUE, num_one(ctx)));
}

/* The real r for which r*log(w^a) is the summand of x that is linear in g, or 0. */
static const onag_number *multiple_in(onag_context *ctx, const onag_number *x, const generator *g)
{
    const term_span parts = span_of_list(series_split(ctx, x, g));
    for (size_t i = 0; i < parts.count && !failed(ctx) && x->kind == NUMBER_SERIES; i++) {
        if (num_is_one(monomial_power(ctx, parts.items[i].exponent, g, FACE_VALUE))) {
            const onag_number *below =
                num_mul(ctx, series_denominator(ctx, x), divisor_of(ctx, generator_argument(g)));
            const onag_number *multiple = num_div(ctx, parts.items[i].coefficient, below);
            return num_is_real(multiple) ? multiple : num_zero(ctx);
        }
    }
    return num_zero(ctx);
}

const onag_number *take_log_tails(onag_context *ctx, const onag_number **x)
{
    const onag_number *sum = num_zero(ctx);
    const object_list *generators =
        newest_generator(*x) != NULL ? generators_within(ctx, *x) : NULL;
    for (size_t i = 0; generators != NULL && i < generators->count && budget_poll(ctx); i++) {
        const generator *g = generators->items[i];
        if (g->kind == &LOG_TAIL_GENERATOR) {
            const onag_number *a = num_mul(ctx, multiple_in(ctx, *x, g), generator_argument(g));
            *x = num_sub(ctx, *x, log_tail(ctx, a));
            sum = num_add(ctx, sum, a);
        }
    }
    return sum;
}

/* The exponent of the divisor. */
static const onag_number *shift_of(onag_context *ctx, const generator *g)
{
    return num_term(ctx, divisor_of(ctx, generator_argument(g)), 0).exponent;
}

static const onag_number *partial_log(onag_context *ctx, const onag_number **next_exponent,
                                      const generator *g, size_t count)
{
    const onag_number *a = generator_argument(g);
    const onag_number *start = num_first_terms(ctx, a, count);
    const onag_number *next = leading_exponent_of_log(ctx, num_sub(ctx, a, start));
    /* If a has ended, any exponent bounds the rest. */
    *next_exponent =
        next != NULL ? num_sub(ctx, next, shift_of(ctx, g)) : num_from_long(ctx, -(long)count);
    return num_div(ctx, monomial_logarithm(ctx, start), divisor_of(ctx, a));
}

/* Each term of a monomial's log is infinite. */
static bool log_lies_above(onag_context *ctx, const generator *g, const onag_number *exponent)
{
    return num_sign(ctx, num_add(ctx, exponent, shift_of(ctx, g))) <= 0;
}

static onag_precedence write_tail(writer *out, const generator *g, symbol_face face,
                                  const onag_number *power)
{
    (void)face;
    write_call_on(out, "(log(w^", generator_argument(g));
    write_call_on(out, ")/", divisor_of(out->text->ctx, generator_argument(g)));
    write_plain(out, ")");
    return write_natural_power(out, power);
}

static const generator_kind LOG_TAIL_GENERATOR = {
    .write = write_tail,
    .partial_sum = partial_log,
    .lies_above = log_lies_above,
};
