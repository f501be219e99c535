#include "surreal/field/gonshor.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/real/real.h"
#include "surreal/series/expansion.h"
#include "surreal/signs/path.h"

static const onag_number *epsilon(onag_context *ctx)
{
    return num_omega_power(ctx, num_from_long(ctx, -1));
}

static const onag_number *not_derived(onag_context *ctx, const char *function, const onag_number *x)
{
    fail(ctx, ONAG_UNSUPPORTED, "this exp or log needs Gonshor's %s at %s, where it is not derived",
         function, num_brief(ctx, x));
    return NULL;
}

static term last_term(onag_context *ctx, const onag_number *x)
{
    return num_term_count(x) > 0 ? num_term(ctx, x, num_term_count(x) - 1) : (term){x, x};
}

static bool is_successor(onag_context *ctx, const onag_number *a)
{
    return num_is_zero(last_term(ctx, a).exponent);
}

/* The epsilon number from which an ordinal is a natural number of steps, or NULL. */
static const onag_number *epsilon_number_near(onag_context *ctx, const onag_number *a)
{
    const onag_number *limit = num_head(ctx, a, num_zero(ctx));
    return num_is_atom(limit) ? limit : NULL;
}

static bool is_natural(const onag_number *x)
{
    return num_is_integer(x) && real_sign(x) >= 0;
}

/* The terms of the ordinal `minuses` that the pluses at the start of p > 0 do not absorb. */
static const onag_number *unabsorbed(onag_context *ctx, const onag_number *minuses,
                                     const onag_number *p)
{
    term leading;
    if (!num_leading(ctx, &leading, p)) {
        return minuses;
    }
    return num_add(
        ctx, num_head(ctx, minuses, leading.exponent),
        num_monomial(ctx, num_coefficient(ctx, minuses, leading.exponent), leading.exponent));
}

static const onag_number *splice_signs(onag_context *ctx, const onag_number *e,
                                       const onag_number *minuses, splice_direction way)
{
    const ordinal *count = num_to_ordinal(ctx, minuses);
    walk *ahead = walk_start(ctx, num_signs(ctx, e));
    path *signs = list_new(ctx);
    if (way == SPLICE_PREPEND) {
        path_push_run(ctx, signs, -1, count);
    } else {
        walk_signs(ctx, ahead, NULL, count);
    }
    walk_to_end(ctx, ahead, signs);
    /* The digits of a non-dyadic coefficient are not read back from every place. */
    const onag_number *spliced = path_value(ctx, signs);
    walk *wanted = walk_start(ctx, signs);
    walk *found = walk_start(ctx, num_signs(ctx, spliced));
    walk_together(ctx, wanted, found, NULL);
    if (walk_peek(ctx, wanted) != NULL || walk_peek(ctx, found) != NULL) {
        return not_derived(ctx, "g or h", e);
    }
    return spliced;
}

/* Puts so many minuses before the signs of e, or takes them off. That is a subtraction or an
 * addition, unless the signs after them reach up to the minuses' last term. */
static const onag_number *move_exponent(onag_context *ctx, const onag_number *e,
                                        const onag_number *minuses, splice_direction way)
{
    const onag_number *plain = way == SPLICE_PREPEND ? e : num_add(ctx, e, minuses);
    const bool is_positive = num_sign(ctx, plain) > 0;
    if (is_positive &&
        compare_classes(ctx, plain, num_omega_power(ctx, last_term(ctx, minuses).exponent)) >= 0) {
        return splice_signs(ctx, e, minuses, way);
    }
    const onag_number *shift = is_positive ? minuses : unabsorbed(ctx, minuses, plain);
    return way == SPLICE_PREPEND ? num_sub(ctx, e, shift) : num_add(ctx, e, shift);
}

const onag_number *move_exponents(onag_context *ctx, const onag_number *x,
                                  const onag_number *minuses, splice_direction way)
{
    if (!num_is_form(x)) {
        const bool is_finite =
            num_is_real(minuses) && compare_classes(ctx, scale_of(ctx, x), num_one(ctx)) <= 0;
        return is_finite
                   ? num_mul(ctx, x,
                             num_omega_power(ctx, way == SPLICE_PREPEND ? num_neg(ctx, minuses)
                                                                        : minuses))
                   : NULL;
    }
    term_list *terms = terms_new(ctx);
    for (size_t i = 0; i < num_term_count(x); i++) {
        const term t = num_term(ctx, x, i);
        terms_push(ctx, terms, t.coefficient, move_exponent(ctx, t.exponent, minuses, way));
    }
    return num_from_list(ctx, terms);
}

/* Let b start with m minuses, and let d be the rest of its signs, or b + m if m is a successor.
 * Then h(b) is h(d) with w*m more minuses after its first sign. */
