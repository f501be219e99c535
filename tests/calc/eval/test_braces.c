/* Braces in the language. Each row is a statement and its result, or ! and the kind of its error.
 */
#include "tests/support/support.h"

#include <onag/session.h>

#include <stdio.h>
#include <string.h>

enum { ANSWER_SIZE = 2048 };

typedef struct answer {
    onag_notation notation;
    char text[ANSWER_SIZE];
    char note[ANSWER_SIZE];
} answer;

typedef struct row {
    const char *input;
    const char *expected;
} row;

static bool record(void *data, const onag_result *result)
{
    answer *got = data;
    if (result->status != ONAG_OK) {
        (void)snprintf(got->text, ANSWER_SIZE, "!%s", onag_status_name(result->status));
    } else if (result->kind != NULL) {
        (void)snprintf(got->text, ANSWER_SIZE, "%s", result->text[got->notation]);
    }
    (void)snprintf(got->note, ANSWER_SIZE, "%s", result->note_count > 0 ? result->notes[0] : "");
    return true;
}

static onag_status run(answer *got, const char *input, onag_notation notation)
{
    *got = (answer){.notation = notation};
    onag_session *session = NULL;
    onag_status status = onag_session_new(ctx, &session, record, got);
    if (status == ONAG_OK) {
        onag_session_set_notation(session, notation, true);
        status = onag_session_run(ctx, session, input, strlen(input));
    }
    onag_session_free(ctx, session);
    return status;
}

static void expect_rows(const row *rows)
{
    for (; rows->input != NULL; rows++) {
        answer got;
        run(&got, rows->input, ONAG_ASCII);
        EXPECT(strcmp(got.text, rows->expected) == 0, "%s gives %s, not %s", rows->input, got.text,
               rows->expected);
    }
}

START_TEST(single_options)
{
    expect_rows((const row[]){
        {"{|}", "0"},
        {"{6/8|7/8}", "13/16"},
        {"{0|1/2^1000} == 1/2^1001", "true"},
        {"{[0, [1, 2]], {5}|}", "6"},
        {"{pi|22/7}", "1609/512"},
        {"{w|3*w}", "w + 1"},
        {"{1/w|2/w}", "3/(2*w)"},
        {"{epsilon(0)|}", "epsilon(0) + 1"},
        {"{epsilon(0) - 1|epsilon(1)}", "epsilon(0)"},
        {"{-epsilon(1)|-epsilon(0)}", "-epsilon(0) - 1"},
        {"{0|1/epsilon(0)}", "1/(2*epsilon(0))"},
        {"+-{1, 1*}", "+-{1, 1*}"},
        {"{true|}", "!domain"},
        {NULL, NULL},
    });
}
END_TEST

START_TEST(endless_common_heads)
{
    expect_rows((const row[]){
        {"q = 1/(w + 1); {q|q + w^-w} - q", "1/(2*w^w)"},
        {"q = 1/(w + 1); {q - w^-n for n >= 0|q + w^-n for n >= 0}", "1/(w + 1)"},
        {"q = 1/(1 - 1/w - w^-w); {q - w^-n for n >= 0|q + w^-n for n >= 0}", "w/(w - 1)"},
        {"q = 1/(1 - 1/w - w^-w); {q - w^(-n*w) for n >= 0|q + w^(-n*w) for n >= 0} == q", "true"},
        {"q = 1/(w + 1); {q - w^(1/n - 3) for n >= 1|q + w^(1/n - 3) for n >= 1}", "1/w - 1/w^2"},
        {"{sqrt(w + 1)|sqrt(w + 2)}", "w^(1/2) + 1/w^(1/2) - 1/w"},
        {"q = exp(1/w); {q - w^-n for n >= 0|q + w^-n for n >= 0} == q", "true"},
        {"q = sqrt(w + 1); {q - w^(1/n - 1) for n >= 1|q + w^(1/n - 1) for n >= 1}",
         "w^(1/2) + 1/(2*w^(1/2))"},
        {NULL, NULL},
    });
}
END_TEST

