/* Misère canonical forms as values. Such a value is no game of normal play: it has no order, and
 * is no option in braces. */
#ifndef CALC_VALUE_MISERE_H
#define CALC_VALUE_MISERE_H

#include "calc/value/value.h"

#include <onag/misere.h>

value value_misere(onag_context *ctx, onag_misere g);
value take_misere_list(onag_context *ctx, onag_status status, onag_misere_list *const *out);

/* Of a misère form; an impartial game, form or position; a heap's size; or a list of options. */
onag_misere to_misere(onag_context *ctx, value v);

/* Zeroed after a failure. */
onag_misere_facts misere_facts(onag_context *ctx, value v);

#endif
