#include "proof/order/signs.h"

#include "base/budget.h"

enum {
    ANY_SIGN = IS_LESS | IS_EQUAL | IS_GREATER,
    MAX_PIECES = 1024,
    MAX_ENUMERATED_POLYNOMIALS = 8
};

bool is_algebraic(const expression *e)
{
    const unsigned others = KIND_SET(EXPR_CALL) | KIND_SET(EXPR_BRACES) | KIND_SET(EXPR_FORM) |
                            KIND_SET(EXPR_IDENTICAL);
    return e == NULL || (e->kinds & others) == 0;
}

/* ---- Tests ---- */

static const sign_test never = {.kind = TEST_SIGN};
static const sign_test always = {.kind = TEST_SIGN, .signs = ANY_SIGN};

typedef struct translator {
    onag_context *ctx;
    sign_problem problem;
    object_list *terms;     /* the polynomials again, to find them by */
    const sign_test *facts; /* about the atoms */
} translator;

static const sign_test *test_new(const translator *self, sign_test model)
{
    sign_test *test = pool_array(self->ctx, 1, sizeof *test);
    if (test == NULL) {
        return &never;
    }
    *test = model;
    return test;
}

static const sign_test *both(const translator *self, const sign_test *a, const sign_test *b)
{
    return a == &never || b == &always   ? a
           : b == &never || a == &always ? b
                                         : test_new(self, (sign_test){TEST_AND, 0, 0, {a, b}});
}

static const sign_test *either(const translator *self, const sign_test *a, const sign_test *b)
{
    return a == &always || b == &never   ? a
           : b == &always || a == &never ? b
                                         : test_new(self, (sign_test){TEST_OR, 0, 0, {a, b}});
}

static const sign_test *denial(const translator *self, const sign_test *a)
{
    return a == &always  ? &never
           : a == &never ? &always
                         : test_new(self, (sign_test){TEST_NOT, 0, 0, {a, NULL}});
}

static unsigned mirrored(unsigned signs)
{
    return (signs & IS_EQUAL) | ((signs & IS_LESS) != 0 ? IS_GREATER : 0U) |
           ((signs & IS_GREATER) != 0 ? IS_LESS : 0U);
}

static const sign_test *has_sign(const translator *self, const polynomial *p, unsigned signs)
{
    onag_context *ctx = self->ctx;
    signs &= ANY_SIGN;
    if (failed(ctx) || signs == 0 || signs == ANY_SIGN) {
        return signs == ANY_SIGN ? &always : &never;
    }
    const onag_number *leading = p->count > 0 ? p->terms[0].coefficient : num_zero(ctx);
    const int sign = num_sign(ctx, leading);
    if (polynomial_to_number(ctx, p) != NULL) {
        return (signs & (sign < 0   ? IS_LESS
                         : sign > 0 ? IS_GREATER
                                    : IS_EQUAL)) != 0
                   ? &always
                   : &never;
    }
    /* Rational multiples of a polynomial share its place. */
    const onag_number *scale =
        num_is_rational(leading) ? num_div(ctx, num_one(ctx), leading) : num_from_long(ctx, sign);
    p = polynomial_product(ctx, polynomial_constant(ctx, scale), p);
    const size_t index = expr_include(ctx, self->terms, polynomial_to_term(ctx, p));
    if (!failed(ctx) && index == self->problem.polynomials->count) {
        list_push(ctx, self->problem.polynomials, p);
    }
    return test_new(self, (sign_test){TEST_SIGN, sign < 0 ? mirrored(signs) : signs, index, {0}});
}

/* ---- Terms ---- */

/* Where its guard holds, a term is this quotient, whose divisor is then not zero. The guards of a
 * term's pieces exclude each other, and where none holds the term has no value. */
typedef struct piece {
    const sign_test *guard;
    const polynomial *above;
    const polynomial *below;
} piece;

typedef struct pieces {
    piece *items;
    size_t count;
} pieces;

/* Where it is true, and where it is false. Elsewhere it has no value. */
typedef struct truth {
    const sign_test *is_true;
    const sign_test *is_false;
} truth;

static truth truth_of(translator *self, const expression *claim);
static pieces pieces_of(translator *self, const expression *e);

static pieces pieces_new(const translator *self, size_t count)
{
    if (count > MAX_PIECES) {
        fail(self->ctx, ONAG_LIMIT, "past the limit of %d cases of abs, min, max and if",
             MAX_PIECES);
    }
    piece *items = pool_array(self->ctx, count + 1, sizeof *items);
    return (pieces){items, items != NULL ? count : 0};
}

static const sign_test *quotient_has_sign(const translator *self, piece q, unsigned signs)
{
    const bool is_symmetric = mirrored(signs) == (signs & ANY_SIGN);
    return has_sign(self, is_symmetric ? q.above : polynomial_product(self->ctx, q.above, q.below),
                    signs);
}

