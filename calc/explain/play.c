/* Outcomes, Grundy values, stops and temperatures, each from those of the options. */
#include "base/budget.h"
#include "base/player.h"
#include "calc/eval/conway.h"
#include "calc/explain/calls.h"
#include "calc/value/loopy.h"

const value_list *moves_of(onag_context *ctx, value game, onag_player player)
{
    if (!is_position(game)) {
        return moves_that_matter(ctx, game, player);
    }
    value_list *moves = value_list_new(ctx);
    onag_position_list *found = NULL;
    if (succeeded(ctx, onag_position_moves(ctx, &found, to_position(ctx, game), player))) {
        for (size_t i = 0; i < onag_position_list_count(found); i++) {
            value_list_push(ctx, moves,
                            value_holding(ctx, VALUE_POSITION, onag_position_list_get(found, i)));
        }
    }
    onag_position_list_release(ctx, found);
    return moves;
}

void explain_position(working *self, value position)
{
    onag_context *ctx = self->ev->ctx;
    const option_values options = {{value_list_new(ctx), value_list_new(ctx)}};
    say(self, "the moves in $G = %v$, with their values:", position);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const value_list *moves = moves_of(ctx, position, player);
        for (size_t i = 0; budget_poll(ctx) && i < moves->count; i++) {
            const value worth = value_plain(ctx, moves->items[i]);
            say_step(self, "  %s to $%v = %v$", player_name(player), moves->items[i], worth);
            value_list_push(ctx, options.of[player], worth);
        }
    }
    explain_simplification(self, "G", options);
}

/* ---- Outcomes ---- */

static bool wins_going_second(evaluator *ev, value game, onag_player player)
{
    onag_context *ctx = ev->ctx;
    if (!is_position(game)) {
        return holds(ev, player == ONAG_LEFT ? OP_GREATER_EQUAL : OP_LESS_EQUAL, game,
                     value_long(ctx, 0));
    }
    onag_outcome outcome = ONAG_OUTCOME_NEXT;
    succeeded(ctx, onag_position_outcome(ctx, &outcome, to_position(ctx, game)));
    return outcome == ONAG_OUTCOME_PREVIOUS ||
           outcome == (player == ONAG_LEFT ? ONAG_OUTCOME_LEFT : ONAG_OUTCOME_RIGHT);
}

static bool wins_misere_going_second(evaluator *ev, value game, onag_player player)
{
    const value outcome = misere_outcome_of(ev->ctx, game);
    return holds(ev, OP_EQUAL, outcome, value_outcome(ev->ctx, ONAG_OUTCOME_PREVIOUS)) ||
           holds(ev, OP_EQUAL, outcome,
                 value_outcome(ev->ctx,
                               player == ONAG_LEFT ? ONAG_OUTCOME_LEFT : ONAG_OUTCOME_RIGHT));
}

static bool explain_start(working *self, value game, onag_player player, bool is_misere)
{
    bool (*const wins_second)(evaluator *, value, onag_player) =
        is_misere ? wins_misere_going_second : wins_going_second;
    evaluator *ev = self->ev;
    const char *name = player_name(player);
    const char *other = player_name(opponent(player));
    const value_list *moves = moves_of(ev->ctx, game, player);
    for (size_t i = 0; budget_poll(ev->ctx) && i < moves->count; i++) {
        if (wins_second(ev, moves->items[i], player)) {
            say(self, "%s, starting, wins by moving to $%v$, where %s starts and loses", name,
                moves->items[i], other);
            return true;
        }
    }
    if (failed(ev->ctx) || moves->count == 0) {
        say(self, "%s, starting, has no move, and %s", name, is_misere ? "wins" : "loses");
        return is_misere;
    }
    say(self, "%s, starting, loses:", name);
    for (size_t i = 0; budget_poll(ev->ctx) && i < moves->count; i++) {
        const value_list *replies = moves_of(ev->ctx, moves->items[i], opponent(player));
        size_t j = 0;
        while (budget_poll(ev->ctx) && j < replies->count &&
               !wins_second(ev, replies->items[j], opponent(player))) {
            j++;
        }
        if (!failed(ev->ctx) && j < replies->count) {
            say_step(self, "  after the move to $%v$, %s wins by moving to $%v$", moves->items[i],
                     other, replies->items[j]);
        } else {
            say_step(self, "  the move to $%v$ leaves a win for %s", moves->items[i], other);
        }
    }
    return false;
}

