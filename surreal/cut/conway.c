/* Conway's definitions of -x, x + y and x*y, applied once to cuts of sequences. */
#include "surreal/cut/cut.h"

#include "surreal/cut/outline.h"

static onag_cut *derived(onag_cut *cut, cut_origin origin, const onag_cut *x, const onag_cut *y)
{
    if (cut != NULL) {
        cut->origin = origin;
        cut->operands[0] = object_retain(x);
        cut->operands[1] = object_retain(y);
        cut->is_abridged = x->is_abridged || (y != NULL && y->is_abridged);
    }
    return cut;
}

static const onag_sequence *value_of(onag_context *ctx, const onag_cut *x)
{
    return seq_constant(ctx, cut_value(ctx, x));
}

/* The bound of an item of a side, after it is multiplied by a sign and a number is added. Any item
 * but the extreme one stays short of that, so it needs none. */
static bound moved_bound(onag_context *ctx, const cut_side *from, size_t index, int sign,
                         const onag_number *by, int direction)
{
    if (from->items->items[index] != from->extreme) {
        return (bound){.gap = gap_end(ctx, -direction)};
    }
    const gap *ends[] = {from->bound.gap, from->bound.reached};
    for (size_t i = 0; i < 2 && ends[i] != NULL; i++) {
        ends[i] = gap_add(ctx, sign < 0 ? gap_neg(ctx, ends[i]) : ends[i], by);
    }
    return (bound){.gap = ends[0], .index = from->bound.index, .reached = ends[1]};
}

/* -x = {-xR | -xL} */
onag_status onag_cut_neg(onag_context *ctx, onag_cut **out, const onag_cut *x)
{
    RETURN_IF_NULL(ctx, out, x);
    const size_t mark = pool_mark(ctx);
    onag_cut *negative = derived(cut_empty(ctx), CUT_NEGATIVE, x, NULL);
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        const cut_side *from = &x->sides[opponent(side)];
        for (size_t i = 0; !failed(ctx) && i < from->items->count; i++) {
            cut_push(ctx, negative, side, seq_negated(ctx, from->items->items[i]),
                     moved_bound(ctx, from, i, -1, num_zero(ctx), inwards(side)));
        }
    }
    return finish_object(ctx, mark, out, negative);
}

/* x + y = {xL + y, x + yL | xR + y, x + yR} */
onag_status onag_cut_add(onag_context *ctx, onag_cut **out, const onag_cut *x, const onag_cut *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    const size_t mark = pool_mark(ctx);
    onag_cut *sum = derived(cut_empty(ctx), CUT_SUM, x, y);
    const onag_sequence *const values[] = {value_of(ctx, x), value_of(ctx, y)};
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        for (size_t varied = 0; varied < 2 && !failed(ctx); varied++) {
            const cut_side *from = &(varied == 0 ? x : y)->sides[side];
            for (size_t i = 0; !failed(ctx) && i < from->items->count; i++) {
                const onag_sequence *summands[] = {values[0], values[1]};
                summands[varied] = from->items->items[i];
                cut_push(ctx, sum, side, seq_plus(ctx, summands[0], summands[1]),
                         moved_bound(ctx, from, i, 1, values[1 - varied]->number, inwards(side)));
            }
        }
    }
    return finish_object(ctx, mark, out, sum);
}

const onag_sequence *cut_reduced_side(onag_context *ctx, const onag_cut *cut, onag_player side)
{
    const cut_side *options = &cut->sides[side];
    if (options->extreme == NULL) {
        return NULL;
    }
    /* The options of a product are not reused, or repeated products would grow exponentially. */
    const onag_sequence *s = options->bound.is_plain && cut->origin == CUT_GIVEN
                                 ? options->extreme
                                 : seq_towards(ctx, options->bound.gap);
    s = recover(ctx, ONAG_UNSUPPORTED) ? options->extreme : s;
    return seq_is_constant(s) ? s : seq_over(ctx, s, seq_first(ctx, s), NULL);
}

/* The option is x*y - (x - x')*(y - y'), which nears x*y as x' nears x and y' nears y. Both reduced
 * sides tend to their bounds, so the options with a shared index are cofinal in the family. */
const onag_sequence *product_family(onag_context *ctx, const onag_cut *x, onag_player x_side,
                                    const onag_cut *y, onag_player y_side)
{
    if (x->sides[x_side].extreme == NULL || y->sides[y_side].extreme == NULL) {
        return NULL;
    }
    const onag_sequence *x_option = cut_reduced_side(ctx, x, x_side);
    const onag_sequence *y_option = cut_reduced_side(ctx, y, y_side);
    const onag_sequence *sum = seq_plus(ctx, seq_times(ctx, x_option, value_of(ctx, y)),
                                        seq_times(ctx, value_of(ctx, x), y_option));
    const onag_sequence *family = seq_minus(ctx, sum, seq_times(ctx, x_option, y_option));
    if (failed(ctx) || family->has_tower) {
        return family;
    }
    const onag_sequence *collected = seq_multiplied_out(ctx, family);
    return recover(ctx, ONAG_UNSUPPORTED) ? family : collected;
}

static bool is_reduced(onag_context *ctx, const onag_cut *cut, onag_player side)
{
    const onag_sequence *reduced = cut_reduced_side(ctx, cut, side);
    return onag_cut_count(cut, side) == 1 &&
           seq_identical(ctx, onag_cut_get(cut, side, 0), reduced);
}

/* Whether the family has an option for each pair x', y' of the operands' own options. */
static bool is_whole_family(onag_context *ctx, const onag_cut *x, onag_player x_side,
                            const onag_cut *y, onag_player y_side)
{
    const onag_sequence *x_option = x->sides[x_side].extreme;
    const onag_sequence *y_option = y->sides[y_side].extreme;
    return x_option == NULL || y_option == NULL ||
           ((seq_is_constant(x_option) || seq_is_constant(y_option)) &&
            is_reduced(ctx, x, x_side) && is_reduced(ctx, y, y_side));
}

/* Left's options come from options on the same side, and Right's from opposite sides. */
onag_status onag_cut_mul(onag_context *ctx, onag_cut **out, const onag_cut *x, const onag_cut *y)
{
    RETURN_IF_NULL(ctx, out, x, y);
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    onag_cut *product = derived(cut_empty(ctx), CUT_PRODUCT, x, y);
    const outline factors[] = {outline_of(ctx, x), outline_of(ctx, y)};
    bool is_whole = true;
    for (onag_player x_side = ONAG_LEFT; x_side <= ONAG_RIGHT; x_side++) {
        for (onag_player y_side = ONAG_LEFT; y_side <= ONAG_RIGHT; y_side++) {
            const onag_sequence *family = product_family(ctx, x, x_side, y, y_side);
            if (family != NULL) {
                const gap *end = family_end(ctx, factors[0], x_side, factors[1], y_side);
                cut_push(ctx, product, x_side == y_side ? ONAG_LEFT : ONAG_RIGHT, family,
                         (bound){.gap = end});
            }
            is_whole = is_whole && is_whole_family(ctx, x, x_side, y, y_side);
        }
    }
    if (product != NULL) {
        product->is_abridged |= !is_whole;
    }
    return finish_object(ctx, mark, out, product);
}
