/* The built-in functions of the calculator's language, as its help describes them. To call one, see
 * onag_session_call. All that is returned here lasts for ever. */
#ifndef ONAG_BUILTIN_H
#define ONAG_BUILTIN_H

#include <onag/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases may add members at the end. */
typedef struct onag_builtin {
    /* Set by the caller to sizeof(onag_builtin). */
    size_t struct_size;

    const char *name;
    const char *aliases; /* separated by spaces */
    const char *area;    /* "games" */
    const char *usage;   /* "day(n)" */
    const char *help;    /* a phrase in lower case, with no full stop */
    const char *example;
    const char *result; /* what the example prints */

    size_t least_arguments;
    size_t most_arguments; /* SIZE_MAX if there is no limit */
    /* Whether it works on its arguments as they are written, as `check` and `conway` do. Then
     * onag_session_evaluate can give it what onag_session_call cannot. */
    bool reads_expressions;
} onag_builtin;

/* Describes the function at an index counted from 0, in the order of the manual. False past the
 * last. */
ONAG_API bool onag_builtin_at(onag_builtin *out, size_t index);

/* The same by a name or an alias, in which case and underscores do not count. */
ONAG_API bool onag_builtin_find(onag_builtin *out, const char *name);

#ifdef __cplusplus
}
#endif

#endif
