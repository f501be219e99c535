/* Values as a program holds them: making, asking, computing, storing. */
#include "tests/support/harness.h"

#include "calc/value/kind.h"

#include <onag/onag.h>

#include <string.h>

static onag_session *session;

static void open_session(void)
{
    OK(onag_session_new(ctx, &session, NULL, NULL));
}

static void close_session(void)
{
    onag_session_free(ctx, session);
    session = NULL;
}

static onag_value *evaluated(const char *text)
{
    onag_value *v = NULL;
    EXPECT(onag_session_evaluate(ctx, &v, session, text, NULL, NULL, 0) == ONAG_OK, "%s: %s", text,
           onag_context_message(ctx));
    return v;
}

/* Releases the value. */
static void expect_text(onag_value *v, const char *expected)
{
    char *text = NULL;
    OK(onag_value_to_string(ctx, &text, v, ONAG_ASCII));
    ck_assert_str_eq(text, expected);
    onag_string_free(ctx, text);
    onag_value_release(ctx, v);
}

static bool compares(onag_comparison comparison, const onag_value *a, const onag_value *b)
{
    bool is_true = false;
    OK(onag_session_compare(ctx, &is_true, session, comparison, a, b));
    return is_true;
}

static onag_value *called(const char *name, const onag_value *argument)
{
    onag_value *v = NULL;
    OK(onag_session_call(ctx, &v, session, name, &argument, 1));
    return v;
}

static onag_value *read_back(const onag_value *v)
{
    char *text = NULL;
    onag_value *copy = NULL;
    OK(onag_value_exact_text(ctx, &text, v));
    EXPECT(onag_value_read(ctx, &copy, text) == ONAG_OK, "%s: %s", text, onag_context_message(ctx));
    onag_string_free(ctx, text);
    return copy;
}

static const example samples[] = {
    {"1 < 2", "boolean"},
    {"sqrt(w + 1) + pi", "number"},
    {"ord(w*2 + 1)", "ordinal"},
    {"{2|-1} + ^*", "game"},
    {"w + *", "mixed"},
    {"conway(2*2 - 1)", "form"},
    {"conway(w + 1)", "cut"},
    {"domineering(2, 3) - nim(1, 2) + conway(1 - 1)", "position"},
    {"[1, [\"a\\\"\\n\\\\\", ord(w)], [], exp(eps)]", "list"},
    {"\"ω; # (\"", "text"},
    {"moves(nim(2))[1]", "text"},
    {"thermograph({2|0})", "text"},
    {"f(x) := x + 1", "function"},
    {"draw([1, w])", "picture"},
};

/* ---- Kinds ---- */

START_TEST(every_kind_can_be_named_and_stored)
{
    const char *key = NULL;
    for (size_t kind = VALUE_NONE + 1, index = 0; kind < VALUE_KIND_COUNT; kind++) {
        const kind_operations *row = value_kinds[kind];
        if (!row->is_symbolic) {
            key = onag_value_kind_at(index++);
            EXPECT(key != NULL && strcmp(key, row->key) == 0, "%s is not listed", row->name);
            EXPECT(row->write_exact != NULL || kind == VALUE_FUNCTION, "%s has no exact text", key);
        }
    }
    ck_assert_ptr_null(onag_value_kind_at(VALUE_KIND_COUNT));
}
END_TEST

START_TEST(a_value_reads_back_as_an_equal_one_of_its_kind)
{
    onag_value *v = evaluated(samples[_i].source);
    onag_value *copy = read_back(v);
    const char *kind = samples[_i].expected;
    ck_assert_str_eq(onag_value_kind(v), kind);
    ck_assert_str_eq(onag_value_kind(copy), kind);
    if (strcmp(kind, "function") != 0) {
        uint64_t hashes[2];
        OK(onag_value_hash(ctx, &hashes[0], v));
        OK(onag_value_hash(ctx, &hashes[1], copy));
        ck_assert(compares(ONAG_IS_EQUAL, v, copy) && hashes[0] == hashes[1]);
    }
    const void *handle = onag_value_handle(v, kind);
    ck_assert((handle != NULL) == onag_value_is_game(v));
    ck_assert_ptr_null(onag_value_handle(v, "no such kind"));
    if (handle != NULL) {
        OK(onag_value_from_handle(ctx, &copy, kind, handle));
        ck_assert_str_eq(onag_value_kind(copy), kind);
        ck_assert(compares(ONAG_IS_EQUAL, v, copy));
    }
    onag_value_release(ctx, v);
    onag_value_release(ctx, copy);
}
END_TEST

