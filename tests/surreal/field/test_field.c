/* The field as users meet it: what must be decided, how it prints, and what is refused. */
#include "tests/support/harness.h"

#include "surreal/series/allowance.h"

#include <string.h>

static const example reals[] = {
    {"[sqrt(8), sqrt(2)*sqrt(3), 1/(1 + sqrt(2)), sqrt(1 + sqrt(2))]",
     "[2*sqrt(2), sqrt(6), sqrt(2) - 1, sqrt(1 + sqrt(2))]"},
    {"[root(2, 3)^2, 2^(1/100), 2^sqrt(2), e^pi, exp(-2), 4 - pi]",
     "[root(2, 3)^2, root(2, 100), 2^sqrt(2), exp(pi), 1/e^2, 4 - pi]"},
    {"(pi + 1)*w/(pi - 1) - (1 + sqrt(2))/w", "(pi + 1)*w/(pi - 1) - (1 + sqrt(2))/w"},
    {"[log(3)/log(2), pi + e, w^(e^2), w^sqrt(2)]", "[log(3)/log(2), e + pi, w^(e^2), w^sqrt(2)]"},
    {"[1/(sqrt(2) + sqrt(3)), root((pi + 1)^3*pi, 3)]",
     "[sqrt(3) - sqrt(2), root(pi, 3) + pi*root(pi, 3)]"},
    {"[root(2 - sqrt(5), 3), root(41 + 29*sqrt(2), 5), root(3 + sqrt(5), 3)]",
     "[1/2 - sqrt(5)/2, 1 + sqrt(2), root(3 + sqrt(5), 3)]"},
    {"is_rational(root(2, 7) + root(3, 200))", "false"},
    {"sqrt(2) + 1 + sqrt(3) - sqrt(5 + 2*sqrt(6))", "1"},
    {"exp(1/3)*exp(1/7) == exp(10/21)", "true"},
    {"exp(1/101)*exp(1/103) == exp(204/10403) and e^20001 == exp(20000)*e", "true"},
    {"sqrt(10^3000 + 1)^2 - 10^3000", "1"},
    {"log(35/4) == log(7/2) + log(5/2)", "true"},
    {"log(sqrt(pi)*e^2/3) == log(pi)/2 + 2 - log(3)", "true"},
    {"log(e + e^2) == 1 + log(1 + e)", "true"},
    {"log(1 + sqrt(2)) + log(3 + sqrt(2)) == log(5 + 4*sqrt(2))", "true"},
    {"pi^e*pi^(1 - e) == pi", "true"},
    {"sqrt(pi + e + 2*sqrt(pi*e)) == sqrt(pi) + sqrt(e)", "true"},
    {"root(2, 7)*root(3, 11)*root(5, 3) == root(2^33*3^21*5^77, 231)", "true"},
    {"exp(1/3)*exp(1/7) == exp(10/21) + exp(-3000)", "false"},
    {"[is_rational(x) for x in [log(10)/log(2), e + exp(sqrt(2)), 2^sqrt(2), e^pi, sqrt(pi)]]",
     "[false, false, false, false, false]"},
    {"[is_rational(x) for x in [pi + log(1 + sqrt(2)), sqrt(2) + sqrt(3), pi + e - e]]",
     "[false, false, false]"},
    {"is_rational(sqrt(2) + 10^-99 + sqrt(3) - sqrt(5 + 2*sqrt(6)))", "true"},
    {"is_rational(sum([sqrt(p) for p in [2, 3, 5, 7, 11, 13, 17, 19]])/2)", "false"},
    {"[is_rational(exp(-1) + exp(1/2)), is_rational(exp(sqrt(2))/(1 + exp(-sqrt(3))))]",
     "[false, false]"},
    {"is_rational(pi*sqrt(2) + 10^-99 + pi*sqrt(3) - pi*sqrt(5 + 2*sqrt(6)))", "!undecided"},
    {"is_rational(root(2/3^70, 200)*root(2/3^70, 400)^398)", "true"},
    {"is_rational(pi + e)", "!undecided"},
    {"is_rational(log(2)*log(3))", "!undecided"},
    {"[decimal(-1/8, 2), decimal(5/2, 0), decimal(-1/1000, 2), decimal(-sqrt(2)*10^20, 1)]",
     "[\"-0.12\", \"2\", \"0.00\", \"-141421356237309504880.2\"]"},
    {"floor(exp(pi*sqrt(163)))", "262537412640768743"},
    {"floor(1 - exp(-1000))", "0"},
};

