/* Real powers, and the log, of 1 plus an infinitesimal. A power is stored between 0 and 1, unless
 * it is too high to multiply out. */
#include "surreal/field/quotient.h"
#include "surreal/polynomial/lattice.h"
#include "surreal/real/real.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/relation.h"
#include "surreal/series/text.h"

enum { ALWAYS_WRITTEN_POWER = 16, MAX_WRITTEN_POWER = 65536 };
static const double MAX_WRITTEN_BITS = 0x1p34;

/* A finite form over its leading term, as a monomial in the units of its squarefree factors. */
static const onag_number *form_as_monomial(onag_context *ctx, const onag_number *form)
{
    const onag_number *monomial = num_zero(ctx);
    if (num_term_count(form) < 2) {
        return monomial;
    }
    const lattice_factors factors =
        lattice_factor(ctx, terms_single(ctx, form, num_zero(ctx)), FACTOR_SQUAREFREE);
    for (size_t i = 0; i < factors.count; i++) {
        const onag_number *base = factors.bases[i]->items[0].coefficient;
        if (num_term_count(base) > 1) {
            const onag_number *unit = num_div(ctx, base, num_first_terms(ctx, base, 1));
            monomial = num_add(ctx, monomial,
                               monomial_of(ctx, generator_of_number(ctx, &UNIT_GENERATOR, unit),
                                           FACE_VALUE, num_from_long(ctx, factors.powers[i])));
        }
    }
    return monomial;
}

/* If one part of a series is a finite form times powers of exps and units, that part over its
 * leading term, as a monomial. Otherwise NULL. */
static const onag_number *part_as_monomial(onag_context *ctx, const term_list *part)
{
    const onag_number *monomial = part->items[0].exponent;
    return part->count == 1 && monomial_is_exponential(monomial)
               ? num_add(ctx, monomial, form_as_monomial(ctx, part->items[0].coefficient))
               : NULL;
}

/* A unit as a monomial in exps and units, whose powers are not reduced. */
static const onag_number *unit_as_monomial(onag_context *ctx, const onag_number *unit)
{
    if (failed(ctx)) {
        return NULL;
    }
    if (unit->kind != NUMBER_SERIES) {
        const onag_number *above = form_as_monomial(ctx, numerator_of(unit));
        return num_sub(ctx, above, form_as_monomial(ctx, denominator_of(ctx, unit)));
    }
    const onag_number *above = part_as_monomial(ctx, unit->series.numerator);
    const onag_number *below = part_as_monomial(ctx, unit->series.denominator);
    return above != NULL && below != NULL
               ? num_sub(ctx, above, below)
               : monomial_of(ctx, generator_of_number(ctx, &UNIT_GENERATOR, unit), FACE_VALUE,
                             num_one(ctx));
}

const onag_number *unit_power(onag_context *ctx, const onag_number *unit, const onag_number *power)
{
    return monomial_value(ctx, num_mul(ctx, unit_as_monomial(ctx, unit), power));
}

const onag_number *unit_log(onag_context *ctx, const onag_number *unit)
{
    return monomial_log(ctx, unit_as_monomial(ctx, unit));
}

/* Estimates from below the size of a form's nth power. With steps down from its leading exponent
 * in r classes it has binomial(n + r, r) terms, whose coefficients grow evenly towards the last. */
static bool form_power_is_small(onag_context *ctx, const onag_number *x, double n)
{
    const size_t count = num_term_count(x);
    if (count < 2) {
        return true;
    }
    double terms = 1;
    double classes = 0;
    const onag_number *before = num_zero(ctx);
    for (size_t i = 1; i < count && terms <= MAX_TERMS; i++) {
        const onag_number *step = num_sub(ctx, x->terms[0].exponent, x->terms[i].exponent);
        if (compare_classes(ctx, step, before) > 0) {
            classes++;
            terms *= (n + classes) / classes;
        }
        before = step;
    }
    const onag_number *ratio =
        num_div(ctx, x->terms[count - 1].coefficient, x->terms[0].coefficient);
    const double height = num_is_rational(ratio) ? (double)fmpq_height_bits(&ratio->rational) : 1;
    return terms <= MAX_TERMS && terms * n * height / (classes + 1) <= MAX_WRITTEN_BITS;
}

bool power_is_written_out(onag_context *ctx, const onag_number *x, const onag_number *n)
{
    if (failed(ctx) || fmpq_cmp_si(&n->rational, MAX_WRITTEN_POWER) > 0) {
        return false;
    }
    const double power = fmpq_get_d(&n->rational);
    return power <= ALWAYS_WRITTEN_POWER ||
           (form_power_is_small(ctx, numerator_of(x), power) &&
            form_power_is_small(ctx, denominator_of(ctx, x), power));
}

static bool has_whole_part(onag_context *ctx, const generator *g, const onag_number *power)
{
    return (real_sign(power) < 0 || real_compare(ctx, power, num_one(ctx)) >= 0) &&
           power_is_written_out(ctx, generator_argument(g),
                                num_abs(ctx, real_floor(ctx, power, 0)));
}

static const onag_number *multiply_out(onag_context *ctx, const generator *g,
                                       const onag_number *power)
{
    const onag_number *whole = real_floor(ctx, power, 0);
    return num_mul(ctx, num_pow(ctx, generator_argument(g), whole),
                   symbol_value(ctx, g, FACE_VALUE, num_sub(ctx, power, whole)));
}

static truncated expand_unit(expander *work, const generator *g, symbol_face face,
                             const onag_number *power)
{
    truncation *job = &work->job;
    onag_context *ctx = job->ctx;
    truncated rest = expand_number(work, generator_argument(g));
    const onag_number *constant = truncated_take_constant(job, &rest);
    if (!expander_can_go_on(work)) {
        return (truncated){0};
    }
    rest = truncated_scale(job, rest, num_div(ctx, num_one(ctx), constant));
    if (face == FACE_LOG) {
        return truncated_add(job, truncated_constant(job, unit_log(ctx, constant)),
                             truncated_log(job, rest));
    }
    return truncated_scale(job, truncated_power(job, rest, power),
                           unit_power(ctx, constant, power));
}

static const onag_number *log_symbol(onag_context *ctx, const generator *g)
{
    return symbol_value(ctx, g, FACE_LOG, num_one(ctx));
}

static const onag_number *mismatch_of_values(onag_context *ctx, const generator *g,
                                             const onag_number *monomial)
{
    return num_sub(ctx, generator_argument(g), monomial_value(ctx, monomial));
}

static const polynomial *radical_equation(onag_context *ctx, const generator *g,
                                          const onag_number *order)
{
    return poly_binomial(ctx, order, generator_argument(g));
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

static const onag_number *unit_of(onag_context *ctx, const object_list *definition,
                                  symbol_face face, const onag_number *power)
{
    return face == FACE_LOG ? num_pow(ctx, unit_log(ctx, definition->items[0]), power)
                            : unit_power(ctx, definition->items[0], power);
}

static const onag_number *derive_unit(onag_context *ctx, const generator *g,
                                      const object_list *derivatives)
{
    return num_div(ctx, derivatives->items[0], generator_argument(g));
}

const generator_kind UNIT_GENERATOR = {
    .expand = expand_unit,
    .write = write_unit,
    .with_definition = unit_of,
    .derivative = derive_unit,
    .log = log_symbol,
    .mismatch = mismatch_of_values,
    .is_reducible = has_whole_part,
    .reduce = multiply_out,
    .equation = radical_equation,
    .eliminate = eliminate_exponential,
    .is_independent = exponential_is_independent,
};
