#include "surreal/series/text.h"

#include "base/budget.h"
#include "surreal/polynomial/roots.h"
#include "surreal/series/generator.h"

void write_call_on(writer *out, const char *name, const onag_number *x)
{
    text_printf(out->text, "%s(", name);
    num_write(out, x);
    write_plain(out, ")");
}

onag_precedence write_natural_power(writer *out, const onag_number *power)
{
    if (num_is_one(power)) {
        return ONAG_BINDS_AS_NAME;
    }
    write_plain(out, "^");
    num_write(out, power);
    return ONAG_BINDS_AS_POWER;
}

static onag_precedence write_exp(writer *out, const generator *g, symbol_face face,
                                 const onag_number *power)
{
    (void)face;
    write_call_on(out, "exp", num_mul(out->text->ctx, power, generator_argument(g)));
    return ONAG_BINDS_AS_NAME;
}

static onag_precedence write_unit(writer *out, const generator *g, symbol_face face,
                                  const onag_number *power)
{
    if (face == FACE_LOG) {
        write_call_on(out, "log", generator_argument(g));
        return write_natural_power(out, power);
    }
    write_plain(out, "pow(");
    num_write(out, generator_argument(g));
    write_plain(out, ", ");
    num_write(out, power);
    write_plain(out, ")");
    return ONAG_BINDS_AS_NAME;
}

/* The place of the one infinitesimal root among all the roots, counted from 1. */
static size_t place_of_root(onag_context *ctx, const polynomial *p)
{
    const onag_number *x = num_unknown(ctx);
    const object_list *roots = num_roots(ctx, poly_value(ctx, p, x), x);
    size_t below = 0;
    term leading;
    while (!failed(ctx) && below < roots->count &&
           num_leading(ctx, &leading, roots->items[below]) &&
           num_sign(ctx, leading.exponent) >= 0) {
        below++;
    }
    return below + 1;
}

static onag_precedence write_root(writer *out, const generator *g, symbol_face face,
                                  const onag_number *power)
{
    (void)face;
    const polynomial *p = g->definition;
    write_plain(out, "roots(");
    for (long degree = poly_degree(p); degree >= 0; degree--) {
        if (!num_is_zero(p->items[degree])) {
            write_plain(out, degree < poly_degree(p) ? " + " : "");
            const size_t mark = write_mark(out);
            bracket_below(out, mark, num_write(out, p->items[degree]), ONAG_BINDS_AS_PRODUCT);
            text_printf(out->text, "*x^%ld", degree);
        }
    }
    text_printf(out->text, ", x)[%zu]", place_of_root(out->text->ctx, p));
    return write_natural_power(out, power);
}

static onag_precedence write_factor(writer *out, term factor)
{
    static onag_precedence (*const writers[])(writer *, const generator *, symbol_face,
                                              const onag_number *) = {
        [GENERATOR_EXP] = write_exp, [GENERATOR_UNIT] = write_unit, [GENERATOR_ROOT] = write_root};
    const generator *g = symbol_generator(factor.exponent);
    if (g->kind == GENERATOR_UNKNOWN) {
        fail(out->text->ctx, ONAG_DOMAIN, "an unknown has no value, so no exact text");
        return ONAG_BINDS_AS_NAME;
    }
    return writers[g->kind](out, g, face_of(factor.exponent), factor.coefficient);
}

/* A finite form times a monomial. */
static onag_precedence write_term(writer *out, term t)
{
    const size_t factors = num_term_count(t.exponent);
    const bool has_coefficient = factors == 0 || !num_is_one(t.coefficient);
    onag_precedence written = ONAG_BINDS_AS_NAME;
    if (has_coefficient) {
        const size_t mark = write_mark(out);
        written = bracket_below(out, mark, num_write(out, t.coefficient), ONAG_BINDS_AS_PRODUCT);
    }
    for (size_t i = 0; i < factors; i++) {
        write_plain(out, i > 0 || has_coefficient ? "*" : "");
        written = write_factor(out, t.exponent->terms[i]);
    }
    return factors + has_coefficient > 1 ? ONAG_BINDS_AS_PRODUCT : written;
}

static onag_precedence write_polynomial(writer *out, const term_list *p, onag_precedence needed)
{
    onag_context *ctx = out->text->ctx;
    const size_t start = write_mark(out);
    const size_t mark = pool_mark(ctx);
    onag_precedence written = ONAG_BINDS_AS_SUM;
    for (size_t i = 0; i < p->count && budget_poll(ctx); i++) {
        term t = p->items[i];
        const bool is_subtracted = i > 0 && num_sign(ctx, t.coefficient) < 0;
        write_plain(out, is_subtracted ? " - " : i > 0 ? " + " : "");
        t.coefficient = is_subtracted ? num_neg(ctx, t.coefficient) : t.coefficient;
        written = write_term(out, t);
        pool_drain(ctx, mark);
    }
    return bracket_below(out, start, p->count > 1 ? ONAG_BINDS_AS_SUM : written, needed);
}

onag_precedence series_write_exact(writer *out, const onag_number *x)
{
    const term_list *below = x->series.denominator;
    if (below->count == 1 && num_is_one(below->items[0].coefficient) &&
        num_is_zero(below->items[0].exponent)) {
        return write_polynomial(out, x->series.numerator, ONAG_BINDS_AS_SUM);
    }
    write_polynomial(out, x->series.numerator, ONAG_BINDS_AS_PRODUCT);
    write_plain(out, "/");
    write_polynomial(out, below, ONAG_BINDS_AS_POWER);
    return ONAG_BINDS_AS_PRODUCT;
}
