/* The public functions on sequences. */
#include "surreal/sequence/sequence.h"

static const onag_number *index_from_mpz(onag_context *ctx, mpz_srcptr n)
{
    onag_number *index = NULL;
    succeeded(ctx, onag_number_from_mpz(ctx, &index, n));
    return pool_adopt(ctx, index);
}

static void index_to_mpz(mpz_ptr out, const onag_number *n)
{
    fmpz_get_mpz(out, fmpq_numref(&n->rational));
}

onag_sequence *onag_sequence_retain(const onag_sequence *s)
{
    return object_retain(s);
}

void onag_sequence_release(onag_context *ctx, const onag_sequence *s)
{
    object_release(ctx, s);
}

onag_status onag_sequence_index(onag_context *ctx, onag_sequence **out)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_index(ctx));
}

onag_status onag_sequence_constant(onag_context *ctx, onag_sequence **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_constant(ctx, x));
}

static onag_status public_operation(onag_context *ctx, onag_sequence **out, sequence_kind kind,
                                    const onag_sequence *s, const onag_sequence *t)
{
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out,
                         t == NULL ? seq_unary(ctx, kind, s) : seq_binary(ctx, kind, s, t));
}

onag_status onag_sequence_neg(onag_context *ctx, onag_sequence **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    return public_operation(ctx, out, SEQUENCE_NEG, s, NULL);
}

onag_status onag_sequence_floor(onag_context *ctx, onag_sequence **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    return public_operation(ctx, out, SEQUENCE_FLOOR, s, NULL);
}

onag_status onag_sequence_ceil(onag_context *ctx, onag_sequence **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    return public_operation(ctx, out, SEQUENCE_CEIL, s, NULL);
}

onag_status onag_sequence_add(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_ADD, s, t);
}

onag_status onag_sequence_sub(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_SUB, s, t);
}

onag_status onag_sequence_mul(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_MUL, s, t);
}

onag_status onag_sequence_div(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_DIV, s, t);
}

onag_status onag_sequence_pow(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_POW, s, t);
}

onag_status onag_sequence_factorial(onag_context *ctx, onag_sequence **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    return public_operation(ctx, out, SEQUENCE_FACTORIAL, s, NULL);
}

onag_status onag_sequence_binomial(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                                   const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_BINOMIAL, s, t);
}

onag_status onag_sequence_series(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                                 const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_SERIES, s, t);
}

onag_status onag_sequence_fundamental(onag_context *ctx, onag_sequence **out,
                                      const onag_sequence *s, const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_FUNDAMENTAL, s, t);
}

onag_status onag_sequence_veblen(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                                 const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_VEBLEN, s, t);
}

onag_status onag_sequence_ordinal_add(onag_context *ctx, onag_sequence **out,
                                      const onag_sequence *s, const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_CANTOR_ADD, s, t);
}

onag_status onag_sequence_ordinal_sub(onag_context *ctx, onag_sequence **out,
                                      const onag_sequence *s, const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_CANTOR_SUB, s, t);
}

onag_status onag_sequence_ordinal_mul(onag_context *ctx, onag_sequence **out,
                                      const onag_sequence *s, const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_CANTOR_MUL, s, t);
}

onag_status onag_sequence_ordinal_pow(onag_context *ctx, onag_sequence **out,
                                      const onag_sequence *s, const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_CANTOR_POW, s, t);
}

onag_status onag_sequence_exponential_pow(onag_context *ctx, onag_sequence **out,
                                          const onag_sequence *s, const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_exponential_power(ctx, s, t));
}

/* Only an odd degree can take a negative operand, and a power cannot. */
static const onag_sequence *root_of(onag_context *ctx, const onag_sequence *s,
                                    const onag_sequence *degree)
{
    const fmpz *k = seq_is_constant(degree) && num_is_integer(degree->number)
                        ? fmpq_numref(&degree->number->rational)
                        : NULL;
    if (k != NULL && fmpz_sgn(k) > 0 && fmpz_fits_si(k) && fmpz_is_odd(k)) {
        return seq_binary(ctx, SEQUENCE_ROOT, s, degree);
    }
    return seq_binary(ctx, SEQUENCE_POW, s,
                      seq_binary(ctx, SEQUENCE_DIV, seq_long(ctx, 1), degree));
}

onag_status onag_sequence_root(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                               const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, root_of(ctx, s, t));
}

onag_status onag_sequence_min(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_MIN, s, t);
}

onag_status onag_sequence_max(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_MAX, s, t);
}

onag_status onag_sequence_mod(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    const size_t mark = pool_mark(ctx);
    if (!seq_is_real(s) || !seq_is_real(t) || !seq_is_integral(ctx, s) ||
        !seq_is_integral(ctx, t)) {
        fail(ctx, ONAG_UNSUPPORTED, "mod takes general terms only if they are written as integers");
    }
    const onag_sequence *times =
        seq_unary(ctx, SEQUENCE_FLOOR, seq_binary(ctx, SEQUENCE_DIV, s, t));
    return finish_object(ctx, mark, out,
                         seq_binary(ctx, SEQUENCE_SUB, s, seq_binary(ctx, SEQUENCE_MUL, t, times)));
}

