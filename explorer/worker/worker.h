/* A process that evaluates the requests that come on its standard input, one at a time. */
#ifndef EXPLORER_WORKER_WORKER_H
#define EXPLORER_WORKER_WORKER_H

#include "explorer/options.h"

/* Returns an exit status. */
int work(const options *chosen);

#endif
