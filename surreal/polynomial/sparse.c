#include "surreal/polynomial/sparse.h"

#include "base/budget.h"
#include "base/memory.h"
#include "surreal/field/storage.h"
#include "surreal/polynomial/grid.h"
#include "surreal/real/number_field.h"

#include <flint/fmpz_mpoly.h>

#include <math.h>

enum {
    /* Below these, the way to FLINT and back costs more than it saves. */
    MIN_TERMS = 3,
    MIN_RATIONAL_TERMS = 8, /* with rational coefficients */
    MIN_PLAIN_TERMS = 32,   /* with rational exponents too, which add quickly */
    MIN_PAIRS = 48,
    MIN_POWER = 4,
    MAX_BASE_TERMS = 48, /* a longer one is better squared */
    MAX_SWELLING = 4,    /* of the coefficients, over their common denominator */
    /* A step is about one product of two words. These keep a call to about a second. */
    MAX_STEPS = 1 << 30,
    STEPS_PER_PAIR = 100,
    STEPS_PER_PAIR_IN_POWER = 240,
    MAX_RESULT_BYTES = 1 << 28,
    BYTES_PER_TERM = 48,
    SCRATCH_FACTOR = 4,
    STEPS_PER_WORK = 512,
};

/* A polynomial with integer coefficients, over a denominator. */
typedef struct fraction {
    fmpz_mpoly_t above;
    fmpz_t below;
} fraction;

typedef struct job {
    onag_context *ctx;
    grid space;
    const onag_number *member; /* of the number field; NULL for the rationals */
    fmpz_mpoly_ctx_t ring;
    fraction factors[2];
    fraction result;
} job;

static bool admits(job *self, term_span terms)
{
    size_t i = 0;
    while (i < terms.count && number_field_admits(&self->member, terms.items[i].coefficient)) {
        i++;
    }
    return i == terms.count;
}

static void open_ring(job *self)
{
    fmpz_mpoly_ctx_init(self->ring, (slong)self->space.rank + (self->member != NULL), ORD_LEX);
    fraction *const all[] = {&self->factors[0], &self->factors[1], &self->result};
    for (size_t i = 0; i < 3; i++) {
        fmpz_mpoly_init(all[i]->above, self->ring);
        fmpz_init_set_ui(all[i]->below, 1);
    }
}

static void close_ring(job *self)
{
    fraction *const all[] = {&self->factors[0], &self->factors[1], &self->result};
    for (size_t i = 0; i < 3; i++) {
        fmpz_mpoly_clear(all[i]->above, self->ring);
        fmpz_clear(all[i]->below);
    }
    fmpz_mpoly_ctx_clear(self->ring);
}

/* ---- To FLINT ---- */

/* False if it would swell the coefficients, as that of 1/2, 1/3, 1/4, ... does. */
static bool find_denominator(onag_context *ctx, fmpz_t out, term_span terms)
{
    fmpq_poly_t p;
    fmpq_poly_init(p);
    double bits = 0;
    for (size_t i = 0; i < terms.count; i++) {
        number_field_polynomial(p, terms.items[i].coefficient);
        bits += FLINT_BITS + (double)fmpz_bits(fmpq_poly_denref(p));
    }
    const double most = MAX_SWELLING * bits / (double)terms.count;
    for (size_t i = 0; i < terms.count && (double)fmpz_bits(out) <= most && budget_poll(ctx); i++) {
        number_field_polynomial(p, terms.items[i].coefficient);
        fmpz_lcm(out, out, fmpq_poly_denref(p));
    }
    fmpq_poly_clear(p);
    return !failed(ctx) && (double)fmpz_bits(out) <= most;
}

