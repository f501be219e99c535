#include "calc/syntax/spelling.h"

#include <string.h>

#include <uchar.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* A sign comes before the signs that it starts with. The commonest are first. */
static const spelling signs[] = {
    {",", TOKEN_COMMA, 0, NULL},
    {"+-", TOKEN_PLUS_MINUS, 0, NULL},
    {"+−", TOKEN_PLUS_MINUS, 0, NULL},
    {"+", TOKEN_PLUS, 0, NULL},
    {"->", TOKEN_TENDS_TO, 0, NULL},
    {"-", TOKEN_MINUS, 0, NULL},
    {"*", TOKEN_STAR, 0, NULL},
    {"/", TOKEN_SLASH, 0, NULL},
    {"^", TOKEN_CARET, 1, NULL},
    {"(", TOKEN_OPEN_PARENTHESIS, 0, NULL},
    {")", TOKEN_CLOSE_PARENTHESIS, 0, NULL},
    {"{", TOKEN_OPEN_BRACE, 0, NULL},
    {"}", TOKEN_CLOSE_BRACE, 0, NULL},
    {"[", TOKEN_OPEN_BRACKET, 0, NULL},
    {"]", TOKEN_CLOSE_BRACKET, 0, NULL},
    {"|>", TOKEN_RELATION, OP_GREATER_CONFUSED, NULL},
    {"|", TOKEN_BARS, 1, NULL},
    {"===", TOKEN_RELATION, OP_IDENTICAL, NULL},
    {"==", TOKEN_RELATION, OP_EQUAL, NULL},
    {"=>", TOKEN_IMPLIES, 0, NULL},
    {"=", TOKEN_EQUALS, 0, NULL},
    {"!=", TOKEN_RELATION, OP_UNEQUAL, NULL},
    {"!", TOKEN_FACTORIAL, 0, NULL},
    {"<=>", TOKEN_IFF, 0, NULL},
    {"<=", TOKEN_RELATION, OP_LESS_EQUAL, NULL},
    {"<>", TOKEN_RELATION, OP_CONFUSED, NULL},
    {"<|", TOKEN_RELATION, OP_LESS_CONFUSED, NULL},
    {"<¦", TOKEN_RELATION, OP_LESS_CONFUSED, NULL},
    {"<", TOKEN_RELATION, OP_LESS, NULL},
    {">=", TOKEN_RELATION, OP_GREATER_EQUAL, NULL},
    {">", TOKEN_RELATION, OP_GREATER, NULL},
    {":=", TOKEN_DEFINE, 0, NULL},
    {":", TOKEN_COLON, 0, NULL},
    {"&", TOKEN_AMPERSAND, 0, NULL},
    {"\\&", TOKEN_AMPERSAND, 0, NULL},
    {". . .", TOKEN_ELLIPSIS, 0, NULL},
    {"....", TOKEN_ELLIPSIS, 0, NULL},
    {"...", TOKEN_ELLIPSIS, 0, NULL},
    {"..", TOKEN_RANGE, 0, NULL},
    {".", TOKEN_DOT, 0, NULL},
    {"\\{", TOKEN_OPEN_BRACE, 0, NULL},
    {"\\}", TOKEN_CLOSE_BRACE, 0, NULL},
    {"\\|", TOKEN_BARS, 2, NULL},

    {"ω", TOKEN_NAME, 0, "w"},
    {"ε", TOKEN_NAME, 0, "eps"},
    {"ϵ", TOKEN_NAME, 0, "eps"},
    {"ɛ", TOKEN_NAME, 0, "eps"},
    {"π", TOKEN_NAME, 0, "pi"},
    {"φ", TOKEN_NAME, 0, "veblen"},
    {"ϕ", TOKEN_NAME, 0, "veblen"},
    {"⧾", TOKEN_NAME, 0, "tiny"},
    {"⧿", TOKEN_NAME, 0, "miny"},
    {"−", TOKEN_MINUS, 0, NULL},
    {"–", TOKEN_MINUS, 0, NULL},
    {"—", TOKEN_MINUS, 0, NULL},
    {"‐", TOKEN_MINUS, 0, NULL},
    {"‑", TOKEN_MINUS, 0, NULL},
    {"‒", TOKEN_MINUS, 0, NULL},
    {"±", TOKEN_PLUS_MINUS, 0, NULL},
    {"· · ·", TOKEN_ELLIPSIS, 0, NULL},
    {"···", TOKEN_ELLIPSIS, 0, NULL},
    {"…", TOKEN_ELLIPSIS, 0, NULL},
    {"⋯", TOKEN_ELLIPSIS, 0, NULL},
    {"·", TOKEN_TIMES, 0, NULL},
    {"⋅", TOKEN_TIMES, 0, NULL},
    {"∙", TOKEN_TIMES, 0, NULL},
    {"×", TOKEN_TIMES, 0, NULL},
    {"÷", TOKEN_SLASH, 0, NULL},
    {"⁄", TOKEN_SLASH, 0, NULL},
    {"∕", TOKEN_SLASH, 0, NULL},
    {"⊕", TOKEN_NIM_PLUS, 0, NULL},
    {"∗", TOKEN_STAR, 0, NULL},
    {"⁎", TOKEN_STAR, 0, NULL},
    {"⋆", TOKEN_STAR, 0, NULL},
    {"ˆ", TOKEN_CARET, 1, NULL},
    {"↑", TOKEN_UP, 1, NULL},
    {"⇑", TOKEN_UP, 2, NULL},
    {"⤊", TOKEN_UP, 3, NULL},
    {"⟰", TOKEN_UP, 4, NULL},
    {"↓", TOKEN_DOWN, 1, NULL},
    {"⇓", TOKEN_DOWN, 2, NULL},
    {"⤋", TOKEN_DOWN, 3, NULL},
    {"⟱", TOKEN_DOWN, 4, NULL},
    {"√", TOKEN_RADICAL, 2, NULL},
    {"∛", TOKEN_RADICAL, 3, NULL},
    {"∜", TOKEN_RADICAL, 4, NULL},
    {"∅", TOKEN_EMPTY_SET, 0, NULL},
    {"Ø", TOKEN_EMPTY_SET, 0, NULL},
    {"∣", TOKEN_BARS, 1, NULL},
    {"│", TOKEN_BARS, 1, NULL},
    {"‖", TOKEN_BARS, 2, NULL},
    {"∥", TOKEN_BARS, 2, NULL},
    {"⦀", TOKEN_BARS, 3, NULL},
    {"¦>", TOKEN_RELATION, OP_GREATER_CONFUSED, NULL},
    {"¦", TOKEN_BROKEN_BAR, 1, NULL},
    {"≡", TOKEN_RELATION, OP_IDENTICAL, NULL},
    {"≠", TOKEN_RELATION, OP_UNEQUAL, NULL},
    {"≤", TOKEN_RELATION, OP_LESS_EQUAL, NULL},
    {"⩽", TOKEN_RELATION, OP_LESS_EQUAL, NULL},
    {"≦", TOKEN_RELATION, OP_LESS_EQUAL, NULL},
    {"≥", TOKEN_RELATION, OP_GREATER_EQUAL, NULL},
    {"⩾", TOKEN_RELATION, OP_GREATER_EQUAL, NULL},
    {"≧", TOKEN_RELATION, OP_GREATER_EQUAL, NULL},
    {"≹", TOKEN_RELATION, OP_CONFUSED, NULL},
    {"⧏", TOKEN_RELATION, OP_LESS_CONFUSED, NULL},
    {"≱", TOKEN_RELATION, OP_LESS_CONFUSED, NULL},
    {"⧐", TOKEN_RELATION, OP_GREATER_CONFUSED, NULL},
    {"≰", TOKEN_RELATION, OP_GREATER_CONFUSED, NULL},
    {"≔", TOKEN_DEFINE, 0, NULL},
    {"∈", TOKEN_IN, 0, NULL},
    {"∧", TOKEN_AND, 0, NULL},
    {"∨", TOKEN_OR, 0, NULL},
    {"¬", TOKEN_NOT, 0, NULL},
    {"∉", TOKEN_NEGATED, 0, "∈"},
    {"≮", TOKEN_NEGATED, 0, "<"},
    {"≯", TOKEN_NEGATED, 0, ">"},
    {"≢", TOKEN_NEGATED, 0, "≡"},
    {"⇒", TOKEN_IMPLIES, 0, NULL},
    {"⟹", TOKEN_IMPLIES, 0, NULL},
    {"⇔", TOKEN_IFF, 0, NULL},
    {"⟺", TOKEN_IFF, 0, NULL},
    {"→", TOKEN_TENDS_TO, 0, NULL},
    {"∞", TOKEN_INFINITY, 0, NULL},
    {"∪", TOKEN_UNION, 0, NULL},
    {"⊗", TOKEN_TIMES, NATURAL_TIMES, NULL},
    {"∑", TOKEN_NAME, 0, "sum"},
    {"∏", TOKEN_NAME, 0, "product"},
    {"ℯ", TOKEN_NAME, 0, "e"},
    {"ℵ", TOKEN_NAME, 0, "aleph"},
    {"⌊", TOKEN_OPEN_FLOOR, 0, NULL},
    {"⌋", TOKEN_CLOSE_FLOOR, 0, NULL},
    {"⌈", TOKEN_OPEN_CEILING, 0, NULL},
    {"⌉", TOKEN_CLOSE_CEILING, 0, NULL},

    {"½", TOKEN_FRACTION, 0, "1/2"},
    {"⅓", TOKEN_FRACTION, 0, "1/3"},
    {"⅔", TOKEN_FRACTION, 0, "2/3"},
    {"¼", TOKEN_FRACTION, 0, "1/4"},
    {"¾", TOKEN_FRACTION, 0, "3/4"},
    {"⅕", TOKEN_FRACTION, 0, "1/5"},
    {"⅖", TOKEN_FRACTION, 0, "2/5"},
    {"⅗", TOKEN_FRACTION, 0, "3/5"},
    {"⅘", TOKEN_FRACTION, 0, "4/5"},
    {"⅙", TOKEN_FRACTION, 0, "1/6"},
    {"⅚", TOKEN_FRACTION, 0, "5/6"},
    {"⅐", TOKEN_FRACTION, 0, "1/7"},
    {"⅛", TOKEN_FRACTION, 0, "1/8"},
    {"⅜", TOKEN_FRACTION, 0, "3/8"},
    {"⅝", TOKEN_FRACTION, 0, "5/8"},
    {"⅞", TOKEN_FRACTION, 0, "7/8"},
    {"⅑", TOKEN_FRACTION, 0, "1/9"},
    {"⅒", TOKEN_FRACTION, 0, "1/10"},
};

