/* The built-in functions of the field of numbers. */
#include "calc/builtins/calculus.h"
#include "calc/builtins/terms.h"

#include <limits.h>

typedef onag_status counted_function(onag_context *ctx, onag_number **out, const onag_number *x,
                                     size_t count);

static value apply_counted(const call *call, counted_function *function, size_t count)
{
    const onag_number *x = number_argument(call, 0);
    onag_number *result = NULL;
    return failed(call->ctx)
               ? NO_VALUE
               : take_number(call->ctx, function(call->ctx, &result, x, count), &result);
}

static onag_status take_root(onag_context *ctx, onag_number **out, const onag_number *x, size_t k)
{
    /* A larger count arrives as SIZE_MAX. */
    if (k > LONG_MAX) {
        fail(ctx, ONAG_LIMIT, "past the limit of %ld on the degree of a root; write x^(1/k)",
             LONG_MAX);
        return finish(ctx);
    }
    return onag_number_root(ctx, out, x, k);
}

static value call_sqrt(const call *call)
{
    return apply_counted(call, take_root, 2);
}

static value call_root(const call *call)
{
    return apply_counted(call, take_root, count_argument(call, 1));
}

static value call_series(const call *call)
{
    return apply_counted(call, onag_number_series, count_argument(call, 1));
}

static value call_standard(const call *call)
{
    const onag_number *x = number_argument(call, 0);
    onag_number *real = NULL;
    return failed(call->ctx)
               ? NO_VALUE
               : take_number(call->ctx, onag_number_standard(call->ctx, &real, x), &real);
}

static value call_pow(const call *call)
{
    const onag_number *x = number_argument(call, 0);
    const onag_number *y = number_argument(call, 1);
    onag_number *power = NULL;
    return failed(call->ctx)
               ? NO_VALUE
               : take_number(call->ctx, onag_number_pow(call->ctx, &power, x, y), &power);
}

static value call_terms(const call *call)
{
    const onag_number *x = number_argument(call, 0);
    onag_number_list *terms = NULL;
    return failed(call->ctx)
               ? NO_VALUE
               : take_numbers(call->ctx, onag_number_terms(call->ctx, &terms, x), &terms);
}

static value call_decimal(const call *call)
{
    const onag_number *x = number_argument(call, 0);
    const size_t places = count_argument(call, 1);
    char *digits = NULL;
    return failed(call->ctx)
               ? NO_VALUE
               : take_text(call->ctx, onag_number_decimal(call->ctx, &digits, x, places), &digits);
}

/* The unknown is a number, so the polynomial may be built by any means, users' functions too. */
static value call_roots(const call *call)
{
    evaluator *ev = call->ev;
    onag_context *ctx = call->ctx;
    const node *variable = call->tree->children[1];
    if (variable->kind != NODE_NAME || is_constant(variable->name)) {
        return fail_at(ev, variable, ONAG_SYNTAX,
                       "roots needs the name of the unknown here, as in roots(x^2 - w, x)");
    }
    onag_number *unknown = NULL;
    const binding bound = {
        variable->name, take_number(ctx, onag_number_unknown(ctx, &unknown), &unknown), ev->locals};
    ev->locals = &bound;
    const onag_number *polynomial =
        to_number(ctx, evaluate_in(ev, plain_reading(ev), call->tree->children[0]));
    ev->locals = bound.outer;
    onag_number_list *roots = NULL;
    return failed(ctx)
               ? NO_VALUE
               : take_numbers(ctx, onag_number_roots(ctx, &roots, polynomial, unknown), &roots);
}

/* A game that is not a number is in no class of numbers. */
static value test_class(const call *call, onag_number_class wanted)
{
    const value x = value_plain(call->ctx, call->values[0]);
    if (!is_in_group(x)) {
        return wrong_argument(call, 0, "a number or a game");
    }
    return value_boolean(call->ctx,
                         x.kind == VALUE_NUMBER && number_has_class(call->ctx, x.number, wanted));
}

static value call_is_ordinal(const call *call)
{
    return test_class(call, ONAG_ORDINAL);
}

static value call_is_real(const call *call)
{
    return test_class(call, ONAG_REAL);
}

static value call_is_dyadic(const call *call)
{
    return test_class(call, ONAG_DYADIC);
}

static value call_is_rational(const call *call)
{
    return test_class(call, ONAG_RATIONAL);
}

/* A game lies between two integers just if its stops do. */
static value call_is_finite(const call *call)
{
    onag_context *ctx = call->ctx;
    value x = value_plain(ctx, call->values[0]);
    if (!is_in_group(x)) {
        return wrong_argument(call, 0, "a number or a game");
    }
    const onag_mixed *m = to_mixed(ctx, x);
    bool is_finite = true;
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT && is_finite; player++) {
        onag_number *stop = NULL;
        x = take_number(ctx, onag_mixed_stop(ctx, &stop, m, player), &stop);
        is_finite = !failed(ctx) && number_has_class(ctx, x.number, ONAG_FINITE);
    }
    return value_boolean(ctx, is_finite);
}

