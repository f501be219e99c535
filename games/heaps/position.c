/* Heap games as rulesets. A state is a row of heaps, and the rules own their `ruleset`. */
#include "games/heaps/values.h"

#include "base/budget.h"
#include "games/rulesets/heap_row.h"
#include "games/rulesets/rulesets.h"

#include <stdlib.h>

enum { MAX_LISTED_MOVES = 1 << 22 };

static const onag_heap_rules *rules_of(const ruleset *self)
{
    return (const onag_heap_rules *)self->owner;
}

/* ---- Moves ---- */

typedef struct move_list {
    onag_states *options;
    state whole;
    size_t at; /* the heap that is played in */
    size_t count;
    mpz_t parts[MAX_PARTS];
} move_list;

static bool push_parts(move_list *list, unsigned count)
{
    onag_context *ctx = list->options->ctx;
    if (++list->count > MAX_LISTED_MOVES) {
        fail(ctx, ONAG_LIMIT, "past the limit of %d moves of a heap that are all listed",
             MAX_LISTED_MOVES);
    }
    const mpz_srcptr parts[] = {list->parts[0], list->parts[1], list->parts[2]};
    push_with_heaps(list->options, list->whole, list->at, parts, count);
    return budget_poll(ctx);
}

/* Splits the part at `place` into those up to `last`, of `least` or more and in rising order. Each
 * is at least `gap` more than the one before. It leaves that part as it found it. */
static void push_splits(move_list *list, unsigned place, unsigned last, size_t least, size_t gap)
{
    if (place == last) {
        push_parts(list, last + 1);
        return;
    }
    mpz_t rest;
    mpz_init_set(rest, list->parts[place]);
    for (size_t size = least;
         mpz_cmp_ui(rest, (last - place + 1) * size + gap) >= 0 && !failed(list->options->ctx);
         size++) {
        mpz_set_ui(list->parts[place], size);
        mpz_sub_ui(list->parts[place + 1], rest, size);
        push_splits(list, place + 1, last, size + gap, gap);
    }
    mpz_swap(list->parts[place], rest);
    mpz_clear(rest);
}

/* A heap that is taken whole stays in its place, as 0. */
static void push_moves(move_list *list, const onag_heap_rules *rules, const mpz_t heap)
{
    const size_t reach = mpz_cmp_ui(heap, INT32_MAX) < 0 ? mpz_get_ui(heap) : INT32_MAX;
    for (move_walk walk = {0}; next_move(rules, &walk, reach) && budget_poll(list->options->ctx);) {
        mpz_sub_ui(list->parts[0], heap, walk.move.take);
        if (may_leave(walk.move, mpz_sgn(list->parts[0]) != 0)) {
            push_parts(list, 1);
        }
        for (unsigned parts = 2; parts <= MAX_PARTS; parts++) {
            if (may_leave(walk.move, parts)) {
                push_splits(list, 0, parts - 1, 1, rules->family == HEAP_GRUNDY);
            }
        }
    }
    if (rules->cycle != 0 && reach == INT32_MAX) {
        fail(list->options->ctx, ONAG_LIMIT, "past the limit of %d on a heap of a code with no end",
             INT32_MAX);
    }
}

static void moves(const ruleset *self, onag_states *options, state s, onag_player player)
{
    (void)player;
    move_list list = {.options = options, .whole = s};
    mpz_t heap;
    mpz_inits(heap, list.parts[0], list.parts[1], list.parts[2], NULL);
    for (; list.at < s.count; list.at = next_heap(s, list.at)) {
        get_heap(heap, s, list.at);
        push_moves(&list, rules_of(self), heap);
    }
    mpz_clears(heap, list.parts[0], list.parts[1], list.parts[2], NULL);
}

