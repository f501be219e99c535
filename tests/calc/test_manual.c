/* Runs every example of the README, the manual and help, and checks that docs/functions.md is what
 * the tables of built-in functions give. With ONAG_REWRITE set, it writes that page instead. */
#include "tests/support/harness.h"

#include "calc/eval/call.h"
#include "calc/session/help.h"

#include <stdlib.h>
#include <string.h>

#include <ftw.h>
#include <glob.h>
#include <unistd.h>

static glob_t pages;

/* ---- Examples may draw pictures, so they run in a directory of their own ---- */

static char directory[] = "/tmp/onag-manual-XXXXXX";

static void enter_directory(void)
{
    memcpy(strrchr(directory, '-'), "-XXXXXX", sizeof "-XXXXXX");
    EXPECT(mkdtemp(directory) != NULL && chdir(directory) == 0, "no temporary directory");
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static void leave_directory(void)
{
    EXPECT(nftw(directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0, "cannot remove %s",
           directory);
}

/* ---- Pages ---- */

static void check_example(probe *p, const char *page, string *input, string *expected)
{
    if (input->length > 0) {
        run(p, input->bytes);
        const bool shows_notes = strncmp(text_of(expected), "note: ", 6) == 0 ||
                                 strstr(text_of(expected), "\nnote: ") != NULL;
        const char *got = text_of(shows_notes ? &p->transcript : &p->output);
        EXPECT(strcmp(got, text_of(expected)) == 0, "%s: %.300s\nexpected\n%.1500sgot\n%.1500s",
               page, input->bytes, text_of(expected), got);
    }
    clear(input);
    clear(expected);
}

/* "> " starts an input, and "| " directly after one continues it. */
START_TEST(the_examples_of_a_page_are_right)
{
    const char *page = pages.gl_pathv[_i];
    string content = read_file(page);
    string input = {0};
    string expected = {0};
    probe p;
    OK(open_probe(&p));
    enter_directory();
    bool is_inside = false;
    for (char *rest = content.bytes, *line = NULL; (line = strsep(&rest, "\n")) != NULL;) {
        if (strncmp(line, "```", 3) == 0) {
            check_example(&p, page, &input, &expected);
            is_inside = strcmp(line, "```onag") == 0;
        } else if (is_inside && strncmp(line, "> ", 2) == 0) {
            check_example(&p, page, &input, &expected);
            append(&input, "%s", line + 2);
        } else if (is_inside && strncmp(line, "| ", 2) == 0 && expected.length == 0) {
            append(&input, "\n%s", line + 2);
        } else if (is_inside) {
            EXPECT(input.length > 0, "%s: output without an input: %s", page, line);
            append(&expected, "%s\n", line);
        }
    }
    EXPECT(!is_inside, "%s: an example is never closed", page);
    leave_directory();
    close_probe(&p);
    clear(&content);
}
END_TEST

/* ---- Help ---- */

static void check_help(const char *name, const char *source, const char *result)
{
    string request = {0};
    string lines = {0};
    append(&request, "help %s", name);
    append(&lines, "%s\n", result);
    probe p;
    OK(open_probe(&p));
    OK(run(&p, request.bytes));
    EXPECT(strstr(text_of(&p.answer), source) != NULL, "%s does not show its example",
           request.bytes);
    run(&p, source);
    EXPECT(strcmp(text_of(&p.output), lines.bytes) == 0, "%s: %s\nexpected\n%.1500sgot\n%.1500s",
           request.bytes, source, lines.bytes, text_of(&p.output));
    close_probe(&p);
    clear(&request);
    clear(&lines);
}

START_TEST(the_examples_of_help_are_right)
{
    enter_directory();
    const builtin *function = NULL;
    for (size_t i = 0; (function = builtin_at(i)) != NULL; i++) {
        check_help(function->name, function->example, function->result);
    }
    for (const help_topic *topic = help_topics; topic->name != NULL; topic++) {
        check_help(topic->name, topic->example, topic->result);
    }
    leave_directory();
}
END_TEST

START_TEST(no_two_functions_share_a_name)
{
    const builtin *function = NULL;
    for (size_t i = 0; (function = builtin_at(i)) != NULL; i++) {
        EXPECT(find_builtin(function->name) == function, "%s is taken", function->name);
        for (const char *alias = function->aliases; *alias != '\0'; alias = next_alias(alias)) {
            char *word = strndup(alias, strcspn(alias, " "));
            EXPECT(find_builtin(word) == function, "the alias %s is taken", word);
            free(word);
        }
    }
}
END_TEST

/* ---- The reference page ---- */

/* Escapes what Markdown would read as a column's end or, outside code, as markup. */
static void append_cell(string *page, const char *text, bool is_code)
{
    append(page, is_code ? " `" : " ");
    for (; *text != '\0'; text++) {
        append(page, strchr(is_code ? "|" : "|*<", *text) != NULL ? "\\%c" : "%c", *text);
    }
    append(page, is_code ? "` |" : " |");
}

static void append_row(string *page, const builtin *function)
{
    string meaning = {0};
    append(&meaning, "%s", function->help);
    for (const char *alias = function->aliases; *alias != '\0'; alias = next_alias(alias)) {
        append(&meaning, "%s`%.*s`", alias == function->aliases ? "; also " : ", ",
               (int)strcspn(alias, " "), alias);
    }
    append(page, "|");
    append_cell(page, function->usage, true);
    append_cell(page, meaning.bytes, false);
    append_cell(page, function->example, true);
    const bool is_one_line = strchr(function->result, '\n') == NULL;
    append_cell(page, is_one_line ? function->result : "several lines", is_one_line);
    append(page, "\n");
    clear(&meaning);
}

static string reference_page(void)
{
    string page = {0};
    append(&page,
           "# Functions\n\n"
           "<!-- Generated from the tables in calc/ by\n"
           "     ONAG_REWRITE=1 make -C build check TESTS=tests/calc/test_manual -->\n\n"
           "Names ignore case and underscores, and `x.f(y)` means `f(x, y)`, so `G.LeftStop` is\n"
           "`left_stop(G)`. `help NAME` shows the same text.\n");
    for (const builtin_area *const *area = builtin_areas; *area != NULL; area++) {
        const char *title = (*area)->title;
        append(&page,
               "\n## %c%s\n\n| function | gives | example | result |\n| --- | --- | --- | --- |\n",
               *title - 'a' + 'A', title + 1);
        for (size_t i = 0; i < (*area)->count; i++) {
            append_row(&page, &(*area)->functions[i]);
        }
    }
    return page;
}

START_TEST(the_reference_page_is_current)
{
    string path = source_path("docs/functions.md");
    string wanted = reference_page();
    if (getenv("ONAG_REWRITE") != NULL) {
        FILE *file = fopen(path.bytes, "w");
        EXPECT(file != NULL && fputs(wanted.bytes, file) >= 0 && fclose(file) == 0,
               "cannot write %s", path.bytes);
    }
    string found = read_file(path.bytes);
    EXPECT(strcmp(text_of(&found), wanted.bytes) == 0, "%s is stale; its head says how to renew it",
           path.bytes);
    clear(&found);
    clear(&wanted);
    clear(&path);
}
END_TEST

Suite *test_suite(void)
{
    find_pages(&pages);
    Suite *suite = suite_create("manual");
    TCase *manual = add_case(suite, "manual");
    tcase_add_test(manual, the_reference_page_is_current);
    tcase_add_test(manual, no_two_functions_share_a_name);
    tcase_add_test(manual, the_examples_of_help_are_right);
    tcase_add_loop_test(manual, the_examples_of_a_page_are_right, 0, (int)pages.gl_pathc);
    return suite;
}
