#include "proof/algebra/normal.h"

#include "base/budget.h"

/* Each rule below is used only once its law is in this set. */
typedef struct rewriter {
    onag_context *ctx;
    law_set laws;
} rewriter;

static bool knows(rewriter self, law wanted)
{
    return has_laws(self.laws, KIND_SET(wanted));
}

static bool is_zero(const expression *e)
{
    return expr_is(e, EXPR_NUMBER) && num_is_zero(e->number);
}

static bool is_one(const expression *e)
{
    return expr_is(e, EXPR_NUMBER) && num_is_one(e->number);
}

static void push_summands(onag_context *ctx, object_list *summands, const expression *e)
{
    if (expr_is(e, EXPR_ADD) && stack_check(ctx)) {
        push_summands(ctx, summands, e->children[0]);
        push_summands(ctx, summands, e->children[1]);
    } else {
        list_push(ctx, summands, e);
    }
}

/* ---- Identities of forms ---- */

/* Those of a sum, as far as its brackets may be dropped. */
static object_list *summands_of(rewriter self, const expression *sum)
{
    object_list *summands = list_new(self.ctx);
    for (size_t i = 0; i < 2; i++) {
        if (knows(self, LAW_SUM_ASSOCIATES)) {
            push_summands(self.ctx, summands, sum->children[i]);
        } else {
            list_push(self.ctx, summands, sum->children[i]);
        }
    }
    return summands;
}

/* The simplest form of an integer is a sum of ones, so two of one sign add up to a simplest form.
 */
static bool are_alike_integers(onag_context *ctx, const expression *a, const expression *b)
{
    return expr_is_integer(a) && expr_is_integer(b) &&
           num_sign(ctx, a->number) == num_sign(ctx, b->number);
}

static const expression *sum_of(rewriter self, const object_list *normal_terms)
{
    onag_context *ctx = self.ctx;
    const bool commutes = knows(self, LAW_SUM_COMMUTES);
    const bool associates = knows(self, LAW_SUM_ASSOCIATES);
    object_list *terms = list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < normal_terms->count; i++) {
        const expression *e = normal_terms->items[i];
        if (associates && e->kind == EXPR_ADD) {
            push_summands(ctx, terms, e);
        } else if (!is_zero(e) || !knows(self, LAW_ZERO) || (i == 0 && !commutes)) {
            list_push(ctx, terms, e);
        }
    }
    if (commutes) {
        expr_sort(ctx, terms);
    }
    const expression *sum = NULL;
    for (size_t i = 0; budget_poll(ctx) && i < terms->count; i++) {
        const expression *e = terms->items[i];
        while (associates && i + 1 < terms->count &&
               are_alike_integers(ctx, e, terms->items[i + 1])) {
            e = expr_number(ctx, num_add(ctx, e->number, expr_items(terms)[++i]->number));
        }
        sum = sum == NULL ? e : expr_binary(ctx, EXPR_ADD, sum, e);
    }
    return sum != NULL ? sum : expr_long(ctx, 0);
}

static const expression *negative_of(rewriter self, const expression *e)
{
    onag_context *ctx = self.ctx;
    if (!stack_check(ctx) || e->kind == EXPR_NUMBER) {
        return failed(ctx) ? NULL : expr_number(ctx, num_neg(ctx, e->number));
    }
    if (e->kind == EXPR_NEG && knows(self, LAW_DOUBLE_NEGATIVE)) {
        return e->children[0];
    }
    if (e->kind != EXPR_ADD || !knows(self, LAW_NEGATIVE_OF_SUM)) {
        return expr_unary(ctx, EXPR_NEG, e);
    }
    const object_list *terms = summands_of(self, e);
    object_list *negatives = list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < terms->count; i++) {
        list_push(ctx, negatives, negative_of(self, terms->items[i]));
    }
    return sum_of(self, negatives);
}

/* Of a factor and its negative, one is chosen to stay in the product. NULL if it is this one. */
static const expression *without_sign(rewriter self, const expression *factor)
{
    if (factor == NULL || factor->kind == EXPR_NEG) {
        return factor != NULL ? factor->children[0] : NULL;
    }
    if (factor->kind == EXPR_NUMBER) {
        return num_sign(self.ctx, factor->number) < 0 ? negative_of(self, factor) : NULL;
    }
    const law_set needed = KIND_SET(LAW_DOUBLE_NEGATIVE) | KIND_SET(LAW_NEGATIVE_OF_SUM);
    const expression *negative =
        factor->kind == EXPR_ADD && has_laws(self.laws, needed) ? negative_of(self, factor) : NULL;
    return negative != NULL && expr_compare(self.ctx, negative, factor) < 0 ? negative : NULL;
}

