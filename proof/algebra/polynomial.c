#include "proof/algebra/polynomial.h"

#include "base/budget.h"
#include "base/sort.h"

enum { MAX_PRODUCTS_OF_TERMS = 1000000, MAX_EXPONENT = 1 << 30 };

/* ---- Monomials ---- */

static void monomial_clear(onag_context *ctx, object *self)
{
    const atom_product *m = (const atom_product *)self;
    for (size_t i = 0; i < m->count; i++) {
        object_release(ctx, m->factors[i].atom);
    }
}

static atom_product *monomial_new(onag_context *ctx, size_t room)
{
    return object_new(ctx, sizeof(atom_product), room, sizeof(atom_power), monomial_clear);
}

static const atom_product *monomial_product(onag_context *ctx, const atom_product *a,
                                            const atom_product *b)
{
    if (a->count == 0 || b->count == 0) {
        return a->count == 0 ? b : a;
    }
    atom_product *m = monomial_new(ctx, a->count + b->count);
    for (size_t i = 0, k = 0; m != NULL && (i < a->count || k < b->count);) {
        const int order = i == a->count ? 1
                          : k == b->count
                              ? -1
                              : expr_compare(ctx, a->factors[i].atom, b->factors[k].atom);
        atom_power factor = order <= 0 ? a->factors[i++] : b->factors[k++];
        factor.exponent += order == 0 ? b->factors[k++].exponent : 0;
        if (factor.exponent > MAX_EXPONENT) {
            fail(ctx, ONAG_LIMIT, "past the limit of 2^30 for a power of a variable");
        }
        object_retain(factor.atom);
        m->factors[m->count++] = factor;
    }
    return m;
}

static int compare_monomials(onag_context *ctx, const void *first, const void *second)
{
    const atom_product *a = ((const summand *)first)->monomial;
    const atom_product *b = ((const summand *)second)->monomial;
    for (size_t i = 0; i < a->count && i < b->count; i++) {
        const int order = expr_compare(ctx, a->factors[i].atom, b->factors[i].atom);
        if (order != 0 || a->factors[i].exponent != b->factors[i].exponent) {
            return order != 0 ? order : a->factors[i].exponent > b->factors[i].exponent ? -1 : 1;
        }
    }
    return (a->count < b->count) - (a->count > b->count);
}

/* ---- Arithmetic ---- */

static void polynomial_clear(onag_context *ctx, object *self)
{
    const polynomial *p = (const polynomial *)self;
    for (size_t i = 0; i < p->count; i++) {
        object_release(ctx, p->terms[i].coefficient);
        object_release(ctx, p->terms[i].monomial);
    }
}

/* Sorts the terms, and adds up those that are alike. */
static const polynomial *collected(onag_context *ctx, summand *terms, size_t count)
{
    if (failed(ctx) || !sort_items(ctx, terms, count, sizeof *terms, compare_monomials)) {
        return NULL;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count && budget_poll(ctx);) {
        summand sum = terms[i++];
        while (i < count && compare_monomials(ctx, &sum, &terms[i]) == 0) {
            sum.coefficient = num_add(ctx, sum.coefficient, terms[i++].coefficient);
        }
        if (num_sign(ctx, sum.coefficient) != 0) {
            terms[kept++] = sum;
        }
    }
    polynomial *p = object_new(ctx, sizeof *p, kept, sizeof *terms, polynomial_clear);
    for (; p != NULL && p->count < kept; p->count++) {
        p->terms[p->count] = (summand){object_retain(terms[p->count].coefficient),
                                       object_retain(terms[p->count].monomial)};
    }
    return p;
}

const polynomial *polynomial_constant(onag_context *ctx, const onag_number *x)
{
    return collected(ctx, &(summand){x, monomial_new(ctx, 0)}, 1);
}

const polynomial *polynomial_atom(onag_context *ctx, const expression *atom)
{
    atom_product *m = monomial_new(ctx, 1);
    if (m != NULL) {
        m->factors[m->count++] = (atom_power){object_retain(atom), 1};
    }
    return collected(ctx, &(summand){num_one(ctx), m}, 1);
}

const polynomial *polynomial_total(onag_context *ctx, const object_list *parts)
{
    size_t count = 0;
    for (size_t i = 0; !failed(ctx) && i < parts->count; i++) {
        count += ((const polynomial *)parts->items[i])->count;
    }
    const size_t mark = pool_mark(ctx);
    summand *terms = pool_array(ctx, count + 1, sizeof *terms);
    for (size_t i = 0, filled = 0; terms != NULL && i < parts->count; i++) {
        const polynomial *p = parts->items[i];
        for (size_t k = 0; k < p->count; k++) {
            terms[filled++] = p->terms[k];
        }
    }
    return terms == NULL ? NULL : pool_keep(ctx, mark, collected(ctx, terms, count));
}

const polynomial *polynomial_plus(onag_context *ctx, const polynomial *p, const polynomial *q)
{
    object_list *parts = list_new(ctx);
    list_push(ctx, parts, p);
    list_push(ctx, parts, q);
    return polynomial_total(ctx, parts);
}

