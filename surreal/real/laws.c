/* The laws of exp, log and angles on reals, for the identities that Calcium's heuristics miss, such
 * as exp(1/3)*exp(1/7) == exp(10/21). A real is built again with each log split into those of its
 * factors, and each exp as a product of integer powers of a few others. Likewise each sine
 * and cosine becomes a rational function of a few tangents. */
#include "surreal/real/calcium.h"

#include "base/budget.h"
#include "base/primes.h"
#include "surreal/polynomial/lattice.h"
#include "surreal/real/direction.h"
#include "surreal/real/tower.h"

enum {
    MAX_COMMON_DENOMINATOR = 5000,
    MAX_FACTORED_BITS = 2048,
    MAX_TOWER_RADICAL = 12,
    MAX_LOG_MULTIPLE_BITS = 7
};

/* What becomes of a radical. Each way proves identities that the others miss. */
typedef enum radical_rule {
    RADICALS_STAY,   /* algebraic ones; the others become exps */
    RADICALS_MERGED, /* all stay, and the exps of each product become one */
    RADICALS_EXP,    /* root(x, k) is exp(log(x)/k) */
    RADICALS_TOWER,  /* roots of x^k - radicand, among which every relation is found */
    RADICAL_RULES
} radical_rule;

typedef struct rewriter {
    onag_context *ctx;
    radical_rule rule;
    const onag_number
        *denominator; /* of the rational multiples in the arguments of exp, sin and cos */
    bool is_stale;    /* the denominator grew after it was used */
} rewriter;

static const onag_number *rewrite(rewriter *job, const onag_number *x);

/* The summand over its product of constants, times the denominator, which grows if it must. */
static const onag_number *whole_multiple(rewriter *job, term summand)
{
    onag_context *ctx = job->ctx;
    const onag_number *power = num_mul(ctx, summand.coefficient, job->denominator);
    if (power != NULL && !num_is_integer(power)) {
        job->denominator =
            num_mul(ctx, job->denominator, num_from_fmpz(ctx, fmpq_denref(&power->rational)));
        job->is_stale = true;
    }
    return power;
}

static const onag_number *rewrite_exp(rewriter *job, const onag_number *argument)
{
    onag_context *ctx = job->ctx;
    const term_span summands = span_of_list(real_summands(ctx, argument));
    const onag_number *product = num_one(ctx);
    for (size_t i = 0; i < summands.count && !failed(ctx); i++) {
        const term summand = summands.items[i];
        const onag_number *power = whole_multiple(job, summand);
        if (!job->is_stale) {
            product = num_mul(
                ctx, product,
                real_pow(ctx, real_exp(ctx, num_div(ctx, summand.exponent, job->denominator)),
                         power));
        }
    }
    return job->is_stale ? real_exp(ctx, argument) : product;
}

static direction rewrite_angle(rewriter *job, const onag_number *angle)
{
    onag_context *ctx = job->ctx;
    const term_span summands = span_of_list(real_summands(ctx, angle));
    direction sum = direction_of_slope(ctx, num_zero(ctx));
    for (size_t i = 0; i < summands.count && !failed(ctx); i++) {
        const onag_number *multiple = whole_multiple(job, summands.items[i]);
        if (!job->is_stale) {
            const onag_number *half = num_div(ctx, summands.items[i].exponent,
                                              num_add(ctx, job->denominator, job->denominator));
            const direction unit =
                direction_of_half_slope(ctx, real_constant(ctx, CA_Tan, half, NULL));
            sum = direction_add(ctx, sum, direction_times(ctx, unit, multiple));
        }
    }
    return job->is_stale ? real_direction(ctx, angle) : sum;
}

static const onag_number *rewrite_log(rewriter *job, const onag_number *x);

static const onag_number *log_of_constant(rewriter *job, const onag_number *constant)
{
    onag_context *ctx = job->ctx;
    const constant_recipe recipe = real_recipe(ctx, constant);
    switch (recipe.kind) {
    case CONSTANT_EXP:
        return rewrite(job, recipe.first);
    case CONSTANT_POWER:
        return num_mul(ctx, rewrite(job, recipe.second), rewrite_log(job, recipe.first));
    case CONSTANT_RATIO:
        return num_sub(ctx, rewrite_log(job, recipe.first), rewrite_log(job, recipe.second));
    default:
        return real_log(ctx, num_abs(ctx, rewrite(job, constant)));
    }
}

