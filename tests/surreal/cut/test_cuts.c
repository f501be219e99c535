/* Cuts against independent routes: sign expansions, brute force and normal-form arithmetic.
 * Operands are built in the pool, which each round drains. */
#include "tests/support/support.h"

#include "surreal/cut/cut.h"
#include "surreal/signs/tree.h"

#include <onag/mixed.h>

#include <string.h>

/* ---- Random operands ---- */

static const onag_number *random_coefficient(void)
{
    static const unsigned long denominators[] = {1, 1, 1, 2, 2, 4, 3};
    const long size = random_between(1, 3);
    return num_from_ratio(ctx, random_between(0, 1) ? size : -size,
                          denominators[random_between(0, 6)]);
}

static const onag_number *random_number(int depth)
{
    if (depth == 0) {
        return random_between(0, 3) == 0 ? num_zero(ctx) : random_coefficient();
    }
    const onag_number *x = num_zero(ctx);
    for (long terms = random_between(1, 3); terms > 0; terms--) {
        const onag_number *exponent = random_number((int)random_between(0, depth - 1));
        x = num_add(ctx, x, num_monomial(ctx, random_coefficient(), exponent));
    }
    return x;
}

static const onag_number *random_power(void)
{
    return num_omega_power(ctx, random_number((int)random_between(0, 1)));
}

/* Falls from 1 to 0, or rises without bound. */
static const onag_sequence *random_monotone(bool falls)
{
    const onag_sequence *rising = random_between(0, 1)
                                      ? seq_geometric(ctx, num_from_long(ctx, 2))
                                      : seq_plus(ctx, seq_index(ctx), seq_long(ctx, 1));
    return falls ? seq_divided(ctx, seq_long(ctx, 1), rising) : rising;
}

/* A number, or a sequence that moves in the direction, near the centre. */
static const onag_sequence *random_side(const onag_number *centre, int direction, int depth)
{
    const onag_sequence *start = seq_constant(ctx, centre);
    if (depth == 2 && random_between(0, 2) == 0) {
        return start;
    }
    const int sign = random_between(0, 1) ? UP : DOWN;
    const onag_sequence *distance =
        depth > 0 && random_between(0, 2) == 0
            ? seq_omega_power(ctx, random_side(random_number(1), sign * direction, depth - 1))
            : seq_times(ctx, random_monotone(sign != direction), seq_constant(ctx, random_power()));
    return sign == UP ? seq_plus(ctx, start, distance) : seq_minus(ctx, start, distance);
}

static const onag_sequence *random_term(int depth)
{
    static const sequence_kind kinds[] = {SEQUENCE_ADD, SEQUENCE_SUB, SEQUENCE_MUL, SEQUENCE_DIV};
    switch (random_between(0, depth == 0 ? 3 : 10)) {
    case 0:
        return seq_plus(ctx, seq_index(ctx), seq_long(ctx, random_between(-6, 2)));
    case 1:
        return seq_geometric(ctx, random_coefficient());
    case 2:
        return seq_constant(ctx, random_coefficient());
    case 3:
        return seq_constant(ctx, num_omega_power(ctx, num_from_long(ctx, random_between(-1, 1))));
    case 4:
        return seq_omega_power(ctx, random_term(0));
    default: {
        const onag_sequence *s = random_term(depth - 1);
        const sequence_kind kind = kinds[random_between(0, 3)];
        return seq_binary(ctx, kind, s, random_term(depth - 1));
    }
    }
}

/* Powers of w that take turns to lead. */
static const onag_sequence *random_rivals(void)
{
    const onag_sequence *sum = seq_long(ctx, 0);
    for (int i = 0; i < 3; i++) {
        const onag_sequence *rise =
            seq_times(ctx, seq_long(ctx, random_between(-9, 9)), seq_index(ctx));
        const onag_sequence *exponent = seq_plus(ctx, rise, seq_long(ctx, random_between(-90, 90)));
        sum = random_between(0, 2) == 0 ? seq_plus(ctx, sum, seq_omega_power(ctx, exponent))
                                        : seq_minus(ctx, sum, seq_omega_power(ctx, exponent));
    }
    return sum;
}

/* ---- Public calls whose results go to the pool ---- */

static const onag_cut *make(const onag_sequence *left, const onag_sequence *right)
{
    onag_cut *cut = NULL;
    OK(onag_cut_make(ctx, &cut, &left, left != NULL, &right, right != NULL));
    return pool_adopt(ctx, cut);
}

