#include "surreal/series/text.h"

#include "base/budget.h"
#include "surreal/series/kind.h"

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

static onag_precedence write_factor(writer *out, term factor)
{
    const generator *g = symbol_generator(factor.exponent);
    if (g->kind->is_variable) {
        fail(out->text->ctx, ONAG_DOMAIN, "an unknown has no value, so no exact text");
        return ONAG_BINDS_AS_NAME;
    }
    return g->kind->write(out, g, face_of(factor.exponent), factor.coefficient);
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
