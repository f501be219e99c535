/* Positions of Nim with an infinite heap, whose moves no search can list. One holds a list: the
 * position that stands beside the heaps, or false if none does, and then their sizes. */
#include "calc/value/long_nim.h"

#include "base/bignum.h"
#include "base/budget.h"
#include "calc/value/kind.h"

static const value_list *parts_of(value v)
{
    return v.held;
}

static value rest_of(value v)
{
    return parts_of(v)->items[0];
}

bool long_nim_is_sum(value v)
{
    return rest_of(v).kind == VALUE_POSITION;
}

static value finite_nim(onag_context *ctx, const value *heaps, size_t count)
{
    text_buffer board = text_start(ctx);
    mpz_t heap;
    mpz_init(heap);
    fmpz_t digits;
    fmpz_init(digits);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        if (to_integer(ctx, heap, heaps[i]) && mpz_sgn(heap) < 0) {
            fail(ctx, ONAG_DOMAIN, "nim needs heaps of 0 or more, and %s is negative",
                 value_quote(ctx, heaps[i]));
        }
        fmpz_set_mpz(digits, heap);
        text_integer(&board, digits);
        text_append(&board, " ");
    }
    fmpz_clear(digits);
    mpz_clear(heap);
    onag_position *p = NULL;
    return take_position(ctx, onag_position_from_board(ctx, &p, "nim", text_to_pool(&board)), &p);
}

static value heaps_beside(onag_context *ctx, value rest, const value *heaps, size_t count)
{
    bool are_finite = true;
    for (size_t i = 0; i < count && are_finite && budget_poll(ctx); i++) {
        const value size = value_plain(ctx, heaps[i]);
        are_finite = size.kind != VALUE_NUMBER || number_has_class(ctx, size.number, ONAG_FINITE);
    }
    if (are_finite) {
        const value position = finite_nim(ctx, heaps, count);
        return rest.kind == VALUE_POSITION ? value_operate(ctx, OP_ADD, position, rest) : position;
    }
    value_list *parts = value_list_new(ctx);
    value_list_push(ctx, parts, rest);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        value_list_push(ctx, parts, value_holding(ctx, VALUE_ORDINAL, to_ordinal(ctx, heaps[i])));
    }
    return value_holding(ctx, VALUE_LONG_NIM, parts);
}

value value_nim(onag_context *ctx, const value *heaps, size_t count)
{
    return heaps_beside(ctx, value_boolean(ctx, false), heaps, count);
}

static value with_rest(onag_context *ctx, value v, value rest)
{
    return heaps_beside(ctx, rest, parts_of(v)->items + 1, parts_of(v)->count - 1);
}

value nimber_as_heap(onag_context *ctx, value v)
{
    bool is_nimber = false;
    if (v.kind != VALUE_MIXED ||
        !succeeded(ctx, onag_mixed_is(ctx, &is_nimber, v.mixed, ONAG_GAME_NIMBER)) || !is_nimber) {
        return v;
    }
    onag_ordinal *size = NULL;
    const value heap = take_ordinal(ctx, onag_mixed_to_heap(ctx, &size, v.mixed), &size);
    return value_nim(ctx, &heap, 1);
}

const onag_ordinal *const *long_nim_heaps(onag_context *ctx, value v, size_t *count)
{
    *count = parts_of(v)->count - 1;
    const onag_ordinal **heaps = pool_array(ctx, *count, sizeof(onag_ordinal *));
    for (size_t i = 0; heaps != NULL && i < *count; i++) {
        heaps[i] = parts_of(v)->items[i + 1].ordinal;
    }
    return heaps;
}

static value value_of_long_nim(onag_context *ctx, value v)
{
    const size_t mark = pool_mark(ctx);
    value total = long_nim_is_sum(v) ? value_plain(ctx, rest_of(v)) : value_long(ctx, 0);
    for (size_t i = 1; i < parts_of(v)->count && budget_poll(ctx); i++) {
        onag_mixed *m = NULL;
        const value nimber =
            take_mixed(ctx, onag_mixed_from_heap(ctx, &m, parts_of(v)->items[i].ordinal), &m);
        total = value_keep(ctx, mark, value_operate(ctx, OP_ADD, total, nimber));
    }
    return total;
}

static void write_long_nim(text_buffer *text, value v)
{
    text_append(text, "nim(");
    for (size_t i = 1; i < parts_of(v)->count && budget_poll(text->ctx); i++) {
        text_append(text, i > 1 ? ", " : "");
        value_write_exact(text, value_plain(text->ctx, parts_of(v)->items[i]));
    }
    text_append(text, ")");
    if (long_nim_is_sum(v)) {
        text_append(text, " + ");
        value_write_exact(text, rest_of(v));
    }
}

/* ---- Sums ---- */

