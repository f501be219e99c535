#ifndef BASE_PLATFORM_STACK_H
#define BASE_PLATFORM_STACK_H

#include <stdint.h>

/* The lowest address to which this thread's stack, which holds `here`, can grow. Where the system
 * does not tell, that is taken to be 512 KiB further. */
uintptr_t stack_bottom(uintptr_t here);

#endif
