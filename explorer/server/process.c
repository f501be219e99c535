#include "explorer/server/process.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* In a group of its own, which Ctrl-C does not reach. Its input is /dev/null if `input` is
 * negative. */
static int spawn(pid_t *process, const char *file, const char *const *arguments, int input)
{
    sigset_t none;
    sigemptyset(&none);
    sigset_t ignored = none;
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int error = posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_RDWR, 0);
    error = error ? error
                  : posix_spawn_file_actions_adddup2(&actions, input >= 0 ? input : STDOUT_FILENO,
                                                     STDIN_FILENO);
    error = error ? error
                  : posix_spawnp(process, file, &actions, &attributes, (char *const *)arguments,
                                 environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

int start_worker(pid_t *process, int *socket, const options *chosen)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return errno;
    }
    char timeout[48];
    char memory[48];
    (void)snprintf(timeout, sizeof timeout, "--timeout=%.17g", chosen->timeout);
    (void)snprintf(memory, sizeof memory, "--max-memory=%zu", chosen->max_memory);
    const char *const arguments[] = {chosen->program, "--worker", timeout, memory, NULL};
    /* This is still our own program after a rebuild or an upgrade has replaced the file. */
    const char *own = "/proc/self/exe";
    const int error =
        spawn(process, access(own, X_OK) == 0 ? own : chosen->program, arguments, ends[1]);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
    }
    *socket = ends[0];
    return error;
}

void end_worker(pid_t process)
{
    kill(-process, SIGKILL);
    while (waitpid(process, NULL, 0) < 0 && errno == EINTR) {
    }
}

int open_browser(const char *address)
{
    const char *named = getenv("BROWSER");
    pid_t process = 0;
    if (named != NULL && spawn(&process, named, (const char *[]){named, address, NULL}, -1) == 0) {
        return 0;
    }
    return spawn(&process, "xdg-open", (const char *[]){"xdg-open", address, NULL}, -1);
}
