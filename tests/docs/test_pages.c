/* What the manual's prose claims: that its links lead somewhere, and that what it calls
 * `unsupported` is so. tests/calc/test_manual.c runs its examples. */
#include "tests/support/harness.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include <glob.h>
#include <libgen.h>
#include <unistd.h>

static glob_t pages;

/* The page without its fenced blocks. */
static string read_prose(const char *page)
{
    string content = read_file(page);
    string prose = {0};
    bool is_fenced = false;
    for (char *rest = content.bytes, *line = NULL; (line = strsep(&rest, "\n")) != NULL;) {
        const bool is_fence = strncmp(line, "```", 3) == 0;
        is_fenced = is_fenced != is_fence;
        append(&prose, "%s\n", is_fenced || is_fence ? "" : line);
    }
    clear(&content);
    return prose;
}

/* ---- Links ---- */

/* An anchor is a heading in lower case, with hyphens for spaces and without other punctuation. */
static bool has_anchor(const char *page, const char *anchor)
{
    string prose = read_prose(page);
    bool is_found = false;
    for (char *rest = prose.bytes, *line = NULL; (line = strsep(&rest, "\n")) != NULL;) {
        string name = {0};
        for (const char *at = line + strspn(line, "# "); *line == '#' && *at != '\0'; at++) {
            const unsigned char c = (unsigned char)*at;
            if (!ispunct(c) || c == '-' || c == '_') {
                append(&name, "%c", c == ' ' ? '-' : tolower(c));
            }
        }
        is_found = is_found || strcmp(text_of(&name), anchor) == 0;
        clear(&name);
    }
    clear(&prose);
    return is_found;
}

static void check_link(const char *page, char *target)
{
    const char *file = strsep(&target, "#");
    char *copy = strdup(page);
    string path = {0};
    append(&path, "%s/%s", dirname(copy), file);
    const char *found = *file != '\0' ? path.bytes : page;
    EXPECT(access(found, R_OK) == 0, "%s links to %s, which does not exist", page, file);
    EXPECT(target == NULL || has_anchor(found, target), "%s: no heading #%s in %s", page, target,
           found);
    clear(&path);
    free(copy);
}

START_TEST(links_lead_somewhere)
{
    const char *page = pages.gl_pathv[_i];
    string prose = read_prose(page);
    bool is_code = false;
    for (const char *at = text_of(&prose); *at != '\0'; at++) {
        is_code = is_code != (*at == '`');
        if (!is_code && strncmp(at, "](", 2) == 0 && strncmp(at, "](http", 6) != 0) {
            char *target = strndup(at + 2, strcspn(at + 2, ")"));
            check_link(page, target);
            free(target);
        }
    }
    clear(&prose);
}
END_TEST

/* ---- Claims that something is unsupported ---- */

/* A claim is a sentence or a table's cell. One that ends in a colon takes in the list after it. */
static size_t claim_length(const char *text)
{
    bool is_code = false;
    bool is_list = false;
    const char *at = text;
    for (; *at != '\0'; at++) {
        is_code = is_code != (*at == '`');
        if (strncmp(at, ":\n\n- ", 5) == 0) {
            is_list = true;
            at += 2;
        } else if (strncmp(at, "\n\n", 2) == 0 || strncmp(at, "|\n", 2) == 0 ||
                   (!is_code && !is_list && strchr(".;", *at) != NULL && isspace(at[1]))) {
            return (size_t)(at + 1 - text);
        }
    }
    return (size_t)(at - text);
}

/* Returns how many of the claim's formulas are unsupported. One that is no whole input, such as
 * `exp(w^a)`, is passed over. A call or a cut that has a value belies the claim. */
static size_t check_claim(const char *page, char *claim)
{
    size_t confirmed = 0;
    for (strsep(&claim, "`"); claim != NULL; strsep(&claim, "`")) {
        char *formula = strsep(&claim, "`");
        for (char *at = formula; (at = strchr(at, '\n')) != NULL;) {
            *at = ' ';
        }
        if (strpbrk(formula, "({") != NULL) {
            probe p;
            OK(open_probe(&p));
            const onag_status status = run(&p, formula);
            EXPECT(status != ONAG_OK,
                   "%s names `%s` where it says `unsupported`, but that is %.99s", page, formula,
                   text_of(&p.answer));
            confirmed += status == ONAG_UNSUPPORTED;
            close_probe(&p);
        }
    }
    return confirmed;
}

START_TEST(what_is_called_unsupported_is_so)
{
    size_t confirmed = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        string prose = read_prose(pages.gl_pathv[i]);
        for (const char *at = text_of(&prose); *at != '\0'; at += claim_length(at)) {
            char *claim = strndup(at, claim_length(at));
            if (strstr(claim, "`unsupported`") != NULL) {
                confirmed += check_claim(pages.gl_pathv[i], claim);
            }
            free(claim);
        }
        clear(&prose);
    }
    EXPECT(confirmed > 0, "no claim was found");
}
END_TEST

Suite *test_suite(void)
{
    find_pages(&pages);
    Suite *suite = suite_create("pages");
    TCase *prose = add_case(suite, "prose");
    tcase_add_loop_test(prose, links_lead_somewhere, 0, (int)pages.gl_pathc);
    tcase_add_test(prose, what_is_called_unsupported_is_so);
    return suite;
}