static const example quotients[] = {
    {"[1/(2*w + 2), 1/(1 - 1/w), (w + 3)/(1/w - 2*w)]",
     "[1/(2*w + 2), w/(w - 1), -(w^2 + 3*w)/(2*w^2 - 1)]"},
    {"[(pi - 1)/(e - 3)/(w + 1), (1/2)^w]", "[-(pi - 1)/(3 - e)/(w + 1), 1/w^(log(2)*w)]"},
    {"(w^2 - 2)/((w - sqrt(2))*(w + 1))", "(w + sqrt(2))/(w + 1)"},
    {"(w^2 - pi^2)/((w - pi)*(w^w + 1))", "(w + pi)/(w^w + 1)"},
    {"(w^(2*w) - 2)/(w^w - sqrt(2))", "w^w + sqrt(2)"},
    {"(w^w - sqrt(2))/(w^(2*w) - 2)", "1/(w^w + sqrt(2))"},
    {"len(terms((w^200 - 2^100)/(w - sqrt(2))))", "200"},
    {"(w^(2*pi) - 1)/(w^pi - 1)", "w^pi + 1"},
    {"(w^(2/(w + 1)) - 1)/(w^(1/(w + 1)) - 1)", "w^(1/(w + 1)) + 1"},
    {"(w^(2*sqrt(w + 1)) - 1)/(w^sqrt(w + 1) - 1) == w^sqrt(w + 1) + 1", "true"},
    {"(w^300 - 1)/(w - 1) == sum([w^k for k in 0..299])", "true"},
    {"1/(w^(10^9) + 1) + 1/(w + 1) > 1/(w + 1)", "true"},
    {"floor(w^w/(1 - 1/w) + 1/2)", "w^(w + 1)/(w - 1)"},
    {"(w^2 + w + 1)^40*(w - 1)^40 == (w^3 - 1)^40", "true"},
    {"[is_ordinal(w^w/(1 - 1/w)), is_real(w/(w + 1)), is_finite(w/(w + 1))]",
     "[false, false, true]"},
};

