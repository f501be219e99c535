/* The variables as they stood after each step of a worksheet, so that a step can be taken again
 * without those before it. Values are immutable, so a step only holds on to them. */
#ifndef EXPLORER_WORKER_STEPS_H
#define EXPLORER_WORKER_STEPS_H

#include <onag/session.h>

/* The latest step, which leads to those before it. NULL is the start. */
typedef struct step step;

size_t steps_count(const step *latest);

/* The name of one of its variables, counted from 0; NULL past the last. */
const char *steps_name(const step *latest, size_t index);

/* Forgets all but the first `count`. */
void steps_truncate(onag_context *ctx, step **latest, size_t count);

/* Adds the session's variables as a step. */
onag_status steps_record(onag_context *ctx, step **latest, onag_session *session);

/* Gives a new session the variables of the step. */
onag_status steps_restore(onag_context *ctx, onag_session *session, const step *latest);

#endif
