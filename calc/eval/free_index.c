#include "calc/eval/free_index.h"

#include "base/budget.h"

#include <string.h>

enum { LATEST_START = 1 << 20, DEEPEST_INDEX = 24 };

static node *node_like(onag_context *ctx, const node *place, node_kind kind, size_t count)
{
    node *made = pool_array(ctx, 1, sizeof *made + count * sizeof(node *));
    if (made != NULL) {
        memcpy(made, place, sizeof *made);
        made->kind = kind;
        made->count = count;
    }
    return made;
}

static bool binds(const node *tree, const char *letter)
{
    bool does = tree->kind == NODE_FOR && is_named(tree->name, letter);
    for (size_t i = 1; tree->kind == NODE_COMPREHENSION && i < tree->count; i++) {
        for (size_t k = 1; k < tree->children[i]->count; k++) {
            does |= is_named(tree->children[i]->children[k]->name, letter);
        }
    }
    return does;
}

/* The letter's name if it is free in the tree, else NULL. Inner braces have indices of their own.
 * A pending failure rules out stack_check, so the search has a depth of its own. */
static const symbol *find_free(const evaluator *ev, const node *tree, const char *letter,
                               size_t depth)
{
    if (tree->kind == NODE_BRACES || depth == DEEPEST_INDEX || binds(tree, letter)) {
        return NULL;
    }
    const symbol *found = tree->kind == NODE_NAME && is_named(tree->name, letter) &&
                                  !has_meaning(ev, tree->name) &&
                                  tree->name->global.kind == VALUE_NONE
                              ? tree->name
                              : NULL;
    for (size_t i = 0; i < tree->count && found == NULL; i++) {
        found = find_free(ev, tree->children[i], letter, depth + 1);
    }
    return found;
}

static const char *const letters[] = {"n", "m", "k", NULL};

bool has_free_index(const evaluator *ev, const node *item)
{
    const char *const *letter = letters;
    while (*letter != NULL && find_free(ev, item, *letter, 0) == NULL) {
        letter++;
    }
    return *letter != NULL;
}

const node *with_free_indices(evaluator *ev, const node *item)
{
    const node *clauses = item;
    for (const char *const *letter = letters; *letter != NULL; letter++) {
        const symbol *name = find_free(ev, item, *letter, 0);
        node *ranged = name != NULL ? node_like(ev->ctx, item, NODE_FOR, 2) : NULL;
        if (ranged != NULL) {
            ranged->name = name;
            ranged->is_notation = true;
            ranged->children[0] = clauses;
            clauses = ranged;
        }
    }
    return clauses;
}

/* ---- Where the term is defined ---- */

/* An index that is left to convention. One with no meaning has no start written. */
typedef struct open_start {
    const node *written;
    long first;
    value given;
    struct open_start *next;
} open_start;

/* A copy of the clauses, whose open starts are read from the list. */
static const node *with_open_starts(onag_context *ctx, open_start **starts, const node *tree)
{
    if (tree->kind != NODE_FOR || !stack_check(ctx)) {
        return tree;
    }
    node *copy = node_like(ctx, tree, NODE_FOR, 2);
    node *given = node_like(ctx, tree, NODE_GIVEN, 0);
    open_start *start = pool_array(ctx, 1, sizeof *start);
    if (copy == NULL || given == NULL || start == NULL) {
        return tree;
    }
    if (tree->is_notation) {
        *start = (open_start){.written = tree, .next = *starts};
        *starts = start;
        given->given = &start->given;
    }
    copy->children[0] = with_open_starts(ctx, starts, tree->children[0]);
    copy->children[1] = tree->is_notation ? given : tree->children[1];
    return copy;
}

static onag_sequence *evaluate_from(evaluator *ev, value *constant, const node *tree,
                                    open_start *starts)
{
    for (open_start *start = starts; start != NULL; start = start->next) {
        start->given = value_long(ev->ctx, start->first);
    }
    return evaluate_for(ev, constant, tree);
}

/* It is the bound of a cut that proves each element to be defined. */
static bool is_defined_from(evaluator *ev, const node *tree, open_start *starts)
{
    const size_t mark = pool_mark(ev->ctx);
    value constant = NO_VALUE;
    const onag_sequence *s = evaluate_from(ev, &constant, tree, starts);
    onag_cut *cut = NULL;
    if (s != NULL && !failed(ev->ctx)) {
        value_plain(ev->ctx, take_cut(ev->ctx, onag_cut_make(ev->ctx, &cut, &s, 1, NULL, 0), &cut));
    }
    const bool is_defined = !withdraw(ev, ONAG_DOMAIN);
    pool_drain(ev->ctx, mark);
    return is_defined;
}

static void start_all_at(open_start *starts, long first)
{
    for (; starts != NULL; starts = starts->next) {
        starts->first = first;
    }
}

/* Doubles all starts until the term is defined, and then lowers each by bisection. If it never is,
 * they are left at 0, where the error is the easiest to read. */
static void find_starts(evaluator *ev, const node *tree, open_start *starts)
{
    long common = 0;
    while (common <= LATEST_START && !is_defined_from(ev, tree, starts)) {
        common = common == 0 ? 1 : 2 * common;
        start_all_at(starts, common <= LATEST_START ? common : 0);
    }
    for (open_start *start = starts; start != NULL; start = start->next) {
        long high = start->first;
        for (long low = 0; low < high && !failed(ev->ctx);) {
            start->first = low + (high - low) / 2;
            if (is_defined_from(ev, tree, starts)) {
                high = start->first;
            } else {
                low = start->first + 1;
            }
        }
        start->first = high;
    }
}

onag_sequence *evaluate_from_where_defined(evaluator *ev, value *constant, const node *tree)
{
    bool has_open_start = false;
    for (const node *clause = tree; clause->kind == NODE_FOR; clause = clause->children[0]) {
        has_open_start |= clause->is_notation;
    }
    if (!has_open_start) {
        return evaluate_for(ev, constant, tree);
    }
    open_start *starts = NULL;
    tree = with_open_starts(ev->ctx, &starts, tree);
    if (failed(ev->ctx)) {
        return NULL;
    }
    find_starts(ev, tree, starts);
    for (const open_start *start = starts; start != NULL && !failed(ev->ctx); start = start->next) {
        const node *written = start->written;
        const long first = start->first;
        if (written->children[1] == NULL) {
            add_note(ev, "%s has no value, so it runs over %ld, %ld, %ld, ...",
                     symbol_name(written->name), first, first + 1, first + 2);
        } else if (first > 0) {
            add_note(ev, "the natural numbers start at %ld here, from where the term is defined",
                     first);
        }
    }
    return evaluate_from(ev, constant, tree, starts);
}
