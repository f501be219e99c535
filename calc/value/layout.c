#include "calc/value/layout.h"

#include "base/budget.h"
#include "calc/value/characters.h"

#include <string.h>

enum { COLUMN_GAP = 2 };

value take_spellings(text_buffer spellings[3], text_role role)
{
    onag_context *ctx = spellings->ctx;
    if (spellings[ONAG_ASCII].length > MAX_TEXT_BYTES) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d bytes in a text", MAX_TEXT_BYTES);
    }
    value made =
        value_report(ctx, text_string(&spellings[ONAG_ASCII]),
                     text_string(&spellings[ONAG_UNICODE]), text_string(&spellings[ONAG_LATEX]));
    made.handle = made.kind == VALUE_TEXT ? role : 0;
    for (size_t i = 0; i < 3; i++) {
        text_free(&spellings[i]);
    }
    return made;
}

static size_t columns_of(const char *text, size_t length)
{
    size_t columns = 0;
    for (size_t i = 0; i < length; i++) {
        columns += starts_character(text[i]);
    }
    return columns;
}

static void repeat(text_buffer *text, const char *part, size_t count)
{
    for (size_t i = 0; i < count && has_room(text); i++) {
        text_append(text, part);
    }
}

/* ---- Lines and wrapped lists ---- */

bool is_lines(onag_context *ctx, value v)
{
    if (v.kind != VALUE_LIST) {
        return v.kind == VALUE_TEXT && v.handle == TEXT_LINES;
    }
    for (size_t i = 0; i < list_length(v); i++) {
        if (!stack_check(ctx) || !is_lines(ctx, list_item(ctx, v, i))) {
            return false;
        }
    }
    return list_length(v) > 0;
}

static void write_lines(text_buffer *text, value v, onag_notation notation)
{
    if (v.kind != VALUE_LIST) {
        value_write(text, v, notation);
        return;
    }
    for (size_t i = 0; i < list_length(v) && has_room(text) && stack_check(text->ctx); i++) {
        if (i > 0) {
            text_choose(text, notation, "\n", "\n", " \\\\\n");
        }
        write_lines(text, list_item(text->ctx, v, i), notation);
    }
}

typedef struct filler {
    text_buffer *text;
    onag_notation notation;
    size_t width;
    size_t column;
    bool is_abbreviated;
} filler;

/* The list starts at column `depth`, and as many brackets may follow it. */
static void fill_list(filler *self, value list, size_t depth)
{
    onag_context *ctx = self->text->ctx;
    const size_t mark = pool_mark(ctx);
    text_buffer item = text_start(ctx);
    text_append(self->text, "[");
    self->column = ++depth;
    bool was_broken = false;
    for (size_t i = 0; i < list_length(list) && has_room(self->text) && stack_check(ctx); i++) {
        const value v = list_item(ctx, list, i);
        text_truncate(&item, 0);
        self->is_abbreviated |= value_write_item(&item, v, self->notation);
        const size_t columns = columns_of(text_string(&item), item.length);
        if (i > 0 && (was_broken || self->column + 2 + columns + depth > self->width)) {
            text_append(self->text, ",\n");
            repeat(self->text, " ", depth);
            self->column = depth;
        } else if (i > 0) {
            text_append(self->text, ", ");
            self->column += 2;
        }
        was_broken = v.kind == VALUE_LIST && 2 * depth < self->width / 2 &&
                     self->column + columns + depth > self->width;
        if (was_broken) {
            fill_list(self, v, depth);
        } else {
            text_append(self->text, text_string(&item));
            self->column += columns;
        }
        pool_drain(ctx, mark);
    }
    text_append(self->text, "]");
    text_free(&item);
}

bool write_displayed(text_buffer *text, value v, onag_notation notation, size_t width)
{
    if (is_lines(text->ctx, v)) {
        write_lines(text, v, notation);
        return false;
    }
    if (v.kind != VALUE_LIST || width == 0 || notation == ONAG_LATEX) {
        return value_write(text, v, notation);
    }
    filler lines = {.text = text, .notation = notation, .width = width};
    fill_list(&lines, v, 0);
    return lines.is_abbreviated;
}

/* ---- Tables ---- */

typedef struct column {
    size_t width;
    bool is_ranged_left; /* as words are; values are ranged right */
} column;

typedef struct table {
    text_buffer *text;
    onag_notation notation;
    column *columns;
    size_t column_count;
    bool is_abbreviated;
} table;

/* What is still to be written of each cell. */
typedef struct row {
    const char **cells;
    size_t count;
} row;

static size_t count_cells(value v)
{
    return v.kind == VALUE_LIST ? list_length(v) : 1;
}

size_t count_columns(const value_list *rows)
{
    size_t count = 0;
    for (size_t i = 0; i < rows->count; i++) {
        count = count_cells(rows->items[i]) > count ? count_cells(rows->items[i]) : count;
    }
    return count;
}

