/* The birthday of a game with any stops. No option of its canonical form is dominated or
 * reversible, so every form of it has subforms equal to them. */
#include "surreal/game/heap.h"
#include "surreal/signs/tree.h"

static const ordinal *short_birthday(onag_context *ctx, onag_game g)
{
    mpz_t height;
    mpz_init(height);
    onag_ordinal *day = NULL;
    if (succeeded(ctx, onag_game_birthday(ctx, height, g))) {
        succeeded(ctx, onag_ordinal_from_mpz(ctx, &day, height));
    }
    mpz_clear(height);
    return pool_adopt(ctx, day);
}

/* In a number plus an all-small game every play ends at that number, so the heights add. */
static const void *find_birthday(workspace *space, const onag_mixed *m, const onag_mixed *same)
{
    (void)same;
    onag_context *ctx = space->ctx;
    if (mixed_is_short(ctx, m)) {
        return short_birthday(ctx, mixed_as_game(ctx, m));
    }
    if (m->shape == MIXED_TRANSLATE && short_is(ctx, m->game, ONAG_GAME_ALL_SMALL)) {
        return ord_add(ctx, num_birthday(ctx, m->number), short_birthday(ctx, m->game));
    }
    const ordinal *latest = ord_from_ui(ctx, 0);
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const object_list *options = moves_above_stops(space, m, player);
        for (size_t i = 0; !failed(ctx) && i < options->count; i++) {
            const onag_mixed *option = options->items[i];
            const ordinal *day =
                recall_or_find(space, FACT_BIRTHDAY, find_birthday, option, option);
            latest = day != NULL && ord_compare(day, latest) > 0 ? day : latest;
        }
    }
    return ord_successor(ctx, latest);
}

onag_status onag_mixed_birthday(onag_context *ctx, onag_ordinal **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    workspace space = {.ctx = ctx};
    const ordinal *day =
        m->shape == MIXED_HEAP
            ? ord_add(ctx, num_birthday(ctx, mixed_stop(ctx, m, ONAG_LEFT)), heap_height(ctx, m))
            : find_birthday(&space, m, m);
    return finish_work(&space, mark, out, day);
}
