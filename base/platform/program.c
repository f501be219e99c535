#include "base/platform/program.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/platform/clock.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef __USE_GNU
extern char **environ;
#endif

#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0
#endif

enum { POLL_MILLISECONDS = 50, READ_BYTES = 1 << 14 };

/* Our end, then the program's. A socket, unlike a pipe, can be written with no risk of a SIGPIPE.
 * Returns 0 or an errno. */
static int open_sockets(int sockets[2])
{
#ifdef SOCK_CLOEXEC
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0) {
        return errno;
    }
#else
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0) {
        return errno;
    }
    (void)fcntl(sockets[0], F_SETFD, FD_CLOEXEC);
    (void)fcntl(sockets[1], F_SETFD, FD_CLOEXEC);
#endif
#ifdef SO_NOSIGPIPE
    (void)setsockopt(sockets[0], SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
#endif
    (void)fcntl(sockets[0], F_SETFL, O_NONBLOCK);
    return 0;
}

/* With the socket as its input and output. Returns 0 or an errno. */
static int start(pid_t *child, const char *const *command, int socket)
{
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    error = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    error = error ? error : posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    error =
        error ? error
              : posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    error = error
                ? error
                : posix_spawnp(child, command[0], &actions, NULL, (char *const *)command, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool can_retry(void)
{
    return errno == EINTR || errno == EAGAIN;
}

/* Returns how many bytes before `end` are still to be sent: none, if the program will not read. */
static size_t send_more(int socket, const char *end, size_t left)
{
    const ssize_t count = send(socket, end - left, left, MSG_NOSIGNAL);
    left = count >= 0 ? left - (size_t)count : can_retry() ? left : 0;
    if (left == 0) {
        shutdown(socket, SHUT_WR);
    }
    return left;
}

/* False at the end. */
static bool receive_more(int socket, text_buffer *output)
{
    char bytes[READ_BYTES];
    const ssize_t count = recv(socket, bytes, sizeof bytes, 0);
    if (count > 0) {
        text_append_bytes(output, bytes, (size_t)count);
    }
    return count > 0 || (count < 0 && can_retry());
}

/* The resident bytes that a process shares with no other, or 0 where the system does not tell. */
static size_t private_memory(pid_t process)
{
    char text[128];
    (void)snprintf(text, sizeof text, "/proc/%ld/statm", (long)process);
    FILE *file = fopen(text, "re");
    if (file == NULL) {
        return 0;
    }
    char *field = fgets(text, sizeof text, file) != NULL ? strchr(text, ' ') : NULL;
    (void)fclose(file);
    const size_t resident = field != NULL ? strtoul(field, &field, 10) : 0;
    const size_t shared = field != NULL ? strtoul(field, NULL, 10) : 0;
    return resident > shared ? (resident - shared) * (size_t)sysconf(_SC_PAGESIZE) : 0;
}

static void converse(pid_t child, int socket, const char *input, text_buffer *output)
{
    const char *end = strchr(input, '\0');
    size_t left = send_more(socket, end, (size_t)(end - input));
    double weighed = clock_seconds();
    while (budget_poll(output->ctx) && receive_more(socket, output)) {
        left = left > 0 ? send_more(socket, end, left) : 0;
        struct pollfd wanted = {socket, left > 0 ? POLLIN | POLLOUT : POLLIN, 0};
        poll(&wanted, 1, POLL_MILLISECONDS);
        if (clock_seconds() - weighed >= POLL_MILLISECONDS / 1000.0) {
            weighed = clock_seconds();
            mem_require(output->ctx, private_memory(child));
        }
    }
}

/* Once its output has ended, or is no longer wanted, nothing is gained by waiting for a program. */
static void stop(pid_t child)
{
    if (waitpid(child, NULL, WNOHANG) == 0) {
        kill(child, SIGKILL);
        while (waitpid(child, NULL, 0) < 0 && errno == EINTR) {
        }
    }
}

int run_program(const char *const *command, const char *input, text_buffer *output)
{
    if (!budget_poll(output->ctx)) {
        return 0;
    }
    int sockets[2];
    int error = open_sockets(sockets);
    if (error != 0) {
        return error;
    }
    pid_t child = 0;
    error = start(&child, command, sockets[1]);
    close(sockets[1]);
    if (error == 0) {
        converse(child, sockets[0], input, output);
        stop(child);
        /* Ctrl-C reaches the program too, and may have cut its output short. */
        budget_poll(output->ctx);
    }
    close(sockets[0]);
    return error;
}
