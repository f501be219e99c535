/* Sines of rational multiples of pi are algebraic, though Calcium is not told so. By Liouville's
 * inequality, an algebraic number of degree d and Weil height h that is not zero is at least
 * 2^(-d*h) in size. So a narrow enough enclosure of zero is a proof. Heights are in bits. */
#include "surreal/real/calcium.h"

#include "base/budget.h"

#include <math.h>

enum { MAX_SEPARATION_BITS = 1 << 17, MAX_ORDER = 1 << 16, GUARD_BITS = 128, QUARTER_TURN = 4 };

/* A field that holds the constants met so far. */
typedef struct containing_field {
    onag_context *ctx;
    ulong order;           /* of a root of unity */
    double degree;         /* over the field of that */
    object_list *adjoined; /* the constants that are counted in the degree */
} containing_field;

const onag_number *division_of_circle(onag_context *ctx, constant_recipe recipe)
{
    if (!is_sine_or_cosine(recipe)) {
        return NULL;
    }
    const term_span summands = span_of_list(real_summands(ctx, recipe.first));
    if (summands.count != 1) {
        return NULL;
    }
    const lone_power lone = as_lone_power(ctx, summands.items[0].exponent);
    return num_is_one(lone.power) && lone.recipe.kind == CONSTANT_PI ? summands.items[0].coefficient
                                                                     : NULL;
}

/* ---- Heights, which are infinite for what is not seen to be algebraic ---- */

static size_t place_in(onag_context *ctx, const object_list *constants, const onag_number *x)
{
    size_t i = 0;
    while (i < constants->count && !real_identical(ctx, constants->items[i], x)) {
        i++;
    }
    return i;
}

static void adjoin(containing_field *field, const onag_number *constant, double degree)
{
    if (!failed(field->ctx) &&
        place_in(field->ctx, field->adjoined, constant) == field->adjoined->count) {
        list_push(field->ctx, field->adjoined, constant);
        field->degree *= degree;
    }
}

/* Bounds the log of the sum of the sizes of rationals, and of 1, over a common denominator. */
static double height_of_coefficients(term_span terms)
{
    fmpz_t common;
    fmpz_init_set_ui(common, 1);
    flint_bitcnt_t longest = 0;
    for (size_t i = 0; i < terms.count; i++) {
        const fmpq *q = &terms.items[i].coefficient->rational;
        fmpz_lcm(common, common, fmpq_denref(q));
        longest = FLINT_MAX(longest, fmpz_bits(fmpq_numref(q)));
    }
    const double height = (double)(longest + fmpz_bits(common) + FLINT_BIT_COUNT(terms.count));
    fmpz_clear(common);
    return height;
}

static double height_of_root(containing_field *field, const onag_number *root, const polynomial *p)
{
    term_list *coefficients = terms_new(field->ctx);
    for (long i = 0; i <= poly_degree(p); i++) {
        if (!num_is_rational(p->items[i])) {
            return INFINITY;
        }
        terms_push(field->ctx, coefficients, p->items[i], num_from_long(field->ctx, i));
    }
    adjoin(field, root, (double)poly_degree(p));
    return height_of_coefficients(span_of_list(coefficients));
}

static double height_of_sum(containing_field *field, term_span summands);

static double height_of(containing_field *field, const onag_number *x)
{
    return stack_check(field->ctx)
               ? height_of_sum(field, span_of_list(real_summands(field->ctx, x)))
               : INFINITY;
}

static double height_of_constant(containing_field *field, const onag_number *constant)
{
    onag_context *ctx = field->ctx;
    const constant_recipe recipe = real_recipe(ctx, constant);
    const onag_number *q = division_of_circle(ctx, recipe);
    if (q != NULL && fmpz_cmp_ui(fmpq_denref(&q->rational), MAX_ORDER) <= 0 &&
        field->order <= MAX_ORDER) {
        const ulong order = 2 * fmpz_get_ui(fmpq_denref(&q->rational));
        field->order *= order / n_gcd(field->order, order);
        return 1; /* it is half of an algebraic integer, and no conjugate exceeds 1 */
    }
    if (recipe.kind == CONSTANT_POWER && num_is_rational(recipe.second)) {
        adjoin(field, constant, fmpz_get_d(fmpq_denref(&recipe.second->rational)));
        return fabs(fmpq_get_d(&recipe.second->rational)) * height_of(field, recipe.first);
    }
    if (recipe.kind == CONSTANT_RATIO && !failed(ctx)) {
        return height_of(field, recipe.first) + height_of(field, recipe.second);
    }
    return recipe.kind == CONSTANT_ROOT ? height_of_root(field, constant, recipe.defining)
                                        : INFINITY;
}

