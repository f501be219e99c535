/* Each operation builds a graph for each side, and solves it. */
#include "games/loopy/loopy.h"

#include "base/budget.h"

static void clear_loopy(onag_context *ctx, object *self)
{
    FOR_PLAYERS (winner) {
        object_release(ctx, ((onag_loopy *)self)->sides[winner]);
    }
}

const onag_loopy *loopy_new(onag_context *ctx, const loopy_side *onside, const loopy_side *offside)
{
    onag_loopy *g = object_new(ctx, sizeof *g, 0, 0, clear_loopy);
    if (g != NULL) {
        const bool is_stopper = onside->is_stopper && side_order(ctx, onside, offside) == 0;
        g->sides[ONAG_LEFT] = object_retain(onside);
        g->sides[ONAG_RIGHT] = object_retain(is_stopper ? onside : offside);
    }
    return failed(ctx) ? NULL : g;
}

const onag_loopy *loopy_of_stopper(onag_context *ctx, const loopy_side *side)
{
    return loopy_new(ctx, side, side);
}

const onag_loopy *loopy_of_game(onag_context *ctx, game_id g)
{
    return loopy_of_stopper(ctx, side_of_game(ctx, g));
}

/* `sources` has one for each side, or the same one twice. */
static const onag_loopy *solve_sides(onag_context *ctx, const move_source *const sources[2],
                                     const state roots[2])
{
    const size_t mark = pool_mark(ctx);
    const loopy_side *sides[2] = {NULL, NULL};
    const move_graph *graph = NULL;
    const bool is_one_graph = sources[ONAG_LEFT] == sources[ONAG_RIGHT];
    bool is_both = false;
    for (onag_player winner = ONAG_LEFT; winner <= ONAG_RIGHT && !(is_both && is_one_graph);
         winner++) {
        const move_source *source = sources[winner];
        const node_id known = source->known(ctx, source->data, roots[winner]);
        if (known != NO_GAME && node_is_short(known)) {
            sides[winner] = side_of_game(ctx, known);
            continue;
        }
        if (graph == NULL || !is_one_graph) {
            onag_states root = {.ctx = ctx};
            states_push_copy(&root, roots[winner]);
            progress_start(ctx, "positions", 0);
            graph = graph_explore(source, &root);
            states_free(&root);
        }
        progress_start(ctx, "positions", 0);
        sides[ONAG_RIGHT] = sides[winner] = side_of_graph(ctx, graph, winner, &is_both);
    }
    progress_start(ctx, NULL, 0);
    return pool_keep(ctx, mark, loopy_new(ctx, sides[ONAG_LEFT], sides[ONAG_RIGHT]));
}

const onag_loopy *loopy_of_state(onag_context *ctx, const move_source *source, state s)
{
    return solve_sides(ctx, (const move_source *[]){source, source}, (state[]){s, s});
}

/* ---- A list of moves ---- */

typedef struct move_list {
    onag_context *ctx;
    const onag_loopy_move *moves;
    const hash_table *index; /* from twice a vertex, plus a player, to the places of those moves */
    onag_player winner;
} move_list;

/* A state is 0 and a vertex; or a side of the game that a move leads to, and one of its nodes. */
static void listed_moves(const void *data, onag_states *options, state s, onag_player player)
{
    const move_list *self = data;
    if (s.words[0] != 0) {
        const loopy_side *side = self->moves[s.words[0] - 1].game->sides[self->winner];
        const game_span moves = side_options(self->ctx, side, (node_id)s.words[1], player);
        for (size_t i = 0; i < moves.count; i++) {
            push_words(options, s.words[0], moves.items[i]);
        }
        return;
    }
    uint64_t place = 0;
    for (size_t cursor = 0; table_next(self->index, 2 * s.words[1] + player, &cursor, &place);) {
        const onag_loopy_move *move = &self->moves[place];
        if (move->game != NULL) {
            push_words(options, place + 1, move->game->sides[self->winner]->root);
        } else {
            push_words(options, 0, move->to);
        }
    }
}

static node_id listed_end(onag_context *ctx, const void *data, state s)
{
    (void)ctx;
    (void)data;
    return s.words[0] != 0 && node_is_short((node_id)s.words[1]) ? (node_id)s.words[1] : NO_GAME;
}

