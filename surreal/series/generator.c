#include "surreal/series/generator.h"

#include "base/budget.h"
#include "base/sort.h"
#include "base/table.h"
#include "surreal/field/storage.h"
#include "surreal/series/kind.h"

#include <assert.h>
#include <string.h>

static void clear_generator(onag_context *ctx, object *self)
{
    const generator *g = (generator *)self;
    *(g->newer != NULL ? &g->newer->older : &field_of(ctx)->generators) = g->older;
    if (g->older != NULL) {
        g->older->newer = g->newer;
    }
    object_release(ctx, g->definition);
    object_release(ctx, g->scale);
    object_release(ctx, g->rule);
}

static generator *generator_new(onag_context *ctx, const generator_kind *kind,
                                const object_list *definition, const onag_number *scale)
{
    assert(kind->is_variable || scale == NULL || kind->expand != NULL);
    assert((kind->log == NULL) == (kind->mismatch == NULL));
    assert((kind->is_reducible == NULL) == (kind->reduce == NULL));
    field_state *field = field_of(ctx);
    generator *g = object_new(ctx, sizeof *g, 0, 0, NULL);
    if (g == NULL) {
        return NULL;
    }
    g->base.clear = clear_generator;
    g->kind = kind;
    g->serial = ++field->generator_count;
    g->definition = object_retain(definition);
    g->scale = object_retain(scale);
    g->older = field->generators;
    if (g->older != NULL) {
        g->older->newer = g;
    }
    field->generators = g;
    return g;
}

const generator *generator_get(onag_context *ctx, const generator_kind *kind,
                               const object_list *definition)
{
    bool has_scale = kind->expand != NULL || kind->is_variable;
    for (size_t i = 0; !failed(ctx) && kind->with_definition != NULL && i < definition->count;
         i++) {
        const onag_number *argument = definition->items[i];
        has_scale = has_scale && (num_has_unknown(argument) || !num_is_unscaled(argument));
    }
    const onag_number *scale = has_scale ? num_zero(ctx) : NULL;
    uint64_t hash = 0;
    for (size_t i = 0; !failed(ctx) && i < definition->count; i++) {
        hash = hash_mix(hash, num_hash(ctx, definition->items[i]));
        scale = has_scale ? wider_scale(ctx, scale, scale_of(ctx, definition->items[i])) : NULL;
    }
    if (failed(ctx)) {
        return NULL;
    }
    field_state *field = field_of(ctx);
    for (const generator *g = field->generators; g != NULL && !kind->is_variable; g = g->older) {
        if (g->hash == hash && g->kind == kind && poly_identical(ctx, g->definition, definition)) {
            return pool_adopt(ctx, object_retain(g));
        }
    }
    generator *g = generator_new(ctx, kind, definition, scale);
    if (g != NULL) {
        g->hash = hash;
    }
    return g;
}

const generator *generator_with_rule(onag_context *ctx, const generator_kind *kind,
                                     const object_list *definition, const onag_number *scale,
                                     const void *rule)
{
    generator *g = generator_new(ctx, kind, definition, scale);
    if (g != NULL) {
        g->rule = object_retain(rule);
    }
    return g;
}

const generator *generator_of_number(onag_context *ctx, const generator_kind *kind,
                                     const onag_number *argument)
{
    object_list *definition = list_new(ctx);
    list_push(ctx, definition, argument);
    return generator_get(ctx, kind, definition);
}

/* A symbol keeps its generator where a form would keep its first term. */
const generator *symbol_generator(const onag_number *symbol)
{
    const generator *g = NULL;
    memcpy((void *)&g, symbol->terms, sizeof g);
    return g;
}

static void clear_symbol(onag_context *ctx, object *self)
{
    object_release(ctx, symbol_generator((onag_number *)self));
}

