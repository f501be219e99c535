/* Exp-log functions near a point form a Hardy field, which f(t) -> f(w) embeds in the numbers with
 * its order. So the limit of such a function is the standard part of its value at w, or at
 * point + 1/w. A function that oscillates is held between two of them, and as waves if
 * it can be. */
#include "surreal/calculus/functions.h"
#include "surreal/calculus/waves.h"
#include "surreal/field/epsilon.h"

enum { MAX_POWER_OF_WAVES = 16, INNER_TOWER_HEIGHT = 4 };

typedef struct limit_variable {
    object base;
    const struct limit_variable *outer; /* or NULL */
    long depth;                         /* how many are outside it */
} limit_variable;

typedef struct bounds {
    const onag_number *low;
    const onag_number *high; /* the same pointer as `low`, unless only bounds are known */
    const waves *waves;      /* between them; or NULL */
} bounds;

struct onag_germ {
    object base;
    const limit_variable *variable; /* NULL in a constant */
    bounds value;
};

static bounds exactly(const onag_number *x)
{
    return (bounds){x, x, NULL};
}

static bool is_exact(bounds f)
{
    return f.low == f.high;
}

static bounds not_settled(onag_context *ctx, const char *question)
{
    fail(ctx, ONAG_UNSUPPORTED, "this function oscillates, and its bounds do not show %s",
         question);
    return exactly(NULL);
}

static bounds with_point(onag_context *ctx, bounds f, const onag_number *x)
{
    return (bounds){num_compare(ctx, x, f.low) < 0 ? x : f.low,
                    num_compare(ctx, x, f.high) > 0 ? x : f.high, NULL};
}

static bool has_zero_within(onag_context *ctx, bounds f)
{
    return !is_exact(f) && num_sign(ctx, f.low) <= 0 && num_sign(ctx, f.high) >= 0;
}

static bounds within(onag_context *ctx, const onag_number *middle, const onag_number *radius)
{
    return (bounds){num_sub(ctx, middle, radius), num_add(ctx, middle, radius), NULL};
}

/* ---- Waves ---- */

static const waves *waves_of(onag_context *ctx, bounds f)
{
    return is_exact(f) ? waves_constant(ctx, f.low) : f.waves;
}

/* Waves only add to what the bounds show, so a failure to find them is withdrawn. */
static bool gives_up_waves(onag_context *ctx)
{
    return recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED) || failed(ctx);
}

/* The function within these bounds that has these waves. */
static bounds narrowed(onag_context *ctx, bounds f, const waves *own)
{
    if (gives_up_waves(ctx) || own == NULL) {
        return f;
    }
    const envelope around = waves_envelope(ctx, own);
    if (num_is_zero(around.reach)) {
        return exactly(num_settle(ctx, around.centre));
    }
    const bounds g = within(ctx, around.centre, around.reach);
    const bounds both = {num_compare(ctx, g.low, f.low) > 0 ? g.low : f.low,
                         num_compare(ctx, g.high, f.high) < 0 ? g.high : f.high, own};
    return gives_up_waves(ctx) ? f : both;
}

typedef const waves *wave_operation(onag_context *ctx, const waves *f, const waves *g);

static bounds with_waves(onag_context *ctx, bounds result, wave_operation *operation, bounds f,
                         bounds g)
{
    return failed(ctx) || is_exact(result)
               ? result
               : narrowed(ctx, result, operation(ctx, waves_of(ctx, f), waves_of(ctx, g)));
}

/* ---- Arithmetic ---- */

typedef const onag_number *binary(onag_context *ctx, const onag_number *x, const onag_number *y);

/* For an operation that is monotone in each operand between its bounds. */
static bounds at_corners(onag_context *ctx, binary *operation, bounds f, bounds g)
{
    bounds result = exactly(num_settle(ctx, operation(ctx, f.low, g.low)));
    if (!is_exact(f) || !is_exact(g)) {
        result = with_point(ctx, result, operation(ctx, f.low, g.high));
        result = with_point(ctx, result, operation(ctx, f.high, g.low));
        result = with_point(ctx, result, operation(ctx, f.high, g.high));
    }
    return result;
}

