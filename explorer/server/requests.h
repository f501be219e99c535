/* Takes in each HTTP request, and hands it to the part that answers it. */
#ifndef EXPLORER_SERVER_REQUESTS_H
#define EXPLORER_SERVER_REQUESTS_H

#include "explorer/server/guard.h"
#include "explorer/server/pool.h"

typedef struct site {
    guard door;
    pool *workers;
} site;

/* Answers on the listening socket, with a thread for each connection, until MHD_stop_daemon. */
struct MHD_Daemon *take_requests(site *served, int listener);

#endif