/* Over the primes, as far as they are quickly found. */
static const onag_number *log_of_integer(onag_context *ctx, const fmpz_t n)
{
    if (fmpz_bits(n) > MAX_FACTORED_BITS) {
        return real_log(ctx, num_abs(ctx, num_from_fmpz(ctx, n)));
    }
    const onag_number *sum = num_zero(ctx);
    fmpz_factor_t primes;
    fmpz_factor_init(primes);
    integer_easy_factors(ctx, primes, n);
    for (slong i = 0; i < primes->num; i++) {
        sum = num_add(ctx, sum,
                      num_mul(ctx, num_from_long(ctx, (long)primes->exp[i]),
                              real_log(ctx, num_from_fmpz(ctx, primes->p + i))));
    }
    fmpz_factor_clear(primes);
    return sum;
}

/* The log of the absolute value. */
static const onag_number *rewrite_log(rewriter *job, const onag_number *x)
{
    onag_context *ctx = job->ctx;
    const onag_number *sum = num_zero(ctx);
    if (stack_check(ctx) && span_of_list(real_summands(ctx, x)).count > 1) {
        x = rewrite(job, x);
        const lattice_factors factors =
            lattice_factor(ctx, terms_single(ctx, x, num_zero(ctx)), FACTOR_IRREDUCIBLE);
        for (size_t i = 0; i < factors.count; i++) {
            const onag_number *base = factors.bases[i]->items[0].coefficient;
            const onag_number *power = num_from_long(ctx, factors.powers[i]);
            sum = num_add(ctx, sum, num_mul(ctx, power, real_log(ctx, num_abs(ctx, base))));
            x = num_div(ctx, x, real_pow(ctx, base, power));
        }
    }
    const term_span summands = span_of_list(real_summands(ctx, x));
    if (summands.count != 1) {
        return num_add(ctx, sum, real_log(ctx, num_abs(ctx, x)));
    }
    const fmpq *rational = &summands.items[0].coefficient->rational;
    sum = num_add(ctx, sum,
                  num_sub(ctx, log_of_integer(ctx, fmpq_numref(rational)),
                          log_of_integer(ctx, fmpq_denref(rational))));
    const term_span factors = span_of_list(real_factors(ctx, summands.items[0].exponent));
    for (size_t i = 0; i < factors.count; i++) {
        sum = num_add(ctx, sum,
                      num_mul(ctx, factors.items[i].exponent,
                              log_of_constant(job, factors.items[i].coefficient)));
    }
    return sum;
}

static const onag_number *rewrite_power(rewriter *job, const onag_number *constant,
                                        constant_recipe recipe)
{
    onag_context *ctx = job->ctx;
    if (job->rule == RADICALS_MERGED ||
        (job->rule == RADICALS_STAY && real_is_written_algebraic(ctx, constant))) {
        return constant;
    }
    const onag_number *size = NULL;
    if (job->rule == RADICALS_TOWER && num_is_rational(recipe.second) &&
        fmpz_cmp_si(fmpq_denref(&recipe.second->rational), MAX_TOWER_RADICAL) <= 0) {
        const onag_number *root =
            tower_radical(ctx, rewrite(job, recipe.first), fmpq_denref(&recipe.second->rational));
        size = real_pow(ctx, root, num_from_fmpz(ctx, fmpq_numref(&recipe.second->rational)));
    } else {
        size = rewrite_exp(job, log_of_constant(job, constant));
    }
    return recipe.is_negated ? num_neg(ctx, size) : size;
}

static const onag_number *rewrite_constant(rewriter *job, const onag_number *constant,
                                           constant_recipe recipe)
{
    onag_context *ctx = job->ctx;
    if (division_of_circle(ctx, recipe) != NULL) {
        return constant;
    }
    switch (recipe.kind) {
    case CONSTANT_EXP:
        return rewrite_exp(job, rewrite(job, recipe.first));
    case CONSTANT_POWER:
        return rewrite_power(job, constant, recipe);
    case CONSTANT_LOG:
        return rewrite_log(job, recipe.first);
    case CONSTANT_SIN:
        return rewrite_angle(job, rewrite(job, recipe.first)).y;
    case CONSTANT_COS:
        return rewrite_angle(job, rewrite(job, recipe.first)).x;
    case CONSTANT_ATAN:
        return real_atan(ctx, rewrite(job, recipe.first));
    case CONSTANT_RATIO:
        return num_div(ctx, rewrite(job, recipe.first), rewrite(job, recipe.second));
    default:
        return constant;
    }
}

