#include "surreal/sum/generator.h"

#include "base/budget.h"
#include "surreal/calculus/functions.h"
#include "surreal/field/storage.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/text.h"
#include "surreal/sum/signs.h"
#include "surreal/sum/sum.h"

/* Shifts of the index are tried up to this size, against so many of the newest generators. */
enum { MAX_SHIFT = 8, MAX_COMPARED = 32 };

typedef struct held_rule {
    object base;
    sum_rule rule;
} held_rule;

static const generator_kind SUM_GENERATOR;

const sum_rule *sum_rule_of(const generator *g)
{
    return g->kind == &SUM_GENERATOR ? &((const held_rule *)g->rule)->rule : NULL;
}

static const onag_number *index_plus(onag_context *ctx, const onag_number *index, long steps)
{
    return num_add(ctx, index, num_from_long(ctx, steps));
}

static const onag_sequence *term_of(onag_context *ctx, const sum_rule *rule)
{
    return seq_times(ctx, seq_times(ctx, rule->coefficient, seq_geometric(ctx, rule->unit)),
                     seq_omega_power(ctx, rule->exponent));
}

/* ---- The kind ---- */

static const onag_number *partial_sum(onag_context *ctx, const onag_number **next_exponent,
                                      const generator *g, size_t count)
{
    const sum_rule *rule = sum_rule_of(g);
    const onag_number *end = index_plus(ctx, rule->first, (long)count);
    *next_exponent = seq_element(ctx, rule->exponent, end);
    return sum_before(ctx, term_of(ctx, rule), rule->first, end);
}

static bool lies_above(onag_context *ctx, const generator *g, const onag_number *exponent)
{
    const sum_rule *rule = sum_rule_of(g);
    const onag_sequence *exponents = seq_over(ctx, rule->exponent, rule->first, NULL);
    return num_is_one(rule->unit) &&
           gap_side(ctx, exponent, seq_bound(ctx, exponents, DOWN).gap) == DOWN;
}

/* The terms are expanded one by one, as their sum would be a large quotient if there is a unit. */
static truncated expand_sum(expander *work, const generator *g, symbol_face face,
                            const onag_number *power)
{
    (void)face;
    (void)power;
    onag_context *ctx = work->job.ctx;
    const sum_rule *rule = sum_rule_of(g);
    const onag_number *end = index_plus(ctx, rule->first, (long)work->job.precision);
    truncated sum = {.order =
                         component_along(ctx, seq_element(ctx, rule->exponent, end), work->scale)};
    const sum_rule plain = {rule->coefficient, num_one(ctx), rule->exponent, rule->first};
    const onag_sequence *monomials = term_of(ctx, &plain);
    if (num_is_one(rule->unit)) {
        return truncated_add(&work->job, sum,
                             expand_number(work, sum_before(ctx, monomials, rule->first, end)));
    }
    const truncated unit = expand_number(work, rule->unit);
    truncated units = expand_number(work, num_pow(ctx, rule->unit, rule->first));
    for (size_t i = 0; i < work->job.precision && expander_can_go_on(work); i++) {
        const onag_number *x = seq_element(ctx, monomials, index_plus(ctx, rule->first, (long)i));
        sum = truncated_add(&work->job, sum,
                            truncated_mul(&work->job, units, expand_number(work, x)));
        units = truncated_mul(&work->job, units, unit);
    }
    return sum;
}

static onag_precedence write_sum(writer *out, const generator *g, symbol_face face,
                                 const onag_number *power)
{
    (void)face;
    onag_context *ctx = out->text->ctx;
    const sum_rule *rule = sum_rule_of(g);
    write_plain(out, "sum(");
    seq_write(out, seq_over(ctx, term_of(ctx, rule), rule->first, NULL));
    write_plain(out, ")");
    return write_natural_power(out, power);
}

/* The sum with each term multiplied by a weight. */
static const onag_number *weighted_sum(onag_context *ctx, const sum_rule *rule,
                                       const onag_sequence *weight)
{
    return seq_infinite_sum(
        ctx, seq_over(ctx, seq_times(ctx, weight, term_of(ctx, rule)), rule->first, NULL));
}