static const spelling keywords[] = {
    {"if", TOKEN_IF, 0, NULL},   {"then", TOKEN_THEN, 0, NULL}, {"else", TOKEN_ELSE, 0, NULL},
    {"for", TOKEN_FOR, 0, NULL}, {"in", TOKEN_IN, 0, NULL},     {"and", TOKEN_AND, 0, NULL},
    {"or", TOKEN_OR, 0, NULL},   {"not", TOKEN_NOT, 0, NULL},   {"omega", TOKEN_NAME, 0, "w"},
};

/* Commands that spell a name, like \pi, \log and \alpha, are not listed. */
static const spelling commands[] = {
    {"\\omega", TOKEN_NAME, 0, "w"},
    {"\\varepsilon", TOKEN_NAME, 0, "eps"},
    {"\\epsilon", TOKEN_NAME, 0, "eps"},
    {"\\varphi", TOKEN_NAME, 0, "veblen"},
    {"\\phi", TOKEN_NAME, 0, "veblen"},
    {"\\frac", TOKEN_FRAC, 0, NULL},
    {"\\dfrac", TOKEN_FRAC, 0, NULL},
    {"\\tfrac", TOKEN_FRAC, 0, NULL},
    {"\\sqrt", TOKEN_SQRT, 0, NULL},
    {"\\cdot", TOKEN_TIMES, 0, NULL},
    {"\\times", TOKEN_TIMES, 0, NULL},
    {"\\div", TOKEN_SLASH, 0, NULL},
    {"\\oplus", TOKEN_NIM_PLUS, 0, NULL},
    {"\\pm", TOKEN_PLUS_MINUS, 0, NULL},
    {"\\ast", TOKEN_STAR, 0, NULL},
    {"\\star", TOKEN_STAR, 0, NULL},
    {"\\uparrow", TOKEN_UP, 1, NULL},
    {"\\Uparrow", TOKEN_UP, 2, NULL},
    {"\\downarrow", TOKEN_DOWN, 1, NULL},
    {"\\Downarrow", TOKEN_DOWN, 2, NULL},
    {"\\mid", TOKEN_BARS, 1, NULL},
    {"\\vert", TOKEN_BARS, 1, NULL},
    {"\\Vert", TOKEN_BARS, 2, NULL},
    {"\\parallel", TOKEN_BARS, 2, NULL},
    {"\\lbrace", TOKEN_OPEN_BRACE, 0, NULL},
    {"\\rbrace", TOKEN_CLOSE_BRACE, 0, NULL},
    {"\\lfloor", TOKEN_OPEN_FLOOR, 0, NULL},
    {"\\rfloor", TOKEN_CLOSE_FLOOR, 0, NULL},
    {"\\lceil", TOKEN_OPEN_CEILING, 0, NULL},
    {"\\rceil", TOKEN_CLOSE_CEILING, 0, NULL},
    {"\\emptyset", TOKEN_EMPTY_SET, 0, NULL},
    {"\\varnothing", TOKEN_EMPTY_SET, 0, NULL},
    {"\\dots", TOKEN_ELLIPSIS, 0, NULL},
    {"\\ldots", TOKEN_ELLIPSIS, 0, NULL},
    {"\\cdots", TOKEN_ELLIPSIS, 0, NULL},
    {"\\dotsc", TOKEN_ELLIPSIS, 0, NULL},
    {"\\dotsb", TOKEN_ELLIPSIS, 0, NULL},
    {"\\colon", TOKEN_COLON, 0, NULL},
    {"\\equiv", TOKEN_RELATION, OP_IDENTICAL, NULL},
    {"\\ne", TOKEN_RELATION, OP_UNEQUAL, NULL},
    {"\\neq", TOKEN_RELATION, OP_UNEQUAL, NULL},
    {"\\lt", TOKEN_RELATION, OP_LESS, NULL},
    {"\\le", TOKEN_RELATION, OP_LESS_EQUAL, NULL},
    {"\\leq", TOKEN_RELATION, OP_LESS_EQUAL, NULL},
    {"\\leqslant", TOKEN_RELATION, OP_LESS_EQUAL, NULL},
    {"\\gt", TOKEN_RELATION, OP_GREATER, NULL},
    {"\\ge", TOKEN_RELATION, OP_GREATER_EQUAL, NULL},
    {"\\geq", TOKEN_RELATION, OP_GREATER_EQUAL, NULL},
    {"\\geqslant", TOKEN_RELATION, OP_GREATER_EQUAL, NULL},
    {"\\ngeq", TOKEN_RELATION, OP_LESS_CONFUSED, NULL},
    {"\\nleq", TOKEN_RELATION, OP_GREATER_CONFUSED, NULL},
    {"\\in", TOKEN_IN, 0, NULL},
    {"\\land", TOKEN_AND, 0, NULL},
    {"\\lor", TOKEN_OR, 0, NULL},
    {"\\neg", TOKEN_NOT, 0, NULL},
    {"\\lnot", TOKEN_NOT, 0, NULL},
    {"\\not", TOKEN_NOT, 0, NULL},
    {"\\wedge", TOKEN_AND, 0, NULL},
    {"\\vee", TOKEN_OR, 0, NULL},
    {"\\notin", TOKEN_NEGATED, 0, "∈"},
    {"\\nless", TOKEN_NEGATED, 0, "<"},
    {"\\ngtr", TOKEN_NEGATED, 0, ">"},
    {"\\Rightarrow", TOKEN_IMPLIES, 0, NULL},
    {"\\Longrightarrow", TOKEN_IMPLIES, 0, NULL},
    {"\\implies", TOKEN_IMPLIES, 0, NULL},
    {"\\Leftrightarrow", TOKEN_IFF, 0, NULL},
    {"\\Longleftrightarrow", TOKEN_IFF, 0, NULL},
    {"\\iff", TOKEN_IFF, 0, NULL},
    {"\\to", TOKEN_TENDS_TO, 0, NULL},
    {"\\rightarrow", TOKEN_TENDS_TO, 0, NULL},
    {"\\infty", TOKEN_INFINITY, 0, NULL},
    {"\\cup", TOKEN_UNION, 0, NULL},
    {"\\otimes", TOKEN_TIMES, NATURAL_TIMES, NULL},
    {"\\binom", TOKEN_BINOM, 0, NULL},
    {"\\dbinom", TOKEN_BINOM, 0, NULL},
    {"\\tbinom", TOKEN_BINOM, 0, NULL},
    {"\\cfrac", TOKEN_FRAC, 0, NULL},
    {"\\lvert", TOKEN_BARS, 1, NULL},
    {"\\rvert", TOKEN_BARS, 1, NULL},
    {"\\lbrack", TOKEN_OPEN_BRACKET, 0, NULL},
    {"\\rbrack", TOKEN_CLOSE_BRACKET, 0, NULL},
    {"\\leqq", TOKEN_RELATION, OP_LESS_EQUAL, NULL},
    {"\\geqq", TOKEN_RELATION, OP_GREATER_EQUAL, NULL},
    {"\\prod", TOKEN_NAME, 0, "product"},
    {"\\lim", TOKEN_NAME, 0, "lim"},
    {"\\inf", TOKEN_NAME, 0, "inf"},
    {"\\bmod", TOKEN_NAME, 0, "mod"},
    {"\\arctan", TOKEN_NAME, 0, "atan"},
    {"\\aleph", TOKEN_NAME, 0, "aleph"},
};

