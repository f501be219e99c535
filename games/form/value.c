/* The value of a form, by recursion on pairs of options. */
#include "base/budget.h"
#include "games/form/shape.h"

#include <string.h>

/* Operands born after these days are added as values, as the terms within a product always are. */
enum { LATEST_NUMBER_SUMMAND = 512, LATEST_GAME_SUMMAND = 32 };

/* Keeps a memo entry apart from none. */
enum { CLASSES_KNOWN = EVERY_CLASS + 1 };

/* ---- Classes ---- */

/* The option that is best for the player among numbers, or NO_GAME if there is none. */
static game_id best_number(form_task *task, game_span options, onag_player player)
{
    game_id best = NO_GAME;
    for (size_t i = 0; i < options.count; i++) {
        const game_id option = form_value(task, options.items[i]);
        if (best == NO_GAME || game_le(task->ctx, best, option) == (player == ONAG_LEFT)) {
            best = option;
        }
    }
    return best;
}

static bool sides_are_apart(form_task *task, game_span left, game_span right)
{
    return left.count == 0 || right.count == 0 ||
           !game_le(task->ctx, best_number(task, right, ONAG_RIGHT),
                    best_number(task, left, ONAG_LEFT));
}

static unsigned classes_of_braces(form_task *task, game_span left, game_span right)
{
    unsigned classes = EVERY_CLASS;
    for (size_t i = 0; i < left.count + right.count && classes != 0; i++) {
        classes &= form_classes(task, i < left.count ? left.items[i] : right.items[i - left.count]);
    }
    if (left.count != right.count ||
        memcmp(left.items, right.items, left.count * sizeof(form_id)) != 0) {
        classes &= ~(unsigned)CLASS_IMPARTIAL;
    }
    if ((classes & CLASS_NUMERIC) != 0 && !sides_are_apart(task, left, right)) {
        classes &= ~(unsigned)CLASS_NUMERIC;
    }
    return classes;
}

unsigned form_classes(form_task *task, form_id form)
{
    const form_view view = form_look(task, form);
    if (view.kind == FORM_CANONICAL) {
        return (game_is_number(task->ctx, view.game) ? CLASS_NUMERIC : 0U) |
               (game_is(task->ctx, view.game, ONAG_GAME_NIMBER) ? CLASS_IMPARTIAL : 0U);
    }
    unsigned classes = task_recall(task, MEMO_CLASSES, form, 0);
    if (classes != 0 || !stack_check(task->ctx)) {
        return classes & EVERY_CLASS;
    }
    if (view.kind == FORM_BRACES) {
        classes = classes_of_braces(task, view.written[ONAG_LEFT], view.written[ONAG_RIGHT]);
    } else if (view.kind == FORM_NEGATIVE) {
        classes = form_classes(task, view.x);
    } else {
        classes = form_classes(task, view.x) & form_classes(task, view.y);
    }
    task_remember(task, MEMO_CLASSES, form, 0, classes | CLASSES_KNOWN);
    return classes;
}

/* ---- Sums ---- */

/* g + h = {gL + h, g + hL | gR + h, g + hR}. The order of the operands is kept, so that checking
 * commutativity checks something. */
static game_id sum_by_definition(form_task *task, game_id g, game_id h)
{
    onag_context *ctx = task->ctx;
    const game_id known = task_recall(task, MEMO_SUM_VALUE, g, h);
    if (known != NO_GAME || !stack_check(ctx)) {
        return known;
    }
    game_builder sum;
    builder_start(&sum);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const game_span g_options = game_options(ctx, g, player);
        const game_span h_options = game_options(ctx, h, player);
        for (size_t i = 0; i < g_options.count; i++) {
            builder_add(ctx, &sum, player, sum_by_definition(task, g_options.items[i], h));
        }
        for (size_t i = 0; i < h_options.count; i++) {
            builder_add(ctx, &sum, player, sum_by_definition(task, g, h_options.items[i]));
        }
    }
    return task_remember(task, MEMO_SUM_VALUE, g, h, builder_finish(ctx, &sum));
}

static bool is_small_summand(onag_context *ctx, game_id g)
{
    const long latest = game_is_number(ctx, g) ? LATEST_NUMBER_SUMMAND : LATEST_GAME_SUMMAND;
    return game_le(ctx, game_birthday(ctx, g), game_integer(ctx, latest));
}

game_id value_of_sum(form_task *task, game_id g, game_id h)
{
    const game_id known = task_recall(task, MEMO_SUM_VALUE, g, h);
    if (known != NO_GAME) {
        return known;
    }
    return is_small_summand(task->ctx, g) && is_small_summand(task->ctx, h)
               ? sum_by_definition(task, g, h)
               : game_add(task->ctx, g, h);
}

/* ---- Products ---- */

/* The factors stay as they are, since equal games can have unequal products. */
static game_id product_of_shapes(form_task *task, shape_id x, shape_id y)
{
    onag_context *ctx = task->ctx;
    const game_id known = task_recall(task, MEMO_PRODUCT_VALUE, x, y);
    if (known != NO_GAME) {
        return known;
    }
    game_builder product;
    builder_start(&product);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        option_pairs pairs = shape_pairs(task, x, y, player);
        shape_id x_option = NO_SHAPE;
        shape_id y_option = NO_SHAPE;
        while (task_spend(task, 2) && next_pair(&pairs, &x_option, &y_option)) {
            const game_id both_moved = product_of_shapes(task, x_option, y_option);
            const game_id one_moved = game_add(ctx, product_of_shapes(task, x_option, y),
                                               product_of_shapes(task, x, y_option));
            builder_add(ctx, &product, player, game_sub(ctx, one_moved, both_moved));
        }
    }
    return task_remember(task, MEMO_PRODUCT_VALUE, x, y, builder_finish(ctx, &product));
}

game_id value_of_product(form_task *task, form_id x, form_id y)
{
    /* Both must be in the class: {0, 1|} and {1|} are equal, yet not their products with star. */
    const unsigned shared = form_classes(task, x) & form_classes(task, y);
    if ((shared & CLASS_NUMERIC) != 0) {
        return product_of_numbers(task, form_value(task, x), form_value(task, y));
    }
    if ((shared & CLASS_IMPARTIAL) != 0) {
        x = form_canonical(form_value(task, x));
        y = form_canonical(form_value(task, y));
    }
    return product_of_shapes(task, form_shape(task, x), form_shape(task, y));
}

/* ---- Any form ---- */

static game_id value_of_braces(form_task *task, const game_span written[2])
{
    game_builder value;
    builder_start(&value);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = 0; i < written[player].count; i++) {
            builder_add(task->ctx, &value, player, form_value(task, written[player].items[i]));
        }
    }
    return builder_finish(task->ctx, &value);
}

game_id form_value(form_task *task, form_id form)
{
    const form_view view = form_look(task, form);
    if (view.kind == FORM_CANONICAL) {
        return view.game;
    }
    game_id value = task_recall(task, MEMO_VALUE, form, 0);
    if (value != NO_GAME || !stack_check(task->ctx)) {
        return value;
    }
    if (view.kind == FORM_BRACES) {
        value = value_of_braces(task, view.written);
    } else if (view.kind == FORM_NEGATIVE) {
        value = game_neg(task->ctx, form_value(task, view.x));
    } else if (view.kind == FORM_SUM) {
        value = value_of_sum(task, form_value(task, view.x), form_value(task, view.y));
    } else {
        value = value_of_product(task, view.x, view.y);
    }
    return task_remember(task, MEMO_VALUE, form, 0, value);
}
