/* Sequences from the inside: the general term as it was written, and the range of its index.
 *
 * As in number.h, results belong to the pool, and NULL is accepted after a failure. */
#ifndef SURREAL_SEQUENCE_SEQUENCE_H
#define SURREAL_SEQUENCE_SEQUENCE_H

#include "surreal/field/print.h"
#include "surreal/gap/gap.h"

#include <onag/sequence.h>

enum { MAX_SEQUENCE_SIZE = 100000, MAX_REPETITIONS = 1000000 };

typedef enum sequence_kind {
    SEQUENCE_CONSTANT,
    SEQUENCE_INDEX, /* n, or a further variable */
    SEQUENCE_TOWER, /* an ordinal at n = 0, then w to the power of the element before */

    /* Of the operand. */
    SEQUENCE_NEG,
    SEQUENCE_FLOOR,
    SEQUENCE_CEIL,
    SEQUENCE_LOG,
    SEQUENCE_ABS,
    SEQUENCE_FACTORIAL,
    SEQUENCE_SIN,
    SEQUENCE_COS,
    SEQUENCE_ATAN,

    /* Of the operand and the second. */
    SEQUENCE_ADD,
    SEQUENCE_SUB,
    SEQUENCE_MUL,
    SEQUENCE_DIV,
    SEQUENCE_POW,  /* the caret; exp(t) is e^t */
    SEQUENCE_ROOT, /* of an odd degree, so that the operand may be negative */
    SEQUENCE_BINOMIAL,
    SEQUENCE_MIN,
    SEQUENCE_MAX,
    SEQUENCE_SERIES,
    SEQUENCE_FUNDAMENTAL,
    SEQUENCE_VEBLEN, /* epsilon(t) is veblen(1, t) */
    SEQUENCE_CANTOR_ADD,
    SEQUENCE_CANTOR_SUB,
    SEQUENCE_CANTOR_MUL,
    SEQUENCE_CANTOR_POW,

    /* Of a body, which is a term in an index of its own and in no other variable. */
    SEQUENCE_SUM, /* as that index runs from the operand to the second */
    SEQUENCE_PRODUCT,
    SEQUENCE_ITERATE /* the body as a function, applied to the operand as often as the second says
                      */
} sequence_kind;

struct onag_sequence {
    object base;
    sequence_kind kind;
    unsigned variable;  /* of an index: 0 for n */
    uint64_t variables; /* a bit for each that occurs outside bodies */
    uint32_t kinds;     /* a bit for each that occurs, bodies included */
    bool has_tower;
    bool is_real;              /* by the way it is written, every element is */
    size_t size;               /* operations and operands, as written out */
    const onag_number *number; /* a constant; a tower's foot; a variable's start; a sum's limit */
    const onag_sequence *operand;
    const onag_sequence *second;
    const onag_sequence *body;
    const onag_number *first; /* integers; NULL where the range is not given */
    const onag_number *last;
    /* Of veblen with over two arguments: the constant ordinals, among which the operand comes
     * after the first `variable`. The second comes last. */
    const object_list *levels;
};

static inline bool seq_is_constant(const onag_sequence *s)
{
    return s != NULL && s->kind == SEQUENCE_CONSTANT;
}

static inline bool seq_has_kind(const onag_sequence *s, sequence_kind kind)
{
    return s != NULL && (s->kinds >> kind & 1) != 0;
}

static inline bool seq_has_variable(const onag_sequence *s, unsigned variable)
{
    return s != NULL && (s->variables >> variable & 1) != 0;
}

static inline bool seq_is_real(const onag_sequence *s)
{
    return s != NULL && s->is_real;
}

static inline bool seq_is_epsilon(const onag_sequence *s)
{
    return s->kind == SEQUENCE_VEBLEN && s->levels == NULL && seq_is_constant(s->operand) &&
           num_is_one(s->operand->number);
}

static inline bool is_wave(sequence_kind kind)
{
    return kind == SEQUENCE_SIN || kind == SEQUENCE_COS;
}

static inline bool is_cantors(sequence_kind kind)
{
    return kind >= SEQUENCE_CANTOR_ADD && kind <= SEQUENCE_CANTOR_POW;
}

/* ---- Terms as written; only operations on constants are carried out ---- */

const onag_sequence *seq_constant(onag_context *ctx, const onag_number *x);
const onag_sequence *seq_long(onag_context *ctx, long n);
const onag_sequence *seq_index(onag_context *ctx);
const onag_sequence *seq_variable(onag_context *ctx, unsigned variable, const onag_number *start);
const onag_sequence *seq_tower(onag_context *ctx, const onag_number *foot);
const onag_sequence *seq_unary(onag_context *ctx, sequence_kind kind, const onag_sequence *s);
const onag_sequence *seq_binary(onag_context *ctx, sequence_kind kind, const onag_sequence *s,
                                const onag_sequence *t);
const onag_sequence *seq_over(onag_context *ctx, const onag_sequence *s, const onag_number *first,
                              const onag_number *last);

/* The body is a term in its own index. */
const onag_sequence *seq_partial(onag_context *ctx, sequence_kind kind, const onag_sequence *body,
                                 const onag_sequence *from, const onag_sequence *to);
const onag_sequence *seq_iterate(onag_context *ctx, const onag_sequence *body,
                                 const onag_sequence *start, const onag_sequence *count);

