/* Exact texts read back, and written texts say how they bind. */
#include "tests/support/harness.h"

#include "calc/session/session.h"
#include "calc/state/symbol.h"

#include <onag/text.h>

#include <string.h>

static probe session;

/* ---- Random source, from grammars in which @ is a smaller expression ---- */

typedef struct grammar {
    const char *const *leaves;
    const char *const *rules;
} grammar;

static const char *pick(const char *const *choices)
{
    long count = 0;
    while (choices[count] != NULL) {
        count++;
    }
    return choices[random_between(0, count - 1)];
}

static void generate(string *out, const grammar *from, int depth)
{
    for (const char *c = pick(depth > 0 ? from->rules : from->leaves); *c != '\0'; c++) {
        if (*c == '@') {
            append(out, "(");
            generate(out, from, (int)random_between(depth / 2, depth) - 1);
            append(out, ")");
        } else {
            append(out, "%c", *c);
        }
    }
}

#define CHOICES(...)                                                                               \
    (const char *const[])                                                                          \
    {                                                                                              \
        __VA_ARGS__, NULL                                                                          \
    }

static const grammar reals = {
    CHOICES("2", "1/3", "pi", "e", "sqrt(2)", "log(3)", "roots(x^5 - x - 1, x)[1]"),
    CHOICES("@ + @", "@ - @", "@*@", "@/@", "sqrt@", "root(@, 3)", "exp@", "log@", "pow(@, @)")};

static const grammar numbers = {CHOICES("w", "w + 1", "eps", "1 + eps", "w - 2", "3/2", "sqrt(2)",
                                        "pi", "w^w + w", "epsilon(0)"),
                                CHOICES("@ + @", "@ - @", "@*@", "@/@", "w^@", "sqrt@",
                                        "root(@, 3)", "exp(1/@)", "log@", "pow(@, pi)")};

static const grammar ordinals = {CHOICES("w", "2", "7", "epsilon(0)", "veblen(2, w)"),
                                 CHOICES("@ + @", "@*@", "w^@", "epsilon@", "veblen(@, @)")};

static const grammar games = {
    CHOICES("0", "1", "-2", "1/2", "*", "*3", "^", "v3*", "1*", "+-1", "tiny(2)", "miny(1)"),
    CHOICES("{@|@}", "{@, @|@}", "{@|@, @}", "@ + @", "-@", "+-@")};

static const grammar forms = {CHOICES("0", "1", "-1", "1/2", "*", "^", "value({1|0})", "1*"),
                              CHOICES("{@|@}", "{@, @|}", "@ + @", "@ - @", "-@", "@*@")};

/* ---- Reading back ---- */

static char *exact_text_of_x(void)
{
    const value x = look_up(&session.session->ev, intern(&session.session->ev, "x"));
    char *text = NULL;
    OK(x.kind == VALUE_NUMBER    ? onag_number_exact_text(ctx, &text, x.number)
       : x.kind == VALUE_ORDINAL ? onag_ordinal_exact_text(ctx, &text, x.ordinal)
       : x.kind == VALUE_GAME    ? onag_game_exact_text(ctx, &text, x.game)
       : x.kind == VALUE_MIXED   ? onag_mixed_exact_text(ctx, &text, x.mixed)
       : x.kind == VALUE_FORM    ? onag_form_exact_text(ctx, &text, x.form)
       : x.kind == VALUE_CUT     ? onag_cut_exact_text(ctx, &text, x.cut)
                                 : onag_position_exact_text(ctx, &text, x.position));
    return text;
}

/* Sets y from the exact text of x. Returns the length of that. */
static size_t read_back(const char *source)
{
    char *text = exact_text_of_x();
    string script = {0};
    append(&script, "y = %s", text);
    EXPECT(run(&session, text_of(&script)) == ONAG_OK, "%s has the text %.400s: %s", source, text,
           text_of(&session.output));
    const size_t length = strlen(text);
    clear(&script);
    onag_string_free(ctx, text);
    return length;
}

static void expect_true(const char *source, const char *claim)
{
    run(&session, claim);
    EXPECT(strcmp(text_of(&session.answer), "true") == 0, "after %s, %s gives %s", source, claim,
           text_of(&session.output));
}

