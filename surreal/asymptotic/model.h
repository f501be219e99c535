/* Expansions of a real term that hold for every real n from a start on.
 *
 * With n written as w, the field's monomials are functions of n: w^(1/w) is log(n), and w^w is
 * exp(n). A model is the start of the term's normal form at w, and then a remainder: the next
 * monomial times a coefficient that varies with n, within an interval. So it proves both how the
 * term ends and from where on. These are Taylor models (Berz and Makino), at infinity.
 *
 * A model is passed by copy and points into the pool. After a failure it is empty. */
#ifndef SURREAL_ASYMPTOTIC_MODEL_H
#define SURREAL_ASYMPTOTIC_MODEL_H

#include "surreal/asymptotic/sample.h"

/* coefficient * w^exponent */
typedef struct part {
    const onag_number *exponent;
    const onag_number *exact; /* NULL if only the interval is known, as for Euler's constant */
    interval size;
    bool varies; /* with n: the remainder, which is the last part */
} part;

/* The exponents descend. With no parts, the term is zero. */
typedef struct model {
    size_t count;
    part *parts;
} model;

/* What an attempt that failed as ONAG_UNDECIDED needs. */
typedef enum remedy { NO_REMEDY, LATER_START, MORE_PARTS } remedy;

typedef struct modeller {
    onag_context *ctx;
    sampler *samples;
    slong start_bits; /* the start is this power of 2 */
    size_t order;     /* the most parts before a remainder */
    remedy wanted;
    struct known_monomial *monomials;
    struct summation **summations; /* kept from one attempt to the next */
} modeller;

/* ---- Arithmetic; model.c ---- */

/* Fails, and returns the empty model. */
model model_needs(modeller *work, remedy wanted);

part part_exact(onag_context *ctx, const onag_number *coefficient, const onag_number *exponent);
part part_varying(interval size, const onag_number *exponent);
part part_times(onag_context *ctx, part x, part y);

model model_of_part(modeller *work, part x);
model model_constant(modeller *work, const onag_number *x);
model model_scaled(modeller *work, model x, part by);
model model_add(modeller *work, model x, model y);
model model_sub(modeller *work, model x, model y);
model model_mul(modeller *work, model x, model y);

/* The parts from the first whose exponent is below this one. */
model model_below(modeller *work, model x, const onag_number *exponent);

/* All its values from the start on. */
interval model_range(modeller *work, model x);

/* The sign that holds from the start on; 0 only for the zero model. Otherwise it needs a remedy. */
int model_sign(modeller *work, model x);

/* ---- Monomials as functions; monomial.c ---- */

const onag_number *modeller_start(const modeller *work);

/* All the values of w^exponent from the start on. */
interval monomial_range(modeller *work, const onag_number *exponent);

/* w^exponent as a term in n. */
const onag_sequence *monomial_term(onag_context *ctx, const onag_number *exponent);

/* ---- Terms; functions.c ---- */

model model_index(modeller *work);
model model_reciprocal(modeller *work, model x);
model model_exp(modeller *work, model x);

/* Of a real term, with a model in the place of its index. */
model model_of(modeller *work, const onag_sequence *s, model index);

/* Calls `attempt` with later starts and more parts until it asks for neither. Returns false, with
 * no failure, if no more parts would do. */
typedef void model_attempt(modeller *work, void *data);
bool model_until_proved(modeller *work, model_attempt *attempt, void *data);

/* The limit of a partial sum with a fixed start; NULL, with no failure, if none is known. */
const onag_number *known_sum(onag_context *ctx, const onag_sequence *s);

/* Of a partial sum or product between two models; summation.c. */
model model_of_partial(modeller *work, const onag_sequence *s, model from, model to);

#endif
