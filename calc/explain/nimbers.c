/* Nim sums by binary digits, and nim products by Conway's rules for the Fermat 2-powers. */
#include "base/budget.h"
#include "calc/explain/calls.h"
#include "calc/value/long_nim.h"

#include <onag/board.h>

#include <string.h>

enum { MAX_PRODUCTS = 40, MAX_DIGITS = 256, MAX_HEAPS = 40, MAX_NIMBER_BY_OPTIONS = 3 };

static value nim_sum(onag_context *ctx, value a, value b)
{
    return apply_to_ordinals(ctx, onag_ordinal_nim_add, a, b);
}

static value nim_product(onag_context *ctx, value a, value b)
{
    return apply_to_ordinals(ctx, onag_ordinal_nim_mul, a, b);
}

static value two_to(onag_context *ctx, unsigned long n)
{
    return cantor(ctx, OP_POWER, value_long(ctx, 2), value_long(ctx, (long)n));
}

/* The distinct powers of 2 that add up to a, descending. Each power of w is one. */
static const value_list *binary_digits(working *self, value a)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const value_list *terms = cantor_terms(ev, a);
    value_list *powers = value_list_new(ctx);
    mpz_t count;
    mpz_init(count);
    for (size_t i = 0; budget_poll(ctx) && i < terms->count; i++) {
        const value unit = omega_to(ctx, number_part(ctx, terms->items[i], ONAG_LEADING_EXPONENT));
        to_integer(ctx, count, cantor(ctx, OP_DIVIDE, terms->items[i], unit));
        require(self, mpz_sizeinbase(count, 2) <= MAX_DIGITS);
        for (size_t bit = mpz_sizeinbase(count, 2); !failed(ctx) && bit-- > 0;) {
            if (mpz_tstbit(count, bit)) {
                value_list_push(ctx, powers, cantor(ctx, OP_MULTIPLY, unit, two_to(ctx, bit)));
            }
        }
    }
    mpz_clear(count);
    return powers;
}

static void say_digits(working *self, value a)
{
    const value_list *powers = binary_digits(self, a);
    if (!failed(self->ev->ctx)) {
        say(self,
            powers->count > 1    ? "  $%v = %j$"
            : powers->count == 1 ? "  $%v$ is a power of $2$"
                                 : "  $%v$ has none",
            as_ordinal_value(self->ev->ctx, a), " + ", powers);
    }
}

void work_nim_add(working *self, const worked_call *call)
{
    onag_context *ctx = self->ev->ctx;
    say(self, "write each as a sum of distinct powers of $2$:");
    for (size_t i = 0; i < call->arguments->count; i++) {
        say_digits(self, call->arguments->items[i]);
    }
    const value_list *rest = binary_digits(self, call->result);
    if (!failed(ctx)) {
        say(self,
            rest->count > 0 ? "equal powers cancel in pairs, which leaves $%j$"
                            : "equal powers cancel in pairs, which leaves nothing",
            " + ", rest);
    }
}

/* ---- Products ---- */

typedef struct multiplier {
    working *working;
    value_list *done; /* pairs of factors */
} multiplier;

static value multiply(multiplier *self, value a, value b);

/* Whether the product needs no line: it is trivial, was shown, or is one too many. */
static bool is_known(multiplier *self, value a, value b)
{
    evaluator *ev = self->working->ev;
    const value two = value_long(ev->ctx, 2);
    if (holds(ev, OP_LESS, a, two) || holds(ev, OP_LESS, b, two) || failed(ev->ctx) ||
        self->done->count >= 2 * (size_t)MAX_PRODUCTS) {
        return true;
    }
    for (size_t i = 0; i < self->done->count; i++) {
        if (holds(ev, OP_EQUAL, self->done->items[i], a) &&
            holds(ev, OP_EQUAL, self->done->items[i ^ 1], b)) {
            return true;
        }
    }
    value_list_push(ev->ctx, self->done, a);
    value_list_push(ev->ctx, self->done, b);
    return false;
}

static unsigned long binary_log(onag_context *ctx, value power)
{
    mpz_t n;
    mpz_init(n);
    to_integer(ctx, n, power);
    const unsigned long log = mpz_sizeinbase(n, 2) - 1;
    mpz_clear(n);
    return log;
}

