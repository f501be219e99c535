/* Choosing what to explain, and the working of sums, products and negatives. */
#include "calc/explain/explain.h"

#include "base/budget.h"
#include "calc/check/check.h"
#include "calc/eval/conway.h"
#include "calc/explain/calls.h"
#include "calc/prove/prove.h"
#include "calc/value/kind.h"
#include "calc/value/loopy.h"

static const char *const x_options[] = {"xL", "xR"};
static const char *const y_options[] = {"yL", "yR"};

const char *player_name(onag_player player)
{
    return player == ONAG_LEFT ? "Left" : "Right";
}

static option_values no_options(onag_context *ctx)
{
    return (option_values){{value_list_new(ctx), value_list_new(ctx)}};
}

option_values values_of_options(evaluator *ev, value form)
{
    option_values values = no_options(ev->ctx);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const value_list *options = moves_that_matter(ev->ctx, form, player);
        for (size_t i = 0; budget_poll(ev->ctx) && i < options->count; i++) {
            value_list_push(ev->ctx, values.of[player], value_plain(ev->ctx, options->items[i]));
        }
    }
    return failed(ev->ctx) ? (option_values){0} : values;
}

option_values introduce(working *self, const char *name, value form)
{
    const option_values options = values_of_options(self->ev, form);
    const value whole = value_plain(self->ev->ctx, form);
    if (is_long_number(self->ev->ctx, form)) {
        say(self, "$%s = %v$, a number, in which nobody needs to move while a game is left", name,
            form);
        return options;
    }
    const bool has_name = value_precedence(self->ev->ctx, whole) != ONAG_BINDS_AS_BRACES;
    say(self, has_name ? "$%s = %o = %v$" : "$%s = %o$", name, options.of[ONAG_LEFT],
        options.of[ONAG_RIGHT], whole);
    return options;
}

/* ---- Finite forms ---- */

static void explain_negative(working *self, value x)
{
    evaluator *ev = self->ev;
    introduce(self, "x", x);
    say(self, "$-x = {-xR|-xL}$");
    explain_simplification(self, "-x", values_of_options(ev, conway_negative(ev, x)));
}

static void explain_sum(working *self, value x, value y)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const option_values of_x = introduce(self, "x", x);
    const option_values of_y = introduce(self, "y", y);
    say(self, "$x + y = {xL + y, x + yL|xR + y, x + yR}$");
    x = value_plain(ctx, x);
    y = value_plain(ctx, y);
    const option_values sums = no_options(ctx);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = 0; budget_poll(ctx) && i < of_x.of[player]->count; i++) {
            const value option = of_x.of[player]->items[i];
            const value sum = operate(ev, OP_ADD, option, y);
            say_step(self, "%s, from $%s = %v$: $%t + %t = %v$", player_name(player),
                     x_options[player], option, option, y, sum);
            value_list_push(ctx, sums.of[player], sum);
        }
        for (size_t i = 0; budget_poll(ctx) && i < of_y.of[player]->count; i++) {
            const value option = of_y.of[player]->items[i];
            const value sum = operate(ev, OP_ADD, x, option);
            say_step(self, "%s, from $%s = %v$: $%t + %t = %v$", player_name(player),
                     y_options[player], option, x, option, sum);
            value_list_push(ctx, sums.of[player], sum);
        }
    }
    explain_simplification(self, "x + y", sums);
}

/* An option of each factor, as forms, since their products can depend on more than their values. */
typedef struct factor_options {
    onag_player x_side;
    onag_player y_side;
    value x;
    value y;
} factor_options;

static value explain_product_option(working *self, value x, value y, factor_options moved)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value x_moved = value_plain(ctx, conway_product(ev, moved.x, y));
    const value y_moved = value_plain(ctx, conway_product(ev, x, moved.y));
    const value both_moved = value_plain(ctx, conway_product(ev, moved.x, moved.y));
    const value option =
        operate(ev, OP_SUBTRACT, operate(ev, OP_ADD, x_moved, y_moved), both_moved);
    const value x_option = value_plain(ctx, moved.x);
    const value y_option = value_plain(ctx, moved.y);
    say_step(self, "%s, from $%s = %v$ and $%s = %v$: $%p*%p + %p*%p - %p*%p = %t + %t - %t = %v$",
             player_name(moved.x_side == moved.y_side ? ONAG_LEFT : ONAG_RIGHT),
             x_options[moved.x_side], x_option, y_options[moved.y_side], y_option, x_option,
             value_plain(ctx, y), value_plain(ctx, x), y_option, x_option, y_option, x_moved,
             y_moved, both_moved, option);
    return option;
}

