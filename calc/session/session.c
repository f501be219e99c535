#include "calc/session/session.h"

#include "base/memory.h"
#include "calc/eval/function.h"
#include "calc/eval/suggest.h"
#include "calc/session/help.h"

#include <string.h>

enum { MAX_LINE_BYTES = 1 << 27, PIECE_BYTES = 1 << 16 };

onag_status onag_session_new(onag_context *ctx, onag_session **out, onag_result_fn *callback,
                             void *data)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    object_list *notes = list_new(ctx);
    symbol_table *symbols = symbol_table_new(ctx, find_builtin);
    onag_session *session = mem_zeroed(ctx, 1, sizeof *session);
    if (session != NULL) {
        session->ev = (evaluator){.ctx = ctx,
                                  .mode = &plain_mode,
                                  .symbols = object_retain(symbols),
                                  .notes = object_retain(notes)};
        session->options.wants[ONAG_ASCII] = true;
        session->callback = callback;
        session->data = data;
        session->input.text = text_start(ctx);
        session->path = text_start(ctx);
        onag_session_free(ctx, *out);
        *out = session;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

void onag_session_free(onag_context *ctx, onag_session *session)
{
    if (ctx != NULL && session != NULL) {
        forget_results(&session->ev);
        clear_variables(ctx, session->ev.symbols);
        object_release(ctx, session->ev.symbols);
        object_release(ctx, session->ev.notes);
        text_free(&session->input.text);
        text_free(&session->path);
        mem_free(ctx, session);
    }
}

void onag_session_set_notation(onag_session *session, onag_notation notation, bool wanted)
{
    if (session != NULL && notation <= ONAG_LATEX) {
        session->options.wants[notation] = wanted;
    }
}

void onag_session_set_ordinal(onag_session *session, bool is_ordinal)
{
    if (session != NULL) {
        session->options.is_ordinal = is_ordinal;
    }
}

void onag_session_set_width(onag_session *session, size_t columns)
{
    if (session != NULL) {
        session->options.width = columns;
    }
}

onag_status onag_session_set_path(onag_context *ctx, onag_session *session, const char *path)
{
    RETURN_IF_NULL(ctx, session);
    text_truncate(&session->path, 0);
    text_append(&session->path, path != NULL ? path : "");
    session->outermost.path = text_string(&session->path);
    session->options.script = path != NULL && !failed(ctx) ? &session->outermost : NULL;
    return finish(ctx);
}

bool onag_session_is_waiting(const onag_session *session)
{
    return session != NULL &&
           (session->input.text.length > 0 || session->input.decoding.waiting > 0);
}

void onag_session_discard(onag_session *session)
{
    if (session == NULL) {
        return;
    }
    text_free(&session->input.text);
    session->input = (reading){.text = text_start(session->ev.ctx)};
}

static void move_to(const onag_session *session, cursor *place, size_t offset)
{
    const char *text = text_string(&session->input.text);
    for (; place->offset < offset; place->offset++) {
        if (text[place->offset] == '\n') {
            *place = (cursor){place->offset, place->lines + 1, place->offset + 1, 0};
        } else {
            place->characters += starts_character(text[place->offset]);
        }
    }
}

/* Characters of up to four bytes on each side, dots at both ends, and a terminator. */
enum { EXCERPT_REACH = 48, EXCERPT_BYTES = 4 * 2 * EXCERPT_REACH + 7 };

/* Copies the neighbourhood of the cursor, and returns the cursor's column in the copy. It allocates
 * nothing, since the error may be a lack of memory. */
static size_t copy_excerpt(const onag_session *session, char *excerpt)
{
    const char *text = text_string(&session->input.text);
    const char *line = text + session->input.place.line_start;
    const char *start = text + session->input.place.offset;
    const char *end = start;
    size_t before = 0;
    while (start > line && before < EXCERPT_REACH) {
        before += starts_character(*--start);
    }
    for (size_t shown = before; shown < 2 * (size_t)EXCERPT_REACH && *end != '\n' && *end != '\0';
         shown++) {
        read_character(&end);
    }
    const char *head = start > line ? "..." : "";
    (void)snprintf(excerpt, EXCERPT_BYTES, "%s%.*s%s", head, (int)(end - start), start,
                   *end != '\n' && *end != '\0' ? "..." : "");
    return strlen(head) + before + 1;
}

bool deliver(onag_session *session, const onag_result *result, bool only_news)
{
    const object_list *notes = session->ev.notes;
    if (only_news && result->status == ONAG_OK && notes->count == 0 &&
        !result->has_counterexample) {
        return true;
    }
    const char *lines[MAX_NOTES + 1];
    for (size_t i = 0; i < notes->count; i++) {
        lines[i] = ((const text_value *)notes->items[i])->in[ONAG_ASCII];
    }
    onag_result noted = *result;
    noted.notes = lines;
    noted.note_count = notes->count;
    const bool goes_on = session->callback == NULL || session->callback(session->data, &noted);
    list_truncate(session->ev.ctx, session->ev.notes, 0);
    return goes_on;
}

static void report(onag_session *session, onag_result result, extent place)
{
    char excerpt[EXCERPT_BYTES];
    move_to(session, &session->input.place, place.start);
    const script_file *running = session->options.script;
    result.included_file = running != NULL && running->depth > 0 ? running->path : NULL;
    result.line = session->input.place.lines + 1;
    result.column = session->input.place.characters + 1;
    cursor end = session->input.place;
    move_to(session, &end, place.end);
    result.end_line = end.lines + 1;
    result.end_column = end.characters + 1;
    if (result.status != ONAG_OK) {
        result.excerpt_column = copy_excerpt(session, excerpt);
        result.excerpt = excerpt;
        session->first_failure =
            session->first_failure != ONAG_OK ? session->first_failure : result.status;
    }
    const bool is_quiet = session->options.is_quiet;
    if (is_quiet) {
        object_assign(session->ev.ctx, (void *)&session->latest, result.value);
    }
    session->is_stopped =
        !deliver(session, &result, is_quiet) || (is_quiet && result.status != ONAG_OK);
}

static void run_included(onag_session *session, const script_file *included);

static void run_one(onag_session *session, size_t start, size_t end)
{
    onag_context *ctx = session->ev.ctx;
    const size_t mark = pool_mark(ctx);
    onag_result result;
    extent place = {0};
    const script_file *included = NULL;
    if (run_statement(&session->ev, &result, &place, &included, &session->options,
                      session->input.text.bytes + start, end - start)) {
        report(session, result, (extent){start + place.start, start + place.end});
    }
    if (included != NULL && !session->is_stopped) {
        run_included(session, included);
    }
    pool_drain(ctx, mark);
}

/* Runs the statements from the cursor to `end`, where a line ends. */
static void run_line(onag_session *session, size_t end)
{
    scanner scan = {0};
    size_t start = session->input.place.offset;
    for (size_t i = start; i <= end && !session->is_stopped; i++) {
        if (i == end || ends_statement(&scan, session->input.text.bytes[i])) {
            if (i > start) {
                run_one(session, start, i);
            }
            start = i + 1;
        }
    }
}

/* A whole line is read before any of it runs, so that an error can quote it. */
static void run_complete_lines(onag_session *session)
{
    text_buffer *text = &session->input.text;
    while (session->input.scanned < text->length && !session->is_stopped) {
        const char byte = text->bytes[session->input.scanned++];
        if (ends_statement(&session->input.scan, byte) && byte == '\n') {
            run_line(session, session->input.scanned - 1);
            move_to(session, &session->input.place, session->input.scanned);
        }
    }
    const size_t done = session->input.place.offset;
    if (done > 0) {
        memmove(text->bytes, text->bytes + done, text->length - done);
        text_truncate(text, text->length - done);
        session->input.scanned -= done;
        session->input.place = (cursor){.lines = session->input.place.lines};
    }
}

/* Nothing after text that could not be kept can be trusted, so this always stops the script. */
static bool was_decoded(onag_context *ctx, onag_session *session)
{
    if (session->input.text.length > MAX_LINE_BYTES) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d bytes in a statement", MAX_LINE_BYTES);
    }
    if (failed(ctx)) {
        const onag_result result = {
            .status = finish(ctx), .message = onag_context_message(ctx), .ends_script = true};
        report(session, result, (extent){session->input.place.offset, session->input.place.offset});
        session->is_stopped = true;
    }
    return !session->is_stopped;
}

