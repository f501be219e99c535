/* Where one operation on loopy games does its work; docs/algorithms/loopy.md gives the methods.
 *
 * A stopper is a game with no endless run of alternating moves. The workspace stores canonical
 * stoppers, each once, and *wild* nodes, which are not stoppers. Its vertices are *drafts*: the
 * strongly connected component that is being simplified. */
#ifndef GAMES_LOOPY_WORKSPACE_H
#define GAMES_LOOPY_WORKSPACE_H

#include "games/loopy/graph.h"

typedef struct loopy_node {
    uint32_t first[2]; /* each player's options, among those of the shelf */
    uint32_t count[2];
    node_id stops[2]; /* a number, on or off; NO_GAME if they are not known */
    bool is_wild;
} loopy_node;

typedef struct shelf {
    loopy_node *nodes;
    size_t count;
    size_t capacity;
    node_id *options;
    size_t option_count;
    size_t option_capacity;
    /* What order.c knows of the pairs that go when this shelf is emptied. */
    hash_table pairs;
    uint32_t *verdicts;
    size_t verdict_capacity;
} shelf;

typedef struct workspace {
    object base;
    onag_context *ctx;
    shelf stored;
    shelf drafts;
    /* For intern.c: the stored stoppers by their options, and the first few by their outlines. */
    hash_table index;
    hash_table outlines;
    size_t outlined;
    /* The pairs that are assumed to be in order, and the first that a result has relied on. */
    uint64_t *assumed;
    size_t assumed_count;
    size_t assumed_capacity;
    size_t first_relied_on;
    bool has_sidled; /* whether any result has depended on who wins endless play */
} workspace;

/* In the pool. */
workspace *workspace_new(onag_context *ctx);

static inline shelf *shelf_of(workspace *w, node_id n)
{
    return node_is_vertex(n) ? &w->drafts : &w->stored;
}

/* This and the options last until a node on that shelf is added or changed. */
static inline loopy_node *node_at(workspace *w, node_id n)
{
    return &shelf_of(w, n)->nodes[node_index(n)];
}

static inline game_span node_options(workspace *w, node_id n, onag_player player)
{
    if (node_is_short(n)) {
        return game_options(w->ctx, n, player);
    }
    const loopy_node *node = node_at(w, n);
    return (game_span){shelf_of(w, n)->options + node->first[player], node->count[player]};
}

static inline bool node_is_wild(workspace *w, node_id n)
{
    return !node_is_short(n) && node_at(w, n)->is_wild;
}

/* Adds nodes with no options, whose ids follow one another. Returns the first. */
node_id add_nodes(workspace *w, shelf *to, size_t count);

/* With `meanings`, each vertex among the options is replaced by its entry there. The options must
 * not lie on n's shelf. */
void set_options(workspace *w, node_id n, onag_player player, game_span options,
                 const node_id *meanings);

/* Replaces each option from `first` on, among the next `count` ids, by its entry in `meanings`,
 * unless that is NO_GAME. */
void replace_options(workspace *w, node_id n, node_id first, size_t count, const node_id *meanings);

void clear_drafts(workspace *w);

/* ---- order.c ---- */

/* Whether Left, going second, can always reply in b - a. For stoppers that is a <= b. A wild a
 * counts with endless play won by Right, and a wild b with it won by Left. */
bool node_le(workspace *w, node_id a, node_id b);

/* Whether a is no better than b for the player. */
static inline bool node_at_most(workspace *w, onag_player player, node_id a, node_id b)
{
    return player == ONAG_LEFT ? node_le(w, a, b) : node_le(w, b, a);
}

/* Whether the nodes from `first` to the end of their shelf are stoppers, given that their other
 * options are. Finds their stops too, unless one may be a number. */
bool find_stops(workspace *w, node_id first);

/* ---- simplify.c and intern.c. The drafts are stoppers, and `values` has an entry for each. ----
 */

/* Leaves no dominated or reversible option. It sets the values that are on or off, and the others
 * to NO_GAME. */
void simplify_drafts(workspace *w, node_id *values);

/* Then sets the others to short games and stored nodes. */
void intern_drafts(workspace *w, node_id *values);

/* Lets intern_drafts find a stored node that is canonical. */
void index_node(workspace *w, node_id n);

/* ---- solve.c ---- */

/* The value of each vertex when endless play goes to `winner`: a canonical stopper where one is
 * found, and else a wild node. In the pool, and NULL after a failure. */
const node_id *solve_graph(workspace *w, const move_graph *graph, onag_player winner);

#endif
