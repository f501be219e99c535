/* A series as the expression in its generators that it is. */
#ifndef SURREAL_SERIES_TEXT_H
#define SURREAL_SERIES_TEXT_H

#include "surreal/field/print.h"

onag_precedence series_write_exact(writer *out, const onag_number *x);

/* ---- For the `write` of a kind of generator ---- */

/* Writes `name(x)`. */
void write_call_on(writer *out, const char *name, const onag_number *x);

/* Follows a name or a call with a natural power, unless that is 1. */
onag_precedence write_natural_power(writer *out, const onag_number *power);

#endif
