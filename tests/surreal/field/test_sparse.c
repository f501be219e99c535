/* Products and powers by FLINT, against those made a term at a time. */
#include "tests/support/harness.h"

#include "surreal/field/epsilon.h"
#include "surreal/field/storage.h"
#include "surreal/polynomial/sparse.h"

#include <string.h>

static const onag_number *random_ratio(long most)
{
    return num_from_ratio(ctx, random_between(-most, most), (unsigned long)random_between(1, 3));
}

static const onag_number *random_exponent(void)
{
    const onag_number *const units[] = {num_one(ctx), num_omega(ctx),
                                        num_epsilon(ctx, num_zero(ctx)),
                                        num_omega_power(ctx, num_from_ratio(ctx, -1, 2))};
    const onag_number *sum = num_zero(ctx);
    for (long parts = random_between(0, 2); parts > 0; parts--) {
        sum = num_add(ctx, sum, num_mul(ctx, random_ratio(3), units[random_between(0, 3)]));
    }
    return sum;
}

/* With coefficients in the field of `root`. */
static const onag_number *random_form(size_t terms, const onag_number *root)
{
    const onag_number *sum = num_zero(ctx);
    while (num_term_count(sum) < terms && !failed(ctx)) {
        const onag_number *coefficient =
            num_add(ctx, random_ratio(2), num_mul(ctx, random_ratio(1), root));
        sum = num_add(ctx, sum, num_monomial(ctx, coefficient, random_exponent()));
    }
    return sum;
}

static term_span span_of(const onag_number *x)
{
    return (term_span){x->terms, x->form.count};
}

static const onag_number *plain_product(const onag_number *x, const onag_number *y)
{
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < y->form.count; i++) {
        sum = num_add(ctx, sum, num_from_list(ctx, terms_scale(ctx, span_of(x), y->terms[i])));
    }
    return sum;
}

static void expect_alike(const term_list *fast, const onag_number *plain)
{
    EXPECT(fast != NULL, "FLINT was not asked: %s", onag_context_message(ctx));
    EXPECT(num_identical(ctx, num_from_list(ctx, fast), plain), "%s is not %s",
           num_brief(ctx, num_from_list(ctx, fast)), num_brief(ctx, plain));
}

START_TEST(products_are_those_of_the_terms)
{
    for (long round = 0; round < 90; round++) {
        const long radicands[] = {1, 2, 5};
        const onag_number *root = num_root(ctx, num_from_long(ctx, radicands[round % 3]), 2);
        const onag_number *x = num_mul(ctx, num_omega_power(ctx, num_omega(ctx)),
                                       random_form((size_t)random_between(12, 16), root));
        const onag_number *y = random_form((size_t)random_between(8, 10), root);
        expect_alike(sparse_product(ctx, span_of(x), span_of(y)), plain_product(x, y));
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(powers_are_repeated_products)
{
    for (long round = 0; round < 60; round++) {
        const onag_number *x = random_form((size_t)random_between(3, 5), num_one(ctx));
        const long n = random_between(4, 7);
        const onag_number *power = x;
        for (long k = 1; k < n; k++) {
            power = plain_product(power, x);
        }
        expect_alike(sparse_power(ctx, span_of(x), n), power);
        pool_drain(ctx, 0);
    }
}
END_TEST

START_TEST(any_terms_can_be_multiplied)
{
    static const example examples[] = {
        {"f = (w^w + w + 1)^4; g = (w^w - w - 1)^4; f*g == (w^(2*w) - (w + 1)^2)^4", "true"},
        {"r = max(roots(x^3 - x - 1, x)); (w + r + 1/w)^9*(w - r + 1/w)^9 == ((w + 1/w)^2 - r^2)^9",
         "true"},
        {"f = (w + sqrt(2) + 1/w)^5; g = (w + sqrt(3) + 1/w)^5; f*g/g == f", "true"},
        {"standard((1 + 1/w + w^-w + w^(-w^2))^1000)", "1"},
        {"len(terms((w^sqrt(2) + w + 1)^12))", "91"},
        {"len(terms((w^(2^70) + w^(1/2^70) + 1)^12))", "91"},
        {"len(terms(sum([w^(w^k) for k in 1..40])^2))", "820"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

static onag_status multiply_out(void)
{
    probe p;
    onag_status status = open_probe(&p);
    if (status == ONAG_OK) {
        status = run(&p, "len(terms((w^w + w/2 + 1)^4*(w + sqrt(2) + 1/w)))");
        EXPECT(status != ONAG_OK || strcmp(text_of(&p.answer), "25") == 0, "a wrong product");
    }
    close_probe(&p);
    return status;
}

START_TEST(every_fault_leaves_the_context_sound)
{
    sweep_faults(multiply_out);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("sparse");
    TCase *products = add_case(suite, "products");
    tcase_add_test(products, products_are_those_of_the_terms);
    tcase_add_test(products, powers_are_repeated_products);
    tcase_add_test(products, any_terms_can_be_multiplied);
    tcase_add_test(add_case(suite, "faults"), every_fault_leaves_the_context_sound);
    return suite;
}