static bounds add(onag_context *ctx, bounds f, bounds g)
{
    return with_waves(ctx, at_corners(ctx, num_add, f, g), waves_add, f, g);
}

static bounds multiply(onag_context *ctx, bounds f, bounds g)
{
    return with_waves(ctx, at_corners(ctx, num_mul, f, g), waves_mul, f, g);
}

static bounds subtract(onag_context *ctx, bounds f, bounds g)
{
    return add(ctx, f, multiply(ctx, g, exactly(num_from_long(ctx, -1))));
}

static bounds divide(onag_context *ctx, bounds f, bounds g)
{
    if (has_zero_within(ctx, g)) {
        return not_settled(ctx, "that a divisor is never 0");
    }
    return f.waves != NULL && is_exact(g)
               ? multiply(ctx, f, exactly(num_div(ctx, num_one(ctx), g.low)))
               : at_corners(ctx, num_div, f, g);
}

static bounds bounds_of_power(onag_context *ctx, bounds f, bounds g)
{
    const bool is_whole = is_exact(g) && num_is_integer(g.low);
    if (!is_exact(f) && !is_whole && num_sign(ctx, f.low) < 0) {
        return not_settled(ctx, "that the base of a power is positive");
    }
    if (!has_zero_within(ctx, f)) {
        return at_corners(ctx, num_pow, f, g);
    }
    return num_sign(ctx, g.low) <= 0
               ? not_settled(ctx, "that the base of a power is never 0")
               : with_point(ctx, at_corners(ctx, num_pow, f, g), num_zero(ctx));
}

static bounds raise_to(onag_context *ctx, bounds f, bounds g)
{
    const bounds result = bounds_of_power(ctx, f, g);
    if (failed(ctx) || f.waves == NULL || !is_exact(g) || !num_is_integer(g.low) ||
        num_sign(ctx, g.low) <= 0 || fmpq_cmp_si(&g.low->rational, MAX_POWER_OF_WAVES) > 0) {
        return result;
    }
    const waves *power = f.waves;
    for (slong left = fmpz_get_si(fmpq_numref(&g.low->rational)); left > 1; left--) {
        power = waves_mul(ctx, power, f.waves);
    }
    return narrowed(ctx, result, power);
}

static bounds take_root(onag_context *ctx, bounds f, unsigned long k)
{
    if (!is_exact(f) && k % 2 == 0 && num_sign(ctx, f.low) < 0) {
        return not_settled(ctx, "that it has an even root");
    }
    const onag_number *low = num_settle(ctx, num_root(ctx, f.low, k));
    return (bounds){low, is_exact(f) ? low : num_root(ctx, f.high, k), NULL};
}

/* ---- Functions ---- */

/* A sine or a cosine is at most 1, and changes no faster than its angle. */
static bounds of_wave(onag_context *ctx, onag_function function, bounds f)
{
    const onag_number *width = num_sub(ctx, f.high, f.low);
    return num_is_finite(ctx, f.low) && num_compare(ctx, width, num_one(ctx)) < 0
               ? within(ctx, num_apply(ctx, function, f.low), width)
               : within(ctx, num_zero(ctx), num_one(ctx));
}

