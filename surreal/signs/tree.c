/* Birthdays and relatives, through sign expansions. */
#include "surreal/signs/tree.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/real/real.h"
#include "surreal/signs/path.h"

enum { MAX_ANCESTORS = 1 << 24 };

static bool is_dyadic(const onag_number *x)
{
    return num_is_rational(x) && rational_is_dyadic(&x->rational);
}

/* The ceiling of the size, and one more day for each binary place. */
static const ordinal *dyadic_birthday(onag_context *ctx, const fmpq_t q)
{
    fmpz_t day;
    fmpz_init(day);
    fmpz_abs(day, fmpq_numref(q));
    const ulong places = fmpz_val2(fmpq_denref(q));
    fmpz_cdiv_q_2exp(day, day, places);
    fmpz_add_ui(day, day, places);
    const ordinal *result = ord_from_fmpz(ctx, day);
    fmpz_clear(day);
    return result;
}

const ordinal *num_birthday(onag_context *ctx, const onag_number *x)
{
    if (is_dyadic(x)) {
        return dyadic_birthday(ctx, &x->rational);
    }
    const size_t mark = pool_mark(ctx);
    return pool_keep(ctx, mark, path_length(ctx, num_signs(ctx, x)));
}

/* Between n and n + 1, the numbers born before a day lie on a grid, and x is either on it or comes
 * after the middle of its cell. This needs no more of x than comparisons. */
static const onag_number *finite_ancestor(onag_context *ctx, const onag_number *x,
                                          const onag_number *day)
{
    if (num_sign(ctx, x) < 0) {
        return num_neg(ctx, finite_ancestor(ctx, num_neg(ctx, x), day));
    }
    if (num_compare(ctx, x, day) >= 0) {
        return day;
    }
    const onag_number *two = num_from_long(ctx, 2);
    const onag_number *whole = num_floor(ctx, x);
    const onag_number *places = num_sub(ctx, num_sub(ctx, day, whole), two);
    if (num_sign(ctx, places) < 0) {
        return num_equal(ctx, x, whole) ? whole : day;
    }
    const onag_number *scale = num_pow(ctx, two, places);
    const onag_number *scaled = num_mul(ctx, x, scale);
    const onag_number *cell = num_floor(ctx, scaled);
    if (!num_equal(ctx, cell, scaled)) {
        cell = num_add(ctx, cell, num_from_ratio(ctx, 1, 2));
    }
    return num_div(ctx, cell, scale);
}

static const onag_number *truncated(onag_context *ctx, const path *signs, const ordinal *day)
{
    path *passed = list_new(ctx);
    walk_signs(ctx, walk_start(ctx, signs), passed, day);
    return path_value(ctx, passed);
}

static const onag_number *ancestor(onag_context *ctx, const onag_number *x, const ordinal *day)
{
    const ordinal *birthday = is_dyadic(x) ? dyadic_birthday(ctx, &x->rational) : NULL;
    if (failed(ctx)) {
        return NULL;
    }
    if (birthday != NULL && ord_compare(birthday, day) <= 0) {
        return x;
    }
    if (ord_is_finite(day)) {
        return finite_ancestor(ctx, x, num_from_ordinal(ctx, day));
    }
    return truncated(ctx, num_signs(ctx, x), day);
}

const onag_number *num_common_ancestor(onag_context *ctx, const onag_number *x,
                                       const onag_number *y)
{
    if (num_equal(ctx, x, y)) {
        return x;
    }
    path *shared = list_new(ctx);
    walk *ahead = walk_start(ctx, num_signs(ctx, x));
    walk_together(ctx, ahead, walk_start(ctx, num_signs(ctx, y)), shared);
    return path_value(ctx, shared);
}

static const onag_number *parent(onag_context *ctx, const onag_number *x)
{
    const path *signs = num_signs(ctx, x);
    const ordinal *birthday = path_length(ctx, signs);
    if (failed(ctx)) {
        return NULL;
    }
    if (!ord_is_successor(birthday)) {
        fail(ctx, ONAG_DOMAIN, "%s has no parent: %s", num_brief(ctx, x),
             ord_is_zero(birthday) ? "it is the first number"
                                   : "it is born on a limit day, so it has no last sign");
        return NULL;
    }
    return truncated(ctx, signs, ord_drop_last_power(ctx, birthday));
}

