#include "tests/support/harness.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <regex.h>

const char *text_of(const string *s)
{
    return s->bytes != NULL ? s->bytes : "";
}

static char *extend(string *s, size_t length)
{
    char *bytes = realloc(s->bytes, s->length + length + 1);
    if (bytes == NULL) {
        abort();
    }
    s->bytes = bytes;
    s->length += length;
    s->bytes[s->length] = '\0';
    return s->bytes + s->length - length;
}

void append(string *s, const char *format, ...)
{
    char *part = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&part, format, arguments);
    va_end(arguments);
    if (length < 0) {
        abort();
    }
    append_repeated(s, part, 1);
    free(part);
}

void append_repeated(string *s, const char *part, size_t count)
{
    char *end = extend(s, strlen(part) * count);
    for (size_t i = 0; i < count; i++) {
        end = stpcpy(end, part);
    }
}

void clear(string *s)
{
    free(s->bytes);
    *s = (string){0};
}

string source_path(const char *path)
{
    const char *root = getenv("ONAG_SOURCE");
    string whole = {0};
    append(&whole, "%s/%s", root != NULL ? root : ".", path);
    return whole;
}

string read_file(const char *path)
{
    string content = {0};
    FILE *file = fopen(path, "r");
    EXPECT(file != NULL, "cannot read %s", path);
    char block[4096];
    for (size_t length = 0; (length = fread(block, 1, sizeof block, file)) > 0;) {
        memcpy(extend(&content, length), block, length);
    }
    (void)fclose(file);
    return content;
}

void find_pages(glob_t *pages)
{
    static const char *const patterns[] = {"README.md", "docs/*.md", "docs/*/*.md"};
    for (size_t i = 0; i < COUNT(patterns); i++) {
        string pattern = source_path(patterns[i]);
        glob(pattern.bytes, i == 0 ? GLOB_NOCHECK : GLOB_APPEND, NULL, pages);
        clear(&pattern);
    }
}

static void forget_statement(probe *p)
{
    clear(&p->answer);
    clear(&p->excerpt);
    for (size_t i = 0; i < COUNT(p->printed); i++) {
        clear(&p->printed[i]);
    }
}

static bool record(void *data, const onag_result *result)
{
    probe *p = data;
    const size_t start = p->output.length;
    forget_statement(p);
    p->result = *result;
    for (size_t i = 0; i < result->note_count; i++) {
        append(&p->transcript, "note: %s\n", result->notes[i]);
    }
    if (result->status != ONAG_OK) {
        append(&p->answer, "!%s", onag_status_name(result->status));
        append(&p->excerpt, "%s", result->excerpt != NULL ? result->excerpt : "");
        append(&p->output, "error (%s): %s\n", onag_status_name(result->status), result->message);
    } else if (result->kind != NULL) {
        append(&p->answer, "%s", result->text[ONAG_ASCII]);
        append(&p->output, "%s\n", result->text[ONAG_ASCII]);
        for (size_t i = 0; i < COUNT(p->printed); i++) {
            append(&p->printed[i], "%s", result->text[i] != NULL ? result->text[i] : "");
        }
    }
    append(&p->transcript, "%s", text_of(&p->output) + start);
    return result->status == ONAG_OK || !p->stops_at_errors;
}

onag_status open_probe(probe *p)
{
    *p = (probe){.stops_at_errors = true};
    return onag_session_new(ctx, &p->session, record, p);
}

static void forget_run(probe *p)
{
    forget_statement(p);
    clear(&p->output);
    clear(&p->transcript);
}

void close_probe(probe *p)
{
    onag_session_free(ctx, p->session);
    forget_run(p);
}

onag_status run(probe *p, const char *source)
{
    forget_run(p);
    return onag_session_run(ctx, p->session, source, strlen(source));
}

static bool is_found(const char *pattern, const char *text)
{
    regex_t regex;
    EXPECT(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB) == 0, "bad pattern %s", pattern);
    const bool matches = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return matches;
}

static bool is_expected(const probe *p, const char *expected)
{
    const char *answer = text_of(&p->answer);
    const bool is_error = p->result.status != ONAG_OK;
    const char *note = strstr(text_of(&p->transcript), "note: ");
    if (strncmp(expected, "note:", strlen("note:")) == 0) {
        return !is_error && note != NULL && is_found(expected + strlen("note:"), note);
    }
    if (strncmp(expected, "quiet:", strlen("quiet:")) == 0) {
        return note == NULL && is_expected(p, expected + strlen("quiet:"));
    }
    if (*expected == '!') {
        const char *part = expected + strcspn(expected, " ");
        const char *kind = is_error ? strstr(expected, answer + 1) : NULL;
        return kind != NULL && kind < part &&
               strstr(onag_context_message(ctx), part + (*part == ' ')) != NULL;
    }
    return !is_error &&
           (*expected == '~' ? is_found(expected + 1, answer) : strcmp(answer, expected) == 0);
}

/* Appends an account of the answer if it is not the expected one. */
static void judge(string *complaints, probe *p, const char *source, const char *expected)
{
    run(p, source);
    if (!is_expected(p, expected)) {
        append(complaints, "\n%.400s\n  expected %.400s\n  got      %.400s", source, expected,
               text_of(&p->transcript));
    }
}

void expect_answer(probe *p, const char *source, const char *expected)
{
    string complaints = {0};
    judge(&complaints, p, source, expected);
    EXPECT(complaints.length == 0, "%s", complaints.bytes);
}

void expect_examples(const example *examples, size_t count)
{
    string complaints = {0};
    for (size_t i = 0; i < count; i++) {
        probe p;
        OK(open_probe(&p));
        judge(&complaints, &p, examples[i].source, examples[i].expected);
        close_probe(&p);
    }
    EXPECT(complaints.length == 0, "%.3500s", complaints.bytes);
}
