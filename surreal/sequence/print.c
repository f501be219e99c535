#include "surreal/sequence/sequence.h"

#include "base/budget.h"

enum { SAMPLES = 3, BRIEF_LENGTH = 120 };

/* How tightly a term holds together, loosest first. */
typedef enum binding { BINDS_AS_SUM, BINDS_AS_PRODUCT, BINDS_AS_POWER, BINDS_AS_ATOM } binding;

/* The loosest operator outside brackets in the ASCII text of x. */
static binding number_binding(onag_context *ctx, const onag_number *x)
{
    text_buffer text = text_start(ctx);
    num_print(&text, x, ONAG_ASCII);
    binding loosest = BINDS_AS_ATOM;
    int depth = 0;
    for (const char *c = text_string(&text); *c != '\0'; c++) {
        depth += (*c == '(') - (*c == ')');
        binding here = BINDS_AS_ATOM;
        if (*c == '+' || *c == '-') {
            here = BINDS_AS_SUM;
        } else if (*c == '*' || *c == '/') {
            here = BINDS_AS_PRODUCT;
        } else if (*c == '^') {
            here = BINDS_AS_POWER;
        }
        if (depth == 0 && here < loosest) {
            loosest = here;
        }
    }
    text_free(&text);
    return loosest;
}

static binding term_binding(onag_context *ctx, const onag_sequence *s)
{
    switch (s->kind) {
    case SEQUENCE_CONSTANT:
        return number_binding(ctx, s->number);
    case SEQUENCE_NEG:
    case SEQUENCE_ADD:
    case SEQUENCE_SUB:
        return BINDS_AS_SUM;
    case SEQUENCE_MUL:
    case SEQUENCE_DIV:
        return BINDS_AS_PRODUCT;
    case SEQUENCE_POW:
        return BINDS_AS_POWER;
    default:
        return BINDS_AS_ATOM;
    }
}

static void print_operand(text_buffer *text, const onag_sequence *s, binding needed,
                          onag_notation notation)
{
    const bool brackets = needed != BINDS_AS_SUM && term_binding(text->ctx, s) < needed;
    if (brackets) {
        text_choose(text, notation, "(", "(", "\\left(");
    }
    seq_print_term(text, s, notation);
    if (brackets) {
        text_choose(text, notation, ")", ")", "\\right)");
    }
}

static bool starts_with_minus(onag_context *ctx, const onag_sequence *s)
{
    while (s->kind == SEQUENCE_ADD || s->kind == SEQUENCE_SUB) {
        s = s->operand;
    }
    return s->kind == SEQUENCE_NEG || (seq_is_constant(s) && num_sign(ctx, s->number) < 0);
}

static void print_sum(text_buffer *text, const onag_sequence *s, onag_notation notation)
{
    seq_print_term(text, s->operand, notation);
    if (s->kind == SEQUENCE_ADD) {
        text_append(text, " + ");
    } else {
        text_choose(text, notation, " - ", " − ", " - ");
    }
    const bool stands_bare = s->kind == SEQUENCE_ADD && !starts_with_minus(text->ctx, s->second);
    print_operand(text, s->second, stands_bare ? BINDS_AS_SUM : BINDS_AS_PRODUCT, notation);
}

static void print_quotient(text_buffer *text, const onag_sequence *s, onag_notation notation)
{
    const bool stacked = notation == ONAG_LATEX;
    text_append(text, stacked ? "\\frac{" : "");
    print_operand(text, s->operand, stacked ? BINDS_AS_SUM : BINDS_AS_PRODUCT, notation);
    text_append(text, stacked ? "}{" : "/");
    /* In Unicode a constant may be a product without a sign, such as 2ω, so ASCII decides. */
    print_operand(text, s->second, stacked ? BINDS_AS_SUM : BINDS_AS_POWER, notation);
    text_append(text, stacked ? "}" : "");
}

static void print_power(text_buffer *text, const onag_sequence *s, onag_notation notation)
{
    const bool raised = notation == ONAG_LATEX;
    print_operand(text, s->operand, BINDS_AS_ATOM, notation);
    text_append(text, raised ? "^{" : "^");
    print_operand(text, s->second, raised ? BINDS_AS_SUM : BINDS_AS_ATOM, notation);
    text_append(text, raised ? "}" : "");
}

