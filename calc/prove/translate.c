#include "calc/prove/parts.h"

#include "calc/eval/conway.h"
#include "calc/eval/typical.h"

/* ---- Terms ---- */

static const expression *translate_sum(translator *self, const node *tree)
{
    const expression *sum = translate_term(self, tree->children[0]);
    for (size_t i = 1; i < tree->count; i++) {
        const node *term = tree->children[i];
        /* As a form, 1* is one literal. */
        const expression *next =
            self->is_form && is_suffix(term) ? give_up_on(self, tree) : translate_term(self, term);
        sum = make_applied(self, term->join == OP_SUBTRACT ? ONAG_MAKE_SUB : ONAG_MAKE_ADD, sum,
                           next);
    }
    return sum;
}

/* As in conway(...), a quotient of constants is one factor. */
static const expression *translate_product(translator *self, const node *tree)
{
    evaluator *ev = self->ev;
    const expression *product = NULL;
    self->has_product |= self->defining == NULL;
    for (size_t i = 0; i < tree->count && !has_given_up(self);) {
        size_t end = tree->children[i]->join == OP_DIVIDE ? i + 1 : operand_end(tree, i);
        for (size_t k = i; k < end && end > i + 1; k++) {
            end = has_unknown(self, tree->children[k]) ? i + 1 : end;
        }
        const expression *factor = end > i + 1
                                       ? make_constant(self, product_operand(ev, tree, i), tree)
                                       : translate_term(self, tree->children[i]);
        const bool is_divisor = tree->children[i]->join == OP_DIVIDE;
        if (is_divisor && self->is_form) {
            return give_up_on(self, tree);
        }
        product = i == 0 ? factor
                         : make_applied(self, is_divisor ? ONAG_MAKE_DIV : ONAG_MAKE_MUL, product,
                                        factor);
        i = end;
    }
    return product;
}

/* The exponent is an integer, or outside === half of one. */
static const expression *translate_power(translator *self, const node *tree)
{
    onag_context *ctx = self->ev->ctx;
    const node *written = tree->children[1];
    const value exponent = has_unknown(self, written)
                               ? NO_VALUE
                               : value_plain(ctx, evaluate_in(self->ev, &plain_mode, written));
    if (exponent.kind != VALUE_NUMBER || !number_has_class(ctx, exponent.number, ONAG_RATIONAL)) {
        return give_up_on(self, tree);
    }
    mpq_t q;
    mpq_init(q);
    succeeded(ctx, onag_number_to_mpq(ctx, q, exponent.number));
    const bool is_half = mpz_cmp_ui(mpq_denref(q), 2) == 0;
    const bool is_negative = mpq_sgn(q) < 0;
    const bool is_small =
        mpz_cmp_ui(mpq_denref(q), 2) <= 0 && mpz_sizeinbase(mpq_numref(q), 2) < 30;
    const size_t factors = mpz_get_ui(mpq_numref(q));
    mpq_clear(q);
    if (!is_small || (self->is_form && (is_half || is_negative))) {
        return give_up_on(self, tree);
    }
    self->has_product |= self->defining == NULL;
    const expression *base = translate_term(self, tree->children[0]);
    base = is_half ? make_applied(self, ONAG_MAKE_SQRT, base, NULL) : base;
    expression *e = NULL;
    const expression *power =
        factors == 1 || has_given_up(self)
            ? base
            : take_object(ctx, onag_expression_power(ctx, &e, base, factors), &e);
    return is_negative ? make_applied(self, ONAG_MAKE_DIV, make_integer(self, 1), power) : power;
}

static const expression *translate_braces(translator *self, const node *tree)
{
    onag_context *ctx = self->ev->ctx;
    self->has_games |= self->defining == NULL;
    self->open_braces++;
    const object_list *left = translate_items(self, translate_term, tree->children[0]);
    const object_list *right = translate_items(self, translate_term, tree->children[1]);
    self->open_braces--;
    expression *e = NULL;
    return left == NULL || right == NULL
               ? NULL
               : take_object(ctx,
                             onag_expression_braces(ctx, &e, expressions_in(left), left->count,
                                                    expressions_in(right), right->count),
                             &e);
}

/* Only a variable of the claim, or a parameter of a definition, has typical options here. */
static const expression *translate_typical(translator *self, const node *subject, onag_player side)
{
    if (subject->kind != NODE_NAME || meaning_of(self, subject->name) == NULL ||
        (self->defining != NULL && self->open_braces == 0)) {
        return give_up_on(self, subject);
    }
    self->has_loose_option |= self->open_braces == 0;
    return make_applied(self, side == ONAG_LEFT ? ONAG_MAKE_LEFT_OPTION : ONAG_MAKE_RIGHT_OPTION,
                        meaning_of(self, subject->name), NULL);
}

