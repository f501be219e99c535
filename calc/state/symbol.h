/* The table of names, which also holds the session's variables. */
#ifndef CALC_STATE_SYMBOL_H
#define CALC_STATE_SYMBOL_H

#include "base/table.h"
#include "calc/value/value.h"

/* Makes the value of a constant. */
typedef value constant_fn(onag_context *ctx);

/* An interned name: two are the same name exactly when they are the same pointer. */
typedef struct symbol {
    value global; /* retained; NO_VALUE if there is none. A constant's is made on first use */
    constant_fn *constant;
    const struct builtin *builtin;
    char name[];
} symbol;

/* The built-in function with this name or alias, or NULL. */
typedef const struct builtin *builtin_finder(const char *name);

/* A function keeps the table of its names, so that it can outlast its session. */
typedef struct symbol_table {
    object base;
    builtin_finder *find_builtin;
    hash_table index;
    symbol **items;
    size_t count;
    size_t capacity;
} symbol_table;

const symbol *intern_bytes(onag_context *ctx, symbol_table *table, const char *name, size_t length);

symbol_table *symbol_table_new(onag_context *ctx, builtin_finder *find_builtin);

/* Whoever gives a table up calls this first, since a variable may hold a function. */
void clear_variables(onag_context *ctx, symbol_table *table);

void set_global(onag_context *ctx, const symbol *name, value v);

const char *symbol_name(const symbol *name);

/* Whether the name is a constant (w, eps, pi, e, true, false). */
bool is_constant(const symbol *name);

bool is_named(const symbol *name, const char *text);

/* The constants and keywords, then NULL. */
extern const char *const reserved_words[];

#endif