/* If the exponents are r(k)*s for a real r, the terms are real powers of w^s and of the unit. */
static const onag_number *derive_sum(onag_context *ctx, const generator *g,
                                     const object_list *derivatives)
{
    const sum_rule *rule = sum_rule_of(g);
    term top = {NULL, NULL};
    num_leading(ctx, &top, seq_element(ctx, rule->exponent, rule->first));
    const onag_number *step = num_omega_power(ctx, top.exponent);
    const onag_sequence *written = seq_divided(ctx, rule->exponent, seq_constant(ctx, step));
    const onag_sequence *r = seq_is_real(written) ? written : seq_multiplied_out(ctx, written);
    if (recover(ctx, ONAG_UNSUPPORTED) || !seq_is_real(r)) {
        return NULL;
    }
    const onag_number *base = num_omega_power(ctx, step);
    const onag_number *of_powers =
        num_mul(ctx, num_div(ctx, num_derivative(ctx, base), base), weighted_sum(ctx, rule, r));
    return num_is_one(rule->unit)
               ? of_powers
               : num_add(ctx, of_powers,
                         num_mul(ctx, num_div(ctx, derivatives->items[0], rule->unit),
                                 weighted_sum(ctx, rule, seq_index(ctx))));
}

static const generator_kind SUM_GENERATOR = {
    .expand = expand_sum,
    .write = write_sum,
    .derivative = derive_sum,
    .partial_sum = partial_sum,
    .lies_above = lies_above,
    .measure_tail = measure_sum,
};

/* ---- A new generator ---- */

static void clear_rule(onag_context *ctx, object *self)
{
    const sum_rule *rule = &((const held_rule *)self)->rule;
    object_release(ctx, rule->coefficient);
    object_release(ctx, rule->unit);
    object_release(ctx, rule->exponent);
    object_release(ctx, rule->first);
}

const onag_number *scale_of_rule(onag_context *ctx, const sum_rule *rule)
{
    const gap *end = seq_bound(ctx, seq_over(ctx, rule->exponent, rule->first, NULL), DOWN).gap;
    if (failed(ctx) || gap_is_end(end) || gap_is_end(end->scale) || !gap_is_adjacent(end->scale) ||
        end->scale->sign != UP) {
        return NULL;
    }
    const onag_number *scale = num_omega_power(ctx, end->scale->centre);
    const bool is_widest =
        compare_classes(ctx, seq_element(ctx, rule->exponent, rule->first), scale) <= 0 &&
        compare_classes(ctx, scale_of(ctx, rule->unit), scale) <= 0;
    return is_widest ? scale : NULL;
}

static const onag_number *new_sum(onag_context *ctx, sum_rule rule)
{
    const onag_number *top = seq_element(ctx, rule.exponent, rule.first);
    const onag_number *leading = seq_element(ctx, term_of(ctx, &rule), rule.first);
    rule.exponent = seq_minus(ctx, rule.exponent, seq_constant(ctx, top));
    rule.first = index_plus(ctx, rule.first, 1);
    held_rule *held = object_new(ctx, sizeof *held, 0, 0, clear_rule);
    if (held == NULL) {
        return NULL;
    }
    held->rule = (sum_rule){object_retain(rule.coefficient), object_retain(rule.unit),
                            object_retain(rule.exponent), object_retain(rule.first)};
    object_list *definition = list_new(ctx);
    list_push(ctx, definition, rule.unit);
    const generator *g =
        generator_with_rule(ctx, &SUM_GENERATOR, definition, scale_of_rule(ctx, &rule), held);
    return num_add(
        ctx, leading,
        num_mul(ctx, num_omega_power(ctx, top), symbol_value(ctx, g, FACE_VALUE, num_one(ctx))));
}

/* ---- A generator that is there already ---- */

/* The term of a rule at k + shift over that of another at k, without their units. */
typedef struct proportion {
    const onag_number *coefficient; /* NULL if it would divide by zero */
    const onag_number *exponent;
} proportion;

