/* Printing a form: whole if it is small, and otherwise its options as expressions, with its size.
 */
#include "games/form/shape.h"

enum {
    MAX_PRINTED_SUBFORMS = 2000, /* with repeats */
    MAX_ABBREVIATED_PARTS = 80,
    MAX_PRINTED_DIGITS = 40,
    STEPS_FOR_PRINTING = 1 << 18,
    TALLEST_NAMED_INFINITESIMAL = 16
};

typedef struct printer {
    form_task *task;
    text_buffer *text;
    onag_notation notation;
    size_t parts_left;
} printer;

typedef void form_writer(printer *self, form_id form);

typedef enum binding { BINDS_AS_SUM, BINDS_AS_PRODUCT, BINDS_AS_OPERAND } binding;

static void write_word(const printer *self, const char *ascii, const char *unicode,
                       const char *latex)
{
    text_choose(self->text, self->notation, ascii, unicode, latex);
}

static void write_dots(const printer *self)
{
    write_word(self, "...", "...", "\\dots");
}

static void write_side(printer *self, game_span options, form_writer *write)
{
    bool has_room = true;
    for (size_t i = 0; i < options.count && has_room; i++) {
        has_room = self->parts_left > 0;
        text_append(self->text, i > 0 ? ", " : "");
        write(self, options.items[i]);
    }
}

static void write_sides(printer *self, const game_span sides[2], form_writer *write)
{
    write_word(self, "{", "{", "\\{");
    write_side(self, sides[ONAG_LEFT], write);
    write_word(self, "|", "|", " \\mid ");
    write_side(self, sides[ONAG_RIGHT], write);
    write_word(self, "}", "}", "\\}");
}

static void write_braces(printer *self, form_id form, form_writer *write)
{
    const game_span sides[2] = {form_options(self->task, form, ONAG_LEFT),
                                form_options(self->task, form, ONAG_RIGHT)};
    write_sides(self, sides, write);
}

/* ---- Whole ---- */

/* Whether the game's name is one literal, which reads back as its canonical form. */
static bool has_plain_name(onag_context *ctx, game_id g)
{
    up_star parts;
    return game_is_number(ctx, g) || (game_parts(ctx, g, &parts) && parts.number == game_zero(ctx));
}

/* The named game whose canonical form this is, or NO_GAME. */
static game_id name_of(form_task *task, form_id form)
{
    onag_context *ctx = task->ctx;
    const form_view view = form_look(task, form);
    if (view.kind == FORM_CANONICAL) {
        return has_plain_name(ctx, view.game) ? view.game : NO_GAME;
    }
    /* The shape comes first: if that is within reach, so is the value. */
    const shape_id shape = form_shape(task, form);
    const game_id height = form_height(task, form);
    if (form_classes(task, form) == 0 &&
        !game_le(ctx, height, game_integer(ctx, TALLEST_NAMED_INFINITESIMAL))) {
        return NO_GAME;
    }
    const game_id value = form_value(task, form);
    const bool is_named = has_plain_name(ctx, value) && game_birthday(ctx, value) == height &&
                          form_shape(task, form_canonical(value)) == shape;
    return is_named ? value : NO_GAME;
}

static void write_subform(printer *self, form_id form)
{
    if (self->parts_left == 0) {
        task_refuse(self->task, "too large to print");
        return;
    }
    self->parts_left--;
    const game_id name = name_of(self->task, form);
    if (name != NO_GAME) {
        text_game(self->text, name, self->notation);
    } else if (!failed(self->task->ctx)) {
        write_braces(self, form, write_subform);
    }
}

/* ---- Abbreviated ---- */

static void write_expression(printer *self, form_id form);

static binding binding_of(onag_context *ctx, form_view view)
{
    if (view.kind == FORM_CANONICAL) {
        const bool is_natural =
            game_is(ctx, view.game, ONAG_GAME_INTEGER) && game_le(ctx, game_zero(ctx), view.game);
        return is_natural ? BINDS_AS_OPERAND : BINDS_AS_SUM;
    }
    if (view.kind == FORM_BRACES) {
        return BINDS_AS_OPERAND;
    }
    return view.kind == FORM_PRODUCT ? BINDS_AS_PRODUCT : BINDS_AS_SUM;
}

static void write_operand(printer *self, form_id form, binding least)
{
    const bool is_loose = binding_of(self->task->ctx, form_look(self->task, form)) < least;
    text_append(self->text, is_loose ? "(" : "");
    write_expression(self, form);
    text_append(self->text, is_loose ? ")" : "");
}

