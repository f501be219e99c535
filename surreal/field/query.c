/* The public functions that ask about a number, or turn it into something else. */
#include <onag/number.h>

#include "base/table.h"
#include "surreal/real/real.h"
#include "surreal/series/generator.h"

#include <math.h>
#include <string.h>

static onag_status finish_query(onag_context *ctx, size_t mark)
{
    pool_drain(ctx, mark);
    return finish(ctx);
}

/* The real that x equals, or NULL. */
static const onag_number *as_real(onag_context *ctx, const onag_number *x)
{
    if (x->kind != NUMBER_SERIES) {
        return num_is_real(x) ? x : NULL;
    }
    term leading;
    if (!num_leading(ctx, &leading, x)) {
        return num_zero(ctx);
    }
    return num_sign(ctx, leading.exponent) == 0 && num_equal(ctx, x, leading.coefficient)
               ? leading.coefficient
               : NULL;
}

/* x in the plainest kind that its class allows, or NULL if it is not of that class of reals. */
static const onag_number *as_class(onag_context *ctx, const onag_number *x,
                                   onag_number_class wanted)
{
    x = as_real(ctx, x);
    if (x == NULL || wanted == ONAG_REAL || num_is_integer(x)) {
        return x;
    }
    if (wanted == ONAG_INTEGER) {
        const onag_number *floor = num_is_rational(x) ? NULL : real_floor(ctx, x, 0);
        return floor != NULL && num_equal(ctx, x, floor) ? floor : NULL;
    }
    x = real_decide_rational(ctx, x);
    return num_is_rational(x) && (wanted == ONAG_RATIONAL || rational_is_dyadic(&x->rational))
               ? x
               : NULL;
}

/* The same, where any other number is an error. */
static const onag_number *require_class(onag_context *ctx, const onag_number *x,
                                        onag_number_class wanted)
{
    static const char *const names[] = {[ONAG_INTEGER] = "an integer",
                                        [ONAG_DYADIC] = "a dyadic fraction",
                                        [ONAG_RATIONAL] = "a rational",
                                        [ONAG_REAL] = "a real number"};
    const onag_number *member = as_class(ctx, x, wanted);
    if (member == NULL) {
        fail(ctx, ONAG_DOMAIN, "%s is not %s", num_brief(ctx, x), names[wanted]);
    }
    return failed(ctx) ? NULL : member;
}

bool num_is_finite(onag_context *ctx, const onag_number *x)
{
    term leading;
    return !num_leading(ctx, &leading, x) || num_sign(ctx, leading.exponent) <= 0;
}

static bool is_of_class(onag_context *ctx, const onag_number *x, onag_number_class wanted)
{
    term leading;
    switch (wanted) {
    case ONAG_KNOWN:
        return true;
    case ONAG_ORDINAL:
        return num_is_ordinal(ctx, x);
    case ONAG_FINITE:
        return num_is_finite(ctx, x);
    case ONAG_INFINITESIMAL:
        return !num_leading(ctx, &leading, x) || num_sign(ctx, leading.exponent) < 0;
    default:
        return as_class(ctx, x, wanted) != NULL;
    }
}

onag_status onag_number_is(onag_context *ctx, bool *out, const onag_number *x,
                           onag_number_class wanted)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    const bool is_member = !failed(ctx) && !num_has_unknown(x) && is_of_class(ctx, x, wanted);
    if (!failed(ctx)) {
        *out = is_member;
    }
    return finish_query(ctx, mark);
}

onag_status onag_number_to_mpz(onag_context *ctx, mpz_ptr out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    x = failed(ctx) ? NULL : require_class(ctx, x, ONAG_INTEGER);
    if (x != NULL) {
        fmpz_get_mpz(out, fmpq_numref(&x->rational));
    }
    return finish_query(ctx, mark);
}

static onag_status get_rational(onag_context *ctx, mpq_ptr out, const onag_number *x,
                                onag_number_class wanted)
{
    const size_t mark = pool_mark(ctx);
    x = failed(ctx) ? NULL : require_class(ctx, x, wanted);
    if (x != NULL) {
        fmpq_get_mpq(out, &x->rational);
    }
    return finish_query(ctx, mark);
}

onag_status onag_number_to_mpq(onag_context *ctx, mpq_ptr out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return get_rational(ctx, out, x, ONAG_RATIONAL);
}

onag_status onag_number_to_game(onag_context *ctx, onag_game *out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    mpq_t value;
    mpq_init(value);
    onag_status status = get_rational(ctx, value, x, ONAG_DYADIC);
    if (status == ONAG_OK) {
        status = onag_game_from_mpq(ctx, out, value);
    }
    mpq_clear(value);
    return status;
}

onag_status onag_number_to_ordinal(onag_context *ctx, onag_ordinal **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, (void *)out, num_to_ordinal(ctx, x));
}

onag_status onag_number_to_mpfr(onag_context *ctx, mpfr_ptr out, const onag_number *x,
                                mpfr_rnd_t rounding)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    real_to_mpfr(ctx, out, failed(ctx) ? NULL : require_class(ctx, x, ONAG_REAL), rounding);
    return finish_query(ctx, mark);
}

