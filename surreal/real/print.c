#include "surreal/real/print.h"

#include "base/budget.h"
#include "surreal/real/real.h"

static bool is_radical(constant_recipe recipe)
{
    return num_is_rational(recipe.second) && fmpz_is_one(fmpq_numref(&recipe.second->rational));
}

static phrase call_phrase(writer *out, const char *name, const onag_number *argument)
{
    const size_t mark = write_mark(out);
    text_printf(out->text, out->notation == ONAG_LATEX ? "\\%s(" : "%s(", name);
    num_write(out, argument);
    write_plain(out, ")");
    return phrase_since(out, mark, ONAG_BINDS_AS_NAME);
}

static phrase radical_phrase(writer *out, constant_recipe recipe)
{
    const size_t mark = write_mark(out);
    const fmpz *degree = fmpq_denref(&recipe.second->rational);
    const bool is_square = fmpz_equal_si(degree, 2);
    const bool has_sign = out->notation == ONAG_UNICODE && fmpz_cmp_si(degree, 3) <= 0;
    if (has_sign) {
        write_plain(out, is_square ? "√" : "∛");
        write_plain(out, number_phrase(out, recipe.first, ONAG_BINDS_AS_NAME).text);
    } else if (out->notation == ONAG_LATEX) {
        write_plain(out, is_square ? "\\sqrt{" : "\\sqrt[");
        if (!is_square) {
            text_integer(out->text, degree);
            write_plain(out, "]{");
        }
        num_write(out, recipe.first);
        write_plain(out, "}");
    } else {
        write_plain(out, is_square ? "sqrt(" : "root(");
        num_write(out, recipe.first);
        if (!is_square) {
            write_plain(out, ", ");
            text_integer(out->text, degree);
        }
        write_plain(out, ")");
    }
    return (phrase){write_take(out, mark), ONAG_BINDS_AS_NAME,
                    has_sign || out->notation == ONAG_LATEX};
}

static phrase root_phrase(writer *out, constant_recipe recipe)
{
    onag_context *ctx = out->text->ctx;
    const size_t mark = write_mark(out);
    const phrase unknown = {"x", ONAG_BINDS_AS_NAME, false};
    write_spelled(out, "roots(", "roots(", "\\operatorname{roots}(");
    for (long power = poly_degree(recipe.defining); power >= 0; power--) {
        if (!num_is_zero(poly_at(ctx, recipe.defining, power))) {
            product_text p = product_start(out);
            product_add_real(&p, poly_at(ctx, recipe.defining, power));
            if (power > 0) {
                product_add(&p, ABOVE, raised_phrase(out, unknown, num_from_long(ctx, power)));
            }
            product_finish(&p, power == poly_degree(recipe.defining));
        }
    }
    text_printf(out->text, ", x)[%zu]", recipe.index);
    return phrase_since(out, mark, ONAG_BINDS_AS_NAME);
}

static phrase power_phrase(writer *out, constant_recipe recipe)
{
    /* Outside ASCII even a name is bracketed, since √2^x would read as the root of a power. */
    const onag_precedence needed =
        out->notation == ONAG_ASCII ? ONAG_BINDS_AS_NAME : ONAG_BINDS_AS_NUMERAL;
    return raised_phrase(out, number_phrase(out, recipe.first, needed), recipe.second);
}

static phrase constant_phrase(writer *out, constant_recipe recipe)
{
    switch (recipe.kind) {
    case CONSTANT_PI:
        return sign_phrase(out, "pi", "π", "\\pi");
    case CONSTANT_LOG:
        return call_phrase(out, "log", recipe.first);
    case CONSTANT_SIN:
        return call_phrase(out, "sin", recipe.first);
    case CONSTANT_COS:
        return call_phrase(out, "cos", recipe.first);
    case CONSTANT_TAN:
        return call_phrase(out, "tan", recipe.first);
    case CONSTANT_ATAN:
        return call_phrase(out, out->notation == ONAG_LATEX ? "arctan" : "atan", recipe.first);
    case CONSTANT_POWER:
        return is_radical(recipe) ? radical_phrase(out, recipe) : power_phrase(out, recipe);
    default:
        return root_phrase(out, recipe);
    }
}

static void add_power(product_text *p, phrase base, const onag_number *power)
{
    writer *out = p->out;
    const onag_number *size = num_abs(out->text->ctx, power);
    if (base.precedence < ONAG_BINDS_AS_NAME && !num_is_one(size)) {
        const size_t mark = write_mark(out);
        text_printf(out->text, "(%s)", base.text);
        base = phrase_since(out, mark, ONAG_BINDS_AS_NAME);
    }
    product_add(p, real_sign(power) > 0 ? ABOVE : BELOW, raised_phrase(out, base, size));
}

static void add_constants(product_text *p, const onag_number *constants)
{
    writer *out = p->out;
    onag_context *ctx = out->text->ctx;
    const term_span factors = span_of_list(real_factors(ctx, constants));
    const onag_number *power_of_e = num_zero(ctx);
    for (size_t i = 0; i < factors.count && stack_check(ctx); i++) {
        const constant_recipe recipe = real_recipe(ctx, factors.items[i].coefficient);
        const onag_number *power = factors.items[i].exponent;
        if (recipe.kind == CONSTANT_EXP) {
            power_of_e = num_add(ctx, power_of_e, num_mul(ctx, recipe.first, power));
        } else if (recipe.kind == CONSTANT_RATIO) {
            product_add_real(p, recipe.first);
            product_add(p, BELOW, bracketed_phrase(out, recipe.second));
        } else {
            p->is_negative ^= recipe.is_negated && fmpz_is_odd(fmpq_numref(&power->rational));
            add_power(p, constant_phrase(out, recipe), power);
        }
    }
    if (num_is_integer(power_of_e) && !num_is_zero(power_of_e)) {
        add_power(p, (phrase){"e", ONAG_BINDS_AS_NAME, false}, power_of_e);
    } else if (real_sign(power_of_e) != 0) {
        product_add(p, ABOVE, call_phrase(out, "exp", power_of_e));
    }
}

void product_add_real(product_text *p, const onag_number *x)
{
    onag_context *ctx = p->out->text->ctx;
    const term_span summands = span_of_list(real_summands(ctx, x));
    if (summands.count == 1) {
        product_add_rational(p, summands.items[0].coefficient);
        add_constants(p, summands.items[0].exponent);
    } else {
        p->is_negative = real_sign(x) < 0;
        product_add(p, ABOVE, bracketed_phrase(p->out, num_abs(ctx, x)));
    }
}

onag_precedence real_write_summands(writer *out, const onag_number *x, bool is_first)
{
    const term_span summands = span_of_list(real_summands(out->text->ctx, x));
    /* 4 - pi reads better than -pi + 4. */
    size_t start = 0;
    while (start < summands.count && real_sign(summands.items[start].coefficient) < 0) {
        start++;
    }
    onag_precedence written = ONAG_BINDS_AS_SUM;
    for (size_t i = 0; i < summands.count; i++) {
        const term summand = summands.items[(start + i) % summands.count];
        product_text p = product_start(out);
        product_add_rational(&p, summand.coefficient);
        add_constants(&p, summand.exponent);
        written = product_finish(&p, is_first && i == 0);
    }
    return written;
}
