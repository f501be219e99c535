/* The built-in functions on forms. */
#include "base/budget.h"
#include "calc/check/check.h"
#include "calc/eval/conway.h"
#include "calc/explain/explain.h"
#include "calc/prove/prove.h"
#include "calc/value/loopy.h"

typedef value conversion(evaluator *ev, value v);

/* Converts a value, or each item of a list. */
static value convert_each(evaluator *ev, conversion *convert, value v)
{
    if (v.kind != VALUE_LIST) {
        return convert(ev, v);
    }
    value_list *items = value_list_new(ev->ctx);
    for (size_t i = 0; i < list_length(v) && stack_check(ev->ctx); i++) {
        const size_t mark = pool_mark(ev->ctx);
        value_list_push(ev->ctx, items, convert_each(ev, convert, list_item(ev->ctx, v, i)));
        pool_drain(ev->ctx, mark);
    }
    return value_of_list(ev->ctx, items);
}

static value form_unless_answer(evaluator *ev, value v)
{
    return v.kind == VALUE_BOOLEAN || v.kind == VALUE_TEXT ? v : as_form(ev->ctx, v);
}

static value call_conway(const call *call)
{
    return convert_each(call->ev, form_unless_answer, call->values[0]);
}

static value plain_value(evaluator *ev, value v)
{
    return value_plain(ev->ctx, value_meant(v));
}

static value call_value(const call *call)
{
    return convert_each(call->ev, plain_value, call->values[0]);
}

static value call_conway_product(const call *call)
{
    return value_plain(call->ctx, conway_product(call->ev, call->values[0], call->values[1]));
}

static value call_nodes(const call *call)
{
    onag_context *ctx = call->ctx;
    const value form = as_form(call->ctx, call->values[0]);
    if (form.kind != VALUE_FORM) {
        return fail_at(call->ev, call->tree->children[0], ONAG_DOMAIN,
                       "nodes needs a finite form, and this has infinitely many subforms");
    }
    mpz_t count;
    mpz_init(count);
    succeeded(ctx, onag_form_nodes(ctx, count, form.form));
    const value result = value_integer(ctx, count);
    mpz_clear(count);
    return result;
}

static value call_forms(const call *call)
{
    onag_context *ctx = call->ctx;
    onag_form_list *forms = NULL;
    succeeded(ctx, onag_form_born_by(ctx, &forms, count_argument(call, 0)));
    forms = pool_adopt(ctx, forms);
    value_list *list = value_list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < onag_form_list_count(forms); i++) {
        value_list_push(ctx, list, value_form(ctx, onag_form_list_get(forms, i)));
    }
    return value_of_list(ctx, list);
}

static void push_first_elements(onag_context *ctx, value_list *list, const onag_sequence *s,
                                size_t most)
{
    mpz_t n;
    mpz_t last;
    mpz_inits(n, last, NULL);
    const bool ends = onag_sequence_range(s, n, last);
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; (ends ? mpz_cmp(n, last) <= 0 : i < most) && budget_poll(ctx); i++) {
        onag_number *x = NULL;
        value_list_push(ctx, list, take_number(ctx, onag_sequence_element(ctx, &x, s, n), &x));
        mpz_add_ui(n, n, 1);
        pool_drain(ctx, mark);
    }
    mpz_clears(n, last, NULL);
}

/* Of a side that has infinitely many options. */
static value first_options(onag_context *ctx, value v, onag_player side, size_t most)
{
    const value cut = as_form(ctx, v);
    value_list *options = value_list_new(ctx);
    if (!value_require(ctx, cut.kind == VALUE_CUT, v, "a number or a cut")) {
        return NO_VALUE;
    }
    for (size_t i = 0; i < onag_cut_count(cut.cut, side); i++) {
        const onag_sequence *item = onag_cut_get(cut.cut, side, i);
        push_first_elements(ctx, options, item, onag_sequence_has_variable(item, 0) ? most : 1);
    }
    return value_of_list(ctx, options);
}

/* The options of an infinite number exist, though no list holds them. */
static value list_options(const call *call, onag_player side)
{
    const size_t most = call->count == 2 ? count_argument(call, 1) : 0;
    if (failed(call->ctx)) {
        return NO_VALUE;
    }
    const value_list *options = options_of(call->ctx, call->values[0], side);
    if (stands_for_game(call->values[0]) && !is_loopy(call->values[0]) &&
        withdraw(call->ev, ONAG_DOMAIN)) {
        if (call->count == 2) {
            return first_options(call->ctx, call->values[0], side, most);
        }
        fail(call->ctx, ONAG_UNSUPPORTED, "there are infinitely many options%s",
             value_plain(call->ctx, call->values[0]).kind == VALUE_NUMBER ? "; cut(x) shows them"
                                                                          : "");
    }
    return value_of_list(call->ctx, options);
}

