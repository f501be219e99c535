/* The public functions on expressions, which admit only what is well formed. */
#include "proof/expression/options.h"

#include "base/budget.h"

onag_expression *onag_expression_retain(const onag_expression *e)
{
    return object_retain(e);
}

void onag_expression_release(onag_context *ctx, const onag_expression *e)
{
    object_release(ctx, e);
}

static bool require(onag_context *ctx, bool is_met, const char *wanted)
{
    if (!is_met) {
        fail(ctx, ONAG_DOMAIN, "this expression needs %s", wanted);
    }
    return !failed(ctx);
}

static bool are_terms(onag_context *ctx, const expression *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        require(ctx, items[i]->kind < EXPR_FUNCTION, "a term, and not a claim or a function");
    }
    return !failed(ctx);
}

onag_status onag_expression_variable(onag_context *ctx, onag_expression **out, const char *name,
                                     const char *latex)
{
    RETURN_IF_NULL(ctx, out, name);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, expr_variable(ctx, name, latex != NULL ? latex : name));
}

onag_status onag_expression_number(onag_context *ctx, onag_expression **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    bool is_known = false;
    succeeded(ctx, onag_number_is(ctx, &is_known, x, ONAG_KNOWN));
    require(ctx, is_known, "a constant, and not the unknown of a polynomial");
    return finish_object(ctx, mark, out, expr_number(ctx, x));
}

onag_status onag_expression_form(onag_context *ctx, onag_expression **out, onag_form form)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, expr_form(ctx, form));
}

static const expression *applied(onag_context *ctx, onag_construct op,
                                 const expression *const *operands, size_t count)
{
    static const struct {
        expression_kind kind;
        size_t claims; /* which come first */
        size_t terms;
    } shapes[] = {[ONAG_MAKE_NEG] = {EXPR_NEG, 0, 1},
                  [ONAG_MAKE_SQRT] = {EXPR_SQRT, 0, 1},
                  [ONAG_MAKE_LEFT_OPTION] = {EXPR_TYPICAL, 0, 1},
                  [ONAG_MAKE_RIGHT_OPTION] = {EXPR_TYPICAL, 0, 1},
                  [ONAG_MAKE_ADD] = {EXPR_ADD, 0, 2},
                  [ONAG_MAKE_SUB] = {EXPR_ADD, 0, 2},
                  [ONAG_MAKE_MUL] = {EXPR_MUL, 0, 2},
                  [ONAG_MAKE_DIV] = {EXPR_DIV, 0, 2},
                  [ONAG_MAKE_IDENTICAL] = {EXPR_IDENTICAL, 0, 2},
                  [ONAG_MAKE_NOT] = {EXPR_NOT, 1, 0},
                  [ONAG_MAKE_AND] = {EXPR_AND, 2, 0},
                  [ONAG_MAKE_OR] = {EXPR_OR, 2, 0},
                  [ONAG_MAKE_IF] = {EXPR_IF, 1, 2}};
    if ((unsigned)op > ONAG_MAKE_IF || count == 0 ||
        count != shapes[op].claims + shapes[op].terms) {
        require(ctx, false, "an operator, and as many operands as that takes");
        return NULL;
    }
    for (size_t i = 0; i < shapes[op].claims; i++) {
        require(ctx, expr_is_claim(operands[i]), "a claim, and not a term or a function");
    }
    expression model = {.kind = shapes[op].kind,
                        .side = op == ONAG_MAKE_RIGHT_OPTION ? ONAG_RIGHT : ONAG_LEFT};
    are_terms(ctx, operands + shapes[op].claims, shapes[op].terms);
    require(ctx, model.kind != EXPR_TYPICAL || operands[0]->kind == EXPR_VARIABLE,
            "a variable, for its typical option");
    const expression *last = operands[count - 1];
    if (op == ONAG_MAKE_DIV && last->kind == EXPR_NUMBER && num_sign(ctx, last->number) != 0) {
        model.kind = EXPR_SHARE;
    }
    return op == ONAG_MAKE_SUB ? expr_minus(ctx, operands[0], last)
                               : expr_like(ctx, &model, operands, count);
}

onag_status onag_expression_apply(onag_context *ctx, onag_expression **out, onag_construct op,
                                  const onag_expression *const *operands, size_t count)
{
    RETURN_IF_NULL(ctx, out, some_item(operands, count));
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, applied(ctx, op, operands, count));
}

onag_status onag_expression_power(onag_context *ctx, onag_expression **out,
                                  const onag_expression *x, size_t factors)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    are_terms(ctx, &x, 1);
    return finish_object(ctx, mark, out, expr_power(ctx, x, factors));
}

onag_status onag_expression_relation(onag_context *ctx, onag_expression **out,
                                     const onag_expression *x, unsigned relations,
                                     const onag_expression *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    const size_t mark = pool_mark(ctx);
    are_terms(ctx, (const expression *[]){x, y}, 2);
    require(ctx, relations > 0 && relations < 2 * IS_CONFUSED, "some of the four relations");
    return finish_object(ctx, mark, out, expr_relation(ctx, x, relations, y));
}

