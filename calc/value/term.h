/* General terms. An expression in an index is evaluated as usual, through users' functions too,
 * with the index bound to a VALUE_TERM. Results are in the pool, and NULL after a failure. */
#ifndef CALC_VALUE_TERM_H
#define CALC_VALUE_TERM_H

#include "calc/value/value.h"

typedef struct general_term {
    object base;
    const onag_sequence *sequence;
} general_term;

value value_term(onag_context *ctx, const onag_sequence *s);

/* The output of a public function, taken over. */
onag_sequence *take_sequence(onag_context *ctx, onag_status status, onag_sequence *const *out);
value take_term(onag_context *ctx, onag_status status, onag_sequence *const *out);

/* The constant sequence of a number. Unsupported for another game. */
onag_sequence *constant_sequence(onag_context *ctx, value v);

/* A general term, or a number, as a sequence. */
const onag_sequence *sequence_in(onag_context *ctx, value v);

/* A public function of sequences, applied to general terms or numbers. */
typedef onag_status sequence_function(onag_context *, onag_sequence **, const onag_sequence *);
typedef onag_status sequence_operation(onag_context *, onag_sequence **, const onag_sequence *,
                                       const onag_sequence *);
value term_function(onag_context *ctx, sequence_function *function, value a);
value term_operation(onag_context *ctx, sequence_operation *function, value a, value b);

onag_sequence *sequence_over(onag_context *ctx, const onag_sequence *s, mpz_srcptr first,
                             mpz_srcptr last);

#endif