/* The terms descend, so they come in FLINT's order. */
static bool load_factor(job *self, size_t index, term_span terms)
{
    fraction *out = &self->factors[index];
    if (!find_denominator(self->ctx, out->below, terms)) {
        return false;
    }
    const size_t rank = self->space.rank;
    ulong point[MAX_GRID_AXES + 1];
    fmpq_poly_t p;
    fmpz_t scale;
    fmpq_poly_init(p);
    fmpz_init(scale);
    for (size_t i = 0; i < terms.count && budget_poll(self->ctx); i++) {
        for (size_t k = 0; k < rank; k++) {
            point[k] = (ulong)self->space.points[index][i * rank + k];
        }
        number_field_polynomial(p, terms.items[i].coefficient);
        fmpz_divexact(scale, out->below, fmpq_poly_denref(p));
        for (slong power = fmpq_poly_degree(p); power >= 0; power--) {
            if (!fmpz_is_zero(p->coeffs + power)) {
                point[rank] = (ulong)power;
                fmpz_mul(p->coeffs + power, p->coeffs + power, scale);
                fmpz_mpoly_push_term_fmpz_ui(out->above, p->coeffs + power, point, self->ring);
            }
        }
    }
    fmpz_clear(scale);
    fmpq_poly_clear(p);
    return !failed(self->ctx);
}

/* ---- And back ---- */

static const onag_number *take_rational(job *self, slong index)
{
    onag_number *draft = rational_draft(self->ctx);
    if (draft == NULL) {
        return NULL;
    }
    fmpz_swap(fmpq_numref(&draft->rational), self->result.above->coeffs + index);
    if (!fmpz_is_one(self->result.below)) {
        fmpz_set(fmpq_denref(&draft->rational), self->result.below);
        _fmpq_canonicalise(fmpq_numref(&draft->rational), fmpq_denref(&draft->rational));
    }
    return rational_seal(self->ctx, draft);
}

/* Of the run of terms from `*index` on that share its point. Leaves `*index` at the last. */
static const onag_number *take_algebraic(job *self, slong *index, const ulong *point)
{
    const fmpz_mpoly_struct *above = self->result.above;
    const size_t rank = self->space.rank;
    fmpq_poly_t p;
    fmpq_poly_init(p);
    for (slong i = *index; i < above->length; i++) {
        ulong next[MAX_GRID_AXES + 1];
        fmpz_mpoly_get_term_exp_ui(next, above, i, self->ring);
        if (mpn_cmp(next, point, (mp_size_t)rank) != 0) {
            break;
        }
        fmpq_poly_set_coeff_fmpz(p, (slong)next[rank], above->coeffs + i);
        *index = i;
    }
    fmpq_poly_scalar_div_fmpz(p, p, self->result.below);
    const onag_number *x = number_field_value(self->ctx, self->member, p);
    fmpq_poly_clear(p);
    return x;
}

static term_list *take_result(job *self)
{
    onag_context *ctx = self->ctx;
    const fmpz_mpoly_struct *above = self->result.above;
    term_list *terms = terms_new(ctx);
    const size_t outer = pool_mark(ctx);
    grid_expect(ctx, &self->space, (size_t)above->length);
    const size_t mark = pool_mark(ctx);
    for (slong i = 0; i < above->length && budget_poll(ctx); i++) {
        ulong point[MAX_GRID_AXES + 1];
        fmpz_mpoly_get_term_exp_ui(point, above, i, self->ring);
        const onag_number *coefficient =
            self->member != NULL ? take_algebraic(self, &i, point) : take_rational(self, i);
        terms_push(ctx, terms, coefficient, grid_exponent(ctx, &self->space, point));
        pool_drain(ctx, mark);
    }
    pool_drain(ctx, outer);
    return terms;
}

/* ---- Sizes ---- */

static double words_of(double bits)
{
    return 1 + bits / FLINT_BITS;
}

static double height_of(const fraction *f)
{
    return (double)FLINT_MAX((flint_bitcnt_t)FLINT_ABS(fmpz_mpoly_max_bits(f->above)),
                             fmpz_bits(f->below));
}

/* Whether one call may multiply so many pairs of coefficients of these sizes, to make so many
 * terms. If so, it is counted as work. */
static bool may_call(const job *self, double pairs, double overhead, const double bits[2],
                     double terms)
{
    const double rank = (double)self->space.rank;
    const double steps = pairs * (overhead + rank + words_of(bits[0]) * words_of(bits[1]));
    const double bytes =
        terms * (BYTES_PER_TERM + sizeof(ulong) * (rank + words_of(bits[0] + bits[1])));
    field_state *field = field_of(self->ctx);
    const double work = steps / STEPS_PER_WORK;
    if (steps > MAX_STEPS || bytes > MAX_RESULT_BYTES ||
        (double)field->work + work + terms > (double)field->work_ceiling ||
        !mem_has_room(self->ctx, (size_t)bytes * SCRATCH_FACTOR)) {
        return false;
    }
    field->work += (uint64_t)work;
    return true;
}

