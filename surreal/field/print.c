/* Numbers as text that reads back. */
#include "surreal/field/number.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/field/storage.h"
#include "surreal/real/real.h"

#include <string.h>

enum { BRIEF_LENGTH = 120, BRIEF_TERMS = 3 };

typedef enum side { ABOVE, BELOW } side;

typedef struct factor_row {
    text_buffer text;
    size_t count;
    bool is_numeral;
} factor_row;

/* A signed fraction of two products. */
typedef struct product {
    onag_context *ctx;
    onag_notation notation;
    bool is_negative;
    factor_row rows[2];
} product;

static const char *spell(onag_notation notation, const char *ascii, const char *unicode,
                         const char *latex)
{
    return notation == ONAG_UNICODE ? unicode : notation == ONAG_LATEX ? latex : ascii;
}

/* These return text in the pool. */
static const char *number_text(onag_context *ctx, const onag_number *x, onag_notation notation)
{
    text_buffer text = text_start(ctx);
    num_print(&text, x, notation);
    return text_to_pool(&text);
}

static const char *join(onag_context *ctx, const char *before, const char *middle,
                        const char *after)
{
    text_buffer text = text_start(ctx);
    text_append(&text, before);
    text_append(&text, middle);
    text_append(&text, after);
    return text_to_pool(&text);
}

static const char *bracketed(onag_context *ctx, const onag_number *x, onag_notation notation)
{
    return join(ctx, "(", number_text(ctx, x, notation), ")");
}

static bool is_natural(const onag_number *x)
{
    return num_is_integer(x) && real_sign(x) >= 0;
}

static bool is_radical(constant_recipe recipe)
{
    return num_is_rational(recipe.second) && fmpz_is_one(fmpq_numref(&recipe.second->rational));
}

/* Whether a constant prints as a name or a call. */
static bool is_closed(constant_recipe recipe)
{
    if (recipe.kind == CONSTANT_EXP) {
        return num_is_one(recipe.first) || !num_is_integer(recipe.first);
    }
    return !recipe.is_negated && recipe.kind != CONSTANT_RATIO &&
           (recipe.kind != CONSTANT_POWER || is_radical(recipe));
}

/* Whether x needs no brackets as a base or an exponent. */
static bool is_plain(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || x->kind != NUMBER_IRRATIONAL) {
        return is_natural(x) || num_is_atom(x) || num_identical(ctx, x, num_omega(ctx));
    }
    const term_span summands = span_of_list(real_summands(ctx, x));
    if (summands.count != 1 || !num_is_one(summands.items[0].coefficient)) {
        return false;
    }
    const term_span factors = span_of_list(real_factors(ctx, summands.items[0].exponent));
    return factors.count == 1 && num_is_one(factors.items[0].exponent) &&
           is_closed(real_recipe(ctx, factors.items[0].coefficient));
}

static const char *operand(onag_context *ctx, const onag_number *x, onag_notation notation)
{
    return is_plain(ctx, x) ? number_text(ctx, x, notation) : bracketed(ctx, x, notation);
}

static const char *raised(onag_context *ctx, const char *base, const onag_number *exponent,
                          onag_notation notation)
{
    if (num_is_one(exponent)) {
        return base;
    }
    text_buffer text = text_start(ctx);
    text_append(&text, base);
    if (notation == ONAG_LATEX) {
        text_append(&text, "^{");
        num_print(&text, exponent, notation);
        text_append(&text, "}");
    } else if (notation == ONAG_UNICODE && is_natural(exponent)) {
        text_superscript(&text, number_text(ctx, exponent, notation));
    } else {
        const bool is_bare = is_plain(ctx, exponent);
        text_append(&text, is_bare ? "^" : "^(");
        num_print(&text, exponent, notation);
        text_append(&text, is_bare ? "" : ")");
    }
    return text_to_pool(&text);
}

static product product_start(onag_context *ctx, onag_notation notation)
{
    return (product){.ctx = ctx,
                     .notation = notation,
                     .rows = {{.text = text_start(ctx)}, {.text = text_start(ctx)}}};
}

