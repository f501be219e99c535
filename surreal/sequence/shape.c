/* What can be told of a term's elements from the way it is written. */
#include "surreal/sequence/sequence.h"

#include "base/budget.h"

enum { MAX_TESTED_DEGREE = 64 };

/* A bound on the degree if s is written as a polynomial in n; else past MAX_TESTED_DEGREE. */
static long written_degree(onag_context *ctx, const onag_sequence *s)
{
    const long none = MAX_TESTED_DEGREE + 1;
    if (!stack_check(ctx) || s->has_tower || s->variables > 1) {
        return none;
    }
    if (s->operand == NULL) {
        return s->kind == SEQUENCE_INDEX;
    }
    const long first = written_degree(ctx, s->operand);
    const long second = s->second != NULL ? written_degree(ctx, s->second) : 0;
    const onag_number *k =
        s->second != NULL && s->second->kind == SEQUENCE_CONSTANT ? s->second->number : NULL;
    switch (s->kind) {
    case SEQUENCE_NEG:
    case SEQUENCE_ADD:
    case SEQUENCE_SUB:
        return FLINT_MAX(first, second);
    case SEQUENCE_MUL:
        return FLINT_MIN(first + second, none);
    case SEQUENCE_DIV:
        return k != NULL && !num_is_zero(k) ? first : none;
    case SEQUENCE_POW: {
        const fmpz *power = k != NULL && num_is_integer(k) ? fmpq_numref(&k->rational) : NULL;
        return power != NULL && fmpz_sgn(power) > 0 && fmpz_cmp_si(power, none) < 0
                   ? FLINT_MIN(first * fmpz_get_si(power), none)
                   : none;
    }
    default:
        return none;
    }
}

/* A polynomial of degree d that is an integer at d + 1 consecutive integers is one at all. */
static bool is_integral_polynomial(onag_context *ctx, const onag_sequence *s)
{
    const long degree = written_degree(ctx, s);
    bool is_integral = degree <= MAX_TESTED_DEGREE;
    for (long n = 0; is_integral && n <= degree; n++) {
        is_integral = num_is_integer(seq_element(ctx, s, num_from_long(ctx, n)));
    }
    return is_integral;
}

static bool is_natural_as_written(onag_context *ctx, const onag_sequence *s,
                                  const onag_number *first)
{
    if (s->operand == NULL) {
        const onag_number *least = s->number != NULL ? s->number : first;
        return num_is_integer(least) && num_sign(ctx, least) >= 0;
    }
    return s->kind == SEQUENCE_FACTORIAL ||
           ((s->kind == SEQUENCE_ADD || s->kind == SEQUENCE_MUL || s->kind == SEQUENCE_POW) &&
            stack_check(ctx) && is_natural_as_written(ctx, s->operand, first) &&
            is_natural_as_written(ctx, s->second, first));
}

static bool is_integral_from(onag_context *ctx, const onag_sequence *s, const onag_number *first)
{
    if (!stack_check(ctx) || !seq_is_real(s)) {
        return false;
    }
    switch (s->kind) {
    case SEQUENCE_INDEX:
    case SEQUENCE_FLOOR:
    case SEQUENCE_CEIL:
    case SEQUENCE_FACTORIAL:
        return true;
    case SEQUENCE_NEG:
    case SEQUENCE_ABS:
    case SEQUENCE_BINOMIAL:
        return is_integral_from(ctx, s->operand, first);
    case SEQUENCE_POW:
        return is_integral_from(ctx, s->operand, first) &&
               is_natural_as_written(ctx, s->second, first);
    case SEQUENCE_SUM:
    case SEQUENCE_PRODUCT:
        return is_integral_from(ctx, s->body,
                                seq_is_constant(s->operand) ? s->operand->number : NULL);
    case SEQUENCE_ADD:
    case SEQUENCE_SUB:
    case SEQUENCE_MUL:
    case SEQUENCE_MIN:
    case SEQUENCE_MAX:
        return (is_integral_from(ctx, s->operand, first) &&
                is_integral_from(ctx, s->second, first)) ||
               is_integral_polynomial(ctx, s);
    default:
        return is_integral_polynomial(ctx, s);
    }
}

bool seq_is_integral(onag_context *ctx, const onag_sequence *s)
{
    return is_integral_from(ctx, s, seq_first(ctx, s));
}

bool seq_is_arithmetic(onag_context *ctx, const onag_sequence *s)
{
    if (!stack_check(ctx) || s->kind == SEQUENCE_CONSTANT || s->kind == SEQUENCE_INDEX) {
        return !failed(ctx);
    }
    const bool is_arithmetic = s->kind == SEQUENCE_NEG ||
                               (s->kind >= SEQUENCE_ADD && s->kind <= SEQUENCE_DIV) ||
                               (s->kind == SEQUENCE_POW && seq_is_constant(s->second) &&
                                num_is_integer(s->second->number));
    return is_arithmetic && seq_is_arithmetic(ctx, s->operand) &&
           (s->second == NULL || seq_is_arithmetic(ctx, s->second));
}

bool seq_is_rational_function(onag_context *ctx, const onag_sequence *s)
{
    return seq_is_real(s) && seq_is_arithmetic(ctx, s);
}

bool seq_as_line(onag_context *ctx, const onag_number **slope, const onag_number **intercept,
                 const onag_sequence *s)
{
    if (written_degree(ctx, s) > 1) {
        return false;
    }
    *intercept = seq_element(ctx, s, num_zero(ctx));
    *slope = num_sub(ctx, seq_element(ctx, s, num_one(ctx)), *intercept);
    return !failed(ctx);
}
