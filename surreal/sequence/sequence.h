/* Sequences from the inside: the general term as it was written, and the range of its index.
 *
 * As in number.h, results belong to the pool, and NULL is accepted after a failure. */
#ifndef SURREAL_SEQUENCE_SEQUENCE_H
#define SURREAL_SEQUENCE_SEQUENCE_H

#include "surreal/field/print.h"
#include "surreal/gap/gap.h"

#include <onag/sequence.h>

enum { MAX_SEQUENCE_SIZE = 100000 };

typedef enum sequence_kind {
    SEQUENCE_CONSTANT,
    SEQUENCE_INDEX,
    SEQUENCE_TOWER, /* an ordinal at n = 0, then w to the power of the element before */
    SEQUENCE_NEG,
    SEQUENCE_FLOOR,
    SEQUENCE_CEIL,
    SEQUENCE_ADD,
    SEQUENCE_SUB,
    SEQUENCE_MUL,
    SEQUENCE_DIV,
    SEQUENCE_POW
} sequence_kind;

struct onag_sequence {
    object base;
    sequence_kind kind;
    bool has_tower;
    size_t size;               /* operations and operands, as written out */
    const onag_number *number; /* a constant, or the foot of a tower */
    const onag_sequence *operand;
    const onag_sequence *second;
    const onag_number *first; /* integers; NULL where the range is not given */
    const onag_number *last;
};

static inline bool seq_is_constant(const onag_sequence *s)
{
    return s != NULL && s->kind == SEQUENCE_CONSTANT;
}

/* ---- Terms as written; only operations on constants are carried out ---- */

const onag_sequence *seq_constant(onag_context *ctx, const onag_number *x);
const onag_sequence *seq_long(onag_context *ctx, long n);
const onag_sequence *seq_index(onag_context *ctx);
const onag_sequence *seq_tower(onag_context *ctx, const onag_number *foot);
const onag_sequence *seq_unary(onag_context *ctx, sequence_kind kind, const onag_sequence *s);
const onag_sequence *seq_binary(onag_context *ctx, sequence_kind kind, const onag_sequence *s,
                                const onag_sequence *t);
const onag_sequence *seq_over(onag_context *ctx, const onag_sequence *s, const onag_number *first,
                              const onag_number *last);

const onag_number *seq_first(onag_context *ctx, const onag_sequence *s);
const onag_number *seq_element(onag_context *ctx, const onag_sequence *s, const onag_number *n);
bool seq_is_omega(onag_context *ctx, const onag_sequence *s);
bool seq_identical(onag_context *ctx, const onag_sequence *s, const onag_sequence *t);

/* ---- Terms as a person would write them, for operands without poles; sequence_tidy.c ---- */

const onag_sequence *seq_negated(onag_context *ctx, const onag_sequence *s);
const onag_sequence *seq_plus(onag_context *ctx, const onag_sequence *s, const onag_sequence *t);
const onag_sequence *seq_minus(onag_context *ctx, const onag_sequence *s, const onag_sequence *t);
const onag_sequence *seq_times(onag_context *ctx, const onag_sequence *s, const onag_sequence *t);
const onag_sequence *seq_divided(onag_context *ctx, const onag_sequence *s, const onag_sequence *t);
const onag_sequence *seq_omega_power(onag_context *ctx, const onag_sequence *s);

/* n^degree, for a positive degree. */
const onag_sequence *seq_index_power(onag_context *ctx, long degree);

/* ratio^n, for a ratio other than zero. */
const onag_sequence *seq_geometric(onag_context *ctx, const onag_number *ratio);

/* A plain sequence that tends to the gap, or the number beside it. */
const onag_sequence *seq_towards(onag_context *ctx, const gap *g);

/* A plain term with its like parts collected; formula_compile.c. */
const onag_sequence *seq_multiplied_out(onag_context *ctx, const onag_sequence *s);

/* ---- Text; print.c ---- */

/* As an item of braces, with its range. */
onag_precedence seq_write(writer *out, const onag_sequence *s);

/* As an item that starts with three elements: `1, 1/2, 1/4, ..., 1/2^n, ...`. */
void seq_write_sampled(writer *out, const onag_sequence *s);

/* The general term, for a message. */
const char *seq_brief(onag_context *ctx, const onag_sequence *s);

/* ---- Proved facts; bound.c ---- */

typedef struct bound {
    const gap *gap;           /* where the elements end; an end of the line if there are none */
    const onag_number *index; /* of the extreme element, if there is one */
    bool is_plain;            /* no floor, tower or alternation: the whole tail tends to the gap */
} bound;

/* The bound that the element at n sets. */
bound bound_at(onag_context *ctx, const onag_sequence *s, const onag_number *n, int direction);

/* The least upper bound for UP, and the greatest lower bound for DOWN. Refuses a pole. */
bound seq_bound(onag_context *ctx, const onag_sequence *s, int direction);

/* The least index at which the element is x, or NULL. */
const onag_number *seq_find(onag_context *ctx, const onag_sequence *s, const onag_number *x);

#endif