/* The Fermat factors of 2^i are given by the binary digits of i. */
static void multiply_powers(multiplier *self, value a, value b, value product)
{
    onag_context *ctx = self->working->ev->ctx;
    const unsigned long i = binary_log(ctx, a);
    const unsigned long j = binary_log(ctx, b);
    unsigned long shared = i & j;
    while ((shared & (shared - 1)) != 0) {
        shared &= shared - 1;
    }
    const value fermat = two_to(ctx, shared);
    if (shared == 0) {
        say(self->working, "  $%v (*) %v = %v$, as they share no Fermat factor", a, b, product);
    } else if (i == shared && j == shared) {
        say(self->working, "  $%v (*) %v = %v$, the square of a Fermat 2-power", a, b, product);
    } else {
        const value square = multiply(self, fermat, fermat);
        const value a_rest = two_to(ctx, i - shared);
        const value b_rest = two_to(ctx, j - shared);
        const value rest = multiply(self, a_rest, b_rest);
        multiply(self, rest, square);
        say(self->working, "  $%v (*) %v = (%v (*) %v) (*) (%v (*) %v) = %v (*) %v = %v$", a, b,
            a_rest, b_rest, fermat, fermat, rest, square, product);
    }
}

static value multiply(multiplier *self, value a, value b)
{
    onag_context *ctx = self->working->ev->ctx;
    const value product = nim_product(ctx, a, b);
    if (is_known(self, a, b)) {
        return product;
    }
    const value_list *of_a = binary_digits(self->working, a);
    const value_list *of_b = binary_digits(self->working, b);
    if (failed(ctx)) {
        return NO_VALUE;
    }
    if (of_a->count * of_b->count > 1) {
        value_list *parts = value_list_new(ctx);
        value sum = value_long(ctx, 0);
        for (size_t i = 0; budget_poll(ctx) && i < of_a->count * of_b->count; i++) {
            const value part =
                multiply(self, of_a->items[i / of_b->count], of_b->items[i % of_b->count]);
            value_list_push(ctx, parts, part);
            sum = nim_sum(ctx, sum, part);
        }
        say(self->working,
            of_a->count == 1   ? "  $%p (*) %p = %j (*) (%j) = %j = %v$"
            : of_b->count == 1 ? "  $%p (*) %p = (%j) (*) %j = %j = %v$"
                               : "  $%p (*) %p = (%j) (*) (%j) = %j = %v$",
            a, b, " (+) ", of_a, " (+) ", of_b, " (+) ", parts, sum);
    } else if (onag_ordinal_is_finite(a.ordinal) && onag_ordinal_is_finite(b.ordinal)) {
        multiply_powers(self, a, b, product);
    } else {
        say(self->working, "  $%p (*) %p = %v$, in Conway's field of ordinals", a, b, product);
    }
    return product;
}

static multiplier start_multiplying(working *self)
{
    say(self,
        "the nim product $(*)$ distributes over the nim sum $(+)$, so split into powers of $2$");
    say(self, "distinct Fermat 2-powers $2, 4, 16, 256, ...$ multiply as usual, and each has "
              "$F (*) F = 3*F/2$");
    return (multiplier){self, value_list_new(self->ev->ctx)};
}

static value explain_product(multiplier *self, value a, value b)
{
    evaluator *ev = self->working->ev;
    const size_t before = failed(ev->ctx) ? 0 : self->done->count;
    a = as_ordinal_value(ev->ctx, a);
    b = as_ordinal_value(ev->ctx, b);
    const value product = multiply(self, a, b);
    if (!failed(ev->ctx) && self->done->count == before) {
        say_step(self->working, "  $%p (*) %p = %v$", a, b, product);
    }
    return product;
}

void work_nim_mul(working *self, const worked_call *call)
{
    multiplier products = start_multiplying(self);
    value product = call->first;
    for (size_t i = 1; i < call->arguments->count; i++) {
        product = explain_product(&products, product, call->arguments->items[i]);
    }
}

void work_nim_inv(working *self, const worked_call *call)
{
    say(self, "the nimbers are a field, so just one has the nim product $1$ with $%v$; try $%v$",
        call->first, call->result);
    multiplier products = start_multiplying(self);
    explain_product(&products, call->first, call->result);
}

