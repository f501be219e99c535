/* The ring laws. Only their statements are here: each is proved from the definitions and the laws
 * before it, in the order of Conway's Theorems 3, 4 and 7. */
#include "proof/induction/induction.h"

static const expression *plus(onag_context *ctx, const expression *a, const expression *b)
{
    return expr_binary(ctx, EXPR_ADD, a, b);
}

static const expression *times(onag_context *ctx, const expression *a, const expression *b)
{
    return expr_binary(ctx, EXPR_MUL, a, b);
}

static const expression *minus(onag_context *ctx, const expression *a)
{
    return expr_unary(ctx, EXPR_NEG, a);
}

static const expression *identity(onag_context *ctx, const expression *a, const expression *b)
{
    return equation(ctx, ONAG_HOLDS_AS_IDENTITY, a, b);
}

static const expression *equality(onag_context *ctx, const expression *a, const expression *b)
{
    return equation(ctx, ONAG_HOLDS_FOR_GAMES, a, b);
}

const expression *law_statement(onag_context *ctx, law which)
{
    const expression *x = expr_variable(ctx, "x", "x");
    const expression *y = expr_variable(ctx, "y", "y");
    const expression *z = expr_variable(ctx, "z", "z");
    const expression *zero = expr_long(ctx, 0);
    switch (which) {
    case LAW_ZERO:
        return identity(ctx, plus(ctx, x, zero), x);
    case LAW_SUM_COMMUTES:
        return identity(ctx, plus(ctx, x, y), plus(ctx, y, x));
    case LAW_SUM_ASSOCIATES:
        return identity(ctx, plus(ctx, plus(ctx, x, y), z), plus(ctx, x, plus(ctx, y, z)));
    case LAW_DOUBLE_NEGATIVE:
        return identity(ctx, minus(ctx, minus(ctx, x)), x);
    case LAW_NEGATIVE_OF_SUM:
        return identity(ctx, minus(ctx, plus(ctx, x, y)), expr_minus(ctx, minus(ctx, x), y));
    case LAW_CANCELLATION:
        return equality(ctx, expr_minus(ctx, x, x), zero);
    case LAW_TIMES_ZERO:
        return identity(ctx, times(ctx, x, zero), zero);
    case LAW_TIMES_ONE:
        return identity(ctx, times(ctx, x, expr_long(ctx, 1)), x);
    case LAW_PRODUCT_COMMUTES:
        return identity(ctx, times(ctx, x, y), times(ctx, y, x));
    case LAW_NEGATIVE_FACTOR:
        return identity(ctx, times(ctx, minus(ctx, x), y), minus(ctx, times(ctx, x, y)));
    case LAW_DISTRIBUTION:
        return equality(ctx, times(ctx, plus(ctx, x, y), z),
                        plus(ctx, times(ctx, x, z), times(ctx, y, z)));
    default:
        return equality(ctx, times(ctx, times(ctx, x, y), z), times(ctx, x, times(ctx, y, z)));
    }
}

bool prove_laws(theory *self, object_list *lines)
{
    onag_context *ctx = self->ctx;
    const size_t mark = pool_mark(ctx);
    for (law next = LAW_ZERO; next < LAW_COUNT && !failed(ctx); next++) {
        const expression *claim = law_statement(ctx, next);
        if (lines != NULL) {
            add_line(ctx, lines, "law @: @", expr_long(ctx, (long)next + 1), claim);
        }
        const onag_proof_scope scope =
            expr_is(claim, EXPR_IDENTICAL) ? ONAG_HOLDS_AS_IDENTITY : ONAG_HOLDS_FOR_GAMES;
        if (claim != NULL &&
            prove_by_induction(self, lines, scope, claim->children[0], claim->children[1])) {
            self->laws |= KIND_SET(next);
        } else if (!failed(ctx)) {
            fail(ctx, ONAG_UNDECIDED, "the law %s is not proved: %s", expr_brief(ctx, claim),
                 self->lonely_option != NULL ? describe_lonely_option(self)
                                             : "its options cannot all be compared");
        }
        pool_drain(ctx, mark);
    }
    self->lonely_option = NULL;
    return !failed(ctx);
}

void add_laws_used(onag_context *ctx, object_list *lines, law_set laws)
{
    const bool is_group = has_laws(laws, laws_before(LAW_TIMES_ZERO));
    object_list *statements = list_new(ctx);
    for (law used = is_group ? LAW_TIMES_ZERO : LAW_ZERO; used < LAW_COUNT; used++) {
        if (has_laws(laws, KIND_SET(used))) {
            list_push(ctx, statements, law_statement(ctx, used));
        }
    }
    if (failed(ctx) || laws == 0) {
        return;
    }
    add_line_of(ctx, lines,
                statements->count == 0 ? "this uses the laws of addition, each proved by induction"
                : is_group ? "this uses, each proved by induction, the laws of addition and @"
                           : "this uses, each proved by induction, @",
                statements);
}
