#include "base/platform/stack.h"

#include <pthread.h>

#ifdef __linux__
#include <sys/auxv.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

enum { ASSUMED_STACK = 512 << 10, USUAL_MAIN_STACK = 8 << 20, PATH_ROOM = 8 << 10 };

/* Each of these returns 0 if it cannot tell. */

static uintptr_t reported_bottom(void)
{
    uintptr_t bottom = 0;
#if defined(__APPLE__)
    bottom = (uintptr_t)pthread_get_stackaddr_np(pthread_self()) -
             pthread_get_stacksize_np(pthread_self());
#elif defined(HAVE_PTHREAD_GETATTR_NP)
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        void *address = NULL;
        size_t size = 0;
        if (pthread_attr_getstack(&attributes, &address, &size) == 0) {
            bottom = (uintptr_t)address;
        }
        pthread_attr_destroy(&attributes);
    }
#endif
    return bottom;
}

/* Linux grows the main stack on demand. musl reports only what it has grown to so far, and glibc
 * nothing without /proc. Its limit counts from the program's path, which lies at the top. */
static uintptr_t main_bottom(uintptr_t here)
{
#ifdef __linux__
    struct rlimit limit;
    if (syscall(SYS_gettid) == getpid() && getrlimit(RLIMIT_STACK, &limit) == 0) {
        const uintptr_t top = getauxval(AT_EXECFN) + PATH_ROOM;
        const uintptr_t size = limit.rlim_cur < top ? (uintptr_t)limit.rlim_cur : USUAL_MAIN_STACK;
        /* The only thread of a forked process may be on another stack. */
        return here < top && top - here < size ? top - size : 0;
    }
#endif
    (void)here;
    return 0;
}

uintptr_t stack_bottom(uintptr_t here)
{
    const uintptr_t reported = reported_bottom();
    if (reported != 0 && reported + ASSUMED_STACK < here) {
        return reported;
    }
    const uintptr_t grown = main_bottom(here);
    return grown != 0 ? grown : reported != 0 ? reported : here - ASSUMED_STACK;
}
