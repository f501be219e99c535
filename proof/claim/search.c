/* Looking for a counterexample. Each is confirmed by evaluating the claim. */
#include "proof/claim/claim.h"

#include "base/budget.h"
#include "surreal/field/epsilon.h"

#include <math.h>
#include <onag/tree.h>

enum {
    LAST_DAY = 7,
    LAST_DAY_OF_FORMS = 4,
    MAX_FIRST_CASES = 27,
    MAX_LATER_CASES = 3000,
    MAX_CONSTANTS = 4
};

static bool refutes(const search *self, const onag_number *const *values)
{
    onag_context *ctx = self->ctx;
    const onag_claim *claim = self->claim;
    bool is_refuted = false;
    if (claim->judge != NULL && self->closed.statement == NULL) {
        return succeeded(ctx, claim->judge(claim->data, &is_refuted, values)) && is_refuted;
    }
    const size_t count = claim->variable_count;
    const expression **constants = pool_array(ctx, count + 1, sizeof *constants);
    for (size_t i = 0; i < count && constants != NULL; i++) {
        constants[i] = expr_number(ctx, values[i]);
    }
    const sign_claim given = self->closed.statement != NULL
                                 ? self->closed
                                 : (sign_claim){claim->statement, claim->condition};
    if (given.condition != NULL &&
        !is_true_claim(ctx,
                       expr_replace(ctx, given.condition, claim->variables, constants, count))) {
        recover(ctx, ONAG_DOMAIN);
        return false;
    }
    return !is_true_claim(ctx,
                          expr_replace(ctx, given.statement, claim->variables, constants, count)) &&
           !failed(ctx);
}

bool try_case(search *self, const onag_number *const *values)
{
    onag_context *ctx = self->ctx;
    if (!budget_poll(ctx)) {
        return false;
    }
    const size_t mark = pool_mark(ctx);
    const bool is_refuted = refutes(self, values);
    pool_drain(ctx, mark);
    const bool is_first_gap = recover(ctx, ONAG_DOMAIN) && self->undefined->count == 0;
    if (is_first_gap) {
        text_append(&self->reason, onag_context_message(ctx));
    }
    recover(ctx, ONAG_UNDECIDED);
    recover(ctx, ONAG_UNSUPPORTED);
    for (size_t i = 0; (is_refuted || is_first_gap) && i < self->claim->variable_count; i++) {
        list_push(ctx, is_refuted ? self->proof->counterexample : self->undefined, values[i]);
    }
    return is_refuted && !failed(ctx);
}

/* With the last variable changing fastest. Cases with only the numbers at odd places, which are
 * those of the day before, can be left out. */
static bool try_all(search *self, const object_list *numbers, size_t most_cases, bool skips_older)
{
    const size_t count = self->claim->variable_count;
    size_t *places = pool_array(self->ctx, count + 1, sizeof *places);
    const onag_number **values = pool_array(self->ctx, count + 1, sizeof *values);
    for (size_t tried = 0; tried < most_cases && !failed(self->ctx); tried++) {
        bool is_older = skips_older;
        for (size_t i = 0; i < count; i++) {
            values[i] = numbers->items[places[i]];
            is_older = is_older && places[i] % 2 == 1;
        }
        if (!is_older && try_case(self, values)) {
            return true;
        }
        size_t changing = count;
        for (; changing > 0 && ++places[changing - 1] == numbers->count; changing--) {
            places[changing - 1] = 0;
        }
        if (changing == 0) {
            break;
        }
    }
    return false;
}

static bool try_days(search *self, size_t last, size_t most_cases)
{
    onag_context *ctx = self->ctx;
    for (; self->days_done <= last && !failed(ctx); self->days_done++) {
        const size_t day = self->days_done;
        const double cases = pow(ldexp(2, (int)day) - 1, (double)self->claim->variable_count);
        if (cases > (double)most_cases) {
            break;
        }
        onag_number_list *out = NULL;
        const onag_number_list *born = take_object(ctx, onag_number_born_by(ctx, &out, day), &out);
        if (born != NULL && try_all(self, &born->list, most_cases, day > 0)) {
            return true;
        }
    }
    return false;
}

bool try_first_days(search *self)
{
    return try_days(self, 1, MAX_FIRST_CASES);
}

bool try_early_days(search *self, size_t most_cases)
{
    return try_days(self, is_algebraic(self->claim->statement) ? LAST_DAY : LAST_DAY_OF_FORMS,
                    most_cases);
}

/* The first few other than 0 and 1, also from the functions that are called. */
static void collect_constants(onag_context *ctx, object_list *constants, const expression *e)
{
    if (e == NULL || !stack_check(ctx) || constants->count == MAX_CONSTANTS) {
        return;
    }
    if (e->kind == EXPR_NUMBER && !num_is_zero(e->number) && !num_is_one(e->number)) {
        expr_include(ctx, constants, e);
    }
    for (size_t i = 0; i < e->count; i++) {
        collect_constants(ctx, constants, e->children[i]);
    }
    if (e->kind == EXPR_CALL && e->function != NULL) {
        collect_constants(ctx, constants, function_body(e->function));
    }
}

static const object_list *constants_of(const search *self)
{
    object_list *constants = list_new(self->ctx);
    collect_constants(self->ctx, constants, self->claim->condition);
    collect_constants(self->ctx, constants, self->claim->statement);
    return constants;
}

static void push_with_negative(onag_context *ctx, object_list *numbers, const onag_number *x)
{
    list_push(ctx, numbers, num_neg(ctx, x));
    list_push(ctx, numbers, x);
}

