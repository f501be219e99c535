#include "calc/check/check.h"

#include "base/budget.h"
#include "calc/eval/conway.h"

#include <inttypes.h>

typedef struct checker {
    evaluator *ev;
    const node *claim;
    claim_variable *variables;
    binding *bindings; /* one for each variable */
    size_t count;
    uint64_t cases;
    uint64_t passed; /* of `total` choices, tried or left out */
    uint64_t total;
    /* What ends the search: a report, or in a survey an item that is no ordinal. */
    value counterexample;
    bool is_survey; /* the cases are only looked at, and the claim is not tried */
    bool is_cantor; /* the operations are Cantor's */
} checker;

/* ---- Reports ---- */

static const char *describe_case(const checker *self, const char *heading, onag_notation notation)
{
    text_buffer text = text_start(self->ev->ctx);
    for (size_t i = 0; i < self->count; i++) {
        text_append(&text, i == 0 ? heading : ", ");
        if (notation == ONAG_LATEX) {
            write_latex_name(&text, symbol_name(self->bindings[i].name));
        } else {
            text_append(&text, symbol_name(self->bindings[i].name));
        }
        text_append(&text, " = ");
        value_write(&text, self->bindings[i].value, notation);
    }
    return text_to_pool(&text);
}

static void note_sides(evaluator *ev, const node *comparison)
{
    onag_context *ctx = ev->ctx;
    value left = evaluate_compared(ev, comparison, 0);
    bool goes_on = true;
    for (size_t i = 1; i < comparison->count && goes_on; i++) {
        const node *written = comparison->children[i];
        const value right = evaluate_compared(ev, comparison, i);
        const bool by_form = written->join == OP_IDENTICAL;
        add_note(ev, "%s is %s, and %s is %s", node_quote(ctx, comparison->children[i - 1]),
                 value_quote(ctx, by_form ? as_form(ev->ctx, left) : value_plain(ctx, left)),
                 node_quote(ctx, written),
                 value_quote(ctx, by_form ? as_form(ev->ctx, right) : value_plain(ctx, right)));
        goes_on = holds(ev, written->join, left, right);
        left = right;
    }
}

void note_comparisons(evaluator *ev, const node *tree)
{
    if (tree->kind == NODE_COMPARISON) {
        note_sides(ev, tree);
    } else if (tree->kind == NODE_IF) {
        const bool is_met = to_truth(ev->ctx, evaluate(ev, tree->children[0]));
        note_comparisons(ev, tree->children[is_met ? 1 : 2]);
    } else if (tree->kind == NODE_NOT || tree->kind == NODE_AND || tree->kind == NODE_OR) {
        bool goes_on = true;
        for (size_t i = 0; i < tree->count && goes_on && stack_check(ev->ctx); i++) {
            note_comparisons(ev, tree->children[i]);
            goes_on =
                to_truth(ev->ctx, evaluate(ev, tree->children[i])) == (tree->kind == NODE_AND);
        }
    }
}

void keep_counterexample(evaluator *ev, const binding *bindings, size_t count)
{
    onag_context *ctx = ev->ctx;
    value_list *pairs = value_list_new(ctx);
    for (size_t i = 0; i < count; i++) {
        value_list *pair = value_list_new(ctx);
        value_list_push(ctx, pair, value_text(ctx, symbol_name(bindings[i].name)));
        value_list_push(ctx, pair, bindings[i].value);
        value_list_push(ctx, pairs, value_of_list(ctx, pair));
    }
    object_assign(ctx, (void *)&ev->counterexample, pairs);
}

static void report_counterexample(checker *self)
{
    keep_counterexample(self->ev, self->bindings, self->count);
    note_comparisons(self->ev, self->claim);
    self->counterexample = value_report(self->ev->ctx, describe_case(self, "fails: ", ONAG_ASCII),
                                        describe_case(self, "fails: ", ONAG_UNICODE),
                                        describe_case(self, "\\text{fails: } ", ONAG_LATEX));
}