static const example series[] = {
    {"exp(1/w)", "1 + 1/w + 1/(2*w^2) + 1/(6*w^3) + 1/(24*w^4) + 1/(120*w^5) + ..."},
    {"sqrt(w + 1)*sqrt(w - 1)/sqrt(w^2 - 1)", "1"},
    {"sqrt(w + 2 + 2*sqrt(w + 1)) - sqrt(w + 1)", "1"},
    {"sqrt((w + sqrt(2))^2)", "w + sqrt(2)"},
    {"log(sqrt(w + 1) + sqrt(w)) + log(sqrt(w + 1) - sqrt(w))", "0"},
    {"sqrt(exp(1/w) + 1)*sqrt(exp(1/w) - 1) == sqrt(exp(2/w) - 1)", "true"},
    {"exp(exp(log(log(w + 1))))", "w + 1"},
    {"pow(w + 1, pi)*pow(w + 1, 1 - pi)", "w + 1"},
    {"log(w + 1)^2 - log(w^2 + 2*w + 1)^2/4", "0"},
    {"exp(1/w)^(10^9) == exp(10^9/w)", "true"},
    {"series(sqrt(w + 1 + w^-w) - sqrt(w + 1), 2)", "1/(2*w^(w + 1/2)) - 1/(4*w^(w + 3/2))"},
    {"sqrt(w + 1 + w^-1000000) > sqrt(w + 1) and root(w + 1 - w^-100000, 3) < root(w + 1, 3)",
     "true"},
    {"series(sqrt(w + 1 + w^-300) - sqrt(w + 1), 1)", "1/(2*w^(601/2))"},
    {"series(log(log(w + 1)), 3)", "w^(1/w^2) + 1/w^(1 + 1/w) - 1/(2*w^(2 + 1/w))"},
    {"terms(series(exp(exp(1/w) - 1), "
     "40))[40]*w^39*20397882081197443358640281739902897356800000000",
     "10738823330774692832768857986425209"},
    {"x = sqrt(exp(1/w) + 3); series(series(x, 50)^2, 50) == series(exp(1/w) + 3, 50)", "true"},
    {"x = log(1 + exp(1/w)/w); series(x, 30) - series(x, 29) == series(x - series(x, 29), 1)",
     "true"},
    {"log(exp(w^w/(1 - 1/w)))", "w^(w + 1)/(w - 1)"},
    {"log(w^(w^(-1/(w + 1)))) == w^(w/(w^2 + w))", "true"},
    {"[log(epsilon(0)), exp(epsilon(0)/w)]", "[w^(w^(epsilon(0) - 1)), w^(w^(epsilon(0) + 1/2))]"},
    {"log(epsilon(0)) < sqrt(epsilon(0)) < epsilon(0)/w", "true"},
    {"exp(log(log(epsilon(1)))) == log(epsilon(1))", "true"},
    {"log(exp(w^(w^-sqrt(w))))", "w^(1/w^(w^(1/2)))"},
    {"[birthday(x) for x in [sqrt(w^2 + 1), log(1 + 1/w), sqrt(exp(1/w) + 3) + 1, (1 + 1/w)^pi]]",
     "[w^2, w^2, w^2, w^2]"},
    {"birthday(sqrt((sqrt(w^2 + 1) + w^-70)^2) - sqrt(w^2 + 1)) == birthday(w^-70)", "true"},
    {"a = sqrt(2*w + 2*sqrt(w^2 - 1)); is_real(w^a/w^(sqrt(w + 1) + sqrt(w - 1)))", "true"},
    {"a = 2/w^2 + w^(1/w); b = (pi + 7*w^(1/w) + w^(-1/w))/(3/w + sqrt(2)*w^(-1/w)); "
     "sqrt(a + b + 2*sqrt(a*b)) == sqrt(a) + sqrt(b)",
     "true"},
    {"t = exp(1/w + w^-50) - exp(1/w); a = 1 + sqrt(w + 1); t*(sqrt(a^2) + a) > 0", "true"},
    {"f(x) := x^3 - w*x - 1; roots(f(x), x)[3] - roots(f(x + 1/w^2), x)[3]", "1/w^2"},
    {"birthday(roots(x^3 - x - 1/w, x)[3])", "w^2"},
    {"[is_real(sqrt(w + 1)), is_real(exp(1/w)), is_infinitesimal(log(1 + 1/w))]",
     "[false, false, true]"},
};

static const example roots[] = {
    {"roots(x^2 - x - 1, x)", "[1/2 - sqrt(5)/2, 1/2 + sqrt(5)/2]"},
    {"roots(x^4 - 10*x^2 + 1, x)[1]", "-sqrt(5 + 2*sqrt(6))"},
    {"roots(x^3 - 3*x + 1, x)[2]", "roots(x^3 - 3*x + 1, x)[2]"},
    {"roots(x^3 - sqrt(2)*x - 1, x)", "[roots(x^6 - 2*x^3 - 2*x^2 + 1, x)[2]]"},
    {"r = roots(x^3 - sqrt(2)*x^2 + sqrt(3), x)[1]; r^3 - sqrt(2)*r^2 + sqrt(3)", "0"},
    {"roots((x - sqrt(2))^3*(x + 1), x)", "[-1, sqrt(2)]"},
    {"roots(x*(x - pi)*(x - e)*(x^4 - w^2), x)", "[-w^(1/2), 0, e, pi, w^(1/2)]"},
    {"r = roots(x^3 - pi*x - 1, x); [sum(r), r[1]*r[2]*r[3], r[1]^2 - 1/r[1]]", "[0, 1, pi]"},
    {"r = roots(x^5 + x - pi, x)[1]; [sqrt(r)^4, floor(1000*r)]",
     "[roots(x^5 + x - pi, x)[1]^2, 1147]"},
    {"r = roots(x^3 - w*x - 1, x); [sum(r), r[1]*r[2]*r[3]]", "[0, 1]"},
    {"r = roots(x^5 - 5*w*x^3 + 4*w^2*x - 1, x); [sum([t^2 for t in r]), sum([1/t for t in r])]",
     "[10*w, 4*w^2]"},
    {"r = roots(x^4 - w^w*x^2 + w*x + log(w), x); r[1]*r[2]*r[3]*r[4]", "w^(1/w)"},
    {"r = roots(x^3 - w*x - 1, x); s = roots(x^3 - w*x - 1 - w^-40, x); r[1] + r[2] + s[3] > 0",
     "true"},
    {"series(roots(x^3 - w*x - 1, x)[2], 30) - series(roots(x^3 - w*x - 1, x)[2], 29)",
     "-1718929965542850284040/w^88"},
    {"r = roots(((x - w/(w - 1))^2 - w^-w)*(x - 3) + w^(-3*w), x); series(r[2] - r[1], 1)",
     "2/w^(w/2)"},
    {"roots((x - sqrt(w + 1))^3*(x + exp(1/w)), x) == [-exp(1/w), sqrt(w + 1)]", "true"},
    {"roots((x - w)^2*(x - sqrt(2)*w)^2*(x^2 - 2*w^2), x)", "[-sqrt(2)*w, w, sqrt(2)*w]"},
    {"f(t) := t/(w + 1) - 1; roots(f(y), y)", "[w + 1]"},
    {"len(roots((x^3 - x - w)^2 - x/w^4, x)) + len(roots((x^2 - w - pi)^2 - w^-w, x))", "6"},
    {"roots(w, x)", "[]"},
};

