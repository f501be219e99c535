/* Runs source through a session, and keeps what came of it. */
#ifndef TESTS_SUPPORT_HARNESS_H
#define TESTS_SUPPORT_HARNESS_H

#include "tests/support/support.h"

#include <onag/session.h>

#include <glob.h>
#include <stdio.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Plain malloc, so that recording never touches the context's budget or its injected faults. */
typedef struct string {
    char *bytes;
    size_t length;
} string;

const char *text_of(const string *s);
void append(string *s, const char *format, ...) __attribute__((format(printf, 2, 3)));
void append_repeated(string *s, const char *part, size_t count);
void clear(string *s);

/* The file's path is relative to the source tree. */
string source_path(const char *path);
string read_file(const char *path);

/* The README and the manual. */
void find_pages(glob_t *pages);

typedef struct probe {
    onag_session *session;
    bool stops_at_errors;

    /* Of the latest run. */
    string output;     /* a line for each result, and "error (KIND): MESSAGE" for each error */
    string transcript; /* the same, with "note: ..." lines */

    /* Of the latest statement. The answer is its ASCII text, or "!KIND" for an error. */
    string answer;
    string printed[3];
    string excerpt;
    onag_result result; /* only its status, numbers, flag and kind stay valid */
} probe;

/* The probe must not move while it is open. */
onag_status open_probe(probe *p);
void close_probe(probe *p);

onag_status run(probe *p, const char *source);

/* What is expected is an exact answer; "!KIND|KIND" for an error, followed by an optional space and
 * a part of its message; "~REGEX"; "note:REGEX" for any answer after such a note; or "quiet:" and
 * then one of those, with no note. */
void expect_answer(probe *p, const char *source, const char *expected);

typedef struct example {
    const char *source;
    const char *expected;
} example;

/* Each in a session of its own. */
void expect_examples(const example *examples, size_t count);

#define EXPECT_EXAMPLES(array) expect_examples(array, COUNT(array))

#endif
