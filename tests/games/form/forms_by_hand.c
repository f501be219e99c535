#include "tests/games/form/forms_by_hand.h"

static onag_form canonical(const char *rational, long ups, long nimber)
{
    mpq_t x;
    mpz_t up_count;
    mpz_t star;
    mpq_init(x);
    mpq_set_str(x, rational, 10);
    mpq_canonicalize(x);
    mpz_init_set_si(up_count, ups);
    mpz_init_set_si(star, nimber);
    onag_game g;
    onag_form form;
    OK(onag_game_from_parts(ctx, &g, x, up_count, star));
    OK(onag_form_from_game(ctx, &form, g));
    mpq_clear(x);
    mpz_clears(up_count, star, NULL);
    return form;
}

onag_form number(const char *rational)
{
    return canonical(rational, 0, 0);
}

onag_form arrows(long ups, long nimber)
{
    return canonical("0", ups, nimber);
}

onag_form minus(onag_form x)
{
    OK(onag_form_neg(ctx, &x, x));
    return x;
}

onag_form plus(onag_form x, onag_form y)
{
    OK(onag_form_add(ctx, &x, x, y));
    return x;
}

onag_form times(onag_form x, onag_form y)
{
    OK(onag_form_mul(ctx, &x, x, y));
    return x;
}

onag_form braces(const onag_form *left, size_t left_count, const onag_form *right,
                 size_t right_count)
{
    onag_form form;
    OK(onag_form_from_options(ctx, &form, left, left_count, right, right_count));
    return form;
}

uint32_t value_of(onag_form x)
{
    onag_game g;
    OK(onag_form_value(ctx, &g, x));
    return g.handle;
}

bool identical(onag_form x, onag_form y)
{
    bool are_same = false;
    OK(onag_form_identical(ctx, &are_same, x, y));
    return are_same;
}
