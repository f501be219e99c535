/* Printing a form: whole if it is small, and otherwise its options as expressions, with its size.
 */
#include "games/form/shape.h"

#include "games/theory/theory.h"

enum {
    MAX_PRINTED_SUBFORMS = 2000, /* with repeats */
    MAX_ABBREVIATED_PARTS = 80,
    MAX_PRINTED_DIGITS = 40,
    STEPS_FOR_PRINTING = 1 << 18,
    TALLEST_NAMED_INFINITESIMAL = 16
};

typedef struct printer {
    form_task *task;
    writer *out;
    size_t parts_left;
} printer;

typedef onag_precedence form_writer(printer *self, form_id form);

static void write_dots(const printer *self)
{
    write_spelled(self->out, "...", "...", "\\dots");
}

static void write_side(printer *self, game_span options, form_writer *write)
{
    bool has_room = true;
    for (size_t i = 0; i < options.count && has_room; i++) {
        has_room = self->parts_left > 0;
        write_plain(self->out, i > 0 ? ", " : "");
        write(self, options.items[i]);
    }
}

static onag_precedence write_sides(printer *self, const game_span sides[2], form_writer *write)
{
    write_spelled(self->out, "{", "{", "\\{");
    write_side(self, sides[ONAG_LEFT], write);
    write_spelled(self->out, "|", "|", " \\mid ");
    write_side(self, sides[ONAG_RIGHT], write);
    write_spelled(self->out, "}", "}", "\\}");
    return ONAG_BINDS_AS_BRACES;
}

