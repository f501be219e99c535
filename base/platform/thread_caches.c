#include "base/platform/thread_caches.h"

#include <stdbool.h>

#include <flint/flint.h>
#include <pthread.h>

static pthread_key_t thread_end;
static bool has_key;

static void free_caches(void *unused)
{
    (void)unused;
    flint_cleanup();
}

__attribute__((constructor)) static void create_key(void)
{
    has_key = pthread_key_create(&thread_end, free_caches) == 0;
}

/* A thread may outlive the library, if that was loaded with dlopen. */
__attribute__((destructor)) static void delete_key(void)
{
    if (has_key) {
        pthread_key_delete(thread_end);
    }
}

void free_caches_at_thread_end(void)
{
    static _Thread_local bool is_arranged;
    if (!is_arranged && has_key) {
        is_arranged = pthread_setspecific(thread_end, &thread_end) == 0;
    }
}
