#include "explorer/worker/describe.h"

#include <onag/text.h>

#include <string.h>

enum {
    MOST_ITEMS = 20000,
    MOST_DEPTH = 32,
    MOST_VALUE_BYTES = 16 << 20,
    MOST_PRINTED_BYTES = 100000,
    MOST_PICTURES = 64
};

static const char *const notation_names[] = {
    [ONAG_ASCII] = "ascii", [ONAG_UNICODE] = "unicode", [ONAG_LATEX] = "latex"};

/* ---- Errors ---- */

json_t *describe_error(const onag_result *result)
{
    json_t *error = json_pack("{s:s, s:s}", "kind", onag_status_name(result->status), "message",
                              result->message);
    if (result->line > 0) {
        json_object_set_new(error, "place",
                            json_pack("{s:I, s:I, s:I, s:I}", "line", (json_int_t)result->line,
                                      "column", (json_int_t)result->column, "endLine",
                                      (json_int_t)result->end_line, "endColumn",
                                      (json_int_t)result->end_column));
    }
    return error;
}

json_t *describe_failure(onag_status status, const char *message)
{
    return json_pack("{s:o}", "error",
                     describe_error(&(onag_result){.status = status, .message = message}));
}

json_t *describe_notes(const onag_result *result)
{
    json_t *notes = json_array();
    for (size_t i = 0; i < result->note_count; i++) {
        json_array_append_new(notes, json_string(result->notes[i]));
    }
    return notes;
}

/* ---- Values ---- */

typedef struct description {
    onag_context *ctx;
    const json_t *texts;
    onag_status status; /* nothing more is written after a failure */
    size_t items;
    size_t bytes;
} description;

static bool goes_on(const description *self)
{
    return self->status == ONAG_OK && self->bytes <= MOST_VALUE_BYTES;
}

static bool wants(const description *self, const char *name)
{
    size_t i = 0;
    const json_t *text = NULL;
    json_array_foreach (self->texts, i, text) {
        if (json_is_string(text) && strcmp(json_string_value(text), name) == 0) {
            return goes_on(self);
        }
    }
    return false;
}

static void add_text(description *self, json_t *object, const char *name, const char *text)
{
    self->bytes += text != NULL ? strlen(text) : 0;
    if (text != NULL && goes_on(self)) {
        json_object_set_new(object, name, json_string(text));
    }
}

/* A value that has no exact text is still worth showing. */
static void add_exact_text(description *self, json_t *object, const onag_value *v)
{
    char *text = NULL;
    const onag_status status = onag_value_exact_text(self->ctx, &text, v);
    self->status = status == ONAG_UNSUPPORTED ? ONAG_OK : status;
    add_text(self, object, "exact", text);
    onag_string_free(self->ctx, text);
}

static void add_texts(description *self, json_t *object, const onag_value *v)
{
    const onag_number *number = onag_value_handle(v, "number");
    for (onag_notation notation = ONAG_ASCII; notation <= ONAG_LATEX; notation++) {
        if (wants(self, notation_names[notation])) {
            onag_text text = {.precedence = ONAG_BINDS_AS_NAME};
            self->status = number != NULL
                               ? onag_number_write(self->ctx, &text, number, notation)
                               : onag_value_to_string(self->ctx, &text.string, v, notation);
            add_text(self, object, notation_names[notation], text.string);
            if (notation == ONAG_LATEX && text.precedence <= ONAG_BINDS_AS_SUM) {
                json_object_set_new(object, "isSum", json_true());
            }
            onag_string_free(self->ctx, text.string);
        }
    }
    if (wants(self, "exact")) {
        add_exact_text(self, object, v);
    }
}

static void add_meaning(description *self, json_t *object, const onag_value *v)
{
    onag_value *meant = NULL;
    self->status = onag_value_meaning(self->ctx, &meant, v);
    if (self->status == ONAG_OK && strcmp(onag_value_kind(meant), onag_value_kind(v)) != 0) {
        json_t *meaning = json_pack("{s:s}", "kind", onag_value_kind(meant));
        add_exact_text(self, meaning, meant);
        json_object_set_new(object, "meaning", meaning);
    }
    onag_value_release(self->ctx, meant);
}

