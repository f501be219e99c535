/* The number with given signs: Gonshor's rules of expansion.c, read backwards a term at a time. */
#include "surreal/signs/path.h"

#include "base/budget.h"
#include "surreal/field/epsilon.h"
#include "surreal/real/real.h"

/* The term being read. Its signs come in blocks of w^pluses. */
typedef struct reading {
    onag_context *ctx;
    walk *ahead; /* of merged runs */
    int sign;
    const ordinal *pluses;
    bool is_mid_run; /* the exponent ended inside the nearest run */
} reading;

static const ordinal *degree(const segment *run)
{
    return run->length->terms[0].exponent;
}

/* Whether a segment is too long for a coefficient, so that it can only come from an exponent. */
static bool is_of_exponent(const reading *in, const segment *part)
{
    return part != NULL &&
           (part->kind == SEGMENT_LIFTED || part->kind == SEGMENT_EPSILON ||
            (part->kind == SEGMENT_RUN && ord_compare(degree(part), in->pluses) > 0));
}

/* A stretch is read as a whole only where it means what it meant when it was made. */
static bool require_in_place(onag_context *ctx, bool is_in_place)
{
    if (!is_in_place) {
        fail(ctx, ONAG_UNSUPPORTED, "these signs make a series whose sum is not represented");
    }
    return !failed(ctx);
}

static bool fits_term(const reading *in, const segment *stretch)
{
    const ordinal *pluses =
        stretch->kind == SEGMENT_EPSILON ? ord_epsilon(in->ctx, stretch->pluses) : stretch->pluses;
    return !failed(in->ctx) && ord_compare(pluses, in->pluses) == 0 &&
           (stretch->kind == SEGMENT_DIGITS || stretch->sign == in->sign);
}

/* Passes the start of the nearest run, and notes whether any of it is left. */
static void consume(reading *in, const ordinal *count)
{
    const segment *run = walk_peek(in->ctx, in->ahead);
    in->is_mid_run = run != NULL && ord_compare(count, run->length) < 0;
    walk_signs(in->ctx, in->ahead, NULL, count);
}

/* Reads a run of the term's own sign as pluses of the exponent. Returns their number. */
static const ordinal *read_pluses(reading *in, const segment *run)
{
    onag_context *ctx = in->ctx;
    const ordinal *before = in->pluses;
    in->pluses = pool_keep(ctx, pool_mark(ctx), degree(run));
    consume(in, ord_omega_power(ctx, in->pluses));
    return ord_sub(ctx, in->pluses, before);
}

/* The reduced exponent, after the pluses that it starts with. */
static const path *read_exponent_signs(reading *in)
{
    onag_context *ctx = in->ctx;
    path *exponent = list_new(ctx);
    for (const segment *next = walk_peek(ctx, in->ahead);
         !in->is_mid_run && is_of_exponent(in, next); next = walk_peek(ctx, in->ahead)) {
        if (next->kind != SEGMENT_RUN) {
            /* The stretch of an epsilon number is that of its exponent too. */
            segment inner = next->kind == SEGMENT_LIFTED ? *next->inner : *next;
            inner.sign = next->kind == SEGMENT_LIFTED ? inner.sign : 1;
            require_in_place(ctx, fits_term(in, next));
            path_push(ctx, exponent, &inner);
            in->pluses = ord_add(ctx, in->pluses, segment_pluses(ctx, &inner));
            walk_segment(ctx, in->ahead, NULL);
        } else if (next->sign == in->sign) {
            path_push_run(ctx, exponent, 1, read_pluses(in, next));
        } else {
            const ordinal *block = ord_omega_power(ctx, ord_successor(ctx, in->pluses));
            const ordinal *minuses = ord_div(ctx, next->length, block);
            path_push_run(ctx, exponent, -1, minuses);
            consume(in, ord_mul(ctx, block, minuses));
        }
    }
    return exponent;
}

/* The whole exponent. It is less than the previous one, so it follows that up to a plus, or else to
 * its end; and the pluses that the reduced exponent starts with say how far. */
