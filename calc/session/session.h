/* The session from the inside. */
#ifndef CALC_SESSION_SESSION_H
#define CALC_SESSION_SESSION_H

#include "calc/eval/call.h"
#include "calc/session/statement.h"
#include "calc/syntax/source.h"

/* A position in the text that is waiting. It only moves forwards, so finding lines and columns
 * takes linear time in all. */
typedef struct cursor {
    size_t offset;
    size_t lines; /* before it, in the whole script */
    size_t line_start;
    size_t characters; /* before it, on its line */
} cursor;

/* A script so far: `text` is decoded and not yet run, and `scan` has read `scanned` bytes. */
typedef struct reading {
    decoder decoding;
    text_buffer text;
    scanner scan;
    size_t scanned;
    cursor place;
} reading;

struct onag_session {
    evaluator ev;
    statement_options options;
    onag_result_fn *callback;
    void *data;

    reading input;
    script_file outermost;
    text_buffer path; /* of that */

    /* Of the current call. */
    onag_status first_failure;
    bool is_stopped;
    onag_value *latest; /* kept for onag_session_evaluate */
};

/* Gives the callback the result with the notes so far, which are then dropped, and returns its
 * answer. If `only_news`, a result with no error, note or counterexample is left out. */
bool deliver(onag_session *session, const onag_result *result, bool only_news);

#endif
