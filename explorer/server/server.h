/* The process that listens to the browser. It evaluates nothing itself. */
#ifndef EXPLORER_SERVER_SERVER_H
#define EXPLORER_SERVER_SERVER_H

#include "explorer/options.h"

/* Serves until a signal to end. Returns an exit status. */
int serve(const options *chosen);

#endif
