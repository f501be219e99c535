/* Takes a real apart into sums, products and constants, for printing and for factoring. */
#include "surreal/real/calcium.h"

#include "base/sort.h"
#include "surreal/real/tower.h"

static ca_field_ptr field_of_real(const onag_number *x)
{
    return CA_FIELD(x->irrational->value, NULL);
}

static const fmpz_mpoly_q_struct *fraction_of(const onag_number *x)
{
    return CA_MPOLY_Q(x->irrational->value);
}

/* above/below, as they stand, in the field of x. A NULL part is 1. */
static const onag_number *in_field_of(onag_context *ctx, const onag_number *x,
                                      const fmpz_mpoly_t above, const fmpz_mpoly_t below)
{
    ca_ptr value = calcium_value(ctx, x);
    if (value != NULL) {
        const fmpz_mpoly_ctx_struct *ring = CA_FIELD_MCTX(field_of_real(x), calcium_of(ctx));
        fmpz_mpoly_q_struct *fraction = CA_MPOLY_Q(value);
        fmpz_mpoly_q_one(fraction, ring);
        fmpz_mpoly_set(fmpz_mpoly_q_numref(fraction), above, ring);
        if (below != NULL) {
            fmpz_mpoly_set(fmpz_mpoly_q_denref(fraction), below, ring);
            fmpz_mpoly_q_canonicalise(fraction, ring);
        }
    }
    return real_from_calcium(ctx, value);
}

/* The generator of the number field of x, to a power below the field's degree. */
static const onag_number *field_power(onag_context *ctx, const onag_number *x, slong power)
{
    ca_ptr value = calcium_value(ctx, x);
    if (value != NULL) {
        nf_elem_gen(CA_NF_ELEM(value), CA_FIELD_NF(field_of_real(x)));
        nf_elem_pow(CA_NF_ELEM(value), CA_NF_ELEM(value), (ulong)power,
                    CA_FIELD_NF(field_of_real(x)));
    }
    return real_from_calcium(ctx, value);
}

/* The terms `rational * generator^exponent` of an element of a number field, ascending. */
static term_span field_coordinates(onag_context *ctx, const onag_number *x)
{
    term_list *terms = terms_new(ctx);
    const nf_struct *field = CA_FIELD_NF(field_of_real(x));
    fmpq_t coefficient;
    fmpq_init(coefficient);
    for (slong i = 0; i < fmpq_poly_degree(field->pol); i++) {
        nf_elem_get_coeff_fmpq(coefficient, CA_NF_ELEM(x->irrational->value), i, field);
        terms_push(ctx, terms, num_from_fmpq(ctx, coefficient), num_from_long(ctx, i));
    }
    fmpq_clear(coefficient);
    return span_of_list(terms);
}

/* By the rough size of their products, which needs no proof, and the rational part last. */
static int by_product(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    const onag_number *a = ((const term *)first)->exponent;
    const onag_number *b = ((const term *)second)->exponent;
    if (num_is_rational(a) || num_is_rational(b)) {
        return num_is_rational(a) - num_is_rational(b);
    }
    return arf_cmp(arb_midref(a->irrational->enclosure), arb_midref(b->irrational->enclosure));
}

/* Square roots of rationals are multiplied out: sqrt(2)*sqrt(6) is 2*sqrt(3). */
static void push_summand(onag_context *ctx, term_list *summands, const onag_number *rational,
                         const onag_number *product)
{
    if (real_sign(product) > 0 && real_is_written_algebraic(ctx, product)) {
        const onag_number *square = real_mul(ctx, product, product);
        const onag_number *root =
            num_is_rational(square) ? real_pow(ctx, square, num_from_ratio(ctx, 1, 2)) : NULL;
        if (root != NULL && !num_is_rational(root) && CA_FIELD_IS_NF(field_of_real(root))) {
            const term_span plain = span_of_list(real_summands(ctx, root));
            rational =
                plain.count == 1 ? num_mul(ctx, rational, plain.items[0].coefficient) : rational;
            product = plain.count == 1 ? plain.items[0].exponent : product;
        }
    }
    terms_push(ctx, summands, rational, product);
}

static void push_monomials(onag_context *ctx, term_list *summands, const onag_number *x)
{
    const fmpz_mpoly_ctx_struct *ring = CA_FIELD_MCTX(field_of_real(x), calcium_of(ctx));
    const fmpz_mpoly_struct *above = fmpz_mpoly_q_numref(fraction_of(x));
    const fmpz_mpoly_struct *below = fmpz_mpoly_q_denref(fraction_of(x));
    fmpz_mpoly_t monomial;
    fmpz_mpoly_t divisor;
    fmpz_mpoly_init(monomial, ring);
    fmpz_mpoly_init(divisor, ring);
    fmpz_mpoly_get_term_monomial(divisor, below, 0, ring);
    for (slong i = 0; i < above->length && !failed(ctx); i++) {
        fmpz_mpoly_get_term_monomial(monomial, above, i, ring);
        push_summand(
            ctx, summands,
            num_div(ctx, num_from_fmpz(ctx, above->coeffs + i), num_from_fmpz(ctx, below->coeffs)),
            in_field_of(ctx, x, monomial, divisor));
    }
    fmpz_mpoly_clear(divisor, ring);
    fmpz_mpoly_clear(monomial, ring);
}