bool try_later_days(search *self)
{
    onag_context *ctx = self->ctx;
    const onag_number *one = num_one(ctx);
    object_list *numbers = list_new(ctx);
    const object_list *constants = constants_of(self);
    list_push(ctx, numbers, num_zero(ctx));
    push_with_negative(ctx, numbers, one);
    push_with_negative(ctx, numbers, num_omega(ctx));
    push_with_negative(ctx, numbers, num_div(ctx, one, num_omega(ctx)));
    push_with_negative(ctx, numbers, num_from_ratio(ctx, 1, 3));
    push_with_negative(ctx, numbers, num_root(ctx, num_from_long(ctx, 2), 2));
    for (size_t i = 0; !failed(ctx) && i < constants->count; i++) {
        const onag_number *x = expr_items(constants)[i]->number;
        push_with_negative(ctx, numbers, x);
        push_with_negative(ctx, numbers, num_add(ctx, x, x));
    }
    list_push(ctx, numbers, num_epsilon(ctx, num_zero(ctx)));
    return !failed(ctx) && try_all(self, numbers, MAX_LATER_CASES, false);
}

/* ---- Along lines ---- */

enum { MAX_LINES = 100 };

/* The simplest value of one variable that refutes the claim, with the others at their `values`.
 * NULL if none is found. */
static const onag_number *solve_for(const search *self, const sign_claim *given,
                                    const onag_number *const *values, size_t moving)
{
    onag_context *ctx = self->ctx;
    const expression *const *variables = self->claim->variables;
    const size_t count = self->claim->variable_count;
    const expression **fixed = pool_array(ctx, count, sizeof *fixed);
    for (size_t i = 0; i < count && fixed != NULL; i++) {
        fixed[i] = i == moving ? variables[i] : expr_number(ctx, values[i]);
    }
    const sign_problem problem = signs_of_claim(
        ctx, expr_replace(ctx, given->statement, variables, fixed, count),
        given->condition != NULL ? expr_replace(ctx, given->condition, variables, fixed, count)
                                 : NULL);
    const onag_number *x = !failed(ctx) && is_on_a_line(&problem)
                               ? simplest_on_line(ctx, &problem, problem.refuted)
                               : NULL;
    return recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED) ? NULL : x;
}

/* A case that is found has its other variables made as simple as they can be, one by one. */
static bool try_line(search *self, const sign_claim *given, const onag_number *const *start,
                     size_t moving)
{
    const size_t count = self->claim->variable_count;
    const onag_number *x = solve_for(self, given, start, moving);
    const onag_number **found = x != NULL ? pool_array(self->ctx, 2 * count, sizeof *found) : NULL;
    if (found == NULL) {
        return false;
    }
    const onag_number **simpler = found + count;
    for (size_t i = 0; i < count; i++) {
        simpler[i] = found[i] = i == moving ? x : start[i];
    }
    for (size_t step = 1; step <= count; step++) {
        const size_t i = (moving + step) % count;
        const onag_number *y = solve_for(self, given, simpler, i);
        simpler[i] = y != NULL ? y : simpler[i];
    }
    return try_case(self, simpler) || try_case(self, found);
}

bool try_lines_through(search *self, const sign_claim *given, const onag_number *const *values)
{
    bool is_refuted = false;
    for (size_t moving = self->claim->variable_count; !is_refuted && moving-- > 0;) {
        const size_t mark = pool_mark(self->ctx);
        is_refuted = !failed(self->ctx) && try_line(self, given, values, moving);
        pool_drain(self->ctx, mark);
    }
    return is_refuted;
}

static bool try_grid(search *self, const sign_claim *given, const object_list *coordinates)
{
    onag_context *ctx = self->ctx;
    const size_t count = self->claim->variable_count;
    const onag_number **values = pool_array(ctx, count + 1, sizeof *values);
    const size_t kinds = failed(ctx) ? 0 : coordinates->count;
    const double points =
        fmin(pow((double)kinds, (double)count), (double)MAX_LINES / (double)count);
    for (size_t point = 0; (double)point < points && !failed(ctx); point++) {
        for (size_t i = 0, digits = point; i < count; i++, digits /= kinds) {
            values[i] = coordinates->items[digits % kinds];
        }
        if (try_lines_through(self, given, values)) {
            return true;
        }
    }
    return false;
}

bool try_lines(search *self, const sign_claim *given)
{
    onag_context *ctx = self->ctx;
    object_list *early = list_new(ctx);
    const onag_number *large = num_omega_power(ctx, num_from_long(ctx, 2));
    const onag_number *const first[] = {num_zero(ctx), num_one(ctx), num_from_long(ctx, -1), large,
                                        num_neg(ctx, large)};
    for (size_t i = 0; i < sizeof first / sizeof *first; i++) {
        list_push(ctx, early, first[i]);
    }
    /* A claim under bounds is nearest to failing just inside them. */
    object_list *edges = list_new(ctx);
    const object_list *constants = constants_of(self);
    const onag_number *step = num_omega_power(ctx, num_neg(ctx, large));
    for (size_t i = 0; !failed(ctx) && i < constants->count; i++) {
        list_push(ctx, edges, num_sub(ctx, expr_items(constants)[i]->number, step));
        list_push(ctx, edges, num_add(ctx, expr_items(constants)[i]->number, step));
    }
    return try_grid(self, given, early) || try_grid(self, given, edges);
}
