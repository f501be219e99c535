/* Sessions: encodings, places of errors, limits, and recovery from failure. */
#include "tests/support/harness.h"

#include "calc/syntax/parser.h"

#include <string.h>

#include <iconv.h>
#include <pthread.h>

/* ---- Encodings ---- */

static const char script[] =
    "x = {0,\n  1 | 2} # a comment; with ( and \"\n\n𝜔 + x; len(\"#;(\")\n1/0";
static const char script_output[] = "w + 3/2\n3\nerror (domain): division by zero\n";

static void expect_script(const char *bytes, size_t length, size_t piece)
{
    probe p;
    OK(open_probe(&p));
    for (; length > piece; bytes += piece, length -= piece) {
        (void)!onag_session_feed(ctx, p.session, bytes, piece);
    }
    (void)!onag_session_run(ctx, p.session, bytes, length);
    EXPECT(strcmp(text_of(&p.output), script_output) == 0, "pieces of %zu gave %s", piece,
           text_of(&p.output));
    EXPECT(p.result.line == 5 && p.result.column == 2, "at %zu:%zu", p.result.line,
           p.result.column);
    close_probe(&p);
}

static void expect_script_in(const char *encoding, string *text)
{
    char bytes[1024];
    char *in = text->bytes;
    char *out = bytes;
    size_t in_left = text->length;
    size_t out_left = sizeof bytes;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    EXPECT(iconv(converter, &in, &in_left, &out, &out_left) == 0, "no %s", encoding);
    iconv_close(converter);
    for (size_t piece = 1; piece < sizeof bytes; piece *= 3) {
        expect_script(bytes, sizeof bytes - out_left, piece);
    }
}

START_TEST(a_script_reads_alike_however_it_was_saved)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                            "UTF-32BE"};
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    static const char *const spaces[] = {" ", "\u00A0", "\t\u200B"};
    for (size_t style = 0; style < 2 * COUNT(line_ends); style++) {
        const bool has_mark = style % 2 == 0;
        string text = {0};
        append(&text, "%s", has_mark ? "\uFEFF" : "");
        for (const char *c = script; *c != '\0'; c++) {
            const char plain[] = {*c, '\0'};
            append(&text, "%s",
                   *c == '\n'  ? line_ends[style / 2]
                   : *c == ' ' ? spaces[style / 2]
                               : plain);
        }
        for (size_t i = 0; i < (has_mark ? COUNT(encodings) : 3); i++) {
            expect_script_in(encodings[i], &text);
        }
        clear(&text);
    }
}
END_TEST

