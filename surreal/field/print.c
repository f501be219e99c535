#include "surreal/field/print.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/field/epsilon.h"
#include "surreal/field/explog.h"
#include "surreal/field/storage.h"
#include "surreal/real/print.h"
#include "surreal/series/allowance.h"
#include "surreal/series/landmark.h"
#include "surreal/series/text.h"

#include <onag/typeset.h>

enum {
    BRIEF_LENGTH = 120,
    BRIEF_TERMS = 3,
    MAX_LATER_PARTS = 3,
    LATER_TERMS = 2,
    LATER_WORK = 100 * GLANCE_WORK
};

static phrase omega_power_phrase(writer *out, const onag_number *exponent)
{
    if (!num_is_atom(exponent)) {
        return raised_phrase(out, sign_phrase(out, "w", "ω", "\\omega"), exponent);
    }
    const size_t mark = write_mark(out);
    if (!num_is_ordinal_atom(exponent)) {
        write_spelled(out, "epsilon(", is_typeset(out) ? "ε" LOWER_MARK : "epsilon(",
                      "\\varepsilon_{");
        num_write(out, num_epsilon_index(out->text->ctx, exponent));
        write_spelled(out, ")", is_typeset(out) ? END_MARK : ")", "}");
        return (phrase){write_take(out, mark), ONAG_BINDS_AS_NAME, out->notation == ONAG_LATEX};
    }
    const onag_precedence written = ord_write(out, exponent->form.atom);
    return (phrase){write_take(out, mark), written,
                    ord_is_written_as_epsilon_sign(exponent->form.atom, out->notation)};
}

static onag_precedence write_terms(writer *out, const onag_number *x, bool starts_sum)
{
    onag_context *ctx = out->text->ctx;
    const size_t mark = pool_mark(ctx);
    onag_precedence written = ONAG_BINDS_AS_SUM;
    for (size_t i = 0; i < num_term_count(x) && stack_check(ctx); i++) {
        const term t = num_term(ctx, x, i);
        const int sign = num_sign(ctx, t.exponent);
        if (sign == 0) {
            written = real_write_summands(out, t.coefficient, starts_sum && i == 0);
        } else {
            product_text p = product_start(out);
            product_add_real(&p, t.coefficient);
            if (out->is_in_exp_and_log) {
                product_add_explog(&p, t.exponent);
            } else {
                product_add(&p, sign > 0 ? ABOVE : BELOW,
                            omega_power_phrase(out, num_abs(ctx, t.exponent)));
            }
            written = product_finish(&p, starts_sum && i == 0);
        }
        pool_drain(ctx, mark);
    }
    return written;
}

static onag_precedence write_form(writer *out, const onag_number *x)
{
    return num_is_rational(x) ? write_rational(out, &x->rational) : write_terms(out, x, true);
}

static onag_precedence write_quotient(writer *out, const onag_number *x)
{
    onag_context *ctx = out->text->ctx;
    const onag_precedence needed =
        out->notation == ONAG_LATEX ? ONAG_BINDS_AS_SUM : ONAG_BINDS_AS_PRODUCT;
    product_text p = product_start(out);
    p.is_negative = num_sign(ctx, x) < 0;
    product_add(&p, ABOVE, number_phrase(out, num_abs(ctx, x->quotient.numerator), needed));
    product_add(&p, BELOW, number_phrase(out, x->quotient.denominator, needed));
    return product_finish(&p, true);
}

/* The terms of x from its next landmark on, and one more than are shown. NULL if there is no
 * landmark, or if they are not soon found. */
static const onag_number *later_terms(onag_context *ctx, const onag_number *x,
                                      const onag_number *bound)
{
    if (failed(ctx)) {
        return NULL;
    }
    const uint64_t outer = allow_work(ctx, LATER_WORK);
    const onag_number *landmark = next_landmark(ctx, x, bound);
    const onag_number *terms =
        landmark == NULL
            ? NULL
            : num_first_terms(ctx, num_settle(ctx, num_sub(ctx, x, num_head(ctx, x, landmark))),
                              LATER_TERMS + 1);
    return ran_out(ctx, outer) || recover(ctx, ONAG_UNDECIDED) || recover(ctx, ONAG_UNSUPPORTED)
               ? NULL
               : terms;
}

