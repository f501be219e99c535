#include "calc/prove/prove.h"

#include "calc/check/check.h"
#include "calc/eval/conway.h"
#include "calc/prove/translate.h"

#include <onag/proof.h>

typedef struct written_claim {
    evaluator *ev;
    const node *statement;
    const node *condition; /* or NULL */
    const claim_variable *names;
    size_t count;
    const onag_expression **variables;
    binding *bindings;
} written_claim;

static written_claim read_claim(evaluator *ev, const node *tree, bool has_options)
{
    const bool has_condition = tree->kind == NODE_FILTER;
    written_claim self = {ev, has_condition ? tree->children[1] : tree,
                          has_condition ? tree->children[0] : NULL};
    if (tree->kind == NODE_COMPREHENSION) {
        fail_at(ev, tree, ONAG_SYNTAX,
                "prove is about all numbers: write prove(CLAIM if CONDITION), or try a list with "
                "check(CLAIM for x in LIST)");
    }
    self.names = find_variables(ev, &self.count, tree, has_options);
    self.variables = pool_array(ev->ctx, self.count + 1, sizeof *self.variables);
    self.bindings = pool_array(ev->ctx, self.count + 1, sizeof *self.bindings);
    return self;
}

static translator declare_all(const written_claim *self)
{
    translator reader = {.ev = self->ev};
    for (size_t i = 0; i < self->count && !failed(self->ev->ctx); i++) {
        self->variables[i] = declare_variable(&reader, self->names[i].name);
    }
    return reader;
}

/* ---- Cases ---- */

static void bind_case(const written_claim *self, const onag_number *const *values)
{
    for (size_t i = 0; i < self->count; i++) {
        self->bindings[i] = (binding){self->names[i].name, value_number(self->ev->ctx, values[i]),
                                      self->ev->locals};
        self->ev->locals = &self->bindings[i];
    }
}

/* Values serve, but for a product with a game, which is Conway's as it is in a check. */
static bool is_true(evaluator *ev, const node *tree)
{
    value truth = evaluate_in(ev, &plain_mode, tree);
    if (withdraw(ev, ONAG_DOMAIN)) {
        truth = evaluate_in(ev, &claim_mode, tree);
    }
    return !failed(ev->ctx) && truth.kind != VALUE_BOOLEAN
               ? fail_at(ev, tree, ONAG_SYNTAX, "prove needs a claim, and %s is %s",
                         node_quote(ev->ctx, tree), value_kind_name(truth))
                     .truth
               : to_truth(ev->ctx, truth);
}

static onag_status judge(void *data, bool *refutes, const onag_number *const *values)
{
    const written_claim *self = data;
    evaluator *ev = self->ev;
    const binding *const outer = ev->locals;
    const size_t notes = ev->notes->count;
    bind_case(self, values);
    const bool is_met = self->condition == NULL || is_true(ev, self->condition);
    withdraw(ev, ONAG_DOMAIN);
    *refutes = is_met && !is_true(ev, self->statement);
    ev->locals = outer;
    list_truncate(ev->ctx, ev->notes, notes);
    /* The search may go on, so the failure must leave no place behind. */
    const onag_status status = pending_status(ev->ctx);
    if (status == ONAG_DOMAIN || status == ONAG_UNDECIDED || status == ONAG_UNSUPPORTED) {
        withdraw(ev, status);
    }
    finish(ev->ctx);
    return status;
}

static void note_counterexample(const written_claim *self, const onag_proof *proof)
{
    evaluator *ev = self->ev;
    const onag_number **values = pool_array(ev->ctx, self->count, sizeof *values);
    if (values == NULL) {
        return;
    }
    for (size_t i = 0; i < self->count; i++) {
        values[i] = onag_proof_counterexample(proof, i);
    }
    const binding *const outer_locals = ev->locals;
    const mode *const outer_mode = ev->mode;
    bind_case(self, values);
    ev->mode = &plain_mode;
    note_comparisons(ev, self->statement);
    /* A closed form may have reached a case that the recursion itself cannot. */
    withdraw(ev, ONAG_LIMIT);
    withdraw_trial(ev);
    ev->mode = outer_mode;
    ev->locals = outer_locals;
    keep_counterexample(ev, self->bindings, self->count);
}

/* ---- Proofs ---- */

static void advise_check(const written_claim *self, const node *obstacle)
{
    onag_context *ctx = self->ev->ctx;
    const char *part = obstacle != NULL ? node_quote(ctx, obstacle) : "";
    fail(ctx, ONAG_UNDECIDED, "%s%s%s; check(CLAIM, numbers(4)) tries more cases",
         onag_context_message(ctx), obstacle != NULL ? ", as no method here reasons about " : "",
         part);
}

