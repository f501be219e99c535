/* Nim. A state is a row of heaps. */
#include "games/rulesets/heap_row.h"
#include "games/rulesets/rulesets.h"

#include "base/budget.h"
#include "games/form/form.h"

enum { MAX_LISTED_HEAP = 1 << 20 };

static bool can_list_moves(onag_context *ctx, const mpz_t heap)
{
    if (mpz_cmp_ui(heap, MAX_LISTED_HEAP) > 0) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d on a heap whose moves are all listed",
             MAX_LISTED_HEAP);
    }
    return budget_poll(ctx);
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)self, (void)player;
    mpz_t heap;
    mpz_t smaller;
    mpz_inits(heap, smaller, NULL);
    for (size_t at = 0; at < s.count; at = next_heap(s, at)) {
        get_heap(heap, s, at);
        for (mpz_set_ui(smaller, 0);
             mpz_cmp(smaller, heap) < 0 && can_list_moves(options->ctx, heap);
             mpz_add_ui(smaller, smaller, 1)) {
            push_with_heaps(options, s, at, &(mpz_srcptr){smaller}, 1);
        }
    }
    mpz_clears(heap, smaller, NULL);
}

static game_id star(onag_context *ctx, const mpz_t n)
{
    return game_up_star(ctx, (up_star){game_zero(ctx), game_zero(ctx), game_dyadic(ctx, n, 0)});
}

static game_id nim_value(onag_context *ctx, state s)
{
    mpz_t heap;
    mpz_t sum;
    mpz_inits(heap, sum, NULL);
    for (size_t at = 0; at < s.count; at = next_heap(s, at)) {
        get_heap(heap, s, at);
        mpz_xor(sum, sum, heap);
    }
    const game_id value = star(ctx, sum);
    mpz_clears(heap, sum, NULL);
    return value;
}

static game_id formula(const ruleset *self, onag_context *ctx, state s)
{
    (void)self;
    return nim_value(ctx, s);
}

/* A heap is the canonical form of its nimber. */
static void as_forms(onag_context *ctx, game_vector *forms, state s)
{
    for (size_t at = 0; at < s.count && budget_poll(ctx); at = next_heap(s, at)) {
        const state heap = {s.words + at, next_heap(s, at) - at};
        vector_push(ctx, forms, form_canonical(nim_value(ctx, heap)));
    }
}

/* Whether no nimber makes `rest` a win for a player who goes second: its stop is on the wrong side
 * of zero, or its ups point the wrong way. */
static bool is_beyond_nimbers(onag_context *ctx, game_id rest, onag_player player)
{
    up_star parts;
    const bool is_up_star = game_parts(ctx, rest, &parts) && parts.number == game_zero(ctx);
    return game_outcome(ctx, is_up_star ? parts.ups : game_stop(ctx, rest, opponent(player))) ==
           (player == ONAG_LEFT ? ONAG_OUTCOME_RIGHT : ONAG_OUTCOME_LEFT);
}

/* Bouton: when the whole sum is *n, the one winning move in a heap h is to h xor n, if smaller. */
static bool winning_moves(onag_states *options, state s, game_id rest, onag_player player)
{
    onag_context *ctx = options->ctx;
    if (is_beyond_nimbers(ctx, rest, player)) {
        return true;
    }
    const game_id total = game_add(ctx, nim_value(ctx, s), rest);
    up_star parts;
    if (!game_is(ctx, total, ONAG_GAME_NIMBER) || !game_parts(ctx, total, &parts)) {
        return false;
    }
    mpz_t view;
    mpz_srcptr sum = game_numerator(ctx, view, parts.nimber);
    mpz_t heap;
    mpz_t smaller;
    mpz_inits(heap, smaller, NULL);
    for (size_t at = 0; at < s.count && budget_poll(ctx); at = next_heap(s, at)) {
        get_heap(heap, s, at);
        mpz_xor(smaller, heap, sum);
        if (mpz_cmp(smaller, heap) < 0) {
            push_with_heaps(options, s, at, &(mpz_srcptr){smaller}, 1);
        }
    }
    mpz_clears(heap, smaller, NULL);
    return true;
}

static onag_position *read_heaps(const ruleset *self, onag_context *ctx, const char *board)
{
    return read_heap_row(self, &(reader){ctx, self->name, board, board});
}

static void write_call(const ruleset *self, writer *out, state s)
{
    write_plain(out, "nim(");
    write_heap_row(self, out->text, s);
    write_plain(out, ")");
}

const ruleset nim_rules = {
    .name = "nim",
    .moves = moves,
    .split = split_heap_row,
    .formula = formula,
    .as_forms = as_forms,
    .winning_moves = winning_moves,
    .read = read_heaps,
    .write = write_heap_row,
    .write_call = write_call,
    .show = show_heap_row,
};
