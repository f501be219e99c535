/* The birthday of a number plus a short game.
 *
 * By the translation theorem x + G is {x + GL | x + GR} unless G is a number. For a canonical G
 * none of those options is dominated or reversible, so every form of x + G has subforms equal to
 * them. */
#include "surreal/signs/tree.h"

#include "base/budget.h"
#include "base/table.h"

typedef struct search {
    onag_context *ctx;
    const onag_number *x;
    hash_table known; /* from a game's handle to its place in `days` */
    object_list *days;
} search;

static bool is_of_class(onag_context *ctx, onag_game g, onag_game_class wanted)
{
    bool is_member = false;
    return succeeded(ctx, onag_game_is(ctx, &is_member, g, wanted)) && is_member;
}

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

static const ordinal *translated_birthday(search *s, onag_game g);

static const ordinal *day_after_options(search *s, onag_game g)
{
    onag_context *ctx = s->ctx;
    const ordinal *latest = ord_from_ui(ctx, 0);
    onag_game_list *options = NULL;
    for (onag_player player = ONAG_LEFT;
         player <= ONAG_RIGHT && succeeded(ctx, onag_game_options(ctx, &options, g, player));
         player++) {
        for (size_t i = 0; i < onag_game_list_count(options); i++) {
            const ordinal *day = translated_birthday(s, onag_game_list_get(options, i));
            latest = day != NULL && ord_compare(day, latest) > 0 ? day : latest;
        }
    }
    onag_game_list_release(ctx, options);
    return ord_successor(ctx, latest);
}

/* In a number plus an all-small game every play ends at that number, so the heights add. */
static const ordinal *first_birthday(search *s, onag_game g)
{
    onag_context *ctx = s->ctx;
    onag_game stop = {0};
    onag_game rest = {0};
    if (!is_of_class(ctx, g, ONAG_GAME_NUMBERISH) ||
        !succeeded(ctx, onag_game_stop(ctx, &stop, g, ONAG_LEFT)) ||
        !succeeded(ctx, onag_game_sub(ctx, &rest, g, stop)) ||
        !is_of_class(ctx, rest, ONAG_GAME_ALL_SMALL)) {
        return day_after_options(s, g);
    }
    onag_number *shift = NULL;
    succeeded(ctx, onag_number_from_game(ctx, &shift, stop));
    const onag_number *end = num_add(ctx, s->x, pool_adopt(ctx, shift));
    return ord_add(ctx, num_birthday(ctx, end), short_birthday(ctx, rest));
}

static const ordinal *translated_birthday(search *s, onag_game g)
{
    onag_context *ctx = s->ctx;
    uint64_t place = 0;
    if (!stack_check(ctx)) {
        return NULL;
    }
    if (!table_get(&s->known, g.handle, &place)) {
        const size_t mark = pool_mark(ctx);
        list_push(ctx, s->days, first_birthday(s, g));
        pool_drain(ctx, mark);
        place = s->days->count - 1;
        table_add(ctx, &s->known, g.handle, place);
    }
    return failed(ctx) ? NULL : s->days->items[place];
}

onag_status onag_mixed_birthday(onag_context *ctx, onag_ordinal **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    const size_t mark = pool_mark(ctx);
    search s = {.ctx = ctx, .x = onag_mixed_number(m), .days = list_new(ctx)};
    const onag_game g = onag_mixed_game(m);
    const ordinal *day = num_is_zero(s.x) ? short_birthday(ctx, g) : translated_birthday(&s, g);
    table_clear(ctx, &s.known);
    return finish_object(ctx, mark, out, day);
}
