#include "base/budget.h"
#include "base/platform/file.h"
#include "calc/eval/call.h"
#include "calc/value/compare.h"
#include "calc/value/long_nim.h"
#include "calc/value/loopy.h"

#include <onag/typeset.h>

#include <string.h>
#include <strings.h>

static bool has_suffix(const char *name, const char *suffix)
{
    return strlen(name) >= strlen(suffix) &&
           strcasecmp(name + strlen(name) - strlen(suffix), suffix) == 0;
}

static onag_picture_format format_argument(const call *call, const char *path)
{
    if (has_suffix(path, ".dot") || has_suffix(path, ".gv")) {
        return ONAG_DOT;
    }
    if (!has_suffix(path, ".svg")) {
        fail_at(call->ev, call->tree->children[1], ONAG_DOMAIN,
                "%s needs a file name that ends in .svg, or in .dot for a graph's source",
                call->builtin->name);
    }
    return ONAG_SVG;
}

static bool has_caption(onag_context *ctx, value item)
{
    return list_length(item) == 2 && list_item(ctx, item, 1).kind == VALUE_TEXT;
}

typedef struct ordered_values {
    onag_context *ctx;
    value_list *items;
} ordered_values;

static onag_status is_value_below(void *data, bool *is_below, size_t first, size_t second)
{
    const ordered_values *self = data;
    const size_t mark = pool_mark(self->ctx);
    *is_below =
        relate(self->ctx, self->items->items[first], self->items->items[second]) == ONAG_LESS;
    pool_drain(self->ctx, mark);
    return pending_status(self->ctx);
}

static const char *game_label(onag_context *ctx, value plain)
{
    char *typeset = NULL;
    if (is_in_group(plain)) {
        return take_string(ctx, onag_mixed_typeset(ctx, &typeset, to_mixed(ctx, plain)), &typeset);
    }
    text_buffer text = text_start(ctx);
    value_write(&text, plain, ONAG_UNICODE);
    return text_to_pool(&text);
}

/* Of games that are not all short. */
static onag_status draw_any_order(onag_context *ctx, char **out, const value_list *list,
                                  onag_picture_format format)
{
    ordered_values distinct = {ctx, value_list_new(ctx)};
    const char **labels = pool_array(ctx, list->count, sizeof *labels);
    for (size_t i = 0; i < list->count && budget_poll(ctx); i++) {
        const value game = value_plain(ctx, list->items[i]);
        const size_t count = distinct.items->count;
        size_t place = 0;
        while (place < count && relate(ctx, distinct.items->items[place], game) != ONAG_EQUAL) {
            place++;
        }
        if (place == count && value_list_push(ctx, distinct.items, game)) {
            labels[place] = game_label(ctx, game);
        }
    }
    return failed(ctx) ? pending_status(ctx)
                       : onag_draw_partial_order(ctx, out, labels, distinct.items->count,
                                                 is_value_below, &distinct, format);
}

/* Numbers go in their tree; with a game among them, the order is what there is to show. */
static onag_status draw_list(onag_context *ctx, char **out, const value_list *list,
                             onag_picture_format format)
{
    const onag_number **numbers = pool_array(ctx, list->count, sizeof *numbers);
    const char **names = pool_array(ctx, list->count, sizeof *names);
    size_t count = 0;
    for (; count < list->count && !failed(ctx); count++) {
        value item = list->items[count];
        if (has_caption(ctx, item)) {
            names[count] = list_item(ctx, item, 1).text->in[ONAG_UNICODE];
            item = list_item(ctx, item, 0);
        }
        item = value_plain(ctx, item);
        if (item.kind != VALUE_NUMBER) {
            break;
        }
        numbers[count] = item.number;
    }
    if (count == list->count) {
        return onag_draw_named_numbers(ctx, out, numbers, names, count, format);
    }
    onag_game *games = pool_array(ctx, list->count, sizeof *games);
    for (size_t i = 0; i < list->count && !failed(ctx); i++) {
        const value item = value_plain(ctx, list->items[i]);
        if (stands_for_game(item) && !is_short(ctx, item)) {
            return draw_any_order(ctx, out, list, format);
        }
        games[i] = to_game(ctx, item);
    }
    return onag_draw_order(ctx, out, games, list->count, format);
}

static onag_status draw_value(const call *call, char **out, value v, onag_picture_format format)
{
    onag_context *ctx = call->ctx;
    if (v.kind == VALUE_LIST) {
        const value_list *list = to_list(ctx, v);
        return list != NULL ? draw_list(ctx, out, list, format) : pending_status(ctx);
    }
    if (v.kind == VALUE_FORM) {
        return onag_draw_form(ctx, out, v.form, format);
    }
    if (v.kind == VALUE_TEXT && v.text->plotted != NULL) {
        return onag_draw_mixed_thermograph(ctx, out, v.text->plotted, format);
    }
    if (v.kind == VALUE_LONG_NIM && !long_nim_is_sum(v)) {
        size_t count = 0;
        const onag_ordinal *const *heaps = long_nim_heaps(ctx, v, &count);
        return onag_draw_heaps(ctx, out, heaps, count, format);
    }
    if (v.kind == VALUE_POSITION && onag_position_ruleset(v.position) != NULL) {
        return onag_draw_position(ctx, out, v.position, format);
    }
    if (v.kind == VALUE_POSITION || v.kind == VALUE_LONG_NIM) {
        add_note(call->ev, "a sum of positions has no one board, so this is its value");
    }
    const value plain = value_plain(ctx, v);
    if (plain.kind == VALUE_NUMBER || plain.kind == VALUE_SIGNS) {
        const onag_number *x = plain.number;
        return onag_draw_numbers(ctx, out, &x, 1, format);
    }
    if (plain.kind == VALUE_MIXED) {
        return onag_draw_mixed(ctx, out, plain.mixed, format);
    }
    if (is_loopy(plain)) {
        return onag_draw_loopy(ctx, out, plain.held, format);
    }
    if (plain.kind != VALUE_GAME) {
        wrong_argument(call, 0, "a number, game, form, position, thermograph or list");
    }
    return onag_draw_game(ctx, out, to_game(ctx, plain), format);
}

