/* The built-in functions on general terms, for the `of_terms` column of their tables. */
#ifndef CALC_BUILTINS_TERMS_H
#define CALC_BUILTINS_TERMS_H

#include "calc/eval/call.h"

value root_of_term(const call *call);
value exp_of_term(const call *call);
value pow_of_term(const call *call);
value floor_of_term(const call *call);
value ceil_of_term(const call *call);

#endif