/* These need packages, such as those of papers on games, so they are read but never written. */
static const spelling macros[] = {
    {"\\coloneqq", TOKEN_DEFINE, 0, NULL},
    {"\\cgstar", TOKEN_STAR, 0, NULL},
    {"\\cgup", TOKEN_UP, 1, NULL},
    {"\\cgdoubleup", TOKEN_UP, 2, NULL},
    {"\\cgdown", TOKEN_DOWN, 1, NULL},
    {"\\cgdoubledown", TOKEN_DOWN, 2, NULL},
    {"\\cgfuzzy", TOKEN_RELATION, OP_CONFUSED, NULL},
    {"\\cglfuz", TOKEN_RELATION, OP_LESS_CONFUSED, NULL},
    {"\\cggfuz", TOKEN_RELATION, OP_GREATER_CONFUSED, NULL},
};

const spelling *find_sign(const char *text)
{
    for (size_t i = 0; i < COUNT(signs); i++) {
        const char *sign = signs[i].text;
        if (*sign == *text && strncmp(sign, text, strlen(sign)) == 0) {
            return &signs[i];
        }
    }
    return NULL;
}

static bool are_synonyms(const spelling *first, const spelling *second)
{
    return first->kind == second->kind && first->detail == second->detail &&
           (first->meaning == NULL || strcmp(first->meaning, second->meaning) == 0);
}

