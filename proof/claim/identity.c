/* Choosing how to prove a comparison without order: the strongest scope, and the fewest laws. */
#include "proof/claim/claim.h"

#include "base/budget.h"

enum {
    MAX_LAWLIKE_SIZE = 14,
    MAX_GAME_PROOF_SIZE = 400,
    MAX_GUESSED_PARAMETERS = 4,
    GUESSED_DEGREE = 4
};

void record_part(onag_proof *proof, onag_proof_scope scope, onag_proof_method method)
{
    proof->scope = scope > proof->scope ? scope : proof->scope;
    proof->method = method > proof->method ? method : proof->method;
}

bool is_equation(const expression *claim)
{
    return claim->kind == EXPR_IDENTICAL ||
           (claim->kind == EXPR_RELATION && claim->detail == IS_EQUAL);
}

static onag_proof_scope weakest_scope(const expression *claim)
{
    return claim->kind == EXPR_IDENTICAL ? ONAG_HOLDS_AS_IDENTITY : ONAG_HOLDS_FOR_NUMBERS;
}

/* ---- Induction ---- */

static bool try_induction(theory *known, onag_proof *proof, onag_proof_scope scope,
                          const expression *a, const expression *b)
{
    onag_context *ctx = known->ctx;
    const size_t before = proof->lines->count;
    add_line(ctx, proof->lines, "to show @, assume it with options in the place of variables",
             equation(ctx, scope, a, b));
    if (!prove_by_induction(known, NULL, scope, a, b)) {
        list_truncate(ctx, proof->lines, before);
        return false;
    }
    /* The working names only the laws that it cannot do without. Order needs them all. */
    theory fewer = *known;
    fewer.uses_order = scope == ONAG_HOLDS_FOR_NUMBERS && known->uses_order;
    for (law dropped = LAW_COUNT; scope != ONAG_HOLDS_FOR_NUMBERS && dropped-- > 0;) {
        const size_t mark = pool_mark(ctx);
        const law_set kept = fewer.laws;
        fewer.laws &= ~KIND_SET(dropped);
        fewer.laws =
            fewer.laws != kept && prove_by_induction(&fewer, NULL, scope, a, b) ? fewer.laws : kept;
        pool_drain(ctx, mark);
    }
    prove_by_induction(&fewer, proof->lines, scope, a, b);
    add_laws_used(ctx, proof->lines, fewer.laws);
    record_part(proof, scope, ONAG_BY_INDUCTION);
    return !failed(ctx);
}

bool prove_equation(theory *known, onag_proof *proof, const expression *claim)
{
    if (failed(known->ctx) || !is_equation(claim)) {
        return false;
    }
    for (onag_proof_scope scope = ONAG_HOLDS_AS_IDENTITY; scope <= weakest_scope(claim); scope++) {
        if (try_induction(known, proof, scope, claim->children[0], claim->children[1])) {
            return true;
        }
    }
    return false;
}

/* ---- The laws ---- */

/* Whether the sides differ by a constant that makes the comparison true. */
static bool differ_by_constant(const theory *known, onag_proof *proof, onag_proof_scope scope,
                               const expression *claim)
{
    onag_context *ctx = known->ctx;
    const expression *difference = expr_minus(ctx, claim->children[0], claim->children[1]);
    const polynomial *sum =
        is_tame(ctx, scope, difference) ? normal_sum(ctx, known->laws, scope, difference) : NULL;
    const expression *constant = sum != NULL ? polynomial_to_term(ctx, sum) : NULL;
    if (constant == NULL || expr_holds(constant, EXPR_VARIABLE)) {
        return false;
    }
    const expression *zero = expr_long(ctx, 0);
    const bool is_true =
        is_true_claim(ctx, expr_relation(ctx, constant, (unsigned)claim->detail, zero));
    if (!recover(ctx, ONAG_UNSUPPORTED) && is_true) {
        add_line(ctx, proof->lines, "by the ring laws, each proved by induction, @",
                 expr_relation(ctx, difference, IS_EQUAL, value_of_term(ctx, constant)));
        record_part(proof, scope, ONAG_BY_LAWS);
    }
    return is_true;
}

static void show_normal_forms(const theory *known, onag_proof *proof, onag_proof_scope scope,
                              const expression *const *sides)
{
    onag_context *ctx = known->ctx;
    law_set laws = known->laws;
    for (law dropped = LAW_COUNT; scope != ONAG_HOLDS_FOR_NUMBERS && dropped-- > 0;) {
        const law_set fewer = laws & ~KIND_SET(dropped);
        laws = laws_equate(ctx, fewer, scope, sides[0], sides[1]) ? fewer : laws;
    }
    for (size_t i = 0; i < 2; i++) {
        const polynomial *sum = normal_sum(ctx, laws, scope, sides[i]);
        const expression *normal =
            sum != NULL ? polynomial_to_term(ctx, sum) : normal_form(ctx, laws, sides[i]);
        add_line(ctx, proof->lines, "@", equation(ctx, scope, sides[i], normal));
    }
    add_laws_used(ctx, proof->lines, laws);
    if (scope == ONAG_HOLDS_FOR_NUMBERS) {
        add_line(ctx, proof->lines,
                 "and that equal numbers have equal products, as other games need not");
    }
    record_part(proof, scope, ONAG_BY_LAWS);
}