static game_id nim_value(const ruleset *self, onag_context *ctx, state s)
{
    uint32_t sum = 0;
    mpz_t heap;
    mpz_init(heap);
    for (size_t at = 0; at < s.count && budget_poll(ctx); at = next_heap(s, at)) {
        get_heap(heap, s, at);
        sum ^= heap_value(ctx, rules_of(self), heap);
    }
    mpz_clear(heap);
    return game_nimber(ctx, (long)sum);
}

/* ---- Boards: "0.77: 3, 4" for a code, "1, 3, 4: 12" for a subtraction game, or just heaps ---- */

static const onag_heap_rules *read_amounts(reader *in)
{
    heap_draft draft = {.family = HEAP_SUBTRACTION};
    while (reader_has_more(in) && *in->at >= '0' && *in->at <= '9') {
        char *end = NULL;
        draft_add_amount(in->ctx, &draft, strtoul(in->at, &end, 10));
        in->at = end;
    }
    return heap_rules_from(in->ctx, &draft);
}

static onag_position *read_board(const ruleset *self, onag_context *ctx, const char *board)
{
    reader in = {ctx, self->name, board, board};
    const onag_heap_rules *rules = NULL;
    if (self == &grundys_game_rules) {
        rules = grundys_heap_rules(ctx);
    } else {
        reader_has_more(&in);
        rules = self == &octal_rules ? read_code(&in) : read_amounts(&in);
        reader_has_more(&in);
        reader_expect(&in, ':', "a colon, and then the heaps");
    }
    return rules != NULL ? read_heap_row(&rules->play, &in) : NULL;
}

static void write_rules(text_buffer *text, const onag_heap_rules *rules)
{
    if (rules->family == HEAP_CODE) {
        write_code(text, rules);
    }
    for (size_t i = 0; rules->family == HEAP_SUBTRACTION && i < rules->count; i++) {
        text_printf(text, "%s%u", i == 0 ? "" : ", ", (unsigned)rules->moves[i].take);
    }
}

static void write_board(const ruleset *self, text_buffer *text, state s)
{
    write_rules(text, rules_of(self));
    text_append(text, rules_of(self)->family == HEAP_GRUNDY ? "" : ": ");
    write_heap_row(self, text, s);
}

static void write_call(const ruleset *self, writer *out, state s)
{
    static const char *const around[][2] = {
        [HEAP_CODE] = {"\"", "\", "}, [HEAP_SUBTRACTION] = {"[", "], "}, [HEAP_GRUNDY] = {"", ""}};
    const onag_heap_rules *rules = rules_of(self);
    text_printf(out->text, "%s(%s", self->name, around[rules->family][0]);
    write_rules(out->text, rules);
    write_plain(out, around[rules->family][1]);
    write_heap_row(self, out->text, s);
    write_plain(out, s.count == 0 ? "[])" : ")");
}

#define HEAP_RULESET(title)                                                                        \
    {                                                                                              \
        .name = (title), .moves = moves, .split = split_heap_row, .formula = nim_value,            \
        .read = read_board, .write = write_board, .write_call = write_call, .show = show_heap_row  \
    }

const ruleset octal_rules = HEAP_RULESET("octal");
const ruleset subtraction_rules = HEAP_RULESET("subtraction");
const ruleset grundys_game_rules = HEAP_RULESET("grundys_game");

onag_status onag_position_from_heaps(onag_context *ctx, onag_position **out,
                                     const onag_heap_rules *rules, const mpz_srcptr *heaps,
                                     size_t count)
{
    RETURN_IF_NULL(ctx, out, rules, some_item(heaps, count));
    const size_t mark = pool_mark(ctx);
    onag_states row = {.ctx = ctx};
    for (size_t i = 0; i < count && budget_poll(ctx); i++) {
        if (mpz_sgn(heaps[i]) < 0) {
            fail(ctx, ONAG_DOMAIN, "%s needs heaps of 0 or more", rules->play.name);
        }
        append_heap(&row, heaps[i]);
    }
    const onag_position *p = position_of(ctx, &rules->play, (state){row.words, row.used});
    states_free(&row);
    return finish_object(ctx, mark, out, p);
}
