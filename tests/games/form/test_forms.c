#include "tests/games/form/forms_by_hand.h"
#include "tests/games/form/naive_forms.h"

#include <string.h>

typedef onag_status size_fn(onag_context *ctx, mpz_t out, onag_form x);

static void expect_size(size_fn *measure, onag_form x, const char *expected)
{
    mpz_t size;
    mpz_init(size);
    OK(measure(ctx, size, x));
    char digits[80];
    gmp_snprintf(digits, sizeof digits, "%Zd", size);
    mpz_clear(size);
    EXPECT(strcmp(digits, expected) == 0, "%s is not %s", digits, expected);
}

static void expect_no_size(size_fn *measure, onag_form x)
{
    mpz_t size;
    mpz_init_set_ui(size, 7);
    FAILS(measure(ctx, size, x), ONAG_LIMIT);
    EXPECT(mpz_cmp_ui(size, 7) == 0, "a failure changed the output");
    mpz_clear(size);
}

static void expect_text(onag_form x, onag_notation notation, const char *expected)
{
    char *text = NULL;
    OK(onag_form_to_string(ctx, &text, x, notation));
    EXPECT(strcmp(text, expected) == 0, "%s is not %s", text, expected);
    onag_string_free(ctx, text);
}

static void expect_text_with(onag_form x, const char *part)
{
    char *text = NULL;
    OK(onag_form_to_string(ctx, &text, x, ONAG_ASCII));
    EXPECT(strstr(text, part) != NULL && strlen(text) < 1000, "%s lacks %s", text, part);
    onag_string_free(ctx, text);
}

static onag_form product(const char *x, const char *y)
{
    return times(number(x), number(y));
}

/* ---- Against the reference ---- */

typedef struct twin {
    onag_form form;
    const naive_form *naive;
} twin;

enum { TWINS = 14, MAX_SIDE = 3 };

static twin random_braces(const twin *earlier, long count)
{
    onag_form forms[2][MAX_SIDE];
    const naive_form *naives[2][MAX_SIDE];
    size_t counts[2];
    for (size_t side = 0; side < 2; side++) {
        counts[side] = count == 0 ? 0 : (size_t)random_between(0, random_between(1, MAX_SIDE));
        for (size_t i = 0; i < counts[side]; i++) {
            const twin option = earlier[random_between(0, count - 1)];
            forms[side][i] = option.form;
            naives[side][i] = option.naive;
        }
    }
    return (twin){braces(forms[0], counts[0], forms[1], counts[1]),
                  naive_braces(naives[0], counts[0], naives[1], counts[1])};
}

static twin random_twin(const twin *earlier, long count)
{
    if (count < 4 || random_between(0, 3) == 0) {
        return random_braces(earlier, count);
    }
    const twin x = earlier[random_between(1, count - 1)];
    const twin y = earlier[random_between(1, random_between(1, count - 1))];
    switch (random_between(0, 4)) {
    case 0:
        return (twin){minus(x.form), naive_neg(x.naive)};
    case 1:
    case 2:
        return (twin){plus(x.form, y.form), naive_add(x.naive, y.naive)};
    default:
        return (twin){times(x.form, y.form), naive_mul(x.naive, y.naive)};
    }
}

/* Also writes the form out in braces, where the library must find any sum that it is. */
static void expect_same_options(twin x)
{
    onag_form options[2][MAX_NAIVE_OPTIONS];
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        onag_form_list *list = NULL;
        OK(onag_form_options(ctx, &list, x.form, player));
        EXPECT(onag_form_list_count(list) == x.naive->counts[player], "the number of options");
        for (size_t i = 0; i < x.naive->counts[player]; i++) {
            options[player][i] = onag_form_list_get(list, i);
        }
        onag_form_list_release(ctx, list);
    }
    const onag_form written =
        braces(options[0], x.naive->counts[0], options[1], x.naive->counts[1]);
    EXPECT(identical(written, x.form), "a form is not identical to its options in braces");
}

static void expect_agreement(twin x)
{
    char digits[32];
    snprintf(digits, sizeof digits, "%lu", naive_nodes(x.naive));
    expect_size(onag_form_nodes, x.form, digits);
    snprintf(digits, sizeof digits, "%lu", x.naive->height);
    expect_size(onag_form_birthday, x.form, digits);
    EXPECT(value_of(x.form) == x.naive->value.handle, "the value");

    static const onag_outcome outcomes[2][2] = {{ONAG_OUTCOME_PREVIOUS, ONAG_OUTCOME_RIGHT},
                                                {ONAG_OUTCOME_LEFT, ONAG_OUTCOME_NEXT}};
    const bool *wins = x.naive->wins_misere_moving_first;
    onag_outcome outcome;
    OK(onag_form_misere_outcome(ctx, &outcome, x.form));
    EXPECT(outcome == outcomes[wins[ONAG_LEFT]][wins[ONAG_RIGHT]], "the misere outcome");
    expect_same_options(x);
}