/* Only a numeral multiplies without a sign, and only before a symbol. */
static bool follows_numeral(const char *factor)
{
    static const char *const symbols[] = {"ω",       "π",    "ε",      "√",           "∛",
                                          "\\omega", "\\pi", "\\sqrt", "\\varepsilon"};
    for (size_t i = 0; i < sizeof symbols / sizeof symbols[0]; i++) {
        if (strncmp(factor, symbols[i], strlen(symbols[i])) == 0) {
            return true;
        }
    }
    return false;
}

static void add_factor(product *p, side where, const char *factor)
{
    factor_row *row = &p->rows[where];
    if (row->count > 0 && !(row->is_numeral && follows_numeral(factor))) {
        text_choose(&row->text, p->notation, "*", "·", " \\cdot ");
    }
    text_append(&row->text, factor);
    row->count++;
    row->is_numeral = false;
}

/* The first factor of a product. */
static void add_rational(product *p, const onag_number *q)
{
    if (failed(p->ctx)) {
        return;
    }
    p->is_negative = real_sign(q) < 0;
    fmpz_t size;
    fmpz_init(size);
    for (side where = ABOVE; where <= BELOW; where++) {
        fmpz_abs(size, where == ABOVE ? fmpq_numref(&q->rational) : fmpq_denref(&q->rational));
        if (!fmpz_is_one(size)) {
            text_integer(&p->rows[where].text, size);
            p->rows[where].count = 1;
            p->rows[where].is_numeral = true;
        }
    }
    fmpz_clear(size);
}

/* Appends the product as the next term of a sum, and frees it. */
static void product_finish(text_buffer *text, product *p, bool is_first)
{
    if (p->is_negative) {
        text_append(text, is_first ? spell(p->notation, "-", "−", "-")
                                   : spell(p->notation, " - ", " − ", " - "));
    } else if (!is_first) {
        text_append(text, " + ");
    }
    const bool is_fraction = p->rows[BELOW].count > 0;
    const bool is_latex = p->notation == ONAG_LATEX;
    text_append(text, is_fraction && is_latex ? "\\frac{" : "");
    text_append(text, p->rows[ABOVE].count > 0 ? text_string(&p->rows[ABOVE].text) : "1");
    if (is_fraction) {
        const bool has_brackets = p->rows[BELOW].count > 1;
        text_append(text, is_latex ? "}{" : has_brackets ? "/(" : "/");
        text_append(text, text_string(&p->rows[BELOW].text));
        text_append(text, is_latex ? "}" : has_brackets ? ")" : "");
    }
    text_free(&p->rows[ABOVE].text);
    text_free(&p->rows[BELOW].text);
}

static const char *radical_text(onag_context *ctx, constant_recipe recipe, onag_notation notation)
{
    const fmpz *degree = fmpq_denref(&recipe.second->rational);
    const char *index = number_text(ctx, num_from_fmpz(ctx, degree), notation);
    const bool is_square = fmpz_equal_si(degree, 2);
    if (notation == ONAG_UNICODE && fmpz_cmp_si(degree, 3) <= 0) {
        return join(ctx, is_square ? "√" : "∛", operand(ctx, recipe.first, notation), "");
    }
    const char *radicand = number_text(ctx, recipe.first, notation);
    if (notation == ONAG_LATEX) {
        return join(ctx, is_square ? "\\sqrt{" : join(ctx, "\\sqrt[", index, "]{"), radicand, "}");
    }
    return is_square ? join(ctx, "sqrt(", radicand, ")")
                     : join(ctx, "root(", radicand, join(ctx, ", ", index, ")"));
}

static void add_real(product *p, const onag_number *x);

static const char *root_text(onag_context *ctx, constant_recipe recipe, onag_notation notation)
{
    text_buffer text = text_start(ctx);
    text_choose(&text, notation, "roots(", "roots(", "\\operatorname{roots}(");
    for (long power = poly_degree(recipe.defining); power >= 0; power--) {
        if (!num_is_zero(poly_at(ctx, recipe.defining, power))) {
            product p = product_start(ctx, notation);
            add_real(&p, poly_at(ctx, recipe.defining, power));
            if (power > 0) {
                add_factor(&p, ABOVE, raised(ctx, "x", num_from_long(ctx, power), notation));
            }
            product_finish(&text, &p, power == poly_degree(recipe.defining));
        }
    }
    text_printf(&text, ", x)[%zu]", recipe.index);
    return text_to_pool(&text);
}

