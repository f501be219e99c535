#include "explorer/worker/steps.h"

#include <stdlib.h>
#include <string.h>

typedef struct variable {
    const char *name;
    onag_value *value;
} variable;

struct step {
    step *before;
    size_t number;
    char *names; /* holds the name of each variable */
    size_t count;
    variable variables[];
};

size_t steps_count(const step *latest)
{
    return latest != NULL ? latest->number : 0;
}

const char *steps_name(const step *latest, size_t index)
{
    return index < latest->count ? latest->variables[index].name : NULL;
}

void steps_truncate(onag_context *ctx, step **latest, size_t count)
{
    while (steps_count(*latest) > count) {
        step *last = *latest;
        *latest = last->before;
        for (size_t i = 0; i < last->count; i++) {
            onag_value_release(ctx, last->variables[i].value);
        }
        onag_string_free(ctx, last->names);
        free(last);
    }
}

onag_status steps_record(onag_context *ctx, step **latest, onag_session *session)
{
    char *names = NULL;
    onag_status status = onag_session_variables(ctx, &names, session);
    if (status != ONAG_OK) {
        return status;
    }
    size_t count = 0;
    for (const char *c = names; *c != '\0'; c++) {
        count += *c == '\n';
    }
    step *next = calloc(1, sizeof *next + count * sizeof(variable));
    if (next == NULL) {
        abort(); /* the server reports a worker that has ended */
    }
    *next = (step){*latest, steps_count(*latest) + 1, names, count};
    *latest = next;
    for (size_t i = 0; i < count && status == ONAG_OK; i++) {
        variable *kept = &next->variables[i];
        kept->name = strsep(&names, "\n");
        status = onag_session_get(ctx, &kept->value, session, kept->name);
    }
    if (status != ONAG_OK) {
        steps_truncate(ctx, latest, next->number - 1);
    }
    return status;
}

onag_status steps_restore(onag_context *ctx, onag_session *session, const step *latest)
{
    onag_status status = ONAG_OK;
    for (size_t i = 0; latest != NULL && i < latest->count && status == ONAG_OK; i++) {
        status =
            onag_session_set(ctx, session, latest->variables[i].name, latest->variables[i].value);
    }
    return status;
}
