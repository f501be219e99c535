/* onag_prove: the methods in turn, the cheap ones first. */
#include "proof/claim/claim.h"

#include "base/budget.h"

enum { FIRST_CASES = 50, ALL_EARLY_CASES = 4000 };

typedef struct prover {
    onag_context *ctx;
    theory known;
    onag_proof *proof;
    search cases;
    sign_claim open;       /* the parts not yet proved; no statement once there are none */
    text_buffer no_solver; /* the error, kept while there may yet be a counterexample */
} prover;

/* Whether a method gave up. Then the others may go on. */
static bool gave_up(prover *self)
{
    if (recover(self->ctx, ONAG_IO)) {
        text_truncate(&self->no_solver, 0);
        text_append(&self->no_solver, onag_context_message(self->ctx));
        return true;
    }
    return recover(self->ctx, ONAG_UNSUPPORTED) || recover(self->ctx, ONAG_UNDECIDED);
}

/* ---- Identities ---- */

typedef bool method_fn(theory *known, onag_proof *proof, const expression *claim);

/* What is left of a conjunction once the method has proved what it can; NULL if nothing is. */
static const expression *unproved_parts(prover *self, method_fn *method, const expression *claim)
{
    if (claim == NULL || !stack_check(self->ctx)) {
        return claim;
    }
    if (claim->kind != EXPR_AND) {
        const bool is_proved = method(&self->known, self->proof, claim);
        return !gave_up(self) && is_proved ? NULL : claim;
    }
    const expression *first = unproved_parts(self, method, claim->children[0]);
    const expression *second = unproved_parts(self, method, claim->children[1]);
    return first == NULL    ? second
           : second == NULL ? first
                            : expr_binary(self->ctx, EXPR_AND, first, second);
}

static bool proves_all(prover *self, method_fn *method)
{
    self->open.statement = unproved_parts(self, method, self->open.statement);
    return self->open.statement == NULL && !failed(self->ctx);
}

static bool prove_definition(theory *known, onag_proof *proof, const expression *claim)
{
    if (is_algebraic(claim)) {
        return false;
    }
    /* Calls give simplest forms, which are identical when they are equal. */
    if (claim->kind == EXPR_IDENTICAL && claim->children[0]->kind == EXPR_CALL &&
        claim->children[1]->kind == EXPR_CALL) {
        claim = expr_relation(known->ctx, claim->children[0], IS_EQUAL, claim->children[1]);
    }
    return prove_equation(known, proof, claim);
}

/* A closed form is only equal to its call, so it stays out of what depends on forms. */
static const expression *close_calls(onag_context *ctx, const expression *part, const void *known)
{
    (void)ctx;
    const bool is_product = part->kind == EXPR_MUL || part->kind == EXPR_POWER;
    if (part->kind == EXPR_IDENTICAL || part->kind == EXPR_BRACES ||
        (is_product && (expr_holds(part, EXPR_FORM) || expr_holds(part, EXPR_BRACES)))) {
        return part;
    }
    return part->kind == EXPR_CALL ? with_closed_forms(known, part) : NULL;
}

static bool proves_by_closed_forms(prover *self)
{
    onag_context *ctx = self->ctx;
    const expression **const parts[] = {&self->open.statement, &self->open.condition};
    for (size_t i = 0; i < 2; i++) {
        if (expr_holds(*parts[i], EXPR_CALL)) {
            find_closed_forms(&self->known, self->proof, *parts[i]);
            gave_up(self);
        }
    }
    if (failed(ctx) || self->known.functions->count == 0) {
        return false;
    }
    const sign_claim written = self->open;
    for (size_t i = 0; i < 2; i++) {
        if (*parts[i] != NULL) {
            *parts[i] = expr_change(ctx, *parts[i], close_calls, &self->known);
        }
    }
    if (self->open.statement != written.statement) {
        add_line(ctx, self->proof->lines, "so it remains to show @", self->open.statement);
    }
    if (proves_all(self, prove_from_laws) || proves_all(self, prove_definition)) {
        return true;
    }
    if (is_algebraic(self->open.statement)) {
        return false;
    }
    /* A definition that calls others is matched as it was written. */
    const sign_claim closed = self->open;
    self->open = written;
    if (proves_all(self, prove_definition)) {
        return true;
    }
    self->open = closed;
    return false;
}

/* ---- Order ---- */

