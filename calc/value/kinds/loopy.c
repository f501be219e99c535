/* Loopy games that are not short: those with stoppers as their sides, which are canonical, and
 * those that are kept as graphs. The operations take short games too. */
#include "calc/value/loopy.h"

#include "base/budget.h"

static value value_loopy(onag_context *ctx, const void *held)
{
    const onag_loopy *g = held;
    bool is_short_game = false;
    if (!onag_loopy_is_canonical(g)) {
        return value_holding(ctx, VALUE_LOOPY_GRAPH, g);
    }
    if (succeeded(ctx, onag_loopy_is(ctx, &is_short_game, g, ONAG_LOOPY_SHORT)) && is_short_game) {
        onag_game h = {0};
        return take_game(ctx, onag_loopy_to_game(ctx, &h, g), &h);
    }
    return value_holding(ctx, VALUE_LOOPY, g);
}

value take_loopy(onag_context *ctx, onag_status status, onag_loopy *const *out)
{
    return value_loopy(ctx, take_object(ctx, status, out));
}

const onag_loopy *to_loopy(onag_context *ctx, value v)
{
    v = value_plain(ctx, value_meant(v));
    if (is_loopy(v)) {
        return v.held;
    }
    if (stands_for_game(v) && !is_short(ctx, v)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "a loopy game has finitely many positions here, and %s has infinitely many",
             value_quote(ctx, v));
    }
    onag_loopy *g = NULL;
    return take_object(ctx, onag_loopy_from_game(ctx, &g, to_game(ctx, v)), &g);
}

static onag_status loopy_to_text(onag_context *ctx, onag_text *out, value v, onag_notation notation)
{
    return onag_loopy_write(ctx, out, v.held, notation);
}

static void write_exact_loopy(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_loopy_exact_text(text->ctx, &string, v.held), &string);
}

/* ---- Comparing ---- */

static bool relate_loopy(onag_context *ctx, onag_relation *out, value a, value b)
{
    a = value_plain(ctx, a);
    b = value_plain(ctx, b);
    if (!stands_for_game(a) || !stands_for_game(b)) {
        return false;
    }
    if (!is_loopy(a) && is_loopy(b)) {
        relate_loopy(ctx, out, b, a);
        *out = *out == ONAG_LESS ? ONAG_GREATER : *out == ONAG_GREATER ? ONAG_LESS : *out;
        return !failed(ctx);
    }
    const onag_loopy *g = to_loopy(ctx, a);
    if (b.kind == VALUE_NUMBER) {
        return succeeded(ctx, onag_loopy_compare_number(ctx, out, g, b.number));
    }
    if (b.kind == VALUE_MIXED) {
        return succeeded(ctx, onag_loopy_compare_mixed(ctx, out, g, b.mixed));
    }
    return succeeded(ctx, onag_loopy_compare(ctx, out, g, to_loopy(ctx, b)));
}

static int order_loopy(onag_context *ctx, value a, value b)
{
    int sign = 0;
    succeeded(ctx, onag_loopy_order(ctx, &sign, a.held, b.held));
    return sign;
}

static uint64_t hash_loopy(onag_context *ctx, value v)
{
    uint64_t hash = 0;
    succeeded(ctx, onag_loopy_hash(ctx, &hash, v.held));
    return hash;
}

/* ---- Arithmetic ---- */

static value negate_loopy(onag_context *ctx, value v)
{
    onag_loopy *g = NULL;
    return take_loopy(ctx, onag_loopy_neg(ctx, &g, to_loopy(ctx, v)), &g);
}

static value multiple_of(onag_context *ctx, value g, value factor)
{
    mpz_t n;
    mpz_init(n);
    to_integer(ctx, n, factor);
    onag_loopy *sum = NULL;
    const value result = take_loopy(ctx, onag_loopy_multiple(ctx, &sum, g.held, n), &sum);
    mpz_clear(n);
    return result;
}