static const char *constant_text(onag_context *ctx, constant_recipe recipe, onag_notation notation)
{
    switch (recipe.kind) {
    case CONSTANT_PI:
        return spell(notation, "pi", "π", "\\pi");

    case CONSTANT_LOG:
        return join(ctx, spell(notation, "log", "log", "\\log"),
                    bracketed(ctx, recipe.first, notation), "");
    case CONSTANT_POWER:
        return is_radical(recipe) ? radical_text(ctx, recipe, notation)
                                  : raised(ctx,
                                           notation == ONAG_ASCII || is_natural(recipe.first)
                                               ? operand(ctx, recipe.first, notation)
                                               : bracketed(ctx, recipe.first, notation),
                                           recipe.second, notation);
    default:
        return root_text(ctx, recipe, notation);
    }
}

static bool is_sum(onag_context *ctx, const onag_number *x)
{
    return num_is_real(x) ? span_of_list(real_summands(ctx, x)).count > 1 : num_term_count(x) > 1;
}

static void add_constants(product *p, const onag_number *constants)
{
    onag_context *ctx = p->ctx;
    const term_span factors = span_of_list(real_factors(ctx, constants));
    const onag_number *power_of_e = num_zero(ctx);
    for (size_t i = 0; i < factors.count && stack_check(ctx); i++) {
        constant_recipe recipe = real_recipe(ctx, factors.items[i].coefficient);
        const onag_number *power = factors.items[i].exponent;
        if (recipe.kind == CONSTANT_EXP) {
            power_of_e = num_add(ctx, power_of_e, num_mul(ctx, recipe.first, power));
            continue;
        }
        if (recipe.kind == CONSTANT_RATIO) {
            add_real(p, recipe.first);
            add_factor(p, BELOW,
                       p->notation == ONAG_LATEX ? bracketed(ctx, recipe.second, p->notation)
                                                 : operand(ctx, recipe.second, p->notation));
            continue;
        }
        p->is_negative ^= recipe.is_negated && fmpz_is_odd(fmpq_numref(&power->rational));
        recipe.is_negated = false;
        const char *base = constant_text(ctx, recipe, p->notation);
        const side where = real_sign(power) > 0 ? ABOVE : BELOW;
        power = num_abs(ctx, power);
        base = is_closed(recipe) || num_is_one(power) ? base : join(ctx, "(", base, ")");
        add_factor(p, where, raised(ctx, base, power, p->notation));
    }
    if (num_is_integer(power_of_e) && !num_is_zero(power_of_e)) {
        add_factor(p, real_sign(power_of_e) > 0 ? ABOVE : BELOW,
                   raised(ctx, "e", num_abs(ctx, power_of_e), p->notation));
    } else if (real_sign(power_of_e) != 0) {
        add_factor(p, ABOVE,
                   join(ctx, spell(p->notation, "exp", "exp", "\\exp"),
                        bracketed(ctx, power_of_e, p->notation), ""));
    }
}

/* The start of a product. */
static void add_real(product *p, const onag_number *x)
{
    onag_context *ctx = p->ctx;
    const term_span summands = span_of_list(real_summands(ctx, x));
    if (summands.count == 1) {
        add_rational(p, summands.items[0].coefficient);
        add_constants(p, summands.items[0].exponent);
    } else {
        p->is_negative = real_sign(x) < 0;
        add_factor(p, ABOVE, bracketed(ctx, num_abs(ctx, x), p->notation));
    }
}