static value call_left(const call *call)
{
    return list_options(call, ONAG_LEFT);
}

static value call_right(const call *call)
{
    return list_options(call, ONAG_RIGHT);
}

static value call_misere_outcome(const call *call)
{
    const node *written = call->tree->children[0];
    const value outcome = misere_outcome_of(call->ctx, evaluate_in(call->ev, &play_mode, written));
    return outcome.kind != VALUE_NONE ? outcome
                                      : fail_at(call->ev, written, ONAG_UNSUPPORTED,
                                                "misere_outcome needs a position or a finite form");
}

static const builtin functions[] = {
    {"conway", "", 1, 1, FORM_ARGUMENTS, call_conway, "conway(EXPR)",
     "the form that Conway's definitions give each +, - and * in EXPR, with nothing simplified",
     "conway(1 - 1)", "{-1|1}", .keeps_value = true},
    {"value", "CanonicalForm GameValue", 1, 1, PLAIN_ARGUMENTS, call_value, "value(F)",
     "the number or game that a form or position stands for", "value(conway(w*eps))", "1",
     .step = ONAG_STEP_VALUE, .keeps_value = true},
    {"conway_product", "", 2, 2, ACTUAL_ARGUMENTS, call_conway_product, "conway_product(G, H)",
     "the value of Conway's product of two forms, or of the canonical forms of two games",
     "conway_product(*4, *4)", "*6"},
    {"nodes", "", 1, 1, FORM_ARGUMENTS, call_nodes, "nodes(F)",
     "the number of distinct subforms of a form, itself included", "nodes(3*3)", "737"},
    {"forms", "", 1, 1, PLAIN_ARGUMENTS, call_forms, "forms(n)",
     "every cut of numbers(n - 1), as a form", "forms(1)", "[{|}, {|0}, {0|}]"},
    {"left", "LeftOptions", 1, 2, PLAIN_ARGUMENTS, call_left, "left(G)",
     "Left's options in a form, or in the simplest form of a value; left(G, k) takes the first k "
     "of each endless sequence",
     "left(^*)", "[0, *]"},
    {"right", "RightOptions", 1, 2, PLAIN_ARGUMENTS, call_right, "right(G)",
     "Right's options in a form, or in the simplest form of a value; right(G, k) takes the first k "
     "of each endless sequence",
     "right(w - 1)", "[w]"},
    {"misere_outcome", "MisereOutcomeClass", 1, 1, UNEVALUATED_ARGUMENTS, call_misere_outcome,
     "misere_outcome(F)", "who wins a form or position if a player who cannot move wins",
     "misere_outcome(* + *)", "N"},
    {"check", "", 1, 2, UNEVALUATED_ARGUMENTS, call_check, "check(CLAIM for x, y in LIST)",
     "tries a claim on every case, by Conway's definitions; check(CLAIM, LIST) finds the variables",
     "check(x*x >= x for x in numbers(2))", "fails: x = 1/2"},
    {"check_shard", "", 3, 3, UNEVALUATED_ARGUMENTS, call_check_shard, "check_shard(CHECK, i, n)",
     "tries the i-th of n runs of a check's cases, and gives their number or the counterexample",
     "check_shard(check(x*y == y*x, numbers(3)), 2, 5)", "45"},
    {"check_size", "", 1, 1, UNEVALUATED_ARGUMENTS, call_check_size, "check_size(CHECK)",
     "how many cases a check has before its conditions; 0 if a list depends on a variable",
     "check_size(check(x*y == y*x, numbers(3)))", "225"},
    {"prove", "", 1, ANY_COUNT, UNEVALUATED_ARGUMENTS, call_prove, "prove(CLAIM if CONDITION)",
     "proves a claim for all numbers, or finds a counterexample; the condition is optional",
     "prove(x*y === y*x)", "holds for all games, as an identity of forms, by Conway's induction"},
    {"explain", "", 1, 1, UNEVALUATED_ARGUMENTS, call_explain, "explain(EXPR)",
     "the working of what is written: braces, arithmetic, a comparison or a call", "explain({0|})",
     "G = {0|}\n"
     "Right has no option, so G is a number: the first born above 0\n"
     "  day 0: 0 is too small, as 0 <= 0\n"
     "  day 1: 1 fits\n"
     "the simplest number above 0 is 1, so G = 1"},
};

const builtin_area form_builtins = BUILTIN_AREA("forms", functions);