START_TEST(general_terms)
{
    expect_rows((const row[]){
        {"{n*(10^12 - n) for n >= 0|} == 25*10^22 + 1", "true"},
        {"{(n - 10^12)*2^n + n for n >= 0|}", "w"},
        {"{n^100/2^n for n >= 0|} == floor(144^100/2^144) + 1", "true"},
        {"{|2^n - n^10 for n >= 0} == 2^56 - 56^10 - 1", "true"},
        {"{n^4 - pi^n for n >= 0|}", "335"},
        {"{1/(n - 10^12) for n >= 0|}", "!domain"},
        {"{(n^2 - 4)/(n - 2) for n >= 0|}", "!domain"},
        {"{1/(2^n - 1024) for n >= 0|}", "!domain"},
        {"{1/((2^n - 8)*(2^n - 1024)) for n >= 0|}", "!domain"},
        {"{1/(w^n - w^7) for n >= 0|}", "!domain"},
        {"{1/(n - n) for n >= 0|}", "!domain"},
        {"{1/(2*n - 2001) for n >= 0|}", "2"},
        {"{w^(5 - n) + n*w^2 for n >= 0|}", "w^5 + 1"},
        {"{1/(w + n) for n >= 0|1/w + 1/w^2}", "1/w + 1/(2*w^2)"},
        {"{0|1/(w + n) for n >= 0}", "1/(2*w)"},
        {"{(-1)^n*n for n >= 0|}", "w"},
        {"{floor(n/3) - n/3 for n >= 0|1}", "1/2"},
        {"{(w/2)^n for n >= 0|}", "w^w"},
        {"{sqrt(2^n) for n >= 0|root(w, n) for n >= 1}", "w^(1/w)"},
        {"{exp(n*w) for n >= 0|}", "w^(w^2)"},
        {"{pow(2, n) for n >= 0|pow(w, 3 - n) + w for n >= 0}", "w"},
        {"{(w^n)^n for n >= 0|}", "w^w"},
        {"{n^2 for n >= -3|}", "w"},
        {"{-n^2 for n >= -3|}", "1"},
        {"{n - n for n >= 0|}", "1"},
        {"{* for n >= 0|*}", "0"},
        {"f(k) := 1/2^k; {0|f(n) for n >= 0}", "1/w"},
        {"{(1 + 1/n)^n for n >= 1|}", "3"},
        {"{{n|} for n >= 0|}", "!unsupported"},
        {"{{m*n for m >= 0|} for n >= 0|}", "!unsupported"},
        {"{n + * for n >= 0|}", "!unsupported"},
        {"{[n] for n >= 0|}", "!domain"},
        {"{n for n >= 1/2|}", "!domain"},
        {"{sum([n^k for k in 0..1024]) for n >= 0|}", "!limit"},
        {"{n^(2^64) for n >= 0|}", "!limit"},
        {"f(x, k) := if k == 0 then x else f(x*x, k - 1); {f(n, 17) for n >= 0|}", "!limit"},
        {"{(n - 5)^-2 for n >= 0|}", "!domain"},
        {NULL, NULL},
    });
}
END_TEST

START_TEST(monotone_functions_of_a_term)
{
    expect_rows((const row[]){
        {"{sqrt(n) for n >= 0|}", "w"},
        {"{0|1/sqrt(n) for n >= 1}", "1/w"},
        {"{sqrt(n*(100 - n)) for n >= 0|}", "!domain"},
        {"{sqrt(100 - 99*n/(n + 1)) for n >= 0|}", "11"},
        {"{sqrt(2 - 1/n) for n >= 1|sqrt(2 + 1/n) for n >= 1}", "sqrt(2)"},
        {"{sqrt(w + n) for n >= 0|sqrt(w) + w^(1/2)/2^n for n >= 0}", "w^(1/2) + 1"},
        {"{sqrt(w + n) for n >= 0|sqrt(w) + 1/2^n for n >= 0}", "w^(1/2) + 1/w^(1/4)"},
        {"{n for n >= 0|sqrt(w/n) for n >= 1}", "w^(1/4)"},
        {"{2^(2^n) for n >= 0|}", "w"},
        {"{0|2^(-n^2) for n >= 0}", "1/w"},
        {"{(1/2)^(1/n) for n >= 1|1}", "1 - 1/w"},
        {"{e|exp(1 + 1/n) for n >= 1}", "e + 1/w"},
        {"{(w + 1)^n for n >= 0|}", "w^w"},
        {"{0|(eps + eps^2)^n for n >= 0}", "1/w^w"},
        {"{3 - sqrt(n)/(-2) for n >= 0|}", "w"},
        {"{(1 + eps)^n for n >= 0|}", "2"},
        {"{1/sqrt(n) for n >= 0|}", "!domain"},
        {NULL, NULL},
    });
}
END_TEST

