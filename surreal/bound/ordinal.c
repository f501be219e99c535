/* Cantor's operations and Veblen's functions of terms that never fall.
 *
 * The result never falls either, so its bound is its supremum, and the two operands may be taken to
 * theirs one after the other. Each operation is continuous on the right. On the left, an operand
 * that rises to a limit is in the end that limit with less than its last power of w. */
#include "surreal/bound/bound.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"

/* Where a term ends: at this ordinal, or rising to it. */
typedef struct ending {
    const ordinal *top;
    bool is_attained;
} ending;

static ending attained(const ordinal *a)
{
    return (ending){a, true};
}

static ending omega_power(onag_context *ctx, ending a)
{
    return (ending){ord_omega_power(ctx, a.top), a.is_attained};
}

static ending add(onag_context *ctx, ending a, ending b)
{
    if (failed(ctx)) {
        return a;
    }
    if (a.is_attained) {
        return (ending){ord_add(ctx, a.top, b.top), b.is_attained};
    }
    const ordinal *sum = ord_add(ctx, ord_drop_last_power(ctx, a.top), b.top);
    const int order = failed(ctx) ? 0 : ord_compare(sum, a.top);
    return order < 0 ? a : (ending){sum, b.is_attained};
}

/* Of a term that is not zero in the end. */
static ending leading_exponent(onag_context *ctx, ending a)
{
    const ordinal *exponent = a.top->terms[0].exponent;
    if (a.is_attained || !ord_is_power(a.top)) {
        return attained(exponent);
    }
    return ord_is_limit(exponent) ? (ending){exponent, false}
                                  : attained(ord_drop_last_power(ctx, exponent));
}

static ending times_natural(onag_context *ctx, ending a, const fmpz_t k)
{
    if (failed(ctx) || a.is_attained) {
        return attained(failed(ctx) ? NULL : ord_mul(ctx, a.top, ord_from_fmpz(ctx, k)));
    }
    const ordinal *fewer = ord_sub(ctx, ord_from_fmpz(ctx, k), ord_from_ui(ctx, 1));
    return add(ctx, attained(ord_mul(ctx, ord_drop_last_power(ctx, a.top), fewer)), a);
}

static ending multiply(onag_context *ctx, ending a, ending b)
{
    if (failed(ctx) || ord_is_zero(a.top)) {
        return a;
    }
    ending product = attained(ord_from_ui(ctx, 0));
    const ending lead = leading_exponent(ctx, a);
    for (size_t i = 0; i < b.top->count && budget_poll(ctx); i++) {
        const ordinal_term *t = &b.top->terms[i];
        const ending unit =
            ord_is_zero(t->exponent) ? a : omega_power(ctx, add(ctx, lead, attained(t->exponent)));
        product = add(ctx, product, times_natural(ctx, unit, &t->coefficient));
    }
    product.is_attained = product.is_attained && b.is_attained;
    return product;
}

static ending power(onag_context *ctx, ending a, ending b)
{
    if (a.is_attained) {
        const bool is_fixed = ord_is_zero(a.top) || ord_is_one(a.top);
        return (ending){ord_pow(ctx, a.top, b.top), b.is_attained || is_fixed};
    }
    const ordinal *limit = ord_slice(ctx, b.top, 0, b.top->count - ord_is_successor(b.top));
    const ending lead = leading_exponent(ctx, a);
    if (failed(ctx)) {
        return a;
    }
    ending result = ord_is_zero(lead.top) ? attained(ord_pow(ctx, ord_from_ui(ctx, 2), limit))
                                          : omega_power(ctx, multiply(ctx, lead, attained(limit)));
    const fmpz *k = ord_finite_part(b.top);
    for (flint_bitcnt_t bit = 0; bit < fmpz_bits(k) && budget_poll(ctx); bit++) {
        a = bit > 0 ? multiply(ctx, a, a) : a;
        result = fmpz_tstbit(k, bit) ? multiply(ctx, result, a) : result;
    }
    result.is_attained = result.is_attained && b.is_attained;
    return result;
}

