/* The laws of calculus on random expressions in w. */
#include "tests/support/harness.h"

#include <onag/calculus.h>

static const char *pick(const char *const *choices, size_t count)
{
    return choices[random_between(0, (long)count - 1)];
}

/* Infinite and positive, so that it has a log, and that has one too. */
static void append_large(string *text, int depth)
{
    static const char *const forms[][3] = {{"(", " + ", ")"},
                                           {"(", "*", ")"},
                                           {"(", " + 1/", ")"},
                                           {"log(", " + ", ")"},
                                           {"sqrt(", " + 2*", ")"}};
    static const char *const leaves[] = {"w", "(w + 1)", "log(w)", "exp(w)", "w^(2/3)"};
    if (depth == 0) {
        append(text, "%s", pick(leaves, COUNT(leaves)));
        return;
    }
    const char *const *form = forms[random_between(0, (long)COUNT(forms) - 1)];
    append(text, "%s", form[0]);
    append_large(text, depth - 1);
    append(text, "%s", form[1]);
    append_large(text, (int)random_between(0, depth - 1));
    append(text, "%s", form[2]);
}

static void expect_of(const string *first, const string *second, const char *claim)
{
    string source = {0};
    append(&source, "x = %s; y = %s; %s", first->bytes, second->bytes, claim);
    expect_examples(&(example){source.bytes, "true"}, 1);
    clear(&source);
}

static void expect_of_large(const char *claim, int depth, int times)
{
    for (int i = 0; i < times; i++) {
        string x = {0};
        string y = {0};
        append_large(&x, depth);
        append_large(&y, 1);
        expect_of(&x, &y, claim);
        clear(&x);
        clear(&y);
    }
}

START_TEST(the_product_and_chain_rules_hold)
{
    expect_of_large("derivative(x*y) == derivative(x)*y + x*derivative(y)", 2, 15);
    expect_of_large("derivative(log(x)) == derivative(x)/x and derivative(x) > 0", 2, 15);
    expect_of_large("derivative(exp(x)) == exp(x)*derivative(x)", 1, 15);
    expect_of_large("derivative(sin(1/x)) == -cos(1/x)*derivative(x)/x^2", 1, 10);
    expect_of_large("derivative(atan(x)) == derivative(x)/(1 + x^2)", 1, 10);
}
END_TEST

START_TEST(exp_and_log_undo_each_other_on_endless_exponents)
{
    static const char *const logs[] = {"log(w)", "log(log(w))", "log(log(log(w)))",
                                       "log(log(log(log(w))))"};
    static const char *const shapes[] = {"x/(y + 1)",          "x^2/(y - 3)",   "x*sqrt(y + 1)",
                                         "sqrt(x)/log(y + 1)", "x + x/(1 + y)", "x*exp(1/y)",
                                         "x*(1 + sin(1/y))"};
    for (int i = 0; i < 40; i++) {
        const long outer = random_between(0, 2);
        string x = {0};
        string y = {0};
        string claim = {0};
        append(&x, "%s", logs[outer]);
        append(&y, "%s", logs[random_between(outer + 1, 3)]);
        append(&claim,
               "z = %s; log(exp(z)) == z and derivative(exp(z)) == exp(z)*derivative(z) and "
               "leading_term(leading_exponent(exp(z))) == leading_exponent(exp(leading_term(z)))",
               pick(shapes, COUNT(shapes)));
        expect_of(&x, &y, claim.bytes);
        clear(&x);
        clear(&y);
        clear(&claim);
    }
}
END_TEST

START_TEST(explog_reads_back)
{
    for (int i = 0; i < 30; i++) {
        string x = {0};
        string source = {0};
        append_large(&x, 2);
        append(&source, "x = exp(%s)/log(w); explog(x)", x.bytes);
        probe p;
        OK(open_probe(&p));
        OK(run(&p, source.bytes));
        clear(&source);
        append(&source, "x == %s", text_of(&p.answer));
        expect_answer(&p, source.bytes, "true");
        close_probe(&p);
        clear(&source);
        clear(&x);
    }
}
END_TEST

START_TEST(the_addition_laws_hold_and_near_misses_do_not)
{
    static const char *const reals[] = {"0",    "0",     "1",       "1/2",
                                        "pi/3", "-pi/4", "atan(2)", "sqrt(2)"};
    static const char *const smalls[] = {"0",     "eps",       "-2*eps", "eps/3",
                                         "eps^2", "1/(w + 1)", "pi*eps"};
    static const char *const laws[] = {"sin(x + y) == sin(x)*cos(y) + cos(x)*sin(y)",
                                       "cos(x - y) == cos(x)*cos(y) + sin(x)*sin(y)",
                                       "cos(2*x) == 1 - 2*sin(x)^2",
                                       "sin(x + y) < sin(x)*cos(y) + cos(x)*sin(y) + eps^5",
                                       "sinh(x + y) == sinh(x)*cosh(y) + cosh(x)*sinh(y)",
                                       "tan(atan(x)) == x"};
    for (int i = 0; i < 30; i++) {
        string angles[2] = {{0}, {0}};
        for (size_t k = 0; k < COUNT(angles); k++) {
            append(&angles[k], "%s + ", pick(reals, COUNT(reals)));
            append(&angles[k], "(%s)", pick(smalls, COUNT(smalls)));
        }
        expect_of(&angles[0], &angles[1], laws[(size_t)i % COUNT(laws)]);
        clear(&angles[0]);
        clear(&angles[1]);
    }
}
END_TEST

/* x/atan(x) at 0, from below. */
static onag_status take_a_limit(void)
{
    onag_number *x = NULL;
    onag_germ *variable = NULL;
    onag_germ *f = NULL;
    onag_status status = onag_number_from_long(ctx, &x, 0);
    status = status != ONAG_OK ? status : onag_germ_variable(ctx, &variable, x, ONAG_FROM_BELOW);
    status = status != ONAG_OK ? status : onag_germ_apply(ctx, &f, ONAG_ATAN, variable);
    status = status != ONAG_OK ? status : onag_germ_div(ctx, &f, variable, f);
    status = status != ONAG_OK ? status : onag_germ_limit(ctx, &x, f, variable);
    mpz_t limit;
    mpz_init(limit);
    status = status != ONAG_OK ? status : onag_number_to_mpz(ctx, limit, x);
    EXPECT(status != ONAG_OK || mpz_cmp_si(limit, 1) == 0, "a wrong limit");
    mpz_clear(limit);
    onag_germ_release(ctx, f);
    onag_germ_release(ctx, variable);
    onag_number_release(ctx, x);
    return status;
}

static onag_status apply_laws(void)
{
    probe p;
    onag_status status = open_probe(&p);
    status = status != ONAG_OK
                 ? status
                 : run(&p, "l = log(w); x = exp(l/(log(l) + 1)); explog(derivative(x)); "
                           "cos(eps) > 1 - sin(2*eps) and exp(log(w^(1/(w + 1)))) > 1");
    close_probe(&p);
    return status;
}

START_TEST(faults_leave_nothing_behind)
{
    sweep_faults(take_a_limit);
    sweep_faults(apply_laws);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("calculus");
    TCase *laws = add_case(suite, "calculus");
    tcase_add_test(laws, the_product_and_chain_rules_hold);
    tcase_add_test(laws, exp_and_log_undo_each_other_on_endless_exponents);
    tcase_add_test(laws, explog_reads_back);
    tcase_add_test(laws, the_addition_laws_hold_and_near_misses_do_not);
    tcase_add_test(laws, faults_leave_nothing_behind);
    return suite;
}
