#include "games/form/shape.h"

#include "base/sort.h"

/* Making a shape takes about as long as this many steps elsewhere. */
enum { STEPS_FOR_A_SHAPE = 4 };

/* A set of options: a record of shapes, in the order of their handles. */
typedef uint32_t side_id;

/* The record of a prime is its two sides and a filler; that of any other shape is its summands,
 * which make an even number of words. */
enum { PRIME_WORDS = 3 };

static game_span words_of(const form_task *task, uint32_t handle)
{
    return record_words(&task->store->shapes, handle);
}

static uint32_t intern_words(const form_task *task, game_span words)
{
    return record_intern(task->ctx, &task->store->shapes, words);
}

size_t shape_summand_count(const form_task *task, shape_id shape)
{
    return words_of(task, shape).count / 2;
}

summand shape_summand(const form_task *task, shape_id shape, size_t index)
{
    const game_span words = words_of(task, shape);
    if (words.count == PRIME_WORDS) {
        return (summand){shape, 1};
    }
    return (summand){words.items[2 * index], words.items[2 * index + 1]};
}

/* ---- Sums ---- */

static shape_id shape_zero(const form_task *task)
{
    const uint32_t nothing = 0;
    return intern_words(task, (game_span){&nothing, 0});
}

static void refuse_copies(form_task *task)
{
    task_refuse(task, "past the limit of 2^32 copies of one summand for unfolding a form");
}

/* x with `times` copies of y added or, if negative, taken away. NO_SHAPE, with no failure, if x
 * does not hold them. */
static shape_id shape_combine(form_task *task, shape_id x, int64_t times, shape_id y)
{
    const size_t x_count = shape_summand_count(task, x);
    const size_t y_count = shape_summand_count(task, y);
    if (!task_spend(task, 1 + (x_count + y_count) / 8)) {
        return NO_SHAPE;
    }
    const summand none = {UINT32_MAX, 0};
    game_vector words;
    vector_start(&words);
    int64_t copies = 0;
    for (size_t i = 0, j = 0; (i < x_count || j < y_count) && copies >= 0;) {
        const summand of_x = i < x_count ? shape_summand(task, x, i) : none;
        const summand of_y = j < y_count ? shape_summand(task, y, j) : none;
        const shape_id prime = of_x.prime < of_y.prime ? of_x.prime : of_y.prime;
        copies = 0;
        if (of_x.prime == prime) {
            copies += of_x.copies;
            i++;
        }
        if (of_y.prime == prime) {
            copies += times * of_y.copies;
            j++;
        }
        if (copies > UINT32_MAX) {
            refuse_copies(task);
        } else if (copies > 0) {
            vector_push(task->ctx, &words, prime);
            vector_push(task->ctx, &words, (uint32_t)copies);
        }
    }
    shape_id result = NO_SHAPE;
    if (copies >= 0 && !failed(task->ctx)) {
        const bool is_prime = words.count == 2 && words.items[1] == 1;
        result = is_prime ? words.items[0] : intern_words(task, vector_span(&words));
    }
    vector_free(task->ctx, &words);
    return result;
}

static shape_id shape_add(form_task *task, shape_id x, shape_id y)
{
    return shape_combine(task, x, 1, y);
}

static shape_id shape_without(form_task *task, shape_id x, shape_id y)
{
    return shape_combine(task, x, -1, y);
}

/* ---- Options ---- */

