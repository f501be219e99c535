/* The theory of short games, carried over to x + G by the number translation theorem: nobody moves
 * in x while G is not a number. */
#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/game/mixed.h"

/* A value as a number that is zero or not dyadic, plus a short game. */
typedef struct split {
    const onag_number *number;
    onag_game game;
} split;

static split split_of(onag_context *ctx, const onag_mixed *m)
{
    return m->is_number && is_dyadic_number(ctx, m->number)
               ? (split){num_zero(ctx), dyadic_as_game(ctx, m->number)}
               : (split){m->number, m->game};
}

static bool is_short(onag_context *ctx, const onag_mixed *m)
{
    return is_dyadic_number(ctx, m->number);
}

static bool has_class(onag_context *ctx, onag_game g, onag_game_class wanted)
{
    bool is_member = false;
    return succeeded(ctx, onag_game_is(ctx, &is_member, g, wanted)) && is_member;
}

/* The game part, for what adding a number does not change unless the game is a number itself. */
static onag_game game_part(onag_context *ctx, const onag_mixed *m, bool must_be_short)
{
    if ((must_be_short || m->is_number) && !is_short(ctx, m)) {
        fail(ctx, ONAG_UNSUPPORTED, "%s is not a short game, and this is worked out only for those",
             m->is_number ? num_brief(ctx, m->number) : "a game with a stop that is not dyadic");
    }
    return split_of(ctx, m).game;
}

/* Ends a public function with x plus the game that an operation has just left in `parts`. */
static onag_status finish_split(onag_context *ctx, size_t mark, onag_mixed **out,
                                onag_status status, const split *parts)
{
    succeeded(ctx, status);
    return finish_object(ctx, mark, out, mixed_new(ctx, parts->number, parts->game));
}

static onag_status finish_number(onag_context *ctx, size_t mark, onag_number **out,
                                 onag_status status, const split *parts)
{
    succeeded(ctx, status);
    const onag_number *sum = num_add(ctx, parts->number, game_as_number(ctx, parts->game));
    return finish_object(ctx, mark, out, num_settle(ctx, sum));
}

/* ---- Products ---- */

static const ordinal *heap_of(onag_context *ctx, onag_game nimber)
{
    mpq_t number;
    mpz_t ups;
    mpz_t heap;
    mpq_init(number);
    mpz_inits(ups, heap, NULL);
    onag_ordinal *size = NULL;
    succeeded(ctx, onag_game_to_parts(ctx, number, ups, heap, nimber));
    succeeded(ctx, onag_ordinal_from_mpz(ctx, &size, heap));
    mpz_clears(ups, heap, NULL);
    mpq_clear(number);
    return pool_adopt(ctx, size);
}

static const onag_mixed *nimber_product(onag_context *ctx, onag_game g, onag_game h)
{
    const ordinal *size = ord_nim_mul(ctx, heap_of(ctx, g), heap_of(ctx, h));
    mpq_t zero;
    mpz_t heap;
    mpq_init(zero);
    mpz_init(heap);
    if (size != NULL) {
        succeeded(ctx, onag_ordinal_to_mpz(ctx, heap, size));
        succeeded(ctx, onag_game_from_parts(ctx, &g, zero, mpq_numref(zero), heap));
    }
    mpz_clear(heap);
    mpq_clear(zero);
    return mixed_new(ctx, num_zero(ctx), g);
}

static const onag_mixed *multiple(onag_context *ctx, const onag_mixed *m, const onag_number *count)
{
    mpz_t n;
    mpz_init(n);
    onag_game g = {0};
    succeeded(ctx, onag_number_to_mpz(ctx, n, count));
    succeeded(ctx, onag_game_mul_mpz(ctx, &g, m->game, n));
    mpz_clear(n);
    return mixed_new(ctx, num_mul(ctx, m->number, count), g);
}

static bool is_in(onag_context *ctx, const onag_mixed *m, onag_game_class kind)
{
    bool is_small = false;
    switch (kind) {
    case ONAG_GAME_INTEGER:
    case ONAG_GAME_NIMBER:
    case ONAG_GAME_ALL_SMALL:
    case ONAG_GAME_SWITCH:
        return is_short(ctx, m) && has_class(ctx, split_of(ctx, m).game, kind);
    case ONAG_GAME_INFINITESIMAL:
        return has_class(ctx, m->game, kind) &&
               succeeded(ctx, onag_number_is(ctx, &is_small, m->number, ONAG_INFINITESIMAL)) &&
               is_small;
    default:
        return has_class(ctx, split_of(ctx, m).game, kind);
    }
}

/* Conway's product respects equality only on numbers and on impartial games. */
static const onag_mixed *product(onag_context *ctx, const onag_mixed *a, const onag_mixed *b)
{
    if (a->is_number && b->is_number) {
        return mixed_new(ctx, num_mul(ctx, a->number, b->number), a->game);
    }
    if (is_in(ctx, a, ONAG_GAME_INTEGER) || is_in(ctx, b, ONAG_GAME_INTEGER)) {
        return a->is_number ? multiple(ctx, b, a->number) : multiple(ctx, a, b->number);
    }
    if (is_in(ctx, a, ONAG_GAME_NIMBER) && is_in(ctx, b, ONAG_GAME_NIMBER)) {
        return nimber_product(ctx, a->game, b->game);
    }
    fail(ctx, ONAG_DOMAIN, "the product of these games depends on their forms");
    return NULL;
}

onag_status onag_mixed_mul(onag_context *ctx, onag_mixed **out, const onag_mixed *a,
                           const onag_mixed *b)
{
    RETURN_IF_NULL(ctx, out, a, b);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, product(ctx, a, b));
}

