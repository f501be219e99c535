/* A polynomial in typical options that run along sequences. Where it is monotone in each, an option
 * either stays at its far end or nears its number, and those that near it can share an index. */
#include "proof/order/signs.h"

#include "base/budget.h"
#include "surreal/cut/cut.h"

#include <onag/proof.h>

enum { MAX_DOUBLINGS = 12, MAX_EXPONENT_BITS = 10 };

/* The stretch in which an option lies: from `far` up to its owner. */
typedef struct stretch {
    const expression *variable;
    const expression *condition;
    const onag_number *far;
    const gap *end; /* of its options, towards the owner */
    int direction;
} stretch;

static void refuse(onag_context *ctx)
{
    fail(ctx, ONAG_UNSUPPORTED,
         "the item is not proved to be a monotone polynomial in its options");
}

static const expression *term_of(onag_context *ctx, const onag_sequence *s, const stretch *all,
                                 size_t count)
{
    if (!stack_check(ctx) || seq_is_constant(s)) {
        return failed(ctx) ? NULL : expr_number(ctx, s->number);
    }
    for (unsigned variable = 0; s->kind == SEQUENCE_INDEX && variable < count; variable++) {
        if (seq_has_variable(s, variable)) {
            return all[variable].variable;
        }
    }
    const onag_number *constant = seq_is_constant(s->second) ? s->second->number : NULL;
    if (s->kind == SEQUENCE_NEG) {
        return expr_unary(ctx, EXPR_NEG, term_of(ctx, s->operand, all, count));
    }
    if (s->kind == SEQUENCE_POW && constant != NULL && num_is_integer(constant) &&
        num_sign(ctx, constant) > 0 &&
        fmpz_bits(fmpq_numref(&constant->rational)) <= MAX_EXPONENT_BITS) {
        return expr_power(ctx, term_of(ctx, s->operand, all, count),
                          fmpz_get_ui(fmpq_numref(&constant->rational)));
    }
    if (s->kind != SEQUENCE_ADD && s->kind != SEQUENCE_SUB && s->kind != SEQUENCE_MUL &&
        (s->kind != SEQUENCE_DIV || constant == NULL)) {
        refuse(ctx);
        return NULL;
    }
    const expression *a = term_of(ctx, s->operand, all, count);
    const expression *b = term_of(ctx, s->second, all, count);
    return s->kind == SEQUENCE_SUB ? expr_minus(ctx, a, b)
                                   : expr_binary(ctx,
                                                 s->kind == SEQUENCE_ADD   ? EXPR_ADD
                                                 : s->kind == SEQUENCE_MUL ? EXPR_MUL
                                                                           : EXPR_SHARE,
                                                 a, b);
}

static stretch stretch_of(onag_context *ctx, onag_option_run run, size_t index)
{
    char name[24];
    (void)snprintf(name, sizeof name, "u%zu", index);
    stretch self = {.variable = expr_variable(ctx, name, name), .direction = inwards(run.side)};
    const gap *start = seq_bound(ctx, run.options, -self.direction).gap;
    self.end = seq_bound(ctx, run.options, self.direction).gap;
    if (failed(ctx) || !gap_is_adjacent(start) ||
        gap_side(ctx, run.owner, self.end) != self.direction) {
        refuse(ctx);
        return self;
    }
    const unsigned before = run.side == ONAG_LEFT ? IS_LESS : IS_GREATER;
    self.far = start->centre;
    self.condition = expr_binary(
        ctx, EXPR_AND,
        expr_relation(ctx, expr_number(ctx, self.far), before | IS_EQUAL, self.variable),
        expr_relation(ctx, self.variable, before, expr_number(ctx, run.owner)));
    return self;
}