static onag_precedence write_braces(printer *self, form_id form, form_writer *write)
{
    const game_span sides[2] = {form_options(self->task, form, ONAG_LEFT),
                                form_options(self->task, form, ONAG_RIGHT)};
    return write_sides(self, sides, write);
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

static onag_precedence write_subform(printer *self, form_id form)
{
    if (self->parts_left == 0) {
        task_refuse(self->task, "too large to print");
        return ONAG_BINDS_AS_SUM;
    }
    self->parts_left--;
    const game_id name = name_of(self->task, form);
    return name != NO_GAME || failed(self->task->ctx) ? game_write(self->out, name)
                                                      : write_braces(self, form, write_subform);
}

/* ---- As the expression that made it ---- */

static onag_precedence write_expression(printer *self, form_id form);

/* Dots are bracketed like the operand that they stand for. */
static onag_precedence precedence_of_omitted(const form_task *task, form_id form)
{
    const form_view view = form_look(task, form);
    if (view.kind == FORM_CANONICAL) {
        const bool is_natural = game_is(task->ctx, view.game, ONAG_GAME_INTEGER) &&
                                game_le(task->ctx, game_zero(task->ctx), view.game);
        return is_natural ? ONAG_BINDS_AS_NUMERAL : ONAG_BINDS_AS_SUM;
    }
    if (view.kind == FORM_BRACES) {
        return ONAG_BINDS_AS_BRACES;
    }
    return view.kind == FORM_PRODUCT ? ONAG_BINDS_AS_PRODUCT : ONAG_BINDS_AS_SUM;
}

static void write_operand(printer *self, form_id form, onag_precedence needed)
{
    const size_t mark = write_mark(self->out);
    bracket_below(self->out, mark, write_expression(self, form), needed);
}

static void write_sum(printer *self, form_id x, form_id y)
{
    const bool continues = form_look(self->task, x).kind == FORM_SUM;
    write_operand(self, x, continues ? ONAG_BINDS_AS_SUM : ONAG_BINDS_AS_PRODUCT);
    const form_view last = form_look(self->task, y);
    if (last.kind == FORM_NEGATIVE) {
        write_spelled(self->out, " - ", " − ", " - ");
        write_operand(self, last.x, ONAG_BINDS_AS_PRODUCT);
    } else {
        write_plain(self->out, " + ");
        write_operand(self, y, ONAG_BINDS_AS_PRODUCT);
    }
}

/* Conway's operations would act on the signs inside a game's name, so only a numeral stands bare.
 */
static onag_precedence write_canonical(writer *out, game_id g)
{
    const size_t mark = write_mark(out);
    if (game_write(out, g) == ONAG_BINDS_AS_NUMERAL) {
        return ONAG_BINDS_AS_NUMERAL;
    }
    if (!out->is_exact) {
        return ONAG_BINDS_AS_SUM;
    }
    write_around(out, mark, "value(", ")");
    return ONAG_BINDS_AS_NAME;
}

static onag_precedence write_operation(printer *self, form_id form)
{
    const form_view view = form_look(self->task, form);
    switch (view.kind) {
    case FORM_CANONICAL:
        return write_canonical(self->out, view.game);
    case FORM_BRACES:
        return write_sides(self, view.written, write_expression);
    case FORM_NEGATIVE:
        write_spelled(self->out, "-", "−", "-");
        write_operand(self, view.x, ONAG_BINDS_AS_NAME);
        break;
    case FORM_SUM:
        write_sum(self, view.x, view.y);
        break;
    case FORM_PRODUCT:
        write_operand(self, view.x, ONAG_BINDS_AS_PRODUCT);
        write_spelled(self->out, "*", "·", " \\cdot ");
        write_operand(self, view.y, ONAG_BINDS_AS_NAME);
        return ONAG_BINDS_AS_PRODUCT;
    }
    return ONAG_BINDS_AS_SUM;
}

typedef struct subform {
    printer *printer;
    form_id form;
} subform;

static onag_precedence write_subform_part(writer *out, const void *part)
{
    (void)out;
    const subform *self = part;
    return write_operation(self->printer, self->form);
}

static onag_precedence write_expression(printer *self, form_id form)
{
    static const part_type type = {write_subform_part, NULL, "conway("};
    if (self->parts_left == 0) {
        write_dots(self);
        return precedence_of_omitted(self->task, form);
    }
    self->parts_left--;
    return write_part(self->out, &type, form, &(subform){self, form});
}

/* ---- The size ---- */

static void write_count(const printer *self, const mpz_t count)
{
    const size_t digits = mpz_sizeinbase(count, 10); /* perhaps one too many */
    if (digits > MAX_PRINTED_DIGITS) {
        text_printf(self->out->text, "a number of about %zu digits", digits);
        return;
    }
    char number[MAX_PRINTED_DIGITS + 2];
    write_plain(self->out, mpz_get_str(number, 10, count));
}

static void write_nodes(printer *self, form_id form)
{
    mpz_t count;
    mpz_init(count);
    if (form_count_nodes(self->task, count, form)) {
        write_count(self, count);
        write_plain(self->out, " subforms");
    }
    mpz_clear(count);
}

static void write_height(printer *self, form_id form)
{
    onag_context *ctx = self->task->ctx;
    mpz_t view;
    const mpz_srcptr height = game_numerator(ctx, view, form_height(self->task, form));
    if (!failed(ctx)) {
        write_plain(self->out, ", birthday ");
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
static bool attempt(printer *self, form_id form, void (*write)(printer *, form_id))
{
    const size_t start = write_mark(self->out);
    self->task->steps_left = STEPS_FOR_PRINTING;
    write(self, form);
    if (!task_recover(self->task)) {
        return true;
    }
    text_truncate(self->out->text, start);
    return false;
}

static onag_precedence write_form(printer *self, form_id form)
{
    if (attempt(self, form, write_whole)) {
        return ONAG_BINDS_AS_BRACES;
    }
    if (!attempt(self, form, write_options)) {
        write_origin(self, form);
    }
    write_spelled(self->out, " ... (", " ... (", " \\dots \\text{ (");
    if (!attempt(self, form, write_nodes)) {
        write_plain(self->out, "subforms not counted");
    }
    attempt(self, form, write_height);
    write_spelled(self->out, ")", ")", ")}");
    self->out->is_abbreviated = true;
    return ONAG_BINDS_AS_ITEM;
}

onag_precedence form_write(writer *out, onag_form x)
{
    form_task task;
    const form_id form = task_start_on(out->text->ctx, &task, x);
    if (form == NO_FORM) {
        return ONAG_BINDS_AS_BRACES;
    }
    printer self = {.task = &task, .out = out, .parts_left = SIZE_MAX};
    return out->is_exact ? write_expression(&self, form) : write_form(&self, form);
}

static onag_precedence write_handle(writer *out, const void *x)
{
    return form_write(out, *(const onag_form *)x);
}

onag_status onag_form_to_string(onag_context *ctx, char **out, onag_form x, onag_notation notation)
{
    RETURN_IF_NULL(ctx, out);
    return finish_string(ctx, out, write_handle, &x, notation);
}

onag_status onag_form_write(onag_context *ctx, onag_text *out, onag_form x, onag_notation notation)
{
    RETURN_IF_NULL(ctx, out);
    return finish_written(ctx, out, write_handle, &x, notation);
}

onag_status onag_form_exact_text(onag_context *ctx, char **out, onag_form x)
{
    RETURN_IF_NULL(ctx, out);
    return finish_exact(ctx, out, write_handle, &x);
}
