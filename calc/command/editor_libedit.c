#include "calc/command/editor.h"
#include "calc/command/history.h"
#include "calc/command/interrupt.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <histedit.h>
#include <termios.h>
#include <unistd.h>

enum { LONGEST_WORD = 64, LIST_WIDTH = 78 };

struct editor {
    onag_context *ctx;
    const onag_session *session;
    EditLine *line;
    FILE *screen;
    History *history;
    bool is_continuation;
    bool has_comment;
};

static editor *owner(EditLine *line)
{
    editor *self = NULL;
    el_get(line, EL_CLIENTDATA, &self);
    return self;
}

static const char *get_prompt(EditLine *line)
{
    return prompt_text(owner(line)->is_continuation);
}

/* ---- History ---- */

/* A statement of several lines is recalled as one, unless a comment would swallow the rest. */
static void add_to_history(editor *self, const char *line)
{
    char *entry = strndup(line, strcspn(line, "\n"));
    if (entry != NULL && entry[strspn(entry, " \t")] != '\0') {
        history_add(self->history, entry, self->is_continuation && !self->has_comment);
        self->has_comment = strchr(entry, '#') != NULL;
    }
    free(entry);
}

/* ---- Completion ---- */

static const char *next_name(const char *names)
{
    return strchr(names, '\n') + 1;
}

/* The length of the prefix that all the names share. */
static size_t shared_length(const char *names)
{
    size_t shared = strcspn(names, "\n");
    for (const char *name = names; *name != '\0'; name = next_name(name)) {
        while (strncmp(names, name, shared) != 0) {
            shared--;
        }
    }
    return shared;
}

static void list_names(FILE *screen, const char *names)
{
    size_t column = LIST_WIDTH;
    for (const char *name = names; *name != '\0'; name = next_name(name)) {
        const size_t length = strcspn(name, "(\n");
        const bool wraps = column + length > LIST_WIDTH;
        (void)fprintf(screen, "%s%.*s", wraps ? "\n" : "  ", (int)length, name);
        column = (wraps ? 0 : column + 2) + length;
    }
    (void)fputc('\n', screen);
}

static unsigned char complete(EditLine *line, int key)
{
    (void)key;
    const editor *self = owner(line);
    const LineInfo *info = el_line(line);
    const char *start = info->cursor;
    while (start > info->buffer && start[-1] > 0 && (isalnum(start[-1]) || start[-1] == '_')) {
        start--;
    }
    while (start < info->cursor && isdigit(*start)) {
        start++;
    }
    const size_t typed = (size_t)(info->cursor - start);
    const bool is_help = start - info->buffer == 5 && strncmp(info->buffer, "help ", 5) == 0;
    if (typed == 0 && !is_help) { /* as in pasted text */
        el_insertstr(line, " ");
        return CC_REFRESH;
    }
    char word[LONGEST_WORD];
    (void)snprintf(word, sizeof word, "%.*s", (int)typed, start);
    char *names = NULL;
    unsigned char outcome = CC_ERROR;
    if (onag_session_complete(self->ctx, &names, self->session, word) == ONAG_OK &&
        *names != '\0') {
        size_t shared = shared_length(names);
        shared -= is_help && shared > 0 && names[shared - 1] == '(';
        if (shared > typed) {
            names[shared] = '\0';
            el_deletestr(line, (int)typed);
            el_insertstr(line, names);
            outcome = CC_REFRESH;
        } else {
            list_names(self->screen, names);
            outcome = CC_REDISPLAY;
        }
    }
    onag_string_free(self->ctx, names);
    return outcome;
}

/* ---- Keys ---- */

static unsigned char abandon(EditLine *line, int key)
{
    (void)line;
    (void)key;
    record_interrupt();
    return CC_EOF;
}

