/* The value of a general term at one index. */
#include "surreal/sequence/sequence.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/calculus/functions.h"
#include "surreal/field/epsilon.h"
#include "surreal/sum/factorial.h"

static const onag_number *tower_element(onag_context *ctx, const onag_number *foot,
                                        const onag_number *n)
{
    const fmpz *height = fmpq_numref(&n->rational);
    if (fmpz_sgn(height) < 0) {
        fail(ctx, ONAG_DOMAIN, "a tower has no element at a negative index");
    } else if (fmpz_cmp_ui(height, MAX_SEQUENCE_SIZE) > 0) {
        fail(ctx, ONAG_LIMIT, "a tower is limited to a height of %d", MAX_SEQUENCE_SIZE);
    }
    for (ulong i = 0; budget_poll(ctx) && fmpz_cmp_ui(height, i) > 0; i++) {
        foot = num_omega_power(ctx, foot);
    }
    return failed(ctx) ? NULL : foot;
}

/* A natural number, such as a number of steps. */
static ulong to_count(onag_context *ctx, const onag_number *x, const char *what)
{
    if (!failed(ctx) && (!num_is_integer(x) || num_sign(ctx, x) < 0)) {
        fail(ctx, ONAG_DOMAIN, "the number of %s must be a natural number, not %s", what,
             num_brief(ctx, x));
    } else if (num_compare(ctx, x, num_from_long(ctx, MAX_REPETITIONS)) > 0) {
        fail(ctx, ONAG_LIMIT, "an element of a sequence is limited to %d %s", MAX_REPETITIONS,
             what);
    }
    return failed(ctx) ? 0 : fmpz_get_ui(fmpq_numref(&x->rational));
}

/* By halves, so that the operands of each step are alike in size. */
static const onag_number *fold(onag_context *ctx, const onag_sequence *s, const onag_number *from,
                               ulong count)
{
    const bool is_sum = s->kind == SEQUENCE_SUM;
    if (count <= 1 || !stack_check(ctx)) {
        return count == 0 ? num_from_long(ctx, !is_sum) : seq_element(ctx, s->body, from);
    }
    const size_t mark = pool_mark(ctx);
    const onag_number *middle = num_add(ctx, from, num_from_long(ctx, (long)(count / 2)));
    const onag_number *x = fold(ctx, s, from, count / 2);
    const onag_number *y = fold(ctx, s, middle, count - count / 2);
    return pool_keep(ctx, mark, is_sum ? num_add(ctx, x, y) : num_mul(ctx, x, y));
}

static const onag_number *partial(onag_context *ctx, const onag_sequence *s,
                                  const onag_number *from, const onag_number *to)
{
    if (!failed(ctx) && !(num_is_integer(from) && num_is_integer(to))) {
        fail(ctx, ONAG_DOMAIN, "a range has integer ends, not %s",
             num_brief(ctx, num_is_integer(from) ? to : from));
    }
    const onag_number *count = num_add(ctx, num_sub(ctx, to, from), num_one(ctx));
    return fold(ctx, s, from, num_sign(ctx, count) < 0 ? 0 : to_count(ctx, count, "terms"));
}

static const onag_number *iterate(onag_context *ctx, const onag_sequence *f, const onag_number *x,
                                  const onag_number *count)
{
    const size_t mark = pool_mark(ctx);
    for (ulong left = to_count(ctx, count, "steps"); left > 0 && budget_poll(ctx); left--) {
        x = pool_keep(ctx, mark, seq_element(ctx, f, x));
    }
    return x;
}

const ordinal *seq_veblen_at(onag_context *ctx, const onag_sequence *s, const ordinal *a,
                             const ordinal *b)
{
    object_list *arguments = list_new(ctx);
    const size_t count = s->levels != NULL ? s->levels->count : 0;
    for (size_t i = 0; i <= count; i++) {
        list_push(ctx, arguments,
                  s->levels == NULL || i == s->variable ? a
                                                        : s->levels->items[i - (i > s->variable)]);
    }
    list_push(ctx, arguments, b);
    return failed(ctx)
               ? NULL
               : ord_veblen_of(ctx, (const ordinal *const *)arguments->items, arguments->count);
}

