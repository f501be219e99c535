#include "surreal/sequence/sequence.h"

#include "base/budget.h"
#include "ordinal/ordinal.h"

enum { SAMPLES = 3, BRIEF_LENGTH = 120 };

/* `index` is the name of variable 0, which each body has for itself. */
static onag_precedence write_term(writer *out, const char *index, const onag_sequence *s);

static void write_operand(writer *out, const char *index, const onag_sequence *s,
                          onag_precedence needed)
{
    const size_t mark = write_mark(out);
    if (write_term(out, index, s) < needed) {
        const bool is_latex = out->notation == ONAG_LATEX;
        write_around(out, mark, is_latex ? "\\left(" : "(", is_latex ? "\\right)" : ")");
    }
}

static bool starts_with_minus(onag_context *ctx, const onag_sequence *s)
{
    while (s->kind == SEQUENCE_ADD || s->kind == SEQUENCE_SUB) {
        s = s->operand;
    }
    return s->kind == SEQUENCE_NEG || (seq_is_constant(s) && num_sign(ctx, s->number) < 0);
}

static void write_sum(writer *out, const char *index, const onag_sequence *s)
{
    write_term(out, index, s->operand);
    if (s->kind == SEQUENCE_ADD) {
        write_plain(out, " + ");
    } else {
        write_spelled(out, " - ", " − ", " - ");
    }
    const bool is_bare = s->kind == SEQUENCE_ADD && !starts_with_minus(out->text->ctx, s->second);
    write_operand(out, index, s->second, is_bare ? ONAG_BINDS_AS_SUM : ONAG_BINDS_AS_PRODUCT);
}

static void write_quotient(writer *out, const char *index, const onag_sequence *s)
{
    const bool stacked = out->notation == ONAG_LATEX;
    write_plain(out, stacked ? "\\frac{" : "");
    write_operand(out, index, s->operand, stacked ? ONAG_BINDS_AS_SUM : ONAG_BINDS_AS_PRODUCT);
    write_plain(out, stacked ? "}{" : "/");
    write_operand(out, index, s->second, stacked ? ONAG_BINDS_AS_SUM : ONAG_BINDS_AS_POWER);
    write_plain(out, stacked ? "}" : "");
}

static void write_power(writer *out, const char *index, const onag_sequence *s)
{
    const bool raised = out->notation == ONAG_LATEX;
    write_operand(out, index, s->operand, ONAG_BINDS_AS_NAME);
    write_plain(out, raised ? "^{" : "^");
    write_operand(out, index, s->second, raised ? ONAG_BINDS_AS_SUM : ONAG_BINDS_AS_NAME);
    write_plain(out, raised ? "}" : "");
}

static void write_rounding(writer *out, const char *index, const onag_sequence *s)
{
    const char *name = s->kind == SEQUENCE_FLOOR ? "floor" : "ceil";
    text_printf(out->text, out->notation == ONAG_LATEX ? "\\l%s " : "%s(", name);
    write_term(out, index, s->operand);
    if (out->notation == ONAG_LATEX) {
        text_printf(out->text, " \\r%s", name);
    } else {
        write_plain(out, ")");
    }
}

static void write_variable(const writer *out, const char *index, unsigned variable)
{
    write_plain(out, variable == 0 ? index : "m");
    if (variable > 1) {
        text_printf(out->text, out->notation == ONAG_LATEX ? "_{%u}" : "%u", variable);
    }
}

static void open_call(const writer *out, const char *name)
{
    text_printf(out->text, out->notation == ONAG_LATEX ? "\\operatorname{%s}(" : "%s(", name);
}

static void write_call(writer *out, const char *index, const onag_sequence *s)
{
    static const char *const names[] = {
        [SEQUENCE_LOG] = "log",       [SEQUENCE_ABS] = "abs",
        [SEQUENCE_ROOT] = "root",     [SEQUENCE_BINOMIAL] = "binomial",
        [SEQUENCE_SERIES] = "series", [SEQUENCE_FUNDAMENTAL] = "fundamental",
        [SEQUENCE_VEBLEN] = "veblen", [SEQUENCE_ITERATE] = "iterate",
        [SEQUENCE_SIN] = "sin",       [SEQUENCE_COS] = "cos",
        [SEQUENCE_ATAN] = "atan",     [SEQUENCE_MIN] = "min",
        [SEQUENCE_MAX] = "max"};
    const bool is_epsilon = seq_is_epsilon(s);
    open_call(out, is_epsilon ? "epsilon" : names[s->kind]);
    if (s->body != NULL) {
        write_term(out, "x", s->body);
        write_plain(out, ", ");
    }
    const size_t levels = s->levels != NULL ? s->levels->count : 0;
    for (size_t i = 0; i <= levels; i++) {
        write_plain(out, i > 0 ? ", " : "");
        if (s->levels == NULL || i == s->variable) {
            write_term(out, index, is_epsilon ? s->second : s->operand);
        } else {
            num_write(out,
                      num_from_ordinal(out->text->ctx, s->levels->items[i - (i > s->variable)]));
        }
    }
    if (s->second != NULL && !is_epsilon) {
        write_plain(out, ", ");
        write_term(out, index, s->second);
    }
    write_plain(out, ")");
}

