#include "calc/command/calculator.h"

#include "calc/command/editor.h"
#include "calc/command/interrupt.h"
#include "calc/command/output.h"
#include "calc/command/settings.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <fcntl.h>
#include <unistd.h>

enum { EXIT_COUNTEREXAMPLE = 1, READ_BYTES = 1 << 16 };

typedef struct calculator {
    options *chosen; /* the prompt changes some */
    progress *line;
    onag_context *ctx;
    onag_session *session;

    const char *file;    /* the script being run, or NULL */
    size_t line_offset;  /* the lines of the arguments before this one */
    bool is_interactive; /* an error or Ctrl-C then ends only its own line */
    bool is_stopped;
    int exit_status;
} calculator;

int exit_status_of(onag_status status)
{
    static const int statuses[] = {
        [ONAG_OK] = 0,          [ONAG_SYNTAX] = 2, [ONAG_DOMAIN] = 3, [ONAG_UNDECIDED] = 4,
        [ONAG_UNSUPPORTED] = 4, [ONAG_LIMIT] = 5,  [ONAG_IO] = 6};
    return statuses[status];
}

int report_failure(const options *chosen, onag_status status, const char *message)
{
    write_result(chosen, &(onag_result){.status = status, .message = message}, NULL);
    (void)flush_output();
    return exit_status_of(status);
}

/* The first error decides, and outranks a counterexample. */
static void record(calculator *self, int exit_status)
{
    if (self->exit_status <= EXIT_COUNTEREXAMPLE && exit_status > self->exit_status) {
        self->exit_status = exit_status;
    }
}

static bool on_result(void *data, const onag_result *result)
{
    calculator *self = data;
    onag_result shown = *result;
    const char *file = result->included_file != NULL ? result->included_file : self->file;
    shown.line += file == NULL ? self->line_offset : 0;
    progress_pause(self->line);
    if (self->is_interactive && was_interrupted()) {
        (void)fputc('\n', stderr);
    }
    write_result(self->chosen, &shown, file);
    if (!self->is_interactive) {
        record(self,
               result->has_counterexample ? EXIT_COUNTEREXAMPLE : exit_status_of(result->status));
    }
    if (!flush_output()) {
        record(self, exit_status_of(ONAG_IO));
        self->is_stopped = true;
    }
    progress_resume(self->line, self->ctx);
    const bool goes_on =
        !was_interrupted() &&
        (result->status == ONAG_OK || (self->chosen->keeps_going && !result->ends_script));
    self->is_stopped = self->is_stopped || (!goes_on && !self->is_interactive);
    return goes_on && !self->is_stopped;
}

/* What fails is reported and recorded by `on_result`. */
static void feed(calculator *self, const char *bytes, size_t length, bool is_last)
{
    progress_resume(self->line, self->ctx);
    (void)!(is_last ? onag_session_run : onag_session_feed)(self->ctx, self->session, bytes,
                                                            length);
    progress_pause(self->line);
}

static void run_argument(calculator *self, const char *text)
{
    feed(self, text, strlen(text), true);
    for (; text != NULL; text = strchr(text, '\n')) {
        text += *text == '\n';
        self->line_offset++;
    }
}

static void refuse_file(calculator *self)
{
    char message[1024];
    (void)snprintf(message, sizeof message, "cannot read %.900s: %s", self->file, strerror(errno));
    record(self, report_failure(self->chosen, ONAG_IO, message));
    self->is_stopped = !self->chosen->keeps_going;
    onag_session_discard(self->session);
}

/* Each line runs as soon as it arrives, so another program can converse through pipes. */
static void run_stream(calculator *self, int descriptor)
{
    char bytes[READ_BYTES];
    for (ssize_t length = 1; length != 0 && !self->is_stopped && !was_interrupted();) {
        length = read(descriptor, bytes, sizeof bytes);
        if (length >= 0) {
            feed(self, bytes, (size_t)length, length == 0);
        } else if (errno != EINTR) {
            refuse_file(self);
            return;
        }
    }
}

