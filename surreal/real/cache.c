/* Calcium caches each constant and field until its context ends, and keeps no count of their
 * memory. Here they are counted, and those that no living value needs are swept away. */
#include "surreal/real/calcium.h"

#include "base/memory.h"

#include <assert.h>
#include <flint/mpoly.h>
#include <stdlib.h>

enum {
    /* A field is slow to build again, so this much is spared, or this share of the budget. */
    SPARED_BYTES = 4 << 20,
    SPARED_SHARE = 16,
    /* Estimates, with the allocator's overhead. */
    BLOCK_BYTES = 32,
    ENTRY_BYTES = 384,
    FIRST_TABLE_SIZE = 16,
};

/* ---- Sizes ---- */

/* Long integers that come and go between the cached ones leave holes about half their size. */
static size_t held_bytes(const fmpz_t n)
{
    return COEFF_IS_MPZ(*n) ? BLOCK_BYTES + integer_bytes(n) * 3 / 2 : 0;
}

static size_t vector_bytes(const fmpz *entries, slong count)
{
    size_t bytes = BLOCK_BYTES;
    for (slong i = 0; i < count; i++) {
        bytes += sizeof(fmpz) + held_bytes(entries + i);
    }
    return bytes;
}

static size_t mpoly_bytes(const fmpz_mpoly_t p, const fmpz_mpoly_ctx_t ring)
{
    return sizeof *p + BLOCK_BYTES + vector_bytes(p->coeffs, p->length) +
           (size_t)(p->alloc * (1 + mpoly_words_per_exp(p->bits, ring->minfo))) * sizeof(ulong);
}

size_t value_bytes(ca_srcptr value, ca_ctx_t calcium)
{
    if (CA_IS_SPECIAL(value) || CA_IS_QQ(value, calcium)) {
        return CA_IS_SPECIAL(value)
                   ? 0
                   : held_bytes(CA_FMPQ_NUMREF(value)) + held_bytes(CA_FMPQ_DENREF(value));
    }
    ca_field_srcptr field = CA_FIELD(value, calcium);
    if (!CA_FIELD_IS_NF(field)) {
        return mpoly_bytes(fmpz_mpoly_q_numref(CA_MPOLY_Q(value)), CA_FIELD_MCTX(field, calcium)) +
               mpoly_bytes(fmpz_mpoly_q_denref(CA_MPOLY_Q(value)), CA_FIELD_MCTX(field, calcium));
    }
    fmpq_poly_t p;
    fmpq_poly_init(p);
    nf_elem_get_fmpq_poly(p, CA_NF_ELEM(value), CA_FIELD_NF(field));
    const size_t bytes = vector_bytes(p->coeffs, p->length) + vector_bytes(p->den, 1);
    fmpq_poly_clear(p);
    return bytes;
}

static size_t constant_bytes(ca_ext_srcptr constant, ca_ctx_struct *calcium)
{
    size_t bytes = ENTRY_BYTES;
    if (CA_EXT_IS_QQBAR(constant)) {
        /* The number field tabulates the powers of its generator. */
        const slong degree = qqbar_degree(CA_EXT_QQBAR(constant));
        return bytes + sizeof(nf_struct) +
               (size_t)(2 * degree) *
                   vector_bytes(QQBAR_COEFFS(CA_EXT_QQBAR(constant)), degree + 1);
    }
    for (slong i = 0; i < CA_EXT_FUNC_NARGS(constant); i++) {
        bytes += sizeof(ca_struct) + value_bytes(CA_EXT_FUNC_ARGS(constant) + i, calcium);
    }
    return bytes;
}

static size_t field_bytes(ca_field_srcptr field, ca_ctx_struct *calcium)
{
    size_t bytes = ENTRY_BYTES / 2 + (size_t)CA_FIELD_LENGTH(field) * sizeof(ca_ext_ptr);
    for (slong i = 0; i < CA_FIELD_IDEAL_LENGTH(field); i++) {
        bytes += mpoly_bytes(CA_FIELD_IDEAL_ELEM(field, i), CA_FIELD_MCTX(field, calcium));
    }
    return bytes;
}