static bool record_transfer(prover *self, const sign_problem *problem, const char *reason)
{
    onag_context *ctx = self->ctx;
    object_list *terms = list_new(ctx);
    for (size_t i = 0; i < problem->polynomials->count; i++) {
        list_push(ctx, terms, polynomial_to_term(ctx, problem->polynomials->items[i]));
    }
    if (self->open.condition != NULL) {
        add_line(ctx, self->proof->lines, "to show @ if @", self->open.statement,
                 self->open.condition);
    } else {
        add_line(ctx, self->proof->lines, "to show @", self->open.statement);
    }
    if (problem->polynomials->count > 0) {
        add_line_of(ctx, self->proof->lines,
                    "by the ring laws, each proved by induction, this depends on the signs of @",
                    terms);
    }
    add_line(ctx, self->proof->lines, reason);
    return !failed(ctx);
}

/* One variable, or none that matters. The others may as well be 0. */
static bool settles_on_line(prover *self, const sign_problem *problem)
{
    onag_context *ctx = self->ctx;
    const onag_claim *claim = self->cases.claim;
    const onag_number *x = simplest_on_line(ctx, problem, problem->refuted);
    x = x != NULL ? x : simplest_on_line(ctx, problem, problem->unproved);
    if (x == NULL) {
        if (!failed(ctx)) {
            record_part(self->proof, ONAG_HOLDS_FOR_NUMBERS, ONAG_BY_TRANSFER);
        }
        return !failed(ctx) &&
               record_transfer(self, problem,
                               "it holds at each root and between roots, where a real closed field "
                               "allows no change of sign");
    }
    const onag_number **values = pool_array(ctx, claim->variable_count + 1, sizeof *values);
    for (size_t i = 0; i < claim->variable_count && values != NULL; i++) {
        const bool matters = problem->atoms->count > 0 &&
                             expr_same(ctx, problem->atoms->items[0], claim->variables[i]);
        values[i] = matters ? x : num_zero(ctx);
    }
    return try_case(&self->cases, values);
}

static bool try_model(prover *self, const sign_problem *problem, const object_list *model)
{
    onag_context *ctx = self->ctx;
    const onag_claim *claim = self->cases.claim;
    const onag_number **values = pool_array(ctx, claim->variable_count + 1, sizeof *values);
    if (values == NULL || model->count != problem->atoms->count) {
        return false;
    }
    for (size_t i = 0; i < claim->variable_count; i++) {
        const size_t place =
            expr_find(ctx, expr_items(problem->atoms), problem->atoms->count, claim->variables[i]);
        values[i] = place < model->count ? model->items[place] : num_zero(ctx);
    }
    return try_lines_through(&self->cases, &self->open, values) || try_case(&self->cases, values);
}

static bool settles_by_solver(prover *self, const sign_problem *problem)
{
    onag_context *ctx = self->ctx;
    object_list *gap = list_new(ctx);
    if (solver_excludes(ctx, gap, problem, problem->unproved)) {
        record_part(self->proof, ONAG_HOLDS_FOR_NUMBERS, ONAG_BY_TRANSFER);
        return record_transfer(self, problem,
                               "z3 finds that it holds for all reals, so by Tarski's theorem it "
                               "holds in every real closed field");
    }
    gave_up(self);
    if (try_early_days(&self->cases, ALL_EARLY_CASES) || try_lines(&self->cases, &self->open) ||
        (!failed(ctx) && try_model(self, problem, gap))) {
        return true;
    }
    /* The first model may have been a case with no value. */
    object_list *model = list_new(ctx);
    return model != NULL && gap->count > 0 && self->cases.undefined->count > 0 &&
           !solver_excludes(ctx, model, problem, problem->refuted) &&
           try_model(self, problem, model);
}

static bool settles_by_order(prover *self)
{
    onag_context *ctx = self->ctx;
    if (failed(ctx) || !is_algebraic(self->open.statement)) {
        return false;
    }
    const onag_claim *written = self->cases.claim;
    if (self->known.functions->count > 0 && is_algebraic(self->open.condition) &&
        !written->hides_condition) {
        self->cases.closed = self->open;
    }
    /* Without a condition the claim is only stronger. */
    self->open.condition = is_algebraic(self->open.condition) ? self->open.condition : NULL;
    const sign_problem problem = signs_of_claim(ctx, self->open.statement, self->open.condition);
    if (is_contradictory(ctx, &problem, problem.unproved)) {
        /* Only an equation of quotients needs nothing of the order. */
        const expression *claim = self->open.statement;
        const bool is_of_ring =
            is_equation(claim) && !expr_holds(claim, EXPR_IF) && !expr_holds(claim, EXPR_SQRT);
        record_part(self->proof, ONAG_HOLDS_FOR_NUMBERS,
                    is_of_ring ? ONAG_BY_LAWS : ONAG_BY_TRANSFER);
        return record_transfer(
            self, &problem,
            expr_holds(claim, EXPR_DIV)
                ? "with denominators cleared, it is true whatever the signs may be"
                : "it is true whatever the signs may be");
    }
    return !failed(ctx) && (is_on_a_line(&problem) ? settles_on_line(self, &problem)
                                                   : settles_by_solver(self, &problem));
}

