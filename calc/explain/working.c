#include "calc/explain/working.h"

#include "calc/value/compare.h"
#include "calc/value/kind.h"

#include <string.h>

enum { MAX_SHOWN_STEPS = 300, MAX_SHOWN_OPTIONS = 40 };

/* The signs of a format's mathematics in each notation; a longer one comes before its start. */
static const char *const spellings[][NOTATIONS] = {
    {"^g(a)", "^g(a)", "^{g(a)}"},
    {"GL", "Gᴸ", "G^L"},
    {"GR", "Gᴿ", "G^R"},
    {"HL", "Hᴸ", "H^L"},
    {"HR", "Hᴿ", "H^R"},
    {"aL", "aᴸ", "a^L"},
    {"aR", "aᴿ", "a^R"},
    {"(+)", "⊕", "\\oplus "},
    {"(*)", "⊗", "\\otimes "},
    {"xL", "xᴸ", "x^L"},
    {"xR", "xᴿ", "x^R"},
    {"yL", "yᴸ", "y^L"},
    {"yR", "yᴿ", "y^R"},
    {"<=", "≤", "\\le"},
    {">=", "≥", "\\ge"},
    {"<>", "∥", "\\parallel"},
    {"<|", "⧏", "\\lhd"},
    {"|>", "⧐", "\\rhd"},
    {"===", "≡", "\\equiv"},
    {"!=", "≠", "\\ne"},
    {"*", "·", " \\cdot "},
    {"-", "−", "-"},
    {"{", "{", "\\{"},
    {"}", "}", "\\}"},
    {"|", "|", " \\mid "},
    {"...", "...", "\\dots"},
};

/* The same for names, which count only as whole words. */
static const char *const names[][NOTATIONS] = {
    {"w", "ω", "\\omega"},
    {"pi", "π", "\\pi"},
    {"sqrt(2)", "√2", "\\sqrt{2}"},
    {"sqrt(w)", "√ω", "\\sqrt{\\omega}"},
};

typedef struct line {
    text_buffer *text;
    onag_notation notation;
    bool is_mathematics;
    bool is_in_text_command; /* within LaTeX's \text{...} */
} line;

working working_start(evaluator *ev)
{
    working self = {.ev = ev};
    for (size_t notation = 0; notation < NOTATIONS; notation++) {
        self.texts[notation] = text_start(ev->ctx);
    }
    return self;
}

static void set_prose(line *self, bool is_prose)
{
    if (self->notation == ONAG_LATEX && is_prose != self->is_in_text_command) {
        text_append(self->text, is_prose ? "\\text{" : "}");
        self->is_in_text_command = is_prose;
    }
}

static void write_function_name(line *self, const char *name, size_t length)
{
    set_prose(self, false);
    const bool is_upright = self->notation == ONAG_LATEX && length > 1;
    text_append(self->text, is_upright ? "\\mathrm{" : "");
    for (size_t i = 0; i < length; i++) {
        text_printf(self->text, is_upright && name[i] == '_' ? "\\%c" : "%c", name[i]);
    }
    text_append(self->text, is_upright ? "}" : "");
}

/* Writes the first character or sign, and returns what follows it. */
static const char *write_next(line *self, const char *words)
{
    if (*words == '$') {
        self->is_mathematics = !self->is_mathematics;
        return words + 1;
    }
    set_prose(self, !self->is_mathematics);
    for (size_t i = 0; self->is_mathematics && i < sizeof spellings / sizeof *spellings; i++) {
        const size_t length = strlen(spellings[i][ONAG_ASCII]);
        if (strncmp(words, spellings[i][ONAG_ASCII], length) == 0) {
            text_append(self->text, spellings[i][self->notation]);
            return words + length;
        }
    }
    const size_t letters = strspn(words, "abcdefghijklmnopqrstuvwxyz_");
    for (size_t i = 0; self->is_mathematics && i < sizeof names / sizeof *names; i++) {
        const size_t length = strlen(names[i][ONAG_ASCII]);
        if (letters <= length && strncmp(words, names[i][ONAG_ASCII], length) == 0) {
            text_append(self->text, names[i][self->notation]);
            return words + length;
        }
    }
    const size_t length = letters > 0 ? letters : 1;
    if (self->is_mathematics && letters > 0 && words[letters] == '(') {
        write_function_name(self, words, letters);
    } else {
        text_append_bytes(self->text, words, length);
    }
    return words + length;
}

static void write_words(line *self, const char *words)
{
    while (*words != '\0') {
        words = write_next(self, words);
    }
}