static uint64_t key_of(onag_form x)
{
    uint64_t key = 0;
    OK(onag_form_key(ctx, &key, x));
    return key;
}

START_TEST(agrees_with_unfolding)
{
    size_t compared = 0;
    for (int round = 0; round < 400; round++) {
        naive_reset();
        twin twins[TWINS];
        for (long i = 0; i < TWINS && (twins[i] = random_twin(twins, i)).naive != NULL; i++) {
            expect_agreement(twins[i]);
            for (long j = 0; j < i; j++) {
                const bool are_same = twins[i].naive == twins[j].naive;
                EXPECT(identical(twins[i].form, twins[j].form) == are_same, "identity");
                EXPECT((key_of(twins[i].form) == key_of(twins[j].form)) == are_same, "the keys");
            }
            compared++;
        }
    }
    ck_assert_uint_gt(compared, 3000);
}
END_TEST

static onag_form random_number(mpq_t x, long whole_part, long exponent)
{
    const long denominator = 1L << random_between(0, exponent);
    mpq_set_si(x, random_between(-whole_part * denominator, whole_part * denominator),
               (unsigned long)denominator);
    mpq_canonicalize(x);
    char text[80];
    return number(mpq_get_str(text, 10, x));
}

START_TEST(numbers_add_and_multiply_as_rationals)
{
    mpq_t x;
    mpq_t y;
    mpq_t expected;
    mpq_inits(x, y, expected, NULL);
    char text[160];
    for (int round = 0; round < 600; round++) {
        const long exponent = round % 10 == 0 ? 55 : 6;
        const onag_form a = random_number(x, 9, exponent);
        const onag_form b = random_number(y, 9, exponent);
        mpq_mul(expected, x, y);
        EXPECT(value_of(times(a, b)) == value_of(number(mpq_get_str(text, 10, expected))),
               "the product is not %s", text);
        mpq_add(expected, x, y);
        EXPECT(value_of(plus(a, b)) == value_of(number(mpq_get_str(text, 10, expected))),
               "the sum is not %s", text);
    }
    mpq_clears(x, y, expected, NULL);
}
END_TEST

/* ---- Known answers ---- */

START_TEST(sizes_of_products)
{
    expect_size(onag_form_nodes, product("2", "2"), "11");
    expect_size(onag_form_nodes, product("3", "4"), "16958");
    expect_size(onag_form_nodes, product("3/4", "3/4"), "4755");
    expect_size(onag_form_nodes, product("3/2", "5/4"), "139537");
    expect_size(onag_form_nodes, product("3", "5"), "430591");
    expect_size(onag_form_birthday, product("4", "4"), "160");
    expect_size(onag_form_birthday, product("8", "8"), "132864");
    expect_size(onag_form_birthday, product("100000000000000000000", "2"),
                "10000000000000000000100000000000000000000");
    expect_size(onag_form_nodes, number("100000000000000000000"), "100000000000000000001");
    expect_size(onag_form_nodes, plus(number("3000"), number("-2000")), "6005001");
}
END_TEST

START_TEST(large_forms_stay_folded)
{
    const onag_form huge = number("1000000000000000000000000");
    ck_assert_uint_eq(value_of(product("100", "100")), value_of(number("10000")));
    ck_assert_uint_eq(value_of(plus(huge, minus(huge))), value_of(number("0")));
    ck_assert_uint_eq(value_of(times(huge, number("0"))), value_of(number("0")));
    ck_assert(identical(product("9", "8"), product("8", "9")));
    ck_assert(!identical(product("8", "8"), plus(product("8", "4"), product("8", "4"))));
    ck_assert(!identical(times(huge, number("2")), huge));
    ck_assert(identical(huge, huge));
}
END_TEST

START_TEST(products_of_games_depend_on_the_form)
{
    const onag_form star = arrows(0, 1);
    const onag_form low[] = {number("-1"), number("0")};
    const onag_form high[] = {number("0"), number("1")};
    const onag_form other_star = braces(low, 2, high, 2);
    ck_assert_uint_eq(value_of(other_star), value_of(star));
    ck_assert_uint_ne(value_of(times(other_star, star)), value_of(times(star, star)));

    const onag_form other_two = braces(high, 2, NULL, 0);
    ck_assert_uint_eq(value_of(times(other_two, star)), value_of(arrows(0, 2)));
    ck_assert_uint_eq(value_of(times(number("2"), star)), value_of(number("0")));

    ck_assert_uint_eq(value_of(times(arrows(1, 0), arrows(1, 0))), value_of(arrows(1, 3)));
    ck_assert_uint_eq(value_of(times(plus(arrows(0, 5), star), arrows(0, 4))),
                      value_of(arrows(0, 6)));
}
END_TEST

