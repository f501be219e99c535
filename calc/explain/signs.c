/* Birthdays and sign expansions, as a walk down the tree of numbers. */
#include "base/budget.h"
#include "calc/explain/calls.h"

enum { MAX_RUNS = 8, MAX_SHOWN_DAYS = 8 };

static value ancestor_on(onag_context *ctx, value x, value day)
{
    onag_number *out = NULL;
    return take_number(
        ctx, onag_number_ancestor(ctx, &out, to_number(ctx, x), to_ordinal(ctx, day)), &out);
}

/* ---- The simplicity rule ---- */

/* An ancestor of the simplest number lies at or beyond the bound on its own side. */
static void say_too_far(working *self, option_values bounds, value x, value older)
{
    evaluator *ev = self->ev;
    const bool is_low = holds(ev, OP_LESS, older, x);
    const value_list *options = bounds.of[is_low ? ONAG_LEFT : ONAG_RIGHT];
    for (size_t i = 0; budget_poll(ev->ctx) && i < options->count; i++) {
        if (holds(ev, is_low ? OP_LESS_EQUAL : OP_GREATER_EQUAL, older, options->items[i])) {
            say(self, "  day $%v$: $%v$ is too %s, as $%v %s %v$", value_birthday(ev->ctx, older),
                older, is_low ? "small" : "large", older, is_low ? "<=" : ">=", options->items[i]);
            return;
        }
    }
}

void say_earliest(working *self, option_values bounds, value x)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value day = value_birthday(ctx, x);
    if (holds(ev, OP_LESS_EQUAL, day, value_long(ctx, MAX_SHOWN_DAYS))) {
        for (size_t i = 0, days = to_count(ctx, day); i < days; i++) {
            say_too_far(self, bounds, x, ancestor_on(ctx, x, value_long(ctx, (long)i)));
        }
    } else {
        say(self,
            "  of the numbers born before day $%v$, even the nearest to $%v$ do not fit:", day, x);
        for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
            const value_list *nearest = options_of(ctx, x, side);
            if (!failed(ctx) && nearest->count > 0) {
                say_too_far(self, bounds, x, nearest->items[0]);
            }
        }
    }
    say(self, "  day $%v$: $%v$ fits", day, x);
}

/* ---- Signs ---- */

static value signs_of(onag_context *ctx, value x)
{
    const char *in[NOTATIONS];
    for (onag_notation notation = 0; notation <= ONAG_LATEX; notation++) {
        char *out = NULL;
        in[notation] =
            take_string(ctx, onag_number_signs(ctx, &out, to_number(ctx, x), notation), &out);
    }
    return value_report(ctx, in[ONAG_ASCII], in[ONAG_UNICODE], in[ONAG_LATEX]);
}

/* Returns the lengths of the runs, or NULL if there are too many to follow to the end. */
static const value_list *walk(working *self, value x)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    say(self, "walk down the tree from $0$ to $x = %v$, one step a day: $+$ is up and $-$ is down",
        x);
    value_list *lengths = value_list_new(ctx);
    value day = value_long(ctx, 0);
    for (value here = day; budget_poll(ctx) && holds(ev, OP_UNEQUAL, here, x);) {
        if (lengths->count == MAX_RUNS) {
            say(self, "  and so on");
            return NULL;
        }
        int sign = 0;
        onag_ordinal *out = NULL;
        const value length = take_ordinal(
            ctx, onag_number_run(ctx, &sign, &out, to_number(ctx, x), to_ordinal(ctx, day)), &out);
        day = cantor(ctx, OP_ADD, day, length);
        const value next = ancestor_on(ctx, x, day);
        const bool is_one = holds(ev, OP_EQUAL, length, value_long(ctx, 1));
        say(self, "  $x %s %v$: $%v$ %s%s to $%v$, born on day $%v$", sign > 0 ? ">" : "<", here,
            length, sign > 0 ? "plus" : "minus", is_one ? " leads" : "es lead", next, day);
        value_list_push(ctx, lengths, length);
        here = next;
    }
    return lengths;
}

