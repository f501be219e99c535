/* The working of sums, products and negatives by Conway's definitions, and of a value by its form.
 */
#include "base/budget.h"
#include "calc/eval/conway.h"
#include "calc/explain/calls.h"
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

void explain_negative(working *self, value x)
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

/* Equal numbers have equal products, so they need no forms. */
static value product_value(evaluator *ev, value x, value y)
{
    return x.kind == VALUE_NUMBER && y.kind == VALUE_NUMBER
               ? operate(ev, OP_MULTIPLY, x, y)
               : value_plain(ev->ctx, conway_product(ev, x, y));
}

static value explain_product_option(working *self, value x, value y, factor_options moved)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value x_moved = product_value(ev, moved.x, y);
    const value y_moved = product_value(ev, x, moved.y);
    const value both_moved = product_value(ev, moved.x, moved.y);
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

/* ---- Any value ---- */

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
    if (op == OP_ADD && (x.kind == VALUE_MISERE || y.kind == VALUE_MISERE)) {
        explain_misere_sum(self, x, y);
        return;
    }
    if (op == OP_ADD && (is_loopy(value_plain(ev->ctx, x)) || is_loopy(value_plain(ev->ctx, y)))) {
        explain_loopy_sum(self, value_plain(ev->ctx, x), value_plain(ev->ctx, y));
        return;
    }
    if (explain_nimber_operation(self, op, x, y)) {
        return;
    }
    const bool are_dyadic = x.kind == VALUE_NUMBER && y.kind == VALUE_NUMBER &&
                            is_short(ev->ctx, x) && is_short(ev->ctx, y);
    if (!are_dyadic) {
        x = as_form(ev->ctx, x);
        y = as_form(ev->ctx, y);
    }
    if (are_dyadic || (x.kind == VALUE_FORM && y.kind == VALUE_FORM)) {
        (op == OP_ADD ? explain_sum : explain_product)(self, x, y);
        return;
    }
    const value whole =
        as_form(ev->ctx, op == OP_ADD ? conway_sum(ev, x, y) : conway_product(ev, x, y));
    if (op == OP_MULTIPLY && whole.kind == VALUE_FORM &&
        holds(ev, OP_EQUAL, value_birthday(ev->ctx, whole), value_long(ev->ctx, 0))) {
        say(self, "an option of a product needs an option of each factor, and $0 = {|}$ has none");
    }
    explain_form(self, whole);
}

void explain_value(working *self, value v)
{
    evaluator *ev = self->ev;
    const working_mark mark = working_place(self);
    if (v.kind == VALUE_MISERE) {
        explain_misere_value(self, v);
        return;
    }
    if (!failed(ev->ctx) && !stands_for_game(value_meant(v))) {
        say(self, "the result is $%v$", v);
        return;
    }
    if (explain_nim(self, v)) {
        say(self, "so $%v = %v$", value_meant(v), value_plain(ev->ctx, v));
        return;
    }
    if (is_position(v) && is_short(ev->ctx, value_plain(ev->ctx, v))) {
        explain_position(self, value_meant(v));
        return;
    }
    explain_form(self, v.kind == VALUE_NUMBER && is_short(ev->ctx, v) ? v : as_form(ev->ctx, v));
    if (v.kind == VALUE_NUMBER && take_back(self, mark)) {
        say(self, "no cut is known for this number; its normal form is $%v$", v);
    }
}