static void write_text(line *self, const char *plain)
{
    set_prose(self, false);
    (self->notation == ONAG_LATEX ? write_latex_text : text_append)(self->text, plain);
}

static void write_value(line *self, value v)
{
    set_prose(self, false);
    if (v.kind == VALUE_POSITION || v.kind == VALUE_LONG_NIM) {
        write_text(self, value_quote(self->text->ctx, v));
    } else {
        value_write(self->text, v, self->notation);
    }
}

/* In brackets unless it binds at least so tightly. A game's star would read as a product. */
static void write_operand(line *self, value v, onag_precedence least)
{
    const onag_precedence written = value_precedence(self->text->ctx, v);
    const bool is_number = v.kind == VALUE_NUMBER || v.kind == VALUE_ORDINAL;
    const bool is_bare = written >= (is_number ? least : ONAG_BINDS_AS_BRACES);
    write_words(self, is_bare ? "" : "(");
    write_value(self, v);
    write_words(self, is_bare ? "" : ")");
}

static void write_exponent(line *self, value v)
{
    if (self->notation == ONAG_LATEX) {
        text_append(self->text, "{");
        write_value(self, v);
        text_append(self->text, "}");
    } else {
        write_operand(self, v, ONAG_BINDS_AS_NAME);
    }
}

static void write_joined(line *self, const char *sign, const value_list *items)
{
    for (size_t i = 0; i < items->count && i <= MAX_SHOWN_OPTIONS; i++) {
        write_words(self, i > 0 ? sign : "");
        if (i == MAX_SHOWN_OPTIONS) {
            write_words(self, "...");
        } else {
            write_operand(self, items->items[i],
                          strcmp(sign, "*") == 0 ? ONAG_BINDS_AS_POWER : ONAG_BINDS_AS_PRODUCT);
        }
    }
}

static void write_power_series(line *self, const value_list *coefficients)
{
    onag_context *ctx = self->text->ctx;
    bool is_first = true;
    for (size_t i = 0; i < coefficients->count; i++) {
        const onag_relation sign = relate(ctx, coefficients->items[i], value_long(ctx, 0));
        if (sign == ONAG_EQUAL) {
            continue;
        }
        const bool is_negative = sign == ONAG_LESS;
        const value size =
            is_negative ? value_negate(ctx, coefficients->items[i]) : coefficients->items[i];
        write_words(self, is_first ? (is_negative ? "-" : "") : (is_negative ? " - " : " + "));
        if (i == 0 || value_holds(ctx, OP_UNEQUAL, size, value_long(ctx, 1))) {
            write_operand(self, size, i == 0 ? ONAG_BINDS_AS_PRODUCT : ONAG_BINDS_AS_POWER);
            write_words(self, i > 0 ? "*" : "");
        }
        if (i > 0) {
            text_printf(self->text, i == 1 ? "d" : "d^%zu", i);
        }
        is_first = false;
    }
    write_words(self, " + ...");
}

static void write_side(line *self, const value_list *options)
{
    for (size_t i = 0; options != NULL && i < options->count && i <= MAX_SHOWN_OPTIONS; i++) {
        write_words(self, i > 0 ? ", " : "");
        if (i < MAX_SHOWN_OPTIONS) {
            write_value(self, options->items[i]);
        } else {
            write_words(self, "...");
        }
    }
}

static void write_options(line *self, const value_list *left, const value_list *right)
{
    write_words(self, "{");
    write_side(self, left);
    write_words(self, "|");
    write_side(self, right);
    write_words(self, "}");
}

static void write_equal_cuts(line *self, const value_list *sides)
{
    for (size_t i = 0; i + 1 < sides->count; i += 2) {
        write_words(self, i > 0 ? " = " : "");
        write_options(self, to_list(self->text->ctx, sides->items[i]),
                      to_list(self->text->ctx, sides->items[i + 1]));
    }
}