START_TEST(bytes_that_are_not_utf8_are_windows_text_or_an_error)
{
    static const example examples[] = {
        {"2\xD7w\xB2\xA0\x96 \xBD # caf\xE9", "2*w^2 - 1/2"},
        {"{0, 1, 2, \x85|}", "w"},
        {"len(\x93xy\x94)", "2"},
        {"1 + \x01", "!syntax not text"},
        {"1 + \x81", "!syntax not text"},
        {"\"\x80\x82\x83\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8E\x91\x92\x95\x96\x97\x98\x99\x9A\x9B"
         "\x9C\x9E\x9F\"",
         "€‚ƒ…†‡ˆ‰Š‹ŒŽ‘’•–—˜™š›œžŸ"},
        {"len(\x84xy\x93)", "2"},
        {"\"ω\xED\xA0\x80\xE0\x80\x80ω\"", "ωí €à€€ω"},
        {"1 + \xE2\x88", "!syntax"},
        {"\xFF\xFE"
         "1",
         "!syntax"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

/* ---- Reports ---- */

START_TEST(an_error_points_at_its_place)
{
    static const struct {
        const char *source;
        size_t line;
        size_t column;
        const char *excerpt;
    } errors[] = {
        {"1/0", 1, 2, "1/0"},
        {"ω²; ω + nosuch; 3", 1, 9, "ω²; ω + nosuch; 3"},
        {"1\n{0,\n 2*(3 +) |}", 3, 8, " 2*(3 +) |}"},
        {"x = [1,\n2", 1, 5, "x = [1,"},
        {"1 +  ", 1, 4, "1 +  "},
        {"f(x) := 1/x\n2 + f(0)", 2, 5, "2 + f(0)"},
        {"1 + sqrt(4 + ^)", 1, 10, "1 + sqrt(4 + ^)"},
        {"1 < 2 < true", 1, 7, "1 < 2 < true"},
        {"  1 @", 1, 5, "  1 @"},
    };
    probe p;
    OK(open_probe(&p));
    for (size_t i = 0; i < COUNT(errors); i++) {
        run(&p, errors[i].source);
        EXPECT(p.result.line == errors[i].line && p.result.column == errors[i].column &&
                   p.result.excerpt_column == errors[i].column &&
                   strcmp(text_of(&p.excerpt), errors[i].excerpt) == 0,
               "%s: at %zu:%zu in %s", errors[i].source, p.result.line, p.result.column,
               text_of(&p.excerpt));
    }
    close_probe(&p);
}
END_TEST

START_TEST(an_error_quotes_only_the_neighbourhood)
{
    string source = {0};
    append_repeated(&source, "ω+", 5000);
    append(&source, "1/0");
    append_repeated(&source, "+1", 5000);
    probe p;
    OK(open_probe(&p));
    FAILS(run(&p, source.bytes), ONAG_DOMAIN);
    const char *place = p.excerpt.bytes;
    for (size_t column = 1; column < p.result.excerpt_column; column++) {
        place += strncmp(place, "ω", strlen("ω")) == 0 ? strlen("ω") : 1;
    }
    EXPECT(p.result.column == 10002 && p.excerpt.length < 200 && strncmp(place, "/0", 2) == 0,
           "column %zu in %s", p.result.column, p.excerpt.bytes);
    close_probe(&p);
    clear(&source);
}
END_TEST

START_TEST(a_result_has_its_kind)
{
    static const example kinds[] = {
        {"1 < 2", "boolean"},    {"{0|1}", "number"}, {"birthday(w)", "ordinal"},
        {"*", "game"},           {"w + *", "game"},   {"conway(1 + 1)", "form"},
        {"cut(w)", "form"},      {"1..2", "list"},    {"outcome(0)", "text"},
        {"nim(1, 1)", "number"}, {"nim(2)", "game"},  {"(w + *) - *", "number"},
    };
    probe p;
    OK(open_probe(&p));
    for (size_t i = 0; i < COUNT(kinds); i++) {
        OK(run(&p, kinds[i].source));
        EXPECT(strcmp(p.result.kind, kinds[i].expected) == 0, "%s is %s", kinds[i].source,
               p.result.kind);
    }
    close_probe(&p);
}
END_TEST

START_TEST(an_ordinal_session_reads_every_statement_inside_ord)
{
    probe p;
    OK(open_probe(&p));
    onag_session_set_ordinal(p.session, true);
    expect_answer(&p, "x = 1 + w; f(a) := 1 + a; [x*2, f(w), 2^w == w]", "[w*2, w, true]");
    expect_answer(&p, "1/2", "!domain");
    close_probe(&p);
}
END_TEST

START_TEST(an_open_bracket_waits_for_more)
{
    probe p;
    OK(open_probe(&p));
    OK(onag_session_feed(ctx, p.session, "{0|\n", 4));
    EXPECT(onag_session_is_waiting(p.session), "a brace is open");
    OK(onag_session_feed(ctx, p.session, "1}\n(\n", 5));
    EXPECT(strcmp(text_of(&p.answer), "1/2") == 0, "got %s", text_of(&p.answer));
    onag_session_discard(p.session);
    EXPECT(!onag_session_is_waiting(p.session), "the parenthesis was dropped");
    expect_answer(&p, "2", "2");
    close_probe(&p);
}
END_TEST

START_TEST(names_are_completed)
{
    static const example completions[] = {
        {"birt", "birth\nbirthday(\n"}, {"LeftSt", ""},     {"left_st", "left_stop(\n"},
        {"Sorte", "Sorted(\n"},         {"ome", "omega\n"}, {"qq", ""}};
    probe p;
    OK(open_probe(&p));
    OK(run(&p, "birth = 1"));
    char *names = NULL;
    for (size_t i = 0; i < COUNT(completions); i++) {
        OK(onag_session_complete(ctx, &names, p.session, completions[i].source));
        EXPECT(strcmp(names, completions[i].expected) == 0, "%s gave %s", completions[i].source,
               names);
    }
    onag_string_free(ctx, names);
    close_probe(&p);
}
END_TEST

/* ---- Limits ---- */

static void expect_nested(const char *before, const char *middle, const char *after, size_t count,
                          const char *expected)
{
    string source = {0};
    append_repeated(&source, before, count);
    append(&source, "%s", middle);
    append_repeated(&source, after, count);
    expect_examples(&(example){source.bytes, expected}, 1);
    clear(&source);
}

static void *nest_deeply(void *unused)
{
    expect_nested("{", "0", "|}", 2000, "2000");
    expect_nested("(", "1", ")", 2000, "1");
    expect_nested("1+", "0", "", 20000, "20000");
    static const char *const nestings[][2] = {
        {"{", "|}"}, {"(", ")"},     {"-", ""},
        {"2^", ""},  {"not ", ""},   {"", ".abs"},
        {"", "⊕1"},  {"\\sqrt", ""}, {"if true then ", " else 1"}};
    for (size_t i = 0; i < COUNT(nestings); i++) {
        expect_nested(nestings[i][0], "1", nestings[i][1], MAX_NESTING + 1, "!limit");
    }
    return unused;
}

START_TEST(deep_nesting_works_or_is_refused)
{
    enum { STACK_BYTES = 32 << 20 };
    pthread_attr_t attributes;
    pthread_t thread;
    EXPECT(pthread_attr_init(&attributes) == 0 &&
               pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
               pthread_create(&thread, &attributes, nest_deeply, NULL) == 0 &&
               pthread_join(thread, NULL) == 0,
           "no thread");
    pthread_attr_destroy(&attributes);
}
END_TEST

START_TEST(what_is_too_large_is_refused)
{
    static const example examples[] = {
        {"f(n) := f(n + 1); f(0)", "!limit"},
        {"1..10^15", "!limit items in a list"},
        {"2^2^2^2^2^2", "!limit"},
        {"series((w + 1)^(10^9), 10^9)", "!limit"},
        {"day(60)", "!limit"},
        {"games(4)", "!limit"},
        {"decimal(pi, 10^12)", "!limit"},
        {"\"ab\"*10^30", "!limit"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

/* ---- Failure ---- */

START_TEST(a_failed_statement_leaves_no_trace)
{
    probe p;
    OK(open_probe(&p));
    OK(run(&p, "f(n) := if n == 0 then 0 else {n | f(n - 1), -n}; x = {5|{1|0}}; y = 1"));
    OK(run(&p, "len([{k|-k} for k in 1..20000])"));
    const size_t memory = onag_context_memory(ctx);
    FAILS(run(&p, "y = [f(40), [{k|{0|-k}} for k in 1..40000], 1/0]"), ONAG_DOMAIN);
    EXPECT(onag_context_memory(ctx) <= memory + memory / 2, "%zu bytes, after %zu",
           onag_context_memory(ctx), memory);
    /* New games take the handles that were freed, so a stale memo would show. */
    expect_answer(&p,
                  "[{k|-3k} for k in 1..50]; [x, y, f(40) == {40 | f(39), -40}, left_stop(f(40))]",
                  "[{5|{1|0}}, 1, true, 40]");
    close_probe(&p);
}
END_TEST

START_TEST(budgets_stop_one_statement_only)
{
    static const char endless[] = "len([0 for a, b, c, d in 1..1000 if a < 0])";
    probe p;
    OK(open_probe(&p));
    onag_context_set_timeout(ctx, 0.02);
    expect_answer(&p, endless, "!limit time limit");
    onag_context_set_timeout(ctx, 0);
    onag_context_interrupt(ctx);
    expect_answer(&p, endless, "!limit interrupted");
    onag_context_set_max_memory(ctx, onag_context_memory(ctx) + 200000);
    expect_answer(&p, "len(1..100000)", "!limit memory limit");
    expect_answer(&p, "len([0 for a, b in 1..200 if a*b + 1 < 0])", "0");
    expect_nested(" ", "1", "", 300000, "!limit memory limit");
    close_probe(&p);
}
END_TEST

static const example *swept;

static onag_status run_swept(void)
{
    probe p;
    onag_status status = open_probe(&p);
    if (status == ONAG_OK) {
        onag_session_set_notation(p.session, ONAG_LATEX, true);
        status = run(&p, swept->source);
    }
    EXPECT(status != ONAG_OK || strcmp(text_of(&p.answer), swept->expected) == 0, "%s gave %s",
           swept->source, text_of(&p.answer));
    close_probe(&p);
    return status;
}

static const example swept_examples[] = {
    {"f(n) := if n == 0 then 1 else {0|f(n - 1)}; x = f(2); [x, f(2)][2]", "1/4"},
    {"2ω² − ¾ + \\frac{1}{2} + 0.25 - w + 3+-1 > 0 and not false", "true"},
    {"unique(sort([x + y for x, y in [*, 1] if true]) + [w*, 2*(w*), \"a\"*2])[5]", "2*w"},
    {"max(1..2) + sum([^, (*2)*(*3), 1 : 1]) + {3||2|1} <> 0", "false"},
    {"{0, 1, 2, ...|w/2^n for n > 0}", "w^(1/2)"},
    {"[is_limit(1 + w), ord(2^w), value(conway(1*(1/2))), outcome(nim(1) - 1)]",
     "[false, w, 1/2, \"R\"]"},
    {"check(x + 0 === x, [0, *])", "holds: 2 cases"},
    {"help len; 1", "1"},
    {"\\max\\{1, 2\\}", "2"},
    {"{iterate(exp, 0, n) for n >= 0|}", "w"},
};

START_TEST(a_statement_survives_every_fault)
{
    swept = &swept_examples[_i];
    sweep_faults(run_swept);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("session");
    TCase *session = add_case(suite, "session");
    tcase_add_test(session, a_script_reads_alike_however_it_was_saved);
    tcase_add_test(session, bytes_that_are_not_utf8_are_windows_text_or_an_error);
    tcase_add_test(session, an_error_points_at_its_place);
    tcase_add_test(session, an_error_quotes_only_the_neighbourhood);
    tcase_add_test(session, a_result_has_its_kind);
    tcase_add_test(session, an_ordinal_session_reads_every_statement_inside_ord);
    tcase_add_test(session, an_open_bracket_waits_for_more);
    tcase_add_test(session, names_are_completed);
    tcase_add_test(session, a_failed_statement_leaves_no_trace);
    tcase_add_test(session, budgets_stop_one_statement_only);
    tcase_add_loop_test(session, a_statement_survives_every_fault, 0, COUNT(swept_examples));

    TCase *limits = add_case(suite, "limits");
    tcase_set_tags(limits, "deep");
    tcase_add_test(limits, deep_nesting_works_or_is_refused);
    tcase_add_test(limits, what_is_too_large_is_refused);
    return suite;
}
