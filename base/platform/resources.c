#include "base/platform/resources.h"

#include "base/platform/control_groups.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

/* Amounts have 64 bits, since a 32-bit machine can have more memory than a size_t counts. */
static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t resource_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != 0 ? limit.rlim_cur : UINT64_MAX;
}

static uint64_t physical_memory(void)
{
    const long pages = sysconf(_SC_PHYS_PAGES);
    const long page_size = sysconf(_SC_PAGESIZE);
    return pages > 0 && page_size > 0 ? (uint64_t)pages * (uint64_t)page_size : UINT64_MAX;
}

size_t available_memory(void)
{
    const uint64_t allowed = least(least(resource_limit(RLIMIT_AS), resource_limit(RLIMIT_DATA)),
                                   control_group_memory(""));
    return (size_t)least(least(physical_memory(), allowed), SIZE_MAX);
}

static unsigned allowed_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return (unsigned)CPU_COUNT(&cores);
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

unsigned available_cores(void)
{
    return (unsigned)least(allowed_cores(), control_group_cores(""));
}
