#include "surreal/sequence/sequence.h"

#include "base/budget.h"

/* ---- Building ---- */

static void sequence_clear(onag_context *ctx, object *self)
{
    const onag_sequence *s = (const onag_sequence *)self;
    object_release(ctx, s->number);
    object_release(ctx, s->operand);
    object_release(ctx, s->second);
    object_release(ctx, s->first);
    object_release(ctx, s->last);
}

static const onag_sequence *sequence_new(onag_context *ctx, onag_sequence parts)
{
    onag_sequence *s = object_new(ctx, sizeof *s, 0, 0, sequence_clear);
    if (s == NULL) {
        return NULL;
    }
    s->kind = parts.kind;
    s->number = object_retain(parts.number);
    s->operand = object_retain(parts.operand);
    s->second = object_retain(parts.second);
    s->first = object_retain(parts.first);
    s->last = object_retain(parts.last);
    s->size = 1;
    s->has_tower = s->kind == SEQUENCE_TOWER;
    const onag_sequence *const operands[] = {s->operand, s->second};
    for (size_t i = 0; i < 2 && operands[i] != NULL; i++) {
        s->size += operands[i]->size;
        s->has_tower |= operands[i]->has_tower;
    }
    if (s->size > MAX_SEQUENCE_SIZE) {
        fail(ctx, ONAG_LIMIT, "a general term is limited to %d operations and operands",
             MAX_SEQUENCE_SIZE);
        return NULL;
    }
    return s;
}

const onag_sequence *seq_constant(onag_context *ctx, const onag_number *x)
{
    return sequence_new(ctx, (onag_sequence){.kind = SEQUENCE_CONSTANT, .number = x});
}

const onag_sequence *seq_long(onag_context *ctx, long n)
{
    return seq_constant(ctx, num_from_long(ctx, n));
}

const onag_sequence *seq_index(onag_context *ctx)
{
    return sequence_new(ctx, (onag_sequence){.kind = SEQUENCE_INDEX});
}

const onag_sequence *seq_tower(onag_context *ctx, const onag_number *foot)
{
    return sequence_new(ctx, (onag_sequence){.kind = SEQUENCE_TOWER, .number = foot});
}

static const onag_number *apply(onag_context *ctx, sequence_kind kind, const onag_number *x,
                                const onag_number *y)
{
    switch (kind) {
    case SEQUENCE_NEG:
        return num_neg(ctx, x);
    case SEQUENCE_FLOOR:
        return num_floor(ctx, x);
    case SEQUENCE_CEIL:
        return num_ceil(ctx, x);
    case SEQUENCE_ADD:
        return num_add(ctx, x, y);
    case SEQUENCE_SUB:
        return num_sub(ctx, x, y);
    case SEQUENCE_MUL:
        return num_mul(ctx, x, y);
    case SEQUENCE_DIV:
        return num_div(ctx, x, y);
    default:
        return num_caret(ctx, x, y);
    }
}

const onag_sequence *seq_unary(onag_context *ctx, sequence_kind kind, const onag_sequence *s)
{
    if (failed(ctx)) {
        return NULL;
    }
    onag_sequence parts = {.kind = kind, .operand = s, .first = s->first, .last = s->last};
    if (seq_is_constant(s)) {
        parts.kind = SEQUENCE_CONSTANT;
        parts.operand = NULL;
        parts.number = num_settle(ctx, apply(ctx, kind, s->number, NULL));
    }
    return sequence_new(ctx, parts);
}

/* The end that lies further in the direction, of those that are given. */
static const onag_number *inner_end(onag_context *ctx, int inwards, const onag_number *a,
                                    const onag_number *b)
{
    return b == NULL || (a != NULL && num_compare(ctx, a, b) * inwards >= 0) ? a : b;
}

const onag_sequence *seq_binary(onag_context *ctx, sequence_kind kind, const onag_sequence *s,
                                const onag_sequence *t)
{
    if (failed(ctx)) {
        return NULL;
    }
    onag_sequence parts = {.kind = SEQUENCE_CONSTANT,
                           .first = inner_end(ctx, UP, s->first, t->first),
                           .last = inner_end(ctx, DOWN, s->last, t->last)};
    if (seq_is_constant(s) && seq_is_constant(t)) {
        parts.number = num_settle(ctx, apply(ctx, kind, s->number, t->number));
    } else {
        parts.kind = kind;
        parts.operand = s;
        parts.second = t;
    }
    return sequence_new(ctx, parts);
}

const onag_sequence *seq_over(onag_context *ctx, const onag_sequence *s, const onag_number *first,
                              const onag_number *last)
{
    if (failed(ctx)) {
        return NULL;
    }
    onag_sequence parts = *s;
    parts.first = first;
    parts.last = last;
    return sequence_new(ctx, parts);
}

/* ---- Looking inside ---- */

const onag_number *seq_first(onag_context *ctx, const onag_sequence *s)
{
    return s != NULL && s->first != NULL ? s->first : num_zero(ctx);
}

static const onag_number *tower_element(onag_context *ctx, const onag_number *foot,
                                        const onag_number *n)
{
    const fmpz *height = fmpq_numref(&n->rational);
    if (fmpz_sgn(height) < 0) {
        fail(ctx, ONAG_DOMAIN, "a tower has no element at a negative index");
    } else if (fmpz_cmp_ui(height, MAX_SEQUENCE_SIZE) > 0) {
        fail(ctx, ONAG_LIMIT, "a tower is limited to a height of %d", MAX_SEQUENCE_SIZE);
    }
    for (ulong i = 0; budget_poll(ctx) && fmpz_cmp_ui(height, i) > 0; i++) {
        foot = num_omega_power(ctx, foot);
    }
    return failed(ctx) ? NULL : foot;
}