/* Each partial sum of a normal form is an ancestor of the whole (Gonshor). */
static void say_partial_sums(working *self, value x)
{
    evaluator *ev = self->ev;
    const value_list *terms = first_terms(ev, x);
    if (failed(ev->ctx) || terms->count < 2) {
        return;
    }
    say(self, "the path passes through each partial sum of the normal form:");
    for (size_t i = 1; i < terms->count; i++) {
        const value sum = value_sum(ev->ctx, terms->items, i);
        say(self, "  $%v$ is born on day $%v$", sum, value_birthday(ev->ctx, sum));
    }
}

static const value_list *explain_path(working *self, value x)
{
    onag_context *ctx = self->ev->ctx;
    const value_list *lengths = walk(self, x);
    if (lengths != NULL || failed(ctx)) {
        return lengths;
    }
    if (!number_has_class(ctx, x.number, ONAG_REAL)) {
        say_partial_sums(self, x);
    } else if (!is_short(ctx, x)) {
        say(self, "finitely many steps reach only dyadic fractions, and $x$ is not one; $w$ steps "
                  "reach any real");
    }
    return NULL;
}

void work_signs(working *self, const worked_call *call)
{
    explain_path(self, call->first);
}

static void explain_height(working *self, value game)
{
    onag_context *ctx = self->ev->ctx;
    say(self, "%s is born on the first day after all its options",
        game.kind == VALUE_FORM ? "a form" : "a game, in its canonical form,");
    introduce(self, "G", game);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const value_list *options = options_of(ctx, game, player);
        for (size_t i = 0; budget_poll(ctx) && i < options->count; i++) {
            say_step(self, "  %s's option $%v$ is born on day $%v$", player_name(player),
                     options->items[i], value_birthday(ctx, options->items[i]));
        }
    }
}

void work_birthday(working *self, const worked_call *call)
{
    onag_context *ctx = self->ev->ctx;
    const value given = call->arguments->items[0];
    const value x = given.kind == VALUE_FORM ? given : value_plain(ctx, call->first);
    if (x.kind != VALUE_NUMBER) {
        explain_height(self, x);
        return;
    }
    require(self, holds(self->ev, OP_EQUAL, value_birthday(ctx, x), call->result));
    const value_list *lengths = explain_path(self, x);
    if (lengths != NULL && lengths->count == 0) {
        say(self, "no step is needed: $0 = {|}$ is the first number");
        return;
    }
    say(self, "the signs of $x$ are $%v$", signs_of(ctx, x));
    if (lengths != NULL && lengths->count > 1) {
        say(self, "the birthday is their length, the ordinal sum $%j = %v$", " + ", lengths,
            call->result);
    } else {
        say(self, "the birthday is their length");
    }
}

/* ---- Relatives ---- */

void work_relative(working *self, const worked_call *call)
{
    say_definition(self, call);
    explain_path(self, call->first);
    say(self, "the signs of $x$ are $%v$", signs_of(self->ev->ctx, call->first));
}

void work_from_signs(working *self, const worked_call *call)
{
    explain_path(self, call->result);
}

static void say_signs(working *self, value x)
{
    say(self, is_nonzero(self->ev, x) ? "  $%v$ has the signs $%v$" : "  $%v$ has no signs", x,
        signs_of(self->ev->ctx, x));
}

void work_common_ancestor(working *self, const worked_call *call)
{
    say(self, "keep the signs that both start with:");
    say_signs(self, call->first);
    say_signs(self, call->arguments->items[1]);
    say_signs(self, call->result);
}

void explain_joined_signs(working *self, value x, value y, value whole)
{
    say(self,
        "the ordinal sum of two numbers has the signs of the first, then those of the second:");
    say_signs(self, x);
    say_signs(self, y);
    say_signs(self, whole);
    say(self, "so $%t : %t = %v$", x, y, whole);
}