static bounds apply(onag_context *ctx, onag_function function, bounds f)
{
    const bool is_finite = num_is_finite(ctx, f.low) && num_is_finite(ctx, f.high);
    if (is_exact(f) && is_finite) {
        return exactly(num_apply(ctx, function, f.low));
    }
    if (function == ONAG_SIN || function == ONAG_COS) {
        const bounds image = of_wave(ctx, function, f);
        return is_exact(f) && !failed(ctx)
                   ? narrowed(ctx, image, waves_of_angle(ctx, function, f.low))
                   : image;
    }
    if (function == ONAG_TAN) {
        return divide(ctx, of_wave(ctx, ONAG_SIN, f), of_wave(ctx, ONAG_COS, f));
    }
    /* The floor of w is w, but that of a real variable steps for ever. */
    if ((function == ONAG_FLOOR || function == ONAG_CEIL) && !is_finite) {
        const onag_number *step = num_from_long(ctx, function == ONAG_FLOOR ? -1 : 1);
        return add(ctx, f, with_point(ctx, exactly(num_zero(ctx)), step));
    }
    /* Each of the others is monotone on each side of 0. */
    bounds image = exactly(num_apply(ctx, function, f.low));
    if (!is_exact(f)) {
        image = with_point(ctx, image, num_apply(ctx, function, f.high));
        if (recover(ctx, ONAG_DOMAIN)) {
            return not_settled(ctx, "that it stays where the outer function is defined");
        }
    }
    return has_zero_within(ctx, f) ? with_point(ctx, image, num_apply(ctx, function, num_zero(ctx)))
                                   : image;
}

static const onag_number *limit_of(onag_context *ctx, const onag_number *x)
{
    term leading;
    if (!num_leading(ctx, &leading, x) || num_sign(ctx, leading.exponent) < 0) {
        return num_zero(ctx);
    }
    return num_sign(ctx, leading.exponent) == 0
               ? leading.coefficient
               : num_mul(ctx, num_from_long(ctx, num_sign(ctx, x)), num_omega(ctx));
}

/* Says why bounds with different limits give none. */
static void refuse_limit(onag_context *ctx, bounds f)
{
    if (f.waves != NULL && !failed(ctx)) {
        const envelope around = waves_envelope(ctx, f.waves);
        const bounds swing = within(ctx, around.centre, around.swing);
        if (num_compare(ctx, limit_of(ctx, swing.low), limit_of(ctx, swing.high)) < 0) {
            fail(ctx, ONAG_DOMAIN, "there is no limit: it swings for ever from %s to %s (at w)",
                 num_brief(ctx, swing.low), num_brief(ctx, swing.high));
        }
    }
    fail(ctx, ONAG_UNSUPPORTED,
         "this function is only known to lie between %s and %s (at w), which show no limit",
         num_brief(ctx, f.low), num_brief(ctx, f.high));
}

/* ---- The public functions ---- */

static void clear_germ(onag_context *ctx, object *self)
{
    const onag_germ *f = (onag_germ *)self;
    object_release(ctx, f->variable);
    object_release(ctx, f->value.low);
    object_release(ctx, f->value.high);
    object_release(ctx, f->value.waves);
}

static onag_status finish_germ(onag_context *ctx, size_t mark, onag_germ **out,
                               const limit_variable *variable, bounds value)
{
    onag_germ *f = object_new(ctx, sizeof *f, 0, 0, clear_germ);
    if (f != NULL) {
        f->variable = object_retain(variable);
        f->value.low = object_retain(value.low);
        f->value.high = object_retain(value.high);
        f->value.waves = object_retain(value.waves);
    }
    return finish_object(ctx, mark, (void *)out, f);
}

static void clear_variable(onag_context *ctx, object *self)
{
    object_release(ctx, ((limit_variable *)self)->outer);
}

static const limit_variable *variable_within(onag_context *ctx, const limit_variable *outer)
{
    limit_variable *x = object_new(ctx, sizeof *x, 0, 0, clear_variable);
    if (x != NULL) {
        x->outer = object_retain(outer);
        x->depth = outer != NULL ? outer->depth + 1 : 0;
    }
    return x;
}

static bool encloses(const limit_variable *outer, const limit_variable *x)
{
    while (x != NULL && x != outer) {
        x = x->outer;
    }
    return x == outer;
}

static void refuse_variables(onag_context *ctx)
{
    fail(ctx, ONAG_UNSUPPORTED, "a limit cannot depend on the variable of an unrelated limit");
}

/* The inner one. */
static const limit_variable *shared_variable(onag_context *ctx, const onag_germ *f,
                                             const onag_germ *g)
{
    if (encloses(f->variable, g->variable)) {
        return g->variable;
    }
    if (!encloses(g->variable, f->variable)) {
        refuse_variables(ctx);
    }
    return f->variable;
}