static void bind_keys(EditLine *line)
{
    el_set(line, EL_BIND, "^C", "onag-abandon", NULL);
    el_set(line, EL_BIND, "-a", "^C", "onag-abandon", NULL); /* in vi's command mode */
    el_set(line, EL_BIND, "^I", "onag-complete", NULL);
    el_set(line, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    /* In vi, Escape must stay a key of its own. */
    const char *mode = NULL;
    if (el_get(line, EL_EDITOR, &mode) == 0 && strcmp(mode, "emacs") == 0) {
        el_set(line, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
    }
}

static bool resets_keys(int count, const char **words)
{
    return count >= 2 && (strcmp(words[0], "bind") == 0 || strcmp(words[0], "onag:bind") == 0) &&
           (strcmp(words[1], "-e") == 0 || strcmp(words[1], "-v") == 0);
}

static FILE *open_settings(void)
{
    const char *chosen = getenv("EDITRC");
    const char *home = getenv("HOME");
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/.editrc", home != NULL ? home : "");
    return fopen(chosen != NULL ? chosen : path, "re");
}

/* Like el_source, but `bind -e` and `bind -v` clear all keys, so ours are bound again at once: the
 * user's later lines then still override them. */
static void obey_settings(EditLine *line, FILE *settings)
{
    Tokenizer *splitter = tok_init(NULL);
    char *text = NULL;
    size_t capacity = 0;
    while (splitter != NULL && getline(&text, &capacity, settings) > 0) {
        int count = 0;
        const char **words = NULL;
        text[strcspn(text, "\r\n")] = '\0';
        tok_reset(splitter);
        if (tok_str(splitter, text, &count, &words) == 0 && count > 0 && *words[0] != '#') {
            el_parse(line, count, words);
            if (resets_keys(count, words)) {
                bind_keys(line);
            }
        }
    }
    free(text);
    if (splitter != NULL) {
        tok_end(splitter);
    }
}

static void set_up_keys(EditLine *line)
{
    el_set(line, EL_EDITOR, "emacs");
    /* The narrow el_set would leak its copies of these strings. */
    el_wset(line, EL_ADDFN, L"onag-complete", L"complete a name", complete);
    el_wset(line, EL_ADDFN, L"onag-abandon", L"abandon the statement", abandon);
    bind_keys(line);
    FILE *settings = open_settings();
    if (settings != NULL) {
        obey_settings(line, settings);
        (void)fclose(settings);
    }
}

/* ---- The editor ---- */

editor *editor_new(onag_context *ctx, const onag_session *session)
{
    editor *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    self->ctx = ctx;
    self->session = session;
    self->screen = isatty(STDOUT_FILENO) ? stdout : stderr;
    self->line = el_init("onag", stdin, self->screen, stderr);
    self->history = history_open();
    if (self->line == NULL || self->history == NULL) {
        editor_free(self);
        return NULL;
    }
    el_set(self->line, EL_CLIENTDATA, self);
    el_set(self->line, EL_HIST, history, self->history);
    el_set(self->line, EL_PROMPT, get_prompt);
    el_set(self->line, EL_SIGNAL, 1);
    set_up_keys(self->line);
    return self;
}

void editor_free(editor *self)
{
    if (self->line != NULL) {
        el_end(self->line);
    }
    if (self->history != NULL) {
        history_end(self->history);
    }
    free(self);
}

/* The keys work before the prompt shows, and Ctrl-C is one of them: as a signal, it would be lost
 * between two reads. The editor restores the terminal after each line. */
static void take_terminal(EditLine *line)
{
    struct termios mode;
    el_set(line, EL_PREP_TERM, 1);
    if (tcgetattr(STDIN_FILENO, &mode) == 0 && (mode.c_lflag & ICANON) == 0) {
        mode.c_cc[VINTR] = _POSIX_VDISABLE;
        tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    }
}

const char *editor_read(editor *self, bool is_continuation)
{
    int length = 0;
    self->is_continuation = is_continuation;
    el_resize(self->line);
    take_terminal(self->line);
    const char *line = el_gets(self->line, &length);
    if (line == NULL || length <= 0) {
        return NULL;
    }
    add_to_history(self, line);
    return line;
}
