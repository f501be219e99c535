/* The public functions on forms, apart from printing and checking. */
#include "base/budget.h"
#include "games/form/shape.h"

enum { LATEST_LISTED_DAY = 4, MAX_LISTED_NUMBERS = (1 << LATEST_LISTED_DAY) - 1 };

struct onag_form_list {
    object base;
    size_t count;
    onag_form items[];
};

form_id form_of(const form_task *task, onag_form form)
{
    if ((form.handle & CANONICAL_BIT) != 0) {
        return form_canonical(checked_game(task->ctx, (onag_game){form.handle & ~CANONICAL_BIT}));
    }
    const form_id id = handle_record(&task->store->handles, form.handle);
    if (id == NO_FORM) {
        fail(task->ctx, ONAG_DOMAIN,
             "the handle is not that of a form in this context, or a rollback or reset has freed "
             "it");
    }
    return failed(task->ctx) ? NO_FORM : id;
}

/* A canonical form goes by the handle of its game. */
static onag_form public_form(onag_context *ctx, form_id form)
{
    if ((form & CANONICAL_BIT) != 0) {
        return (onag_form){public_game(ctx, form & ~CANONICAL_BIT).handle | CANONICAL_BIT};
    }
    form_task task;
    if (form == NO_FORM || !task_start(ctx, &task)) {
        return (onag_form){0};
    }
    uint32_t *handle = record_spare_words(&task.store->forms, form);
    if (*handle == 0) {
        *handle = handle_issue(ctx, &task.store->handles, form);
    }
    return (onag_form){*handle};
}

form_id task_start_on(onag_context *ctx, form_task *task, onag_form form)
{
    return task_start(ctx, task) ? form_of(task, form) : NO_FORM;
}

onag_status finish_form(onag_context *ctx, onag_form *out, form_id result)
{
    const onag_form form = public_form(ctx, result);
    if (!failed(ctx)) {
        *out = form;
    }
    return finish(ctx);
}

static onag_status finish_form_list(onag_context *ctx, onag_form_list **out, game_span forms)
{
    const size_t mark = pool_mark(ctx);
    onag_form_list *list = object_new(ctx, sizeof *list, forms.count, sizeof(onag_form), NULL);
    for (; list != NULL && list->count < forms.count; list->count++) {
        list->items[list->count] = public_form(ctx, forms.items[list->count]);
    }
    return finish_object(ctx, mark, out, list);
}

/* ---- Making forms ---- */

onag_status onag_form_from_game(onag_context *ctx, onag_form *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_form(ctx, out, form_canonical(checked_game(ctx, g)));
}

onag_status onag_form_from_options(onag_context *ctx, onag_form *out, const onag_form *left,
                                   size_t left_count, const onag_form *right, size_t right_count)
{
    RETURN_IF_NULL(ctx, out, the_array(left, left_count), the_array(right, right_count));
    form_task task;
    if (!task_start(ctx, &task)) {
        return finish(ctx);
    }
    game_vector options;
    vector_start(&options);
    for (size_t i = 0; i < left_count + right_count; i++) {
        vector_push(ctx, &options,
                    form_of(&task, i < left_count ? left[i] : right[i - left_count]));
    }
    form_id form = NO_FORM;
    if (!failed(ctx)) {
        form = form_braces(&task, (game_span){options.items, left_count},
                           (game_span){options.items + left_count, right_count});
    }
    vector_free(ctx, &options);
    return finish_form(ctx, out, form);
}

/* Appends, in ascending order, the numbers between the bounds that are born within `days` days. */
static void list_numbers(onag_context *ctx, game_vector *numbers, game_span low, game_span high,
                         size_t days)
{
    if (days > 0) {
        const game_id simplest = game_make(ctx, low, high);
        list_numbers(ctx, numbers, low, (game_span){&simplest, 1}, days - 1);
        vector_push(ctx, numbers, form_canonical(simplest));
        list_numbers(ctx, numbers, (game_span){&simplest, 1}, high, days - 1);
    }
}

/* Each subset of the numbers, parted at each place. */
static void list_cuts(const form_task *task, game_vector *cuts, game_span numbers)
{
    for (size_t subset = 0; subset >> numbers.count == 0 && budget_poll(task->ctx); subset++) {
        form_id chosen[MAX_LISTED_NUMBERS];
        size_t count = 0;
        for (size_t i = 0; i < numbers.count; i++) {
            if ((subset >> i & 1U) != 0) {
                chosen[count++] = numbers.items[i];
            }
        }
        for (size_t left_count = 0; left_count <= count; left_count++) {
            const game_span right = {chosen + left_count, count - left_count};
            vector_push(task->ctx, cuts, form_braces(task, (game_span){chosen, left_count}, right));
        }
    }
}

