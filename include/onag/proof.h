/* Proving a claim for all surreal numbers, or finding a counterexample.
 *
 * Identities are proved by Conway's induction, or from the ring laws, which are proved so first.
 * Order is proved by transfer from the reals. With several variables that may run the program z3,
 * and is ONAG_IO without it. Examples never make a proof. */
#ifndef ONAG_PROOF_H
#define ONAG_PROOF_H

#include <onag/expression.h>
#include <onag/sequence.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct onag_proof onag_proof;

ONAG_API onag_proof *onag_proof_retain(const onag_proof *proof);
ONAG_API void onag_proof_release(onag_context *ctx, const onag_proof *proof);

/* What was shown, strongest first. */
typedef enum onag_proof_scope {
    ONAG_HOLDS_AS_IDENTITY, /* the sides are identical forms, for all games */
    ONAG_HOLDS_FOR_GAMES,
    ONAG_HOLDS_FOR_NUMBERS,
    ONAG_REFUTED
} onag_proof_scope;

/* Sets `*refutes` to whether the condition is true and the claim false at these values of the
 * variables. ONAG_DOMAIN says that the claim has no value there. ONAG_UNDECIDED and
 * ONAG_UNSUPPORTED pass the case over, and any other failure ends the search. */
typedef onag_status onag_judge_fn(void *data, bool *refutes, const onag_number *const *values);

typedef struct onag_claim {
    const onag_expression *const *variables; /* all of them, in the order of a counterexample */
    size_t variable_count;
    /* NULL for a claim that only the judge can read, which can be refuted but never proved. */
    const onag_expression *statement;
    const onag_expression *condition; /* or NULL */
    onag_proof_scope strongest;       /* the most that the statement's proof says of the claim */
    bool hides_condition;             /* the judge has a condition that is not given here */
    onag_judge_fn *judge;             /* or NULL, for the library's own evaluation */
    void *data;
} onag_claim;

/* A proof or a refutation. ONAG_UNDECIDED if neither is found, and ONAG_DOMAIN if instead there is
 * a case that meets the condition and in which the claim has no value. */
ONAG_API ONAG_CHECKED onag_status onag_prove(onag_context *ctx, onag_proof **out,
                                             const onag_claim *claim);

/* The ring laws in order, each by induction from those before it. `product` is a function of two
 * variables, whose body is braces, to take the place of Conway's. ONAG_UNDECIDED if a law is not
 * proved; the message names it, and an option that has no partner. */
ONAG_API ONAG_CHECKED onag_status onag_prove_laws(onag_context *ctx, onag_proof **out,
                                                  const onag_expression *product /* or NULL */);

typedef enum onag_proof_method {
    ONAG_BY_COUNTEREXAMPLE,
    ONAG_BY_LAWS,
    ONAG_BY_INDUCTION,
    ONAG_BY_TRANSFER
} onag_proof_method;

/* For a claim with several parts, the weakest scope and the latest method in these lists. */
ONAG_API onag_proof_scope onag_proof_get_scope(const onag_proof *proof);
ONAG_API onag_proof_method onag_proof_get_method(const onag_proof *proof);

/* The value of a variable in the counterexample, borrowed from the proof; NULL if there is none.
 * For one variable in a polynomial claim, it is the least of the earliest born. */
ONAG_API const onag_number *onag_proof_counterexample(const onag_proof *proof, size_t variable);

/* One line: `holds for all games, as an equality, by Conway's induction`, or `fails: x = 1/2`. */
ONAG_API ONAG_CHECKED onag_status onag_proof_to_string(onag_context *ctx, char **out,
                                                       const onag_proof *proof,
                                                       onag_notation notation);

/* The working, in the lines of onag_cut_explain_rows. */
ONAG_API ONAG_CHECKED onag_status onag_proof_explain(onag_context *ctx, char **out,
                                                     const onag_proof *proof,
                                                     onag_notation notation);

/* A typical option of a number, which runs along a sequence. */
typedef struct onag_option_run {
    const onag_number *owner;
    onag_player side;
    const onag_sequence *options;
} onag_option_run;

/* `item` is a polynomial in the variables 0 to count - 1, which stand for these options. Gives a
 * sequence in one index that has the same bound as all its values, as an item on the player's side
 * of a cut. ONAG_UNSUPPORTED unless it is proved monotone in each option. */
ONAG_API ONAG_CHECKED onag_status onag_sequence_cofinal(onag_context *ctx, onag_sequence **out,
                                                        const onag_sequence *item,
                                                        const onag_option_run *runs, size_t count,
                                                        onag_player player);

#ifdef __cplusplus
}
#endif

#endif
