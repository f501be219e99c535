/* The infinite days: a sample of each, and what can be said of the whole. */
#include <onag/day.h>

#include "base/budget.h"
#include "surreal/signs/path.h"

enum { MAX_SAMPLE_BITS = 18 };

/* ---- Plain places ---- */

/* How many powers of w the plain polynomials below w^exponent have. */
static size_t plain_powers(const ordinal *exponent, size_t detail)
{
    const size_t most = detail < SIZE_MAX - 2 ? detail + 2 : SIZE_MAX;
    return ord_is_finite(exponent) && fmpz_cmp_ui(ord_finite_part(exponent), most) < 0
               ? fmpz_get_ui(ord_finite_part(exponent))
               : most;
}

/* The plain places before the day, 0 included; SIZE_MAX if they are that many or more. Each starts
 * a piece of equal signs. */
static size_t count_places(const ordinal *day, size_t detail)
{
    fmpz_t count;
    fmpz_t polynomials;
    fmpz_init(count);
    fmpz_init(polynomials);
    for (size_t i = 0; i < day->count && fmpz_abs_fits_ui(count); i++) {
        fmpz_set_ui(polynomials, detail);
        fmpz_add_ui(polynomials, polynomials, 2);
        fmpz_pow_ui(polynomials, polynomials,
                    FLINT_MIN(plain_powers(day->terms[i].exponent, detail), FLINT_BITS));
        fmpz_addmul(count, polynomials, &day->terms[i].coefficient);
    }
    const size_t places = fmpz_abs_fits_ui(count) ? fmpz_get_ui(count) : SIZE_MAX;
    fmpz_clear(count);
    fmpz_clear(polynomials);
    return places;
}

/* Appends the lengths of the pieces into which the plain polynomials in so many powers cut a
 * length. After each leading coefficient come the same pieces, and the very last is the longest. */
static void push_pieces(onag_context *ctx, object_list *pieces, const ordinal *length,
                        size_t powers, size_t detail)
{
    if (powers == 0) {
        list_push(ctx, pieces, length);
        return;
    }
    const ordinal *step = ord_omega_power(ctx, ord_from_ui(ctx, powers - 1));
    for (size_t coefficient = 0; coefficient <= detail + 1; coefficient++) {
        push_pieces(ctx, pieces, coefficient <= detail ? step : length, powers - 1, detail);
    }
}

static const object_list *pieces_of(onag_context *ctx, const ordinal *day, size_t detail)
{
    object_list *pieces = list_new(ctx);
    for (size_t i = 0; i < day->count; i++) {
        const ordinal *exponent = day->terms[i].exponent;
        for (ulong left = fmpz_get_ui(&day->terms[i].coefficient); left > 0; left--) {
            push_pieces(ctx, pieces, ord_omega_power(ctx, exponent), plain_powers(exponent, detail),
                        detail);
        }
    }
    return pieces;
}

/* ---- Samples ---- */

/* The pieces have a plus where `choice` has a 1, from its highest bit. */
static const onag_number *number_of_choice(onag_context *ctx, const object_list *pieces,
                                           size_t choice)
{
    path *signs = list_new(ctx);
    for (size_t i = 0; i < pieces->count; i++) {
        const bool is_plus = (choice >> (pieces->count - 1 - i) & 1) != 0;
        path_push_run(ctx, signs, is_plus ? 1 : -1, pieces->items[i]);
    }
    return path_value(ctx, signs);
}

/* Paths of one length ascend as in a dictionary, and the second half mirrors the first. */
static const object_list *sample(onag_context *ctx, const ordinal *day, size_t detail)
{
    const size_t bits = count_places(day, detail);
    if (bits > MAX_SAMPLE_BITS) {
        fail(ctx, ONAG_LIMIT,
             "this sample has %s2^%zu numbers, past the limit of 2^%d for a day after w",
             bits == SIZE_MAX ? "at least " : "", bits, MAX_SAMPLE_BITS);
        return NULL;
    }
    const object_list *pieces = pieces_of(ctx, day, detail);
    const size_t half = (size_t)1 << (bits - 1);
    object_list *list = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (size_t choice = 0; choice < 2 * half && budget_poll(ctx); choice++) {
        list_push(ctx, list,
                  choice < half ? number_of_choice(ctx, pieces, choice)
                                : num_neg(ctx, list->items[2 * half - 1 - choice]));
        pool_drain(ctx, mark);
    }
    return list;
}

onag_status onag_day_sample(onag_context *ctx, onag_number_list **out, const onag_ordinal *day,
                            size_t detail)
{
    RETURN_IF_NULL(ctx, out, day);
    /* Up to day w the numbers are known without their signs, and far more of them fit. */
    if (ord_is_finite(day)) {
        return onag_number_born_on(ctx, out, count_places(day, detail));
    }
    if (ord_is_power(day) && ord_is_one(day->terms[0].exponent)) {
        return onag_number_born_on_omega(ctx, out, detail);
    }
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, sample(ctx, day, detail));
}

onag_status onag_day_sample_bits(onag_context *ctx, size_t *out, const onag_ordinal *day,
                                 size_t detail)
{
    RETURN_IF_NULL(ctx, out, day);
    if (!failed(ctx)) {
        *out = count_places(day, detail);
    }
    return finish(ctx);
}

/* ---- The whole day ---- */

onag_status onag_day_least_positive(onag_context *ctx, onag_number **out, const onag_ordinal *day)
{
    RETURN_IF_NULL(ctx, out, day);
    const size_t mark = pool_mark(ctx);
    if (ord_is_zero(day)) {
        fail(ctx, ONAG_DOMAIN, "no positive number is born on day 0");
    }
    const ordinal *one = ord_from_ui(ctx, 1);
    path *signs = list_new(ctx);
    path_push_run(ctx, signs, 1, one);
    path_push_run(ctx, signs, -1, ord_sub(ctx, day, one));
    return finish_object(ctx, mark, out, path_value(ctx, signs));
}

onag_status onag_day_closure(onag_context *ctx, onag_closure *out, const onag_ordinal *day)
{
    RETURN_IF_NULL(ctx, out, day);
    if (!failed(ctx)) {
        *out = !ord_is_power(day)                      ? ONAG_CLOSED_UNDER_NEGATION
               : !ord_is_power(day->terms[0].exponent) ? ONAG_CLOSED_AS_GROUP
               : !ord_is_atom(day)                     ? ONAG_CLOSED_AS_RING
                                                       : ONAG_CLOSED_AS_FIELD;
    }
    return finish(ctx);
}
