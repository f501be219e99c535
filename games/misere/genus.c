/* Conway's genus: the misère nim values of a game beside more and more heaps of two. */
#include "games/misere/store.h"

#include "base/budget.h"
#include "base/memory.h"

#include <string.h>

/* Each game's entry among the words is whether it is tame, a count, and that many values. After the
 * last, each value is the one before it xor 2. */
enum { TAME_WORD, COUNT_WORD, FIRST_VALUE };

typedef struct genera {
    const misere_store *store;
    game_vector words;
    hash_table entries; /* from a game to its offset */
} genera;

static uint32_t value_at(const uint32_t *entry, size_t heaps)
{
    const size_t last = entry[COUNT_WORD] - 1;
    return heaps <= last ? entry[FIRST_VALUE + heaps]
                         : entry[FIRST_VALUE + last] ^ (uint32_t)((heaps - last) % 2 * 2);
}

/* Besides moving in the game, one can take a heap of two, or leave a heap of one in its place; that
 * changes a misère nim value by xor 1. */
static uint32_t next_value(const genera *self, game_span options, game_span before)
{
    onag_context *ctx = self->store->ctx;
    const size_t bound = options.count + 3;
    bool *is_option = mem_zeroed(ctx, bound + 1, sizeof *is_option);
    if (is_option == NULL) {
        return 0;
    }
    for (size_t i = 0; i < options.count; i++) {
        const uint32_t value = value_at(self->words.items + options.items[i], before.count);
        is_option[value < bound ? value : bound] = true;
    }
    is_option[before.items[before.count - 1]] = true;
    is_option[before.items[before.count - 1] ^ 1U] = true;
    uint32_t value = 0;
    while (is_option[value]) {
        value++;
    }
    mem_free(ctx, is_option);
    return value;
}

/* Once the options alternate, each value depends only on the one before and on its parity. So if
 * one recurs after two steps, all do. */
static bool has_settled(game_span values, size_t options_settle)
{
    const uint32_t *end = values.items + values.count;
    return values.count >= options_settle + 2 && end[-1] == end[-3] && end[-1] == (end[-2] ^ 2U);
}

/* The genera of Nim are 0^120, 1^031, and n^(n, n xor 2). */
static bool is_genus_of_nim(uint32_t grundy, game_span values)
{
    return values.count == 1
               ? values.items[0] == grundy
               : values.count == 2 && grundy < 2 && values.items[0] == (grundy ^ 1U) &&
                     values.items[1] == (grundy ^ 2U);
}

static void add_entry(genera *self, misere_id g, game_span options)
{
    onag_context *ctx = self->store->ctx;
    size_t options_settle = 1;
    bool is_tame = true;
    for (size_t i = 0; i < options.count; i++) {
        const uint32_t *entry = self->words.items + options.items[i];
        options_settle = entry[COUNT_WORD] > options_settle ? entry[COUNT_WORD] : options_settle;
        is_tame = is_tame && entry[TAME_WORD] != 0;
    }
    game_vector values;
    vector_start(&values);
    vector_push(ctx, &values, self->store->records[g].misere_grundy);
    while (!has_settled(vector_span(&values), options_settle) && budget_poll(ctx)) {
        vector_push(ctx, &values, next_value(self, options, vector_span(&values)));
    }
    while (values.count > 1 &&
           values.items[values.count - 1] == (values.items[values.count - 2] ^ 2U)) {
        values.count--;
    }
    table_add(ctx, &self->entries, g, self->words.count);
    vector_push(ctx, &self->words,
                is_tame && is_genus_of_nim(self->store->records[g].grundy, vector_span(&values)));
    vector_push(ctx, &self->words, (uint32_t)values.count);
    for (size_t i = 0; i < values.count; i++) {
        vector_push(ctx, &self->words, values.items[i]);
    }
    vector_free(ctx, &values);
}

static uint32_t find_entry(genera *self, misere_id g)
{
    onag_context *ctx = self->store->ctx;
    uint64_t known = 0;
    if (table_get(&self->entries, g, &known) || !stack_check(ctx)) {
        return (uint32_t)known;
    }
    const game_span options = misere_options(self->store, g);
    game_vector entries;
    vector_start(&entries);
    for (size_t i = 0; i < options.count && !failed(ctx); i++) {
        vector_push(ctx, &entries, find_entry(self, options.items[i]));
    }
    const uint32_t at = (uint32_t)self->words.count;
    if (!failed(ctx)) {
        add_entry(self, g, vector_span(&entries));
    }
    vector_free(ctx, &entries);
    return at;
}

/* A copy in the pool, or NULL. */
static const uint32_t *entry_of(onag_context *ctx, onag_misere g)
{
    genera self = {.store = misere_store_of(ctx)};
    const misere_id id = checked_misere(self.store, g);
    if (id == NO_MISERE) {
        return NULL;
    }
    vector_start(&self.words);
    const size_t at = find_entry(&self, id);
    uint32_t *entry = pool_array(ctx, self.words.count - at, sizeof *entry);
    if (entry != NULL) {
        memcpy(entry, self.words.items + at, (self.words.count - at) * sizeof *entry);
    }
    vector_free(ctx, &self.words);
    table_clear(ctx, &self.entries);
    return entry;
}

static void write_values(text_buffer *text, const uint32_t *entry, onag_notation notation)
{
    bool has_commas = false;
    text_buffer values = text_start(text->ctx);
    for (size_t i = 0; i <= entry[COUNT_WORD]; i++) {
        has_commas = has_commas || value_at(entry, i) > 9;
    }
    for (size_t i = 0; i <= entry[COUNT_WORD]; i++) {
        text_printf(&values, "%s%u", has_commas && i > 0 ? ", " : "", (unsigned)value_at(entry, i));
    }
    if (notation == ONAG_LATEX) {
        text_printf(text, "^{%s}", text_string(&values));
    } else if (notation == ONAG_UNICODE && !has_commas) {
        text_superscript(text, text_string(&values));
    } else {
        text_printf(text, has_commas ? "^(%s)" : "^%s", text_string(&values));
    }
    text_free(&values);
}

onag_status onag_misere_genus(onag_context *ctx, char **out, onag_misere g, onag_notation notation)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    text_buffer text = text_start(ctx);
    onag_misere_facts facts = {0};
    const uint32_t *entry = entry_of(ctx, g);
    if (entry != NULL && succeeded(ctx, onag_misere_describe(ctx, &facts, g))) {
        text_printf(&text, "%zu", facts.grundy);
        write_values(&text, entry, notation);
    }
    pool_drain(ctx, mark);
    return finish_text(&text, out);
}

onag_status onag_misere_is_tame(onag_context *ctx, bool *out, onag_misere g)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    const uint32_t *entry = entry_of(ctx, g);
    if (entry != NULL) {
        *out = entry[TAME_WORD] != 0;
    }
    pool_drain(ctx, mark);
    return finish(ctx);
}
