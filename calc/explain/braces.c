/* The working that takes a game to its canonical form: delete dominated options, bypass reversible
 * ones, and repeat. Each option is taken in its own canonical form. */
#include "base/budget.h"
#include "base/player.h"
#include "calc/explain/explain.h"

typedef struct simplifier {
    working *working;
    evaluator *ev;
    const char *name;
    value whole;
    option_values options;
} simplifier;

/* Whether a is at least as good as b for the player. */
static bool is_as_good(evaluator *ev, onag_player player, value a, value b)
{
    return holds(ev, player == ONAG_LEFT ? OP_GREATER_EQUAL : OP_LESS_EQUAL, a, b);
}

static void say_game(const simplifier *self, const char *format)
{
    say(self->working, format, self->name, self->options.of[ONAG_LEFT],
        self->options.of[ONAG_RIGHT]);
}

/* ---- Dominated options ---- */

static void say_dominated(const simplifier *self, onag_player player, value worse, value better)
{
    say_step(self->working, "%s's option $%v$ is dominated by $%v$, since $%v %s %v$: delete it",
             player_name(player), worse, better, worse, player == ONAG_LEFT ? "<" : ">", better);
}

/* Returns the options kept so far, with the newcomer, less those that are now dominated. */
static value_list *admit(const simplifier *self, onag_player player, value_list *kept,
                         value newcomer)
{
    evaluator *ev = self->ev;
    for (size_t i = 0; i < kept->count; i++) {
        if (is_as_good(ev, player, kept->items[i], newcomer)) {
            if (!is_as_good(ev, player, newcomer, kept->items[i])) {
                say_dominated(self, player, newcomer, kept->items[i]);
            }
            return kept;
        }
    }
    value_list *survivors = value_list_new(ev->ctx);
    for (size_t i = 0; i < kept->count; i++) {
        if (is_as_good(ev, player, newcomer, kept->items[i])) {
            say_dominated(self, player, kept->items[i], newcomer);
        } else {
            value_list_push(ev->ctx, survivors, kept->items[i]);
        }
    }
    value_list_push(ev->ctx, survivors, newcomer);
    return survivors;
}

static void delete_dominated(simplifier *self, onag_player player)
{
    onag_context *ctx = self->ev->ctx;
    const value_list *options = self->options.of[player];
    const size_t mark = pool_mark(ctx);
    value_list *kept = value_list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < options->count; i++) {
        kept = pool_keep(ctx, mark, admit(self, player, kept, options->items[i]));
    }
    self->options.of[player] = kept;
}

/* ---- Reversible options ---- */

static void bypass(simplifier *self, onag_player player, size_t index, value reply)
{
    onag_context *ctx = self->ev->ctx;
    const value_list *options = self->options.of[player];
    const value_list *replacements = moves_that_matter(self->ev->ctx, reply, player);
    value_list *result = value_list_new(ctx);
    if (failed(ctx)) {
        return;
    }
    say_step(self->working,
             replacements->count == 0
                 ? (is_long_number(ctx, reply) ? "%s's option $%v$ is reversible through %s's "
                                                 "reply $%v %s %s$: delete it, as %s "
                                                 "never needs to move in the number $%v$"
                                               : "%s's option $%v$ is reversible through %s's "
                                                 "reply $%v %s %s$: delete it, as %s "
                                                 "has no option in $%v$")
                 : "%s's option $%v$ is reversible through %s's reply $%v %s %s$: replace it by "
                   "%s's options in $%v$, which are $%l$",
             player_name(player), options->items[index], player_name(opponent(player)), reply,
             player == ONAG_LEFT ? "<=" : ">=", self->name, player_name(player), reply,
             replacements);
    for (size_t i = 0; i < options->count; i++) {
        for (size_t j = 0; j < (i == index ? replacements->count : 1); j++) {
            value_list_push(ctx, result, i == index ? replacements->items[j] : options->items[i]);
        }
    }
    self->options.of[player] = result;
}

/* An option is reversible if the opponent has a reply that is as good for them as the whole game.
 * Bypasses the first such option, and says whether there was one. */
static bool bypass_reversible(simplifier *self, onag_player player)
{
    evaluator *ev = self->ev;
    const onag_player other = opponent(player);
    const value_list *options = self->options.of[player];
    for (size_t i = 0; budget_poll(ev->ctx) && i < options->count; i++) {
        const value_list *replies = moves_that_matter(ev->ctx, options->items[i], other);
        for (size_t j = 0; budget_poll(ev->ctx) && j < replies->count; j++) {
            if (is_as_good(ev, other, replies->items[j], self->whole)) {
                bypass(self, player, i, replies->items[j]);
                return true;
            }
        }
    }
    return false;
}