static const char *const verdicts[2][2] = {
    {"whoever starts loses: the previous player wins", "Right wins, whoever starts"},
    {"Left wins, whoever starts", "whoever starts wins: the next player"}};

static void explain_starts(working *self, value game, bool is_misere)
{
    const bool left_wins = explain_start(self, game, ONAG_LEFT, is_misere);
    say(self, verdicts[left_wins][explain_start(self, game, ONAG_RIGHT, is_misere)]);
}

/* Where play can go on for ever, one who does not win need not lose. */
static bool may_be_drawn(onag_context *ctx, value game)
{
    onag_outcome outcome = ONAG_OUTCOME_NEXT;
    if (is_position(game)) {
        succeeded(ctx, onag_position_outcome(ctx, &outcome, to_position(ctx, game)));
    }
    return outcome > ONAG_OUTCOME_NEXT || is_loopy(game);
}

/* The verdict on Nim, once the nim sum is known. */
static void explain_balance(working *self, value position)
{
    evaluator *ev = self->ev;
    if (holds(ev, OP_EQUAL, position, value_long(ev->ctx, 0))) {
        say(self, "the nim sum is $0$, and no move keeps it so: whoever starts loses");
        return;
    }
    say(self, "the nim sum is not $0$, so whoever starts wins by making it $0$:");
    say(self, "lower a heap that has its greatest power of $2$, to the nim sum of the other heaps");
    onag_position_list *found = NULL;
    if (position.kind == VALUE_POSITION &&
        succeeded(ev->ctx,
                  onag_position_winning_moves(ev->ctx, &found, position.position, ONAG_LEFT))) {
        say(self, "for example, that player wins by moving to $%v$",
            value_holding(ev->ctx, VALUE_POSITION, onag_position_list_get(found, 0)));
    }
    onag_position_list_release(ev->ctx, found);
}

void work_outcome(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    const value game = call->first;
    if (explain_nim(self, call->arguments->items[0])) {
        explain_balance(self, game);
    } else if (may_be_drawn(ev->ctx, game)) {
        explain_loopy_outcome(self, value_plain(ev->ctx, game));
    } else if (is_long_number(ev->ctx, game)) {
        const bool is_positive = wins_going_second(ev, game, ONAG_LEFT);
        say(self, "the number $%v$ is %s, so %s", game, is_positive ? "positive" : "negative",
            verdicts[is_positive][!is_positive]);
    } else {
        require(self, is_position(game) || is_in_group(game));
        if (!is_position(game)) {
            introduce(self, "G", game);
        }
        explain_starts(self, game, false);
    }
}

void work_misere_outcome(working *self, const worked_call *call)
{
    say(self, "in misere play, a player who cannot move wins");
    explain_starts(self, evaluate_in(self->ev, &play_mode, call->tree->children[0]), true);
}

/* ---- The mex rule ---- */

static value say_mex(working *self, const value_list *sizes)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    bool *occurs = failed(ctx) ? NULL : pool_array(ctx, sizes->count + 1, sizeof *occurs);
    if (occurs == NULL) {
        return NO_VALUE;
    }
    for (size_t i = 0; budget_poll(ctx) && i < sizes->count; i++) {
        const size_t n = to_count(ctx, sizes->items[i]);
        if (n < sizes->count) {
            occurs[n] = true;
        }
    }
    long least = 0;
    while (!failed(ctx) && occurs[least]) {
        least++;
    }
    say(self, "the mex, or least natural number missing, of ${%l}$ is $%v$", sizes,
        value_long(ctx, least));
    return value_long(ctx, least);
}

void work_mex(working *self, const worked_call *call)
{
    say_mex(self, to_list(self->ev->ctx, call->first));
}

