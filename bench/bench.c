/* Measures the workloads, and prints tables in Markdown. docs/performance.md explains them. */
#include "bench/bench.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PEERS = 8, EXIT_USAGE = 2, TEXT_SIZE = 4096 };

static const char usage[] =
    "usage: bench [--runs N] [--cpu] [--peer NAME=COMMAND]... [WORKLOAD...]\n"
    "  WORKLOAD  the start of a name, or speed, threads or growth; by default, all\n"
    "  --runs    the most runs of each, of which the median counts (9)\n"
    "  --cpu     CPU time in place of elapsed time, for a busy machine\n"
    "  --peer    also times the shell command `COMMAND WORKLOAD`, which prints the answer,\n"
    "            or exits with 77 if it does not have that workload\n";

typedef struct settings {
    const char *self;
    char command[TEXT_SIZE];
    int runs;
    bool uses_cpu_time;
    char *peers[MAX_PEERS];
    size_t peer_count;
    char **wanted;
    bool has_wrong_answer;
} settings;

static FILE *write_script(const workload *w, long size)
{
    FILE *script = tmpfile();
    if (script != NULL && size != 0) {
        (void)fprintf(script, "N = %ld; x = 0\n", size);
    }
    for (long i = 0; script != NULL && w->repeated != NULL && i < size; i++) {
        (void)fputs(w->repeated, script);
    }
    if (script == NULL || fputs(w->script, script) < 0 || fflush(script) != 0) {
        perror("bench: temporary file");
        exit(EXIT_FAILURE);
    }
    return script;
}

static measurement measure_own(settings *s, const workload *w, long size, unsigned threads)
{
    char size_text[32];
    char threads_text[32];
    (void)snprintf(size_text, sizeof size_text, "%ld", size);
    (void)snprintf(threads_text, sizeof threads_text, "%u", threads);
    const char *const command[] = {s->command,   "--quiet", "--timeout", "300", "--threads",
                                   threads_text, "-f",      "-",         NULL};
    const char *const function[] = {s->self, "--call", w->name, size_text, threads_text, NULL};
    FILE *script = w->script != NULL ? write_script(w, size) : NULL;
    const measurement m = measure(
        (trial){script != NULL ? command : function, script, w->answer, s->runs, s->uses_cpu_time});
    if (script != NULL) {
        (void)fclose(script);
    }
    s->has_wrong_answer = s->has_wrong_answer || m.result != RIGHT;
    return m;
}

static measurement measure_peer(const settings *s, const workload *w, const char *peer)
{
    char line[TEXT_SIZE];
    (void)snprintf(line, sizeof line, "exec %s %s", strchr(peer, '=') + 1, w->name);
    const char *const shell[] = {"sh", "-c", line, NULL};
    return measure((trial){shell, NULL, w->answer, s->runs, s->uses_cpu_time});
}

static void print_measurement(measurement m)
{
    if (m.result != RIGHT) {
        printf("%s", m.result == WRONG ? "wrong" : "");
    } else if (m.seconds < 0.9995) {
        printf("%.3g ms, %.0f MiB", m.seconds * 1000, m.mebibytes);
    } else {
        printf("%.3g s, %.0f MiB", m.seconds, m.mebibytes);
    }
    printf(" | ");
}

static void report_speed(settings *s, const workload *w)
{
    const measurement own = measure_own(s, w, 0, 1);
    print_measurement(own);
    double fastest = 0;
    for (size_t i = 0; i < s->peer_count; i++) {
        const measurement m = measure_peer(s, w, s->peers[i]);
        print_measurement(m);
        fastest = m.result == RIGHT && (fastest == 0 || m.seconds < fastest) ? m.seconds : fastest;
    }
    if (own.result == RIGHT && fastest != 0) {
        printf(fastest < 10 * own.seconds ? "%.2g×" : "%.0f×", fastest / own.seconds);
    }
    printf(" ");
}

/* Prints both, and says whether both were right. */
static bool print_pair(measurement first, measurement second)
{
    print_measurement(first);
    print_measurement(second);
    return first.result == RIGHT && second.result == RIGHT;
}

static void report_threads(settings *s, const workload *w)
{
    /* A second thread saves only elapsed time. */
    const bool uses_cpu_time = s->uses_cpu_time;
    s->uses_cpu_time = false;
    const measurement one = measure_own(s, w, 0, 1);
    const measurement two = measure_own(s, w, 0, 2);
    s->uses_cpu_time = uses_cpu_time;
    if (print_pair(one, two)) {
        printf("%.2f× ", one.seconds / two.seconds);
    }
}

