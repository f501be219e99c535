#include "surreal/polynomial/lattice.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/field/quotient.h"
#include "surreal/field/storage.h"
#include "surreal/real/real.h"

#include <flint/fmpq_mpoly.h>
#include <flint/fmpq_mpoly_factor.h>

/* FLINT cannot be interrupted: past these sizes it is not asked. */
enum {
    MAX_AXES = 48,
    MAX_POINTS = 120000,
    MAX_POINTS_ON_SEVERAL_AXES = 4000,
    MAX_DEGREE = 100000,
    MAX_DEGREE_ON_SEVERAL_AXES = 2000,
    MAX_DEGREE_TO_FACTOR = 200,
    MAX_TOTAL_BITS = 1 << 26,
    WORK_PER_POINT = 30,
};

/* Of the box that holds the points. Past a word, FLINT's sparse gcd factors integers of several
 * words, and so can reach its quadratic sieve (base/primes.h). */
static const double MAX_VOLUME = 0x1p56;

typedef enum axis_kind { AXIS_EXPONENT, AXIS_SYMBOL, AXIS_CONSTANT, AXIS_KINDS } axis_kind;

typedef struct axis {
    axis_kind kind;
    /* One unit along the axis adds this to the exponent of w, or to the powers of the symbols, or
     * multiplies the coefficient by it. */
    const onag_number *unit;
    const onag_number *step; /* of which all distances along the axis are multiples */
} axis;

/* A rational multiple of a monomial. Its coordinates are the terms `distance * w^(axis index)`. */
typedef term point;

typedef struct operand {
    term_list *points;
    const onag_number *corner[MAX_AXES]; /* the least coordinates */
} operand;

typedef struct lattice {
    onag_context *ctx;
    bool is_usable;
    bool is_rational;
    const onag_number *denominator; /* clears those of the exponents */
    size_t axis_count;
    axis axes[MAX_AXES];
    size_t operand_count;
    operand operands[2];
    long degree;
    double volume;
} lattice;

static bool can_go_on(const lattice *space)
{
    return space->is_usable && budget_poll(space->ctx);
}

static const onag_number *along(lattice *space, axis_kind kind, const onag_number *unit,
                                const onag_number *distance)
{
    onag_context *ctx = space->ctx;
    size_t i = 0;
    while (i < space->axis_count &&
           !(space->axes[i].kind == kind && num_identical(ctx, space->axes[i].unit, unit))) {
        i++;
    }
    if (i == MAX_AXES) {
        space->is_usable = false;
        return num_zero(ctx);
    }
    if (i == space->axis_count) {
        space->axes[space->axis_count++] = (axis){kind, unit, num_zero(ctx)};
    }
    return num_monomial(ctx, distance, num_from_long(ctx, (long)i));
}

/* The coordinates of an exponent, or of the powers of the symbols. */
static const onag_number *locate(lattice *space, axis_kind kind, const onag_number *x)
{
    onag_context *ctx = space->ctx;
    const onag_number *coordinates = num_zero(ctx);
    space->is_usable = space->is_usable && num_is_form(x);
    for (size_t i = 0; i < num_term_count(x) && can_go_on(space); i++) {
        const term t = num_term(ctx, x, i);
        space->is_rational = space->is_rational && num_is_rational(t.coefficient) &&
                             num_is_rational_throughout(ctx, t.exponent);
        const term_span pieces = span_of_list(real_summands(ctx, t.coefficient));
        for (size_t j = 0; j < pieces.count; j++) {
            const onag_number *unit = num_monomial(ctx, pieces.items[j].exponent, t.exponent);
            coordinates =
                num_add(ctx, coordinates, along(space, kind, unit, pieces.items[j].coefficient));
        }
    }
    return coordinates;
}

