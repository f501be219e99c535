/* The worker processes, and the jobs that the page gives them.
 *
 * No request waits long for a job: it gets the messages so far, and the page asks again. So slow
 * statements never use up the few connections that a browser shares among its tabs, and a job
 * that nobody asks about is known to be abandoned. */
#ifndef EXPLORER_SERVER_POOL_H
#define EXPLORER_SERVER_POOL_H

#include "explorer/options.h"
#include "explorer/server/reply.h"

typedef struct pool pool;

/* Workers are numbered from after `first_id`. NULL without memory. */
pool *pool_new(const options *chosen, json_int_t first_id);

/* Ends every worker. No request may be in hand. */
void pool_free(pool *self);

/* Ends abandoned jobs and idle workers, and keeps one worker ready. To be called every second. */
void pool_tidy(pool *self);

/* {"request": ..., "keep": BOOL, "worker": ID} starts a job, on the named worker or else on a free
 * one, which `keep` reserves for later jobs. The reply is {"worker", "messages", "isDone"}. */
reply pool_start(pool *self, json_t *body);

/* {"worker": ID, "stop": BOOL} gets more of the same. */
reply pool_follow(pool *self, json_t *body);

/* {"worker": ID} ends it. */
reply pool_dismiss(pool *self, json_t *body);

#endif