START_TEST(floors)
{
    expect_rows((const row[]){
        {"{floor(pi*10^n)/10^n for n >= 0|(floor(pi*10^n) + 1)/10^n for n >= 0}", "pi"},
        {"{floor(2^n/3)/2^n for n >= 0|1/3}", "1/3 - 1/w"},
        {"{floor(2^n*5/8)/2^n for n >= 0|3/4}", "11/16"},
        {"{floor(10^n/5)/10^n for n >= 0|1/5 + eps}", "1/5 + 1/(2*w)"},
        {"{ceil(pi*2^n)/2^n*w + n for n >= 0|}", "4*w + 1"},
        {"{ceil(2^n*15/17)/2^n*w + n for n >= 0|}", "w + 4"},
        {"{0|(ceil(e*2^n) - floor(e*2^n))/2^n for n >= 0}", "1/w"},
        {"{w^(floor(2^n/3)/2^n) + n*w^(floor(2^n/3)/2^n) for n >= 0|w^(1/3)}", "w^(1/3) - 1"},
        {"{1/floor(2^n/9) for n >= 0|}", "!domain"},
        {"{pi*2^n - floor(pi*2^n) for n >= 0|}", "!undecided"},
        {"{0|floor(2^n/3)/2^n - 1/3 + 1/4^n for n >= 0}", "{0|-1/12}"},
        {"{floor(n^2/3) for n >= 0|}", "w"},
        {NULL, NULL},
    });
}
END_TEST

START_TEST(patterns_are_read_by_the_first_law_that_fits)
{
    static const row readings[] = {
        {"0, 1", "n"},
        {"5, 3, 1", "5 - 2*n"},
        {"1, -2, 4", "(-2)^n"},
        {"1/2, 1/4, 1/8", "1/(2*2^n)"},
        {"1/2, 1/3", "1/(n + 2)"},
        {"1/2, 2/3, 3/4", "(n + 1)/(n + 2)"},
        {"0.3, 0.33, 0.333", "1/3 - 1/(30*10^n)"},
        {"2, 1, 2/3", "2/(n + 1)"},
        {"1/3, 2/4, 3/5, 4/6", "(n + 1)/(n + 3)"},
        {"1, 4, 9, 16", "n^2 + 2*n + 1"},
        {"1, 3, 7, 15", "2*2^n - 1"},
        {"pi, 2*pi, 3*pi", "pi*n + pi"},
        {"w, w - 1, w - 2", "w - n"},
        {"w, w^2", "w^(n + 1)"},
        {"w^2, w^3 + 1, w^4 + 2", "w^(n + 2) + n"},
        {"1/(w + 1), 1/(w + 2)", "1/(w + n + 1)"},
    };
    for (size_t i = 0; i < sizeof readings / sizeof *readings; i++) {
        char input[ANSWER_SIZE];
        char note[ANSWER_SIZE];
        answer got;
        (void)snprintf(input, sizeof input, "{%s, ...|}", readings[i].input);
        (void)snprintf(note, sizeof note, " as %s for n >= 0", readings[i].expected);
        OK(run(&got, input, ONAG_ASCII));
        EXPECT(strstr(got.note, note) != NULL, "%s", got.note);
    }
}
END_TEST

