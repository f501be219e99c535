/* A cut in braces, and the working that leads to its value. */
#include "surreal/cut/cut.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"
#include "surreal/field/epsilon.h"

#include <onag/tree.h>

#include <stdarg.h>
#include <string.h>

enum { MAX_EXPLAINED_TERMS = 20, MAX_EXPLAINED_RUNS = 6, SHOWN_OF_RUN = 3 };

static bool side_has_tower(const onag_cut *cut, onag_player side)
{
    bool has_tower = false;
    for (size_t i = 0; i < onag_cut_count(cut, side); i++) {
        has_tower |= onag_cut_get(cut, side, i)->has_tower;
    }
    return has_tower;
}

/* Beside a tower's dots, a plain option would be read as part of the pattern. A general term is
 * not, so each option of a finite item is written as one. */
static void write_apart(writer *out, const onag_sequence *s)
{
    onag_context *ctx = out->text->ctx;
    const size_t mark = pool_mark(ctx);
    const onag_number *n = seq_first(ctx, s);
    while (budget_poll(ctx)) {
        num_write(out, seq_element(ctx, s, n));
        write_plain(out, " for n >= 0");
        if (seq_is_constant(s) || num_equal(ctx, n, s->last)) {
            break;
        }
        write_plain(out, ", ");
        n = pool_keep(ctx, mark, num_add(ctx, n, num_one(ctx)));
    }
}

/* The cut of a series is of no use unless it reads back, so nothing is left out of its options. */
static void write_in_full(writer *out, const onag_sequence *s)
{
    writer exact = *out;
    exact.is_exact = true;
    seq_write(&exact, s);
}

static void write_side(writer *out, const onag_cut *cut, onag_player side)
{
    const bool keeps_apart = out->is_exact && side_has_tower(cut, side);
    for (size_t i = 0; i < onag_cut_count(cut, side); i++) {
        const onag_sequence *item = onag_cut_get(cut, side, i);
        write_plain(out, i > 0 ? ", " : "");
        if (keeps_apart && (seq_is_constant(item) || item->last != NULL)) {
            write_apart(out, item);
        } else if (!out->is_exact && cut->origin == CUT_INVERSE && !seq_is_constant(item)) {
            seq_write_sampled(out, item);
        } else if (cut->is_of_series && out->notation != ONAG_LATEX) {
            write_in_full(out, item);
        } else {
            seq_write(out, item);
        }
    }
}

static onag_precedence write_cut(writer *out, const void *cut)
{
    write_plain(out, out->is_exact ? "conway(" : "");
    write_spelled(out, "{", "{", "\\{");
    write_side(out, cut, ONAG_LEFT);
    write_spelled(out, "|", "|", " \\mid ");
    write_side(out, cut, ONAG_RIGHT);
    write_spelled(out, "}", "}", "\\}");
    write_plain(out, out->is_exact ? ")" : "");
    return ONAG_BINDS_AS_BRACES;
}

onag_status onag_cut_to_string(onag_context *ctx, char **out, const onag_cut *cut,
                               onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, cut);
    return finish_string(ctx, out, write_cut, cut, notation);
}

onag_status onag_cut_write(onag_context *ctx, onag_text *out, const onag_cut *cut,
                           onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, cut);
    return finish_written(ctx, out, write_cut, cut, notation);
}

onag_status onag_cut_exact_text(onag_context *ctx, char **out, const onag_cut *cut)
{
    RETURN_IF_NULL(ctx, out, cut);
    return finish_exact(ctx, out, write_cut, cut);
}

/* ---- Sentences with mathematics in them ---- */

typedef struct prose {
    writer to;
    const char *line_break;
} prose;

/* Writes words, with %x for a number, %d a day, %s a sequence, %c a cut, %w words and %m a formula.
 */
