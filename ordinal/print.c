/* Ordinals as text. Coefficients stand on the right, where both arithmetics read them alike. */
#include "ordinal/ordinal.h"

#include "base/budget.h"

static bool is_omega(const ordinal *a)
{
    return ord_is_power(a) && ord_is_one(a->terms[0].exponent);
}

/* Writes a finite ordinal in raised or lowered digits. */
static void text_small(text_buffer *text, const ordinal *n,
                       void (*write)(text_buffer *, const char *))
{
    text_buffer digits = text_start(text->ctx);
    text_integer(&digits, ord_finite_part(n));
    write(text, text_string(&digits));
    text_free(&digits);
}

static void text_atom(text_buffer *text, const ordinal *atom, onag_notation notation)
{
    if (!ord_is_one(atom->level)) {
        text_choose(text, notation, "veblen(", "veblen(", "\\varphi_{");
        text_ordinal(text, atom->level, notation);
        text_choose(text, notation, ", ", ", ", "}(");
        text_ordinal(text, atom->index, notation);
        text_append(text, ")");
    } else if (notation == ONAG_UNICODE && ord_is_finite(atom->index)) {
        text_append(text, "ε");
        text_small(text, atom->index, text_subscript);
    } else {
        text_choose(text, notation, "epsilon(", "epsilon(", "\\varepsilon_{");
        text_ordinal(text, atom->index, notation);
        text_choose(text, notation, ")", ")", "}");
    }
}

void text_ordinal_exponent(text_buffer *text, const ordinal *a, onag_notation notation)
{
    if (failed(text->ctx)) {
        return;
    }
    const char *const open = ord_is_finite(a) || ord_is_atom(a) || is_omega(a) ? "^" : "^(";
    const char *const close = open[1] == '(' ? ")" : "";
    text_choose(text, notation, open, open, "^{");
    text_ordinal(text, a, notation);
    text_choose(text, notation, close, close, "}");
}

/* w^exponent for an exponent above zero. */
static void text_power(text_buffer *text, const ordinal *exponent, onag_notation notation)
{
    if (ord_is_atom(exponent)) {
        text_atom(text, exponent, notation);
        return;
    }
    text_choose(text, notation, "w", "ω", "\\omega");
    if (ord_is_one(exponent)) {
        return;
    }
    if (notation == ONAG_UNICODE && ord_is_finite(exponent)) {
        text_small(text, exponent, text_superscript);
    } else {
        text_ordinal_exponent(text, exponent, notation);
    }
}

void text_ordinal(text_buffer *text, const ordinal *a, onag_notation notation)
{
    if (failed(text->ctx) || ord_is_zero(a)) {
        text_append(text, "0");
        return;
    }
    for (size_t i = 0; i < a->count && stack_check(text->ctx); i++) {
        const ordinal_term *term = &a->terms[i];
        text_append(text, i > 0 ? " + " : "");
        if (!ord_is_zero(term->exponent)) {
            text_power(text, term->exponent, notation);
            if (fmpz_is_one(&term->coefficient)) {
                continue;
            }
            text_choose(text, notation, "*", "·", " \\cdot ");
        }
        text_integer(text, &term->coefficient);
    }
}