static const onag_cut *cut_of(const onag_number *x)
{
    onag_cut *cut = NULL;
    OK(onag_cut_from_number(ctx, &cut, x));
    return pool_adopt(ctx, cut);
}

static const onag_number *value_of(const onag_cut *cut)
{
    onag_number *x = NULL;
    OK(onag_cut_value(ctx, &x, cut));
    return pool_adopt(ctx, x);
}

typedef onag_status cut_operation(onag_context *, onag_cut **, const onag_cut *, const onag_cut *);

static const onag_cut *apply(cut_operation *operation, const onag_cut *x, const onag_cut *y)
{
    onag_cut *cut = NULL;
    OK(operation(ctx, &cut, x, y));
    return pool_adopt(ctx, cut);
}

static const char *text_of(const onag_cut *cut)
{
    char *string = NULL;
    OK(onag_cut_to_string(ctx, &string, cut, ONAG_ASCII));
    text_buffer text = text_start(ctx);
    text_append(&text, string);
    onag_string_free(ctx, string);
    return text_to_pool(&text);
}

static const onag_number *element(const onag_sequence *s, long n)
{
    return seq_element(ctx, s, num_from_long(ctx, n));
}

static void expect_value(const onag_cut *cut, const onag_number *expected)
{
    EXPECT(num_equal(ctx, value_of(cut), expected), "%s is %s, not %s", text_of(cut),
           num_brief(ctx, value_of(cut)), num_brief(ctx, expected));
}

static void end_round(void)
{
    OK(finish(ctx));
    pool_drain(ctx, 0);
}

/* ---- The simplest number ---- */

static bool is_prefix(const onag_number *x, const onag_number *y)
{
    const bool is = num_equal(ctx, num_common_ancestor(ctx, x, y), x);
    EXPECT(finish(ctx) == ONAG_OK, "the signs of %s and %s", num_brief(ctx, x), num_brief(ctx, y));
    return is;
}

static bool is_inside(const onag_cut *cut, const onag_number *x)
{
    return gap_side(ctx, x, cut->sides[ONAG_LEFT].bound.gap) == UP &&
           gap_side(ctx, x, cut->sides[ONAG_RIGHT].bound.gap) == DOWN;
}

/* Numbers that start like x, and then go another way. */
static const onag_number *random_relative(const onag_number *x)
{
    const size_t shared = (size_t)random_between(0, (long)num_term_count(x));
    const onag_number *exponent = random_number(1);
    if (shared < num_term_count(x)) {
        const onag_number *next = num_term(ctx, x, shared).exponent;
        exponent = random_between(0, 1) ? next : num_add(ctx, next, exponent);
    }
    return num_add(ctx, random_between(0, 1) ? x : num_first_terms(ctx, x, shared),
                   num_monomial(ctx, random_coefficient(), exponent));
}

START_TEST(value_is_a_prefix_of_every_number_between)
{
    size_t compared = 0;
    for (int round = 0; round < 600; round++) {
        const onag_number *centre = random_number(2);
        const onag_sequence *left = random_side(centre, UP, 2);
        const onag_sequence *right = random_side(random_relative(centre), DOWN, 2);
        const onag_cut *cut = make(left, right);
        if (cut_is_number(ctx, cut)) {
            const onag_number *x = value_of(cut);
            EXPECT(is_inside(cut, x) && num_compare(ctx, element(left, 30), x) < 0 &&
                       num_compare(ctx, x, element(right, 30)) < 0,
                   "%s is outside %s", num_brief(ctx, x), text_of(cut));
            for (int i = 0; i < 12; i++) {
                const onag_number *y = random_relative(i % 2 == 0 ? x : centre);
                compared += is_inside(cut, y);
                EXPECT(!is_inside(cut, y) || is_prefix(x, y), "%s is %s, but holds %s",
                       text_of(cut), num_brief(ctx, x), num_brief(ctx, y));
            }
        }
        end_round();
    }
    ck_assert_uint_gt(compared, 600);
}
END_TEST

