/* The lexer's reading of LaTeX commands. */
#include "calc/syntax/scanning.h"

#include "calc/syntax/source.h"

static void skip_font_braces(lexer *lx)
{
    const char *end = *lx->at == '{' ? lx->at + 1 + strcspn(lx->at + 1, "{}") : lx->at;
    if (end != lx->at && *end == '}') {
        lx->at++;
        lx->font_end = end;
    }
}

/* A letter or a function, like \alpha or \log. TeX's \over is a fraction, and not the game. */
static bool spells_name(lexer *lx, size_t length)
{
    text_append_bytes(&lx->scratch, lx->start + 1, length - 1);
    return is_letter_command(lx->start, length) ||
           (lx->ev->symbols->find_builtin(text_string(&lx->scratch)) != NULL &&
            strcmp(text_string(&lx->scratch), "over") != 0);
}

/* Of all that \Gamma names, only this ordinal is known. 0 for anything else. */
static size_t gamma_0_length(const char *text)
{
    static const char *const forms[] = {"\\Gamma_0", "\\Gamma_{0}"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (strncmp(text, forms[i], strlen(forms[i])) == 0) {
            return strlen(forms[i]);
        }
    }
    return 0;
}

void read_latex_command(lexer *lx)
{
    const char *end = lx->at + 1;
    while (is_ascii_letter(*end)) {
        end++;
    }
    const bool is_word = end > lx->at + 1;
    if (!is_word && *end != '\0') {
        read_character(&end);
    }
    const size_t length = (size_t)(end - lx->start);
    const layout look = find_layout(lx->start, length);
    const spelling *command = find_word(lx->start, length);
    const size_t gamma = gamma_0_length(lx->start);
    lx->at = end;
    if (command != NULL) {
        emit_spelling(lx, command);
    } else if (gamma > 0) {
        lx->at = lx->start + gamma;
        emit_name(lx, "Gamma_0", strlen("Gamma_0"));
    } else if (look == LAYOUT_NONE && is_word && spells_name(lx, length)) {
        emit_name(lx, lx->start + 1, length - 1);
    } else if (look == LAYOUT_NONE) {
        fail(lx->ctx, ONAG_SYNTAX, "unknown LaTeX command %s", quote_text(lx->ctx, lx->start, end));
    }
    lx->saw_space = lx->saw_space || look == LAYOUT_SPACE;
    /* As in TeX, the space after a command only ends its name. */
    lx->at += is_word ? strspn(lx->at, " ") : 0;
    if (look == LAYOUT_FONT) {
        skip_font_braces(lx);
    }
}