static void run_file(calculator *self, const char *path)
{
    const bool is_standard_input = strcmp(path, "-") == 0;
    const int descriptor = is_standard_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    self->file = is_standard_input ? "stdin" : path;
    if (descriptor < 0) {
        refuse_file(self);
    } else if (onag_session_set_path(self->ctx, self->session, is_standard_input ? NULL : path) !=
               ONAG_OK) {
        record(self, report_failure(self->chosen, ONAG_LIMIT, onag_context_message(self->ctx)));
        self->is_stopped = true;
    } else {
        run_stream(self, descriptor);
    }
    (void)!onag_session_set_path(self->ctx, self->session, NULL);
    if (descriptor >= 0 && !is_standard_input) {
        close(descriptor);
    }
    self->file = NULL;
}

static bool is_farewell(const char *line)
{
    line += strspn(line, " ");
    return (strncmp(line, "quit", 4) == 0 || strncmp(line, "exit", 4) == 0) &&
           line[4 + strspn(line + 4, "(); \n")] == '\0';
}

static void run_prompt(calculator *self)
{
    editor *lines = editor_new(self->ctx, self->session);
    if (lines == NULL) {
        record(self, report_failure(self->chosen, ONAG_LIMIT, "no memory for the prompt"));
        return;
    }
    if (!self->chosen->is_quiet) {
        (void)fprintf(stderr, "onag %s. Type help for help, and Ctrl-D to leave.\n",
                      onag_version());
    }
    self->is_interactive = true;
    while (!self->is_stopped) {
        const bool is_continuation = onag_session_is_waiting(self->session);
        const char *line = editor_read(lines, is_continuation);
        if (line == NULL) {
            (void)fputc('\n', stderr);
            self->is_stopped = !was_interrupted();
            onag_session_discard(self->session);
        } else if (!is_continuation && is_farewell(line)) {
            self->is_stopped = true;
        } else if (!is_continuation && is_setting(line)) {
            change_setting(self->chosen, line);
            apply_settings(self->chosen, self->ctx, self->session);
        } else {
            onag_session_set_width(self->session, self->chosen->is_json ? 0 : terminal_width());
            feed(self, line, strlen(line), false);
        }
        forget_interrupts();
        onag_context_restart(self->ctx);
    }
    editor_free(lines);
}

static void run_inputs(calculator *self)
{
    const options *chosen = self->chosen;
    if (chosen->input_count == 0 && isatty(STDIN_FILENO)) {
        run_prompt(self);
    } else if (chosen->input_count == 0) {
        run_file(self, "-");
    }
    for (size_t i = 0; i < chosen->input_count && !self->is_stopped && !was_interrupted(); i++) {
        (chosen->inputs[i].is_file ? run_file : run_argument)(self, chosen->inputs[i].text);
    }
}

static void configure(const calculator *self)
{
    const options *chosen = self->chosen;
    onag_context_set_timeout(self->ctx, chosen->timeout);
    onag_context_set_threads(self->ctx, chosen->threads);
    if (chosen->max_memory != 0) {
        onag_context_set_max_memory(self->ctx, chosen->max_memory);
    }
    onag_session_set_ordinal(self->session, chosen->is_ordinal);
    apply_settings(chosen, self->ctx, self->session);
}

int calculate(const options *chosen, progress *line)
{
    options current = *chosen;
    calculator self = {.chosen = &current, .line = line, .ctx = onag_context_new()};
    if (self.ctx == NULL ||
        onag_session_new(self.ctx, &self.session, on_result, &self) != ONAG_OK) {
        self.exit_status = report_failure(chosen, ONAG_LIMIT, "no memory to start with");
    } else {
        configure(&self);
        catch_interrupts(self.ctx);
        run_inputs(&self);
        catch_interrupts(NULL);
    }
    if (was_interrupted()) {
        die_of_interrupt();
    }
    onag_session_free(self.ctx, self.session);
    onag_context_free(self.ctx);
    return self.exit_status;
}
