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

/* GMP's conversion takes several times as long for one word. */
static void text_word(text_buffer *text, ulong n)
{
    size_t length = 1;
    for (ulong rest = n / 10; rest != 0; rest /= 10) {
        length++;
    }
    char *start = text_room(text, length);
    if (start == NULL) {
        return;
    }
    start[length] = '\0';
    for (size_t i = length; i-- > 0; n /= 10) {
        start[i] = (char)('0' + n % 10);
    }
    text->length += length;
}

static void text_magnitude(text_buffer *text, const fmpz_t n)
{
    if (!COEFF_IS_MPZ(*n)) {
        text_word(text, (ulong)FLINT_ABS(*n));
        return;
    }
    if (!mem_require(text->ctx, integer_bytes(n) * SCRATCH_FACTOR)) {
        return;
    }
    mpz_t view;
    mpz_roinit_n(view, mpz_limbs_read(COEFF_TO_PTR(*n)), (mp_size_t)fmpz_size(n));
    char *end = text_room(text, mpz_sizeinbase(view, 10) + 1);
    if (end != NULL) {
        text->length += strlen(mpz_get_str(end, 10, view));
    }
}

void text_integer(text_buffer *text, const fmpz_t n)
{
    if (fmpz_sgn(n) < 0) {
        text_append(text, "-");
    }
    text_magnitude(text, n);
}

void text_rational(text_buffer *text, const fmpq_t q, onag_notation notation)
{
    if (fmpq_sgn(q) < 0) {
        text_choose(text, notation, "-", "−", "-");
    }
    if (fmpz_is_one(fmpq_denref(q))) {
        text_magnitude(text, fmpq_numref(q));
    } else if (notation == ONAG_LATEX) {
        text_append(text, "\\frac{");
        text_magnitude(text, fmpq_numref(q));
        text_append(text, "}{");
        text_magnitude(text, fmpq_denref(q));
        text_append(text, "}");
    } else {
        text_magnitude(text, fmpq_numref(q));
        text_append(text, "/");
        text_magnitude(text, fmpq_denref(q));
    }
}