static const expression *translate_choice(translator *self, translate_fn *translate,
                                          const node *tree)
{
    const node *condition = tree->children[0];
    if (!has_unknown(self, condition) && has_typical_option(self, tree)) {
        /* The item needs an option even for the branch that is not taken. */
        return give_up_on(self, tree);
    }
    if (!has_unknown(self, condition)) {
        const bool is_met = to_truth(self->ev->ctx, evaluate_fixed(self, condition));
        return translate(self, tree->children[is_met ? 1 : 2]);
    }
    self->branches++;
    const expression *parts[] = {
        self->is_form ? give_up_on(self, tree) : translate_claim(self, condition), NULL, NULL};
    parts[1] = translate(self, tree->children[1]);
    parts[2] = translate(self, tree->children[2]);
    if (translate == translate_term) {
        return make_operation(self, ONAG_MAKE_IF, parts, 3);
    }
    return make_applied(self, ONAG_MAKE_OR, make_applied(self, ONAG_MAKE_AND, parts[0], parts[1]),
                        make_applied(self, ONAG_MAKE_AND,
                                     make_applied(self, ONAG_MAKE_NOT, parts[0], NULL), parts[2]));
}

/* Whether it is written as no other form than its simplest: 2, -3/4, ^ or w, but not 1 - 1. */
static bool is_literal(const node *tree)
{
    while (tree->kind == NODE_NEGATE) {
        tree = tree->children[0];
    }
    const bool is_fraction =
        tree->kind == NODE_PRODUCT && tree->count == 2 && tree->children[1]->join == OP_DIVIDE;
    return is_fraction || tree->kind == NODE_NUMERAL || tree->kind == NODE_ARROWS ||
           tree->kind == NODE_NAME;
}

const expression *translate_term(translator *self, const node *tree)
{
    if (has_given_up(self)) {
        return NULL;
    }
    onag_player side = ONAG_LEFT;
    const node *subject = typical_subject(self->ev, &side, tree);
    if (subject != NULL) {
        return translate_typical(self, subject, side);
    }
    /* Inside ===, the laws see more in 1 - 1 than in the form that it makes. */
    const bool is_open =
        self->is_form && tree->kind == NODE_SUM && !is_suffix(tree->children[tree->count - 1]);
    if (!is_open && !has_unknown(self, tree) && tree->kind != NODE_ELLIPSIS &&
        tree->kind != NODE_FOR) {
        const value fixed = evaluate_fixed(self, tree);
        self->has_folded |= !self->is_form && (!is_literal(tree) || fixed.kind == VALUE_FORM ||
                                               fixed.kind == VALUE_CUT);
        return make_constant(self, fixed, tree);
    }
    switch (tree->kind) {
    case NODE_NAME:
        unknown_named(self, tree->name)->is_used = true;
        return meaning_of(self, tree->name);
    case NODE_NEGATE:
        return make_applied(self, ONAG_MAKE_NEG, translate_term(self, tree->children[0]), NULL);
    case NODE_SUM:
        return translate_sum(self, tree);
    case NODE_PRODUCT:
        return translate_product(self, tree);
    case NODE_POWER:
        return translate_power(self, tree);
    case NODE_BRACES:
        return translate_braces(self, tree);
    case NODE_IF:
        return translate_choice(self, translate_term, tree);
    case NODE_CALL:
        return translate_call(self, translate_term, tree);
    default:
        return give_up_on(self, tree);
    }
}

/* ---- Claims ---- */

static const expression *translate_comparison(translator *self, const node *tree)
{
    const bool was_form = self->is_form;
    const expression *all = NULL;
    for (size_t i = 1; i < tree->count; i++) {
        const operation op = tree->children[i]->join;
        self->is_form = op == OP_IDENTICAL;
        self->branches += i > 1;
        const expression *left = translate_term(self, tree->children[i - 1]);
        const expression *link =
            make_comparison(self, left, op, translate_term(self, tree->children[i]));
        all = i == 1 ? link : make_applied(self, ONAG_MAKE_AND, all, link);
        /* The arguments of a function are simplest forms, and not what was written. */
        all = self->is_form && self->ev->function != NULL ? give_up_on(self, tree) : all;
    }
    self->is_form = was_form;
    return all;
}

const expression *translate_claim(translator *self, const node *tree)
{
    if (has_given_up(self)) {
        return NULL;
    }
    if (tree->kind != NODE_COMPARISON && !has_unknown(self, tree)) {
        const bool is_true = to_truth(self->ev->ctx, evaluate_fixed(self, tree));
        return make_comparison(self, make_integer(self, 0), is_true ? OP_EQUAL : OP_UNEQUAL,
                               make_integer(self, 0));
    }
    switch (tree->kind) {
    case NODE_COMPARISON:
        return translate_comparison(self, tree);
    case NODE_NOT:
        return make_applied(self, ONAG_MAKE_NOT, translate_claim(self, tree->children[0]), NULL);
    case NODE_AND:
    case NODE_OR: {
        self->branches++;
        const expression *all = translate_claim(self, tree->children[0]);
        for (size_t i = 1; i < tree->count; i++) {
            all = make_applied(self, tree->kind == NODE_AND ? ONAG_MAKE_AND : ONAG_MAKE_OR, all,
                               translate_claim(self, tree->children[i]));
        }
        return all;
    }
    case NODE_IF:
        return translate_choice(self, translate_claim, tree);
    case NODE_CALL:
        return translate_call(self, translate_claim, tree);
    default:
        return give_up_on(self, tree);
    }
}
