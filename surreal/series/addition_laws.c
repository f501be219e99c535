/* The addition laws, applied between generators. As for exp and log (relation.h), every relation
 * comes from a linear one, here among the angles and with rational factors. Elimination on leading
 * terms proposes it, and a zero test on older generators confirms it. */
#include "surreal/series/circular.h"

#include "base/budget.h"
#include "surreal/real/direction.h"
#include "surreal/real/real.h"
#include "surreal/series/formal.h"
#include "surreal/series/leading.h"
#include "surreal/series/prover.h"
#include "surreal/series/rewrite.h"

/* The tangent of an nth part of an angle is a root of degree n. */
enum { MAX_PARTS = 24 };

/* A rational combination of generators' angles is held as a monomial, with the factors as powers.
 * Its pivot is the leading exponent of the angle, and one product of constants in the coefficient
 * there, which no later row has at that exponent. */
typedef struct row {
    const onag_number *combination;
    const onag_number *exponent;
    term pivot; /* as in real_summands */
} row;

static angle_pair pair_at(onag_context *ctx, const onag_number *combination, size_t index)
{
    angle_pair pair = {0};
    generator_as_angle(ctx, &pair, symbol_generator(combination->terms[index].exponent));
    return pair;
}

static const onag_number *angle_of(onag_context *ctx, const onag_number *combination)
{
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < num_term_count(combination); i++) {
        sum = num_add(
            ctx, sum,
            num_mul(ctx, combination->terms[i].coefficient, pair_at(ctx, combination, i).angle));
    }
    return sum;
}

/* The factors are integers. */
static direction direction_of(onag_context *ctx, const onag_number *combination)
{
    direction sum = direction_of_slope(ctx, num_zero(ctx));
    for (size_t i = 0; i < num_term_count(combination); i++) {
        const direction one = direction_of_slope(ctx, pair_at(ctx, combination, i).tangent);
        sum = direction_add(ctx, sum, direction_times(ctx, one, combination->terms[i].coefficient));
    }
    return sum;
}

/* The multiple of the first row whose pivot is in the leading term, or NULL. */
static const onag_number *multiple_to_remove(onag_context *ctx, const row *rows, size_t count,
                                             const onag_number *exponent, term_span summands)
{
    for (const row *r = rows; r < rows + count; r++) {
        for (size_t i = 0; i < summands.count && num_equal(ctx, r->exponent, exponent); i++) {
            if (num_equal(ctx, summands.items[i].exponent, r->pivot.exponent)) {
                return num_mul(ctx, r->combination,
                               num_div(ctx, summands.items[i].coefficient, r->pivot.coefficient));
            }
        }
    }
    return NULL;
}

/* Makes rows[count] of the generator's angle, less multiples of the rows before. False if nothing
 * is seen to be left. */
static bool add_row(onag_context *ctx, row *rows, size_t count, const generator *g,
                    size_t precision)
{
    row *next = &rows[count];
    next->combination = monomial_of(ctx, g, FACE_VALUE, num_one(ctx));
    term leading;
    while (budget_poll(ctx) && leading_within(ctx, &leading, angle_of(ctx, next->combination),
                                              precision) == SEARCH_FOUND) {
        const term_span summands = span_of_list(real_summands(ctx, leading.coefficient));
        const onag_number *multiple =
            multiple_to_remove(ctx, rows, count, leading.exponent, summands);
        if (multiple == NULL && summands.count > 0) {
            *next = (row){next->combination, leading.exponent, summands.items[0]};
            return true;
        }
        next->combination = num_sub(ctx, next->combination, multiple);
    }
    return false;
}

/* The combination of the others that the angle of g seems to be, or NULL. */
static const onag_number *propose(onag_context *ctx, const generator *g, const object_list *others,
                                  size_t effort)
{
    row *rows = pool_array(ctx, others->count + 1, sizeof *rows);
    const size_t precision = effort + others->count;
    size_t count = 0;
    angle_pair unused;
    for (size_t i = 0; i < others->count && !failed(ctx); i++) {
        const generator *other = others->items[i];
        count += other != g && generator_as_angle(ctx, &unused, other) &&
                 add_row(ctx, rows, count, other, precision);
    }
    return failed(ctx) || add_row(ctx, rows, count, g, precision)
               ? NULL
               : num_sub(ctx, monomial_of(ctx, g, FACE_VALUE, num_one(ctx)),
                         rows[count].combination);
}

