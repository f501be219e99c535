/* What each row of the table of kinds must keep to, and how two kinds meet. */
#include "tests/support/harness.h"

#include "calc/value/kind.h"

#include <string.h>

START_TEST(rows_are_consistent)
{
    for (size_t i = VALUE_NONE + 1; i < VALUE_KIND_COUNT; i++) {
        const kind_operations *kind = value_kinds[i];
        EXPECT(kind->key != NULL && kind->name != NULL, "kind %zu has no name", i);
        EXPECT(kind->write != NULL || kind->plain != NULL || kind->is_symbolic,
               "%s cannot be written", kind->key);
        EXPECT(kind->is_copy == NULL || kind->hash != NULL, "copies of %s hash apart", kind->key);
        EXPECT(kind->plain == NULL || (kind->order == NULL && kind->from_options == NULL),
               "%s has an operation that is asked of plain values only", kind->key);
        for (size_t k = VALUE_NONE + 1; k < i; k++) {
            const kind_operations *other = value_kinds[k];
            EXPECT(strcmp(kind->key, other->key) != 0, "the key %s is taken", kind->key);
            EXPECT(kind->order == NULL || other->order == NULL || kind->rank != other->rank,
                   "%s and %s have one rank", kind->key, other->key);
        }
    }
}
END_TEST

START_TEST(two_kinds_meet)
{
    static const example examples[] = {
        {"sort([\"a\", [1], w + *, *, 2, true])", "[true, 2, *, w + *, [1], \"a\"]"},
        {"[ord(w), nim(1), conway(1 - 1), cut(w)] == [w, *, 0, w]", "true"},
        {"ord(2)*\"ab\"", "abab"},
        {"len(moves(1 + nim(2), \"left\"))", "3"},
        {"nim(2) + w", "w + *2"},
        {"{nim(0), ord(1)|cut(w)}", "2"},
        {"nim(1) == [1]", "!domain cannot compare a position with a list"},
        {"[1] < [2]", "!domain cannot order a list"},
        {"cut(w) + true", "!domain cannot add a number and a truth value"},
        {"{if [n] == [1] then 1 else 0 for n >= 0|}", "!unsupported"},
    };
    EXPECT_EXAMPLES(examples);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("kinds");
    TCase *cases = add_case(suite, "table");
    tcase_add_test(cases, rows_are_consistent);
    tcase_add_test(cases, two_kinds_meet);
    return suite;
}
