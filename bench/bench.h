/* The benchmarks. Every run is a process of its own, which prints its answer on one line. It may
 * add a line with the seconds that the work took, to leave out its start-up or preparation. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct workload {
    const char *name;
    const char *answer;
    /* One of these two: a script for the command, or a function of library.c. */
    const char *script;
    void (*function)(long size, unsigned threads);
    /* Lines that come `size` times before the script, after one that sets N to the size and x to 0.
     */
    const char *repeated;

    /* Growth: two sizes, and the factors by which the job itself grows between them. */
    long sizes[2];
    double time_growth;
    double memory_growth;
} workload;

/* Each ends with an entry that has no name. */
extern const workload speed_workloads[];
extern const workload thread_workloads[];
extern const workload growth_workloads[];

void multiply_ordinals(long size, unsigned threads);
void multiply_sparse_forms(long size, unsigned threads);
void operate_on_numbers(long size, unsigned threads);
void operate_on_values(long size, unsigned threads);
void print_day_22(long size, unsigned threads);
void raise_sparse_form(long size, unsigned threads);
void roll_back_among_games(long size, unsigned threads);
void search_domineering(long size, unsigned threads);

/* A peer that does not have a workload exits with this. */
enum { EXIT_SKIPPED = 77 };

typedef enum result { RIGHT, SKIPPED, WRONG } result;

typedef struct measurement {
    result result;
    double seconds;   /* the median */
    double mebibytes; /* the greatest resident size */
} measurement;

typedef struct trial {
    const char *const *arguments;
    FILE *input; /* may be NULL */
    const char *answer;
    int runs;
    bool uses_cpu_time;
} trial;

enum { MAX_RUNS = 99 };

double seconds_now(void);
measurement measure(trial t);

#endif
