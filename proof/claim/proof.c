/* A finished proof, and what can be asked of it. */
#include "proof/claim/claim.h"

static void proof_clear(onag_context *ctx, object *self)
{
    const onag_proof *proof = (const onag_proof *)self;
    object_release(ctx, proof->lines);
    object_release(ctx, proof->variables);
    object_release(ctx, proof->counterexample);
}

onag_proof *proof_new(onag_context *ctx)
{
    onag_proof *proof = object_new(ctx, sizeof *proof, 0, 0, proof_clear);
    if (proof != NULL) {
        proof->lines = object_retain(list_new(ctx));
        proof->variables = object_retain(list_new(ctx));
        proof->counterexample = object_retain(list_new(ctx));
    }
    return failed(ctx) ? NULL : proof;
}

onag_proof *onag_proof_retain(const onag_proof *proof)
{
    return object_retain(proof);
}

void onag_proof_release(onag_context *ctx, const onag_proof *proof)
{
    object_release(ctx, proof);
}

onag_proof_scope onag_proof_get_scope(const onag_proof *proof)
{
    return proof != NULL ? proof->scope : ONAG_REFUTED;
}

onag_proof_method onag_proof_get_method(const onag_proof *proof)
{
    return proof != NULL ? proof->method : ONAG_BY_COUNTEREXAMPLE;
}

const onag_number *onag_proof_counterexample(const onag_proof *proof, size_t variable)
{
    return proof != NULL && variable < proof->counterexample->count
               ? proof->counterexample->items[variable]
               : NULL;
}

/* ---- The laws, for any product ---- */

static const expression *call_as_product(onag_context *ctx, const expression *part,
                                         const void *data)
{
    if (part->kind == EXPR_MUL || part->kind == EXPR_POWER || part->function != NULL) {
        fail(ctx, ONAG_DOMAIN, "a product is defined by sums, negatives and calls of itself");
    }
    if (part->kind != EXPR_CALL) {
        return NULL;
    }
    const expression *first = expr_change(ctx, part->children[0], call_as_product, data);
    return expr_binary(ctx, EXPR_MUL, first,
                       expr_change(ctx, part->children[1], call_as_product, data));
}

static void replace_product(theory *known, const expression *function)
{
    onag_context *ctx = known->ctx;
    if (function->kind != EXPR_FUNCTION || function->count != 4 ||
        function_body(function)->kind != EXPR_BRACES) {
        fail(ctx, ONAG_DOMAIN, "a product is a function of two variables, whose body is braces");
        return;
    }
    const expression model = {.kind = EXPR_CALL, .function = function};
    if (!is_tame(ctx, ONAG_HOLDS_FOR_GAMES,
                 expr_like(ctx, &model, function_parameters(function), 2))) {
        fail(ctx, ONAG_DOMAIN, "a product must call itself only on simpler arguments");
    }
    known->definitions.product =
        expr_replace(ctx, expr_change(ctx, function_body(function), call_as_product, NULL),
                     function_parameters(function), known->definitions.operands, 2);
}

onag_status onag_prove_laws(onag_context *ctx, onag_proof **out, const onag_expression *product)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    onag_proof *proof = proof_new(ctx);
    theory known = theory_start(ctx);
    if (product != NULL) {
        replace_product(&known, product);
    }
    if (proof != NULL && prove_laws(&known, proof->lines)) {
        record_part(proof, ONAG_HOLDS_FOR_GAMES, ONAG_BY_INDUCTION);
    }
    return finish_object(ctx, mark, out, proof);
}

/* ---- Text ---- */

void write_case(writer *out, const object_list *variables, const object_list *values)
{
    for (size_t i = 0; i < values->count; i++) {
        write_plain(out, i > 0 ? ", " : "");
        expr_write(out, variables->items[i]);
        write_plain(out, " = ");
        num_write(out, values->items[i]);
    }
}

static onag_precedence write_verdict(writer *out, const void *data)
{
    static const char *const scopes[] = {[ONAG_HOLDS_AS_IDENTITY] =
                                             "holds for all games, as an identity of forms, ",
                                         [ONAG_HOLDS_FOR_GAMES] = "holds for all games, ",
                                         [ONAG_HOLDS_FOR_NUMBERS] = "holds for all numbers, ",
                                         [ONAG_REFUTED] = "fails: "};
    static const char *const methods[] = {[ONAG_BY_COUNTEREXAMPLE] = "",
                                          [ONAG_BY_INDUCTION] = "by Conway's induction",
                                          [ONAG_BY_LAWS] = "by the ring laws",
                                          [ONAG_BY_TRANSFER] = "by transfer from the reals"};
    const onag_proof *proof = data;
    const bool is_equality = proof->is_equation && proof->scope != ONAG_HOLDS_AS_IDENTITY;
    text_printf(out->text, out->notation == ONAG_LATEX ? "\\text{%s%s%s}" : "%s%s%s",
                scopes[proof->scope], is_equality ? "as an equality, " : "",
                methods[proof->method]);
    write_case(out, proof->variables, proof->counterexample);
    return ONAG_BINDS_AS_RUN;
}

static onag_precedence write_working(writer *out, const void *data)
{
    const onag_proof *proof = data;
    write_lines(out, proof->lines);
    if (proof->lines->count > 0) {
        write_spelled(out, "\n", "\n", " \\\\\n");
    }
    return write_verdict(out, proof);
}

onag_status onag_proof_to_string(onag_context *ctx, char **out, const onag_proof *proof,
                                 onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, proof);
    return finish_string(ctx, out, write_verdict, proof, notation);
}

onag_status onag_proof_explain(onag_context *ctx, char **out, const onag_proof *proof,
                               onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, proof);
    return finish_string(ctx, out, write_working, proof, notation);
}