static void add_points(lattice *space, term_list *points, const onag_number *real,
                       const onag_number *coordinates)
{
    onag_context *ctx = space->ctx;
    if (num_is_rational(real)) {
        terms_push(ctx, points, real, coordinates);
        return;
    }
    space->is_rational = false;
    const term_span pieces = span_of_list(real_summands(ctx, real));
    for (size_t i = 0; i < pieces.count; i++) {
        const term_span factors = span_of_list(real_factors(ctx, pieces.items[i].exponent));
        const onag_number *place = coordinates;
        for (size_t j = 0; j < factors.count; j++) {
            place = num_add(ctx, place,
                            along(space, AXIS_CONSTANT, factors.items[j].coefficient,
                                  factors.items[j].exponent));
        }
        terms_push(ctx, points, pieces.items[i].coefficient, place);
    }
}

static void clear_denominators(lattice *space, const term_list *p)
{
    onag_context *ctx = space->ctx;
    for (size_t i = 0; i < p->count; i++) {
        const onag_number *form = p->items[i].coefficient;
        for (size_t j = 0; j < num_term_count(form); j++) {
            const onag_number *exponent = num_term(ctx, form, j).exponent;
            if (exponent->kind == NUMBER_QUOTIENT) {
                const onag_number *rest = num_mul(ctx, exponent, space->denominator);
                space->denominator = num_mul(ctx, space->denominator, denominator_of(ctx, rest));
                space->is_rational = false;
            }
        }
    }
}

static term_list *points_of(lattice *space, const term_list *p)
{
    onag_context *ctx = space->ctx;
    term_list *points = terms_new(ctx);
    for (size_t i = 0; i < p->count && can_go_on(space); i++) {
        const onag_number *form = p->items[i].coefficient;
        const onag_number *symbols = locate(space, AXIS_SYMBOL, p->items[i].exponent);
        for (size_t j = 0; j < num_term_count(form) && can_go_on(space); j++) {
            const term t = num_term(ctx, form, j);
            const onag_number *place =
                locate(space, AXIS_EXPONENT, num_mul(ctx, t.exponent, space->denominator));
            add_points(space, points, t.coefficient, num_add(ctx, symbols, place));
            space->is_usable = space->is_usable && !failed(ctx) && points->count <= MAX_POINTS;
        }
    }
    return points;
}

static const onag_number *coordinate(onag_context *ctx, point at, size_t axis_index)
{
    for (size_t i = 0; i < num_term_count(at.exponent); i++) {
        const term t = num_term(ctx, at.exponent, i);
        if (fmpz_equal_ui(fmpq_numref(&t.exponent->rational), axis_index)) {
            return t.coefficient;
        }
    }
    return num_zero(ctx);
}

/* Finds each operand's corner on one axis, the step, and the degree in steps. */
static void measure_axis(lattice *space, size_t index)
{
    onag_context *ctx = space->ctx;
    fmpq_t step;
    fmpq_t distance;
    fmpq_t extent;
    fmpq_init(step);
    fmpq_init(distance);
    fmpq_init(extent);
    for (operand *each = space->operands; each < space->operands + space->operand_count; each++) {
        const term_span points = span_of_list(each->points);
        const onag_number *least = num_zero(ctx);
        for (size_t i = 0; i < points.count; i++) {
            const onag_number *here = coordinate(ctx, points.items[i], index);
            least = i == 0 || fmpq_cmp(&here->rational, &least->rational) < 0 ? here : least;
        }
        each->corner[index] = least;
        for (size_t i = 0; i < points.count && budget_poll(ctx); i++) {
            fmpq_sub(distance, &coordinate(ctx, points.items[i], index)->rational,
                     &least->rational);
            fmpq_gcd(step, step, distance);
            fmpq_set(extent, fmpq_cmp(distance, extent) > 0 ? distance : extent);
        }
    }
    if (fmpq_is_zero(step)) {
        fmpq_one(step);
    }
    fmpq_div(extent, extent, step);
    const bool is_small = fmpq_cmp_ui(extent, MAX_DEGREE) <= 0;
    space->degree =
        FLINT_MAX(space->degree, is_small ? fmpz_get_si(fmpq_numref(extent)) : MAX_DEGREE + 1);
    space->volume *= is_small ? fmpq_get_d(extent) + 1 : MAX_DEGREE;
    space->axes[index].step = num_from_fmpq(ctx, step);
    fmpq_clear(extent);
    fmpq_clear(distance);
    fmpq_clear(step);
}

