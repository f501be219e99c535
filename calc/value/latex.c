/* A user's own text and names in LaTeX. Whatever they hold, pdfLaTeX compiles it with amsmath and
 * amssymb alone. */
#include "calc/value/value.h"

#include "calc/syntax/spelling.h"
#include "calc/value/characters.h"

#include <string.h>

/* In the order of Unicode from U+0391 and U+03B1. TeX has no command for those that look Latin. */
static const char *const greek_letters[][25] = {
    {"A",       "B",        "\\Gamma",   "\\Delta", "E",    "Z",     "H",      "\\Theta", "I",
     "K",       "\\Lambda", "M",         "N",       "\\Xi", "O",     "\\Pi",   "P",       NULL,
     "\\Sigma", "T",        "\\Upsilon", "\\Phi",   "X",    "\\Psi", "\\Omega"},
    {"\\alpha",  "\\beta", "\\gamma", "\\delta",    "\\varepsilon", "\\zeta", "\\eta",
     "\\theta",  "\\iota", "\\kappa", "\\lambda",   "\\mu",         "\\nu",   "\\xi",
     "o",        "\\pi",   "\\rho",   "\\varsigma", "\\sigma",      "\\tau",  "\\upsilon",
     "\\varphi", "\\chi",  "\\psi",   "\\omega"}};

/* What math mode calls the character at `at`, or NULL. */
static const char *math_spelling(const char *at)
{
    static const struct {
        uint32_t character;
        const char *command;
    } others[] = {{U'√', "\\surd"},         {U'∛', "\\sqrt[3]{}"},
                  {U'∜', "\\sqrt[4]{}"},    {U'×', "\\times"},
                  {U'÷', "\\div"},          {U'∞', "\\infty"},
                  {U'→', "\\to"},           {U'⊗', "\\otimes"},
                  {U'≈', "\\approx"},       {U'ℕ', "\\mathbb{N}"},
                  {U'ℤ', "\\mathbb{Z}"},    {U'ℚ', "\\mathbb{Q}"},
                  {U'ℝ', "\\mathbb{R}"},    {U'ᴸ', "{}^L"},
                  {U'ᴿ', "{}^R"},           {U'⧾', "\\boldsymbol{+}"},
                  {U'⧿', "\\boldsymbol{-}"}};
    const char *next = at;
    const uint32_t c = read_character(&next);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        if (others[i].character == c) {
            return others[i].command;
        }
    }
    if ((c >= U'Α' && c <= U'Ω') || (c >= U'α' && c <= U'ω')) {
        return c >= U'α' ? greek_letters[1][c - U'α'] : greek_letters[0][c - U'Α'];
    }
    const spelling *sign = find_sign(at);
    return sign != NULL ? latex_spelling(sign) : NULL;
}

/* Whether LaTeX's default font encoding can set it. */
static bool is_plain_character(const char *at, const char *next, uint32_t c)
{
    const char bytes[] = {at[0], (char)(next - at > 1 ? at[1] : '\0'), '\0'};
    return (c >= ' ' && c <= '~') || c == U'–' || c == U'—' || c == U'‘' || c == U'’' ||
           c == U'“' || c == U'”' ||
           (c >= U'À' && c <= U'ž' && strstr("×÷ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų", bytes) == NULL);
}

typedef struct latex_line {
    text_buffer *text;
    bool is_prose; /* within \text{...} */
} latex_line;

static void set_prose(latex_line *line, bool is_prose)
{
    if (line->is_prose != is_prose) {
        text_append(line->text, is_prose ? "\\text{" : "}");
        line->is_prose = is_prose;
    }
}

static void write_prose(text_buffer *text, const char *at, const char *next)
{
    if (strchr("#$%&_{}", *at) != NULL) {
        text_printf(text, "\\%c", *at);
    } else if (strchr("\\^~|<>", *at) != NULL) {
        text_printf(text, "\\texttt{\\char%d}", *at);
    } else if (*at == '-' && *next == '-') {
        text_append(text, "-{}");
    } else {
        text_append_bytes(text, at, (size_t)(next - at));
    }
}

/* Writes one character, and returns what follows it. One that TeX lacks goes by its number. */
static const char *write_character(latex_line *line, const char *at)
{
    const char *next = at;
    const uint32_t c = read_character(&next);
    const bool is_plain = is_plain_character(at, next, c);
    const char *command = is_plain ? NULL : math_spelling(at);
    const char raised = raised_character(c);
    const char lowered = lowered_character(c);
    set_prose(line, command == NULL && raised == '\0' && lowered == '\0');
    if (is_plain) {
        write_prose(line->text, at, next);
    } else if (command != NULL) {
        text_printf(line->text, "{%s}", command);
    } else if (!line->is_prose) {
        text_printf(line->text, raised != '\0' ? "{}^{%c}" : "{}_{%c}", raised + lowered);
    } else {
        text_printf(line->text, c == '\t' ? " " : "[U+%04X]", (unsigned)c);
    }
    return next;
}

static void write_characters(text_buffer *text, const char *at, const char *end)
{
    latex_line line = {text, false};
    set_prose(&line, at == end);
    while (at < end && !failed(text->ctx)) {
        at = write_character(&line, at);
    }
    set_prose(&line, false);
}

void write_latex_text(text_buffer *text, const char *plain)
{
    for (;;) {
        const size_t length = strcspn(plain, "\n");
        write_characters(text, plain, plain + length);
        if (plain[length] == '\0' || failed(text->ctx)) {
            return;
        }
        text_append(text, " \\\\\n");
        plain += length + 1;
    }
}

static void write_word(text_buffer *text, const char *at, const char *end)
{
    const char *latin = at;
    while (latin < end && *latin != '_' && (*latin & 0x80) == 0) {
        latin++;
    }
    if (latin == end) {
        text_append_bytes(text, at, (size_t)(end - at));
    } else {
        write_characters(text, at, end);
    }
}

void write_latex_name(text_buffer *text, const char *name)
{
    const char *end = name + strlen(name);
    const char *mark = strchr(name, '_');
    if (mark == NULL || mark == name || mark + 1 == end || strchr(mark + 1, '_') != NULL) {
        write_word(text, name, end);
        return;
    }
    const bool needs_braces = end - mark > 2;
    write_word(text, name, mark);
    text_append(text, needs_braces ? "_{" : "_");
    write_word(text, mark + 1, end);
    text_append(text, needs_braces ? "}" : "");
}
