/* Positions of rulesets, and their sums. One is solved only when its value is needed. */
#include "calc/value/loopy.h"

#include <onag/text.h>

static value value_of_position(onag_context *ctx, value v)
{
    onag_game g = {0};
    const value found = take_game(ctx, onag_position_value(ctx, &g, v.position), &g);
    onag_loopy *loopy = NULL;
    return recover(ctx, ONAG_UNSUPPORTED)
               ? take_loopy(ctx, onag_loopy_from_position(ctx, &loopy, v.position), &loopy)
               : found;
}

static void quote_position(text_buffer *text, value v)
{
    char *board = NULL;
    write_output(text, onag_position_to_string(text->ctx, &board, v.position), &board);
}

static value negate_position(onag_context *ctx, value v)
{
    onag_position *p = NULL;
    return take_position(ctx, onag_position_neg(ctx, &p, v.position), &p);
}

static bool has_moves(onag_context *ctx, value v)
{
    return kind_of(v)->position != NULL || is_short(ctx, value_plain(ctx, v));
}

/* A sum keeps its moves. */
static value add_positions(onag_context *ctx, operation op, value a, value b)
{
    if ((op != OP_ADD && op != OP_SUBTRACT) || !has_moves(ctx, a) || !has_moves(ctx, b)) {
        return NO_VALUE;
    }
    const onag_position *p = to_position(ctx, a);
    value q = value_holding(ctx, VALUE_POSITION, to_position(ctx, b));
    q = op == OP_SUBTRACT ? value_negate(ctx, q) : q;
    onag_position *sum = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_position(ctx, onag_position_add(ctx, &sum, p, q.position), &sum);
}

static value outcome_of_position(onag_context *ctx, value v)
{
    onag_outcome outcome = ONAG_OUTCOME_PREVIOUS;
    succeeded(ctx, onag_position_outcome(ctx, &outcome, v.position));
    return value_outcome(ctx, outcome);
}

static value misere_outcome_of_position(onag_context *ctx, value v)
{
    onag_outcome outcome = ONAG_OUTCOME_PREVIOUS;
    succeeded(ctx, onag_position_misere_outcome(ctx, &outcome, v.position));
    return value_outcome(ctx, outcome);
}

static value position_from_handle(onag_context *ctx, const void *handle)
{
    return value_holding(ctx, VALUE_POSITION, handle);
}

static void write_exact_position(text_buffer *text, value v)
{
    char *string = NULL;
    write_output(text, onag_position_exact_text(text->ctx, &string, v.position), &string);
}

const kind_operations position_kind = {
    .key = "position",
    .name = "a position",
    .is_game = true,
    .plain = value_of_position,
    .quote = quote_position,
    .write_exact = write_exact_position,
    .operate = add_positions,
    .negate = negate_position,
    .outcome = outcome_of_position,
    .misere_outcome = misere_outcome_of_position,
    .position = value_itself,
    .from_handle = position_from_handle,
};
