#include "surreal/polynomial/grid.h"

#include "base/budget.h"
#include "surreal/field/storage.h"

#include <string.h>

/* With MAX_GRID_POWER, these keep every coordinate within a word. */
enum { MAX_DENOMINATOR = 1 << 16, MAX_NUMERATOR = 1 << 24 };

/* The first axis from `from` on that is not above w^unit; `*is_found` if it is that one. */
static size_t seek_axis(onag_context *ctx, bool *is_found, const grid *space, size_t from,
                        const onag_number *unit)
{
    int order = 1;
    while (from < space->rank && (order = num_compare(ctx, space->axes[from].unit, unit)) > 0) {
        from++;
    }
    *is_found = order == 0;
    return from;
}

static bool widen_denominator(grid_axis *axis, const fmpq *q)
{
    if (fmpz_cmp_si(fmpq_denref(q), MAX_DENOMINATOR) > 0 ||
        fmpz_bits(fmpq_numref(q)) >= FLINT_BIT_COUNT(MAX_NUMERATOR)) {
        return false;
    }
    const slong below = fmpz_get_si(fmpq_denref(q));
    if (below != 1) {
        axis->denominator *= below / (slong)n_gcd((ulong)axis->denominator, (ulong)below);
    }
    return axis->denominator <= MAX_DENOMINATOR;
}

static bool add_axes(onag_context *ctx, grid *space, const onag_number *exponent)
{
    bool suits = num_is_rational_throughout(ctx, exponent);
    for (size_t i = 0, k = 0; suits && i < num_term_count(exponent); i++, k++) {
        const term t = num_term(ctx, exponent, i);
        bool is_found = false;
        k = seek_axis(ctx, &is_found, space, k, t.exponent);
        if (failed(ctx) || (!is_found && space->rank == MAX_GRID_AXES)) {
            return false;
        }
        if (!is_found) {
            memmove(&space->axes[k + 1], &space->axes[k], (space->rank++ - k) * sizeof(grid_axis));
            space->axes[k] = (grid_axis){.unit = t.exponent, .denominator = 1};
        }
        suits = widen_denominator(&space->axes[k], &t.coefficient->rational);
    }
    return suits;
}

/* The numerators of the coordinates, over the denominators of the axes. */
static slong *locate_all(onag_context *ctx, const grid *space, term_span terms)
{
    slong *points = pool_array(ctx, terms.count * space->rank, sizeof *points);
    for (size_t n = 0; n < terms.count && budget_poll(ctx); n++) {
        const onag_number *exponent = terms.items[n].exponent;
        for (size_t i = 0, k = 0; i < num_term_count(exponent); i++, k++) {
            const term t = num_term(ctx, exponent, i);
            bool is_found = false;
            k = seek_axis(ctx, &is_found, space, k, t.exponent);
            if (failed(ctx)) {
                return NULL;
            }
            const fmpq *q = &t.coefficient->rational;
            points[n * space->rank + k] =
                fmpz_get_si(fmpq_numref(q)) *
                (space->axes[k].denominator / fmpz_get_si(fmpq_denref(q)));
        }
    }
    return points;
}

/* Turns the numerators on one axis into steps from each factor's least. */
static void measure_axis(grid *space, size_t k, const size_t counts[2], slong power)
{
    grid_axis *axis = &space->axes[k];
    const size_t rank = space->rank;
    for (size_t f = 0; f < 2 && counts[f] > 0; f++) {
        slong *column = space->points[f] + k;
        slong least = column[0];
        slong most = column[0];
        for (size_t n = 0; n < counts[f]; n++) {
            least = FLINT_MIN(least, column[n * rank]);
            most = FLINT_MAX(most, column[n * rank]);
        }
        for (size_t n = 0; n < counts[f]; n++) {
            column[n * rank] -= least;
            if (axis->step != 1) {
                axis->step = (slong)n_gcd((ulong)axis->step, (ulong)column[n * rank]);
            }
        }
        axis->corner += least * power;
        axis->extent += (most - least) * power;
    }
    for (size_t f = 0; f < 2 && axis->step > 1; f++) {
        for (size_t n = 0; n < counts[f]; n++) {
            space->points[f][n * rank + k] /= axis->step;
        }
    }
    axis->extent /= FLINT_MAX(axis->step, 1);
}

bool grid_lay_out(onag_context *ctx, grid *out, term_span a, term_span b, slong power)
{
    out->rank = 0;
    bool suits = power <= MAX_GRID_POWER;
    for (size_t n = 0; suits && n < a.count + b.count; n++) {
        suits = add_axes(ctx, out, (n < a.count ? a.items[n] : b.items[n - a.count]).exponent);
    }
    if (!suits) {
        return false;
    }
    out->points[0] = locate_all(ctx, out, a);
    out->points[1] = locate_all(ctx, out, b);
    for (size_t k = 0; k < out->rank && budget_poll(ctx); k++) {
        measure_axis(out, k, (const size_t[]){a.count, b.count}, power);
    }
    return !failed(ctx);
}

double grid_volume(const grid *space)
{
    double volume = 1;
    for (size_t k = 0; k < space->rank; k++) {
        volume *= (double)space->axes[k].extent + 1;
    }
    return volume;
}

void grid_expect(onag_context *ctx, grid *space, size_t count)
{
    space->made = list_new(ctx);
    for (grid_axis *axis = space->axes; axis < space->axes + space->rank; axis++) {
        if (space->rank > 1 && (size_t)axis->extent < count) {
            axis->coordinates = pool_array(ctx, (size_t)axis->extent + 1, sizeof(onag_number *));
        }
    }
}

static const onag_number *coordinate(onag_context *ctx, const grid *space, const grid_axis *axis,
                                     ulong steps)
{
    if (axis->coordinates != NULL && axis->coordinates[steps] != NULL) {
        return axis->coordinates[steps];
    }
    const onag_number *q =
        num_from_ratio(ctx, axis->corner + (slong)steps * axis->step, (ulong)axis->denominator);
    if (axis->coordinates != NULL && list_push(ctx, space->made, q)) {
        axis->coordinates[steps] = q;
    }
    return q;
}

const onag_number *grid_exponent(onag_context *ctx, const grid *space, const ulong *point)
{
    term terms[MAX_GRID_AXES];
    size_t count = 0;
    for (size_t k = 0; k < space->rank; k++) {
        terms[count] =
            (term){coordinate(ctx, space, &space->axes[k], point[k]), space->axes[k].unit};
        count += !num_is_zero(terms[count].coefficient);
    }
    return num_from_terms(ctx, terms, count);
}