START_TEST(forms_by_day)
{
    static const size_t counts[] = {1, 3, 20, 576};
    onag_form_list *list = NULL;
    for (size_t day = 0; day < 4; day++) {
        OK(onag_form_born_by(ctx, &list, day));
        ck_assert_uint_eq(onag_form_list_count(list), counts[day]);
    }
    FAILS(onag_form_born_by(ctx, &list, 5), ONAG_LIMIT);
    for (size_t i = 0; i < counts[3]; i++) {
        const onag_form x = onag_form_list_get(list, i);
        bool is_number = false;
        OK(onag_game_is(ctx, &is_number, (onag_game){value_of(x)}, ONAG_GAME_NUMBER));
        EXPECT(is_number, "form %zu is not a number", i);
        for (size_t j = 0; j < i; j++) {
            EXPECT(key_of(x) != key_of(onag_form_list_get(list, j)), "form %zu repeats", i);
        }
    }
    ck_assert_uint_eq(onag_form_list_get(list, counts[3]).handle, 0);
    onag_form_list_release(ctx, onag_form_list_retain(list));
    onag_form_list_release(ctx, list);
}
END_TEST

START_TEST(small_forms_print_whole)
{
    const onag_form written[] = {number("1"), number("0"), plus(number("0"), number("1"))};
    onag_form difference;
    OK(onag_form_sub(ctx, &difference, number("1"), number("1")));
    expect_text(number("0"), ONAG_ASCII, "{|}");
    expect_text(number("-3/4"), ONAG_ASCII, "{-1|-1/2}");
    expect_text(difference, ONAG_ASCII, "{-1|1}");
    expect_text(braces(written, 3, NULL, 0), ONAG_ASCII, "{1, 0|}");
    expect_text(braces(&difference, 1, written, 1), ONAG_ASCII, "{{-1|1}|1}");
    expect_text(plus(arrows(0, 1), arrows(1, 0)), ONAG_ASCII, "{^, *|^, {*|*}}");
    expect_text(number("1/2"), ONAG_LATEX, "\\{0 \\mid 1\\}");
}
END_TEST

START_TEST(large_forms_print_their_size)
{
    expect_text(product("3", "3"), ONAG_ASCII,
                "{2*3 + 3*2 - 2*2|} ... (737 subforms, birthday 31)");
    expect_text(minus(product("3", "3")), ONAG_UNICODE,
                "{|−(2·3 + 3·2 − 2·2)} ... (737 subforms, birthday 31)");
    expect_text_with(product("8", "8"), "... (subforms not counted, birthday 132864)");
    expect_text_with(product("80", "80"), "birthday a number of about 60 digits)");
    const onag_form tall = number("10000000000");
    expect_text(plus(times(tall, tall), tall), ONAG_ASCII,
                "10000000000*10000000000 + 10000000000 ... (subforms not counted)");
    expect_text_with(times(arrows(0, 4), arrows(0, 5)), "(*4)*(*5) ... (");
    onag_form deep = arrows(0, 1);
    for (int i = 0; i < 2500; i++) {
        deep = braces(&deep, 1, NULL, 0);
    }
    expect_text_with(deep, "{{...|}|}");
}
END_TEST

/* ---- Failure ---- */

START_TEST(refuses_what_is_too_large)
{
    const onag_form tall = number("10000000000");
    onag_game value;
    FAILS(onag_form_value(ctx, &value, times(tall, number("2"))), ONAG_LIMIT);
    FAILS(onag_form_value(ctx, &value, times(number("20000000"), number("1"))), ONAG_LIMIT);
    expect_no_size(onag_form_birthday, times(tall, tall));
    expect_no_size(onag_form_nodes, plus(tall, number("1")));
    expect_no_size(onag_form_nodes, plus(number("4000000000"), number("4000000000")));
}
END_TEST

