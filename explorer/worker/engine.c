#include "explorer/worker/engine.h"

#include "explorer/worker/describe.h"
#include "explorer/worker/steps.h"

#include <onag/builtin.h>
#include <onag/script.h>

#include <stdlib.h>
#include <string.h>

/* Questions share a context for its tables of solved positions, until it holds this much of the
 * budget. */
enum { KEPT_SHARE = 8 };

static const double poll_seconds = 0.05;

struct engine {
    const options *chosen;
    channel *server;
    onag_context *ctx;
    step *steps;

    /* For the request in hand. */
    onag_session *session;
    bool is_stopped;
    json_t *news; /* the notes and the error of a question; NULL while a script runs */
};

static bool goes_on(engine *self)
{
    json_t *stop = channel_receive(self->server, 0);
    self->is_stopped = self->is_stopped || stop != NULL;
    json_decref(stop);
    return !self->is_stopped;
}

static bool on_poll(void *data, const char *unit, uint64_t done, uint64_t total)
{
    engine *self = data;
    if (unit != NULL) {
        channel_send(self->server, json_pack("{s:{s:s, s:f, s:f}}", "progress", "unit", unit,
                                             "done", (double)done, "total", (double)total));
    }
    return goes_on(self);
}

static bool on_result(void *data, const onag_result *result)
{
    engine *self = data;
    if (self->news == NULL) {
        channel_send(self->server, describe_result(self->ctx, result));
        return result->status == ONAG_OK && goes_on(self);
    }
    json_t *notes = describe_notes(result);
    json_array_extend(json_object_get(self->news, "notes"), notes);
    json_decref(notes);
    if (result->has_counterexample) {
        json_object_set_new(self->news, "isRefuted", json_true());
    }
    if (result->status != ONAG_OK) {
        json_object_set_new(self->news, "error", describe_error(result));
    }
    return true;
}

static void send_failure(engine *self, onag_status status)
{
    channel_send(self->server, describe_failure(status, onag_context_message(self->ctx)));
}

static void refuse(engine *self)
{
    channel_send(self->server, describe_failure(ONAG_SYNTAX, "the request is not understood"));
}

/* ---- Questions ---- */

/* Answers with the value of a text, or with nothing but its news if it is to have a name. */
static bool evaluate(engine *self, const json_t *text, const char *name, const json_t *texts)
{
    onag_value *v = NULL;
    self->news = json_pack("{s:[], s:b}", "notes", "isRefuted", false);
    onag_status status =
        onag_session_evaluate(self->ctx, &v, self->session, json_string_value(text), NULL, NULL, 0);
    if (status == ONAG_OK && name != NULL) {
        status = onag_session_set(self->ctx, self->session, name, v);
    }
    json_t *answer = status != ONAG_OK ? describe_failure(status, onag_context_message(self->ctx))
                     : name == NULL    ? describe_value(self->ctx, v, texts)
                                       : json_object();
    json_object_update_new(answer, self->news);
    self->news = NULL;
    channel_send(self->server, answer);
    onag_value_release(self->ctx, v);
    onag_context_restart(self->ctx);
    return status == ONAG_OK;
}

/* One message for each name that is given, as far as the first error, then one for each question.
 */
static void answer_query(engine *self, json_t *request)
{
    const char *name = NULL;
    size_t i = 0;
    json_t *text = NULL;
    json_object_foreach (json_object_get(request, "given"), name, text) {
        if (!goes_on(self) || !evaluate(self, text, name, NULL)) {
            return;
        }
    }
    json_array_foreach (json_object_get(request, "questions"), i, text) {
        if (goes_on(self)) {
            evaluate(self, text, NULL, json_object_get(request, "texts"));
        }
    }
}

/* ---- Worksheets ---- */

/* Runs a script with the variables of an earlier step. If all goes well it is the next step, and
 * the last message names its variables. */
static void answer_run(engine *self, json_t *request)
{
    const char *script = NULL;
    size_t length = 0;
    int after = 0;
    if (json_unpack(request, "{s:s%, s:i}", "script", &script, &length, "after", &after) != 0 ||
        (size_t)after > steps_count(self->steps)) {
        refuse(self);
        return;
    }
    steps_truncate(self->ctx, &self->steps, (size_t)after);
    /* The session reports its own errors. */
    if (steps_restore(self->ctx, self->session, self->steps) != ONAG_OK ||
        onag_session_run(self->ctx, self->session, script, length) != ONAG_OK || self->is_stopped) {
        return;
    }
    const onag_status status = steps_record(self->ctx, &self->steps, self->session);
    if (status != ONAG_OK) {
        send_failure(self, status);
        return;
    }
    json_t *names = json_array();
    for (size_t i = 0; steps_name(self->steps, i) != NULL; i++) {
        json_array_append_new(names, json_string(steps_name(self->steps, i)));
    }
    channel_send(self->server, json_pack("{s:o}", "variables", names));
}

