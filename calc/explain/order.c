/* The working of a comparison: x <= y unless some xL >= y or some yR <= x. */
#include "base/budget.h"
#include "calc/eval/form_values.h"
#include "calc/explain/calls.h"
#include "calc/value/compare.h"
#include "calc/value/loopy.h"

typedef struct operand {
    const char *name;
    const char *const *option_names;
    value whole;
    option_values options;
} operand;

/* Two letters, and those of their options. */
typedef struct lettering {
    const char *names[2];
    const char *options[2][2];
} lettering;

/* The second is for sides that were worked out first, with x and y for their own operands. */
static const lettering letterings[] = {{{"x", "y"}, {{"xL", "xR"}, {"yL", "yR"}}},
                                       {{"G", "H"}, {{"GL", "GR"}, {"HL", "HR"}}}};

static const char *const operator_signs[] = {
    [OP_EQUAL] = "=",       [OP_UNEQUAL] = "!=",       [OP_LESS] = "<",
    [OP_LESS_EQUAL] = "<=", [OP_GREATER] = ">",        [OP_GREATER_EQUAL] = ">=",
    [OP_CONFUSED] = "<>",   [OP_LESS_CONFUSED] = "<|", [OP_GREATER_CONFUSED] = "|>",
    [OP_IDENTICAL] = "===",
};

const char *relation_sign(evaluator *ev, value a, value b)
{
    static const operation relations[] = {[ONAG_LESS] = OP_LESS,
                                          [ONAG_EQUAL] = OP_EQUAL,
                                          [ONAG_GREATER] = OP_GREATER,
                                          [ONAG_CONFUSED] = OP_CONFUSED};
    return operator_signs[relations[relate(ev->ctx, a, b)]];
}

/* ---- Finite forms ---- */

/* Says which of the player's options in `own` is as good for them as `other`, if one is. */
static bool find_witness(working *self, const operand *own, onag_player player,
                         const operand *other)
{
    const value_list *options = own->options.of[player];
    const bool is_left = player == ONAG_LEFT;
    const operation op = is_left ? OP_GREATER_EQUAL : OP_LESS_EQUAL;
    for (size_t i = 0; budget_poll(self->ev->ctx) && i < options->count; i++) {
        if (holds(self->ev, op, options->items[i], other->whole)) {
            say(self, "$%s <= %s$ fails, because of %s's option $%s = %v %s %s$",
                (is_left ? own : other)->name, (is_left ? other : own)->name, player_name(player),
                own->option_names[player], options->items[i], operator_signs[op], other->name);
            return true;
        }
    }
    return false;
}

static void list_options(working *self, const operand *own, onag_player player,
                         const operand *other)
{
    const value_list *options = own->options.of[player];
    for (size_t i = 0; budget_poll(self->ev->ctx) && i < options->count; i++) {
        say_step(self, "  $%s = %v %s %s$", own->option_names[player], options->items[i],
                 relation_sign(self->ev, options->items[i], other->whole), other->name);
    }
}

static void explain_at_most(working *self, const operand *a, const operand *b)
{
    if (!find_witness(self, a, ONAG_LEFT, b) && !find_witness(self, b, ONAG_RIGHT, a)) {
        say(self, "$%s <= %s$ holds, as there is no option $%s >= %s$ and no option $%s <= %s$",
            a->name, b->name, a->option_names[ONAG_LEFT], b->name, b->option_names[ONAG_RIGHT],
            a->name);
        list_options(self, a, ONAG_LEFT, b);
        list_options(self, b, ONAG_RIGHT, a);
    }
}

static void explain_order_of_forms(working *self, const lettering *letters, operation op,
                                   value x_form, value y_form)
{
    onag_context *ctx = self->ev->ctx;
    const operand x = {letters->names[0], letters->options[0], value_plain(ctx, x_form),
                       introduce(self, letters->names[0], x_form)};
    const operand y = {letters->names[1], letters->options[1], value_plain(ctx, y_form),
                       introduce(self, letters->names[1], y_form)};
    if (op != OP_GREATER_EQUAL && op != OP_LESS_CONFUSED) {
        explain_at_most(self, &x, &y);
    }
    if (op != OP_LESS_EQUAL && op != OP_GREATER_CONFUSED) {
        explain_at_most(self, &y, &x);
    }
}