START_TEST(dots)
{
    expect_rows((const row[]){
        {"{1, 2, ..., 10^12|}", "1000000000001"},
        {"{1, 3, ..., 10|}", "w"},
        {"{1, 2, ..., 5|0}", "{5|0}"},
        {"{0, 1, 2, ..., w, w + 1, ...|}", "2*w"},
        {"{1, 2, ..., 10, 20, ...|}", "w"},
        {"{0|..., 1/4, 1/2, 1}", "1/w"},
        {"{0|1/8, ..., 1/2, 1}", "1/16"},
        {"{*, 0, 1, 2, ...|}", "w"},
        {"{0|1/20, 1/21, ..., 1/n, ...}", "1/w"},
        {"{0|..., 1/2^n, ..., 2, 4}", "1/w"},
        {"{1, ..., n^2, ..., 49|}", "50"},
        {"{|-w, -w^w, -w^w^w, ...}", "-epsilon(0)"},
        {"{0|1/w, 1/w^w, 1/w^w^w, ...}", "1/epsilon(0)"},
        {"{2*w + 1, 2*w^w + 1, 2*w^w^w + 1, ...|}", "epsilon(0)"},
        {"a = epsilon(0) + 1; {a, w^a, w^w^a, ...|}", "epsilon(1)"},
        {"a = veblen(2, 0) + 1; {a, w^a, w^w^a, ...|} == epsilon(a)", "true"},
        {"{1, w, w^w, ..., w^w^w^w|}", "w^(w^(w^w)) + 1"},
        {"{1, w, w^w, ...|epsilon(0)/w}", "w^(epsilon(0) - 1) - 1"},
        {"{0|1, w, w^w, ...}", "1/2"},
        {"{w, w^w, w^w^w, ..., 1, w, w^w, ...|}", "epsilon(0)"},
        {"{[k^2 for k in 0..99], ...|}", "w"},
        {"{[k^2 for k in 0..99], 0, ...|}", "!syntax"},
        {"+-{1, 1/2, 1/3, ...}", "+-1"},
        {"{1, ...|}", "!syntax"},
        {"{...|}", "!syntax"},
        {"{1/2, 1, ...|}", "!syntax"},
        {"{1/3, 2/5, ...|}", "!syntax"},
        {"{1, 4, 9, ...|}", "!syntax"},
        {"{2, 3, 5, 7, 11, ...|}", "!syntax"},
        {"{0|1/2, 1/5, ..., 1/2^n, ...}", "!syntax"},
        {"{0|..., 1/2^n, ...}", "!syntax"},
        {"{*, *2, *3, ...|}", "!unsupported"},
        {NULL, NULL},
    });
}
END_TEST

START_TEST(numbers_beside_games)
{
    expect_rows((const row[]){
        {"{w|w}", "w + *"},
        {"{w + 2|w}", "w + 1 + +-1"},
        {"{w + *|w + *}", "w"},
        {"{0|eps + *}", "1/w"},
        {"{w, 0, *, n for n >= 0|w, w^2}", "w + *"},
        {"{0, 1/3 + +-5|0}", "*"},
        {"{1/n for n >= 1|0}", "{1|0}"},
        {"-(w + ^) - (1 - w)", "-1v"},
        {"[outcome(eps + +-1), outcome(eps + *), outcome(1/3 - 1*)]", "[\"N\", \"L\", \"R\"]"},
        {"{w|0}", "{w|0}"},
        {"{eps|0}", "{1/w|0}"},
        {"{0, 1, 2, ...|5}", "!unsupported"},
        {"{1/3, +-1|1/3 - 9}", "{1/3, +-1|-26/3}"},
        {"{1|1/n for n >= 1}", "!unsupported"},
        {NULL, NULL},
    });
}
END_TEST

