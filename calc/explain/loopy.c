/* Loopy games have no forms, so the working is about their sides. */
#include "calc/value/loopy.h"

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