/* A claim that is as good as the last law it needs is proved as that law was, from earlier ones. */
static bool prove_as_law(const theory *known, onag_proof *proof, onag_proof_scope scope,
                         const expression *const *sides)
{
    if (sides[0]->size + sides[1]->size > MAX_LAWLIKE_SIZE || scope == ONAG_HOLDS_FOR_NUMBERS) {
        return false;
    }
    law needed = LAW_ZERO;
    while (needed < LAW_COUNT &&
           !laws_equate(known->ctx, laws_before(needed), scope, sides[0], sides[1])) {
        needed++;
    }
    theory earlier = *known;
    earlier.laws = needed > LAW_ZERO ? laws_before(needed - 1) : 0;
    return needed > LAW_ZERO && try_induction(&earlier, proof, scope, sides[0], sides[1]);
}

bool prove_from_laws(theory *known, onag_proof *proof, const expression *claim)
{
    onag_context *ctx = known->ctx;
    if (failed(ctx) || claim->kind > EXPR_IDENTICAL) {
        return false;
    }
    const bool is_large = claim->size > MAX_GAME_PROOF_SIZE && claim->kind == EXPR_RELATION &&
                          is_tame(ctx, ONAG_HOLDS_FOR_NUMBERS, claim);
    for (onag_proof_scope scope = is_large ? ONAG_HOLDS_FOR_NUMBERS : ONAG_HOLDS_AS_IDENTITY;
         scope <= weakest_scope(claim); scope++) {
        if (is_equation(claim) &&
            laws_equate(ctx, known->laws, scope, claim->children[0], claim->children[1])) {
            if (!prove_as_law(known, proof, scope, claim->children)) {
                show_normal_forms(known, proof, scope, claim->children);
            }
            return !failed(ctx);
        }
        if (scope != ONAG_HOLDS_AS_IDENTITY &&
            (!is_equation(claim) || expr_holds(claim, EXPR_FORM)) &&
            differ_by_constant(known, proof, scope, claim)) {
            return true;
        }
    }
    return false;
}

/* ---- Closed forms ---- */

/* Newton's interpolation on the natural numbers, in each parameter from `index` on. It is only a
 * guess. NULL, with no failure, if a value is no number. */
static const polynomial *interpolated(onag_context *ctx, const expression *function,
                                      const expression **arguments, size_t index)
{
    const size_t count = function->count - 2;
    if (index == count) {
        const expression model = {.kind = EXPR_CALL, .function = function};
        const expression *value = value_of_term(ctx, expr_like(ctx, &model, arguments, count));
        return expr_is(value, EXPR_NUMBER) ? polynomial_constant(ctx, value->number) : NULL;
    }
    const size_t degree = count == 1 ? GUESSED_DEGREE : count == 2 ? 2 : 1;
    const polynomial *differences[GUESSED_DEGREE + 1];
    for (size_t n = 0; n <= degree; n++) {
        arguments[index] = expr_long(ctx, (long)n);
        differences[n] = interpolated(ctx, function, arguments, index + 1);
        if (differences[n] == NULL) {
            return NULL;
        }
    }
    const expression *x = function_parameters(function)[index];
    const polynomial *sum = differences[0];
    const polynomial *binomial = polynomial_constant(ctx, num_one(ctx));
    for (size_t k = 1; k <= degree; k++) {
        for (size_t n = 0; n + k <= degree; n++) {
            differences[n] =
                polynomial_plus(ctx, differences[n + 1], polynomial_negative(ctx, differences[n]));
        }
        const expression *factor =
            expr_binary(ctx, EXPR_SHARE, expr_minus(ctx, x, expr_long(ctx, (long)k - 1)),
                        expr_long(ctx, (long)k));
        binomial = polynomial_product(ctx, binomial, polynomial_of_term(ctx, factor));
        sum = polynomial_plus(ctx, sum, polynomial_product(ctx, binomial, differences[0]));
    }
    return sum;
}

static void find_closed_form(theory *known, onag_proof *proof, const expression *function)
{
    onag_context *ctx = known->ctx;
    const size_t count = function->count - 2;
    const expression *arguments[MAX_GUESSED_PARAMETERS];
    find_closed_forms(known, proof, function_body(function));
    if (count > MAX_GUESSED_PARAMETERS || function_body(function)->kind != EXPR_BRACES) {
        return;
    }
    const polynomial *guess = interpolated(ctx, function, arguments, 0);
    if (recover(ctx, ONAG_DOMAIN) || recover(ctx, ONAG_UNSUPPORTED) || failed(ctx) ||
        guess == NULL) {
        return;
    }
    const expression model = {.kind = EXPR_CALL, .function = function};
    const expression *call = expr_like(ctx, &model, function_parameters(function), count);
    const expression *closed = polynomial_to_term(ctx, guess);
    theory trial = *known;
    if (try_induction(&trial, proof, ONAG_HOLDS_FOR_NUMBERS, call, closed) &&
        list_push(ctx, known->closed_forms, closed)) {
        list_push(ctx, known->functions, function);
    }
}

static void collect_functions(onag_context *ctx, object_list *functions, const expression *e)
{
    if (!stack_check(ctx) || !expr_holds(e, EXPR_CALL)) {
        return;
    }
    if (e->function != NULL) {
        expr_include(ctx, functions, e->function);
    }
    for (size_t i = 0; i < e->count; i++) {
        collect_functions(ctx, functions, e->children[i]);
    }
}

void find_closed_forms(theory *known, onag_proof *proof, const expression *e)
{
    onag_context *ctx = known->ctx;
    object_list *functions = list_new(ctx);
    collect_functions(ctx, functions, e);
    for (size_t i = 0; !failed(ctx) && i < functions->count; i++) {
        const object_list *solved = known->functions;
        if (expr_find(ctx, expr_items(solved), solved->count, functions->items[i]) ==
            solved->count) {
            find_closed_form(known, proof, functions->items[i]);
        }
    }
}
