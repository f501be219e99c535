/* The far terms of a series, as far as its signs depend on them. docs/algorithms/signs.md has the
 * proofs. */
#ifndef SURREAL_SIGNS_TAIL_H
#define SURREAL_SIGNS_TAIL_H

#include "surreal/field/terms.h"
#include "surreal/signs/coefficients.h"
#include "surreal/signs/path.h"

/* Endlessly many terms with no last one. Once a term after the head has been passed, the rest add
 * w^degree signs, however many more are passed. */
typedef struct tail {
    const onag_number *terms; /* all of them; the rest of the number lies below */
    const onag_number *head;  /* the first of them */
    const path *bound;        /* the signs that the exponents tend to */
    const ordinal *degree;
    bool is_nested;    /* there may be more than w terms */
    const char *doubt; /* what is not known, if the degree is NULL */
    bool is_final;     /* then: taking off the first terms will not help */
} tail;

/* Each of these measures the tail that x starts with, if x is of its kind. */
tail measure_progressions(onag_context *ctx, const onag_number *x); /* tail.c */
tail measure_blocks(onag_context *ctx, const onag_number *x);       /* blocks.c */

/* ---- For those who measure ---- */

/* The terms of x that have the same power of its widest scale as the leading one (series.c). */
const onag_number *first_block(onag_context *ctx, const onag_number *x);

/* What is proved of a degree. */
typedef struct degree_range {
    const ordinal *least;
    const ordinal *most;
} degree_range;

const ordinal *greater_ordinal(onag_context *ctx, const ordinal *a, const ordinal *b);

/* The least ordinal above all of a sequence that is constant, or linear in a natural number. */
const ordinal *above_samples(onag_context *ctx, const ordinal *first, const ordinal *second);

/* The *spine* of exponents a - t*s, as a real t grows: the signs that they tend to. */
typedef struct spine {
    const onag_number *centre; /* the terms of a that are infinitely larger than s */
    const path *signs;
    const ordinal *degree; /* of the signs that its minuses give to the series */
} spine;

spine spine_of(onag_context *ctx, const onag_number *a, const onag_number *s);

/* The least ordinal above the degrees of the signs that a family of terms adds, apart from those
 * that their exponents share with `shared`. The exponents have one shape, in which no run shrinks,
 * and a run that is longer in the second sample than in the first grows without bound. */
typedef struct family_degree {
    const ordinal *dyadic; /* if the coefficients are */
    const ordinal *non_dyadic;
} family_degree;

family_degree degree_of_family(onag_context *ctx, const path *shared, const onag_number *first,
                               const onag_number *second);

/* Takes a family into a range, given what is known of its coefficients. */
void widen_range(onag_context *ctx, degree_range *range, family_degree degree, residue_class known);

/* The terms at the exponents offset - k*step, for natural k. */
typedef struct line {
    const onag_number *offset;
    const onag_number *step;
    const onag_number *shape;   /* its first terms, or all */
    ulong period;               /* of k, in which the shape of the exponents repeats */
    const onag_number *regular; /* the k from which it does */
    const onag_number *sample;  /* a multiple of the period, from which k is fit to be a sample */
    family_degree *classes;     /* by k modulo the period */
} line;

const onag_number *line_at(onag_context *ctx, const line *terms, const onag_number *k);

/* Whether the exponent at k has fewer signs than the others of its class. */
bool is_exception(onag_context *ctx, const line *terms, const onag_number *k);

/* False after a failure. */
bool survey_line(onag_context *ctx, line *out, const spine *along, const onag_number *offset,
                 const onag_number *step);

/* The degree for the parts (progression.h) of a series with one step, which share a spine. Sets
 * `start` to an exponent from which it holds. */
degree_range degree_of_parts(onag_context *ctx, const onag_number **start, const spine *along,
                             const term_list *parts, const onag_number *step);

#endif
