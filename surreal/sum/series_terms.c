/* The generator for a sum such as that of 1/(w^k - 1), each of whose terms is a series. If their
 * leading exponents fall without bound along the widest scale that any term has, then each power
 * of w occurs in finitely many of them, so the sum exists. */
#include "surreal/sum/generator.h"

#include "base/budget.h"
#include "surreal/field/storage.h"
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/text.h"
#include "surreal/sum/sum.h"

/* The generator is the sum over k >= first of term(k)/w^top, which is infinitesimal. */
typedef struct series_rule {
    object base;
    const onag_sequence *term;
    const onag_sequence *exponent; /* of the leading term of term(k)/w^top */
    const onag_number *top;
    const onag_number *first;
} series_rule;

static void clear_rule(onag_context *ctx, object *self)
{
    const series_rule *rule = (const series_rule *)self;
    object_release(ctx, rule->term);
    object_release(ctx, rule->exponent);
    object_release(ctx, rule->top);
    object_release(ctx, rule->first);
}

static const series_rule *rule_of(const generator *g)
{
    return (const series_rule *)g->rule;
}

static truncated expand_terms(expander *work, const generator *g, symbol_face face,
                              const onag_number *power)
{
    (void)face;
    (void)power;
    onag_context *ctx = work->job.ctx;
    const series_rule *rule = rule_of(g);
    const onag_number *scale = num_omega_power(ctx, num_neg(ctx, rule->top));
    const onag_number *k = rule->first;
    const onag_number *end = num_add(ctx, k, num_from_long(ctx, (long)work->job.precision));
    truncated sum = {.order =
                         component_along(ctx, seq_element(ctx, rule->exponent, end), work->scale)};
    for (size_t i = 0; i < work->job.precision && expander_can_go_on(work); i++) {
        const onag_number *x = num_mul(ctx, scale, seq_element(ctx, rule->term, k));
        sum = truncated_add(&work->job, sum, expand_number(work, x));
        k = num_add(ctx, k, num_one(ctx));
    }
    return sum;
}

static onag_precedence write_terms(writer *out, const generator *g, symbol_face face,
                                   const onag_number *power)
{
    (void)face;
    onag_context *ctx = out->text->ctx;
    const series_rule *rule = rule_of(g);
    write_plain(out, "(sum(");
    seq_write(out, seq_over(ctx, rule->term, rule->first, NULL));
    write_call_on(out, ")/", num_omega_power(ctx, rule->top));
    write_plain(out, ")");
    return write_natural_power(out, power);
}

static const generator_kind SERIES_TERMS_GENERATOR = {
    .expand = expand_terms,
    .write = write_terms,
};

/* Gathers the constants of a term. False if one of those, or an operation such as exp, could bring
 * exponents of a wider scale. */
static bool stays_on_scale(onag_context *ctx, object_list *constants, const onag_sequence *s,
                           const onag_number *scale)
{
    if (s == NULL || seq_is_real(s) || !stack_check(ctx)) {
        return !failed(ctx);
    }
    if (seq_is_constant(s)) {
        return list_push(ctx, constants, s->number) && !num_is_unscaled(s->number) &&
               compare_classes(ctx, scale_of(ctx, s->number), scale) <= 0;
    }
    const bool is_tame =
        s->kind == SEQUENCE_POW
            ? seq_is_real(s->second)
            : s->operand != NULL && (s->kind < SEQUENCE_SERIES || s->kind == SEQUENCE_SUM ||
                                     s->kind == SEQUENCE_PRODUCT);
    return is_tame && stays_on_scale(ctx, constants, s->operand, scale) &&
           stays_on_scale(ctx, constants, s->second, scale) &&
           stays_on_scale(ctx, constants, s->body, scale);
}

static const generator *living_generator(onag_context *ctx, const onag_sequence *s)
{
    for (const generator *g = field_of(ctx)->generators; g != NULL && !failed(ctx); g = g->older) {
        if (g->kind == &SERIES_TERMS_GENERATOR && seq_same_term(ctx, rule_of(g)->term, s)) {
            return pool_adopt(ctx, object_retain(g));
        }
    }
    return NULL;
}

static const generator *new_generator(onag_context *ctx, const onag_sequence *s,
                                      const onag_sequence *exponent, const onag_number *first)
{
    const onag_number *top = seq_element(ctx, exponent, first);
    const sum_rule leaders = {seq_long(ctx, 1), num_one(ctx),
                              seq_minus(ctx, exponent, seq_constant(ctx, top)),
                              num_add(ctx, first, num_one(ctx))};
    const onag_number *scale = scale_of_rule(ctx, &leaders);
    object_list *constants = list_new(ctx);
    series_rule *rule = scale != NULL && stays_on_scale(ctx, constants, s, scale)
                            ? object_new(ctx, sizeof *rule, 0, 0, clear_rule)
                            : NULL;
    if (rule == NULL) {
        return NULL;
    }
    rule->term = object_retain(s);
    rule->exponent = object_retain(leaders.exponent);
    rule->top = object_retain(top);
    rule->first = object_retain(leaders.first);
    return generator_with_rule(ctx, &SERIES_TERMS_GENERATOR, constants, scale, rule);
}

const onag_number *sum_of_series(onag_context *ctx, const onag_sequence *s,
                                 const onag_sequence *exponent, const onag_number *first)
{
    const generator *g = living_generator(ctx, s);
    g = g != NULL ? g : new_generator(ctx, s, exponent, first);
    if (g == NULL) {
        return NULL;
    }
    const series_rule *rule = rule_of(g);
    const onag_number *between = num_sub(ctx, sum_before(ctx, s, first, rule->first),
                                         sum_before(ctx, s, rule->first, first));
    return num_add(ctx, between,
                   num_mul(ctx, num_omega_power(ctx, rule->top),
                           symbol_value(ctx, g, FACE_VALUE, num_one(ctx))));
}
