#include "tests/support/support.h"

#include "base/bignum.h"
#include "base/budget.h"
#include "base/memory.h"
#include "base/object.h"
#include "base/sort.h"
#include "base/table.h"

#include <string.h>

START_TEST(the_first_failure_is_reported_and_then_cleared)
{
    fail(ctx, ONAG_DOMAIN, "first");
    fail(ctx, ONAG_IO, "second");
    ck_assert_ptr_null(mem_alloc(ctx, 1, 1));
    ck_assert(!recover(ctx, ONAG_UNDECIDED));
    FAILS(finish(ctx), ONAG_DOMAIN);
    ck_assert_str_eq(onag_context_message(ctx), "first");
    OK(finish(ctx));
}
END_TEST

START_TEST(a_long_message_is_cut_between_characters)
{
    text_buffer text = text_start(ctx);
    text_append(&text, "x");
    for (int i = 0; i < MESSAGE_SIZE; i++) {
        text_append(&text, "ω");
    }
    fail(ctx, ONAG_SYNTAX, "%s", text_string(&text));
    text_free(&text);
    FAILS(finish(ctx), ONAG_SYNTAX);
    const char *message = onag_context_message(ctx);
    ck_assert_str_eq(message + strlen(message) - strlen("ω..."), "ω...");
}
END_TEST

START_TEST(memory_is_counted_and_bounded)
{
    onag_context_set_max_memory(ctx, 4096);
    void *block = mem_alloc(ctx, 3000, 1);
    ck_assert_uint_ge(onag_context_memory(ctx), 3000);
    ck_assert_ptr_null(mem_zeroed(ctx, 3000, 1));
    FAILS(finish(ctx), ONAG_LIMIT);
    ck_assert_ptr_null(mem_alloc(ctx, SIZE_MAX / 2, 4));
    FAILS(finish(ctx), ONAG_LIMIT);
    ck_assert(!integer_fits(ctx, 1e6));
    FAILS(finish(ctx), ONAG_LIMIT);
    mem_free(ctx, block);
    ck_assert_uint_eq(onag_context_memory(ctx), 0);
}
END_TEST

START_TEST(an_interrupt_or_a_deadline_holds_until_a_restart)
{
    onag_context_interrupt(ctx);
    ck_assert(!budget_poll(ctx));
    FAILS(finish(ctx), ONAG_LIMIT);
    onag_context_restart(ctx);
    ck_assert(budget_poll(ctx));
    onag_context_set_timeout(ctx, 1e-9);
    while (budget_poll(ctx)) {
    }
    FAILS(finish(ctx), ONAG_LIMIT);
    ck_assert_ptr_nonnull(strstr(onag_context_message(ctx), "time limit"));
}
END_TEST

static size_t descend(const volatile char *above)
{
    const volatile char frame[256] = {*above};
    return stack_check(ctx) ? descend(frame) + 1 + (size_t)frame[1] : 0;
}

START_TEST(endless_recursion_stops_before_the_stack_ends)
{
    ck_assert_uint_gt(descend(""), 100);
    FAILS(finish(ctx), ONAG_LIMIT);
}
END_TEST

START_TEST(a_deep_value_is_released_without_recursion)
{
    object_list *chain = list_new(ctx);
    for (int i = 0; i < 300000; i++) {
        object_list *link = list_new(ctx);
        list_push(ctx, link, chain);
        chain = pool_keep(ctx, 0, link);
    }
    ck_assert_uint_eq(pool_mark(ctx), 1);
    pool_drain(ctx, 0);
    ck_assert_uint_eq(onag_context_memory(ctx), 0);
}
END_TEST

static int compare_thousands(onag_context *context, const void *first, const void *second)
{
    (void)context;
    return *(const int *)first / 1000 - *(const int *)second / 1000;
}

START_TEST(sorting_is_stable)
{
    int items[1000];
    for (int i = 0; i < 1000; i++) {
        items[i] = (int)random_between(0, 30) * 1000 + i;
    }
    ck_assert(sort_items(ctx, items, 1000, sizeof items[0], compare_thousands));
    for (int i = 1; i < 1000; i++) {
        EXPECT(items[i - 1] < items[i], "out of order at %d", i);
    }
}
END_TEST

static onag_status fill_table_and_text(void)
{
    hash_table table = {0};
    text_buffer text = text_start(ctx);
    for (uint64_t i = 0; i < 100 && budget_poll(ctx); i++) {
        table_add(ctx, &table, i % 50, i);
    }
    uint64_t value = 0;
    uint64_t total = 0;
    for (size_t cursor = 0; table_next(&table, 7, &cursor, &value);) {
        total += value;
    }
    table_clear(ctx, &table);
    fmpq_t q;
    fmpq_init(q);
    fmpq_set_si(q, -3, 4);
    text_printf(&text, "%d ", (int)total);
    text_rational(&text, q, ONAG_LATEX);
    text_superscript(&text, "-12");
    fmpq_clear(q);
    char *string = NULL;
    const onag_status status = finish_text(&text, &string);
    EXPECT(status != ONAG_OK || strcmp(string, "64 -\\frac{3}{4}⁻¹²") == 0, "got %s", string);
    onag_string_free(ctx, string);
    return status;
}

START_TEST(tables_and_text_survive_every_fault)
{
    sweep_faults(fill_table_and_text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("core");
    TCase *tests = add_case(suite, "core");
    tcase_add_test(tests, the_first_failure_is_reported_and_then_cleared);
    tcase_add_test(tests, a_long_message_is_cut_between_characters);
    tcase_add_test(tests, memory_is_counted_and_bounded);
    tcase_add_test(tests, an_interrupt_or_a_deadline_holds_until_a_restart);
    tcase_add_test(tests, endless_recursion_stops_before_the_stack_ends);
    tcase_add_test(tests, a_deep_value_is_released_without_recursion);
    tcase_add_test(tests, sorting_is_stable);
    tcase_add_test(tests, tables_and_text_survive_every_fault);
    return suite;
}
