/* What a kind of value can do. A new kind is a file in kinds/ that fills in one of these structs,
 * and a row in kinds.def. Only `key` and `name` are required.
 *
 * A kind that has `plain` stands for a value of another kind, as a form stands for its value.
 * Whatever it leaves NULL, or declines, is asked of that value.
 *
 * An operation on two values is offered to the kind of the first and then to that of the second;
 * first as they are, and then as plain values. A kind declines the operands that it does not know,
 * so a new kind defines how it meets the older ones, and they need no change.
 *
 * No operation is called while a failure is pending. One that gives a value declines by returning
 * NO_VALUE with no failure. */
#ifndef CALC_VALUE_KIND_H
#define CALC_VALUE_KIND_H

#include "calc/value/value.h"

#include <onag/text.h>

/* Each is indexed by onag_player. */
typedef struct braced_options {
    const value_list *single[2]; /* plain values */
    const onag_cut *sequences;   /* the options that come in sequences, or NULL */
} braced_options;

typedef struct kind_operations {
    const char *key;         /* for programs, and unlike any other: "number" */
    const char *name;        /* for messages: "a number" */
    const char *result_name; /* onag_result's kind; NULL for that of the plain value */
    /* Among plain values: a lower rank sorts first, and the highest builds the braces. */
    int rank;
    bool is_game;     /* stands for a number or a game, so it can be ordered and be an option */
    bool is_symbolic; /* depends on something unknown, so no question about it has an answer */

    /* Gives a value whose own kind has no `plain`. */
    value (*plain)(onag_context *ctx, value v);

    /* ---- Writing. Each returns whether it abbreviated for size. ---- */

    bool (*write)(text_buffer *text, value v, onag_notation notation);
    /* For a kind that the library writes; then `write` is write_by_library. */
    onag_status (*to_text)(onag_context *ctx, onag_text *out, value v, onag_notation notation);
    /* As an item of a list, if that differs. */
    bool (*write_item)(text_buffer *text, value v, onag_notation notation);
    /* In ASCII for a message, if writing it as an item could cost much. */
    void (*quote)(text_buffer *text, value v);
    /* One expression that a new session reads as an equal value of this kind. No plain value
     * answers for it. */
    void (*write_exact)(text_buffer *text, value v);

    /* ---- Comparing ---- */

    /* In the order of games. False, with no failure, to decline. */
    bool (*relate)(onag_context *ctx, onag_relation *out, value a, value b);
    /* A total order of two plain values of this kind, zero just for equal ones. A kind that has it
     * is canonical: none of its values equals one of another kind that has it. */
    int (*order)(onag_context *ctx, value a, value b);
    /* For two values of this kind; see are_copies. If these are NULL, the handle and the address
     * of what is held are compared. */
    uint64_t (*hash)(onag_context *ctx, value v);
    bool (*is_copy)(onag_context *ctx, value a, value b);
    /* Of a plain value; see value_digest. If NULL, all values of the kind share one. */
    uint64_t (*digest)(onag_context *ctx, value v);

    /* ---- Arithmetic ---- */

    /* OP_ADD to OP_POWER. */
    value (*operate)(onag_context *ctx, operation op, value a, value b);
    value (*negate)(onag_context *ctx, value v);

    /* ---- As a game ---- */

    /* The value of {L|R}, where no option's kind with this operation has a higher rank. */
    value (*from_options)(onag_context *ctx, const braced_options *options);
    value (*options)(onag_context *ctx, value v, onag_player player); /* a list */
    value (*birthday)(onag_context *ctx, value v);                    /* an ordinal */
    value (*outcome)(onag_context *ctx, value v);                     /* text */
    value (*misere_outcome)(onag_context *ctx, value v);              /* text */
    value (*form)(onag_context *ctx, value v);                        /* see as_form */
    value (*position)(onag_context *ctx, value v); /* the position with its moves */

    /* ---- As a collection ---- */

    value (*length)(onag_context *ctx, value v);
    value (*item)(onag_context *ctx, value v, value index);

    /* ---- For programs ---- */

    /* From a pointer to the kind's public type, which is what its values hold, or their `handle` if
     * they hold nothing. NULL if it has no such type. */
    value (*from_handle)(onag_context *ctx, const void *handle);
} kind_operations;

#define KIND(constant, operations) extern const kind_operations operations;
#include "calc/value/kinds.def"
#undef KIND

extern const kind_operations *const value_kinds[VALUE_KIND_COUNT];

static inline const kind_operations *kind_of(value v)
{
    return value_kinds[v.kind];
}

/* ---- For the files in kinds/ ---- */

/* Fails unless `is_met`, saying that v is not what is wanted. Returns whether all is well. */
bool value_require(onag_context *ctx, bool is_met, value v, const char *wanted);

/* For a conversion to what a value already is. */
value value_itself(onag_context *ctx, value v);

/* For a kind whose equal values print alike. Unlike a handle, that is the same in every context. */
uint64_t digest_printed(onag_context *ctx, value v);

/* Appends the output of a public function, and frees it. */
void write_output(text_buffer *text, onag_status status, char *const *out);

bool write_by_library(text_buffer *text, value v, onag_notation notation);

/* How the value's text binds. What the library does not write counts as a sum. */
onag_precedence value_precedence(onag_context *ctx, value v);

/* Whether two numbers or games are equal. Those that cannot be compared are not. */
bool are_provably_equal(onag_context *ctx, value a, value b);

static inline int order_counts(size_t m, size_t n)
{
    return (m > n) - (m < n);
}

static inline onag_relation relation_of_sign(int sign)
{
    return sign < 0 ? ONAG_LESS : sign > 0 ? ONAG_GREATER : ONAG_EQUAL;
}

#endif