const polynomial *polynomial_negative(onag_context *ctx, const polynomial *p)
{
    return polynomial_product(ctx, polynomial_constant(ctx, num_from_long(ctx, -1)), p);
}

const polynomial *polynomial_product(onag_context *ctx, const polynomial *p, const polynomial *q)
{
    if (!failed(ctx) && (double)p->count * (double)q->count > MAX_PRODUCTS_OF_TERMS) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d terms in multiplying out a claim",
             MAX_PRODUCTS_OF_TERMS);
    }
    const size_t mark = pool_mark(ctx);
    const size_t count = failed(ctx) ? 0 : p->count * q->count;
    summand *terms = pool_array(ctx, count + 1, sizeof *terms);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        const summand a = p->terms[i / q->count];
        const summand b = q->terms[i % q->count];
        terms[i] = (summand){num_mul(ctx, a.coefficient, b.coefficient),
                             monomial_product(ctx, a.monomial, b.monomial)};
    }
    return terms == NULL ? NULL : pool_keep(ctx, mark, collected(ctx, terms, count));
}

const polynomial *polynomial_raised(onag_context *ctx, const polynomial *p, size_t exponent)
{
    if (exponent <= 1 || !budget_poll(ctx)) {
        return exponent == 1 ? p : polynomial_constant(ctx, num_one(ctx));
    }
    const size_t mark = pool_mark(ctx);
    const polynomial *half = polynomial_raised(ctx, p, exponent / 2);
    const polynomial *square = polynomial_product(ctx, half, half);
    return pool_keep(ctx, mark, exponent % 2 == 1 ? polynomial_product(ctx, square, p) : square);
}

/* ---- Terms ---- */

static void push_parts(onag_context *ctx, object_list *parts, const expression *e)
{
    if (e->kind == EXPR_ADD && stack_check(ctx)) {
        push_parts(ctx, parts, e->children[0]);
        push_parts(ctx, parts, e->children[1]);
    } else {
        list_push(ctx, parts, polynomial_of_term(ctx, e));
    }
}

static const polynomial *multiplied_out(onag_context *ctx, const expression *e)
{
    switch (e->kind) {
    case EXPR_NUMBER:
        return polynomial_constant(ctx, e->number);
    case EXPR_NEG:
        return polynomial_negative(ctx, polynomial_of_term(ctx, e->children[0]));
    case EXPR_ADD: {
        object_list *parts = list_new(ctx);
        push_parts(ctx, parts, e);
        return polynomial_total(ctx, parts);
    }
    case EXPR_MUL:
        return polynomial_product(ctx, polynomial_of_term(ctx, e->children[0]),
                                  polynomial_of_term(ctx, e->children[1]));
    case EXPR_SHARE:
        return polynomial_product(
            ctx, polynomial_of_term(ctx, e->children[0]),
            polynomial_constant(ctx, num_div(ctx, num_one(ctx), e->children[1]->number)));
    case EXPR_POWER:
        return polynomial_raised(ctx, polynomial_of_term(ctx, e->children[0]), e->detail);
    default:
        return polynomial_atom(ctx, e);
    }
}

const polynomial *polynomial_of_term(onag_context *ctx, const expression *e)
{
    const size_t mark = pool_mark(ctx);
    return stack_check(ctx) ? pool_keep(ctx, mark, multiplied_out(ctx, e)) : NULL;
}

static const expression *unsigned_term(onag_context *ctx, summand s)
{
    const onag_number *size = num_abs(ctx, s.coefficient);
    const expression *product = NULL;
    for (size_t i = 0; i < s.monomial->count; i++) {
        const atom_power factor = s.monomial->factors[i];
        const expression *power =
            factor.exponent == 1 ? factor.atom : expr_power(ctx, factor.atom, factor.exponent);
        product = i == 0 ? power : expr_binary(ctx, EXPR_MUL, product, power);
    }
    return product == NULL    ? expr_number(ctx, size)
           : num_is_one(size) ? product
                              : expr_binary(ctx, EXPR_MUL, expr_number(ctx, size), product);
}

const expression *polynomial_to_term(onag_context *ctx, const polynomial *p)
{
    const expression *sum = expr_long(ctx, 0);
    for (size_t i = 0; budget_poll(ctx) && i < p->count; i++) {
        const expression *e = unsigned_term(ctx, p->terms[i]);
        e = num_sign(ctx, p->terms[i].coefficient) < 0 ? expr_unary(ctx, EXPR_NEG, e) : e;
        sum = i == 0 ? e : expr_binary(ctx, EXPR_ADD, sum, e);
    }
    return sum;
}

const onag_number *polynomial_to_number(onag_context *ctx, const polynomial *p)
{
    if (failed(ctx) || p->count == 0) {
        return num_zero(ctx);
    }
    return p->terms[0].monomial->count == 0 ? p->terms[0].coefficient : NULL;
}
