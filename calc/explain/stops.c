/* The working for games with stops that are not dyadic, or with infinite heaps. They have no finite
 * forms, so it goes by their values, and nobody moves in a number of infinite birthday. */
#include "base/budget.h"
#include "calc/eval/braces.h"
#include "calc/explain/explain.h"

bool has_infinite_heap(value plain)
{
    return plain.kind == VALUE_MIXED && onag_mixed_has_heap(plain.mixed);
}

bool is_long_number(onag_context *ctx, value plain)
{
    return plain.kind == VALUE_NUMBER && !is_short(ctx, plain);
}

const value_list *moves_that_matter(onag_context *ctx, value v, onag_player player)
{
    return is_long_number(ctx, v) ? value_list_new(ctx) : options_of(ctx, v, player);
}

bool are_long_operands(value x, value y)
{
    return (x.kind == VALUE_MIXED || y.kind == VALUE_MIXED) && is_in_group(x) && is_in_group(y) &&
           !has_infinite_heap(x) && !has_infinite_heap(y);
}

void explain_long_value(working *self, value game)
{
    onag_context *ctx = self->ev->ctx;
    if (has_infinite_heap(game)) {
        say(self,
            "Nim heaps add as the binary digits of their sizes do, without carrying, so this "
            "is $%v$",
            game);
        say(self, "an infinite heap stands to a game as every large enough finite heap does");
        return;
    }
    say(self, "the options are $%o$", options_of(ctx, game, ONAG_LEFT),
        options_of(ctx, game, ONAG_RIGHT));
    if (onag_mixed_number(game.mixed) != NULL) {
        say(self,
            "each is the number $%v$ plus a short game, so by number translation this is $%v$",
            value_number(ctx, onag_mixed_number(game.mixed)), game);
    } else {
        say(self,
            "no number lies between them, and none is dominated or reversible, so this is "
            "$%v$",
            game);
    }
}

bool explain_long_braces(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const mode *const outer = ev->mode;
    ev->mode = &plain_mode;
    braces written = read_braces(ev, tree);
    ev->mode = outer;
    if (!list_finite_runs(ev, &written)) {
        const working_mark mark = working_place(self);
        say_cut(self, braces_cut(ev, &written).cut);
        return !take_back(self, mark);
    }
    const option_values options = {{value_list_new(ctx), value_list_new(ctx)}};
    bool is_long = false;
    bool has_games = false;
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; budget_poll(ctx) && i < written.options[side]->count; i++) {
            const value option = value_plain(ctx, written.options[side]->items[i]);
            if (!is_in_group(option) || has_infinite_heap(option)) {
                return false;
            }
            is_long = is_long || !is_short(ctx, option);
            has_games = has_games || option.kind != VALUE_NUMBER;
            value_list_push(ctx, options.of[side], option);
        }
    }
    /* Numbers need no forms, which for 10^12 would be beyond reach. */
    if ((!is_long && has_games) ||
        (is_long && !has_games &&
         value_from_options(ctx, options.of[ONAG_LEFT], options.of[ONAG_RIGHT], NULL).kind ==
             VALUE_NUMBER)) {
        return false;
    }
    explain_simplification(self, "G", options);
    return true;
}
