/* Cuts as forms, against the finite forms of games/form/. */
#include "tests/support/support.h"

#include "ordinal/ordinal.h"
#include "surreal/cut/cut.h"

static const onag_cut *cut_of_form(onag_form form)
{
    onag_cut *cut = NULL;
    OK(onag_cut_from_form(ctx, &cut, form));
    return pool_adopt(ctx, cut);
}

static const onag_cut *cut_above(const onag_sequence *options)
{
    onag_cut *cut = NULL;
    OK(onag_cut_make(ctx, &cut, &options, 1, NULL, 0));
    return pool_adopt(ctx, cut);
}

START_TEST(finite_cuts_agree_with_their_forms)
{
    onag_form_list *forms = NULL;
    onag_ordinal *height = NULL;
    mpz_t expected;
    mpz_init(expected);
    OK(onag_form_born_by(ctx, &forms, 2));
    for (size_t i = 0; i < onag_form_list_count(forms); i++) {
        const size_t mark = pool_mark(ctx);
        const onag_form form = onag_form_list_get(forms, i);
        const onag_cut *cut = cut_of_form(form);
        onag_form again = {0};
        bool is_same = false;
        OK(onag_cut_to_form(ctx, &again, cut));
        OK(onag_form_identical(ctx, &is_same, again, form));
        ck_assert(is_same);
        OK(onag_form_birthday(ctx, expected, form));
        OK(onag_cut_birthday(ctx, &height, cut));
        ck_assert_int_eq(ord_compare(height, ord_from_ui(ctx, mpz_get_ui(expected))), 0);
        for (size_t k = 0; k < onag_form_list_count(forms); k++) {
            const onag_form other = onag_form_list_get(forms, k);
            OK(onag_cut_same_form(ctx, &is_same, cut, cut_of_form(other)));
            EXPECT(is_same == (i == k), "cuts %zu and %zu", i, k);
            OK(onag_cut_is_form(ctx, &is_same, cut, other));
            EXPECT(is_same == (i == k), "cut %zu and form %zu", i, k);
        }
        pool_drain(ctx, mark);
    }
    mpz_clear(expected);
    onag_ordinal_release(ctx, height);
    onag_form_list_release(ctx, forms);
}
END_TEST

START_TEST(infinite_cuts_are_not_guessed_at)
{
    const size_t mark = pool_mark(ctx);
    const onag_cut *naturals = cut_above(seq_index(ctx));
    const onag_cut *powers = cut_above(seq_geometric(ctx, num_from_long(ctx, 2)));
    onag_form form = {0};
    onag_ordinal *height = NULL;
    bool is_same = true;
    FAILS(onag_cut_to_form(ctx, &form, naturals), ONAG_DOMAIN);
    FAILS(onag_cut_same_form(ctx, &is_same, naturals, powers), ONAG_UNDECIDED);
    FAILS(onag_cut_birthday(ctx, &height, powers), ONAG_UNSUPPORTED);
    OK(onag_cut_birthday(ctx, &height, naturals));
    ck_assert_int_eq(ord_compare(height, ord_omega(ctx)), 0);
    OK(onag_cut_same_form(ctx, &is_same, naturals, cut_above(seq_constant(ctx, num_omega(ctx)))));
    ck_assert(!is_same);
    onag_ordinal_release(ctx, height);
    pool_drain(ctx, mark);
}
END_TEST

START_TEST(only_a_form_of_numbers_is_a_cut)
{
    onag_form zero = {0};
    onag_form star = {0};
    onag_form above_star = {0};
    onag_cut *cut = NULL;
    OK(onag_form_from_options(ctx, &zero, NULL, 0, NULL, 0));
    OK(onag_form_from_options(ctx, &star, &zero, 1, &zero, 1));
    OK(onag_form_from_options(ctx, &above_star, &star, 1, NULL, 0));
    FAILS(onag_cut_from_form(ctx, &cut, star), ONAG_DOMAIN);
    FAILS(onag_cut_from_form(ctx, &cut, above_star), ONAG_DOMAIN);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("cuts as forms");
    TCase *cases = add_case(suite, "properties");
    tcase_add_test(cases, finite_cuts_agree_with_their_forms);
    tcase_add_test(cases, infinite_cuts_are_not_guessed_at);
    tcase_add_test(cases, only_a_form_of_numbers_is_a_cut);
    return suite;
}
