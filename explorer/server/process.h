/* Starting and ending the programs that the server runs. */
#ifndef EXPLORER_SERVER_PROCESS_H
#define EXPLORER_SERVER_PROCESS_H

#include "explorer/options.h"

#include <sys/types.h>

/* Gives the worker's process and our end of its socket. Returns 0 or an errno. */
int start_worker(pid_t *process, int *socket, const options *chosen);

/* Ends it at once, with whatever it runs. */
void end_worker(pid_t process);

/* Shows the address in the user's browser, which may outlive us. Returns 0 or an errno. */
int open_browser(const char *address);

#endif
