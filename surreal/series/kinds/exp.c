/* exp of an infinitesimal. */
#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/relation.h"
#include "surreal/series/text.h"

const onag_number *small_exp(onag_context *ctx, const onag_number *small)
{
    if (failed(ctx) || num_is_zero(small)) {
        return num_one(ctx);
    }
    /* Real multiples of one quotient share a generator. */
    term leading = {num_one(ctx), NULL};
    if (small->kind != NUMBER_SERIES) {
        num_leading(ctx, &leading, small);
    }
    const generator *g =
        generator_of_number(ctx, &EXP_GENERATOR, num_div(ctx, small, leading.coefficient));
    return symbol_value(ctx, g, FACE_VALUE, leading.coefficient);
}

static truncated expand_exp(expander *work, const generator *g, symbol_face face,
                            const onag_number *power)
{
    (void)face;
    truncation *job = &work->job;
    truncated rest = expand_number(work, generator_argument(g));
    const onag_number *constant = truncated_take_constant(job, &rest);
    if (!expander_can_go_on(work)) {
        return (truncated){0};
    }
    return truncated_scale(job, truncated_exp(job, truncated_scale(job, rest, power)),
                           small_exp(job->ctx, num_mul(job->ctx, constant, power)));
}

static const onag_number *log_of_exp(onag_context *ctx, const generator *g)
{
    (void)ctx;
    return generator_argument(g);
}

static const onag_number *mismatch_of_logs(onag_context *ctx, const generator *g,
                                           const onag_number *monomial)
{
    return num_sub(ctx, generator_argument(g), monomial_log(ctx, monomial));
}

static onag_precedence write_exp(writer *out, const generator *g, symbol_face face,
                                 const onag_number *power)
{
    (void)face;
    write_call_on(out, "exp", num_mul(out->text->ctx, power, generator_argument(g)));
    return ONAG_BINDS_AS_NAME;
}

static const onag_number *exp_of(onag_context *ctx, const object_list *definition, symbol_face face,
                                 const onag_number *power)
{
    (void)face;
    return small_exp(ctx, num_mul(ctx, power, definition->items[0]));
}

static const onag_number *derive_exp(onag_context *ctx, const generator *g,
                                     const object_list *derivatives)
{
    (void)ctx;
    (void)g;
    return derivatives->items[0];
}

const generator_kind EXP_GENERATOR = {
    .expand = expand_exp,
    .write = write_exp,
    .with_definition = exp_of,
    .derivative = derive_exp,
    .log = log_of_exp,
    .mismatch = mismatch_of_logs,
    .eliminate = eliminate_exponential,
    .is_independent = exponential_is_independent,
};