START_TEST(simplest_cut_has_ancestors_for_options_and_names_its_number)
{
    for (int round = 0; round < 200; round++) {
        const onag_number *x = random_number(round % 4 == 0 ? 3 : 2);
        const onag_cut *cut = cut_of(x);
        expect_value(cut, x);
        for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
            const onag_sequence *s = onag_cut_get(cut, side, 0);
            for (long i = 0; s != NULL && i < 3; i++) {
                const onag_number *n = num_add(ctx, seq_first(ctx, s), num_from_long(ctx, i));
                EXPECT(is_prefix(seq_element(ctx, s, n), x), "%s strays from the path to %s",
                       text_of(cut), num_brief(ctx, x));
            }
        }
        end_round();
    }
}
END_TEST

/* ---- Bounds ---- */

enum { WALKED = 24 };

/* The greatest of the first elements, or NULL if one of them does not exist. */
static const onag_number *greatest_element(const onag_sequence *s, long first, long last)
{
    const onag_number *greatest = element(s, first);
    for (long n = first + 1; n <= last; n++) {
        const onag_number *x = element(s, n);
        greatest = num_compare(ctx, x, greatest) > 0 ? x : greatest;
    }
    return recover(ctx, ONAG_DOMAIN) ? NULL : greatest;
}

START_TEST(bounds_agree_with_a_walk)
{
    size_t poles = 0;
    size_t endless = 0;
    for (int round = 0; round < 500; round++) {
        const long first = random_between(-3, 3);
        const onag_sequence *term = round % 3 == 0 ? random_rivals() : random_term(2);
        if (recover(ctx, ONAG_DOMAIN) || seq_is_constant(term)) {
            continue;
        }
        const onag_number *from = num_from_long(ctx, first);
        const onag_sequence *run = seq_over(ctx, term, from, num_from_long(ctx, WALKED));
        const onag_number *greatest = greatest_element(term, first, WALKED);
        if (greatest == NULL) {
            onag_cut *cut = NULL;
            FAILS(onag_cut_make(ctx, &cut, &run, 1, NULL, 0), ONAG_DOMAIN);
            poles++;
            continue;
        }
        const gap *finite = make(run, NULL)->sides[ONAG_LEFT].bound.gap;
        EXPECT(gap_compare(ctx, finite, gap_beside(ctx, greatest, UP)) == 0, "the greatest of %s",
               seq_brief(ctx, term));

        const bound whole = seq_bound(ctx, seq_over(ctx, term, from, NULL), UP);
        if (recover(ctx, ONAG_DOMAIN)) {
            continue;
        }
        EXPECT(gap_side(ctx, greatest, whole.gap) == DOWN, "%s passes its bound",
               seq_brief(ctx, term));
        if (whole.index == NULL) {
            const onag_number *near_gap = element(seq_towards(ctx, whole.gap), 2);
            EXPECT(num_compare(ctx, greatest_element(term, 400, 401), near_gap) > 0,
                   "%s stays short of its bound", seq_brief(ctx, term));
            endless++;
        }
        end_round();
    }
    end_round();
    ck_assert(poles > 10 && endless > 50);
}
END_TEST

/* ---- Conway's definitions ---- */

START_TEST(definitions_agree_with_normal_forms)
{
    for (int round = 0; round < 80; round++) {
        const onag_number *x = random_number(2);
        const onag_number *y = random_number(2);
        expect_value(apply(onag_cut_add, cut_of(x), cut_of(y)), num_add(ctx, x, y));
        expect_value(apply(onag_cut_mul, cut_of(x), cut_of(y)), num_mul(ctx, x, y));
        onag_cut *negative = NULL;
        OK(onag_cut_neg(ctx, &negative, cut_of(x)));
        expect_value(pool_adopt(ctx, negative), num_neg(ctx, x));
        end_round();
    }
}
END_TEST

START_TEST(definitions_nest_and_take_any_cut)
{
    for (int round = 0; round < 50; round++) {
        const onag_number *centre = random_number(1);
        const onag_cut *x =
            make(random_side(centre, UP, 2), random_side(random_relative(centre), DOWN, 2));
        const onag_number *y = random_number(1);
        const onag_number *z = random_number(1);
        if (cut_is_number(ctx, x)) {
            expect_value(apply(onag_cut_mul, x, apply(onag_cut_add, cut_of(y), cut_of(z))),
                         num_mul(ctx, value_of(x), num_add(ctx, y, z)));
            expect_value(apply(onag_cut_mul, apply(onag_cut_mul, x, cut_of(y)), cut_of(z)),
                         num_mul(ctx, value_of(x), num_mul(ctx, y, z)));
        }
        end_round();
    }
}
END_TEST

