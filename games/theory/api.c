/* The public functions on the theory of games. */
#include "games/theory/theory.h"
#include "games/theory/thermograph.h"

onag_status onag_game_tiny(onag_context *ctx, onag_game *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_tiny(ctx, checked_game(ctx, g)));
}

onag_status onag_game_miny(onag_context *ctx, onag_game *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_neg(ctx, game_tiny(ctx, checked_game(ctx, g))));
}

onag_status onag_game_mean(onag_context *ctx, onag_game *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_mean(ctx, checked_game(ctx, g)));
}

onag_status onag_game_temperature(onag_context *ctx, onag_game *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_temperature(ctx, checked_game(ctx, g)));
}

onag_status onag_game_cool(onag_context *ctx, onag_game *out, onag_game g, onag_game t)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_cool(ctx, checked_game(ctx, g), checked_game(ctx, t)));
}

onag_status onag_game_heat(onag_context *ctx, onag_game *out, onag_game g, onag_game t)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_heat(ctx, checked_game(ctx, g), checked_game(ctx, t)));
}

onag_status onag_game_overheat(onag_context *ctx, onag_game *out, onag_game g, onag_game s,
                               onag_game t)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(
        ctx, out,
        game_overheat(ctx, checked_game(ctx, g), checked_game(ctx, s), checked_game(ctx, t)));
}

onag_status onag_game_atomic_weight(onag_context *ctx, onag_game *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_atomic_weight(ctx, checked_game(ctx, g)));
}

onag_status onag_game_reduced(onag_context *ctx, onag_game *out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_reduced(ctx, checked_game(ctx, g)));
}

onag_status onag_game_incentives(onag_context *ctx, onag_game_list **out, onag_game g, bool left,
                                 bool right)
{
    RETURN_IF_NULL(ctx, out);
    const game_id game = checked_game(ctx, g);
    game_builder maximal;
    builder_start(&maximal);
    FOR_PLAYERS (player) {
        if (player == ONAG_LEFT ? left : right) {
            add_incentives(ctx, &maximal, game, player);
        }
    }
    const onag_status status = finish_game_list(ctx, out, vector_span(&maximal.best[ONAG_LEFT]));
    builder_free(ctx, &maximal);
    return status;
}

onag_status onag_game_norton(onag_context *ctx, onag_game *out, onag_game g, onag_game u)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_norton(ctx, checked_game(ctx, g), checked_game(ctx, u)));
}

onag_status onag_game_ordinal_sum(onag_context *ctx, onag_game *out, onag_game g, onag_game h)
{
    RETURN_IF_NULL(ctx, out);
    return finish_game(ctx, out, game_ordinal_sum(ctx, checked_game(ctx, g), checked_game(ctx, h)));
}

/* ---- Names ---- */

onag_status onag_game_to_string(onag_context *ctx, char **out, onag_game g, onag_notation notation)
{
    RETURN_IF_NULL(ctx, out);
    text_buffer text = text_start(ctx);
    text_game(&text, checked_game(ctx, g), notation);
    return finish_text(&text, out);
}

onag_status onag_game_brackets(onag_context *ctx, char **out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    text_buffer text = text_start(ctx);
    text_brackets(&text, checked_game(ctx, g));
    return finish_text(&text, out);
}

/* ---- Thermographs ---- */

/* Handles, since the caller may keep a thermograph past a rollback. */
typedef struct corner {
    onag_game value;
    onag_game temperature;
} corner;

struct onag_thermograph {
    object base;
    size_t count[2];
    corner corners[]; /* Left's, then Right's */
};

static corner corner_of(const onag_thermograph *thermograph, onag_player player, size_t index)
{
    return thermograph->corners[(player == ONAG_LEFT ? 0 : thermograph->count[ONAG_LEFT]) + index];
}