static void write_partial(writer *out, const char *index, const onag_sequence *s)
{
    const char *own = *index == 'k' ? "j" : "k";
    const bool is_sum = s->kind == SEQUENCE_SUM;
    if (out->notation == ONAG_LATEX) {
        text_printf(out->text, "\\left(\\%s_{%s = ", is_sum ? "sum" : "prod", own);
        write_term(out, index, s->operand);
        write_plain(out, "}^{");
        write_term(out, index, s->second);
        write_plain(out, "} ");
        write_operand(out, own, s->body, ONAG_BINDS_AS_PRODUCT);
        write_plain(out, "\\right)");
        return;
    }
    open_call(out, is_sum ? "sum" : "product");
    write_term(out, own, s->body);
    text_printf(out->text, " for %s in ", own);
    write_term(out, index, s->operand);
    write_plain(out, "..");
    write_term(out, index, s->second);
    write_plain(out, ")");
}

/* Inside ord(...), where any other arithmetic has to stand in value(...). */
static onag_precedence write_cantors(writer *out, const char *index, const onag_sequence *s)
{
    onag_context *ctx = out->text->ctx;
    if (!stack_check(ctx) || s->kind == SEQUENCE_INDEX) {
        return write_term(out, index, s);
    }
    if (seq_is_constant(s) && num_is_ordinal(ctx, s->number)) {
        const ordinal *a = num_to_ordinal(ctx, s->number);
        return a != NULL ? ord_write(out, a) : ONAG_BINDS_AS_NAME;
    }
    if (!is_cantors(s->kind)) {
        open_call(out, "value");
        write_term(out, index, s);
        write_plain(out, ")");
        return ONAG_BINDS_AS_NAME;
    }
    const bool is_power = s->kind == SEQUENCE_CANTOR_POW;
    const bool is_product = s->kind == SEQUENCE_CANTOR_MUL;
    const onag_precedence own = is_power     ? ONAG_BINDS_AS_POWER
                                : is_product ? ONAG_BINDS_AS_PRODUCT
                                             : ONAG_BINDS_AS_SUM;
    size_t mark = write_mark(out);
    bracket_below(out, mark, write_cantors(out, index, s->operand), is_power ? own + 1 : own);
    if (is_power) {
        write_spelled(out, "^", "^", "^{");
    } else if (is_product) {
        write_spelled(out, "*", "·", " \\cdot ");
    } else {
        write_plain(out, s->kind == SEQUENCE_CANTOR_ADD ? " + " : " - ");
    }
    mark = write_mark(out);
    bracket_below(out, mark, write_cantors(out, index, s->second), own + 1);
    write_plain(out, is_power && out->notation == ONAG_LATEX ? "}" : "");
    return own;
}

static onag_precedence write_term(writer *out, const char *index, const onag_sequence *s)
{
    if (!stack_check(out->text->ctx)) {
        return ONAG_BINDS_AS_NAME;
    }
    switch (s->kind) {
    case SEQUENCE_CONSTANT:
        return num_write(out, s->number);
    case SEQUENCE_INDEX:
        write_variable(out, index, s->variable);
        break;
    case SEQUENCE_TOWER:
        write_spelled(out, "(a tower)", "(a tower)", "\\text{(a tower)}");
        break;
    case SEQUENCE_NEG:
        write_spelled(out, "-", "−", "-");
        write_operand(out, index, s->operand, ONAG_BINDS_AS_PRODUCT);
        return ONAG_BINDS_AS_SUM;
    case SEQUENCE_FLOOR:
    case SEQUENCE_CEIL:
        write_rounding(out, index, s);
        break;
    case SEQUENCE_ADD:
    case SEQUENCE_SUB:
        write_sum(out, index, s);
        return ONAG_BINDS_AS_SUM;
    case SEQUENCE_MUL:
        write_operand(out, index, s->operand, ONAG_BINDS_AS_PRODUCT);
        write_spelled(out, "*", "·", " \\cdot ");
        write_operand(out, index, s->second, ONAG_BINDS_AS_PRODUCT);
        return ONAG_BINDS_AS_PRODUCT;
    case SEQUENCE_DIV:
        write_quotient(out, index, s);
        return ONAG_BINDS_AS_PRODUCT;
    case SEQUENCE_POW:
        write_power(out, index, s);
        return ONAG_BINDS_AS_POWER;
    case SEQUENCE_FACTORIAL:
        write_operand(out, index, s->operand, ONAG_BINDS_AS_NAME);
        write_plain(out, "!");
        return ONAG_BINDS_AS_POWER;
    case SEQUENCE_SUM:
    case SEQUENCE_PRODUCT:
        write_partial(out, index, s);
        break;
    case SEQUENCE_CANTOR_ADD:
    case SEQUENCE_CANTOR_SUB:
    case SEQUENCE_CANTOR_MUL:
    case SEQUENCE_CANTOR_POW:
        open_call(out, "ord");
        write_cantors(out, index, s);
        write_plain(out, ")");
        break;
    default:
        write_call(out, index, s);
    }
    return ONAG_BINDS_AS_NAME;
}

