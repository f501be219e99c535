#include "proof/expression/options.h"

#include "base/budget.h"

#include <onag/cut.h>

/* Above the number of any choice in a tidy option. */
enum { FIRST_FRESH_CHOICE = 1 << 20 };
enum { MAX_EXPANSIONS = 100000 };

/* ---- Conway's definitions ---- */

static const expression *written_braces(onag_context *ctx, const expression *const *items,
                                        size_t each)
{
    return expr_like(ctx, &(expression){.kind = EXPR_BRACES, .detail = each}, items, 2 * each);
}

/* x'*y + x*y' - x'*y' */
static const expression *product_item(const expander *self, onag_player first, onag_player second)
{
    onag_context *ctx = self->ctx;
    const expression *x = self->operands[0];
    const expression *y = self->operands[1];
    const expression *x_option = expr_typical(ctx, x, first);
    const expression *y_option = expr_typical(ctx, y, second);
    return expr_minus(ctx,
                      expr_binary(ctx, EXPR_ADD, expr_binary(ctx, EXPR_MUL, x_option, y),
                                  expr_binary(ctx, EXPR_MUL, x, y_option)),
                      expr_binary(ctx, EXPR_MUL, x_option, y_option));
}

expander expander_start(onag_context *ctx)
{
    const expression *x = expr_variable(ctx, "x", "x");
    const expression *y = expr_variable(ctx, "y", "y");
    expander self = {.ctx = ctx, .operands = {x, y}, .choices_made = FIRST_FRESH_CHOICE};
    const expression *negatives[2];
    const expression *sums[4];
    for (size_t side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        negatives[1 - side] = expr_unary(ctx, EXPR_NEG, expr_typical(ctx, x, (onag_player)side));
        sums[2 * side] = expr_binary(ctx, EXPR_ADD, expr_typical(ctx, x, (onag_player)side), y);
        sums[2 * side + 1] = expr_binary(ctx, EXPR_ADD, x, expr_typical(ctx, y, (onag_player)side));
    }
    const expression *const products[] = {
        product_item(&self, ONAG_LEFT, ONAG_LEFT), product_item(&self, ONAG_RIGHT, ONAG_RIGHT),
        product_item(&self, ONAG_LEFT, ONAG_RIGHT), product_item(&self, ONAG_RIGHT, ONAG_LEFT)};
    self.negative = written_braces(ctx, negatives, 1);
    self.sum = written_braces(ctx, sums, 2);
    self.product = written_braces(ctx, products, 2);
    return self;
}

/* ---- Options ---- */

bool is_exhausted(const expander *self)
{
    return self->expansions >= MAX_EXPANSIONS;
}

static void option_clear(onag_context *ctx, object *self)
{
    object_release(ctx, ((const option *)self)->term);
    object_release(ctx, ((const option *)self)->choices);
}

static void push_option(onag_context *ctx, object_list *options, const expression *e,
                        const object_list *choices)
{
    option *made = object_new(ctx, sizeof *made, 0, 0, option_clear);
    if (made != NULL) {
        made->term = object_retain(e);
        made->choices = object_retain(choices);
        list_push(ctx, options, made);
    }
}

static const expression *choice_of(onag_context *ctx, const expression *variable, onag_player side,
                                   size_t number)
{
    return expr_like(ctx, &(expression){.kind = EXPR_CHOICE, .side = side, .detail = number},
                     &variable, 1);
}

object_list *typical_options_in(onag_context *ctx, const expression *item)
{
    object_list *found = list_new(ctx);
    object_list *parts = list_new(ctx);
    expr_collect(ctx, parts, item, KIND_SET(EXPR_TYPICAL) | KIND_SET(EXPR_BRACES));
    for (size_t i = 0; !failed(ctx) && i < parts->count; i++) {
        if (expr_is(parts->items[i], EXPR_TYPICAL)) {
            list_push(ctx, found, parts->items[i]);
        }
    }
    return found;
}

/* An item, while its typical options are being chosen. */
typedef struct instance {
    const expression *item;
    object_list *old; /* its typical options, then the parameters */
    const expression **new_ones;
    object_list *candidates; /* a list of options for each typical option */
    object_list *choices;
    object_list *results;
} instance;

