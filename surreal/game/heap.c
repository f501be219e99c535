/* Infinite Nim heaps. The binary digits of a limit ordinal are apart from those of a natural
 * number, so *(limit + n) is *limit + *n, and a game has one infinite heap beside a finite rest. */
#include "surreal/game/heap.h"

#include "base/budget.h"

static const onag_mixed *up_star(onag_context *ctx, long ups, const fmpz_t nimber)
{
    mpq_t zero;
    mpz_t arrows;
    mpz_t size;
    mpq_init(zero);
    mpz_init_set_si(arrows, ups);
    mpz_init(size);
    fmpz_get_mpz(size, nimber);
    onag_game g = {0};
    succeeded(ctx, onag_game_from_parts(ctx, &g, zero, arrows, size));
    mpz_clears(arrows, size, NULL);
    mpq_clear(zero);
    return mixed_of_game(ctx, g);
}

const onag_mixed *mixed_nimber(onag_context *ctx, const ordinal *size)
{
    if (failed(ctx)) {
        return NULL;
    }
    return mixed_with_heap(ctx, up_star(ctx, 0, ord_finite_part(size)),
                           ord_slice(ctx, size, 0, size->count - ord_is_successor(size)));
}

bool mixed_is_up_star(onag_context *ctx, const onag_mixed *m)
{
    m = without_heap(m);
    return has_shape(m, MIXED_TRANSLATE) && short_is(ctx, m->game, ONAG_GAME_NUMBER_UP_STAR);
}

bool mixed_is_nimber(onag_context *ctx, const onag_mixed *m)
{
    m = without_heap(m);
    return mixed_is_short(ctx, m) && short_is(ctx, mixed_as_game(ctx, m), ONAG_GAME_NIMBER);
}

typedef struct infinitesimals {
    int ups_sign;
    const ordinal *arrows;
    const ordinal *nimber;
} infinitesimals;

static const ordinal *natural(onag_context *ctx, const mpz_t n)
{
    onag_ordinal *a = NULL;
    return take_object(ctx, onag_ordinal_from_mpz(ctx, &a, n), (void *)&a);
}

/* All are zero unless mixed_is_up_star. */
static infinitesimals finite_infinitesimals(onag_context *ctx, const onag_mixed *m)
{
    mpq_t number;
    mpz_t ups;
    mpz_t nimber;
    mpq_init(number);
    mpz_inits(ups, nimber, NULL);
    if (mixed_is_up_star(ctx, m)) {
        succeeded(ctx, onag_game_to_parts(ctx, number, ups, nimber, without_heap(m)->game));
    }
    const int ups_sign = mpz_sgn(ups);
    mpz_abs(ups, ups);
    const infinitesimals parts = {ups_sign, natural(ctx, ups), natural(ctx, nimber)};
    mpz_clears(ups, nimber, NULL);
    mpq_clear(number);
    return parts;
}

const ordinal *mixed_heap(onag_context *ctx, const onag_mixed *m)
{
    return ord_add(ctx, mixed_limit(ctx, m), finite_infinitesimals(ctx, m).nimber);
}

/* ---- Order ---- */

/* A size greater than that of each nimber among the positions of m. Those of ups plus *n go up to
 * n + 1. */
static const void *find_remote_heap(workspace *space, const onag_mixed *m, const onag_mixed *same)
{
    (void)same;
    onag_context *ctx = space->ctx;
    const ordinal *size = ord_add(ctx, mixed_heap(ctx, m), ord_from_ui(ctx, 2));
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT && !mixed_is_up_star(ctx, m);
         player++) {
        const object_list *options = moves_above_stops(space, m, player);
        for (size_t i = 0; !failed(ctx) && i < options->count; i++) {
            const onag_mixed *option = options->items[i];
            const ordinal *next =
                recall_or_find(space, FACT_REMOTE_HEAP, find_remote_heap, option, option);
            size = next != NULL && ord_compare(next, size) > 0 ? next : size;
        }
    }
    return size;
}

/* The remote star theorem: a game stands alike to all nimbers beyond those among its positions. */
bool heaps_at_most(workspace *space, const onag_mixed *a, const onag_mixed *b)
{
    onag_context *ctx = space->ctx;
    const ordinal *limit = ord_nim_add(ctx, mixed_limit(ctx, a), mixed_limit(ctx, b));
    if (failed(ctx) || ord_is_zero(limit)) {
        return mixed_at_most(space, without_heap(a), without_heap(b));
    }
    const onag_mixed *difference = mixed_sub(space, without_heap(a), without_heap(b));
    const ordinal *remote =
        recall_or_find(space, FACT_REMOTE_HEAP, find_remote_heap, difference, difference);
    return mixed_at_most(space, difference, mixed_nimber(ctx, remote));
}