static const onag_number *rewrite(rewriter *job, const onag_number *x)
{
    onag_context *ctx = job->ctx;
    const term_span summands = span_of_list(stack_check(ctx) ? real_summands(ctx, x) : NULL);
    const onag_number *sum = num_zero(ctx);
    for (size_t i = 0; i < summands.count; i++) {
        const term_span factors = span_of_list(real_factors(ctx, summands.items[i].exponent));
        const onag_number *product = summands.items[i].coefficient;
        const onag_number *merged = num_zero(ctx);
        for (size_t k = 0; k < factors.count; k++) {
            const term factor = factors.items[k];
            const constant_recipe recipe = real_recipe(ctx, factor.coefficient);
            if (job->rule == RADICALS_MERGED && recipe.kind == CONSTANT_EXP) {
                merged =
                    num_add(ctx, merged, num_mul(ctx, rewrite(job, recipe.first), factor.exponent));
            } else {
                product = num_mul(ctx, product,
                                  real_pow(ctx, rewrite_constant(job, factor.coefficient, recipe),
                                           factor.exponent));
            }
        }
        product = num_mul(ctx, product, real_exp(ctx, merged));
        /* A pass that has gone stale only gathers denominators, so it adds up nothing that cancels.
         */
        sum = job->is_stale ? x : num_add(ctx, sum, product);
    }
    return sum;
}

static bool rewrites_to_zero(onag_context *ctx, const onag_number *x, radical_rule rule)
{
    rewriter job = {ctx, rule, num_one(ctx), false};
    const onag_number *rewritten = NULL;
    do {
        job.is_stale = false;
        rewritten = rewrite(&job, x);
    } while (job.is_stale && !failed(ctx) &&
             fmpq_cmp_si(&job.denominator->rational, MAX_COMMON_DENOMINATOR) <= 0);
    return !job.is_stale && !failed(ctx) && num_is_zero(rewritten);
}

/* The argument, if a product of constants is a single log; else NULL. */
static const onag_number *argument_of_log(onag_context *ctx, const onag_number *product)
{
    const term_span factors = span_of_list(real_factors(ctx, product));
    if (factors.count != 1 || !num_is_one(factors.items[0].exponent)) {
        return NULL;
    }
    const constant_recipe recipe = real_recipe(ctx, factors.items[0].coefficient);
    return recipe.kind == CONSTANT_LOG ? recipe.first : NULL;
}

/* Whether x is a rational combination of logs whose arguments multiply out to 1. */
static bool logs_cancel(onag_context *ctx, const onag_number *x)
{
    const term_span summands = span_of_list(real_summands(ctx, x));
    fmpq_t content;
    fmpq_init(content);
    for (size_t i = 0; i < summands.count; i++) {
        fmpq_gcd(content, content, &summands.items[i].coefficient->rational);
    }
    const onag_number *unit = num_from_fmpq(ctx, content);
    fmpq_clear(content);
    const onag_number *sides[] = {num_one(ctx), num_one(ctx)};
    for (size_t i = 0; i < summands.count; i++) {
        const onag_number *argument = argument_of_log(ctx, summands.items[i].exponent);
        const onag_number *power = num_div(ctx, summands.items[i].coefficient, unit);
        if (argument == NULL || power == NULL ||
            fmpq_height_bits(&power->rational) > MAX_LOG_MULTIPLE_BITS) {
            return false;
        }
        const onag_number **side = &sides[real_sign(power) < 0];
        *side = num_mul(ctx, *side, real_pow(ctx, argument, num_abs(ctx, power)));
    }
    return num_equal(ctx, sides[0], sides[1]);
}

bool laws_prove_zero(onag_context *ctx, const onag_number *x)
{
    bool is_zero = false;
    for (radical_rule rule = RADICALS_STAY; rule < RADICAL_RULES && !is_zero && !failed(ctx);
         rule++) {
        is_zero = proves(ctx, rewrites_to_zero(ctx, x, rule));
    }
    return is_zero || (!failed(ctx) && proves(ctx, logs_cancel(ctx, x)));
}