START_TEST(cuts_as_forms)
{
    expect_rows((const row[]){
        {"cut(0)", "{|}"},
        {"cut(^)", "{0|*}"},
        {"cut(1/2 + eps)", "{1/2|1/2 + 1/2^n for n >= 2}"},
        {"cut(w^w - 1/w)", "{w^w - 1/2^n for n >= 0|w^w}"},
        {"cut(1/3 + eps)", "{1/3|ceil(2^n/3)/2^n for n >= 0}"},
        {"cut(epsilon(0))", "{w, w^w, w^(w^w), ...|}"},
        {"value(cut(1/(w + 1))) == 1/(w + 1)", "true"},
        {"cut(w + *)", "!unsupported"},
        {"conway_inverse(2)", "{0|1}"},
        {"value(conway_inverse(-w))", "-1/w"},
        {"conway_inverse(2*w)", "!unsupported"},
        {"cut(w) === conway({n for n >= 0|})", "true"},
        {"cut(w) === conway({n for n >= 1|})", "!undecided"},
        {"left(conway({1, 3, ..., 7|}))", "[1, 3, 5, 7]"},
        {"(w + 1)*eps === eps*(1 + w)", "true"},
        {"conway_inverse(3) === conway_inverse(3)", "true"},
        {"value(conway({1, w, w^w, ...|}*2))", "2*epsilon(0)"},
        {"conway({1, 2, ..., 5000000|})", "!limit"},
        {"left(cut(w))", "!unsupported"},
        {NULL, NULL},
    });
}
END_TEST

START_TEST(printed_cuts_read_back_in_every_notation)
{
    static const char *const forms[] = {"cut(pi*w^(1/3) - w^(-w/2))", "cut(-2*w^(-5/3)/3)",
                                        "conway((1 - w)*(3*eps/2))", "conway_inverse(-11/4)",
                                        "conway({-(-2)^n/3^n for n >= -2|4, 8, ..., 2^n, ...})"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
            answer got;
            char claim[2 * ANSWER_SIZE];
            OK(run(&got, forms[i], notation));
            (void)snprintf(claim, sizeof claim, "%s == %s", got.text, forms[i]);
            expect_rows((const row[]){{claim, "true"}, {NULL, NULL}});
        }
    }
}
END_TEST

START_TEST(working_names_each_bound)
{
    static const row phrases[] = {
        {"explain(w*eps)", "right, from xL = n for n >= 0 and yR = 1/2^n for n >= 0"},
        {"explain(w + eps)", "approach w from above, to within any positive real, and"},
        {"explain({n*(10 - n) for n >= 0|})", "the greatest left option is 25, at n = 5"},
        {"explain({w + n for n >= 0|w + w^(1/n) for n >= 1})", "from day 0, until day w"},
        {"explain({w, w^w, w^w^w, ...|})", "pass every ordinal less than epsilon(0)"},
    };
    for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++) {
        answer got;
        OK(run(&got, phrases[i].input, ONAG_ASCII));
        EXPECT(strstr(got.text, phrases[i].expected) != NULL, "%s", got.text);
    }
}
END_TEST

static const row faulty_work[] = {
    {"{1, 2, ..., 9|w, w - 1, ...}", "10"},
    {"{(-1)^n/(n - 2^n) for n >= 0|}", "2"},
    {"{w^(floor(2^n/3)/2^n) for n >= 0|}", "w"},
    {"{|-1, -w, -w^w, ...}", "-epsilon(0)"},
    {"{w*1 + *|w} + * < w + 1", "true"},
    {"value(cut(w/2 - 1)) + value(conway_inverse(-2))", "w/2 - 3/2"},
};

static const row *faulty_row;

static onag_status run_faulty_row(void)
{
    answer got;
    const onag_status status = run(&got, faulty_row->input, ONAG_ASCII);
    EXPECT(status != ONAG_OK || strcmp(got.text, faulty_row->expected) == 0, "%s", got.text);
    return status;
}

START_TEST(faults)
{
    faulty_row = &faulty_work[_i];
    sweep_faults(run_faulty_row);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("braces");
    TCase *cases = add_case(suite, "language");
    tcase_add_test(cases, single_options);
    tcase_add_test(cases, endless_common_heads);
    tcase_add_test(cases, general_terms);
    tcase_add_test(cases, monotone_functions_of_a_term);
    tcase_add_test(cases, floors);
    tcase_add_test(cases, patterns_are_read_by_the_first_law_that_fits);
    tcase_add_test(cases, dots);
    tcase_add_test(cases, numbers_beside_games);
    tcase_add_test(cases, cuts_as_forms);
    tcase_add_test(cases, printed_cuts_read_back_in_every_notation);
    tcase_add_test(cases, working_names_each_bound);
    tcase_add_loop_test(cases, faults, 0, sizeof faulty_work / sizeof *faulty_work);
    return suite;
}