static void say(prose *out, const char *format, ...)
{
    text_buffer *text = out->to.text;
    const char *words = out->to.notation == ONAG_LATEX ? "\\text{%.*s}" : "%.*s";
    if (out->to.notation == ONAG_LATEX && strncmp(format, "  ", 2) == 0) {
        text_append(text, "\\quad ");
        format += 2;
    }
    va_list arguments;
    va_start(arguments, format);
    while (*format != '\0' && !failed(text->ctx)) {
        const size_t length = strcspn(format, "%\n");
        if (length > 0) {
            text_printf(text, words, (int)length, format);
            format += length;
            continue;
        }
        if (*format++ == '\n') {
            text_append(text, out->line_break);
            continue;
        }
        const void *part = va_arg(arguments, const void *);
        switch (*format++) {
        case 'x':
            num_write(&out->to, part);
            break;
        case 'd':
            ord_write(&out->to, part);
            break;
        case 's':
            seq_write(&out->to, part);
            break;
        case 'c':
            write_cut(&out->to, part);
            break;
        case 'w':
            text_printf(text, words, (int)strlen(part), (const char *)part);
            break;
        default:
            text_append(text, part);
        }
    }
    va_end(arguments);
}

/* ---- Where the options come from ---- */

static const char *const side_names[] = {"left", "right"};

static void explain_operands(prose *out, const onag_cut *cut)
{
    for (size_t i = 0; i < 2; i++) {
        say(out, "%m = %x = %c\n", i == 0 ? "x" : "y",
            cut_value(out->to.text->ctx, cut->operands[i]), cut->operands[i]);
    }
}

static void explain_product(prose *out, const onag_cut *cut)
{
    static const char *const options[2][2][2] = {{{"xL", "xR"}, {"yL", "yR"}},
                                                 {{"x^L", "x^R"}, {"y^L", "y^R"}}};
    onag_context *ctx = out->to.text->ctx;
    const bool is_latex = out->to.notation == ONAG_LATEX;
    const onag_cut *x = cut->operands[0];
    const onag_cut *y = cut->operands[1];
    say(out,
        "each option of the product is %m, with each side reduced to its extreme or its tail\n",
        is_latex ? "x'y + xy' - x'y'" : "x'*y + x*y' - x'*y'");
    for (onag_player side = ONAG_LEFT; side <= ONAG_RIGHT; side++) {
        for (onag_player x_side = ONAG_LEFT; x_side <= ONAG_RIGHT; x_side++) {
            const onag_player y_side = side == ONAG_LEFT ? x_side : opponent(x_side);
            const onag_sequence *family = product_family(ctx, x, x_side, y, y_side);
            if (family != NULL) {
                say(out, "%w, from %m = %s and %m = %s: %s\n", side_names[side],
                    options[is_latex][0][x_side], cut_reduced_side(ctx, x, x_side),
                    options[is_latex][1][y_side], cut_reduced_side(ctx, y, y_side), family);
            }
        }
    }
}

/* ---- Bounds ---- */

