/* Functions of the variable of a limit. */
#include "calc/value/germ.h"
#include "calc/value/kind.h"

value take_germ(onag_context *ctx, onag_status status, onag_germ *const *out)
{
    return value_holding(ctx, VALUE_GERM, succeeded(ctx, status) ? pool_adopt(ctx, *out) : NULL);
}

const onag_germ *to_germ(onag_context *ctx, value v)
{
    if (v.kind == VALUE_GERM) {
        return v.held;
    }
    const onag_number *x = to_number(ctx, v);
    onag_germ *f = NULL;
    return failed(ctx) ? NULL : take_germ(ctx, onag_germ_constant(ctx, &f, x), &f).held;
}

static value operate_on_germs(onag_context *ctx, operation op, value a, value b)
{
    typedef onag_status germ_operation(onag_context *, onag_germ **, const onag_germ *,
                                       const onag_germ *);
    static germ_operation *const operations[] = {[OP_ADD] = onag_germ_add,
                                                 [OP_SUBTRACT] = onag_germ_sub,
                                                 [OP_MULTIPLY] = onag_germ_mul,
                                                 [OP_DIVIDE] = onag_germ_div,
                                                 [OP_POWER] = onag_germ_pow};
    const onag_germ *f = to_germ(ctx, a);
    const onag_germ *g = to_germ(ctx, b);
    onag_germ *result = NULL;
    return failed(ctx) ? NO_VALUE : take_germ(ctx, operations[op](ctx, &result, f, g), &result);
}

static value negate_germ(onag_context *ctx, value v)
{
    return operate_on_germs(ctx, OP_SUBTRACT, value_long(ctx, 0), v);
}

/* Near the point, which is all that a limit sees. */
static bool relate_germs(onag_context *ctx, onag_relation *out, value a, value b)
{
    const onag_germ *f = to_germ(ctx, a);
    const onag_germ *g = to_germ(ctx, b);
    int sign = 0;
    const bool is_known = !failed(ctx) && succeeded(ctx, onag_germ_compare(ctx, &sign, f, g));
    *out = relation_of_sign(sign);
    return is_known;
}

const kind_operations germ_kind = {
    .key = "germ",
    .name = "a function of the variable of a limit",
    .is_symbolic = true,
    .relate = relate_germs,
    .operate = operate_on_germs,
    .negate = negate_germ,
};
