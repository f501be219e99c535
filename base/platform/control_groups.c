#include "base/platform/control_groups.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One group's own limit, or UINT64_MAX. */
typedef uint64_t limit_fn(const char *group);

/* The number that starts a file, and in `*second` the next. Words such as "max" and "-1", and a
 * missing file, give UINT64_MAX. */
static uint64_t read_numbers(const char *group, const char *name, uint64_t *second)
{
    char text[PATH_MAX];
    FILE *file = (size_t)snprintf(text, sizeof text, "%s/%s", group, name) < sizeof text
                     ? fopen(text, "re")
                     : NULL;
    if (file == NULL) {
        return UINT64_MAX;
    }
    char *rest = fgets(text, sizeof text, file);
    (void)fclose(file);
    const long long first = rest != NULL ? strtoll(text, &rest, 10) : 0;
    if (first > 0 && second != NULL) {
        *second = strtoull(rest, NULL, 10);
    }
    return first > 0 ? (uint64_t)first : UINT64_MAX;
}

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t memory_v1(const char *group)
{
    return read_numbers(group, "memory.limit_in_bytes", NULL);
}

/* Past memory.high a process is not killed, but slowed almost to a halt. */
static uint64_t memory_v2(const char *group)
{
    return least(read_numbers(group, "memory.max", NULL), read_numbers(group, "memory.high", NULL));
}

static uint64_t whole_cores(uint64_t quota, uint64_t period)
{
    return quota != UINT64_MAX && period != 0 ? (quota - 1) / period + 1 : UINT64_MAX;
}

static uint64_t cores_v1(const char *group)
{
    const uint64_t quota = read_numbers(group, "cpu.cfs_quota_us", NULL);
    return quota != UINT64_MAX ? whole_cores(quota, read_numbers(group, "cpu.cfs_period_us", NULL))
                               : UINT64_MAX;
}

static uint64_t cores_v2(const char *group)
{
    uint64_t period = 0;
    const uint64_t quota = read_numbers(group, "cpu.max", &period);
    return whole_cores(quota, period);
}

/* A container may see its own group at the mount point, so that only the last step finds a file. */
static uint64_t tightest_above(const char *root, const char *mount, const char *path,
                               limit_fn *limit_of)
{
    char group[PATH_MAX];
    const size_t top = (size_t)snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s", root, mount);
    if (top >= sizeof group) {
        return UINT64_MAX;
    }
    (void)snprintf(group + top, sizeof group - top, "%s", strcmp(path, "/") != 0 ? path : "");
    uint64_t limit = limit_of(group);
    for (char *slash; (slash = strrchr(group + top, '/')) != NULL;) {
        *slash = '\0';
        limit = least(limit, limit_of(group));
    }
    return limit;
}

/* Whether a list such as "cpu,cpuacct" has this name. */
static bool lists(const char *list, const char *name)
{
    const size_t length = strcspn(list, ",");
    return (length == strlen(name) && strncmp(list, name, length) == 0) ||
           (list[length] == ',' && lists(list + length + 1, name));
}

/* A line of /proc/self/cgroup is "ID:CONTROLLERS:PATH", with no controllers for v2. */
static uint64_t tightest(const char *root, const char *controller, limit_fn *v1, limit_fn *v2)
{
    char line[PATH_MAX];
    (void)snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    if (file == NULL) {
        return least(tightest_above(root, controller, "", v1), tightest_above(root, "", "", v2));
    }
    uint64_t limit = UINT64_MAX;
    while (fgets(line, sizeof line, file) != NULL) {
        char *path = line;
        (void)strsep(&path, ":");
        const char *controllers = strsep(&path, ":");
        if (path != NULL && (*controllers == '\0' || lists(controllers, controller))) {
            path[strcspn(path, "\n")] = '\0';
            limit = least(limit, *controllers == '\0' ? tightest_above(root, "", path, v2)
                                                      : tightest_above(root, controller, path, v1));
        }
    }
    (void)fclose(file);
    return limit;
}

uint64_t control_group_memory(const char *root)
{
    return tightest(root, "memory", memory_v1, memory_v2);
}

uint64_t control_group_cores(const char *root)
{
    return tightest(root, "cpu", cores_v1, cores_v2);
}
