/* Closed forms for geometric sums, products of rational functions, and recurrences that are affine,
 * a power, or one of Cantor's operations. They make limits exact, and take any constants. */
#include "surreal/bound/bound.h"

#include "base/budget.h"
#include "surreal/field/quotient.h"

enum { MAX_WRITTEN_FACTORS = 32, MAX_HALF_STEPS = 24 };

static const onag_sequence *at(onag_context *ctx, const onag_sequence *body, const onag_sequence *t)
{
    return seq_substitute(ctx, body, 0, t);
}

static const onag_sequence *plus_long(onag_context *ctx, const onag_sequence *s, long n)
{
    return seq_plus(ctx, s, seq_long(ctx, n));
}

static const onag_sequence *power(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    return seq_binary(ctx, SEQUENCE_POW, s, t);
}

/* ---- Sums and products. Each returns NULL if it does not apply. ---- */

static const onag_sequence *geometric_sum(onag_context *ctx, const onag_sequence *s,
                                          const onag_sequence *count)
{
    const onag_number *constant = constant_value(ctx, s->body);
    if (constant != NULL) {
        return seq_times(ctx, seq_constant(ctx, constant), count);
    }
    const onag_number *ratio =
        constant_value(ctx, seq_binary(ctx, SEQUENCE_DIV, seq_shifted(ctx, s->body, 1), s->body));
    if (ratio == NULL || num_sign(ctx, ratio) <= 0) {
        return NULL;
    }
    const onag_sequence *change = seq_minus(ctx, at(ctx, s->body, plus_long(ctx, s->second, 1)),
                                            at(ctx, s->body, s->operand));
    return seq_binary(ctx, SEQUENCE_DIV, change,
                      seq_constant(ctx, num_sub(ctx, ratio, num_one(ctx))));
}

/* A G with G(x)/G(x - 1) = x, on the integers or halfway between them. */
static const onag_sequence *rising_product(onag_context *ctx, const onag_sequence *x, bool is_half)
{
    if (!is_half) {
        return seq_unary(ctx, SEQUENCE_FACTORIAL, x);
    }
    const onag_sequence *whole = seq_plus(ctx, x, seq_constant(ctx, num_from_ratio(ctx, 1, 2)));
    return seq_divided(
        ctx, rising_product(ctx, seq_times(ctx, seq_long(ctx, 2), whole), false),
        seq_times(ctx, power(ctx, seq_long(ctx, 4), whole), rising_product(ctx, whole, false)));
}

/* The product of k + shift over the range of s. */
static const onag_sequence *linear_product(onag_context *ctx, const onag_sequence *s,
                                           const onag_number *shift)
{
    const onag_sequence *by = seq_constant(ctx, shift);
    const bool is_half = !num_is_integer(shift);
    return seq_divided(
        ctx, rising_product(ctx, seq_plus(ctx, s->second, by), is_half),
        rising_product(ctx, seq_plus(ctx, plus_long(ctx, s->operand, -1), by), is_half));
}

/* The product over the range of s of a polynomial, which is given by its value at w. */
static const onag_sequence *polynomial_product(onag_context *ctx, const onag_sequence *s,
                                               const onag_sequence *count, const onag_number *p)
{
    const onag_sequence *product = seq_long(ctx, 1);
    for (ulong half_steps = 1; half_steps <= MAX_HALF_STEPS && num_term_count(p) > 1;) {
        const onag_number *shift =
            num_sub(ctx, num_from_ratio(ctx, (long)half_steps, 2), s->operand->number);
        const onag_number *rest = num_div(ctx, p, num_add(ctx, num_omega(ctx), shift));
        if (num_is_form(rest) && !num_is_zero(shift)) {
            product = seq_times(ctx, product, linear_product(ctx, s, shift));
            p = rest;
        } else {
            half_steps++;
        }
    }
    if (num_term_count(p) != 1) {
        return NULL;
    }
    const term left = num_term(ctx, p, 0);
    if (num_sign(ctx, left.coefficient) < 0 ||
        (!num_is_zero(left.exponent) && num_sign(ctx, s->operand->number) <= 0)) {
        return NULL;
    }
    if (!num_is_zero(left.exponent)) {
        product = seq_times(
            ctx, product,
            power(ctx, linear_product(ctx, s, num_zero(ctx)), seq_constant(ctx, left.exponent)));
    }
    return num_is_one(left.coefficient)
               ? product
               : seq_times(ctx, product, power(ctx, seq_constant(ctx, left.coefficient), count));
}

static const onag_sequence *rational_product(onag_context *ctx, const onag_sequence *s,
                                             const onag_sequence *count)
{
    if (!seq_is_constant(s->operand) || !seq_is_rational_function(ctx, s->body)) {
        return NULL;
    }
    const onag_number *f = seq_element(ctx, s->body, num_omega(ctx));
    const bool is_quotient = f != NULL && f->kind == NUMBER_QUOTIENT;
    const onag_sequence *above =
        polynomial_product(ctx, s, count, is_quotient ? f->quotient.numerator : f);
    const onag_sequence *below =
        polynomial_product(ctx, s, count, is_quotient ? f->quotient.denominator : num_one(ctx));
    return above != NULL && below != NULL ? seq_divided(ctx, above, below) : NULL;
}

static const onag_sequence *closed_partial(onag_context *ctx, const onag_sequence *s,
                                           const onag_sequence *whole)
{
    const onag_sequence *count = plus_long(ctx, seq_minus(ctx, s->second, s->operand), 1);
    if (weak_sign(ctx, seq_part(ctx, whole, count)) != UP) {
        return NULL;
    }
    return s->kind == SEQUENCE_SUM ? geometric_sum(ctx, s, count) : rational_product(ctx, s, count);
}