/* ---- The conclusion ---- */

/* Once no option is dominated: whether the options are numbers, with Left's below Right's. */
static bool is_cut_of_numbers(const simplifier *self)
{
    const value_list *left = self->options.of[ONAG_LEFT];
    const value_list *right = self->options.of[ONAG_RIGHT];
    if (failed(self->ev->ctx) || left->count > 1 || right->count > 1 ||
        (left->count == 1 && left->items[0].kind != VALUE_NUMBER) ||
        (right->count == 1 && right->items[0].kind != VALUE_NUMBER)) {
        return false;
    }
    return left->count == 0 || right->count == 0 ||
           holds(self->ev, OP_LESS, left->items[0], right->items[0]);
}

static void say_simplest(const simplifier *self)
{
    const value_list *left = self->options.of[ONAG_LEFT];
    const value_list *right = self->options.of[ONAG_RIGHT];
    if (left->count + right->count == 0) {
        say(self->working, "neither player has an option, so $%s = %v$", self->name, self->whole);
        return;
    }
    const bool has_both = left->count == right->count;
    if (has_both) {
        say(self->working, "$%l < %l$, so $%s$ is a number: the first born between them", left,
            right, self->name);
    } else {
        say(self->working, "%s has no option, so $%s$ is a number: the first born %s $%l$",
            left->count == 1 ? "Right" : "Left", self->name, left->count == 1 ? "above" : "below",
            left->count == 1 ? left : right);
    }
    if (is_short(self->ev->ctx, self->whole)) {
        say_earliest(self->working, self->options, self->whole);
    }
    if (has_both) {
        say(self->working, "the simplest number between $%l$ and $%l$ is $%v$, so $%s = %v$", left,
            right, self->whole, self->name, self->whole);
    } else {
        say(self->working, "the simplest number %s $%l$ is $%v$, so $%s = %v$",
            left->count == 1 ? "above" : "below", left->count == 1 ? left : right, self->whole,
            self->name, self->whole);
    }
}

/* Once no option is dominated, for what is no cut of numbers. */
static void say_why_no_number(const simplifier *self)
{
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const value_list *options = self->options.of[player];
        for (size_t i = 0; budget_poll(self->ev->ctx) && i < options->count; i++) {
            if (options->items[i].kind != VALUE_NUMBER) {
                say(self->working,
                    self->whole.kind == VALUE_NUMBER
                        ? "as a form, $%s$ is not a number, since %s's option $%v$ is not one; but "
                          "it may equal one"
                        : "$%s$ is not a number: %s's option $%v$ is not one, and no number fits "
                          "between the options",
                    self->name, player_name(player), options->items[i]);
                return;
            }
        }
    }
    say(self->working,
        "$%s$ is not a number: that needs each Left option less than each Right one, but $%l >= "
        "%l$",
        self->name, self->options.of[ONAG_LEFT], self->options.of[ONAG_RIGHT]);
}

/* The simplicity theorem (ONAG, Theorem 11) does not need the options to be numbers. */
static void say_simplest_among_games(const simplifier *self)
{
    say(self->working,
        "a number $z$ fits if no Left option is at least $z$, and no Right option at most $z$");
    if (is_short(self->ev->ctx, self->whole)) {
        say_earliest(self->working, self->options, self->whole);
    }
    say(self->working, "$%v$ is the simplest number that fits, so $%s = %v$", self->whole,
        self->name, self->whole);
}

void explain_simplification(working *lines, const char *name, option_values options)
{
    evaluator *ev = lines->ev;
    const value whole =
        value_from_options(ev->ctx, options.of[ONAG_LEFT], options.of[ONAG_RIGHT], NULL);
    simplifier self = {lines, ev, name, whole, options};
    say_game(&self, "$%s = %o$");
    lines->found[ONAG_LEFT] = options.of[ONAG_LEFT];
    lines->found[ONAG_RIGHT] = options.of[ONAG_RIGHT];
    delete_dominated(&self, ONAG_LEFT);
    delete_dominated(&self, ONAG_RIGHT);
    if (is_cut_of_numbers(&self)) {
        say_simplest(&self);
        return;
    }
    say_why_no_number(&self);
    if (whole.kind == VALUE_NUMBER) {
        say_simplest_among_games(&self);
        return;
    }
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        while (bypass_reversible(&self, player)) {
            delete_dominated(&self, player);
        }
    }
    say_game(&self,
             "the canonical form of $%s$ is $%o$: no option in it is dominated or reversible");
    say(lines, "so $%s = %v$", name, self.whole);
}