static bool product_fits(const job *self)
{
    const fmpz_mpoly_struct *a = self->factors[0].above;
    const fmpz_mpoly_struct *b = self->factors[1].above;
    const double pairs = (double)a->length * (double)b->length;
    const slong last = (slong)self->space.rank;
    const slong degree = self->member == NULL ? 0
                                              : fmpz_mpoly_degree_si(a, last, self->ring) +
                                                    fmpz_mpoly_degree_si(b, last, self->ring);
    const double bits[] = {height_of(&self->factors[0]), height_of(&self->factors[1])};
    return may_call(self, pairs, STEPS_PER_PAIR, bits,
                    fmin(pairs, grid_volume(&self->space) * (double)(degree + 1)));
}

/* FLINT finds each term of a power from the earlier ones, by one product for each term of the base
 * (Monagan and Pearce). The power has at most a term for each way to choose n with repetition. */
static bool power_fits(const job *self, long n)
{
    const double count = (double)self->factors[0].above->length;
    const double volume = grid_volume(&self->space);
    double choices = 1;
    for (long k = 1; k <= n && choices < volume; k++) {
        choices *= (count - 1 + (double)k) / (double)k;
    }
    const double terms = fmin(choices, volume);
    const double height = height_of(&self->factors[0]);
    const double bits[] = {height + FLINT_BITS, (double)n * (height + log2(count))};
    return bits[1] <= MAX_INTEGER_BITS &&
           may_call(self, terms * count, STEPS_PER_PAIR_IN_POWER, bits, terms);
}

/* ---- The operations ---- */

/* A guess from the ends, since it matters only for speed. */
static bool looks_plain(term_span terms)
{
    return num_is_rational(terms.items[0].exponent) &&
           num_is_rational(terms.items[terms.count - 1].exponent);
}

static bool product_pays(const job *self, term_span a, term_span b)
{
    const size_t fewest = looks_plain(a) && looks_plain(b) ? MIN_PLAIN_TERMS : MIN_RATIONAL_TERMS;
    return self->member != NULL || FLINT_MIN(a.count, b.count) >= fewest;
}

term_list *sparse_product(onag_context *ctx, term_span a, term_span b)
{
    if (failed(ctx) || FLINT_MIN(a.count, b.count) < MIN_TERMS || a.count * b.count < MIN_PAIRS) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    job self = {.ctx = ctx};
    term_list *product = NULL;
    if (admits(&self, a) && admits(&self, b) && product_pays(&self, a, b) &&
        grid_lay_out(ctx, &self.space, a, b, 1)) {
        open_ring(&self);
        if (load_factor(&self, 0, a) && load_factor(&self, 1, b) && product_fits(&self)) {
            fmpz_mpoly_mul(self.result.above, self.factors[0].above, self.factors[1].above,
                           self.ring);
            fmpz_mul(self.result.below, self.factors[0].below, self.factors[1].below);
            product = take_result(&self);
        }
        close_ring(&self);
    }
    return pool_keep(ctx, mark, product);
}

term_list *sparse_power(onag_context *ctx, term_span a, long n)
{
    if (failed(ctx) || a.count < MIN_TERMS || a.count > MAX_BASE_TERMS || n < MIN_POWER) {
        return NULL;
    }
    const size_t mark = pool_mark(ctx);
    job self = {.ctx = ctx};
    term_list *power = NULL;
    if (admits(&self, a) && self.member == NULL &&
        grid_lay_out(ctx, &self.space, a, (term_span){NULL, 0}, n)) {
        open_ring(&self);
        if (load_factor(&self, 0, a) && power_fits(&self, n) &&
            fmpz_mpoly_pow_ui(self.result.above, self.factors[0].above, (ulong)n, self.ring)) {
            fmpz_pow_ui(self.result.below, self.factors[0].below, (ulong)n);
            power = take_result(&self);
        }
        close_ring(&self);
    }
    return pool_keep(ctx, mark, power);
}