const char *latex_spelling(const spelling *sign)
{
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (are_synonyms(&commands[i], sign)) {
            return commands[i].text;
        }
    }
    for (size_t i = 0; sign->kind != TOKEN_CARET && i < COUNT(signs); i++) {
        if (are_synonyms(&signs[i], sign) && (*signs[i].text & 0x80) == 0) {
            return signs[i].text;
        }
    }
    return sign->kind == TOKEN_FRACTION ? sign->meaning : NULL;
}

static bool is_word(const char *known, const char *word, size_t length)
{
    return *known == *word && strncmp(known, word, length) == 0 && known[length] == '\0';
}

static const spelling *find_in(const spelling *table, size_t count, const char *word, size_t length)
{
    for (size_t i = 0; i < count; i++) {
        if (is_word(table[i].text, word, length)) {
            return &table[i];
        }
    }
    return NULL;
}

const spelling *find_word(const char *word, size_t length)
{
    if (*word != '\\') {
        return find_in(keywords, COUNT(keywords), word, length);
    }
    const spelling *command = find_in(commands, COUNT(commands), word, length);
    return command != NULL ? command : find_in(macros, COUNT(macros), word, length);
}

static bool is_among(const char *const *known, const char *word, size_t length)
{
    while (*known != NULL && !is_word(*known, word, length)) {
        known++;
    }
    return *known != NULL;
}

