/* What is proved about the far coefficients of a series in integer powers of w, class by class.
 * Coefficient number k is that of w^-k. docs/algorithms/signs.md has the proofs. */
#ifndef SURREAL_SIGNS_COEFFICIENTS_H
#define SURREAL_SIGNS_COEFFICIENTS_H

#include "surreal/field/number.h"

typedef enum frequency { FREQUENCY_UNKNOWN, FINITELY_OFTEN, INFINITELY_OFTEN } frequency;

typedef struct residue_class {
    frequency non_zero;
    frequency non_dyadic;
} residue_class;

typedef struct coefficient_study {
    ulong period;
    residue_class *classes; /* by k modulo the period; in the pool */
    ulong settled;          /* from this k on, what happens finitely often is over */
} coefficient_study;

/* For a series f. Nothing is unknown for a quotient, unless it is too large. */
coefficient_study study_coefficients(onag_context *ctx, const onag_number *f, ulong period);

/* True proves that no rational multiple of f but 0 ends up dyadic. */
bool is_wild_series(onag_context *ctx, const onag_number *f);

/* ---- Shared with recurrence.c ---- */

/* Coefficients 0 to count - 1, in the pool. */
const onag_number **first_coefficients(onag_context *ctx, const onag_number *f, ulong count);

/* Takes the odd part of the denominator of a rational into a common multiple. */
void gather_odd_denominator(fmpz_t multiple, const fmpq_t q);

/* Fills in the study of a quotient or a finite normal form. */
void study_recurrence(onag_context *ctx, coefficient_study *study, const onag_number *f);

#endif