START_TEST(a_stored_text_keeps_what_it_stands_for)
{
    onag_value *v = evaluated("winning_moves(nim(3, 4, 5))[1]");
    onag_value *copy = read_back(v);
    expect_text(called("outcome", copy), "P");
    OK(onag_value_meaning(ctx, &copy, copy));
    ck_assert_str_eq(onag_value_kind(copy), "position");
    onag_value_release(ctx, copy);
    onag_value_release(ctx, v);

    v = evaluated("thermograph({2|0})");
    copy = read_back(v);
    onag_value_release(ctx, called("draw", copy));
    onag_value_release(ctx, copy);
    onag_value_release(ctx, v);
}
END_TEST

START_TEST(a_stored_function_keeps_what_it_captured)
{
    static const example functions[] = {
        {"k = sqrt(2); g(x) := x*k; k = w; h(x) := g(x) + k; g(x) := 0; f(x) := h(x) + g(x) + k",
         "2*w + 3*sqrt(2)"},
        {"r = sqrt(2); sqrt(x) := 7; f(x) := sqrt(x) + r", "7 + sqrt(2)"},
        {"f(n) := if n == 0 then 1 else n*f(n - 1); old = f; f(n) := old(n) + 1", "7"},
        {"g(x) := x + 1; L = [g, 5]; f(x) := [p(x) for p in [L[1]]][1] + L[2]", "9"},
    };
    onag_value *f = evaluated(functions[_i].source);
    onag_value *v = evaluated(functions[_i].expected);
    onag_value *copy = read_back(f);
    onag_value *result = NULL;
    OK(onag_value_from_long(ctx, &result, 3));
    onag_session *other = NULL;
    OK(onag_session_new(ctx, &other, NULL, NULL));
    OK(onag_session_apply(ctx, &result, other, copy, (const onag_value *[]){result}, 1));
    OK(onag_value_read(ctx, &v, functions[_i].expected));
    ck_assert(compares(ONAG_IS_EQUAL, result, v));
    onag_session_free(ctx, other);
    onag_value_release(ctx, result);
    onag_value_release(ctx, copy);
    onag_value_release(ctx, v);
    onag_value_release(ctx, f);
}
END_TEST

START_TEST(a_function_defined_for_ordinals_stays_so)
{
    onag_session_set_ordinal(session, true);
    onag_value *f = evaluated("f(x) := (1) + x");
    onag_value *v = evaluated("w");
    onag_value *copy = read_back(f);
    OK(onag_session_apply(ctx, &v, session, copy, (const onag_value *[]){v}, 1));
    expect_text(v, "w");
    onag_value_release(ctx, copy);
    onag_value_release(ctx, f);
}
END_TEST

START_TEST(equal_values_hash_alike_and_others_mostly_not)
{
    static const char *const classes[][3] = {
        {"0", "nim(1, 1)", "conway(1 - 1)"},
        {"w + 1", "ord(w + 1)", "conway(w + 1)"},
        {"w + 2", "(w^2 - 4)/(w - 2)", "exp(log(w + 2))"},
        {"sqrt(2) + sqrt(3)", "sqrt(5 + 2*sqrt(6))", "1/(sqrt(3) - sqrt(2))"},
        {"sqrt(w + 1)", "(w + 1)/sqrt(w + 1)", "exp(log(w + 1)/2)"},
        {"sqrt(6) + *", "sqrt(2)*sqrt(3) + nim(1)", "{sqrt(6)|sqrt(6)}"},
        {"*2", "nim(3, 1)", "conway(*3 + *)"},
        {"[1/2, epsilon(0)]", "[hackenbush(\"BR\"), w^epsilon(0)]", "[0.5, ord(1 + epsilon(0))]"},
    };
    uint64_t hashes[COUNT(classes)];
    for (size_t i = 0; i < COUNT(classes); i++) {
        for (size_t j = 0; j < COUNT(classes[i]); j++) {
            onag_value *v = evaluated(classes[i][j]);
            uint64_t hash = 0;
            OK(onag_value_hash(ctx, &hash, v));
            EXPECT(j == 0 || hash == hashes[i], "%s hashes otherwise", classes[i][j]);
            hashes[i] = hash;
            onag_value_release(ctx, v);
        }
        for (size_t j = 0; j < i; j++) {
            EXPECT(hashes[i] != hashes[j], "%s hashes as %s", classes[i][0], classes[j][0]);
        }
    }
}
END_TEST

