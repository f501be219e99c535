/* Ordinals as text. Coefficients stand on the right, where both arithmetics read them alike. */
#include "ordinal/ordinal.h"

#include "base/budget.h"

#include <onag/typeset.h>

/* Writes a finite ordinal in raised or lowered digits. */
static void write_small(const writer *out, const ordinal *n,
                        void (*write)(text_buffer *, const char *))
{
    text_buffer digits = text_start(out->text->ctx);
    text_integer(&digits, ord_finite_part(n));
    write(out->text, text_string(&digits));
    text_free(&digits);
}

bool ord_is_written_as_epsilon_sign(const ordinal *atom, onag_notation notation)
{
    const ordinal *index = ord_epsilon_index(atom);
    return index != atom &&
           (notation == ONAG_LATEX || (notation == ONAG_UNICODE && ord_is_finite(index)));
}

static void write_epsilon(writer *out, const ordinal *index)
{
    if (out->notation == ONAG_UNICODE && ord_is_finite(index)) {
        write_plain(out, "ε");
        write_small(out, index, text_subscript);
    } else {
        write_spelled(out, "epsilon(", is_typeset(out) ? "ε" LOWER_MARK : "epsilon(",
                      "\\varepsilon_{");
        ord_write(out, index);
        write_spelled(out, ")", is_typeset(out) ? END_MARK : ")", "}");
    }
}

static bool is_gamma_0(const ordinal *atom)
{
    return atom->arguments->count == 3 && ord_is_one(ord_argument(atom, 2)) &&
           ord_is_zero(ord_argument(atom, 1)) && ord_is_zero(ord_argument(atom, 0));
}

static void write_atom(writer *out, const ordinal *atom)
{
    if (ord_epsilon_index(atom) != atom) {
        write_epsilon(out, ord_epsilon_index(atom));
        return;
    }
    if (is_gamma_0(atom)) {
        write_spelled(out, "Gamma_0", "Γ₀", "\\Gamma_{0}");
        return;
    }
    const bool has_one_level = atom->arguments->count == 2;
    write_spelled(out, "veblen(", "veblen(", has_one_level ? "\\varphi_{" : "\\varphi(");
    for (size_t place = atom->arguments->count - 1; place > 0; place--) {
        ord_write(out, ord_argument(atom, place));
        write_spelled(out, ", ", ", ", has_one_level ? "}(" : ", ");
    }
    ord_write(out, ord_argument(atom, 0));
    write_plain(out, ")");
}

void ord_write_exponent(writer *out, const ordinal *a)
{
    write_spelled(out, "^", is_typeset(out) ? RAISE_MARK : "^", "^{");
    const size_t mark = write_mark(out);
    const onag_precedence written = ord_write(out, a);
    if (is_typeset(out)) {
        write_spelled(out, "", END_MARK, "}");
    } else {
        bracket_below(out, mark, written, ONAG_BINDS_AS_NAME);
    }
}

/* w^exponent for an exponent above zero. */
static onag_precedence write_power(writer *out, const ordinal *exponent)
{
    if (ord_is_atom(exponent)) {
        write_atom(out, exponent);
        return ONAG_BINDS_AS_NAME;
    }
    write_spelled(out, "w", "ω", "\\omega");
    if (ord_is_one(exponent)) {
        return ONAG_BINDS_AS_NAME;
    }
    if (out->notation == ONAG_UNICODE && !is_typeset(out) && ord_is_finite(exponent)) {
        write_small(out, exponent, text_superscript);
    } else {
        ord_write_exponent(out, exponent);
    }
    return ONAG_BINDS_AS_POWER;
}

static onag_precedence write_term(writer *out, const ordinal_term *term)
{
    if (ord_is_zero(term->exponent)) {
        text_integer(out->text, &term->coefficient);
        return ONAG_BINDS_AS_NUMERAL;
    }
    const onag_precedence written = write_power(out, term->exponent);
    if (fmpz_is_one(&term->coefficient)) {
        return written;
    }
    write_spelled(out, "*", "·", " \\cdot ");
    text_integer(out->text, &term->coefficient);
    return ONAG_BINDS_AS_PRODUCT;
}

static onag_precedence write_terms(writer *out, const void *part)
{
    const ordinal *a = part;
    onag_precedence written = ONAG_BINDS_AS_NUMERAL;
    write_plain(out, ord_is_zero(a) ? "0" : "");
    for (size_t i = 0; i < a->count && stack_check(out->text->ctx); i++) {
        write_plain(out, i > 0 ? " + " : "");
        written = write_term(out, &a->terms[i]);
    }
    return a->count > 1 ? ONAG_BINDS_AS_SUM : written;
}

static bool are_equal(onag_context *ctx, const void *a, const void *b)
{
    (void)ctx;
    return ord_compare(a, b) == 0;
}

onag_precedence ord_write(writer *out, const ordinal *a)
{
    static const part_type type = {write_terms, are_equal, "ord("};
    return write_part(out, &type, out->is_exact && a != NULL ? ord_hash(a) : 0, a);
}

static onag_precedence write_ordinal(writer *out, const void *a)
{
    return ord_write(out, a);
}

onag_status onag_ordinal_to_string(onag_context *ctx, char **out, const onag_ordinal *a,
                                   onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, a);
    return finish_string(ctx, out, write_ordinal, a, notation);
}

onag_status onag_ordinal_write(onag_context *ctx, onag_text *out, const onag_ordinal *a,
                               onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, a);
    return finish_written(ctx, out, write_ordinal, a, notation);
}

onag_status onag_ordinal_exact_text(onag_context *ctx, char **out, const onag_ordinal *a)
{
    RETURN_IF_NULL(ctx, out, a);
    return finish_exact(ctx, out, write_ordinal, a);
}

static onag_precedence write_with_marks(writer *out, const void *a)
{
    out->marks_scripts = true;
    return ord_write(out, a);
}

onag_status onag_ordinal_typeset(onag_context *ctx, char **out, const onag_ordinal *a)
{
    RETURN_IF_NULL(ctx, out, a);
    return finish_string(ctx, out, write_with_marks, a, ONAG_UNICODE);
}
