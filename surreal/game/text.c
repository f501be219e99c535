/* Games with any stops as text: by the names that short games have, and otherwise in braces. */
#include "base/budget.h"
#include "games/theory/theory.h"
#include "surreal/field/print.h"
#include "surreal/game/heap.h"
#include "surreal/game/structure.h"

#include <onag/typeset.h>

enum {
    /* Written out, a canonical form can be exponentially larger than it is in memory. */
    MAX_PRINTED_POSITIONS = 100000,
    ABBREVIATED_DEPTH = 3,
    ABBREVIATED_OPTIONS = 3
};

/* A game as it is written within another. */
typedef struct shown {
    workspace *space;
    const onag_mixed *game;
    size_t depth; /* the levels of braces that may still open; SIZE_MAX if nothing is left out */
} shown;

static onag_precedence write_shown(writer *out, shown part);

static shown inner(shown outer, const onag_mixed *game)
{
    return (shown){outer.space, game, outer.depth - (outer.depth != SIZE_MAX)};
}

static onag_precedence write_dots(writer *out)
{
    write_spelled(out, "...", "...", "\\dots");
    out->is_abbreviated = true;
    return ONAG_BINDS_AS_SUM;
}

static onag_precedence write_translate(writer *out, const onag_mixed *m)
{
    onag_context *ctx = out->text->ctx;
    const game_id g = checked_game(ctx, m->game);
    if (m->is_number) {
        return num_write(out, m->number);
    }
    if (num_is_zero(m->number)) {
        return game_write(out, g);
    }
    num_write(out, m->number);
    write_plain(out, " + ");
    game_write(out, g);
    return ONAG_BINDS_AS_SUM;
}

/* The finite nimber of the rest, if it has one, is written as part of the heap. */
static onag_precedence write_heap(writer *out, shown part)
{
    onag_context *ctx = out->text->ctx;
    const ordinal *size = mixed_heap(ctx, part.game);
    part.game = mixed_add(part.space, part.game, mixed_nimber(ctx, size));
    if (failed(ctx)) {
        return ONAG_BINDS_AS_SUM;
    }
    const bool is_alone = part.game->is_number && num_is_zero(part.game->number);
    if (!is_alone) {
        write_shown(out, part);
        write_plain(out, " + ");
    }
    write_spelled(out, "*", "∗", "{\\ast}");
    const size_t start = write_mark(out);
    bracket_below(out, start, ord_write(out, size), ONAG_BINDS_AS_NAME);
    return is_alone ? ONAG_BINDS_AS_PRODUCT : ONAG_BINDS_AS_SUM;
}

static void write_options(writer *out, shown part, onag_player player)
{
    const object_list *options = part.game->options[player];
    for (size_t i = 0; i < options->count && budget_poll(out->text->ctx); i++) {
        write_plain(out, i > 0 ? ", " : "");
        if (part.depth != SIZE_MAX && i == ABBREVIATED_OPTIONS) {
            write_dots(out);
            return;
        }
        write_shown(out, inner(part, options->items[i]));
    }
}

/* +-w, +-1/3, +-(w + 1) or +-{w, {w|1}}. */
static onag_precedence write_switch(writer *out, shown part)
{
    const object_list *options = part.game->options[ONAG_LEFT];
    const onag_mixed *first = options->items[0];
    write_spelled(out, "+-", "±", "\\pm ");
    const size_t start = write_mark(out);
    if (options->count > 1) {
        write_spelled(out, "{", "{", "\\{");
        write_options(out, part, ONAG_LEFT);
        write_spelled(out, "}", "}", "\\}");
    } else if (write_shown(out, inner(part, first)) != ONAG_BINDS_AS_NAME &&
               !(first->is_number && num_is_rational(first->number))) {
        write_around(out, start, "(", ")");
    }
    return ONAG_BINDS_AS_SUM;
}

static onag_precedence write_tiny(writer *out, shown part, onag_player player,
                                  const onag_mixed *threat)
{
    const onag_number *x = part.game->stops[player];
    if (!num_is_zero(x)) {
        num_write(out, x);
        write_plain(out, " + ");
    }
    text_printf(out->text, out->notation == ONAG_LATEX ? "\\operatorname{%s}(" : "%s(",
                player == ONAG_LEFT ? "tiny" : "miny");
    write_shown(out, inner(part, threat));
    write_plain(out, ")");
    return num_is_zero(x) ? ONAG_BINDS_AS_NAME : ONAG_BINDS_AS_SUM;
}

static onag_precedence write_braces(writer *out, const void *shown_part)
{
    const shown part = *(const shown *)shown_part;
    if (part.depth == 0) {
        return write_dots(out);
    }
    if (mixed_is(part.space, part.game, ONAG_GAME_SWITCH)) {
        return write_switch(out, part);
    }
    for (onag_player player = ONAG_LEFT; player <= ONAG_RIGHT; player++) {
        const onag_mixed *threat = mixed_tiny_threat(part.space, part.game, player);
        if (threat != NULL) {
            return write_tiny(out, part, player, threat);
        }
    }
    write_spelled(out, "{", "{", "\\{");
    write_options(out, part, ONAG_LEFT);
    write_spelled(out, "|", "|", " \\mid ");
    write_options(out, part, ONAG_RIGHT);
    write_spelled(out, "}", "}", "\\}");
    return ONAG_BINDS_AS_BRACES;
}

static onag_precedence write_shown(writer *out, shown part)
{
    static const part_type type = {write_braces, NULL, NULL};
    if (has_shape(part.game, MIXED_HEAP)) {
        return write_heap(out, part);
    }
    if (has_shape(part.game, MIXED_TRANSLATE)) {
        return write_translate(out, part.game);
    }
    part.game = shared_copy(part.space, part.game);
    return write_part(out, &type, (uintptr_t)part.game, &part);
}

static onag_precedence write_mixed(writer *out, const void *m)
{
    workspace space = {.ctx = out->text->ctx};
    const bool is_whole = out->is_exact || without_heap(m)->positions <= MAX_PRINTED_POSITIONS;
    const onag_precedence written =
        write_shown(out, (shown){&space, m, is_whole ? SIZE_MAX : ABBREVIATED_DEPTH});
    workspace_clear(&space);
    return written;
}

onag_status onag_mixed_to_string(onag_context *ctx, char **out, const onag_mixed *m,
                                 onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_string(ctx, out, write_mixed, m, notation);
}

static onag_precedence write_with_marks(writer *out, const void *m)
{
    out->marks_scripts = true;
    return write_mixed(out, m);
}

onag_status onag_mixed_typeset(onag_context *ctx, char **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_string(ctx, out, write_with_marks, m, ONAG_UNICODE);
}

onag_status onag_mixed_write(onag_context *ctx, onag_text *out, const onag_mixed *m,
                             onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_written(ctx, out, write_mixed, m, notation);
}

onag_status onag_mixed_exact_text(onag_context *ctx, char **out, const onag_mixed *m)
{
    RETURN_IF_NULL(ctx, out, m);
    return finish_exact(ctx, out, write_mixed, m);
}