START_TEST(refuses_what_is_no_form)
{
    const onag_form none = {0};
    onag_form out = number("1");
    onag_form_list *list = NULL;
    FAILS(onag_form_neg(ctx, &out, none), ONAG_DOMAIN);
    FAILS(onag_form_mul(ctx, &out, out, (onag_form){12345}), ONAG_DOMAIN);
    FAILS(onag_form_from_options(ctx, &out, &none, 1, NULL, 0), ONAG_DOMAIN);
    FAILS(onag_form_from_game(ctx, &out, (onag_game){0}), ONAG_DOMAIN);
    FAILS(onag_form_options(ctx, &list, out, (onag_player)2), ONAG_DOMAIN);
    ck_assert(identical(out, number("1")));
}
END_TEST

START_TEST(older_forms_survive_a_rollback)
{
    const onag_form older = product("3", "3");
    onag_context_checkpoint(ctx);
    const onag_form newer = times(older, number("1"));
    ck_assert(identical(newer, older));
    onag_context_rollback(ctx);
    onag_game value;
    FAILS(onag_form_value(ctx, &value, newer), ONAG_DOMAIN);
    expect_size(onag_form_nodes, product("3/4", "1/2"), "93");
    expect_size(onag_form_nodes, older, "737");
    ck_assert_uint_eq(value_of(older), value_of(number("9")));
}
END_TEST

/* (1 + 1) * {-1, 0 | 0, 1}, and {0 | 1} * -{0 | 1}, from the forms of day 1 and 2. */
static onag_status build_products(onag_form products[2], const onag_form_list *day_two)
{
    const onag_form zero = onag_form_list_get(day_two, 0);
    onag_form sides[3] = {zero, zero, zero};
    onag_form x;
    onag_form y;
    onag_status status = onag_form_from_options(ctx, &sides[2], &zero, 1, NULL, 0);
    status = status != ONAG_OK ? status : onag_form_neg(ctx, &sides[0], sides[2]);
    status = status != ONAG_OK ? status : onag_form_add(ctx, &x, sides[2], sides[2]);
    status = status != ONAG_OK ? status : onag_form_from_options(ctx, &y, sides, 2, sides + 1, 2);
    status = status != ONAG_OK ? status : onag_form_mul(ctx, &products[0], x, y);
    status = status != ONAG_OK ? status : onag_form_from_options(ctx, &x, &zero, 1, sides + 2, 1);
    status = status != ONAG_OK ? status : onag_form_neg(ctx, &y, x);
    return status != ONAG_OK ? status : onag_form_mul(ctx, &products[1], x, y);
}

static onag_status ask_everything(onag_form x, const char *expected_value)
{
    onag_game value;
    onag_outcome outcome;
    char *text = NULL;
    mpz_t size;
    mpz_init(size);
    onag_status status = onag_form_nodes(ctx, size, x);
    status = status != ONAG_OK ? status : onag_form_birthday(ctx, size, x);
    status = status != ONAG_OK ? status : onag_form_misere_outcome(ctx, &outcome, x);
    status = status != ONAG_OK ? status : onag_form_value(ctx, &value, x);
    status = status != ONAG_OK ? status : onag_form_to_string(ctx, &text, x, ONAG_ASCII);
    status = status != ONAG_OK ? status : onag_game_to_string(ctx, &text, value, ONAG_ASCII);
    EXPECT(status != ONAG_OK || (mpz_cmp_ui(size, 6) == 0 && strcmp(text, expected_value) == 0),
           "a wrong answer, %s, after a fault", text);
    onag_string_free(ctx, text);
    mpz_clear(size);
    return status;
}

static onag_status work_on_products(void)
{
    onag_form_list *list = NULL;
    onag_form products[2];
    onag_status status = onag_form_born_by(ctx, &list, 2);
    status = status != ONAG_OK ? status : build_products(products, list);
    onag_form_list_release(ctx, list);
    status = status != ONAG_OK ? status : ask_everything(products[0], "0");
    return status != ONAG_OK ? status : ask_everything(products[1], "-1/4");
}

START_TEST(survives_every_fault)
{
    sweep_faults(work_on_products);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("forms");
    TCase *tests = add_case(suite, "forms");
    tcase_add_test(tests, agrees_with_unfolding);
    tcase_add_test(tests, numbers_add_and_multiply_as_rationals);
    tcase_add_test(tests, sizes_of_products);
    tcase_add_test(tests, large_forms_stay_folded);
    tcase_add_test(tests, products_of_games_depend_on_the_form);
    tcase_add_test(tests, forms_by_day);
    tcase_add_test(tests, small_forms_print_whole);
    tcase_add_test(tests, large_forms_print_their_size);
    tcase_add_test(tests, refuses_what_is_too_large);
    tcase_add_test(tests, refuses_what_is_no_form);
    tcase_add_test(tests, older_forms_survive_a_rollback);
    tcase_add_test(tests, survives_every_fault);
    return suite;
}
