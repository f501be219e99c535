#include "calc/value/compare.h"

#include "base/budget.h"
#include "base/table.h"
#include "calc/value/kind.h"

/* ---- The order of games ---- */

static bool offer(onag_context *ctx, onag_relation *out, value a, value b)
{
    const kind_operations *first = kind_of(a);
    const kind_operations *second = kind_of(b);
    return (first->relate != NULL && !failed(ctx) && first->relate(ctx, out, a, b)) ||
           (second != first && second->relate != NULL && !failed(ctx) &&
            second->relate(ctx, out, a, b));
}

static void refuse_comparison(onag_context *ctx, value a, value b)
{
    const bool has_meaning =
        is_symbolic(a) || is_symbolic(b) || (stands_for_game(a) && stands_for_game(b));
    fail(ctx, has_meaning ? ONAG_UNSUPPORTED : ONAG_DOMAIN, "cannot %s %s with %s",
         a.kind == b.kind ? "order" : "compare", value_kind_name(a), value_kind_name(b));
}

static bool has_plain(value v)
{
    return kind_of(v)->plain != NULL;
}

onag_relation relate(onag_context *ctx, value a, value b)
{
    onag_relation relation = ONAG_CONFUSED;
    if ((has_plain(a) || has_plain(b)) && offer(ctx, &relation, a, b)) {
        return relation;
    }
    a = value_plain(ctx, a);
    b = value_plain(ctx, b);
    if (!offer(ctx, &relation, a, b) &&
        value_require(ctx, stands_for_game(a), a, "a number or a game") &&
        value_require(ctx, stands_for_game(b), b, "a number or a game")) {
        refuse_comparison(ctx, a, b);
    }
    return relation;
}

unsigned accepted_relations(operation op)
{
    enum {
        LESS = 1U << ONAG_LESS,
        EQUAL = 1U << ONAG_EQUAL,
        GREATER = 1U << ONAG_GREATER,
        CONFUSED = 1U << ONAG_CONFUSED
    };
    static const unsigned accepted[] = {[OP_EQUAL] = EQUAL,
                                        [OP_UNEQUAL] = LESS | GREATER | CONFUSED,
                                        [OP_LESS] = LESS,
                                        [OP_LESS_EQUAL] = LESS | EQUAL,
                                        [OP_GREATER] = GREATER,
                                        [OP_GREATER_EQUAL] = GREATER | EQUAL,
                                        [OP_CONFUSED] = CONFUSED,
                                        [OP_LESS_CONFUSED] = LESS | CONFUSED,
                                        [OP_GREATER_CONFUSED] = GREATER | CONFUSED};
    return accepted[op];
}

/* Canonical values are equal only if they are the same, which is quicker to see than their order.
 */
static bool is_settled_by_total_order(value a, value b)
{
    if (stands_for_game(a) && stands_for_game(b)) {
        return kind_of(a)->order != NULL && kind_of(b)->order != NULL;
    }
    return a.kind == b.kind && (kind_of(a)->order != NULL || kind_of(a)->relate == NULL);
}

bool value_holds(onag_context *ctx, operation op, value a, value b)
{
    if (a.kind != b.kind || (op != OP_EQUAL && op != OP_UNEQUAL)) {
        a = value_meant(a);
        b = value_meant(b);
    }
    onag_relation relation = ONAG_CONFUSED;
    bool is_related = (has_plain(a) || has_plain(b)) && offer(ctx, &relation, a, b);
    if (!is_related && stands_for_game(a) == stands_for_game(b)) {
        a = value_plain(ctx, a);
        b = value_plain(ctx, b);
    }
    if (!is_related && (op == OP_EQUAL || op == OP_UNEQUAL) && is_settled_by_total_order(a, b)) {
        relation = relation_of_sign(total_order(ctx, a, b));
        is_related = true;
    }
    if (!is_related && !offer(ctx, &relation, a, b)) {
        refuse_comparison(ctx, a, b);
    }
    return !failed(ctx) && (accepted_relations(op) >> relation & 1U) != 0;
}

/* ---- The total order ---- */

/* Whether its kind alone shows that it differs from a value of another kind. */
static bool is_set_apart(value plain, value other)
{
    return !is_symbolic(plain) &&
           (kind_of(plain)->order != NULL || !stands_for_game(plain) || !stands_for_game(other));
}

int total_order(onag_context *ctx, value a, value b)
{
    a = value_plain(ctx, a);
    b = value_plain(ctx, b);
    const kind_operations *kind = kind_of(a);
    if (failed(ctx)) {
        return 0;
    }
    if (a.kind == b.kind && kind->order != NULL) {
        return kind->order(ctx, a, b);
    }
    if (a.kind == b.kind) {
        fail(ctx, kind->is_symbolic || kind->is_game ? ONAG_UNSUPPORTED : ONAG_DOMAIN,
             "cannot compare %s with another", kind->name);
    } else if (!is_set_apart(a, b) || !is_set_apart(b, a)) {
        refuse_comparison(ctx, a, b);
    }
    const int gap = kind->rank - kind_of(b)->rank;
    return gap != 0 ? gap : order_counts(a.kind, b.kind);
}

/* ---- Keys ---- */

static uint64_t hash_value(onag_context *ctx, value v)
{
    return kind_of(v)->hash != NULL ? kind_of(v)->hash(ctx, v) : v.handle + (uintptr_t)v.held;
}

uint64_t hash_values(onag_context *ctx, const value *values, size_t count)
{
    const size_t mark = pool_mark(ctx);
    uint64_t hash = count;
    for (size_t i = 0; i < count && stack_check(ctx); i++) {
        hash = hash_mix(hash + values[i].kind, hash_value(ctx, values[i]));
        pool_drain(ctx, mark);
    }
    return hash;
}

uint64_t digest_printed(onag_context *ctx, value v)
{
    text_buffer text = text_start(ctx);
    value_write(&text, v, ONAG_ASCII);
    const uint64_t digest = hash_bytes(text_string(&text), text.length);
    text_free(&text);
    return digest;
}

uint64_t value_digest(onag_context *ctx, value v)
{
    v = value_plain(ctx, v);
    const kind_operations *kind = kind_of(v);
    if (kind->digest != NULL) {
        return kind->digest(ctx, v);
    }
    if (kind->is_game && kind->order == NULL) {
        fail(ctx, ONAG_UNSUPPORTED, "%s has no hash, since it may equal a value of another kind",
             kind->name);
    }
    return v.kind;
}

bool are_provably_equal(onag_context *ctx, value a, value b)
{
    const bool is_equal = total_order(ctx, a, b) == 0 && !failed(ctx);
    (void)(recover(ctx, ONAG_UNDECIDED) || recover(ctx, ONAG_UNSUPPORTED) ||
           recover(ctx, ONAG_DOMAIN));
    return is_equal;
}

static bool is_copy(onag_context *ctx, value a, value b)
{
    return a.kind == b.kind && ((a.handle == b.handle && a.held == b.held) ||
                                (kind_of(a)->is_copy != NULL && kind_of(a)->is_copy(ctx, a, b)));
}

bool are_copies(onag_context *ctx, const value *first, const value *second, size_t count)
{
    size_t i = 0;
    while (i < count && stack_check(ctx) && is_copy(ctx, first[i], second[i])) {
        i++;
    }
    return i == count;
}