/* ---- Infinite numbers ---- */

/* Each ancestor of a number may stand as an option of it, on the side where it lies. */
static void say_ancestor(working *self, const char *const names[2], value x, value y)
{
    evaluator *ev = self->ev;
    onag_number *common = NULL;
    const value ancestor = take_number(
        ev->ctx, onag_number_common_ancestor(ev->ctx, &common, x.number, y.number), &common);
    if (withdraw(ev, ONAG_UNSUPPORTED) || withdraw(ev, ONAG_UNDECIDED)) {
        return;
    }
    const bool is_x = holds(ev, OP_EQUAL, ancestor, x);
    if (is_x || holds(ev, OP_EQUAL, ancestor, y)) {
        const bool is_lower = holds(ev, OP_LESS, ancestor, is_x ? y : x);
        say(self, "$%s$ is an ancestor of $%s$, and stands as a %s option of it", names[!is_x],
            names[is_x], player_name(is_lower ? ONAG_LEFT : ONAG_RIGHT));
    } else {
        const bool x_is_lower = holds(ev, OP_LESS, x, y);
        say(self, "their ancestor $%v$ stands as a Right option of $%s$ and a Left option of $%s$",
            ancestor, names[!x_is_lower], names[x_is_lower]);
    }
}

static void explain_order_of_values(working *self, const char *const names[2], value x, value y)
{
    evaluator *ev = self->ev;
    say(self, "$%s = %v$", names[0], x);
    say(self, "$%s = %v$", names[1], y);
    if (x.kind == VALUE_NUMBER && y.kind == VALUE_NUMBER && holds(ev, OP_UNEQUAL, x, y)) {
        say_ancestor(self, names, x, y);
    }
    const value difference = operate(ev, OP_SUBTRACT, x, y);
    if (holds(ev, OP_EQUAL, x, y)) {
        say(self, "$%s - %s = 0$", names[0], names[1]);
    } else {
        say(self, "$%s - %s = %v %s 0$", names[0], names[1], difference, relation_sign(ev, x, y));
        if (difference.kind == VALUE_NUMBER) {
            say(self, "  a number has the sign of its leading term, here $%v$",
                number_part(ev->ctx, difference, ONAG_LEADING_TERM));
        }
    }
}

/* ---- Identity ---- */

static bool has_twin(evaluator *ev, const value_list *options, value option)
{
    size_t tried = 0;
    while (budget_poll(ev->ctx) && tried < options->count &&
           !are_identical(ev, options->items[tried], option)) {
        tried++;
    }
    return !failed(ev->ctx) && tried < options->count;
}

static bool find_unmatched(working *self, const char *const names[2], value own, value other)
{
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const value_list *options = options_of(self->ev->ctx, own, player);
        const value_list *others = options_of(self->ev->ctx, other, player);
        for (size_t i = 0; budget_poll(self->ev->ctx) && i < options->count; i++) {
            if (!has_twin(self->ev, others, options->items[i])) {
                say(self, "%s has the option $%v$ in $%s$, and none identical to it in $%s$",
                    player_name(player), options->items[i], names[0], names[1]);
                return true;
            }
        }
    }
    return false;
}

static void explain_identity(working *self, const char *const names[2], value x, value y)
{
    say(self, "$%s = %v$", names[0], x);
    say(self, "$%s = %v$", names[1], y);
    if (x.kind == VALUE_FORM && y.kind == VALUE_FORM && !find_unmatched(self, names, x, y) &&
        !find_unmatched(self, (const char *[]){names[1], names[0]}, y, x)) {
        say(self,
            "each option of either is identical to an option of the other, for the same player");
    }
}

/* ---- Any comparison ---- */

/* A finite form as it is, and anything else as its value. */
static value form_or_plain(evaluator *ev, value v)
{
    return v.kind == VALUE_FORM ? v : value_plain(ev->ctx, value_meant(v));
}