onag_status onag_sequence_veblen_of(onag_context *ctx, onag_sequence **out,
                                    const onag_sequence *const *arguments, size_t count)
{
    RETURN_IF_NULL(ctx, out, arguments);
    for (size_t i = 0; i < count; i++) {
        RETURN_IF_NULL(ctx, arguments[i]);
    }
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_veblen_of(ctx, arguments, count));
}

/* ---- Variables ---- */

static bool is_variable(onag_context *ctx, unsigned variable)
{
    if (variable >= ONAG_SEQUENCE_VARIABLES) {
        fail(ctx, ONAG_LIMIT, "a general term is limited to %d variables", ONAG_SEQUENCE_VARIABLES);
    }
    return !failed(ctx);
}

onag_status onag_sequence_variable(onag_context *ctx, onag_sequence **out, unsigned variable,
                                   mpz_srcptr first)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    const onag_number *start = first != NULL ? index_from_mpz(ctx, first) : num_zero(ctx);
    const onag_sequence *s = NULL;
    if (is_variable(ctx, variable)) {
        s = variable > 0 ? seq_variable(ctx, variable, start)
                         : seq_over(ctx, seq_index(ctx), first != NULL ? start : NULL, NULL);
    }
    return finish_object(ctx, mark, out, s);
}

bool onag_sequence_has_variable(const onag_sequence *s, unsigned variable)
{
    return variable < ONAG_SEQUENCE_VARIABLES && seq_has_variable(s, variable);
}

onag_status onag_sequence_substitute(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                                     unsigned variable, const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out,
                         is_variable(ctx, variable) ? seq_substitute(ctx, s, variable, t) : NULL);
}

static onag_status public_partial(onag_context *ctx, onag_sequence **out, sequence_kind kind,
                                  const onag_sequence *s, unsigned variable,
                                  const onag_sequence *from, const onag_sequence *to)
{
    const size_t mark = pool_mark(ctx);
    is_variable(ctx, variable);
    return finish_object(ctx, mark, out, seq_partial_over(ctx, kind, s, variable, from, to));
}

onag_status onag_sequence_partial_sum(onag_context *ctx, onag_sequence **out,
                                      const onag_sequence *s, unsigned variable,
                                      const onag_sequence *from, const onag_sequence *to)
{
    RETURN_IF_NULL(ctx, out, s, from, to);
    return public_partial(ctx, out, SEQUENCE_SUM, s, variable, from, to);
}

onag_status onag_sequence_partial_product(onag_context *ctx, onag_sequence **out,
                                          const onag_sequence *s, unsigned variable,
                                          const onag_sequence *from, const onag_sequence *to)
{
    RETURN_IF_NULL(ctx, out, s, from, to);
    return public_partial(ctx, out, SEQUENCE_PRODUCT, s, variable, from, to);
}

onag_status onag_sequence_iterate(onag_context *ctx, onag_sequence **out, const onag_sequence *f,
                                  const onag_sequence *start, const onag_sequence *count)
{
    RETURN_IF_NULL(ctx, out, f, start, count);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_iterate(ctx, f, start, count));
}

/* ---- Ranges and elements ---- */

onag_status onag_sequence_over(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                               mpz_srcptr first, mpz_srcptr last)
{
    RETURN_IF_NULL(ctx, out, s, first);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out,
                         seq_over(ctx, s, index_from_mpz(ctx, first),
                                  last == NULL ? NULL : index_from_mpz(ctx, last)));
}

bool onag_sequence_range(const onag_sequence *s, mpz_ptr first, mpz_ptr last)
{
    if (s == NULL) {
        return false;
    }
    if (first != NULL && s->first != NULL) {
        index_to_mpz(first, s->first);
    } else if (first != NULL) {
        mpz_set_ui(first, 0);
    }
    if (last != NULL && s->last != NULL) {
        index_to_mpz(last, s->last);
    }
    return s->last != NULL;
}

onag_status onag_sequence_element(onag_context *ctx, onag_number **out, const onag_sequence *s,
                                  mpz_srcptr n)
{
    RETURN_IF_NULL(ctx, out, s, n);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_element(ctx, s, index_from_mpz(ctx, n)));
}

onag_status onag_sequence_find(onag_context *ctx, bool *found, mpz_ptr n, const onag_sequence *s,
                               const onag_number *x)
{
    RETURN_IF_NULL(ctx, found, n, s, x);
    const size_t mark = pool_mark(ctx);
    const onag_number *index = seq_find(ctx, s, x);
    if (!failed(ctx)) {
        *found = index != NULL;
        if (*found) {
            index_to_mpz(n, index);
        }
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
