#include "explorer/options.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <getopt.h>

enum { DEFAULT_SECONDS = 60, DEFAULT_BYTES = 1 << 30, LEAST_BYTES = 1 << 20 };

const char usage_text[] =
    "usage: onag-explorer [OPTION...]\n"
    "Serves the explorer to a browser on this machine, until Ctrl-C.\n\n"
    "  --port N           listen on this port (the last one if it is free, else any)\n"
    "  --no-browser       only print the address\n"
    "  --timeout SECONDS  time for each statement (60)\n"
    "  --max-memory SIZE  memory for each worksheet or question, as 512M or 2G (1G)\n"
    "  --help, --version\n";

static bool refuse(const char *text, const char *wanted)
{
    (void)fprintf(stderr, "onag-explorer: \"%s\" is not %s\n", text, wanted);
    return false;
}

static bool read_port(options *chosen, const char *text)
{
    char *end = NULL;
    const long port = strtol(text, &end, 10);
    chosen->has_port = true;
    chosen->port = (uint16_t)port;
    return (end != text && *end == '\0' && port >= 0 && port <= UINT16_MAX) ||
           refuse(text, "a port from 0 to 65535");
}

static bool read_timeout(options *chosen, const char *text)
{
    char *end = NULL;
    chosen->timeout = strtod(text, &end);
    return (*end == '\0' && chosen->timeout > 0 && isfinite(chosen->timeout)) ||
           refuse(text, "a positive number of seconds");
}

static bool read_size(options *chosen, const char *text)
{
    static const char units[] = "KMGT";
    char *end = NULL;
    double bytes = strtod(text, &end);
    const char *unit = *end != '\0' ? strchr(units, toupper((unsigned char)*end)) : NULL;
    if (unit != NULL) {
        bytes = ldexp(bytes, 10 * (int)(unit - units + 1));
        end++;
    }
    if (*end != '\0' || !(bytes >= LEAST_BYTES && bytes < (double)(SIZE_MAX / 2))) {
        return refuse(text, "a size of 1M or more, such as 512M or 2G");
    }
    chosen->max_memory = (size_t)bytes;
    return true;
}

static bool read_option(options *chosen, int key)
{
    switch (key) {
    case 'p':
        return read_port(chosen, optarg);
    case 't':
        return read_timeout(chosen, optarg);
    case 'm':
        return read_size(chosen, optarg);
    case 'n':
        chosen->opens_browser = false;
        return true;
    case 'w':
        chosen->action = ACTION_WORK;
        return true;
    case 'h':
        chosen->action = ACTION_HELP;
        return true;
    case 'v':
        chosen->action = ACTION_VERSION;
        return true;
    default:
        (void)fputs(usage_text, stderr);
        return false;
    }
}

bool read_options(options *chosen, int argc, char **argv)
{
    static const struct option known[] = {
        {"port", required_argument, NULL, 'p'},       {"timeout", required_argument, NULL, 't'},
        {"max-memory", required_argument, NULL, 'm'}, {"no-browser", no_argument, NULL, 'n'},
        {"worker", no_argument, NULL, 'w'},           {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},          {0}};
    *chosen = (options){.program = argv[0],
                        .opens_browser = true,
                        .timeout = DEFAULT_SECONDS,
                        .max_memory = DEFAULT_BYTES};
    for (int key = 0; (key = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (!read_option(chosen, key)) {
            return false;
        }
    }
    return optind >= argc || refuse(argv[optind], "an option; see --help");
}
