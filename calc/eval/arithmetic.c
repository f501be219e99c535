/* Plain arithmetic: that of the field for numbers, and that of the group for games. */
#include "calc/eval/evaluator.h"

#include "base/budget.h"

#include <string.h>

static value refuse_operands(evaluator *ev, operation op, value a, value b)
{
    static const char *const verbs[] = {[OP_ADD] = "add",
                                        [OP_SUBTRACT] = "take the difference of",
                                        [OP_MULTIPLY] = "multiply",
                                        [OP_DIVIDE] = "take the quotient of",
                                        [OP_POWER] = "make a power of"};
    fail(ev->ctx, ONAG_DOMAIN, "cannot %s %s and %s", verbs[op], value_kind_name(a),
         value_kind_name(b));
    return NO_VALUE;
}

static value operate_on_numbers(onag_context *ctx, operation op, const onag_number *x,
                                const onag_number *y)
{
    typedef onag_status operation_fn(onag_context *, onag_number **, const onag_number *,
                                     const onag_number *);
    static operation_fn *const operations[] = {[OP_ADD] = onag_number_add,
                                               [OP_SUBTRACT] = onag_number_sub,
                                               [OP_MULTIPLY] = onag_number_mul,
                                               [OP_DIVIDE] = onag_number_div,
                                               [OP_POWER] = onag_number_caret};
    onag_number *result = NULL;
    return take_number(ctx, operations[op](ctx, &result, x, y), &result);
}

static value add_games(onag_context *ctx, operation op, value a, value b)
{
    if (is_short(ctx, a) && is_short(ctx, b)) {
        const onag_game g = to_game(ctx, a);
        const onag_game h = to_game(ctx, b);
        onag_game sum = {0};
        return take_game(ctx, (op == OP_ADD ? onag_game_add : onag_game_sub)(ctx, &sum, g, h),
                         &sum);
    }
    const onag_mixed *m = to_mixed(ctx, a);
    const onag_mixed *n = to_mixed(ctx, b);
    onag_mixed *sum = NULL;
    if (failed(ctx)) {
        return NO_VALUE;
    }
    return take_mixed(ctx, (op == OP_ADD ? onag_mixed_add : onag_mixed_sub)(ctx, &sum, m, n), &sum);
}

static value multiply_by_integer(evaluator *ev, value game, value count)
{
    onag_context *ctx = ev->ctx;
    if (game.kind == VALUE_MIXED) {
        const value x = value_number(ctx, onag_mixed_number(game.mixed));
        const value g = value_game(ctx, onag_mixed_game(game.mixed));
        return operate(ev, OP_ADD, operate(ev, OP_MULTIPLY, x, count),
                       operate(ev, OP_MULTIPLY, g, count));
    }
    mpz_t n;
    mpz_init(n);
    to_integer(ctx, n, count);
    onag_game multiple = {0};
    const onag_status status = onag_game_mul_mpz(ctx, &multiple, game.game, n);
    mpz_clear(n);
    return take_game(ctx, status, &multiple);
}

static value multiply_nimbers(onag_context *ctx, onag_game g, onag_game h)
{
    mpq_t zero;
    mpz_t ups;
    mpz_t heap;
    mpq_init(zero);
    mpz_inits(ups, heap, NULL);
    succeeded(ctx, onag_game_to_parts(ctx, zero, ups, heap, g));
    const onag_ordinal *a = to_ordinal(ctx, value_integer(ctx, heap));
    succeeded(ctx, onag_game_to_parts(ctx, zero, ups, heap, h));
    const onag_ordinal *b = to_ordinal(ctx, value_integer(ctx, heap));
    onag_ordinal *c = NULL;
    to_integer(ctx, heap, take_ordinal(ctx, onag_ordinal_nim_mul(ctx, &c, a, b), &c));
    onag_game product = {0};
    const onag_status status = onag_game_from_parts(ctx, &product, zero, ups, heap);
    mpz_clears(ups, heap, NULL);
    mpq_clear(zero);
    return take_game(ctx, status, &product);
}

static bool is_integer(onag_context *ctx, value v)
{
    return v.kind == VALUE_NUMBER && number_has_class(ctx, v.number, ONAG_INTEGER);
}

static bool is_nimber(onag_context *ctx, value v)
{
    return v.kind == VALUE_GAME && game_has_class(ctx, v.game, ONAG_GAME_NIMBER);
}

