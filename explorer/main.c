/* One program is both the server and, started again by it with --worker, each of its workers. */
#include "explorer/server/server.h"
#include "explorer/worker/worker.h"

#include <onag/core.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

int main(int argc, char **argv)
{
    /* A closed socket or a full quota then shows as a failed write. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    options chosen;
    if (!read_options(&chosen, argc, argv)) {
        return EXIT_USAGE;
    }
    switch (chosen.action) {
    case ACTION_SERVE:
        return serve(&chosen);
    case ACTION_WORK:
        return work(&chosen);
    case ACTION_HELP:
        (void)fputs(usage_text, stdout);
        break;
    case ACTION_VERSION:
        printf("onag-explorer %s\n", onag_version());
        break;
    }
    return EXIT_SUCCESS;
}