static void write_dots(const writer *out)
{
    write_spelled(out, "...", "…", "\\dots");
}

static const onag_number *sample(onag_context *ctx, const onag_sequence *s, long place)
{
    return seq_element(ctx, s, num_add(ctx, seq_first(ctx, s), num_from_long(ctx, place)));
}

static void write_samples(writer *out, const onag_sequence *s)
{
    for (long i = 0; i < SAMPLES; i++) {
        num_write(out, sample(out->text->ctx, s, i));
        write_plain(out, ", ");
    }
    write_dots(out);
}

void seq_write_sampled(writer *out, const onag_sequence *s)
{
    write_samples(out, s);
    write_plain(out, ", ");
    write_term(out, "n", s);
    write_plain(out, ", ");
    write_dots(out);
}

/* A tower has no general term, so all that can be written is a pattern. Refuses one that would be
 * read as no sequence, or as one that goes on otherwise. */
static void require_readable_pattern(onag_context *ctx, const onag_sequence *s)
{
    const onag_number *samples[SAMPLES];
    for (long i = 0; i < SAMPLES; i++) {
        samples[i] = sample(ctx, s, i);
    }
    onag_sequence *law = NULL;
    bool agrees =
        !failed(ctx) && succeeded(ctx, onag_sequence_from_pattern(ctx, &law, samples, SAMPLES));
    recover(ctx, ONAG_SYNTAX);
    for (long i = SAMPLES; agrees && i < 2L * SAMPLES; i++) {
        agrees = num_equal(ctx, sample(ctx, law, i), sample(ctx, s, i));
    }
    object_release(ctx, law);
    if (!agrees) {
        fail(ctx, ONAG_UNSUPPORTED, "no pattern is read as %s, so it has no exact text",
             seq_brief(ctx, s));
    }
}

static void write_tower(writer *out, const onag_sequence *s)
{
    onag_context *ctx = out->text->ctx;
    if (out->is_exact) {
        require_readable_pattern(ctx, s);
    }
    write_samples(out, s);
    if (s->last != NULL) {
        write_plain(out, ", ");
        num_write(out, seq_element(ctx, s, s->last));
    }
}

onag_precedence seq_write(writer *out, const onag_sequence *s)
{
    onag_context *ctx = out->text->ctx;
    if (failed(ctx)) {
        return ONAG_BINDS_AS_ITEM;
    }
    if (s->has_tower) {
        write_tower(out, s);
        return ONAG_BINDS_AS_RUN;
    }
    const size_t mark = write_mark(out);
    onag_precedence written = write_term(out, "n", s);
    /* Within conway(...), only an endless general term is worked out by plain arithmetic. */
    if (out->is_exact && written != ONAG_BINDS_AS_NUMERAL &&
        (seq_is_constant(s) || s->last != NULL)) {
        write_around(out, mark, "value(", ")");
        written = ONAG_BINDS_AS_NAME;
    }
    if (seq_is_constant(s)) {
        return written;
    }
    write_spelled(out, " for n ", " for n ", " \\text{ for } n ");
    if (s->last == NULL) {
        write_spelled(out, ">= ", "≥ ", "\\geq ");
    } else {
        write_spelled(out, "in ", "in ", "\\in ");
    }
    num_write(out, seq_first(ctx, s));
    if (s->last != NULL) {
        write_plain(out, "..");
        num_write(out, s->last);
    }
    for (unsigned variable = 1; variable < ONAG_SEQUENCE_VARIABLES; variable++) {
        if (seq_has_variable(s, variable)) {
            write_spelled(out, " for ", " for ", " \\text{ for } ");
            write_variable(out, "n", variable);
            write_spelled(out, " >= ", " ≥ ", " \\geq ");
            num_write(out, seq_variable_in(s, variable)->number);
        }
    }
    return ONAG_BINDS_AS_ITEM;
}

const char *seq_brief(onag_context *ctx, const onag_sequence *s)
{
    text_buffer text = text_start(ctx);
    writer out = writer_on(&text, ONAG_ASCII);
    write_term(&out, "n", s);
    if (text.length > BRIEF_LENGTH) {
        text_truncate(&text, BRIEF_LENGTH);
        write_dots(&out);
    }
    return text_to_pool(&text);
}

static onag_precedence write_sequence(writer *out, const void *s)
{
    return seq_write(out, s);
}

onag_status onag_sequence_to_string(onag_context *ctx, char **out, const onag_sequence *s,
                                    onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, s);
    return finish_string(ctx, out, write_sequence, s, notation);
}

onag_status onag_sequence_write(onag_context *ctx, onag_text *out, const onag_sequence *s,
                                onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, s);
    return finish_written(ctx, out, write_sequence, s, notation);
}

onag_status onag_sequence_exact_text(onag_context *ctx, char **out, const onag_sequence *s)
{
    RETURN_IF_NULL(ctx, out, s);
    return finish_exact(ctx, out, write_sequence, s);
}
