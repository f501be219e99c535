/* Terms with several indices, which are brought down to one. Where the term is monotone in an
 * index, that index is fixed at its start, or else runs on with the others: in that direction the
 * diagonal is cofinal. */
#include "surreal/bound/bound.h"

#include "base/budget.h"

static const onag_number *start_of(onag_context *ctx, const onag_sequence *s, unsigned variable)
{
    return variable == 0 ? seq_first(ctx, s) : seq_variable_in(s, variable)->number;
}

const onag_sequence *in_own_index(onag_context *ctx, const onag_sequence *s, unsigned *variable)
{
    if (failed(ctx) || s->variables <= 1 || (s->variables & (s->variables - 1)) != 0) {
        return s;
    }
    *variable = (unsigned)__builtin_ctzll(s->variables);
    return seq_over(ctx, seq_substitute(ctx, s, *variable, seq_index(ctx)),
                    start_of(ctx, s, *variable), NULL);
}

/* Where an index should go for the term to be extreme. */
typedef struct choice {
    enum { IS_FREE, IS_FIXED, RUNS_ON, IS_TORN } kind;
    const onag_number *index;
} choice;

static choice agreed(onag_context *ctx, choice a, choice b)
{
    if (a.kind == IS_FREE || b.kind == IS_FREE) {
        return a.kind == IS_FREE ? b : a;
    }
    return a.kind == b.kind && (a.kind != IS_FIXED || num_equal(ctx, a.index, b.index))
               ? a
               : (choice){IS_TORN, NULL};
}

/* From the parts that hold no other index, through the monotone operations above them. */
static choice choice_by_parts(onag_context *ctx, const onag_sequence *s, unsigned variable,
                              int direction)
{
    const choice torn = {IS_TORN, NULL};
    if (!stack_check(ctx) || !seq_has_variable(s, variable)) {
        return (choice){IS_FREE, NULL};
    }
    if (direction == 0) {
        return torn;
    }
    if (s->variables == UINT64_C(1) << variable) {
        unsigned own = 0;
        const onag_sequence *part = in_own_index(ctx, s, &own);
        const bound b = bound_of(ctx, part, direction);
        if (failed(ctx) || (b.index != NULL && b.reached == NULL)) {
            return (choice){IS_FIXED, b.index};
        }
        const bool tends = !gap_is_adjacent(b.gap) && (b.reached == NULL || b.index == NULL) &&
                           (!may_waver(ctx, part) || index_slope(ctx, part) == direction);
        return tends || index_slope(ctx, part) == direction ? (choice){RUNS_ON, NULL} : torn;
    }
    choice found = {IS_FREE, NULL};
    for (size_t i = 0; i < 2; i++) {
        const onag_sequence *operand = i == 0 ? s->operand : s->second;
        if (seq_has_variable(operand, variable)) {
            found = agreed(ctx, found,
                           choice_by_parts(ctx, seq_part(ctx, s, operand), variable,
                                           direction * operand_slope(ctx, s, i)));
        }
    }
    return found;
}

/* The sign that all the coefficients of a finite normal form have, or 0. */
static int common_sign(onag_context *ctx, const onag_number *x)
{
    int sign = num_is_form(x) ? num_sign(ctx, x) : 0;
    for (size_t i = 0; i < num_term_count(x); i++) {
        sign = num_sign(ctx, num_term(ctx, x, i).coefficient) == sign ? sign : 0;
    }
    return sign;
}

/* For a rational function: its step, with each index as its start plus an independent infinite
 * number, is a quotient of two polynomials. It keeps its sign if their coefficients do. */
static choice choice_by_steps(onag_context *ctx, const onag_sequence *s, unsigned variable,
                              int direction)
{
    if (!seq_is_rational_function(ctx, s)) {
        return (choice){IS_TORN, NULL};
    }
    const onag_sequence *values[2] = {s, s};
    for (unsigned v = 0; v < ONAG_SEQUENCE_VARIABLES; v++) {
        for (size_t i = 0; i < 2 && seq_has_variable(s, v); i++) {
            const onag_number *free =
                num_omega_power(ctx, num_omega_power(ctx, num_from_long(ctx, v)));
            const onag_number *at = num_add(ctx, num_add(ctx, start_of(ctx, s, v), free),
                                            num_from_long(ctx, i == 1 && v == variable));
            values[i] = seq_substitute(ctx, values[i], v, seq_constant(ctx, at));
        }
    }
    const onag_number *step =
        failed(ctx) ? NULL : num_sub(ctx, values[1]->number, values[0]->number);
    const int sign = step != NULL && step->kind == NUMBER_QUOTIENT
                         ? common_sign(ctx, step->quotient.numerator) *
                               common_sign(ctx, step->quotient.denominator)
                         : common_sign(ctx, step);
    if (sign == direction) {
        return (choice){RUNS_ON, NULL};
    }
    return (choice){sign != 0 || num_is_zero(step) ? IS_FIXED : IS_TORN,
                    start_of(ctx, s, variable)};
}