static const expression *product_of(rewriter self, const expression *a, const expression *b)
{
    const bool commutes = knows(self, LAW_PRODUCT_COMMUTES);
    const expression *const factors[] = {a, b};
    for (size_t i = 0; i < 2 && stack_check(self.ctx); i++) {
        /* The laws name 0 and 1 as second factors, and a negative as the first. */
        if ((i == 1 || commutes) && is_zero(factors[i]) && knows(self, LAW_TIMES_ZERO)) {
            return factors[i];
        }
        if ((i == 1 || commutes) && is_one(factors[i]) && knows(self, LAW_TIMES_ONE)) {
            return factors[1 - i];
        }
        const expression *bare = (i == 0 || commutes) && knows(self, LAW_NEGATIVE_FACTOR)
                                     ? without_sign(self, factors[i])
                                     : NULL;
        if (bare != NULL) {
            return negative_of(self, product_of(self, i == 0 ? bare : a, i == 0 ? b : bare));
        }
    }
    const bool swaps = commutes && expr_compare(self.ctx, a, b) > 0;
    return expr_binary(self.ctx, EXPR_MUL, factors[swaps], factors[!swaps]);
}

static const expression *normal_braces(rewriter self, const expression *e)
{
    object_list *const sides[] = {list_new(self.ctx), list_new(self.ctx)};
    for (size_t i = 0; i < e->count; i++) {
        expr_include(self.ctx, sides[i >= e->detail],
                     normal_form(self.ctx, self.laws, e->children[i]));
    }
    expr_sort(self.ctx, sides[0]);
    expr_sort(self.ctx, sides[1]);
    return expr_braces(self.ctx, sides[0], sides[1]);
}

const expression *normal_form(onag_context *ctx, law_set laws, const expression *e)
{
    const rewriter self = {ctx, laws};
    e = expr_is(e, EXPR_POWER) ? expr_unfolded(ctx, e) : e;
    if (!stack_check(ctx)) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    if (e->kind == EXPR_ADD) {
        const object_list *written = summands_of(self, e);
        object_list *terms = list_new(ctx);
        for (size_t i = 0; !failed(ctx) && i < written->count; i++) {
            list_push(ctx, terms, normal_form(ctx, laws, written->items[i]));
        }
        e = sum_of(self, terms);
    } else if (e->kind == EXPR_NEG) {
        e = negative_of(self, normal_form(ctx, laws, e->children[0]));
    } else if (e->kind == EXPR_MUL) {
        const expression *first = normal_form(ctx, laws, e->children[0]);
        e = product_of(self, first, normal_form(ctx, laws, e->children[1]));
    } else if (e->kind == EXPR_POWER) {
        e = expr_power(ctx, normal_form(ctx, laws, e->children[0]), e->detail);
    } else if (e->kind == EXPR_BRACES && !expr_holds(e, EXPR_TYPICAL)) {
        /* An item with a typical option needs it to exist, even where a law would drop it. */
        e = normal_braces(self, e);
    }
    return pool_keep(ctx, mark, e);
}

/* ---- Equalities of games ---- */

const expression *distributed(onag_context *ctx, const expression *e)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    const expression *parts[2] = {NULL, NULL};
    if (e->kind == EXPR_ADD || e->kind == EXPR_NEG) {
        for (size_t i = 0; i < e->count; i++) {
            parts[i] = distributed(ctx, e->children[i]);
        }
        return expr_like(ctx, e, parts, e->count);
    }
    for (size_t place = 0; place < 2 && e->kind == EXPR_MUL; place++) {
        const expression *factor = e->children[place];
        if (factor->kind == EXPR_ADD || factor->kind == EXPR_NEG) {
            for (size_t i = 0; i < factor->count; i++) {
                parts[i] =
                    expr_binary(ctx, EXPR_MUL, place == 0 ? factor->children[i] : e->children[0],
                                place == 0 ? e->children[1] : factor->children[i]);
            }
            return distributed(ctx, expr_like(ctx, factor, parts, factor->count));
        }
    }
    return e;
}