static object_list *list_of(onag_context *ctx, const expression *const *items, size_t count)
{
    object_list *list = list_new(ctx);
    for (size_t i = 0; i < count; i++) {
        list_push(ctx, list, items[i]);
    }
    return list;
}

onag_status onag_expression_braces(onag_context *ctx, onag_expression **out,
                                   const onag_expression *const *left, size_t left_count,
                                   const onag_expression *const *right, size_t right_count)
{
    RETURN_IF_NULL(ctx, out, some_item(left, left_count), some_item(right, right_count));
    const size_t mark = pool_mark(ctx);
    are_terms(ctx, left, left_count);
    are_terms(ctx, right, right_count);
    return finish_object(
        ctx, mark, out,
        expr_braces(ctx, list_of(ctx, left, left_count), list_of(ctx, right, right_count)));
}

static const expression *check_self_call(onag_context *ctx, const expression *part,
                                         const void *count)
{
    require(ctx,
            part->kind != EXPR_CALL || part->function != NULL ||
                part->count == *(const size_t *)count,
            "an argument for each parameter");
    return NULL;
}

static const expression *defined(onag_context *ctx, const expression *head,
                                 const expression *const *parameters, size_t count,
                                 const expression *body)
{
    object_list *variables = list_new(ctx);
    object_list *parts = list_of(ctx, (const expression *[]){head, body}, 2);
    require(ctx, head->kind == EXPR_VARIABLE, "a variable, for its name");
    for (size_t i = 0; i < count; i++) {
        require(ctx,
                parameters[i]->kind == EXPR_VARIABLE &&
                    expr_include(ctx, variables, parameters[i]) == i,
                "distinct variables as parameters");
        list_push(ctx, parts, parameters[i]);
    }
    are_terms(ctx, &body, 1);
    const object_list *loose = typical_options_in(ctx, body);
    require(ctx, loose == NULL || loose->count == 0, "braces around its typical options");
    expr_change(ctx, body, check_self_call, &count);
    expr_collect(ctx, variables, body, KIND_SET(EXPR_VARIABLE));
    return !failed(ctx) && require(ctx, variables->count == count, "no variables but parameters")
               ? expr_like(ctx, &(expression){.kind = EXPR_FUNCTION}, expr_items(parts),
                           parts->count)
               : NULL;
}

onag_status onag_expression_define(onag_context *ctx, onag_expression **out,
                                   const onag_expression *head,
                                   const onag_expression *const *parameters, size_t count,
                                   const onag_expression *body)
{
    RETURN_IF_NULL(ctx, out, head, some_item(parameters, count), body);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, defined(ctx, head, parameters, count, body));
}

onag_status onag_expression_call(onag_context *ctx, onag_expression **out,
                                 const onag_expression *function,
                                 const onag_expression *const *arguments, size_t count)
{
    RETURN_IF_NULL(ctx, out, some_item(arguments, count));
    const size_t mark = pool_mark(ctx);
    are_terms(ctx, arguments, count);
    require(ctx,
            function == NULL || (function->kind == EXPR_FUNCTION && function->count == count + 2),
            "a function, and an argument for each parameter");
    const expression model = {.kind = EXPR_CALL, .function = function};
    return finish_object(ctx, mark, out, expr_like(ctx, &model, arguments, count));
}

static onag_precedence write_any(writer *out, const void *e)
{
    return expr_write(out, e);
}

onag_status onag_expression_to_string(onag_context *ctx, char **out, const onag_expression *e,
                                      onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, e);
    return finish_string(ctx, out, write_any, e, notation);
}

static void add_typical_options(onag_context *ctx, object_list *lines, const expression *e)
{
    expander definitions = expander_start(ctx);
    const object_list *left = tidy_options(&definitions, e, ONAG_LEFT);
    const object_list *right = tidy_options(&definitions, e, ONAG_RIGHT);
    if (failed(ctx)) {
        return;
    }
    if (is_exhausted(&definitions)) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d typical options a side", MAX_TYPICAL_OPTIONS);
    } else if (definitions.unknown != NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "no definition here lists the typical options of %s",
             expr_brief(ctx, definitions.unknown));
    }
    const expression *braces = braces_of_options(ctx, left, right);
    add_line(ctx, lines, "@", expr_relation(ctx, e, IS_EQUAL, braces));
    object_list *choices = list_new(ctx);
    expr_collect(ctx, choices, braces, KIND_SET(EXPR_CHOICE));
    expr_sort(ctx, choices);
    if (!failed(ctx) && choices->count > 0) {
        add_line_of(ctx, lines, "each item stands for one option for each choice of its @",
                    choices);
    }
}

onag_status onag_expression_explain(onag_context *ctx, char **out, const onag_expression *e,
                                    onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, e);
    const size_t mark = pool_mark(ctx);
    object_list *lines = list_new(ctx);
    if (are_terms(ctx, &e, 1)) {
        add_typical_options(ctx, lines, e);
    }
    const onag_status status = finish_string(ctx, out, write_lines, lines, notation);
    pool_drain(ctx, mark);
    return status;
}
