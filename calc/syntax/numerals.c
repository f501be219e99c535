/* The lexer's numerals, which are exact. */
#include "calc/syntax/scanning.h"

#include "base/bignum.h"
#include "calc/syntax/source.h"

#include <stdlib.h>

value scratch_number(lexer *lx, size_t places)
{
    enum { LONG_DIGITS = 9 };
    const char *digits = text_string(&lx->scratch);
    if (places == 0 && lx->scratch.length <= LONG_DIGITS) {
        return value_long(lx->ctx, strtol(digits, NULL, 10));
    }
    if (!integer_fits(lx->ctx, 3.33 * (double)lx->scratch.length)) {
        return NO_VALUE;
    }
    mpq_t q;
    mpq_init(q);
    mpz_set_str(mpq_numref(q), digits, 10);
    mpz_ui_pow_ui(mpq_denref(q), 10, places);
    mpq_canonicalize(q);
    const value number = value_rational(lx->ctx, q);
    mpq_clear(q);
    return number;
}

static void refuse_scientific_notation(lexer *lx)
{
    if (*lx->at != 'e' && *lx->at != 'E') {
        return;
    }
    const spelling *sign = find_sign(lx->at + 1);
    const bool is_minus = sign != NULL && sign->kind == TOKEN_MINUS;
    const bool is_signed = is_minus || lx->at[1] == '+';
    const char *digits = lx->at + 1 + (is_signed && sign != NULL ? strlen(sign->text) : 0);
    if (is_digit(*digits)) {
        const char *mantissa = quote_text(lx->ctx, lx->start, lx->at);
        const char *power = quote_text(lx->ctx, digits, digits + count_digits(digits));
        const char *link = is_minus ? " - " : is_signed ? " + " : "*";
        fail(lx->ctx, ONAG_SYNTAX, "ambiguous: write %s*10^%s%s or %s*e%s%s", mantissa,
             is_minus ? "-" : "", power, mantissa, link, power);
    }
}

/* As in TeX, \frac12 takes one digit for each argument. */
static bool wants_one_digit(const lexer *lx)
{
    return is_kind(earlier(lx, 1), TOKEN_FRAC) ||
           (is_kind(earlier(lx, 2), TOKEN_FRAC) && is_kind(earlier(lx, 1), TOKEN_INTEGER));
}

void lex_numeral(lexer *lx)
{
    const size_t whole = is_digit(*lx->at) && wants_one_digit(lx) ? 1 : count_digits(lx->at);
    const size_t places = lx->at[whole] == '.' ? count_digits(lx->at + whole + 1) : 0;
    text_append_bytes(&lx->scratch, lx->at, whole);
    lx->at += whole;
    if (places > 0) {
        text_append_bytes(&lx->scratch, lx->at + 1, places);
        lx->at += 1 + places;
    }
    refuse_scientific_notation(lx);
    emit_number(lx, places > 0 ? TOKEN_DECIMAL : TOKEN_INTEGER, scratch_number(lx, places));
}

value vulgar_fraction(onag_context *ctx, const char *digits)
{
    mpq_t q;
    mpq_init(q);
    mpq_set_str(q, digits, 10);
    const value number = value_rational(ctx, q);
    mpq_clear(q);
    return number;
}
