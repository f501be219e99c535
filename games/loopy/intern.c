/* Storing each canonical stopper once.
 *
 * Equal stoppers with no dominated or reversible options have equal options (Conway). So a draft
 * whose options are stored, or are itself, is found by those options. Only one that leads to a
 * longer cycle has to be compared with the stored nodes that look like it. */
#include "games/loopy/workspace.h"

#include "base/budget.h"

/* How much of a node's options a key of the index takes in. */
typedef enum key_kind {
    KEY_EXACT,
    KEY_WITH_PASS, /* a move to the node itself counts as a pass */
    KEY_OUTLINE    /* options that are not short all count alike */
} key_kind;

static uint64_t key_of(workspace *w, node_id n, key_kind kind)
{
    uint64_t key = kind;
    FOR_PLAYERS (player) {
        const game_span options = node_options(w, n, player);
        uint64_t sum = 0;
        for (size_t i = 0; i < options.count; i++) {
            const node_id option = options.items[i];
            const bool is_hidden =
                kind == KEY_OUTLINE ? !node_is_short(option) : kind == KEY_WITH_PASS && option == n;
            sum += hash_mix(1, is_hidden ? NO_GAME : option);
        }
        key = hash_mix(key, sum);
    }
    return key;
}

static bool has_option(game_span options, node_id option)
{
    size_t i = 0;
    while (i < options.count && options.items[i] != option) {
        i++;
    }
    return i < options.count;
}

static bool has_pass(workspace *w, node_id n)
{
    return has_option(node_options(w, n, ONAG_LEFT), n) ||
           has_option(node_options(w, n, ONAG_RIGHT), n);
}

void index_node(workspace *w, node_id n)
{
    table_add(w->ctx, &w->index, key_of(w, n, KEY_EXACT), n);
    if (has_pass(w, n)) {
        table_add(w->ctx, &w->index, key_of(w, n, KEY_WITH_PASS), n);
    }
}

static bool has_same_options(workspace *w, node_id draft, node_id stored)
{
    bool is_same = true;
    FOR_PLAYERS (player) {
        const game_span own = node_options(w, draft, player);
        const game_span others = node_options(w, stored, player);
        is_same = is_same && own.count == others.count;
        for (size_t i = 0; i < own.count && is_same; i++) {
            is_same = has_option(others, own.items[i] == draft ? stored : own.items[i]);
        }
    }
    return is_same;
}

static void store_draft(workspace *w, node_id draft, const node_id *values)
{
    FOR_PLAYERS (player) {
        set_options(w, values[node_index(draft)], player, node_options(w, draft, player), values);
    }
}

/* ---- Drafts that wait for no other ---- */

/* Whether it has one among its options, other than itself; and whether they are all short. */
static bool waits_for_draft(workspace *w, node_id draft, bool *is_short)
{
    *is_short = true;
    FOR_PLAYERS (player) {
        const game_span options = node_options(w, draft, player);
        for (size_t i = 0; i < options.count; i++) {
            if (node_is_vertex(options.items[i]) && options.items[i] != draft) {
                return true;
            }
            *is_short = *is_short && node_is_short(options.items[i]);
        }
    }
    return false;
}

static void intern_if_ready(workspace *w, node_id draft, node_id *values)
{
    node_id *value = &values[node_index(draft)];
    bool is_short = false;
    if (waits_for_draft(w, draft, &is_short)) {
        return;
    }
    if (is_short) {
        *value = game_make(w->ctx, node_options(w, draft, ONAG_LEFT),
                           node_options(w, draft, ONAG_RIGHT));
        return;
    }
    const uint64_t key = key_of(w, draft, has_pass(w, draft) ? KEY_WITH_PASS : KEY_EXACT);
    uint64_t stored = 0;
    for (size_t cursor = 0; table_next(&w->index, key, &cursor, &stored);) {
        if (has_same_options(w, draft, (node_id)stored)) {
            *value = (node_id)stored;
            return;
        }
    }
    *value = add_nodes(w, &w->stored, 1);
    store_draft(w, draft, values);
    if (!failed(w->ctx) && find_stops(w, *value)) {
        index_node(w, *value);
    }
}

