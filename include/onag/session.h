/* The calculator's language: a session reads source text, keeps its variables, and reports on each
 * statement through a callback.
 *
 * Each statement starts the context's time limit afresh and takes a checkpoint. One that fails
 * changes no variable, rolls back to that checkpoint, and withdraws any interrupt. The context must
 * not be reset while it has a session. */
#ifndef ONAG_SESSION_H
#define ONAG_SESSION_H

#include <onag/core.h>
#include <onag/value.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct onag_session onag_session;

/* What came of one statement. It is valid during the callback, and all of its text is UTF-8.
 * Later releases may add members at the end. */
typedef struct onag_result {
    onag_status status;
    /* Where the statement starts, or where its error is; from 1, the column in characters. */
    size_t line;
    size_t column;

    /* "boolean", "number", "ordinal", "game", "form", "list", "text" or "picture". NULL after an
     * error, an assignment or a definition. */
    const char *kind;
    /* The value, indexed by onag_notation; NULL in a notation that was not asked for. */
    const char *text[3];
    /* Whether a `check` in the statement failed. */
    bool has_counterexample;

    /* After an error, its cause, and the part of the line around it, with the column in that. */
    const char *message;
    const char *excerpt;
    size_t excerpt_column;
    /* Whether the error is that the text itself could not be held, which ends the script. */
    bool ends_script;

    const char *const *notes;
    size_t note_count;

    /* Where the statement, or the part of it that is at fault, ends: just past its last character.
     */
    size_t end_line;
    size_t end_column;

    /* The value, or what was assigned or defined; NULL after an error. Retain it to keep it. */
    const onag_value *value;

    /* The path of the script that the line is in, if `include` ran it; otherwise NULL. It has the
     * bytes that the system gave it, which need not be UTF-8. */
    const char *included_file;

    /* With has_counterexample, the latest one: a list of [name, value] for each variable. */
    const onag_value *counterexample;
} onag_result;

/* Returns whether to go on with the next statement. It must not use the session, or start a
 * statement in another of its context. */
typedef bool onag_result_fn(void *data, const onag_result *result);

/* A session with no variables that gives its results in ASCII. `*out` is NULL or a session, which
 * is freed. `data` is passed to the callback. */
ONAG_API ONAG_CHECKED onag_status onag_session_new(onag_context *ctx, onag_session **out,
                                                   onag_result_fn *callback /* or NULL */,
                                                   void *data);

/* Accepts NULL. */
ONAG_API void onag_session_free(onag_context *ctx, onag_session *session);

/* Says whether results are wanted in a notation. */
ONAG_API void onag_session_set_notation(onag_session *session, onag_notation notation, bool wanted);

/* Says whether each statement is read as if inside ord(...). */
ONAG_API void onag_session_set_ordinal(onag_session *session, bool is_ordinal);

/* Makes lists in ASCII and Unicode results break between items, to keep within so many columns.
 * Zero, as at first, keeps each on one line. */
ONAG_API void onag_session_set_width(onag_session *session, size_t columns);

/* Names the file that the next bytes come from, so that `include` looks beside it. With none, it
 * looks in the working directory. */
ONAG_API ONAG_CHECKED onag_status onag_session_set_path(onag_context *ctx, onag_session *session,
                                                        const char *path /* or NULL */);

/* Takes the next bytes of a script in UTF-8 or UTF-16, and runs the lines that they complete.
 * Returns the status of the first statement that failed. If the callback says to stop, the rest of
 * the bytes is dropped, and the next call starts a new script. */
ONAG_API ONAG_CHECKED onag_status onag_session_feed(onag_context *ctx, onag_session *session,
                                                    const char *bytes, size_t length);

/* Feeds the last bytes of a script, or all of it. The next script starts at line 1. */
ONAG_API ONAG_CHECKED onag_status onag_session_run(onag_context *ctx, onag_session *session,
                                                   const char *bytes, size_t length);

/* Whether bytes that were fed wait for more, as they do while a bracket is open. */
ONAG_API bool onag_session_is_waiting(const onag_session *session);

