/* The calculator's language: a session reads source text, keeps its variables, and reports on each
 * statement through a callback.
 *
 * Each statement starts the context's time limit afresh and takes a checkpoint. One that fails
 * changes no variable, rolls back to that checkpoint, and withdraws any interrupt. The context must
 * not be reset while it has a session. */
#ifndef ONAG_SESSION_H
#define ONAG_SESSION_H

#include <onag/core.h>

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

    /* "boolean", "number", "ordinal", "game", "form", "list" or "text". NULL after an error, an
     * assignment or a definition. */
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
} onag_result;

/* Returns whether to go on with the next statement. It must not use the session. */
typedef bool onag_result_fn(void *data, const onag_result *result);

/* A session with no variables that gives its results in ASCII. `*out` is NULL or a session, which
 * is freed. `data` is passed to the callback. */
ONAG_API ONAG_CHECKED onag_status onag_session_new(onag_context *ctx, onag_session **out,
                                                   onag_result_fn *callback, void *data);

/* Accepts NULL. */
ONAG_API void onag_session_free(onag_context *ctx, onag_session *session);

/* Says whether results are wanted in a notation. */
ONAG_API void onag_session_set_notation(onag_session *session, onag_notation notation, bool wanted);

/* Says whether each statement is read as if inside ord(...). */
ONAG_API void onag_session_set_ordinal(onag_session *session, bool is_ordinal);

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

#ifdef __cplusplus
}
#endif

#endif
