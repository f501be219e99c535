/* Runs the calls that null_calls.awk writes. A function looks for NULL before all else, so its
 * other pointers need not point at real values, and a new type needs no sample here. */
#include <onag/onag.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <sys/wait.h>
#include <unistd.h>

static onag_context *ctx;
static const char *function;
static int failures;

/* Filled with its own address. */
static void *anything[512];
static void *null_items[1];
#define ANYTHING ((void *)anything)
#define NULL_ITEMS ((void *)null_items)

static bool is_refusal(onag_status status)
{
    const char *message = onag_context_message(ctx);
    return status == ONAG_DOMAIN && strncmp(message, function, strlen(function)) == 0 &&
           strstr(message, "is NULL") != NULL && onag_context_memory(ctx) == 0;
}

static void await(pid_t child, const char *call)
{
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) {
        printf("%s %s\n", call, WIFSIGNALED(status) ? "crashed" : "was not refused");
        failures++;
    }
}

/* Each call has a process of its own, so that one crash hides no other. */
#define HOLDS(condition, call)                                                                     \
    do {                                                                                           \
        const pid_t child = fork();                                                                \
        if (child == 0) {                                                                          \
            _exit((condition) ? EXIT_SUCCESS : EXIT_FAILURE);                                      \
        }                                                                                          \
        await(child, call);                                                                        \
    } while (false)

#define FUNCTION(name) function = #name
#define REFUSES(call) HOLDS(is_refusal(call), #call)
#define REFUSES_SILENTLY(call) HOLDS((call) == ONAG_DOMAIN, #call)
#define SURVIVES(call) HOLDS(((void)(call), true), #call)
#define SURVIVES_SILENTLY SURVIVES

int main(void)
{
    ctx = onag_context_new();
    for (size_t i = 0; i < sizeof anything / sizeof *anything; i++) {
        anything[i] = ANYTHING;
    }
/* It is there when null.sh compiles this file, and not when a linter reads it. */
#if __has_include("null_calls.h")
#include "null_calls.h"
#endif
    onag_context_free(ctx);
    return function != NULL && failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