/* ---- The whole ---- */

static bool settles(prover *self)
{
    const bool is_readable = self->open.statement != NULL;
    /* Multiplying out a high power may pass a limit, where one case would have refuted it. */
    if (is_readable && is_algebraic(self->open.statement) && try_first_days(&self->cases)) {
        return true;
    }
    if (is_readable && (!prove_laws(&self->known, NULL) || proves_all(self, prove_from_laws))) {
        return !failed(self->ctx);
    }
    if (try_early_days(&self->cases, FIRST_CASES)) {
        return true;
    }
    if (is_readable && (proves_all(self, prove_definition) || proves_by_closed_forms(self))) {
        return true;
    }
    const bool is_settled = is_readable && settles_by_order(self);
    return (!gave_up(self) && is_settled) || try_early_days(&self->cases, ALL_EARLY_CASES) ||
           try_later_days(&self->cases);
}

static void refuse(const prover *self)
{
    onag_context *ctx = self->ctx;
    if (self->cases.undefined->count > 0) {
        text_buffer text = text_start(ctx);
        writer out = writer_on(&text, ONAG_ASCII);
        write_case(&out, self->proof->variables, self->cases.undefined);
        fail(ctx, ONAG_DOMAIN, "%s (in the case %s, which a condition can leave out)",
             text_string(&self->cases.reason), text_to_pool(&text));
    } else if (self->no_solver.length > 0) {
        fail(ctx, ONAG_IO, "%s", text_string(&self->no_solver));
    } else if (self->known.lonely_option != NULL) {
        fail(ctx, ONAG_UNDECIDED, "found no counterexample, and no proof: %s",
             describe_lonely_option(&self->known));
    } else {
        fail(ctx, ONAG_UNDECIDED, "found no counterexample, and no proof");
    }
}

static void check_claim(onag_context *ctx, onag_proof *proof, const onag_claim *claim)
{
    for (size_t i = 0; i < claim->variable_count && !failed(ctx); i++) {
        if (claim->variables[i]->kind != EXPR_VARIABLE ||
            expr_include(ctx, proof->variables, claim->variables[i]) != i) {
            fail(ctx, ONAG_DOMAIN, "the variables of a claim must be distinct variables");
        }
    }
    const expression *const parts[] = {claim->statement, claim->condition};
    for (size_t i = 0; i < 2; i++) {
        if (parts[i] != NULL && !expr_is_claim(parts[i])) {
            fail(ctx, ONAG_DOMAIN, "%s is no claim", expr_brief(ctx, parts[i]));
        } else if (parts[i] != NULL) {
            expr_collect(ctx, proof->variables, parts[i], KIND_SET(EXPR_VARIABLE));
        }
    }
    if (claim->variable_count == 0 || proof->variables->count != claim->variable_count) {
        fail(ctx, ONAG_DOMAIN, "a claim must have variables, and list them all");
    } else if (claim->strongest >= ONAG_REFUTED) {
        fail(ctx, ONAG_DOMAIN, "the strongest scope of a claim must be one in which it holds");
    } else if (claim->statement == NULL && claim->judge == NULL) {
        fail(ctx, ONAG_DOMAIN, "a claim needs a statement or a judge");
    }
}

static void settle(onag_context *ctx, onag_proof *proof, const onag_claim *claim)
{
    prover self = {ctx,
                   theory_start(ctx),
                   proof,
                   {ctx, claim, proof, .undefined = list_new(ctx), .reason = text_start(ctx)},
                   {claim->statement, claim->condition},
                   text_start(ctx)};
    self.known.uses_order = true;
    if (!failed(ctx) && !settles(&self) && !failed(ctx)) {
        refuse(&self);
    }
    if (proof->counterexample->count > 0) {
        proof->scope = ONAG_REFUTED;
        proof->method = ONAG_BY_COUNTEREXAMPLE;
        list_truncate(ctx, proof->lines, 0);
    } else if (claim->statement != NULL) {
        proof->is_equation = is_equation(claim->statement);
        record_part(proof, claim->strongest, proof->method);
    }
    text_free(&self.cases.reason);
    text_free(&self.no_solver);
}

onag_status onag_prove(onag_context *ctx, onag_proof **out, const onag_claim *claim)
{
    RETURN_IF_NULL(ctx, out, claim);
    RETURN_IF_NULL(ctx, some_item(claim->variables, claim->variable_count));
    const size_t mark = pool_mark(ctx);
    onag_proof *proof = proof_new(ctx);
    if (proof != NULL) {
        check_claim(ctx, proof, claim);
    }
    if (!failed(ctx) && proof != NULL) {
        settle(ctx, proof, claim);
    }
    return finish_object(ctx, mark, out, proof);
}
