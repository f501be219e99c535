#include "calc/state/symbol.h"

#include "base/memory.h"

#include <string.h>

static value make_number(onag_context *ctx, onag_constant constant)
{
    onag_number *x = NULL;
    return take_number(ctx, onag_number_constant(ctx, &x, constant), &x);
}

static value make_omega(onag_context *ctx)
{
    return make_number(ctx, ONAG_OMEGA);
}

static value make_epsilon(onag_context *ctx)
{
    onag_number *reciprocal = NULL;
    const onag_number *one = value_long(ctx, 1).number;
    const onag_number *omega = make_omega(ctx).number;
    return take_number(ctx, onag_number_div(ctx, &reciprocal, one, omega), &reciprocal);
}

static value make_pi(onag_context *ctx)
{
    return make_number(ctx, ONAG_PI);
}

static value make_e(onag_context *ctx)
{
    return make_number(ctx, ONAG_E);
}

static value make_true(onag_context *ctx)
{
    return value_boolean(ctx, true);
}

static value make_false(onag_context *ctx)
{
    return value_boolean(ctx, false);
}

static constant_fn *find_constant(const char *name)
{
    static const struct {
        const char *name;
        constant_fn *make;
    } constants[] = {{"w", make_omega}, {"eps", make_epsilon}, {"pi", make_pi},
                     {"e", make_e},     {"true", make_true},   {"false", make_false}};
    for (size_t i = 0; i < sizeof constants / sizeof *constants; i++) {
        if (strcmp(constants[i].name, name) == 0) {
            return constants[i].make;
        }
    }
    return NULL;
}

const char *const reserved_words[] = {"w",     "omega", "eps", "pi",   "e",    "true",
                                      "false", "help",  "if",  "then", "else", "for",
                                      "in",    "and",   "or",  "not",  NULL};

static const symbol *add_symbol(onag_context *ctx, symbol_table *table, uint64_t hash,
                                const char *name, size_t length)
{
    symbol *added = mem_zeroed(ctx, 1, sizeof *added + length + 1);
    if (added == NULL ||
        !mem_reserve(ctx, (void *)&table->items, &table->capacity, table->count + 1,
                     sizeof(symbol *)) ||
        !table_add(ctx, &table->index, hash, table->count)) {
        mem_free(ctx, added);
        return NULL;
    }
    memcpy(added->name, name, length);
    added->constant = find_constant(added->name);
    added->builtin = table->find_builtin(added->name);
    table->items[table->count++] = added;
    return added;
}

const symbol *intern_bytes(onag_context *ctx, symbol_table *table, const char *name, size_t length)
{
    const uint64_t hash = hash_bytes(name, length);
    size_t cursor = 0;
    uint64_t index = 0;
    while (table_next(&table->index, hash, &cursor, &index)) {
        const symbol *known = table->items[index];
        if (strncmp(known->name, name, length) == 0 && known->name[length] == '\0') {
            return known;
        }
    }
    return add_symbol(ctx, table, hash, name, length);
}

void clear_variables(onag_context *ctx, symbol_table *table)
{
    for (size_t i = 0; i < table->count; i++) {
        set_global(ctx, table->items[i], NO_VALUE);
    }
}

static void clear_table(onag_context *ctx, object *self)
{
    symbol_table *table = (symbol_table *)self;
    clear_variables(ctx, table);
    for (size_t i = 0; i < table->count; i++) {
        mem_free(ctx, table->items[i]);
    }
    mem_free(ctx, (void *)table->items);
    table_clear(ctx, &table->index);
}

symbol_table *symbol_table_new(onag_context *ctx, builtin_finder *find_builtin)
{
    symbol_table *table = object_new(ctx, sizeof(symbol_table), 0, 0, clear_table);
    if (table != NULL) {
        table->find_builtin = find_builtin;
    }
    return table;
}

const char *symbol_name(const symbol *name)
{
    /* After a failure the parser sees only the end, whose name is NULL. */
    return name != NULL ? name->name : "";
}

bool is_named(const symbol *name, const char *text)
{
    return name != NULL && *name->name == *text && strcmp(name->name, text) == 0;
}

bool is_constant(const symbol *name)
{
    return name->constant != NULL;
}

void set_global(onag_context *ctx, const symbol *name, value v)
{
    /* Trees share their symbols and cannot change them; the table owns them and can. */
    symbol *owned = (symbol *)name;
    object_retain(v.held);
    object_release(ctx, owned->global.held);
    owned->global = v;
}
