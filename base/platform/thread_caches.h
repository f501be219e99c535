/* FLINT keeps caches for each thread, which are lost unless the thread frees them as it ends. */
#ifndef BASE_PLATFORM_THREAD_CACHES_H
#define BASE_PLATFORM_THREAD_CACHES_H

/* Has the calling thread do so. Cheap after the first call. */
void free_caches_at_thread_end(void);

#endif
