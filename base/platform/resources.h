/* How much of the machine this process may use. */
#ifndef BASE_PLATFORM_RESOURCES_H
#define BASE_PLATFORM_RESOURCES_H

#include <stddef.h>

/* The least of the machine's memory, `ulimit -v`, `ulimit -d` and the control groups' limits. */
size_t available_memory(void);

/* The cores on which it may run, or fewer if a quota would not keep them busy. At least 1. */
unsigned available_cores(void);

#endif
