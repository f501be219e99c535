/* The value of a Hackenbush drawing, block by block from the top down.
 *
 * A block is a maximal set of edges that no one vertex disconnects. By the colon principle, what
 * grows from a vertex matters only through its value, which becomes that vertex's label. So the
 * label of a vertex is the sum of the blocks that stand on it, and the ground's is the answer. */
#include "games/rulesets/hackenbush.h"

#include "base/budget.h"
#include "base/memory.h"
#include "games/rulesets/stalk.h"
#include "games/theory/theory.h"

#include <stdlib.h>

#define NONE UINT32_MAX

typedef struct vertex {
    uint32_t
        next_end;   /* of the edges here that the walk has not tried; end 2i + 1 is edge i's `to` */
    uint32_t entry; /* the end through which the walk left the vertex below */
    uint32_t time;  /* of arrival, from 1 */
    uint32_t low;   /* the earliest time that an edge from here or above leads to */
    uint32_t open_edges; /* how many were open before the entry */
    uint32_t number;     /* within its block, from 1 */
    /* The label is *stem : (trunk + crown), so that a run of edges of any length makes one game. */
    uint32_t stem;
    game_id crown;
    stalk trunk;
} vertex;

typedef struct walk {
    onag_context *ctx;
    part_solver solver;
    const edge *edges;
    vertex *vertices;
    uint32_t *later_end; /* links the ends at one vertex */
    uint32_t *open;      /* the edges that are walked, and in no finished block */
    uint32_t open_count;
    bool has_stopped; /* the search gave no value */
} walk;

typedef struct block {
    uint32_t root;
    uint32_t *edges;
    size_t count;
} block;

static uint32_t vertex_at(const walk *w, uint32_t end)
{
    return end % 2 == 0 ? w->edges[end / 2].from : w->edges[end / 2].to;
}

static game_id edge_value(onag_context *ctx, onag_colour c)
{
    return c == ONAG_GREEN ? game_nimber(ctx, 1) : game_integer(ctx, c == ONAG_BLUE ? 1 : -1);
}

static game_id label_of(onag_context *ctx, const vertex *v)
{
    const game_id above =
        stalk_is_zero(&v->trunk) ? v->crown : game_add(ctx, stalk_value(ctx, &v->trunk), v->crown);
    return v->stem == 0 ? above : game_ordinal_sum(ctx, game_nimber(ctx, v->stem), above);
}

/* Whether only the owners of this colour can move in a label, and in all its followers. */
static bool label_has_colour(onag_context *ctx, game_id label, onag_colour c)
{
    if (c == ONAG_GREEN) {
        return game_is(ctx, label, ONAG_GAME_NIMBER);
    }
    return game_is(ctx, label, ONAG_GAME_INTEGER) &&
           (c == ONAG_BLUE ? game_le(ctx, game_zero(ctx), label)
                           : game_le(ctx, label, game_zero(ctx)));
}

/* A block in one colour is the sum of its edges and labels: for green by the fusion principle, and
 * otherwise because its owner can cut from the top down. NO_GAME for any other block. */
static game_id fused_value(const walk *w, state s)
{
    const onag_colour c = edge_of(s.words[1]).colour;
    for (size_t i = 1; i < s.count; i++) {
        const edge e = edge_of(s.words[i]);
        if (e.colour == ONAG_NO_COLOUR ? !label_has_colour(w->ctx, e.to, c) : e.colour != c) {
            return NO_GAME;
        }
    }
    const game_id one_edge = edge_value(w->ctx, c);
    game_id sum = game_zero(w->ctx);
    for (size_t i = 1; i < s.count; i++) {
        const edge e = edge_of(s.words[i]);
        sum = game_add(w->ctx, sum, e.colour == ONAG_NO_COLOUR ? e.to : one_edge);
    }
    return sum;
}

static int compare_indices(const void *first, const void *second)
{
    return (*(const uint32_t *)first > *(const uint32_t *)second) -
           (*(const uint32_t *)first < *(const uint32_t *)second);
}

/* The block as a state of its own: its root is the ground, its edges keep their order, and its
 * vertices are numbered as they appear, so that it is the same however play reached it. */
static state block_state(const walk *w, block b, word *words)
{
    qsort(b.edges, b.count, sizeof *b.edges, compare_indices);
    size_t count = 1 + b.count;
    uint32_t numbered = 0;
    words[0] = AS_EDGES;
    for (size_t i = 0; i < b.count; i++) {
        uint32_t ends[2] = {0};
        for (uint32_t side = 0; side < 2; side++) {
            const uint32_t index = vertex_at(w, 2 * b.edges[i] + side);
            vertex *v = &w->vertices[index];
            if (index != b.root && v->number == 0) {
                v->number = ++numbered;
                const game_id label = label_of(w->ctx, v);
                if (label != game_zero(w->ctx)) {
                    words[count++] = edge_word((edge){v->number, label, ONAG_NO_COLOUR});
                }
            }
            ends[side] = index == b.root ? 0 : v->number;
        }
        words[1 + i] = edge_word((edge){ends[0], ends[1], w->edges[b.edges[i]].colour});
    }
    return (state){words, count};
}

static game_id cycle_value(const walk *w, block b)
{
    word *words = mem_alloc(w->ctx, 2 * b.count + 1, sizeof *words);
    if (words == NULL) {
        return NO_GAME;
    }
    const state s = block_state(w, b, words);
    game_id value = fused_value(w, s);
    if (value == NO_GAME) {
        value = w->solver.value(w->solver.search, s);
    }
    mem_free(w->ctx, words);
    return value;
}