static proportion proportion_at(onag_context *ctx, const sum_rule *rule, const sum_rule *known,
                                long shift, const onag_number *k)
{
    const onag_number *later = index_plus(ctx, k, shift);
    const onag_number *below = seq_element(ctx, known->coefficient, k);
    return (proportion){num_sign(ctx, below) != 0
                            ? num_div(ctx, seq_element(ctx, rule->coefficient, later), below)
                            : NULL,
                        num_sub(ctx, seq_element(ctx, rule->exponent, later),
                                seq_element(ctx, known->exponent, k))};
}

/* The sum by way of g, if its term at k + shift is a constant times that of g at k; or NULL. */
static const onag_number *sum_through(onag_context *ctx, const sum_rule *rule, const generator *g,
                                      long shift)
{
    const sum_rule *known = sum_rule_of(g);
    const onag_number *k = index_plus(ctx, rule->first, -shift);
    k = num_compare(ctx, k, known->first) > 0 ? k : known->first;
    const onag_number *apart = num_abs(ctx, num_sub(ctx, rule->first, known->first));
    if (num_compare(ctx, apart, num_from_long(ctx, MAX_SUMMAND_DEGREE)) > 0) {
        return NULL;
    }
    proportion p = proportion_at(ctx, rule, known, shift, k);
    for (long i = 1; i <= MAX_SHIFT && p.coefficient == NULL; i++) {
        p = proportion_at(ctx, rule, known, shift, index_plus(ctx, k, i));
    }
    const proportion next = proportion_at(ctx, rule, known, shift, index_plus(ctx, k, 1));
    if (p.coefficient == NULL || !num_equal(ctx, p.exponent, next.exponent) ||
        (next.coefficient != NULL && !num_equal(ctx, p.coefficient, next.coefficient))) {
        return NULL;
    }
    const onag_sequence *exponent = seq_plus(ctx, known->exponent, seq_constant(ctx, p.exponent));
    const onag_sequence *coefficient =
        seq_times(ctx, seq_constant(ctx, p.coefficient), known->coefficient);
    if (!vanishes_from(ctx, seq_minus(ctx, seq_shifted(ctx, rule->exponent, shift), exponent), k) ||
        !vanishes_from(ctx, seq_minus(ctx, seq_shifted(ctx, rule->coefficient, shift), coefficient),
                       k)) {
        return NULL;
    }
    const onag_number *tail = num_sub(ctx, symbol_value(ctx, g, FACE_VALUE, num_one(ctx)),
                                      sum_before(ctx, term_of(ctx, known), known->first, k));
    const onag_number *factor = num_mul(ctx, num_monomial(ctx, p.coefficient, p.exponent),
                                        num_pow(ctx, rule->unit, num_from_long(ctx, shift)));
    return num_add(ctx, sum_before(ctx, term_of(ctx, rule), rule->first, index_plus(ctx, k, shift)),
                   num_mul(ctx, factor, tail));
}

const onag_number *sum_by_rule(onag_context *ctx, sum_rule rule)
{
    object_list *living = list_new(ctx);
    for (const generator *g = field_of(ctx)->generators; g != NULL && !failed(ctx); g = g->older) {
        const sum_rule *known = sum_rule_of(g);
        if (known != NULL && num_identical(ctx, known->unit, rule.unit) &&
            (living->count < MAX_COMPARED ||
             seq_same_term(ctx, known->coefficient, rule.coefficient))) {
            list_push(ctx, living, g);
        }
    }
    const size_t mark = pool_mark(ctx);
    for (long tried = 0; tried <= 2L * MAX_SHIFT; tried++) {
        const long shift = tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2;
        for (size_t i = 0;
             budget_poll(ctx) && i < living->count && (shift == 0 || i < MAX_COMPARED); i++) {
            const onag_number *sum = sum_through(ctx, &rule, living->items[i], shift);
            if (sum != NULL) {
                return sum;
            }
            recover(ctx, ONAG_UNDECIDED);
            pool_drain(ctx, mark);
        }
    }
    return new_sum(ctx, rule);
}
