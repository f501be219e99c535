/* How the signs and words of the language are spelled in ASCII, Unicode and LaTeX. */
#ifndef CALC_SYNTAX_SPELLING_H
#define CALC_SYNTAX_SPELLING_H

#include "calc/syntax/lexer.h"

typedef struct spelling {
    const char *text;
    token_kind kind;
    /* The relation; the count of bars or arrows; the degree of a radical. */
    unsigned detail;
    /* For TOKEN_NAME the name, and for TOKEN_FRACTION its digits, as "3/4". */
    const char *meaning;
} spelling;

/* The longest sign that the text starts with, or NULL. */
const spelling *find_sign(const char *text);

/* The same sign in LaTeX's math mode, or NULL. */
const char *latex_spelling(const spelling *sign);

/* A keyword, or a LaTeX command with its backslash, or NULL. */
const spelling *find_word(const char *word, size_t length);

typedef enum layout {
    LAYOUT_NONE,
    LAYOUT_SPACE,     /* \quad */
    LAYOUT_INVISIBLE, /* \left */
    LAYOUT_FONT       /* \mathrm, whose braces mean nothing either */
} layout;

/* Whether a LaTeX command only affects the look. */
layout find_layout(const char *command, size_t length);

/* Whether a LaTeX command is a Greek letter that stands for its own name. */
bool is_letter_command(const char *command, size_t length);

/* The length of ℕ, \mathbb{Z}^+ or the like at the start of the text, or 0. */
size_t find_number_set(number_set *set, const char *text);

/* The length of \begin{equation}, \end{equation} or the like at the start of the text, or 0. */
size_t environment_length(const char *text);

/* The ASCII character that is raised or lowered here, or 0. */
char raised_character(uint32_t c);
char lowered_character(uint32_t c);

/* What to write instead of a character that the language does not have, or NULL. */
const char *advice_for_character(uint32_t c);

#endif