static void absorb_stem(onag_context *ctx, vertex *v)
{
    if (v->stem != 0) {
        v->crown = label_of(ctx, v);
        v->stem = 0;
        stalk_free(&v->trunk);
        stalk_start(&v->trunk);
    }
}

static void add_to_label(walk *w, uint32_t index, game_id g)
{
    onag_context *ctx = w->ctx;
    w->has_stopped = w->has_stopped || g == NO_GAME;
    if (!w->has_stopped) {
        vertex *v = &w->vertices[index];
        absorb_stem(ctx, v);
        const game_id stop = game_stop(ctx, g, ONAG_LEFT);
        if (stop != game_zero(ctx)) {
            stalk_add(ctx, &v->trunk, stop);
            g = game_sub(ctx, g, stop);
        }
        v->crown = game_add(ctx, v->crown, g);
    }
}

/* A cut in a bridge wipes out what is above: an ordinal sum. Over a number, an all-small game
 * simply adds, since the move in the number is then dominated. */
static void add_bridge(walk *w, uint32_t root, onag_colour c, vertex *top)
{
    onag_context *ctx = w->ctx;
    vertex *below = &w->vertices[root];
    if (c == ONAG_GREEN && below->stem == 0 && below->crown == game_zero(ctx) &&
        stalk_is_zero(&below->trunk)) {
        below->stem = top->stem + 1;
        below->crown = top->crown;
        stalk_take(&below->trunk, &top->trunk);
        return;
    }
    absorb_stem(ctx, top);
    if (c != ONAG_GREEN && game_is(ctx, top->crown, ONAG_GAME_ALL_SMALL)) {
        add_to_label(w, root, top->crown);
        stalk_raise(&top->trunk, c == ONAG_BLUE ? ONAG_LEFT : ONAG_RIGHT);
        stalk_take(&below->trunk, &top->trunk);
    } else {
        add_to_label(w, root, game_ordinal_sum(ctx, edge_value(ctx, c), label_of(ctx, top)));
    }
}

/* Steps back from a vertex, and closes its block if nothing above reaches below the one beneath. */
static uint32_t retreat(walk *w, vertex *top)
{
    const uint32_t root = vertex_at(w, top->entry);
    vertex *below = &w->vertices[root];
    below->low = top->low < below->low ? top->low : below->low;
    if (top->low >= below->time) {
        const block b = {root, w->open + top->open_edges, w->open_count - top->open_edges};
        if (b.count == 1) {
            add_bridge(w, root, w->edges[b.edges[0]].colour, top);
        } else {
            add_to_label(w, root, cycle_value(w, b));
        }
        w->open_count = top->open_edges;
    }
    return root;
}

/* Hopcroft and Tarjan's depth-first search for blocks, without recursion. */
static void walk_blocks(walk *w)
{
    uint32_t time = w->vertices[0].time = w->vertices[0].low = 1;
    for (uint32_t at = 0; !w->has_stopped && budget_poll(w->ctx);) {
        vertex *here = &w->vertices[at];
        const uint32_t end = here->next_end;
        if (end == NONE) {
            if (at == 0) {
                return;
            }
            at = retreat(w, here);
            continue;
        }
        here->next_end = w->later_end[end];
        vertex *there = &w->vertices[vertex_at(w, end ^ 1U)];
        if (there->time == 0) {
            there->time = there->low = ++time;
            there->entry = end;
            there->open_edges = w->open_count;
            w->open[w->open_count++] = end / 2;
            at = vertex_at(w, end ^ 1U);
        } else if (there->time < here->time && end != (here->entry ^ 1U)) {
            here->low = there->time < here->low ? there->time : here->low;
            w->open[w->open_count++] = end / 2;
        }
    }
}

/* Links the ends at each vertex. Labels and loops need no walk. */
static void start_walk(walk *w, drawing d)
{
    for (size_t v = 0; v < d.vertices; v++) {
        w->vertices[v] = (vertex){.next_end = NONE, .crown = game_zero(w->ctx)};
        stalk_start(&w->vertices[v].trunk);
    }
    for (uint32_t i = 0; i < d.count; i++) {
        const edge e = d.edges[i];
        if (e.colour == ONAG_NO_COLOUR) {
            add_to_label(w, e.from, e.to);
        } else if (e.from == e.to) {
            add_to_label(w, e.from, edge_value(w->ctx, e.colour));
        } else {
            for (uint32_t end = 2 * i; end < 2 * i + 2; end++) {
                vertex *v = &w->vertices[vertex_at(w, end)];
                w->later_end[end] = v->next_end;
                v->next_end = end;
            }
        }
    }
}

game_id hackenbush_evaluate(onag_context *ctx, part_solver solver, state s)
{
    const drawing d = drawing_of(ctx, s);
    walk w = {.ctx = ctx,
              .solver = solver,
              .edges = d.edges,
              .vertices = mem_alloc(ctx, d.vertices, sizeof *w.vertices),
              .later_end = mem_alloc(ctx, 3 * d.count, sizeof *w.later_end)};
    game_id value = NO_GAME;
    if (d.edges != NULL && w.vertices != NULL && w.later_end != NULL) {
        w.open = w.later_end + 2 * d.count;
        start_walk(&w, d);
        walk_blocks(&w);
        value = w.has_stopped ? NO_GAME : label_of(ctx, &w.vertices[0]);
        for (size_t v = 0; v < d.vertices; v++) {
            stalk_free(&w.vertices[v].trunk);
        }
    }
    mem_free(ctx, w.later_end);
    mem_free(ctx, w.vertices);
    mem_free(ctx, d.edges);
    return value;
}
