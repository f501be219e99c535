#include "games/short/simplest.h"

/* For 0 <= low < high, where `high` may be NULL: the first whole number between them, or else the
 * number between them that ends in the most zero bits. */
static void simplest_above(fmpz_t out, fmpz_t low, const fmpz_t high, size_t scale)
{
    fmpz_fdiv_q_2exp(out, low, scale);
    fmpz_add_ui(out, out, 1);
    fmpz_mul_2exp(out, out, scale);
    if (high != NULL && fmpz_cmp(out, high) >= 0) {
        fmpz_sub_ui(out, high, 1);
        fmpz_xor(low, out, low);
        const flint_bitcnt_t zeros = fmpz_bits(low) - 1;
        fmpz_fdiv_q_2exp(out, out, zeros);
        fmpz_mul_2exp(out, out, zeros);
    }
}

void simplest_dyadic(fmpz_t out, fmpz *low, fmpz *high, size_t scale)
{
    if (low != NULL && fmpz_sgn(low) >= 0) {
        simplest_above(out, low, high, scale);
    } else if (high != NULL && fmpz_sgn(high) <= 0) {
        fmpz_neg(high, high);
        if (low != NULL) {
            fmpz_neg(low, low);
        }
        simplest_above(out, high, low, scale);
        fmpz_neg(out, out);
    } else {
        fmpz_zero(out);
    }
}
