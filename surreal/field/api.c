/* The public functions that make numbers and compute with them. */
#include <onag/number.h>

#include "surreal/field/storage.h"
#include "surreal/real/real.h"

onag_number *onag_number_retain(const onag_number *x)
{
    return object_retain(x);
}

void onag_number_release(onag_context *ctx, const onag_number *x)
{
    object_release(ctx, x);
}

onag_number_list *onag_number_list_retain(const onag_number_list *list)
{
    return object_retain(list);
}

void onag_number_list_release(onag_context *ctx, const onag_number_list *list)
{
    object_release(ctx, list);
}

size_t onag_number_list_count(const onag_number_list *list)
{
    return list != NULL ? list->list.count : 0;
}

const onag_number *onag_number_list_get(const onag_number_list *list, size_t index)
{
    return list != NULL && index < list->list.count ? list->list.items[index] : NULL;
}

static onag_status finish_number(onag_context *ctx, size_t mark, onag_number **out,
                                 const onag_number *x)
{
    return finish_object(ctx, mark, (void *)out, num_settle(ctx, x));
}

onag_status onag_number_constant(onag_context *ctx, onag_number **out, onag_constant constant)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out,
                         constant == ONAG_OMEGA ? num_omega(ctx)
                         : constant == ONAG_PI  ? real_pi(ctx)
                                                : real_exp(ctx, num_one(ctx)));
}

onag_status onag_number_from_long(onag_context *ctx, onag_number **out, long n)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, num_from_long(ctx, n));
}

static const onag_number *from_mpz(onag_context *ctx, mpz_srcptr n)
{
    onag_number *x = integer_fits(ctx, (double)mpz_sizeinbase(n, 2)) ? rational_draft(ctx) : NULL;
    if (x == NULL) {
        return NULL;
    }
    fmpz_set_mpz(fmpq_numref(&x->rational), n);
    return rational_seal(ctx, x);
}

onag_status onag_number_from_mpz(onag_context *ctx, onag_number **out, mpz_srcptr n)
{
    RETURN_IF_NULL(ctx, out, n);
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, from_mpz(ctx, n));
}

onag_status onag_number_from_mpq(onag_context *ctx, onag_number **out, mpq_srcptr q)
{
    RETURN_IF_NULL(ctx, out, q);
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out,
                         num_div(ctx, from_mpz(ctx, mpq_numref(q)), from_mpz(ctx, mpq_denref(q))));
}

onag_status onag_number_from_mpfr(onag_context *ctx, onag_number **out, mpfr_srcptr x)
{
    RETURN_IF_NULL(ctx, out, x);
    if (!mpfr_number_p(x)) {
        fail(ctx, ONAG_DOMAIN, "an infinity or a NaN of MPFR is not a number");
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    mpz_t digits;
    mpz_init(digits);
    const long exponent = mpfr_zero_p(x) ? 0 : mpfr_get_z_2exp(digits, x);
    const onag_number *value =
        num_mul(ctx, from_mpz(ctx, digits),
                num_pow(ctx, num_from_long(ctx, 2), num_from_long(ctx, exponent)));
    mpz_clear(digits);
    return finish_number(ctx, mark, out, value);
}

onag_status onag_number_from_ordinal(onag_context *ctx, onag_number **out, const onag_ordinal *a)
{
    RETURN_IF_NULL(ctx, out, a);
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, num_from_ordinal(ctx, a));
}

onag_status onag_number_from_game(onag_context *ctx, onag_number **out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    mpq_t value;
    mpq_init(value);
    onag_status status = onag_game_to_mpq(ctx, value, g);
    if (status == ONAG_OK) {
        status = onag_number_from_mpq(ctx, out, value);
    }
    mpq_clear(value);
    return status;
}

typedef const onag_number *unary(onag_context *ctx, const onag_number *x);
typedef const onag_number *binary(onag_context *ctx, const onag_number *x, const onag_number *y);

static onag_status of_one(onag_context *ctx, onag_number **out, unary *function,
                          const onag_number *x)
{
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, function(ctx, x));
}

