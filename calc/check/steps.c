/* Translating a claim into the steps of onag_form_check, or those of onag_cut_check if it is
 * about numbers of which some are born late. */
#include "base/budget.h"
#include "base/memory.h"
#include "calc/check/check.h"
#include "calc/eval/conway.h"
#include "calc/value/compare.h"

/* The cuts of a longer list are not all held at once, but made case by case. */
enum { MAX_CUTS = 1 << 11 };

/* A function here that returns a step returns anything once `is_possible` is false. */
typedef struct translation {
    evaluator *ev;
    const claim_variable *variables; /* which are the first steps */
    size_t variable_count;
    onag_step *steps;
    size_t count;
    size_t capacity;
    bool is_possible;
    value_list *operands; /* of the constants and variables, in order */
    bool has_cuts;
} translation;

static size_t give_up(translation *self)
{
    self->is_possible = false;
    return 0;
}

static size_t push_step(translation *self, onag_step step)
{
    if (!mem_reserve(self->ev->ctx, &self->steps, &self->capacity, self->count + 1, sizeof step)) {
        return give_up(self);
    }
    self->steps[self->count] = step;
    return self->count++;
}

static size_t apply(translation *self, onag_step_kind kind, size_t first, size_t second)
{
    return push_step(self, (onag_step){.kind = kind, .first = first, .second = second});
}

static size_t push_values(translation *self, onag_step_kind kind, const value *values, size_t count)
{
    onag_context *ctx = self->ev->ctx;
    onag_form *forms = pool_array(ctx, count, sizeof *forms);
    for (size_t i = 0; i < count; i++) {
        const size_t mark = pool_mark(ctx);
        /* The cut of a late number is not made until the whole claim is known to need it. */
        const bool is_late = values[i].kind == VALUE_NUMBER && !is_short(ctx, values[i]);
        const value form = is_late ? values[i] : as_form(ctx, values[i]);
        self->has_cuts |= form.kind != VALUE_FORM;
        value_list_push(ctx, self->operands, form);
        pool_drain(ctx, mark);
        if ((!is_late && form.kind != VALUE_FORM && form.kind != VALUE_CUT) ||
            (self->has_cuts && count > MAX_CUTS) || !budget_poll(ctx)) {
            return give_up(self);
        }
        forms[i] = form.form;
    }
    return push_step(self, (onag_step){.kind = kind, .forms = forms, .form_count = count});
}

static size_t push_constant(translation *self, value constant)
{
    return push_values(self, ONAG_STEP_CONSTANT, &constant, 1);
}

/* ---- Terms ---- */

static bool varies(const translation *self, const node *tree)
{
    for (size_t i = 0; i < self->variable_count; i++) {
        if (node_mentions(self->ev->ctx, tree, self->variables[i].name)) {
            return true;
        }
    }
    return false;
}

static size_t translate_term(translation *self, const node *tree);

/* A later variable hides an earlier one of the same name. */
static size_t translate_variable(const translation *self, const symbol *name)
{
    size_t index = self->variable_count - 1;
    while (index > 0 && self->variables[index].name != name) {
        index--;
    }
    return index;
}

static size_t translate_sum(translation *self, const node *tree)
{
    size_t sum = translate_term(self, tree->children[0]);
    for (size_t i = 1; i < tree->count; i++) {
        const node *written = tree->children[i];
        size_t term = is_suffix(written) ? give_up(self) : translate_term(self, written);
        term = written->join == OP_SUBTRACT ? apply(self, ONAG_STEP_NEG, term, 0) : term;
        sum = apply(self, ONAG_STEP_ADD, sum, term);
    }
    return sum;
}

static size_t translate_operand(translation *self, const node *product, size_t first)
{
    const size_t end = operand_end(product, first);
    if (end == first + 1) {
        return translate_term(self, product->children[first]);
    }
    for (size_t i = first; i < end; i++) {
        if (varies(self, product->children[i])) {
            return give_up(self);
        }
    }
    return push_constant(self, product_operand(self->ev, product, first));
}