/* Continues a sentence whose subject is some numbers that tend to the gap. */
static void explain_tail(prose *out, const gap *g)
{
    onag_context *ctx = out->to.text->ctx;
    if (!stack_check(ctx)) {
        return;
    }
    if (g->epsilon != NULL) {
        say(out, "pass every ordinal less than %x", g->epsilon);
        return;
    }
    if (gap_is_fixed(g) && gap_is_end(g->index)) {
        say(out, "pass every tower of powers of %x, and no epsilon number", num_omega(ctx));
        return;
    }
    if (gap_is_fixed(g) && gap_is_adjacent(g->index)) {
        say(out, "go as far %w %x as towers of powers do, and pass no other epsilon number",
            g->index->sign == UP ? "above" : "below", num_epsilon(ctx, g->index->centre));
        return;
    }
    if (gap_is_fixed(g)) {
        say(out, "go as far as the epsilon numbers whose indices ");
        explain_tail(out, g->index);
        return;
    }
    const char *side = g->sign == UP ? "above" : "below";
    if (!gap_is_adjacent(g->scale)) {
        if (num_is_zero(g->centre)) {
            say(out, "are %w, with leading exponents that ",
                g->sign == UP ? "positive" : "negative");
        } else {
            say(out, "lie %w %x, at distances whose leading exponents ", side, g->centre);
        }
        explain_tail(out, g->scale);
        return;
    }
    const onag_number *unit = num_omega_power(ctx, g->scale->centre);
    const bool grows = g->scale->sign == UP;
    if (num_is_one(unit)) {
        const char *passes = g->sign == UP ? "rise above" : "fall below";
        if (grows && num_is_zero(g->centre)) {
            say(out, "%w every real, but stay finite", passes);
        } else if (grows) {
            say(out, "%w %x %w every real, but stay at a finite distance from %x", passes,
                g->centre, g->sign == UP ? "plus" : "minus", g->centre);
        } else {
            say(out, "approach %x from %w, to within any positive real, and no closer", g->centre,
                side);
        }
        return;
    }
    /* The unit may be infinite, and then nothing comes near the centre. */
    const bool is_above = g->sign == UP;
    say(out, is_above == grows ? "rise above " : "fall below ");
    if (num_is_zero(g->centre)) {
        say(out, "every positive real multiple of %x, but ", is_above ? unit : num_neg(ctx, unit));
    } else {
        say(out, "%x %w every positive real multiple of %x, but ", g->centre,
            is_above ? "plus" : "minus", unit);
    }
    if (grows) {
        say(out, "go no further");
    } else if (num_sign(ctx, g->scale->centre) > 0) {
        say(out, "stay infinitely far %w %x", side, g->centre);
    } else {
        say(out, "stay %w %x by amounts of that order", side, g->centre);
    }
}

static void explain_side(prose *out, const cut_side *options, onag_player side)
{
    const char *extreme = side == ONAG_LEFT ? "greatest" : "least";
    const gap *g = options->bound.gap;
    if (gap_is_end(g)) {
        say(out, "there is no %w option", side_names[side]);
    } else if (options->bound.reached != NULL) {
        say(out, "where the %w options end has no known closed form, but it is between %x and %x",
            side_names[side], options->bound.reached->centre, g->centre);
    } else if (!gap_is_adjacent(g)) {
        say(out, "the %w options have no %w: they ", side_names[side], extreme);
        explain_tail(out, g);
    } else {
        say(out, "the %w %w option is %x", extreme, side_names[side], g->centre);
        if (options->bound.index != NULL) {
            say(out, ", at %m = %x", "n", options->bound.index);
        }
    }
    say(out, "\n");
}

/* ---- The value ---- */

static const onag_number *ancestor_on(onag_context *ctx, const onag_number *x, const ordinal *day)
{
    onag_number *out = NULL;
    return failed(ctx) ? NULL : take_object(ctx, onag_number_ancestor(ctx, &out, x, day), &out);
}

/* The ancestors along one run of signs fail to fit in the same way. Returns the day after it. */
static const ordinal *explain_run(prose *out, const onag_number *x, const ordinal *start)
{
    onag_context *ctx = out->to.text->ctx;
    int sign = 0;
    onag_ordinal *found = NULL;
    const ordinal *length = take_object(ctx, onag_number_run(ctx, &sign, &found, x, start), &found);
    const ordinal *end = ord_add(ctx, start, length);
    const char *fault = sign > 0 ? "small" : "large";
    const ordinal *days[SHOWN_OF_RUN + 1];
    for (unsigned i = 0; i <= SHOWN_OF_RUN; i++) {
        days[i] = ord_add(ctx, start, ord_from_ui(ctx, i));
    }
    if (!failed(ctx) && onag_ordinal_compare(days[SHOWN_OF_RUN], end) < 0) {
        say(out, "  from day %d, until day %d: %x, %x, %x, ... are too %w\n", start, end,
            ancestor_on(ctx, x, days[0]), ancestor_on(ctx, x, days[1]),
            ancestor_on(ctx, x, days[2]), fault);
        return end;
    }
    for (size_t i = 0; !failed(ctx) && onag_ordinal_compare(days[i], end) < 0; i++) {
        say(out, "  day %d: %x is too %w\n", days[i], ancestor_on(ctx, x, days[i]), fault);
    }
    return end;
}