static int compare_handles(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

/* Frees the vector. */
static side_id side_finish(const form_task *task, game_vector *options)
{
    sort_items(task->ctx, options->items, options->count, sizeof(shape_id), compare_handles);
    size_t distinct = 0;
    for (size_t i = 0; i < options->count; i++) {
        if (distinct == 0 || options->items[i] != options->items[distinct - 1]) {
            options->items[distinct++] = options->items[i];
        }
    }
    const side_id side = intern_words(task, (game_span){options->items, distinct});
    vector_free(task->ctx, options);
    return side;
}

/* A move in a sum is a move in one of its primes. */
static side_id shape_side(form_task *task, shape_id shape, onag_player player)
{
    const game_span words = words_of(task, shape);
    if (words.count == PRIME_WORDS) {
        return words.items[player];
    }
    const side_id known = task_recall(task, MEMO_SHAPE_SIDE, shape, player);
    if (known != 0) {
        return known;
    }
    game_vector options;
    vector_start(&options);
    for (size_t i = 0; i < words.count / 2 && task_spend(task, 1); i++) {
        const shape_id prime = shape_summand(task, shape, i).prime;
        const shape_id rest = shape_without(task, shape, prime);
        const game_span moves = shape_options(task, prime, player);
        for (size_t j = 0; j < moves.count; j++) {
            vector_push(task->ctx, &options, shape_add(task, rest, moves.items[j]));
        }
    }
    return task_remember(task, MEMO_SHAPE_SIDE, shape, player, side_finish(task, &options));
}

game_span shape_options(form_task *task, shape_id shape, onag_player player)
{
    return words_of(task, shape_side(task, shape, player));
}

option_pairs shape_pairs(form_task *task, shape_id x, shape_id y, onag_player player)
{
    return (option_pairs){
        .x = {shape_options(task, x, ONAG_LEFT), shape_options(task, x, ONAG_RIGHT)},
        .y = {shape_options(task, y, ONAG_LEFT), shape_options(task, y, ONAG_RIGHT)},
        .player = player,
    };
}

/* ---- From options to primes ---- */

static shape_id latest_prime(const form_task *task, const side_id sides[2])
{
    shape_id latest = NO_SHAPE;
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const game_span options = words_of(task, sides[player]);
        for (size_t i = 0; i < options.count; i++) {
            const size_t count = shape_summand_count(task, options.items[i]);
            const shape_id prime =
                count == 0 ? NO_SHAPE : shape_summand(task, options.items[i], count - 1).prime;
            latest = prime > latest ? prime : latest;
        }
    }
    return latest;
}

/* Counting comes first, as it makes nothing: distinct moves in a sum reach distinct shapes. */
static bool has_side(form_task *task, shape_id shape, onag_player player, side_id side)
{
    size_t moves = 0;
    for (size_t i = 0; i < shape_summand_count(task, shape); i++) {
        moves += shape_options(task, shape_summand(task, shape, i).prime, player).count;
    }
    return moves == words_of(task, side).count && shape_side(task, shape, player) == side;
}

/* The sum of two or more primes that has these options, or NO_SHAPE.
 *
 * Each prime of such a sum survives in some option, and any other prime in an option is older than
 * one of them. So the latest prime p in the options is a summand. Fix an option p' of p: then one
 * of the options is the sum with p' for p, and putting p back gives the sum. */
static shape_id find_sum(form_task *task, const side_id sides[2])
{
    const shape_id prime = latest_prime(task, sides);
    if (prime == NO_SHAPE) {
        return NO_SHAPE;
    }
    const onag_player mover =
        shape_options(task, prime, ONAG_LEFT).count != 0 ? ONAG_LEFT : ONAG_RIGHT;
    const game_span moves = shape_options(task, prime, mover);
    const game_span options = words_of(task, sides[mover]);
    for (size_t i = 0; i < options.count && moves.count != 0; i++) {
        const shape_id rest = shape_without(task, options.items[i], moves.items[0]);
        const shape_id sum = rest == NO_SHAPE ? NO_SHAPE : shape_add(task, rest, prime);
        if (sum != NO_SHAPE && has_side(task, sum, ONAG_LEFT, sides[ONAG_LEFT]) &&
            has_side(task, sum, ONAG_RIGHT, sides[ONAG_RIGHT])) {
            return sum;
        }
    }
    return NO_SHAPE;
}

static shape_id shape_make(form_task *task, side_id left, side_id right)
{
    if (words_of(task, left).count == 0 && words_of(task, right).count == 0) {
        return shape_zero(task);
    }
    shape_id shape = task_recall(task, MEMO_SHAPE_OF_SIDES, left, right);
    if (shape != NO_SHAPE || !task_spend(task, STEPS_FOR_A_SHAPE)) {
        return shape;
    }
    const uint32_t prime[PRIME_WORDS] = {[ONAG_LEFT] = left, [ONAG_RIGHT] = right};
    shape = find_sum(task, prime);
    if (shape == NO_SHAPE) {
        shape = intern_words(task, (game_span){prime, PRIME_WORDS});
    }
    return task_remember(task, MEMO_SHAPE_OF_SIDES, left, right, shape);
}

typedef shape_id shape_fn(form_task *task, uint32_t handle);

static side_id side_of_each(form_task *task, game_span handles, shape_fn *shape_of)
{
    game_vector options;
    vector_start(&options);
    for (size_t i = 0; i < handles.count && task_spend(task, 1); i++) {
        vector_push(task->ctx, &options, shape_of(task, handles.items[i]));
    }
    return side_finish(task, &options);
}

