#include "games/misere/canonical.h"

#include "base/budget.h"
#include "base/sort.h"

#include <string.h>

enum { LAST_LISTED_DAY = 5, GAMES_PER_REPORT = 1 << 12 };

/* ---- Order ---- */

int misere_order(const misere_store *store, misere_id g, misere_id h)
{
    while (g != h && store->records[g].birthday == store->records[h].birthday) {
        game_span a = misere_options(store, g);
        game_span b = misere_options(store, h);
        while (a.count > 0 && b.count > 0 && a.items[a.count - 1] == b.items[b.count - 1]) {
            a.count--;
            b.count--;
        }
        if (a.count == 0 || b.count == 0) {
            return (a.count > 0) - (b.count > 0);
        }
        g = a.items[a.count - 1];
        h = b.items[b.count - 1];
    }
    return g == h ? 0 : store->records[g].birthday < store->records[h].birthday ? -1 : 1;
}

static int compare_games(onag_context *ctx, const void *first, const void *second)
{
    return misere_order((const misere_store *)ctx->attached[ATTACH_MISERE],
                        *(const misere_id *)first, *(const misere_id *)second);
}

void misere_sort(misere_store *store, game_vector *games)
{
    sort_items(store->ctx, games->items, games->count, sizeof(misere_id), compare_games);
    size_t kept = 0;
    for (size_t i = 0; i < games->count; i++) {
        if (kept == 0 || games->items[i] != games->items[kept - 1]) {
            games->items[kept++] = games->items[i];
        }
    }
    games->count = kept;
}

/* ---- Simplifying ---- */

static bool has_option(const misere_store *store, misere_id g, misere_id option)
{
    const game_span options = misere_options(store, g);
    size_t i = 0;
    while (i < options.count && options.items[i] != option) {
        i++;
    }
    return i < options.count;
}

/* Conway's rule: a game equals h if it has all of h's options, and each of its others has h as an
 * option; if h is 0, the first player must also win it. The others are born after h, so in order
 * they come last. */
static bool simplifies_to(const misere_store *store, game_span options, misere_id h)
{
    const game_span kept = misere_options(store, h);
    if (kept.count >= options.count ||
        store->records[options.items[kept.count]].birthday <= store->records[h].birthday ||
        memcmp(kept.items, options.items, kept.count * sizeof(misere_id)) != 0) {
        return false;
    }
    bool meets_proviso = kept.count > 0;
    for (size_t i = kept.count; i < options.count; i++) {
        if (!has_option(store, options.items[i], h)) {
            return false;
        }
        meets_proviso = meets_proviso || store->records[options.items[i]].misere_grundy == 0;
    }
    return meets_proviso;
}

/* The simpler game that these options, in order, are equal to; else NO_MISERE. */
static misere_id simpler_game(const misere_store *store, game_span options)
{
    const misere_id last = options.count > 0 ? options.items[options.count - 1] : NO_MISERE;
    const game_span candidates = misere_options(store, last);
    for (size_t i = 0; i < candidates.count; i++) {
        if (simplifies_to(store, options, candidates.items[i])) {
            return candidates.items[i];
        }
    }
    return NO_MISERE;
}

misere_id misere_make(misere_store *store, game_vector *options)
{
    misere_sort(store, options);
    if (failed(store->ctx)) {
        return NO_MISERE;
    }
    const misere_id simpler = simpler_game(store, vector_span(options));
    return simpler != NO_MISERE ? simpler : misere_intern(store, vector_span(options));
}

misere_id misere_heap(misere_store *store, size_t size)
{
    if (size > MAX_MISERE_BIRTHDAY) {
        fail(store->ctx, ONAG_LIMIT, "past the limit of %d on a heap in a misere form",
             MAX_MISERE_BIRTHDAY);
    }
    game_vector smaller;
    vector_start(&smaller);
    misere_id heap = misere_intern(store, vector_span(&smaller));
    while (smaller.count < size && budget_poll(store->ctx)) {
        vector_push(store->ctx, &smaller, heap);
        heap = misere_intern(store, vector_span(&smaller));
    }
    vector_free(store->ctx, &smaller);
    return failed(store->ctx) ? NO_MISERE : heap;
}

/* ---- Sums ---- */

static void push_sums(misere_store *store, game_vector *sums, misere_id moved, misere_id other)
{
    for (size_t i = 0; i < misere_options(store, moved).count && !failed(store->ctx); i++) {
        vector_push(store->ctx, sums,
                    misere_add(store, misere_options(store, moved).items[i], other));
    }
}

misere_id misere_add(misere_store *store, misere_id g, misere_id h)
{
    onag_context *ctx = store->ctx;
    if (failed(ctx)) {
        return NO_MISERE;
    }
    if (store->records[g].birthday == 0 || store->records[h].birthday == 0) {
        return store->records[g].birthday == 0 ? h : g;
    }
    const uint64_t key = g < h ? (uint64_t)g << 32U | h : (uint64_t)h << 32U | g;
    uint64_t known = NO_MISERE;
    if (table_get(&store->sums, key, &known) || !stack_check(ctx)) {
        return (misere_id)known;
    }
    game_vector options;
    vector_start(&options);
    push_sums(store, &options, g, h);
    push_sums(store, &options, h, g);
    const misere_id sum = misere_make(store, &options);
    vector_free(ctx, &options);
    table_add(ctx, &store->sums, key, sum);
    progress_advance(ctx, 1);
    return sum;
}

/* ---- Days ---- */

/* Each set of earlier games that does not simplify. Counting in binary takes them in order. */
static void add_next_day(misere_store *store, game_vector *out, game_span earlier)
{
    onag_context *ctx = store->ctx;
    const size_t sets = (size_t)1 << earlier.count;
    misere_id options[32];
    progress_start(ctx, "games", sets);
    misere_reserve(store, sets, sets / 2 * earlier.count);
    for (size_t set = 0; set < sets && !failed(ctx); set++) {
        size_t count = 0;
        for (size_t rest = set; rest != 0; rest &= rest - 1) {
            options[count++] = earlier.items[__builtin_ctzll(rest)];
        }
        if (simpler_game(store, (game_span){options, count}) == NO_MISERE) {
            vector_push(ctx, out, misere_intern(store, (game_span){options, count}));
        }
        if ((set + 1) % GAMES_PER_REPORT == 0 && budget_poll(ctx)) {
            progress_advance(ctx, GAMES_PER_REPORT);
        }
    }
    progress_start(ctx, NULL, 0);
}

void misere_born_by(misere_store *store, game_vector *out, size_t day)
{
    if (day > LAST_LISTED_DAY) {
        fail(store->ctx, ONAG_LIMIT,
             "past the limit of day %d for misere games: day 6 has about 2^4171780",
             LAST_LISTED_DAY);
        return;
    }
    game_vector earlier;
    vector_start(&earlier);
    if (day > 0) {
        misere_born_by(store, &earlier, day - 1);
    }
    add_next_day(store, out, vector_span(&earlier));
    vector_free(store->ctx, &earlier);
}