static void write_sum(printer *self, form_id x, form_id y)
{
    const bool continues = form_look(self->task, x).kind == FORM_SUM;
    write_operand(self, x, continues ? BINDS_AS_SUM : BINDS_AS_PRODUCT);
    const form_view last = form_look(self->task, y);
    if (last.kind == FORM_NEGATIVE) {
        write_word(self, " - ", " − ", " - ");
        write_operand(self, last.x, BINDS_AS_PRODUCT);
    } else {
        text_append(self->text, " + ");
        write_operand(self, y, BINDS_AS_PRODUCT);
    }
}

static void write_expression(printer *self, form_id form)
{
    if (self->parts_left == 0) {
        write_dots(self);
        return;
    }
    self->parts_left--;
    const form_view view = form_look(self->task, form);
    switch (view.kind) {
    case FORM_CANONICAL:
        text_game(self->text, view.game, self->notation);
        break;
    case FORM_BRACES:
        write_sides(self, view.written, write_expression);
        break;
    case FORM_NEGATIVE:
        write_word(self, "-", "−", "-");
        write_operand(self, view.x, BINDS_AS_OPERAND);
        break;
    case FORM_SUM:
        write_sum(self, view.x, view.y);
        break;
    case FORM_PRODUCT:
        write_operand(self, view.x, BINDS_AS_PRODUCT);
        write_word(self, "*", "·", " \\cdot ");
        write_operand(self, view.y, BINDS_AS_OPERAND);
        break;
    }
}

/* ---- The size ---- */

static void write_count(const printer *self, const mpz_t count)
{
    const size_t digits = mpz_sizeinbase(count, 10); /* perhaps one too many */
    if (digits > MAX_PRINTED_DIGITS) {
        text_printf(self->text, "a number of about %zu digits", digits);
        return;
    }
    char number[MAX_PRINTED_DIGITS + 2];
    text_append(self->text, mpz_get_str(number, 10, count));
}

static void write_nodes(printer *self, form_id form)
{
    mpz_t count;
    mpz_init(count);
    if (form_count_nodes(self->task, count, form)) {
        write_count(self, count);
        text_append(self->text, " subforms");
    }
    mpz_clear(count);
}

static void write_height(printer *self, form_id form)
{
    onag_context *ctx = self->task->ctx;
    mpz_t view;
    const mpz_srcptr height = game_numerator(ctx, view, form_height(self->task, form));
    if (!failed(ctx)) {
        text_append(self->text, ", birthday ");
        write_count(self, height);
    }
}

/* ---- Choosing among them ---- */

static void write_whole(printer *self, form_id form)
{
    self->parts_left = MAX_PRINTED_SUBFORMS;
    write_braces(self, form, write_subform);
}

static void write_options(printer *self, form_id form)
{
    self->parts_left = MAX_ABBREVIATED_PARTS;
    write_braces(self, form, write_expression);
    if (self->parts_left == 0 && form_look(self->task, form).kind != FORM_CANONICAL) {
        task_refuse(self->task, "the expression is shorter");
    }
}

static void write_origin(printer *self, form_id form)
{
    self->parts_left = MAX_ABBREVIATED_PARTS;
    write_expression(self, form);
}

/* Writes nothing, and returns false, if that takes too much work. */
static bool attempt(printer *self, form_id form, form_writer *write)
{
    const size_t start = self->text->length;
    self->task->steps_left = STEPS_FOR_PRINTING;
    write(self, form);
    if (!task_recover(self->task)) {
        return true;
    }
    text_truncate(self->text, start);
    return false;
}

static void write_form(printer *self, form_id form)
{
    if (attempt(self, form, write_whole)) {
        return;
    }
    if (!attempt(self, form, write_options)) {
        write_origin(self, form);
    }
    write_word(self, " ... (", " ... (", " \\dots \\text{ (");
    if (!attempt(self, form, write_nodes)) {
        text_append(self->text, "subforms not counted");
    }
    attempt(self, form, write_height);
    write_word(self, ")", ")", ")}");
}

onag_status onag_form_to_string(onag_context *ctx, char **out, onag_form x, onag_notation notation)
{
    form_task task;
    text_buffer text = text_start(ctx);
    const form_id form = task_start_on(ctx, &task, x);
    if (form != NO_FORM) {
        write_form(&(printer){.task = &task, .text = &text, .notation = notation}, form);
    }
    return finish_text(&text, out);
}
