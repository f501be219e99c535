/* The context, which holds all state, and the conventions of the whole API.
 *
 * - Arguments come in one order: context, outputs, inputs.
 * - What can fail returns a status. The message is on the context, which stays usable.
 * - An output `T **out` holds NULL or a value that the caller owns. On success that value is
 *   released and replaced; on failure it is untouched. So an output may alias an input.
 * - NULL for any other pointer is ONAG_DOMAIN, but for an array of no items, the `data` of a
 *   callback, and a parameter that is marked "or NULL". A function with no status to return then
 *   does nothing, or gives 0, false or NULL.
 * - A value belongs to the context that made it, and is released before that context is freed.
 * - One thread uses a context at a time, except where a function says otherwise.
 */
#ifndef ONAG_CORE_H
#define ONAG_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A function that returns a status is declared `ONAG_API ONAG_CHECKED`. */
#if defined(__GNUC__)
#define ONAG_API __attribute__((visibility("default")))
#define ONAG_CHECKED __attribute__((warn_unused_result))
#else
#define ONAG_API
#define ONAG_CHECKED
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum onag_status {
    ONAG_OK = 0,
    ONAG_SYNTAX,      /* the text cannot be read, is ambiguous or names something unknown */
    ONAG_DOMAIN,      /* no such value exists */
    ONAG_UNDECIDED,   /* a needed equality or sign could not be proved */
    ONAG_UNSUPPORTED, /* the value exists, outside what is represented */
    ONAG_LIMIT,       /* past a limit of time, memory, size or depth, or interrupted */
    ONAG_IO           /* a file could not be read or written */
} onag_status;

typedef enum onag_notation { ONAG_ASCII, ONAG_UNICODE, ONAG_LATEX } onag_notation;

typedef struct onag_context onag_context;

/* The version of the library, such as "1.0.0". */
ONAG_API const char *onag_version(void);

/* The lower-case name of a status: "ok", "syntax", "domain" and so on. */
ONAG_API const char *onag_status_name(onag_status status);

/* A context with no time limit, half of the available memory and all cores. NULL without memory. */
ONAG_API onag_context *onag_context_new(void);

/* Frees the context with its games and forms. Accepts NULL. FLINT's caches stay, as the program may
 * use them too: they are freed when a thread ends, or by flint_cleanup. */
ONAG_API void onag_context_free(onag_context *ctx);

/* The cause of the latest failure, valid until the next one. */
ONAG_API const char *onag_context_message(const onag_context *ctx);

/* Allows `seconds` from now, and from each onag_context_restart. Zero means no limit. */
ONAG_API void onag_context_set_timeout(onag_context *ctx, double seconds);

/* Bounds the bytes that the context holds. Zero restores the default. */
ONAG_API void onag_context_set_max_memory(onag_context *ctx, size_t bytes);

/* Sets the number of workers for searches and checks. Zero means all cores. */
ONAG_API void onag_context_set_threads(onag_context *ctx, unsigned threads);

/* Sets how many terms of an infinite series are printed; zero restores the default of 6. */
ONAG_API void onag_context_set_series_terms(onag_context *ctx, size_t terms);

/* The bytes that the context holds, as counted against its budget. */
ONAG_API size_t onag_context_memory(const onag_context *ctx);

/* Makes long computations fail with ONAG_LIMIT until onag_context_restart.
 * Safe from a signal handler and from any thread. */
ONAG_API void onag_context_interrupt(onag_context *ctx);

/* Withdraws an interrupt and starts the time limit afresh. */
ONAG_API void onag_context_restart(onag_context *ctx);

/* What the running computation counts ("cases", "positions"), or NULL if it reports nothing.
 * `*total` is 0 when unknown. Safe from any thread. */
ONAG_API const char *onag_context_progress(const onag_context *ctx, uint64_t *done,
                                           uint64_t *total);

/* Gets what onag_context_progress gives, and returns whether to go on: false is an interrupt. It
 * must not use the context or its values. */
typedef bool onag_poll_fn(void *data, const char *unit, uint64_t done, uint64_t total);

/* Has long computations call `poll`, once `seconds` have passed since the time limit last started
 * afresh or the last call returned. Only the thread that called the library calls it, also while
 * workers search. NULL ends the calls. */
ONAG_API void onag_context_set_poll(onag_context *ctx, onag_poll_fn *poll /* or NULL */, void *data,
                                    double seconds);

/* Says whether files may be read and written, as they may at first. If not, whatever names a file
 * fails with ONAG_IO. Pictures are still made: `dot` gets its graph through no file. */
ONAG_API void onag_context_set_file_access(onag_context *ctx, bool is_allowed);

/* Games and forms are never released one by one. A rollback frees those made since the latest
 * checkpoint, and a reset frees all; their handles, and values that hold them, are refused with
 * ONAG_DOMAIN afterwards, until 2^31 later handles have been counted off. Numbers and ordinals are
 * unaffected. */
ONAG_API void onag_context_checkpoint(onag_context *ctx);
ONAG_API void onag_context_rollback(onag_context *ctx);
ONAG_API void onag_context_reset(onag_context *ctx);

/* Frees a string that the library returned. Accepts NULL. */
ONAG_API void onag_string_free(onag_context *ctx, char *string);

#ifdef __cplusplus
}
#endif

#endif
