/* Short ways to write forms in tests. Each asserts that it succeeds. */
#ifndef TESTS_GAMES_FORM_FORMS_BY_HAND_H
#define TESTS_GAMES_FORM_FORMS_BY_HAND_H

#include "tests/support/support.h"

#include <onag/form.h>

/* The canonical form of a dyadic, such as "-3/4", or of ups + star-nimber. */
onag_form number(const char *rational);
onag_form arrows(long ups, long nimber);

onag_form minus(onag_form x);
onag_form plus(onag_form x, onag_form y);
onag_form times(onag_form x, onag_form y);
onag_form braces(const onag_form *left, size_t left_count, const onag_form *right,
                 size_t right_count);

/* Handles of games are equal when the games are. */
uint32_t value_of(onag_form x);
bool identical(onag_form x, onag_form y);

#endif