static void explain_product_family(working *self, value_list *found, value x, value y,
                                   factor_options moved)
{
    onag_context *ctx = self->ev->ctx;
    const value_list *of_x = options_of(self->ev->ctx, x, moved.x_side);
    const value_list *of_y = options_of(self->ev->ctx, y, moved.y_side);
    for (size_t i = 0; budget_poll(ctx) && i < of_x->count * of_y->count; i++) {
        const size_t mark = pool_mark(ctx);
        moved.x = of_x->items[i / of_y->count];
        moved.y = of_y->items[i % of_y->count];
        value_list_push(ctx, found, explain_product_option(self, x, y, moved));
        pool_drain(ctx, mark);
    }
}

static void explain_product(working *self, value x, value y)
{
    introduce(self, "x", x);
    introduce(self, "y", y);
    say(self, "$x*y$ has the option $x'*y + x*y' - x'*y'$ for each option $x'$ of $x$ and $y'$ of "
              "$y$:");
    say(self, "Left's from $xL, yL$ and $xR, yR$, and Right's from $xL, yR$ and $xR, yL$");
    const option_values products = no_options(self->ev->ctx);
    static const onag_player families[][2] = {{ONAG_LEFT, ONAG_LEFT},
                                              {ONAG_RIGHT, ONAG_RIGHT},
                                              {ONAG_LEFT, ONAG_RIGHT},
                                              {ONAG_RIGHT, ONAG_LEFT}};
    for (size_t i = 0; i < 4; i++) {
        const factor_options moved = {.x_side = families[i][0], .y_side = families[i][1]};
        explain_product_family(self, products.of[moved.x_side != moved.y_side], x, y, moved);
    }
    explain_simplification(self, "x*y", products);
}

/* ---- Any expression ---- */

static void explain_form(working *self, value form)
{
    if (form.kind == VALUE_CUT) {
        say_cut(self, form.cut);
    } else if (form.kind == VALUE_MIXED) {
        explain_long_value(self, form);
    } else if (is_loopy(form)) {
        explain_loopy_value(self, form);
    } else {
        explain_simplification(self, "G", values_of_options(self->ev, form));
    }
}

void explain_operation(working *self, operation op, value x, value y)
{
    evaluator *ev = self->ev;
    if (op == OP_ADD && are_long_operands(value_plain(ev->ctx, x), value_plain(ev->ctx, y))) {
        explain_sum(self, value_plain(ev->ctx, x), value_plain(ev->ctx, y));
        return;
    }
    x = as_form(ev->ctx, x);
    y = as_form(ev->ctx, y);
    if (x.kind == VALUE_FORM && y.kind == VALUE_FORM) {
        (op == OP_ADD ? explain_sum : explain_product)(self, x, y);
    } else {
        explain_form(
            self, as_form(ev->ctx, op == OP_ADD ? conway_sum(ev, x, y) : conway_product(ev, x, y)));
    }
}

void explain_value(working *self, value v)
{
    evaluator *ev = self->ev;
    const working_mark mark = working_place(self);
    if (is_position(v) && is_short(ev->ctx, value_plain(ev->ctx, v))) {
        explain_position(self, value_meant(v));
        return;
    }
    explain_form(self, as_form(ev->ctx, v));
    if (v.kind == VALUE_NUMBER && take_back(self, mark)) {
        say(self, "no cut is known for this number; its normal form is $%v$", v);
    }
}

static void explain_logic(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    bool goes_on = true;
    for (size_t i = 0; i < tree->count && goes_on && stack_check(ev->ctx); i++) {
        const value truth = evaluate_in(ev, &plain_mode, tree->children[i]);
        goes_on = to_truth(ev->ctx, truth) == (tree->kind == NODE_AND);
        explain_expression(self, tree->children[i]);
    }
    say(self, "so the whole '%s' is %s",
        tree->kind == NODE_NOT   ? "not"
        : tree->kind == NODE_AND ? "and"
                                 : "or",
        to_truth(ev->ctx, evaluate_in(ev, &plain_mode, tree)) ? "true" : "false");
}

static value plain_child(evaluator *ev, const node *tree, size_t index)
{
    return value_plain(ev->ctx, evaluate_in(ev, &plain_mode, tree->children[index]));
}

/* The last step of a sum, product or power, worked on normal forms. */
static void explain_in_field(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    const value whole = evaluate_in(ev, &plain_mode, tree);
    value x = plain_child(ev, tree, 0);
    for (size_t i = 1; i + 1 < tree->count && budget_poll(ev->ctx); i++) {
        x = operate(ev, tree->children[i]->join, x, plain_child(ev, tree, i));
    }
    const value y = plain_child(ev, tree, tree->count - 1);
    const operation op =
        tree->kind == NODE_POWER ? OP_POWER : tree->children[tree->count - 1]->join;
    const working_mark mark = working_place(self);
    require(self, x.kind == VALUE_NUMBER && y.kind == VALUE_NUMBER);
    if (op == OP_POWER && is_omega(ev, x)) {
        explain_omega_power(self, y);
    } else if (op == OP_POWER) {
        explain_power(self, x, y);
        say(self, "so $%b^%x = %v$", x, y, whole);
    } else if (op == OP_DIVIDE && !needs_working(ev, tree) &&
               (is_short(ev->ctx, whole) || holds(ev, OP_UNEQUAL, x, value_long(ev->ctx, 1)))) {
        explain_value(self, whole);
    } else if (op == OP_DIVIDE) {
        explain_quotient(self, x, y);
    } else {
        explain_normal_forms(self, op == OP_MULTIPLY ? op : OP_ADD, x,
                             op == OP_SUBTRACT ? negate(ev, y) : y);
    }
    if (take_back(self, mark)) {
        explain_value(self, whole);
    }
}