/* The lines of a script, from an array of its bytes. */
static void answer_lines(engine *self, json_t *request)
{
    const json_t *numbers = json_object_get(request, "bytes");
    const size_t length = json_array_size(numbers);
    char *bytes = malloc(length + 1);
    for (size_t i = 0; bytes != NULL && i < length; i++) {
        bytes[i] = (char)json_integer_value(json_array_get(numbers, i));
    }
    char *text = NULL;
    const onag_status status = onag_script_decode(self->ctx, &text, bytes, length);
    free(bytes);
    if (status != ONAG_OK) {
        send_failure(self, status);
        return;
    }
    json_t *lines = json_array();
    for (const char *line = text; *line != '\0';) {
        const size_t count = onag_script_line_length(line);
        json_array_append_new(lines, json_stringn(line, count));
        line += count + (line[count] == '\n');
    }
    onag_string_free(self->ctx, text);
    channel_send(self->server, json_pack("{s:o}", "lines", lines));
}

/* The names that a new session would complete, with the help of the functions among them. */
static void answer_names(engine *self, json_t *request)
{
    (void)request;
    char *names = NULL;
    const onag_status status = onag_session_complete(self->ctx, &names, self->session, "");
    if (status != ONAG_OK) {
        send_failure(self, status);
        return;
    }
    json_t *list = json_array();
    char *rest = names;
    for (char *name = strtok_r(names, "\n", &rest); name != NULL;
         name = strtok_r(NULL, "\n", &rest)) {
        json_t *entry = json_pack("{s:s}", "text", name);
        onag_builtin about = {.struct_size = sizeof about};
        name[strcspn(name, "(")] = '\0';
        if (onag_builtin_find(&about, name)) {
            json_object_update_new(
                entry, json_pack("{s:s, s:s}", "usage", about.usage, "help", about.help));
        }
        json_array_append_new(list, entry);
    }
    onag_string_free(self->ctx, names);
    channel_send(self->server, json_pack("{s:o}", "names", list));
}

/* ---- Requests ---- */

static bool renew_context(engine *self)
{
    onag_context_free(self->ctx);
    self->ctx = onag_context_new();
    onag_context_set_file_access(self->ctx, false);
    onag_context_set_timeout(self->ctx, self->chosen->timeout);
    onag_context_set_max_memory(self->ctx, self->chosen->max_memory);
    onag_context_set_poll(self->ctx, on_poll, self, poll_seconds);
    return self->ctx != NULL;
}

engine *engine_new(const options *chosen, channel *server)
{
    engine *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    *self = (engine){.chosen = chosen, .server = server};
    if (!renew_context(self)) {
        free(self);
        return NULL;
    }
    return self;
}

static void dispatch(engine *self, json_t *request)
{
    static const struct {
        const char *name;
        void (*answer)(engine *self, json_t *request);
    } kinds[] = {{"query", answer_query},
                 {"run", answer_run},
                 {"lines", answer_lines},
                 {"names", answer_names}};
    const char *kind = json_string_value(json_object_get(request, "kind"));
    for (size_t i = 0; kind != NULL && i < sizeof kinds / sizeof *kinds; i++) {
        if (strcmp(kind, kinds[i].name) == 0) {
            kinds[i].answer(self, request);
            return;
        }
    }
    refuse(self);
}

void engine_answer(engine *self, json_t *request)
{
    self->is_stopped = false;
    onag_context_restart(self->ctx);
    const onag_status status = onag_session_new(self->ctx, &self->session, on_result, self);
    if (status == ONAG_OK) {
        onag_session_set_notation(self->session, ONAG_ASCII, false);
        onag_session_set_notation(self->session, ONAG_UNICODE, true);
        onag_session_set_notation(self->session, ONAG_LATEX, true);
        dispatch(self, request);
    } else {
        send_failure(self, status);
    }
    onag_session_free(self->ctx, self->session);
    self->session = NULL;
    if (self->steps == NULL &&
        onag_context_memory(self->ctx) > self->chosen->max_memory / KEPT_SHARE) {
        renew_context(self);
    }
}
