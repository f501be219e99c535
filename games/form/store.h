/* Where forms and their shapes are kept, and the allowance of work for one question about them.
 * Failure is sticky, as in games/short/game.h. Workers may use all but task_start, task_recover and
 * task_trim. */
#ifndef GAMES_FORM_STORE_H
#define GAMES_FORM_STORE_H

#include "base/arena.h"
#include "base/handles.h"
#include "base/shared_table.h"
#include "games/short/game.h"

/* Steps for one question: a second or two of work. */
enum { MAX_FORM_STEPS = 1 << 24 };

/* Strings of words, each kept once, so that equal strings have equal handles. */
typedef struct record_set {
    size_t spare_words; /* after each string: zero at first, and no part of it */
    shared_table index;
    arena records;
} record_set;

/* Beside each table, its key and its value. */
typedef enum form_memo {
    MEMO_SHAPE,           /* form: its shape */
    MEMO_OPTIONS,         /* form and player: the list of options, kept among the shapes */
    MEMO_VALUE,           /* form: its value */
    MEMO_HEIGHT,          /* form: its height */
    MEMO_CLASSES,         /* form: its classes */
    MEMO_SHAPE_OF_SIDES,  /* two sets of options: the shape that has them */
    MEMO_SHAPE_SIDE,      /* shape and player: the set of options */
    MEMO_SHAPE_NEGATIVE,  /* prime: its negative */
    MEMO_SHAPE_PRODUCT,   /* two shapes: their product */
    MEMO_MISERE_WIN,      /* shape and player: 1 + whether the player wins moving first */
    MEMO_FORM_MISERE_WIN, /* the same for a form and player */
    MEMO_INTEGER,         /* form: its value if it is made of integers alone, and otherwise star */
    MEMO_SUM_VALUE,       /* two games: their sum */
    MEMO_PRODUCT_VALUE,   /* two shapes: the value of their product */
    MEMO_NUMBER_PRODUCT,  /* two numbers: their product */
    MEMO_COUNT
} form_memo;

/* Only the forms survive a rollback; the rest can be worked out again. */
typedef struct form_store {
    attachment base;
    uint32_t checkpoint;
    handle_table handles; /* of the forms, each of which keeps its own in a spare word */
    shared_table memos[MEMO_COUNT];
    record_set forms;
    record_set shapes;
} form_store;

/* One question about forms, on one thread. A tiny expression can stand for a form that no machine
 * could unfold, so the work is counted. */
typedef struct form_task {
    onag_context *ctx;
    form_store *store;
    size_t steps_left;
    bool is_too_large; /* whether that is why the task failed */
} form_task;

/* False after a failure, and then the task must not be used. */
bool task_start(onag_context *ctx, form_task *task);

/* Polls the budget and the stack, and takes the steps from the allowance. False is a failure. */
bool task_spend(form_task *task, size_t steps);

/* Fails with ONAG_LIMIT, because the form is too large. */
void task_refuse(form_task *task, const char *message);

/* Withdraws a failure that came from task_refuse, and says whether there was one. */
bool task_recover(form_task *task);

/* Frees what the tables outgrew while workers were running. */
void task_trim(const form_task *task);

static inline uint32_t task_recall(const form_task *task, form_memo memo, uint32_t first,
                                   uint32_t second)
{
    return memo_get(&task->store->memos[memo], pair_key(first, second));
}

/* Returns the result, or 0 after a failure. */
static inline uint32_t task_remember(const form_task *task, form_memo memo, uint32_t first,
                                     uint32_t second, uint32_t result)
{
    return memo_put(task->ctx, &task->store->memos[memo], pair_key(first, second), result);
}

/* The handle of these words, or 0 after a failure. */
uint32_t record_intern(onag_context *ctx, record_set *set, game_span words);

static inline uint32_t *record_spare_words(const record_set *set, uint32_t handle)
{
    uint32_t *record = arena_at(&set->records, handle);
    return record + 1 + record[0];
}

/* No words for handle 0. */
static inline game_span record_words(const record_set *set, uint32_t handle)
{
    if (handle == 0) {
        return (game_span){NULL, 0};
    }
    const uint32_t *record = arena_at(&set->records, handle);
    return (game_span){record + 1, record[0]};
}

#endif
