/* From a general term as it was written to its formula. */
#include "surreal/sequence/formula.h"

#include "base/budget.h"
#include "surreal/real/real.h"

#include <flint/ulong_extras.h>

static const formula no_formula;

static formula refuse(onag_context *ctx, const onag_sequence *s, const char *reason)
{
    fail(ctx, ONAG_UNSUPPORTED, "no bound is proved for a term with %s: %s", seq_brief(ctx, s),
         reason);
    return no_formula;
}

static formula ask_for_finer(onag_context *ctx, compilation *state, const onag_sequence *s,
                             const fmpz_t times)
{
    if (!failed(ctx) && fmpz_fits_si(times)) {
        state->finer = fmpz_get_si(times);
    }
    return refuse(ctx, s, "its period is too long");
}

/* ---- Shapes of formulas ---- */

static bool is_real_valued(monomials sum)
{
    bool is_real = true;
    for (size_t i = 0; i < sum.count; i++) {
        is_real = is_real && sum.items[i].exponent == NULL && num_is_real(sum.items[i].factor);
    }
    return is_real;
}

/* The formula as factor * base^m * w^exponent, or NULL. */
static const monomial *as_exponential(formula f)
{
    if (f.numerator.count != 1 || f.denominator.count != 1) {
        return NULL;
    }
    const monomial *x = f.numerator.items;
    const monomial *below = f.denominator.items;
    return x->degree + below->degree == 0 && x->fraction * below->fraction == 1 ? x : NULL;
}

/* slope * m + intercept */
typedef struct line {
    const onag_number *slope;
    const onag_number *intercept;
} line;

static formula formula_of_line(onag_context *ctx, line l)
{
    monomial rise = monomial_constant(ctx, l.slope);
    rise.degree = 1;
    return formula_add(ctx, formula_of(ctx, rise), formula_constant(ctx, l.intercept));
}

static bool as_line(onag_context *ctx, line *out, formula f)
{
    if (failed(ctx)) {
        return false;
    }
    monomial rise = f.denominator.items[0];
    rise.degree++;
    out->slope = formula_ratio_at(ctx, f, rise);
    out->intercept = formula_value(
        ctx, formula_sub(ctx, f, formula_of_line(ctx, (line){out->slope, num_zero(ctx)})));
    return out->intercept != NULL;
}

/* ---- Quotients and powers ---- */

static formula divide(onag_context *ctx, compilation *state, formula f, formula g,
                      const onag_sequence *divisor)
{
    if (g.numerator.count == 0) {
        fail(ctx, ONAG_DOMAIN, "division by zero");
        return no_formula;
    }
    if (state->divisors != NULL && as_exponential(g) == NULL) {
        list_push(ctx, state->divisors, divisor);
    }
    return formula_div(ctx, f, g);
}

static formula integer_power(onag_context *ctx, compilation *state, const onag_sequence *s,
                             formula base, const fmpz_t k)
{
    const formula one = formula_constant(ctx, num_one(ctx));
    if (fmpz_sgn(k) < 0) {
        base = divide(ctx, state, one, base, s->operand);
    }
    fmpz_t size;
    fmpz_init(size);
    fmpz_abs(size, k);
    formula power = one;
    for (flint_bitcnt_t bit = fmpz_bits(size); bit-- > 0 && budget_poll(ctx);) {
        power = formula_mul(ctx, power, power);
        if (fmpz_tstbit(size, bit)) {
            power = formula_mul(ctx, power, base);
        }
    }
    fmpz_clear(size);
    return power;
}

/* base^(slope*m + intercept) is geometric if base^slope is a single term. */
static formula geometric(onag_context *ctx, compilation *state, const onag_sequence *s,
                         const onag_number *base, line exponent)
{
    const onag_number *ratio = num_caret(ctx, base, exponent.slope);
    if (num_term_count(ratio) != 1) {
        return refuse(ctx, s, "the base must be a real times a power of w");
    }
    const term step = num_term(ctx, ratio, 0);
    if (real_sign(step.coefficient) < 0) {
        const fmpz_t two = {2};
        return ask_for_finer(ctx, state, s, two);
    }
    monomial x = monomial_constant(ctx, num_caret(ctx, base, exponent.intercept));
    x.base = step.coefficient;
    return formula_of(
        ctx, monomial_raise(ctx, x, formula_of_line(ctx, (line){step.exponent, num_zero(ctx)})));
}

