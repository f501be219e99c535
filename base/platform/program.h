/* Running another program as a filter. */
#ifndef BASE_PLATFORM_PROGRAM_H
#define BASE_PLATFORM_PROGRAM_H

#include "base/text.h"

/* Runs `command`, a name to find in PATH and its arguments up to a NULL, with `input` as its
 * standard input, and appends its standard output to `output`. The program is under the budgets of
 * that buffer's context: past one it is killed, and ONAG_LIMIT is pending.
 *
 * Returns 0, or the errno that says why it could not be started. That records no failure, since
 * only the caller knows what to advise. There is no exit status, which is lost where the
 * application ignores SIGCHLD: judge the program by its output. */
int run_program(const char *const *command, const char *input, text_buffer *output);

#endif