static size_t expect_round_trip(const char *source, const char *claim)
{
    EXPECT(run(&session, source) == ONAG_OK, "%s: %s", source, text_of(&session.output));
    const size_t length = read_back(source);
    expect_true(source, claim);
    return length;
}

static void expect_random_round_trips(const grammar *from, const char *before, const char *after,
                                      int depth, const char *claim)
{
    enum { TRIES = 150 };
    int read = 0;
    for (int i = 0; i < TRIES; i++) {
        string source = {0};
        append(&source, "x = %s", before);
        generate(&source, from, depth);
        append(&source, "%s", after);
        if (run(&session, text_of(&source)) == ONAG_OK) {
            read_back(text_of(&source));
            expect_true(text_of(&source), claim);
            read++;
        }
        clear(&source);
    }
    ck_assert_int_gt(read, TRIES / 2);
}

START_TEST(random_numbers)
{
    expect_random_round_trips(&reals, "", "", 2, "x == y");
    expect_random_round_trips(&numbers, "", "", 2, "x == y");
    expect_random_round_trips(&ordinals, "ord(", ")", 5, "x == y");
}
END_TEST

START_TEST(random_games)
{
    expect_random_round_trips(&games, "", "", 4, "x == y");
    expect_random_round_trips(&games, "sqrt(w + 1) + (", ")", 2, "x == y");
    expect_random_round_trips(&forms, "conway(", ")", 2, "x === y");
}
END_TEST

START_TEST(series)
{
    static const char *const sources[] = {
        "x = w^sqrt(w + 1)",
        "x = log(w + 1)^3/(exp(eps) - 2)",
        "x = exp(exp(eps) - 1)",
        "x = roots(x^5 - w*x + 1, x)[1]",
        "x = roots(x^5 - w*x + 1, x)[2]^2",
        "x = roots(x^5 - w*x + 1, x)[3]",
        "x = roots(x^3 - 3*x + eps, x)[2]",
        "x = sqrt(1 + roots(x^3 + x - eps, x)[1])",
        "x = roots(x^3 + x - log(1 + eps), x)[1]",
    };
    for (size_t i = 0; i < COUNT(sources); i++) {
        expect_round_trip(sources[i], "x == y");
    }
    onag_number *unknown = NULL;
    char *text = NULL;
    OK(onag_number_unknown(ctx, &unknown));
    FAILS(onag_number_exact_text(ctx, &text, unknown), ONAG_DOMAIN);
    onag_number_release(ctx, unknown);
}
END_TEST

START_TEST(cuts_and_positions)
{
    static const char *const cuts[] = {
        "x = cut(w - 1)",
        "x = cut(pi)",
        "x = conway(w*(w + 1))",
        "x = conway({value(sqrt(w + 1) + 1/(w + 1)), 1/2|})",
        "x = conway({sqrt(w + 1) + n for n >= 0|})",
        "x = conway({1, 3, 5, ..., 21|w})",
        "x = conway({w, w^w, w^(w^w), ...|} + 1)",
        "x = conway(-{w, w^w, w^(w^w), ..., 5|})",
        "x = conway_inverse(3)",
    };
    for (size_t i = 0; i < COUNT(cuts); i++) {
        expect_round_trip(cuts[i], "x == y");
    }
    expect_round_trip("x = nim(1, 2) - domineering(2, 2) + {1|*}", "moves(x) == moves(y)");
    expect_round_trip("x = nim(1) + conway({0, 1|})", "moves(x) == moves(y)");
}
END_TEST