static json_t *value_object(description *self, const onag_value *v, size_t depth);

static void add_items(description *self, json_t *object, const onag_value *list, size_t depth)
{
    json_t *items = json_array();
    onag_value *item = NULL;
    const size_t count = onag_value_count(list);
    for (size_t i = 0; i < count && depth < MOST_DEPTH && self->items < MOST_ITEMS && goes_on(self);
         i++) {
        self->items++;
        self->status = onag_value_item(self->ctx, &item, list, i);
        if (self->status == ONAG_OK) {
            json_array_append_new(items, value_object(self, item, depth + 1));
        }
    }
    onag_value_release(self->ctx, item);
    json_object_set_new(object, "items", items);
    json_object_set_new(object, "count", json_integer((json_int_t)count));
}

static json_t *value_object(description *self, const onag_value *v, size_t depth)
{
    const char *kind = onag_value_kind(v);
    json_t *object = json_pack("{s:s}", "kind", kind);
    if (onag_value_picture(v) != NULL) {
        add_text(self, object, "svg", onag_value_picture(v));
        return object;
    }
    const bool is_list = strcmp(kind, "list") == 0;
    if (!is_list || !wants(self, "itemsOnly")) {
        add_texts(self, object, v);
    }
    if (is_list) {
        add_items(self, object, v, depth);
    } else if (wants(self, "exact")) {
        add_meaning(self, object, v);
    }
    return object;
}

json_t *describe_value(onag_context *ctx, const onag_value *v, const json_t *texts)
{
    description self = {.ctx = ctx, .texts = texts};
    json_t *object = value_object(&self, v, 0);
    if (goes_on(&self)) {
        return json_pack("{s:o}", "value", object);
    }
    json_decref(object);
    return self.status != ONAG_OK
               ? describe_failure(self.status, onag_context_message(ctx))
               : describe_failure(ONAG_LIMIT, "past the limit of 16 MiB in an answer");
}

/* ---- Results ---- */

/* The SVG of a picture, or of each item of a short list of nothing else. Otherwise NULL. */
static json_t *pictures_in(onag_context *ctx, const onag_value *v)
{
    if (onag_value_picture(v) != NULL) {
        return json_pack("[s]", onag_value_picture(v));
    }
    const size_t count = onag_value_count(v);
    json_t *pictures = json_array();
    onag_value *item = NULL;
    for (size_t i = 0; i < count && i < MOST_PICTURES; i++) {
        if (onag_value_item(ctx, &item, v, i) == ONAG_OK && onag_value_picture(item) != NULL) {
            json_array_append_new(pictures, json_string(onag_value_picture(item)));
        }
    }
    onag_value_release(ctx, item);
    if (count == 0 || json_array_size(pictures) < count) {
        json_decref(pictures);
        return NULL;
    }
    return pictures;
}

/* A long text is cut between characters, and then has no LaTeX. */
static void add_printed(json_t *object, const onag_result *result)
{
    const char *text = result->text[ONAG_UNICODE];
    size_t length = strnlen(text, MOST_PRINTED_BYTES);
    while ((text[length] & 0xC0) == 0x80) {
        length--;
    }
    json_object_set_new(object, "unicode", json_stringn(text, length));
    if (text[length] != '\0') {
        json_object_set_new(object, "isCut", json_true());
    } else if (strlen(result->text[ONAG_LATEX]) <= MOST_PRINTED_BYTES) {
        json_object_set_new(object, "latex", json_string(result->text[ONAG_LATEX]));
    }
}

json_t *describe_result(onag_context *ctx, const onag_result *result)
{
    json_t *object = json_pack("{s:s*, s:o, s:b}", "kind", result->kind, "notes",
                               describe_notes(result), "isRefuted", result->has_counterexample);
    if (result->status != ONAG_OK) {
        json_object_set_new(object, "error", describe_error(result));
    } else if (result->kind != NULL) {
        json_t *pictures = pictures_in(ctx, result->value);
        if (pictures != NULL) {
            json_object_set_new(object, "pictures", pictures);
        } else {
            add_printed(object, result);
        }
    }
    return object;
}