/* The tangent of one of so many equal parts of an infinitesimal angle: the infinitesimal t for
 * which (1 + it)^parts has its direction. */
static const onag_number *tangent_of_part(onag_context *ctx, direction whole, slong parts)
{
    const onag_number *by_power_of_i[] = {num_neg(ctx, whole.y), whole.x, whole.y,
                                          num_neg(ctx, whole.x)};
    object_list *equation = list_new(ctx);
    slong binomial = 1;
    for (slong k = 0; k <= parts; k++) {
        list_push(ctx, equation, num_mul(ctx, num_from_long(ctx, binomial), by_power_of_i[k % 4]));
        binomial = binomial * (parts - k) / (k + 1);
    }
    return hensel_root(ctx, poly_trim(ctx, equation));
}

/* The value of g without g, or NULL. */
static const onag_number *value_by_law(onag_context *ctx, const generator *g,
                                       const onag_number *combination, size_t effort)
{
    fmpz_t parts;
    fmpz_init_set_ui(parts, 1);
    for (size_t i = 0; i < num_term_count(combination); i++) {
        fmpz_lcm(parts, parts, fmpq_denref(&combination->terms[i].coefficient->rational));
    }
    const slong count = fmpz_cmp_ui(parts, MAX_PARTS) <= 0 ? fmpz_get_si(parts) : 0;
    fmpz_clear(parts);
    angle_pair own;
    if (count == 0 || !generator_as_angle(ctx, &own, g)) {
        return NULL;
    }
    const onag_number *angle = angle_of(ctx, combination);
    if (own.is_defined_by_angle && !proves_zero(ctx, num_sub(ctx, own.angle, angle), effort)) {
        return NULL;
    }
    const direction whole = direction_of(ctx, num_mul(ctx, combination, num_from_long(ctx, count)));
    if (own.is_defined_by_angle) {
        return tangent_of_part(ctx, whole, count);
    }
    const direction back =
        direction_times(ctx, direction_of_slope(ctx, own.tangent), num_from_long(ctx, -count));
    return proves_zero(ctx, direction_add(ctx, whole, back).y, effort) ? angle : NULL;
}

static const onag_number *power_of_value(onag_context *ctx, const onag_number *value,
                                         symbol_face face, const onag_number *power)
{
    (void)face;
    return num_pow(ctx, value, power);
}

const onag_number *eliminate_angle(onag_context *ctx, const onag_number *x, const generator *g,
                                   const object_list *others, size_t effort)
{
    const onag_number *combination = failed(ctx) ? NULL : propose(ctx, g, others, effort);
    const onag_number *value =
        combination != NULL ? value_by_law(ctx, g, combination, effort) : NULL;
    return value != NULL ? series_substitute(ctx, x, g, power_of_value, value) : NULL;
}

/* Rows that lead with distinct exponents have no linear relation, so by Ax's theorem no law ties
 * them. Nor does one tie them to the real exps, as theirs are imaginary. */
bool angle_is_independent(onag_context *ctx, const generator *g, const object_list *older,
                          size_t effort)
{
    row *rows = pool_array(ctx, older->count + 1, sizeof *rows);
    size_t count = 0;
    angle_pair unused;
    for (size_t i = 0; i <= older->count && !failed(ctx); i++) {
        const generator *next = i < older->count ? older->items[i] : g;
        if (!generator_as_angle(ctx, &unused, next)) {
            continue;
        }
        if (!add_row(ctx, rows, count, next, effort + older->count)) {
            return false;
        }
        for (size_t k = 0; k < count; k++) {
            if (num_equal(ctx, rows[k].exponent, rows[count].exponent)) {
                return false;
            }
        }
        count++;
    }
    return !failed(ctx);
}