static void choose_from(expander *self, const instance *job, size_t index)
{
    onag_context *ctx = self->ctx;
    if (!stack_check(ctx)) {
        return;
    }
    if (job->results->count >= MAX_TYPICAL_OPTIONS) {
        self->expansions = MAX_EXPANSIONS;
        self->unknown = job->item;
    } else if (index == job->candidates->count) {
        object_list *choices = list_new(ctx);
        for (size_t i = 0; i < job->choices->count; i++) {
            expr_include(ctx, choices, job->choices->items[i]);
        }
        push_option(
            ctx, job->results,
            expr_replace(ctx, job->item, expr_items(job->old), job->new_ones, job->old->count),
            choices);
    } else {
        const object_list *candidates = job->candidates->items[index];
        const size_t before = job->choices->count;
        for (size_t i = 0; i < candidates->count && !is_exhausted(self); i++) {
            const option *chosen = candidates->items[i];
            job->new_ones[index] = chosen->term;
            for (size_t k = 0; k < chosen->choices->count; k++) {
                list_push(ctx, job->choices, chosen->choices->items[k]);
            }
            choose_from(self, job, index + 1);
            list_truncate(ctx, job->choices, before);
        }
    }
}

/* Whether the item has typical options that none of `bound` accounts for. */
static bool has_inner_typical(onag_context *ctx, const expression *item, const object_list *bound)
{
    object_list *all = list_new(ctx);
    expr_collect(ctx, all, item, KIND_SET(EXPR_TYPICAL));
    return !failed(ctx) && all->count > bound->count;
}

const object_list *options_of_braces(expander *self, const expression *braces, onag_player side,
                                     const expression *const *parameters,
                                     const expression *const *arguments, size_t count)
{
    onag_context *ctx = self->ctx;
    object_list *results = list_new(ctx);
    const size_t end = side == ONAG_LEFT ? braces->detail : braces->count;
    for (size_t i = side == ONAG_LEFT ? 0 : braces->detail; i < end && !failed(ctx); i++) {
        const expression *item = braces->children[i];
        instance job = {item,   typical_options_in(ctx, item), NULL, list_new(ctx), list_new(ctx),
                        results};
        if (has_inner_typical(ctx, job.item, job.old)) {
            self->unknown = job.item;
            continue;
        }
        const size_t typical = failed(ctx) ? 0 : job.old->count;
        job.new_ones = pool_array(ctx, typical + count + 1, sizeof *job.new_ones);
        for (size_t k = 0; k < typical && !failed(ctx); k++) {
            const expression *written = job.old->items[k];
            const expression *moved =
                expr_replace(ctx, written->children[0], parameters, arguments, count);
            list_push(ctx, job.candidates, options_of_term(self, moved, written->side));
        }
        for (size_t k = 0; k < count && job.new_ones != NULL; k++) {
            list_push(ctx, job.old, parameters[k]);
            job.new_ones[typical + k] = arguments[k];
        }
        choose_from(self, &job, 0);
    }
    self->unknown = is_exhausted(self) ? braces : self->unknown;
    return failed(ctx) ? NULL : results;
}

/* The one option that is a new choice among those of e. */
static const object_list *free_choice(expander *self, const expression *e, onag_player side)
{
    onag_context *ctx = self->ctx;
    object_list *options = list_new(ctx);
    object_list *choices = list_new(ctx);
    const expression *choice = choice_of(ctx, e, side, self->choices_made++);
    list_push(ctx, choices, choice);
    push_option(ctx, options, choice, choices);
    return options;
}

/* A number of infinite birthday has typical options, as a variable has, unless it has none. */
static const object_list *options_of_late_number(expander *self, const expression *e,
                                                 onag_player side)
{
    onag_context *ctx = self->ctx;
    onag_cut *out = NULL;
    const onag_cut *cut = take_object(ctx, onag_cut_from_number(ctx, &out, e->number), &out);
    const bool may_have_some = recover(ctx, ONAG_UNSUPPORTED) || onag_cut_count(cut, side) > 0;
    return may_have_some ? free_choice(self, e, side) : list_new(ctx);
}