static void run_bytes(onag_context *ctx, onag_session *session, const char *bytes, size_t length)
{
    for (size_t done = 0; done < length && !session->is_stopped; done += PIECE_BYTES) {
        decode(&session->input.decoding, &session->input.text, bytes + done,
               length - done < PIECE_BYTES ? length - done : PIECE_BYTES);
        if (was_decoded(ctx, session)) {
            run_complete_lines(session);
        }
    }
}

static void run_to_end(onag_context *ctx, onag_session *session)
{
    if (!session->is_stopped) {
        decode_end(&session->input.decoding, &session->input.text);
        if (was_decoded(ctx, session)) {
            run_complete_lines(session);
            run_line(session, session->input.text.length);
        }
    }
    onag_session_discard(session);
}

/* Whatever stops the included script stops the one that includes it. */
static void run_included(onag_session *session, const script_file *included)
{
    onag_context *ctx = session->ev.ctx;
    const reading outer = session->input;
    session->input = (reading){.text = text_start(ctx)};
    session->options.script = included;
    run_bytes(ctx, session, included->bytes, included->length);
    run_to_end(ctx, session);
    session->options.script = included->outer;
    session->input = outer;
}

onag_status onag_session_feed(onag_context *ctx, onag_session *session, const char *bytes,
                              size_t length)
{
    RETURN_IF_NULL(ctx, session, the_array(bytes, length));
    session->first_failure = ONAG_OK;
    session->is_stopped = false;
    run_bytes(ctx, session, bytes, length);
    if (session->is_stopped) {
        onag_session_discard(session);
    }
    return session->first_failure;
}

onag_status onag_session_run(onag_context *ctx, onag_session *session, const char *bytes,
                             size_t length)
{
    RETURN_IF_NULL(ctx, session, the_array(bytes, length));
    (void)!onag_session_feed(ctx, session, bytes, length);
    run_to_end(ctx, session);
    return session->first_failure;
}

onag_status onag_session_complete(onag_context *ctx, char **out, const onag_session *session,
                                  const char *prefix)
{
    RETURN_IF_NULL(ctx, out, session, prefix);
    const size_t mark = pool_mark(ctx);
    text_buffer text = text_start(ctx);
    write_completions(&session->ev, &text, prefix);
    pool_drain(ctx, mark);
    return finish_text(&text, out);
}