static const expression *derivative(onag_context *ctx, const polynomial *p, const expression *x)
{
    const expression *sum = expr_long(ctx, 0);
    for (size_t i = 0; budget_poll(ctx) && i < p->count; i++) {
        const atom_product *m = p->terms[i].monomial;
        const expression *product = expr_number(ctx, p->terms[i].coefficient);
        size_t degree = 0;
        for (size_t k = 0; k < m->count; k++) {
            const bool is_own = expr_same(ctx, m->factors[k].atom, x);
            degree = is_own ? m->factors[k].exponent : degree;
            product =
                expr_binary(ctx, EXPR_MUL, product,
                            expr_power(ctx, m->factors[k].atom, m->factors[k].exponent - is_own));
        }
        sum = expr_binary(ctx, EXPR_ADD, sum,
                          expr_binary(ctx, EXPR_MUL, expr_long(ctx, (long)degree), product));
    }
    return polynomial_to_term(ctx, polynomial_of_term(ctx, sum));
}

/* Whether the slope never has the sign against this direction. */
static bool moves(onag_context *ctx, const expression *slope, int direction, const stretch *all,
                  size_t count)
{
    object_list *variables = list_new(ctx);
    expr_collect(ctx, variables, slope, KIND_SET(EXPR_VARIABLE));
    const expression *claim = expr_relation(
        ctx, slope, IS_EQUAL | (direction == UP ? IS_GREATER : IS_LESS), expr_long(ctx, 0));
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        if (expr_find(ctx, expr_items(variables), variables->count, all[i].variable) <
            variables->count) {
            claim = expr_binary(ctx, EXPR_OR, expr_unary(ctx, EXPR_NOT, all[i].condition), claim);
        }
    }
    return follows_by_transfer(ctx, claim);
}

/* A plain sequence that ends where the options do, from an index at which it is in their stretch.
 */
static const onag_sequence *approach(onag_context *ctx, const stretch *self)
{
    const onag_sequence *s = seq_towards(ctx, self->end);
    const onag_number *n = seq_first(ctx, s);
    for (size_t i = 0;
         !failed(ctx) && num_compare(ctx, seq_element(ctx, s, n), self->far) * self->direction < 0;
         i++) {
        n = num_add(ctx, num_add(ctx, n, n), num_one(ctx));
        if (i == MAX_DOUBLINGS) {
            refuse(ctx);
        }
    }
    return seq_substitute(ctx, s, 0, seq_plus(ctx, seq_index(ctx), seq_constant(ctx, n)));
}

static const onag_sequence *cofinal(onag_context *ctx, const onag_sequence *s, const stretch *all,
                                    size_t count, int direction)
{
    const polynomial *p = polynomial_of_term(ctx, term_of(ctx, s, all, count));
    /* Variable 0 goes first, as it is also the index of what replaces the others. */
    for (unsigned i = 0; i < count && !failed(ctx); i++) {
        const expression *slope = derivative(ctx, p, all[i].variable);
        if (moves(ctx, slope, -direction * all[i].direction, all, count)) {
            s = seq_substitute(ctx, s, i, seq_constant(ctx, all[i].far));
        } else if (moves(ctx, slope, direction * all[i].direction, all, count)) {
            s = seq_substitute(ctx, s, i, approach(ctx, &all[i]));
        } else {
            refuse(ctx);
        }
    }
    return s;
}

onag_status onag_sequence_cofinal(onag_context *ctx, onag_sequence **out, const onag_sequence *item,
                                  const onag_option_run *runs, size_t count, onag_player player)
{
    RETURN_IF_NULL(ctx, out, item, the_array(runs, count));
    for (size_t i = 0; i < count; i++) {
        RETURN_IF_NULL(ctx, runs[i].owner, runs[i].options);
    }
    const size_t mark = pool_mark(ctx);
    if (count > ONAG_SEQUENCE_VARIABLES) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d indices", ONAG_SEQUENCE_VARIABLES);
    }
    stretch *all = pool_array(ctx, count + 1, sizeof *all);
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        all[i] = stretch_of(ctx, runs[i], i);
    }
    return finish_object(ctx, mark, out,
                         failed(ctx) ? NULL : cofinal(ctx, item, all, count, inwards(player)));
}