static const object_list *options_of_constant(expander *self, const expression *e, onag_player side)
{
    onag_context *ctx = self->ctx;
    object_list *options = list_new(ctx);
    const onag_form form = expr_to_form(ctx, e);
    if (recover(ctx, ONAG_UNSUPPORTED)) {
        return options_of_late_number(self, e, side);
    }
    onag_form_list *out = NULL;
    const onag_form_list *forms = take_object(ctx, onag_form_options(ctx, &out, form, side), &out);
    for (size_t i = 0; i < onag_form_list_count(forms) && budget_poll(ctx); i++) {
        push_option(ctx, options, expr_form(ctx, onag_form_list_get(forms, i)), list_new(ctx));
    }
    return options;
}

static bool are_variables(const expression *const *arguments, size_t count)
{
    while (count > 0 && arguments[count - 1]->kind == EXPR_VARIABLE) {
        count--;
    }
    return count == 0;
}

/* A function gets the simplest form of a compound argument, whose options are not known. */
static const object_list *options_of_call(expander *self, const expression *e, onag_player side)
{
    if (e->function == NULL || function_body(e->function)->kind != EXPR_BRACES ||
        !are_variables(e->children, e->count)) {
        self->unknown = e;
        return list_new(self->ctx);
    }
    const expression *body = function_opened(self->ctx, e->function);
    return body == NULL ? NULL
                        : options_of_braces(self, body, side, function_parameters(e->function),
                                            e->children, e->count);
}

static const object_list *options_by_definition(expander *self, const expression *definition,
                                                const expression *e, onag_player side)
{
    return options_of_braces(self, definition, side, self->operands, e->children, e->count);
}

const object_list *options_of_term(expander *self, const expression *e, onag_player side)
{
    onag_context *ctx = self->ctx;
    if (!stack_check(ctx)) {
        return NULL;
    }
    object_list *options = list_new(ctx);
    e = e->kind == EXPR_POWER ? expr_unfolded(ctx, e) : e;
    self->expansions++;
    switch (failed(ctx) || is_exhausted(self) ? EXPR_FUNCTION : e->kind) {
    case EXPR_VARIABLE:
        return free_choice(self, e, side);
    case EXPR_NUMBER:
    case EXPR_FORM:
        return options_of_constant(self, e, side);
    case EXPR_NEG:
        return options_by_definition(self, self->negative, e, side);
    case EXPR_ADD:
        return options_by_definition(self, self->sum, e, side);
    case EXPR_MUL:
        return options_by_definition(self, self->product, e, side);
    case EXPR_SHARE: {
        const onag_number *part = num_div(ctx, num_one(ctx), e->children[1]->number);
        return options_of_term(
            self, expr_binary(ctx, EXPR_MUL, expr_number(ctx, part), e->children[0]), side);
    }
    case EXPR_BRACES:
        return options_of_braces(self, e, side, NULL, NULL, 0);
    case EXPR_CALL:
        return options_of_call(self, e, side);
    default:
        self->unknown = e;
        return options;
    }
}

static void push_tidy(onag_context *ctx, object_list *options, const option *given)
{
    const expression *const *choices = expr_items(given->choices);
    object_list *numbered = list_new(ctx);
    for (size_t i = 0; i < given->choices->count && budget_poll(ctx); i++) {
        size_t number = 1;
        for (size_t k = 0; k < i; k++) {
            number += choices[k]->side == choices[i]->side &&
                      expr_same(ctx, choices[k]->children[0], choices[i]->children[0]);
        }
        list_push(ctx, numbered, choice_of(ctx, choices[i]->children[0], choices[i]->side, number));
    }
    if (!failed(ctx)) {
        push_option(ctx, options,
                    expr_replace(ctx, given->term, choices, expr_items(numbered), numbered->count),
                    numbered);
    }
}

const object_list *tidy_options(expander *self, const expression *e, onag_player side)
{
    const object_list *given = options_of_term(self, e, side);
    object_list *options = list_new(self->ctx);
    for (size_t i = 0; !failed(self->ctx) && i < given->count; i++) {
        push_tidy(self->ctx, options, given->items[i]);
    }
    return failed(self->ctx) ? NULL : options;
}

const expression *braces_of_options(onag_context *ctx, const object_list *left,
                                    const object_list *right)
{
    const object_list *const options[] = {left, right};
    object_list *const terms[] = {list_new(ctx), list_new(ctx)};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; !failed(ctx) && i < options[side]->count; i++) {
            list_push(ctx, terms[side], ((const option *)options[side]->items[i])->term);
        }
    }
    return expr_braces(ctx, terms[0], terms[1]);
}
