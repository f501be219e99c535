/* The signs of a normal form, by the rules of Gonshor. */
#include "surreal/signs/path.h"

#include "base/budget.h"
#include "surreal/field/epsilon.h"
#include "surreal/real/real.h"
#include "surreal/signs/series.h"

enum { FIRST_PLACES = 16 };

static const ordinal *omega_to(onag_context *ctx, const ordinal *pluses, ulong more)
{
    return ord_omega_power(ctx, ord_add(ctx, pluses, ord_from_ui(ctx, more)));
}

/* ---- Coefficients ---- */

void path_push_bits(onag_context *ctx, path *signs, int sign, const ordinal *pluses, const fmpz_t n,
                    ulong count)
{
    const size_t mark = pool_mark(ctx);
    while (count > 0 && budget_poll(ctx)) {
        const int bit = fmpz_tstbit(n, count - 1);
        fmpz repeats = 0;
        for (; count > 0 && fmpz_tstbit(n, count - 1) == bit; count--) {
            repeats++;
        }
        path_push_run(ctx, signs, bit != 0 ? sign : -sign, ord_monomial(ctx, pluses, &repeats));
        pool_drain(ctx, mark);
    }
}

/* Binary places `from` to `to` of r. */
static void push_places(onag_context *ctx, path *signs, int sign, const ordinal *pluses,
                        const onag_number *r, ulong from, ulong to)
{
    const onag_number *digits = to > from ? real_floor(ctx, r, to) : NULL;
    if (digits != NULL) {
        path_push_bits(ctx, signs, sign, pluses, fmpq_numref(&digits->rational), to - from);
    }
}

/* n + 0.d1 d2 ... has n + 1 pluses and, unless it is an integer, a minus and then the digits. */
void path_push_real(onag_context *ctx, path *signs, int sign, const ordinal *pluses,
                    const onag_number *r, ulong places)
{
    const onag_number *whole =
        num_is_integer(r) ? num_sub(ctx, r, num_one(ctx)) : real_floor(ctx, r, 0);
    if (failed(ctx)) {
        return;
    }
    path_push_run(ctx, signs, sign, ord_monomial(ctx, pluses, fmpq_numref(&whole->rational)));
    if (!num_is_integer(r)) {
        path_push_run(ctx, signs, -sign, ord_omega_power(ctx, pluses));
        push_places(ctx, signs, sign, pluses, r, 0, places);
    }
}

/* Returns whether r > 0 is not dyadic. The last 1 of a dyadic gives no sign. */
static bool push_coefficient(onag_context *ctx, path *signs, int sign, const ordinal *pluses,
                             const onag_number *r)
{
    if (num_is_one(r)) {
        return false;
    }
    if (!real_is_dyadic(ctx, r)) {
        path_push(ctx, signs,
                  &(segment){.kind = SEGMENT_DIGITS,
                             .sign = sign,
                             .length = omega_to(ctx, pluses, 1),
                             .pluses = pluses,
                             .value = r,
                             .place = BEFORE_INTEGER_PART});
        return true;
    }
    r = real_decide_rational(ctx, r);
    if (r != NULL) {
        const ulong places = fmpz_val2(fmpq_denref(&r->rational));
        path_push_real(ctx, signs, sign, pluses, r, places > 0 ? places - 1 : 0);
    }
    return false;
}

/* ---- Exponents ---- */

const ordinal *segment_pluses(onag_context *ctx, const segment *part)
{
    if (part->kind == SEGMENT_RUN && part->sign < 0) {
        return ord_from_ui(ctx, 0);
    }
    return part->kind == SEGMENT_SERIES && part->length != NULL ? series_pluses(ctx, part)
                                                                : part->length;
}

const ordinal *path_pluses(onag_context *ctx, const path *signs)
{
    object_list *counts = list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < signs->count; i++) {
        if (!list_push(ctx, counts, segment_pluses(ctx, signs->items[i]))) {
            return NULL;
        }
    }
    return ord_sum(ctx, counts);
}

const ordinal *path_require_pluses(onag_context *ctx, const path *signs)
{
    const ordinal *pluses = path_pluses(ctx, signs);
    if (pluses == NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "the signs of a series in an exponent cannot be counted");
    }
    return pluses;
}

/* Whether a stretch after so many pluses belongs to an epsilon number, whose power it is as well.
 */
static bool is_own_lift(onag_context *ctx, const segment *stretch, const ordinal *pluses)
{
    return stretch->kind == SEGMENT_EPSILON && stretch->sign > 0 && !failed(ctx) &&
           ord_is_atom(pluses) && ord_compare(ord_epsilon_index(pluses), stretch->pluses) == 0;
}

/* Each sign of an exponent is repeated w^(p + 1) times, p being the pluses before it. Returns the
 * pluses at the end; NULL if they are unknown, and then `signs` is open. */
static const ordinal *push_lifted(onag_context *ctx, path *signs, int sign, const ordinal *pluses,
                                  const path *exponent)
{
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; pluses != NULL && budget_poll(ctx) && i < exponent->count; i++) {
        const segment *part = exponent->items[i];
        const ordinal *more = segment_pluses(ctx, part);
        const ordinal *after = more != NULL ? ord_add(ctx, pluses, more) : NULL;
        if (is_own_lift(ctx, part, pluses)) {
            segment copy = *part;
            copy.sign = sign;
            path_push(ctx, signs, &copy);
        } else if (part->kind != SEGMENT_RUN) {
            path_push(ctx, signs,
                      &(segment){.kind = SEGMENT_LIFTED,
                                 .sign = sign,
                                 .length = after != NULL ? ord_omega_power(ctx, after) : NULL,
                                 .pluses = pluses,
                                 .inner = part});
        } else if (part->sign > 0) {
            path_push_run(ctx, signs, sign, ord_omega_power(ctx, after));
        } else {
            path_push_run(ctx, signs, -sign, ord_mul(ctx, omega_to(ctx, pluses, 1), part->length));
        }
        pluses = pool_keep(ctx, mark, after);
    }
    return pluses;
}