const onag_loopy *loopy_of_moves(onag_context *ctx, const onag_loopy_move *moves, size_t count)
{
    hash_table index = {0};
    bool are_stoppers = true;
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        table_add(ctx, &index, 2 * (uint64_t)moves[i].from + moves[i].player, i);
        are_stoppers = are_stoppers && (moves[i].game == NULL || loopy_is_stopper(moves[i].game));
    }
    const move_list lists[] = {{ctx, moves, &index, ONAG_LEFT}, {ctx, moves, &index, ONAG_RIGHT}};
    const move_source sources[] = {{listed_moves, listed_end, &lists[ONAG_LEFT]},
                                   {listed_moves, listed_end, &lists[ONAG_RIGHT]}};
    const state start = {(word[]){0, 0}, 2};
    const onag_loopy *g = solve_sides(
        ctx, (const move_source *[]){sources, sources + !are_stoppers}, (state[]){start, start});
    table_clear(ctx, &index);
    return g;
}

/* ---- Sums ---- */

typedef struct summands {
    onag_context *ctx;
    const loopy_side *parts[2];
} summands;

/* A state is a node of each part. Nobody moves in a number beside a stopper that is not one, by the
 * translation theorem. */
static void sum_moves(const void *data, onag_states *options, state s, onag_player player)
{
    const summands *self = data;
    for (size_t part = 0; part < 2; part++) {
        const node_id from = (node_id)s.words[part];
        if (node_is_short(from) && game_is_number(self->ctx, from) &&
            self->parts[1 - part]->is_stopper) {
            continue;
        }
        const game_span moves = side_options(self->ctx, self->parts[part], from, player);
        for (size_t i = 0; i < moves.count; i++) {
            push_words(options, part == 0 ? moves.items[i] : s.words[0],
                       part == 0 ? s.words[1] : moves.items[i]);
        }
    }
}

static node_id short_sum(onag_context *ctx, const void *data, state s)
{
    (void)data;
    const node_id a = (node_id)s.words[0];
    const node_id b = (node_id)s.words[1];
    return node_is_short(a) && node_is_short(b) ? game_add(ctx, a, b) : NO_GAME;
}

/* Endless play in a sum goes to the same winner as in its parts, so sides add separately. */
const onag_loopy *loopy_add(onag_context *ctx, const onag_loopy *g, const onag_loopy *h)
{
    if (failed(ctx)) {
        return NULL;
    }
    summands parts[2];
    move_source sources[2];
    word roots[2][2];
    FOR_PLAYERS (winner) {
        parts[winner] = (summands){ctx, {g->sides[winner], h->sides[winner]}};
        sources[winner] = (move_source){sum_moves, short_sum, &parts[winner]};
        roots[winner][0] = g->sides[winner]->root;
        roots[winner][1] = h->sides[winner]->root;
    }
    const state starts[] = {{roots[ONAG_LEFT], 2}, {roots[ONAG_RIGHT], 2}};
    const bool are_stoppers = loopy_is_stopper(g) && loopy_is_stopper(h);
    return solve_sides(ctx, (const move_source *[]){sources, sources + !are_stoppers}, starts);
}

static const loopy_side *side_neg(onag_context *ctx, const loopy_side *side)
{
    return side_part(ctx, side, side->root, true);
}

const onag_loopy *loopy_neg(onag_context *ctx, const onag_loopy *g)
{
    if (failed(ctx)) {
        return NULL;
    }
    const loopy_side *onside = side_neg(ctx, g->sides[ONAG_RIGHT]);
    return loopy_new(ctx, onside,
                     loopy_is_stopper(g) ? onside : side_neg(ctx, g->sides[ONAG_LEFT]));
}

const onag_loopy *loopy_multiple(onag_context *ctx, const onag_loopy *g, const mpz_t n)
{
    const onag_loopy *unit = mpz_sgn(n) < 0 ? loopy_neg(ctx, g) : g;
    const size_t mark = pool_mark(ctx);
    const onag_loopy *sum = loopy_of_game(ctx, game_zero(ctx));
    mpz_t view;
    const mpz_srcptr size = mpz_roinit_n(view, mpz_limbs_read(n), (mp_size_t)mpz_size(n));
    for (size_t bit = mpz_sizeinbase(size, 2); bit-- > 0 && budget_poll(ctx);) {
        sum = loopy_add(ctx, sum, sum);
        sum = pool_keep(ctx, mark, mpz_tstbit(size, bit) ? loopy_add(ctx, sum, unit) : sum);
    }
    return failed(ctx) ? NULL : sum;
}

