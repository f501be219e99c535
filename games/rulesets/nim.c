/* Nim. A state is a list of heaps, each a count of words and then those words, least first. */
#include "games/rulesets/reading.h"
#include "games/rulesets/rulesets.h"

#include "base/bignum.h"
#include "base/budget.h"
#include "games/form/form.h"

#include <string.h>

enum { MAX_LISTED_HEAP = 1 << 20 };

static size_t next_heap(state s, size_t at)
{
    return at + 1 + (size_t)s.words[at];
}

static void get_heap(mpz_t heap, state s, size_t at)
{
    mpz_import(heap, (size_t)s.words[at], -1, sizeof(word), 0, 0, s.words + at + 1);
}

static size_t heap_words(const mpz_t heap)
{
    return 1 + (mpz_sgn(heap) == 0 ? 0 : (mpz_sizeinbase(heap, 2) + 63) / 64);
}

static void put_heap(word *words, const mpz_t heap)
{
    if (words != NULL) {
        words[0] = heap_words(heap) - 1;
        mpz_export(words + 1, NULL, -1, sizeof(word), 0, 0, heap);
    }
}

/* Pushes the state with the heap at `at` replaced. */
static void push_changed(onag_states *options, state s, size_t at, const mpz_t heap)
{
    const state after = {s.words + next_heap(s, at), s.count - next_heap(s, at)};
    word *option = states_push(options, at + heap_words(heap) + after.count);
    if (option != NULL) {
        state_copy(option, (state){s.words, at});
        put_heap(option + at, heap);
        state_copy(option + at + heap_words(heap), after);
    }
}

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
            push_changed(options, s, at, smaller);
        }
    }
    mpz_clears(heap, smaller, NULL);
}

static void split(const ruleset *self, onag_states *parts, state s)
{
    (void)self;
    for (size_t at = 0; at < s.count; at = next_heap(s, at)) {
        if (s.words[at] != 0) {
            states_push_copy(parts, (state){s.words + at, next_heap(s, at) - at});
        }
    }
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
            push_changed(options, s, at, smaller);
        }
    }
    mpz_clears(heap, smaller, NULL);
    return true;
}

static onag_position *read_heaps(const ruleset *self, onag_context *ctx, const char *board)
{
    reader in = {ctx, self->name, board, board};
    onag_states heaps = {.ctx = ctx};
    text_buffer digits = text_start(ctx);
    mpz_t heap;
    mpz_init(heap);
    while (reader_has_more(&in)) {
        const size_t length = strspn(in.at, "0123456789");
        if (length == 0) {
            reader_refuse(&in, "the size of a heap");
        }
        text_truncate(&digits, 0);
        text_append_bytes(&digits, in.at, length);
        in.at += length;
        if (integer_fits(ctx, 3.32 * (double)length) && !failed(ctx)) {
            mpz_set_str(heap, text_string(&digits), 10);
            put_heap(states_extend(&heaps, heap_words(heap)), heap);
        }
    }
    onag_position *p = position_of(ctx, self, (state){heaps.words, heaps.used});
    mpz_clear(heap);
    text_free(&digits);
    states_free(&heaps);
    return p;
}

static void write_heaps(const ruleset *self, text_buffer *text, state s)
{
    (void)self;
    fmpz_t heap;
    fmpz_init(heap);
    mpz_t big;
    mpz_init(big);
    for (size_t at = 0; at < s.count && budget_poll(text->ctx); at = next_heap(s, at)) {
        get_heap(big, s, at);
        fmpz_set_mpz(heap, big);
        text_append(text, at == 0 ? "" : ", ");
        text_integer(text, heap);
    }
    mpz_clear(big);
    fmpz_clear(heap);
}

static void write_call(const ruleset *self, writer *out, state s)
{
    write_plain(out, "nim(");
    write_heaps(self, out->text, s);
    write_plain(out, ")");
}

static const onag_board *show_heaps(const ruleset *self, onag_context *ctx, state s)
{
    (void)self;
    onag_board *board = board_new(ctx, ONAG_BOARD_HEAPS);
    mpz_t heap;
    mpz_init(heap);
    for (size_t at = 0; at < s.count && budget_poll(ctx); at = next_heap(s, at)) {
        get_heap(heap, s, at);
        board_add_heap(ctx, board, heap);
    }
    mpz_clear(heap);
    return board;
}

const ruleset nim_rules = {
    .name = "nim",
    .moves = moves,
    .split = split,
    .formula = formula,
    .as_forms = as_forms,
    .winning_moves = winning_moves,
    .read = read_heaps,
    .write = write_heaps,
    .write_call = write_call,
    .show = show_heaps,
};
