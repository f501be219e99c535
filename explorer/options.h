/* The command line of onag-explorer. */
#ifndef EXPLORER_OPTIONS_H
#define EXPLORER_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum action { ACTION_SERVE, ACTION_WORK, ACTION_HELP, ACTION_VERSION } action;

typedef struct options {
    action action;
    const char *program; /* the name that we were started by */
    bool has_port;
    uint16_t port;
    bool opens_browser;
    double timeout;    /* seconds for a statement */
    size_t max_memory; /* bytes for a worker */
} options;

extern const char usage_text[];

/* False after it has said what is wrong. */
bool read_options(options *chosen, int argc, char **argv);

#endif