/* Drops those bytes, and starts a new script. */
ONAG_API void onag_session_discard(onag_session *session);

/* The names that start with the prefix, in alphabetical order, each followed by a newline.
 * A function's name ends with its opening parenthesis. */
ONAG_API ONAG_CHECKED onag_status onag_session_complete(onag_context *ctx, char **out,
                                                        const onag_session *session,
                                                        const char *prefix);

/* ---- Computing with values ----
 *
 * Each of these but onag_session_variables is a statement that prints nothing and leaves `_` alone.
 * The callback hears of it only if it has an error, a note or a counterexample; that result has no
 * kind and no text, and its line is 0 unless it has a place in a script. */

/* The value of the last statement of a script, which stops at its first error. Within it, but not
 * in the functions that it defines, each of the names has its value. ONAG_DOMAIN while the session
 * is waiting. */
ONAG_API ONAG_CHECKED onag_status onag_session_evaluate(onag_context *ctx, onag_value **out,
                                                        onag_session *session, const char *text,
                                                        const char *const *names,
                                                        const onag_value *const *values,
                                                        size_t count);

/* A variable, a function of the session or a constant. ONAG_SYNTAX if there is none. */
ONAG_API ONAG_CHECKED onag_status onag_session_get(onag_context *ctx, onag_value **out,
                                                   onag_session *session, const char *name);

/* NULL removes the variable. ONAG_SYNTAX for a name that no script could assign. */
ONAG_API ONAG_CHECKED onag_status onag_session_set(onag_context *ctx, onag_session *session,
                                                   const char *name,
                                                   const onag_value *v /* or NULL */);

/* The names that have been given a value, each followed by a newline. */
ONAG_API ONAG_CHECKED onag_status onag_session_variables(onag_context *ctx, char **out,
                                                         const onag_session *session);

/* Calls what a script would call by this name: a function of the session, or else a built-in one.
 */
ONAG_API ONAG_CHECKED onag_status onag_session_call(onag_context *ctx, onag_value **out,
                                                    onag_session *session, const char *name,
                                                    const onag_value *const *arguments,
                                                    size_t count);

/* Calls a value of the kind "function". */
ONAG_API ONAG_CHECKED onag_status onag_session_apply(onag_context *ctx, onag_value **out,
                                                     onag_session *session,
                                                     const onag_value *function,
                                                     const onag_value *const *arguments,
                                                     size_t count);

/* + - * / and ^, with their meanings outside ord(...) and conway(...). */
typedef enum onag_operator {
    ONAG_OP_ADD,
    ONAG_OP_SUBTRACT,
    ONAG_OP_MULTIPLY,
    ONAG_OP_DIVIDE,
    ONAG_OP_POWER
} onag_operator;

ONAG_API ONAG_CHECKED onag_status onag_session_operate(onag_context *ctx, onag_value **out,
                                                       onag_session *session, onag_operator op,
                                                       const onag_value *a, const onag_value *b);
ONAG_API ONAG_CHECKED onag_status onag_session_negate(onag_context *ctx, onag_value **out,
                                                      onag_session *session, const onag_value *v);

typedef enum onag_comparison {
    ONAG_IS_EQUAL,
    ONAG_IS_UNEQUAL,
    ONAG_IS_LESS,
    ONAG_IS_LESS_OR_EQUAL,
    ONAG_IS_GREATER,
    ONAG_IS_GREATER_OR_EQUAL,
    ONAG_IS_CONFUSED,
    ONAG_IS_LESS_OR_CONFUSED,
    ONAG_IS_GREATER_OR_CONFUSED,
    ONAG_IS_IDENTICAL /* as forms */
} onag_comparison;

/* ONAG_DOMAIN for values that the language does not compare, such as a list and a number. */
ONAG_API ONAG_CHECKED onag_status onag_session_compare(onag_context *ctx, bool *out,
                                                       onag_session *session,
                                                       onag_comparison comparison,
                                                       const onag_value *a, const onag_value *b);

#ifdef __cplusplus
}
#endif

#endif
