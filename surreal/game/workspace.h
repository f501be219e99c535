/* Work on the positions of games with any stops. Nobody moves in a number (number avoidance), so
 * the positions above the stops are all that is ever visited.
 *
 * A workspace lasts for one public function. It numbers the games that it meets, and remembers what
 * was found about them:
 *
 *     workspace space = {.ctx = ctx};
 *     const onag_mixed *sum = mixed_add(&space, a, b);
 *     return finish_work(&space, mark, out, sum);
 *
 * A result may belong to the workspace instead of the pool.
 */
#ifndef SURREAL_GAME_WORKSPACE_H
#define SURREAL_GAME_WORKSPACE_H

#include "base/table.h"
#include "surreal/game/mixed.h"
#include "surreal/gap/gap.h"

/* What can be remembered about a game, or about two. */
typedef enum fact {
    FACT_LEFT_OPTIONS,
    FACT_RIGHT_OPTIONS,
    FACT_SUM,
    FACT_NEGATIVE,
    FACT_REMOTE_HEAP,
    FACT_BIRTHDAY,
    FACT_TEMPER,
    FACT_THERMOGRAPH,
    FACT_COOLED,
    FACT_HEATED,
    FACT_ROUNDED,
    FACT_COUNT
} fact;

typedef struct workspace {
    onag_context *ctx;
    object_list *held;
    struct met_game *met;
    size_t met_count;
    size_t met_capacity;
    hash_table by_address;
    hash_table by_parts;
    hash_table at_most;
    hash_table facts[FACT_COUNT];
} workspace;

void workspace_clear(workspace *space);

/* Ends a public function: does as finish_object, and clears the workspace. */
onag_status finish_work(workspace *space, size_t mark, void *out, const void *result);

typedef const onag_mixed *operator_fn(workspace *space, const onag_mixed *a, const onag_mixed *b);

/* The same for one operation, in a workspace of its own. */
onag_status finish_operation(onag_context *ctx, size_t mark, onag_mixed **out,
                             operator_fn *operation, const onag_mixed *a, const onag_mixed *b);

/* The same where there is no object to hand over. */
onag_status finish_question(workspace *space, size_t mark);

/* ---- The functions of this group take no heaps ---- */

/* Gives an object in the pool. */
typedef const void *finder_fn(workspace *space, const onag_mixed *a, const onag_mixed *b);

/* What `find` gives, which is called once for each pair. For one game, pass it twice. */
const void *recall_or_find(workspace *space, fact wanted, finder_fn *find, const onag_mixed *a,
                           const onag_mixed *b);

/* The first copy of m that the workspace met, so that equal positions share their memory. */
const onag_mixed *shared_copy(workspace *space, const onag_mixed *m);

/* A player's canonical options, taking a number to have none. */
const object_list *moves_above_stops(workspace *space, const onag_mixed *m, onag_player player);

/* ---- Order ---- */

bool mixed_at_most(workspace *space, const onag_mixed *a, const onag_mixed *b);
onag_relation mixed_compare(workspace *space, const onag_mixed *a, const onag_mixed *b);

static inline bool mixed_is_as_good(workspace *space, onag_player player, const onag_mixed *a,
                                    const onag_mixed *b)
{
    return player == ONAG_LEFT ? mixed_at_most(space, b, a) : mixed_at_most(space, a, b);
}

/* See onag_mixed_order. */
int mixed_order(workspace *space, const onag_mixed *a, const onag_mixed *b);

/* ---- Braces; canonical.c ---- */

/* Adds an option unless one dominates it, and deletes those that it dominates. */
void add_undominated_option(workspace *space, object_list *best, onag_player player,
                            const onag_mixed *option);

/* By their stops, and then by mixed_order. */
void sort_options(workspace *space, object_list *options);

typedef struct option_span {
    const onag_mixed *const *items;
    size_t count;
} option_span;

/* The value of {L|R}, with the options of `more` too unless it is NULL. */
const onag_mixed *mixed_from_spans(workspace *space, const option_span options[2],
                                   const onag_cut *more);
const onag_mixed *mixed_from_options(workspace *space, object_list *const options[2]);

/* For options that are known to be those of a canonical form of shape MIXED_BRACES. */
const onag_mixed *mixed_from_canonical(workspace *space, object_list *const options[2]);

/* ---- The group; sum.c ---- */

const onag_mixed *mixed_neg(workspace *space, const onag_mixed *m);
const onag_mixed *mixed_add(workspace *space, const onag_mixed *a, const onag_mixed *b);
const onag_mixed *mixed_sub(workspace *space, const onag_mixed *a, const onag_mixed *b);

#endif
