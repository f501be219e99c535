/* Runs tests/cases/. A case is a line, INPUT<tab>EXPECTED, judged on its last statement. */
#include "tests/support/harness.h"

#include <string.h>

#include <glob.h>

static glob_t files;

START_TEST(every_case_of_a_file_passes)
{
    EXPECT((size_t)_i < files.gl_pathc, "no case files");
    string content = read_file(files.gl_pathv[_i]);
    size_t count = 0;
    char *rest = NULL;
    for (char *line = strtok_r(content.bytes, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        char *tab = strchr(line, '\t');
        EXPECT(tab != NULL || *line == '#', "not a case: %s", line);
        if (tab != NULL) {
            *tab = '\0';
            expect_examples(&(example){line, tab + 1}, 1);
            onag_context_reset(ctx);
            count++;
        }
    }
    EXPECT(count > 0, "no cases in %s", files.gl_pathv[_i]);
    clear(&content);
}
END_TEST

Suite *test_suite(void)
{
    string pattern = source_path("tests/cases/*.tsv");
    glob(pattern.bytes, 0, NULL, &files);
    clear(&pattern);
    Suite *suite = suite_create("cases");
    tcase_add_loop_test(add_case(suite, "cases"), every_case_of_a_file_passes, 0,
                        files.gl_pathc > 0 ? (int)files.gl_pathc : 1);
    return suite;
}
