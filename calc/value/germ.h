/* The expression of a limit is evaluated as usual, through users' functions too, with its variable
 * bound to a VALUE_GERM, which holds an onag_germ. */
#ifndef CALC_VALUE_GERM_H
#define CALC_VALUE_GERM_H

#include "calc/value/value.h"

/* The output of a public function, taken over. */
value take_germ(onag_context *ctx, onag_status status, onag_germ *const *out);

/* A germ, or a real as a constant one. */
const onag_germ *to_germ(onag_context *ctx, value v);

#endif