static bool is_small_enough(const lattice *space)
{
    size_t points = 0;
    flint_bitcnt_t height = 0;
    for (size_t k = 0; k < space->operand_count; k++) {
        const term_span each = span_of_list(space->operands[k].points);
        points += each.count;
        for (size_t i = 0; i < each.count; i++) {
            height = FLINT_MAX(height, fmpq_height_bits(&each.items[i].coefficient->rational));
        }
    }
    field_of(space->ctx)->work += WORK_PER_POINT * points;
    const double bits = (double)height * (double)FLINT_MAX(points, (size_t)space->degree);
    return bits <= MAX_TOTAL_BITS && space->volume <= MAX_VOLUME &&
           mem_has_room(space->ctx, (size_t)bits) &&
           (space->axis_count == 1 ? space->degree <= MAX_DEGREE
                                   : space->degree <= MAX_DEGREE_ON_SEVERAL_AXES &&
                                         points <= MAX_POINTS_ON_SEVERAL_AXES);
}

/* The lattice of one or two polynomials, in the pool; NULL if FLINT should not be asked. */
static lattice *lattice_of(onag_context *ctx, const term_list *const *polynomials, size_t count)
{
    lattice *space = pool_array(ctx, 1, sizeof *space);
    if (space == NULL) {
        return NULL;
    }
    space->ctx = ctx;
    space->is_usable = true;
    space->is_rational = true;
    space->volume = 1;
    space->denominator = num_one(ctx);
    space->operand_count = count;
    for (size_t k = 0; k < count; k++) {
        clear_denominators(space, polynomials[k]);
    }
    for (size_t k = 0; k < count; k++) {
        space->operands[k].points = points_of(space, polynomials[k]);
    }
    for (size_t i = 0; i < space->axis_count && can_go_on(space); i++) {
        measure_axis(space, i);
    }
    return can_go_on(space) && space->axis_count > 0 && is_small_enough(space) ? space : NULL;
}

static void to_flint(const lattice *space, fmpq_mpoly_t out, const operand *source,
                     const fmpq_mpoly_ctx_t ring)
{
    ulong powers[MAX_AXES];
    fmpq_t power;
    fmpq_init(power);
    for (size_t i = 0; i < source->points->count; i++) {
        const point at = source->points->items[i];
        for (size_t k = 0; k < space->axis_count; k++) {
            fmpq_sub(power, &coordinate(space->ctx, at, k)->rational, &source->corner[k]->rational);
            fmpq_div(power, power, &space->axes[k].step->rational);
            powers[k] = fmpz_get_ui(fmpq_numref(power));
        }
        fmpq_mpoly_push_term_fmpq_ui(out, &at.coefficient->rational, powers, ring);
    }
    fmpq_clear(power);
    fmpq_mpoly_sort_terms(out, ring);
    fmpq_mpoly_combine_like_terms(out, ring);
}

/* The inverse of to_flint, from the corner of an operand, or from the origin for NULL. */
static const term_list *from_flint(const lattice *space, const fmpq_mpoly_t p,
                                   const operand *source, const fmpq_mpoly_ctx_t ring)
{
    onag_context *ctx = space->ctx;
    term_list *terms = terms_new(ctx);
    const size_t mark = pool_mark(ctx);
    fmpq_t coefficient;
    fmpq_init(coefficient);
    for (slong i = 0; i < fmpq_mpoly_length(p, ring) && budget_poll(ctx); i++) {
        slong powers[MAX_AXES];
        fmpq_mpoly_get_term_exp_si(powers, p, i, ring);
        fmpq_mpoly_get_term_coeff_fmpq(coefficient, p, i, ring);
        const onag_number *part[AXIS_KINDS] = {num_zero(ctx), num_zero(ctx),
                                               num_from_fmpq(ctx, coefficient)};
        for (size_t k = 0; k < space->axis_count; k++) {
            const axis *line = &space->axes[k];
            const onag_number *distance = num_mul(ctx, num_from_long(ctx, powers[k]), line->step);
            distance = source != NULL ? num_add(ctx, distance, source->corner[k]) : distance;
            part[line->kind] =
                line->kind == AXIS_CONSTANT
                    ? num_mul(ctx, part[line->kind], real_pow(ctx, line->unit, distance))
                    : num_add(ctx, part[line->kind], num_mul(ctx, line->unit, distance));
        }
        const onag_number *exponent = num_div(ctx, part[AXIS_EXPONENT], space->denominator);
        terms_push(ctx, terms, num_monomial(ctx, part[AXIS_CONSTANT], exponent), part[AXIS_SYMBOL]);
        pool_drain(ctx, mark);
    }
    fmpq_clear(coefficient);
    return terms_collect(ctx, terms);
}