/* ---- Computing ---- */

START_TEST(lists_are_built_and_taken_apart)
{
    onag_value *items[3] = {NULL};
    onag_value *list = NULL;
    bool truth = false;
    onag_game g = {0};
    OK(onag_value_from_boolean(ctx, &items[0], true));
    OK(onag_value_from_text(ctx, &items[1], "a\tb"));
    OK(onag_value_from_long(ctx, &items[2], -3));
    OK(onag_value_from_items(ctx, &list, (const onag_value *const *)items, 3));
    ck_assert(onag_value_count(list) == 3 && onag_value_count(items[1]) == 0);
    OK(onag_value_item(ctx, &items[2], list, 0));
    OK(onag_value_to_boolean(ctx, &truth, items[2]));
    ck_assert(truth);
    FAILS(onag_value_item(ctx, &items[2], list, 3), ONAG_DOMAIN);
    FAILS(onag_value_to_game(ctx, &g, list), ONAG_DOMAIN);
    FAILS(onag_value_from_handle(ctx, &list, "list", list), ONAG_DOMAIN);
    expect_text(list, "[true, \"a b\", -3]");
    for (size_t i = 0; i < COUNT(items); i++) {
        onag_value_release(ctx, items[i]);
    }
}
END_TEST

START_TEST(operators_agree_with_the_language)
{
    static const char *const operands[] = {"0", "3", "w - 1", "*", "^", "nim(2)", "[1]", "\"a\""};
    static const char *const operators[] = {"+", "-", "*", "/", "^"};
    static const char *const comparisons[] = {"==", "!=", "<",  "<=", ">",
                                              ">=", "<>", "<|", "|>", "==="};
    static const char *const names[] = {"a", "b"};
    for (size_t pair = 0; pair < COUNT(operands) * COUNT(operands); pair++) {
        const onag_value *v[] = {evaluated(operands[pair / COUNT(operands)]),
                                 evaluated(operands[pair % COUNT(operands)])};
        for (size_t i = 0; i < COUNT(operators) + COUNT(comparisons); i++) {
            const bool is_operator = i < COUNT(operators);
            char text[16];
            (void)snprintf(text, sizeof text, "a %s b",
                           is_operator ? operators[i] : comparisons[i - COUNT(operators)]);
            onag_value *expected = NULL;
            onag_value *got = NULL;
            bool truth = false;
            const onag_status status =
                onag_session_evaluate(ctx, &expected, session, text, names, v, 2);
            if (is_operator) {
                FAILS(onag_session_operate(ctx, &got, session, i, v[0], v[1]), status);
            } else {
                FAILS(onag_session_compare(ctx, &truth, session, i - COUNT(operators), v[0], v[1]),
                      status);
                OK(onag_value_from_boolean(ctx, &got, truth));
            }
            EXPECT(status != ONAG_OK || compares(ONAG_IS_EQUAL, got, expected), "%s", text);
            onag_value_release(ctx, got);
            onag_value_release(ctx, expected);
        }
        onag_value_release(ctx, v[0]);
        onag_value_release(ctx, v[1]);
    }
}
END_TEST