/* Conway's product respects equality only on numbers and on impartial games. */
static value multiply_games(evaluator *ev, value a, value b)
{
    onag_context *ctx = ev->ctx;
    if (is_integer(ctx, a) || is_integer(ctx, b)) {
        return a.kind == VALUE_NUMBER ? multiply_by_integer(ev, b, a)
                                      : multiply_by_integer(ev, a, b);
    }
    if (is_nimber(ctx, a) && is_nimber(ctx, b)) {
        return multiply_nimbers(ctx, a.game, b.game);
    }
    fail(ctx, ONAG_DOMAIN,
         "the product of %s and %s depends on their forms; conway(G*H) multiplies forms, and "
         "norton(G, U) is Norton's product",
         value_quote(ctx, a), value_quote(ctx, b));
    return NO_VALUE;
}

static value operate_on_games(evaluator *ev, operation op, value a, value b)
{
    if (op == OP_ADD || op == OP_SUBTRACT) {
        return add_games(ev->ctx, op, a, b);
    }
    if (op == OP_MULTIPLY) {
        return multiply_games(ev, a, b);
    }
    fail(ev->ctx, ONAG_DOMAIN, "%s is a game, and only numbers have %s",
         value_quote(ev->ctx, a.kind == VALUE_NUMBER ? b : a),
         op == OP_DIVIDE ? "quotients; norton(1/2, G) is Norton's half of G"
                         : "powers; conway(G^2) multiplies a form by itself");
    return NO_VALUE;
}

static bool has_moves(onag_context *ctx, value v)
{
    return v.kind == VALUE_POSITION || v.kind == VALUE_FORM || is_short(ctx, value_plain(ctx, v));
}

/* The sum keeps its moves, and is solved only when its value is needed. */
static value add_positions(onag_context *ctx, operation op, value a, value b)
{
    const onag_position *p = to_position(ctx, a);
    const onag_position *q = to_position(ctx, b);
    onag_position *negative = NULL;
    onag_position *sum = NULL;
    if (op == OP_SUBTRACT) {
        q = take_position(ctx, onag_position_neg(ctx, &negative, q), &negative).position;
    }
    return take_position(ctx, onag_position_add(ctx, &sum, p, q), &sum);
}

static value join_lists(onag_context *ctx, const value_list *first, const value_list *second)
{
    value_list *joined = value_list_new(ctx);
    value_list_reserve(ctx, joined, first->count + second->count);
    for (size_t i = 0; i < first->count + second->count && !failed(ctx); i++) {
        value_list_push(ctx, joined,
                        i < first->count ? first->items[i] : second->items[i - first->count]);
    }
    return value_of_list(ctx, joined);
}

static value repeat_text(onag_context *ctx, const char *part, size_t count, const char *tail)
{
    text_buffer text = text_start(ctx);
    if ((double)strlen(part) * (double)count + (double)strlen(tail) > MAX_TEXT_BYTES) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d bytes in a text", MAX_TEXT_BYTES);
    }
    for (size_t i = 0; i < count && *part != '\0' && budget_poll(ctx); i++) {
        text_append(&text, part);
    }
    text_append(&text, tail);
    return value_text(ctx, text_to_pool(&text));
}

static value operate_on_sequences(evaluator *ev, operation op, value a, value b)
{
    onag_context *ctx = ev->ctx;
    if (op == OP_ADD && a.kind == VALUE_LIST && b.kind == VALUE_LIST) {
        return join_lists(ctx, a.list, b.list);
    }
    if (op == OP_ADD && a.kind == VALUE_TEXT && b.kind == VALUE_TEXT) {
        return repeat_text(ctx, to_text(ctx, a), 1, to_text(ctx, b));
    }
    const value text = a.kind == VALUE_TEXT ? a : b;
    const value count = a.kind == VALUE_TEXT ? b : a;
    if (op == OP_MULTIPLY && text.kind == VALUE_TEXT && count.kind == VALUE_NUMBER) {
        return repeat_text(ctx, to_text(ctx, text), to_count(ctx, count), "");
    }
    return refuse_operands(ev, op, a, b);
}

static value operate_on_symbolic(evaluator *ev, operation op, value a, value b)
{
    if (a.kind == b.kind && a.symbolic->type != b.symbolic->type) {
        return refuse_operands(ev, op, a, b);
    }
    return (a.kind == VALUE_SYMBOLIC ? a : b).symbolic->type->operate(ev, op, a, b);
}

value operate(evaluator *ev, operation op, value a, value b)
{
    onag_context *ctx = ev->ctx;
    if ((a.kind == VALUE_POSITION || b.kind == VALUE_POSITION) &&
        (op == OP_ADD || op == OP_SUBTRACT) && has_moves(ctx, a) && has_moves(ctx, b)) {
        return add_positions(ctx, op, a, b);
    }
    a = value_plain(ctx, a);
    b = value_plain(ctx, b);
    if (failed(ctx)) {
        return NO_VALUE;
    }
    if (a.kind == VALUE_NUMBER && b.kind == VALUE_NUMBER) {
        return operate_on_numbers(ctx, op, a.number, b.number);
    }
    if (is_in_group(a) && is_in_group(b)) {
        return operate_on_games(ev, op, a, b);
    }
    return a.kind == VALUE_SYMBOLIC || b.kind == VALUE_SYMBOLIC
               ? operate_on_symbolic(ev, op, a, b)
               : operate_on_sequences(ev, op, a, b);
}