static value negate_long_nim(onag_context *ctx, value v)
{
    return long_nim_is_sum(v) ? with_rest(ctx, v, value_negate(ctx, rest_of(v))) : v;
}

static bool can_stand_beside(onag_context *ctx, value v)
{
    return v.kind == VALUE_LONG_NIM || kind_of(v)->position != NULL ||
           is_short(ctx, value_plain(ctx, v));
}

/* A sum keeps its moves. */
static value add_long_nim(onag_context *ctx, operation op, value a, value b)
{
    a = nimber_as_heap(ctx, a);
    b = nimber_as_heap(ctx, b);
    if ((op != OP_ADD && op != OP_SUBTRACT) || !can_stand_beside(ctx, a) ||
        !can_stand_beside(ctx, b)) {
        return NO_VALUE;
    }
    const value summands[] = {a, op == OP_SUBTRACT ? value_negate(ctx, b) : b};
    value rest = value_boolean(ctx, false);
    value_list *heaps = value_list_new(ctx);
    for (size_t k = 0; k < 2 && !failed(ctx); k++) {
        const value v = summands[k];
        for (size_t i = 1; v.kind == VALUE_LONG_NIM && i < parts_of(v)->count; i++) {
            value_list_push(ctx, heaps, parts_of(v)->items[i]);
        }
        if (v.kind != VALUE_LONG_NIM || long_nim_is_sum(v)) {
            const value p = value_holding(
                ctx, VALUE_POSITION, to_position(ctx, v.kind == VALUE_LONG_NIM ? rest_of(v) : v));
            rest = rest.kind == VALUE_POSITION ? value_operate(ctx, OP_ADD, rest, p) : p;
        }
    }
    return failed(ctx) ? NO_VALUE : heaps_beside(ctx, rest, heaps->items, heaps->count);
}

/* ---- Play ---- */

static void add_wins_in_rest(onag_context *ctx, value_list *found, value v, onag_player player)
{
    onag_position_list *moves = NULL;
    succeeded(ctx, onag_position_moves(ctx, &moves, rest_of(v).position, player));
    const onag_mixed *zero = to_mixed(ctx, value_long(ctx, 0));
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; i < onag_position_list_count(moves) && budget_poll(ctx); i++) {
        const value next =
            with_rest(ctx, v, value_holding(ctx, VALUE_POSITION, onag_position_list_get(moves, i)));
        onag_relation sign = ONAG_CONFUSED;
        succeeded(ctx, onag_mixed_compare(ctx, &sign, to_mixed(ctx, next), zero));
        if (sign == ONAG_EQUAL || sign == (player == ONAG_LEFT ? ONAG_GREATER : ONAG_LESS)) {
            value_list_push(ctx, found, next);
        }
        pool_drain(ctx, mark);
    }
    onag_position_list_release(ctx, moves);
}

void long_nim_winning_moves(onag_context *ctx, value_list *found, value v, onag_player player)
{
    const onag_mixed *whole = to_mixed(ctx, v);
    const size_t count = parts_of(v)->count - 1;
    value *heaps = pool_array(ctx, count, sizeof *heaps);
    for (size_t i = 0; heaps != NULL && i < count; i++) {
        heaps[i] = parts_of(v)->items[i + 1];
    }
    const size_t mark = pool_mark(ctx);
    for (size_t i = 0; heaps != NULL && i < count && budget_poll(ctx); i++) {
        const value before = heaps[i];
        onag_ordinal *left = NULL;
        heaps[i] =
            take_ordinal(ctx, onag_heap_winning_move(ctx, &left, before.ordinal, whole), &left);
        if (recover(ctx, ONAG_DOMAIN)) {
            fail(ctx, ONAG_UNSUPPORTED,
                 "the winning moves in an infinite heap are listed only if the sum is a nimber");
        } else if (left != before.ordinal) {
            value_list_push(ctx, found, heaps_beside(ctx, rest_of(v), heaps, count));
        }
        heaps[i] = before;
        pool_drain(ctx, mark);
    }
    if (long_nim_is_sum(v) && !failed(ctx)) {
        add_wins_in_rest(ctx, found, v, player);
    }
}

/* Bouton: while some heap is larger than 1, misère Nim has the winner of normal Nim. */
static value misere_outcome_of_long_nim(onag_context *ctx, value v)
{
    if (long_nim_is_sum(v)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "misere play with an infinite heap is worked out only within one nim(...)");
    }
    return outcome_of(ctx, value_plain(ctx, v));
}

const kind_operations long_nim_kind = {
    .key = "long_nim",
    .name = "a position",
    .is_game = true,
    .plain = value_of_long_nim,
    .quote = write_long_nim,
    .write_exact = write_long_nim,
    .operate = add_long_nim,
    .negate = negate_long_nim,
    .misere_outcome = misere_outcome_of_long_nim,
};