static void explain_arithmetic(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    explain_operands(self, tree);
    const working_mark mark = working_place(self);
    operation op = OP_ADD;
    value operands[2];
    if (split_operation(ev, &op, operands, tree)) {
        if (tree->kind == NODE_SUM && tree->children[tree->count - 1]->join == OP_SUBTRACT) {
            say(self, "to subtract is to add the negative, $y = %v$",
                value_plain(ev->ctx, operands[1]));
        }
        /* The cut of a series is too long to follow by eye. */
        require(self, !is_series(ev, value_plain(ev->ctx, operands[0])) &&
                          !is_series(ev, value_plain(ev->ctx, operands[1])));
        explain_operation(self, op, operands[0], operands[1]);
        if (!take_back(self, mark)) {
            return;
        }
    }
    take_back(self, mark);
    explain_in_field(self, tree);
}

static void explain_negation(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    explain_operands(self, tree);
    const value x = evaluate(ev, tree->children[0]);
    if (x.kind == VALUE_FORM || is_short(ev->ctx, value_plain(ev->ctx, x))) {
        explain_negative(self, as_form(ev->ctx, x));
        return;
    }
    say(self, "$x = %v$, and $-x = {-xR|-xL}$", value_plain(ev->ctx, x));
    const working_mark mark = working_place(self);
    explain_value(self, evaluate(ev, tree));
    if (take_back(self, mark)) {
        explain_value(self, evaluate_in(ev, &plain_mode, tree));
    }
}

void explain_expression(working *self, const node *tree)
{
    evaluator *ev = self->ev;
    const builtin *function = called_builtin(ev, tree);
    if (!stack_check(ev->ctx)) {
        return;
    }
    if (tree->kind == NODE_COMPARISON) {
        explain_comparison(self, tree);
    } else if (tree->kind == NODE_NOT || tree->kind == NODE_AND || tree->kind == NODE_OR) {
        explain_logic(self, tree);
    } else if (function != NULL && function->keeps_value && tree->count == 1) {
        explain_expression(self, tree->children[0]);
    } else if (function != NULL) {
        explain_call(self, function, tree);
    } else if (tree->kind == NODE_SUM || tree->kind == NODE_PRODUCT || tree->kind == NODE_POWER) {
        explain_arithmetic(self, tree);
    } else if (tree->kind == NODE_CALL) {
        explain_own_call(self, tree);
    } else if (tree->kind == NODE_IF) {
        const bool is_true = to_truth(ev->ctx, evaluate_in(ev, &plain_mode, tree->children[0]));
        say(self, "the condition %w is %s", node_quote(ev->ctx, tree->children[0]),
            is_true ? "true" : "false");
        explain_expression(self, tree->children[is_true ? 1 : 2]);
    } else if (tree->kind == NODE_ORDINAL_SUM && tree->count == 2) {
        explain_ordinal_sum(self, tree);
    } else if (tree->kind == NODE_NEGATE) {
        explain_negation(self, tree);
    } else if (tree->kind != NODE_BRACES || !explain_long_braces(self, tree)) {
        explain_value(self, evaluate(ev, tree));
    }
}

/* conway(...) and value(...) change nothing here. */
static const node *unwrap(const evaluator *ev, const node *tree)
{
    while (unary_builtin(ev, tree) != NULL && unary_builtin(ev, tree)->keeps_value) {
        tree = tree->children[0];
    }
    return tree;
}

value call_explain(const call *call)
{
    evaluator *ev = call->ev;
    warn_of_leaving_ord(ev, call->tree->children[0]);
    working self = working_start(ev);
    const mode *const outer = ev->mode;
    ev->mode = &conway_mode;
    const node *tree = unwrap(ev, call->tree->children[0]);
    const bool may_vary = has_variables(ev, tree);
    explain_expression(&self, tree);
    /* A letter is a variable only if nothing else, such as an index, explains it. */
    if (may_vary && withdraw(ev, ONAG_SYNTAX)) {
        working_finish(&self);
        self = working_start(ev);
        const char *lines[NOTATIONS] = {"", "", ""};
        explain_with_variables(ev, lines, tree);
        say_lines(&self, lines);
    }
    ev->mode = outer;
    return working_finish(&self);
}