static const onag_sequence *closed_binomial(onag_context *ctx, const onag_sequence *s,
                                            const onag_sequence *whole)
{
    const onag_sequence *x = s->operand;
    if (seq_is_constant(x) && weak_sign(ctx, seq_part(ctx, whole, s->second)) == UP &&
        !num_is_real(x->number)) {
        const onag_sequence *k = seq_index(ctx);
        return seq_partial(ctx, SEQUENCE_PRODUCT,
                           seq_divided(ctx, seq_minus(ctx, plus_long(ctx, x, 1), k), k),
                           seq_long(ctx, 1), s->second);
    }
    const onag_number *k = seq_is_constant(s->second) ? s->second->number : NULL;
    if (k == NULL || num_compare(ctx, k, num_from_long(ctx, MAX_WRITTEN_FACTORS)) > 0) {
        return NULL;
    }
    const onag_sequence *product = seq_long(ctx, num_sign(ctx, k) >= 0);
    for (long i = 0; num_compare(ctx, num_from_long(ctx, i), k) < 0; i++) {
        product =
            seq_times(ctx, product, seq_divided(ctx, plus_long(ctx, x, -i), seq_long(ctx, i + 1)));
    }
    return product;
}

/* The difference of two partial sums of one series, in which its constant cancels. */
static const onag_sequence *sum_between(onag_context *ctx, const onag_sequence *s,
                                        const onag_sequence *whole)
{
    const onag_sequence *a = s->operand;
    const onag_sequence *b = s->second;
    if (a->kind != SEQUENCE_SUM || b->kind != SEQUENCE_SUM ||
        !seq_same_term(ctx, a->body, b->body) || !seq_same_term(ctx, a->operand, b->operand)) {
        return NULL;
    }
    const onag_sequence *from = plus_long(ctx, b->second, 1);
    return weak_sign(ctx, seq_part(ctx, whole, seq_minus(ctx, from, b->operand))) == UP &&
                   weak_sign(ctx, seq_part(ctx, whole, seq_minus(ctx, a->second, b->second))) == UP
               ? seq_partial(ctx, SEQUENCE_SUM, a->body, from, a->second)
               : NULL;
}

/* ---- Recurrences ---- */

static const onag_sequence *iterated_cantors(onag_context *ctx, const onag_sequence *s)
{
    const onag_sequence *f = s->body;
    const bool is_on_left = seq_is_constant(f->operand);
    const onag_sequence *c = is_on_left ? f->operand : f->second;
    if (!seq_is_constant(c) || (is_on_left ? f->second : f->operand)->kind != SEQUENCE_INDEX ||
        f->kind == SEQUENCE_CANTOR_SUB || (is_on_left && f->kind == SEQUENCE_CANTOR_POW)) {
        return NULL;
    }
    const onag_sequence *repeated =
        seq_binary(ctx, f->kind == SEQUENCE_CANTOR_ADD ? SEQUENCE_CANTOR_MUL : SEQUENCE_CANTOR_POW,
                   c, s->second);
    return is_on_left ? seq_binary(ctx, f->kind, repeated, s->operand)
                      : seq_binary(ctx, f->kind, s->operand, repeated);
}

static const onag_sequence *closed_recurrence(onag_context *ctx, const onag_sequence *s)
{
    const onag_sequence *f = s->body;
    if (is_cantors(f->kind)) {
        return iterated_cantors(ctx, s);
    }
    if (f->kind == SEQUENCE_POW && f->operand->kind == SEQUENCE_INDEX &&
        seq_is_constant(f->second) && num_is_real(f->second->number) &&
        seq_is_constant(s->operand) && num_sign(ctx, s->operand->number) > 0) {
        return power(ctx, s->operand, power(ctx, f->second, s->second));
    }
    const onag_number *a = NULL;
    const onag_number *b = NULL;
    if (!seq_as_line(ctx, &a, &b, f) || num_sign(ctx, a) == 0) {
        return NULL;
    }
    if (num_is_one(a)) {
        return seq_plus(ctx, s->operand, seq_times(ctx, seq_constant(ctx, b), s->second));
    }
    const onag_sequence *fixed = seq_constant(ctx, num_div(ctx, b, num_sub(ctx, num_one(ctx), a)));
    return seq_plus(ctx, fixed,
                    seq_times(ctx, seq_minus(ctx, s->operand, fixed),
                              power(ctx, seq_constant(ctx, a), s->second)));
}

/* ---- Whole terms ---- */

static const onag_sequence *closed(onag_context *ctx, const onag_sequence *s,
                                   const onag_sequence *whole)
{
    const bool has_any =
        seq_has_kind(s, SEQUENCE_BINOMIAL) || (s != NULL && s->kinds >> SEQUENCE_SUM != 0);
    if (!has_any || !stack_check(ctx)) {
        return s;
    }
    const onag_sequence *x = closed(ctx, s->operand, whole);
    s = seq_with_operands(ctx, s, x, closed(ctx, s->second, whole));
    if (failed(ctx)) {
        return NULL;
    }
    const onag_sequence *form = NULL;
    if (s->kind == SEQUENCE_ITERATE) {
        form = closed_recurrence(ctx, s);
    } else if (s->body != NULL) {
        form = closed_partial(ctx, s, whole);
    } else if (s->kind == SEQUENCE_BINOMIAL) {
        form = closed_binomial(ctx, s, whole);
    } else if (s->kind == SEQUENCE_SUB) {
        form = sum_between(ctx, s, whole);
    }
    return form != NULL ? form : s;
}

const onag_sequence *seq_in_closed_form(onag_context *ctx, const onag_sequence *s)
{
    const onag_sequence *form = failed(ctx) ? NULL : closed(ctx, s, s);
    return form == s || form == NULL ? form : seq_over(ctx, form, s->first, s->last);
}
