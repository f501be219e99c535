/* Games as text: by their usual names where they have one, and otherwise in braces. */
#include "base/bignum.h"
#include "base/budget.h"
#include "games/theory/theory.h"

enum {
    /* Written out, a canonical form can be exponentially larger than it is in memory. */
    MAX_PRINTED_POSITIONS = 1000000,
    MAX_PRINTED_BYTES = 1 << 25,
    ABBREVIATED_POSITIONS = 400,
    ABBREVIATED_OPTIONS = 12,
    MAX_BRACKETS = 1 << 24
};

typedef struct printer {
    writer *out;
    size_t positions_left;
    size_t options_shown; /* of each player */
    size_t end;           /* the length that the text may reach */
} printer;

static void put_dots(const printer *self)
{
    write_spelled(self->out, "...", "...", "\\dots");
}

static onag_precedence put_number(const printer *self, game_id x)
{
    onag_context *ctx = self->out->text->ctx;
    mpz_t view;
    fmpq_t value;
    fmpq_init(value);
    fmpz_set_mpz(fmpq_numref(value), game_numerator(ctx, view, x));
    fmpz_mul_2exp(fmpq_denref(value), fmpq_denref(value), game_exponent(ctx, x));
    const onag_precedence written = write_rational(self->out, value);
    fmpq_clear(value);
    return written;
}

/* How an integer compares in size with a small one. */
static int size_against(onag_context *ctx, game_id n, unsigned long size)
{
    mpz_t view;
    return mpz_cmpabs_ui(game_numerator(ctx, view, n), size);
}

static void put_arrows(const printer *self, game_id ups)
{
    onag_context *ctx = self->out->text->ctx;
    const bool is_up = game_le(ctx, game_zero(ctx), ups);
    if (size_against(ctx, ups, 2) == 0) {
        write_spelled(self->out, is_up ? "^^" : "vv", is_up ? "⇑" : "⇓",
                      is_up ? "{\\Uparrow}" : "{\\Downarrow}");
        return;
    }
    write_spelled(self->out, is_up ? "^" : "v", is_up ? "↑" : "↓",
                  is_up ? "{\\uparrow}" : "{\\downarrow}");
    if (size_against(ctx, ups, 2) > 0) {
        put_number(self, is_up ? ups : game_neg(ctx, ups));
    }
}

static onag_precedence put_up_star(const printer *self, up_star parts)
{
    onag_context *ctx = self->out->text->ctx;
    const game_id zero = game_zero(ctx);
    const bool has_nimber_count = size_against(ctx, parts.nimber, 1) > 0;
    if (parts.ups == zero && parts.nimber == zero) {
        return put_number(self, parts.number);
    }
    if (parts.number != zero) {
        put_number(self, parts.number);
        /* Straight after a number, a count would read as a power or a factor. */
        if (has_nimber_count || size_against(ctx, parts.ups, 2) > 0) {
            write_plain(self->out, " + ");
        }
    }
    if (parts.ups != zero) {
        put_arrows(self, parts.ups);
    }
    if (parts.nimber != zero) {
        write_spelled(self->out, "*", "∗", "{\\ast}");
    }
    if (has_nimber_count) {
        put_number(self, parts.nimber);
    }
    return parts.number == zero && parts.ups == zero ? ONAG_BINDS_AS_PRODUCT : ONAG_BINDS_AS_SUM;
}

/* `depth` is the number of levels of braces that may still open. */
static onag_precedence put_game(printer *self, game_id g, size_t depth);

static void put_options(printer *self, game_id g, onag_player player, size_t depth)
{
    game_vector options;
    sorted_options(self->out->text->ctx, &options, g, player);
    for (size_t i = 0; i < options.count && i <= self->options_shown; i++) {
        write_plain(self->out, i > 0 ? ", " : "");
        if (i < self->options_shown) {
            put_game(self, options.items[i], depth);
        } else {
            put_dots(self);
        }
    }
    vector_free(self->out->text->ctx, &options);
}

static void put_switch(printer *self, game_id g, size_t depth)
{
    onag_context *ctx = self->out->text->ctx;
    const game_span options = game_options(ctx, g, ONAG_LEFT);
    const bool is_set = options.count > 1;
    const bool is_bare = options.count == 1 && game_is_number(ctx, options.items[0]);
    write_spelled(self->out, "+-", "±", "\\pm ");
    if (!is_bare) {
        write_spelled(self->out, is_set ? "{" : "(", is_set ? "{" : "(", is_set ? "\\{" : "(");
    }
    put_options(self, g, ONAG_LEFT, depth);
    if (!is_bare) {
        write_spelled(self->out, is_set ? "}" : ")", is_set ? "}" : ")", is_set ? "\\}" : ")");
    }
}

