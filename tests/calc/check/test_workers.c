/* Checks on infinite numbers give on several threads what they give on one. */
#include "tests/support/harness.h"

#include "surreal/field/storage.h"

#include <pthread.h>
#include <string.h>

#define DISTRIBUTIVE "x*(y + z) == x*y + x*z"
#define ENDLESS "check(a*(b + c) + d*f == a*b + a*c + f*d, day(w, 5))"

/* Returns the steps of arithmetic that were done in the caller's own context. */
static uint64_t run_on_threads(string *transcript, unsigned threads, const char *source)
{
    probe p;
    OK(open_probe(&p));
    onag_context_set_threads(ctx, threads);
    OK(run(&p, "w"));
    const uint64_t before = field_of(ctx)->work;
    (void)run(&p, source);
    append(transcript, "%s", text_of(&p.transcript));
    close_probe(&p);
    return field_of(ctx)->work - before;
}

/* Returns whether workers did most of it. */
static bool expect_same_on_threads(const char *source, const char *expected)
{
    string alone = {0};
    string together = {0};
    const uint64_t all = run_on_threads(&alone, 1, source);
    const uint64_t own = run_on_threads(&together, (unsigned)random_between(2, 5), source);
    ck_assert_str_eq(text_of(&together), text_of(&alone));
    EXPECT(strstr(text_of(&alone), expected) != NULL, "%s gave %s", source, text_of(&alone));
    clear(&alone);
    clear(&together);
    return own < all / 2;
}

static const example shared_checks[] = {
    {"check(" DISTRIBUTIVE ", day(w, 2))", "holds: 4096 cases"},
    {"check(birthday(x*y) <= birthday(x)*birthday(y), day(w, 3))", "holds: 1024 cases"},
    {"check(x*z < y*z for x, y, z in day(w, 2) if x < y and z > 0)", "holds: 960 cases"},
    {"check(" DISTRIBUTIVE " and x + y < 2*w - 3, day(w, 2))", "fails: x = w, y = w, z = -w"},
    {"check(" DISTRIBUTIVE " and (x < 1 or y + z != 3), day(w, 2))",
     "fails: x = 1 + 1/w, y = 1 - 1/w, z = 2 + 1/w"},
    {"check(" DISTRIBUTIVE ", [10^30, 1/3, w^w, w^eps, epsilon(0), epsilon(-1), w/7] + day(2))",
     "holds: 1331 cases"},
    {"check(" DISTRIBUTIVE ", [sqrt(2), 1 - sqrt(3), w*root(2, 3), w^sqrt(2)] + numbers(2))",
     "holds: 1331 cases"},
    {"check(" DISTRIBUTIVE ", [pi, 1/(pi + 1), pi*w, eps] + numbers(2))", "holds: 1331 cases"},
};

START_TEST(workers_take_the_cases)
{
    ck_assert(expect_same_on_threads(shared_checks[_i].source, shared_checks[_i].expected));
}
END_TEST

static const example other_checks[] = {
    {"check(x*y*z < 5, day(w, 2))", "fails: x = -w, y = -w, z = 1/w"},
    {"check(x + y + z == z + y + x, [veblen(2, 0), atan(2)] + numbers(2))", "holds: 729 cases"},
    {"check(x + y + z > -9, numbers(2) + [w, exp(eps)])", "holds: 729 cases"},
    {"check(x*y > -1 for x in (0..60) + [w^(2^-20000000)] for y in (0..9) + [w^(3^-10000000)])",
     "past the integer size limit"},
};

START_TEST(what_workers_cannot_settle_is_left_to_the_caller)
{
    (void)expect_same_on_threads(other_checks[_i].source, other_checks[_i].expected);
}
END_TEST

/* Somewhere in this range a worker's share is too little, though the whole is enough. */
START_TEST(a_tight_budget_of_memory_changes_no_verdict)
{
    const char *source = "check(x*z < y*z for x, y, z in L if x < y and z > 0)";
    probe p;
    OK(open_probe(&p));
    onag_context_set_threads(ctx, 1);
    OK(run(&p, "L = day(w, 2)"));
    expect_answer(&p, source, "holds: 960 cases");
    const size_t resting = onag_context_memory(ctx);
    onag_context_set_threads(ctx, 16);
    for (size_t room = 1U << 17U; room <= 1U << 20U; room += room / 3) {
        onag_context_set_max_memory(ctx, resting + room);
        expect_answer(&p, source, "holds: 960 cases");
    }
    close_probe(&p);
}
END_TEST

typedef struct watch {
    pthread_t caller;
    bool is_elsewhere;
    uint64_t total;
} watch;

/* The caller tries far fewer cases than this before its workers start. */
static bool stop_after_progress(void *data, const char *unit, uint64_t done, uint64_t total)
{
    watch *w = data;
    w->is_elsewhere |= !pthread_equal(w->caller, pthread_self());
    w->total = total;
    return unit == NULL || strcmp(unit, "cases") != 0 || done < 5000;
}

START_TEST(a_poll_sees_the_workers_progress_and_stops_them)
{
    watch w = {.caller = pthread_self()};
    probe p;
    OK(open_probe(&p));
    onag_context_set_threads(ctx, 3);
    onag_context_set_poll(ctx, stop_after_progress, &w, 0);
    expect_answer(&p, ENDLESS, "!limit interrupted");
    ck_assert(!w.is_elsewhere && w.total == (uint64_t)1 << 35U);
    expect_answer(&p, "w + 1", "w + 1");
    close_probe(&p);
}
END_TEST

START_TEST(the_time_limit_stops_the_workers)
{
    probe p;
    OK(open_probe(&p));
    onag_context_set_threads(ctx, 3);
    onag_context_set_timeout(ctx, 0.3);
    expect_answer(&p, ENDLESS, "!limit time limit of 0.3 s");
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("check on workers");
    TCase *tests = add_case(suite, "workers");
    tcase_add_loop_test(tests, workers_take_the_cases, 0, COUNT(shared_checks));
    tcase_add_loop_test(tests, what_workers_cannot_settle_is_left_to_the_caller, 0,
                        COUNT(other_checks));
    tcase_add_test(tests, a_tight_budget_of_memory_changes_no_verdict);
    tcase_add_test(tests, a_poll_sees_the_workers_progress_and_stops_them);
    tcase_add_test(tests, the_time_limit_stops_the_workers);
    return suite;
}
