/* What a program that hosts a session relies on: places, pictures, the switch for files, polls. */
#include "tests/support/harness.h"

#include "base/budget.h"
#include "base/platform/workers.h"

#include <onag/onag.h>

#include <stdlib.h>
#include <string.h>

#include <pthread.h>
#include <unistd.h>

START_TEST(an_error_has_an_end)
{
    static const example faults[] = {
        {"1 + nothing + 2", "nothing"},
        {"(nothing)", "nothing"},
        {"1; 2 + 1/0 + 3", "/0"},
        {"2*day(1 - 2) + 1", "1 - 2"},
        {"sqrt(-1) + 1", "sqrt(-1)"},
        {"f(x) := 1/x; [f(0), 1]", "f(0)"},
        {"1 + then", "then"},
        {"1 + ?2", "?"},
        {"len(\")\", \"(\") + 1", "len(\")\", \"(\")"},
        {"12 + 3 # fine", "12 + 3"},
    };
    probe p;
    OK(open_probe(&p));
    for (size_t i = 0; i < COUNT(faults); i++) {
        (void)!run(&p, faults[i].source);
        const char *part = faults[i].source + p.result.column - 1;
        const size_t length = p.result.end_column - p.result.column;
        EXPECT(length == strlen(faults[i].expected) &&
                   strncmp(part, faults[i].expected, length) == 0,
               "%s marks %.*s", faults[i].source, (int)length, part);
    }
    FAILS(run(&p, "1\nω + sqrt(\n-ω/ω)"), ONAG_DOMAIN);
    ck_assert(p.result.line == 2 && p.result.column == 5);
    ck_assert(p.result.end_line == 3 && p.result.end_column == 6);
    close_probe(&p);
}
END_TEST

typedef struct heard {
    size_t results;
    size_t notes;
    bool has_counterexample;
    size_t variables; /* of the counterexample */
    onag_value *value;
} heard;

static bool listen_to(void *data, const onag_result *result)
{
    heard *so_far = data;
    so_far->results++;
    so_far->notes += result->note_count;
    so_far->has_counterexample = result->has_counterexample;
    so_far->variables = onag_value_count(result->counterexample);
    onag_value_release(ctx, so_far->value);
    so_far->value = onag_value_retain(result->value);
    return true;
}

START_TEST(a_picture_needs_no_file)
{
    static const char drawing[] = "draw(numbers(2))";
    heard so_far = {0};
    onag_session *session = NULL;
    char path[] = "/tmp/onag-test-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(path));
    string writing = {0};
    append(&writing, "draw(draw(1), \"%s/tree.svg\")", path);
    OK(onag_session_new(ctx, &session, listen_to, &so_far));
    FAILS(onag_value_read(ctx, &so_far.value, writing.bytes), ONAG_IO);
    onag_context_set_file_access(ctx, false);
    OK(onag_session_run(ctx, session, drawing, strlen(drawing)));
    ck_assert_ptr_nonnull(strstr(onag_value_picture(so_far.value), "<svg"));
    FAILS(onag_session_run(ctx, session, writing.bytes, writing.length), ONAG_IO);
    ck_assert_ptr_null(so_far.value);
    ck_assert_int_eq(rmdir(path), 0);
    onag_session_free(ctx, session);
    clear(&writing);
}
END_TEST

START_TEST(computing_with_values_reports_only_news)
{
    heard so_far = {0};
    onag_session *session = NULL;
    onag_value *v = NULL;
    OK(onag_session_new(ctx, &session, listen_to, &so_far));
    OK(onag_session_evaluate(ctx, &v, session, "domineering(20, 20)", NULL, NULL, 0));
    ck_assert_uint_eq(so_far.results, 0);
    OK(onag_session_evaluate(ctx, &v, session, "ord(2w)", NULL, NULL, 0));
    ck_assert(so_far.results == 1 && so_far.notes == 1);
    OK(onag_session_evaluate(ctx, &v, session, "check(x > 0, [0])", NULL, NULL, 0));
    ck_assert(so_far.results == 2 && so_far.has_counterexample && so_far.variables == 1);
    FAILS(onag_session_evaluate(ctx, &v, session, "1/0; x = 1", NULL, NULL, 0), ONAG_DOMAIN);
    FAILS(onag_session_get(ctx, &v, session, "x"), ONAG_SYNTAX);
    ck_assert_uint_eq(so_far.results, 4);
    FAILS(onag_session_evaluate(ctx, &v, session, " # nothing", NULL, NULL, 0), ONAG_SYNTAX);
    onag_value_release(ctx, v);
    onag_session_free(ctx, session);
}
END_TEST

/* ---- Polls ---- */

typedef struct watch {
    pthread_t caller;
    size_t polls;
    bool is_elsewhere;
} watch;

static bool stop_at_progress(void *data, const char *unit, uint64_t done, uint64_t total)
{
    watch *w = data;
    w->polls++;
    w->is_elsewhere |= !pthread_equal(w->caller, pthread_self());
    return unit == NULL || strcmp(unit, "positions") != 0 || done == 0 || total != 0;
}

START_TEST(a_poll_sees_progress_and_cancels)
{
    watch w = {.caller = pthread_self()};
    probe p;
    OK(open_probe(&p));
    onag_context_set_threads(ctx, 4);
    onag_context_set_poll(ctx, stop_at_progress, &w, 0.02);
    expect_answer(&p, "domineering(9, 9)", "!limit interrupted");
    ck_assert(w.polls > 0 && !w.is_elsewhere);
    w.polls = 0;
    onag_context_set_poll(ctx, stop_at_progress, &w, 3600);
    expect_answer(&p, "domineering(4, 4) > 100", "false");
    ck_assert_uint_eq(w.polls, 0);
    close_probe(&p);
}
END_TEST

static bool stop_at_once(void *data, const char *unit, uint64_t done, uint64_t total)
{
    (void)stop_at_progress(data, unit, done, total);
    return false;
}

static void keep_helpers_busy(onag_context *context, unsigned index, void *job)
{
    (void)job;
    while (index > 0 && budget_poll(context)) {
        usleep(100);
    }
}

START_TEST(the_caller_polls_while_it_waits_for_workers)
{
    watch w = {.caller = pthread_self()};
    onag_context_set_poll(ctx, stop_at_once, &w, 0.01);
    workers_run(ctx, 3, keep_helpers_busy, NULL);
    FAILS(finish(ctx), ONAG_LIMIT);
    ck_assert(w.polls == 1 && !w.is_elsewhere);
}
END_TEST

START_TEST(a_script_is_read_without_being_run)
{
    static const char saved[] = "\xEF\xBB\xBFx = [1,\r\n\t2]; \"(\" # (\r\ny";
    char *text = NULL;
    OK(onag_script_decode(ctx, &text, saved, strlen(saved)));
    ck_assert_str_eq(text, "x = [1,\n 2]; \"(\" # (\ny");
    ck_assert_str_eq(text + onag_script_line_length(text), "\ny");
    ck_assert_uint_eq(onag_script_line_length("(\n"), 2);
    onag_string_free(ctx, text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("hosting");
    TCase *tests = add_case(suite, "hosting");
    tcase_add_test(tests, an_error_has_an_end);
    tcase_add_test(tests, a_picture_needs_no_file);
    tcase_add_test(tests, computing_with_values_reports_only_news);
    tcase_add_test(tests, a_poll_sees_progress_and_cancels);
    tcase_add_test(tests, the_caller_polls_while_it_waits_for_workers);
    tcase_add_test(tests, a_script_is_read_without_being_run);
    return suite;
}