void work_nim_pow(working *self, const worked_call *call)
{
    onag_context *ctx = self->ev->ctx;
    const size_t exponent = to_count(ctx, call->arguments->items[1]);
    require(self, exponent > 1 && exponent < SIZE_MAX);
    size_t bit = 1;
    while (bit <= exponent / 2) {
        bit *= 2;
    }
    multiplier products = start_multiplying(self);
    value power = call->first;
    while ((bit /= 2) > 0 && budget_poll(ctx)) {
        const bool is_odd = (exponent & bit) != 0;
        say(self,
            is_odd ? "for the power $%v$, square and multiply by $%v$:"
                   : "for the power $%v$, square:",
            value_long(ctx, (long)(exponent / bit)), call->first);
        power = explain_product(&products, power, power);
        power = is_odd ? explain_product(&products, power, call->first) : power;
    }
}

/* ---- Nim heaps ---- */

value heap_size(onag_context *ctx, value game)
{
    onag_ordinal *out = NULL;
    const onag_mixed *worth = to_mixed(ctx, value_plain(ctx, game));
    return failed(ctx) ? NO_VALUE : take_ordinal(ctx, onag_mixed_to_heap(ctx, &out, worth), &out);
}

/* None, unless it is a position of Nim. */
static const value_list *heaps_of(onag_context *ctx, value v)
{
    value_list *heaps = value_list_new(ctx);
    size_t count = 0;
    if (v.kind == VALUE_LONG_NIM && !long_nim_is_sum(v)) {
        const onag_ordinal *const *sizes = long_nim_heaps(ctx, v, &count);
        for (size_t i = 0; !failed(ctx) && i < count; i++) {
            value_list_push(ctx, heaps, value_holding(ctx, VALUE_ORDINAL, sizes[i]));
        }
    }
    const char *rules = v.kind == VALUE_POSITION ? onag_position_ruleset(v.position) : NULL;
    onag_board *board = NULL;
    if (rules != NULL && strcmp(rules, "nim") == 0 &&
        succeeded(ctx, onag_board_from_position(ctx, &board, v.position))) {
        mpz_t size;
        mpz_init(size);
        for (size_t i = 0; i < onag_board_heap_count(board) &&
                           succeeded(ctx, onag_board_heap(ctx, size, board, i));
             i++) {
            value_list_push(ctx, heaps, value_integer(ctx, size));
        }
        mpz_clear(size);
    }
    onag_board_release(ctx, board);
    return heaps;
}

bool explain_nim(working *self, value position)
{
    onag_context *ctx = self->ev->ctx;
    const value_list *heaps = heaps_of(ctx, value_meant(position));
    if (failed(ctx) || heaps->count < 2 || heaps->count > MAX_HEAPS) {
        return false;
    }
    const working_mark mark = working_place(self);
    say(self, "Nim equals one heap, whose size is the nim sum of the sizes (Bouton)");
    work_nim_add(self, &(worked_call){.arguments = heaps, .result = heap_size(ctx, position)});
    return !take_back(self, mark);
}

/* The product of any other form may depend on more than its value. */
static bool is_simplest(evaluator *ev, value v)
{
    return v.kind != VALUE_FORM ||
           holds(ev, OP_IDENTICAL, v, as_form(ev->ctx, value_plain(ev->ctx, v)));
}

bool explain_nimber_operation(working *self, operation op, value x, value y)
{
    evaluator *ev = self->ev;
    onag_context *ctx = ev->ctx;
    const working_mark mark = working_place(self);
    const value a = heap_size(ctx, x);
    const value b = heap_size(ctx, y);
    const value most = value_long(ctx, MAX_NIMBER_BY_OPTIONS);
    require(self, is_nonzero(ev, a) && is_nonzero(ev, b) &&
                      (holds(ev, OP_GREATER, a, most) || holds(ev, OP_GREATER, b, most)));
    require(self, is_simplest(ev, x) && is_simplest(ev, y));
    value_list *sizes = value_list_new(ctx);
    value_list_push(ctx, sizes, a);
    value_list_push(ctx, sizes, b);
    const value whole = operate(ev, op, value_plain(ctx, x), value_plain(ctx, y));
    const worked_call call = {.arguments = sizes, .first = a, .result = heap_size(ctx, whole)};
    if (!failed(ctx)) {
        say(self, "the %s of two Nim heaps is the heap whose size is the nim %s of their sizes",
            op == OP_ADD ? "sum" : "product", op == OP_ADD ? "sum" : "product");
        (op == OP_ADD ? work_nim_add : work_nim_mul)(self, &call);
        say(self, op == OP_ADD ? "so $%t + %t = %v$" : "so $%p*%p = %v$", value_plain(ctx, x),
            value_plain(ctx, y), whole);
    }
    return !take_back(self, mark);
}