static const example refusals[] = {
    {"roots(0*x, x)", "!domain zero polynomial"},
    {"roots(1/x, x)", "!domain unknown"},
    {"roots(x, 2)", "!syntax name"},
    {"roots(x^2000 - x - w, x)", "!limit degree"},
    {"exp(roots(x^5 + x - pi, x)[1])", "!unsupported not represented"},
    {"exp(epsilon(0)^2/(w + 1))", "!unsupported not represented"},
    {"log(w^w^(-w/3))", "!unsupported Gonshor's"},
    {"exp(w^(5/(3*w^(w - 1))))", "!unsupported Gonshor's"},
    {"log(w^(w^(epsilon(0)/2)))", "!unsupported Gonshor's h"},
    {"exp(w^(epsilon(0)/2))", "!unsupported Gonshor's g"},
    {"terms(exp(1/w))", "!unsupported series(x, k)"},
    {"exp(1/w + w^-1000000) == exp(1/w)", "!undecided agree in every term above"},
    {"(-8)^(1/3)", "!domain root(x, k)"},
    {"0^(-1/2)", "!domain"},
    {"root(2, 0)", "!domain"},
    {"root(2, 10^30)", "!limit"},
    {"decimal(w, 2)", "!domain not a real"},
    {"standard((w + 1)^(10^9)/w^(10^9))", "1"},
    {"2^2^2^2^2^2", "!limit integer size"},
    {"decimal(pi, 10^12)", "!limit"},
    {"decimal(pi, 2*10^6)", "!limit precision"},
    {"series(1/(w + 1), 10^9)", "!limit terms"},
    {"exp(10^200)", "!limit"},
    {"pi^(10^9)", "!limit"},
    {"log(2^100000 + 1)", "!limit"},
    {"is_real([1])", "!domain"},
};

START_TEST(reals_are_exact)
{
    EXPECT_EXAMPLES(reals);
}
END_TEST

START_TEST(quotients_are_reduced)
{
    EXPECT_EXAMPLES(quotients);
}
END_TEST

START_TEST(series_keep_their_identities)
{
    EXPECT_EXAMPLES(series);
}
END_TEST

START_TEST(polynomials_have_their_roots)
{
    EXPECT_EXAMPLES(roots);
}
END_TEST

START_TEST(what_cannot_be_answered_is_refused)
{
    EXPECT_EXAMPLES(refusals);
}
END_TEST