value negate(evaluator *ev, value v)
{
    onag_context *ctx = ev->ctx;
    onag_position *p = NULL;
    onag_number *x = NULL;
    onag_game g = {0};
    onag_mixed *m = NULL;
    v = v.kind == VALUE_POSITION ? v : value_plain(ctx, v);
    switch (failed(ctx) ? VALUE_NONE : v.kind) {
    case VALUE_POSITION:
        return take_position(ctx, onag_position_neg(ctx, &p, v.position), &p);
    case VALUE_NUMBER:
        return take_number(ctx, onag_number_neg(ctx, &x, v.number), &x);
    case VALUE_GAME:
        return take_game(ctx, onag_game_neg(ctx, &g, v.game), &g);
    case VALUE_MIXED:
        return take_mixed(ctx, onag_mixed_neg(ctx, &m, v.mixed), &m);
    case VALUE_SYMBOLIC:
        return operate(ev, OP_SUBTRACT, value_long(ctx, 0), v);
    default:
        fail(ctx, ONAG_DOMAIN, "cannot negate %s", value_kind_name(v));
        return NO_VALUE;
    }
}

static bool is_any_number(value v)
{
    return v.kind == VALUE_NUMBER || v.kind == VALUE_ORDINAL;
}

static value sum_numbers(onag_context *ctx, const value *terms, size_t count)
{
    const onag_number **numbers = pool_array(ctx, count, sizeof(onag_number *));
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        numbers[i] = to_number(ctx, terms[i]);
    }
    onag_number *sum = NULL;
    return failed(ctx) ? NO_VALUE
                       : take_number(ctx, onag_number_sum(ctx, &sum, numbers, count), &sum);
}

/* Each stretch of numbers is added at once: one at a time, n terms would take n^2 steps. */
value sum_values(evaluator *ev, const value *terms, size_t count)
{
    onag_context *ctx = ev->ctx;
    const size_t mark = pool_mark(ctx);
    value total = count == 0 ? value_long(ctx, 0) : NO_VALUE;
    for (size_t i = 0, end = 0; i < count && budget_poll(ctx); i = end) {
        end = i + 1;
        while (end < count && is_any_number(terms[i]) && is_any_number(terms[end])) {
            end++;
        }
        const value part =
            is_any_number(terms[i]) ? sum_numbers(ctx, terms + i, end - i) : terms[i];
        total = value_keep(ctx, mark, i == 0 ? part : operate(ev, OP_ADD, total, part));
    }
    return failed(ctx) ? NO_VALUE : total;
}

static value evaluate_long_sum(evaluator *ev, const node *tree)
{
    value *terms = pool_array(ev->ctx, tree->count, sizeof *terms);
    for (size_t i = 0; i < tree->count && !failed(ev->ctx); i++) {
        const node *term = tree->children[i];
        const size_t mark = pool_mark(ev->ctx);
        const value v = evaluate(ev, term);
        terms[i] = value_keep(ev->ctx, mark, term->join == OP_SUBTRACT ? negate(ev, v) : v);
        locate(ev, term->join_at);
    }
    return sum_values(ev, terms, tree->count);
}

static value evaluate_chain(evaluator *ev, const node *tree)
{
    const size_t mark = pool_mark(ev->ctx);
    value result = evaluate(ev, tree->children[0]);
    for (size_t i = 1; i < tree->count && !failed(ev->ctx); i++) {
        const node *operand = tree->children[i];
        result =
            value_keep(ev->ctx, mark, operate(ev, operand->join, result, evaluate(ev, operand)));
        locate(ev, operand->join_at);
    }
    return result;
}

static value evaluate_plain(evaluator *ev, const node *tree)
{
    enum { SHORT_SUM = 4 };
    switch (tree->kind) {
    case NODE_NEGATE:
        return negate(ev, evaluate(ev, tree->children[0]));
    case NODE_SWITCH:
    case NODE_BRACES:
        return evaluate_braces(ev, tree);
    default:
        return tree->kind == NODE_SUM && tree->count > SHORT_SUM ? evaluate_long_sum(ev, tree)
                                                                 : evaluate_chain(ev, tree);
    }
}

const mode plain_mode = {evaluate_plain, REACH_NO_CALLS};