static onag_status draw_line(const call *call, char **out, value v, onag_picture_format format)
{
    onag_context *ctx = call->ctx;
    const value_list *list = to_list(ctx, v);
    const onag_number **numbers =
        list != NULL ? pool_array(ctx, list->count, sizeof *numbers) : NULL;
    for (size_t i = 0; numbers != NULL && i < list->count; i++) {
        numbers[i] = to_number(ctx, list->items[i]);
    }
    return numbers == NULL || failed(ctx)
               ? pending_status(ctx)
               : onag_draw_number_line(ctx, out, numbers, list->count, format);
}

static onag_status draw_cut(const call *call, char **out, value v, onag_picture_format format)
{
    onag_context *ctx = call->ctx;
    onag_cut *cut = NULL;
    const onag_number *x = to_number(ctx, v);
    if (!failed(ctx) && v.kind != VALUE_CUT) {
        v = take_cut(ctx,
                     v.kind == VALUE_FORM ? onag_cut_from_form(ctx, &cut, v.form)
                                          : onag_cut_from_number(ctx, &cut, x),
                     &cut);
    }
    return failed(ctx) ? pending_status(ctx) : onag_draw_cut(ctx, out, v.cut, format);
}

static onag_status draw_terms(const call *call, char **out, value v, onag_picture_format format)
{
    const onag_number *x = to_number(call->ctx, v);
    return failed(call->ctx) ? pending_status(call->ctx)
                             : onag_draw_terms(call->ctx, out, x, format);
}

typedef onag_status drawing_fn(const call *call, char **out, value v, onag_picture_format format);

static value draw_with(const call *call, drawing_fn *draw)
{
    onag_context *ctx = call->ctx;
    const value subject = picture_subject(call->values[0]);
    char *text = NULL;
    if (call->count == 1) {
        return value_picture(ctx, call->builtin->name, subject,
                             take_string(ctx, draw(call, &text, subject, ONAG_SVG), &text));
    }
    const char *path = text_argument(call, 1);
    const onag_picture_format format = format_argument(call, path);
    const char *picture =
        failed(ctx) ? "" : take_string(ctx, draw(call, &text, subject, format), &text);
    if (!failed(ctx)) {
        replace_file(ctx, path, picture);
    }
    text_buffer report = text_start(ctx);
    text_printf(&report, "wrote %s", path);
    return value_text(ctx, text_to_pool(&report));
}

static value call_draw_line(const call *call)
{
    return draw_with(call, draw_line);
}

static value call_draw_cut(const call *call)
{
    return draw_with(call, draw_cut);
}

static value call_draw_terms(const call *call)
{
    return draw_with(call, draw_terms);
}

/* A picture is drawn again by the function that made it. */
static value call_draw(const call *given)
{
    call again = *given;
    if (given->values[0].kind == VALUE_PICTURE) {
        again.builtin = find_builtin(picture_drawer(given->values[0]));
    }
    return again.builtin != given->builtin ? again.builtin->function(&again)
                                           : draw_with(given, draw_value);
}

static const builtin functions[] = {
    {"draw", "", 1, 2, PLAIN_ARGUMENTS, call_draw, "draw(x, \"file.svg\")",
     "a picture of a number's path, a list's tree or order, a game, form, thermograph or position; "
     "with no file, the picture is the result",
     "draw(numbers(3), \"tree.svg\")", "wrote tree.svg"},
    {"draw_line", "", 1, 2, PLAIN_ARGUMENTS, call_draw_line, "draw_line(LIST, \"file.svg\")",
     "a picture of the number line, day by day", "draw_line(numbers(3), \"line.svg\")",
     "wrote line.svg"},
    {"draw_cut", "", 1, 2, ACTUAL_ARGUMENTS, call_draw_cut, "draw_cut(x, \"file.svg\")",
     "a picture of the options of a number, or of a form, closing in on it",
     "draw_cut(pi, \"cut.svg\")", "wrote cut.svg"},
    {"draw_terms", "", 1, 2, PLAIN_ARGUMENTS, call_draw_terms, "draw_terms(x, \"file.svg\")",
     "a picture of a series or a normal form, with a bar for each coefficient",
     "draw_terms(sqrt(w + 1), \"terms.svg\")", "wrote terms.svg"},
};

const builtin_area picture_builtins = BUILTIN_AREA("pictures", functions);