/* (r * c^m * w^e)^y is r^y * (c^y)^m * w^(e*y), for a real y that is constant unless r = c = 1. */
static formula real_power(onag_context *ctx, const onag_sequence *s, formula base, formula y)
{
    const monomial *x = as_exponential(base);
    const onag_number *constant = formula_value(ctx, y);
    if (x == NULL || num_term_count(x->factor) != 1 || num_sign(ctx, x->factor) < 0 ||
        !is_real_valued(y.numerator) || !is_real_valued(y.denominator) ||
        (constant == NULL &&
         !(num_is_one(x->base) && num_is_one(num_term(ctx, x->factor, 0).coefficient)))) {
        return refuse(ctx, s, "coefficients and exponents are built from n, c^n and + - * /");
    }
    const term lead = num_term(ctx, x->factor, 0);
    monomial power = monomial_constant(ctx, num_one(ctx));
    if (constant != NULL) {
        power.factor = num_pow(ctx, lead.coefficient, constant);
        power.base = num_pow(ctx, x->base, constant);
    }
    formula exponent = formula_constant(ctx, lead.exponent);
    if (x->exponent != NULL) {
        exponent = formula_add(ctx, exponent, *x->exponent);
    }
    return formula_of(ctx, monomial_raise(ctx, power, formula_mul(ctx, exponent, y)));
}

static formula power(onag_context *ctx, compilation *state, const onag_sequence *s, formula base,
                     formula exponent)
{
    if (seq_is_omega(ctx, s->operand)) {
        return formula_of(ctx, monomial_raise(ctx, monomial_constant(ctx, num_one(ctx)), exponent));
    }
    const onag_number *k = formula_value(ctx, exponent);
    if (num_is_integer(k)) {
        return integer_power(ctx, state, s, base, fmpq_numref(&k->rational));
    }
    const onag_number *constant = formula_value(ctx, base);
    line l;
    if (constant != NULL && !num_is_zero(constant) && as_line(ctx, &l, exponent)) {
        return geometric(ctx, state, s, constant, l);
    }
    return real_power(ctx, s, base, exponent);
}

/* ---- Floors ---- */

/* The least m >= 0 for which r * base^m is an integer, or -1 if there is none. */
static long first_whole_multiple(onag_context *ctx, const onag_number *r, const fmpz_t base)
{
    if (fmpz_val2(base) + 1 == fmpz_bits(base) && !real_is_dyadic(ctx, r)) {
        return -1;
    }
    r = real_decide_rational(ctx, r);
    if (!num_is_rational(r)) {
        return -1;
    }
    fmpz_t rest;
    fmpz_t common;
    fmpz_init_set(rest, fmpq_denref(&r->rational));
    fmpz_init(common);
    long m = 0;
    for (fmpz_gcd(common, rest, base); !fmpz_is_one(common) && budget_poll(ctx); m++) {
        fmpz_divexact(rest, rest, common);
        fmpz_gcd(common, rest, base);
    }
    const bool is_whole = fmpz_is_one(rest);
    fmpz_clear(rest);
    fmpz_clear(common);
    return is_whole ? m : -1;
}

/* What the floor of r*b^m drops. That of -r*b^m is 1 less this, so they share a name. */
static formula dropped_fraction(onag_context *ctx, compilation *state, const onag_number *r,
                                const onag_number *b)
{
    object_list *known = state->fractions = state->fractions ? state->fractions : list_new(ctx);
    const onag_number *size = num_abs(ctx, r);
    monomial fraction = monomial_constant(ctx, num_one(ctx));
    for (size_t i = 0; budget_poll(ctx); i += 2) {
        fraction.fraction = n_nextprime(fraction.fraction, 0);
        if (i == known->count) {
            list_push(ctx, known, size);
            list_push(ctx, known, b);
        }
        if (!failed(ctx) && num_equal(ctx, known->items[i], size) &&
            num_equal(ctx, known->items[i + 1], b)) {
            break;
        }
    }
    const formula f = formula_of(ctx, fraction);
    return num_sign(ctx, r) > 0 ? f : formula_sub(ctx, formula_constant(ctx, num_one(ctx)), f);
}

