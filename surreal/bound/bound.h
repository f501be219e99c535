/* The methods behind seq_bound, which call each other on the parts of a term. Each is given a term
 * that is defined at all its indices, and fails as ONAG_UNSUPPORTED where another may succeed.
 * docs/algorithms/sequences.md says why they are right. */
#ifndef SURREAL_BOUND_BOUND_H
#define SURREAL_BOUND_BOUND_H

#include "surreal/asymptotic/search.h"

/* ---- Choosing a method; bound.c ---- */

bound bound_of(onag_context *ctx, const onag_sequence *s, int direction);

/* Fails as ONAG_UNSUPPORTED. */
bound refuse_bound(onag_context *ctx, const onag_sequence *s, const char *reason);

/* Whether it is a recurrence or an operation on ordinals, or holds one. Those have no expansion. */
bool has_opaque_part(const onag_sequence *s);

/* False if it is written with something that no formula holds. */
bool may_have_formula(const onag_sequence *s);

/* The value of a term that its formula shows to be constant; else NULL, with no failure. */
const onag_number *constant_value(onag_context *ctx, const onag_sequence *s);

/* ---- Equal terms of a simpler kind; alternation.c ---- */

bool has_alternation(onag_context *ctx, const onag_sequence *s);
const onag_number *class_index(onag_context *ctx, const index_class *c, const onag_number *m);

/* With closed forms for the sums, products and recurrences that have simple ones; closed.c. */
const onag_sequence *seq_in_closed_form(onag_context *ctx, const onag_sequence *s);

/* ---- Signs; signs.c ---- */

/* A set of signs. */
enum { NEGATIVE = 1, ZERO = 2, POSITIVE = 4 };

/* Then the base, where the power is defined, is not negative. */
static inline bool has_fractional_power(const onag_sequence *s)
{
    const onag_number *k =
        s->second != NULL && seq_is_constant(s->second) ? s->second->number : NULL;
    return num_is_rational(k) && !num_is_integer(k);
}

/* Those that the elements may have, by the way the term is written. */
unsigned signs_as_written(onag_context *ctx, const onag_sequence *s);

/* UP if no element is negative, or else DOWN if none is positive; 0 if neither is proved. */
int weak_sign(onag_context *ctx, const onag_sequence *s);

/* The runs of signs over the range, for a term with no opaque part and no alternation. */
object_list *sign_runs(onag_context *ctx, const onag_sequence *s);

/* An index at which the element has one of the signs, or NULL. The least, if it has runs. */
const onag_number *index_with_sign(onag_context *ctx, const onag_sequence *s, unsigned signs);

/* Fails as ONAG_DOMAIN, naming an index, unless every element exists; defined.c. */
void prove_defined(onag_context *ctx, const onag_sequence *whole, const index_class *c);
bool is_ordinal_valued(onag_context *ctx, const onag_sequence *s);

/* ---- Monotone operations; monotone.c and images.c ---- */

/* UP if the outermost operation never falls as that operand rises, DOWN if it never rises; or 0. */
int operand_slope(onag_context *ctx, const onag_sequence *s, bool is_second);

/* The same for the term as its index rises. */
int index_slope(onag_context *ctx, const onag_sequence *s);

/* Whether a function of x is written as one that rises wherever it is defined; recurrence.c. */
bool rises_everywhere(onag_context *ctx, const onag_sequence *f);

/* False if all late elements are near a bound that is not attained. */
bool may_waver(onag_context *ctx, const onag_sequence *s);

/* From the bounds of the operands. */
bound monotone_bound(onag_context *ctx, const onag_sequence *s, int direction);

/* Where the result ends as the one operand that is not constant tends to a gap. */
const gap *gap_image(onag_context *ctx, const onag_sequence *s, const gap *g);

/* The same as both operands tend to gaps, in ways that move the result in one direction. */
const gap *gap_image_of_pair(onag_context *ctx, const onag_sequence *s, const gap *g, const gap *h);

/* ---- Terms with infinite constants; leading.c ---- */

extremes leading_extremes(onag_context *ctx, const onag_sequence *s, int direction);
object_list *leading_sign_runs(onag_context *ctx, const onag_sequence *s);

/* ---- By the outermost operation, or by the variables ---- */

bound series_bound(onag_context *ctx, const onag_sequence *s, int direction);     /* series.c */
bound ordinal_bound(onag_context *ctx, const onag_sequence *s, int direction);    /* ordinal.c */
bound recurrence_bound(onag_context *ctx, const onag_sequence *s, int direction); /* recurrence.c */
bound orbit_bound(onag_context *ctx, const onag_sequence *s, int direction);      /* orbit.c */
bound tropical_bound(onag_context *ctx, const onag_sequence *s, int direction);   /* tropical.c */
bound indices_bound(onag_context *ctx, const onag_sequence *s, int direction);    /* indices.c */

/* Of a real partial sum; steady_sum.c. The first has no gap, and no failure, if it does not apply.
 */
bound steady_sum_bound(onag_context *ctx, const onag_sequence *s, int direction);
bound dominated_sum_bound(onag_context *ctx, const onag_sequence *s, int direction);

/* A term in one variable, as a term in n over the range of that variable; indices.c. */
const onag_sequence *in_own_index(onag_context *ctx, const onag_sequence *s, unsigned *variable);

#endif