static ending veblen(onag_context *ctx, const onag_sequence *s, ending a, ending b)
{
    if (a.is_attained) {
        return (ending){seq_veblen_at(ctx, s, a.top, b.top), b.is_attained};
    }
    /* As one argument rises to a limit, those after it cease to matter, unless they are large. */
    const size_t count = s->levels != NULL ? s->levels->count : 0;
    object_list *arguments = list_new(ctx);
    const ordinal *largest = b.top;
    for (size_t i = 0; i < count + 2; i++) {
        const ordinal *level = i < count ? s->levels->items[i] : NULL;
        list_push(ctx, arguments,
                  i < s->variable    ? level
                  : i == s->variable ? a.top
                                     : ord_from_ui(ctx, 0));
        if (level != NULL && i >= s->variable && ord_compare(level, largest) > 0) {
            largest = level;
        }
    }
    const ordinal *least =
        failed(ctx)
            ? NULL
            : ord_veblen_of(ctx, (const ordinal *const *)arguments->items, arguments->count);
    if (!failed(ctx) && ord_compare(largest, least) >= 0) {
        refuse_bound(ctx, s, "a later argument is as large as the one that rises could make it");
    }
    return (ending){least, false};
}

static ending ending_of(onag_context *ctx, const onag_sequence *s)
{
    const bool is_own = !failed(ctx) && (is_cantors(s->kind) || s->kind == SEQUENCE_VEBLEN ||
                                         s->kind == SEQUENCE_FUNDAMENTAL);
    if (!stack_check(ctx) || !is_own) {
        const bound b = bound_of(ctx, s, UP);
        if (failed(ctx) || gap_is_adjacent(b.gap)) {
            return attained(failed(ctx) ? NULL : num_to_ordinal(ctx, b.gap->centre));
        }
        return (ending){num_to_ordinal(ctx, gap_simplest(ctx, b.gap, gap_end(ctx, UP))), false};
    }
    const ending a = ending_of(ctx, seq_part(ctx, s, s->operand));
    const ending b = ending_of(ctx, seq_part(ctx, s, s->second));
    switch (failed(ctx) ? SEQUENCE_CONSTANT : s->kind) {
    case SEQUENCE_CANTOR_ADD:
        return add(ctx, a, b);
    case SEQUENCE_CANTOR_SUB:
        return (ending){ord_sub(ctx, a.top, b.top), a.is_attained};
    case SEQUENCE_CANTOR_MUL:
        return multiply(ctx, a, b);
    case SEQUENCE_CANTOR_POW:
        return power(ctx, a, b);
    case SEQUENCE_VEBLEN:
        return veblen(ctx, s, a, b);
    case SEQUENCE_FUNDAMENTAL:
        if (!b.is_attained && ord_compare(b.top, ord_omega(ctx)) > 0) {
            refuse_bound(ctx, s, "its second argument is not always finite");
        }
        return b.is_attained ? attained(ord_fundamental(ctx, a.top, b.top))
                             : (ending){a.top, false};
    default:
        return a;
    }
}

/* Whether each part that is no operation on ordinals never falls, and the operations keep that. */
static bool never_falls(onag_context *ctx, const onag_sequence *s)
{
    if (!stack_check(ctx) ||
        !(is_cantors(s->kind) || s->kind == SEQUENCE_VEBLEN || s->kind == SEQUENCE_FUNDAMENTAL)) {
        return index_slope(ctx, s) == UP;
    }
    bool rises = true;
    for (size_t i = 0; i < 2; i++) {
        const onag_sequence *operand = seq_part(ctx, s, i == 0 ? s->operand : s->second);
        rises = rises && (seq_is_constant(operand) ||
                          (operand_slope(ctx, s, i) == UP && never_falls(ctx, operand)));
    }
    return rises;
}

bound ordinal_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    if (!never_falls(ctx, s)) {
        return refuse_bound(ctx, s, "an operand of an operation on ordinals may fall");
    }
    if (direction == DOWN || s->last != NULL) {
        return bound_at(ctx, s, direction == DOWN ? seq_first(ctx, s) : s->last, direction);
    }
    const ending end = ending_of(ctx, s);
    if (failed(ctx)) {
        return (bound){.gap = NULL};
    }
    return (bound){.gap = end.is_attained ? gap_beside(ctx, num_from_ordinal(ctx, end.top), UP)
                                          : gap_before_ordinal(ctx, end.top)};
}
