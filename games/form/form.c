/* Forms as expressions, and their options by Conway's definitions. */
#include "games/form/form.h"

#include "base/table.h"
#include "games/form/shape.h"

/* A record starts with its kind. Then come the operands or, for braces, the number of Left's
 * options and all the options. */
enum { BRACES_HEADER = 2 };

/* An option of a product is six new forms. */
enum { STEPS_FOR_AN_OPTION = 16 };

form_view form_look(const form_task *task, form_id form)
{
    if (form == NO_FORM || (form & CANONICAL_BIT) != 0) {
        return (form_view){.kind = FORM_CANONICAL, .game = form & ~CANONICAL_BIT};
    }
    const game_span words = record_words(&task->store->forms, form);
    if (words.items[0] != FORM_BRACES) {
        return (form_view){.kind = words.items[0], .x = words.items[1], .y = words.items[2]};
    }
    const form_id *options = words.items + BRACES_HEADER;
    const size_t left_count = words.items[1];
    return (form_view){
        .kind = FORM_BRACES,
        .written = {{options, left_count},
                    {options + left_count, words.count - BRACES_HEADER - left_count}},
    };
}

static void push_all(onag_context *ctx, game_vector *vector, game_span items)
{
    for (size_t i = 0; i < items.count; i++) {
        vector_push(ctx, vector, items.items[i]);
    }
}

form_id form_braces(const form_task *task, game_span left, game_span right)
{
    game_vector words;
    vector_start(&words);
    vector_push(task->ctx, &words, FORM_BRACES);
    vector_push(task->ctx, &words, (uint32_t)left.count);
    push_all(task->ctx, &words, left);
    push_all(task->ctx, &words, right);
    const form_id form = record_intern(task->ctx, &task->store->forms, vector_span(&words));
    vector_free(task->ctx, &words);
    return form;
}

static form_id form_operation(const form_task *task, form_kind kind, form_id x, form_id y)
{
    const uint32_t words[] = {kind, x, y};
    return record_intern(task->ctx, &task->store->forms, (game_span){words, 3});
}

form_id form_neg(const form_task *task, form_id x)
{
    return form_operation(task, FORM_NEGATIVE, x, NO_FORM);
}

form_id form_add(const form_task *task, form_id x, form_id y)
{
    return form_operation(task, FORM_SUM, x, y);
}

form_id form_mul(const form_task *task, form_id x, form_id y)
{
    return form_operation(task, FORM_PRODUCT, x, y);
}

/* Left has the pairs xL, yL and xR, yR; Right has xL, yR and xR, yL. */
bool next_pair(option_pairs *pairs, uint32_t *x_option, uint32_t *y_option)
{
    for (; pairs->x_side <= ONAG_RIGHT; pairs->x_side++, pairs->index = 0) {
        const onag_player x_side = (onag_player)pairs->x_side;
        const game_span x = pairs->x[x_side];
        const game_span y = pairs->y[pairs->player == ONAG_LEFT ? x_side : opponent(x_side)];
        if (pairs->index < x.count * y.count) {
            *x_option = x.items[pairs->index / y.count];
            *y_option = y.items[pairs->index % y.count];
            pairs->index++;
            return true;
        }
    }
    return false;
}

static void canonical_options(const form_task *task, game_vector *options, game_id g,
                              onag_player player)
{
    push_all(task->ctx, options, game_options(task->ctx, g, player));
    games_sort(task->ctx, options->items, options->count);
    for (size_t i = 0; i < options->count; i++) {
        options->items[i] = form_canonical(options->items[i]);
    }
}

static void negative_options(form_task *task, game_vector *options, form_id x, onag_player player)
{
    const game_span of_x = form_options(task, x, opponent(player));
    for (size_t i = 0; i < of_x.count; i++) {
        vector_push(task->ctx, options, form_neg(task, of_x.items[i]));
    }
}

static void sum_options(form_task *task, game_vector *options, form_id x, form_id y,
                        onag_player player)
{
    const game_span of_x = form_options(task, x, player);
    const game_span of_y = form_options(task, y, player);
    for (size_t i = 0; i < of_x.count; i++) {
        vector_push(task->ctx, options, form_add(task, of_x.items[i], y));
    }
    for (size_t i = 0; i < of_y.count; i++) {
        vector_push(task->ctx, options, form_add(task, x, of_y.items[i]));
    }
}

static void product_options(form_task *task, game_vector *options, form_id x, form_id y,
                            onag_player player)
{
    option_pairs pairs = {
        .x = {form_options(task, x, ONAG_LEFT), form_options(task, x, ONAG_RIGHT)},
        .y = {form_options(task, y, ONAG_LEFT), form_options(task, y, ONAG_RIGHT)},
        .player = player,
    };
    form_id x_option = NO_FORM;
    form_id y_option = NO_FORM;
    while (next_pair(&pairs, &x_option, &y_option) && task_spend(task, STEPS_FOR_AN_OPTION)) {
        const form_id one_moved =
            form_add(task, form_mul(task, x_option, y), form_mul(task, x, y_option));
        const form_id both_moved = form_neg(task, form_mul(task, x_option, y_option));
        vector_push(task->ctx, options, form_add(task, one_moved, both_moved));
    }
}

/* Keeps the first of any identical forms. A lone option need not be unfolded. */
static void drop_repeats(form_task *task, game_vector *options)
{
    if (options->count < 2) {
        return;
    }
    hash_table seen = {0};
    size_t kept = 0;
    for (size_t i = 0; i < options->count; i++) {
        const shape_id shape = form_shape(task, options->items[i]);
        uint64_t first = 0;
        if (!table_get(&seen, shape, &first) && table_add(task->ctx, &seen, shape, i)) {
            options->items[kept++] = options->items[i];
        }
    }
    options->count = kept;
    table_clear(task->ctx, &seen);
}

static void list_options(form_task *task, game_vector *options, form_view view, onag_player player)
{
    switch (view.kind) {
    case FORM_CANONICAL:
        canonical_options(task, options, view.game, player);
        return;
    case FORM_NEGATIVE:
        negative_options(task, options, view.x, player);
        return;
    case FORM_BRACES:
        push_all(task->ctx, options, view.written[player]);
        break;
    case FORM_SUM:
        sum_options(task, options, view.x, view.y, player);
        break;
    case FORM_PRODUCT:
        product_options(task, options, view.x, view.y, player);
        break;
    }
    drop_repeats(task, options);
}

game_span form_options(form_task *task, form_id form, onag_player player)
{
    uint32_t list = task_recall(task, MEMO_OPTIONS, form, player);
    if (list == 0 && task_spend(task, 1)) {
        game_vector options;
        vector_start(&options);
        list_options(task, &options, form_look(task, form), player);
        list = record_intern(task->ctx, &task->store->shapes, vector_span(&options));
        task_remember(task, MEMO_OPTIONS, form, player, list);
        vector_free(task->ctx, &options);
    }
    return record_words(&task->store->shapes, list);
}

bool forms_are_identical(form_task *task, form_id x, form_id y)
{
    /* Distinct games have distinct canonical forms, however tall they are. */
    if (x == y || (x & y & CANONICAL_BIT) != 0) {
        return x == y;
    }
    /* Heights can tell apart forms that are too large to unfold. */
    return form_height(task, x) == form_height(task, y) &&
           form_shape(task, x) == form_shape(task, y);
}
