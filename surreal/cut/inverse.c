/* Conway's reciprocal of a positive x.
 *
 * From the option 0, each positive option x' of x turns an option y' into (1 + (x' - x)*y')/x'.
 * That multiplies the error 1 - x*y' by the ratio 1 - x/x'. So the options are (1 - e)/x for the
 * products e of those ratios: Left's where e is positive, Right's where it is negative. A ratio
 * from the left flips the error's sign, and one from the right only shrinks it. */
#include "surreal/cut/cut.h"

#include "base/player.h"

enum { MAX_DOUBLINGS = 12 };

typedef struct reciprocal {
    const onag_number *x;
    int sign;            /* of the number whose reciprocal is wanted */
    const onag_cut *own; /* the simplest cut of x */
    onag_cut *result;
} reciprocal;

/* `limit` is where the options end, or NULL if that has yet to be proved. */
static void push_options(onag_context *ctx, const reciprocal *self, onag_player side,
                         const onag_sequence *options, const gap *limit)
{
    if (self->sign < 0) {
        side = opponent(side);
        options = seq_negated(ctx, options);
        limit = limit != NULL ? gap_neg(ctx, limit) : NULL;
    }
    if (!failed(ctx)) {
        cut_push(ctx, self->result, side, options,
                 limit != NULL ? (bound){.gap = limit, .is_plain = true}
                               : seq_bound(ctx, options, inwards(side)));
    }
}

/* The options on one side from an index at which they are positive; NULL if none is. */
static const onag_sequence *positive_options(onag_context *ctx, const reciprocal *self,
                                             onag_player side)
{
    const onag_sequence *options = failed(ctx) ? NULL : self->own->sides[side].extreme;
    if (options == NULL || seq_is_constant(options)) {
        return options != NULL && num_sign(ctx, options->number) > 0 ? options : NULL;
    }
    const onag_number *n = seq_first(ctx, options);
    for (size_t i = 0; !failed(ctx) && num_sign(ctx, seq_element(ctx, options, n)) <= 0; i++) {
        n = num_add(ctx, num_add(ctx, n, n), num_one(ctx));
        if (i == MAX_DOUBLINGS) {
            fail(ctx, ONAG_UNSUPPORTED, "no early left option of %s is positive",
                 num_brief(ctx, self->x));
        }
    }
    return seq_over(ctx, options, n, NULL);
}

/* That of the first positive option on a side; NULL if there is none. */
static const onag_number *error_ratio(onag_context *ctx, const reciprocal *self, onag_player side)
{
    const onag_sequence *options = positive_options(ctx, self, side);
    if (options == NULL) {
        return NULL;
    }
    const onag_number *option = seq_element(ctx, options, seq_first(ctx, options));
    return num_settle(ctx, num_sub(ctx, num_one(ctx), num_div(ctx, self->x, option)));
}

/* Where the powers of a positive number end. NULL unless it is short of 1 by a positive real. */
static const gap *gap_of_powers(onag_context *ctx, const onag_number *p)
{
    term leading;
    if (!num_leading(ctx, &leading, p)) {
        return NULL;
    }
    const onag_number *zero = num_zero(ctx);
    const int size = num_sign(ctx, leading.exponent);
    if (size < 0 && num_leading(ctx, &leading, leading.exponent)) {
        return gap_new(ctx, zero, UP,
                       gap_new(ctx, zero, DOWN, gap_beside(ctx, leading.exponent, UP)));
    }
    return size == 0 && num_compare(ctx, leading.coefficient, num_one(ctx)) < 0
               ? gap_new(ctx, zero, UP, gap_beside(ctx, zero, DOWN))
               : NULL;
}

/* The options whose errors are the powers of p, and those times `flip` unless it is NULL. */
static void push_powers(onag_context *ctx, const reciprocal *self, const onag_number *p,
                        const onag_number *flip)
{
    const gap *end = gap_of_powers(ctx, p);
    const onag_number *inverse = num_div(ctx, num_one(ctx), self->x);
    const onag_sequence *errors = failed(ctx) ? NULL : seq_geometric(ctx, p);
    for (onag_player side = ONAG_LEFT; side <= (flip != NULL ? ONAG_RIGHT : ONAG_LEFT); side++) {
        const onag_number *factor = side == ONAG_LEFT ? num_one(ctx) : flip;
        errors = side == ONAG_LEFT ? errors : seq_times(ctx, seq_constant(ctx, flip), errors);
        const gap *limit =
            end == NULL
                ? NULL
                : gap_add(ctx, gap_mul(ctx, end, num_neg(ctx, num_mul(ctx, factor, inverse))),
                          inverse);
        push_options(
            ctx, self, side,
            seq_divided(ctx, seq_minus(ctx, seq_long(ctx, 1), errors), seq_constant(ctx, self->x)),
            limit);
    }
}