static void report_growth(settings *s, const workload *w)
{
    printf("%ld, %ld | ", w->sizes[0], w->sizes[1]);
    const measurement small = measure_own(s, w, w->sizes[0], 1);
    const measurement large = measure_own(s, w, w->sizes[1], 1);
    if (print_pair(small, large)) {
        const double time = large.seconds / small.seconds;
        const double memory = large.mebibytes / small.mebibytes;
        printf("%.1f×, %.1f× | ", time, memory);
        printf("%g×, %g× ", w->time_growth, w->memory_growth);
    }
}

typedef struct table {
    const char *name;
    const workload *workloads;
    const char *columns; /* those of the peers follow */
    const char *last_columns;
    void (*report)(settings *s, const workload *w);
} table;

static const table tables[] = {
    {"speed", speed_workloads, "| onag |", " ratio |", report_speed},
    {"threads", thread_workloads, "| one thread | two threads |", " gain |", report_threads},
    {"growth", growth_workloads, "| sizes | small | large |", " time, memory | the job's own |",
     report_growth},
};

static size_t count_bars(const char *row)
{
    size_t count = 0;
    for (; *row != '\0'; row++) {
        count += *row == '|';
    }
    return count;
}

static void print_heading(const settings *s, const table *t)
{
    printf("\n| %s %s", t->name, t->columns);
    size_t columns = 0;
    for (; t->report == report_speed && columns < s->peer_count; columns++) {
        printf(" %.*s |", (int)strcspn(s->peers[columns], "="), s->peers[columns]);
    }
    columns += count_bars(t->columns) + count_bars(t->last_columns);
    printf("%s\n|", t->last_columns);
    for (size_t i = 0; i < columns; i++) {
        printf(" --- |");
    }
    printf("\n");
}

static bool is_wanted(const settings *s, const table *t, const workload *w)
{
    for (char **name = s->wanted; *name != NULL; name++) {
        if (strcmp(*name, t->name) == 0 || strncmp(*name, w->name, strlen(*name)) == 0) {
            return true;
        }
    }
    return *s->wanted == NULL;
}

/* Returns how many workloads it ran. */
static size_t print_table(settings *s, const table *t)
{
    size_t count = 0;
    for (const workload *w = t->workloads; w->name != NULL; w++) {
        if (is_wanted(s, t, w)) {
            if (count++ == 0) {
                print_heading(s, t);
            }
            printf("| %s | ", w->name);
            t->report(s, w);
            printf("|\n");
            (void)fflush(stdout);
        }
    }
    return count;
}

/* `--call NAME SIZE THREADS` is how this program runs a function in a process of its own. */
static int call_function(char **arguments)
{
    for (const table *t = tables; t < tables + sizeof tables / sizeof *tables; t++) {
        for (const workload *w = t->workloads; w->name != NULL; w++) {
            if (w->function != NULL && strcmp(w->name, arguments[0]) == 0) {
                w->function(strtol(arguments[1], NULL, 10),
                            (unsigned)strtoul(arguments[2], NULL, 10));
                return EXIT_SUCCESS;
            }
        }
    }
    return EXIT_USAGE;
}

static bool read_options(settings *s, char **arguments)
{
    for (; *arguments != NULL && **arguments == '-'; arguments++) {
        const char *value = arguments[1] != NULL ? arguments[1] : "";
        const long number = strtol(value, NULL, 10);
        if (strcmp(*arguments, "--cpu") == 0) {
            s->uses_cpu_time = true;
        } else if (strcmp(*arguments, "--runs") == 0 && number >= 1 && number <= MAX_RUNS) {
            s->runs = (int)number;
            arguments++;
        } else if (strcmp(*arguments, "--peer") == 0 && strchr(value, '=') != NULL &&
                   s->peer_count < MAX_PEERS) {
            s->peers[s->peer_count++] = *++arguments;
        } else {
            return false;
        }
    }
    s->wanted = arguments;
    return true;
}

int main(int count, char **arguments)
{
    if (count == 5 && strcmp(arguments[1], "--call") == 0) {
        return call_function(arguments + 2);
    }
    settings s = {.self = arguments[0], .runs = 9};
    char directory[TEXT_SIZE / 2];
    (void)snprintf(directory, sizeof directory, "%s", s.self);
    (void)snprintf(s.command, sizeof s.command, "%s/../onag", dirname(directory));
    size_t measured = 0;
    if (read_options(&s, arguments + 1)) {
        for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
            measured += print_table(&s, &tables[i]);
        }
    }
    if (measured == 0) {
        (void)fputs(usage, stderr);
        return EXIT_USAGE;
    }
    return s.has_wrong_answer ? EXIT_FAILURE : EXIT_SUCCESS;
}