onag_status onag_number_sign(onag_context *ctx, int *out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    const int sign = num_sign(ctx, x);
    if (!failed(ctx)) {
        *out = sign;
    }
    return finish_query(ctx, mark);
}

onag_status onag_number_compare(onag_context *ctx, int *out, const onag_number *x,
                                const onag_number *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    const size_t mark = pool_mark(ctx);
    const int order = num_compare(ctx, x, y);
    if (!failed(ctx)) {
        *out = order;
    }
    return finish_query(ctx, mark);
}

onag_status onag_number_hash(onag_context *ctx, uint64_t *out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const uint64_t hash = num_hash(ctx, x);
    if (!failed(ctx)) {
        *out = hash;
    }
    return finish(ctx);
}

onag_status onag_number_to_string(onag_context *ctx, char **out, const onag_number *x,
                                  onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, x);
    text_buffer text = text_start(ctx);
    num_print(&text, x, notation);
    return finish_text(&text, out);
}

/* The integer nearest to a real; of two, the even one. */
static const onag_number *nearest_integer(onag_context *ctx, const onag_number *x)
{
    const onag_number *raised = num_add(ctx, x, num_from_ratio(ctx, 1, 2));
    const onag_number *nearest = real_floor(ctx, raised, 0);
    return nearest != NULL && fmpz_is_odd(fmpq_numref(&nearest->rational)) &&
                   num_equal(ctx, raised, nearest)
               ? num_sub(ctx, nearest, num_one(ctx))
               : nearest;
}

/* The integer nearest to x * unit. Nearly always both ends of a narrow dyadic interval around x
 * give the same, which spares multiplying an irrational by a huge integer. */
static const onag_number *nearest_multiple(onag_context *ctx, const onag_number *x,
                                           const onag_number *unit)
{
    if (failed(ctx) || num_is_rational(x)) {
        return nearest_integer(ctx, num_mul(ctx, x, unit));
    }
    const unsigned long shift = fmpq_height_bits(&unit->rational) + FLINT_BITS;
    const onag_number *step =
        num_div(ctx, unit, num_pow(ctx, num_from_long(ctx, 2), num_from_long(ctx, (long)shift)));
    const onag_number *low = num_mul(ctx, real_floor(ctx, x, shift), step);
    const onag_number *nearest = nearest_integer(ctx, low);
    return num_equal(ctx, nearest, nearest_integer(ctx, num_add(ctx, low, step)))
               ? nearest
               : nearest_integer(ctx, num_mul(ctx, x, unit));
}

onag_status onag_number_decimal(onag_context *ctx, char **out, const onag_number *x, size_t places)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    x = integer_fits(ctx, (double)places * log2(10)) ? require_class(ctx, x, ONAG_REAL) : NULL;
    const onag_number *unit =
        num_pow(ctx, num_from_long(ctx, 10), num_from_long(ctx, (long)places));
    const onag_number *rounded = nearest_multiple(ctx, x, unit);
    text_buffer digits = text_start(ctx);
    num_print(&digits, num_abs(ctx, rounded), ONAG_ASCII);
    const size_t whole = digits.length > places ? digits.length - places : 0;
    text_buffer text = text_start(ctx);
    text_append(&text, real_sign(rounded) < 0 ? "-" : "");
    text_append_bytes(&text, whole > 0 ? digits.bytes : "0", whole > 0 ? whole : 1);
    text_append(&text, places > 0 ? "." : "");
    for (size_t i = digits.length; i < places && !failed(ctx); i++) {
        text_append(&text, "0");
    }
    text_append(&text, text_string(&digits) + whole);
    text_free(&digits);
    pool_drain(ctx, mark);
    return finish_text(&text, out);
}

enum { DIGESTED_TERMS = 6, DIGESTED_BITS = 48, DIGESTED_DEPTH = 3 };

/* The normal form is unique, so this takes its first terms, and the first binary digits of their
 * coefficients. */
static uint64_t digest(onag_context *ctx, const onag_number *x, unsigned depth)
{
    const onag_number *head = num_is_form(x) ? x : num_first_terms(ctx, x, DIGESTED_TERMS);
    uint64_t hash = 0;
    for (size_t i = 0; i < num_term_count(head) && i < DIGESTED_TERMS && !failed(ctx); i++) {
        const term t = num_term(ctx, head, i);
        const onag_number *digits = real_floor(ctx, t.coefficient, DIGESTED_BITS);
        hash = hash_mix(hash + 1, digits != NULL ? num_hash(ctx, digits) : 0);
        if (depth > 0) {
            hash = hash_mix(hash, digest(ctx, t.exponent, depth - 1));
        }
    }
    return hash;
}

onag_status onag_number_digest(onag_context *ctx, uint64_t *out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    const uint64_t hash = digest(ctx, x, DIGESTED_DEPTH);
    if (!failed(ctx)) {
        *out = hash;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