static value report_verdict(const checker *self)
{
    if (self->counterexample.kind != VALUE_NONE) {
        return self->counterexample;
    }
    if (self->cases == 0) {
        fail(self->ev->ctx, ONAG_DOMAIN, "there is no case to check");
    }
    char verdict[64];
    (void)snprintf(verdict, sizeof verdict, "holds: %" PRIu64 " cases", self->cases);
    return value_text(self->ev->ctx, verdict);
}

/* Adds the case to the message of the pending failure. */
static void blame_case(const checker *self)
{
    onag_context *ctx = self->ev->ctx;
    if (pending_status(ctx) != ONAG_LIMIT) {
        const onag_status status = finish(ctx);
        const char *where = describe_case(self, "", ONAG_ASCII);
        fail(ctx, status, "%s (in the case %s)", onag_context_message(ctx), where);
    }
}

/* ---- One case after another ---- */

/* Under ord, a list that only one reading gives a value has that value. */
static const value_list *evaluate_source(const checker *self, const node *source)
{
    evaluator *ev = self->ev;
    value list = evaluate_in(ev, self->is_cantor ? &ordinal_mode : &plain_mode, source);
    if ((self->is_cantor || self->is_survey) && withdraw(ev, ONAG_DOMAIN)) {
        list = evaluate_in(ev, self->is_cantor ? &plain_mode : &ordinal_mode, source);
    }
    const value_list *values = to_list(ev->ctx, list);
    locate(ev, source->at);
    return values;
}

static bool is_true(evaluator *ev, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    const bool truth = to_truth(ev->ctx, evaluate(ev, tree));
    locate(ev, tree->at);
    pool_drain(ev->ctx, mark);
    return truth;
}

static bool passes_filters(evaluator *ev, const claim_variable *variable)
{
    size_t passed = 0;
    while (passed < variable->filter_count && is_true(ev, variable->filters[passed]->children[0])) {
        passed++;
    }
    return passed == variable->filter_count;
}

/* The choices for the variables from `index` on, conditions apart; 0 if not known beforehand. */
static uint64_t count_cases(const checker *self, size_t index, shard part)
{
    double cases = 1;
    for (size_t i = index; i < self->count; i++) {
        const value_list *values = self->variables[i].values;
        const share tried = share_of(part, values != NULL ? values->count : 0);
        cases *= (double)tried.count;
        part = tried.within;
    }
    if (cases > (double)ONAG_MAX_CASES) {
        fail(self->ev->ctx, ONAG_LIMIT, "past the limit of 2^40 cases for a check");
    }
    return failed(self->ev->ctx) || part.index > 0 ? 0 : (uint64_t)cases;
}

/* A search within a case reports progress of its own, and then ends the report. */
static void advance(checker *self, uint64_t choices)
{
    onag_context *ctx = self->ev->ctx;
    uint64_t done = 0;
    uint64_t total = 0;
    if (!self->is_survey && onag_context_progress(ctx, &done, &total) == NULL) {
        progress_start(ctx, "cases", self->total);
        progress_advance(ctx, self->passed);
    }
    self->passed += choices;
    progress_advance(ctx, choices);
}

static void try_case(checker *self)
{
    const bool is_met = is_true(self->ev, self->claim);
    if (failed(self->ev->ctx)) {
        blame_case(self);
    } else if (!is_met) {
        report_counterexample(self);
    }
    self->cases++;
    advance(self, 1);
}

static bool is_ordinal(onag_context *ctx, value v)
{
    return v.kind == VALUE_ORDINAL ||
           (v.kind == VALUE_NUMBER && number_has_class(ctx, v.number, ONAG_ORDINAL));
}

static void survey_case(checker *self)
{
    for (size_t i = 0; i < self->count && self->counterexample.kind == VALUE_NONE; i++) {
        if (!is_ordinal(self->ev->ctx, self->bindings[i].value)) {
            self->counterexample = self->bindings[i].value;
        }
    }
}