/* The slope of a term that depends on the variable only linearly, through one part that holds no
 * other index. NULL, with no failure, for any other term. */
static const onag_sequence *slope_in_part(onag_context *ctx, const onag_sequence **part,
                                          const onag_sequence *s, unsigned variable)
{
    if (!stack_check(ctx) || !seq_has_variable(s, variable)) {
        return seq_long(ctx, 0);
    }
    if (s->kind == SEQUENCE_NEG || s->kind == SEQUENCE_ADD || s->kind == SEQUENCE_SUB) {
        const onag_sequence *a = slope_in_part(ctx, part, s->operand, variable);
        const onag_sequence *b = slope_in_part(ctx, part, s->second, variable);
        return a == NULL || b == NULL    ? NULL
               : s->kind == SEQUENCE_NEG ? seq_negated(ctx, a)
               : s->kind == SEQUENCE_ADD ? seq_plus(ctx, a, b)
                                         : seq_minus(ctx, a, b);
    }
    const bool is_first = seq_has_variable(s->operand, variable);
    if (s->kind == SEQUENCE_MUL && is_first != seq_has_variable(s->second, variable)) {
        const onag_sequence *a =
            slope_in_part(ctx, part, is_first ? s->operand : s->second, variable);
        return a != NULL ? seq_times(ctx, a, is_first ? s->second : s->operand) : NULL;
    }
    *part = *part != NULL ? *part : s;
    return s->variables == UINT64_C(1) << variable && seq_same_term(ctx, *part, s)
               ? seq_long(ctx, 1)
               : NULL;
}

/* As in the options of a product, whose slope in x.L is y - y.L. */
static choice choice_by_slope(onag_context *ctx, const onag_sequence *s, unsigned variable,
                              int direction)
{
    const onag_sequence *part = NULL;
    const onag_sequence *slope = slope_in_part(ctx, &part, s, variable);
    if (slope == NULL || failed(ctx)) {
        return (choice){IS_TORN, NULL};
    }
    const int sign = weak_sign(ctx, seq_part(ctx, s, slope));
    const choice found = choice_by_parts(ctx, seq_part(ctx, s, part), variable, direction * sign);
    /* One torn index may yet do no harm. */
    return recover(ctx, ONAG_UNDECIDED) || recover(ctx, ONAG_UNSUPPORTED) ? (choice){IS_TORN, NULL}
                                                                          : found;
}

bound indices_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    choice choices[ONAG_SEQUENCE_VARIABLES];
    unsigned torn_count = 0;
    bool some_runs_on = false;
    for (unsigned v = 0; v < ONAG_SEQUENCE_VARIABLES; v++) {
        choices[v] = choice_by_parts(ctx, s, v, direction);
        if (choices[v].kind == IS_TORN && (v > 0 || s->last == NULL)) {
            choices[v] = choice_by_steps(ctx, s, v, direction);
        }
        if (choices[v].kind == IS_TORN) {
            choices[v] = choice_by_slope(ctx, s, v, direction);
        }
        torn_count += choices[v].kind == IS_TORN;
        some_runs_on = some_runs_on || choices[v].kind == RUNS_ON;
    }
    /* One index is left: the torn one, or the diagonal. */
    const onag_number *first = seq_first(ctx, s);
    const onag_sequence *single = s;
    for (unsigned v = 0; v < ONAG_SEQUENCE_VARIABLES && !failed(ctx); v++) {
        if (choices[v].kind == IS_FIXED) {
            single = seq_substitute(ctx, single, v, seq_constant(ctx, choices[v].index));
        } else if (choices[v].kind != IS_FREE && v > 0) {
            const onag_sequence *shift =
                seq_constant(ctx, num_sub(ctx, start_of(ctx, s, v), first));
            single = seq_substitute(ctx, single, v, seq_plus(ctx, seq_index(ctx), shift));
        }
    }
    bound found = bound_of(
        ctx, seq_over(ctx, single, first, choices[0].kind == IS_TORN ? s->last : NULL), direction);
    found.index = NULL;
    if (torn_count + some_runs_on <= 1 || failed(ctx)) {
        return found;
    }
    /* No real passes a diagonal that is unbounded. */
    if (seq_is_real(s) && found.reached == NULL && found.gap->scale->sign == UP &&
        s->last == NULL) {
        return found;
    }
    return refuse_bound(ctx, s, "it is not proved to be monotone in its indices");
}