/* ---- Ups beside a heap: if G is a nimber past *1 plus n >= 0 ups, {x | x + G} is x + G + ^* ----
 */

static const onag_mixed *one_up_star(onag_context *ctx, onag_player favoured)
{
    const fmpz one = 1;
    return up_star(ctx, favoured == ONAG_LEFT ? 1 : -1, &one);
}

void require_up_star(onag_context *ctx, const onag_mixed *m)
{
    if (!mixed_is_up_star(ctx, m)) {
        fail(ctx, ONAG_UNSUPPORTED,
             "with an infinite heap, the canonical form is known only beside a number and ups");
    }
}

/* Each move takes an up away and adds a star, until a nimber is left. */
const ordinal *heap_height(onag_context *ctx, const onag_mixed *m)
{
    require_up_star(ctx, m);
    const ordinal *arrows = finite_infinitesimals(ctx, m).arrows;
    const ordinal *stars = ord_from_ui(ctx, arrows != NULL && fmpz_is_odd(ord_finite_part(arrows)));
    return ord_add(ctx, ord_nim_add(ctx, mixed_heap(ctx, m), stars), arrows);
}

const object_list *heap_options(workspace *space, const onag_mixed *m, onag_player player)
{
    onag_context *ctx = space->ctx;
    require_up_star(ctx, m);
    const int ups_sign = finite_infinitesimals(ctx, m).ups_sign;
    if (ups_sign == 0) {
        fail(ctx, ONAG_DOMAIN, "an infinite heap has infinitely many options");
    }
    const onag_player favoured = ups_sign > 0 ? ONAG_LEFT : ONAG_RIGHT;
    object_list *options = list_new(ctx);
    list_push(ctx, options,
              player == favoured ? mixed_of_number(ctx, mixed_stop(ctx, m, player))
                                 : mixed_sub(space, m, one_up_star(ctx, favoured)));
    return options;
}

const onag_mixed *heap_from_options(workspace *space, object_list *const options[2])
{
    onag_context *ctx = space->ctx;
    if (failed(ctx) || options[ONAG_LEFT]->count != 1 || options[ONAG_RIGHT]->count != 1) {
        return NULL;
    }
    const onag_player favoured =
        has_shape(options[ONAG_RIGHT]->items[0], MIXED_HEAP) ? ONAG_LEFT : ONAG_RIGHT;
    const onag_mixed *x = options[favoured]->items[0];
    const onag_mixed *reply = options[opponent(favoured)]->items[0];
    const bool fits =
        x->is_number && reply->shape == MIXED_HEAP && mixed_is_up_star(ctx, reply) &&
        finite_infinitesimals(ctx, reply).ups_sign != (favoured == ONAG_LEFT ? -1 : 1) &&
        num_equal(ctx, x->number, mixed_stop(ctx, reply, favoured));
    return fits ? mixed_add(space, reply, one_up_star(ctx, favoured)) : NULL;
}

/* ---- The public functions ---- */

onag_status onag_mixed_from_heap(onag_context *ctx, onag_mixed **out, const onag_ordinal *size)
{
    RETURN_IF_NULL(ctx, out, size);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, mixed_nimber(ctx, size));
}

bool onag_mixed_has_heap(const onag_mixed *m)
{
    return has_shape(m, MIXED_HEAP);
}

static const ordinal *size_of_nimber(onag_context *ctx, const onag_mixed *m)
{
    if (!mixed_is_nimber(ctx, m)) {
        fail(ctx, ONAG_DOMAIN, "this game is not a nimber");
    }
    return mixed_heap(ctx, m);
}

onag_status onag_mixed_to_heap(onag_context *ctx, onag_ordinal **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, size_of_nimber(ctx, m));
}

/* Bouton: the move must make the nim-sum zero. */
onag_status onag_heap_winning_move(onag_context *ctx, onag_ordinal **out, const onag_ordinal *size,
                                   const onag_mixed *whole)
{
    RETURN_IF_NULL(ctx, out, size, whole);
    const size_t mark = pool_mark(ctx);
    const ordinal *wanted = ord_nim_add(ctx, size, size_of_nimber(ctx, whole));
    return finish_object(ctx, mark, out,
                         wanted != NULL && ord_compare(wanted, size) < 0 ? wanted : size);
}
