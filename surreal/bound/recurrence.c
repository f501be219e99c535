/* Recurrences beyond the reals: towers, and repeated exp, log and Veblen functions. Each function
 * rises, so the elements move one way, to the nearest fixed point or fixed gap. */
#include "surreal/bound/bound.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/field/epsilon.h"

static bool is_index(const onag_sequence *s)
{
    return s != NULL && s->kind == SEQUENCE_INDEX;
}

static bool is_above_one(onag_context *ctx, const onag_sequence *s)
{
    return seq_is_constant(s) && num_compare(ctx, s->number, num_one(ctx)) > 0;
}

bool rises_everywhere(onag_context *ctx, const onag_sequence *f)
{
    if (!stack_check(ctx) || f->operand == NULL) {
        return f->kind != SEQUENCE_TOWER;
    }
    const bool is_rising = f->kind == SEQUENCE_LOG || f->kind == SEQUENCE_ADD ||
                           f->kind == SEQUENCE_VEBLEN || f->kind == SEQUENCE_CANTOR_ADD ||
                           f->kind == SEQUENCE_CANTOR_MUL || f->kind == SEQUENCE_CANTOR_POW ||
                           (f->kind == SEQUENCE_POW && is_above_one(ctx, f->operand));
    return is_rising && rises_everywhere(ctx, f->operand) &&
           (f->second == NULL || rises_everywhere(ctx, f->second));
}

/* The least fixed point of veblen(level, x) above an ordinal that is none. */
static const ordinal *next_fixed_point(onag_context *ctx, const ordinal *level, const ordinal *x)
{
    const ordinal *next = ord_successor(ctx, level);
    while (!ord_is_zero(x) && !failed(ctx)) {
        if (!ord_is_atom(x)) {
            x = x->terms[0].exponent;
            continue;
        }
        const ordinal *const *arguments = (const ordinal *const *)x->arguments->items;
        const int order = x->arguments->count == 2   ? ord_compare(arguments[0], next)
                          : ord_compare(x, next) > 0 ? UP
                                                     : DOWN;
        if (order >= 0) {
            return ord_veblen(ctx, next, ord_successor(ctx, order == 0 ? arguments[1] : x));
        }
        x = x->arguments->count == 2 ? arguments[1] : ord_from_ui(ctx, 0);
    }
    return ord_veblen(ctx, next, x);
}

/* Below every repeated log of w, and above every real. */
static const gap *gap_of_logs(onag_context *ctx)
{
    const onag_number *zero = num_zero(ctx);
    const gap *exponent = gap_new(ctx, zero, DOWN, gap_beside(ctx, zero, UP));
    return gap_new(ctx, zero, UP, gap_new(ctx, zero, UP, exponent));
}

/* Whether some repeated exp of x is above w, and some repeated log of it is below. */
static bool is_on_level_of_omega(onag_context *ctx, const onag_number *x)
{
    return gap_side(ctx, x, gap_of_logs(ctx)) == UP &&
           gap_side(ctx, x, gap_of_tower(ctx, num_zero(ctx))) == DOWN;
}

/* Where x, f(x), f(f(x)), ... ends, if x is not fixed. NULL if no rule says. */
static const gap *final_gap(onag_context *ctx, const onag_sequence *f, const onag_number *x)
{
    const bool is_of_index = is_index(f->second) && seq_is_constant(f->operand);
    const onag_number *c = is_of_index ? f->operand->number : NULL;
    if (f->kind == SEQUENCE_LOG) {
        return is_index(f->operand) && is_on_level_of_omega(ctx, x) ? gap_of_logs(ctx) : NULL;
    }
    if (f->kind == SEQUENCE_POW && is_of_index) {
        return seq_is_omega(ctx, f->operand) || (num_is_real(c) && is_on_level_of_omega(ctx, x))
                   ? gap_of_tower(ctx, x)
                   : NULL;
    }
    if (!num_is_ordinal(ctx, x) || f->levels != NULL) {
        return NULL;
    }
    if (f->kind == SEQUENCE_VEBLEN && is_of_index) {
        const ordinal *level = num_to_ordinal(ctx, c);
        const ordinal *start = num_to_ordinal(ctx, x);
        return failed(ctx) ? NULL : gap_before_ordinal(ctx, next_fixed_point(ctx, level, start));
    }
    if (f->kind == SEQUENCE_VEBLEN && is_index(f->operand) && seq_is_constant(f->second)) {
        const ordinal *const arguments[] = {ord_from_ui(ctx, 1), ord_from_ui(ctx, 0),
                                            ord_from_ui(ctx, 0)};
        const onag_number *gamma = num_from_ordinal(ctx, ord_veblen_of(ctx, arguments, 3));
        return num_compare(ctx, x, gamma) < 0 && num_compare(ctx, f->second->number, gamma) < 0
                   ? gap_of_towers(ctx, gamma)
                   : NULL;
    }
    /* c^x and x^x stay below the next epsilon number, and from an infinite c or x they pass towers.
     */
    if (f->kind == SEQUENCE_CANTOR_POW && is_index(f->second) &&
        (is_of_index || is_index(f->operand))) {
        const onag_number *larger = is_of_index && num_compare(ctx, c, x) > 0 ? c : x;
        if (num_is_real(larger)) {
            return gap_before_ordinal(ctx, ord_omega(ctx));
        }
        return gap_of_tower(ctx, num_add(ctx, larger, num_one(ctx)));
    }
    return NULL;
}

bound recurrence_bound(onag_context *ctx, const onag_sequence *s, int direction)
{
    const bool is_tower = s->kind == SEQUENCE_TOWER;
    if (!is_tower && !seq_is_constant(s->operand)) {
        return refuse_bound(ctx, s, "it starts at a number that depends on the index");
    }
    if (seq_is_real(s)) {
        return orbit_bound(ctx, s, direction);
    }
    const onag_sequence *f = is_tower ? seq_omega_power(ctx, seq_index(ctx)) : s->body;
    const onag_number *x = is_tower ? s->number : s->operand->number;
    const int step = num_compare(ctx, seq_element(ctx, f, x), x);
    if (step == 0) {
        return bound_at(ctx, s, seq_first(ctx, s), direction);
    }
    const gap *end = rises_everywhere(ctx, f) ? final_gap(ctx, f, x) : NULL;
    if (end == NULL) {
        return tropical_bound(ctx, s, direction);
    }
    const bound count = bound_of(ctx, seq_part(ctx, s, is_tower ? seq_index(ctx) : s->second),
                                 step > 0 ? direction : -direction);
    if (failed(ctx) || count.index != NULL) {
        return bound_at(ctx, s, count.index, direction);
    }
    return gap_is_adjacent(count.gap) ? refuse_bound(ctx, s, "its number of steps has no bound")
                                      : (bound){.gap = end};
}