START_TEST(variables_are_set_read_listed_and_removed)
{
    onag_value *v = evaluated("y = 2; w");
    char *names = NULL;
    OK(onag_session_set(ctx, session, "x", v));
    expect_text(evaluated("x + y"), "w + 2");
    static const char *const refused[] = {"w", "omega", "if", "", "a b", "f(x)", "a := 1 #", "2"};
    for (size_t i = 0; i < COUNT(refused); i++) {
        FAILS(onag_session_set(ctx, session, refused[i], v), ONAG_SYNTAX);
    }
    OK(onag_session_get(ctx, &v, session, "y"));
    OK(onag_session_set(ctx, session, "y", NULL));
    FAILS(onag_session_get(ctx, &v, session, "y"), ONAG_SYNTAX);
    OK(onag_session_negate(ctx, &v, session, v));
    expect_text(v, "-2");
    OK(onag_session_variables(ctx, &names, session));
    ck_assert_str_eq(names, "x\n");
    onag_string_free(ctx, names);
}
END_TEST

START_TEST(functions_are_called_by_name)
{
    onag_value *v = evaluated("twice(x) := x + x; conway(* + *)");
    expect_text(called("twice", v), "0");
    expect_text(called("MisereOutcomeClass", v), "N");
    expect_text(called("birthday", v), "2");
    FAILS(onag_session_call(ctx, &v, session, "birthdy", (const onag_value *[]){v}, 1),
          ONAG_SYNTAX);
    ck_assert_ptr_nonnull(strstr(onag_context_message(ctx), "birthday"));
    onag_value_release(ctx, v);
}
END_TEST

/* Whatever a function makes of its arguments, it must not need their text. */
START_TEST(every_function_takes_given_values)
{
    onag_context_set_file_access(ctx, false);
    onag_value *v = evaluated(samples[_i].source);
    const onag_value *arguments[] = {v, v, v, v};
    onag_builtin function = {.struct_size = sizeof function};
    onag_builtin found = function;
    for (size_t i = 0; onag_builtin_at(&function, i); i++) {
        ck_assert(onag_builtin_find(&found, function.name) && found.usage == function.usage);
        for (size_t count = 0; count <= COUNT(arguments); count++) {
            onag_value *result = NULL;
            const onag_status status =
                onag_session_call(ctx, &result, session, function.name, arguments, count);
            const bool fits = function.least_arguments <= count && count <= function.most_arguments;
            EXPECT(fits || status == ONAG_SYNTAX, "%s took %zu", function.name, count);
            EXPECT((status == ONAG_OK) == (onag_value_kind(result) != NULL), "%s", function.name);
            onag_value_release(ctx, result);
        }
    }
    ck_assert(!onag_builtin_find(&found, "no such function"));
    onag_value_release(ctx, v);
}
END_TEST

/* ---- Lifetimes ---- */

START_TEST(held_values_survive_later_failures)
{
    onag_value *g = evaluated("{3|{2|^}}");
    onag_value *sum = NULL;
    onag_value *none = NULL;
    OK(onag_session_operate(ctx, &sum, session, ONAG_OP_ADD, g, g));
    char *before = NULL;
    OK(onag_value_to_string(ctx, &before, sum, ONAG_ASCII));
    FAILS(onag_session_operate(ctx, &none, session, ONAG_OP_DIVIDE, g, sum), ONAG_DOMAIN);
    FAILS(onag_session_evaluate(ctx, &none, session, "[{7|{5|*3}}, 1/0]", NULL, NULL, 0),
          ONAG_DOMAIN);
    onag_value_release(ctx, evaluated("games(2)"));
    ck_assert_ptr_null(none);
    expect_text(sum, before);
    expect_text(g, "{3|{2|^}}");
    onag_string_free(ctx, before);
}
END_TEST

