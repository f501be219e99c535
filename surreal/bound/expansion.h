/* Expansions in w, for a fixed index, of a term with constants that are not real.
 *
 * The coefficients are real terms in n, and the exponents are terms again. Which part leads is
 * decided for all large n, so an expansion holds from some index on. It is passed by copy and
 * points into the pool. After a failure it is empty. */
#ifndef SURREAL_BOUND_EXPANSION_H
#define SURREAL_BOUND_EXPANSION_H

#include "surreal/bound/bound.h"

/* factor * coefficient * w^exponent */
typedef struct addend {
    const onag_number *factor;        /* any number but zero */
    const onag_sequence *coefficient; /* real; NULL in an error, where it is some finite number */
    const onag_sequence *exponent;    /* 0, or not constant */
} addend;

typedef struct addends {
    size_t count;
    addend *items;
} addends;

typedef struct expansion_job {
    onag_context *ctx;
    const onag_number *from; /* the index from which all that was decided so far holds */
    long order;              /* the powers that are kept of each Taylor series */
    bool wants_more;         /* a higher order would mend the failure */
} expansion_job;

/* coefficient * w^exponent, with a coefficient that is not zero for large n. */
typedef struct leader {
    const onag_sequence *coefficient; /* NULL if the sum is zero */
    const onag_sequence *exponent;
    int sign;
    const onag_number *signed_from; /* the coefficient has its sign from this index on */
    addends rest;                   /* infinitely smaller */
} leader;

/* ---- Sums; addends.c ---- */

void job_starts_at(expansion_job *job, const onag_number *n);

/* The sign for large n, which the job then takes to hold. */
int job_sign(expansion_job *job, const onag_sequence *s);

/* Constants in the coefficient and the exponent move to the factor. */
addends addends_of(expansion_job *job, const onag_number *factor, const onag_sequence *coefficient,
                   const onag_sequence *exponent);
addends addends_constant(expansion_job *job, const onag_number *x);

/* Some number of the size of w^exponent at most. */
addends addends_error(expansion_job *job, const onag_sequence *exponent);

addends addends_add(expansion_job *job, addends x, addends y);
addends addends_mul(expansion_job *job, addends x, addends y);

bool has_fixed_exponent(const addend *x);

/* The sum of those that do not depend on n. */
const onag_number *addends_centre(onag_context *ctx, addends x);

/* The leading exponent of one, and the greatest of several, whether or not they cancel there. */
const onag_sequence *addend_size(onag_context *ctx, const addend *x);
const onag_sequence *addends_size(expansion_job *job, addends x);

leader addends_leader(expansion_job *job, addends x);

/* ---- Terms; expansion.c and partial.c ---- */

addends expansion_of(expansion_job *job, const onag_sequence *s);
addends expansion_of_partial(expansion_job *job, const onag_sequence *s);
addends refuse_expansion(expansion_job *job, const char *what);

/* The leader, with the job started where it has its sign. */
leader signed_leader(expansion_job *job, addends x);

#endif