static void write_format(line *self, const char *format, va_list arguments)
{
    while (*format != '\0') {
        if (*format != '%') {
            format = write_next(self, format);
            continue;
        }
        switch (format[1]) {
        case 's':
            write_words(self, va_arg(arguments, const char *));
            break;
        case 'f': {
            const char *name = va_arg(arguments, const char *);
            write_function_name(self, name, strlen(name));
            break;
        }
        case 'w':
            write_text(self, va_arg(arguments, const char *));
            break;
        case 'z':
            text_choose(self->text, self->notation, "(", "(", "{");
            write_words(self, va_arg(arguments, const char *));
            text_choose(self->text, self->notation, ")", ")", "}");
            break;
        case 'v':
            write_value(self, va_arg(arguments, value));
            break;
        case 't':
            write_operand(self, va_arg(arguments, value), ONAG_BINDS_AS_PRODUCT);
            break;
        case 'p':
            write_operand(self, va_arg(arguments, value), ONAG_BINDS_AS_POWER);
            break;
        case 'b':
            write_operand(self, va_arg(arguments, value), ONAG_BINDS_AS_NAME);
            break;
        case 'x':
            write_exponent(self, va_arg(arguments, value));
            break;
        case 'j': {
            const char *sign = va_arg(arguments, const char *);
            write_joined(self, sign, va_arg(arguments, const value_list *));
            break;
        }
        case 'y':
            write_power_series(self, va_arg(arguments, const value_list *));
            break;
        case 'l':
            write_side(self, va_arg(arguments, const value_list *));
            break;
        case 'e':
            write_equal_cuts(self, va_arg(arguments, const value_list *));
            break;
        default: {
            const value_list *left = va_arg(arguments, const value_list *);
            write_options(self, left, va_arg(arguments, const value_list *));
        }
        }
        format += 2;
    }
    set_prose(self, false);
}

static void break_line(text_buffer *text, onag_notation notation)
{
    if (text->length > 0) {
        text_choose(text, notation, "\n", "\n", " \\\\\n");
    } else {
        text_choose(text, notation, "", "", "\\begin{array}{l}\n");
    }
}

static void say_with(working *self, const char *format, va_list arguments)
{
    const size_t mark = pool_mark(self->ev->ctx);
    for (onag_notation notation = 0; notation <= ONAG_LATEX && !failed(self->ev->ctx); notation++) {
        va_list copy;
        va_copy(copy, arguments);
        break_line(&self->texts[notation], notation);
        /* LaTeX would drop the spaces that indent a line. */
        const size_t indent = notation == ONAG_LATEX ? strspn(format, " ") : 0;
        text_append(&self->texts[notation], indent > 0 ? "\\quad " : "");
        write_format(&(line){.text = &self->texts[notation], .notation = notation}, format + indent,
                     copy);
        va_end(copy);
    }
    pool_drain(self->ev->ctx, mark);
}

void say(working *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_with(self, format, arguments);
    va_end(arguments);
}

void say_step(working *self, const char *format, ...)
{
    if (self->steps < MAX_SHOWN_STEPS) {
        va_list arguments;
        va_start(arguments, format);
        say_with(self, format, arguments);
        va_end(arguments);
    } else if (self->steps == MAX_SHOWN_STEPS) {
        say(self, "$...$ further steps are left out");
    }
    self->steps++;
}

void say_lines(working *self, const char *const written[NOTATIONS])
{
    for (onag_notation notation = 0; notation <= ONAG_LATEX; notation++) {
        break_line(&self->texts[notation], notation);
        text_append(&self->texts[notation], written[notation]);
    }
}

void say_cut(working *self, const onag_cut *cut)
{
    onag_context *ctx = self->ev->ctx;
    const char *lines[NOTATIONS];
    for (onag_notation notation = 0; notation <= ONAG_LATEX; notation++) {
        char *out = NULL;
        lines[notation] = take_string(ctx, onag_cut_explain_rows(ctx, &out, cut, notation), &out);
    }
    say_lines(self, lines);
}

working_mark working_place(const working *self)
{
    working_mark mark = {.steps = self->steps, .had_failed = failed(self->ev->ctx)};
    for (size_t notation = 0; notation < NOTATIONS; notation++) {
        mark.lengths[notation] = self->texts[notation].length;
    }
    return mark;
}

bool take_back(working *self, working_mark mark)
{
    evaluator *ev = self->ev;
    if (mark.had_failed || !(withdraw(ev, ONAG_DOMAIN) || withdraw(ev, ONAG_UNSUPPORTED) ||
                             withdraw(ev, ONAG_UNDECIDED))) {
        return false;
    }
    for (size_t notation = 0; notation < NOTATIONS; notation++) {
        text_truncate(&self->texts[notation], mark.lengths[notation]);
    }
    self->steps = mark.steps;
    return true;
}

void require(working *self, bool condition)
{
    if (!condition && !failed(self->ev->ctx)) {
        fail(self->ev->ctx, ONAG_UNSUPPORTED, "there is no working for this");
    }
}

value working_finish(working *self)
{
    text_append(&self->texts[ONAG_LATEX], "\n\\end{array}");
    const char *ascii = text_to_pool(&self->texts[ONAG_ASCII]);
    const char *unicode = text_to_pool(&self->texts[ONAG_UNICODE]);
    return value_report(self->ev->ctx, ascii, unicode, text_to_pool(&self->texts[ONAG_LATEX]));
}