static const path *read_exponent(reading *in, precedent before)
{
    onag_context *ctx = in->ctx;
    path *exponent = list_new(ctx);
    const segment *first = walk_peek(ctx, in->ahead);
    if (first == NULL || !require_in_place(ctx, first->kind == SEGMENT_RUN)) {
        return NULL;
    }
    in->sign = first->sign;
    const ordinal *pluses = read_pluses(in, first);
    if (before.exponent != NULL) {
        walk *previous = walk_start(ctx, before.exponent);
        pluses = walk_pluses(ctx, previous, exponent, pluses);
        if (before.is_non_dyadic && walk_peek(ctx, previous) == NULL) {
            path_push_run(ctx, exponent, -1, ord_from_ui(ctx, 1));
        }
    }
    path_push_run(ctx, exponent, 1, pluses);
    path_append(ctx, exponent, read_exponent_signs(in));
    return exponent;
}

/* The signs of the coefficient's size that stand as runs, after its first. */
static const path *read_coefficient_signs(reading *in)
{
    onag_context *ctx = in->ctx;
    path *coefficient = list_new(ctx);
    const size_t mark = pool_mark(ctx);
    for (const segment *run = walk_peek(ctx, in->ahead);
         run != NULL && run->kind == SEGMENT_RUN && ord_compare(degree(run), in->pluses) == 0;
         run = walk_peek(ctx, in->ahead)) {
        const size_t left = in->ahead->count;
        const ordinal *blocks = ord_from_fmpz(ctx, &run->length->terms[0].coefficient);
        /* A block straight before the signs of an exponent is the start of the next term. */
        if (run->length->count == 1 && left > 1 && is_of_exponent(in, in->ahead->items[left - 2])) {
            blocks = ord_drop_last_power(ctx, blocks);
        }
        path_push_run(ctx, coefficient, run->sign * in->sign, blocks);
        consume(in, ord_mul(ctx, ord_omega_power(ctx, in->pluses), blocks));
        pool_drain(ctx, mark);
        if (in->is_mid_run) {
            break;
        }
    }
    return coefficient;
}

/* The real with a plus and then these signs: a whole part, a minus, and binary digits. What comes
 * after the last digit is `rest`, between 0 and 1. */
static const onag_number *real_from_signs(onag_context *ctx, const path *signs,
                                          const onag_number *rest)
{
    if (failed(ctx)) {
        return NULL;
    }
    const segment *const *runs = (const segment *const *)signs->items;
    const size_t first = signs->count > 0 && runs[0]->sign > 0 ? 1 : 0;
    const onag_number *whole = first > 0 ? num_from_ordinal(ctx, runs[0]->length) : num_zero(ctx);
    if (first == signs->count) {
        return num_add(ctx, whole, num_one(ctx));
    }
    double total = 0;
    for (size_t i = first; i < signs->count; i++) {
        const fmpz *count = ord_finite_part(runs[i]->length);
        total += fmpz_abs_fits_ui(count) ? (double)fmpz_get_ui(count) : MAX_INTEGER_BITS + 1.0;
    }
    if (!integer_fits(ctx, total)) {
        return NULL;
    }
    fmpz_t digits;
    fmpz_t scale;
    fmpz_init(digits);
    fmpz_init(scale);
    ulong place = (ulong)total;
    fmpz_setbit(scale, place - 1);
    for (size_t i = first; i < signs->count; i++) {
        const ulong end = place - fmpz_get_ui(ord_finite_part(runs[i]->length));
        for (; runs[i]->sign > 0 && place > end; place--) {
            fmpz_setbit(digits, place - 1);
        }
        place = end;
    }
    const onag_number *fraction =
        num_div(ctx, num_add(ctx, num_from_fmpz(ctx, digits), rest), num_from_fmpz(ctx, scale));
    fmpz_clear(digits);
    fmpz_clear(scale);
    return num_add(ctx, whole, fraction);
}

/* The number between 0 and 1 whose binary digits a stretch gives to the term. */
static const onag_number *digits_ahead(const reading *in, const segment *digits)
{
    onag_context *ctx = in->ctx;
    const onag_number *scale =
        num_pow(ctx, num_from_long(ctx, 2), num_from_long(ctx, digits->place));
    const onag_number *fraction = num_sub(ctx, num_mul(ctx, digits->value, scale),
                                          real_floor(ctx, digits->value, (ulong)digits->place));
    return digits->sign == in->sign ? fraction : num_sub(ctx, num_one(ctx), fraction);
}

