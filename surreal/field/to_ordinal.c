/* The ordinals among the numbers. */
#include "surreal/field/number.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/field/epsilon.h"
#include "surreal/field/terms.h"
#include "surreal/real/real.h"
#include "surreal/series/allowance.h"

/* Whether x is written as an ordinal. */
static bool is_plain_ordinal(onag_context *ctx, const onag_number *x)
{
    if (num_is_atom(x)) {
        return num_is_ordinal_atom(x);
    }
    bool is_ordinal = stack_check(ctx) && num_is_form(x);
    for (size_t i = 0; is_ordinal && i < num_term_count(x); i++) {
        const term t = num_term(ctx, x, i);
        is_ordinal = num_is_integer(t.coefficient) && real_sign(t.coefficient) > 0 &&
                     is_plain_ordinal(ctx, t.exponent);
    }
    return is_ordinal;
}

/* The terms of x are kept while they are those of an ordinal, and the next is rounded up. */
const onag_number *num_ordinal_ceiling(onag_context *ctx, const onag_number *x)
{
    if (is_plain_ordinal(ctx, x) || failed(ctx)) {
        return failed(ctx) ? NULL : x;
    }
    if (num_is_atom(x) && stack_check(ctx)) {
        return num_epsilon(ctx, num_ordinal_ceiling(ctx, num_epsilon_index(ctx, x)));
    }
    term_list *kept = terms_new(ctx);
    const onag_number *rest = x;
    term next;
    const uint64_t outer = allow_work(ctx, MAX_FOLLOWING_WORK);
    for (size_t i = 1;
         budget_poll(ctx) && num_leading(ctx, &next, rest) && real_sign(next.coefficient) > 0;
         i++) {
        const onag_number *exponent = num_ordinal_ceiling(ctx, next.exponent);
        const bool has_ordinal_exponent = num_equal(ctx, exponent, next.exponent);
        const onag_number *coefficient =
            has_ordinal_exponent ? num_ceil(ctx, next.coefficient) : num_one(ctx);
        terms_push(ctx, kept, coefficient, exponent);
        if (!has_ordinal_exponent || !num_equal(ctx, coefficient, next.coefficient)) {
            break;
        }
        rest = !num_is_form(x) ? num_sub(ctx, rest, num_monomial(ctx, coefficient, exponent))
               : i < num_term_count(x) ? num_from_terms(ctx, &x->terms[i], 1)
                                       : num_zero(ctx);
    }
    end_following(ctx, outer, "the ordinal above it");
    return num_from_list(ctx, terms_collect(ctx, kept));
}

bool num_is_ordinal(onag_context *ctx, const onag_number *x)
{
    const size_t mark = pool_mark(ctx);
    const bool is_ordinal = num_equal(ctx, x, num_ordinal_ceiling(ctx, x));
    pool_drain(ctx, mark);
    return is_ordinal;
}

static const ordinal *from_plain(onag_context *ctx, const onag_number *x)
{
    if (!stack_check(ctx) || num_is_atom(x)) {
        return failed(ctx) ? NULL : pool_adopt(ctx, object_retain(x->form.atom));
    }
    ordinal *draft = ord_draft(ctx, num_term_count(x));
    for (size_t i = 0; i < num_term_count(x); i++) {
        const term t = num_term(ctx, x, i);
        ord_append(ctx, draft, from_plain(ctx, t.exponent), fmpq_numref(&t.coefficient->rational));
    }
    return ord_seal(ctx, draft);
}

const onag_ordinal *num_to_ordinal(onag_context *ctx, const onag_number *x)
{
    const onag_number *plain = num_ordinal_ceiling(ctx, x);
    if (!num_equal(ctx, x, plain)) {
        fail(ctx, ONAG_DOMAIN, "%s is not an ordinal", num_brief(ctx, x));
    }
    return from_plain(ctx, plain);
}
