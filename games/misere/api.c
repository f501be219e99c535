/* The public functions on misère forms that only check handles and pass them on. */
#include "games/misere/canonical.h"

#include "base/budget.h"

struct onag_misere_list {
    object base;
    size_t count;
    onag_misere items[];
};

/* ---- Making forms ---- */

onag_status onag_misere_from_heap(onag_context *ctx, onag_misere *out, size_t size)
{
    RETURN_IF_NULL(ctx, out);
    misere_store *store = misere_store_of(ctx);
    return finish_misere(ctx, out, store != NULL ? misere_heap(store, size) : NO_MISERE);
}

onag_status onag_misere_from_options(onag_context *ctx, onag_misere *out,
                                     const onag_misere *options, size_t count)
{
    RETURN_IF_NULL(ctx, out, the_array(options, count));
    misere_store *store = misere_store_of(ctx);
    game_vector games;
    vector_start(&games);
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        vector_push(ctx, &games, checked_misere(store, options[i]));
    }
    const misere_id g = store != NULL ? misere_make(store, &games) : NO_MISERE;
    vector_free(ctx, &games);
    return finish_misere(ctx, out, g);
}

/* g plus copies of h. Adding one at a time keeps one term small, which doubling would not. */
static misere_id add_copies(misere_store *store, misere_id g, misere_id h, size_t copies)
{
    if (g == NO_MISERE || h == NO_MISERE) {
        return NO_MISERE;
    }
    /* Two heaps of one are equal to none. */
    copies = store->records[h].birthday <= 1 ? copies % 2 : copies;
    progress_start(store->ctx, "games", 0);
    for (size_t i = 0; i < copies && budget_poll(store->ctx); i++) {
        g = misere_add(store, g, h);
    }
    progress_start(store->ctx, NULL, 0);
    return g;
}

onag_status onag_misere_add(onag_context *ctx, onag_misere *out, onag_misere g, onag_misere h)
{
    RETURN_IF_NULL(ctx, out);
    misere_store *store = misere_store_of(ctx);
    return finish_misere(ctx, out,
                         add_copies(store, checked_misere(store, g), checked_misere(store, h), 1));
}

onag_status onag_misere_multiple(onag_context *ctx, onag_misere *out, onag_misere g, size_t count)
{
    RETURN_IF_NULL(ctx, out);
    misere_store *store = misere_store_of(ctx);
    const misere_id zero = store != NULL ? misere_heap(store, 0) : NO_MISERE;
    return finish_misere(ctx, out, add_copies(store, zero, checked_misere(store, g), count));
}

/* ---- Lists ---- */

static const onag_misere_list *list_of(misere_store *store, game_span games)
{
    onag_misere_list *list =
        object_new(store->ctx, sizeof *list, games.count, sizeof(onag_misere), NULL);
    for (; list != NULL && list->count < games.count; list->count++) {
        list->items[list->count] = public_misere(store, games.items[list->count]);
    }
    return list;
}

onag_status onag_misere_born_by(onag_context *ctx, onag_misere_list **out, size_t day)
{
    RETURN_IF_NULL(ctx, out);
    misere_store *store = misere_store_of(ctx);
    if (store == NULL) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    game_vector games;
    vector_start(&games);
    misere_born_by(store, &games, day);
    const onag_misere_list *list = list_of(store, vector_span(&games));
    vector_free(ctx, &games);
    return finish_object(ctx, mark, out, list);
}

onag_status onag_misere_options(onag_context *ctx, onag_misere_list **out, onag_misere g)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    misere_store *store = misere_store_of(ctx);
    const misere_id id = checked_misere(store, g);
    return finish_object(ctx, mark, out,
                         id != NO_MISERE ? list_of(store, misere_options(store, id)) : NULL);
}

size_t onag_misere_list_count(const onag_misere_list *list)
{
    return list != NULL ? list->count : 0;
}

onag_misere onag_misere_list_get(const onag_misere_list *list, size_t index)
{
    return index < onag_misere_list_count(list) ? list->items[index] : (onag_misere){0};
}

onag_misere_list *onag_misere_list_retain(const onag_misere_list *list)
{
    return object_retain(list);
}

void onag_misere_list_release(onag_context *ctx, const onag_misere_list *list)
{
    object_release(ctx, list);
}

/* ---- Looking inside ---- */

onag_status onag_misere_order(onag_context *ctx, int *out, onag_misere g, onag_misere h)
{
    RETURN_IF_NULL(ctx, out);
    const misere_store *store = misere_store_of(ctx);
    const misere_id first = checked_misere(store, g);
    const misere_id second = checked_misere(store, h);
    if (second != NO_MISERE) {
        *out = misere_order(store, first, second);
    }
    return finish(ctx);
}

onag_status onag_misere_describe(onag_context *ctx, onag_misere_facts *out, onag_misere g)
{
    RETURN_IF_NULL(ctx, out);
    const misere_store *store = misere_store_of(ctx);
    const misere_id id = checked_misere(store, g);
    if (id != NO_MISERE) {
        const misere_record *record = &store->records[id];
        const bool mover_wins = record->misere_grundy != 0;
        *out = (onag_misere_facts){record->birthday, record->grundy, record->misere_grundy,
                                   outcome_of(mover_wins, mover_wins), record->is_heap};
    }
    return finish(ctx);
}
