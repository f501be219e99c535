#include "base/platform/clock.h"

#include <math.h>
#include <stdbool.h>
#include <time.h>

static bool read_clock(struct timespec *time)
{
#ifdef CLOCK_MONOTONIC_COARSE
    /* A header may name it where the running kernel lacks it. */
    if (clock_gettime(CLOCK_MONOTONIC_COARSE, time) == 0) {
        return true;
    }
#endif
    return clock_gettime(CLOCK_MONOTONIC, time) == 0;
}

double clock_seconds(void)
{
    struct timespec time;
    return read_clock(&time) ? (double)time.tv_sec + (double)time.tv_nsec * 1e-9 : NAN;
}