static const onag_number *child(onag_context *ctx, const onag_number *x, int sign)
{
    path *signs = list_new(ctx);
    path_append(ctx, signs, num_signs(ctx, x));
    path_require_closed(ctx, signs);
    path_push_run(ctx, signs, sign, ord_from_ui(ctx, 1));
    return path_value(ctx, signs);
}

static const object_list *ancestors(onag_context *ctx, const onag_number *x)
{
    object_list *found = list_new(ctx);
    if (!num_is_real(x) || !real_is_dyadic(ctx, x)) {
        fail(ctx, ONAG_DOMAIN, "%s has infinitely many ancestors; only a dyadic has a list of them",
             num_brief(ctx, x));
    }
    x = real_decide_rational(ctx, x);
    const ordinal *birthday = num_birthday(ctx, x);
    if (!failed(ctx) && fmpz_cmp_ui(ord_finite_part(birthday), MAX_ANCESTORS) > 0) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d ancestors", MAX_ANCESTORS);
    }
    if (failed(ctx)) {
        return NULL;
    }
    const size_t count = fmpz_get_ui(ord_finite_part(birthday));
    const size_t places = fmpz_bits(fmpq_denref(&x->rational));
    mem_require(ctx, count * sizeof(onag_number) + places * places / 8);
    const size_t mark = pool_mark(ctx);
    for (size_t day = 0; day < count && budget_poll(ctx); day++) {
        list_push(ctx, found, finite_ancestor(ctx, x, num_from_long(ctx, (long)day)));
        pool_drain(ctx, mark);
    }
    return found;
}

onag_status onag_number_birthday(onag_context *ctx, onag_ordinal **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, num_birthday(ctx, x));
}

onag_status onag_number_signs(onag_context *ctx, char **out, const onag_number *x,
                              onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    text_buffer text = text_start(ctx);
    text_signs(&text, num_signs(ctx, x), notation);
    pool_drain(ctx, mark);
    return finish_text(&text, out);
}

onag_status onag_number_from_sign_parts(onag_context *ctx, onag_number **out,
                                        const onag_signs_part *parts, size_t count)
{
    RETURN_IF_NULL(ctx, out, the_array(parts, count));
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, path_value(ctx, path_from_parts(ctx, parts, count)));
}

onag_status onag_number_run(onag_context *ctx, int *sign, onag_ordinal **length,
                            const onag_number *x, const onag_ordinal *position)
{
    RETURN_IF_NULL(ctx, sign, length, x, position);
    const size_t mark = pool_mark(ctx);
    walk *ahead = walk_start(ctx, num_signs(ctx, x));
    walk_signs(ctx, ahead, NULL, position);
    int found = 0;
    const ordinal *result = walk_run(ctx, ahead, &found);
    if (!failed(ctx)) {
        *sign = found;
    }
    return finish_object(ctx, mark, length, result);
}

onag_status onag_number_ancestor(onag_context *ctx, onag_number **out, const onag_number *x,
                                 const onag_ordinal *day)
{
    RETURN_IF_NULL(ctx, out, x, day);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ancestor(ctx, x, day));
}

onag_status onag_number_ancestors(onag_context *ctx, onag_number_list **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ancestors(ctx, x));
}

onag_status onag_number_common_ancestor(onag_context *ctx, onag_number **out, const onag_number *x,
                                        const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, num_common_ancestor(ctx, x, y));
}

onag_status onag_number_parent(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, parent(ctx, x));
}

onag_status onag_number_children(onag_context *ctx, onag_number_list **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    object_list *children = list_new(ctx);
    list_push(ctx, children, child(ctx, x, -1));
    list_push(ctx, children, child(ctx, x, 1));
    return finish_object(ctx, mark, out, children);
}