static piece combined(const translator *self, expression_kind kind, piece a, piece b)
{
    onag_context *ctx = self->ctx;
    const sign_test *guard = both(self, a.guard, b.guard);
    if (kind == EXPR_DIV || kind == EXPR_SHARE) {
        guard = both(self, guard, has_sign(self, b.above, IS_LESS | IS_GREATER));
        b = (piece){guard, b.below, b.above};
    }
    const polynomial *below = polynomial_product(ctx, a.below, b.below);
    if (kind != EXPR_ADD) {
        return (piece){guard, polynomial_product(ctx, a.above, b.above), below};
    }
    const polynomial *gap = polynomial_plus(ctx, a.below, polynomial_negative(ctx, b.below));
    if (gap != NULL && gap->count == 0) {
        return (piece){guard, polynomial_plus(ctx, a.above, b.above), a.below};
    }
    return (piece){guard,
                   polynomial_plus(ctx, polynomial_product(ctx, a.above, b.below),
                                   polynomial_product(ctx, b.above, a.below)),
                   below};
}

/* The root is a new unknown, which the facts determine wherever it exists. */
static piece square_root(translator *self, const expression *e, piece square)
{
    onag_context *ctx = self->ctx;
    const polynomial *root = polynomial_atom(ctx, e);
    const sign_test *exists =
        both(self, square.guard, quotient_has_sign(self, square, IS_EQUAL | IS_GREATER));
    const polynomial *error =
        polynomial_plus(ctx, polynomial_product(ctx, polynomial_raised(ctx, root, 2), square.below),
                        polynomial_negative(ctx, square.above));
    const sign_test *is_root =
        both(self, has_sign(self, root, IS_EQUAL | IS_GREATER), has_sign(self, error, IS_EQUAL));
    self->facts = both(self, self->facts, either(self, denial(self, exists), is_root));
    return (piece){exists, root, polynomial_constant(ctx, num_one(ctx))};
}

static pieces pieces_of_choice(translator *self, const expression *e)
{
    const truth test = truth_of(self, e->children[0]);
    const pieces first = pieces_of(self, e->children[1]);
    const pieces second = pieces_of(self, e->children[2]);
    const pieces all = pieces_new(self, first.count + second.count);
    for (size_t i = 0; i < all.count; i++) {
        const bool is_first = i < first.count;
        all.items[i] = is_first ? first.items[i] : second.items[i - first.count];
        all.items[i].guard =
            both(self, is_first ? test.is_true : test.is_false, all.items[i].guard);
    }
    return all;
}

/* Dividing by one factor at a time asks only that each is not zero, which seldom needs a solver. */
static const expression *divided_by_factors(onag_context *ctx, const expression *above,
                                            const expression *below)
{
    if (below->kind == EXPR_MUL) {
        return expr_binary(ctx, EXPR_DIV, expr_binary(ctx, EXPR_DIV, above, below->children[0]),
                           below->children[1]);
    }
    if (below->kind != EXPR_POWER || below->detail == 0) {
        return NULL;
    }
    const expression *inverse = expr_binary(ctx, EXPR_DIV, expr_long(ctx, 1), below->children[0]);
    return expr_binary(ctx, EXPR_MUL, above, expr_power(ctx, inverse, below->detail));
}

static pieces pieces_of(translator *self, const expression *e)
{
    onag_context *ctx = self->ctx;
    if (!stack_check(ctx) || expr_is_polynomial(e)) {
        const pieces whole = pieces_new(self, 1);
        if (whole.count > 0) {
            whole.items[0] = (piece){&always, polynomial_of_term(ctx, e),
                                     polynomial_constant(ctx, num_one(ctx))};
        }
        return whole;
    }
    if (e->kind == EXPR_IF) {
        return pieces_of_choice(self, e);
    }
    const expression *split =
        e->kind == EXPR_DIV ? divided_by_factors(ctx, e->children[0], e->children[1]) : NULL;
    if (split != NULL) {
        return pieces_of(self, split);
    }
    const pieces first = pieces_of(self, e->children[0]);
    const pieces second = e->count > 1 ? pieces_of(self, e->children[1]) : (pieces){NULL, 1};
    const pieces all = pieces_new(self, first.count * second.count);
    for (size_t i = 0; i < all.count && budget_poll(ctx); i++) {
        const piece a = first.items[i / second.count];
        if (second.items != NULL) {
            all.items[i] = combined(self, e->kind, a, second.items[i % second.count]);
        } else if (e->kind == EXPR_SQRT) {
            all.items[i] = square_root(self, e, a);
        } else if (e->kind == EXPR_NEG) {
            all.items[i] = (piece){a.guard, polynomial_negative(ctx, a.above), a.below};
        } else {
            all.items[i] = (piece){a.guard, polynomial_raised(ctx, a.above, e->detail),
                                   polynomial_raised(ctx, a.below, e->detail)};
        }
    }
    return failed(ctx) ? (pieces){NULL, 0} : all;
}

/* ---- Claims ---- */

