/* The canonical form: delete dominated options, and bypass reversible ones. */
#include "games/short/canonical.h"

#include "base/budget.h"
#include "games/short/draft.h"
#include "games/short/dyadic.h"

/* ---- Dominated options ---- */

static inline bool is_dominated(game_store *store, game_id option, onag_player player,
                                game_span rivals)
{
    for (size_t i = 0; i < rivals.count; i++) {
        if (is_as_good(store, player, rivals.items[i], option)) {
            return true;
        }
    }
    return false;
}

/* Copies the options that no rival dominates to `out`, which may be where they are, or before. */
static inline size_t keep_undominated(game_store *store, game_id *out, game_span options,
                                      onag_player player, game_span rivals)
{
    size_t kept = 0;
    for (size_t i = 0; i < options.count; i++) {
        const game_id option = options.items[i];
        out[kept] = option;
        kept += !is_dominated(store, option, player, rivals);
    }
    return kept;
}

void merge_antichains(game_store *store, game_vector *options, onag_player player, size_t split)
{
    game_id *items = options->items;
    const game_span rest = {items + split, options->count - split};
    const size_t kept = keep_undominated(store, items, (game_span){items, split}, player, rest);
    options->count =
        kept + keep_undominated(store, items + kept, rest, player, (game_span){items, kept});
}

/* Adds an option at the end unless one dominates it, and deletes those that it dominates. Returns
 * how many of the first `watched` are left. */
static inline size_t add_undominated(game_store *store, game_vector *best, onag_player player,
                                     game_id option, size_t watched)
{
    if (is_dominated(store, option, player, vector_span(best))) {
        return watched;
    }
    const game_span rival = {&option, 1};
    const game_span rest = {best->items + watched, best->count - watched};
    const size_t kept =
        keep_undominated(store, best->items, (game_span){best->items, watched}, player, rival);
    best->count = kept + keep_undominated(store, best->items + kept, rest, player, rival);
    vector_push(store->ctx, best, option);
    return kept;
}

void builder_add(onag_context *ctx, game_builder *builder, onag_player player, game_id option)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return;
    }
    /* A constant player lets the compiler settle the direction of each comparison. */
    if (player == ONAG_LEFT) {
        add_undominated(store, &builder->best[ONAG_LEFT], ONAG_LEFT, option, 0);
    } else {
        add_undominated(store, &builder->best[ONAG_RIGHT], ONAG_RIGHT, option, 0);
    }
}

/* ---- Reversible options ---- */

/* A player's options in g, taking a number to have none. By number avoidance that changes nothing
 * here: a number that reverses out, or that replaces a move reversed through one, is dominated. */
static game_span moves_in(game_store *store, game_id g, onag_player player)
{
    return node_options(is_number(g) ? node_at(store, g) : unfolded(store, g), player);
}

/* An option is reversible if the opponent has a reply that leaves the player no better off than in
 * the game itself. That reply, or NO_GAME. */
static game_id reversing_reply(draft *self, onag_player player, game_id option)
{
    const game_span replies = moves_in(self->store, option, opponent(player));
    for (size_t i = 0; i < replies.count; i++) {
        if (draft_is_as_good(self, player, replies.items[i])) {
            return replies.items[i];
        }
    }
    return NO_GAME;
}

/* Replaces each reversible option by the player's options in the reply. True if there were any. */
static bool bypass_reversible(draft *self, onag_player player)
{
    game_vector *options = &self->options[player];
    bool has_changed = false;
    size_t irreversible = 0;
    while (irreversible < options->count && !failed(self->store->ctx)) {
        const game_id reply = reversing_reply(self, player, options->items[irreversible]);
        if (reply == NO_GAME) {
            irreversible++;
            continue;
        }
        options->items[irreversible] = options->items[--options->count];
        const game_span moves = moves_in(self->store, reply, player);
        for (size_t i = 0; i < moves.count; i++) {
            irreversible =
                add_undominated(self->store, options, player, moves.items[i], irreversible);
        }
        has_changed = true;
    }
    return has_changed;
}

/* ---- Putting it together ---- */

/* The simplicity rule: a game is a number if one lies between its options. Else NO_GAME. */
static game_id as_number(game_store *store, const game_span options[2])
{
    section bound[2] = {{AT, NO_GAME}, {AT, NO_GAME}};
    FOR_PLAYERS (player) {
        if (options[player].count != 0) {
            bound[player] = best_reply(store, options[player], player);
        }
    }
    const section low = bound[ONAG_LEFT];
    const section high = bound[ONAG_RIGHT];
    bool has_room = low.number == NO_GAME || high.number == NO_GAME;
    if (!has_room && low.number == high.number) {
        has_room = side_of(low) == JUST_BELOW && side_of(high) == JUST_ABOVE;
    } else if (!has_room) {
        has_room = section_less(store, low, high);
    }
    return has_room ? simplest_between(store, low, high) : NO_GAME;
}

game_id intern_canonical(game_store *store, game_vector options[2])
{
    const game_span spans[2] = {vector_span(&options[ONAG_LEFT]),
                                vector_span(&options[ONAG_RIGHT])};
    const game_id named = failed(store->ctx) ? NO_GAME : recognise_up_star(store, spans);
    return named != NO_GAME ? named : intern_general(store, options);
}

/* For a game that is not a number, with no dominated options. */
static game_id simplify(game_store *store, game_vector options[2])
{
    const general_form form = describe_general(store, options);
    /* Left uninitialised, since most of it is seldom used. */
    draft self;
    shared_prefetch(&store->interned, form.hash);
    self.head = head_of_options(store, form.options);
    const game_id known = find_general(&form);
    if (known != NO_GAME) {
        return known;
    }
    self.store = store;
    self.options = options;
    self.near_count = 0;
    self.far_answers = (hash_table){0};
    const bool has_left_changed = bypass_reversible(&self, ONAG_LEFT);
    const bool has_changed = bypass_reversible(&self, ONAG_RIGHT) || has_left_changed;
    if (self.far_answers.capacity != 0) {
        table_clear(store->ctx, &self.far_answers);
    }
    if (!has_changed || failed(store->ctx)) {
        return insert_general(store, &form, &self.head);
    }
    return intern_canonical(store, options);
}

game_id evaluate_undominated(game_store *store, game_vector options[2])
{
    const game_span spans[2] = {vector_span(&options[ONAG_LEFT]),
                                vector_span(&options[ONAG_RIGHT])};
    game_id g = as_number(store, spans);
    if (g == NO_GAME && !failed(store->ctx)) {
        g = recognise_up_star(store, spans);
    }
    return g != NO_GAME || failed(store->ctx) ? g : simplify(store, options);
}

game_id builder_finish(onag_context *ctx, game_builder *builder)
{
    game_store *store = store_of(ctx);
    const game_id g = store != NULL ? evaluate_undominated(store, builder->best) : NO_GAME;
    builder_free(ctx, builder);
    return g;
}

game_id game_make(onag_context *ctx, game_span left, game_span right)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return NO_GAME;
    }
    /* Nimbers never dominate each other, and finding that out would take every pair. */
    const game_span options[2] = {left, right};
    const game_id impartial =
        left.count > 1 && right.count > 1 ? recognise_up_star(store, options) : NO_GAME;
    if (impartial != NO_GAME) {
        return impartial;
    }
    game_builder builder;
    builder_start(&builder);
    FOR_PLAYERS (player) {
        for (size_t i = 0; i < options[player].count && budget_poll(ctx); i++) {
            builder_add(ctx, &builder, player, options[player].items[i]);
        }
    }
    return builder_finish(ctx, &builder);
}
