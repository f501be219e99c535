/* The built-in functions on birthdays, signs and the tree of numbers. */
#include "calc/explain/days.h"
#include "base/budget.h"
#include "base/memory.h"
#include "calc/eval/call.h"
#include "calc/value/signs.h"

/* ---- Birthdays ---- */

static value call_birthday(const call *call)
{
    const value day = value_birthday(call->ctx, call->values[0]);
    return day.kind != VALUE_NONE ? day : wrong_argument(call, 0, "a number, a game or a form");
}

/* ---- Days ---- */

typedef onag_status born_fn(onag_context *, size_t *, onag_fraction *, size_t, size_t);

static value list_born(onag_context *ctx, born_fn *born, size_t day)
{
    size_t count = 0;
    succeeded(ctx, born(ctx, &count, NULL, 0, day));
    onag_fraction *fractions = mem_alloc(ctx, count, sizeof *fractions);
    succeeded(ctx, born(ctx, &count, fractions, count, day));
    return list_of_fractions(ctx, fractions, count);
}

static value call_day(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_ordinal *day = ordinal_argument(call, 0);
    const size_t detail = call->count == 2 ? count_argument(call, 1) : 0;
    if (failed(ctx)) {
        return NO_VALUE;
    }
    if (onag_ordinal_is_finite(day)) {
        return list_born(ctx, onag_fractions_born_on, count_argument(call, 0));
    }
    if (call->count == 1) {
        working lines = working_start(call->ev);
        describe_day(&lines, day);
        return working_finish(&lines);
    }
    onag_number_list *out = NULL;
    return take_numbers(ctx, onag_day_sample(ctx, &out, day, detail), &out);
}

static value call_numbers(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_ordinal *day = ordinal_argument(call, 0);
    if (day != NULL && !onag_ordinal_is_finite(day)) {
        return fail_at(call->ev, call->tree->children[0], ONAG_UNSUPPORTED,
                       "infinitely many numbers are born by day w; see day(a) and day(a, k)");
    }
    return list_born(ctx, onag_fractions_born_by, count_argument(call, 0));
}

/* ---- Signs and relatives ---- */

static value call_ancestor(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    const onag_ordinal *day = ordinal_argument(call, 1);
    onag_number *out = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_number_ancestor(ctx, &out, x, day), &out);
}

static value call_signs(const call *call)
{
    return value_signs(call->ctx,
                       call->count == 2 ? call_ancestor(call).number : number_argument(call, 0));
}

static value call_from_signs(const call *call)
{
    onag_context *ctx = call->ctx;
    const value signs = value_meant(call->values[0]);
    if (signs.kind == VALUE_SIGNS) {
        return value_number(ctx, signs.number);
    }
    const char *text = text_argument(call, 0);
    onag_number *out = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_number_from_signs(ctx, &out, text), &out);
}

/* The length of the run that starts on a day, with its sign. Moves the day to its end. */
static value pass_run(onag_context *ctx, const onag_number *x, value *day, int *sign)
{
    onag_ordinal *length = NULL;
    onag_ordinal *end = NULL;
    const value run =
        take_ordinal(ctx, onag_number_run(ctx, sign, &length, x, day->ordinal), &length);
    *day = take_ordinal(ctx, onag_ordinal_add(ctx, &end, day->ordinal, run.ordinal), &end);
    return *sign < 0 ? value_negate(ctx, value_plain(ctx, run)) : value_plain(ctx, run);
}

static value call_runs(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    const size_t most = count_argument(call, 1);
    value day = value_holding(ctx, VALUE_ORDINAL,
                              call->count == 3 ? ordinal_argument(call, 2)
                                               : to_ordinal(ctx, value_long(ctx, 0)));
    value_list *runs = value_list_new(ctx);
    const size_t mark = pool_mark(ctx);
    while (budget_poll(ctx) && runs->count < most) {
        int sign = 0;
        const value run = pass_run(ctx, x, &day, &sign);
        if (sign == 0) {
            break;
        }
        value_list_push(ctx, runs, run);
        day = value_keep(ctx, mark, day);
    }
    return value_of_list(ctx, runs);
}

