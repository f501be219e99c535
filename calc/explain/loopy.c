/* Loopy games have no forms, so the working is about their sides. */
#include "calc/value/loopy.h"

#include "base/budget.h"
#include "base/player.h"
#include "calc/explain/explain.h"
#include "calc/value/compare.h"

static value side_of(onag_context *ctx, value plain, onag_player winner)
{
    onag_loopy *side = NULL;
    return is_loopy(plain) ? take_loopy(ctx, onag_loopy_side(ctx, &side, plain.held, winner), &side)
                           : plain;
}

static bool is_stopper(onag_context *ctx, value plain)
{
    bool is_member = true;
    return !is_loopy(plain) ||
           (succeeded(ctx, onag_loopy_is(ctx, &is_member, plain.held, ONAG_LOOPY_STOPPER)) &&
            is_member);
}

void explain_loopy_value(working *self, value game)
{
    onag_context *ctx = self->ev->ctx;
    if (is_stopper(ctx, game)) {
        say(self, "this is a stopper: no run of alternating moves goes on for ever");
        say(self, "with no dominated or reversible options, it is $%o = %v$",
            options_of(ctx, game, ONAG_LEFT), options_of(ctx, game, ONAG_RIGHT), game);
        return;
    }
    say(self, "alternating play can go on for ever, and it matters who wins then");
    say(self, "if Left does, the game is worth its onside, $%v$", side_of(ctx, game, ONAG_LEFT));
    say(self, "if Right does, it is worth its offside, $%v$", side_of(ctx, game, ONAG_RIGHT));
    say(self, "so it is $%v$", game);
}

static void explain_stopper_sum(working *self, value x, value y)
{
    evaluator *ev = self->ev;
    const option_values of[] = {introduce(self, "x", x), introduce(self, "y", y)};
    say(self, "$x + y = {xL + y, x + yL|xR + y, x + yR}$, where a move may lead back to $x + y$");
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t moved = 0; moved < 2 && !failed(ev->ctx); moved++) {
            const value_list *options = of[moved].of[player];
            for (size_t i = 0; budget_poll(ev->ctx) && i < options->count; i++) {
                const value first = moved == 0 ? options->items[i] : x;
                const value second = moved == 1 ? options->items[i] : y;
                say_step(self, "  %s moves to $%t + %t = %v$", player_name(player), first, second,
                         operate(ev, OP_ADD, first, second));
            }
        }
    }
}

void explain_loopy_sum(working *self, value x, value y)
{
    onag_context *ctx = self->ev->ctx;
    if (is_stopper(ctx, x) && is_stopper(ctx, y)) {
        explain_stopper_sum(self, x, y);
    } else {
        say(self, "the onside of a sum is that of the sum of the onsides, $%t + %t$",
            side_of(ctx, x, ONAG_LEFT), side_of(ctx, y, ONAG_LEFT));
        say(self, "its offside is that of the sum of the offsides, $%t + %t$",
            side_of(ctx, x, ONAG_RIGHT), side_of(ctx, y, ONAG_RIGHT));
    }
    const value whole = operate(self->ev, OP_ADD, x, y);
    if (is_loopy(whole)) {
        explain_loopy_value(self, whole);
    } else {
        say(self, "neither player gains by the cycles, so it is $%v$", whole);
    }
}

void explain_loopy_outcome(working *self, value game)
{
    evaluator *ev = self->ev;
    const value zero = value_long(ev->ctx, 0);
    const value sides[] = {side_of(ev->ctx, game, ONAG_LEFT), side_of(ev->ctx, game, ONAG_RIGHT)};
    say(self, "if Left won endless play, the game would be its onside, $%v %s 0$", sides[ONAG_LEFT],
        relation_sign(ev, sides[ONAG_LEFT], zero));
    say(self, "if Right did, it would be its offside, $%v %s 0$", sides[ONAG_RIGHT],
        relation_sign(ev, sides[ONAG_RIGHT], zero));
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const operation loses = player == ONAG_LEFT ? OP_LESS_EQUAL : OP_GREATER_EQUAL;
        say(self,
            holds(ev, loses, sides[player], zero) ? "%s, starting, loses both, and so loses"
            : holds(ev, loses, sides[opponent(player)], zero)
                ? "%s, starting, wins only one, and so draws"
                : "%s, starting, wins both, and so wins",
            player_name(player));
    }
}

static void explain_stoppers(working *self, value x, value y)
{
    onag_context *ctx = self->ev->ctx;
    say(self, "going second in $%v - %t$, Left %s always reply, and Right %s", x, y,
        value_holds(ctx, OP_GREATER_EQUAL, x, y) ? "can" : "cannot",
        value_holds(ctx, OP_LESS_EQUAL, x, y) ? "can" : "cannot");
}

void explain_loopy_order(working *self, value x, value y)
{
    onag_context *ctx = self->ev->ctx;
    say(self, "$x = %v$", x);
    say(self, "$y = %v$", y);
    say(self, "a stopper is at least another when Left, going second in their difference, can "
              "always reply");
    if (is_stopper(ctx, x) && is_stopper(ctx, y)) {
        explain_stoppers(self, x, y);
        return;
    }
    say(self, "that must hold for the onsides, and for the offsides:");
    for (onag_player winner = ONAG_LEFT; winner <= ONAG_RIGHT; winner++) {
        explain_stoppers(self, side_of(ctx, x, winner), side_of(ctx, y, winner));
    }
}