static void print_real(text_buffer *text, const onag_number *x, onag_notation notation,
                       bool is_first)
{
    const term_span summands = span_of_list(real_summands(text->ctx, x));
    /* 4 - pi reads better than -pi + 4. */
    size_t start = 0;
    while (start < summands.count && real_sign(summands.items[start].coefficient) < 0) {
        start++;
    }
    for (size_t i = 0; i < summands.count; i++) {
        const term summand = summands.items[(start + i) % summands.count];
        product p = product_start(text->ctx, notation);
        add_rational(&p, summand.coefficient);
        add_constants(&p, summand.exponent);
        product_finish(text, &p, is_first && i == 0);
    }
}

static const char *omega_power_text(onag_context *ctx, const onag_number *exponent,
                                    onag_notation notation)
{
    if (!num_is_atom(exponent)) {
        return raised(ctx, spell(notation, "w", "ω", "\\omega"), exponent, notation);
    }
    text_buffer text = text_start(ctx);
    text_ordinal(&text, exponent->form.atom, notation);
    return text_to_pool(&text);
}

static void print_form(text_buffer *text, const onag_number *x, onag_notation notation)
{
    onag_context *ctx = text->ctx;
    if (num_is_rational(x)) {
        text_rational(text, &x->rational, notation);
        return;
    }
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < num_term_count(x) && budget_poll(ctx); i++) {
        const term t = num_term(ctx, x, i);
        const int sign = num_sign(ctx, t.exponent);
        if (sign == 0) {
            print_real(text, t.coefficient, notation, i == 0);
        } else {
            product p = product_start(ctx, notation);
            add_real(&p, t.coefficient);
            add_factor(&p, sign > 0 ? ABOVE : BELOW,
                       omega_power_text(ctx, num_abs(ctx, t.exponent), notation));
            product_finish(text, &p, i == 0);
        }
        pool_drain(ctx, mark);
    }
}

static void print_quotient(text_buffer *text, const onag_number *x, onag_notation notation)
{
    onag_context *ctx = text->ctx;
    const bool is_negative = num_sign(ctx, x) < 0;
    const onag_number *above = num_abs(ctx, x->quotient.numerator);
    product p = product_start(ctx, notation);
    p.is_negative = is_negative;
    const bool is_latex = notation == ONAG_LATEX;
    /* A positive multiple of a negative constant is written with a minus. */
    const bool has_brackets =
        !is_latex && (is_sum(ctx, above) || number_text(ctx, above, ONAG_ASCII)[0] == '-');
    add_factor(&p, ABOVE, (has_brackets ? bracketed : number_text)(ctx, above, notation));
    add_factor(&p, BELOW,
               (is_latex ? number_text : bracketed)(ctx, x->quotient.denominator, notation));
    product_finish(text, &p, true);
}

static void print_series(text_buffer *text, const onag_number *x, onag_notation notation,
                         size_t count)
{
    onag_context *ctx = text->ctx;
    const onag_number *start = num_first_terms(ctx, x, count < SIZE_MAX ? count + 1 : count);
    print_form(text, num_first_terms(ctx, start, count), notation);
    if (num_term_count(start) > count) {
        text_choose(text, notation, " + ...", " + …", " + \\dots");
    }
}

void num_print(text_buffer *text, const onag_number *x, onag_notation notation)
{
    if (!stack_check(text->ctx)) {
        return;
    }
    const size_t mark = pool_mark(text->ctx);
    if (num_is_form(x)) {
        print_form(text, x, notation);
    } else if (x->kind == NUMBER_QUOTIENT) {
        print_quotient(text, x, notation);
    } else {
        print_series(text, x, notation, text->ctx->series_terms);
    }
    pool_drain(text->ctx, mark);
}

const char *num_brief(onag_context *ctx, const onag_number *x)
{
    text_buffer text = text_start(ctx);
    if (!failed(ctx) && (x->kind == NUMBER_SERIES || num_term_count(x) > BRIEF_LENGTH)) {
        print_series(&text, x, ONAG_ASCII, BRIEF_TERMS);
    } else {
        num_print(&text, x, ONAG_ASCII);
    }
    if (text.length > BRIEF_LENGTH) {
        text_truncate(&text, BRIEF_LENGTH);
        text_append(&text, "...");
    }
    return text_to_pool(&text);
}
