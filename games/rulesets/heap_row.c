#include "games/rulesets/heap_row.h"

#include "base/bignum.h"
#include "base/budget.h"

#include <string.h>

void get_heap(mpz_t heap, state s, size_t at)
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

void append_heap(onag_states *row, const mpz_t heap)
{
    put_heap(states_extend(row, heap_words(heap)), heap);
}

void push_with_heaps(onag_states *options, state s, size_t at, const mpz_srcptr *heaps,
                     size_t count)
{
    const state after = {s.words + next_heap(s, at), s.count - next_heap(s, at)};
    size_t words = at + after.count;
    for (size_t i = 0; i < count; i++) {
        words += heap_words(heaps[i]);
    }
    word *option = states_push(options, words);
    if (option != NULL) {
        state_copy(option, (state){s.words, at});
        for (size_t i = 0; i < count; at += heap_words(heaps[i++])) {
            put_heap(option + at, heaps[i]);
        }
        state_copy(option + at, after);
    }
}

void split_heap_row(const ruleset *self, onag_states *parts, state s)
{
    (void)self;
    for (size_t at = 0; at < s.count; at = next_heap(s, at)) {
        if (s.words[at] != 0) {
            states_push_copy(parts, (state){s.words + at, next_heap(s, at) - at});
        }
    }
}

onag_position *read_heap_row(const ruleset *rules, reader *in)
{
    onag_context *ctx = in->ctx;
    onag_states heaps = {.ctx = ctx};
    text_buffer digits = text_start(ctx);
    mpz_t heap;
    mpz_init(heap);
    while (reader_has_more(in)) {
        const size_t length = strspn(in->at, "0123456789");
        if (length == 0) {
            reader_refuse(in, "the size of a heap");
        }
        text_truncate(&digits, 0);
        text_append_bytes(&digits, in->at, length);
        in->at += length;
        if (integer_fits(ctx, 3.32 * (double)length) && !failed(ctx)) {
            mpz_set_str(heap, text_string(&digits), 10);
            append_heap(&heaps, heap);
        }
    }
    onag_position *p = position_of(ctx, rules, (state){heaps.words, heaps.used});
    mpz_clear(heap);
    text_free(&digits);
    states_free(&heaps);
    return p;
}

void write_heap_row(const ruleset *self, text_buffer *text, state s)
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

const onag_board *show_heap_row(const ruleset *self, onag_context *ctx, state s)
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