layout find_layout(const char *command, size_t length)
{
    static const char *const spaces[] = {"\\,",    "\\;",     "\\:",       "\\ ",         "\\\n",
                                         "\\\\",   "\\(",     "\\)",       "\\[",         "\\]",
                                         "\\quad", "\\qquad", "\\enspace", "\\thinspace", NULL};
    static const char *const invisible[] = {
        "\\left",      "\\right",        "\\middle",   "\\big",      "\\Big",    "\\bigg",
        "\\Bigg",      "\\bigl",         "\\bigr",     "\\bigm",     "\\Bigl",   "\\Bigr",
        "\\Bigm",      "\\biggl",        "\\biggr",    "\\mathord",  "\\mathop", "\\!",
        "\\textstyle", "\\displaystyle", "\\limits",   "\\nolimits", "\\Biggl",  "\\Biggr",
        "\\biggm",     "\\scriptstyle",  "\\nonumber", NULL};
    static const char *const fonts[] = {"\\mathrm",       "\\mathit",  "\\mathbf", "\\boldsymbol",
                                        "\\mathbin",      "\\mathrel", "\\text",   "\\textrm",
                                        "\\operatorname", "\\mathsf",  "\\textbf", "\\textit",
                                        "\\mbox",         NULL};
    return is_among(spaces, command, length)      ? LAYOUT_SPACE
           : is_among(invisible, command, length) ? LAYOUT_INVISIBLE
           : is_among(fonts, command, length)     ? LAYOUT_FONT
                                                  : LAYOUT_NONE;
}

