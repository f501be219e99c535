/* Values and results as JSON, in the shapes that explorer/page/engine.js declares. */
#ifndef EXPLORER_WORKER_DESCRIBE_H
#define EXPLORER_WORKER_DESCRIBE_H

#include <onag/session.h>

#include <jansson.h>

/* `texts` lists which of "ascii", "unicode", "latex" and "exact" to give. Returns {"value": ...},
 * or {"error": ...} if one of them cannot be written. */
json_t *describe_value(onag_context *ctx, const onag_value *v, const json_t *texts);

/* What a statement printed, or its error. */
json_t *describe_result(onag_context *ctx, const onag_result *result);

/* The notes of a result, as an array. */
json_t *describe_notes(const onag_result *result);

/* The kind, message and place of a result that is an error. */
json_t *describe_error(const onag_result *result);

/* {"error": ...}, for an error with no place. */
json_t *describe_failure(onag_status status, const char *message);

#endif