/* What stands for a variable as it tends to a point, or with none to an infinity. */
static bounds near_point(onag_context *ctx, const onag_number *point, onag_approach approach,
                         const onag_number *large)
{
    const onag_number *side = num_from_long(ctx, approach == ONAG_FROM_ABOVE ? 1 : -1);
    return exactly(point == NULL ? num_mul(ctx, num_neg(ctx, side), large)
                                 : num_add(ctx, point, num_div(ctx, side, large)));
}

static const onag_number *require_real(onag_context *ctx, const onag_number *x)
{
    bool is_real = false;
    if (succeeded(ctx, onag_number_is(ctx, &is_real, x, ONAG_REAL)) && !is_real) {
        fail(ctx, ONAG_DOMAIN, "a limit is about real numbers, and %s is not one",
             num_brief(ctx, x));
    }
    return num_coefficient(ctx, x, num_zero(ctx));
}

onag_status onag_germ_variable(onag_context *ctx, onag_germ **out, const onag_number *point,
                               onag_approach approach)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    point = point != NULL ? require_real(ctx, point) : NULL;
    return finish_germ(ctx, mark, out, variable_within(ctx, NULL),
                       near_point(ctx, point, approach, num_omega(ctx)));
}

onag_status onag_germ_constant(onag_context *ctx, onag_germ **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_germ(ctx, mark, out, NULL, exactly(require_real(ctx, x)));
}

void onag_germ_release(onag_context *ctx, const onag_germ *f)
{
    if (ctx != NULL) {
        object_release(ctx, f);
    }
}

static onag_status of_two(onag_context *ctx, onag_germ **out,
                          bounds (*operation)(onag_context *, bounds, bounds), const onag_germ *f,
                          const onag_germ *g)
{
    const size_t mark = pool_mark(ctx);
    const limit_variable *variable = shared_variable(ctx, f, g);
    return finish_germ(ctx, mark, out, variable, operation(ctx, f->value, g->value));
}

onag_status onag_germ_add(onag_context *ctx, onag_germ **out, const onag_germ *f,
                          const onag_germ *g)
{
    RETURN_IF_NULL(ctx, out, f, g);
    return of_two(ctx, out, add, f, g);
}

onag_status onag_germ_sub(onag_context *ctx, onag_germ **out, const onag_germ *f,
                          const onag_germ *g)
{
    RETURN_IF_NULL(ctx, out, f, g);
    return of_two(ctx, out, subtract, f, g);
}

onag_status onag_germ_mul(onag_context *ctx, onag_germ **out, const onag_germ *f,
                          const onag_germ *g)
{
    RETURN_IF_NULL(ctx, out, f, g);
    return of_two(ctx, out, multiply, f, g);
}

onag_status onag_germ_div(onag_context *ctx, onag_germ **out, const onag_germ *f,
                          const onag_germ *g)
{
    RETURN_IF_NULL(ctx, out, f, g);
    return of_two(ctx, out, divide, f, g);
}

onag_status onag_germ_pow(onag_context *ctx, onag_germ **out, const onag_germ *f,
                          const onag_germ *g)
{
    RETURN_IF_NULL(ctx, out, f, g);
    return of_two(ctx, out, raise_to, f, g);
}

onag_status onag_germ_root(onag_context *ctx, onag_germ **out, const onag_germ *f, unsigned long k)
{
    RETURN_IF_NULL(ctx, out, f);
    const size_t mark = pool_mark(ctx);
    return finish_germ(ctx, mark, out, f->variable, take_root(ctx, f->value, k));
}

onag_status onag_germ_apply(onag_context *ctx, onag_germ **out, onag_function function,
                            const onag_germ *f)
{
    RETURN_IF_NULL(ctx, out, f);
    const size_t mark = pool_mark(ctx);
    return finish_germ(ctx, mark, out, f->variable, apply(ctx, function, f->value));
}