bool is_letter_command(const char *command, size_t length)
{
    static const char *const letters[] = {"\\pi",   "\\alpha", "\\beta",  "\\gamma", "\\delta",
                                          "\\zeta", "\\eta",   "\\theta", "\\kappa", "\\lambda",
                                          "\\mu",   "\\nu",    "\\xi",    "\\rho",   "\\sigma",
                                          "\\tau",  NULL};
    return is_among(letters, command, length);
}

/* The length of the first of these that the text starts with, or 0. */
static size_t prefix_length(const char *const *known, const char *text)
{
    while (*known != NULL && strncmp(*known, text, strlen(*known)) != 0) {
        known++;
    }
    return *known != NULL ? strlen(*known) : 0;
}

size_t find_number_set(number_set *set, const char *text)
{
    static const char *const letters[][5] = {
        [SET_NATURAL] = {"ℕ", "\\mathbb{N}", "\\mathbb {N}", "\\mathbb N", NULL},
        [SET_INTEGER] = {"ℤ", "\\mathbb{Z}", "\\mathbb {Z}", "\\mathbb Z", NULL},
        [SET_RATIONAL] = {"ℚ", "\\mathbb{Q}", "\\mathbb {Q}", "\\mathbb Q", NULL},
        [SET_REAL] = {"ℝ", "\\mathbb{R}", "\\mathbb {R}", "\\mathbb R", NULL}};
    static const char *const from_0[] = {"₀", "_0", "_{0}", "_{\\ge 0}", "_{\\geq 0}", NULL};
    static const char *const positive[] = {"⁺",    "₊",     "^+",     "^{+}", "_+",
                                           "_{+}", "_{>0}", "_{> 0}", NULL};
    static const char *const from_1[] = {"₁", "^*", "^{*}", NULL};
    for (*set = SET_NATURAL; *set <= SET_REAL; ++*set) {
        const size_t length = prefix_length(letters[*set], text);
        const size_t plus = length > 0 ? prefix_length(positive, text + length) : 0;
        if (length > 0 && *set > SET_INTEGER) {
            *set = plus == 0 ? *set : *set == SET_REAL ? SET_POSITIVE_REAL : SET_POSITIVE_RATIONAL;
            return length + plus;
        }
        if (length > 0) {
            const size_t zero = prefix_length(from_0, text + length);
            const size_t one = plus + prefix_length(from_1, text + length);
            *set = one > 0 ? SET_POSITIVE : zero > 0 ? SET_NATURAL : *set;
            return length + zero + one;
        }
    }
    return 0;
}

size_t environment_length(const char *text)
{
    static const char *const marks[] = {"\\begin{", "\\end{", NULL};
    static const char *const displays[] = {"equation}", "equation*}", "displaymath}",
                                           "math}",     "align}",     "align*}",
                                           "gather}",   "gather*}",   NULL};
    const size_t mark = prefix_length(marks, text);
    const size_t name = mark > 0 ? prefix_length(displays, text + mark) : 0;
    return name > 0 ? mark + name : 0;
}

static char translate(const char32_t *from, const char *to, uint32_t c)
{
    if (c < 0x80) {
        return 0;
    }
    size_t i = 0;
    while (from[i] != 0 && from[i] != c) {
        i++;
    }
    return to[i];
}

char raised_character(uint32_t c)
{
    return translate(U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᐟⁿᵏ", "0123456789+-()/nk", c);
}

char lowered_character(uint32_t c)
{
    return translate(U"₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙₖ", "0123456789+-()nk", c);
}

const char *advice_for_character(uint32_t c)
{
    switch (c) {
    case '%':
        return "write mod(a, b) for a remainder, and # before a comment";
    case '\'':
    case U'‘':
    case U'’':
        return "text goes between double quotes";
    case '?':
        return "write help NAME to learn about a name";
    case U'⟨':
        return "a game is written in braces, as {0|1}";
    case U'∀':
        return "write prove(CLAIM) for all numbers, or all(CLAIM for x in LIST)";
    case U'∃':
        return "write any(CLAIM for x in LIST)";
    case U'∓':
        return "a switch is written +-x";
    case U'�':
        return "it stands for a byte that is not text";
    default:
        return NULL;
    }
}