/* After the dots, which start at the exponent `bound`: the terms where another part of x sets in.
 */
static void write_later_terms(writer *out, const onag_number *x, const onag_number *bound)
{
    onag_context *ctx = out->text->ctx;
    for (size_t i = 0; i < MAX_LATER_PARTS; i++) {
        const onag_number *terms = later_terms(ctx, x, bound);
        if (terms == NULL) {
            return;
        }
        write_terms(out, num_first_terms(ctx, terms, LATER_TERMS), false);
        if (num_term_count(terms) <= LATER_TERMS) {
            return;
        }
        write_spelled(out, " + ...", " + …", " + \\dots");
        bound = num_term(ctx, terms, LATER_TERMS).exponent;
    }
}

static onag_precedence write_first_terms(writer *out, const onag_number *x, size_t count)
{
    onag_context *ctx = out->text->ctx;
    const onag_number *start = num_first_terms(ctx, x, count < SIZE_MAX ? count + 1 : count);
    const onag_precedence written = write_form(out, num_first_terms(ctx, start, count));
    if (num_term_count(start) <= count) {
        return written;
    }
    write_spelled(out, " + ...", " + …", " + \\dots");
    if (x->kind == NUMBER_SERIES) {
        write_later_terms(out, x, num_term(ctx, start, count).exponent);
    }
    return ONAG_BINDS_AS_SUM;
}

static onag_precedence write_by_kind(writer *out, const void *part)
{
    const onag_number *x = part;
    if (num_is_form(x)) {
        return write_form(out, x);
    }
    if (x->kind == NUMBER_QUOTIENT) {
        return write_quotient(out, x);
    }
    return out->is_exact || out->is_in_exp_and_log
               ? series_write_exact(out, x)
               : write_first_terms(out, x, out->text->ctx->series_terms);
}

static bool are_identical(onag_context *ctx, const void *x, const void *y)
{
    return num_identical(ctx, x, y);
}

onag_precedence num_write(writer *out, const onag_number *x)
{
    static const part_type type = {write_by_kind, are_identical, NULL};
    onag_context *ctx = out->text->ctx;
    const size_t mark = pool_mark(ctx);
    const onag_precedence written = write_part(out, &type, out->is_exact ? num_hash(ctx, x) : 0, x);
    pool_drain(ctx, mark);
    return written;
}

void num_print(text_buffer *text, const onag_number *x, onag_notation notation)
{
    num_write(&(writer){.text = text, .notation = notation}, x);
}

const char *num_brief(onag_context *ctx, const onag_number *x)
{
    text_buffer text = text_start(ctx);
    writer out = writer_on(&text, ONAG_ASCII);
    if (!failed(ctx) && (x->kind == NUMBER_SERIES || num_term_count(x) > BRIEF_LENGTH)) {
        write_first_terms(&out, x, BRIEF_TERMS);
    } else {
        num_write(&out, x);
    }
    if (text.length > BRIEF_LENGTH) {
        text_truncate(&text, BRIEF_LENGTH);
        text_append(&text, "...");
    }
    return text_to_pool(&text);
}

static onag_precedence write_number(writer *out, const void *x)
{
    return num_write(out, x);
}

onag_status onag_number_write(onag_context *ctx, onag_text *out, const onag_number *x,
                              onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, x);
    return finish_written(ctx, out, write_number, x, notation);
}

onag_status onag_number_exact_text(onag_context *ctx, char **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return finish_exact(ctx, out, write_number, x);
}

static onag_precedence write_with_marks(writer *out, const void *x)
{
    out->marks_scripts = true;
    return num_write(out, x);
}

onag_status onag_number_typeset(onag_context *ctx, char **out, const onag_number *x)
{
    RETURN_IF_NULL(ctx, out, x);
    return finish_string(ctx, out, write_with_marks, x, ONAG_UNICODE);
}
