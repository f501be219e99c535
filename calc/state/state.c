#include "calc/state/state.h"

#include <string.h>

const symbol *intern(evaluator *ev, const char *name)
{
    return intern_bytes(ev->ctx, ev->symbols, name, strlen(name));
}

void locate_part(evaluator *ev, const char *at, const char *end)
{
    /* A function's body belongs to another statement, so the error points at the call. */
    if (failed(ev->ctx) && ev->error_at == NULL && ev->call_depth == 0) {
        ev->error_at = at;
        ev->error_end = end;
    }
}

void locate(evaluator *ev, const char *at)
{
    locate_part(ev, at, NULL);
}

void fail_at_place(evaluator *ev, const char *at, const char *end, onag_status status,
                   const char *format, va_list arguments)
{
    if (!failed(ev->ctx)) {
        char message[2 * MESSAGE_SIZE];
        (void)vsnprintf(message, sizeof message, format, arguments);
        fail(ev->ctx, status, "%s", message);
        locate_part(ev, at, end);
    }
}

bool withdraw(evaluator *ev, onag_status kind)
{
    if (!recover(ev->ctx, kind)) {
        return false;
    }
    ev->error_at = NULL;
    ev->error_function = NULL;
    return true;
}

void withdraw_trial(evaluator *ev)
{
    if (failed(ev->ctx) && pending_status(ev->ctx) != ONAG_LIMIT) {
        withdraw(ev, pending_status(ev->ctx));
    }
}

static bool has_note(const evaluator *ev, const char *note)
{
    for (size_t i = 0; i < ev->notes->count; i++) {
        const text_value *earlier = ev->notes->items[i];
        if (strcmp(earlier->in[ONAG_ASCII], note) == 0) {
            return true;
        }
    }
    return false;
}

void add_note(evaluator *ev, const char *format, ...)
{
    if (failed(ev->ctx) || ev->notes->count > MAX_NOTES) {
        return;
    }
    char note[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(note, sizeof note, format, arguments) >= MESSAGE_SIZE) {
        mark_cut_off(note);
    }
    va_end(arguments);
    if (!has_note(ev, note)) {
        const char *line = ev->notes->count < MAX_NOTES ? note : "further notes are left out";
        list_push(ev->ctx, ev->notes, value_report(ev->ctx, line, "", "").held);
    }
}
