/* What the built-in functions of other areas do to an index, or to the variable of a limit. */
#ifndef CALC_BUILTINS_CALCULUS_H
#define CALC_BUILTINS_CALCULUS_H

#include "calc/eval/call.h"

/* The row's `elementary` function of its one argument, a number, a general term or a germ. */
value call_elementary(const call *call);

/* The columns of such a row. */
#define ELEMENTARY(function)                                                                       \
    .elementary = (function), .of_terms = call_elementary, .of_germs = call_elementary

value call_log(const call *call);
value root_of_germ(const call *call);
value pow_of_germ(const call *call);

#endif
