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
    text_buffer *text;
    onag_notation notation;
    size_t positions_left;
    size_t options_shown; /* of each player */
    size_t end;           /* the length that the text may reach */
} printer;

static void put(const printer *self, const char *ascii, const char *unicode, const char *latex)
{
    text_choose(self->text, self->notation, ascii, unicode, latex);
}

static void put_dots(const printer *self)
{
    put(self, "...", "...", "\\dots");
}

static void put_number(const printer *self, game_id x)
{
    onag_context *ctx = self->text->ctx;
    mpz_t view;
    fmpq_t value;
    fmpq_init(value);
    fmpz_set_mpz(fmpq_numref(value), game_numerator(ctx, view, x));
    fmpz_mul_2exp(fmpq_denref(value), fmpq_denref(value), game_exponent(ctx, x));
    text_rational(self->text, value, self->notation);
    fmpq_clear(value);
}

/* How an integer compares in size with a small one. */
static int size_against(onag_context *ctx, game_id n, unsigned long size)
{
    mpz_t view;
    return mpz_cmpabs_ui(game_numerator(ctx, view, n), size);
}

static void put_arrows(const printer *self, game_id ups)
{
    onag_context *ctx = self->text->ctx;
    const bool is_up = game_le(ctx, game_zero(ctx), ups);
    if (size_against(ctx, ups, 2) == 0) {
        put(self, is_up ? "^^" : "vv", is_up ? "⇑" : "⇓", is_up ? "{\\Uparrow}" : "{\\Downarrow}");
        return;
    }
    put(self, is_up ? "^" : "v", is_up ? "↑" : "↓", is_up ? "{\\uparrow}" : "{\\downarrow}");
    if (size_against(ctx, ups, 2) > 0) {
        put_number(self, is_up ? ups : game_neg(ctx, ups));
    }
}

static void put_up_star(const printer *self, up_star parts)
{
    onag_context *ctx = self->text->ctx;
    const game_id zero = game_zero(ctx);
    const bool has_nimber_count = size_against(ctx, parts.nimber, 1) > 0;
    if (parts.number != zero || (parts.ups == zero && parts.nimber == zero)) {
        put_number(self, parts.number);
        /* Straight after a number, a count would read as a power or a factor. */
        if (has_nimber_count || size_against(ctx, parts.ups, 2) > 0) {
            text_append(self->text, " + ");
        }
    }
    if (parts.ups != zero) {
        put_arrows(self, parts.ups);
    }
    if (parts.nimber != zero) {
        put(self, "*", "∗", "{\\ast}");
    }
    if (has_nimber_count) {
        put_number(self, parts.nimber);
    }
}

/* `depth` is the number of levels of braces that may still open. */
static void put_game(printer *self, game_id g, size_t depth);

static void put_options(printer *self, game_id g, onag_player player, size_t depth)
{
    game_vector options;
    sorted_options(self->text->ctx, &options, g, player);
    for (size_t i = 0; i < options.count && i <= self->options_shown; i++) {
        text_append(self->text, i > 0 ? ", " : "");
        if (i < self->options_shown) {
            put_game(self, options.items[i], depth);
        } else {
            put_dots(self);
        }
    }
    vector_free(self->text->ctx, &options);
}

static void put_switch(printer *self, game_id g, size_t depth)
{
    onag_context *ctx = self->text->ctx;
    const game_span options = game_options(ctx, g, ONAG_LEFT);
    const bool is_set = options.count > 1;
    const bool is_bare = options.count == 1 && game_is_number(ctx, options.items[0]);
    put(self, "+-", "±", "\\pm ");
    if (!is_bare) {
        put(self, is_set ? "{" : "(", is_set ? "{" : "(", is_set ? "\\{" : "(");
    }
    put_options(self, g, ONAG_LEFT, depth);
    if (!is_bare) {
        put(self, is_set ? "}" : ")", is_set ? "}" : ")", is_set ? "\\}" : ")");
    }
}

static bool put_tiny(printer *self, game_id g, size_t depth)
{
    onag_context *ctx = self->text->ctx;
    FOR_PLAYERS (player) {
        const game_id threat = tiny_threat(ctx, g, player);
        if (threat == NO_GAME) {
            continue;
        }
        if (game_stop(ctx, g, player) != game_zero(ctx)) {
            put_number(self, game_stop(ctx, g, player));
            text_append(self->text, " + ");
        }
        text_printf(self->text, self->notation == ONAG_LATEX ? "\\operatorname{%s}(" : "%s(",
                    player == ONAG_LEFT ? "tiny" : "miny");
        put_game(self, threat, depth);
        text_append(self->text, ")");
        return true;
    }
    return false;
}

static void put_game(printer *self, game_id g, size_t depth)
{
    onag_context *ctx = self->text->ctx;
    if (self->text->length > self->end) {
        self->positions_left = 0;
    }
    if (self->positions_left == 0 || !stack_check(ctx)) {
        return;
    }
    self->positions_left--;
    up_star parts;
    if (game_parts(ctx, g, &parts)) {
        put_up_star(self, parts);
    } else if (depth == 0) {
        put_dots(self);
    } else if (game_is(ctx, g, ONAG_GAME_SWITCH)) {
        put_switch(self, g, depth - 1);
    } else if (!put_tiny(self, g, depth - 1)) {
        put(self, "{", "{", "\\{");
        put_options(self, g, ONAG_LEFT, depth - 1);
        put(self, "|", "|", " \\mid ");
        put_options(self, g, ONAG_RIGHT, depth - 1);
        put(self, "}", "}", "\\}");
    }
}

/* Writes g, or nothing if it takes that many positions. */
static bool put_within(printer trial, game_id g, size_t depth)
{
    const size_t start = trial.text->length;
    put_game(&trial, g, depth);
    if (trial.positions_left == 0) {
        text_truncate(trial.text, start);
    }
    return trial.positions_left != 0;
}

void text_game(text_buffer *text, game_id g, onag_notation notation)
{
    const size_t start = text->length;
    const size_t end = start + MAX_PRINTED_BYTES;
    if (put_within((printer){text, notation, MAX_PRINTED_POSITIONS, SIZE_MAX, end}, g, SIZE_MAX)) {
        return;
    }
    const printer brief = {text, notation, ABBREVIATED_POSITIONS, ABBREVIATED_OPTIONS, end};
    size_t depth = 0;
    while (depth < ABBREVIATED_POSITIONS && put_within(brief, g, depth + 1)) {
        text_truncate(text, start);
        depth++;
    }
    put_within(brief, g, depth);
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
