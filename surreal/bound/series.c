/* series(x, t). Each step is infinitely smaller than the one before, so the first that goes against
 * the direction leaves the extreme element behind. If none does, the elements tend to x. */
#include "surreal/bound/bound.h"

#include "surreal/series/support.h"

enum { MAX_FOLLOWED_STEPS = 24 };

/* Whether the terms of a finite normal form all have the sign, from some place on. */
static bool has_signs(onag_context *ctx, const onag_number *x, size_t from, int sign)
{
    bool all_have = num_is_form(x);
    for (size_t i = from; i < num_term_count(x); i++) {
        all_have = all_have && num_sign(ctx, num_term(ctx, x, i).coefficient) == sign;
    }
    return all_have;
}

/* Whether every term is proved to have the sign. So have those of 1/(1 - y), exp(y), -log(1 - y)
 * and 1 - sqrt(1 - y), if those of an infinitesimal y have. */
static bool has_one_sign(onag_context *ctx, const onag_number *x, int sign, int depth)
{
    term lead;
    if (num_is_form(x) || !num_leading(ctx, &lead, x) || num_sign(ctx, lead.coefficient) != sign) {
        return has_signs(ctx, x, 0, sign);
    }
    if (x->kind == NUMBER_QUOTIENT) {
        const onag_number *below = x->quotient.denominator;
        const int below_sign = num_sign(ctx, below);
        if (has_signs(ctx, below, 1, -below_sign) &&
            has_signs(ctx, x->quotient.numerator, 0, sign * below_sign)) {
            return true;
        }
    }
    if (depth == 0) {
        return false;
    }
    const onag_number *unit = num_div(ctx, x, num_monomial(ctx, lead.coefficient, lead.exponent));
    const onag_number *size = num_abs(ctx, x);
    const onag_number *one = num_one(ctx);
    const onag_number *const inner[] = {
        num_log(ctx, unit),
        num_sub(ctx, one, num_div(ctx, one, unit)),
        num_sub(ctx, one, num_pow(ctx, unit, num_from_long(ctx, -2))),
        num_sign(ctx, lead.exponent) < 0 ? num_sub(ctx, one, num_exp(ctx, num_neg(ctx, size)))
                                         : NULL,
    };
    bool is_proved = false;
    for (size_t i = 0; i < sizeof inner / sizeof *inner && !is_proved; i++) {
        is_proved = inner[i] != NULL && has_one_sign(ctx, num_settle(ctx, inner[i]), UP, depth - 1);
    }
    return is_proved;
}

/* Where the elements end if they near x by distances that fall by w^drop at each step. */
static bound nearing(onag_context *ctx, const onag_number *x, const onag_number *top,
                     const onag_number *drop, int direction)
{
    const gap *falling = gap_new(ctx, num_zero(ctx), DOWN, gap_beside(ctx, num_zero(ctx), UP));
    return (bound){.gap =
                       gap_new(ctx, x, -direction, gap_add(ctx, gap_mul(ctx, falling, drop), top))};
}

bound series_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const onag_number *slope = NULL;
    const onag_number *intercept = NULL;
    if (!seq_is_constant(s->operand) || !seq_as_line(ctx, &slope, &intercept, s->second) ||
        num_sign(ctx, slope) <= 0) {
        return refuse_bound(ctx, s, "it must take a*n + b terms of one number");
    }
    const onag_number *x = s->operand->number;
    const onag_number *n = seq_first(ctx, s);
    const onag_number *element = seq_element(ctx, s, n);
    const onag_number *step = NULL;
    const onag_number *first_rest = num_sub(ctx, x, element);
    for (int i = 0; i < MAX_FOLLOWED_STEPS || num_is_form(x) || s->last != NULL; i++) {
        const onag_number *next = num_add(ctx, n, num_one(ctx));
        step = num_sub(ctx, seq_element(ctx, s, next), element);
        if (num_sign(ctx, step) != direction || (s->last != NULL && num_equal(ctx, n, s->last))) {
            return bound_at(ctx, s, n, direction);
        }
        n = next;
        element = num_add(ctx, element, step);
        /* Once what is left is a monomial times what it was, the steps repeat. */
        const onag_number *ratio = x->kind == NUMBER_QUOTIENT && s->last == NULL
                                       ? num_div(ctx, first_rest, num_sub(ctx, x, element))
                                       : NULL;
        term lead;
        if (num_term_count(ratio) == 1 && num_sign(ctx, ratio) > 0 &&
            num_leading(ctx, &lead, step)) {
            return nearing(ctx, x, lead.exponent, num_term(ctx, ratio, 0).exponent, direction);
        }
    }
    const onag_number *top = NULL;
    const onag_number *drop = NULL;
    const onag_number *less_first = num_sub(ctx, x, num_first_terms(ctx, x, 1));
    if (num_exponent_line(ctx, &top, &drop, x) &&
        (has_one_sign(ctx, x, direction, 2) || has_one_sign(ctx, less_first, direction, 2))) {
        return nearing(ctx, x, top, drop, direction);
    }
    term last = {NULL, NULL};
    num_leading(ctx, &last, step);
    return (bound){.gap = gap_new(ctx, element, direction, gap_beside(ctx, last.exponent, DOWN)),
                   .reached = gap_beside(ctx, element, direction)};
}