static onag_precedence put_tiny(printer *self, game_id g, onag_player player, game_id threat,
                                size_t depth)
{
    onag_context *ctx = self->out->text->ctx;
    const bool has_number = game_stop(ctx, g, player) != game_zero(ctx);
    if (has_number) {
        put_number(self, game_stop(ctx, g, player));
        write_plain(self->out, " + ");
    }
    text_printf(self->out->text, self->out->notation == ONAG_LATEX ? "\\operatorname{%s}(" : "%s(",
                player == ONAG_LEFT ? "tiny" : "miny");
    put_game(self, threat, depth);
    write_plain(self->out, ")");
    return has_number ? ONAG_BINDS_AS_SUM : ONAG_BINDS_AS_NAME;
}

static onag_precedence put_position(printer *self, game_id g, size_t depth)
{
    onag_context *ctx = self->out->text->ctx;
    up_star parts;
    if (game_parts(ctx, g, &parts)) {
        return put_up_star(self, parts);
    }
    if (depth == 0) {
        put_dots(self);
        return ONAG_BINDS_AS_SUM;
    }
    if (game_is(ctx, g, ONAG_GAME_SWITCH)) {
        put_switch(self, g, depth - 1);
        return ONAG_BINDS_AS_SUM;
    }
    FOR_PLAYERS (player) {
        const game_id threat = tiny_threat(ctx, g, player);
        if (threat != NO_GAME) {
            return put_tiny(self, g, player, threat, depth - 1);
        }
    }
    write_spelled(self->out, "{", "{", "\\{");
    put_options(self, g, ONAG_LEFT, depth - 1);
    write_spelled(self->out, "|", "|", " \\mid ");
    put_options(self, g, ONAG_RIGHT, depth - 1);
    write_spelled(self->out, "}", "}", "\\}");
    return ONAG_BINDS_AS_BRACES;
}

static onag_precedence put_game(printer *self, game_id g, size_t depth)
{
    if (self->out->is_exact) {
        return game_write(self->out, g);
    }
    if (write_mark(self->out) > self->end) {
        self->positions_left = 0;
    }
    if (self->positions_left == 0 || !stack_check(self->out->text->ctx)) {
        return ONAG_BINDS_AS_SUM;
    }
    self->positions_left--;
    return put_position(self, g, depth);
}

/* Writes g, or nothing if it takes that many positions. */
static bool put_within(printer trial, game_id g, size_t depth, onag_precedence *written)
{
    const size_t start = write_mark(trial.out);
    *written = put_game(&trial, g, depth);
    if (trial.positions_left == 0) {
        text_truncate(trial.out->text, start);
    }
    return trial.positions_left != 0;
}

static onag_precedence write_exactly(writer *out, const void *g)
{
    return put_position(&(printer){.out = out, .options_shown = SIZE_MAX}, *(const game_id *)g,
                        SIZE_MAX);
}

onag_precedence game_write(writer *out, game_id g)
{
    static const part_type type = {write_exactly, NULL, NULL};
    if (out->is_exact) {
        return write_part(out, &type, g, &g);
    }
    const size_t start = write_mark(out);
    const size_t end = start + MAX_PRINTED_BYTES;
    onag_precedence written = ONAG_BINDS_AS_SUM;
    if (put_within((printer){out, MAX_PRINTED_POSITIONS, SIZE_MAX, end}, g, SIZE_MAX, &written)) {
        return written;
    }
    const printer brief = {out, ABBREVIATED_POSITIONS, ABBREVIATED_OPTIONS, end};
    size_t depth = 0;
    while (depth < ABBREVIATED_POSITIONS && put_within(brief, g, depth + 1, &written)) {
        text_truncate(out->text, start);
        depth++;
    }
    put_within(brief, g, depth, &written);
    out->is_abbreviated = true;
    return written;
}

void text_game(text_buffer *text, game_id g, onag_notation notation)
{
    game_write(&(writer){.text = text, .notation = notation}, g);
}

static onag_precedence write_handle(writer *out, const void *g)
{
    return game_write(out, checked_game(out->text->ctx, *(const onag_game *)g));
}

onag_status onag_game_write(onag_context *ctx, onag_text *out, onag_game g, onag_notation notation)
{
    RETURN_IF_NULL(ctx, out);
    return finish_written(ctx, out, write_handle, &g, notation);
}

onag_status onag_game_exact_text(onag_context *ctx, char **out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_exact(ctx, out, write_handle, &g);
}

void text_brackets(text_buffer *text, game_id g)
{
    onag_context *ctx = text->ctx;
    if (text->length > MAX_BRACKETS) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d brackets", MAX_BRACKETS);
    }
    if (!stack_check(ctx)) {
        return;
    }
    text_append(text, "+");
    FOR_PLAYERS (player) {
        game_vector options;
        sorted_options(ctx, &options, g, player);
        for (size_t i = 0; i < options.count; i++) {
            text_brackets(text, options.items[i]);
        }
        vector_free(ctx, &options);
    }
    text_append(text, "-");
}