static const onag_number *on_ordinals(onag_context *ctx, const onag_sequence *s,
                                      const onag_number *x, const onag_number *y)
{
    static const ordinal *(*const functions[])(onag_context *, const ordinal *, const ordinal *) = {
        [SEQUENCE_FUNDAMENTAL] = ord_fundamental,
        [SEQUENCE_CANTOR_ADD] = ord_add,
        [SEQUENCE_CANTOR_SUB] = ord_sub,
        [SEQUENCE_CANTOR_MUL] = ord_mul,
        [SEQUENCE_CANTOR_POW] = ord_pow};
    const ordinal *a = num_to_ordinal(ctx, x);
    const ordinal *b = num_to_ordinal(ctx, y);
    if (failed(ctx)) {
        return NULL;
    }
    return num_from_ordinal(ctx, s->kind == SEQUENCE_VEBLEN ? seq_veblen_at(ctx, s, a, b)
                                                            : functions[s->kind](ctx, a, b));
}

static const onag_number *apply(onag_context *ctx, const onag_sequence *s, const onag_number *x,
                                const onag_number *y)
{
    switch (s->kind) {
    case SEQUENCE_NEG:
        return num_neg(ctx, x);
    case SEQUENCE_FLOOR:
        return num_floor(ctx, x);
    case SEQUENCE_CEIL:
        return num_ceil(ctx, x);
    case SEQUENCE_LOG:
        return num_log(ctx, x);
    case SEQUENCE_ABS:
        return num_abs(ctx, x);
    case SEQUENCE_FACTORIAL:
        return num_factorial(ctx, x);
    case SEQUENCE_SIN:
        return num_apply(ctx, ONAG_SIN, x);
    case SEQUENCE_COS:
        return num_apply(ctx, ONAG_COS, x);
    case SEQUENCE_ATAN:
        return num_apply(ctx, ONAG_ATAN, x);
    case SEQUENCE_ADD:
        return num_add(ctx, x, y);
    case SEQUENCE_SUB:
        return num_sub(ctx, x, y);
    case SEQUENCE_MUL:
        return num_mul(ctx, x, y);
    case SEQUENCE_DIV:
        return num_div(ctx, x, y);
    case SEQUENCE_POW:
        return num_caret(ctx, x, y);
    case SEQUENCE_ROOT:
        return num_root(ctx, x, fmpz_get_ui(fmpq_numref(&y->rational)));
    case SEQUENCE_BINOMIAL:
        return num_binomial(ctx, x, y);
    case SEQUENCE_MIN:
    case SEQUENCE_MAX:
        return (num_compare(ctx, x, y) > 0) == (s->kind == SEQUENCE_MAX) ? x : y;
    case SEQUENCE_SERIES:
        return num_first_terms(ctx, x, to_count(ctx, y, "terms"));
    case SEQUENCE_SUM:
    case SEQUENCE_PRODUCT:
        return partial(ctx, s, x, y);
    case SEQUENCE_ITERATE:
        return iterate(ctx, s->body, x, y);
    default:
        return s->kind == SEQUENCE_VEBLEN && s->levels == NULL && num_is_one(x)
                   ? num_epsilon(ctx, y)
                   : on_ordinals(ctx, s, x, y);
    }
}

const onag_number *seq_apply(onag_context *ctx, const onag_sequence *s, const onag_number *x,
                             const onag_number *y)
{
    return failed(ctx) ? NULL : num_settle(ctx, apply(ctx, s, x, y));
}

const onag_number *seq_element(onag_context *ctx, const onag_sequence *s, const onag_number *n)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    switch (s->kind) {
    case SEQUENCE_CONSTANT:
        return s->number;
    case SEQUENCE_INDEX:
        return s->variable == 0 ? n : s->number;
    case SEQUENCE_TOWER:
        return tower_element(ctx, s->number, n);
    default: {
        const size_t mark = pool_mark(ctx);
        const onag_number *x = seq_element(ctx, s->operand, n);
        const onag_number *y = s->second == NULL ? NULL : seq_element(ctx, s->second, n);
        return pool_keep(ctx, mark, seq_apply(ctx, s, x, y));
    }
    }
}