const onag_sequence *seq_veblen_of(onag_context *ctx, const onag_sequence *const *arguments,
                                   size_t count);

/* A partial sum that carries its limit, unless that is NULL. */
const onag_sequence *seq_with_limit(onag_context *ctx, const onag_sequence *s,
                                    const onag_number *limit);

/* The outermost operation of s on other operands; the second is NULL if s has none. */
const onag_sequence *seq_with_operands(onag_context *ctx, const onag_sequence *s,
                                       const onag_sequence *operand, const onag_sequence *second);

/* s with t for a variable. The result has the range of t, if any. */
const onag_sequence *seq_substitute(onag_context *ctx, const onag_sequence *s, unsigned variable,
                                    const onag_sequence *t);

/* The term at n + steps, with no range. */
const onag_sequence *seq_shifted(onag_context *ctx, const onag_sequence *s, long steps);

const onag_sequence *seq_exp(onag_context *ctx, const onag_sequence *s);

/* exp(t*log(s)), written with the caret where that means the same. */
const onag_sequence *seq_exponential_power(onag_context *ctx, const onag_sequence *s,
                                           const onag_sequence *t);

/* A sum or product over one variable of a term that may have others; partial.c. */
const onag_sequence *seq_partial_over(onag_context *ctx, sequence_kind kind, const onag_sequence *s,
                                      unsigned variable, const onag_sequence *from,
                                      const onag_sequence *to);

const onag_number *seq_first(onag_context *ctx, const onag_sequence *s);

/* A part of s, over the range of s. */
const onag_sequence *seq_part(onag_context *ctx, const onag_sequence *s, const onag_sequence *part);

/* The node of a variable that occurs. */
const onag_sequence *seq_variable_in(const onag_sequence *s, unsigned variable);

bool seq_is_omega(onag_context *ctx, const onag_sequence *s);

/* As written; the second also asks for the same range. */
bool seq_same_term(onag_context *ctx, const onag_sequence *s, const onag_sequence *t);
bool seq_identical(onag_context *ctx, const onag_sequence *s, const onag_sequence *t);

/* ---- What the way of writing proves; shape.c. False says nothing. ---- */

bool seq_is_integral(onag_context *ctx, const onag_sequence *s);
bool seq_is_arithmetic(onag_context *ctx, const onag_sequence *s);        /* a rational function */
bool seq_is_rational_function(onag_context *ctx, const onag_sequence *s); /* and real */
bool seq_as_line(onag_context *ctx, const onag_number **slope, const onag_number **intercept,
                 const onag_sequence *s);

/* ---- Elements; element.c ---- */

/* The outermost operation of s on numbers. */
const onag_number *seq_apply(onag_context *ctx, const onag_sequence *s, const onag_number *x,
                             const onag_number *y);

/* The Veblen function that s is, with these ordinals as its operands. */
const onag_ordinal *seq_veblen_at(onag_context *ctx, const onag_sequence *s, const onag_ordinal *a,
                                  const onag_ordinal *b);

/* Where its operations allow it, n may be any number. Further variables are at their starts. */
const onag_number *seq_element(onag_context *ctx, const onag_sequence *s, const onag_number *n);

/* ---- Terms as a person would write them, for operands without poles; tidy.c ---- */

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

/* ---- Proved facts; surreal/bound/ ---- */

typedef struct bound {
    const gap *gap;           /* where the elements end; an end of the line if there are none */
    const onag_number *index; /* of the extreme element, if there is one */
    bool is_plain;            /* no floor, tower or alternation: the whole tail tends to the gap */
    /* Where a limit has no closed form, `gap` is only beyond the elements, and they reach this. */
    const gap *reached;
} bound;

/* The bound that the element at n sets. */
bound bound_at(onag_context *ctx, const onag_sequence *s, const onag_number *n, int direction);

/* The bound of two sets of elements together. */
bound bound_further(onag_context *ctx, int direction, bound a, bound b);

/* The least upper bound for UP, and the greatest lower bound for DOWN. ONAG_DOMAIN if an element is
 * undefined. */
bound seq_bound(onag_context *ctx, const onag_sequence *s, int direction);

/* Only this may give a bound with `reached`, for which the former is ONAG_UNDECIDED. */
bound seq_bracketed_bound(onag_context *ctx, const onag_sequence *s, int direction);

/* The indices stride*m + offset, and the term in m, in which nothing alternates. */
typedef struct index_class {
    const onag_sequence *term;
    long stride;
    long offset;
} index_class;

enum { MAX_CLASSES = 12 };

/* Returns how many there are: 1 if nothing alternates. */
size_t split_classes(onag_context *ctx, index_class classes[MAX_CLASSES], const onag_sequence *s);

/* coefficient(n) * w^exponent(n), with a real coefficient that is not zero. */
typedef struct leading_term {
    const onag_sequence *coefficient; /* NULL, with no failure, if the elements end as zero */
    const onag_sequence *exponent;
    bool is_whole; /* no other term follows it */
} leading_term;

/* Of each element from `*start` on, which is raised as needed. They are proved to be defined. */
leading_term seq_leading_term(onag_context *ctx, const onag_sequence *s, const onag_number **start);

/* The least index at which the element is x, or NULL. */
const onag_number *seq_find(onag_context *ctx, const onag_sequence *s, const onag_number *x);

#endif
