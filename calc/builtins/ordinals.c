/* The built-in functions on ordinals. */
#include "calc/builtins/terms.h"

typedef onag_status binary_fn(onag_context *, onag_ordinal **, const onag_ordinal *,
                              const onag_ordinal *);

static value apply(onag_context *ctx, binary_fn *function, const onag_ordinal *a,
                   const onag_ordinal *b)
{
    onag_ordinal *out = NULL;
    return failed(ctx) ? NO_VALUE : take_ordinal(ctx, function(ctx, &out, a, b), &out);
}

/* Takes the arguments from left to right, two at a time. */
static value fold_arguments(const call *call, binary_fn *function)
{
    value result = value_holding(call->ctx, VALUE_ORDINAL, ordinal_argument(call, 0));
    for (size_t i = 1; i < call->count; i++) {
        result = apply(call->ctx, function, result.ordinal, ordinal_argument(call, i));
    }
    return result;
}

static value call_ord(const call *call)
{
    return evaluate_ordinal(call->ev, call->tree->children[0]);
}

static value call_div(const call *call)
{
    return fold_arguments(call, onag_ordinal_div);
}

static value call_mod(const call *call)
{
    return fold_arguments(call, onag_ordinal_mod);
}

static value call_factor(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_ordinal *a = ordinal_argument(call, 0);
    onag_ordinal_list *primes = NULL;
    if (failed(ctx) || !succeeded(ctx, onag_ordinal_factor(ctx, &primes, a))) {
        return NO_VALUE;
    }
    value_list *list = value_list_new(ctx);
    for (size_t i = 0; i < onag_ordinal_list_count(primes) && !failed(ctx); i++) {
        const onag_ordinal *prime = onag_ordinal_list_get(primes, i);
        value_list_push(ctx, list, value_holding(ctx, VALUE_ORDINAL, prime));
    }
    onag_ordinal_list_release(ctx, primes);
    return value_of_list(ctx, list);
}

static value call_is_limit(const call *call)
{
    const onag_ordinal *a = ordinal_argument(call, 0);
    return value_boolean(call->ctx, a != NULL && onag_ordinal_is_limit(a));
}

static value call_fundamental(const call *call)
{
    return fold_arguments(call, onag_ordinal_fundamental);
}

/* An ordinal index gives an ordinal, which prints as one. */
static value call_epsilon(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_number *index = number_argument(call, call->count - 1);
    onag_number *out = NULL;
    const value x =
        failed(ctx) ? NO_VALUE : take_number(ctx, onag_number_epsilon(ctx, &out, index), &out);
    return !failed(ctx) && number_has_class(ctx, x.number, ONAG_ORDINAL)
               ? value_holding(ctx, VALUE_ORDINAL, to_ordinal(ctx, x))
               : x;
}

/* Veblen's functions all go on to the numbers, but only two of them are represented there. */
static value veblen_of_number(const call *call, const onag_ordinal *const *levels)
{
    onag_context *ctx = call->ctx;
    const onag_ordinal *zero = to_ordinal(ctx, value_long(ctx, 0));
    const onag_ordinal *one = to_ordinal(ctx, value_long(ctx, 1));
    bool is_epsilon = false;
    for (size_t i = 0; i + 1 < call->count && !failed(ctx); i++) {
        is_epsilon = i + 2 == call->count && onag_ordinal_compare(levels[i], one) == 0;
        if (!is_epsilon && onag_ordinal_compare(levels[i], zero) != 0) {
            return fail_at(call->ev, call->tree->children[call->count - 1], ONAG_UNSUPPORTED,
                           "past the epsilon numbers, veblen is represented only at ordinals");
        }
    }
    const onag_number *x = number_argument(call, call->count - 1);
    onag_number *out = NULL;
    return is_epsilon || failed(ctx)
               ? call_epsilon(call)
               : take_number(ctx, onag_number_omega_power(ctx, &out, x), &out);
}

static value call_veblen(const call *call)
{
    onag_context *ctx = call->ctx;
    const size_t last = call->count - 1;
    const onag_ordinal **row = pool_array(ctx, call->count, sizeof(const onag_ordinal *));
    for (size_t i = 0; i < last && !failed(ctx); i++) {
        row[i] = ordinal_argument(call, i);
    }
    const onag_number *index = number_argument(call, last);
    if (failed(ctx) || !number_has_class(ctx, index, ONAG_ORDINAL)) {
        return failed(ctx) ? NO_VALUE : veblen_of_number(call, row);
    }
    row[last] = ordinal_argument(call, last);
    onag_ordinal *out = NULL;
    return failed(ctx)
               ? NO_VALUE
               : take_ordinal(ctx, onag_ordinal_veblen_of(ctx, &out, row, call->count), &out);
}

static value call_gamma_0(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_ordinal *zero = to_ordinal(ctx, value_long(ctx, 0));
    const onag_ordinal *const row[] = {to_ordinal(ctx, value_long(ctx, 1)), zero, zero};
    onag_ordinal *out = NULL;
    return take_ordinal(ctx, onag_ordinal_veblen_of(ctx, &out, row, 3), &out);
}

static value call_hardy(const call *call)
{
    return fold_arguments(call, onag_ordinal_hardy);
}

static value call_fast_growing(const call *call)
{
    return fold_arguments(call, onag_ordinal_fast_growing);
}

static value call_goodstein(const call *call)
{
    return fold_arguments(call, onag_ordinal_goodstein);
}