static void explain_link(working *self, const lettering *letters, operation op, value x, value y)
{
    evaluator *ev = self->ev;
    const bool is_true = holds(ev, op, x, y);
    if (op == OP_IDENTICAL) {
        explain_identity(self, letters->names, as_form(ev->ctx, x), as_form(ev->ctx, y));
    } else {
        x = form_or_plain(ev, x);
        y = form_or_plain(ev, y);
        if (is_short(ev->ctx, value_plain(ev->ctx, x)) &&
            is_short(ev->ctx, value_plain(ev->ctx, y))) {
            explain_order_of_forms(self, letters, op, x, y);
        } else if (!stands_for_game(x)) {
            say(self, "$%s = %v$", letters->names[0], x);
            say(self, "$%s = %v$", letters->names[1], y);
            if (x.kind == VALUE_MISERE) {
                say(self, "misere games are equal just when their canonical forms are the same");
            }
        } else if (is_loopy(x) || is_loopy(y)) {
            letters = letterings;
            explain_loopy_order(self, value_plain(ev->ctx, x), value_plain(ev->ctx, y));
        } else if (are_long_operands(value_plain(ev->ctx, x), value_plain(ev->ctx, y))) {
            explain_order_of_forms(self, letters, op, value_plain(ev->ctx, x),
                                   value_plain(ev->ctx, y));
        } else {
            explain_order_of_values(self, letters->names, value_plain(ev->ctx, x),
                                    value_plain(ev->ctx, y));
        }
    }
    say(self, "so $%s %s %s$ is %s", letters->names[0], operator_signs[op], letters->names[1],
        is_true ? "true" : "false");
}

/* Braces stay as written, and a sum keeps the options that were just found for it, so that the
 * options named are those on the page. */
static value work_side(working *self, bool *was_worked, const char *heading, const node *tree,
                       bool is_identity)
{
    enum { MAX_FORM_BIRTHDAY = 1000 };
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    self->found[ONAG_LEFT] = NULL;
    *was_worked = explain_operand(self, heading, tree);
    if (tree->kind == NODE_BRACES) {
        return evaluate_in(ev, &conway_mode, tree);
    }
    const working_mark mark = working_place(self);
    value side = evaluate_in(ev, &plain_mode, tree);
    if (is_identity && take_back(self, mark)) {
        side = evaluate_in(ev, &conway_mode, tree); /* a product of games */
    }
    if (!*was_worked || tree->kind == NODE_CALL || self->found[ONAG_LEFT] == NULL ||
        !is_short(ctx, value_plain(ctx, side)) ||
        holds(ev, OP_GREATER, value_birthday(ctx, side), value_long(ctx, MAX_FORM_BIRTHDAY))) {
        return side;
    }
    const value form = form_with_options(ev, self->found[ONAG_LEFT], self->found[ONAG_RIGHT]);
    return form.kind == VALUE_FORM && holds(ev, OP_EQUAL, form, side) ? form : side;
}

void explain_comparison(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    bool is_worked[2] = {false, false};
    value x = work_side(self, &is_worked[0], "the left side:", tree->children[0],
                        tree->children[1]->join == OP_IDENTICAL);
    for (size_t i = 1; i < tree->count && !failed(ev->ctx); i++) {
        const operation op = tree->children[i]->join;
        const value y = work_side(self, &is_worked[1], "the right side:", tree->children[i],
                                  op == OP_IDENTICAL);
        const bool follows = is_worked[0] || is_worked[1];
        if (follows) {
            say(self, "the comparison:");
        }
        if (op == OP_IDENTICAL) {
            const value form = evaluate_in(ev, &conway_mode, tree->children[i - 1]);
            explain_link(self, &letterings[follows], op, form,
                         evaluate_in(ev, &conway_mode, tree->children[i]));
        } else {
            explain_link(self, &letterings[follows], op, x, y);
        }
        x = y;
        is_worked[0] = is_worked[1];
    }
}