void work_grundy(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    if (explain_nim(self, call->arguments->items[0])) {
        return;
    }
    const value_list *moves = moves_of(ctx, call->first, ONAG_LEFT);
    const value_list *replies = moves_of(ctx, call->first, ONAG_RIGHT);
    require(self, !failed(ctx) && moves->count == replies->count);
    say(self, "an impartial game equals the Nim heap whose size is the mex of its options' sizes");
    value_list *sizes = value_list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < moves->count; i++) {
        require(self, holds(ev, OP_EQUAL, moves->items[i], replies->items[i]));
        const value size = heap_size(ctx, moves->items[i]);
        say_step(self, "  the option $%v$ has the Grundy value $%v$", moves->items[i], size);
        value_list_push(ctx, sizes, size);
    }
    require(self, holds(ev, OP_EQUAL, say_mex(self, sizes), call->result));
}

/* ---- Numbers and stops ---- */

void work_is_number(working *self, const worked_call *call)
{
    const node *written = call->tree->children[0];
    if (written->kind == NODE_BRACES) {
        explain_expression(self, written);
    } else {
        explain_value(self, call->first);
    }
}

static value stop_of(onag_context *ctx, value game, onag_player player)
{
    onag_number *out = NULL;
    return take_number(ctx, onag_mixed_stop(ctx, &out, to_mixed(ctx, game), player), &out);
}

static void explain_stop(working *self, value game, onag_player player)
{
    onag_context *ctx = self->ev->ctx;
    game = value_plain(ctx, game);
    if (game.kind == VALUE_NUMBER) {
        say(self, "play stops as soon as it reaches a number, and $%v$ is one", game);
        return;
    }
    const option_values options = introduce(self, "G", game);
    say(self, "%s starts, and play stops at the first number", player_name(player));
    for (size_t i = 0; budget_poll(ctx) && i < options.of[player]->count; i++) {
        const value option = options.of[player]->items[i];
        say_step(self, "  after the move to $%v$, with %s to play, it stops at $%v$", option,
                 player_name(opponent(player)), stop_of(ctx, option, opponent(player)));
    }
    say(self, "%s chooses the %s", player_name(player), player == ONAG_LEFT ? "greatest" : "least");
}

void work_left_stop(working *self, const worked_call *call)
{
    explain_stop(self, call->first, ONAG_LEFT);
}

void work_right_stop(working *self, const worked_call *call)
{
    explain_stop(self, call->first, ONAG_RIGHT);
}

static value cooled(onag_context *ctx, value game, value t)
{
    onag_mixed *out = NULL;
    return take_mixed(ctx, onag_mixed_cool_by(ctx, &out, to_mixed(ctx, game), to_mixed(ctx, t)),
                      &out);
}

static value temperature_of(onag_context *ctx, value game)
{
    onag_number *out = NULL;
    return take_number(ctx, onag_mixed_temperature(ctx, &out, to_mixed(ctx, game)), &out);
}

void work_temperature(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value game = value_plain(ctx, call->first);
    require(self, game.kind != VALUE_NUMBER);
    const value t = temperature_of(ctx, game);
    const option_values options = introduce(self, "G", game);
    say(self, "cooling by $t$ taxes each move by $t$, until the Left and Right stops meet");
    say(self, "at $t = 0$ the stops are $%v$ and $%v$; at $t = %v$:", stop_of(ctx, game, ONAG_LEFT),
        stop_of(ctx, game, ONAG_RIGHT), t);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = 0; budget_poll(ctx) && i < options.of[player]->count; i++) {
            const value option = options.of[player]->items[i];
            const value cool = cooled(ctx, option, t);
            const value stop = stop_of(ctx, cool, opponent(player));
            say_step(self,
                     "  %s's option $%v$ cools to $%v$, and after tax stops at $%t %s %t = %v$",
                     player_name(player), option, cool, stop, player == ONAG_LEFT ? "-" : "+", t,
                     operate(ev, player == ONAG_LEFT ? OP_SUBTRACT : OP_ADD, stop, t));
        }
    }
    say(self, "the stops first meet at the temperature $%v$, and there they are the mean, $%v$", t,
        stop_of(ctx, cooled(ctx, game, t), ONAG_LEFT));
}