static const onag_proof *find_proof(written_claim *self)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const binding *const outer = ev->locals;
    translator reader = declare_all(self);
    onag_claim claim = {self->variables, self->count, .judge = judge, .data = self};
    claim.statement = translate_claim(&reader, self->statement);
    const node *obstacle = reader.obstacle;
    /* A condition that cannot be translated is left to the judge: without it the claim says more.
     */
    translator condition_reader = reader;
    if (self->condition != NULL && claim.statement != NULL) {
        claim.condition = translate_claim(&condition_reader, self->condition);
        obstacle = condition_reader.obstacle;
    }
    ev->locals = outer;
    claim.strongest = reader.has_values   ? ONAG_HOLDS_FOR_NUMBERS
                      : reader.has_folded ? ONAG_HOLDS_FOR_GAMES
                                          : ONAG_HOLDS_AS_IDENTITY;
    claim.hides_condition = obstacle != NULL;
    /* A product with a game depends on the form, which a function's result does not keep. */
    if (reader.obstacle != NULL || (reader.has_values && reader.has_games && reader.has_product)) {
        claim.statement = NULL;
    }
    claim.condition = obstacle == NULL ? claim.condition : NULL;
    /* Typical options outside braces are for the prover alone. */
    claim.judge = condition_reader.has_loose_option && obstacle == NULL ? NULL : judge;
    onag_proof *out = NULL;
    const onag_proof *proof =
        failed(ctx) ? NULL : take_object(ctx, onag_prove(ctx, &out, &claim), &out);
    if (withdraw(ev, ONAG_UNDECIDED)) {
        advise_check(self, obstacle);
    }
    if (proof != NULL && onag_proof_get_scope(proof) == ONAG_REFUTED) {
        note_counterexample(self, proof);
    }
    return failed(ctx) ? NULL : proof;
}

value call_prove(const call *call)
{
    onag_context *ctx = call->ctx;
    if (plain_reading(call->ev)->is_watched) {
        add_note(call->ev, "a proof is about all numbers, so it uses the natural operations, even "
                           "inside ord");
    }
    if (call->tree->count > 1) {
        return fail_at(call->ev, call->tree->children[1], ONAG_SYNTAX,
                       "prove takes one claim: write prove(CLAIM if CONDITION), and join several "
                       "conditions or claims with 'and'");
    }
    written_claim self = read_claim(call->ev, call->tree->children[0], false);
    const onag_proof *proof = failed(ctx) ? NULL : find_proof(&self);
    const char *texts[3] = {"", "", ""};
    for (onag_notation notation = 0; notation <= ONAG_LATEX && proof != NULL; notation++) {
        char *out = NULL;
        texts[notation] = take_string(ctx, onag_proof_to_string(ctx, &out, proof, notation), &out);
    }
    return value_report(ctx, texts[ONAG_ASCII], texts[ONAG_UNICODE], texts[ONAG_LATEX]);
}

static bool is_claim(const node *tree)
{
    return tree->kind == NODE_FILTER || (tree->kind >= NODE_COMPARISON && tree->kind <= NODE_OR);
}

static const onag_expression *read_term(const written_claim *self)
{
    const binding *const outer = self->ev->locals;
    translator reader = declare_all(self);
    const onag_expression *term = translate_term(&reader, self->statement);
    self->ev->locals = outer;
    if (reader.obstacle != NULL && !failed(self->ev->ctx)) {
        fail_at(self->ev, self->statement, ONAG_UNSUPPORTED,
                "no definition here lists the typical options of %s",
                node_quote(self->ev->ctx, reader.obstacle));
    }
    return term;
}

void explain_with_variables(evaluator *ev, const char *lines[3], const node *tree)
{
    onag_context *ctx = ev->ctx;
    written_claim self = read_claim(ev, tree, true);
    const onag_proof *proof = !failed(ctx) && is_claim(tree) ? find_proof(&self) : NULL;
    const onag_expression *term = !failed(ctx) && !is_claim(tree) ? read_term(&self) : NULL;
    for (onag_notation notation = 0; notation <= ONAG_LATEX && !failed(ctx); notation++) {
        char *out = NULL;
        const onag_status status = proof != NULL
                                       ? onag_proof_explain(ctx, &out, proof, notation)
                                       : onag_expression_explain(ctx, &out, term, notation);
        lines[notation] = take_string(ctx, status, &out);
    }
}