/* Between infinite ordinals, most books write a circled plus for the natural sum. */
static value call_nim_add(const call *call)
{
    const value sum = fold_arguments(call, onag_ordinal_nim_add);
    for (size_t i = 0; call->tree->is_notation && i < call->count && !failed(call->ctx); i++) {
        const onag_ordinal *a = ordinal_argument(call, i);
        if (a != NULL && !onag_ordinal_is_finite(a)) {
            add_note(call->ev, "read as the nim sum, nim_add; the natural sum is +, outside ord");
        }
    }
    return sum;
}

static value call_nim_mul(const call *call)
{
    return fold_arguments(call, onag_ordinal_nim_mul);
}

static value call_nim_inv(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_ordinal *a = ordinal_argument(call, 0);
    onag_ordinal *out = NULL;
    return failed(ctx) ? NO_VALUE : take_ordinal(ctx, onag_ordinal_nim_inv(ctx, &out, a), &out);
}

static value call_nim_pow(const call *call)
{
    onag_context *ctx = call->ctx;
    const onag_ordinal *a = ordinal_argument(call, 0);
    mpz_t n;
    mpz_init(n);
    onag_ordinal *out = NULL;
    const value power = to_integer(ctx, n, call->values[1])
                            ? take_ordinal(ctx, onag_ordinal_nim_pow(ctx, &out, a, n), &out)
                            : NO_VALUE;
    mpz_clear(n);
    return power;
}

static const builtin functions[] = {
    {"ord", "", 1, 1, UNEVALUATED_ARGUMENTS, call_ord, "ord(EXPR)",
     "the expression with Cantor's sum, difference, product and power", "ord((1 + w)*2 + 1)",
     "w*2 + 1"},
    {"div", "", 2, 2, ORDINAL_ARGUMENTS, call_div, "div(a, b)",
     "the q with a = b*q + r and r < b, in Cantor's arithmetic", "div(w^2 + w*3 + 5, w)", "w + 3"},
    {"mod", "", 2, 2, ORDINAL_ARGUMENTS, call_mod, "mod(a, b)",
     "the r with a = b*q + r and r < b, in Cantor's arithmetic", "mod(w*5 + 3, w*2)", "w + 3",
     .of_terms = mod_of_term},
    {"factor", "", 1, 1, ORDINAL_ARGUMENTS, call_factor, "factor(a)",
     "the primes whose ordinal product is a", "factor(w*2 + 3)", "[3, w + 1, 2]"},
    {"is_limit", "", 1, 1, ORDINAL_ARGUMENTS, call_is_limit, "is_limit(a)",
     "whether an ordinal is neither zero nor a successor", "is_limit(w^2)", "true"},
    {"fundamental", "", 2, 2, ORDINAL_ARGUMENTS, call_fundamental, "fundamental(a, n)",
     "term n, from 0, of the usual sequence that rises to a limit ordinal", "fundamental(w^w, 3)",
     "w^3", .of_terms = fundamental_of_term},
    {"epsilon", "", 1, 1, ORDINAL_ARGUMENTS, call_epsilon, "epsilon(x)",
     "the fixed points of the map from x to w^x; the ordinals count those that are ordinals",
     "w^epsilon(0)", "epsilon(0)", .of_terms = epsilon_of_term},
    {"veblen", "", 1, ANY_COUNT, ORDINAL_ARGUMENTS, call_veblen, "veblen(a, b, ...)",
     "w^b for a = 0; otherwise the common fixed points of all lower a, counted by b; "
     "each further argument counts fixed points of those after it",
     "veblen(1, 0)", "epsilon(0)", .of_terms = veblen_of_term},
    {"Gamma_0", "Γ_0", 0, 0, ORDINAL_ARGUMENTS, call_gamma_0, "Gamma_0",
     "the Feferman-Schuette ordinal, veblen(1, 0, 0)", "veblen(Gamma_0, 0)", "Gamma_0"},
    {"hardy", "", 2, 2, ORDINAL_ARGUMENTS, call_hardy, "hardy(a, n)",
     "function a of Hardy's hierarchy, at n", "hardy(w^2, 3)", "24"},
    {"fast_growing", "", 2, 2, ORDINAL_ARGUMENTS, call_fast_growing, "fast_growing(a, n)",
     "function a of the fast-growing hierarchy, at n", "fast_growing(3, 2)", "2048"},
    {"goodstein", "", 2, 2, ORDINAL_ARGUMENTS, call_goodstein, "goodstein(n, steps)",
     "the value that Goodstein's sequence from n reaches", "goodstein(4, 3)", "60"},
    {"nim_add", "nim_sum", 2, ANY_COUNT, ORDINAL_ARGUMENTS, call_nim_add, "nim_add(a, b, ...)",
     "the nim sum of ordinals", "nim_add(w*4 + 3, w*6 + 1)", "w*2 + 2"},
    {"nim_mul", "nim_product", 2, ANY_COUNT, ORDINAL_ARGUMENTS, call_nim_mul, "nim_mul(a, b, ...)",
     "the nim product of ordinals", "nim_mul(8, 8)", "13"},
    {"nim_inv", "", 1, 1, ORDINAL_ARGUMENTS, call_nim_inv, "nim_inv(a)",
     "the ordinal whose nim product with a is 1", "nim_inv(4)", "15"},
    {"nim_pow", "nim_power", 2, 2, ORDINAL_ARGUMENTS, call_nim_pow, "nim_pow(a, n)",
     "the nim product of n copies of a, for any integer n", "nim_pow(w, 3)", "2"},
};

const builtin_area ordinal_builtins = BUILTIN_AREA("ordinals", functions);