static bool is_integer(onag_context *ctx, value plain)
{
    return plain.kind == VALUE_NUMBER && number_has_class(ctx, plain.number, ONAG_INTEGER);
}

static value operate_on_loopy(onag_context *ctx, operation op, value a, value b)
{
    a = value_plain(ctx, a);
    b = value_plain(ctx, b);
    if (!stands_for_game(a) || !stands_for_game(b)) {
        return NO_VALUE;
    }
    if (op == OP_ADD || op == OP_SUBTRACT) {
        const onag_loopy *g = to_loopy(ctx, a);
        const onag_loopy *h = to_loopy(ctx, op == OP_ADD ? b : negate_loopy(ctx, b));
        onag_loopy *sum = NULL;
        return take_loopy(ctx, onag_loopy_add(ctx, &sum, g, h), &sum);
    }
    if (op == OP_MULTIPLY && (is_integer(ctx, a) || is_integer(ctx, b))) {
        return is_loopy(a) ? multiple_of(ctx, a, b) : multiple_of(ctx, b, a);
    }
    fail(ctx, ONAG_DOMAIN,
         "%s is a loopy game, which has sums and whole multiples, but no other products, "
         "quotients or powers",
         value_quote(ctx, is_loopy(a) ? a : b));
    return NO_VALUE;
}

/* ---- As a game ---- */

value loopy_from_options(onag_context *ctx, const braced_options *options)
{
    if (options->sequences != NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "the options of a loopy game are listed one by one");
    }
    const size_t most = options->single[ONAG_LEFT]->count + options->single[ONAG_RIGHT]->count;
    onag_loopy_move *moves = pool_array(ctx, most, sizeof *moves);
    size_t count = 0;
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        for (size_t i = 0; i < options->single[player]->count && budget_poll(ctx); i++) {
            const value option = options->single[player]->items[i];
            moves[count++] = (onag_loopy_move){
                .player = player, .game = option.kind == VALUE_PASS ? NULL : to_loopy(ctx, option)};
        }
    }
    onag_loopy *g = NULL;
    return take_loopy(ctx, onag_loopy_from_moves(ctx, &g, moves, count), &g);
}

static value options_of_loopy(onag_context *ctx, value v, onag_player player)
{
    size_t count = 0;
    succeeded(ctx, onag_loopy_option_count(ctx, &count, v.held, player));
    value_list *options = value_list_new(ctx);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        onag_loopy *g = NULL;
        value_list_push(ctx, options,
                        take_loopy(ctx, onag_loopy_option(ctx, &g, v.held, player, i), &g));
    }
    return value_of_list(ctx, options);
}

static value outcome_of_loopy(onag_context *ctx, value v)
{
    onag_outcome outcome = ONAG_OUTCOME_DRAW;
    succeeded(ctx, onag_loopy_outcome(ctx, &outcome, v.held));
    return value_outcome(ctx, outcome);
}

static value refuse_birthday(onag_context *ctx, value v)
{
    fail(ctx, ONAG_DOMAIN, "%s is a loopy game, and is born on no day", value_quote(ctx, v));
    return NO_VALUE;
}

#define LOOPY_OPERATIONS                                                                           \
    .name = "a loopy game", .result_name = "game", .is_game = true, .write = write_by_library,     \
    .write_exact = write_exact_loopy, .to_text = loopy_to_text, .relate = relate_loopy,            \
    .operate = operate_on_loopy, .negate = negate_loopy, .from_options = loopy_from_options,       \
    .options = options_of_loopy, .birthday = refuse_birthday, .outcome = outcome_of_loopy,         \
    .from_handle = value_loopy

const kind_operations loopy_kind = {
    LOOPY_OPERATIONS,         .key = "loopy",     .rank = 60,
    .order = order_loopy,     .hash = hash_loopy, .is_copy = are_provably_equal,
    .digest = digest_printed,
};

const kind_operations loopy_graph_kind = {LOOPY_OPERATIONS, .key = "loopy_graph", .rank = 65};