/* The simplicity rule. Says nothing, and gives false, if the signs of x are not known. */
static bool explain_walk(prose *out, const onag_number *x)
{
    onag_context *ctx = out->to.text->ctx;
    const size_t before = out->to.text->length;
    onag_ordinal *found = NULL;
    const ordinal *birthday = take_object(ctx, onag_number_birthday(ctx, &found, x), &found);
    say(out,
        "follow the tree from %x, up at a number that is too small and down at one too large:\n",
        num_zero(ctx));
    const ordinal *day = ord_from_ui(ctx, 0);
    for (size_t runs = 0; !failed(ctx) && onag_ordinal_compare(day, birthday) < 0; runs++) {
        if (runs == MAX_EXPLAINED_RUNS) {
            say(out, "  and so on, until day %d\n", birthday);
            break;
        }
        day = explain_run(out, x, day);
    }
    say(out, "  day %d: %x fits\n", birthday, x);
    if (recover(ctx, ONAG_UNSUPPORTED) || recover(ctx, ONAG_UNDECIDED)) {
        text_truncate(out->to.text, before);
        return false;
    }
    return true;
}

static void explain_terms(prose *out, const onag_cut *cut, const onag_number *value)
{
    onag_context *ctx = out->to.text->ctx;
    const onag_number *head =
        gap_common_head(ctx, cut->sides[ONAG_LEFT].bound.gap, cut->sides[ONAG_RIGHT].bound.gap);
    if (!num_is_zero(head)) {
        say(out, "every number between the sides starts with %x\n", head);
    }
    const onag_number *rest =
        num_is_real(value) ? NULL : num_settle(ctx, num_sub(ctx, value, head));
    for (size_t i = 0; i < num_term_count(rest) && i < MAX_EXPLAINED_TERMS; i++) {
        const term t = num_term(ctx, rest, i);
        say(out,
            "%w term has the simplest exponent that fits, %x, and the simplest coefficient, %x\n",
            i == 0 && num_is_zero(head) ? "the first" : "the next", t.exponent, t.coefficient);
    }
}

static void explain_value(prose *out, const onag_cut *cut)
{
    onag_context *ctx = out->to.text->ctx;
    if (!cut_is_number(ctx, cut)) {
        say(out, "some left option is at least some right option, so this is not a number");
        return;
    }
    const onag_number *value = cut_value(ctx, cut);
    if (!failed(ctx) && !explain_walk(out, value)) {
        explain_terms(out, cut, value);
    }
    say(out, "the simplest number between is %x", value);
}

static onag_status finish_working(onag_context *ctx, char **out, const onag_cut *cut,
                                  onag_notation notation, const char *line_break)
{
    if (failed(ctx)) {
        return finish(ctx);
    }
    const size_t mark = pool_mark(ctx);
    text_buffer text = text_start(ctx);
    prose working = {writer_on(&text, notation), line_break};
    if (cut->origin == CUT_SUM) {
        explain_operands(&working, cut);
        say(&working, "each option of the sum is %m or %m\n", "x' + y", "x + y'");
    } else if (cut->origin == CUT_PRODUCT) {
        explain_operands(&working, cut);
        explain_product(&working, cut);
    }
    say(&working, "the cut is %c\n", cut);
    explain_side(&working, &cut->sides[ONAG_LEFT], ONAG_LEFT);
    explain_side(&working, &cut->sides[ONAG_RIGHT], ONAG_RIGHT);
    explain_value(&working, cut);
    pool_drain(ctx, mark);
    return finish_text(&text, out);
}

onag_status onag_cut_explain(onag_context *ctx, char **out, const onag_cut *cut,
                             onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, cut);
    return finish_working(ctx, out, cut, notation, "\n");
}

onag_status onag_cut_explain_rows(onag_context *ctx, char **out, const onag_cut *cut,
                                  onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, cut);
    return finish_working(ctx, out, cut, notation, notation == ONAG_LATEX ? " \\\\\n" : "\n");
}