static bool is_spread(const expression *factor)
{
    return factor->kind == EXPR_ADD || expr_is_integer(factor);
}

static const polynomial *sum_of_games(rewriter self, const expression *normal);

/* (p*q)*c == p*(q*c) == q*(p*c), but only as the outermost product. */
static const polynomial *regrouped(rewriter self, const expression *inner, const expression *c)
{
    for (size_t i = 0; i < 2; i++) {
        const expression *p = inner->children[i];
        const bool is_flat = ((inner->children[0]->kinds | inner->children[1]->kinds | c->kinds) &
                              KIND_SET(EXPR_MUL)) == 0;
        const bool is_last = i == 1 && is_flat && expr_compare(self.ctx, p, c) > 0;
        if (is_spread(p) || is_last) {
            const expression *rest = product_of(self, inner->children[1 - i], c);
            return sum_of_games(self, product_of(self, p, rest));
        }
    }
    return NULL;
}

/* Only the outermost product is distributed, since equal factors may give unequal products. */
static const polynomial *product_of_games(rewriter self, const expression *product)
{
    onag_context *ctx = self.ctx;
    const expression *const *factors = product->children;
    for (size_t i = 0; i < 2; i++) {
        if (expr_is_integer(factors[i])) {
            return polynomial_product(ctx, polynomial_constant(ctx, factors[i]->number),
                                      sum_of_games(self, factors[1 - i]));
        }
        if (factors[i]->kind == EXPR_ADD) {
            const object_list *terms = summands_of(self, factors[i]);
            object_list *parts = list_new(ctx);
            for (size_t k = 0; !failed(ctx) && k < terms->count; k++) {
                list_push(ctx, parts,
                          sum_of_games(self, product_of(self, terms->items[k], factors[1 - i])));
            }
            return polynomial_total(ctx, parts);
        }
    }
    for (size_t i = 0; i < 2 && knows(self, LAW_PRODUCT_ASSOCIATES); i++) {
        const polynomial *sum =
            factors[i]->kind == EXPR_MUL ? regrouped(self, factors[i], factors[1 - i]) : NULL;
        if (sum != NULL) {
            return sum;
        }
    }
    return polynomial_atom(ctx, product);
}

static const polynomial *sum_of_games(rewriter self, const expression *normal)
{
    onag_context *ctx = self.ctx;
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (normal->kind == EXPR_ADD) {
        const object_list *terms = summands_of(self, normal);
        object_list *parts = list_new(ctx);
        for (size_t i = 0; !failed(ctx) && i < terms->count; i++) {
            list_push(ctx, parts, sum_of_games(self, terms->items[i]));
        }
        return polynomial_total(ctx, parts);
    }
    if (normal->kind == EXPR_NEG) {
        return polynomial_negative(ctx, sum_of_games(self, normal->children[0]));
    }
    if (normal->kind == EXPR_MUL && has_laws(self.laws, laws_before(LAW_PRODUCT_ASSOCIATES))) {
        return product_of_games(self, normal);
    }
    return normal->kind == EXPR_NUMBER ? polynomial_constant(ctx, normal->number)
                                       : polynomial_atom(ctx, normal);
}

/* ---- Any scope ---- */

const polynomial *normal_sum(onag_context *ctx, law_set laws, onag_proof_scope scope,
                             const expression *e)
{
    if (scope == ONAG_HOLDS_AS_IDENTITY || !has_laws(laws, laws_before(LAW_TIMES_ZERO))) {
        return NULL;
    }
    return scope == ONAG_HOLDS_FOR_NUMBERS && has_laws(laws, laws_before(LAW_COUNT))
               ? polynomial_of_term(ctx, e)
               : sum_of_games((rewriter){ctx, laws}, normal_form(ctx, laws, e));
}

bool laws_equate(onag_context *ctx, law_set laws, onag_proof_scope scope, const expression *a,
                 const expression *b)
{
    const size_t mark = pool_mark(ctx);
    bool are_same = is_tame(ctx, scope, a) && is_tame(ctx, scope, b);
    if (are_same) {
        const polynomial *difference = normal_sum(ctx, laws, scope, expr_minus(ctx, a, b));
        are_same = difference != NULL
                       ? difference->count == 0
                       : expr_same(ctx, normal_form(ctx, laws, a), normal_form(ctx, laws, b));
    }
    pool_drain(ctx, mark);
    return are_same && !failed(ctx);
}
