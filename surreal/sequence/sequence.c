#include "surreal/sequence/sequence.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"

/* ---- Building ---- */

static void sequence_clear(onag_context *ctx, object *self)
{
    const onag_sequence *s = (const onag_sequence *)self;
    object_release(ctx, s->number);
    object_release(ctx, s->operand);
    object_release(ctx, s->second);
    object_release(ctx, s->body);
    object_release(ctx, s->first);
    object_release(ctx, s->last);
    object_release(ctx, s->levels);
}

static bool keeps_reals(sequence_kind kind)
{
    return kind != SEQUENCE_TOWER && (kind < SEQUENCE_SERIES || kind > SEQUENCE_CANTOR_POW);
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
    s->body = object_retain(parts.body);
    s->levels = object_retain(parts.levels);
    s->variable = parts.variable;
    s->size = 1;
    s->kinds = UINT32_C(1) << s->kind;
    s->variables = (uint64_t)(s->kind == SEQUENCE_INDEX || s->kind == SEQUENCE_TOWER)
                   << (s->kind == SEQUENCE_INDEX ? s->variable : 0);
    s->is_real = keeps_reals(s->kind) && (s->number == NULL || num_is_real(s->number));
    const onag_sequence *const operands[] = {s->operand, s->second, s->body};
    for (size_t i = 0; i < 3 && operands[i] != NULL; i++) {
        s->size += operands[i]->size;
        s->kinds |= operands[i]->kinds;
        s->variables |= i < 2 ? operands[i]->variables : 0;
        s->is_real &= operands[i]->is_real;
    }
    s->has_tower = seq_has_kind(s, SEQUENCE_TOWER);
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

const onag_sequence *seq_variable(onag_context *ctx, unsigned variable, const onag_number *start)
{
    return sequence_new(
        ctx, (onag_sequence){.kind = SEQUENCE_INDEX, .variable = variable, .number = start});
}

const onag_sequence *seq_tower(onag_context *ctx, const onag_number *foot)
{
    return sequence_new(ctx, (onag_sequence){.kind = SEQUENCE_TOWER, .number = foot});
}

/* The end that lies further in the direction, of those that are given. */
static const onag_number *inner_end(onag_context *ctx, int inwards, const onag_number *a,
                                    const onag_number *b)
{
    return b == NULL || (a != NULL && num_compare(ctx, a, b) * inwards >= 0) ? a : b;
}

/* The operands give the range. If they are constants, the operation is carried out. */
static const onag_sequence *operation_new(onag_context *ctx, onag_sequence parts)
{
    if (failed(ctx) || parts.operand == NULL) {
        return NULL;
    }
    const onag_sequence *s = parts.operand;
    const onag_sequence *t = parts.second != NULL ? parts.second : s;
    if (seq_is_constant(s) && seq_is_constant(t)) {
        parts = (onag_sequence){.kind = SEQUENCE_CONSTANT,
                                .number = seq_apply(ctx, &parts, s->number, t->number)};
    }
    parts.first = inner_end(ctx, UP, s->first, t->first);
    parts.last = inner_end(ctx, DOWN, s->last, t->last);
    return sequence_new(ctx, parts);
}

const onag_sequence *seq_unary(onag_context *ctx, sequence_kind kind, const onag_sequence *s)
{
    return operation_new(ctx, (onag_sequence){.kind = kind, .operand = s});
}

const onag_sequence *seq_binary(onag_context *ctx, sequence_kind kind, const onag_sequence *s,
                                const onag_sequence *t)
{
    return operation_new(ctx, (onag_sequence){.kind = kind, .operand = s, .second = t});
}

const onag_sequence *seq_partial(onag_context *ctx, sequence_kind kind, const onag_sequence *body,
                                 const onag_sequence *from, const onag_sequence *to)
{
    if (!failed(ctx) && body->variables > 1) {
        fail(ctx, ONAG_UNSUPPORTED, "%s is repeated, so it cannot depend on the index outside",
             seq_brief(ctx, body));
    }
    return operation_new(ctx, (onag_sequence){.kind = kind,
                                              .operand = from,
                                              .second = to,
                                              .body = seq_over(ctx, body, NULL, NULL)});
}

const onag_sequence *seq_iterate(onag_context *ctx, const onag_sequence *body,
                                 const onag_sequence *start, const onag_sequence *count)
{
    return seq_partial(ctx, SEQUENCE_ITERATE, body, start, count);
}

const onag_sequence *seq_veblen_of(onag_context *ctx, const onag_sequence *const *arguments,
                                   size_t count)
{
    if (count == 0) {
        fail(ctx, ONAG_DOMAIN, "Veblen's function needs an argument");
        return NULL;
    }
    for (; count > 2 && seq_is_constant(*arguments) && num_is_zero((*arguments)->number); count--) {
        arguments++;
    }
    const onag_sequence *last = arguments[count - 1];
    if (count <= 2) {
        return seq_binary(ctx, SEQUENCE_VEBLEN, count == 2 ? *arguments : seq_long(ctx, 0), last);
    }
    unsigned place = 0;
    while (place + 2 < count && seq_is_constant(arguments[place])) {
        place++;
    }
    object_list *levels = list_new(ctx);
    for (size_t i = 0; i + 1 < count && !failed(ctx); i++) {
        if (i != place && !seq_is_constant(arguments[i])) {
            fail(ctx, ONAG_UNSUPPORTED,
                 "only the last argument of veblen and one other may depend on an index");
        } else if (i != place) {
            list_push(ctx, levels, num_to_ordinal(ctx, arguments[i]->number));
        }
    }
    return operation_new(ctx, (onag_sequence){.kind = SEQUENCE_VEBLEN,
                                              .operand = arguments[place],
                                              .second = last,
                                              .levels = levels,
                                              .variable = place});
}

const onag_sequence *seq_with_limit(onag_context *ctx, const onag_sequence *s,
                                    const onag_number *limit)
{
    if (failed(ctx) || s->kind != SEQUENCE_SUM) {
        return s;
    }
    onag_sequence parts = *s;
    parts.number = limit;
    return sequence_new(ctx, parts);
}

const onag_sequence *seq_with_operands(onag_context *ctx, const onag_sequence *s,
                                       const onag_sequence *operand, const onag_sequence *second)
{
    if (failed(ctx)) {
        return NULL;
    }
    return operation_new(ctx, (onag_sequence){.kind = s->kind,
                                              .operand = operand,
                                              .second = second,
                                              .body = s->body,
                                              .number = s->number,
                                              .levels = s->levels,
                                              .variable = s->variable});
}

const onag_sequence *seq_substitute(onag_context *ctx, const onag_sequence *s, unsigned variable,
                                    const onag_sequence *t)
{
    if (!stack_check(ctx) || s == NULL) {
        return NULL;
    }
    if (!seq_has_variable(s, variable)) {
        return s->first == NULL && s->last == NULL ? s : seq_over(ctx, s, NULL, NULL);
    }
    if (s->kind == SEQUENCE_TOWER) {
        return seq_iterate(ctx, seq_omega_power(ctx, seq_index(ctx)), seq_constant(ctx, s->number),
                           t);
    }
    if (s->kind == SEQUENCE_INDEX) {
        return t;
    }
    const onag_sequence *operand = seq_substitute(ctx, s->operand, variable, t);
    return seq_with_operands(ctx, s, operand, seq_substitute(ctx, s->second, variable, t));
}

const onag_sequence *seq_shifted(onag_context *ctx, const onag_sequence *s, long steps)
{
    return seq_substitute(ctx, s, 0, seq_plus(ctx, seq_index(ctx), seq_long(ctx, steps)));
}

const onag_sequence *seq_exp(onag_context *ctx, const onag_sequence *s)
{
    return seq_binary(ctx, SEQUENCE_POW, seq_constant(ctx, num_exp(ctx, num_one(ctx))), s);
}

const onag_sequence *seq_exponential_power(onag_context *ctx, const onag_sequence *s,
                                           const onag_sequence *t)
{
    if (seq_is_constant(s) && seq_is_constant(t)) {
        const onag_sequence *power = seq_constant(ctx, num_pow(ctx, s->number, t->number));
        return seq_over(ctx, power, inner_end(ctx, UP, s->first, t->first),
                        inner_end(ctx, DOWN, s->last, t->last));
    }
    if (seq_is_real(s) || seq_is_real(t)) {
        return seq_binary(ctx, SEQUENCE_POW, s, t);
    }
    return seq_exp(ctx, seq_binary(ctx, SEQUENCE_MUL, t, seq_unary(ctx, SEQUENCE_LOG, s)));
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

const onag_sequence *seq_part(onag_context *ctx, const onag_sequence *s, const onag_sequence *part)
{
    return failed(ctx) || seq_is_constant(part) ? part : seq_over(ctx, part, s->first, s->last);
}

const onag_sequence *seq_variable_in(const onag_sequence *s, unsigned variable)
{
    while (s->operand != NULL) {
        s = seq_has_variable(s->operand, variable) ? s->operand : s->second;
    }
    return s;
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

static bool same_levels(const object_list *a, const object_list *b)
{
    bool is_same = a == b || (a != NULL && b != NULL && a->count == b->count);
    for (size_t i = 0; is_same && a != b && i < a->count; i++) {
        is_same = ord_compare(a->items[i], b->items[i]) == 0;
    }
    return is_same;
}

bool seq_same_term(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    return s == t ||
           (stack_check(ctx) && s->kind == t->kind && s->size == t->size &&
            s->variable == t->variable && same_levels(s->levels, t->levels) &&
            same_or_absent(ctx, s->number, t->number) &&
            seq_same_term(ctx, s->operand, t->operand) &&
            seq_same_term(ctx, s->second, t->second) && seq_same_term(ctx, s->body, t->body));
}

bool seq_identical(onag_context *ctx, const onag_sequence *s, const onag_sequence *t)
{
    return seq_same_term(ctx, s, t) &&
           (seq_is_constant(s) || (num_equal(ctx, seq_first(ctx, s), seq_first(ctx, t)) &&
                                   same_or_absent(ctx, s->last, t->last)));
}
