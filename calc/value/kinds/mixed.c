/* Games that are neither numbers nor short: w + *, {w|0}, *w. The operations take any number or
 * short game too. */
#include "base/budget.h"
#include "calc/value/compare.h"
#include "calc/value/kind.h"

static onag_status mixed_to_text(onag_context *ctx, onag_text *out, value v, onag_notation notation)
{
    return onag_mixed_write(ctx, out, v.mixed, notation);
}

/* The two stops, and a third value that tells apart the games which often share theirs. */
static void fingerprint(onag_context *ctx, value parts[3], value v)
{
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        onag_number *stop = NULL;
        parts[player] = take_number(ctx, onag_mixed_stop(ctx, &stop, v.mixed, player), &stop);
    }
    bool is_nimber = false;
    onag_ordinal *size = NULL;
    if (onag_mixed_number(v.mixed) != NULL) {
        parts[2] = value_game(ctx, onag_mixed_game(v.mixed));
    } else if (succeeded(ctx, onag_mixed_is(ctx, &is_nimber, v.mixed, ONAG_GAME_NIMBER)) &&
               is_nimber) {
        parts[2] =
            value_plain(ctx, take_ordinal(ctx, onag_mixed_to_heap(ctx, &size, v.mixed), &size));
    } else {
        parts[2] = parts[0];
    }
}

static bool relate_mixed(onag_context *ctx, onag_relation *out, value a, value b)
{
    if (!is_in_group(a) || !is_in_group(b)) {
        return false;
    }
    const onag_mixed *m = to_mixed(ctx, a);
    const onag_mixed *n = to_mixed(ctx, b);
    return !failed(ctx) && succeeded(ctx, onag_mixed_compare(ctx, out, m, n));
}

static int order_mixed(onag_context *ctx, value a, value b)
{
    int sign = 0;
    succeeded(ctx, onag_mixed_order(ctx, &sign, a.mixed, b.mixed));
    return sign;
}

static uint64_t hash_mixed(onag_context *ctx, value v)
{
    value parts[3];
    fingerprint(ctx, parts, v);
    return hash_values(ctx, parts, 3);
}

static value combine(onag_context *ctx, operation op, value a, value b)
{
    static onag_status (*const operations[])(onag_context *, onag_mixed **, const onag_mixed *,
                                             const onag_mixed *) = {
        [OP_ADD] = onag_mixed_add, [OP_SUBTRACT] = onag_mixed_sub, [OP_MULTIPLY] = onag_mixed_mul};
    const onag_mixed *m = to_mixed(ctx, a);
    const onag_mixed *n = to_mixed(ctx, b);
    onag_mixed *out = NULL;
    const value result =
        failed(ctx) ? NO_VALUE : take_mixed(ctx, operations[op](ctx, &out, m, n), &out);
    if (op == OP_MULTIPLY && recover(ctx, ONAG_DOMAIN)) {
        fail(ctx, ONAG_DOMAIN,
             "the product of %s and %s depends on their forms; conway(G*H) multiplies forms, and "
             "norton(G, U) is Norton's product",
             value_quote(ctx, a), value_quote(ctx, b));
    }
    return result;
}

/* The size of a nimber. NULL, with no failure, for any other game, and for a number. */
static const onag_ordinal *heap_in(onag_context *ctx, value v)
{
    onag_ordinal *size = NULL;
    const onag_mixed *m = to_mixed(ctx, v);
    if (failed(ctx) || v.kind == VALUE_NUMBER) {
        return NULL;
    }
    succeeded(ctx, onag_mixed_to_heap(ctx, &size, m));
    recover(ctx, ONAG_DOMAIN);
    return pool_adopt(ctx, size);
}

static value nimber_power(onag_context *ctx, const onag_ordinal *size, value exponent)
{
    mpz_t n;
    mpz_init(n);
    onag_ordinal *power = NULL;
    if (to_integer(ctx, n, exponent)) {
        take_ordinal(ctx, onag_ordinal_nim_pow(ctx, &power, size, n), &power);
    }
    mpz_clear(n);
    onag_mixed *m = NULL;
    return failed(ctx) ? NO_VALUE : take_mixed(ctx, onag_mixed_from_heap(ctx, &m, power), &m);
}

