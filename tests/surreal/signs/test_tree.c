/* Results are left in the pool, which each test empties. Operands are built with the formulas of
 * surreal/field/number.h; what is under test is reached through the public API. */
#include "tests/support/support.h"

#include "ordinal/ordinal.h"
#include "surreal/real/real.h"

#include <onag/tree.h>

#include <string.h>

typedef const onag_number number;

static number *ratio(long numerator, long denominator)
{
    return num_from_ratio(ctx, numerator, (unsigned long)denominator);
}

static number *whole(long n)
{
    return num_from_long(ctx, n);
}

static number *monomial(number *coefficient, number *exponent)
{
    return num_monomial(ctx, coefficient, exponent);
}

static number *w_to(number *exponent)
{
    return num_omega_power(ctx, exponent);
}

static number *plus(number *x, number *y)
{
    return num_add(ctx, x, y);
}

/* 1/(a*w + b). */
static number *over_linear(long a, long b)
{
    return num_div(ctx, whole(1), plus(monomial(whole(a), whole(1)), whole(b)));
}

static const ordinal *day(const char *text)
{
    onag_ordinal *a = NULL;
    OK(onag_ordinal_parse(ctx, &a, text));
    return pool_adopt(ctx, a);
}

static const char *ordinal_text(const ordinal *a)
{
    text_buffer text = text_start(ctx);
    ord_write(&(writer){.text = &text}, a);
    return text_to_pool(&text);
}

static const char *signs_in(number *x, onag_notation notation)
{
    char *signs = NULL;
    OK(onag_number_signs(ctx, &signs, x, notation));
    text_buffer text = text_start(ctx);
    text_append(&text, signs);
    onag_string_free(ctx, signs);
    return text_to_pool(&text);
}

static number *from_signs(const char *text)
{
    onag_number *x = NULL;
    OK(onag_number_from_signs(ctx, &x, text));
    return pool_adopt(ctx, x);
}

static const ordinal *birthday(number *x)
{
    onag_ordinal *out = NULL;
    OK(onag_number_birthday(ctx, &out, x));
    return pool_adopt(ctx, out);
}

static number *ancestor(number *x, const ordinal *born)
{
    onag_number *out = NULL;
    OK(onag_number_ancestor(ctx, &out, x, born));
    return pool_adopt(ctx, out);
}

static number *common_ancestor(number *x, number *y)
{
    onag_number *out = NULL;
    OK(onag_number_common_ancestor(ctx, &out, x, y));
    return pool_adopt(ctx, out);
}

static number *child(number *x, size_t index)
{
    onag_number_list *children = NULL;
    OK(onag_number_children(ctx, &children, x));
    return onag_number_list_get(pool_adopt(ctx, children), index);
}

static const ordinal *run_at(int *sign, number *x, const ordinal *position)
{
    onag_ordinal *length = NULL;
    OK(onag_number_run(ctx, sign, &length, x, position));
    return pool_adopt(ctx, length);
}

static void same(number *x, number *y)
{
    EXPECT(num_equal(ctx, x, y), "%s is not %s", num_brief(ctx, x), num_brief(ctx, y));
}

static void born_on(number *x, const ordinal *expected)
{
    EXPECT(ord_compare(birthday(x), expected) == 0, "%s is born on day %s, not %s",
           num_brief(ctx, x), ordinal_text(birthday(x)), ordinal_text(expected));
}

static void has_signs(number *x, const char *expected)
{
    ck_assert_str_eq(signs_in(x, ONAG_ASCII), expected);
    if (strstr(expected, "...") == NULL) {
        same(from_signs(expected), x);
    }
}

static number *random_coefficient(void)
{
    static const long denominators[] = {1, 1, 1, 1, 2, 4, 3, 6};
    number *r = ratio(random_between(1, 4), denominators[random_between(0, 7)]);
    r = random_between(0, 60) == 0 ? num_mul(ctx, r, num_root(ctx, whole(2), 2)) : r;
    return random_between(0, 1) == 0 ? r : num_neg(ctx, r);
}