/* Gives values to the variables from `index` on. `values` is the list of the variable before. */
static void try_cases(checker *self, size_t index, const value_list *values, shard part)
{
    evaluator *ev = self->ev;
    if (index == self->count) {
        if (part.index == 0) {
            (self->is_survey ? survey_case : try_case)(self);
        }
        return;
    }
    const size_t mark = pool_mark(ev->ctx);
    const claim_variable *variable = &self->variables[index];
    if (variable->values != NULL) {
        values = variable->values;
    } else if (index == 0 || variable[-1].source != variable->source) {
        values = evaluate_source(self, variable->source);
    }
    ev->locals = &self->bindings[index];
    const share tried = share_of(part, failed(ev->ctx) ? 0 : values->count);
    for (size_t i = 0;
         stack_check(ev->ctx) && i < tried.count && self->counterexample.kind == VALUE_NONE; i++) {
        self->bindings[index].value = values->items[tried.first + i];
        if (passes_filters(ev, variable)) {
            try_cases(self, index + 1, values, tried.within);
        } else {
            advance(self, count_cases(self, index + 1, tried.within));
        }
    }
    ev->locals = self->bindings[index].outer;
    self->counterexample = value_keep(ev->ctx, mark, self->counterexample);
}

/* ---- All cases ---- */

static void report_case(checker *self, uint64_t number)
{
    for (size_t i = self->count; i-- > 0;) {
        const share tried = self->variables[i].tried;
        self->bindings[i].value =
            self->variables[i].values->items[tried.first + number % tried.count];
        number /= tried.count;
    }
    self->ev->locals = &self->bindings[self->count - 1];
    report_counterexample(self);
    self->ev->locals = self->bindings[0].outer;
}

static void make_bindings(checker *self)
{
    evaluator *ev = self->ev;
    self->bindings = pool_array(ev->ctx, self->count, sizeof *self->bindings);
    for (size_t i = 0; i < self->count && !failed(ev->ctx); i++) {
        self->bindings[i].name = self->variables[i].name;
        self->bindings[i].outer = i == 0 ? ev->locals : &self->bindings[i - 1];
    }
}

/* An item in some case that is no ordinal; NO_VALUE, with no failure, if there is none. */
static value find_other_than_ordinal(checker *self)
{
    evaluator *ev = self->ev;
    value found = NO_VALUE;
    bool are_fixed = true;
    bool has_filter = false;
    for (size_t i = 0; i < self->count && !failed(ev->ctx); i++) {
        const value_list *values = self->variables[i].values;
        are_fixed = are_fixed && values != NULL;
        has_filter = has_filter || self->variables[i].filter_count > 0;
        for (size_t k = 0; values != NULL && k < values->count && found.kind == VALUE_NONE &&
                           budget_poll(ev->ctx);
             k++) {
            found = is_ordinal(ev->ctx, values->items[k]) ? found : values->items[k];
        }
    }
    if (failed(ev->ctx) || (are_fixed && (!has_filter || found.kind == VALUE_NONE))) {
        return found;
    }
    const mode *const outer = ev->mode;
    ev->mode = &claim_mode;
    try_cases(self, 0, NULL, ONLY_SHARD);
    ev->mode = outer;
    /* A condition may have a meaning for ordinals alone; the check itself will show. */
    const value result = failed(ev->ctx) ? found : self->counterexample;
    withdraw_trial(ev);
    return result;
}

/* False if the cases must be tried one after another. */
static bool try_at_once(checker *self, shard part)
{
    if (count_cases(self, 0, ONLY_SHARD) == 0 || self->is_cantor) {
        return false;
    }
    for (size_t i = 0; i < self->count; i++) {
        self->variables[i].tried = share_of(part, self->variables[i].values->count);
        part = self->variables[i].tried.within;
    }
    if (part.index > 0) {
        return true;
    }
    onag_verdict verdict = {0};
    if (!check_by_steps(self->ev, &verdict, self->claim, self->variables, self->count)) {
        return false;
    }
    if (verdict.holds) {
        self->cases = verdict.cases;
    } else {
        report_case(self, verdict.counterexample);
    }
    return true;
}

static void run_check(checker *self, shard part)
{
    evaluator *ev = self->ev;
    if (self->claim == NULL || failed(ev->ctx)) {
        return;
    }
    const mode *const outer = ev->mode;
    ev->mode = self->is_cantor ? &ordinal_mode : &claim_mode;
    if (!try_at_once(self, part)) {
        self->total = count_cases(self, 0, part);
        progress_start(ev->ctx, "cases", self->total);
        try_cases(self, 0, NULL, part);
        progress_start(ev->ctx, NULL, 0);
    }
    ev->mode = outer;
}

