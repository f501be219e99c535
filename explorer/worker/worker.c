#include "explorer/worker/worker.h"

#include "explorer/worker/engine.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

enum { LARGEST_STACK = 256 << 20, SMALLEST_STACK = 1 << 20 };

/* The server made us the leader of a group, which holds any dot or z3 that we run. */
static _Noreturn void leave(void)
{
    kill(-getpid(), SIGKILL);
    _exit(EXIT_FAILURE);
}

static void *answer_requests(void *chosen)
{
    channel server = {.socket = STDIN_FILENO};
    engine *evaluator = engine_new(chosen, &server);
    for (json_t *request = NULL;
         evaluator != NULL && (request = channel_receive(&server, INFINITY)) != NULL;) {
        /* Anything else is a stop that has crossed the end of the request that it was meant for. */
        if (json_is_object(request)) {
            engine_answer(evaluator, request);
            channel_send(&server, json_pack("{s:b}", "done", true));
        }
        json_decref(request);
    }
    leave();
}

/* Games are recursive, so they get a large stack. */
static bool start_thread(options *chosen)
{
    pthread_t thread;
    pthread_attr_t attributes;
    bool has_started = false;
    if (pthread_attr_init(&attributes) == 0) {
        for (size_t size = LARGEST_STACK; !has_started && size >= SMALLEST_STACK; size /= 2) {
            has_started = size <= chosen->max_memory &&
                          pthread_attr_setstacksize(&attributes, size) == 0 &&
                          pthread_create(&thread, &attributes, answer_requests, chosen) == 0;
        }
        pthread_attr_destroy(&attributes);
    }
    return has_started;
}

int work(const options *chosen)
{
    options own = *chosen;
    if (!start_thread(&own)) {
        return EXIT_FAILURE;
    }
    /* However the server ends, and whatever the other thread is doing, the socket hangs up. */
    while (poll(&(struct pollfd){STDIN_FILENO, 0, 0}, 1, -1) < 0) {
    }
    leave();
}