onag_status onag_germ_compare(onag_context *ctx, int *out, const onag_germ *f, const onag_germ *g)
{
    RETURN_IF_NULL(ctx, out, f, g);
    const size_t mark = pool_mark(ctx);
    shared_variable(ctx, f, g);
    const bounds difference = subtract(ctx, f->value, g->value);
    if (has_zero_within(ctx, difference)) {
        not_settled(ctx, "which of the two is greater");
    }
    const int sign = num_sign(ctx, difference.low);
    if (!failed(ctx)) {
        *out = sign;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

onag_status onag_germ_limit(onag_context *ctx, onag_number **out, const onag_germ *f,
                            const onag_germ *variable)
{
    RETURN_IF_NULL(ctx, out, f, variable);
    const size_t mark = pool_mark(ctx);
    const limit_variable *x = shared_variable(ctx, f, variable);
    if (x != NULL && x->outer != NULL) {
        refuse_variables(ctx);
    }
    const onag_number *limit = limit_of(ctx, f->value.low);
    if (!num_equal(ctx, limit, limit_of(ctx, f->value.high))) {
        refuse_limit(ctx, f->value);
    }
    return finish_object(ctx, mark, (void *)out, limit);
}

/* ---- Limits within limits. An inner variable is infinite beyond the next epsilon number, and so
 * beyond every function of the outer ones. ---- */

onag_status onag_germ_inner_variable(onag_context *ctx, onag_germ **out, const onag_germ *outer,
                                     const onag_germ *point, onag_approach approach)
{
    RETURN_IF_NULL(ctx, out, outer);
    const size_t mark = pool_mark(ctx);
    const limit_variable *around = shared_variable(ctx, outer, point != NULL ? point : outer);
    if (around == NULL) {
        fail(ctx, ONAG_DOMAIN, "an inner limit needs an outer variable, not a constant");
    } else if (point != NULL && !is_exact(point->value)) {
        not_settled(ctx, "the point of a limit");
    }
    const onag_number *epsilon =
        num_epsilon(ctx, num_from_long(ctx, around != NULL ? around->depth : 0));
    /* The tower keeps its first logs away from there, where few exps are derived. */
    const onag_number *large = num_add(ctx, epsilon, num_one(ctx));
    for (int height = 0; height < INNER_TOWER_HEIGHT; height++) {
        large = num_omega_power(ctx, large);
    }
    return finish_germ(ctx, mark, out, variable_within(ctx, around),
                       near_point(ctx, point != NULL ? point->value.low : NULL, approach, large));
}

/* A function that tends to infinity outgrows an iterated log of its variable. The exponents of
 * those exceed the square root of the epsilon number, and the outer variables give none so large.
 * NULL, with no failure, for an infinite limit. */
static const onag_number *inner_limit_of(onag_context *ctx, const onag_number *x, long depth)
{
    const onag_number *border = num_root(ctx, num_epsilon(ctx, num_from_long(ctx, depth - 1)), 2);
    term leading;
    if (num_leading(ctx, &leading, x) && num_compare(ctx, leading.exponent, border) > 0) {
        return NULL;
    }
    return num_settle(ctx, num_head(ctx, x, num_neg(ctx, border)));
}

onag_status onag_germ_inner_limit(onag_context *ctx, onag_germ **out, const onag_germ *f,
                                  const onag_germ *variable)
{
    RETURN_IF_NULL(ctx, out, f, variable);
    const size_t mark = pool_mark(ctx);
    const limit_variable *x = variable->variable;
    if (x == NULL || x->outer == NULL || !encloses(f->variable, x)) {
        refuse_variables(ctx);
        return finish_germ(ctx, mark, out, NULL, exactly(NULL));
    }
    const onag_number *limit = inner_limit_of(ctx, f->value.low, x->depth);
    const onag_number *upper = inner_limit_of(ctx, f->value.high, x->depth);
    if (limit == NULL && is_exact(f->value)) {
        fail(ctx, ONAG_DOMAIN, "a limit within another must be finite, and this one is not");
    } else if (limit == NULL || upper == NULL || !num_equal(ctx, limit, upper)) {
        not_settled(ctx, "a limit within another");
    }
    return finish_germ(ctx, mark, out, x->outer, exactly(limit));
}
