#include "calc/eval/braces.h"

#include "base/budget.h"
#include "calc/eval/dots.h"
#include "calc/eval/free_index.h"
#include "calc/eval/typical.h"

/* ---- Reading a side ---- */

static void splice(onag_context *ctx, value_list *options, value v)
{
    if (v.kind != VALUE_LIST) {
        value_list_push(ctx, options, value_meant(v));
        return;
    }
    for (size_t i = 0; i < list_length(v) && stack_check(ctx); i++) {
        splice(ctx, options, list_item(ctx, v, i));
    }
}

static void read_option(evaluator *ev, value_list *options, const node *item)
{
    onag_context *ctx = ev->ctx;
    const size_t mark = pool_mark(ctx);
    const value v = value_meant(evaluate(ev, item));
    if (is_symbolic(v) && !can_be_option(v)) {
        fail_at(ev, item, ONAG_UNSUPPORTED, "braces inside %s cannot depend on its index",
                value_kind_name(v));
    } else if (!can_be_option(v) && v.kind != VALUE_LIST) {
        fail_at(ev, item, ONAG_DOMAIN, "an option is a number or a game, not %s",
                value_kind_name(v));
    }
    if (v.kind == VALUE_LIST && item->kind == NODE_SUM) {
        add_note(ev,
                 "%s joins lists, as a comma would; the sums of their items are "
                 "[a + b for a in A for b in B]",
                 node_quote(ctx, item));
    }
    splice(ctx, options, v);
    pool_drain(ctx, mark);
}

static void read_item(evaluator *ev, value_list *options, object_list *sequences, const node *item)
{
    value constant = NO_VALUE;
    if (item->kind != NODE_FOR) {
        read_option(ev, options, item);
    } else if (!list_push(ev->ctx, sequences, evaluate_from_where_defined(ev, &constant, item))) {
        value_list_push(ev->ctx, options, constant);
    }
}

/* An unknown name is a syntax error, so only after one is the item searched for free indices. */
static void read_open_item(evaluator *ev, value_list *options, object_list *sequences,
                           const node *item)
{
    read_item(ev, options, sequences, item);
    if (pending_status(ev->ctx) == ONAG_SYNTAX && has_free_index(ev, item) &&
        withdraw(ev, ONAG_SYNTAX)) {
        read_item(ev, options, sequences, with_free_indices(ev, item));
    }
}

static bool is_dots(const node *side, size_t index)
{
    return index < side->count && side->children[index]->kind == NODE_ELLIPSIS;
}

static bool has_general_term(evaluator *ev, const node *side, size_t dots)
{
    return is_dots(side, dots + 2) && side->children[dots + 1]->kind != NODE_FOR &&
           node_mentions(ev->ctx, side->children[dots + 1], intern(ev, "n"));
}

/* Reads each ellipsis, and keeps as options the values that none of their sequences includes. */
static void read_all_dots(evaluator *ev, value_list *options, object_list *sequences,
                          const value_list *values, const ellipsis *placed, size_t count)
{
    onag_context *ctx = ev->ctx;
    bool *is_included = pool_array(ctx, values->count, sizeof(bool));
    size_t from = 0;
    for (size_t i = 0; i < count && !failed(ctx); i++) {
        const size_t position = placed[i].position;
        const size_t until = i + 1 < count ? placed[i + 1].position : values->count;
        ellipsis dots = placed[i];
        dots.before = position - from;
        dots.after = until - position;
        if (!read_nimbers(ev, options, &dots) &&
            !list_push(ctx, sequences, read_ellipsis(ev, &dots))) {
            return;
        }
        for (size_t k = position - dots.before; k < position + dots.after; k++) {
            is_included[k] = true;
        }
        /* The term that ends a run starts the next only where that would be too short without. */
        from = position + (dots.after == 1 && until - position > 2);
    }
    for (size_t k = 0; k < values->count && !failed(ctx); k++) {
        if (!is_included[k]) {
            value_list_push(ctx, options, values->items[k]);
        }
    }
}

/* Items with dots among them, from `first` up to the next `for`, whose index is returned. */
static size_t read_stretch(evaluator *ev, value_list *options, object_list *sequences,
                           const node *side, onag_player player, size_t first)
{
    size_t end = first;
    size_t count = 0;
    for (; end < side->count && side->children[end]->kind != NODE_FOR; end++) {
        count += is_dots(side, end);
    }
    value_list *values = count > 0 ? value_list_new(ev->ctx) : options;
    ellipsis *placed = count > 0 ? pool_array(ev->ctx, count, sizeof *placed) : NULL;
    const node **written = count > 0 ? pool_array(ev->ctx, end - first, sizeof(node *)) : NULL;
    count = 0;
    for (size_t i = first; i < end && !failed(ev->ctx); i++) {
        if (placed == NULL || !is_dots(side, i)) {
            const size_t place = values->count;
            read_each_choice(ev,
                             &(side_reader){player, values, sequences,
                                            placed != NULL ? read_item : read_open_item},
                             side->children[i]);
            written = values->count == place + 1 ? written : NULL;
            if (written != NULL) {
                written[place] = side->children[i];
            }
            continue;
        }
        placed[count] =
            (ellipsis){.dots = side->children[i], .values = values, .position = values->count};
        if (has_general_term(ev, side, i)) {
            placed[count].general_term = side->children[i + 1];
            i += 2;
        }
        count++;
    }
    for (size_t i = 0; i < count; i++) {
        placed[i].written = written;
    }
    if (count > 0) {
        read_all_dots(ev, options, sequences, values, placed, count);
    }
    return end;
}