/* ---- Marking ---- */

/* Both caches are arrays of pointers, with a table of indices that is probed in steps of one. */
static slong index_in(void *const *items, const slong *table, slong size, ulong hash,
                      const void *item)
{
    for (ulong slot = hash % (ulong)size;; slot = (slot + 1) % (ulong)size) {
        assert(table[slot] >= 0);
        if (items[table[slot]] == item) {
            return table[slot];
        }
    }
}

typedef struct marking {
    ca_ctx_struct *calcium;
    bool *constants;
    bool *fields;
    size_t bytes;
} marking;

static void mark_field(marking *job, ca_field_srcptr field);

static void mark_value(marking *job, ca_srcptr value)
{
    if (CA_FIELD_UNSPECIAL(value, job->calcium) != NULL) {
        mark_field(job, CA_FIELD_UNSPECIAL(value, job->calcium));
    }
}

static void mark_constant(marking *job, ca_ext_ptr constant)
{
    ca_ctx_struct *calcium = job->calcium;
    const ca_ext_cache_struct *cache = CA_CTX_EXT_CACHE(calcium);
    bool *is_marked = job->constants + index_in((void *const *)cache->items, cache->hash_table,
                                                cache->hash_size, CA_EXT_HASH(constant), constant);
    if (*is_marked) {
        return;
    }
    *is_marked = true;
    job->bytes += constant_bytes(constant, calcium);
    if (CA_EXT_IS_QQBAR(constant)) {
        /* Calcium counts on finding its number field, which this call therefore only looks up. */
        mark_field(job,
                   ca_field_cache_insert_ext(CA_CTX_FIELD_CACHE(calcium), &constant, 1, calcium));
        return;
    }
    for (slong i = 0; i < CA_EXT_FUNC_NARGS(constant); i++) {
        mark_value(job, CA_EXT_FUNC_ARGS(constant) + i);
    }
}

static void mark_field(marking *job, ca_field_srcptr field)
{
    const ca_field_cache_struct *cache = CA_CTX_FIELD_CACHE(job->calcium);
    bool *is_marked = job->fields + index_in((void *const *)cache->items, cache->hash_table,
                                             cache->hash_size, CA_FIELD_HASH(field), field);
    if (!*is_marked) {
        *is_marked = true;
        job->bytes += field_bytes(field, job->calcium);
        for (slong k = 0; k < CA_FIELD_LENGTH(field); k++) {
            mark_constant(job, CA_FIELD_EXT_ELEM(field, k));
        }
    }
}

/* ---- Sweeping ---- */

static ulong hash_of_constant(const void *item)
{
    return CA_EXT_HASH((ca_ext_srcptr)item);
}

static ulong hash_of_field(const void *item)
{
    return CA_FIELD_HASH((ca_field_srcptr)item);
}

/* Frees the blocks that are unmarked or spare, and closes up the others. Returns their count. */
static slong close_up(void **items, slong length, slong alloc, const bool *is_marked)
{
    slong kept = 0;
    for (slong i = 0; i < alloc; i++) {
        if (i < length && is_marked[i]) {
            items[kept++] = items[i];
        } else {
            flint_free(items[i]);
        }
    }
    return kept;
}

/* Returns the new size of the table. */
static slong index_again(slong **table, void *const *items, slong count,
                         ulong (*hash)(const void *item))
{
    ulong size = FIRST_TABLE_SIZE;
    while (size <= 2 * (ulong)count) {
        size *= 2;
    }
    slong *slots = flint_realloc(*table, size * sizeof *slots);
    for (ulong slot = 0; slot < size; slot++) {
        slots[slot] = -1;
    }
    for (slong i = 0; i < count; i++) {
        ulong slot = hash(items[i]) % size;
        while (slots[slot] >= 0) {
            slot = (slot + 1) % size;
        }
        slots[slot] = i;
    }
    *table = slots;
    return (slong)size;
}