const onag_number *seq_element(onag_context *ctx, const onag_sequence *s, const onag_number *n)
{
    if (!stack_check(ctx)) {
        return NULL;
    }
    switch (s->kind) {
    case SEQUENCE_CONSTANT:
        return s->number;
    case SEQUENCE_INDEX:
        return n;
    case SEQUENCE_TOWER:
        return tower_element(ctx, s->number, n);
    default: {
        const size_t mark = pool_mark(ctx);
        const onag_number *x = seq_element(ctx, s->operand, n);
        const onag_number *y = s->second == NULL ? NULL : seq_element(ctx, s->second, n);
        return pool_keep(ctx, mark, num_settle(ctx, apply(ctx, s->kind, x, y)));
    }
    }
}

bool seq_is_omega(onag_context *ctx, const onag_sequence *s)
{
    return seq_is_constant(s) && num_is_form(s->number) &&
           num_equal(ctx, s->number, num_omega(ctx));
}

static bool same_or_absent(onag_context *ctx, const onag_number *x, const onag_number *y)
{
    return x == y || (x != NULL && y != NULL && num_equal(ctx, x, y));
}

static bool same_term(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    return s == t ||
           (stack_check(ctx) && s->kind == t->kind && same_or_absent(ctx, s->number, t->number) &&
            same_term(ctx, s->operand, t->operand) && same_term(ctx, s->second, t->second));
}

bool seq_identical(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    return same_term(ctx, s, t) &&
           (seq_is_constant(s) || (num_equal(ctx, seq_first(ctx, s), seq_first(ctx, t)) &&
                                   same_or_absent(ctx, s->last, t->last)));
}

/* ---- The public functions ---- */

onag_sequence *onag_sequence_retain(const onag_sequence *s)
{
    return object_retain(s);
}

void onag_sequence_release(onag_context *ctx, const onag_sequence *s)
{
    object_release(ctx, s);
}

onag_status onag_sequence_index(onag_context *ctx, onag_sequence **out)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_index(ctx));
}

onag_status onag_sequence_constant(onag_context *ctx, onag_sequence **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_constant(ctx, x));
}

static onag_status public_operation(onag_context *ctx, onag_sequence **out, sequence_kind kind,
                                    const onag_sequence *s, const onag_sequence *t)
{
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out,
                         t == NULL ? seq_unary(ctx, kind, s) : seq_binary(ctx, kind, s, t));
}

onag_status onag_sequence_neg(onag_context *ctx, onag_sequence **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    return public_operation(ctx, out, SEQUENCE_NEG, s, NULL);
}

onag_status onag_sequence_floor(onag_context *ctx, onag_sequence **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    return public_operation(ctx, out, SEQUENCE_FLOOR, s, NULL);
}

onag_status onag_sequence_ceil(onag_context *ctx, onag_sequence **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    return public_operation(ctx, out, SEQUENCE_CEIL, s, NULL);
}

onag_status onag_sequence_add(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_ADD, s, t);
}

onag_status onag_sequence_sub(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_SUB, s, t);
}

onag_status onag_sequence_mul(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_MUL, s, t);
}

onag_status onag_sequence_div(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_DIV, s, t);
}

onag_status onag_sequence_pow(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                              const onag_sequence *t)
{
    RETURN_IF_NULL(ctx, out, s, t);
    return public_operation(ctx, out, SEQUENCE_POW, s, t);
}

static const onag_number *index_from_mpz(onag_context *ctx, mpz_srcptr n)
{
    onag_number *index = NULL;
    succeeded(ctx, onag_number_from_mpz(ctx, &index, n));
    return pool_adopt(ctx, index);
}

static void index_to_mpz(mpz_ptr out, const onag_number *n)
{
    fmpz_get_mpz(out, fmpq_numref(&n->rational));
}

onag_status onag_sequence_over(onag_context *ctx, onag_sequence **out, const onag_sequence *s,
                               mpz_srcptr first, mpz_srcptr last)
{
    RETURN_IF_NULL(ctx, out, s, first);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out,
                         seq_over(ctx, s, index_from_mpz(ctx, first),
                                  last == NULL ? NULL : index_from_mpz(ctx, last)));
}

bool onag_sequence_range(const onag_sequence *s, mpz_ptr first, mpz_ptr last)
{
    if (s == NULL) {
        return false;
    }
    if (first != NULL && s->first != NULL) {
        index_to_mpz(first, s->first);
    } else if (first != NULL) {
        mpz_set_ui(first, 0);
    }
    if (last != NULL && s->last != NULL) {
        index_to_mpz(last, s->last);
    }
    return s->last != NULL;
}

onag_status onag_sequence_element(onag_context *ctx, onag_number **out, const onag_sequence *s,
                                  mpz_srcptr n)
{
    RETURN_IF_NULL(ctx, out, s, n);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, seq_element(ctx, s, index_from_mpz(ctx, n)));
}

onag_status onag_sequence_find(onag_context *ctx, bool *found, mpz_ptr n, const onag_sequence *s,
                               const onag_number *x)
{
    RETURN_IF_NULL(ctx, found, n, s, x);
    const size_t mark = pool_mark(ctx);
    const onag_number *index = seq_find(ctx, s, x);
    if (!failed(ctx)) {
        *found = index != NULL;
        if (*found) {
            index_to_mpz(n, index);
        }
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