/* Half of the exponents are near the one before, where the reduced signs are at work. */
static number *random_number(int depth)
{
    if (depth == 0) {
        const long kind = random_between(0, 19);
        return kind == 0   ? num_from_ordinal(ctx, day("epsilon(0)"))
               : kind < 10 ? whole(random_between(-2, 2))
                           : random_coefficient();
    }
    number *sum = whole(0);
    number *exponent = whole(0);
    for (long terms = random_between(1, 3); terms > 0; terms--) {
        number *fresh = random_number((int)random_between(0, depth - 1));
        exponent = random_between(0, 1) == 0 ? fresh : plus(exponent, fresh);
        sum = plus(sum, monomial(random_coefficient(), exponent));
    }
    return sum;
}

START_TEST(known_signs)
{
    number *w = num_omega(ctx);
    number *eps = w_to(whole(-1));
    has_signs(whole(0), "");
    has_signs(ratio(-5, 2), "---+");
    has_signs(whole(65), "+^65");
    has_signs(ratio(1, 3), "+ - (-+)^w");
    has_signs(monomial(ratio(-7, 6), whole(1)), "-^(w*2) +^(w*2) (+^w -^w)^w");
    has_signs(plus(ratio(1, 3), eps), "+ - (-+)^w +");
    has_signs(plus(ratio(1, 3), w_to(whole(-2))), "+ - (-+)^w + -^w");
    has_signs(plus(ratio(1, 2), eps), "+ - + -^w");
    has_signs(plus(eps, w_to(whole(-2))), "+ -^w + -^w");
    has_signs(plus(w_to(ratio(-1, 2)), eps), "+ -^w +^(w + 1)");
    has_signs(w_to(eps), "+^w -^(w^3)");
    has_signs(w_to(plus(w, whole(-1))), "+^(w^w) -^(w^(w + 1))");
    has_signs(num_div(ctx, whole(1), num_from_ordinal(ctx, day("epsilon(0)"))), "+ -^epsilon(0)");
    has_signs(real_pi(ctx), "+^4 -^3 + -^2 + -^4 +^6 - ...");
    has_signs(w_to(ratio(1, 3)),
              "+^w -^(w^2*2) +^(w^2) -^(w^3) +^(w^3) -^(w^4) +^(w^4) -^(w^5) +^(w^5) ...");
    ck_assert_ptr_nonnull(strstr(signs_in(ratio(1, 1000003), ONAG_ASCII), "..."));
    ck_assert_str_eq(signs_in(ancestor(real_pi(ctx), day("12")), ONAG_ASCII), "++++---+--+-");
    ck_assert_str_eq(signs_in(plus(w, ratio(-1, 3)), ONAG_UNICODE), "+^ω − + (+−)^ω");
    born_on(w_to(ratio(1, 3)), day("w^w"));
    born_on(monomial(ratio(1, 3), ratio(1, 3)), day("w^(w + 1)"));
    born_on(plus(monomial(whole(3), whole(2)), plus(monomial(ratio(1, 3), whole(1)), ratio(-1, 2))),
            day("w^2*4 + 2"));
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(signs_read_back)
{
    int read = 0;
    for (int trial = 0; trial < 1500; trial++) {
        number *x = random_number(2 + trial % 2);
        const onag_notation notation = (onag_notation)(trial % 3);
        if (strstr(signs_in(x, ONAG_ASCII), "...") == NULL) {
            same(from_signs(signs_in(x, notation)), x);
            read++;
        }
        pool_drain(ctx, 0);
    }
    ck_assert_int_gt(read, 200);
}
END_TEST

/* Walks some runs from a position. The next sign says on which side of its ancestor x lies. */
static void check_path(number *x, const ordinal *position)
{
    for (int step = 0; step < 5; step++) {
        int sign = 0;
        const ordinal *length = run_at(&sign, x, position);
        number *passed = ancestor(x, position);
        EXPECT(sign == num_compare(ctx, x, passed), "%s at %s", num_brief(ctx, x),
               ordinal_text(position));
        born_on(passed, position);
        position = ord_add(ctx, position, length);
    }
}

START_TEST(order_of_signs_is_order_of_numbers)
{
    for (int trial = 0; trial < 400; trial++) {
        number *x = random_number(2 + trial % 2);
        number *y = plus(x, random_number(2));
        number *fork = common_ancestor(x, y);
        int to_x = 0;
        int to_y = 0;
        run_at(&to_x, x, birthday(fork));
        run_at(&to_y, y, birthday(fork));
        EXPECT((to_x > to_y) - (to_x < to_y) == num_compare(ctx, x, y), "%s and %s",
               num_brief(ctx, x), num_brief(ctx, y));
        check_path(x, day("0"));
        check_path(y, birthday(fork));
        pool_drain(ctx, 0);
    }
}
END_TEST

static const char *random_length(void)
{
    static const char *const lengths[] = {"1",     "1",           "2",        "w",   "w",
                                          "w*2",   "w + 1",       "w^2",      "w^3", "w^w",
                                          "w^2*2", "w^2 + w + 2", "w^(w + 1)"};
    return lengths[random_between(0, sizeof lengths / sizeof *lengths - 1)];
}

/* Any signs at all name a number, which lies beside those of their prefixes as they say. */
START_TEST(any_signs_name_their_number)
{
    static const char *const periods[] = {"(-+)^w", "(++-)^(w + 1)", "(-^w +^(w*2))^w",
                                          "(+^(w^2) -^(w^2))^(w*2)"};
    static const char *const period_lengths[] = {"w", "w + 3", "w^2", "w^3*2"};
    for (int trial = 0; trial < 700; trial++) {
        text_buffer text = text_start(ctx);
        const ordinal *total = day("0");
        number *previous = whole(0);
        for (long parts = random_between(1, 7); parts > 0; parts--) {
            const long period = random_between(0, 19);
            const char *length = period < 4 ? period_lengths[period] : random_length();
            char sign = random_between(0, 1) == 0 ? '+' : '-';
            if (period < 4) {
                sign = periods[period][1];
                text_append(&text, periods[period]);
            } else {
                text_printf(&text, "%c^(%s)", sign, length);
            }
            number *x = from_signs(text_string(&text));
            EXPECT(num_compare(ctx, x, previous) == (sign == '+' ? 1 : -1), "%s",
                   text_string(&text));
            same(ancestor(x, total), previous);
            total = ord_add(ctx, total, day(length));
            born_on(x, total);
            previous = x;
        }
        text_free(&text);
        pool_drain(ctx, 0);
    }
}
END_TEST

static void check_children(number *x)
{
    for (size_t side = 0; side < 2; side++) {
        number *next = child(x, side);
        onag_number *parent = NULL;
        EXPECT(num_compare(ctx, next, x) == (side == 0 ? -1 : 1), "%s", num_brief(ctx, x));
        born_on(next, ord_successor(ctx, birthday(x)));
        OK(onag_number_parent(ctx, &parent, next));
        same(pool_adopt(ctx, parent), x);
    }
}

START_TEST(parents_and_children)
{
    for (int trial = 0; trial < 300; trial++) {
        check_children(random_number(trial % 4));
        pool_drain(ctx, 0);
    }
    same(child(w_to(whole(-1)), 0), monomial(ratio(1, 2), whole(-1)));
    onag_number *parent = NULL;
    FAILS(onag_number_parent(ctx, &parent, whole(0)), ONAG_DOMAIN);
    FAILS(onag_number_parent(ctx, &parent, num_omega(ctx)), ONAG_DOMAIN);
    onag_number_list *list = NULL;
    FAILS(onag_number_ancestors(ctx, &list, ratio(1, 3)), ONAG_DOMAIN);
    FAILS(onag_number_ancestors(ctx, &list, whole(1000000000)), ONAG_LIMIT);
    OK(onag_number_ancestors(ctx, &list, ratio(-11, 8)));
    number *const expected[] = {whole(0), whole(-1), whole(-2), ratio(-3, 2), ratio(-5, 4)};
    ck_assert_uint_eq(onag_number_list_count(list), 5);
    for (size_t i = 0; i < 5; i++) {
        same(onag_number_list_get(list, i), expected[i]);
    }
    onag_number_list_release(ctx, list);
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(series)
{
    number *w = num_omega(ctx);
    number *geometric = over_linear(1, -1);
    number *far = w_to(num_neg(ctx, w));
    number *exponential = num_exp(ctx, w_to(whole(-1)));
    born_on(over_linear(1, 1), day("w^2"));
    born_on(exponential, day("w^2"));
    born_on(plus(w_to(whole(3)), geometric), day("w^3 + w^2"));
    born_on(plus(w_to(ratio(1, 2)), geometric), day("w^2*2"));
    born_on(plus(geometric, far), day("w^2 + 1"));
    born_on(num_mul(ctx, w_to(w), geometric), day("w^(w + 2)"));
    born_on(num_mul(ctx, plus(whole(1), far), geometric), day("w^2*2"));
    has_signs(geometric, "+ -^w + -^w + -^w + -^w + -^w ...");
    same(child(geometric, 1), plus(geometric, far));
    same(ancestor(geometric, day("w*2")), plus(w_to(whole(-1)), w_to(whole(-2))));
    check_children(over_linear(3, 1));
    check_path(exponential, day("w*3"));

    /* As an exponent, a series counts by its pluses: w or w^2 of them. */
    born_on(w_to(geometric), day("w^w"));
    born_on(w_to(over_linear(2, -1)), day("w^w"));
    born_on(w_to(num_div(ctx, over_linear(1, -3), whole(3))), day("w^(w*2)"));
    born_on(w_to(num_div(ctx, geometric, whole(3))), day("w^(w^2)"));
    born_on(w_to(num_mul(ctx, whole(243), over_linear(3, -1))), day("w^(w^2)"));
    born_on(w_to(over_linear(1, 1)), day("w^(w^2)"));
    born_on(w_to(num_neg(ctx, geometric)), day("w^(w^2)"));
    check_children(plus(w_to(geometric), w_to(plus(geometric, num_neg(ctx, far)))));

    onag_ordinal *unknown = NULL;
    number *root = num_root(ctx, plus(w, whole(1)), 2);
    born_on(root, day("w^2*2"));
    born_on(w_to(exponential), day("w^(w^2)"));
    /* These coefficients end up positive, which is not proved. */
    number *uncounted = w_to(num_mul(ctx, geometric, geometric));
    FAILS(onag_number_birthday(ctx, &unknown, uncounted), ONAG_UNSUPPORTED);
    ck_assert_ptr_nonnull(strstr(signs_in(uncounted, ONAG_ASCII), "..."));
    same(ancestor(root, day("w^2")), w_to(ratio(1, 2)));
    pool_drain(ctx, 0);
}
END_TEST

static void mixed_born_on(number *x, onag_game g, const char *expected)
{
    onag_mixed *m = NULL;
    onag_ordinal *born = NULL;
    OK(onag_mixed_make(ctx, &m, x, g));
    OK(onag_mixed_birthday(ctx, &born, m));
    ck_assert_str_eq(ordinal_text(pool_adopt(ctx, born)), expected);
    onag_mixed_release(ctx, m);
}

static onag_game braces(onag_game left, onag_game right)
{
    onag_game g = {0};
    OK(onag_game_from_options(ctx, &g, &left, 1, &right, 1));
    return g;
}

static onag_game integer_game(long n)
{
    onag_game g = {0};
    OK(onag_number_to_game(ctx, &g, whole(n)));
    return g;
}

START_TEST(numbers_beside_games)
{
    number *w = num_omega(ctx);
    const onag_game zero = integer_game(0);
    const onag_game up = braces(zero, braces(zero, zero));
    const onag_game hot = braces(integer_game(3), braces(zero, integer_game(-1)));
    mixed_born_on(w, zero, "w");
    mixed_born_on(whole(2), up, "4");
    mixed_born_on(w, up, "w + 2");
    mixed_born_on(w, hot, "w + 4");
    mixed_born_on(plus(w, whole(-3)), hot, "w + 6");
    mixed_born_on(ratio(1, 3), hot, "w + 2");
    pool_drain(ctx, 0);
}
END_TEST

START_TEST(bad_signs)
{
    static const char *const malformed[] = {"+x", "+^", "(+-", "+ - ...", "+^w*2", "+)"};
    static const char *const beyond[] = {"(+^w -^(w^2))^w", "(+-)^(w^w)"};
    onag_number *x = NULL;
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        FAILS(onag_number_from_signs(ctx, &x, malformed[i]), ONAG_SYNTAX);
    }
    for (size_t i = 0; i < sizeof beyond / sizeof *beyond; i++) {
        FAILS(onag_number_from_signs(ctx, &x, beyond[i]), ONAG_UNSUPPORTED);
    }
    FAILS(onag_number_from_signs(ctx, &x, "+ -^(10^30)"), ONAG_LIMIT);
    FAILS(onag_number_from_signs(ctx, &x, "(+-)^(10^30)"), ONAG_LIMIT);
}
END_TEST

static const onag_number_list *
listed(onag_status (*list)(onag_context *, onag_number_list **, size_t), size_t n, size_t count)
{
    onag_number_list *out = NULL;
    OK(list(ctx, &out, n));
    ck_assert_uint_eq(onag_number_list_count(out), count);
    for (size_t i = 1; i < count; i++) {
        EXPECT(num_compare(ctx, onag_number_list_get(out, i - 1), onag_number_list_get(out, i)) < 0,
               "day %zu does not ascend at %zu", n, i);
    }
    return pool_adopt(ctx, out);
}

START_TEST(days)
{
    for (size_t n = 0; n < 8; n++) {
        const size_t count = (size_t)1 << n;
        const onag_number_list *newcomers = listed(onag_number_born_on, n, count);
        const onag_number_list *all = listed(onag_number_born_by, n, 2 * count - 1);
        const onag_number_list *late = listed(onag_number_born_on_omega, n, 4 * count);
        for (size_t i = 0; i < count; i++) {
            number *x = onag_number_list_get(newcomers, i);
            born_on(x, ord_from_ui(ctx, n));
            ck_assert_uint_eq(strlen(signs_in(x, ONAG_ASCII)), n);
            same(onag_number_list_get(all, 2 * i), x);
        }
        for (size_t i = 0; i < 4 * count; i++) {
            born_on(onag_number_list_get(late, i), ord_omega(ctx));
        }
    }
    onag_number_list *out = NULL;
    FAILS(onag_number_born_on(ctx, &out, 60), ONAG_LIMIT);
    pool_drain(ctx, 0);
}
END_TEST

static onag_status there_and_back(void)
{
    const size_t mark = pool_mark(ctx);
    const char *const expected = "+^w -^(w^2) (-^w +^w)^w + -^w";
    onag_number *x = NULL;
    onag_number_list *children = NULL;
    onag_ordinal *born = NULL;
    char *text = NULL;
    onag_status status = onag_number_from_signs(ctx, &x, expected);
    status = status != ONAG_OK ? status : onag_number_signs(ctx, &text, x, ONAG_ASCII);
    if (status == ONAG_OK) {
        ck_assert_ptr_nonnull(strstr(text, ")^w + -^w"));
        number *y = plus(plus(w_to(ratio(1, 3)), w_to(ratio(1, 4))), over_linear(1, 1));
        status = onag_number_children(ctx, &children, y);
    }
    status = status != ONAG_OK
                 ? status
                 : onag_number_birthday(ctx, &born, onag_number_list_get(children, 0));
    if (status == ONAG_OK) {
        ck_assert(!onag_ordinal_is_limit(born));
    }
    onag_string_free(ctx, text);
    onag_ordinal_release(ctx, born);
    onag_number_list_release(ctx, children);
    onag_number_release(ctx, x);
    pool_drain(ctx, mark);
    return status;
}

START_TEST(survives_faults)
{
    sweep_faults(there_and_back);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("tree");
    TCase *tests = add_case(suite, "tree");
    tcase_add_test(tests, known_signs);
    tcase_add_test(tests, signs_read_back);
    tcase_add_test(tests, order_of_signs_is_order_of_numbers);
    tcase_add_test(tests, any_signs_name_their_number);
    tcase_add_test(tests, parents_and_children);
    tcase_add_test(tests, series);
    tcase_add_test(tests, numbers_beside_games);
    tcase_add_test(tests, bad_signs);
    tcase_add_test(tests, days);
    tcase_add_test(tests, survives_faults);
    return suite;
}
