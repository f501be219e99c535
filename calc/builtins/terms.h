/* The built-in functions on general terms, for the `of_terms` and `over_indices` columns of their
 * tables. */
#ifndef CALC_BUILTINS_TERMS_H
#define CALC_BUILTINS_TERMS_H

#include "calc/eval/call.h"

value root_of_term(const call *call);
value pow_of_term(const call *call);
value factorial_of_term(const call *call);
value binomial_of_term(const call *call);
value series_of_term(const call *call);
value fundamental_of_term(const call *call);
value epsilon_of_term(const call *call);
value veblen_of_term(const call *call);
value mod_of_term(const call *call);
value min_of_terms(const call *call);
value max_of_terms(const call *call);

value sum_over_indices(const call *call);
value product_over_indices(const call *call);

/* An unevaluated argument as an expression in x: the name of a function becomes a call of it. */
const node *function_argument(const call *call, size_t index, const symbol *x);

/* iterate(f, x, n), for any n. */
value call_iterate(const call *call);

#endif