START_TEST(reciprocal_of_each_small_dyadic)
{
    for (long sixteenths = -70; sixteenths <= 70; sixteenths++) {
        const onag_number *x = num_from_ratio(ctx, sixteenths, 16);
        onag_cut *cut = NULL;
        FAILS(onag_cut_inverse(ctx, &cut, x), sixteenths == 0 ? ONAG_DOMAIN : ONAG_OK);
        if (cut != NULL) {
            expect_value(pool_adopt(ctx, cut), num_div(ctx, num_one(ctx), x));
        }
        end_round();
    }
}
END_TEST

START_TEST(a_product_says_when_it_drops_options)
{
    const onag_cut *w = cut_of(num_omega(ctx));
    const onag_cut *two = cut_of(num_from_long(ctx, 2));
    const onag_sequence *const options[] = {seq_long(ctx, 0), seq_long(ctx, 1)};
    onag_cut *long_two = NULL;
    OK(onag_cut_make(ctx, &long_two, options, 2, NULL, 0));
    const onag_cut *whole = apply(onag_cut_mul, w, two);
    const onag_cut *abridged = apply(onag_cut_mul, w, pool_adopt(ctx, long_two));
    ck_assert(!onag_cut_is_abridged(whole) && onag_cut_is_abridged(abridged));
    ck_assert(onag_cut_is_abridged(apply(onag_cut_mul, w, w)));
    ck_assert(onag_cut_is_abridged(apply(onag_cut_add, two, abridged)));
    ck_assert_str_eq(text_of(whole), text_of(abridged));
    bool alike = true;
    OK(onag_cut_identical(ctx, &alike, whole, abridged));
    ck_assert(!alike);
    OK(onag_cut_identical(ctx, &alike, abridged, apply(onag_cut_mul, long_two, w)));
    ck_assert(alike);
    end_round();
}
END_TEST

/* ---- Numbers beside games ---- */

static onag_game random_game(int depth)
{
    onag_game g = {0};
    if (depth == 0) {
        OK(onag_number_to_game(ctx, &g, num_from_ratio(ctx, random_between(-2, 2), 2)));
        return g;
    }
    onag_game options[4];
    for (size_t i = 0; i < 4; i++) {
        options[i] = random_game((int)random_between(0, depth - 1));
    }
    const size_t left_count = (size_t)random_between(1, 2);
    OK(onag_game_from_options(ctx, &g, options, left_count, options + 2, 2));
    return g;
}

static const onag_mixed *mixed(const onag_number *x, onag_game g)
{
    onag_mixed *m = NULL;
    OK(onag_mixed_make(ctx, &m, x, g));
    return pool_adopt(ctx, m);
}

static onag_relation relation(const onag_mixed *a, const onag_mixed *b)
{
    onag_relation r = ONAG_CONFUSED;
    OK(onag_mixed_compare(ctx, &r, a, b));
    return r;
}

/* Against these games, 1/1024 stands where any positive infinitesimal does. */
START_TEST(mixed_order_is_that_of_a_short_stand_in)
{
    for (int round = 0; round < 500; round++) {
        const onag_game g = random_game(3);
        const onag_game h = random_game(3);
        const long side = random_between(-1, 1);
        onag_game nudged = {0};
        onag_relation expected = ONAG_CONFUSED;
        OK(onag_number_to_game(ctx, &nudged, num_from_ratio(ctx, side, 1024)));
        OK(onag_game_add(ctx, &nudged, nudged, g));
        OK(onag_game_compare(ctx, &expected, nudged, h));
        const onag_number *x = random_number(1);
        const onag_number *y =
            num_add(ctx, x, num_div(ctx, num_from_long(ctx, side), num_omega(ctx)));
        ck_assert_int_eq(relation(mixed(y, g), mixed(x, h)), expected);
        end_round();
    }
}
END_TEST