/* The ceiling on work is lowered, since reaching the real one takes seconds. */
START_TEST(a_search_stops_at_its_allowance)
{
    static const char claim[] = "sqrt(2*w + 2*sqrt(w^2 - 1)) == sqrt(w + 1) + sqrt(w - 1)";
    probe p = {0};
    OK(open_probe(&p));
    OK(run(&p, "w"));
    size_t stops = 0;
    for (uint64_t steps = 1;; steps += 1 + steps / 4, stops++) {
        const uint64_t outer = allow_work(ctx, steps);
        const onag_status status = run(&p, claim);
        const bool is_spent = ran_out(ctx, outer);
        EXPECT(status == (is_spent ? ONAG_LIMIT : ONAG_OK), "%s", text_of(&p.output));
        if (!is_spent) {
            break;
        }
    }
    EXPECT(stops > 10 && strcmp(text_of(&p.answer), "true") == 0, "%s after %zu stops",
           text_of(&p.answer), stops);
    close_probe(&p);
}
END_TEST

START_TEST(reals_read_back_in_every_notation)
{
    probe p = {0};
    OK(open_probe(&p));
    onag_session_set_notation(p.session, ONAG_UNICODE, true);
    onag_session_set_notation(p.session, ONAG_LATEX, true);
    OK(run(
        &p,
        "x = [2*sqrt(2)*w - 3*pi/(2*w), (1 - sqrt(5))*w^pi/2, root(2, 3)^2/w^sqrt(2), root(3, 5), "
        "(2^sqrt(2))^2*e^3, pi^e/log(2)^2, 2/(pi + e), exp(1/2)*w/(w + pi), w^exp(1/3), "
        "roots(x^5 - x - 1, x)[1]^2, roots(x^3 - pi*x - 1, x)[1], sqrt(pi + 1)^3, 2*e - 3]"));
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        string source = {0};
        OK(run(&p, "x"));
        append(&source, "x == %s", text_of(&p.printed[notation]));
        expect_answer(&p, text_of(&source), "true");
        clear(&source);
    }
    close_probe(&p);
}
END_TEST

static const char *const swept[] = {
    "(w^2 - 2)/((w - sqrt(2))*(w + 1)) == (w + sqrt(2))/(w + 1) and (w + 1)^16*(w - 1)^16 < w^32",
    "sqrt(w + 2 + 2*sqrt(w + 1)) - sqrt(w + 1) == 1",
    "exp(log(w + 1) + 1/w) == (w + 1)*exp(1/w) and log(exp(w^(w^-2/3))) > 1",
    "floor(roots(x^3 - w*x - 1, x)[2]) == -1 and birthday(exp(1/w) + sqrt(w^2 + 1)) > w",
    "exp(1/3)*exp(1/7) == exp(10/21) and decimal(roots(x^3 - sqrt(2)*x - 1, x)[1], 1) == \"1.5\"",
    "r = roots(x^3 + pi*x - 1, x)[1]; r^2 + pi == 1/r and not is_rational(log(3)/log(2))",
    "sum(roots(x^3 - w*x - 1, x)) == 0 and root(2 + sqrt(5), 3) < 2",
    "[root(pi, 3)*w/(pi + 1), sqrt(6)/(w + 1), exp(1/w)]",
};

static const char *sweeping;

static onag_status run_swept(void)
{
    probe p = {0};
    onag_status status = open_probe(&p);
    p.stops_at_errors = true;
    status = status == ONAG_OK ? run(&p, sweeping) : status;
    EXPECT(status != ONAG_OK || strstr(text_of(&p.answer), "false") == NULL, "%s is false",
           sweeping);
    close_probe(&p);
    return status;
}

START_TEST(every_fault_leaves_the_context_sound)
{
    sweeping = swept[_i];
    sweep_faults(run_swept);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("field");
    TCase *examples = add_case(suite, "examples");
    tcase_add_test(examples, reals_are_exact);
    tcase_add_test(examples, quotients_are_reduced);
    tcase_add_test(examples, series_keep_their_identities);
    tcase_add_test(examples, polynomials_have_their_roots);
    tcase_add_test(examples, what_cannot_be_answered_is_refused);
    tcase_add_test(examples, a_search_stops_at_its_allowance);
    tcase_add_test(examples, reals_read_back_in_every_notation);
    tcase_add_loop_test(add_case(suite, "faults"), every_fault_leaves_the_context_sound, 0,
                        COUNT(swept));
    return suite;
}