static value call_is_infinite(const call *call)
{
    const value is_finite = call_is_finite(call);
    return value_boolean(call->ctx, !is_finite.truth);
}

static const builtin functions[] = {
    {"sqrt", "", 1, 1, PLAIN_ARGUMENTS, call_sqrt, "sqrt(x)",
     "the square root that is not negative", "sqrt(w^2 + 2*w + 1)", "w + 1",
     .of_terms = root_of_term, .of_germs = root_of_germ},
    {"root", "", 2, 2, PLAIN_ARGUMENTS, call_root, "root(x, k)", "the real kth root",
     "root(-8*w, 3)", "-2*w^(1/3)", .of_terms = root_of_term, .of_germs = root_of_germ},
    {"exp", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "exp(x)", "Gonshor's exponential",
     "exp(w + 1)", "e*w^w", ELEMENTARY(ONAG_EXP)},
    {"log", "ln", 1, 2, PLAIN_ARGUMENTS, call_log, "log(x, base)",
     "the logarithm of a positive number; with no base, the natural one", "log(w^2)", "2*w^(1/w)",
     .of_terms = call_log, .elementary = ONAG_LOG, .of_germs = call_log},
    {"pow", "", 2, 2, PLAIN_ARGUMENTS, call_pow, "pow(x, y)",
     "exp(y*log(x)), even where x^y means something else", "pow(w, w)", "w^(w^(1 + 1/w))",
     .of_terms = pow_of_term, .of_germs = pow_of_germ},
    {"roots", "", 2, 2, UNEVALUATED_ARGUMENTS, call_roots, "roots(POLYNOMIAL, x)",
     "the roots of a polynomial in x, ascending, once each", "roots((x - w)^2*(x^2 - 2), x)",
     "[-sqrt(2), sqrt(2), w]"},
    {"series", "", 2, 2, PLAIN_ARGUMENTS, call_series, "series(x, k)",
     "the sum of the first k terms of the normal form", "series(1/(w + 1), 3)",
     "1/w - 1/w^2 + 1/w^3", .of_terms = series_of_term},
    {"terms", "", 1, 1, PLAIN_ARGUMENTS, call_terms, "terms(x)",
     "the terms of a finite normal form", "terms(w^2 - 3 + eps)", "[w^2, -3, 1/w]"},
    {"standard", "", 1, 1, PLAIN_ARGUMENTS, call_standard, "standard(x)",
     "the real that is infinitely close to a finite number", "standard(sqrt(w^2 + w) - w)", "1/2"},
    {"floor", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "floor(x)",
     "the greatest omnific integer that is at most x", "floor(w/2 - eps)", "w/2 - 1",
     ELEMENTARY(ONAG_FLOOR)},
    {"ceil", "Ceiling", 1, 1, PLAIN_ARGUMENTS, call_elementary, "ceil(x)",
     "the least omnific integer that is at least x", "ceil(w + pi)", "w + 4",
     ELEMENTARY(ONAG_CEIL)},
    {"abs", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "abs(x)", "the absolute value",
     "abs(1 - w)", "w - 1", ELEMENTARY(ONAG_ABS)},
    {"sign", "", 1, 1, PLAIN_ARGUMENTS, call_elementary, "sign(x)", "-1, 0 or 1",
     "sign(1/w - 1/10^100)", "-1", ELEMENTARY(ONAG_SIGN)},
    {"decimal", "", 2, 2, PLAIN_ARGUMENTS, call_decimal, "decimal(x, places)",
     "a real rounded to the nearest, a tie to the even digit", "decimal(pi, 10)", "3.1415926536"},
    {"is_ordinal", "", 1, 1, PLAIN_ARGUMENTS, call_is_ordinal, "is_ordinal(x)",
     "whether x is an ordinal", "is_ordinal(w - 1)", "false"},
    {"is_real", "", 1, 1, PLAIN_ARGUMENTS, call_is_real, "is_real(x)", "whether x is a real number",
     "is_real(pi + eps)", "false"},
    {"is_rational", "", 1, 1, PLAIN_ARGUMENTS, call_is_rational, "is_rational(x)",
     "whether x is a fraction of two integers", "is_rational(log(4)/log(8))", "true"},
    {"is_dyadic", "", 1, 1, PLAIN_ARGUMENTS, call_is_dyadic, "is_dyadic(x)",
     "whether x is an integer over a power of 2, and so born on a finite day", "is_dyadic(3/8)",
     "true"},
    {"is_infinite", "", 1, 1, PLAIN_ARGUMENTS, call_is_infinite, "is_infinite(x)",
     "whether x lies above or below every integer", "is_infinite(log(w))", "true"},
    {"is_finite", "", 1, 1, PLAIN_ARGUMENTS, call_is_finite, "is_finite(x)",
     "whether x lies between two integers", "is_finite(w/(w + 1))", "true"},
};

const builtin_area field_builtins = BUILTIN_AREA("field", functions);
