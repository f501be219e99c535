#include "calc/value/value.h"

#include "base/budget.h"

#include <string.h>

/* ---- Making values ---- */

static value unless_failed(const onag_context *ctx, value v)
{
    return failed(ctx) ? NO_VALUE : v;
}

value value_boolean(onag_context *ctx, bool truth)
{
    return unless_failed(ctx, (value){.kind = VALUE_BOOLEAN, .truth = truth});
}

value value_holding(onag_context *ctx, value_kind kind, const void *held)
{
    return unless_failed(ctx, (value){.kind = kind, .held = held});
}

value value_number(onag_context *ctx, const onag_number *x)
{
    return value_holding(ctx, VALUE_NUMBER, x);
}

value value_long(onag_context *ctx, long n)
{
    onag_number *x = NULL;
    return take_number(ctx, onag_number_from_long(ctx, &x, n), &x);
}

value value_integer(onag_context *ctx, const mpz_t n)
{
    onag_number *x = NULL;
    return take_number(ctx, onag_number_from_mpz(ctx, &x, n), &x);
}

value value_rational(onag_context *ctx, const mpq_t q)
{
    onag_number *x = NULL;
    return take_number(ctx, onag_number_from_mpq(ctx, &x, q), &x);
}

bool game_has_class(onag_context *ctx, onag_game g, onag_game_class wanted)
{
    bool is_member = false;
    return !failed(ctx) && succeeded(ctx, onag_game_is(ctx, &is_member, g, wanted)) && is_member;
}

bool number_has_class(onag_context *ctx, const onag_number *x, onag_number_class wanted)
{
    bool is_member = false;
    return !failed(ctx) && succeeded(ctx, onag_number_is(ctx, &is_member, x, wanted)) && is_member;
}

value value_game(onag_context *ctx, onag_game g)
{
    if (game_has_class(ctx, g, ONAG_GAME_NUMBER)) {
        onag_number *x = NULL;
        return take_number(ctx, onag_number_from_game(ctx, &x, g), &x);
    }
    return unless_failed(ctx, (value){.kind = VALUE_GAME, .game = g});
}

value value_mixed(onag_context *ctx, const onag_mixed *m)
{
    if (failed(ctx) || onag_mixed_number(m) == NULL) {
        return value_holding(ctx, VALUE_MIXED, m);
    }
    if (game_has_class(ctx, onag_mixed_game(m), ONAG_GAME_NUMBER)) {
        return value_number(ctx, onag_mixed_number(m));
    }
    return number_has_class(ctx, onag_mixed_number(m), ONAG_DYADIC)
               ? value_game(ctx, onag_mixed_game(m))
               : value_holding(ctx, VALUE_MIXED, m);
}

value value_form(onag_context *ctx, onag_form form)
{
    return unless_failed(ctx, (value){.kind = VALUE_FORM, .form = form});
}

static void clear_text(onag_context *ctx, object *self)
{
    object_release(ctx, ((text_value *)self)->meaning.held);
    object_release(ctx, ((text_value *)self)->plotted);
}

value value_report(onag_context *ctx, const char *ascii, const char *unicode, const char *latex)
{
    const char *const spellings[] = {
        [ONAG_ASCII] = ascii, [ONAG_UNICODE] = unicode, [ONAG_LATEX] = latex};
    text_value *text = object_new(
        ctx, sizeof *text, strlen(ascii) + strlen(unicode) + strlen(latex) + 3, 1, clear_text);
    if (text == NULL) {
        return NO_VALUE;
    }
    char *next = text->bytes;
    for (size_t i = 0; i < 3; i++) {
        text->in[i] = next;
        next = stpcpy(next, spellings[i]) + 1;
    }
    return value_holding(ctx, VALUE_TEXT, text);
}

value value_text(onag_context *ctx, const char *text)
{
    text_buffer latex = text_start(ctx);
    write_latex_text(&latex, text);
    const value made = value_report(ctx, text, text, text_string(&latex));
    text_free(&latex);
    return made;
}

value value_text_for(value text, value meaning)
{
    if (text.kind == VALUE_TEXT) {
        object_retain(meaning.held);
        ((text_value *)text.text)->meaning = meaning;
    }
    return text;
}