static onag_status of_two(onag_context *ctx, onag_number **out, binary *function,
                          const onag_number *x, const onag_number *y)
{
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, function(ctx, x, y));
}

static const onag_number *standard_part(onag_context *ctx, const onag_number *x)
{
    if (num_sign(ctx, num_head(ctx, x, num_zero(ctx))) != 0) {
        fail(ctx, ONAG_DOMAIN, "%s is infinite, so it has no standard part", num_brief(ctx, x));
    }
    return num_coefficient(ctx, x, num_zero(ctx));
}

onag_status onag_number_neg(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return of_one(ctx, out, num_neg, x);
}

onag_status onag_number_abs(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return of_one(ctx, out, num_abs, x);
}

onag_status onag_number_omega_power(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return of_one(ctx, out, num_omega_power, x);
}

onag_status onag_number_exp(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return of_one(ctx, out, num_exp, x);
}

onag_status onag_number_log(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return of_one(ctx, out, num_log, x);
}

onag_status onag_number_floor(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return of_one(ctx, out, num_floor, x);
}

onag_status onag_number_ceil(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return of_one(ctx, out, num_ceil, x);
}

onag_status onag_number_standard(onag_context *ctx, onag_number **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return of_one(ctx, out, standard_part, x);
}

onag_status onag_number_add(onag_context *ctx, onag_number **out, const onag_number *x,
                            const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    return of_two(ctx, out, num_add, x, y);
}

onag_status onag_number_sub(onag_context *ctx, onag_number **out, const onag_number *x,
                            const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    return of_two(ctx, out, num_sub, x, y);
}

onag_status onag_number_mul(onag_context *ctx, onag_number **out, const onag_number *x,
                            const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    return of_two(ctx, out, num_mul, x, y);
}

onag_status onag_number_div(onag_context *ctx, onag_number **out, const onag_number *x,
                            const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    return of_two(ctx, out, num_div, x, y);
}

onag_status onag_number_pow(onag_context *ctx, onag_number **out, const onag_number *x,
                            const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    return of_two(ctx, out, num_pow, x, y);
}

onag_status onag_number_caret(onag_context *ctx, onag_number **out, const onag_number *x,
                              const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    return of_two(ctx, out, num_caret, x, y);
}

onag_status onag_number_sum(onag_context *ctx, onag_number **out,
                            const onag_number *const *summands, size_t count)
{
    RETURN_IF_NULL(ctx, out, some_item(summands, count));
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, num_sum(ctx, summands, count));
}

onag_status onag_number_root(onag_context *ctx, onag_number **out, const onag_number *x,
                             unsigned long k)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, num_root(ctx, x, k));
}

onag_status onag_number_series(onag_context *ctx, onag_number **out, const onag_number *x,
                               size_t count)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, num_first_terms(ctx, x, count));
}

onag_status onag_number_unknown(onag_context *ctx, onag_number **out)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_number(ctx, mark, out, num_unknown(ctx));
}

onag_status onag_number_roots(onag_context *ctx, onag_number_list **out,
                              const onag_number *polynomial, const onag_number *unknown)
{
    RETURN_IF_NULL(ctx, out, polynomial, unknown);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, (void *)out, num_roots(ctx, polynomial, unknown));
}

/* How many terms a quotient or a series is followed for, in case it ends. */
enum { TERMS_FOLLOWED = 64 };

onag_status onag_number_terms(onag_context *ctx, onag_number_list **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    const onag_number *form = num_is_form(x) ? x : num_first_terms(ctx, x, TERMS_FOLLOWED);
    if (!num_equal(ctx, x, form)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "%s has no finite list of terms that is known; terms(series(x, k)) lists the first k",
             num_brief(ctx, x));
    }
    object_list *terms = list_new(ctx);
    for (size_t i = 0; i < num_term_count(form) && !failed(ctx); i++) {
        const term t = num_term(ctx, form, i);
        list_push(ctx, terms, num_from_terms(ctx, &t, 1));
    }
    return finish_object(ctx, mark, (void *)out, terms);
}
