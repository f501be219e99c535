/* Conway's induction: two terms are the same if their typical options are, and in those the claim
 * may be used with options in the place of variables. */
#ifndef PROOF_INDUCTION_INDUCTION_H
#define PROOF_INDUCTION_INDUCTION_H

#include "proof/algebra/normal.h"
#include "proof/expression/options.h"

/* What a proof may use. It lasts until the pool is drained. */
typedef struct theory {
    onag_context *ctx;
    expander definitions;
    law_set laws;
    object_list *functions;    /* that are proved to equal, for all numbers, */
    object_list *closed_forms; /* these polynomials in their parameters */
    bool uses_order;           /* an option may be shown not to matter, by transfer */

    /* Where the latest induction stopped; NULL if it never came to the options. */
    const expression *lonely_option;
    const expression *its_owner;
    onag_player its_side;
} theory;

/* With no law proved yet. */
theory theory_start(onag_context *ctx);

/* a === b for an identity, and otherwise a == b. */
const expression *equation(onag_context *ctx, onag_proof_scope scope, const expression *a,
                           const expression *b);

/* On success, adds the working to `lines` unless that is NULL. */
bool prove_by_induction(theory *self, object_list *lines, onag_proof_scope scope,
                        const expression *a, const expression *b);

/* What stopped the latest one, for a message. */
const char *describe_lonely_option(const theory *self);

/* Replaces each call of numbers by its function's closed form, where that is known. */
const expression *with_closed_forms(const theory *self, const expression *e);

/* ---- laws.c ---- */

const expression *law_statement(onag_context *ctx, law which);

/* Proves every law, or fails with ONAG_UNDECIDED. `lines` may be NULL. */
bool prove_laws(theory *self, object_list *lines);

/* Adds a line that names a set of laws. */
void add_laws_used(onag_context *ctx, object_list *lines, law_set laws);

/* ---- hypothesis.c ---- */

/* Replaces `from` by `to` in the term, wherever their variables stand for something simpler and
 * the scope allows it. Closed forms are used on the way. `from` may be NULL. */
const expression *by_hypothesis(const theory *self, onag_proof_scope scope, const expression *e,
                                const expression *from, const expression *to);

#endif
