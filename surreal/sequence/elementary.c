/* The elementary functions of a term, by name. Most are written with a few others. */
#include "surreal/real/real.h"
#include "surreal/sequence/sequence.h"

/* (exp(s) + exp(-s))/2, or the same with the difference. */
static const onag_sequence *half_of_exps(onag_context *ctx, sequence_kind kind,
                                         const onag_sequence *s)
{
    const onag_sequence *falling = seq_exp(ctx, seq_unary(ctx, SEQUENCE_NEG, s));
    return seq_binary(ctx, SEQUENCE_DIV, seq_binary(ctx, kind, seq_exp(ctx, s), falling),
                      seq_long(ctx, 2));
}

/* 1 - 2/(exp(2*s) + 1), in which each operation is monotone. */
static const onag_sequence *hyperbolic_tangent(onag_context *ctx, const onag_sequence *s)
{
    const onag_sequence *one = seq_long(ctx, 1);
    const onag_sequence *two = seq_long(ctx, 2);
    const onag_sequence *below =
        seq_binary(ctx, SEQUENCE_ADD, seq_exp(ctx, seq_binary(ctx, SEQUENCE_MUL, two, s)), one);
    return seq_binary(ctx, SEQUENCE_SUB, one, seq_binary(ctx, SEQUENCE_DIV, two, below));
}

/* 2*atan(s/(1 + sqrt(1 - s^2))), which holds at 1 and -1 too. */
static const onag_sequence *arcsine(onag_context *ctx, const onag_sequence *s)
{
    const onag_sequence *one = seq_long(ctx, 1);
    const onag_sequence *two = seq_long(ctx, 2);
    const onag_sequence *cosine =
        seq_binary(ctx, SEQUENCE_POW,
                   seq_binary(ctx, SEQUENCE_SUB, one, seq_binary(ctx, SEQUENCE_POW, s, two)),
                   seq_constant(ctx, num_from_ratio(ctx, 1, 2)));
    const onag_sequence *slope =
        seq_binary(ctx, SEQUENCE_DIV, s, seq_binary(ctx, SEQUENCE_ADD, one, cosine));
    return seq_binary(ctx, SEQUENCE_MUL, two, seq_unary(ctx, SEQUENCE_ATAN, slope));
}

static const onag_sequence *function_of(onag_context *ctx, onag_function function,
                                        const onag_sequence *s)
{
    switch (function) {
    case ONAG_EXP:
        return seq_exp(ctx, s);
    case ONAG_LOG:
        return seq_unary(ctx, SEQUENCE_LOG, s);
    case ONAG_ABS:
        return seq_unary(ctx, SEQUENCE_ABS, s);
    case ONAG_FLOOR:
        return seq_unary(ctx, SEQUENCE_FLOOR, s);
    case ONAG_CEIL:
        return seq_unary(ctx, SEQUENCE_CEIL, s);
    case ONAG_SINH:
        return half_of_exps(ctx, SEQUENCE_SUB, s);
    case ONAG_COSH:
        return half_of_exps(ctx, SEQUENCE_ADD, s);
    case ONAG_TANH:
        return hyperbolic_tangent(ctx, s);
    case ONAG_SIN:
        return seq_unary(ctx, SEQUENCE_SIN, s);
    case ONAG_COS:
        return seq_unary(ctx, SEQUENCE_COS, s);
    case ONAG_TAN:
        return seq_binary(ctx, SEQUENCE_DIV, seq_unary(ctx, SEQUENCE_SIN, s),
                          seq_unary(ctx, SEQUENCE_COS, s));
    case ONAG_ASIN:
        return arcsine(ctx, s);
    case ONAG_ACOS:
        return seq_binary(ctx, SEQUENCE_SUB,
                          seq_constant(ctx, num_div(ctx, real_pi(ctx), num_from_long(ctx, 2))),
                          arcsine(ctx, s));
    case ONAG_ATAN:
        return seq_unary(ctx, SEQUENCE_ATAN, s);
    case ONAG_SIGN:
        fail(ctx, ONAG_UNSUPPORTED, "cannot take sign of a general term");
        return NULL;
    }
    fail(ctx, ONAG_DOMAIN, "there is no function %d", (int)function);
    return NULL;
}

onag_status onag_sequence_apply(onag_context *ctx, onag_sequence **out, onag_function function,
                                const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, function_of(ctx, function, s));
}
