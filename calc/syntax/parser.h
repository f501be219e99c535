/* Reads one statement into a syntax tree. */
#ifndef CALC_SYNTAX_PARSER_H
#define CALC_SYNTAX_PARSER_H

#include "calc/state/state.h"
#include "calc/syntax/syntax.h"

enum { MAX_NESTING = 20000, MAX_VARIABLES = 1000 };

/* Owns its text, nodes and numerals. A function keeps the statement that defined it. */
typedef struct statement {
    object base;
    const node *root; /* NULL if the text holds only spaces and comments */
    object_list *parts;
    char text[];
} statement;

/* Copies decoded text, which is not read yet. */
statement *statement_new(onag_context *ctx, const char *text, size_t length);

/* If `is_ordinal`, its expression is read as if inside ord(...). */
bool parse_statement(evaluator *ev, statement *source, bool is_ordinal);

#endif