static void drop_unmarked(const marking *job)
{
    ca_ext_cache_struct *constants = CA_CTX_EXT_CACHE(job->calcium);
    ca_field_cache_struct *fields = CA_CTX_FIELD_CACHE(job->calcium);
    /* To clear a constant takes the older ones, and the fields, that its arguments lie in. */
    for (slong i = constants->length; i-- > 0;) {
        if (!job->constants[i]) {
            ca_ext_clear(constants->items[i], job->calcium);
        }
    }
    for (slong i = 0; i < fields->length; i++) {
        if (!job->fields[i]) {
            ca_field_clear(fields->items[i], job->calcium);
        }
    }
    constants->length =
        close_up((void **)constants->items, constants->length, constants->alloc, job->constants);
    constants->alloc = constants->length;
    constants->hash_size = index_again(&constants->hash_table, (void *const *)constants->items,
                                       constants->length, hash_of_constant);
    fields->length = close_up((void **)fields->items, fields->length, fields->alloc, job->fields);
    fields->alloc = fields->length;
    fields->hash_size = index_again(&fields->hash_table, (void *const *)fields->items,
                                    fields->length, hash_of_field);
}

/* It runs while a failure is pending too, so its marks are outside the budget. */
static void sweep(onag_context *ctx, calcium_state *state)
{
    ca_ctx_struct *calcium = state->context;
    const slong constants = CA_CTX_EXT_CACHE(calcium)->length;
    bool *marks = calloc((size_t)(constants + CA_CTX_FIELD_CACHE(calcium)->length), sizeof *marks);
    if (marks == NULL) {
        return;
    }
    marking job = {calcium, marks, marks + constants, 0};
    mark_field(&job, calcium->field_qq);
    mark_field(&job, calcium->field_qq_i);
    /* From the oldest on, so that a constant is put down to the value that first needed it. */
    for (value_link *link = state->values.next; link != &state->values; link = link->next) {
        const size_t before = job.bytes;
        mark_value(&job, link->value);
        link->kept_bytes = job.bytes - before;
    }
    drop_unmarked(&job);
    free(marks);
    state->counted_constants = CA_CTX_EXT_CACHE(calcium)->length;
    state->counted_fields = CA_CTX_FIELD_CACHE(calcium)->length;
    /* Should the cache have grown uncounted, this wraps around, which adds. */
    mem_refund(ctx, state->charged - job.bytes);
    state->charged = job.bytes;
    state->kept_bytes = job.bytes;
    state->released_bytes = 0;
}

/* When a fair part of the cache may be unused, so that sweeps take constant time for each entry. */
static void sweep_if_due(onag_context *ctx, calcium_state *state)
{
    const size_t doubtful = state->charged - state->kept_bytes + state->released_bytes;
    if (doubtful > FLINT_MIN(SPARED_BYTES, ctx->memory_limit / SPARED_SHARE) &&
        doubtful > state->charged / 8) {
        sweep(ctx, state);
    }
}

/* ---- Values ---- */

void cache_hold(onag_context *ctx, value_link *link, ca_ptr value)
{
    calcium_state *state = calcium_state_of(ctx);
    ca_init(value, state->context);
    *link =
        (value_link){.previous = state->values.previous, .next = &state->values, .value = value};
    link->previous->next = link;
    link->next->previous = link;
}

void cache_release(onag_context *ctx, value_link *link)
{
    calcium_state *state = calcium_state_of(ctx);
    ca_clear(link->value, state->context);
    link->previous->next = link->next;
    link->next->previous = link->previous;
    state->released_bytes += link->kept_bytes;
    sweep_if_due(ctx, state);
}

void cache_account(onag_context *ctx)
{
    calcium_state *state = calcium_state_of(ctx);
    const ca_ext_cache_struct *constants = CA_CTX_EXT_CACHE(state->context);
    const ca_field_cache_struct *fields = CA_CTX_FIELD_CACHE(state->context);
    size_t bytes = 0;
    while (state->counted_constants < constants->length) {
        bytes += constant_bytes(constants->items[state->counted_constants++], state->context);
    }
    while (state->counted_fields < fields->length) {
        bytes += field_bytes(fields->items[state->counted_fields++], state->context);
    }
    state->charged += bytes;
    mem_charge(ctx, bytes);
}