/* Sorted, with like products added up. */
static const term_list *in_order(onag_context *ctx, term_list *summands)
{
    if (failed(ctx) ||
        !sort_items(ctx, summands->items, summands->count, sizeof(term), by_product)) {
        return NULL;
    }
    term_list *ordered = terms_new(ctx);
    for (size_t i = 0; i < summands->count;) {
        term sum = summands->items[i++];
        while (i < summands->count &&
               real_identical(ctx, summands->items[i].exponent, sum.exponent)) {
            sum.coefficient = num_add(ctx, sum.coefficient, summands->items[i++].coefficient);
        }
        terms_push(ctx, ordered, sum.coefficient, sum.exponent);
    }
    return ordered;
}

static bool is_ratio(const onag_number *x)
{
    return !CA_FIELD_IS_NF(field_of_real(x)) && fmpz_mpoly_q_denref(fraction_of(x))->length > 1;
}

static const term_list *tower_summands(onag_context *ctx, const onag_number *x)
{
    const polynomial *p = x->irrational->in_root;
    term_list *summands = terms_new(ctx);
    for (long power = 0; power <= poly_degree(p); power++) {
        const term_span inner = span_of_list(real_summands(ctx, p->items[power]));
        for (size_t i = 0; i < inner.count; i++) {
            terms_push(ctx, summands, inner.items[i].coefficient,
                       tower_term(ctx, tower_root_of(x), inner.items[i].exponent, power));
        }
    }
    return summands;
}

const term_list *real_summands(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || num_is_rational(x)) {
        return terms_single(ctx, x, num_one(ctx));
    }
    if (tower_root_of(x) != NULL) {
        return tower_summands(ctx, x);
    }
    if (is_ratio(x)) {
        return terms_single(ctx, num_one(ctx), x);
    }
    term_list *summands = terms_new(ctx);
    if (!CA_FIELD_IS_NF(field_of_real(x))) {
        push_monomials(ctx, summands, x);
        return in_order(ctx, summands);
    }
    const term_span coordinates = field_coordinates(ctx, x);
    for (size_t i = 0; i < coordinates.count; i++) {
        const slong power = fmpz_get_si(fmpq_numref(&coordinates.items[i].exponent->rational));
        terms_push(ctx, summands, coordinates.items[i].coefficient, field_power(ctx, x, power));
    }
    return summands;
}

/* Factors are written from the least nested on, and square roots first among the equally nested. */
static slong rank_as_factor(ca_ext_srcptr constant, ca_ctx_t calcium)
{
    return CA_EXT_IS_QQBAR(constant)
               ? 0
               : 2 * CA_EXT_DEPTH(constant) + (is_square_root(constant, calcium) ? 1 : 2);
}

static void push_factors(onag_context *ctx, term_list *factors, const onag_number *product,
                         slong rank)
{
    ca_field_srcptr field = field_of_real(product);
    const fmpz_mpoly_ctx_struct *ring = CA_FIELD_MCTX(field, calcium_of(ctx));
    for (slong i = CA_FIELD_LENGTH(field); i-- > 0;) {
        ca_ext_ptr constant = CA_FIELD_EXT_ELEM(field, i);
        const slong power =
            rank_as_factor(constant, calcium_of(ctx)) != rank
                ? 0
                : fmpz_mpoly_degree_si(fmpz_mpoly_q_numref(fraction_of(product)), i, ring) -
                      fmpz_mpoly_degree_si(fmpz_mpoly_q_denref(fraction_of(product)), i, ring);
        if (power != 0) {
            terms_push(ctx, factors, real_from_extension(ctx, constant), num_from_long(ctx, power));
        }
    }
}

const term_list *real_factors(onag_context *ctx, const onag_number *product)
{
    if (failed(ctx) || num_is_one(product)) {
        return terms_new(ctx);
    }
    if (tower_root_of(product) != NULL) {
        const polynomial *p = product->irrational->in_root;
        term_list *factors =
            terms_scale(ctx, span_of_list(real_factors(ctx, p->items[poly_degree(p)])),
                        (term){num_one(ctx), num_zero(ctx)});
        terms_push(ctx, factors, tower_term(ctx, tower_root_of(product), num_one(ctx), 1),
                   num_from_long(ctx, poly_degree(p)));
        return factors;
    }
    if (num_is_rational(product) || is_ratio(product)) {
        return terms_single(ctx, product, num_one(ctx));
    }
    ca_field_srcptr field = field_of_real(product);
    term_list *factors = terms_new(ctx);
    if (CA_FIELD_IS_NF(field)) {
        const term_span power = field_coordinates(ctx, product);
        terms_push(ctx, factors, field_power(ctx, product, 1),
                   power.count > 0 ? power.items[0].exponent : NULL);
        return factors;
    }
    for (slong rank = 0; rank <= 2 * CA_EXT_DEPTH(CA_FIELD_EXT_ELEM(field, 0)) + 2; rank++) {
        push_factors(ctx, factors, product, rank);
    }
    return factors;
}

