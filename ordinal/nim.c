/* Ordinals as nimbers. */
#include "ordinal/ordinal.h"

#include "base/nimber.h"

/* w^e*2^k is 2^(w*e + k), so the binary digits of an ordinal are those of its coefficients. */
const ordinal *ord_nim_add(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    return ord_merge(ctx, a, b, fmpz_xor);
}

static bool is_finite_nimber(onag_context *ctx, const ordinal *a)
{
    if (!failed(ctx) && !ord_is_finite(a)) {
        fail(ctx, ONAG_UNSUPPORTED, "nim products and inverses are for natural numbers only");
    }
    return !failed(ctx);
}

const ordinal *ord_nim_mul(onag_context *ctx, const ordinal *a, const ordinal *b)
{
    fmpz_t product;
    fmpz_init(product);
    if (is_finite_nimber(ctx, a) && is_finite_nimber(ctx, b)) {
        nim_multiply(ctx, product, ord_finite_part(a), ord_finite_part(b));
    }
    const ordinal *result = ord_from_fmpz(ctx, product);
    fmpz_clear(product);
    return result;
}

const ordinal *ord_nim_inv(onag_context *ctx, const ordinal *a)
{
    fmpz_t inverse;
    fmpz_init(inverse);
    if (is_finite_nimber(ctx, a)) {
        nim_invert(ctx, inverse, ord_finite_part(a));
    }
    const ordinal *result = ord_from_fmpz(ctx, inverse);
    fmpz_clear(inverse);
    return result;
}
