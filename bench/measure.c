/* Running a program several times, and checking what it prints. */
#include "bench/bench.h"

#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* No more runs start once this much time is spent. */
static const double patience = 12;

double seconds_now(void)
{
    struct timespec time;
    if (clock_gettime(CLOCK_MONOTONIC, &time) != 0) {
        perror("clock_gettime");
        exit(EXIT_FAILURE);
    }
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

/* The exit status, or -1. */
static int run_to_end(trial t, FILE *output, struct rusage *usage)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
    if (t.input != NULL) {
        lseek(fileno(t.input), 0, SEEK_SET);
        posix_spawn_file_actions_adddup2(&actions, fileno(t.input), STDIN_FILENO);
    }
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, t.arguments[0], &actions, NULL, (char *const *)t.arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        (void)fprintf(stderr, "bench: cannot run %s: %s\n", t.arguments[0], strerror(error));
        return -1;
    }
    int status = 0;
    return wait4(child, &status, 0, usage) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static measurement run_once(trial t)
{
    FILE *output = tmpfile();
    if (output == NULL) {
        perror("bench: temporary file");
        exit(EXIT_FAILURE);
    }
    struct rusage usage = {0};
    const double start = seconds_now();
    const int status = run_to_end(t, output, &usage);
    measurement m = {RIGHT, seconds_now() - start, (double)usage.ru_maxrss / 1024};

    char printed[256] = "";
    rewind(output);
    printed[fread(printed, 1, sizeof printed - 1, output)] = '\0';
    (void)fclose(output);
    const size_t length = strcspn(printed, "\n");
    const double own_seconds = strtod(printed + length, NULL);
    printed[length] = '\0';
    if (t.uses_cpu_time) {
        m.seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    }
    m.seconds = own_seconds > 0 && own_seconds < m.seconds ? own_seconds : m.seconds;
    if (status == EXIT_SKIPPED) {
        m.result = SKIPPED;
    } else if (status != 0 || strcmp(printed, t.answer) != 0) {
        (void)fprintf(stderr, "bench: %s printed \"%s\" with status %d; the answer is \"%s\"\n",
                      t.arguments[0], printed, status, t.answer);
        m.result = WRONG;
    }
    return m;
}

static int compare_seconds(const void *first, const void *second)
{
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

measurement measure(trial t)
{
    double seconds[MAX_RUNS];
    double peak = 0;
    size_t runs = 0;
    const double start = seconds_now();
    do {
        const measurement m = run_once(t);
        if (m.result != RIGHT) {
            return m;
        }
        seconds[runs++] = m.seconds;
        peak = m.mebibytes > peak ? m.mebibytes : peak;
    } while (runs < (size_t)t.runs && seconds_now() - start < patience);
    qsort(seconds, runs, sizeof *seconds, compare_seconds);
    return (measurement){RIGHT, (seconds[(runs - 1) / 2] + seconds[runs / 2]) / 2, peak};
}
