#include "games/heaps/rules.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/sort.h"
#include "games/heaps/values.h"
#include "games/rulesets/rulesets.h"

#include <string.h>

enum { RECENT_RULES = 8, TAKE_SOME_OR_ALL = 3, SPLIT_IN_TWO = 4 };

/* ---- The latest rules, so that a list of heaps shares one table of values ---- */

typedef struct recent_rules {
    attachment base;
    const onag_heap_rules *rules[RECENT_RULES]; /* latest first */
} recent_rules;

/* What failed may have filled the memory with values. */
static void forget_recent(onag_context *ctx, attachment *self)
{
    for (size_t i = 0; i < RECENT_RULES; i++) {
        object_assign(ctx, (void *)&((recent_rules *)self)->rules[i], NULL);
    }
}

static void destroy_recent(onag_context *ctx, attachment *self)
{
    forget_recent(ctx, self);
    mem_free(ctx, self);
}

static recent_rules *recent_of(onag_context *ctx)
{
    if (ctx->attached[ATTACH_HEAPS] == NULL) {
        recent_rules *recent = mem_zeroed(ctx, 1, sizeof *recent);
        if (recent != NULL) {
            recent->base = (attachment){.rollback = forget_recent, .destroy = destroy_recent};
            ctx->attached[ATTACH_HEAPS] = &recent->base;
        }
    }
    return (recent_rules *)ctx->attached[ATTACH_HEAPS];
}

static bool are_same(const onag_heap_rules *a, const onag_heap_rules *b)
{
    return a != NULL && a->family == b->family && a->cycle == b->cycle &&
           a->cycle_start == b->cycle_start && a->count == b->count &&
           memcmp(a->moves, b->moves, a->count * sizeof(heap_move)) == 0;
}

static const onag_heap_rules *share(onag_context *ctx, const onag_heap_rules *rules)
{
    recent_rules *recent = recent_of(ctx);
    if (failed(ctx)) {
        return NULL;
    }
    size_t i = 0;
    while (i + 1 < RECENT_RULES && !are_same(recent->rules[i], rules)) {
        i++;
    }
    if (!are_same(recent->rules[i], rules)) {
        object_assign(ctx, (void *)&recent->rules[i], rules);
    }
    rules = recent->rules[i];
    for (; i > 0; i--) {
        recent->rules[i] = recent->rules[i - 1];
    }
    recent->rules[0] = rules;
    return pool_adopt(ctx, object_retain(rules));
}

/* ---- Making rules ---- */

void draft_add_move(onag_context *ctx, heap_draft *draft, size_t take, unsigned digit)
{
    if (take > MAX_TAKE) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d counters that one move takes", MAX_TAKE);
    } else if (digit != 0 && mem_reserve(ctx, (void *)&draft->moves, &draft->capacity,
                                         draft->count + 1, sizeof(heap_move))) {
        draft->moves[draft->count++] = (heap_move){(uint32_t)take, digit};
    }
}

void draft_add_amount(onag_context *ctx, heap_draft *draft, size_t amount)
{
    if (amount == 0) {
        fail(ctx, ONAG_DOMAIN, "a move of a subtraction game must take at least 1");
    }
    draft_add_move(ctx, draft, amount, TAKE_SOME_OR_ALL);
}

static int compare_takes(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    return (int)((const heap_move *)first)->take - (int)((const heap_move *)second)->take;
}

static void clear_rules(onag_context *ctx, object *self)
{
    heap_table_free(ctx, ((onag_heap_rules *)self)->table);
}

static void fill_rules(onag_heap_rules *rules, const heap_draft *draft)
{
    static const ruleset *const play[] = {[HEAP_CODE] = &octal_rules,
                                          [HEAP_SUBTRACTION] = &subtraction_rules,
                                          [HEAP_GRUNDY] = &grundys_game_rules};
    rules->play = *play[draft->family];
    rules->play.owner = &rules->base;
    rules->family = draft->family;
    rules->most_parts = 1;
    for (size_t i = 0; i < draft->count; i++) {
        const heap_move move = draft->moves[i];
        if (i == 0 || move.take != draft->moves[i - 1].take) {
            rules->moves[rules->count++] = move;
        }
        while (move.digit >> rules->most_parts > 1) {
            rules->most_parts++;
        }
        if (draft->cycle != 0 && move.take >= draft->cycle_start) {
            rules->cycle = draft->cycle;
            rules->cycle_start = draft->cycle_start;
            rules->recurring++;
        }
    }
    rules->play.simplifies_in_misere_play = rules->most_parts > 1;
}

const onag_heap_rules *heap_rules_from(onag_context *ctx, heap_draft *draft)
{
    sort_items(ctx, draft->moves, draft->count, sizeof(heap_move), compare_takes);
    onag_heap_rules *rules =
        object_new(ctx, sizeof *rules, draft->count, sizeof(heap_move), clear_rules);
    if (rules != NULL) {
        fill_rules(rules, draft);
        rules->table = mem_zeroed(ctx, 1, sizeof(heap_table));
    }
    mem_free(ctx, draft->moves);
    return rules != NULL ? share(ctx, rules) : NULL;
}

const onag_heap_rules *grundys_heap_rules(onag_context *ctx)
{
    heap_draft draft = {.family = HEAP_GRUNDY};
    draft_add_move(ctx, &draft, 0, SPLIT_IN_TWO);
    return heap_rules_from(ctx, &draft);
}

/* ---- Public functions ---- */

onag_status onag_heap_rules_from_amounts(onag_context *ctx, onag_heap_rules **out,
                                         const size_t *amounts, size_t count)
{
    RETURN_IF_NULL(ctx, out, the_array(amounts, count));
    const size_t mark = pool_mark(ctx);
    heap_draft draft = {.family = HEAP_SUBTRACTION};
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        draft_add_amount(ctx, &draft, amounts[i]);
    }
    return finish_object(ctx, mark, out, heap_rules_from(ctx, &draft));
}

onag_heap_rules *onag_heap_rules_retain(const onag_heap_rules *rules)
{
    return object_retain(rules);
}

void onag_heap_rules_release(onag_context *ctx, const onag_heap_rules *rules)
{
    object_release(ctx, rules);
}
