/* The public functions. */
#include "ordinal/ordinal.h"

onag_ordinal *onag_ordinal_retain(const onag_ordinal *a)
{
    return object_retain(a);
}

void onag_ordinal_release(onag_context *ctx, const onag_ordinal *a)
{
    object_release(ctx, a);
}

onag_ordinal_list *onag_ordinal_list_retain(const onag_ordinal_list *list)
{
    return object_retain(list);
}

void onag_ordinal_list_release(onag_context *ctx, const onag_ordinal_list *list)
{
    object_release(ctx, list);
}

size_t onag_ordinal_list_count(const onag_ordinal_list *list)
{
    return list != NULL ? ((const object_list *)list)->count : 0;
}

const onag_ordinal *onag_ordinal_list_get(const onag_ordinal_list *list, size_t index)
{
    const object_list *items = (const object_list *)list;
    return index < onag_ordinal_list_count(list) ? items->items[index] : NULL;
}

onag_status onag_ordinal_from_ui(onag_context *ctx, onag_ordinal **out, unsigned long n)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_from_ui(ctx, n));
}

onag_status onag_ordinal_from_mpz(onag_context *ctx, onag_ordinal **out, const mpz_t n)
{
    RETURN_IF_NULL(ctx, out, n);
    const size_t mark = pool_mark(ctx);
    fmpz_t value;
    fmpz_init(value);
    if (mpz_sgn(n) < 0) {
        fail(ctx, ONAG_DOMAIN, "a negative integer is not an ordinal");
    } else if (integer_fits(ctx, (double)mpz_sizeinbase(n, 2))) {
        fmpz_set_mpz(value, n);
    }
    const ordinal *result = ord_from_fmpz(ctx, value);
    fmpz_clear(value);
    return finish_object(ctx, mark, out, result);
}

onag_status onag_ordinal_omega(onag_context *ctx, onag_ordinal **out)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_omega(ctx));
}

onag_status onag_ordinal_veblen(onag_context *ctx, onag_ordinal **out, const onag_ordinal *level,
                                const onag_ordinal *index)
{
    RETURN_IF_NULL(ctx, out, level, index);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_veblen(ctx, level, index));
}

onag_status onag_ordinal_veblen_of(onag_context *ctx, onag_ordinal **out,
                                   const onag_ordinal *const *arguments, size_t count)
{
    RETURN_IF_NULL(ctx, out, some_item(arguments, count));
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_veblen_of(ctx, arguments, count));
}

int onag_ordinal_compare(const onag_ordinal *a, const onag_ordinal *b)
{
    return a != NULL && b != NULL ? ord_compare(a, b) : 0;
}

bool onag_ordinal_is_finite(const onag_ordinal *a)
{
    return a != NULL && ord_is_finite(a);
}

bool onag_ordinal_is_limit(const onag_ordinal *a)
{
    return a != NULL && ord_is_limit(a);
}

onag_status onag_ordinal_to_mpz(onag_context *ctx, mpz_t out, const onag_ordinal *a)
{
    RETURN_IF_NULL(ctx, out, a);
    if (!failed(ctx) && !ord_is_finite(a)) {
        fail(ctx, ONAG_DOMAIN, "an infinite ordinal is not an integer");
    }
    if (!failed(ctx)) {
        fmpz_get_mpz(out, ord_finite_part(a));
    }
    return finish(ctx);
}

size_t onag_ordinal_term_count(const onag_ordinal *a)
{
    return a != NULL ? a->count : 0;
}

onag_status onag_ordinal_term(onag_context *ctx, onag_ordinal **exponent, mpz_t coefficient,
                              const onag_ordinal *a, size_t index)
{
    RETURN_IF_NULL(ctx, exponent, coefficient, a);
    if (!failed(ctx) && index >= a->count) {
        fail(ctx, ONAG_DOMAIN, "there is no term %zu among %zu", index, a->count);
    }
    if (!failed(ctx)) {
        fmpz_get_mpz(coefficient, &a->terms[index].coefficient);
        object_assign(ctx, exponent, a->terms[index].exponent);
    }
    return finish(ctx);
}

