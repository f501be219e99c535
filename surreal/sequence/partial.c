/* Sums and products whose terms also hold an outer index. A body has one variable only, so the
 * others are moved out of it, by linearity or into the ends of the range. */
#include "surreal/sequence/sequence.h"

#include "base/budget.h"

typedef struct range {
    sequence_kind kind;
    unsigned variable;
    const onag_sequence *from;
    const onag_sequence *to;
} range;

static bool has_others(const onag_sequence *s, unsigned variable)
{
    return s != NULL && (s->variables & ~(UINT64_C(1) << variable)) != 0;
}

/* The part of s that is the variable plus a term without it, if there is one with other variables.
 */
static const onag_sequence *shifted_variable(onag_context *ctx, const onag_sequence *s,
                                             unsigned variable)
{
    if (!stack_check(ctx) || !has_others(s, variable) || !seq_has_variable(s, variable)) {
        return NULL;
    }
    if (s->kind == SEQUENCE_ADD) {
        const bool is_first = seq_has_variable(s->operand, variable);
        const onag_sequence *own = is_first ? s->operand : s->second;
        const onag_sequence *other = is_first ? s->second : s->operand;
        if (own->kind == SEQUENCE_INDEX && !seq_has_variable(other, variable)) {
            return s;
        }
    }
    const onag_sequence *found = shifted_variable(ctx, s->operand, variable);
    return found != NULL ? found : shifted_variable(ctx, s->second, variable);
}

/* s with the index for each copy of the part. NULL if a variable occurs anywhere else. */
static const onag_sequence *in_terms_of(onag_context *ctx, const onag_sequence *s,
                                        const onag_sequence *part)
{
    if (!stack_check(ctx) || seq_is_constant(s)) {
        return s;
    }
    if (seq_same_term(ctx, s, part)) {
        return seq_index(ctx);
    }
    const onag_sequence *operand = s->operand != NULL ? in_terms_of(ctx, s->operand, part) : NULL;
    const onag_sequence *second = s->second != NULL ? in_terms_of(ctx, s->second, part) : NULL;
    return operand == NULL || (s->second != NULL && second == NULL)
               ? NULL
               : seq_with_operands(ctx, s, operand, second);
}

static const onag_sequence *over_shifted_range(onag_context *ctx, range r, const onag_sequence *s)
{
    const onag_sequence *part = shifted_variable(ctx, s, r.variable);
    const onag_sequence *body = part != NULL ? in_terms_of(ctx, s, part) : NULL;
    if (body == NULL || !seq_is_integral(ctx, part)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "the terms of this %s depend on the index outside it, other than by a factor or a "
             "shift",
             r.kind == SEQUENCE_SUM ? "sum" : "product");
        return NULL;
    }
    return seq_partial(ctx, r.kind, body, seq_substitute(ctx, part, r.variable, r.from),
                       seq_substitute(ctx, part, r.variable, r.to));
}

static const onag_sequence *over_range(onag_context *ctx, range r, const onag_sequence *s)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (!has_others(s, r.variable)) {
        return seq_partial(ctx, r.kind, seq_substitute(ctx, s, r.variable, seq_index(ctx)), r.from,
                           r.to);
    }
    const bool is_sum = r.kind == SEQUENCE_SUM;
    if (!seq_has_variable(s, r.variable)) {
        const onag_sequence *count = seq_partial(ctx, SEQUENCE_SUM, seq_long(ctx, 1), r.from, r.to);
        return seq_binary(ctx, is_sum ? SEQUENCE_MUL : SEQUENCE_POW, s, count);
    }
    const bool is_additive =
        s->kind == SEQUENCE_NEG || s->kind == SEQUENCE_ADD || s->kind == SEQUENCE_SUB;
    const bool is_multiplicative = s->kind == SEQUENCE_MUL || s->kind == SEQUENCE_DIV;
    if (is_sum ? is_additive : is_multiplicative) {
        const onag_sequence *operand = over_range(ctx, r, s->operand);
        return seq_with_operands(ctx, s, operand,
                                 s->second != NULL ? over_range(ctx, r, s->second) : NULL);
    }
    if (is_sum && is_multiplicative && !seq_has_variable(s->second, r.variable)) {
        return seq_with_operands(ctx, s, over_range(ctx, r, s->operand), s->second);
    }
    const bool is_reciprocal =
        s->kind == SEQUENCE_DIV && seq_is_constant(s->operand) && num_is_one(s->operand->number);
    if (is_sum && is_multiplicative && !is_reciprocal &&
        !seq_has_variable(s->operand, r.variable)) {
        const onag_sequence *rest = seq_with_operands(ctx, s, seq_long(ctx, 1), s->second);
        return seq_times(ctx, s->operand,
                         over_range(ctx, r, s->kind == SEQUENCE_MUL ? s->second : rest));
    }
    const onag_sequence *base = s->operand;
    if (s->kind == SEQUENCE_POW && seq_is_constant(s->second) &&
        num_is_integer(s->second->number) &&
        (base->kind == SEQUENCE_MUL || base->kind == SEQUENCE_DIV)) {
        const onag_sequence *first = seq_with_operands(ctx, s, base->operand, s->second);
        const onag_sequence *second = seq_with_operands(ctx, s, base->second, s->second);
        return over_range(ctx, r, seq_with_operands(ctx, base, first, second));
    }
    return over_shifted_range(ctx, r, s);
}

const onag_sequence *seq_partial_over(onag_context *ctx, sequence_kind kind, const onag_sequence *s,
                                      unsigned variable, const onag_sequence *from,
                                      const onag_sequence *to)
{
    return over_range(ctx, (range){kind, variable, from, to}, s);
}