const onag_number *monomial_of(onag_context *ctx, const generator *g, symbol_face face,
                               const onag_number *power)
{
    onag_number *symbol = number_new(ctx, NUMBER_RATIONAL, 1, clear_symbol);
    if (symbol == NULL) {
        return NULL;
    }
    symbol->rational = (fmpq){2 * g->serial + (face == FACE_LOG), 1};
    object_retain(g);
    memcpy(symbol->terms, (const void *)&g, sizeof g);
    return num_monomial(ctx, power, symbol);
}

symbol_face face_of(const onag_number *symbol)
{
    return fmpz_is_odd(fmpq_numref(&symbol->rational)) ? FACE_LOG : FACE_VALUE;
}

bool symbol_is_exponential(const onag_number *symbol)
{
    return face_of(symbol) == FACE_VALUE && generator_is_exponential(symbol_generator(symbol));
}

bool monomial_is_exponential(const onag_number *monomial)
{
    for (size_t i = 0; i < num_term_count(monomial); i++) {
        if (!symbol_is_exponential(monomial->terms[i].exponent)) {
            return false;
        }
    }
    return true;
}

typedef struct symbol_cursor {
    const onag_number *number;
    size_t term; /* counted through the numerator, then the denominator */
    size_t factor;
} symbol_cursor;

/* The generator of each symbol that is written in a number, in turn; then NULL. */
static const generator *next_generator(symbol_cursor *at)
{
    if (at->number == NULL || at->number->kind != NUMBER_SERIES) {
        return NULL;
    }
    const term_list *above = at->number->series.numerator;
    const term_list *below = at->number->series.denominator;
    for (; at->term < above->count + below->count; at->term++, at->factor = 0) {
        const term *t = at->term < above->count ? &above->items[at->term]
                                                : &below->items[at->term - above->count];
        if (at->factor < num_term_count(t->exponent)) {
            return symbol_generator(t->exponent->terms[at->factor++].exponent);
        }
    }
    return NULL;
}

const generator *newest_generator(const onag_number *x)
{
    const generator *newest = NULL;
    symbol_cursor at = {.number = x};
    for (const generator *g; (g = next_generator(&at)) != NULL;) {
        newest = newest == NULL || g->serial > newest->serial ? g : newest;
    }
    return newest;
}

bool num_has_unknown(const onag_number *x)
{
    symbol_cursor at = {.number = x};
    const generator *g = NULL;
    while ((g = next_generator(&at)) != NULL && !g->kind->is_variable) {
    }
    return g != NULL;
}

bool num_is_unscaled(const onag_number *x)
{
    symbol_cursor at = {.number = x};
    const generator *g = NULL;
    while ((g = next_generator(&at)) != NULL && g->scale != NULL) {
    }
    return g != NULL;
}

static void gather(onag_context *ctx, object_list *found, hash_table *seen, const onag_number *x)
{
    symbol_cursor at = {.number = x};
    uint64_t unused = 0;
    for (const generator *g; stack_check(ctx) && (g = next_generator(&at)) != NULL;) {
        if (!table_get(seen, (uint64_t)g->serial, &unused)) {
            table_add(ctx, seen, (uint64_t)g->serial, 0);
            list_push(ctx, found, g);
            for (size_t i = 0; i < g->definition->count; i++) {
                gather(ctx, found, seen, g->definition->items[i]);
            }
        }
    }
}

static int by_age(onag_context *ctx, const void *first, const void *second)
{
    (void)ctx;
    return (*(const generator *const *)first)->serial < (*(const generator *const *)second)->serial
               ? -1
               : 1;
}

object_list *generators_within(onag_context *ctx, const onag_number *x)
{
    object_list *found = list_new(ctx);
    hash_table seen = {0};
    gather(ctx, found, &seen, x);
    table_clear(ctx, &seen);
    return !failed(ctx) &&
                   sort_items(ctx, (void *)found->items, found->count, sizeof(void *), by_age)
               ? found
               : NULL;
}
