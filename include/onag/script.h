/* Scripts as text, for an editor that must read them as a session would. Nothing here runs one. */
#ifndef ONAG_SCRIPT_H
#define ONAG_SCRIPT_H

#include <onag/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The text that a session would read from these bytes: UTF-8, with plain spaces and newlines. */
ONAG_API ONAG_CHECKED onag_status onag_script_decode(onag_context *ctx, char **out,
                                                     const char *bytes, size_t length);

/* The bytes of such a text before its first newline outside brackets, or before its end. */
ONAG_API size_t onag_script_line_length(const char *text);

#ifdef __cplusplus
}
#endif

#endif