/* ---- The two ways to write it ---- */

static bool mentions_variable(const checker *self, const node *tree)
{
    for (size_t i = 0; i < self->count; i++) {
        if (node_mentions(self->ev->ctx, tree, self->variables[i].name)) {
            return true;
        }
    }
    return false;
}

static void declare_variables(checker *self, const node *each)
{
    const node *source = each->children[0];
    const value_list *values =
        mentions_variable(self, source) ? NULL : evaluate_source(self, source);
    for (size_t i = 1; i < each->count; i++) {
        self->variables[self->count++] =
            (claim_variable){.name = each->children[i]->name, .values = values, .source = source};
    }
}

static void read_long_form(checker *self, const node *tree)
{
    size_t most = 0;
    for (size_t i = 1; i < tree->count; i++) {
        most += tree->children[i]->count - 1;
    }
    self->claim = tree->children[0];
    self->variables = pool_array(self->ev->ctx, most, sizeof *self->variables);
    for (size_t i = 1; i < tree->count && !failed(self->ev->ctx); i++) {
        if (tree->children[i]->kind == NODE_EACH) {
            declare_variables(self, tree->children[i]);
        } else if (self->variables[self->count - 1].filter_count++ == 0) {
            self->variables[self->count - 1].filters = &tree->children[i];
        }
    }
}

static void read_short_form(checker *self, const node *const *arguments)
{
    const node *claim = arguments[0];
    const bool has_condition = claim->kind == NODE_FILTER;
    self->claim = has_condition ? claim->children[1] : claim;
    self->variables = find_variables(self->ev, &self->count, claim, false);
    const value_list *values = evaluate_source(self, arguments[1]);
    for (size_t i = 0; i < self->count && !failed(self->ev->ctx); i++) {
        self->variables[i].values = values;
        self->variables[i].filters = arguments;
        self->variables[i].filter_count = has_condition && i + 1 == self->count;
    }
}

static checker read_check(const call *call, checker self)
{
    const node *first = call->tree->children[0];
    self.ev = call->ev;
    if (call->count == 2) {
        read_short_form(&self, call->tree->children);
    } else if (first->kind == NODE_COMPREHENSION) {
        read_long_form(&self, first);
    } else {
        fail_at(call->ev, first, ONAG_SYNTAX,
                "check needs cases: write check(CLAIM, LIST) or check(CLAIM for x in LIST)");
    }
    make_bindings(&self);
    return self;
}

/* Under ord, a claim about ordinals is a claim about Cantor's operations. */
static bool is_about_ordinals(const call *call)
{
    if (!plain_reading(call->ev)->is_watched) {
        return false;
    }
    checker survey = read_check(call, (checker){.is_survey = true});
    const value other = find_other_than_ordinal(&survey);
    if (other.kind != VALUE_NONE) {
        add_note(call->ev,
                 "%s is no ordinal, so this checks the natural operations, even inside ord",
                 value_quote(call->ctx, other));
    }
    return other.kind == VALUE_NONE;
}

static checker prepare_check(const call *call)
{
    return read_check(call, (checker){.is_cantor = is_about_ordinals(call)});
}

value call_check(const call *call)
{
    checker self = prepare_check(call);
    run_check(&self, ONLY_SHARD);
    return failed(call->ctx) ? NO_VALUE : report_verdict(&self);
}

/* A count of cases can be too large for a long, but not for a double. */
static value value_of_cases(onag_context *ctx, uint64_t cases)
{
    mpz_t count;
    mpz_init_set_d(count, (double)cases);
    const value result = value_integer(ctx, count);
    mpz_clear(count);
    return result;
}

value try_shard(const call *call, shard part)
{
    checker self = prepare_check(call);
    run_check(&self, part);
    return self.counterexample.kind != VALUE_NONE ? self.counterexample
                                                  : value_of_cases(call->ctx, self.cases);
}

value measure_check(const call *call)
{
    const checker self = prepare_check(call);
    return failed(call->ctx) ? NO_VALUE
                             : value_of_cases(call->ctx, count_cases(&self, 0, ONLY_SHARD));
}
