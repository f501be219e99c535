/* From values to the types of the library. */
#include "calc/value/kind.h"

bool value_require(onag_context *ctx, bool is_met, value v, const char *wanted)
{
    if (is_met || failed(ctx)) {
        return !failed(ctx);
    }
    if (is_symbolic(v)) {
        fail(ctx, ONAG_UNSUPPORTED, "%s cannot stand for %s here", value_kind_name(v), wanted);
    } else if (v.kind == VALUE_NUMBER) {
        fail(ctx, ONAG_DOMAIN, "%s is not %s", value_quote(ctx, v), wanted);
    } else {
        fail(ctx, ONAG_DOMAIN, "%s is %s, not %s", value_quote(ctx, v), value_kind_name(v), wanted);
    }
    return false;
}

static bool is_number_of(onag_context *ctx, value v, onag_number_class wanted)
{
    return v.kind == VALUE_NUMBER && number_has_class(ctx, v.number, wanted);
}

bool is_short(onag_context *ctx, value plain)
{
    return plain.kind == VALUE_GAME || is_number_of(ctx, plain, ONAG_DYADIC);
}

onag_number *to_number(onag_context *ctx, value v)
{
    v = value_plain(ctx, v);
    return value_require(ctx, v.kind == VALUE_NUMBER, v, "a number") ? v.number : NULL;
}

onag_ordinal *to_ordinal(onag_context *ctx, value v)
{
    if (v.kind == VALUE_ORDINAL) {
        return failed(ctx) ? NULL : v.ordinal;
    }
    v = value_plain(ctx, v);
    onag_ordinal *a = NULL;
    return value_require(ctx, is_number_of(ctx, v, ONAG_ORDINAL), v, "an ordinal")
               ? take_ordinal(ctx, onag_number_to_ordinal(ctx, &a, v.number), &a).ordinal
               : NULL;
}

onag_game to_game(onag_context *ctx, value v)
{
    onag_game g = {0};
    v = value_plain(ctx, value_meant(v));
    if (v.kind == VALUE_GAME) {
        g = v.game;
    } else if (is_short(ctx, v)) {
        succeeded(ctx, onag_number_to_game(ctx, &g, v.number));
    } else if (value_require(ctx, stands_for_game(v), v, "a game")) {
        fail(ctx, ONAG_UNSUPPORTED, "%s is not a short game, and this is worked out only for those",
             value_quote(ctx, v));
    }
    return g;
}

onag_mixed *to_mixed(onag_context *ctx, value v)
{
    v = value_plain(ctx, v);
    if (value_require(ctx, stands_for_game(v), v, "a number or a game") && !is_in_group(v)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "%s is not a game that ends at numbers, and this is worked out only for those",
             value_quote(ctx, v));
    }
    if (failed(ctx) || v.kind == VALUE_MIXED) {
        return failed(ctx) ? NULL : v.mixed;
    }
    const value zero = value_long(ctx, 0);
    const onag_number *x = v.kind == VALUE_NUMBER ? v.number : zero.number;
    const onag_game g = to_game(ctx, v.kind == VALUE_GAME ? v : zero);
    onag_mixed *m = NULL;
    return !failed(ctx) && succeeded(ctx, onag_mixed_make(ctx, &m, x, g)) ? pool_adopt(ctx, m)
                                                                          : NULL;
}

bool to_truth(onag_context *ctx, value v)
{
    return value_require(ctx, v.kind == VALUE_BOOLEAN, v, "true or false") && v.truth;
}

bool to_integer(onag_context *ctx, mpz_t out, value v)
{
    v = value_plain(ctx, v);
    return value_require(ctx, is_number_of(ctx, v, ONAG_INTEGER), v, "a finite integer") &&
           succeeded(ctx, onag_number_to_mpz(ctx, out, v.number));
}

size_t to_count(onag_context *ctx, value v)
{
    mpz_t n;
    mpz_init(n);
    v = value_plain(ctx, v);
    const bool is_natural =
        is_number_of(ctx, v, ONAG_INTEGER) && to_integer(ctx, n, v) && mpz_sgn(n) >= 0;
    const size_t count = mpz_fits_ulong_p(n) ? mpz_get_ui(n) : SIZE_MAX;
    mpz_clear(n);
    return value_require(ctx, is_natural, v, "a natural number") ? count : 0;
}

const char *to_text(onag_context *ctx, value v)
{
    v = stands_for_game(v) ? v : value_plain(ctx, v);
    return value_require(ctx, v.kind == VALUE_TEXT, v, "text in quotes") ? v.text->in[ONAG_ASCII]
                                                                         : "";
}

value as_list(onag_context *ctx, value v)
{
    v = stands_for_game(v) ? v : value_plain(ctx, v);
    return value_require(ctx, v.kind == VALUE_LIST, v, "a list") ? v : NO_VALUE;
}