static onag_thermograph *thermograph_of(onag_context *ctx, game_id g)
{
    game_store *store = store_of(ctx);
    if (store == NULL) {
        return NULL;
    }
    const wall walls[2] = {whole_wall(store, g, ONAG_LEFT), whole_wall(store, g, ONAG_RIGHT)};
    onag_thermograph *thermograph =
        object_new(ctx, sizeof *thermograph, walls[ONAG_LEFT].count + walls[ONAG_RIGHT].count,
                   sizeof(corner), NULL);
    if (thermograph == NULL) {
        return NULL;
    }
    corner *next = thermograph->corners;
    FOR_PLAYERS (player) {
        thermograph->count[player] = walls[player].count;
        for (size_t i = 0; i < walls[player].count; i++) {
            const segment line = walls[player].segments[i];
            const game_id score = segment_at(ctx, line, line.from);
            *next++ = (corner){public_game(ctx, player == ONAG_LEFT ? score : game_neg(ctx, score)),
                               public_game(ctx, line.from)};
        }
    }
    return thermograph;
}

onag_status onag_game_thermograph(onag_context *ctx, onag_thermograph **out, onag_game g)
{
    RETURN_IF_NULL(ctx, out);
    const size_t mark = pool_mark(ctx);
    return finish_object(ctx, mark, out, thermograph_of(ctx, checked_game(ctx, g)));
}

size_t onag_thermograph_count(const onag_thermograph *thermograph, onag_player player)
{
    const bool exists = thermograph != NULL && (player == ONAG_LEFT || player == ONAG_RIGHT);
    return exists ? thermograph->count[player] : 0;
}

onag_status onag_thermograph_get(onag_context *ctx, mpq_t value, mpq_t temperature,
                                 const onag_thermograph *thermograph, onag_player player,
                                 size_t index)
{
    RETURN_IF_NULL(ctx, value, temperature, thermograph);
    if (index < onag_thermograph_count(thermograph, player)) {
        const corner at = corner_of(thermograph, player, index);
        const game_id t = checked_game(ctx, at.temperature);
        game_to_rational(ctx, value, checked_game(ctx, at.value));
        game_to_rational(ctx, temperature, t);
    } else {
        fail(ctx, ONAG_DOMAIN, "the wall has no corner %zu", index);
    }
    return finish(ctx);
}

static void text_words(text_buffer *text, const char *words, onag_notation notation)
{
    text_printf(text, notation == ONAG_LATEX ? "\\text{%s}" : "%s", words);
}

static void text_thermograph(text_buffer *text, const onag_thermograph *thermograph,
                             onag_notation notation)
{
    FOR_PLAYERS (player) {
        text_words(text, player == ONAG_LEFT ? "left wall: " : "; right wall: ", notation);
        for (size_t i = 0; i < thermograph->count[player]; i++) {
            text_append(text, i > 0 ? ", " : "");
            text_game(text, checked_game(text->ctx, corner_of(thermograph, player, i).value),
                      notation);
            text_words(text, i + 1 < thermograph->count[player] ? " at " : " from ", notation);
            text_append(text, "t = ");
            text_game(text, checked_game(text->ctx, corner_of(thermograph, player, i).temperature),
                      notation);
        }
    }
}

onag_status onag_thermograph_to_string(onag_context *ctx, char **out,
                                       const onag_thermograph *thermograph, onag_notation notation)
{
    RETURN_IF_NULL(ctx, out, thermograph);
    text_buffer text = text_start(ctx);
    if (thermograph != NULL) {
        text_thermograph(&text, thermograph, notation);
    } else {
        fail(ctx, ONAG_DOMAIN, "there is no thermograph");
    }
    return finish_text(&text, out);
}

onag_thermograph *onag_thermograph_retain(const onag_thermograph *thermograph)
{
    return object_retain(thermograph);
}

void onag_thermograph_release(onag_context *ctx, const onag_thermograph *thermograph)
{
    object_release(ctx, thermograph);
}
