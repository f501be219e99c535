#include "surreal/field/product.h"

#include "surreal/real/real.h"

phrase phrase_since(const writer *out, size_t mark, onag_precedence precedence)
{
    return (phrase){write_take(out, mark), precedence, false};
}

phrase number_phrase(writer *out, const onag_number *x, onag_precedence needed)
{
    const size_t mark = write_mark(out);
    return phrase_since(out, mark, bracket_below(out, mark, num_write(out, x), needed));
}

phrase bracketed_phrase(writer *out, const onag_number *x)
{
    const size_t mark = write_mark(out);
    write_plain(out, "(");
    num_write(out, x);
    write_plain(out, ")");
    return phrase_since(out, mark, ONAG_BINDS_AS_NAME);
}

phrase sign_phrase(const writer *out, const char *ascii, const char *unicode, const char *latex)
{
    const char *sign = out->notation == ONAG_LATEX ? latex : unicode;
    const bool is_sign = out->notation == ONAG_UNICODE || out->notation == ONAG_LATEX;
    return (phrase){is_sign ? sign : ascii, ONAG_BINDS_AS_NAME, is_sign};
}

phrase raised_phrase(writer *out, phrase base, const onag_number *exponent)
{
    if (num_is_one(exponent)) {
        return base;
    }
    const size_t mark = write_mark(out);
    write_plain(out, base.text);
    write_spelled(out, "^", is_typeset(out) ? RAISE_MARK : "", "^{");
    const size_t start = write_mark(out);
    const onag_precedence written = num_write(out, exponent);
    if (is_typeset(out)) {
        write_spelled(out, "", END_MARK, "}");
    } else if (out->notation == ONAG_UNICODE && written == ONAG_BINDS_AS_NUMERAL) {
        text_superscript(out->text, write_take(out, start));
    } else {
        bracket_below(out, start, written, ONAG_BINDS_AS_NAME);
        write_around(out, start, out->notation == ONAG_UNICODE ? "^" : "", "");
    }
    return (phrase){write_take(out, mark), ONAG_BINDS_AS_POWER, base.starts_with_sign};
}

product_text product_start(writer *out)
{
    const factor_row empty = {.text = text_start(out->text->ctx), .last = ONAG_BINDS_AS_NUMERAL};
    return (product_text){.out = out, .rows = {empty, empty}};
}

void product_add(product_text *p, product_side where, phrase factor)
{
    factor_row *row = &p->rows[where];
    if (row->count > 0 && !(row->ends_in_coefficient && factor.starts_with_sign)) {
        text_choose(&row->text, p->out->notation, "*", "·", " \\cdot ");
    }
    text_append(&row->text, factor.text);
    row->count++;
    row->last = factor.precedence;
    row->ends_in_coefficient = false;
}

void product_add_rational(product_text *p, const onag_number *q)
{
    if (failed(p->out->text->ctx)) {
        return;
    }
    p->is_negative = real_sign(q) < 0;
    fmpz_t size;
    fmpz_init(size);
    for (product_side where = ABOVE; where <= BELOW; where++) {
        fmpz_abs(size, where == ABOVE ? fmpq_numref(&q->rational) : fmpq_denref(&q->rational));
        if (!fmpz_is_one(size)) {
            text_integer(&p->rows[where].text, size);
            p->rows[where].count = 1;
            p->rows[where].ends_in_coefficient = true;
        }
    }
    fmpz_clear(size);
}

onag_precedence product_finish(product_text *p, bool is_first)
{
    const writer *out = p->out;
    if (p->is_negative && is_first) {
        write_spelled(out, "-", "−", "-");
    } else if (p->is_negative) {
        write_spelled(out, " - ", " − ", " - ");
    } else if (!is_first) {
        write_plain(out, " + ");
    }
    const bool is_fraction = p->rows[BELOW].count > 0;
    const bool is_latex = out->notation == ONAG_LATEX;
    write_plain(out, is_fraction && is_latex ? "\\frac{" : "");
    write_plain(out, p->rows[ABOVE].count > 0 ? text_string(&p->rows[ABOVE].text) : "1");
    if (is_fraction) {
        const bool has_brackets = p->rows[BELOW].count > 1;
        write_plain(out, is_latex ? "}{" : has_brackets ? "/(" : "/");
        write_plain(out, text_string(&p->rows[BELOW].text));
        write_plain(out, is_latex ? "}" : has_brackets ? ")" : "");
    }
    text_free(&p->rows[ABOVE].text);
    text_free(&p->rows[BELOW].text);
    if (p->is_negative || !is_first) {
        return ONAG_BINDS_AS_SUM;
    }
    return is_fraction || p->rows[ABOVE].count > 1 ? ONAG_BINDS_AS_PRODUCT : p->rows[ABOVE].last;
}
