#include "calc/eval/call.h"

#include "calc/eval/function.h"
#include "calc/eval/suggest.h"

#include <string.h>

const builtin_area *const builtin_areas[] = {
    &day_builtins,     &field_builtins,   &calculus_builtins,
    &sum_builtins,     &ordinal_builtins, &cut_builtins,
    &game_builtins,    &form_builtins,    &position_builtins,
    &loopy_builtins,   &heap_builtins,    &misere_builtins,
#ifndef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION /* a fuzzer must not choose files to write */
    &picture_builtins,
#endif
    &list_builtins,    &handout_builtins, NULL,
};

/* ---- Names ---- */

char fold_case(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Whether the first word of `known` is the name, but for case and underscores. */
static bool is_spelling(const char *known, const char *name)
{
    for (;; known++, name++) {
        known += *known == '_';
        while (*name == '_') {
            name++;
        }
        if (*known == ' ' || *known == '\0' || fold_case(*known) != fold_case(*name)) {
            return (*known == ' ' || *known == '\0') && *name == '\0';
        }
    }
}

const char *next_alias(const char *aliases)
{
    aliases += strcspn(aliases, " ");
    return aliases + (*aliases == ' ');
}

bool is_alias(const char *aliases, const char *name)
{
    while (*aliases != '\0' && !is_spelling(aliases, name)) {
        aliases = next_alias(aliases);
    }
    return *aliases != '\0';
}

static bool answers_to(const builtin *function, const char *name)
{
    return is_spelling(function->name, name) || is_alias(function->aliases, name);
}

const builtin *builtin_at(size_t index)
{
    for (const builtin_area *const *area = builtin_areas; *area != NULL; area++) {
        if (index < (*area)->count) {
            return &(*area)->functions[index];
        }
        index -= (*area)->count;
    }
    return NULL;
}

const builtin *find_builtin(const char *name)
{
    const builtin *function = NULL;
    for (size_t i = 0; (function = builtin_at(i)) != NULL && !answers_to(function, name);) {
        i++;
    }
    return function;
}

const builtin *unary_builtin(const evaluator *ev, const node *tree)
{
    return tree->kind == NODE_CALL && tree->count == 1 && !has_meaning(ev, tree->name)
               ? tree->name->builtin
               : NULL;
}

/* ---- Arguments ---- */

/* Places a failure at the argument, and says who wanted it. */
static void blame(const call *call, size_t index, bool had_failed)
{
    if (!had_failed && failed(call->ctx)) {
        const onag_status status = finish(call->ctx);
        fail(call->ctx, status, "%s: %s", call->builtin->name, onag_context_message(call->ctx));
        locate(call->ev, call->tree->children[index]->at);
    }
}

onag_number *number_argument(const call *call, size_t index)
{
    const bool had_failed = failed(call->ctx);
    onag_number *x = to_number(call->ctx, call->values[index]);
    blame(call, index, had_failed);
    return x;
}

onag_ordinal *ordinal_argument(const call *call, size_t index)
{
    const bool had_failed = failed(call->ctx);
    onag_ordinal *a = to_ordinal(call->ctx, call->values[index]);
    blame(call, index, had_failed);
    return a;
}

onag_game game_argument(const call *call, size_t index)
{
    const bool had_failed = failed(call->ctx);
    const onag_game g = to_game(call->ctx, call->values[index]);
    blame(call, index, had_failed);
    return g;
}

size_t count_argument(const call *call, size_t index)
{
    const bool had_failed = failed(call->ctx);
    const size_t count = to_count(call->ctx, call->values[index]);
    blame(call, index, had_failed);
    return count;
}

const char *text_argument(const call *call, size_t index)
{
    const bool had_failed = failed(call->ctx);
    const char *text = to_text(call->ctx, call->values[index]);
    blame(call, index, had_failed);
    return text;
}

value as_list_argument(const call *call, size_t index)
{
    const bool had_failed = failed(call->ctx);
    const value list = as_list(call->ctx, call->values[index]);
    blame(call, index, had_failed);
    return list;
}

const value_list *list_argument(const call *call, size_t index)
{
    return to_list(call->ctx, as_list_argument(call, index));
}

value wrong_argument(const call *call, size_t index, const char *wanted)
{
    const value given = call->values[index];
    return fail_at(call->ev, call->tree->children[index], ONAG_DOMAIN, "%s needs %s, and %s is %s",
                   call->builtin->name, wanted, value_quote(call->ctx, given),
                   value_kind_name(given));
}

/* ---- Calls ---- */

static value evaluate_argument(evaluator *ev, const node *tree, argument_reading reading)
{
    const mode_reach reach = ev->mode->reach;
    if (reading == FORM_ARGUMENTS) {
        warn_of_leaving_ord(ev, tree);
        return evaluate_in(ev, form_reading(ev), tree);
    }
    if (reach == REACH_ALL_CALLS) {
        const value form = evaluate(ev, tree);
        return (form.kind == VALUE_FORM || form.kind == VALUE_CUT) && reading != ACTUAL_ARGUMENTS
                   ? value_plain(ev->ctx, form)
                   : form;
    }
    if (reading == ORDINAL_ARGUMENTS) {
        return evaluate_in(ev, reach == REACH_ORDINAL_CALLS ? ev->mode : &watched_mode, tree);
    }
    return evaluate_in(ev, plain_reading(ev), tree);
}

/* NULL after a failure. */
static const value *evaluate_arguments(evaluator *ev, const node *tree, argument_reading reading)
{
    value *values = pool_array(ev->ctx, tree->count, sizeof *values);
    for (size_t i = 0; i < tree->count && !failed(ev->ctx); i++) {
        if (i == 0 || reading != LIST_AND_KEY) {
            values[i] = evaluate_argument(ev, tree->children[i], reading);
        }
    }
    return failed(ev->ctx) ? NULL : values;
}

static value refuse_count(evaluator *ev, const node *tree, const char *usage, int least, int most)
{
    text_buffer wanted = text_start(ev->ctx);
    if (most == ANY_COUNT || most == least) {
        text_printf(&wanted, "%s%d argument%s", most == least ? "" : "at least ", least,
                    least == 1 ? "" : "s");
    } else {
        text_printf(&wanted, "%d %s %d arguments", least, most == least + 1 ? "or" : "to", most);
    }
    return fail_at(ev, tree, ONAG_SYNTAX, "%s takes %s, not %zu", usage, text_to_pool(&wanted),
                   tree->count);
}

static value call_user_function(evaluator *ev, const node *tree, user_function *function)
{
    const int parameters = (int)function_definition(function)->count - 1;
    if (tree->count != (size_t)parameters) {
        return refuse_count(ev, tree, symbol_name(tree->name), parameters, parameters);
    }
    return apply_function(ev, function, evaluate_arguments(ev, tree, PLAIN_ARGUMENTS));
}

static void warn_of_other_form(const call *call, value given)
{
    onag_context *ctx = call->ctx;
    if (failed(ctx) || (given.kind != VALUE_FORM && given.kind != VALUE_CUT)) {
        return;
    }
    const value simplest = as_form(ctx, value_plain(ctx, given));
    if (!holds(call->ev, OP_IDENTICAL, given, simplest)) {
        add_note(call->ev, "%s can depend on the form, and takes the simplest one: %s for %s",
                 call->builtin->name, value_quote(ctx, simplest), value_quote(ctx, given));
    }
    withdraw_trial(call->ev);
}

/* A polynomial is in no class of numbers, though the number that it stands for may be. */
static void refuse_unknown(const call *call, value given)
{
    const onag_number *x = given.kind == VALUE_MIXED    ? onag_mixed_number(given.mixed)
                           : given.kind == VALUE_NUMBER ? given.number
                                                        : NULL;
    if (x != NULL && !number_has_class(call->ctx, x, ONAG_KNOWN)) {
        fail(call->ctx, ONAG_DOMAIN, "cannot take %s of the unknown of a polynomial",
             call->builtin->name);
    }
}

static value call_with_values(const call *call)
{
    for (size_t i = 0; i < call->count; i++) {
        if (call->values[i].kind == VALUE_TERM && call->builtin->keeps_value) {
            return call->values[i];
        }
        if (is_symbolic(call->values[i])) {
            value (*const instead)(const struct call *) =
                call->values[i].kind == VALUE_TERM   ? call->builtin->of_terms
                : call->values[i].kind == VALUE_GERM ? call->builtin->of_germs
                                                     : NULL;
            const value result = instead != NULL ? instead(call) : NO_VALUE;
            return result.kind != VALUE_NONE
                       ? result
                       : fail_at(call->ev, call->tree, ONAG_UNSUPPORTED, "cannot take %s of %s",
                                 call->builtin->name, value_kind_name(call->values[i]));
        }
    }
    const value result = call->builtin->function(call);
    for (size_t i = 0; i < call->count; i++) {
        if (call->builtin->reading == CANONICAL_ARGUMENTS) {
            warn_of_other_form(call, call->values[i]);
        }
        if (result.kind == VALUE_BOOLEAN && !result.truth) {
            refuse_unknown(call, call->values[i]);
        }
    }
    return result;
}

static bool holds_meaning(value v)
{
    const value_list *list = v.kind == VALUE_LIST && list_fractions(v) == NULL ? v.held : NULL;
    for (size_t i = 0; list != NULL && i < list->count; i++) {
        if (means_more(list->items[i])) {
            return true;
        }
    }
    return means_more(v);
}

static value with_meanings(onag_context *ctx, value v)
{
    if (v.kind != VALUE_LIST || !holds_meaning(v)) {
        return value_meant(v);
    }
    value_list *items = value_list_new(ctx);
    for (size_t i = 0; i < list_length(v) && !failed(ctx); i++) {
        value_list_push(ctx, items, value_meant(list_item(ctx, v, i)));
    }
    return value_of_list(ctx, items);
}

/* Texts that a function refuses, alone or in a list, are tried as what they stand for. */
static value call_or_retry(call *made)
{
    const value result = call_with_values(made);
    bool has_second_reading = false;
    for (size_t i = 0; i < made->count && pending_status(made->ctx) == ONAG_DOMAIN; i++) {
        has_second_reading |= holds_meaning(made->values[i]);
    }
    if (!has_second_reading || !withdraw(made->ev, ONAG_DOMAIN)) {
        return result;
    }
    value *meant = pool_array(made->ctx, made->count, sizeof *meant);
    for (size_t i = 0; i < made->count && meant != NULL; i++) {
        meant[i] = with_meanings(made->ctx, made->values[i]);
    }
    made->values = meant;
    return meant == NULL || failed(made->ctx) ? NO_VALUE : call_with_values(made);
}

static value call_builtin(evaluator *ev, const node *tree, const builtin *function)
{
    if (tree->count < (size_t)function->least ||
        (function->most != ANY_COUNT && tree->count > (size_t)function->most)) {
        return refuse_count(ev, tree, function->usage, function->least, function->most);
    }
    call made = {.ev = ev, .ctx = ev->ctx, .builtin = function, .count = tree->count, .tree = tree};
    if (function->reading == UNEVALUATED_ARGUMENTS) {
        return function->function(&made);
    }
    if (ev->open_indices > 0 && function->over_indices != NULL) {
        const value term = function->over_indices(&made);
        if (term.kind != VALUE_NONE || failed(ev->ctx)) {
            return term;
        }
    }
    const size_t notes = ev->notes->count;
    made.values = evaluate_arguments(ev, tree, function->reading);
    /* Nobody expects Cantor's operations in what is no ordinal, as in epsilon(w - 1). */
    if (function->reading == ORDINAL_ARGUMENTS && ev->notes->count > notes && made.values != NULL &&
        made.values[made.count - 1].kind == VALUE_NUMBER &&
        !number_has_class(ev->ctx, made.values[made.count - 1].number, ONAG_ORDINAL)) {
        list_truncate(ev->ctx, ev->notes, notes);
    }
    return made.values != NULL ? call_or_retry(&made) : NO_VALUE;
}

/* A variable that is no function leaves the built-in function of its name callable. */
value evaluate_call(evaluator *ev, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    const value callee = tree->is_notation ? NO_VALUE : look_up(ev, tree->name);
    value result = NO_VALUE;
    if (callee.kind == VALUE_FUNCTION) {
        result = call_user_function(ev, tree, callee.function);
    } else if (tree->name->builtin != NULL) {
        result = call_builtin(ev, tree, tree->name->builtin);
    } else {
        refuse_name(ev, tree);
    }
    return value_keep(ev->ctx, mark, result);
}
