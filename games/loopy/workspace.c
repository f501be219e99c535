#include "games/loopy/workspace.h"

#include "base/memory.h"

#include <string.h>

static void free_shelf(onag_context *ctx, shelf *self)
{
    mem_free(ctx, self->nodes);
    mem_free(ctx, self->options);
    mem_free(ctx, self->verdicts);
    table_clear(ctx, &self->pairs);
}

static void clear_workspace(onag_context *ctx, object *self)
{
    workspace *w = (workspace *)self;
    free_shelf(ctx, &w->stored);
    free_shelf(ctx, &w->drafts);
    table_clear(ctx, &w->index);
    table_clear(ctx, &w->outlines);
    mem_free(ctx, w->assumed);
}

workspace *workspace_new(onag_context *ctx)
{
    workspace *w = object_new(ctx, sizeof *w, 0, 0, clear_workspace);
    if (w == NULL) {
        return NULL;
    }
    w->ctx = ctx;
    add_nodes(w, &w->stored, 2);
    set_options(w, NODE_ON, ONAG_LEFT, (game_span){&(node_id){NODE_ON}, 1}, NULL);
    set_options(w, NODE_OFF, ONAG_RIGHT, (game_span){&(node_id){NODE_OFF}, 1}, NULL);
    if (failed(ctx) || !find_stops(w, NODE_ON)) {
        return NULL;
    }
    index_node(w, NODE_ON);
    index_node(w, NODE_OFF);
    return failed(ctx) ? NULL : w;
}

node_id add_nodes(workspace *w, shelf *to, size_t count)
{
    if (to->count + count > MAX_LOOPY_POSITIONS) {
        fail(w->ctx, ONAG_LIMIT, "past the limit of %d loopy values", MAX_LOOPY_POSITIONS);
    }
    if (failed(w->ctx) ||
        !mem_reserve(w->ctx, &to->nodes, &to->capacity, to->count + count, sizeof *to->nodes) ||
        !mem_reserve(w->ctx, &to->options, &to->option_capacity, 1, sizeof(node_id))) {
        return NO_GAME;
    }
    memset(to->nodes + to->count, 0, count * sizeof *to->nodes);
    to->count += count;
    return (to == &w->drafts ? VERTEX_TAG : STORED_TAG) | (node_id)(to->count - count);
}

void set_options(workspace *w, node_id n, onag_player player, game_span options,
                 const node_id *meanings)
{
    shelf *home = shelf_of(w, n);
    if (home->option_count + options.count > MAX_LOOPY_MOVES) {
        fail(w->ctx, ONAG_LIMIT, "past the limit of %d moves in a loopy game", MAX_LOOPY_MOVES);
    }
    if (failed(w->ctx) || !mem_reserve(w->ctx, &home->options, &home->option_capacity,
                                       home->option_count + options.count, sizeof(node_id))) {
        return;
    }
    node_at(w, n)->first[player] = (uint32_t)home->option_count;
    node_at(w, n)->count[player] = (uint32_t)options.count;
    for (size_t i = 0; i < options.count; i++) {
        const node_id option = options.items[i];
        home->options[home->option_count++] =
            meanings != NULL && node_is_vertex(option) ? meanings[node_index(option)] : option;
    }
}

void replace_options(workspace *w, node_id n, node_id first, size_t count, const node_id *meanings)
{
    const loopy_node *node = node_at(w, n);
    FOR_PLAYERS (player) {
        node_id *options = shelf_of(w, n)->options + node->first[player];
        for (size_t i = 0; i < node->count[player]; i++) {
            const node_id place = options[i] - first;
            if (place < count && meanings[place] != NO_GAME) {
                options[i] = meanings[place];
            }
        }
    }
}

void clear_drafts(workspace *w)
{
    enum { SPARSE = 32 };
    hash_table *pairs = &w->drafts.pairs;
    w->drafts.count = 0;
    w->drafts.option_count = 0;
    /* Components that follow one another are alike, so a table that was of use keeps its size. */
    if (pairs->count < pairs->capacity / SPARSE) {
        table_clear(w->ctx, pairs);
    } else if (pairs->count > 0) {
        memset(pairs->entries, 0, pairs->capacity * sizeof *pairs->entries);
        pairs->count = 0;
    }
}
