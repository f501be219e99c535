/* Transfinite sequences of signs, held as finitely many segments.
 *
 * A segment is a run of equal signs, or a *stretch* of endlessly many runs, which unrolls into its
 * first runs and a stretch for the rest. Neighbouring runs may have the same sign. Everything here
 * belongs to the pool. docs/algorithms/signs.md has the mathematics. */
#ifndef SURREAL_SIGNS_PATH_H
#define SURREAL_SIGNS_PATH_H

#include "ordinal/ordinal.h"
#include "surreal/field/number.h"

#include <onag/tree.h>

enum { MAX_SEGMENTS = 1 << 21 };

/* A list of segments. */
typedef object_list path;

/* What the signs of a term depend on among the terms before it. */
typedef struct precedent {
    const path *exponent; /* NULL before the first term */
    bool is_non_dyadic;   /* the coefficient */
} precedent;

typedef enum segment_kind {
    SEGMENT_RUN,
    SEGMENT_DIGITS,  /* the signs of a non-dyadic coefficient, each w^pluses times */
    SEGMENT_LIFTED,  /* the signs that a stretch in an exponent gives to a power of w */
    SEGMENT_EPSILON, /* the signs that a stretch in an index gives to an epsilon number */
    SEGMENT_SERIES   /* the signs of endlessly many terms */
} segment_kind;

/* The `place` of digits that start straight after the first sign of the coefficient. */
enum { BEFORE_INTEGER_PART = -1 };

typedef struct segment segment;

struct segment {
    object base;
    segment_kind kind;
    int sign;              /* of a run; -1 flips a stretch */
    const ordinal *length; /* NULL if unknown; then nothing follows in the path */

    const ordinal *pluses;    /* of the exponent or index, before this stretch */
    const onag_number *value; /* digits: a positive real; series: the sum of the terms to come */
    slong place;              /* digits: how many binary places of `value` are gone */
    const segment *inner;     /* the stretch in the exponent or index */
    precedent before;         /* series: for its first term */
    const path *bound;        /* series: the signs that its exponents tend to */
    bool is_nested;           /* series: it unrolls by blocks, which can be endless themselves */
    const char *doubt;        /* series of unknown length: what is not known; a literal */
};

/* Appends a copy of the segment that `model` describes. */
void path_push(onag_context *ctx, path *signs, const segment *model);

/* Appends a run, unless it is empty. */
void path_push_run(onag_context *ctx, path *signs, int sign, const ordinal *length);
void path_append(onag_context *ctx, path *signs, const path *more);

/* Whether the path ends in a stretch of unknown length. False for NULL. */
bool path_is_open(const path *signs);

/* ONAG_UNSUPPORTED for an open path. */
bool path_require_closed(onag_context *ctx, const path *signs);
const ordinal *path_length(onag_context *ctx, const path *signs);

/* The same signs, with no two neighbouring runs alike. */
const path *path_merged(onag_context *ctx, const path *signs);

/* ---- Walking along a path ---- */

/* The segments that lie ahead, the nearest last. */
typedef object_list walk;

walk *walk_start(onag_context *ctx, const path *signs);

/* The nearest segment; NULL at the end, and after a failure. */
const segment *walk_peek(onag_context *ctx, const walk *ahead);

/* The same, with stretches unrolled until it is a run. */
const segment *walk_peek_run(onag_context *ctx, walk *ahead);

/* Each of these moves on, and appends what it passes to `passed` unless that is NULL. */
void walk_segment(onag_context *ctx, walk *ahead, path *passed);
void walk_signs(onag_context *ctx, walk *ahead, path *passed, const ordinal *count);
void walk_to_end(onag_context *ctx, walk *ahead, path *passed);

/* Passes the signs that both start with. */
void walk_together(onag_context *ctx, walk *first, walk *second, path *passed);

/* Passes all that comes before the plus after `count` pluses. Returns how many were missing. */
const ordinal *walk_pluses(onag_context *ctx, walk *ahead, path *passed, const ordinal *count);

/* Passes a whole run and returns its length; at the end, that and the sign are 0. */
const ordinal *walk_run(onag_context *ctx, walk *ahead, int *sign);

/* ---- From numbers to signs (encode.c) ---- */

const path *num_signs(onag_context *ctx, const onag_number *x);

/* epsilon^w: the signs that a minus in its index gives to an epsilon number. */
const ordinal *minuses_after_epsilon(onag_context *ctx, const ordinal *epsilon);

/* The first runs of a stretch, and then the rest of it. */
const path *segment_unroll(onag_context *ctx, const segment *stretch);

/* The number of pluses; NULL, with no failure, if it is unknown. */
const ordinal *segment_pluses(onag_context *ctx, const segment *part);
const ordinal *path_pluses(onag_context *ctx, const path *signs);

/* The same, but ONAG_UNSUPPORTED if it is unknown. */
const ordinal *path_require_pluses(onag_context *ctx, const path *signs);

/* Append a term, or those of a finite normal form, after earlier ones. */
precedent path_push_term(onag_context *ctx, path *signs, precedent before, term next);
precedent path_push_form(onag_context *ctx, path *signs, precedent before, const onag_number *x);

/* Appends the signs of a real r > 0 after its first, as far as binary place `places`. They are
 * multiplied by `sign`, and each is repeated w^pluses times. */
void path_push_real(onag_context *ctx, path *signs, int sign, const ordinal *pluses,
                    const onag_number *r, ulong places);

/* Appends likewise the lowest `count` bits of n, from the highest, with + for 1. */
void path_push_bits(onag_context *ctx, path *signs, int sign, const ordinal *pluses, const fmpz_t n,
                    ulong count);

/* ---- From signs to numbers (decode.c) ---- */

/* Stretches must stand where num_signs would put them, or digits after some runs of their own. */
const onag_number *path_value(onag_context *ctx, const path *signs);

/* ---- Text (text.c) ---- */

void text_signs(text_buffer *text, const path *signs, onag_notation notation);

/* ---- Reading periods (periods.c) ---- */

const path *path_from_parts(onag_context *ctx, const onag_signs_part *parts, size_t count);

#endif