START_TEST(braces_of_mixed_values_follow_the_translation_theorem)
{
    size_t translated = 0;
    for (int round = 0; round < 500; round++) {
        const onag_number *x = random_number(1);
        onag_game options[4];
        const onag_mixed *moved[4];
        for (size_t i = 0; i < 4; i++) {
            options[i] = random_game((int)random_between(0, 2));
            moved[i] = mixed(x, options[i]);
        }
        onag_game g = {0};
        bool is_number = false;
        onag_mixed *m = NULL;
        OK(onag_game_from_options(ctx, &g, options, 2, options + 2, 2));
        OK(onag_game_is(ctx, &is_number, g, ONAG_GAME_NUMBER));
        OK(onag_mixed_from_options(ctx, &m, moved, 2, moved + 2, 2, NULL));
        pool_adopt(ctx, m);
        for (size_t i = 0; i < 4; i++) {
            const onag_relation r = relation(moved[i], m);
            EXPECT(r == ONAG_CONFUSED || r == (i < 2 ? ONAG_LESS : ONAG_GREATER), "a bad option");
        }
        if (!is_number) {
            const onag_mixed *expected = mixed(x, g);
            ck_assert(num_equal(ctx, onag_mixed_number(m), onag_mixed_number(expected)));
            ck_assert_uint_eq(onag_mixed_game(m).handle, onag_mixed_game(expected).handle);
            translated++;
        }
        end_round();
    }
    ck_assert_uint_gt(translated, 100);
}
END_TEST

/* ---- Sequences through the public functions alone ---- */

START_TEST(sequence_from_a_term)
{
    onag_number *x = NULL;
    onag_sequence *n = NULL;
    onag_sequence *s = NULL;
    char *text = NULL;
    mpz_t first;
    mpz_t last;
    mpz_init_set_si(first, 2);
    mpz_init_set_si(last, 9);
    OK(onag_number_constant(ctx, &x, ONAG_OMEGA));
    OK(onag_sequence_constant(ctx, &s, x));
    OK(onag_sequence_index(ctx, &n));
    OK(onag_sequence_div(ctx, &s, s, n));
    OK(onag_sequence_over(ctx, &s, s, first, last));
    OK(onag_sequence_neg(ctx, &s, s));
    OK(onag_sequence_to_string(ctx, &text, s, ONAG_ASCII));
    ck_assert_str_eq(text, "-w/n for n in 2..9");

    OK(onag_sequence_element(ctx, &x, s, last));
    OK(onag_number_to_string(ctx, &text, x, ONAG_ASCII));
    ck_assert_str_eq(text, "-w/9");
    bool found = false;
    OK(onag_sequence_find(ctx, &found, first, s, x));
    ck_assert(found && mpz_cmp_si(first, 9) == 0);
    ck_assert(onag_sequence_range(s, first, last) && mpz_cmp_si(first, 2) == 0);
    mpz_set_si(first, 0);
    FAILS(onag_sequence_element(ctx, &x, s, first), ONAG_DOMAIN);

    mpz_clears(first, last, NULL);
    onag_string_free(ctx, text);
    onag_number_release(ctx, x);
    onag_sequence_release(ctx, onag_sequence_retain(n));
    onag_sequence_release(ctx, n);
    onag_sequence_release(ctx, s);
}
END_TEST

static onag_status explain_a_product(void)
{
    onag_number *x = NULL;
    onag_cut *cut = NULL;
    char *text = NULL;
    if (succeeded(ctx, onag_number_constant(ctx, &x, ONAG_OMEGA)) &&
        succeeded(ctx, onag_cut_from_number(ctx, &cut, x)) &&
        succeeded(ctx, onag_cut_mul(ctx, &cut, cut, cut)) &&
        succeeded(ctx, onag_cut_explain(ctx, &text, cut, ONAG_ASCII))) {
        EXPECT(text != NULL && strstr(text, "between is w^2") != NULL, "the wrong product");
    }
    onag_string_free(ctx, text);
    onag_cut_release(ctx, cut);
    onag_number_release(ctx, x);
    return finish(ctx);
}

START_TEST(faults)
{
    sweep_faults(explain_a_product);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("cuts");
    TCase *cases = add_case(suite, "properties");
    tcase_add_test(cases, value_is_a_prefix_of_every_number_between);
    tcase_add_test(cases, simplest_cut_has_ancestors_for_options_and_names_its_number);
    tcase_add_test(cases, bounds_agree_with_a_walk);
    tcase_add_test(cases, definitions_agree_with_normal_forms);
    tcase_add_test(cases, definitions_nest_and_take_any_cut);
    tcase_add_test(cases, a_product_says_when_it_drops_options);
    tcase_add_test(cases, reciprocal_of_each_small_dyadic);
    tcase_add_test(cases, mixed_order_is_that_of_a_short_stand_in);
    tcase_add_test(cases, braces_of_mixed_values_follow_the_translation_theorem);
    tcase_add_test(cases, sequence_from_a_term);
    tcase_add_test(cases, faults);
    return suite;
}
