#include "games/rulesets/stalk.h"

void stalk_start(stalk *x)
{
    x->whole = 0;
    x->digits = 0;
    mpz_init(x->fraction);
}

void stalk_free(stalk *x)
{
    mpz_clear(x->fraction);
}

/* Only the leading digit is touched, however many there are. */
static void halve(stalk *x)
{
    const bool is_odd = x->whole % 2 != 0;
    if (is_odd) {
        mpz_setbit(x->fraction, x->digits);
    }
    x->digits++;
    x->whole = (x->whole - is_odd) / 2;
}

/* 1 : x is x + 1 for x >= 0, and otherwise (x + p) / 2^(p - 1), with p the least integer that
 * makes x + p > 1 (On Numbers and Games, chapter 8). -1 : x mirrors it. */
void stalk_raise(stalk *x, onag_player owner)
{
    const bool has_fraction = mpz_sgn(x->fraction) != 0;
    const int64_t floor = x->whole;
    const int64_t ceiling = floor + has_fraction;
    const int64_t sign = owner == ONAG_LEFT ? 1 : -1;
    const int64_t against = owner == ONAG_LEFT ? -floor : ceiling;
    const int64_t p = against <= 0 ? 1 : against + 2 - has_fraction;
    x->whole += sign * p;
    for (int64_t i = 1; i < p; i++) {
        halve(x);
    }
}

void stalk_take(stalk *x, stalk *y)
{
    if (x->digits < y->digits) {
        const stalk longer = *y;
        *y = *x;
        *x = longer;
    }
    x->whole += y->whole;
    if (mpz_sgn(y->fraction) != 0) {
        mpz_mul_2exp(y->fraction, y->fraction, x->digits - y->digits);
        mpz_add(x->fraction, x->fraction, y->fraction);
        x->whole += mpz_tstbit(x->fraction, x->digits);
        mpz_clrbit(x->fraction, x->digits);
    }
    stalk_free(y);
    stalk_start(y);
}

void stalk_add(onag_context *ctx, stalk *x, game_id number)
{
    mpz_t view;
    const mpz_srcptr numerator = game_numerator(ctx, view, number);
    stalk y;
    stalk_start(&y);
    y.digits = game_exponent(ctx, number);
    mpz_fdiv_q_2exp(y.fraction, numerator, y.digits);
    y.whole = mpz_get_si(y.fraction);
    mpz_fdiv_r_2exp(y.fraction, numerator, y.digits);
    stalk_take(x, &y);
    stalk_free(&y);
}

game_id stalk_value(onag_context *ctx, const stalk *x)
{
    if (mpz_sgn(x->fraction) == 0) {
        return game_integer(ctx, (long)x->whole);
    }
    mpz_t numerator;
    mpz_init_set_si(numerator, (long)x->whole);
    mpz_mul_2exp(numerator, numerator, x->digits);
    mpz_add(numerator, numerator, x->fraction);
    const game_id value = game_dyadic(ctx, numerator, x->digits);
    mpz_clear(numerator);
    return value;
}
