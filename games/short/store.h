/* How canonical forms are laid out and interned. Private to the engine. */
#ifndef GAMES_SHORT_STORE_H
#define GAMES_SHORT_STORE_H

#include "base/arena.h"
#include "base/handles.h"
#include "base/shared_table.h"
#include "games/short/game.h"
#include "games/short/le_cache.h"
#include "games/short/profile.h"
#include "games/short/section.h"
#include "games/short/sum_table.h"

typedef enum node_kind { NODE_GENERAL, NODE_UP_STAR, NODE_NUMBER } node_kind;

enum { TALL = UINT16_MAX };

/* The head of an immutable record. After it come Left's and Right's options (in a
 * NODE_GENERAL, by ascending id), and then the ups and the nimber of a NODE_UP_STAR or the
 * digits of a NODE_NUMBER. */
typedef struct game_node {
    section stop[2];
    profile profile;
    uint32_t hash;   /* of the value alone, not of ids */
    uint16_t height; /* the birthday, or TALL if it is that or more */
    uint8_t kind;
    bool is_folded : 1; /* its options are not here: a number, or many ups, or a large nimber */
    bool is_all_small : 1;
    bool has_profile : 1;
    uint32_t count[2];
    uint32_t
        handle; /* what callers know it by, or 0 until one asks: the only member that changes */
} game_node;

/* What `derived` remembers about a game. */
typedef enum derivation {
    DERIVED_NEGATIVE,
    DERIVED_UNFOLDED,
    DERIVED_BIRTHDAY,
    DERIVED_TEMPER,
    DERIVED_WALLS_FROM_ZERO,
    DERIVED_WALLS_FROM_MINUS_ONE,
    DERIVED_GREATEST_NIMBER
} derivation;

typedef struct game_store {
    attachment base;
    onag_context *ctx;
    game_id zero;
    uint32_t checkpoint;
    handle_table handles;
    le_cache comparisons;
    shared_table interned;
    sum_table asked_sums;
    shared_table sums;
    shared_table simplest; /* from two sections to the simplest number between them */
    shared_table derived;
    arena records;
} game_store;

game_store *store_create(onag_context *ctx);

/* NULL if a failure is pending: so when it is not, no operand is NO_GAME. */
static inline game_store *store_of(onag_context *ctx)
{
    if (failed(ctx)) {
        return NULL;
    }
    attachment *attached = ctx->attached[ATTACH_GAMES];
    return attached != NULL ? (game_store *)attached : store_create(ctx);
}

/* NO_GAME has a node too, a copy of zero's, so a result can be read before it is tested. */
static inline const game_node *node_at(const game_store *store, game_id g)
{
    return arena_at(&store->records, g);
}

/* Empty for a folded node. */
static inline game_span node_options(const game_node *node, onag_player player)
{
    const game_id *options = (const game_id *)(node + 1);
    return (game_span){player == ONAG_LEFT ? options : options + node->count[ONAG_LEFT],
                       node->count[player]};
}

/* Only numbers have odd ids, so this needs no look at memory. */
static inline bool is_number(game_id g)
{
    return g % 2 == 1;
}

static inline game_id recall(const game_store *store, game_id g, derivation what)
{
    return memo_get(&store->derived, pair_key(g, what));
}

static inline game_id remember(game_store *store, game_id g, derivation what, game_id result)
{
    return memo_put(store->ctx, &store->derived, pair_key(g, what), result);
}

/* Room for a node, with an id that tells whether it is a number. */
game_id node_alloc(game_store *store, node_kind kind, size_t bytes);

/* A new record with this head and these options, and room for `extra` bytes after them. */
game_id record_new(game_store *store, const game_node *head, const game_span options[2],
                   size_t extra);

/* Of the opponent's stops in a player's options, at least one, the best for that player. */
section best_reply(const game_store *store, game_span options, onag_player player);

/* The head of {options}, but for its hash and counts, provided that it is not a number. */
game_node head_of_options(const game_store *store, const game_span options[2]);

/* What identifies a NODE_GENERAL. */
typedef struct general_form {
    const game_store *store;
    game_span options[2];
    uint64_t hash;
} general_form;

/* Sorts the options, which the result points to. */
general_form describe_general(const game_store *store, game_vector options[2]);

/* The NODE_GENERAL that has just these options, or NO_GAME. */
game_id find_general(const general_form *form);

/* For options that are canonical, and not those of another kind of node. The first makes the node,
 * with its head_of_options; the second takes all the steps. */
game_id insert_general(game_store *store, const general_form *form, game_node *head);
game_id intern_general(game_store *store, game_vector options[2]);

const game_node *unfold(game_store *store, game_id g);

/* A head of g that is followed by its options; after a failure, perhaps by none. */
static inline const game_node *unfolded(game_store *store, game_id g)
{
    const game_node *node = node_at(store, g);
    return node->is_folded ? unfold(store, g) : node;
}

#endif
