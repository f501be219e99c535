/* A reference for forms that unfolds everything, straight from the definitions, and shares no code
 * with the library's forms. */
#ifndef TESTS_GAMES_FORM_NAIVE_FORMS_H
#define TESTS_GAMES_FORM_NAIVE_FORMS_H

#include <onag/game.h>

enum { MAX_NAIVE_OPTIONS = 48 };

/* Identical forms are the same pointer. Every function accepts NULL, and returns it when a form
 * would be too large. */
typedef struct naive_form {
    const struct naive_form *options[2][MAX_NAIVE_OPTIONS];
    size_t counts[2];
    unsigned long height;
    onag_game value;
    bool wins_misere_moving_first[2];
} naive_form;

/* Forgets all forms. */
void naive_reset(void);

const naive_form *naive_braces(const naive_form *const *left, size_t left_count,
                               const naive_form *const *right, size_t right_count);
const naive_form *naive_neg(const naive_form *x);
const naive_form *naive_add(const naive_form *x, const naive_form *y);
const naive_form *naive_mul(const naive_form *x, const naive_form *y);
unsigned long naive_nodes(const naive_form *x);

#endif