/* The largest k for which the minimal polynomial of x is one in x^k. */
static ulong radical_degree(const qqbar_t x)
{
    ulong k = 0;
    for (slong i = 1; i <= qqbar_degree(x); i++) {
        k = fmpz_is_zero(QQBAR_COEFFS(x) + i) ? k : n_gcd(k, (ulong)i);
    }
    return k;
}

static constant_recipe algebraic_recipe(onag_context *ctx, const onag_number *constant,
                                        const qqbar_t x)
{
    const ulong k = radical_degree(x);
    if (k > 1 && (ulong)qqbar_degree(x) <= 2 * k) {
        qqbar_t radicand;
        qqbar_init(radicand);
        qqbar_abs(radicand, x);
        qqbar_pow_ui(radicand, radicand, k);
        const constant_recipe radical = {.kind = CONSTANT_POWER,
                                         .is_negated = real_sign(constant) < 0,
                                         .first = real_from_qqbar(ctx, radicand),
                                         .second = num_from_ratio(ctx, 1, k)};
        qqbar_clear(radicand);
        return radical;
    }
    polynomial *minimal = list_new(ctx);
    for (slong i = 0; i <= qqbar_degree(x); i++) {
        list_push(ctx, minimal, num_from_fmpz(ctx, QQBAR_COEFFS(x) + i));
    }
    const object_list *roots = real_roots(ctx, minimal);
    size_t index = 0;
    while (!failed(ctx) && index < roots->count &&
           real_compare(ctx, roots->items[index], constant) <= 0) {
        index++;
    }
    return (constant_recipe){.kind = CONSTANT_ROOT, .defining = minimal, .index = index};
}

static bool is_e(ca_srcptr x, ca_ctx_t calcium)
{
    ca_ext_srcptr constant = ca_is_gen_as_ext(x, calcium);
    return constant != NULL && CA_EXT_HEAD(constant) == CA_Exp &&
           CA_IS_QQ(CA_EXT_FUNC_ARGS(constant), calcium) &&
           fmpq_is_one(CA_FMPQ(CA_EXT_FUNC_ARGS(constant)));
}

constant_recipe real_recipe(onag_context *ctx, const onag_number *constant)
{
    constant_recipe recipe = {.kind = CONSTANT_RATIO, .first = constant, .second = num_one(ctx)};
    if (failed(ctx) || num_is_rational(constant)) {
        return recipe;
    }
    const real_root *root = tower_root_of(constant);
    if (root != NULL) {
        return (constant_recipe){
            .kind = CONSTANT_ROOT, .defining = root->defining, .index = root->index};
    }
    if (is_ratio(constant)) {
        recipe.first = in_field_of(ctx, constant, fmpz_mpoly_q_numref(fraction_of(constant)), NULL);
        recipe.second =
            in_field_of(ctx, constant, fmpz_mpoly_q_denref(fraction_of(constant)), NULL);
        if (real_sign(recipe.second) < 0) {
            recipe.first = num_neg(ctx, recipe.first);
            recipe.second = num_neg(ctx, recipe.second);
        }
        return recipe;
    }
    ca_ext_srcptr extension = CA_FIELD_EXT_ELEM(field_of_real(constant), 0);
    switch (CA_EXT_HEAD(extension)) {
    case CA_QQBar:
        return algebraic_recipe(ctx, constant, CA_EXT_QQBAR(extension));
    case CA_Pi:
        return (constant_recipe){.kind = CONSTANT_PI};
    case CA_Exp:
        recipe.kind = CONSTANT_EXP;
        break;
    case CA_Log:
        recipe.kind = CONSTANT_LOG;
        break;
    case CA_Sin:
        recipe.kind = CONSTANT_SIN;
        break;
    case CA_Cos:
        recipe.kind = CONSTANT_COS;
        break;
    case CA_Tan:
        recipe.kind = CONSTANT_TAN;
        break;
    case CA_Atan:
        recipe.kind = CONSTANT_ATAN;
        break;
    case CA_Pow:
        recipe.kind = CONSTANT_POWER;
        recipe.second = real_from_copy(ctx, CA_EXT_FUNC_ARGS(extension) + 1);
        break;
    default:
        fail(ctx, ONAG_UNSUPPORTED, "this real is held in a form that has no notation");
        return recipe;
    }
    recipe.first = real_from_copy(ctx, CA_EXT_FUNC_ARGS(extension));
    if (recipe.kind == CONSTANT_POWER && !num_is_rational(recipe.second) &&
        is_e(CA_EXT_FUNC_ARGS(extension), calcium_of(ctx))) {
        return (constant_recipe){.kind = CONSTANT_EXP, .first = recipe.second};
    }
    return recipe;
}
