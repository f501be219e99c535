/* Scripts in files: include, and those of examples/, each of which has its output beside it. */
#include "tests/support/harness.h"

#include <stdlib.h>
#include <string.h>

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

static char directory[] = "/tmp/onag-scripts-XXXXXX";
static probe p;

static void enter_directory(void)
{
    memset(directory + sizeof directory - sizeof "XXXXXX", 'X', strlen("XXXXXX"));
    EXPECT(mkdtemp(directory) != NULL && chdir(directory) == 0 && mkdir("sub", 0700) == 0,
           "no directory for the test");
    OK(open_probe(&p));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void leave_directory(void)
{
    close_probe(&p);
    EXPECT(chdir("/") == 0 && nftw(directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0,
           "%s is left", directory);
}

static void write_script(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    EXPECT(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

static void expect_output(const char *source, const char *expected)
{
    run(&p, source);
    EXPECT(strcmp(text_of(&p.output), expected) == 0, "%s gave\n%.2000s", source,
           text_of(&p.output));
}

START_TEST(a_script_is_found_beside_its_includer)
{
    write_script("b.onag", "y = 100");
    write_script("sub/b.onag", "y = x + 1\r\ny");
    write_script("sub/a.onag", "include(\"b.onag\"); x = y; include(\"b\" + \".onag\")\n");
    expect_output("x = 1; include(\"sub/a.onag\"); 10*y\ninclude(\"b.onag\"); y",
                  "2\n3\n30\n100\n");
    OK(onag_session_set_path(ctx, p.session, "sub/main.onag"));
    onag_session_set_ordinal(p.session, true);
    expect_output("x = w; include(\"b.onag\")", "w + 1\n");
}

START_TEST(an_error_has_its_own_line_and_stops_both_scripts)
{
    write_script("a.onag", "x = 1\n\n1/0\nx = 2");
    p.stops_at_errors = true;
    FAILS(run(&p, "include(\"a.onag\"); x = 3"), ONAG_DOMAIN);
    ck_assert_uint_eq(p.result.line, 3);
    expect_answer(&p, "x", "1");
}

START_TEST(cycles_and_forbidden_files_are_refused)
{
    write_script("a.onag", "include(\"sub/b.onag\")");
    write_script("sub/b.onag", "include(\"../a.onag\")");
    expect_answer(&p, "include(\"a.onag\")", "!domain itself");
    expect_answer(&p, "include(\"sub\")", "!io ordinary");
    onag_context_set_file_access(ctx, false);
    expect_answer(&p, "include(\"a.onag\")", "!io switched off");
}

START_TEST(lists_wrap_between_items)
{
    onag_session_set_width(p.session, 16);
    expect_output("[w + 1, w + 2, w + 3]", "[w + 1, w + 2,\n w + 3]\n");
    expect_output("[1..7, [8]]", "[[1, 2, 3, 4,\n  5, 6, 7],\n [8]]\n");
    expect_output("[\"a, b, c, d, e, f, g\"]", "[\"a, b, c, d, e, f, g\"]\n");
}

START_TEST(the_examples_print_what_they_should)
{
    string pattern = source_path("examples/*.onag");
    glob_t scripts;
    EXPECT(glob(pattern.bytes, 0, NULL, &scripts) == 0, "no examples");
    for (size_t i = 0; i < scripts.gl_pathc; i++) {
        const char *name = scripts.gl_pathv[i];
        string path = {0};
        string source = read_file(name);
        append(&path, "%.*s.out", (int)(strrchr(name, '.') - name), name);
        string expected = read_file(path.bytes);
        close_probe(&p);
        OK(open_probe(&p));
        expect_output(source.bytes, expected.bytes);
        clear(&path);
        clear(&source);
        clear(&expected);
    }
    globfree(&scripts);
    clear(&pattern);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("scripts");
    TCase *files = add_case(suite, "files");
    tcase_add_checked_fixture(files, enter_directory, leave_directory);
    tcase_add_test(files, a_script_is_found_beside_its_includer);
    tcase_add_test(files, an_error_has_its_own_line_and_stops_both_scripts);
    tcase_add_test(files, cycles_and_forbidden_files_are_refused);
    tcase_add_test(files, lists_wrap_between_items);
    tcase_add_test(files, the_examples_print_what_they_should);
    return suite;
}
