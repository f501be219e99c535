/* Misère canonical forms. A game whose options are canonical simplifies in one step: to a game H
 * that has only some of them, if each of the others has H as an option (Conway). */
#include "calc/value/misere.h"

#include "base/budget.h"
#include "calc/eval/conway.h"
#include "calc/explain/calls.h"

static bool has_item(evaluator *ev, const value_list *list, value item)
{
    size_t i = 0;
    while (budget_poll(ev->ctx) && i < list->count && !holds(ev, OP_EQUAL, list->items[i], item)) {
        i++;
    }
    return !failed(ev->ctx) && i < list->count;
}

static void explain_pruning(working *self, const value_list *options, value whole)
{
    evaluator *ev = self->ev;
    const value_list *kept = options_of(ev->ctx, whole, ONAG_LEFT);
    value_list *deleted = value_list_new(ev->ctx);
    for (size_t i = 0; budget_poll(ev->ctx) && i < options->count; i++) {
        if (!has_item(ev, kept, options->items[i]) && !has_item(ev, deleted, options->items[i])) {
            value_list_push(ev->ctx, deleted, options->items[i]);
            say_step(self, "the move to $%v$ is reversible, by the reply $%v$: delete it",
                     options->items[i], whole);
        }
    }
    if (!failed(ev->ctx) && deleted->count == 0) {
        say(self, "no move is reversible, and in misere play nothing else may be deleted");
    } else if (!failed(ev->ctx) && kept->count == 0) {
        say(self, "no move is left, which is allowed since the first player wins the game");
    }
}

void explain_misere_value(working *self, value game)
{
    const value_list *options = options_of(self->ev->ctx, game, ONAG_LEFT);
    say(self, "$%v$ has the options ${%l}$", game, options);
    explain_pruning(self, options, game);
}

void explain_misere_sum(working *self, value x, value y)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value parts[] = {value_misere(ctx, to_misere(ctx, x)),
                           value_misere(ctx, to_misere(ctx, y))};
    say(self, "a move in $%v + %v$ is a move in one of its parts:", parts[0], parts[1]);
    value_list *options = value_list_new(ctx);
    for (size_t moved = 0; moved < 2; moved++) {
        const value_list *moves = options_of(ctx, parts[moved], ONAG_LEFT);
        for (size_t i = 0; budget_poll(ctx) && i < moves->count; i++) {
            const value first = moved == 0 ? moves->items[i] : parts[0];
            const value second = moved == 1 ? moves->items[i] : parts[1];
            const value sum = operate(ev, OP_ADD, first, second);
            say_step(self, "  $%v + %v = %v$", first, second, sum);
            value_list_push(ctx, options, sum);
        }
    }
    const value whole = operate(ev, OP_ADD, parts[0], parts[1]);
    explain_pruning(self, options, whole);
    say(self, "so the sum is $%v$", whole);
}

void work_misere(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value given = evaluate_in(ev, &impartial_mode, call->tree->children[0]);
    if (given.kind == VALUE_NUMBER || given.kind == VALUE_MISERE) {
        explain_misere_value(self, call->result);
        return;
    }
    const value_list *moves =
        given.kind == VALUE_LIST ? to_list(ctx, given) : moves_of(ctx, given, ONAG_LEFT);
    say(self, "simplify each option first:");
    value_list *options = value_list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < moves->count; i++) {
        const value option = value_misere(ctx, to_misere(ctx, moves->items[i]));
        say_step(self, "  $%v$ is $%v$", moves->items[i], option);
        value_list_push(ctx, options, option);
    }
    explain_pruning(self, options, call->result);
}
