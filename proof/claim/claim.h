/* Settling a claim: the parts that onag_prove puts together. */
#ifndef PROOF_CLAIM_CLAIM_H
#define PROOF_CLAIM_CLAIM_H

#include "proof/induction/induction.h"
#include "proof/order/signs.h"

struct onag_proof {
    object base;
    onag_proof_scope scope;
    onag_proof_method method;
    bool is_equation;
    object_list *lines;
    object_list *variables;
    object_list *counterexample; /* a number for each variable */
};

/* ---- Values; evaluate.c ---- */

/* The value of a term with no variables, as a constant. ONAG_UNSUPPORTED where that needs a game of
 * infinite birthday, or the options of a number that is not dyadic. */
const expression *value_of_term(onag_context *ctx, const expression *e);

bool is_true_claim(onag_context *ctx, const expression *claim);

/* ---- Proofs that need no order; identity.c. Each records a success in the proof. ---- */

/* A comparison, from the laws. An equation that is itself like a law gets its own induction. */
bool prove_from_laws(theory *known, onag_proof *proof, const expression *claim);

/* An equation with calls or braces, by induction. */
bool prove_equation(theory *known, onag_proof *proof, const expression *claim);

/* Proves a closed form for each function that the expression calls, where one can be found. */
void find_closed_forms(theory *known, onag_proof *proof, const expression *e);

bool is_equation(const expression *claim);

/* Weakens what the proof says, to take in one more part. */
void record_part(onag_proof *proof, onag_proof_scope scope, onag_proof_method method);

/* ---- Counterexamples; search.c ---- */

/* The claim with closed forms in the place of calls. The condition may be NULL. */
typedef struct sign_claim {
    const expression *statement;
    const expression *condition;
} sign_claim;

typedef struct search {
    onag_context *ctx;
    const onag_claim *claim;
    onag_proof *proof;      /* which gets the counterexample */
    size_t days_done;       /* every case born before this day has been tried */
    object_list *undefined; /* the first case in which the claim has no value; else empty */
    text_buffer reason;     /* why it has none */
    sign_claim closed;      /* if it has a statement, it is evaluated, and no recursion is run */
} search;

/* Each returns whether it found one. */

/* `values` has a number for each variable. */
bool try_case(search *self, const onag_number *const *values);

/* With 0, 1 and -1, if the variables are few. */
bool try_first_days(search *self);

/* Day by day, while there are at most about this many cases. */
bool try_early_days(search *self, size_t most_cases);

/* Numbers of day w, those near the claim's constants, and the first epsilon number. */
bool try_later_days(search *self);

/* Solves for each variable in turn, with the others at these values; or at 0, ±1, ±w^2 and on
 * either side of the claim's constants. */
bool try_lines_through(search *self, const sign_claim *given, const onag_number *const *values);
bool try_lines(search *self, const sign_claim *given);

/* ---- Text; proof.c ---- */

onag_proof *proof_new(onag_context *ctx);

/* `x = 1, y = 1/2`. */
void write_case(writer *out, const object_list *variables, const object_list *values);

#endif
