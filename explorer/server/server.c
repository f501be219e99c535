#include "explorer/server/server.h"

#include "explorer/server/process.h"
#include "explorer/server/requests.h"
#include "explorer/server/store.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

/* Port 0 is any, and is replaced by the one that we got. Negative, with errno, on failure. */
static int listen_on(uint16_t *port)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(*port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener < 0) {
        return listener;
    }
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listener, (struct sockaddr *)&address, length) != 0 ||
        listen(listener, SOMAXCONN) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &length) != 0) {
        const int error = errno;
        close(listener);
        errno = error;
        return -1;
    }
    *port = ntohs(address.sin_port);
    return listener;
}

/* The same port as before lets bookmarks and open tabs outlast a restart. */
static int listen_on_free_port(uint16_t *port)
{
    const uint16_t usual = store_port();
    *port = usual;
    int listener = listen_on(port);
    if (listener < 0) {
        *port = 0;
        listener = listen_on(port);
    } else if (usual == 0) {
        store_remember_port(*port);
    }
    return listener;
}

static void announce(const guard *door, bool opens_browser)
{
    char address[sizeof "http://127.0.0.1:65535/?token=" + SECRET_DIGITS];
    (void)snprintf(address, sizeof address, "http://127.0.0.1:%u/?token=%s", door->port,
                   door->token);
    printf("The explorer is at %s\nPress Ctrl-C to end it.\n", address);
    (void)fflush(stdout);
    const int error = opens_browser ? open_browser(address) : 0;
    if (error != 0) {
        (void)fprintf(stderr, "onag-explorer: cannot run xdg-open (%s), so open that yourself\n",
                      strerror(error));
    }
}

int serve(const options *chosen)
{
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    sigprocmask(SIG_BLOCK, &endings, NULL);

    uint16_t port = chosen->port;
    const int listener = chosen->has_port ? listen_on(&port) : listen_on_free_port(&port);
    if (listener < 0) {
        (void)fprintf(stderr, "onag-explorer: cannot listen on port %u: %s\n", port,
                      strerror(errno));
        return EXIT_FAILURE;
    }
    /* Numbered from the clock, no worker is taken for one that a tab had from an earlier server. */
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    site served = {.workers = pool_new(chosen, now.tv_sec * 1000000LL + now.tv_nsec / 1000)};
    struct MHD_Daemon *daemon = served.workers != NULL && guard_start(&served.door, port)
                                    ? take_requests(&served, listener)
                                    : NULL;
    if (daemon == NULL) {
        (void)fprintf(stderr, "onag-explorer: cannot start: %s\n", strerror(errno));
        pool_free(served.workers);
        return EXIT_FAILURE;
    }
    announce(&served.door, chosen->opens_browser);
    do {
        pool_tidy(served.workers);
    } while (sigtimedwait(&endings, NULL, &(struct timespec){.tv_sec = 1}) < 0);
    MHD_stop_daemon(daemon);
    pool_free(served.workers);
    return EXIT_SUCCESS;
}