/* That of a polynomial is at most its coefficients', plus each variable's times its degree. */
static double height_of_sum(containing_field *field, term_span summands)
{
    onag_context *ctx = field->ctx;
    object_list *constants = list_new(ctx);
    double degrees[MAX_REAL_CONSTANTS][2] = {{0}}; /* in each, and in its reciprocal */
    for (size_t i = 0; i < summands.count && budget_poll(ctx); i++) {
        const term_span factors = span_of_list(real_factors(ctx, summands.items[i].exponent));
        for (size_t k = 0; k < factors.count && !failed(ctx); k++) {
            const size_t place = place_in(ctx, constants, factors.items[k].coefficient);
            if (place == MAX_REAL_CONSTANTS) {
                return INFINITY;
            }
            if (place == constants->count) {
                list_push(ctx, constants, factors.items[k].coefficient);
            }
            const double power = fmpq_get_d(&factors.items[k].exponent->rational);
            degrees[place][power < 0] = fmax(degrees[place][power < 0], fabs(power));
        }
    }
    double height = height_of_coefficients(summands);
    for (size_t i = 0; !failed(ctx) && i < constants->count; i++) {
        height += (degrees[i][0] + degrees[i][1]) * height_of_constant(field, constants->items[i]);
    }
    return failed(ctx) ? INFINITY : height;
}

/* ---- The test ---- */

/* The sine needs the square root of -1. */
static containing_field least_field(onag_context *ctx)
{
    return (containing_field){ctx, QUARTER_TURN, 1, list_new(ctx)};
}

static bool is_smaller(onag_context *ctx, term_span summands, slong bits)
{
    const slong precision = bits + GUARD_BITS + (slong)height_of_coefficients(summands);
    arb_t sum;
    arb_t product;
    arb_t coefficient;
    arb_init(sum);
    arb_init(product);
    arb_init(coefficient);
    for (size_t i = 0;
         i < summands.count && real_enclose(ctx, product, summands.items[i].exponent, precision);
         i++) {
        arb_set_fmpq(coefficient, &summands.items[i].coefficient->rational, precision);
        arb_addmul(sum, coefficient, product, precision);
    }
    mag_t size;
    mag_init(size);
    arb_get_mag(size, sum);
    const bool is_so = !failed(ctx) && mag_cmp_2exp_si(size, -bits) < 0;
    mag_clear(size);
    arb_clear(coefficient);
    arb_clear(product);
    arb_clear(sum);
    return is_so;
}

static bool is_zero_sum(onag_context *ctx, term_span summands)
{
    containing_field field = least_field(ctx);
    const double height = height_of_sum(&field, summands);
    const double bits = height * field.degree * (double)n_euler_phi(field.order) + 1;
    return bits <= MAX_SEPARATION_BITS && is_smaller(ctx, summands, GUARD_BITS) &&
           is_smaller(ctx, summands, (slong)bits + 1);
}

/* The product of the factors that are not algebraic. */
static const onag_number *transcendental_part(onag_context *ctx, bool *has_sine,
                                              const onag_number *product)
{
    const term_span factors = span_of_list(real_factors(ctx, product));
    const onag_number *part = num_one(ctx);
    for (size_t i = 0; i < factors.count; i++) {
        containing_field field = least_field(ctx);
        if (isinf(height_of_constant(&field, factors.items[i].coefficient))) {
            part = num_mul(ctx, part,
                           real_pow(ctx, factors.items[i].coefficient, factors.items[i].exponent));
        } else if (field.order > QUARTER_TURN) {
            *has_sine = true;
        }
    }
    return part;
}

/* As a polynomial in its other constants, x has algebraic coefficients. Each is tested. */
bool separation_proves_zero(onag_context *ctx, const onag_number *x)
{
    calcium_state *state = calcium_state_of(ctx);
    if (state->is_separating) {
        return false;
    }
    state->is_separating = true;
    const term_span summands = span_of_list(stack_check(ctx) ? real_summands(ctx, x) : NULL);
    object_list *parts = list_new(ctx);
    object_list *coefficients = list_new(ctx);
    bool has_sine = false;
    for (size_t i = 0; i < summands.count && budget_poll(ctx); i++) {
        const term summand = summands.items[i];
        const onag_number *part = transcendental_part(ctx, &has_sine, summand.exponent);
        const size_t place = failed(ctx) ? 0 : place_in(ctx, parts, part);
        if (!failed(ctx) && place == parts->count) {
            list_push(ctx, parts, part);
            list_push(ctx, coefficients, terms_new(ctx));
        }
        if (!failed(ctx)) {
            terms_push(ctx, (term_list *)coefficients->items[place], summand.coefficient,
                       num_div(ctx, summand.exponent, part));
        }
    }
    bool is_zero = has_sine;
    for (size_t i = 0; is_zero && !failed(ctx) && i < coefficients->count; i++) {
        is_zero = is_zero_sum(ctx, span_of_list(coefficients->items[i]));
    }
    state->is_separating = false;
    return proves(ctx, is_zero && !failed(ctx));
}
