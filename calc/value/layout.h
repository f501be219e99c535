/* Values laid out for reading: as text, in lines and tables, and to a width. */
#ifndef CALC_VALUE_LAYOUT_H
#define CALC_VALUE_LAYOUT_H

#include "calc/value/value.h"

/* The `handle` of a text. */
typedef enum text_role {
    TEXT_PLAIN,
    TEXT_TYPESET, /* stays in each notation when it is joined to other text */
    TEXT_LINES    /* that too; and a list of nothing else prints as its lines */
} text_role;

/* Makes a text of the buffers, which are indexed by onag_notation, and frees them. */
value take_spellings(text_buffer spellings[3], text_role role);

/* Whether it is a text of lines, or a list that is not empty and holds only what is. */
bool is_lines(onag_context *ctx, value v);

/* As the result of a statement. Lists break between items to keep within `width` columns, unless
 * that is 0. This and the next return whether anything was abbreviated for size. */
bool write_displayed(text_buffer *text, value v, onag_notation notation, size_t width);

/* Each row is a list of cells, or else one cell. `headings` is NULL, or no shorter than any row. */
bool write_table(text_buffer *text, const value_list *rows, const value_list *headings,
                 onag_notation notation);

/* The cells in the longest row. */
size_t count_columns(const value_list *rows);

#endif
