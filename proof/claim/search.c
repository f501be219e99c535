/* Looking for a counterexample. Each is confirmed by evaluating the claim. */
#include "proof/claim/claim.h"

#include "base/budget.h"

#include <math.h>
#include <onag/tree.h>

enum { LAST_DAY = 7, LAST_DAY_OF_FORMS = 4, MAX_LATER_CASES = 3000, MAX_CONSTANTS = 4 };

static bool refutes(const search *self, const onag_number *const *values)
{
    onag_context *ctx = self->ctx;
    const onag_claim *claim = self->claim;
    bool is_refuted = false;
    if (claim->judge != NULL) {
        return succeeded(ctx, claim->judge(claim->data, &is_refuted, values)) && is_refuted;
    }
    const size_t count = claim->variable_count;
    const expression **constants = pool_array(ctx, count + 1, sizeof *constants);
    for (size_t i = 0; i < count && constants != NULL; i++) {
        constants[i] = expr_number(ctx, values[i]);
    }
    if (claim->condition != NULL &&
        !is_true_claim(ctx,
                       expr_replace(ctx, claim->condition, claim->variables, constants, count))) {
        recover(ctx, ONAG_DOMAIN);
        return false;
    }
    return !is_true_claim(
               ctx, expr_replace(ctx, claim->statement, claim->variables, constants, count)) &&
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

bool try_early_days(search *self, size_t most_cases)
{
    onag_context *ctx = self->ctx;
    const expression *statement = self->claim->statement;
    const size_t last = statement == NULL || is_algebraic(statement) ? LAST_DAY : LAST_DAY_OF_FORMS;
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
    object_list *constants = list_new(ctx);
    list_push(ctx, numbers, num_zero(ctx));
    push_with_negative(ctx, numbers, one);
    push_with_negative(ctx, numbers, num_omega(ctx));
    push_with_negative(ctx, numbers, num_div(ctx, one, num_omega(ctx)));
    push_with_negative(ctx, numbers, num_from_ratio(ctx, 1, 3));
    push_with_negative(ctx, numbers, num_root(ctx, num_from_long(ctx, 2), 2));
    const expression *const parts[] = {self->claim->condition, self->claim->statement};
    for (size_t i = 0; i < 2; i++) {
        if (parts[i] != NULL) {
            expr_collect(ctx, constants, parts[i], KIND_SET(EXPR_NUMBER));
        }
    }
    for (size_t i = 0, taken = 0; !failed(ctx) && i < constants->count && taken < MAX_CONSTANTS;
         i++) {
        const onag_number *x = expr_items(constants)[i]->number;
        if (!num_is_zero(x) && !num_is_one(x)) {
            push_with_negative(ctx, numbers, x);
            push_with_negative(ctx, numbers, num_add(ctx, x, x));
            taken++;
        }
    }
    return !failed(ctx) && try_all(self, numbers, MAX_LATER_CASES, false);
}

/* ---- Along lines ---- */

enum { MAX_LINES = 100 };

/* Solves for one variable, with the others at their `values`. */
static bool try_line(search *self, const sign_claim *given, const onag_number **values,
                     size_t moving)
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
    const onag_number *before = values[moving];
    values[moving] = !failed(ctx) && is_on_a_line(&problem)
                         ? simplest_on_line(ctx, &problem, problem.refuted)
                         : NULL;
    const bool is_refuted = !recover(ctx, ONAG_UNSUPPORTED) && !recover(ctx, ONAG_UNDECIDED) &&
                            values[moving] != NULL && try_case(self, values);
    values[moving] = before;
    return is_refuted;
}

bool try_lines_through(search *self, const sign_claim *given, const onag_number **values)
{
    bool is_refuted = false;
    for (size_t moving = self->claim->variable_count; !is_refuted && moving-- > 0;) {
        const size_t mark = pool_mark(self->ctx);
        is_refuted = !failed(self->ctx) && try_line(self, given, values, moving);
        pool_drain(self->ctx, mark);
    }
    return is_refuted;
}

bool try_lines(search *self, const sign_claim *given)
{
    onag_context *ctx = self->ctx;
    const size_t count = self->claim->variable_count;
    const onag_number *large = num_omega_power(ctx, num_from_long(ctx, 2));
    const onag_number *const early[] = {num_zero(ctx), num_one(ctx), num_from_long(ctx, -1), large,
                                        num_neg(ctx, large)};
    const size_t kinds = sizeof early / sizeof *early;
    const onag_number **values = pool_array(ctx, count + 1, sizeof *values);
    const double points =
        fmin(pow((double)kinds, (double)count), (double)MAX_LINES / (double)count);
    for (size_t point = 0; (double)point < points && !failed(ctx); point++) {
        for (size_t i = 0, digits = point; i < count; i++, digits /= kinds) {
            values[i] = early[digits % kinds];
        }
        if (try_lines_through(self, given, values)) {
            return true;
        }
    }
    return false;
}