static const onag_number *read_coefficient(reading *in, bool *is_non_dyadic)
{
    onag_context *ctx = in->ctx;
    const path *signs = read_coefficient_signs(in);
    const segment *next = walk_peek(ctx, in->ahead);
    const onag_number *size = NULL;
    *is_non_dyadic = next != NULL && next->kind == SEGMENT_DIGITS;
    if (!*is_non_dyadic) {
        size = real_from_signs(ctx, signs, num_from_ratio(ctx, 1, 2));
    } else if (require_in_place(ctx, fits_term(in, next))) {
        size = next->place == BEFORE_INTEGER_PART
                   ? pool_keep(ctx, pool_mark(ctx), next->value)
                   : real_from_signs(ctx, signs, digits_ahead(in, next));
        walk_segment(ctx, in->ahead, NULL);
    }
    return in->sign > 0 ? size : num_neg(ctx, size);
}

static bool are_same_signs(onag_context *ctx, const path *a, const path *b)
{
    walk *first = walk_start(ctx, a);
    walk *second = walk_start(ctx, b);
    walk_together(ctx, first, second, NULL);
    return walk_peek(ctx, first) == NULL && walk_peek(ctx, second) == NULL;
}

/* The number with the signs of a fixed point of w^x. Its runs of pluses are epsilon numbers, whose
 * indices count the pluses of its own index. */
static const onag_number *read_epsilon(onag_context *ctx, const path *signs)
{
    path *index = list_new(ctx);
    const ordinal *pluses = ord_from_ui(ctx, 0);
    for (size_t i = 0; i < signs->count && budget_poll(ctx); i++) {
        const segment *part = signs->items[i];
        if (part->kind == SEGMENT_RUN && part->sign < 0) {
            const ordinal *block = minuses_after_epsilon(ctx, ord_epsilon(ctx, pluses));
            path_push_run(ctx, index, -1, ord_div(ctx, part->length, block));
            continue;
        }
        if (part->kind == SEGMENT_RUN) {
            path_push_run(ctx, index, 1, ord_sub(ctx, ord_epsilon_index(part->length), pluses));
        } else {
            list_push(ctx, index, part->inner);
        }
        pluses = ord_epsilon_index(part->length);
    }
    if (are_same_signs(ctx, index, signs)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "these signs lead to a fixed point of epsilon(x) that is not an ordinal");
    }
    return num_epsilon(ctx, path_value(ctx, index));
}

static const onag_number *read_term(onag_context *ctx, walk *ahead, precedent *before,
                                    const path *whole)
{
    reading in = {.ctx = ctx, .ahead = ahead, .pluses = ord_from_ui(ctx, 0)};
    const bool is_first = before->exponent == NULL;
    before->exponent = read_exponent(&in, *before);
    const onag_number *coefficient = read_coefficient(&in, &before->is_non_dyadic);
    if (is_first && walk_peek(ctx, ahead) == NULL && are_same_signs(ctx, before->exponent, whole) &&
        !failed(ctx)) {
        return read_epsilon(ctx, whole);
    }
    return num_monomial(ctx, coefficient, path_value(ctx, before->exponent));
}

const onag_number *path_value(onag_context *ctx, const path *signs)
{
    const size_t start = pool_mark(ctx);
    signs = path_merged(ctx, signs);
    if (!stack_check(ctx) || !path_require_closed(ctx, signs)) {
        return NULL;
    }
    if (signs->count == 1) {
        const segment *run = signs->items[0];
        const onag_number *size = num_from_ordinal(ctx, run->length);
        return pool_keep(ctx, start, run->sign > 0 ? size : num_neg(ctx, size));
    }
    walk *ahead = walk_start(ctx, signs);
    object_list *summands = list_new(ctx);
    precedent before = {0};
    const size_t mark = pool_mark(ctx);
    for (const segment *next = walk_peek(ctx, ahead); next != NULL; next = walk_peek(ctx, ahead)) {
        if (next->kind == SEGMENT_SERIES) {
            list_push(ctx, summands, next->value);
            before = (precedent){next->bound, false};
            walk_segment(ctx, ahead, NULL);
        } else {
            list_push(ctx, summands, read_term(ctx, ahead, &before, signs));
        }
        before.exponent = pool_keep(ctx, mark, before.exponent);
    }
    if (failed(ctx)) {
        return NULL;
    }
    const onag_number *sum =
        num_sum(ctx, (const onag_number *const *)summands->items, summands->count);
    return pool_keep(ctx, start, num_settle(ctx, sum));
}