/* Nimbers are a field. 0 and 1 may be divided by one, as its zero and its unit. */
static value in_nim_field(onag_context *ctx, operation op, value a, value b)
{
    const onag_ordinal *size = heap_in(ctx, op == OP_POWER ? a : b);
    if (size == NULL || op == OP_POWER) {
        return size != NULL ? nimber_power(ctx, size, b) : NO_VALUE;
    }
    return heap_in(ctx, a) != NULL || are_provably_equal(ctx, a, value_long(ctx, 0)) ||
                   are_provably_equal(ctx, a, value_long(ctx, 1))
               ? combine(ctx, OP_MULTIPLY, a, nimber_power(ctx, size, value_long(ctx, -1)))
               : NO_VALUE;
}

static value operate_on_mixed(onag_context *ctx, operation op, value a, value b)
{
    if (!is_in_group(a) || !is_in_group(b)) {
        return NO_VALUE;
    }
    if (op != OP_DIVIDE && op != OP_POWER) {
        return combine(ctx, op, a, b);
    }
    const value of_nimbers = in_nim_field(ctx, op, a, b);
    if (of_nimbers.kind != VALUE_NONE) {
        return of_nimbers;
    }
    fail(ctx, ONAG_DOMAIN, "%s is a game, and only numbers and nimbers have %s",
         value_quote(ctx, a.kind == VALUE_NUMBER ? b : a),
         op == OP_DIVIDE ? "quotients; norton(1/2, G) is Norton's half of G"
                         : "powers; conway(G^2) multiplies a form by itself");
    return NO_VALUE;
}

static value negate_mixed(onag_context *ctx, value v)
{
    onag_mixed *m = NULL;
    return take_mixed(ctx, onag_mixed_neg(ctx, &m, v.mixed), &m);
}

static const onag_mixed *const *to_mixed_array(onag_context *ctx, const value_list *options)
{
    const onag_mixed **mixed = pool_array(ctx, options->count, sizeof(onag_mixed *));
    for (size_t i = 0; i < options->count && budget_poll(ctx); i++) {
        mixed[i] = to_mixed(ctx, options->items[i]);
    }
    return mixed;
}

static value mixed_from_options(onag_context *ctx, const braced_options *options)
{
    const value_list *left = options->single[ONAG_LEFT];
    const value_list *right = options->single[ONAG_RIGHT];
    const onag_mixed *const *lower = to_mixed_array(ctx, left);
    const onag_mixed *const *upper = to_mixed_array(ctx, right);
    if (failed(ctx)) {
        return NO_VALUE;
    }
    onag_mixed *m = NULL;
    const onag_status status = onag_mixed_from_options(ctx, &m, lower, left->count, upper,
                                                       right->count, options->sequences);
    return take_mixed(ctx, status, &m);
}

static value options_of_mixed(onag_context *ctx, value v, onag_player player)
{
    onag_mixed_list *moves = NULL;
    return take_mixed_list(ctx, onag_mixed_options(ctx, &moves, v.mixed, player), &moves);
}

static value birthday_of_mixed(onag_context *ctx, value v)
{
    const onag_mixed *m = to_mixed(ctx, v);
    onag_ordinal *day = NULL;
    return m == NULL ? NO_VALUE : take_ordinal(ctx, onag_mixed_birthday(ctx, &day, m), &day);
}

static value outcome_of_mixed(onag_context *ctx, value v)
{
    const onag_mixed *m = to_mixed(ctx, v);
    onag_outcome outcome = ONAG_OUTCOME_PREVIOUS;
    return m != NULL && succeeded(ctx, onag_mixed_outcome(ctx, &outcome, m))
               ? value_outcome(ctx, outcome)
               : NO_VALUE;
}

static uint64_t digest_mixed(onag_context *ctx, value v)
{
    value parts[3];
    fingerprint(ctx, parts, v);
    return value_digest(ctx, parts[0]) + 3 * value_digest(ctx, parts[1]) +
           5 * value_digest(ctx, parts[2]);
}

static value mixed_from_handle(onag_context *ctx, const void *handle)
{
    return value_mixed(ctx, handle);
}

static void write_exact_mixed(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_mixed_exact_text(text->ctx, &string, v.mixed), &string);
}

const kind_operations mixed_kind = {
    .key = "mixed",
    .name = "a game",
    .result_name = "game",
    .rank = 40,
    .is_game = true,
    .write = write_by_library,
    .write_exact = write_exact_mixed,
    .to_text = mixed_to_text,
    .relate = relate_mixed,
    .order = order_mixed,
    .hash = hash_mixed,
    .is_copy = are_provably_equal,
    .operate = operate_on_mixed,
    .negate = negate_mixed,
    .from_options = mixed_from_options,
    .options = options_of_mixed,
    .birthday = birthday_of_mixed,
    .outcome = outcome_of_mixed,
    .digest = digest_mixed,
    .from_handle = mixed_from_handle,
};
