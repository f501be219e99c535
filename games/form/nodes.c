/* Counting the distinct subforms of a form without visiting them.
 *
 * Subforms are distinct exactly when they are distinct multisets of primes (games/form/shape.h).
 * Those of a prime are itself and the subforms of its options; those of x + y are each subform of x
 * plus each of y. Such sets of multisets are held as a zero-suppressed decision diagram, in which
 * equal subsets are shared. */
#include "base/bignum.h"
#include "base/budget.h"
#include "base/memory.h"
#include "base/table.h"
#include "games/form/shape.h"

#include <string.h>

/* A set of shapes: an index into the branches, after those of its two parts. */
typedef uint32_t family;

enum { EMPTY_FAMILY = 0, ONLY_ZERO = 1, FIRST_BRANCH = 2 };

/* A family, split by the latest prime that occurs in it. */
typedef struct branch {
    shape_id prime;
    family with;    /* the members that have the prime, each with one copy taken away */
    family without; /* the other members */
} branch;

/* A union or a sum of two families, until another takes its place in the cache. */
typedef struct cached {
    uint64_t operands;
    family result;
} cached;

/* A union or a sum waits for memory, and takes as long as this many steps elsewhere. */
enum { STEPS_FOR_A_BRANCH = 4 };

enum { LEAST_CACHE = 1 << 8, GREATEST_CACHE = 1 << 21 };

typedef struct census {
    form_task *task;
    branch *branches;
    size_t count;
    size_t capacity;
    hash_table index;     /* the hash of a branch: its family */
    hash_table subforms;  /* a shape: its family */
    hash_table multiples; /* a prime and a number of copies: their family */
    cached *cache;
    size_t cache_size; /* a power of two */
    size_t stored;     /* since the cache last grew */
} census;

static family push_branch(census *self, branch made)
{
    if (!mem_reserve(self->task->ctx, &self->branches, &self->capacity, self->count + 1,
                     sizeof made)) {
        return EMPTY_FAMILY;
    }
    self->branches[self->count] = made;
    return (family)self->count++;
}

static family remember(const census *self, hash_table *table, uint64_t key, family result)
{
    return table_add(self->task->ctx, table, key, result) ? result : EMPTY_FAMILY;
}

static family join(census *self, shape_id prime, family with, family without)
{
    const uint64_t hash = hash_mix(prime, pair_key(with, without));
    size_t cursor = 0;
    uint64_t found = 0;
    while (table_next(&self->index, hash, &cursor, &found)) {
        const branch *held = &self->branches[found];
        if (held->prime == prime && held->with == with && held->without == without) {
            return (family)found;
        }
    }
    return remember(self, &self->index, hash, push_branch(self, (branch){prime, with, without}));
}

/* Splits both families by the latest prime that occurs in either. */
static void split_both(const census *self, family a, family b, branch *of_a, branch *of_b)
{
    *of_a = self->branches[a];
    *of_b = self->branches[b];
    if (of_a->prime < of_b->prime) {
        *of_a = (branch){of_b->prime, EMPTY_FAMILY, a};
    } else if (of_b->prime < of_a->prime) {
        *of_b = (branch){of_a->prime, EMPTY_FAMILY, b};
    }
}

/* A union has the lesser family first, and a sum the greater. */
static uint64_t union_key(family a, family b)
{
    return a < b ? pair_key(a, b) : pair_key(b, a);
}

static uint64_t sum_key(family a, family b)
{
    return a < b ? pair_key(b, a) : pair_key(a, b);
}

static cached *cache_slot(const census *self, uint64_t operands)
{
    return &self->cache[hash_mix(0, operands) & (self->cache_size - 1)];
}

/* Each entry is copied to both of the places where it may now belong. */
static void grow_cache(census *self)
{
    cached *grown = mem_resize(self->task->ctx, self->cache, 2 * self->cache_size, sizeof *grown);
    if (grown != NULL) {
        memcpy(grown + self->cache_size, grown, self->cache_size * sizeof *grown);
        self->cache = grown;
        self->cache_size *= 2;
        self->stored = 0;
    }
}

static family cache_result(census *self, uint64_t operands, family result)
{
    if (++self->stored > self->cache_size / 4 && self->cache_size < GREATEST_CACHE) {
        grow_cache(self);
    }
    *cache_slot(self, operands) = (cached){operands, result};
    return result;
}

static family unite(census *self, family a, family b)
{
    if (a == EMPTY_FAMILY || b == EMPTY_FAMILY || a == b) {
        return a > b ? a : b;
    }
    const cached known = *cache_slot(self, union_key(a, b));
    if (known.operands == union_key(a, b) || !task_spend(self->task, STEPS_FOR_A_BRANCH)) {
        return failed(self->task->ctx) ? EMPTY_FAMILY : known.result;
    }
    branch of_a;
    branch of_b;
    split_both(self, a, b, &of_a, &of_b);
    const family with = unite(self, of_a.with, of_b.with);
    const family without = unite(self, of_a.without, of_b.without);
    return cache_result(self, union_key(a, b), join(self, of_a.prime, with, without));
}

