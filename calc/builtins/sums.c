/* Factorials and binomial coefficients. */
#include "calc/builtins/terms.h"

#include <onag/sum.h>

static value call_factorial(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *n = number_argument(call, 0);
    onag_number *result = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_number(ctx, onag_number_factorial(ctx, &result, n), &result);
}

static value call_binomial(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *x = number_argument(call, 0);
    const onag_number *k = number_argument(call, 1);
    onag_number *result = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_number(ctx, onag_number_binomial(ctx, &result, x, k), &result);
}

static const builtin functions[] = {
    {"factorial", "", 1, 1, PLAIN_ARGUMENTS, call_factorial, "factorial(n)",
     "1*2*...*n, which is also written n!", "factorial(20)", "2432902008176640000",
     .of_terms = factorial_of_term},
    {"binomial", "", 2, 2, PLAIN_ARGUMENTS, call_binomial, "binomial(x, k)",
     "x*(x - 1)*...*(x - k + 1)/k!, for any number x", "binomial(w, 2)", "w^2/2 - w/2",
     .of_terms = binomial_of_term},
    {"iterate", "", 3, 3, UNEVALUATED_ARGUMENTS, call_iterate, "iterate(f, x, n)",
     "a function, or an expression in x, applied n times; n may be an index",
     "iterate((x + 2/x)/2, 2, 3)", "577/408"},
};

const builtin_area sum_builtins = BUILTIN_AREA("counting", functions);