/* Returns whether every draft has a value. */
static bool intern_all_ready(workspace *w, node_id *values)
{
    const size_t count = w->drafts.count;
    size_t waiting = count + 1;
    for (size_t before = SIZE_MAX; waiting > 0 && waiting < before;) {
        before = waiting;
        waiting = 0;
        for (size_t i = count; i-- > 0 && budget_poll(w->ctx);) {
            if (values[i] == NO_GAME) {
                replace_options(w, vertex_node(i), VERTEX_TAG, count, values);
                intern_if_ready(w, vertex_node(i), values);
                waiting += values[i] == NO_GAME;
            }
        }
    }
    return waiting == 0;
}

/* ---- Longer cycles ---- */

static node_id find_equal(workspace *w, const hash_table *outlines, node_id draft)
{
    const uint64_t key = key_of(w, draft, KEY_OUTLINE);
    uint64_t other = 0;
    for (size_t cursor = 0; table_next(outlines, key, &cursor, &other);) {
        if (node_le(w, draft, (node_id)other) && node_le(w, (node_id)other, draft)) {
            return (node_id)other;
        }
    }
    return NO_GAME;
}

/* Gives each waiting draft that equals an earlier one that draft as its value, and leads the moves
 * there (Siegel's fusion lemma). Returns whether there was any. */
static bool fuse_drafts(workspace *w, node_id *values)
{
    hash_table outlines = {0};
    bool has_fused = false;
    for (size_t i = 0; i < w->drafts.count && budget_poll(w->ctx); i++) {
        if (values[i] == NO_GAME) {
            values[i] = find_equal(w, &outlines, vertex_node(i));
            has_fused = has_fused || values[i] != NO_GAME;
        }
        if (values[i] == NO_GAME) {
            table_add(w->ctx, &outlines, key_of(w, vertex_node(i), KEY_OUTLINE), vertex_node(i));
        }
    }
    for (size_t i = 0; i < w->drafts.count; i++) {
        replace_options(w, vertex_node(i), VERTEX_TAG, w->drafts.count, values);
    }
    table_clear(w->ctx, &outlines);
    return has_fused;
}

/* The waiting drafts are distinct, and each leads to a cycle of two or more. */
static void intern_tangled(workspace *w, node_id *values)
{
    for (; w->outlined < w->stored.count && budget_poll(w->ctx); w->outlined++) {
        const node_id stored = STORED_TAG | (node_id)w->outlined;
        if (!node_is_wild(w, stored)) {
            table_add(w->ctx, &w->outlines, key_of(w, stored, KEY_OUTLINE), stored);
        }
    }
    const node_id first = STORED_TAG | (node_id)w->stored.count;
    game_vector fresh;
    vector_start(&fresh);
    for (size_t i = 0; i < w->drafts.count && budget_poll(w->ctx); i++) {
        values[i] = values[i] != NO_GAME ? values[i] : find_equal(w, &w->outlines, vertex_node(i));
        if (values[i] == NO_GAME) {
            values[i] = add_nodes(w, &w->stored, 1);
            vector_push(w->ctx, &fresh, vertex_node(i));
        }
    }
    for (size_t i = 0; i < fresh.count; i++) {
        store_draft(w, fresh.items[i], values);
    }
    for (size_t i = 0; i < fresh.count && !failed(w->ctx); i++) {
        index_node(w, first + (node_id)i);
    }
    if (!failed(w->ctx)) {
        find_stops(w, first);
    }
    vector_free(w->ctx, &fresh);
}

void intern_drafts(workspace *w, node_id *values)
{
    if (intern_all_ready(w, values)) {
        return;
    }
    if (!fuse_drafts(w, values) || !intern_all_ready(w, values)) {
        intern_tangled(w, values);
    }
    for (size_t i = 0; i < w->drafts.count; i++) {
        values[i] = node_is_vertex(values[i]) ? values[node_index(values[i])] : values[i];
    }
}