static truth truth_of_relation(translator *self, const expression *claim)
{
    const unsigned signs = (unsigned)claim->detail;
    const pieces difference =
        pieces_of(self, expr_minus(self->ctx, claim->children[0], claim->children[1]));
    truth result = {&never, &never};
    for (size_t i = 0; i < difference.count; i++) {
        const piece q = difference.items[i];
        const sign_test *is_met = quotient_has_sign(self, q, signs);
        result.is_true = either(self, result.is_true, both(self, q.guard, is_met));
        result.is_false = either(self, result.is_false, both(self, q.guard, denial(self, is_met)));
    }
    return result;
}

static truth truth_of(translator *self, const expression *claim)
{
    if (!stack_check(self->ctx)) {
        return (truth){&never, &never};
    }
    if (claim->kind == EXPR_RELATION) {
        return truth_of_relation(self, claim);
    }
    const truth a = truth_of(self, claim->children[0]);
    if (claim->kind == EXPR_NOT) {
        return (truth){a.is_false, a.is_true};
    }
    const truth b = truth_of(self, claim->children[1]);
    return claim->kind == EXPR_AND
               ? (truth){both(self, a.is_true, b.is_true),
                         either(self, a.is_false, both(self, a.is_true, b.is_false))}
               : (truth){either(self, a.is_true, both(self, a.is_false, b.is_true)),
                         both(self, a.is_false, b.is_false)};
}

/* A number lies between its options. */
static void place_options(translator *self, const expression *e)
{
    object_list *options = list_new(self->ctx);
    expr_collect(self->ctx, options, e, KIND_SET(EXPR_CHOICE) | KIND_SET(EXPR_TYPICAL));
    for (size_t i = 0; !failed(self->ctx) && i < options->count; i++) {
        const expression *moved = options->items[i];
        const expression *fact = expr_relation(
            self->ctx, moved, moved->side == ONAG_LEFT ? IS_LESS : IS_GREATER, moved->children[0]);
        self->facts = both(self, self->facts, truth_of(self, fact).is_true);
    }
}

static void collect_atoms(onag_context *ctx, object_list *atoms, const polynomial *p)
{
    for (size_t i = 0; i < p->count; i++) {
        for (size_t k = 0; k < p->terms[i].monomial->count; k++) {
            expr_include(ctx, atoms, p->terms[i].monomial->factors[k].atom);
        }
    }
}

sign_problem signs_of_claim(onag_context *ctx, const expression *claim, const expression *condition)
{
    translator self = {ctx, {list_new(ctx), list_new(ctx), NULL, NULL}, list_new(ctx), &always};
    const sign_test *given = condition != NULL ? truth_of(&self, condition).is_true : &always;
    const truth claimed = truth_of(&self, claim);
    place_options(&self, condition != NULL ? expr_binary(ctx, EXPR_AND, condition, claim) : claim);
    given = both(&self, self.facts, given);
    self.problem.unproved = both(&self, given, denial(&self, claimed.is_true));
    self.problem.refuted = both(&self, given, claimed.is_false);
    for (size_t i = 0; !failed(ctx) && i < self.problem.polynomials->count; i++) {
        collect_atoms(ctx, self.problem.atoms, self.problem.polynomials->items[i]);
    }
    return self.problem;
}

bool passes_test(onag_context *ctx, const sign_test *test, const unsigned *signs)
{
    if (test->kind == TEST_SIGN) {
        return test == &always || (test != &never && (test->signs & signs[test->index]) != 0);
    }
    const bool first = stack_check(ctx) && passes_test(ctx, test->operands[0], signs);
    if (test->kind == TEST_NOT || first == (test->kind == TEST_OR)) {
        return test->kind == TEST_NOT ? !first : first;
    }
    return !failed(ctx) && passes_test(ctx, test->operands[1], signs);
}

bool is_contradictory(onag_context *ctx, const sign_problem *problem, const sign_test *test)
{
    if (failed(ctx) || test == &never || problem->polynomials->count > MAX_ENUMERATED_POLYNOMIALS) {
        return !failed(ctx) && test == &never;
    }
    unsigned signs[MAX_ENUMERATED_POLYNOMIALS + 1];
    for (size_t i = 0; i <= MAX_ENUMERATED_POLYNOMIALS; i++) {
        signs[i] = IS_LESS;
    }
    /* Counts in base three, until the place after the last changes. */
    while (signs[problem->polynomials->count] == IS_LESS) {
        if (passes_test(ctx, test, signs)) {
            return false;
        }
        size_t place = 0;
        for (; signs[place] == IS_GREATER; place++) {
            signs[place] = IS_LESS;
        }
        signs[place] = signs[place] == IS_LESS ? IS_EQUAL : IS_GREATER;
    }
    return !failed(ctx);
}

bool follows_by_transfer(onag_context *ctx, const expression *claim)
{
    const sign_problem problem = signs_of_claim(ctx, claim, NULL);
    if (is_contradictory(ctx, &problem, problem.unproved) || failed(ctx)) {
        return !failed(ctx);
    }
    return is_on_a_line(&problem)
               ? simplest_on_line(ctx, &problem, problem.unproved) == NULL && !failed(ctx)
               : solver_excludes(ctx, list_new(ctx), &problem, problem.unproved);
}
