#include "base/bignum.h"

#include "base/memory.h"
#include "base/table.h"

#include <string.h>

/* GMP's scratch space for a product, a quotient or a conversion, in sizes of the result. */
enum { SCRATCH_FACTOR = 8 };

bool integer_fits(onag_context *ctx, double bits)
{
    if (!(bits <= MAX_INTEGER_BITS)) {
        fail(ctx, ONAG_LIMIT, "past the integer size limit of %d bits", MAX_INTEGER_BITS);
        return false;
    }
    return mem_require(ctx, bits > 0 ? (size_t)bits / 8 * SCRATCH_FACTOR : 0);
}

bool rational_is_dyadic(const fmpq_t q)
{
    return fmpz_val2(fmpq_denref(q)) + 1 == fmpz_bits(fmpq_denref(q));
}

uint64_t integer_hash(const fmpz_t n)
{
    if (!COEFF_IS_MPZ(*n)) {
        return hash_mix(0, (uint64_t)*n);
    }
    /* The size tells apart the large powers of two that share a residue. */
    const ulong prime = UWORD(4294967291);
    return hash_mix(fmpz_bits(n), fmpz_fdiv_ui(n, prime));
}

void text_integer(text_buffer *text, const fmpz_t n)
{
    if (!mem_require(text->ctx, integer_bytes(n) * SCRATCH_FACTOR)) {
        return;
    }
    char *end = text_room(text, fmpz_sizeinbase(n, 10) + 1);
    if (end != NULL) {
        text->length += strlen(fmpz_get_str(end, 10, n));
    }
}

void text_rational(text_buffer *text, const fmpq_t q, onag_notation notation)
{
    const bool is_fraction = !fmpz_is_one(fmpq_denref(q));
    if (fmpq_sgn(q) < 0) {
        text_choose(text, notation, "-", "−", "-");
    }
    if (is_fraction) {
        text_choose(text, notation, "", "", "\\frac{");
    }
    fmpz_t numerator;
    fmpz_init(numerator);
    fmpz_abs(numerator, fmpq_numref(q));
    text_integer(text, numerator);
    fmpz_clear(numerator);
    if (is_fraction) {
        text_choose(text, notation, "/", "/", "}{");
        text_integer(text, fmpq_denref(q));
        text_choose(text, notation, "", "", "}");
    }
}