value value_thermograph(onag_context *ctx, const char *const in[3], const onag_mixed *game)
{
    const value made = value_report(ctx, in[ONAG_ASCII], in[ONAG_UNICODE], in[ONAG_LATEX]);
    if (made.kind == VALUE_TEXT) {
        ((text_value *)made.text)->plotted = object_retain(game);
    }
    return made;
}

value value_outcome(onag_context *ctx, onag_outcome outcome)
{
    static const char *const letters[] = {[ONAG_OUTCOME_LEFT] = "L",
                                          [ONAG_OUTCOME_RIGHT] = "R",
                                          [ONAG_OUTCOME_PREVIOUS] = "P",
                                          [ONAG_OUTCOME_NEXT] = "N",
                                          [ONAG_OUTCOME_DRAW] = "D",
                                          [ONAG_OUTCOME_NEXT_HAT] = "NHat",
                                          [ONAG_OUTCOME_PREVIOUS_HAT] = "PHat",
                                          [ONAG_OUTCOME_NEXT_CHECK] = "NCheck",
                                          [ONAG_OUTCOME_PREVIOUS_CHECK] = "PCheck"};
    return failed(ctx) ? NO_VALUE : value_text(ctx, letters[outcome]);
}

/* ---- Taking over outputs ---- */

static value take_held(onag_context *ctx, onag_status status, value_kind kind, const void *out)
{
    succeeded(ctx, status);
    return value_holding(ctx, kind, pool_adopt(ctx, out));
}

value take_number(onag_context *ctx, onag_status status, onag_number *const *out)
{
    return take_held(ctx, status, VALUE_NUMBER, *out);
}

value take_ordinal(onag_context *ctx, onag_status status, onag_ordinal *const *out)
{
    return take_held(ctx, status, VALUE_ORDINAL, *out);
}

value take_game(onag_context *ctx, onag_status status, const onag_game *out)
{
    return succeeded(ctx, status) ? value_game(ctx, *out) : NO_VALUE;
}

value take_mixed(onag_context *ctx, onag_status status, onag_mixed *const *out)
{
    return value_mixed(ctx, take_held(ctx, status, VALUE_MIXED, *out).mixed);
}

value take_mixed_list(onag_context *ctx, onag_status status, onag_mixed_list *const *out)
{
    const onag_mixed_list *games = take_object(ctx, status, (const void *)out);
    value_list *list = value_list_new(ctx);
    for (size_t i = 0; i < onag_mixed_list_count(games) && budget_poll(ctx); i++) {
        value_list_push(ctx, list, value_mixed(ctx, onag_mixed_list_get(games, i)));
    }
    return value_of_list(ctx, list);
}

value take_form(onag_context *ctx, onag_status status, const onag_form *out)
{
    return succeeded(ctx, status) ? value_form(ctx, *out) : NO_VALUE;
}

value take_cut(onag_context *ctx, onag_status status, onag_cut *const *out)
{
    return take_held(ctx, status, VALUE_CUT, *out);
}

value take_position(onag_context *ctx, onag_status status, onag_position *const *out)
{
    return take_held(ctx, status, VALUE_POSITION, *out);
}

value take_text(onag_context *ctx, onag_status status, char *const *out)
{
    return value_text(ctx, take_string(ctx, status, out));
}

value take_numbers(onag_context *ctx, onag_status status, onag_number_list *const *out)
{
    const size_t count = succeeded(ctx, status) ? onag_number_list_count(*out) : 0;
    value_list *list = value_list_new(ctx);
    value_list_reserve(ctx, list, count);
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        list->items[list->count++] =
            (value){.kind = VALUE_NUMBER, .held = object_retain(onag_number_list_get(*out, i))};
    }
    onag_number_list_release(ctx, *out);
    return value_of_list(ctx, list);
}

value take_games(onag_context *ctx, onag_status status, onag_game_list *const *out)
{
    const size_t count = succeeded(ctx, status) ? onag_game_list_count(*out) : 0;
    value_list *list = value_list_new(ctx);
    value_list_reserve(ctx, list, count);
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        value_list_push(ctx, list, value_game(ctx, onag_game_list_get(*out, i)));
    }
    onag_game_list_release(ctx, *out);
    return value_of_list(ctx, list);
}

value value_keep(onag_context *ctx, size_t mark, value kept)
{
    if (pool_mark(ctx) > mark) {
        pool_keep(ctx, mark, kept.held);
    }
    return unless_failed(ctx, kept);
}