bool lattice_cancel(onag_context *ctx, const term_list **p, const term_list **q)
{
    const term_list *const both[] = {*p, *q};
    const lattice *space = lattice_of(ctx, both, 2);
    if (space == NULL) {
        return false;
    }
    enum { ABOVE, BELOW, DIVISOR, REST_ABOVE, REST_BELOW, POLYNOMIALS };
    fmpq_mpoly_ctx_t ring;
    fmpq_mpoly_t flint[POLYNOMIALS];
    fmpq_mpoly_ctx_init(ring, (slong)space->axis_count, ORD_LEX);
    for (size_t i = 0; i < POLYNOMIALS; i++) {
        fmpq_mpoly_init(flint[i], ring);
    }
    to_flint(space, flint[ABOVE], &space->operands[0], ring);
    to_flint(space, flint[BELOW], &space->operands[1], ring);
    const bool is_done = fmpq_mpoly_gcd_cofactors(
        flint[DIVISOR], flint[REST_ABOVE], flint[REST_BELOW], flint[ABOVE], flint[BELOW], ring);
    if (is_done && !fmpq_mpoly_is_one(flint[DIVISOR], ring)) {
        *p = from_flint(space, flint[REST_ABOVE], &space->operands[0], ring);
        *q = from_flint(space, flint[REST_BELOW], &space->operands[1], ring);
    }
    for (size_t i = 0; i < POLYNOMIALS; i++) {
        fmpq_mpoly_clear(flint[i], ring);
    }
    fmpq_mpoly_ctx_clear(ring);
    return is_done && space->is_rational;
}

static lattice_factors factors_new(onag_context *ctx, size_t count)
{
    lattice_factors factors = {0, pool_array(ctx, count, sizeof(term_list *)),
                               pool_array(ctx, count, sizeof(long))};
    factors.count = failed(ctx) ? 0 : count;
    return factors;
}

lattice_factors lattice_factor(onag_context *ctx, const term_list *p, factor_depth depth)
{
    lattice_factors factors = factors_new(ctx, 1);
    if (factors.count == 1) {
        factors.bases[0] = p;
        factors.powers[0] = 1;
    }
    const lattice *space = lattice_of(ctx, &p, 1);
    if (space == NULL) {
        return factors;
    }
    fmpq_mpoly_ctx_t ring;
    fmpq_mpoly_t whole;
    fmpq_mpoly_factor_t found;
    fmpq_mpoly_ctx_init(ring, (slong)space->axis_count, ORD_LEX);
    fmpq_mpoly_init(whole, ring);
    fmpq_mpoly_factor_init(found, ring);
    to_flint(space, whole, &space->operands[0], ring);
    if (depth == FACTOR_IRREDUCIBLE && space->degree <= MAX_DEGREE_TO_FACTOR
            ? fmpq_mpoly_factor(found, whole, ring)
            : fmpq_mpoly_factor_squarefree(found, whole, ring)) {
        factors = factors_new(ctx, (size_t)found->num);
        for (size_t i = 0; i < factors.count; i++) {
            factors.bases[i] = from_flint(space, found->poly + i, NULL, ring);
            factors.powers[i] = fmpz_get_si(found->exp + i);
        }
    }
    fmpq_mpoly_factor_clear(found, ring);
    fmpq_mpoly_clear(whole, ring);
    fmpq_mpoly_ctx_clear(ring);
    factors.count = failed(ctx) ? 0 : factors.count;
    return factors;
}
