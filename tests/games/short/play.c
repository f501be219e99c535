#include "tests/games/short/play.h"

#include <string.h>

onag_game apply(unary_fn *function, onag_game g)
{
    OK(function(ctx, &g, g));
    return g;
}

onag_game apply2(binary_fn *function, onag_game g, onag_game h)
{
    OK(function(ctx, &g, g, h));
    return g;
}

onag_game parts(const char *number, const char *ups, const char *nimber)
{
    mpq_t x;
    mpz_t arrows;
    mpz_t star;
    mpq_init(x);
    mpq_set_str(x, number, 10);
    mpz_init_set_str(arrows, ups, 10);
    mpz_init_set_str(star, nimber, 10);
    onag_game g = {0};
    OK(onag_game_from_parts(ctx, &g, x, arrows, star));
    mpq_clear(x);
    mpz_clears(arrows, star, NULL);
    return g;
}

onag_game ups_and_star(long ups, long nimber)
{
    char digits[2][24];
    (void)snprintf(digits[0], sizeof digits[0], "%ld", ups);
    (void)snprintf(digits[1], sizeof digits[1], "%ld", nimber);
    return parts("0", digits[0], digits[1]);
}

onag_game fraction(long numerator, unsigned long denominator)
{
    mpq_t x;
    mpq_init(x);
    mpq_set_si(x, numerator, denominator);
    onag_game g = {0};
    OK(onag_game_from_mpq(ctx, &g, x));
    mpq_clear(x);
    return g;
}

onag_game integer(long n)
{
    onag_game g = {0};
    OK(onag_game_from_long(ctx, &g, n));
    return g;
}

onag_game braces(onag_game left, onag_game right)
{
    OK(onag_game_from_options(ctx, &left, &left, 1, &right, 1));
    return left;
}

onag_game neg(onag_game g)
{
    return apply(onag_game_neg, g);
}

onag_game add(onag_game g, onag_game h)
{
    return apply2(onag_game_add, g, h);
}

onag_game sub(onag_game g, onag_game h)
{
    return apply2(onag_game_sub, g, h);
}

onag_game times(long n, onag_game g)
{
    mpz_t factor;
    mpz_init_set_si(factor, n);
    OK(onag_game_mul_mpz(ctx, &g, g, factor));
    mpz_clear(factor);
    return g;
}

onag_game stop(onag_game g, onag_player player)
{
    OK(onag_game_stop(ctx, &g, g, player));
    return g;
}

onag_relation compare(onag_game g, onag_game h)
{
    onag_relation relation = ONAG_EQUAL;
    OK(onag_game_compare(ctx, &relation, g, h));
    return relation;
}

bool le(onag_game g, onag_game h)
{
    const onag_relation relation = compare(g, h);
    return relation == ONAG_LESS || relation == ONAG_EQUAL;
}

bool is(onag_game g, onag_game_class kind)
{
    bool is_member = false;
    OK(onag_game_is(ctx, &is_member, g, kind));
    return is_member;
}

long birthday(onag_game g)
{
    mpz_t day;
    mpz_init(day);
    OK(onag_game_birthday(ctx, day, g));
    const long result = mpz_get_si(day);
    mpz_clear(day);
    return result;
}

size_t options_of(onag_game out[MAX_OPTIONS], onag_game g, onag_player player)
{
    onag_game_list *list = NULL;
    OK(onag_game_options(ctx, &list, g, player));
    const size_t count = onag_game_list_count(list);
    EXPECT(count <= MAX_OPTIONS, "too many options for the test");
    for (size_t i = 0; i < count; i++) {
        out[i] = onag_game_list_get(list, i);
    }
    onag_game_list_release(ctx, list);
    return count;
}

onag_game random_game(int depth, bool is_all_small)
{
    if (depth == 0 || random_between(0, 5) == 0) {
        return is_all_small ? integer(0)
                            : fraction(random_between(-6, 6), 1UL << random_between(0, 2));
    }
    onag_game options[2][2];
    size_t counts[2];
    for (size_t side = 0; side < 2; side++) {
        counts[side] = (size_t)random_between(1, 2);
        for (size_t i = 0; i < counts[side]; i++) {
            options[side][i] = random_game(depth - 1, is_all_small);
        }
    }
    /* Most games would be numbers unless the better options were Left's. */
    const size_t left = le(options[0][0], options[1][0]) ? 1 : 0;
    onag_game g = {0};
    OK(onag_game_from_options(ctx, &g, options[left], counts[left], options[1 - left],
                              counts[1 - left]));
    return g;
}

static char *text_of(onag_game g, onag_notation notation)
{
    char *text = NULL;
    OK(onag_game_to_string(ctx, &text, g, notation));
    return text;
}

void expect_same(onag_game got, onag_game expected, const char *file, int line)
{
    EXPECT(got.handle == expected.handle, "%s:%d: expected %.300s, got %.300s", file, line,
           text_of(expected, ONAG_ASCII), text_of(got, ONAG_ASCII));
}

void expect_text(onag_game g, onag_notation notation, const char *expected, const char *file,
                 int line)
{
    char *text = text_of(g, notation);
    EXPECT(strcmp(text, expected) == 0, "%s:%d: expected %s, got %.300s", file, line, expected,
           text);
    onag_string_free(ctx, text);
}