static size_t translate_product(translation *self, const node *tree)
{
    size_t product = translate_operand(self, tree, 0);
    for (size_t i = operand_end(tree, 0); i < tree->count; i = operand_end(tree, i)) {
        product = apply(self, ONAG_STEP_MUL, product, translate_operand(self, tree, i));
    }
    return product;
}

static size_t translate_power(translation *self, const node *tree)
{
    size_t factors = 0;
    if (varies(self, tree->children[1]) || !is_repeated_product(self->ev, &factors, tree) ||
        factors == 0) {
        return give_up(self);
    }
    const size_t base = translate_term(self, tree->children[0]);
    size_t product = base;
    for (size_t i = 1; i < factors; i++) {
        product = apply(self, ONAG_STEP_MUL, product, base);
    }
    return product;
}

static size_t translate_call(translation *self, const node *tree)
{
    const builtin *function = unary_builtin(self->ev, tree);
    return function != NULL && function->step != ONAG_STEP_CONSTANT
               ? apply(self, function->step, translate_term(self, tree->children[0]), 0)
               : give_up(self);
}

static size_t translate_term(translation *self, const node *tree)
{
    if (!self->is_possible || !stack_check(self->ev->ctx)) {
        return give_up(self);
    }
    if (!varies(self, tree)) {
        return push_constant(self, evaluate(self->ev, tree));
    }
    switch (tree->kind) {
    case NODE_NAME:
        return translate_variable(self, tree->name);
    case NODE_NEGATE:
        return apply(self, ONAG_STEP_NEG, translate_term(self, tree->children[0]), 0);
    case NODE_SUM:
        return translate_sum(self, tree);
    case NODE_PRODUCT:
        return translate_product(self, tree);
    case NODE_POWER:
        return translate_power(self, tree);
    case NODE_CALL:
        return translate_call(self, tree);
    default:
        return give_up(self);
    }
}

/* ---- Truths ---- */

static size_t translate_comparison(translation *self, const node *tree)
{
    size_t left = translate_term(self, tree->children[0]);
    size_t all = 0;
    for (size_t i = 1; i < tree->count; i++) {
        const operation op = tree->children[i]->join;
        const size_t right = translate_term(self, tree->children[i]);
        onag_step link = {.kind = ONAG_STEP_IDENTICAL, .first = left, .second = right};
        if (op != OP_IDENTICAL) {
            link.kind = ONAG_STEP_RELATED;
            link.relations = accepted_relations(op);
        }
        const size_t step = push_step(self, link);
        all = i == 1 ? step : apply(self, ONAG_STEP_AND, all, step);
        left = right;
    }
    return all;
}

static size_t translate_truth(translation *self, const node *tree)
{
    if (tree->kind == NODE_COMPARISON) {
        return translate_comparison(self, tree);
    }
    if ((tree->kind != NODE_NOT && tree->kind != NODE_AND && tree->kind != NODE_OR) ||
        !stack_check(self->ev->ctx)) {
        return give_up(self);
    }
    size_t truth = translate_truth(self, tree->children[0]);
    for (size_t i = 1; i < tree->count; i++) {
        truth = apply(self, tree->kind == NODE_AND ? ONAG_STEP_AND : ONAG_STEP_OR, truth,
                      translate_truth(self, tree->children[i]));
    }
    return tree->kind == NODE_NOT ? apply(self, ONAG_STEP_NOT, truth, 0) : truth;
}

/* The claim under the conditions that follow the variables from `index` on. A condition sees only
 * the variables before it. */
