/* What every test program shares. A program defines `test_suite`; `main` is here. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <onag/core.h>

#include <check.h>

/* Check's obsolete macro would hide the function of base/context.h. */
#undef fail

Suite *test_suite(void);

/* A fresh context for each test of a case made by `add_case`. */
extern onag_context *ctx;

/* Adds a test case whose tests get `ctx`. */
TCase *add_case(Suite *suite, const char *name);

/* Check records each passing assertion in a file, which is slow; these report failures only. */
#define EXPECT(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))
#define OK(call) expect_status(call, ONAG_OK, __FILE__, __LINE__)
#define FAILS(call, status) expect_status(call, status, __FILE__, __LINE__)
void expect_status(onag_status got, onag_status expected, const char *file, int line);

/* A generator that each test starts from the same seed, or from $ONAG_TEST_SEED. */
uint64_t random_bits(void);
long random_between(long low, long high); /* both included */

/* Does some work on `ctx`, releases what it made, and asserts the answer if the status is OK. */
typedef onag_status fault_work_fn(void);

/* Runs `work` on fresh contexts, with each of our allocations and then each poll failing in turn.
 * Past a thousand or so it takes a random sample, unless $ONAG_TEST_EVERY_FAULT is set. After each
 * failure the same context must succeed, and after a reset it must hold no more than a clean run
 * leaves. */
void sweep_faults(fault_work_fn *work);

#endif
