/* Misère outcomes of sums that follow from a theorem, and so need no search at any size. */
#ifndef GAMES_MISERE_TALLY_H
#define GAMES_MISERE_TALLY_H

#include "games/form/form.h"

/* What the theorems need to know of the summands so far. */
typedef struct misere_tally {
    bool has_only_nimbers;
    bool has_large_heap; /* of two or more */
    mpz_t nim_sum;
    bool has_only_numbers;
    mpz_t lead; /* the moves that Left needs to use up her numbers, less Right's */
    size_t opened_sums;
    bool has_unknown_height;
    mpz_t integers;     /* the sum of the forms that are made of integers alone */
    mpz_t other_height; /* of all the rest */
} misere_tally;

void tally_start(misere_tally *tally);

void tally_add(form_task *task, misere_tally *tally, form_id form, bool is_negated);

/* The canonical form that is identical to this one, if a tally would gain by it; else the form. */
form_id tally_recognise(const form_task *task, form_id form);

/* False if no theorem applies. */
bool tally_decides(const misere_tally *tally, onag_outcome *outcome);

void tally_free(misere_tally *tally);

#endif
