/* The nimbers below F*F, for a Fermat power F = 2^(2^k), are a quadratic extension of those below
 * F: a1*F + a0 stands for a1 (x) F (+) a0, and F (x) F is F (+) F/2. */
#include "base/nimber.h"

#include "base/budget.h"

/* The product of two nimbers of `bits` bits, a power of two. */
static ulong multiply_words(ulong a, ulong b, ulong bits)
{
    const ulong half = bits / 2;
    if (half == 0 || a < 2 || b < 2) {
        return a * b;
    }
    const ulong mask = (UWORD(1) << half) - 1;
    const ulong a1 = a >> half;
    const ulong b1 = b >> half;
    const ulong low = multiply_words(a & mask, b & mask, half);
    const ulong mixed = multiply_words((a & mask) ^ a1, (b & mask) ^ b1, half);
    const ulong high = multiply_words(multiply_words(a1, b1, half), UWORD(1) << (half - 1), half);
    return (mixed ^ low) << half | (low ^ high);
}

/* The bits of the greatest Fermat power that a nimber of `bits` > 1 bits reaches. */
static ulong half_width(ulong bits)
{
    ulong half = 1;
    while (2 * half < bits) {
        half *= 2;
    }
    return half;
}

typedef struct halves {
    fmpz_t high;
    fmpz_t low;
    fmpz_t sum;
} halves;

static void halves_init(halves *parts, const fmpz_t a, ulong half)
{
    fmpz_init(parts->high);
    fmpz_init(parts->low);
    fmpz_init(parts->sum);
    fmpz_fdiv_q_2exp(parts->high, a, half);
    fmpz_fdiv_r_2exp(parts->low, a, half);
    fmpz_xor(parts->sum, parts->high, parts->low);
}

static void halves_clear(halves *parts)
{
    fmpz_clear(parts->high);
    fmpz_clear(parts->low);
    fmpz_clear(parts->sum);
}

static void join(fmpz_t out, const fmpz_t high, const fmpz_t low, ulong half)
{
    fmpz_mul_2exp(out, high, half);
    fmpz_add(out, out, low);
}

static void multiply(onag_context *ctx, fmpz_t out, const fmpz_t a, const fmpz_t b);

/* Sets x to x (x) y (x) F/2, the part of (x*F) (x) (y*F) that falls below F. */
static void multiply_carry(onag_context *ctx, fmpz_t x, const fmpz_t y, ulong half)
{
    fmpz_t half_of_fermat;
    fmpz_init(half_of_fermat);
    fmpz_setbit(half_of_fermat, half - 1);
    multiply(ctx, x, x, y);
    multiply(ctx, x, x, half_of_fermat);
    fmpz_clear(half_of_fermat);
}

static void multiply(onag_context *ctx, fmpz_t out, const fmpz_t a, const fmpz_t b)
{
    const ulong bits = FLINT_MAX(fmpz_bits(a), fmpz_bits(b));
    if (fmpz_bits(a) < 2 || fmpz_bits(b) < 2) {
        fmpz_mul(out, a, b);
    } else if (bits <= FLINT_BITS) {
        fmpz_set_ui(out, multiply_words(fmpz_get_ui(a), fmpz_get_ui(b), 2 * half_width(bits)));
    } else if (stack_check(ctx)) {
        const ulong half = half_width(bits);
        halves x;
        halves y;
        halves_init(&x, a, half);
        halves_init(&y, b, half);
        multiply(ctx, x.low, x.low, y.low);
        multiply(ctx, x.sum, x.sum, y.sum);
        multiply_carry(ctx, x.high, y.high, half);
        fmpz_xor(x.sum, x.sum, x.low);
        fmpz_xor(x.low, x.low, x.high);
        join(out, x.sum, x.low, half);
        halves_clear(&x);
        halves_clear(&y);
    }
}

static bool factors_fit(onag_context *ctx, const fmpz_t a, const fmpz_t b)
{
    const double larger = (double)FLINT_MAX(fmpz_bits(a), fmpz_bits(b));
    const double smaller = (double)FLINT_MIN(fmpz_bits(a), fmpz_bits(b));
    if (smaller > 1 && larger > MAX_NIMBER_BITS) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d bits in a nim product", MAX_NIMBER_BITS);
    }
    return !failed(ctx);
}

bool nim_multiply(onag_context *ctx, fmpz_t out, const fmpz_t a, const fmpz_t b)
{
    if (factors_fit(ctx, a, b)) {
        multiply(ctx, out, a, b);
    }
    return !failed(ctx);
}

/* The conjugate of a1*F + a0 is a1*F + (a0 (+) a1), and their product, the norm, is below F. */
bool nim_invert(onag_context *ctx, fmpz_t out, const fmpz_t a)
{
    if (fmpz_is_zero(a)) {
        fail(ctx, ONAG_DOMAIN, "zero has no nim inverse");
    } else if (fmpz_is_one(a)) {
        fmpz_one(out);
    } else if (factors_fit(ctx, a, a) && stack_check(ctx)) {
        const ulong half = half_width(fmpz_bits(a));
        halves x;
        halves_init(&x, a, half);
        fmpz_t conjugate;
        fmpz_init(conjugate);
        join(conjugate, x.high, x.sum, half);
        multiply(ctx, out, a, conjugate);
        if (!failed(ctx) && nim_invert(ctx, out, out)) {
            multiply(ctx, out, out, conjugate);
        }
        fmpz_clear(conjugate);
        halves_clear(&x);
    }
    return !failed(ctx);
}