/* With one option a side, the powers of each ratio are all that matters. */
static void dyadic_reciprocal(onag_context *ctx, const reciprocal *self)
{
    const onag_number *flip = error_ratio(ctx, self, ONAG_LEFT);
    const onag_number *shrink = error_ratio(ctx, self, ONAG_RIGHT);
    const onag_number *square = flip != NULL ? num_mul(ctx, flip, flip) : NULL;
    if (square != NULL) {
        push_powers(ctx, self, square, flip);
    }
    if (shrink != NULL && (square == NULL || !num_equal(ctx, square, shrink))) {
        push_powers(ctx, self, shrink, flip);
    }
    if (flip == NULL && shrink == NULL) {
        push_options(ctx, self, ONAG_LEFT, seq_long(ctx, 0), NULL);
    }
}

/* For a power of w, a ratio from the left is infinite and one from the right is infinitely close to
 * 1. Its options come with all their real multiples, so no later round outdoes the first. */
static void first_round(onag_context *ctx, const reciprocal *self)
{
    push_options(ctx, self, ONAG_LEFT, seq_long(ctx, 0), NULL);
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        const onag_sequence *options = positive_options(ctx, self, opponent(side));
        if (options != NULL) {
            push_options(ctx, self, side, seq_divided(ctx, seq_long(ctx, 1), options), NULL);
        }
    }
}

/* If x ± x*p^n comes closer to x than each of its options, then some power of p is below each
 * ratio, and so below each product of ratios. */
static bool outdoes_all(onag_context *ctx, const reciprocal *self, const onag_number *p)
{
    const gap *end = p != NULL ? gap_of_powers(ctx, p) : NULL;
    bool does = end != NULL;
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT && does; side++) {
        const gap *reach = gap_add(
            ctx, gap_mul(ctx, end, side == ONAG_LEFT ? num_neg(ctx, self->x) : self->x), self->x);
        does = gap_compare(ctx, reach, self->own->sides[side].bound.gap) * inwards(side) >= 0;
    }
    return does && !failed(ctx);
}

static void repeated_option(onag_context *ctx, const reciprocal *self)
{
    const onag_number *flip = error_ratio(ctx, self, ONAG_LEFT);
    const onag_number *const ratios[] = {error_ratio(ctx, self, ONAG_RIGHT),
                                         flip != NULL ? num_mul(ctx, flip, flip) : NULL};
    for (size_t i = 0; i < 2; i++) {
        if (outdoes_all(ctx, self, ratios[i])) {
            push_powers(ctx, self, ratios[i], flip);
            return;
        }
    }
    fail(ctx, ONAG_UNSUPPORTED,
         "in Conway's reciprocal of %s, no one family of options is known to outdo the others",
         num_brief(ctx, self->x));
}

onag_status onag_cut_inverse(onag_context *ctx, onag_cut **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    reciprocal self = {num_abs(ctx, x), num_sign(ctx, x), NULL, cut_empty(ctx)};
    if (self.sign == 0) {
        fail(ctx, ONAG_DOMAIN, "division by zero");
    }
    onag_cut *own = NULL;
    self.own = take_object(ctx, onag_cut_from_number(ctx, &own, self.x), &own);
    if (self.own != NULL && self.result != NULL) {
        self.result->origin = CUT_INVERSE;
        self.result->is_abridged = true;
        if (num_is_rational(x) && rational_is_dyadic(&x->rational)) {
            dyadic_reciprocal(ctx, &self);
        } else if (num_term_count(self.x) == 1 &&
                   num_is_one(num_term(ctx, self.x, 0).coefficient)) {
            first_round(ctx, &self);
        } else {
            repeated_option(ctx, &self);
        }
    }
    return finish_object(ctx, mark, out, self.result);
}