static void read_side(evaluator *ev, braces *written, onag_player player, const node *side)
{
    value_list *options = written->options[player] = value_list_new(ev->ctx);
    object_list *sequences = written->sequences[player] = list_new(ev->ctx);
    for (size_t i = 0; i < side->count && !failed(ev->ctx);) {
        if (side->children[i]->kind == NODE_FOR) {
            read_each_choice(ev, &(side_reader){player, options, sequences, read_open_item},
                             side->children[i++]);
        } else {
            i = read_stretch(ev, options, sequences, side, player, i);
        }
    }
}

static void mirror_left(evaluator *ev, braces *written)
{
    onag_context *ctx = ev->ctx;
    written->options[ONAG_RIGHT] = value_list_new(ctx);
    written->sequences[ONAG_RIGHT] = list_new(ctx);
    for (size_t i = 0; !failed(ctx) && i < written->options[ONAG_LEFT]->count; i++) {
        /* A switch is its own negative, so a pass mirrors to a pass. */
        const value option = written->options[ONAG_LEFT]->items[i];
        value_list_push(ctx, written->options[ONAG_RIGHT],
                        option.kind == VALUE_PASS ? option : negate(ev, option));
    }
    for (size_t i = 0; !failed(ctx) && i < written->sequences[ONAG_LEFT]->count; i++) {
        onag_sequence *s = NULL;
        const onag_status status =
            onag_sequence_neg(ctx, &s, written->sequences[ONAG_LEFT]->items[i]);
        list_push(ctx, written->sequences[ONAG_RIGHT], take_sequence(ctx, status, &s));
    }
}

braces read_braces(evaluator *ev, const node *tree)
{
    braces written = {{NULL, NULL}, {NULL, NULL}};
    if (tree->kind == NODE_SWITCH) {
        read_side(ev, &written, ONAG_LEFT, tree);
        mirror_left(ev, &written);
    } else if (tree->kind == NODE_SIDE) {
        read_side(ev, &written, ONAG_LEFT, tree);
        written.options[ONAG_RIGHT] = value_list_new(ev->ctx);
        written.sequences[ONAG_RIGHT] = list_new(ev->ctx);
    } else {
        read_side(ev, &written, ONAG_LEFT, tree->children[0]);
        read_side(ev, &written, ONAG_RIGHT, tree->children[1]);
    }
    return written;
}

/* ---- What braces make ---- */

static value cut_of(onag_context *ctx, object_list *const sequences[2])
{
    if (failed(ctx)) {
        return NO_VALUE;
    }
    onag_cut *cut = NULL;
    const onag_status status = onag_cut_make(
        ctx, &cut, (const onag_sequence *const *)sequences[0]->items, sequences[0]->count,
        (const onag_sequence *const *)sequences[1]->items, sequences[1]->count);
    return take_cut(ctx, status, &cut);
}

static bool has_sequences(const braces *written)
{
    return written->sequences[ONAG_LEFT]->count + written->sequences[ONAG_RIGHT]->count > 0;
}

static bool are_finite(const object_list *sequences)
{
    mpz_t first;
    mpz_t last;
    mpz_inits(first, last, NULL);
    bool all_end = true;
    for (size_t i = 0; i < sequences->count; i++) {
        all_end = all_end && onag_sequence_range(sequences->items[i], first, last);
    }
    mpz_clears(first, last, NULL);
    return all_end;
}

bool list_finite_runs(evaluator *ev, braces *written)
{
    onag_context *ctx = ev->ctx;
    if (failed(ctx) || !are_finite(written->sequences[0]) || !are_finite(written->sequences[1])) {
        return false;
    }
    const value runs = has_sequences(written) ? cut_of(ctx, written->sequences) : NO_VALUE;
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT && runs.kind == VALUE_CUT; side++) {
        onag_number_list *elements = NULL;
        splice(ctx, written->options[side],
               take_numbers(ctx, onag_cut_options(ctx, &elements, runs.cut, side), &elements));
        list_truncate(ctx, written->sequences[side], 0);
    }
    return !failed(ctx);
}

value braces_cut(evaluator *ev, const braces *written)
{
    onag_context *ctx = ev->ctx;
    object_list *const items[2] = {list_new(ctx), list_new(ctx)};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; !failed(ctx) && i < written->options[side]->count; i++) {
            list_push(ctx, items[side], constant_sequence(ctx, written->options[side]->items[i]));
        }
        for (size_t i = 0; !failed(ctx) && i < written->sequences[side]->count; i++) {
            list_push(ctx, items[side], written->sequences[side]->items[i]);
        }
    }
    return cut_of(ctx, items);
}

static value braces_value(onag_context *ctx, const braces *written)
{
    return value_from_options(ctx, written->options[ONAG_LEFT], written->options[ONAG_RIGHT],
                              has_sequences(written) ? cut_of(ctx, written->sequences).cut : NULL);
}

value evaluate_braces(evaluator *ev, const node *tree)
{
    onag_context *ctx = ev->ctx;
    const size_t mark = pool_mark(ctx);
    const braces written = read_braces(ev, tree);
    return value_keep(ctx, mark, failed(ctx) ? NO_VALUE : braces_value(ctx, &written));
}