/* Each member of a plus each member of b. */
static family add_each(census *self, family a, family b)
{
    if (a == EMPTY_FAMILY || b == EMPTY_FAMILY) {
        return EMPTY_FAMILY;
    }
    if (a == ONLY_ZERO || b == ONLY_ZERO) {
        return a > b ? a : b;
    }
    const cached known = *cache_slot(self, sum_key(a, b));
    if (known.operands == sum_key(a, b) || !task_spend(self->task, STEPS_FOR_A_BRANCH)) {
        return failed(self->task->ctx) ? EMPTY_FAMILY : known.result;
    }
    branch of_a;
    branch of_b;
    split_both(self, a, b, &of_a, &of_b);
    const family without = add_each(self, of_a.without, of_b.without);
    const family with =
        unite(self, add_each(self, of_a.with, b), add_each(self, of_a.without, of_b.with));
    return cache_result(self, sum_key(a, b), join(self, of_a.prime, with, without));
}

static family subforms_of(census *self, shape_id shape);

static family subforms_of_prime(census *self, shape_id prime)
{
    family below = EMPTY_FAMILY;
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const game_span options = shape_options(self->task, prime, player);
        for (size_t i = 0; i < options.count; i++) {
            below = unite(self, below, subforms_of(self, options.items[i]));
        }
    }
    return join(self, prime, ONLY_ZERO, below);
}

/* Goes on from the most copies that have been counted before. */
static family subforms_of_copies(census *self, summand part)
{
    uint64_t sum = ONLY_ZERO;
    uint32_t copies = part.copies;
    while (copies > 0 && !table_get(&self->multiples, pair_key(part.prime, copies), &sum) &&
           task_spend(self->task, 2)) {
        copies--;
    }
    const family of_prime = subforms_of(self, part.prime);
    while (copies < part.copies && !failed(self->task->ctx)) {
        sum = remember(self, &self->multiples, pair_key(part.prime, ++copies),
                       add_each(self, of_prime, (family)sum));
    }
    return (family)sum;
}

static family subforms_of_sum(census *self, shape_id shape)
{
    family sum = ONLY_ZERO;
    for (size_t i = 0; i < shape_summand_count(self->task, shape); i++) {
        sum = add_each(self, subforms_of_copies(self, shape_summand(self->task, shape, i)), sum);
    }
    return sum;
}

static family subforms_of(census *self, shape_id shape)
{
    uint64_t known = EMPTY_FAMILY;
    if (table_get(&self->subforms, shape, &known) || !task_spend(self->task, 1)) {
        return (family)known;
    }
    const bool is_prime = shape_summand_count(self->task, shape) == 1 &&
                          shape_summand(self->task, shape, 0).prime == shape;
    return remember(self, &self->subforms, shape,
                    is_prime ? subforms_of_prime(self, shape) : subforms_of_sum(self, shape));
}

static void count_members(const census *self, mpz_t count, family whole)
{
    onag_context *ctx = self->task->ctx;
    fmpz *sizes = mem_zeroed(ctx, (size_t)whole + FIRST_BRANCH, sizeof *sizes);
    if (sizes == NULL) {
        return;
    }
    size_t charged = 0;
    fmpz_one(sizes + ONLY_ZERO);
    for (size_t i = FIRST_BRANCH; i <= whole && budget_poll(ctx); i++) {
        fmpz_add(sizes + i, sizes + self->branches[i].with, sizes + self->branches[i].without);
        charged += integer_bytes(sizes + i);
        mem_charge(ctx, integer_bytes(sizes + i));
    }
    if (!failed(ctx)) {
        fmpz_get_mpz(count, sizes + whole);
    }
    for (size_t i = 0; i <= whole; i++) {
        fmpz_clear(sizes + i);
    }
    mem_refund(ctx, charged);
    mem_free(ctx, sizes);
}

static void count_subforms(form_task *task, mpz_t count, shape_id shape)
{
    census self = {.task = task, .cache_size = LEAST_CACHE};
    self.cache = mem_zeroed(task->ctx, self.cache_size, sizeof *self.cache);
    push_branch(&self, (branch){0}); /* EMPTY_FAMILY */
    if (push_branch(&self, (branch){0}) == ONLY_ZERO && self.cache != NULL) {
        count_members(&self, count, subforms_of(&self, shape));
    }
    table_clear(task->ctx, &self.index);
    table_clear(task->ctx, &self.multiples);
    mem_free(task->ctx, self.cache);
    table_clear(task->ctx, &self.subforms);
    mem_free(task->ctx, self.branches);
}

bool form_count_nodes(form_task *task, mpz_t count, form_id form)
{
    onag_context *ctx = task->ctx;
    const form_view view = form_look(task, form);
    if (view.kind == FORM_CANONICAL && game_is_number(ctx, view.game)) {
        /* One ancestor a day, however many days there are. */
        mpz_t days;
        const mpz_srcptr birthday = game_numerator(ctx, days, game_birthday(ctx, view.game));
        if (!failed(ctx)) {
            mpz_add_ui(count, birthday, 1);
        }
    } else {
        count_subforms(task, count, form_shape(task, form));
    }
    return !failed(ctx);
}