/* ---- Operators that are defined on options ---- */

typedef value taxing(onag_context *ctx, value game, value t);

/* Each option is treated in the same way, and then the player that `pays` loses t. */
static void explain_taxed(working *self, const worked_call *call, taxing *treat, onag_player pays)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value t = value_plain(ctx, call->arguments->items[1]);
    const option_values options = introduce(self, "G", value_plain(ctx, call->first));
    const option_values taxed = {{value_list_new(ctx), value_list_new(ctx)}};
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = 0; budget_poll(ctx) && i < options.of[player]->count; i++) {
            const value option = options.of[player]->items[i];
            const value treated = treat(ctx, option, t);
            const value moved = operate(ev, player == pays ? OP_SUBTRACT : OP_ADD, treated, t);
            say_step(self, "  %s: $%f(%v, %v) %s %t = %t %s %t = %v$", player_name(player),
                     call->builtin->name, option, t, player == pays ? "-" : "+", t, treated,
                     player == pays ? "-" : "+", t, moved);
            value_list_push(ctx, taxed.of[player], moved);
        }
    }
    explain_simplification(self, "H", taxed);
    const value whole = value_from_options(ctx, taxed.of[ONAG_LEFT], taxed.of[ONAG_RIGHT], NULL);
    require(self, holds(ev, OP_EQUAL, whole, call->result));
}

void work_cool(working *self, const worked_call *call)
{
    evaluator *ev = self->ev;
    const value game = value_plain(ev->ctx, call->first);
    const value t = temperature_of(ev->ctx, game);
    if (holds(ev, OP_GREATER, call->arguments->items[1], t)) {
        say(self, "the game has the temperature $%v$; cooled by more, it is frozen at its mean", t);
        return;
    }
    say(self, "up to its temperature, $%v$, cool each option, and tax the player who moves", t);
    explain_taxed(self, call, cooled, ONAG_LEFT);
}

static value heated(onag_context *ctx, value game, value t)
{
    onag_game out = {0};
    return take_game(ctx, onag_game_heat(ctx, &out, to_game(ctx, game), to_game(ctx, t)), &out);
}

void work_heat(working *self, const worked_call *call)
{
    require(self, value_plain(self->ev->ctx, call->first).kind != VALUE_NUMBER);
    say(self, "heating leaves numbers alone; otherwise heat each option, and reward the player who "
              "moves");
    explain_taxed(self, call, heated, ONAG_RIGHT);
}

void explain_ordinal_sum(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value whole = evaluate_in(ev, &plain_mode, tree);
    const value base = evaluate_in(ev, &plain_mode, tree->children[0]);
    const value branch = evaluate_in(ev, &plain_mode, tree->children[1]);
    const working_mark mark = working_place(self);
    if (base.kind == VALUE_NUMBER && branch.kind == VALUE_NUMBER) {
        explain_joined_signs(self, base, branch, whole);
    } else {
        const option_values options = introduce(self, "G", base);
        const option_values above = introduce(self, "H", branch);
        say(self, "$G : H = {GL, G : HL|GR, G : HR}$, since a move in $G$ wipes out $H$");
        for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
            for (size_t i = 0; budget_poll(ctx) && i < above.of[player]->count; i++) {
                const value moved = above.of[player]->items[i];
                const value sum = value_plain(ctx, ordinal_sum_of(ctx, base, moved));
                say_step(self, "  %s: $G : %t = %v$", player_name(player), moved, sum);
                value_list_push(ctx, options.of[player], sum);
            }
        }
        explain_simplification(self, "G : H", options);
        require(self, holds(ev, OP_EQUAL, whole,
                            value_from_options(ctx, options.of[ONAG_LEFT], options.of[ONAG_RIGHT],
                                               NULL)));
    }
    if (take_back(self, mark)) {
        explain_value(self, whole);
    }
}