/* ---- Epsilon numbers ---- */

const ordinal *minuses_after_epsilon(onag_context *ctx, const ordinal *epsilon)
{
    return ord_pow(ctx, epsilon, ord_omega(ctx));
}

/* After p pluses of an index, a plus is repeated epsilon(p + 1) times, and a minus epsilon(p)^w
 * times. */
static void push_index(onag_context *ctx, path *signs, int sign, const ordinal *pluses,
                       const path *index)
{
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; pluses != NULL && budget_poll(ctx) && i < index->count; i++) {
        const segment *part = index->items[i];
        const ordinal *more = segment_pluses(ctx, part);
        const ordinal *after = more != NULL ? ord_add(ctx, pluses, more) : NULL;
        const ordinal *epsilon = after != NULL ? ord_epsilon(ctx, after) : NULL;
        if (part->kind != SEGMENT_RUN) {
            path_push(ctx, signs,
                      &(segment){.kind = SEGMENT_EPSILON,
                                 .sign = sign,
                                 .length = epsilon,
                                 .pluses = pluses,
                                 .inner = part});
        } else if (part->sign > 0) {
            path_push_run(ctx, signs, sign, epsilon);
        } else {
            path_push_run(ctx, signs, -sign,
                          ord_mul(ctx, minuses_after_epsilon(ctx, epsilon), part->length));
        }
        pluses = pool_keep(ctx, mark, after);
    }
}

/* ---- Terms ---- */

/* The exponent is reduced: it loses the minuses that it shares with the previous one, and the minus
 * that follows the whole of that one after a non-dyadic coefficient. Exponents descend, so none
 * that is earlier shares more. */
precedent path_push_term(onag_context *ctx, path *signs, precedent before, term next)
{
    const path *exponent = path_merged(ctx, num_signs(ctx, next.exponent));
    const path *own = exponent;
    const ordinal *pluses = ord_from_ui(ctx, 0);
    if (before.exponent != NULL) {
        walk *previous = walk_start(ctx, before.exponent);
        walk *ahead = walk_start(ctx, exponent);
        path *shared = list_new(ctx);
        path *rest = list_new(ctx);
        walk_together(ctx, previous, ahead, shared);
        if (before.is_non_dyadic && walk_peek(ctx, previous) == NULL) {
            walk_signs(ctx, ahead, NULL, ord_from_ui(ctx, 1));
        }
        walk_to_end(ctx, ahead, rest);
        own = rest;
        pluses = path_require_pluses(ctx, shared);
    }
    const int sign = num_sign(ctx, next.coefficient);
    path_push_run(ctx, signs, sign, ord_omega_power(ctx, pluses));
    pluses = push_lifted(ctx, signs, sign, pluses, own);
    const bool is_non_dyadic = pluses != NULL && push_coefficient(ctx, signs, sign, pluses,
                                                                  num_abs(ctx, next.coefficient));
    return (precedent){exponent, is_non_dyadic};
}

precedent path_push_form(onag_context *ctx, path *signs, precedent before, const onag_number *x)
{
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < num_term_count(x) && !path_is_open(signs) && budget_poll(ctx); i++) {
        before = path_push_term(ctx, signs, before, num_term(ctx, x, i));
        before.exponent = pool_keep(ctx, mark, before.exponent);
    }
    return before;
}

const path *num_signs(onag_context *ctx, const onag_number *x)
{
    path *signs = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (num_is_ordinal_atom(x)) {
        path_push_run(ctx, signs, 1, x->form.atom);
    } else if (num_is_atom(x)) {
        const ordinal *zero = ord_from_ui(ctx, 0);
        path_push_run(ctx, signs, 1, ord_epsilon(ctx, zero));
        push_index(ctx, signs, 1, zero, num_signs(ctx, num_epsilon_index(ctx, x)));
    } else if (!num_is_real(x)) {
        path_push_series(ctx, signs, x);
    } else if (!num_is_zero(x)) {
        path_push_run(ctx, signs, real_sign(x), ord_from_ui(ctx, 1));
        push_coefficient(ctx, signs, real_sign(x), ord_from_ui(ctx, 0), num_abs(ctx, x));
    }
    pool_drain(ctx, mark);
    return failed(ctx) ? NULL : signs;
}

const path *segment_unroll(onag_context *ctx, const segment *stretch)
{
    path *signs = list_new(ctx);
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (stretch->kind == SEGMENT_LIFTED) {
        push_lifted(ctx, signs, stretch->sign, stretch->pluses,
                    segment_unroll(ctx, stretch->inner));
        return signs;
    }
    if (stretch->kind == SEGMENT_EPSILON) {
        push_index(ctx, signs, stretch->sign, stretch->pluses, segment_unroll(ctx, stretch->inner));
        return signs;
    }
    segment rest = *stretch;
    if (stretch->kind == SEGMENT_SERIES) {
        series_unroll(ctx, signs, &rest);
    } else if (stretch->place == BEFORE_INTEGER_PART) {
        rest.place = 0;
        path_push_real(ctx, signs, rest.sign, rest.pluses, rest.value, 0);
    } else {
        /* Doubling keeps the cost of all the digits near that of the last ones. */
        rest.place = 2 * stretch->place + FIRST_PLACES;
        push_places(ctx, signs, rest.sign, rest.pluses, rest.value, (ulong)stretch->place,
                    (ulong)rest.place);
    }
    if (!path_is_open(signs)) {
        path_push(ctx, signs, &rest);
    }
    return signs;
}