static size_t translate_claim(translation *self, const node *claim, size_t index, size_t count)
{
    if (index == count || !stack_check(self->ev->ctx)) {
        return translate_truth(self, claim);
    }
    size_t truth = translate_claim(self, claim, index + 1, count);
    const claim_variable *variable = &self->variables[index];
    self->variable_count = index + 1;
    for (size_t i = variable->filter_count; i-- > 0;) {
        truth = apply(self, ONAG_STEP_GIVEN,
                      translate_truth(self, variable->filters[i]->children[0]), truth);
    }
    return truth;
}

/* Whether the claim has arithmetic, and nothing that only short games have. */
static bool suits_cuts(const translation *self)
{
    bool has_arithmetic = false;
    for (size_t i = 0; i < self->count; i++) {
        const onag_step_kind kind = self->steps[i].kind;
        if (kind == ONAG_STEP_IDENTICAL ||
            (kind >= ONAG_STEP_VALUE && kind != ONAG_STEP_BIRTHDAY && kind < ONAG_STEP_RELATED)) {
            return false;
        }
        has_arithmetic |= kind >= ONAG_STEP_NEG && kind <= ONAG_STEP_MUL;
    }
    return has_arithmetic;
}

/* The way of checking is chosen for the whole lists, so that every shard goes the same way. Only
 * then is each variable left with its share, among the cuts too if there are any. Returns how many
 * operands remain. */
static size_t keep_shares(translation *self, size_t variable_count, const onag_cut **cuts)
{
    size_t read = 0;
    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++) {
        onag_step *step = &self->steps[i];
        const share tried =
            i < variable_count ? self->variables[i].tried : share_of(ONLY_SHARD, step->form_count);
        for (size_t k = 0; cuts != NULL && k < tried.count; k++) {
            cuts[kept + k] = cuts[read + tried.first + k];
        }
        read += step->form_count;
        kept += tried.count;
        step->forms = tried.count > 0 ? step->forms + tried.first : NULL;
        step->form_count = tried.count;
    }
    return kept;
}

static void check_cuts(translation *self, size_t variable_count, onag_verdict *verdict)
{
    onag_context *ctx = self->ev->ctx;
    const size_t count = self->operands->count;
    const onag_cut **cuts = pool_array(ctx, count, sizeof(onag_cut *));
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        const value form = as_form(ctx, self->operands->items[i]);
        onag_cut *out = NULL;
        cuts[i] = form.kind == VALUE_FORM
                      ? take_cut(ctx, onag_cut_from_form(ctx, &out, form.form), &out).cut
                      : form.cut;
    }
    if (!failed(ctx)) {
        const size_t kept = keep_shares(self, variable_count, cuts);
        succeeded(ctx, onag_cut_check(ctx, verdict, self->steps, self->count, cuts, kept));
    }
}

bool check_by_steps(evaluator *ev, onag_verdict *verdict, const node *claim,
                    const claim_variable *variables, size_t variable_count)
{
    onag_context *ctx = ev->ctx;
    if (failed(ctx)) {
        return false;
    }
    const size_t mark = pool_mark(ctx);
    translation self = {ev, variables, variable_count,      NULL, 0,
                        0,  true,      value_list_new(ctx), false};
    for (size_t i = 0; i < variable_count && self.is_possible; i++) {
        push_values(&self, ONAG_STEP_VARIABLE, variables[i].values->items,
                    variables[i].values->count);
    }
    translate_claim(&self, claim, 0, variable_count);
    self.is_possible &= !self.has_cuts || suits_cuts(&self);
    if (self.is_possible && self.has_cuts) {
        check_cuts(&self, variable_count, verdict);
    }
    if (failed(ctx)) {
        /* What has no value is an error only in a case that reaches it, which is then named. */
        withdraw_trial(ev);
        give_up(&self);
    } else if (self.is_possible && !self.has_cuts) {
        keep_shares(&self, variable_count, NULL);
        succeeded(ctx, onag_form_check(ctx, verdict, self.steps, self.count));
    }
    mem_free(ctx, self.steps);
    pool_drain(ctx, mark);
    return self.is_possible && !failed(ctx);
}