/* ---- Looking inside ---- */

onag_status onag_mixed_is(onag_context *ctx, bool *out, const onag_mixed *m, onag_game_class kind)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    const bool is_member = is_in(ctx, m, kind);
    if (!failed(ctx)) {
        *out = is_member;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}

static const object_list *options_of_number(onag_context *ctx, const onag_mixed *m,
                                            onag_player player)
{
    onag_cut *cut = NULL;
    onag_number_list *numbers = NULL;
    succeeded(ctx, onag_cut_from_number(ctx, &cut, m->number));
    succeeded(ctx, onag_cut_options(ctx, &numbers, pool_adopt(ctx, cut), player));
    numbers = pool_adopt(ctx, numbers);
    object_list *options = list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < onag_number_list_count(numbers); i++) {
        list_push(ctx, options, mixed_new(ctx, onag_number_list_get(numbers, i), m->game));
    }
    return options;
}

static const object_list *translated_options(onag_context *ctx, split parts, onag_player player)
{
    onag_game_list *games = NULL;
    succeeded(ctx, onag_game_options(ctx, &games, parts.game, player));
    object_list *options = list_new(ctx);
    for (size_t i = 0; budget_poll(ctx) && i < onag_game_list_count(games); i++) {
        list_push(ctx, options, mixed_new(ctx, parts.number, onag_game_list_get(games, i)));
    }
    onag_game_list_release(ctx, games);
    return options;
}

onag_status onag_mixed_options(onag_context *ctx, onag_mixed_list **out, const onag_mixed *m,
                               onag_player player)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out,
                         m->is_number && !is_short(ctx, m)
                             ? options_of_number(ctx, m, player)
                             : translated_options(ctx, split_of(ctx, m), player));
}

onag_status onag_mixed_incentives(onag_context *ctx, onag_game_list **out, const onag_mixed *m,
                                  bool left, bool right)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    const onag_game g = game_part(ctx, m, false);
    pool_drain(ctx, mark);
    return onag_game_incentives(ctx, out, g, left, right);
}

/* The simplest number infinitesimally close to x is its normal form without the infinitesimal
 * terms, which is the omnific integer below x plus a real. */
static const onag_number *without_infinitesimals(onag_context *ctx, const onag_number *x)
{
    if (failed(ctx) || num_is_real(x)) {
        return x;
    }
    const onag_number *whole = num_floor(ctx, x);
    onag_number *real = NULL;
    succeeded(ctx, onag_number_standard(ctx, &real, num_sub(ctx, x, whole)));
    return num_add(ctx, whole, pool_adopt(ctx, real));
}

onag_status onag_mixed_reduced(onag_context *ctx, onag_mixed **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    split s = {without_infinitesimals(ctx, m->number), m->game};
    return finish_split(ctx, mark, out, onag_game_reduced(ctx, &s.game, s.game), &s);
}

/* ---- Temperature ---- */

onag_status onag_mixed_stop(onag_context *ctx, onag_number **out, const onag_mixed *m,
                            onag_player player)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    split s = {m->number, m->game};
    return finish_number(ctx, mark, out, onag_game_stop(ctx, &s.game, s.game, player), &s);
}

onag_status onag_mixed_mean(onag_context *ctx, onag_number **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    split s = {m->number, m->game};
    return finish_number(ctx, mark, out, onag_game_mean(ctx, &s.game, s.game), &s);
}

onag_status onag_mixed_temperature(onag_context *ctx, onag_number **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    split s = {num_zero(ctx), game_part(ctx, m, false)};
    return finish_number(ctx, mark, out, onag_game_temperature(ctx, &s.game, s.game), &s);
}

/* Below temperature 0 the numbers themselves come apart, so only a short game can be taken there.
 */
onag_status onag_mixed_cool(onag_context *ctx, onag_mixed **out, const onag_mixed *m, onag_game t)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    onag_outcome sign = ONAG_OUTCOME_LEFT;
    succeeded(ctx, onag_game_outcome(ctx, &sign, t));
    split s = sign == ONAG_OUTCOME_RIGHT ? (split){num_zero(ctx), game_part(ctx, m, true)}
                                         : split_of(ctx, m);
    return finish_split(ctx, mark, out, onag_game_cool(ctx, &s.game, s.game, t), &s);
}

onag_status onag_mixed_freeze(onag_context *ctx, onag_mixed **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    if (m->is_number) {
        return finish_object(ctx, mark, out, m);
    }
    split s = {m->number, m->game};
    onag_game t = {0};
    succeeded(ctx, onag_game_temperature(ctx, &t, s.game));
    return finish_split(ctx, mark, out, onag_game_cool(ctx, &s.game, s.game, t), &s);
}

onag_status onag_mixed_heat(onag_context *ctx, onag_mixed **out, const onag_mixed *m, onag_game t)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    split s = {m->number, m->game};
    return finish_split(ctx, mark, out, onag_game_heat(ctx, &s.game, s.game, t), &s);
}

/* ---- Lists ---- */

size_t onag_mixed_list_count(const onag_mixed_list *list)
{
    return list != NULL ? ((const object_list *)list)->count : 0;
}

const onag_mixed *onag_mixed_list_get(const onag_mixed_list *list, size_t index)
{
    return index < onag_mixed_list_count(list) ? ((const object_list *)list)->items[index] : NULL;
}

void onag_mixed_list_release(onag_context *ctx, const onag_mixed_list *list)
{
    object_release(ctx, list);
}