/* Each of the first three is abbreviated when it is printed. */
START_TEST(shared_parts_are_written_once)
{
    static const example cases[] = {
        {"x = sum({k|0} for k in 1..22)", "x == y"},
        {"f(n) := if n == 0 then 0 else conway({f(n - 1)|f(n - 1), 1}); x = f(60)", "x === y"},
        {"x = conway((1/2*3)*(3/4*2) + 1)", "birthday(x) == birthday(y)"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        ck_assert_uint_lt(expect_round_trip(cases[i].source, cases[i].expected), 200000);
    }
    expect_round_trip("f(n) := if n == 0 then w else w^f(n - 1) + w^(f(n - 1) - 1); x = f(9)",
                      "x == y");
    expect_round_trip("f(n) := if n == 0 then w else ord(w^(f(n - 1) + 1) + w^f(n - 1)); x = f(9)",
                      "x == y");
    expect_round_trip("f(n) := if n == 0 then 0 else {f(n - 1)|-n}; x = f(1000)", "x == y");
}
END_TEST

/* ---- Text for showing ---- */

static onag_text written(const char *source, onag_notation notation)
{
    OK(run(&session, source));
    const value x = look_up(&session.session->ev, intern(&session.session->ev, "x"));
    onag_text text = {0};
    OK(x.kind == VALUE_NUMBER  ? onag_number_write(ctx, &text, x.number, notation)
       : x.kind == VALUE_GAME  ? onag_game_write(ctx, &text, x.game, notation)
       : x.kind == VALUE_MIXED ? onag_mixed_write(ctx, &text, x.mixed, notation)
                               : onag_form_write(ctx, &text, x.form, notation));
    onag_string_free(ctx, text.string);
    return (onag_text){NULL, text.precedence, text.is_abbreviated};
}

START_TEST(precedence_and_abbreviation)
{
    static const struct {
        const char *source;
        onag_precedence precedence;
        bool is_abbreviated;
    } cases[] = {
        {"x = 7", ONAG_BINDS_AS_NUMERAL, false},
        {"x = 3/4", ONAG_BINDS_AS_FRACTION, false},
        {"x = -w", ONAG_BINDS_AS_SUM, false},
        {"x = 2*w", ONAG_BINDS_AS_PRODUCT, false},
        {"x = w^2", ONAG_BINDS_AS_POWER, false},
        {"x = sqrt(2)", ONAG_BINDS_AS_NAME, false},
        {"x = sqrt(w + 1)", ONAG_BINDS_AS_SUM, false},
        {"x = *2", ONAG_BINDS_AS_PRODUCT, false},
        {"x = {1|0}", ONAG_BINDS_AS_BRACES, false},
        {"x = w + *", ONAG_BINDS_AS_SUM, false},
        {"x = conway(1/2*3*3)", ONAG_BINDS_AS_ITEM, true},
        {"x = w + sum({k|0} for k in 1..22)", ONAG_BINDS_AS_SUM, true},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
            const onag_text text = written(cases[i].source, notation);
            EXPECT(text.precedence == cases[i].precedence &&
                       text.is_abbreviated == cases[i].is_abbreviated,
                   "%s", cases[i].source);
        }
    }
}
END_TEST

static onag_status write_a_long_series(void)
{
    probe own = {.stops_at_errors = true};
    onag_status status = open_probe(&own);
    status = status != ONAG_OK ? status : run(&own, "x = exp(3^500/(w + 1)) + sqrt(w + 1)");
    char *text = NULL;
    const symbol *x = status == ONAG_OK ? intern(&own.session->ev, "x") : NULL;
    if (status == ONAG_OK) {
        status = x == NULL ? finish(ctx) : onag_number_exact_text(ctx, &text, x->global.number);
    }
    EXPECT(status != ONAG_OK || (text != NULL && strstr(text, "for s1 in") != NULL),
           "%s names nothing", text);
    onag_string_free(ctx, text);
    close_probe(&own);
    return status;
}

START_TEST(failures_lose_nothing)
{
    sweep_faults(write_a_long_series);
}
END_TEST

static void open_session(void)
{
    OK(open_probe(&session));
}

static void close_session(void)
{
    close_probe(&session);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("exact text");
    TCase *tests = add_case(suite, "reading back");
    tcase_add_checked_fixture(tests, open_session, close_session);
    tcase_add_test(tests, random_numbers);
    tcase_add_test(tests, random_games);
    tcase_add_test(tests, series);
    tcase_add_test(tests, cuts_and_positions);
    tcase_add_test(tests, shared_parts_are_written_once);
    tcase_add_test(tests, precedence_and_abbreviation);
    tcase_add_test(add_case(suite, "faults"), failures_lose_nothing);
    return suite;
}