static row measure_row(table *self, value v, bool is_heading)
{
    onag_context *ctx = self->text->ctx;
    const row made = {pool_array(ctx, count_cells(v), sizeof(char *)), count_cells(v)};
    for (size_t i = 0; i < made.count && budget_poll(ctx); i++) {
        const value cell = v.kind == VALUE_LIST ? list_item(ctx, v, i) : v;
        text_buffer text = text_start(ctx);
        self->is_abbreviated |= write_displayed(&text, cell, self->notation, 0);
        made.cells[i] = text_to_pool(&text);
        column *place = &self->columns[i];
        place->is_ranged_left |= !is_heading && cell.kind == VALUE_TEXT;
        for (const char *line = made.cells[i]; *line != '\0'; line += *line == '\n') {
            const size_t length = strcspn(line, "\n");
            const size_t width = columns_of(line, length);
            place->width = width > place->width ? width : place->width;
            line += length;
        }
    }
    return made;
}

/* Writes the next line of each cell, with no spaces at its end. Returns whether any has more. */
static bool write_plain_line(const table *self, row cells)
{
    bool has_more = false;
    size_t spaces = 0;
    for (size_t i = 0; i < cells.count; i++) {
        const char *line = cells.cells[i];
        const size_t length = strcspn(line, "\n");
        const size_t slack = self->columns[i].width - columns_of(line, length);
        const size_t before = self->columns[i].is_ranged_left ? 0 : slack;
        spaces += before;
        if (length > 0) {
            repeat(self->text, " ", spaces);
            text_append_bytes(self->text, line, length);
            spaces = 0;
        }
        spaces += slack - before + COLUMN_GAP;
        cells.cells[i] += length + (line[length] == '\n');
        has_more |= *cells.cells[i] != '\0';
    }
    return has_more;
}

/* The braces keep what starts a cell from being read as an argument of the \\ before it. */
static void write_latex_row(const table *self, row cells)
{
    for (size_t i = 0; i < cells.count; i++) {
        const char *cell = cells.cells[i];
        text_append(self->text, i > 0 ? " & " : "");
        text_printf(self->text,
                    strchr(cell, '\n') != NULL     ? "\\begin{array}[t]{@{}l@{}}%s\\end{array}"
                    : *cell == '[' || *cell == '*' ? "{%s}"
                                                   : "%s",
                    cell);
    }
}

static void write_row(const table *self, row cells)
{
    if (self->notation == ONAG_LATEX) {
        write_latex_row(self, cells);
        return;
    }
    while (write_plain_line(self, cells) && has_room(self->text)) {
        text_append(self->text, "\n");
    }
}

static void write_rule(const table *self)
{
    text_choose(self->text, self->notation, "\n", "\n", " \\\\\n\\hline");
    for (size_t i = 0; i < self->column_count && self->notation != ONAG_LATEX; i++) {
        repeat(self->text, " ", i > 0 ? COLUMN_GAP : 0);
        repeat(self->text, self->notation == ONAG_ASCII ? "-" : "─", self->columns[i].width);
    }
}

static void open_array(const table *self)
{
    text_append(self->text, "\\begin{array}{");
    for (size_t i = 0; i < self->column_count; i++) {
        text_append(self->text, self->columns[i].is_ranged_left ? "l" : "r");
    }
    text_append(self->text, self->column_count > 0 ? "}\n" : "l}\n");
}

bool write_table(text_buffer *text, const value_list *rows, const value_list *headings,
                 onag_notation notation)
{
    onag_context *ctx = text->ctx;
    const size_t mark = pool_mark(ctx);
    table self = {text, notation, NULL, headings != NULL ? headings->count : count_columns(rows),
                  false};
    self.columns = pool_array(ctx, self.column_count, sizeof(column));
    row *body = pool_array(ctx, rows->count, sizeof *body);
    const row head =
        headings != NULL ? measure_row(&self, value_of_list(ctx, headings), true) : (row){0};
    for (size_t i = 0; i < rows->count && budget_poll(ctx); i++) {
        body[i] = measure_row(&self, rows->items[i], false);
    }
    if (notation == ONAG_LATEX && !failed(ctx)) {
        open_array(&self);
    }
    if (headings != NULL && !failed(ctx)) {
        write_row(&self, head);
        write_rule(&self);
        text_append(text, rows->count > 0 ? "\n" : "");
    }
    for (size_t i = 0; i < rows->count && budget_poll(ctx); i++) {
        write_row(&self, body[i]);
        if (i + 1 < rows->count) {
            text_choose(text, notation, "\n", "\n", " \\\\\n");
        }
    }
    /* After an empty row, another line break would end the paragraph. */
    const bool is_at_start = text->length > 0 && text_string(text)[text->length - 1] == '\n';
    text_choose(text, notation, "", "", is_at_start ? "\\end{array}" : "\n\\end{array}");
    pool_drain(ctx, mark);
    return self.is_abbreviated;
}
