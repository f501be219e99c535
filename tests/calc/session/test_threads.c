/* Contexts on different threads share nothing. `build-aux/check-threads` looks for races here. */
#include "tests/support/harness.h"

#include <string.h>

#include <pthread.h>

enum { THREADS = 2 };

static const example examples[] = {
    {"{0, 1, 2, ... | w, w/2, w/4, ...}", "w^(1/2)"},
    {"birthday(log(w))", "w^3"},
    {"sqrt(w + 1)^2", "w + 1"},
    {"exp(log(2) + log(3)) == 6 and pi < 22/7 and sqrt(2) + sqrt(3) > pi", "true"},
    {"decimal(e, 10)", "2.7182818285"},
    {"ord((w + 1)*2)", "w*2 + 1"},
    {"domineering(4, 3) + domineering(3, 4)", "0"},
    {"value(conway((1/2)*3))", "3/2"},
    {"check(x*y == y*x, numbers(3))", "holds: 225 cases"},
};

static bool keep_answer(void *data, const onag_result *result)
{
    string *answer = data;
    clear(answer);
    append(answer, "%s", result->kind != NULL ? result->text[ONAG_ASCII] : "no value");
    return true;
}

/* Appends what went wrong to the string given, since Check's assertions are for one thread. */
static void *answer_examples(void *mistakes)
{
    onag_context *own = onag_context_new();
    onag_session *session = NULL;
    string answer = {0};
    if (own == NULL || onag_session_new(own, &session, keep_answer, &answer) != ONAG_OK) {
        append(mistakes, "no session");
    }
    for (size_t i = 0; session != NULL && i < COUNT(examples); i++) {
        const char *source = examples[i].source;
        if (onag_session_run(own, session, source, strlen(source)) != ONAG_OK ||
            strcmp(text_of(&answer), examples[i].expected) != 0) {
            append(mistakes, "%s gave %s. ", source, text_of(&answer));
        }
    }
    clear(&answer);
    onag_session_free(own, session);
    onag_context_free(own);
    return NULL;
}

START_TEST(contexts_work_side_by_side)
{
    pthread_t threads[THREADS];
    string mistakes[THREADS] = {{0}};
    for (size_t i = 0; i < THREADS; i++) {
        EXPECT(pthread_create(&threads[i], NULL, answer_examples, &mistakes[i]) == 0, "no thread");
    }
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    for (size_t i = 0; i < THREADS; i++) {
        EXPECT(mistakes[i].length == 0, "%s", text_of(&mistakes[i]));
    }
}
END_TEST

/* The values that a context holds do not depend on the thread that made them. */
static void *define_names(void *p)
{
    return run(p, "x = pi + sqrt(2)*w + 10^40; g = domineering(3, 3)") == ONAG_OK ? p : NULL;
}

START_TEST(a_context_moves_between_threads)
{
    probe p;
    pthread_t thread;
    void *defined = NULL;
    OK(open_probe(&p));
    EXPECT(pthread_create(&thread, NULL, define_names, &p) == 0 &&
               pthread_join(thread, &defined) == 0 && defined != NULL,
           "nothing was defined");
    expect_answer(&p, "[x - pi - 10^40, g]", "[sqrt(2)*w, +-1]");
    close_probe(&p);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("threads");
    TCase *threads = add_case(suite, "threads");
    tcase_add_test(threads, contexts_work_side_by_side);
    tcase_add_test(threads, a_context_moves_between_threads);
    return suite;
}
