/* The table of names, which also holds the session's variables. */
#ifndef CALC_EVAL_SYMBOL_H
#define CALC_EVAL_SYMBOL_H

#include "base/table.h"
#include "calc/eval/call.h"

/* Makes the value of a constant. */
typedef value constant_fn(onag_context *ctx);

struct symbol {
    value global; /* retained; NO_VALUE if there is none. A constant's is made on first use */
    constant_fn *constant;
    const builtin *builtin;
    char name[];
};

/* A function keeps the table of its names, so that it can outlast its session. */
typedef struct symbol_table {
    object base;
    hash_table index;
    symbol **items;
    size_t count;
    size_t capacity;
} symbol_table;

const symbol *intern_bytes(evaluator *ev, const char *name, size_t length);

symbol_table *symbol_table_new(onag_context *ctx);

/* Whoever gives a table up calls this first, since a variable may hold a function. */
void clear_variables(onag_context *ctx, symbol_table *table);

void set_global(onag_context *ctx, const symbol *name, value v);

/* The value that the name has here; NO_VALUE, with no failure, if it has none. */
value look_up(const evaluator *ev, const symbol *name);

bool is_named(const symbol *name, const char *text);

/* The constants and keywords, then NULL. */
extern const char *const reserved_words[];

#endif