/* Its memory of results must lose the games that another session's failure frees. */
START_TEST(a_function_serves_two_sessions)
{
    onag_value *f = evaluated("f(n) := {n|{1|*}}; f(1); f");
    onag_session *other = NULL;
    onag_value *v = NULL;
    OK(onag_session_new(ctx, &other, NULL, NULL));
    OK(onag_session_set(ctx, other, "g", f));
    FAILS(onag_session_evaluate(ctx, &v, other, "[g(5), 1/0]", NULL, NULL, 0), ONAG_DOMAIN);
    onag_value_release(ctx, evaluated("games(2)"));
    expect_text(evaluated("f(5)"), "{5|{1|*}}");
    close_session();
    OK(onag_session_evaluate(ctx, &v, other, "g(6)", NULL, NULL, 0));
    onag_session_free(ctx, other);
    expect_text(v, "{6|{1|*}}");
    expect_text(f, "f(n) := {n|{1|*}}");
}
END_TEST

START_TEST(a_loop_over_numbers_runs_in_flat_memory)
{
    onag_value *x = evaluated("w + 1/3");
    onag_value *y = NULL;
    size_t settled = 0;
    for (int i = 0; i < 2000; i++) {
        OK(onag_value_from_long(ctx, &y, i));
        OK(onag_session_operate(ctx, &y, session, ONAG_OP_MULTIPLY, x, y));
        OK(onag_session_call(ctx, &y, session, "floor", (const onag_value *[]){y}, 1));
        settled = i == 10 ? onag_context_memory(ctx) : settled;
    }
    ck_assert_uint_eq(onag_context_memory(ctx), settled);
    onag_value_release(ctx, x);
    onag_value_release(ctx, y);
}
END_TEST

static onag_status compute_and_store(void)
{
    static const char *const names[] = {"k"};
    onag_session *own = NULL;
    onag_value *k = NULL;
    onag_value *f = NULL;
    char *text = NULL;
    uint64_t hash = 0;
    onag_status status = onag_session_new(ctx, &own, NULL, NULL);
    status = status ? status : onag_value_from_long(ctx, &k, 2);
    status = status ? status
                    : onag_session_evaluate(ctx, &f, own, "L = moves(nim(k)); f(n) := -L[n] + *2",
                                            names, (const onag_value *[]){k}, 1);
    status = status ? status : onag_value_exact_text(ctx, &text, f);
    status = status ? status : onag_value_read(ctx, &f, text);
    status = status ? status : onag_session_apply(ctx, &k, own, f, (const onag_value *[]){k}, 1);
    status = status ? status : onag_session_set(ctx, own, "k", k);
    status = status ? status : onag_value_hash(ctx, &hash, k);
    EXPECT(status != ONAG_OK || strcmp(onag_value_kind(k), "position") == 0, "not a position");
    onag_string_free(ctx, text);
    onag_value_release(ctx, f);
    onag_value_release(ctx, k);
    onag_session_free(ctx, own);
    return status;
}

START_TEST(each_allocation_and_poll_may_fail)
{
    sweep_faults(compute_and_store);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("values");
    TCase *tests = add_case(suite, "values");
    tcase_add_checked_fixture(tests, open_session, close_session);
    tcase_add_test(tests, every_kind_can_be_named_and_stored);
    tcase_add_loop_test(tests, a_value_reads_back_as_an_equal_one_of_its_kind, 0, COUNT(samples));
    tcase_add_test(tests, a_stored_text_keeps_what_it_stands_for);
    tcase_add_loop_test(tests, a_stored_function_keeps_what_it_captured, 0, 4);
    tcase_add_test(tests, a_function_defined_for_ordinals_stays_so);
    tcase_add_test(tests, equal_values_hash_alike_and_others_mostly_not);
    tcase_add_test(tests, lists_are_built_and_taken_apart);
    tcase_add_test(tests, operators_agree_with_the_language);
    tcase_add_test(tests, variables_are_set_read_listed_and_removed);
    tcase_add_test(tests, functions_are_called_by_name);
    tcase_add_loop_test(tests, every_function_takes_given_values, 0, COUNT(samples));
    tcase_add_test(tests, held_values_survive_later_failures);
    tcase_add_test(tests, a_function_serves_two_sessions);
    tcase_add_test(tests, a_loop_over_numbers_runs_in_flat_memory);
    tcase_add_test(add_case(suite, "faults"), each_allocation_and_poll_may_fail);
    return suite;
}
