#include "surreal/series/circular.h"

#include "surreal/series/formal.h"
#include "surreal/series/kind.h"
#include "surreal/series/text.h"

static const generator_kind TAN_GENERATOR;
static const generator_kind ATAN_GENERATOR;

/* Both functions are odd, so a quotient and its negative share a generator. */
static const onag_number *adjoin(onag_context *ctx, const generator_kind *kind,
                                 const onag_number *small)
{
    if (failed(ctx) || num_is_zero(small)) {
        return num_zero(ctx);
    }
    const onag_number *sign =
        num_from_long(ctx, small->kind != NUMBER_SERIES ? num_sign(ctx, small) : 1);
    const generator *g = generator_of_number(ctx, kind, num_mul(ctx, sign, small));
    return num_mul(ctx, sign, symbol_value(ctx, g, FACE_VALUE, num_one(ctx)));
}

const onag_number *small_tan(onag_context *ctx, const onag_number *small)
{
    return adjoin(ctx, &TAN_GENERATOR, small);
}

const onag_number *small_atan(onag_context *ctx, const onag_number *small)
{
    return adjoin(ctx, &ATAN_GENERATOR, small);
}

bool generator_as_angle(onag_context *ctx, angle_pair *out, const generator *g)
{
    if (g->kind != &TAN_GENERATOR && g->kind != &ATAN_GENERATOR) {
        return false;
    }
    const onag_number *value = symbol_value(ctx, g, FACE_VALUE, num_one(ctx));
    *out = g->kind == &TAN_GENERATOR ? (angle_pair){generator_argument(g), value, true}
                                     : (angle_pair){value, generator_argument(g), false};
    return true;
}

static const onag_number *one_plus_square(onag_context *ctx, const onag_number *x)
{
    return num_add(ctx, num_one(ctx), num_mul(ctx, x, x));
}

/* constant + factor*a */
static truncated affine(const truncation *job, const onag_number *constant,
                        const onag_number *factor, truncated a)
{
    return truncated_add(job, truncated_constant(job, constant), truncated_scale(job, a, factor));
}

/* tan(c + r) is (tan c + tan r)/(1 - tan c tan r). */
static truncated expand_tan(expander *work, const generator *g, symbol_face face,
                            const onag_number *power)
{
    (void)face;
    (void)power;
    truncation *job = &work->job;
    onag_context *ctx = job->ctx;
    truncated rest = expand_number(work, generator_argument(g));
    const onag_number *constant = truncated_take_constant(job, &rest);
    if (!expander_can_go_on(work)) {
        return (truncated){0};
    }
    constant = small_tan(ctx, constant);
    rest = truncated_tan(job, rest);
    return truncated_div(job, affine(job, constant, num_one(ctx), rest),
                         affine(job, num_one(ctx), num_neg(ctx, constant), rest));
}

/* atan(c + r) is atan c + atan(r/(1 + c^2 + c r)). */
static truncated expand_atan(expander *work, const generator *g, symbol_face face,
                             const onag_number *power)
{
    (void)face;
    (void)power;
    truncation *job = &work->job;
    onag_context *ctx = job->ctx;
    truncated rest = expand_number(work, generator_argument(g));
    const onag_number *constant = truncated_take_constant(job, &rest);
    if (!expander_can_go_on(work)) {
        return (truncated){0};
    }
    rest = truncated_div(job, rest, affine(job, one_plus_square(ctx, constant), constant, rest));
    return expander_can_go_on(work)
               ? affine(job, small_atan(ctx, constant), num_one(ctx), truncated_atan(job, rest))
               : rest;
}

static onag_precedence write_circular(writer *out, const generator *g, symbol_face face,
                                      const onag_number *power)
{
    (void)face;
    write_call_on(out, g->kind == &TAN_GENERATOR ? "tan" : "atan", generator_argument(g));
    return write_natural_power(out, power);
}

static const onag_number *tan_of(onag_context *ctx, const object_list *definition, symbol_face face,
                                 const onag_number *power)
{
    (void)face;
    return num_pow(ctx, small_tan(ctx, definition->items[0]), power);
}

static const onag_number *atan_of(onag_context *ctx, const object_list *definition,
                                  symbol_face face, const onag_number *power)
{
    (void)face;
    return num_pow(ctx, small_atan(ctx, definition->items[0]), power);
}

static const onag_number *derive_circular(onag_context *ctx, const generator *g,
                                          const object_list *derivatives)
{
    angle_pair pair = {0};
    generator_as_angle(ctx, &pair, g);
    return (pair.is_defined_by_angle ? num_mul : num_div)(ctx, derivatives->items[0],
                                                          one_plus_square(ctx, pair.tangent));
}

static const generator_kind TAN_GENERATOR = {
    .expand = expand_tan,
    .write = write_circular,
    .with_definition = tan_of,
    .derivative = derive_circular,
    .eliminate = eliminate_angle,
    .is_independent = angle_is_independent,
};

static const generator_kind ATAN_GENERATOR = {
    .expand = expand_atan,
    .write = write_circular,
    .with_definition = atan_of,
    .derivative = derive_circular,
    .eliminate = eliminate_angle,
    .is_independent = angle_is_independent,
};