static const onag_number *h_of_negative(onag_context *ctx, const onag_number *b)
{
    const onag_number *minuses = num_ordinal_ceiling(ctx, num_neg(ctx, b));
    const onag_number *d = is_successor(ctx, minuses)
                               ? num_add(ctx, b, minuses)
                               : move_exponent(ctx, b, minuses, SPLICE_REMOVE);
    const onag_number *a = move_exponents(ctx, gonshor_h(ctx, d), minuses, SPLICE_PREPEND);
    return a != NULL ? a : not_derived(ctx, "h", b);
}

const onag_number *gonshor_depth(onag_context *ctx, const onag_number *a)
{
    term leading;
    if (!num_leading(ctx, &leading, a) || num_compare(ctx, a, epsilon(ctx)) >= 0) {
        return num_zero(ctx);
    }
    const onag_number *minuses = num_ordinal_ceiling(ctx, num_neg(ctx, leading.exponent));
    return is_successor(ctx, minuses) &&
                   num_compare(ctx, a, num_omega_power(ctx, num_neg(ctx, minuses))) >= 0
               ? num_sub(ctx, minuses, num_one(ctx))
               : minuses;
}

static const onag_number *g_of_tiny(onag_context *ctx, const onag_number *a)
{
    const onag_number *minuses = gonshor_depth(ctx, a);
    const onag_number *raised = move_exponents(ctx, a, minuses, SPLICE_REMOVE);
    if (raised == NULL) {
        return not_derived(ctx, "g", a);
    }
    const onag_number *d = gonshor_g(ctx, raised);
    return is_successor(ctx, minuses) ? num_sub(ctx, d, minuses)
                                      : move_exponent(ctx, d, minuses, SPLICE_PREPEND);
}

/* The signs + - s after an epsilon number, under h, become - s. On the real part that sends each
 * interval from 2^-n to 2^(1-n) evenly onto the one from -n to 1 - n; the rest stays. */
static const onag_number *h_just_above(onag_context *ctx, const onag_number *b,
                                       const onag_number *real)
{
    const onag_number *steps = num_zero(ctx);
    const onag_number *scaled = real;
    while (budget_poll(ctx) && num_compare(ctx, scaled, num_one(ctx)) < 0) {
        scaled = num_add(ctx, scaled, scaled);
        steps = num_add(ctx, steps, num_one(ctx));
    }
    return num_add(ctx, num_sub(ctx, b, real),
                   num_sub(ctx, scaled, num_add(ctx, steps, num_one(ctx))));
}

static const onag_number *g_just_below(onag_context *ctx, const onag_number *a,
                                       const onag_number *real)
{
    const onag_number *steps = num_ceil(ctx, num_neg(ctx, real));
    const onag_number *scaled = num_add(ctx, real, num_add(ctx, steps, num_one(ctx)));
    return num_add(ctx, num_sub(ctx, a, real),
                   num_div(ctx, scaled, num_pow(ctx, num_from_long(ctx, 2), steps)));
}

const onag_number *gonshor_h(onag_context *ctx, const onag_number *b)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (num_sign(ctx, b) < 0) {
        return h_of_negative(ctx, b);
    }
    if (compare_classes(ctx, b, epsilon(ctx)) <= 0) {
        return num_add(ctx, b, epsilon(ctx));
    }
    const onag_number *fixed = epsilon_number_near(ctx, num_ordinal_ceiling(ctx, b));
    if (fixed == NULL) {
        return b;
    }
    const onag_number *before = num_sub(ctx, b, num_one(ctx));
    if (num_compare(ctx, before, fixed) >= 0) {
        return before;
    }
    const onag_number *real = num_coefficient(ctx, b, num_zero(ctx));
    if (num_compare(ctx, b, fixed) > 0 && real_sign(real) > 0) {
        return h_just_above(ctx, b, real);
    }
    return is_natural(num_sub(ctx, fixed, b)) ? num_omega_power(ctx, before)
                                              : not_derived(ctx, "h", b);
}

const onag_number *gonshor_g(onag_context *ctx, const onag_number *a)
{
    term leading;
    if (!stack_check(ctx) || !num_leading(ctx, &leading, a)) {
        return NULL;
    }
    if (num_compare(ctx, a, epsilon(ctx)) < 0) {
        return g_of_tiny(ctx, a);
    }
    if (compare_classes(ctx, a, epsilon(ctx)) == 0) {
        return num_sub(ctx, a, epsilon(ctx));
    }
    const onag_number *fixed = epsilon_number_near(ctx, num_ordinal_ceiling(ctx, a));
    if (fixed == NULL) {
        return a;
    }
    if (num_compare(ctx, a, fixed) >= 0) {
        return num_add(ctx, a, num_one(ctx));
    }
    if (compare_classes(ctx, num_sub(ctx, fixed, a), num_one(ctx)) <= 0) {
        return g_just_below(ctx, a, num_coefficient(ctx, a, num_zero(ctx)));
    }
    return num_equal(ctx, a, num_omega_power(ctx, leading.exponent)) &&
                   is_natural(num_sub(ctx, fixed, leading.exponent))
               ? num_add(ctx, leading.exponent, num_one(ctx))
               : not_derived(ctx, "g", a);
}