/* ---- Ordinal sums ---- */

/* A state is which part play is in, the base or the branch, and a node of that. */
static void ordinal_sum_moves(const void *data, onag_states *options, state s, onag_player player)
{
    const summands *self = data;
    for (word part = 0; part <= s.words[0]; part++) {
        const loopy_side *side = self->parts[part];
        const game_span moves = side_options(
            self->ctx, side, part == s.words[0] ? (node_id)s.words[1] : side->root, player);
        for (size_t i = 0; i < moves.count; i++) {
            push_words(options, part, moves.items[i]);
        }
    }
}

static node_id short_base(onag_context *ctx, const void *data, state s)
{
    (void)ctx;
    (void)data;
    return s.words[0] == 0 && node_is_short((node_id)s.words[1]) ? (node_id)s.words[1] : NO_GAME;
}

const onag_loopy *loopy_ordinal_sum(onag_context *ctx, const loopy_side *base, const onag_loopy *h)
{
    if (failed(ctx)) {
        return NULL;
    }
    const summands parts[] = {{ctx, {base, h->sides[ONAG_LEFT]}},
                              {ctx, {base, h->sides[ONAG_RIGHT]}}};
    const move_source sources[] = {{ordinal_sum_moves, short_base, &parts[ONAG_LEFT]},
                                   {ordinal_sum_moves, short_base, &parts[ONAG_RIGHT]}};
    return solve_sides(ctx, (const move_source *[]){sources, sources + !loopy_is_stopper(h)},
                       (state[]){{(word[]){1, h->sides[ONAG_LEFT]->root}, 2},
                                 {(word[]){1, h->sides[ONAG_RIGHT]->root}, 2}});
}

/* ---- Order and outcome ---- */

static bool le_on_side(onag_context *ctx, const loopy_side *a, const loopy_side *b,
                       onag_player winner)
{
    return side_le(ctx, a, b, winner == ONAG_LEFT ? NOT_IN_LESSER : NOT_IN_GREATER);
}

bool loopy_le(onag_context *ctx, const onag_loopy *g, const onag_loopy *h)
{
    return !failed(ctx) && le_on_side(ctx, g->sides[ONAG_LEFT], h->sides[ONAG_LEFT], ONAG_LEFT) &&
           ((loopy_is_stopper(g) && loopy_is_stopper(h)) ||
            le_on_side(ctx, g->sides[ONAG_RIGHT], h->sides[ONAG_RIGHT], ONAG_RIGHT));
}

static bool wins_second(onag_context *ctx, const onag_loopy *g, onag_player player,
                        onag_player winner)
{
    const loopy_side *zero = side_of_game(ctx, game_zero(ctx));
    return !failed(ctx) && (player == ONAG_LEFT ? le_on_side(ctx, zero, g->sides[winner], winner)
                                                : le_on_side(ctx, g->sides[winner], zero, winner));
}

bool loopy_wins_second(onag_context *ctx, const onag_loopy *g, onag_player player)
{
    return wins_second(ctx, g, player, opponent(player));
}

onag_outcome loopy_outcome(onag_context *ctx, const onag_loopy *g)
{
    /* By how Left fares going second, then how Right does: each loses, draws or wins. */
    static const onag_outcome outcomes[3][3] = {
        {ONAG_OUTCOME_NEXT, ONAG_OUTCOME_NEXT_CHECK, ONAG_OUTCOME_RIGHT},
        {ONAG_OUTCOME_NEXT_HAT, ONAG_OUTCOME_DRAW, ONAG_OUTCOME_PREVIOUS_CHECK},
        {ONAG_OUTCOME_LEFT, ONAG_OUTCOME_PREVIOUS_HAT, ONAG_OUTCOME_PREVIOUS}};
    size_t fate[2] = {0, 0};
    FOR_PLAYERS (player) {
        FOR_PLAYERS (winner) {
            fate[player] += wins_second(ctx, g, player, winner);
        }
    }
    return outcomes[fate[ONAG_LEFT]][fate[ONAG_RIGHT]];
}