static const object_list *veblen_row(onag_context *ctx, const ordinal *a)
{
    if (!ord_is_power(a)) {
        fail(ctx, ONAG_DOMAIN, "only a power of w is a value of Veblen's function");
        return NULL;
    }
    if (ord_is_atom(a)) {
        return pool_adopt(ctx, object_retain(a->arguments));
    }
    object_list *row = list_new(ctx);
    list_push(ctx, row, ord_from_ui(ctx, 0));
    list_push(ctx, row, a->terms[0].exponent);
    return failed(ctx) ? NULL : row;
}

onag_status onag_ordinal_veblen_row(onag_context *ctx, onag_ordinal_list **out,
                                    const onag_ordinal *a)
{
    RETURN_IF_NULL(ctx, out, a);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, veblen_row(ctx, a));
}

onag_status onag_ordinal_veblen_arguments(onag_context *ctx, onag_ordinal **level,
                                          onag_ordinal **index, const onag_ordinal *a)
{
    RETURN_IF_NULL(ctx, level, index, a);
    const size_t mark = pool_mark(ctx);
    const object_list *row = veblen_row(ctx, a);
    if (row != NULL && row->count > 2) {
        fail(ctx, ONAG_DOMAIN, "this value of Veblen's function needs %zu arguments", row->count);
    } else if (row != NULL) {
        object_assign(ctx, level, row->items[0]);
        object_assign(ctx, index, row->items[1]);
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

onag_status onag_ordinal_add(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                             const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_add(ctx, a, b));
}

onag_status onag_ordinal_sub(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                             const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_sub(ctx, a, b));
}

onag_status onag_ordinal_mul(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                             const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_mul(ctx, a, b));
}

onag_status onag_ordinal_pow(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                             const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_pow(ctx, a, b));
}

onag_status onag_ordinal_div(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                             const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_div(ctx, a, b));
}

onag_status onag_ordinal_mod(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                             const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_mod(ctx, a, b));
}

onag_status onag_ordinal_natural_add(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                                     const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_natural_add(ctx, a, b));
}

onag_status onag_ordinal_natural_mul(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                                     const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_natural_mul(ctx, a, b));
}

onag_status onag_ordinal_nim_add(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                                 const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_nim_add(ctx, a, b));
}

onag_status onag_ordinal_nim_mul(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                                 const onag_ordinal *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_nim_mul(ctx, a, b));
}

onag_status onag_ordinal_fundamental(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                                     const onag_ordinal *n)
{
    RETURN_IF_NULL(ctx, out, a, n);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_fundamental(ctx, a, n));
}

onag_status onag_ordinal_goodstein(onag_context *ctx, onag_ordinal **out, const onag_ordinal *n,
                                   const onag_ordinal *steps)
{
    RETURN_IF_NULL(ctx, out, n, steps);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_goodstein(ctx, n, steps));
}

onag_status onag_ordinal_hardy(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                               const onag_ordinal *n)
{
    RETURN_IF_NULL(ctx, out, a, n);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_hardy(ctx, a, n));
}

onag_status onag_ordinal_fast_growing(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                                      const onag_ordinal *n)
{
    RETURN_IF_NULL(ctx, out, a, n);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_fast_growing(ctx, a, n));
}

onag_status onag_ordinal_nim_inv(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a)
{
    RETURN_IF_NULL(ctx, out, a);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_nim_inv(ctx, a));
}

onag_status onag_ordinal_nim_pow(onag_context *ctx, onag_ordinal **out, const onag_ordinal *a,
                                 const mpz_t n)
{
    RETURN_IF_NULL(ctx, out, a, n);
    const size_t mark = pool_mark(ctx);
    fmpz_t exponent;
    fmpz_init(exponent);
    fmpz_set_mpz(exponent, n);
    const ordinal *power = ord_nim_pow(ctx, a, exponent);
    fmpz_clear(exponent);
    return finish_object(ctx, mark, out, power);
}

onag_status onag_ordinal_factor(onag_context *ctx, onag_ordinal_list **out, const onag_ordinal *a)
{
    RETURN_IF_NULL(ctx, out, a);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, ord_factor(ctx, a));
}
