/* The limits that containers, systemd and Slurm set through Linux's control groups, v1 or v2. */
#ifndef BASE_PLATFORM_CONTROL_GROUPS_H
#define BASE_PLATFORM_CONTROL_GROUPS_H

#include <stdint.h>

/* The tightest limit of this process's group and its ancestors, or UINT64_MAX. `root` is the folder
 * that holds proc/ and sys/, which is "" but in tests. */
uint64_t control_group_memory(const char *root);

/* The same for quotas of processor time, rounded up to whole cores. */
uint64_t control_group_cores(const char *root);

#endif