static formula floor_of(onag_context *ctx, compilation *state, const onag_sequence *s, formula f)
{
    line l;
    if (as_line(ctx, &l, f) && num_is_rational(l.slope)) {
        if (!num_is_integer(l.slope)) {
            return ask_for_finer(ctx, state, s, fmpq_denref(&l.slope->rational));
        }
        return formula_of_line(ctx, (line){l.slope, num_floor(ctx, l.intercept)});
    }
    const monomial *x = as_exponential(f);
    if (x == NULL || !is_real_valued(f.numerator) || !num_is_integer(x->base)) {
        return refuse(ctx, s, "only r*b^n is rounded, for a real r and an integer b");
    }
    state->has_floor = true;
    const long whole_from = first_whole_multiple(ctx, x->factor, fmpq_numref(&x->base->rational));
    if (whole_from >= 0) {
        state->exact_from = whole_from > state->exact_from ? whole_from : state->exact_from;
        return f;
    }
    return formula_sub(ctx, f, dropped_fraction(ctx, state, x->factor, x->base));
}

/* ---- The whole term ---- */

formula formula_compile(onag_context *ctx, compilation *state, const onag_sequence *s)
{
    if (!stack_check(ctx)) {
        return no_formula;
    }
    if (s->kind == SEQUENCE_INDEX && s->variable != 0) {
        return refuse(ctx, s, "a formula has one index");
    }
    const formula f = s->operand != NULL ? formula_compile(ctx, state, s->operand) : no_formula;
    const formula g = s->second != NULL ? formula_compile(ctx, state, s->second) : no_formula;
    if (failed(ctx)) {
        return no_formula;
    }
    switch (s->kind) {
    case SEQUENCE_CONSTANT:
        return formula_constant(ctx, s->number);
    case SEQUENCE_INDEX:
        return formula_of_line(ctx, (line){num_from_long(ctx, state->indices.stride),
                                           num_from_long(ctx, state->indices.offset)});
    case SEQUENCE_NEG:
        return formula_neg(ctx, f);
    case SEQUENCE_FLOOR:
        return floor_of(ctx, state, s, f);
    case SEQUENCE_CEIL:
        return formula_neg(ctx, floor_of(ctx, state, s, formula_neg(ctx, f)));
    case SEQUENCE_ADD:
        return formula_add(ctx, f, g);
    case SEQUENCE_SUB:
        return formula_sub(ctx, f, g);
    case SEQUENCE_MUL:
        return formula_mul(ctx, f, g);
    case SEQUENCE_DIV:
        return divide(ctx, state, f, g, s->second);
    case SEQUENCE_POW:
        return power(ctx, state, s, f, g);
    case SEQUENCE_ROOT:
        return power(ctx, state, s, f, formula_div(ctx, formula_constant(ctx, num_one(ctx)), g));
    default:
        return refuse(ctx, s, "it is not built from n, c^n and + - * /");
    }
}

/* ---- And back ---- */

static const onag_sequence *written_formula(onag_context *ctx, formula f);

static const onag_sequence *written_monomial(onag_context *ctx, monomial x)
{
    const onag_sequence *s = seq_geometric(ctx, x.base);
    if (x.degree > 0) {
        s = seq_times(ctx, seq_index_power(ctx, (long)x.degree), s);
    }
    if (x.exponent != NULL) {
        s = seq_times(ctx, s, seq_omega_power(ctx, written_formula(ctx, *x.exponent)));
    }
    return seq_times(ctx, seq_constant(ctx, x.factor), s);
}

/* The constant comes first. */
static const onag_sequence *written_sum(onag_context *ctx, monomials sum)
{
    const onag_sequence **written = pool_array(ctx, sum.count, sizeof(onag_sequence *));
    const onag_sequence *total = seq_long(ctx, 0);
    for (size_t i = 0; i < sum.count && stack_check(ctx); i++) {
        written[i] = written_monomial(ctx, sum.items[i]);
        total = seq_is_constant(written[i]) ? written[i] : total;
    }
    for (size_t i = 0; i < sum.count && !failed(ctx); i++) {
        total = seq_is_constant(written[i]) ? total : seq_plus(ctx, total, written[i]);
    }
    return total;
}

static const onag_sequence *written_formula(onag_context *ctx, formula f)
{
    return seq_divided(ctx, written_sum(ctx, f.numerator), written_sum(ctx, f.denominator));
}

const onag_sequence *seq_multiplied_out(onag_context *ctx, const onag_sequence *s)
{
    if (failed(ctx) || seq_is_constant(s)) {
        return s;
    }
    const size_t mark = pool_mark(ctx);
    compilation state = {.indices = {1, 0}};
    const onag_sequence *plain = written_formula(ctx, formula_compile(ctx, &state, s));
    return pool_keep(ctx, mark, seq_over(ctx, plain, s->first, s->last));
}