onag_status onag_form_born_by(onag_context *ctx, onag_form_list **out, size_t day)
{
    RETURN_IF_NULL(ctx, out);
    if (day > LATEST_LISTED_DAY) {
        fail(ctx, ONAG_LIMIT,
             "past the limit of day 4 for listing forms: day 5 has 35,433,480,192 of them");
    }
    form_task task;
    if (!task_start(ctx, &task)) {
        return finish(ctx);
    }
    game_vector numbers;
    game_vector cuts;
    vector_start(&numbers);
    vector_start(&cuts);
    list_numbers(ctx, &numbers, (game_span){NULL, 0}, (game_span){NULL, 0}, day);
    list_cuts(&task, &cuts, vector_span(&numbers));
    const onag_status status = finish_form_list(ctx, out, vector_span(&cuts));
    vector_free(ctx, &numbers);
    vector_free(ctx, &cuts);
    return status;
}

onag_status onag_form_neg(onag_context *ctx, onag_form *out, onag_form x)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id form = task_start_on(ctx, &task, x);
    return form == NO_FORM ? finish(ctx) : finish_form(ctx, out, form_neg(&task, form));
}

typedef form_id operation_fn(const form_task *task, form_id x, form_id y);

static onag_status operate_on(onag_context *ctx, onag_form *out, onag_form x, onag_form y,
                              operation_fn *operation)
{
    form_task task;
    const form_id first = task_start_on(ctx, &task, x);
    return first == NO_FORM ? finish(ctx)
                            : finish_form(ctx, out, operation(&task, first, form_of(&task, y)));
}

static form_id form_sub(const form_task *task, form_id x, form_id y)
{
    return form_add(task, x, form_neg(task, y));
}

onag_status onag_form_add(onag_context *ctx, onag_form *out, onag_form x, onag_form y)
{
    RETURN_IF_NULL(ctx, out);
    return operate_on(ctx, out, x, y, form_add);
}

onag_status onag_form_sub(onag_context *ctx, onag_form *out, onag_form x, onag_form y)
{
    RETURN_IF_NULL(ctx, out);
    return operate_on(ctx, out, x, y, form_sub);
}

onag_status onag_form_mul(onag_context *ctx, onag_form *out, onag_form x, onag_form y)
{
    RETURN_IF_NULL(ctx, out);
    return operate_on(ctx, out, x, y, form_mul);
}

/* ---- Looking inside ---- */

onag_status onag_form_value(onag_context *ctx, onag_game *out, onag_form x)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id form = task_start_on(ctx, &task, x);
    return form == NO_FORM ? finish(ctx) : finish_game(ctx, out, form_value(&task, form));
}

onag_status onag_form_birthday(onag_context *ctx, mpz_t out, onag_form x)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id form = task_start_on(ctx, &task, x);
    if (form != NO_FORM) {
        mpz_t view;
        const mpz_srcptr height = game_numerator(ctx, view, form_height(&task, form));
        if (!failed(ctx)) {
            mpz_set(out, height);
        }
    }
    return finish(ctx);
}

onag_status onag_form_nodes(onag_context *ctx, mpz_t out, onag_form x)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id form = task_start_on(ctx, &task, x);
    if (form != NO_FORM) {
        form_count_nodes(&task, out, form);
    }
    return finish(ctx);
}

onag_status onag_form_identical(onag_context *ctx, bool *out, onag_form x, onag_form y)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id first = task_start_on(ctx, &task, x);
    if (first != NO_FORM) {
        const bool are_same = forms_are_identical(&task, first, form_of(&task, y));
        if (!failed(ctx)) {
            *out = are_same;
        }
    }
    return finish(ctx);
}

onag_status onag_form_key(onag_context *ctx, uint64_t *out, onag_form x)
{
    RETURN_IF_NULL(ctx, out);
    form_task task;
    const form_id form = task_start_on(ctx, &task, x);
    const shape_id shape = form == NO_FORM ? NO_SHAPE : form_shape(&task, form);
    if (!failed(ctx)) {
        *out = shape;
    }
    return finish(ctx);
}

onag_status onag_form_options(onag_context *ctx, onag_form_list **out, onag_form x,
                              onag_player player)
{
    RETURN_IF_NULL(ctx, out);
    if (player != ONAG_LEFT && player != ONAG_RIGHT) {
        fail(ctx, ONAG_DOMAIN, "a player is Left or Right");
    }
    form_task task;
    const form_id form = task_start_on(ctx, &task, x);
    return form == NO_FORM ? finish(ctx)
                           : finish_form_list(ctx, out, form_options(&task, form, player));
}

/* ---- Lists ---- */

size_t onag_form_list_count(const onag_form_list *list)
{
    return list != NULL ? list->count : 0;
}

onag_form onag_form_list_get(const onag_form_list *list, size_t index)
{
    return index < onag_form_list_count(list) ? list->items[index] : (onag_form){0};
}

onag_form_list *onag_form_list_retain(const onag_form_list *list)
{
    return object_retain(list);
}

void onag_form_list_release(onag_context *ctx, const onag_form_list *list)
{
    object_release(ctx, list);
}