static void print_rounding(text_buffer *text, const onag_sequence *s, onag_notation notation)
{
    const char *name = s->kind == SEQUENCE_FLOOR ? "floor" : "ceil";
    text_printf(text, notation == ONAG_LATEX ? "\\l%s " : "%s(", name);
    seq_print_term(text, s->operand, notation);
    if (notation == ONAG_LATEX) {
        text_printf(text, " \\r%s", name);
    } else {
        text_append(text, ")");
    }
}

void seq_print_term(text_buffer *text, const onag_sequence *s, onag_notation notation)
{
    if (!stack_check(text->ctx)) {
        return;
    }
    switch (s->kind) {
    case SEQUENCE_CONSTANT:
        num_print(text, s->number, notation);
        break;
    case SEQUENCE_INDEX:
        text_append(text, "n");
        break;
    case SEQUENCE_TOWER:
        text_choose(text, notation, "(a tower)", "(a tower)", "\\text{(a tower)}");
        break;
    case SEQUENCE_NEG:
        text_choose(text, notation, "-", "−", "-");
        print_operand(text, s->operand, BINDS_AS_PRODUCT, notation);
        break;
    case SEQUENCE_FLOOR:
    case SEQUENCE_CEIL:
        print_rounding(text, s, notation);
        break;
    case SEQUENCE_ADD:
    case SEQUENCE_SUB:
        print_sum(text, s, notation);
        break;
    case SEQUENCE_MUL:
        print_operand(text, s->operand, BINDS_AS_PRODUCT, notation);
        text_choose(text, notation, "*", "·", " \\cdot ");
        print_operand(text, s->second, BINDS_AS_PRODUCT, notation);
        break;
    case SEQUENCE_DIV:
        print_quotient(text, s, notation);
        break;
    case SEQUENCE_POW:
        print_power(text, s, notation);
        break;
    }
}

static void print_dots(text_buffer *text, onag_notation notation)
{
    text_choose(text, notation, "...", "…", "\\dots");
}

static void print_samples(text_buffer *text, const onag_sequence *s, onag_notation notation)
{
    onag_context *ctx = text->ctx;
    for (long i = 0; i < SAMPLES; i++) {
        const onag_number *n = num_add(ctx, seq_first(ctx, s), num_from_long(ctx, i));
        num_print(text, seq_element(ctx, s, n), notation);
        text_append(text, ", ");
    }
    print_dots(text, notation);
}

void seq_print_sampled(text_buffer *text, const onag_sequence *s, onag_notation notation)
{
    print_samples(text, s, notation);
    text_append(text, ", ");
    seq_print_term(text, s, notation);
    text_append(text, ", ");
    print_dots(text, notation);
}

void seq_print(text_buffer *text, const onag_sequence *s, onag_notation notation)
{
    if (failed(text->ctx)) {
        return;
    }
    if (s->has_tower) {
        print_samples(text, s, notation);
        if (s->last != NULL) {
            text_append(text, ", ");
            num_print(text, seq_element(text->ctx, s, s->last), notation);
        }
        return;
    }
    seq_print_term(text, s, notation);
    if (seq_is_constant(s)) {
        return;
    }
    text_choose(text, notation, " for n ", " for n ", " \\text{ for } n ");
    if (s->last == NULL) {
        text_choose(text, notation, ">= ", "≥ ", "\\geq ");
    } else {
        text_choose(text, notation, "in ", "in ", "\\in ");
    }
    num_print(text, seq_first(text->ctx, s), notation);
    if (s->last != NULL) {
        text_append(text, "..");
        num_print(text, s->last, notation);
    }
}

const char *seq_brief(onag_context *ctx, const onag_sequence *s)
{
    text_buffer text = text_start(ctx);
    seq_print_term(&text, s, ONAG_ASCII);
    if (text.length > BRIEF_LENGTH) {
        text_truncate(&text, BRIEF_LENGTH);
        print_dots(&text, ONAG_ASCII);
    }
    return text_to_pool(&text);
}

onag_status onag_sequence_to_string(onag_context *ctx, char **out, const onag_sequence *s,
                                    onag_notation notation)
{
    const size_t mark = pool_mark(ctx);
    text_buffer text = text_start(ctx);
    seq_print(&text, s, notation);
    pool_drain(ctx, mark);
    return finish_text(&text, out);
}
