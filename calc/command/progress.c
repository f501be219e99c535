#include "calc/command/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include <sys/ioctl.h>
#include <unistd.h>

enum { TICK_NANOSECONDS = 100000000, NANOSECONDS = 1000000000 };

/* With no clock, time stands still and no progress is shown. */
static double now(void)
{
    struct timespec time;
    return clock_gettime(CLOCK_MONOTONIC, &time) == 0
               ? (double)time.tv_sec + (double)time.tv_nsec / NANOSECONDS
               : 0;
}

/* A line that wrapped could not be drawn over. */
static int usable_columns(void)
{
    struct winsize size = {0};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col - 1 : 79;
}

static void draw(progress *line, double seconds)
{
    uint64_t done = 0;
    uint64_t total = 0;
    const char *unit = onag_context_progress(line->running, &done, &total);
    char count[100] = "";
    if (unit != NULL && total != 0) {
        (void)snprintf(count, sizeof count, ", %" PRIu64 " of %" PRIu64 " %s (%.0f%%)", done, total,
                       unit, 100.0 * (double)done / (double)total);
    } else if (unit != NULL) {
        (void)snprintf(count, sizeof count, ", %" PRIu64 " %s", done, unit);
    }
    char text[200];
    (void)snprintf(text, sizeof text, "working: %.1f s%s, %zu MiB; Ctrl-C stops", seconds, count,
                   onag_context_memory(line->running) >> 20U);
    (void)fprintf(stderr, "\r%.*s\033[K", usable_columns(), text);
    line->is_shown = true;
}

void progress_watch(progress *line)
{
    pthread_mutex_lock(&line->lock);
    struct timespec next;
    while (!line->has_ended && clock_gettime(CLOCK_REALTIME, &next) == 0) {
        if (line->running != NULL && now() - line->started >= 1) {
            draw(line, now() - line->started);
        }
        next.tv_sec += (next.tv_nsec + TICK_NANOSECONDS) / NANOSECONDS;
        next.tv_nsec = (next.tv_nsec + TICK_NANOSECONDS) % NANOSECONDS;
        pthread_cond_timedwait(&line->ended, &line->lock, &next);
    }
    pthread_mutex_unlock(&line->lock);
}

void progress_resume(progress *line, const onag_context *ctx)
{
    pthread_mutex_lock(&line->lock);
    line->running = ctx;
    line->started = now();
    pthread_mutex_unlock(&line->lock);
}

void progress_pause(progress *line)
{
    pthread_mutex_lock(&line->lock);
    if (line->is_shown) {
        (void)fputs("\r\033[K", stderr);
    }
    line->is_shown = false;
    line->running = NULL;
    pthread_mutex_unlock(&line->lock);
}

void progress_end(progress *line)
{
    pthread_mutex_lock(&line->lock);
    line->has_ended = true;
    pthread_cond_signal(&line->ended);
    pthread_mutex_unlock(&line->lock);
}