static shape_id shape_of_each(form_task *task, game_span left, game_span right, shape_fn *shape_of)
{
    const side_id left_side = side_of_each(task, left, shape_of);
    return shape_make(task, left_side, side_of_each(task, right, shape_of));
}

/* ---- Negatives and products ---- */

static shape_id shape_neg(form_task *task, shape_id shape);

static shape_id prime_neg(form_task *task, shape_id prime)
{
    const shape_id known = task_recall(task, MEMO_SHAPE_NEGATIVE, prime, 0);
    if (known != NO_SHAPE) {
        return known;
    }
    const shape_id negative = shape_of_each(task, shape_options(task, prime, ONAG_RIGHT),
                                            shape_options(task, prime, ONAG_LEFT), shape_neg);
    return task_remember(task, MEMO_SHAPE_NEGATIVE, prime, 0, negative);
}

static shape_id shape_neg(form_task *task, shape_id shape)
{
    shape_id negative = shape_zero(task);
    for (size_t i = 0; i < shape_summand_count(task, shape); i++) {
        const summand part = shape_summand(task, shape, i);
        negative = shape_combine(task, negative, part.copies, prime_neg(task, part.prime));
    }
    return negative;
}

static shape_id shape_mul(form_task *task, shape_id x, shape_id y);

static side_id side_of_product(form_task *task, shape_id x, shape_id y, onag_player player)
{
    game_vector options;
    vector_start(&options);
    option_pairs pairs = shape_pairs(task, x, y, player);
    shape_id x_option = NO_SHAPE;
    shape_id y_option = NO_SHAPE;
    while (task_spend(task, STEPS_FOR_A_SHAPE) && next_pair(&pairs, &x_option, &y_option)) {
        const shape_id both_moved = shape_neg(task, shape_mul(task, x_option, y_option));
        const shape_id one_moved =
            shape_add(task, shape_mul(task, x_option, y), shape_mul(task, x, y_option));
        vector_push(task->ctx, &options, shape_add(task, one_moved, both_moved));
    }
    return side_finish(task, &options);
}

static shape_id shape_mul(form_task *task, shape_id x, shape_id y)
{
    const shape_id known = task_recall(task, MEMO_SHAPE_PRODUCT, x, y);
    if (known != NO_SHAPE) {
        return known;
    }
    const side_id left = side_of_product(task, x, y, ONAG_LEFT);
    const side_id right = side_of_product(task, x, y, ONAG_RIGHT);
    return task_remember(task, MEMO_SHAPE_PRODUCT, x, y, shape_make(task, left, right));
}

/* ---- The shape of a form ---- */

static shape_id shape_of_game(form_task *task, game_id g)
{
    return form_shape(task, form_canonical(g));
}

/* The canonical form of a whole number n is identical to 1 + 1 + ... + 1. */
static shape_id unfold_canonical(form_task *task, game_id g)
{
    onag_context *ctx = task->ctx;
    if (game_is(ctx, g, ONAG_GAME_INTEGER)) {
        mpz_t view;
        const mpz_srcptr n = game_numerator(ctx, view, g);
        if (mpz_cmpabs_ui(n, UINT32_MAX) > 0) {
            refuse_copies(task);
            return NO_SHAPE;
        }
        if (mpz_cmpabs_ui(n, 1) > 0) {
            const shape_id unit = shape_of_game(task, game_integer(ctx, mpz_sgn(n)));
            return shape_combine(task, shape_zero(task), (int64_t)mpz_get_ui(n), unit);
        }
    }
    return shape_of_each(task, game_options(ctx, g, ONAG_LEFT), game_options(ctx, g, ONAG_RIGHT),
                         shape_of_game);
}

static shape_id unfold(form_task *task, form_view view)
{
    switch (view.kind) {
    case FORM_CANONICAL:
        return unfold_canonical(task, view.game);
    case FORM_BRACES:
        return shape_of_each(task, view.written[ONAG_LEFT], view.written[ONAG_RIGHT], form_shape);
    case FORM_NEGATIVE:
        return shape_neg(task, form_shape(task, view.x));
    case FORM_SUM:
        return shape_add(task, form_shape(task, view.x), form_shape(task, view.y));
    default:
        return shape_mul(task, form_shape(task, view.x), form_shape(task, view.y));
    }
}

shape_id form_shape(form_task *task, form_id form)
{
    const shape_id known = task_recall(task, MEMO_SHAPE, form, 0);
    if (known != NO_SHAPE || !task_spend(task, 1)) {
        return known;
    }
    return task_remember(task, MEMO_SHAPE, form, 0, unfold(task, form_look(task, form)));
}