static value call_parent(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    onag_number *out = NULL;
    return failed(ctx) ? NO_VALUE : take_number(ctx, onag_number_parent(ctx, &out, x), &out);
}

typedef onag_status relatives_fn(onag_context *, onag_number_list **, const onag_number *);

static value list_relatives(const call *call, relatives_fn *list)
{
    const onag_number *x = number_argument(call, 0);
    onag_number_list *out = NULL;
    return failed(call->ctx) ? NO_VALUE : take_numbers(call->ctx, list(call->ctx, &out, x), &out);
}

static value call_children(const call *call)
{
    return list_relatives(call, onag_number_children);
}

static value call_ancestors(const call *call)
{
    if (number_argument(call, 0) == NULL) {
        return NO_VALUE;
    }
    const value ancestors = list_relatives(call, onag_number_ancestors);
    if (withdraw(call->ev, ONAG_DOMAIN)) {
        fail(call->ctx, ONAG_UNSUPPORTED,
             "%s has infinitely many ancestors, so they have no list; ancestor(x, a) gives each",
             value_quote(call->ctx, call->values[0]));
    }
    return ancestors;
}

static value call_common_ancestor(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    const onag_number *y = number_argument(call, 1);
    onag_number *out = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_number(ctx, onag_number_common_ancestor(ctx, &out, x, y), &out);
}

static const builtin functions[] = {
    {"birthday", "", 1, 1, PLAIN_ARGUMENTS, call_birthday, "birthday(x)",
     "the day on which a number or a game is born, or the height of a form", "birthday(log(w))",
     "w^3", .step = ONAG_STEP_BIRTHDAY},
    {"day", "", 1, 2, PLAIN_ARGUMENTS, call_day, "day(a)",
     "the numbers born on a finite day, or a description of an infinite one; day(a, k) lists "
     "more of its numbers as k grows",
     "day(2)", "[-2, -1/2, 1/2, 2]"},
    {"numbers", "", 1, 1, PLAIN_ARGUMENTS, call_numbers, "numbers(n)", "the numbers born by day n",
     "numbers(1)", "[-1, 0, 1]"},
    {"signs", "sign_expansion", 1, 2, PLAIN_ARGUMENTS, call_signs, "signs(x)",
     "the path from 0 to x, which has len and [place]; signs(x, k) gives its first k signs",
     "signs(w/2)", "+^w -^w"},
    {"from_signs", "", 1, 1, PLAIN_ARGUMENTS, call_from_signs, "from_signs(TEXT)",
     "the number with these signs", "from_signs(\"+^w -\")", "w - 1"},
    {"runs", "", 2, 3, PLAIN_ARGUMENTS, call_runs, "runs(x, k, day)",
     "the lengths of the first k runs of equal signs in x, negated for minuses; with a day, of "
     "those after it",
     "runs(w/2 + 3, 5)", "[w, -w, 3]"},
    {"parent", "", 1, 1, PLAIN_ARGUMENTS, call_parent, "parent(x)", "x without its last sign",
     "parent(3/4)", "1/2"},
    {"children", "", 1, 1, PLAIN_ARGUMENTS, call_children, "children(x)",
     "the two numbers with one more sign than x", "children(eps)", "[1/(2*w), 2/w]"},
    {"ancestors", "", 1, 1, PLAIN_ARGUMENTS, call_ancestors, "ancestors(x)",
     "the numbers on the path from 0 to a dyadic x", "ancestors(3/4)", "[0, 1, 1/2]"},
    {"ancestor", "", 2, 2, PLAIN_ARGUMENTS, call_ancestor, "ancestor(x, day)",
     "the number on the path to x that is born on that day", "ancestor(sqrt(w), w*2)", "w/2"},
    {"common_ancestor", "", 2, 2, PLAIN_ARGUMENTS, call_common_ancestor, "common_ancestor(x, y)",
     "the last number that the paths to x and to y share", "common_ancestor(1/3, 1/5)", "1/4"},
};

const builtin_area day_builtins = BUILTIN_AREA("days", functions);
